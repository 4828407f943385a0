"""Discord's own Markdown, which has no tables, fitted into messages of limited length.

A document first becomes `Line`s of unescaped `Span`s. Those are cut to length, and only then
escaped and styled, so no cut can fall inside any markup.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum, StrEnum
from itertools import groupby
from typing import NamedTuple

from turnpost.markup.document import (
    Block,
    Heading,
    Items,
    Link,
    Paragraph,
    Quote,
    Table,
    Verbatim,
    mark_emphasis,
    tidy_document,
)

MESSAGE_LENGTH = 2000
_INVISIBLE = "\u200b"  # a zero-width space, for what no backslash can defuse


class Style(StrEnum):
    BOLD = "**"
    ITALIC = "*"
    UNDERLINE = "__"
    STRUCK = "~~"
    SPOILER = "||"


class Span(NamedTuple):
    """A run of text in one set of styles, the outermost first."""

    text: str
    styles: tuple[Style, ...] = ()
    markup: str = ""
    """What is sent in place of the text, such as a link or a timestamp."""


class Start(IntEnum):
    """What a line starts. The higher, the better a place it is to start a message."""

    DETAIL = 0
    LINE = 1
    BLOCK = 2
    SECTION = 3


class Line(NamedTuple):
    spans: Sequence[Span]
    prefix: str = ""
    """The markup that opens it, such as "> "."""
    start: Start = Start.LINE
    is_code: bool = False


def discord_messages(document: Iterable[Block], limit: int = MESSAGE_LENGTH) -> list[str]:
    """The whole document, as messages of at most `limit` characters. None if it is empty."""
    return fit_lines(lines_of(document), limit)


def message_length(text: str) -> int:
    """Counts an emoji as two, as the box in which a message is pasted may."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


# From blocks to lines


def lines_of(document: Iterable[Block]) -> Iterator[Line]:
    for block in tidy_document(document):
        first, *rest = _block_lines(block)
        yield first._replace(start=Start.SECTION if isinstance(block, Heading) else Start.BLOCK)
        yield from rest


def _block_lines(block: Block) -> Iterator[Line]:
    match block:
        case Heading(text, level):
            # Discord has three sizes, and its largest would shout.
            yield Line([Span(text)], "## " if level == 1 else "### ")
        case Paragraph(text, "", fold) if fold:
            yield from map(small_print, text.split("\n"))
        case Paragraph(text, lead):
            first, *rest = _running_text(text, block.is_markdown, block.times)
            yield Line([_bold(lead), Span(" "), *first] if lead else first)
            yield from map(Line, rest)
        case Quote(text, speaker):
            if speaker:
                yield Line([_bold(speaker)], "> ")
            for spans in _running_text(text, block.is_markdown):
                yield Line(spans, "> ", Start.DETAIL)
        case Items():
            yield from _item_lines(block)
        case Table():
            yield from _table_lines(block)
        case Verbatim(text):
            yield Line([Span(text)], is_code=True)
        case Link(text, url):
            yield Line(link_spans(text, url))


def _item_lines(block: Items) -> Iterator[Line]:
    for number, item in enumerate(block.items, 1):
        marker = f"{number}. " if block.numbered else "- "
        yield Line([Span(item.text)], marker)
        for detail in item.details:
            yield Line([Span(detail)], " " * len(marker) + "- ", Start.DETAIL)


def _table_lines(table: Table) -> Iterator[Line]:
    """A line for each row, which wraps on a phone where columns would fall apart."""
    title, *columns = table.header
    if caption := title if table.rows else " · ".join(filter(None, table.header)):
        yield small_print(caption)
    for name, *cells in table.rows:
        values = (
            f"{column}: {cell}" if column else cell
            for column, cell in zip(columns, cells, strict=True)
            if cell
        )
        yield Line([_bold(name), *(Span(f" · {value}") for value in values)], "- ")
    if not (caption or table.rows):
        yield Line([])


