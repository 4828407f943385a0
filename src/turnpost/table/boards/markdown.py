"""Turns a post's Markdown and BBCode into safe HTML, and finds its inline rolls and mentions."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from html import escape, unescape
from itertools import groupby
from typing import Any, NotRequired, TypedDict

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from turnpost.table import limits
from turnpost.table.boards import forum_tags
from turnpost.table.errors import Refused
from turnpost.table.models.accounts import Colour
from turnpost.text.inline_rolls import INLINE_ROLL, AskedRoll

TIMES = re.compile(r"(?<=[\d)\]%!])\*(?=[\w(])|(?<=\w)\*(?=\d)")
TABLE_RULE = re.compile(r"[-|:> \t]+")
SPEECH = re.compile(r'(?<!\w)"[^"\n]+"|“[^“”\n]+”|«[^«»\n]+»|„[^„“”\n]+[“”]')
WAITING_ROLL = re.compile(r'<span class="roll waiting">(?P<name>[^<]*): [^<]*</span>')
ASIDE = re.compile(r"\(\([^()]+\)\)")


class InlineRoll(TypedDict):
    """A roll as its post stores it."""

    source: str
    working: str
    total: int
    verdict: NotRequired[str]
    """What follows the total of a roll with a "vs"."""
    check: NotRequired[str]
    """For a roll from the sheet, the game's whole sentence, in place of the working and total."""


# Parsing is slow, so its results are kept: see `posts.render_ahead`. A message has up to ten posts,
# and each of their private lines is a text of its own.
TEXTS_KEPT = 128


def find_rolls(text: str) -> list[AskedRoll]:
    """ "I leap [[Jump: 2d6]]" gives one roll, labelled "Jump", of "2d6".

    Brackets in code, or after a backslash, are only text.
    """
    return list(_find_rolls(text)) if "[[" in text else []


@lru_cache(maxsize=TEXTS_KEPT)
def _find_rolls(text: str) -> tuple[AskedRoll, ...]:
    return tuple(AskedRoll(token.content) for token in _roll_tokens(_parse(text)))


def find_mentions(text: str, names: Collection[str]) -> set[str]:
    """Those of the names, in lower case, that follow an @ outside code and quotations."""
    return set(_find_mentions(text, frozenset(names))) if "@" in text and names else set()


@lru_cache(maxsize=TEXTS_KEPT)
def _find_mentions(text: str, names: frozenset[str]) -> frozenset[str]:
    tokens, mention = _parse(text), _mention_pattern(names)
    forum_tags.pair_tags(tokens, has_private_lines=True)
    found = {name.casefold() for _, words in _own_words(tokens) for name in mention.findall(words)}
    return names.intersection(found)


def render_html(
    text: str,
    rolls: Sequence[InlineRoll] | None = (),
    *,
    has_private_lines: bool = False,
    has_speaker: bool = False,
    mentions: Collection[str] = (),
) -> str:
    """ "*Now* [[1d6]]" gives "<p><em>Now</em> <span class="roll">1d6: <b>4</b></span></p>".

    A roll that has no result yet, as in a preview, is shown as waiting. With None for `rolls`,
    double brackets are only text. This hides nothing: see `private_lines.as_read_by`.
    """
    html = _render(text, rolls is not None, has_private_lines, has_speaker, frozenset(mentions))
    results = iter(rolls or ())
    return WAITING_ROLL.sub(lambda waiting: _with_result(waiting, next(results, None)), html)


@lru_cache(maxsize=TEXTS_KEPT)
def _render(
    text: str, has_rolls: bool, has_private_lines: bool, has_speaker: bool, mentions: frozenset[str]
) -> str:
    """The HTML with every roll still waiting, so that it can be made before the dice are rolled."""
    tokens = _parse(text)
    for token in () if has_rolls else _roll_tokens(tokens):
        token.type, token.content = "text", f"[[{token.content}]]"
    forum_tags.pair_tags(tokens, has_private_lines)
    styles = {"speech": SPEECH} if has_speaker else {}
    styles |= {"ooc": ASIDE} | ({"mention": _mention_pattern(mentions)} if mentions else {})
    for paragraph, words in list(_own_words(tokens)):
        _highlight(paragraph, words, styles)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{min(int(token.tag[1]) + 2, 6)}"  # below the page's own headings
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return forum_tags.tidy(sanitize_html(html.replace("\x01", "")))


def sanitize_html(html: str) -> str:
    """Removes every tag, attribute and kind of link that a post may not have."""
    return _CLEANER.clean(html)


def render_text(text: str, rolls: Sequence[InlineRoll]) -> str:
    """The text as typed, with each roll's result: "[[1d6]]" gives "[[1d6: 4]]"."""
    written = ""
    for roll in rolls:
        before, found, text = text.partition(f"[[{roll['source']}]]")
        total = f"{_working(roll)}{roll['total']}{roll.get('verdict', '')}"
        result = roll.get("check") or f"{roll['source']}: {total}"
        written += f"{before}{'' if found else ' '}[[{result}]]"
    return written + text


def strip_html(html: str) -> str:
    """ "<p>Fish &amp; <b>chips</b></p>" gives "Fish & chips"."""
    return " ".join(unescape(nh3.clean(html, tags=set())).split())


