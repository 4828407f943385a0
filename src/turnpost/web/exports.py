"""Taking a campaign away: its story as a book, or all of it as an archive."""

import re
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO, Any

from django.http import FileResponse, HttpResponse
from django.template.loader import get_template
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from turnpost.errors import RulesetError
from turnpost.maps.listing import list_map
from turnpost.maps.view import MapView
from turnpost.markup import Format
from turnpost.markup import write as write_markup
from turnpost.table.archive import export_as
from turnpost.table.boards.maps import map_png
from turnpost.table.boards.pages import pages_of
from turnpost.table.boards.reading import story_of
from turnpost.table.boards.scenes import scene_word, scenes_of
from turnpost.table.models import Board, Campaign, Image, Member
from turnpost.table.models.keys import KEY_PATTERN
from turnpost.table.play import load_play
from turnpost.table.sheets import sheets_of
from turnpost.web.access import Access, Visit, campaign_page
from turnpost.web.sheets.reading import sheet_context


@require_safe
@campaign_page(Access.MEMBERS)
def export_page(visit: Visit) -> HttpResponse:
    return visit.render("exports/export.html", "settings")


@require_safe
@campaign_page(Access.MEMBERS)
def download_book(visit: Visit) -> Any:
    with_talk = "talk" in visit.request.GET
    return _download(
        visit, "html", lambda file: _write_book(file, visit.campaign, visit.member, with_talk)
    )


@require_POST
@campaign_page(Access.GMS)
def download_archive(visit: Visit) -> Any:
    return _download(visit, "zip", lambda file: export_as(visit.actor, file))


def text_download(text: str, name: str, content_type: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(text, content_type, headers={"Content-Disposition": disposition})


def _download(visit: Visit, extension: str, write: Callable[[IO[bytes]], None]) -> FileResponse:
    file = TemporaryFile()  # noqa: SIM115 (the response closes it)
    write(file)
    file.seek(0)
    name = f"{slugify(visit.campaign.name) or 'campaign'}.{extension}"
    return FileResponse(file, as_attachment=True, filename=name)


def _write_book(
    stream: IO[bytes], campaign: Campaign, member: Member | None, with_table_talk: bool = False
) -> None:
    """The story, thread by thread, and then the pages, as one self-contained HTML file.

    It is written a post at a time, so that years of pictures never sit in memory together.
    """

    def write(part: str, **context: object) -> None:
        html = get_template(f"exports/book_{part}.html").render(context)
        stream.write(page_link.sub(r'href="#page-\1"', html).encode())

    page_link = re.compile(f'href="{reverse("pages", args=[campaign.key])}({KEY_PATTERN})/"')
    word, scenes = scene_word(campaign), list(scenes_of(campaign, member))
    pages = list(pages_of(campaign, member))
    write("front", campaign=campaign, member=member, scenes=scenes, pages=pages)
    for scene in (None, *scenes):
        if scene:
            write("scene", scene=scene, scene_word=word)
        for post, image in story_of(campaign, member, scene, with_table_talk):
            # A round has two posts, and the numbers post lists its map in words.
            map = _drawn_map(campaign, post.map) if post.map and post.board == Board.IG else None
            write("post", post=post, source=_data_url(image) if image else "", map=map)
    for page in pages:
        write("page", page=page, pictures=[(p, _data_url(p)) for p in page.pictures.order_by("pk")])
    with suppress(RulesetError):  # The story can be read without the game's rules.
        play = load_play(campaign)
        shown = (sheet_context(seen, play) for seen in sheets_of(play, member) if seen.sheet)
        if cast := [one for one in shown if one["gear"] or one["profile_sections"]]:
            write("cast", cast=cast)
    stream.write(b"</main>\n</body>\n</html>\n")


def _drawn_map(campaign: Campaign, view: MapView) -> dict[str, str]:
    source = f"data:image/png;base64,{b64encode(map_png(campaign, view)).decode()}"
    return {"source": source, "list": write_markup([list_map(view)], Format.HTML)}


def _data_url(image: Image) -> str:
    return f"data:{image.content_type};base64,{b64encode(image.data).decode()}"
