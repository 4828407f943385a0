"""Lays out a post for a channel, from the HTML that everybody may read.

Going by the HTML means that Markdown and BBCode look as they do on the web, and that whatever the
web shows as plain text, such as "<@123>" or "||", stays plain text.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.conf import settings
from lxml.html import HtmlElement, fragment_fromstring

from turnpost.markup import Table
from turnpost.markup.discord import Line, Span, Start, Style, lines_of, link_spans

_STYLES = {
    **dict.fromkeys(("b", "strong", "cite", "summary", "h3", "h4", "h5", "h6"), Style.BOLD),
    **dict.fromkeys(("i", "em"), Style.ITALIC),
    **dict.fromkeys(("s", "del"), Style.STRUCK),
    "u": Style.UNDERLINE,
}
_BLOCKS = {"p", "blockquote", "ul", "ol", "details", "div", "h3", "h4", "h5", "h6"}
_LINES = {"br", "li", "cite", "summary"}
# Only a real roll has the first. Where somebody types it, the channel shows the second.
_ROLLED, _TYPED_DIE = "🎲", "⚄"


def post_lines(html: str) -> list[Line]:
    """ "<p><em>Now</em></p>" gives one line, with "Now" in italics."""
    layout = _Layout()
    layout.add(_parse(html.replace(_ROLLED, _TYPED_DIE)), _Setting())
    return layout.lines


def roll_lines(html: str) -> Iterator[Line]:
    """Only the rolls, for under a message whose words are in the channel already."""
    for roll in _parse(html).find_class("roll"):
        layout = _Layout()
        is_covered = next(roll.iterancestors("details"), None) is not None
        layout.add(roll, _Setting(styles=(Style.SPOILER,) * is_covered))
        yield from (line._replace(start=Start.LINE) for line in layout.lines)


def opening_words(html: str, most: int) -> str:
    """How a post begins, leaving out what it quotes and its spoilers."""
    root = _parse(html)
    for aside in list(root.iter("blockquote", "details")):
        aside.drop_tree()
    words = " ".join(root.text_content().split())
    return words if len(words) <= most else words[:most].rsplit(" ", 1)[0] + "…"


def _parse(html: str) -> HtmlElement:
    return fragment_fromstring(html, create_parent="div")


class _Setting(NamedTuple):
    """What the elements around some text make of it."""

    styles: tuple[Style, ...] = ()
    is_quoted: bool = False  # Discord's quotations do not nest.
    list_depth: int = 0

    def styled(self, style: Style | None) -> "_Setting":
        is_new = style and style not in self.styles
        return self._replace(styles=(*self.styles, style)) if style and is_new else self


class _Layout:
    """Gathers lines. A line is begun only once there are words for it."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self._spans: list[Span] = []
        self._next: Start | None = Start.BLOCK
        self._marker = ""

    def add(self, element: HtmlElement, setting: _Setting) -> None:
        tag = element.tag
        if tag == "pre":
            code = element.text_content().strip("\n")
            if Style.SPOILER not in setting.styles:
                return self._add_lines(
                    [Line([Span(code)], start=Start.BLOCK, is_code=True)], setting
                )
            return self._add_lines([Line([Span(line)]) for line in code.split("\n")], setting)
        if tag == "table":
            header, *rows = ([cell.text_content() for cell in row] for row in element.iter("tr"))
            return self._add_lines(list(lines_of([Table(header, rows)])), setting)
        if tag == "hr":
            return self._add_lines([Line([Span("⁂")], start=Start.BLOCK)], setting)
        if tag == "a":
            address = re.sub("^/(?!/)", f"{settings.TURNPOST_URL}/", element.get("href", ""))
            words = " ".join(element.text_content().split())
            return self._write(link_spans(words, address or words, setting.styles), setting)
        self._break_at(element, setting)
        inside = self._enter(element, setting)
        self._write_text(element.text, inside)
        for child in element:
            self.add(child, setting if child.tag == "summary" else inside)
            self._write_text(child.tail, inside)
        return self._break_at(element, setting)

    def _enter(self, element: HtmlElement, setting: _Setting) -> _Setting:
        match element.tag:
            case "blockquote":
                return setting._replace(is_quoted=True)
            case "ul" | "ol":
                return setting._replace(list_depth=setting.list_depth + 1)
            case "details":
                return setting.styled(Style.SPOILER)
            case "li":
                self._marker = "  " * min(setting.list_depth - 1, 3) + _marker_of(element)
            case "span" if "roll" in element.classes:
                self._write([Span(f"{_ROLLED} ", setting.styles)], setting)
        return setting.styled(_STYLES.get(element.tag))

    def _break_at(self, element: HtmlElement, setting: _Setting) -> None:
        if element.tag in _BLOCKS | _LINES:
            is_tight = element.tag in _LINES or setting.list_depth or setting.is_quoted
            self._next = max(self._next or Start.LINE, Start.LINE if is_tight else Start.BLOCK)

    def _write_text(self, text: str | None, setting: _Setting) -> None:
        if text and (text.strip() or self._next is None):
            self._write([Span(re.sub(r"\s+", " ", text), setting.styles)], setting)

    def _write(self, spans: list[Span], setting: _Setting) -> None:
        if self._next is not None:
            self._spans = []
            self.lines.append(
                Line(self._spans, "> " * setting.is_quoted + self._marker, self._next)
            )
            self._next, self._marker = None, ""
        self._spans += spans

    def _add_lines(self, lines: list[Line], setting: _Setting) -> None:
        for line in lines:
            spans = [
                s._replace(styles=tuple(dict.fromkeys(setting.styles + s.styles)))
                for s in line.spans
            ]
            self.lines.append(line._replace(spans=spans))
        self._next = Start.BLOCK


def _marker_of(item: HtmlElement) -> str:
    parent = item.getparent()
    if parent is None or parent.tag != "ol":
        return "- "
    return f"{int(parent.get('start', 1)) + parent.index(item)}. "