def _parse(text: str) -> list[Token]:
    # Short rows are filled out to a table's width, so a little text can ask for a great many cells.
    cells = columns = 0
    for line in text.split("\n"):
        if not line.strip(" \t"):
            columns = 0
        elif TABLE_RULE.fullmatch(line):
            columns = max(columns, len(line.strip("|> \t").split("|")) if "|" in line else 0)
        cells += columns
    if cells > limits.TABLE_CELLS_A_POST:
        raise Refused(f"A post's tables can have {limits.TABLE_CELLS_A_POST:,} cells in all.")
    return _MARKDOWN.parse(forum_tags.mark_closing_tags(text))


def _mention_pattern(names: Collection[str]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile(rf"(?<![\w/])@({'|'.join(map(re.escape, longest_first))})(?!\w)", re.I)


def _own_words(tokens: Sequence[Token]) -> Iterator[tuple[Token, str]]:
    """Each paragraph with its plain text, in which whatever is quoted is blanked out."""
    depth = 0
    for token in tokens:
        depth += token.nesting if token.tag == "blockquote" else 0
        words = ""
        for child in token.children or ():
            if child.type == "text":
                words += " " * len(child.content) if depth else child.content
            elif child.tag == "quote":
                depth += -1 if child.meta["closes"] else 1
            words += "" if child.type == "text" else " "
        if words:
            yield token, words


def _highlight(paragraph: Token, words: str, styles: dict[str, re.Pattern[str]]) -> None:
    """Puts each match in a span of that class: one span a token, so that it nests properly."""
    classes = [""] * len(words)
    for name, pattern in styles.items():
        for found in pattern.finditer(words):
            classes[found.start() : found.end()] = [name] * len(found[0])
    remaining = iter(classes)
    for child in paragraph.children or ():
        if child.type != "text":
            next(remaining)
            continue
        html = ""
        for name, run in groupby(zip(child.content, remaining, strict=False), lambda c: c[1]):
            part = escape("".join(letter for letter, _ in run))
            html += f'<span class="{name}">{part}</span>' if name else part
        child.type, child.content = "html_inline", html


def _roll_tokens(tokens: Sequence[Token]) -> list[Token]:
    return [child for token in tokens for child in token.children or () if child.type == "roll"]


def _read_roll(state: StateInline, silent: bool) -> bool:
    """A markdown-it rule that turns "[[2d6]]" into a roll token."""
    found = INLINE_ROLL.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.push("roll", "", 0).content = found[1]
        state.pos = found.end()
    return bool(found)


def _read_times(state: StateInline, silent: bool) -> bool:
    """Keeps the stars of "2d6*10 or 1d4*10" from being taken for emphasis."""
    found = TIMES.match(state.src, state.pos, state.posMax)
    if found:
        if not silent:
            state.pending += "*"
        state.pos = found.end()
    return bool(found)


def _render_roll(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    asked = AskedRoll(tokens[index].content)
    name = escape(f"{asked.label} {asked.expression}".strip())
    return f'<span class="roll waiting">{name}: rolled when you post</span>'


def _with_result(waiting: re.Match[str], roll: InlineRoll | None) -> str:
    if roll is None:
        return waiting[0]
    result = f"{escape(_working(roll))}<b>{roll['total']}</b>{escape(roll.get('verdict', ''))}"
    shown = escape(roll["check"]) if "check" in roll else f"{waiting['name']}: {result}"
    return sanitize_html(f'<span class="roll">{shown}</span>')


def _render_image(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """A link, since a remote image would tell its host who is reading."""
    address = str(tokens[index].attrs["src"])
    return f'<a href="{escape(address)}">Image: {escape(tokens[index].content or address)}</a>'


def _working(roll: InlineRoll) -> str:
    return "" if roll["working"] == str(roll["total"]) else f"{roll['working']} = "


def _build_parser() -> MarkdownIt:
    markdown = MarkdownIt("js-default", {"breaks": True, "linkify": True, "maxNesting": 20})
    markdown.disable("reference")  # it can hide or multiply text
    markdown.linkify.set({"fuzzy_link": False, "fuzzy_email": False})  # type: ignore[union-attr]
    markdown.inline.ruler.before("link", "roll", _read_roll)
    markdown.inline.ruler.before("emphasis", "times", _read_times)
    forum_tags.add_rules(markdown)
    markdown.add_render_rule("roll", _render_roll)
    markdown.add_render_rule("image", _render_image)
    return markdown


_MARKDOWN = _build_parser()
_CLASSES = forum_tags.CLASSES | {f"hue-{colour}" for colour in Colour.values}
_CLEANER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"img"},
    attributes={"a": {"href", "title"}, "ol": {"start"}},
    allowed_classes={
        "span": {"roll", "waiting", "speech", "mention", *_CLASSES},
        "div": _CLASSES,
        "details": {"spoiler"},
    },
    # These scroll sideways when they are wide, which a keyboard can do only if they take the focus.
    set_tag_attribute_values={"pre": {"tabindex": "0"}, "table": {"tabindex": "0"}},
    url_schemes={"http", "https", "mailto"},
    link_rel="nofollow noopener noreferrer",
)
