import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.table.boards.test_markdown import Markup
from turnpost.table.boards.markdown import find_rolls, render_html


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("[B]a *b*[/b] [u]c[/u]", "<p><b>a <em>b</em></b> <u>c</u></p>"),
        ("[b]open [/i] [*] [sic]", "<p>[b]open [/i] [*] [sic]</p>"),
        ("`[b]a[/b]`", "<p><code>[b]a[/b]</code></p>"),
        ("[i]https://a.org/x[/i]", '<p><i><a href="https://a.org/x">https://a.org/x</a></i></p>'),
        ("[url=https://a.org]a[/url]", '<p><a href="https://a.org">a</a></p>'),
        ("[url=javascript:x]a[/url]", "<p>[url=javascript:x]a[/url]</p>"),
        ("![map](https://a.org/m)", '<p><a href="https://a.org/m">Image: map</a></p>'),
        ("[color=navy]a[/color]", '<p><span class="coloured hue-4">a</span></p>'),
        ("[color=white][size=9]a[/size][/color]", "<p>a</p>"),
        ("[list]\n[*]a\n[*]b\n[/list]", "<ul><li>a</li><li>b</li></ul>"),
        ("[code]\n*a*\n\n[b]\n[/code]", '<pre tabindex="0"><code>*a*[b]</code></pre>'),
        (
            '[quote="Ann"]\na\n\nb\n[/quote]\nc',
            "<blockquote><cite>Ann</cite><p>a</p><p>b</p></blockquote><p>c</p>",
        ),
        (
            "[spoiler=<i>]a[/spoiler]",
            '<details class="spoiler"><summary>&lt;i&gt;</summary><p>a</p></details>',
        ),
        ("((brb)) ((1+2)*3)", '<p><span class="ooc">((brb))</span> ((1+2)*3)</p>'),
        ("[private=Bob]a[/private]", "<p>[private=Bob]a[/private]</p>"),
    ],
)
def test_forum_tags(text, html):
    assert re.sub(r'\n| rel="[^"]*"', "", render_html(text)) == html


def test_only_a_characters_own_speech_is_coloured():
    html = render_html('A 6" nail. "Go *now*," she says.\n> "No"', has_speaker=True)
    assert re.findall('"speech">([^<]*)', html) == ['"Go ', "now", ',"']


NAMES = ["b", "quote", "spoiler", "list", "color", "url", "img", "code", "ooc", "private"]
PIECES = [
    *(
        f"[{start}{name}{end}]"
        for name in NAMES
        for start, end in [("", ""), ("/", ""), ("", '="><x')]
    ),
    *["[*]", "\n", "\n\n", "- ", '"', "*", "[[1d6]]", "https://a.b", "@Ann", "((", "))", "a"],
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_tags_make_harmless_html_that_shows_each_roll(text):
    html = render_html(text, has_private_lines=True, has_speaker=True, mentions=["ann"])
    markup = Markup(html)
    assert not {"img", "script", "x"} & set(markup.tags)
    assert {name for name, _ in markup.attributes} <= {"href", "rel", "class"}
    assert html.count("roll waiting") == len(find_rolls(text))
    assert html.count("<div") == html.count("</div>")
    assert "\x01" not in html