def _running_text(
    text: str, is_markdown: bool, times: Sequence[tuple[str, int]] = ()
) -> Iterator[list[Span]]:
    stamps = {words: f"<t:{seconds}:F> (<t:{seconds}:R>)" for words, seconds in times}
    parts = re.compile("(" + "|".join(["[\x01-\x04]", *map(re.escape, stamps)]) + ")")
    for line in (mark_emphasis(text) if is_markdown else text).split("\n"):
        spans: list[Span] = []
        styles: tuple[Style, ...] = ()
        for part in filter(None, parts.split(line)):
            style = Style.ITALIC if part in "\x01\x02" else Style.BOLD
            if part in ("\x01", "\x03"):
                styles += (style,)
            elif part in ("\x02", "\x04"):
                styles = tuple(other for other in styles if other != style)
            else:
                spans.append(Span(part, styles, stamps.get(part, "")))
        yield spans


def small_print(text: str) -> Line:
    return Line([Span(" ".join(text.split()))], "-# ")


def _bold(text: str) -> Span:
    return Span(text, (Style.BOLD,))


def link_spans(text: str, url: str, styles: tuple[Style, ...] = ()) -> list[Span]:
    """A link under its words, if they are plain: inside a link, Discord shows every backslash."""
    address = url.removeprefix("mailto:")
    if _PLAIN_WORDS.fullmatch(text) and _ADDRESS.fullmatch(url) and ")" not in url:
        return [Span(f"{text}: {url}", styles, f"[{text}](<{url}>)")]
    return [Span(address if text in (url, address) else f"{text}: {address}", styles)]


# From a line to markup

_PLAIN_WORDS = re.compile(r"(?:[^\W_]|[ ,'’!?-])+")
_ADDRESS = re.compile(
    r"(https?://(?:(?!@everyone|@here)[^\s<>*|`\\\[\]\"])*[^\W_]/?)",
)
_SYNTAX = re.compile(
    r"""
      [\\`~|]
    | (?<![ ])\* | \*(?![ ])                       # A star between spaces is only a star,
    | (?<![A-Za-z0-9])_ | _(?![A-Za-z0-9])         # and so is an underscore inside a word.
    | <(?![ ])                                     # Mentions, times, commands and emoji
    | :(?=[\w+-]+:)                                # :smile:
    | (?<=\])\( | ^\(                              # [A masked](link)
    """,
    re.VERBOSE,
)
_SYNTAX_IN_A_STYLE = re.compile(rf"[*_] | {_SYNTAX.pattern}", re.VERBOSE)
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+>#]|\* ))")
_MENTION = re.compile(r"@(?=everyone|here)|(?<![^\W_])@(?! )")


def _escape(text: str, is_styled: bool) -> str:
    """An address stays whole, in the brackets that keep Discord from showing a preview of it."""
    syntax = _SYNTAX_IN_A_STYLE if is_styled else _SYNTAX
    return "".join(
        f"<{part}>" if number % 2 else _defuse_mentions(syntax.sub(r"\\\g<0>", part))
        for number, part in enumerate(_ADDRESS.split(text))
    )


def _defuse_mentions(text: str) -> str:
    """Whoever pastes a message cannot turn its pings off, as a bot can."""
    return _MENTION.sub("@" + _INVISIBLE, text)


def _render(line: Line) -> str:
    if line.is_code:
        code = _defuse_mentions("".join(span.text for span in line.spans))
        return "```\n" + re.sub("`(?=`|$)", "`" + _INVISIBLE, code) + "\n```"
    written, space = "", ""
    opened: tuple[Style, ...] = ()
    for text, styles, markup in _merged(line.spans):
        if not text.strip():
            space += text
            continue
        # A style that opens or closes beside a space is not read as one.
        space += text[: len(text) - len(text.lstrip())]
        kept = max(n for n in range(len(opened) + 1) if opened[:n] == styles[:n])
        closes, opens = "".join(reversed(opened[kept:])), "".join(styles[kept:])
        words = markup or _escape(text.strip(), bool(styles))
        if not (written or opens):
            words = _OPENS_A_BLOCK.sub(r"\1\\", words)
        between = (space if written else "") or (_INVISIBLE if closes and opens else "")
        written += closes + between + opens + words
        opened, space = styles, text[len(text.rstrip()) :]
    written += "".join(reversed(opened))
    return line.prefix + (written or _INVISIBLE * bool(line.prefix))


