"""Reading the boards: pages of posts, search, and the whole story, as one member sees them."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache, partial
from html import escape
from typing import Any, NamedTuple, TypeAlias

from django.db.models import Exists, Func, OuterRef, QuerySet, Subquery
from django.db.models.functions import Cast

from turnpost.engine.narration import ig_post, oog_post
from turnpost.engine.saving import load_report
from turnpost.engine.secrets import Viewer
from turnpost.maps.view import MapView
from turnpost.markup import Block, Document, Format, Heading, Paragraph, Quote, write, write_for_web
from turnpost.table.accounts.members import visible_characters
from turnpost.table.boards import markdown
from turnpost.table.boards.maps import characters_with_portraits, with_portraits
from turnpost.table.boards.pages import pages_of
from turnpost.table.boards.private_lines import Wording, as_read_by, passages_of, wording_for
from turnpost.table.boards.search import find_matching
from turnpost.table.boards.visibility import visible_posts
from turnpost.table.cleaning import storable
from turnpost.table.errors import Refused
from turnpost.table.models import Board, Campaign, Image, Member, Post, Scene
from turnpost.table.models.accounts import numbered_name
from turnpost.table.models.packed import PackedText
from turnpost.table.permissions import viewer_of, visible_rounds
from turnpost.table.play import load_play
from turnpost.table.prepared import prepared

COLUMNS = (
    *("id", "key", "board", "scene__number", "scene__title", "author_id", "author__user__name"),
    *("speaker", "character__portrait__key", "html"),
    *("image__key", "image__description", "image__width", "image__height"),
    *("is_whisper", "recipient_names", "needs_gm", "created_at", "edited_at", "hidden_at"),
    *("character__colour", "scene__is_private"),
)
_NAMESAKES_BEFORE = Subquery(
    Member.objects.filter(
        campaign=OuterRef("campaign"),
        pk__lt=OuterRef("author"),
        user__name=OuterRef("author__user__name"),
    ).values(count=Func("pk", function="COUNT"))
)
POSTS_A_PAGE = 20
STORY_BATCH = 200

_PostRow: TypeAlias = tuple[Any, ...]


class ShownPost(NamedTuple):
    """All that a page shows of a post. Its ids are for comparing, and are never shown."""

    id: int
    key: str
    board: str
    scene_number: int | None
    scene_title: str | None
    author_id: int | None
    author: str | None
    speaker: str
    portrait: str | None
    html: str
    image: str | None
    image_description: str | None
    image_width: int | None
    image_height: int | None
    is_whisper: bool
    recipients: str
    needs_gm: bool
    created_at: datetime
    edited_at: datetime | None
    hidden_at: datetime | None
    colour: int | None
    in_private_thread: bool | None
    is_report: bool = False
    map: MapView | None = None


@dataclass(frozen=True, slots=True)
class PostPage:
    posts: list[ShownPost]
    has_earlier: bool
    has_later: bool


class PostPager:
    """Pages through the posts that one person may see.

    Each page is found from a neighbouring post and not by an offset, so a long board costs no more.
    """

    def __init__(self, campaign: Campaign, member: Member | None) -> None:
        self._campaign, self._member, self._viewer = campaign, member, viewer_of(member)
        self._rows: Callable[..., Iterable[_PostRow]] = self._visible_rows

    def on_board(self, board: str, scene: Scene | None = None) -> "PostPager":
        """One thread, or else all those that are for everyone."""
        self._rows = partial(_rows_on_board, self._campaign, self._member, board, scene)
        return self

    def matching(self, query: str) -> "PostPager":
        posts = find_matching(self._visible(), query, self._campaign, self._member)
        self._rows = partial(_rows_of, posts)
        return self

    def needing_gm(self) -> "PostPager":
        self._rows = partial(_rows_of, self._visible().filter(needs_gm=True, hidden_at=None))
        return self

    def latest(self) -> PostPage:
        return self.before(None)

    def before(self, post_id: int | None) -> PostPage:
        found = self._show(self._rows(None, post_id, most=POSTS_A_PAGE + 1))
        return PostPage(found[:POSTS_A_PAGE][::-1], len(found) > POSTS_A_PAGE, post_id is not None)

    def after(self, post_id: int) -> PostPage:
        posts = self._show(self._rows(post_id, None, most=POSTS_A_PAGE + 1))
        has_earlier = bool(self._rows(None, post_id + 1, most=1))
        return PostPage(posts[:POSTS_A_PAGE], has_earlier, len(posts) > POSTS_A_PAGE)

    def around(self, post_id: int) -> PostPage:
        """The latest page if the post is on it, or else the page that it begins."""
        page = self.after(post_id - 1)
        return page if page.has_later else self.latest()

    def one(self, post: Post) -> ShownPost:
        return self._show(self._rows(post.pk - 1, post.pk + 1, most=1))[0]

    def _visible(self) -> QuerySet[Post]:
        return visible_posts(self._campaign, self._member)

    def _visible_rows(self, after: int | None, before: int | None, most: int) -> Iterable[_PostRow]:
        return _rows_of(self._visible(), after, before, most)

    def _show(self, rows: Iterable[_PostRow]) -> list[ShownPost]:
        return _show_posts(rows, self._campaign, self._member, self._viewer)


def story_of(
    campaign: Campaign, member: Member | None, scene: Scene | None, with_table_talk: bool
) -> Iterator[tuple[ShownPost, Image | None]]:
    """Every post of one thread that this member may see, oldest first, each with its image."""
    posts = visible_posts(campaign, member).filter(scene=scene, hidden_at=None)
    posts = posts if with_table_talk else posts.filter(board=Board.IG)
    viewer, last = viewer_of(member), 0
    while some := _show_posts(_rows_of(posts, last, None, STORY_BATCH), campaign, member, viewer):
        for post in some:
            yield post, campaign.images.get(key=post.image) if post.image else None
        last = some[-1].id


def find_post(campaign: Campaign, member: Member | None, key: str) -> Post | None:
    return visible_posts(campaign, member).filter(key=storable(key)).first()


class ShownRevision(NamedTuple):
    html: str
    written_at: datetime


def revisions_of(post: Post, member: Member | None) -> list[ShownRevision]:
    """A post's earlier versions, newest first. An edit that this reader cannot see makes none."""
    shown, last_text = [], None
    for revision in post.revisions.order_by("pk"):
        wording = as_read_by(passages_of(revision), member)
        if wording.text != last_text:
            html = private_html(wording, post.speaker, post.mentions) or revision.html
            shown.append(ShownRevision(html, revision.written_at))
        last_text = wording.text
    return (shown[:-1] if last_text == wording_for(post, member).text else shown)[::-1]


