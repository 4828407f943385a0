"""Writes a document as plain text, Markdown, BBCode, MediaWiki markup, HTML or for Discord."""

import html
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum

from rich.cells import cell_len

from turnpost.markup.discord import discord_messages
from turnpost.markup.document import (
    EMPHASIS_MARKS,
    Block,
    Heading,
    Item,
    Items,
    Link,
    Paragraph,
    Quote,
    Table,
    Verbatim,
    mark_emphasis,
    tidy_document,
)


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    BBCODE = "bbcode"
    WIKI = "wiki"
    HTML = "html"
    DISCORD = "discord"


def write(document: Iterable[Block], format: Format | str) -> str:
    """The document in one markup, ending with a newline unless it is empty."""
    format = Format(format)
    if format is Format.DISCORD:
        return "".join(whole + "\n" for whole in discord_messages(document, sys.maxsize))
    return "\n".join(_write_block(block, format) + "\n" for block in tidy_document(document))


def write_pieces(document: Iterable[Block], format: Format | str) -> list[str]:
    """The document in pieces that can each be pasted. Only Discord needs more than one."""
    if Format(format) is Format.DISCORD:
        return discord_messages(document)
    return [whole] if (whole := write(document, format)) else []


def write_for_web(document: Iterable[Block]) -> str:
    """HTML in which the working is folded away. Not for mail, whose readers may not unfold it."""
    return "\n".join(_web_block(block) + "\n" for block in tidy_document(document))


# Bold and italics in what a person wrote

_EMPHASIS_TAGS = {
    Format.MARKDOWN: ("*", "*", "**", "**"),
    Format.BBCODE: ("[i]", "[/i]", "[b]", "[/b]"),
    Format.WIKI: ("<i>", "</i>", "<b>", "</b>"),
    Format.HTML: ("<em>", "</em>", "<strong>", "</strong>"),
}


def _write_block(block: Block, format: Format) -> str:
    tags = _EMPHASIS_TAGS.get(format)
    if not (tags and isinstance(block, Paragraph | Quote) and block.is_markdown):
        return _WRITERS[format](block)
    written = _WRITERS[format](replace(block, text=mark_emphasis(block.text)))
    return written.translate(dict(zip(map(ord, EMPHASIS_MARKS), tags, strict=True)))


# Plain text, for mail and pipes


def _text_block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{text}\n{('=' if level == 1 else '-') * cell_len(text)}"
        case Paragraph(text, lead):
            return f"{lead} {text}".strip()
        case Quote(text, speaker):
            return (f"{speaker}:\n" if speaker else "") + _quote_lines(text)
        case Items():
            return "\n".join(_text_items(block))
        case Table():
            return _text_table(block)
        case Verbatim(text):
            return text
        case Link(text, url):
            return url if text == url else f"{text}: {url}"


def _quote_lines(text: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in text.split("\n"))


def _text_table(table: Table) -> str:
    """A table in columns, for a fixed-width font."""
    widths = [max(map(cell_len, column)) for column in zip(table.header, *table.rows, strict=True)]
    rule = ["-" * width for width in widths]
    return "\n".join(
        "  ".join(map(_pad, row, widths)).rstrip() for row in (table.header, rule, *table.rows)
    )


def _pad(cell: str, width: int) -> str:
    return cell + " " * (width - cell_len(cell))


def _text_items(block: Items) -> Iterator[str]:
    digits = len(str(len(block.items)))
    for number, item in enumerate(block.items, 1):
        marker = f"{number:>{digits}}. " if block.numbered else ""
        yield marker + item.text
        yield from (" " * (len(marker) + 2) + detail for detail in item.details)


# CommonMark, with GitHub's tables