def _merged(spans: Iterable[Span]) -> Iterator[Span]:
    """Joins neighbours that look alike, so that markup cannot be put together from two halves."""
    for (styles, is_markup), alike in groupby(spans, lambda span: (span.styles, bool(span.markup))):
        if is_markup:
            yield from alike
        else:
            yield Span("".join(span.text for span in alike), styles)


# From lines to messages

_PLACES_TO_CUT = [re.compile(r"\n"), re.compile(r"[.!?…][\"”’')]* "), re.compile(" ")]


class _Written(NamedTuple):
    text: str
    gap: str
    """What separates it from the line before, in the same message."""
    start: Start


def fit_lines(lines: Iterable[Line], limit: int = MESSAGE_LENGTH) -> list[str]:
    """Fills messages, ending each at the best place in its second half."""
    messages: list[str] = []
    held: list[_Written] = []
    size = 0
    for line in _written_lines(lines, limit):
        held.append(line)
        size += message_length(line.gap * (len(held) > 1) + line.text)
        while size > limit:
            end = _best_end(held, limit)
            messages.append(_joined(held[:end]))
            held = held[end:]
            size = message_length(_joined(held))
    return [text for message in (*messages, _joined(held)) if (text := message.strip())]


def _written_lines(lines: Iterable[Line], limit: int) -> Iterator[_Written]:
    is_under_heading = False
    for line in lines:
        for part in _cut_to_fit(line, limit):
            # A heading or a caption needs no gap, and stays with what is under it.
            start = Start.DETAIL if is_under_heading else part.start
            yield _Written(_render(part), "\n\n" if start == Start.BLOCK else "\n", start)
            is_under_heading = part.start == Start.SECTION or part.prefix == "-# "


def _joined(lines: Sequence[_Written]) -> str:
    return "".join(line.gap * bool(number) + line.text for number, line in enumerate(lines))


def _best_end(held: Sequence[_Written], limit: int) -> int:
    """How many of these lines to send. All but the last are known to fit."""
    size, ends = -len(held[0].gap), []
    for end, line in enumerate(held[:-1], 1):
        size += message_length(line.gap + line.text)
        if size <= limit:
            start = held[end].start
            ends.append((start > Start.DETAIL, size > limit / 2, start, end))
    return max(ends)[-1]


def _cut_to_fit(line: Line, limit: int) -> Iterator[Line]:
    """Cuts a line that is longer than a message: after a sentence, or else after a word."""
    while message_length(_render(line)) > limit:
        at = _place_to_cut(line, limit)
        before, after = _split_spans(line.spans, at)
        yield line._replace(spans=before)
        goes_on = "> " if line.prefix.startswith(">") else "-# " if line.prefix == "-# " else ""
        line = Line(after, goes_on, Start.DETAIL, line.is_code)
    yield line


def _place_to_cut(line: Line, limit: int) -> int:
    def length_to(at: int) -> int:
        return message_length(_render(line._replace(spans=_split_spans(line.spans, at)[0])))

    text = "".join(span.text for span in line.spans)
    most = max(1, bisect_right(range(1, min(len(text), limit)), limit, key=length_to))
    for place in _PLACES_TO_CUT:
        ends = [found.end() for found in place.finditer(text, most // 2, most)]
        if ends and length_to(ends[-1]) <= limit:
            return ends[-1]
    # Cutting an address short can change how it is escaped, so a shorter text may be the longer.
    return next((at for at in range(most, 1, -1) if length_to(at) <= limit), 1)


def _split_spans(spans: Sequence[Span], at: int) -> tuple[list[Span], list[Span]]:
    """A link or a time that is cut in two falls back to its words."""
    before, after = [], []
    for span in spans:
        if at >= len(span.text):
            before.append(span)
        elif at <= 0:
            after.append(span)
        else:
            before.append(Span(span.text[:at], span.styles))
            after.append(Span(span.text[at:], span.styles))
        at -= len(span.text)
    return before, after
