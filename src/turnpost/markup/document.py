"""The blocks that a document is made of. Their strings are text, unless a block says otherwise."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias
from urllib.parse import quote


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Running text, after an optional lead in bold. Its line breaks are kept."""

    text: str
    lead: str = ""
    fold: str = field(default="", compare=False)
    """A web page folds the block away under these words. Everything else shows it."""
    is_markdown: bool = field(default=False, compare=False)
    """A person wrote the text in Markdown, so its bold and italics carry over into any format."""
    times: Sequence[tuple[str, int]] = field(default=(), compare=False)
    """Words of the text that tell a time, each with its Unix time, for Discord to show locally."""
    is_hint: bool = field(default=False, compare=False)
    """It only says what to write in reply, so a channel that shows buttons leaves it out."""


@dataclass(frozen=True, slots=True)
class Quote:
    """Somebody's own words. Their line breaks are kept."""

    text: str
    speaker: str = ""
    is_markdown: bool = field(default=False, compare=False)
    """As for a paragraph."""


@dataclass(frozen=True, slots=True)
class Item:
    """One line, with the lines that explain it set under it."""

    text: str
    details: Sequence[str] = ()
    folds: bool = field(default=False, compare=False)
    """A web page folds the details away under the line."""


@dataclass(frozen=True, slots=True)
class Items:
    """A list, with bullets or numbers."""

    items: Sequence[Item]
    numbered: bool = False
    fold: str = field(default="", compare=False)
    """As for a paragraph."""


@dataclass(frozen=True, slots=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class Verbatim:
    """Lines in a fixed-width font, with their spacing kept."""

    text: str


@dataclass(frozen=True, slots=True)
class Link:
    """A line that leads to an http, https or mailto address. Any other is shown as text."""

    text: str
    url: str


Block: TypeAlias = Heading | Paragraph | Quote | Items | Table | Verbatim | Link
Document: TypeAlias = Sequence[Block]


_ITALIC = re.compile(r"(?<![\w*\\])([*_])(?!\s)([^*_\n]+)(?<![\s\\])\1(?![\w*])")
_BOLD = re.compile(r"(?<![\w\\])\*\*(?!\s)([^*\n]+)(?<![\s\\])\*\*(?!\w)")
# These stand for the tags while the text is escaped. A tidied document has no control characters.
EMPHASIS_MARKS = "\x01\x02\x03\x04"


def mark_emphasis(text: str) -> str:
    """Puts the first two `EMPHASIS_MARKS` around each *italic*, and the others around **bold**."""
    return _BOLD.sub("\x03\\1\x04", _ITALIC.sub("\x01\\2\x02", text))


def without_emphasis(text: str) -> str:
    """For where only plain text can go: "a **big** splash" gives "a big splash"."""
    return _BOLD.sub(r"\1", _ITALIC.sub(r"\2", text))


# Terminal escapes, lone surrogates, and the overrides that would reverse the rest of a line.
_UNPRINTABLE = re.compile(
    "[\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)


def tidy_document(document: Iterable[Block]) -> Iterator[Block]:
    """Ensures what every writer assumes: no control characters, no empty blocks, no short rows."""
    return filter(None, map(_tidy_block, document))


def _tidy_block(block: Block) -> Block | None:
    match block:
        case Heading():
            text = _tidy_line(block.text)
            return Heading(text, min(max(block.level, 1), 6)) if text else None
        case Paragraph():
            text, lead = _tidy_lines(block.text), _tidy_line(block.lead)
            return replace(block, text=text, lead=lead) if text or lead else None
        case Quote():
            text = _tidy_lines(block.text)
            return replace(block, text=text, speaker=_tidy_line(block.speaker)) if text else None
        case Items():
            items = [item for item in map(_tidy_item, block.items) if item.text]
            return replace(block, items=items) if items else None
        case Table():
            return _tidy_table(block)
        case Verbatim():
            text = "\n".join(_UNPRINTABLE.sub("", block.text).splitlines()).strip("\n")
            return Verbatim(text) if text.strip() else None
        case Link():
            return _tidy_link(_tidy_line(block.text), _tidy_line(block.url))


def _tidy_link(text: str, url: str) -> Block | None:
    if not url.lower().startswith(("http://", "https://", "mailto:")):
        return _tidy_block(Paragraph(f"{text} {url}"))
    # Quoting brackets and quotation marks keeps the address inside its tag in every markup.
    return Link(text or url, quote(url, safe="%/:?#@!$&()*+,;="))


def _tidy_item(item: Item) -> Item:
    text, *details = list(filter(None, map(_tidy_line, [item.text, *item.details]))) or [""]
    return Item(text, details, item.folds)


def _tidy_table(table: Table) -> Table | None:
    lines = [table.header, *table.rows]
    width = max(map(len, lines))
    header, *rows = [[*map(_tidy_line, row), *[""] * (width - len(row))] for row in lines]
    return Table(header, rows) if width else None


def _tidy_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub("", text).split())


def _tidy_lines(text: str) -> str:
    joined = "\n".join(map(_tidy_line, _UNPRINTABLE.sub("", text).splitlines()))
    return re.sub(r"\n{3,}", "\n\n", joined).strip()