def quotation_of(post: Post) -> str:
    """Text that quotes a post in another. Its rolls become words, and private lines stay behind."""
    words = wording_for(post, None).with_results().replace("[[", "\\[\\[")
    name = post.speaker or (post.author.name if post.author else "The referee")
    return f"[quote={re.sub(r'[][]', '', name)}]\n{words}\n[/quote]\n\n"


def find_image(campaign: Campaign, member: Member | None, key: str) -> Image | None:
    """An image is as private as whatever shows it: a post, a page, a character or a round's map."""
    posts = visible_posts(campaign, member)
    shown = (
        Exists(posts.filter(image=OuterRef("pk")))
        | Exists(pages_of(campaign, member).filter(pictures=OuterRef("pk")))
        | Exists(visible_characters(campaign, member).filter(portrait=OuterRef("pk")))
        | Exists(posts.filter(character__portrait=OuterRef("pk")))
        | Exists(visible_rounds(campaign, member).filter(pictures=OuterRef("pk")))
    )
    images = campaign.images.filter(key=key).defer("data")
    found = images.filter(shown).first()
    if not found and member and member.is_gm:  # The map that they are preparing is in no round yet.
        picture = load_play(campaign).fight.places.picture
        return images.first() if picture and picture.key == key else None
    return found


def report_document(report: dict[str, Any], board: str, viewer: Viewer) -> Document:
    """A post's report as this viewer may read it."""
    tell = ig_post if board == Board.IG else oog_post
    return tell(load_report(report).view(viewer))


