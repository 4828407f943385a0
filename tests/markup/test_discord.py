import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.markup.documents import PIECES, strings
from turnpost.markup import Heading, Item, Items, Link, Paragraph, Quote, Table, Verbatim, write
from turnpost.markup.discord import discord_messages, message_length

DISCORDS_OWN = [
    *["@everyone", "@here", "<@12>", "<@&12>", "<#12>", "<t:12:R>", "</roll:12>", "<:x:12>"],
    *["||", "-# ", ">>> ", ":smile:", "[a](https://x.y)", "https://x.y/a_b_", "🎲", "Go on. "],
]
line = st.lists(st.sampled_from(PIECES + DISCORDS_OWN * 2), min_size=1, max_size=40).map("".join)
line = line.map(lambda text: " ".join(text.split())).filter(bool)
lines = st.lists(line, min_size=1, max_size=3).map("\n".join)
blocks = st.one_of(
    st.builds(Heading, line),
    st.builds(Paragraph, lines, line | st.just("")),
    st.builds(Quote, lines, line | st.just("")),
    st.builds(Items, st.lists(st.builds(Item, line, st.lists(line, max_size=2)), max_size=3)),
)

# What Discord reads as markup, from left to right. The writer itself makes only the first three.
TOKEN = re.compile(
    r"\\(?P<escaped>[^0-9A-Za-z\s])|<(?P<address>https?://[^\s<>]+)>|(?P<bold>\*\*)"
    r"|(?P<stray>[`~|\\]|\*(?! )|(?<! )\*|(?<![^\W_])_|_(?![^\W_])|<\S|\]\(|:\w+:"
    r"|@everyone|@here|^(?:[-+>#]|\d+\. ))"
)


def as_shown(message):
    """The characters that a reader sees. Fails on any markup that the text brought with it."""
    shown = ""
    for written in message.split("\n"):
        written = re.sub(r"^(?:## |> | *- )", "", written)
        found = list(TOKEN.finditer(written))
        assert [token[0] for token in found if token["stray"]] == [], written
        assert sum(bool(token["bold"]) for token in found) in (0, 2), written
        shown += TOKEN.sub(lambda token: token["escaped"] or token["address"] or "", written)
    return re.sub(r"[\s\u200b]", "", shown)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(blocks, max_size=4), st.sampled_from([40, 100, 2000]))
def test_messages_fit_and_show_every_character_as_text(document, limit):
    messages = discord_messages(document, limit)
    assert all(0 < message_length(message) <= limit for message in messages)
    written = "".join(text for block in document for text in strings(block))
    assert "".join(map(as_shown, messages)) == written.replace(" ", "")


@settings(derandomize=True, deadline=None)
@given(lines)
def test_code_is_fenced_in_every_message_and_cannot_close_its_fence(text):
    messages = discord_messages([Verbatim(text)], 50)
    assert all(len(m) <= 50 and m.count("```") == 2 and "@everyone" not in m for m in messages)
    shown = "".join(message[3:-3] for message in messages)
    assert re.sub(r"[\s\u200b]", "", shown) == re.sub(r"\s", "", text)


def test_a_style_that_is_cut_is_closed_and_opened_again():
    said = Quote("*One two three. Four five six.*", is_markdown=True)
    assert discord_messages([said], 24) == ["> *One two three.*", "> *Four five six.*"]


def test_a_heading_stays_with_its_text_and_an_item_with_its_details():
    actions = Items([Item(f"Shot {n}", ["Damage 4", "It hurts"]) for n in (1, 2)])
    assert discord_messages([Paragraph("x" * 45), Heading("Actions", 2), actions], 62) == [
        "x" * 45,
        "### Actions\n- Shot 1\n  - Damage 4\n  - It hurts",
        "- Shot 2\n  - Damage 4\n  - It hurts",
    ]


def test_a_table_is_a_line_for_each_row_without_its_empty_cells():
    table = Table(["Fighter", "HP", "Ammo"], [["Wren", "9/18", ""], ["Sarge", "4/4", "12"]])
    assert write([table], "discord").splitlines()[1:] == [
        "- **Wren** · HP: 9/18",
        "- **Sarge** · HP: 4/4 · Ammo: 12",
    ]


def test_a_time_is_left_for_each_reader_to_see_in_their_own_zone():
    closing = Paragraph("It closes at noon UTC.", times=[("noon UTC", 43200)])
    assert write([closing], "discord") == "It closes at <t:43200:F> (<t:43200:R>).\n"
    assert write([closing], "text") == "It closes at noon UTC.\n"


@pytest.mark.parametrize(
    ("link", "written"),
    [
        (Link("The fight", "https://a.test/x_y"), "[The fight](<https://a.test/x_y>)"),
        (Link("a](b", "https://a.test/"), "a]\\(b: <https://a.test/>"),
        (Link("Write", "mailto:gm@a.test"), "Write: gm@a.test"),
    ],
)
def test_a_link_goes_under_its_words_only_if_they_are_plain(link, written):
    assert discord_messages([link]) == [written]
