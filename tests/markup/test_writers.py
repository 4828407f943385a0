import pytest

from turnpost.markup import Format, Heading, Item, Items, Paragraph, Quote, Table, write

POST = [
    Heading("Round 1"),
    Paragraph("Wren (18), Sarge", lead="Initiative:"),
    Items([Item("Wren fires: 11 + 1 = 12. Hit.", ["Damage (3 + 4) × 5 = 35."])]),
    Quote("Eat this!\nShe ducks.", speaker="Wren"),
    Table(["Name", "SDC"], [["Sarge", "20/25"]]),
]
WRITTEN = {
    "text": """\
Round 1
=======

Initiative: Wren (18), Sarge

Wren fires: 11 + 1 = 12. Hit.
  Damage (3 + 4) × 5 = 35.

Wren:
> Eat this!
> She ducks.

Name   SDC
-----  -----
Sarge  20/25
""",
    "discord": """\
## Round 1
**Initiative:** Wren (18), Sarge

- Wren fires: 11 + 1 = 12. Hit.
  - Damage (3 + 4) × 5 = 35.

> **Wren**
> Eat this!
> She ducks.

-# Name
- **Sarge** · SDC: 20/25
""",
    "markdown": """\
# Round 1

**Initiative:** Wren (18), Sarge

- Wren fires: 11 + 1 = 12. Hit.
  - Damage (3 + 4) × 5 = 35.

> **Wren**\x20\x20
> Eat this!\x20\x20
> She ducks.

| Name | SDC |
|---|---|
| Sarge | 20/25 |
""",
    "bbcode": """\
[b][u]Round 1[/u][/b]

[b]Initiative:[/b] Wren (18), Sarge

• Wren fires: 11 + 1 = 12. Hit.
\u2003Damage (3 + 4) × 5 = 35.

[quote="Wren"]
Eat this!
She ducks.
[/quote]

[code]
Name   SDC
-----  -----
Sarge  20/25
[/code]
""",
    "wiki": """\
== Round 1 ==

'''Initiative:''' Wren (18), Sarge

* Wren fires: 11 + 1 = 12. Hit.
*: Damage (3 + 4) × 5 = 35.

<blockquote>'''Wren'''<br>Eat this!<br>She ducks.</blockquote>

{| class="wikitable"
! Name !! SDC
|-
| Sarge || 20/25
|}
""",
    "html": """\
<h1>Round 1</h1>

<p><strong>Initiative:</strong> Wren (18), Sarge</p>

<ul>
<li>Wren fires: 11 + 1 = 12. Hit.<ul class="details"><li>Damage (3 + 4) × 5 = 35.</li></ul></li>
</ul>

<blockquote><p><strong>Wren</strong><br>Eat this!<br>She ducks.</p></blockquote>

<div class="table-scroll" tabindex="0"><table>
<thead><tr><th scope="col">Name</th><th scope="col">SDC</th></tr></thead>
<tbody>
<tr><th scope="row">Sarge</th><td>20/25</td></tr>
</tbody>
</table></div>
""",
}


@pytest.mark.parametrize("format", Format)
def test_an_ordinary_post_needs_no_escapes(format):
    assert write(POST, format) == WRITTEN[format]


@pytest.mark.parametrize("format", Format)
def test_what_cannot_be_markup_is_left_alone(format):
    text = "Ana's 2 * 3 is [3, 4] in snake_case, round #2: 1.5 - 1!"
    assert text in write([Paragraph(text)], format)


@pytest.mark.parametrize("format", Format)
def test_empty_blocks_are_left_out(format):
    assert write([Heading(" "), Paragraph(""), Quote(""), Items([]), Table([], [])], format) == ""


def test_text_columns_line_up_by_display_width():
    table = Table(["Name", "HP"], [["一郎太", "3"], ["Zoe\u0308", "12"], ["Al"]])
    assert write([table], "text").splitlines() == [
        "Name    HP",
        "------  --",
        "一郎太  3",
        "Zoe\u0308     12",
        "Al",
    ]


def test_numbered_text_keeps_details_under_their_item():
    items = Items([Item("Wren", ["18"]), Item("Sarge")], numbered=True)
    assert write([items], "text") == "1. Wren\n     18\n2. Sarge\n"


@pytest.mark.parametrize(
    ("format", "written"),
    [
        ("markdown", "**Go *now* please**, *Tock*. 2d6\\*10 or 1d4\\*10 \\<b>"),
        ("discord", "**Go *now* please**, *Tock*. 2d6\\*10 or 1d4\\*10 \\<b>"),
        ("bbcode", "[b]Go [i]now[/i] please[/b], [i]Tock[/i]. 2d6*10 or 1d4*10 <b>"),
        ("wiki", "<b>Go <i>now</i> please</b>, <i>Tock</i>. 2d6*10 or 1d4*10 &#60;b>"),
        ("text", "**Go *now* please**, _Tock_. 2d6*10 or 1d4*10 <b>"),
    ],
)
def test_bold_and_italics_that_a_person_wrote_carry_over_and_nothing_else(format, written):
    said = Paragraph("**Go *now* please**, _Tock_. 2d6*10 or 1d4*10 <b>\x01", is_markdown=True)
    assert write([said], format) == written + "\n"