def demote_headings(blocks: Iterable[Block], by: int = 1) -> list[Block]:
    """The blocks with their headings lowered, to go under another heading."""
    return [replace(b, level=b.level + by) if isinstance(b, Heading) else b for b in blocks]


def story_html(blocks: Iterable[Block]) -> str:
    """An in-game report as HTML. Descriptions and the GM's own account keep their markup."""
    return "\n".join(map(_story_block_html, blocks))


def _story_block_html(block: Block) -> str:
    if not (isinstance(block, Paragraph | Quote) and block.is_markdown):
        return write([block], Format.HTML)
    try:
        html = markdown.render_html(storable(block.text), rolls=None)
    except Refused:  # its tables are too big
        return write([block], Format.HTML)
    if isinstance(block, Paragraph):
        return html
    return f"<blockquote><cite>{escape(block.speaker)}</cite>\n{html}</blockquote>\n"


@prepared
def _rows_on_board(
    campaign: Campaign,
    member: Member | None,
    board: str,
    scene: Scene | None,
    after: int | None,
    before: int | None,
    *,
    most: int,
) -> QuerySet[Post, _PostRow]:
    posts = visible_posts(campaign, member).filter(board=board)
    posts = posts.filter(scene=scene) if scene else posts.exclude(scene__is_private=True)
    return _rows_of(posts, after, before, most)


def _rows_of(
    posts: QuerySet[Post], after: int | None, before: int | None, most: int
) -> QuerySet[Post, _PostRow]:
    """The oldest posts after one id, or with None the newest, which then come newest first."""
    if before is not None:
        posts = posts.filter(pk__lt=before)
    posts = posts.order_by("-pk") if after is None else posts.filter(pk__gt=after).order_by("pk")
    report = Cast("report", PackedText())
    rows = posts.values_list(
        *COLUMNS, _NAMESAKES_BEFORE, "passages", "mentions", "edited_for", report
    )
    return rows[:most]


def _show_posts(
    rows: Iterable[_PostRow], campaign: Campaign, member: Member | None, viewer: Viewer
) -> list[ShownPost]:
    """The rows must come from `visible_posts`. If any has a map, its portraits take a query."""
    shown, portrayed = [], None
    for *columns, namesakes, passages, mentions, edited_for, report in rows:
        post = ShownPost(*columns)
        if post.author and namesakes:
            post = post._replace(author=numbered_name(post.author, namesakes))
        if member and member.key in edited_for:
            post = post._replace(edited_at=datetime.fromisoformat(edited_for[member.key]))
        if passages:
            html = private_html(as_read_by(passages, member), post.speaker, mentions)
            post = post._replace(html=html or post.html)
        if report:
            html, map = _show_report(report, post.board, viewer)
            if map:
                portrayed = characters_with_portraits(campaign) if portrayed is None else portrayed
                map = with_portraits(map, portrayed)
            post = post._replace(html=html, is_report=True, map=map)
        shown.append(post)
    return shown


def private_html(wording: Wording, speaker: str, mentions: dict[str, list[str]]) -> str:
    """Empty for a reader with no private line, who gets the HTML that is stored."""
    if not wording.private_lines:
        return ""
    return markdown.render_html(
        wording.text,
        wording.rolls,
        has_private_lines=True,
        has_speaker=bool(speaker),
        mentions=mentions,
    )


@lru_cache(maxsize=512)
def _show_report(report: str, board: str, viewer: Viewer) -> tuple[str, MapView | None]:
    """Cached, since rendering the reports would take half the time of a page of posts."""
    view = load_report(json.loads(report)).view(viewer)
    if board == Board.IG:
        return story_html(demote_headings(ig_post(view), 2)), view.map
    return write_for_web(demote_headings(oog_post(view), 2)), view.map
