"""A post's markup on its way to Discord, and Discord's on its way to a post."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from turnpost.discord.boards.layout import post_lines
from turnpost.discord.boards.message_text import as_post_text
from turnpost.markup.discord import fit_lines, message_length
from turnpost.table.boards.markdown import find_rolls, render_html, strip_html


def on_discord(text, limit=2000):
    return fit_lines(post_lines(render_html(text, None)), limit)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("[b]Go [i]now[/i] [/b]_or_~~not~~", "**Go *now*** *or*\u200b~~not~~"),
        ("One\ntwo\n\nThree", "One\ntwo\n\nThree"),
        ("[quote=Wren]Run.\nNow.[/quote]\nNo.", "> **Wren**\n> Run.\n> Now.\n\nNo."),
        ("3. a\n4. b\n   - c", "3. a\n4. b\n  - c"),
        ("[spoiler=End]He dies.[/spoiler]", "**End**\n\n||He dies.||"),
        ("[spoiler]\n\n```\nkey\n```\n\n[/spoiler]", "**Spoiler**\n||key||"),
        ("|a|b|\n|-|-|\n|1|2|", "-# a\n- **1** · b: 2"),
        ("# Loud\n||not covered||", "**Loud**\n\n\\|\\|not covered\\|\\|"),
        ("[The map](https://a.test/m_1)", "[The map](<https://a.test/m_1>)"),
        ("[https://bank.test](https://a.test)", "<https://bank.test>: <https://a.test>"),
        ("<t:1:R> </roll:1>", "\\<t\\:1:R> \\</roll:1>"),
    ],
)
def test_a_post_looks_on_discord_as_it_does_on_the_web(text, shown):
    assert on_discord(text) == [shown]


PIECES = [
    *["[b]", "[/b]", "[quote]", "[/quote]", "[spoiler]", "[/spoiler]", "[list]", "[*]", "[/list]"],
    *["*", "**", "\n", "\n\n", "> ", "- ", "1. ", "```", "|", "|-|", "[hr]", " ", "W", "W", "W W"],
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_post_fits_and_keeps_its_words(text):
    messages = on_discord(text, 60)
    assert all(message_length(message) <= 60 for message in messages)
    if "|-|" not in text:  # A table repeats its columns' names.
        assert "".join(messages).count("W") == strip_html(render_html(text, None)).count("W")


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("<@1> <@!1> <@2> <@&3> <#4>", "@Ann @Ann @someone @role #channel"),
        ("<:axe:5> <a:spin:6> </roll:7>", ":axe: :spin: /roll"),
        ("<t:0:R>", "Thursday 1 January at 00:00 UTC"),
        ("||<@1> __did__ it||", "[spoiler]@Ann [u]did[/u] it[/spoiler]"),
        ("-# aside\n`<@1>` https://a.test/__x__", "aside\n`<@1>` https://a.test/__x__"),
        ("> asked\nanswered\n>>> all\nthis", "> asked\n\nanswered\n> all\n> this"),
    ],
)
def test_discords_own_markup_becomes_the_boards(message, text):
    assert as_post_text(message, {"1": "Ann"}) == text


def test_a_name_on_discord_cannot_roll_dice():
    assert find_rolls(as_post_text("Hello <@1>", {"1": "[[1d6]]"})) == []