_MARKDOWN_SYNTAX = re.compile(
    r"""
      [\\`~|]
    | (?<![ ])\* | \*(?![ ])             # A star between spaces is only a star,
    | (?<![^\W_])_ | _(?![^\W_])         # and so is an underscore inside a word.
    | <(?![ ])
    | &(?=\#?\w{1,32};)
    | \[(?=[A-Za-z/^\[]) | (?<=\])[(:]   # Links; and some forums read BBCode in Markdown.
    | ^[-+=>\#:\[]
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"^(\d{1,9})([.)])(?= |$)")
_LINK_PUNCTUATION = re.compile(r"[\\`~*_<&\[\]]")
_CLOSING_HASHES = re.compile(r"(?<= )#+$")


def _markdown_block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return "#" * level + " " + _CLOSING_HASHES.sub(r"\\\g<0>", _markdown_escape(text))
        case Paragraph(text, lead):
            return f"{_markdown_bold(lead)} {_markdown_lines(text)}".strip()
        case Quote(text, speaker):
            lead = f"{_markdown_bold(speaker)}  \n" if speaker else ""
            return _quote_lines(lead + _markdown_lines(text))
        case Items():
            return "\n".join(_markdown_items(block))
        case Table(header, rows):
            top, *body = (f"| {' | '.join(map(_markdown_escape, r))} |" for r in (header, *rows))
            return "\n".join([top, "|" + "---|" * len(header), *body])
        case Verbatim(text):
            fence = "`" * max(3, 1 + max(map(len, re.findall("`*", text))))
            return f"{fence}\n{text}\n{fence}"
        case Link(text, url):
            return "[" + _LINK_PUNCTUATION.sub(r"\\\g<0>", text) + f"](<{url}>)"


def _markdown_escape(line: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN_SYNTAX.sub(r"\\\g<0>", line))


def _markdown_bold(text: str) -> str:
    return f"**{_markdown_escape(text)}**" if text else ""


def _markdown_lines(text: str) -> str:
    # Two spaces break a line on more forums than a backslash does.
    paragraphs = (part.split("\n") for part in text.split("\n\n"))
    return "\n\n".join("  \n".join(map(_markdown_escape, lines)) for lines in paragraphs)


def _markdown_items(block: Items) -> Iterator[str]:
    for number, item in enumerate(block.items, 1):
        marker = f"{number}. " if block.numbered else "- "
        yield marker + _markdown_escape(item.text)
        yield from (f"{' ' * len(marker)}- {_markdown_escape(detail)}" for detail in item.details)


# BBCode, in only the tags that every common forum has: b, u, quote, code and url.
# Discourse has [list] only with a plug-in, and wants a quote's tags on lines of their own.

_TAG_START = re.compile(r"\[(?=\s*[A-Za-z/*])")
_PLAIN_NAME = re.compile(r"[\w .-]+")


def _bbcode_block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"[b][u]{_bbcode_escape(text)}[/u][/b]" if level == 1 else _bbcode_bold(text)
        case Paragraph(text, lead):
            return f"{_bbcode_bold(lead)} {_bbcode_escape(text)}".strip()
        case Quote(text, speaker):
            if _PLAIN_NAME.fullmatch(speaker):
                return f'[quote="{speaker}"]\n{_bbcode_escape(text)}\n[/quote]'
            lead = f"{_bbcode_bold(speaker)}\n" if speaker else ""
            return f"[quote]\n{lead}{_bbcode_escape(text)}\n[/quote]"
        case Items(items, numbered):
            # Forums collapse ordinary spaces at the start of a line, and keep an em space.
            lines = (_bbcode_escape("\n\u2003".join([i.text, *i.details])) for i in items)
            return "\n".join(
                f"{f'{n}.' if numbered else '•'} {line}" for n, line in enumerate(lines, 1)
            )
        case Table():
            return f"[code]\n{_bbcode_escape(_text_table(block))}\n[/code]"
        case Verbatim(text):
            return f"[code]\n{_bbcode_escape(text)}\n[/code]"
        case Link(text, url):
            return f"[url={url}]{_bbcode_escape(text)}[/url]"


def _bbcode_escape(text: str) -> str:
    """Breaks up anything like a tag with a zero-width space, since forums share no escape."""
    return _TAG_START.sub("[\u200b", text)


def _bbcode_bold(text: str) -> str:
    return f"[b]{_bbcode_escape(text)}[/b]" if text else ""


# MediaWiki markup

_WIKI_SYNTAX = re.compile(
    r"""
      [{}|]
    | <(?![ ])
    | &(?=\#?\w{1,32};)
    | \[(?=[\[/A-Za-z])
    | '(?=') | ^' | '$             # At an edge, one could join the quotes that make a lead bold.
    | ~(?=~) | _(?=_) | !(?=!)
    | ^[-*\#:;=!] | =$
    """,
    re.VERBOSE,
)


def _wiki_block(block: Block) -> str:
    match block:
        case Heading(text, level):
            rule = "=" * min(level + 1, 6)  # A single = is the level of the page's own title.
            return f"{rule} {_wiki_escape(text)} {rule}"
        case Paragraph(text, lead):
            return f"{_wiki_bold(lead)} {_wiki_lines(text)}".strip()
        case Quote(text, speaker):
            lead = f"{_wiki_bold(speaker)}<br>" if speaker else ""
            return f"<blockquote>{lead}{_wiki_lines(text)}</blockquote>"
        case Items():
            return "\n".join(_wiki_items(block))
        case Table():
            return "\n".join(_wiki_table(block))
        case Verbatim(text):
            return f"<pre>\n{html.escape(text, quote=False)}\n</pre>"
        case Link(text, url):
            return f"[{_wiki_escape(url)} {_wiki_escape(text).replace(']', '&#93;')}]"


def _wiki_escape(line: str) -> str:
    return _WIKI_SYNTAX.sub(lambda found: f"&#{ord(found[0])};", line)


def _wiki_bold(text: str) -> str:
    return f"'''{_wiki_escape(text)}'''" if text else ""


def _wiki_lines(text: str) -> str:
    return "<br>".join(map(_wiki_escape, text.split("\n")))


def _wiki_items(block: Items) -> Iterator[str]:
    marker = "#" if block.numbered else "*"
    for item in block.items:
        yield f"{marker} {_wiki_escape(item.text)}"
        yield from (f"{marker}: {_wiki_escape(detail)}" for detail in item.details)


def _wiki_table(table: Table) -> Iterator[str]:
    yield '{| class="wikitable"'
    yield "! " + " !! ".join(map(_wiki_escape, table.header))
    for row in table.rows:
        yield "|-"
        yield "| " + " || ".join(map(_wiki_escape, row))
    yield "|}"


# An HTML fragment, left unstyled for the page or mail that holds it


def _web_block(block: Block) -> str:
    written = _html_block(block, may_fold=True)
    summary = block.fold if isinstance(block, Paragraph | Items) else ""
    return _html_fold(summary, written) if summary else written


def _html_fold(summary: str, inside: str) -> str:
    return f'<details class="working">{_html_element("summary", summary)}{inside}</details>'


def _html_block(block: Block, may_fold: bool = False) -> str:
    match block:
        case Heading(text, level):
            return _html_element(f"h{level}", text)
        case Paragraph(text, lead):
            return _html_paragraphs(text, f"{_html_element('strong', lead)} " if lead else "")
        case Quote(text, speaker):
            lead = f"{_html_element('strong', speaker)}<br>" if speaker else ""
            return f"<blockquote>{_html_paragraphs(text, lead)}</blockquote>"
        case Items(items, numbered):
            tag = "ol" if numbered else "ul"
            return "\n".join([f"<{tag}>", *(_html_item(i, may_fold) for i in items), f"</{tag}>"])
        case Table():
            return "\n".join(_html_table(block))
        case Verbatim(text):
            return _html_element("pre", text)
        case Link(text, url):
            return "<p>" + _html_element("a", text, f' href="{html.escape(url)}"') + "</p>"


def _html_element(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}>{html.escape(text, quote=False)}</{tag}>"


def _html_paragraphs(text: str, lead: str) -> str:
    parts = (lead + html.escape(text, quote=False)).strip().split("\n\n")
    return "\n".join("<p>" + part.replace("\n", "<br>") + "</p>" for part in parts)


def _html_item(item: Item, may_fold: bool) -> str:
    details = "".join(_html_element("li", detail) for detail in item.details)
    nested = f'<ul class="details">{details}</ul>' if details else ""
    if nested and item.folds and may_fold:
        return f"<li>{_html_fold(item.text, nested)}</li>"
    return f"<li>{html.escape(item.text, quote=False)}{nested}</li>"


def _html_table(table: Table) -> Iterator[str]:
    # The wrapper takes focus so that a wide table can be scrolled from the keyboard.
    yield '<div class="table-scroll" tabindex="0"><table>'
    header = "".join(_html_element("th", cell, ' scope="col"') for cell in table.header)
    yield f"<thead><tr>{header}</tr></thead>"
    yield "<tbody>"
    for first, *rest in table.rows:
        name = _html_element("th", first, ' scope="row"')
        yield f"<tr>{name}{''.join(_html_element('td', cell) for cell in rest)}</tr>"
    yield "</tbody>"
    yield "</table></div>"


_WRITERS: dict[Format, Callable[[Block], str]] = {
    Format.TEXT: _text_block,
    Format.MARKDOWN: _markdown_block,
    Format.BBCODE: _bbcode_block,
    Format.WIKI: _wiki_block,
    Format.HTML: _html_block,
}
