"""Maps and posts' pictures, as files. A server at home has no address to which to link."""

from collections.abc import Sequence

from turnpost.maps.listing import maps_in
from turnpost.markup import Block, Paragraph
from turnpost.messages.notices import PictureLink
from turnpost.table.boards.maps import map_png
from turnpost.table.models import Campaign, Image

File = tuple[str, bytes]


def image_file(image: Image) -> File:
    return f"picture.{image.content_type.removeprefix('image/')}", bytes(image.data)


def with_files(campaign: Campaign, blocks: Sequence[Block]) -> tuple[list[Block], list[File]]:
    """The blocks without their links to pictures, and those pictures and the last map."""
    files = [image_file(block.image) for block in blocks if isinstance(block, PictureLink)]
    files += [("map.png", map_png(campaign, view)) for view in maps_in(blocks)[-1:]]
    return [Paragraph(b.text) if isinstance(b, PictureLink) else b for b in blocks], files
