"""A small document tree, written as text, Markdown, BBCode, wiki markup, HTML or for Discord."""

from turnpost.markup.document import (
    Block,
    Document,
    Heading,
    Item,
    Items,
    Link,
    Paragraph,
    Quote,
    Table,
    Verbatim,
)
from turnpost.markup.writers import Format, write, write_for_web, write_pieces

__all__ = [
    "Block",
    "Document",
    "Format",
    "Heading",
    "Item",
    "Items",
    "Link",
    "Paragraph",
    "Quote",
    "Table",
    "Verbatim",
    "write",
    "write_for_web",
    "write_pieces",
]
