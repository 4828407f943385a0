"""Reading and searching the two boards."""

from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe

from turnpost.table.accounts.members import visible_characters
from turnpost.table.boards.pages import pages_of, pinned_pages
from turnpost.table.boards.reading import POSTS_A_PAGE, PostPage, PostPager, find_image, find_post
from turnpost.table.boards.scenes import (
    find_scene,
    main_among,
    open_or_private_scenes,
    scene_word,
    scenes_of,
)
from turnpost.table.boards.search import find_pages
from turnpost.table.boards.unread import (
    Unread,
    mark_all_read,
    mark_read,
    unread_in,
    unread_in_public,
)
from turnpost.table.boards.visibility import count_needing_gm
from turnpost.table.cleaning import storable
from turnpost.table.errors import OUTAGES
from turnpost.table.models import Board
from turnpost.table.rounds.fight_view import fight_waiting_on
from turnpost.web.access import Access, Visit, campaign_page, or_404
from turnpost.web.boards.posts import Composer
from turnpost.web.boards.threads import thread_links, thread_url
from turnpost.web.form_handling import submit_button
from turnpost.web.navigation import BOARD_ROUTES


@require_safe
@campaign_page(Access.READERS)
def campaign_front(visit: Visit) -> HttpResponse:
    """Opens the story, unless a round is waiting for this member."""
    waiting = fight_waiting_on(visit.member) if visit.member else None
    return redirect(visit.url(("desk" if waiting.is_for_gm else "fight") if waiting else "story"))


@require_safe
@campaign_page(Access.READERS)
def read_board(
    visit: Visit, board: Board, key: str | None = None, number: int | None = None
) -> HttpResponse:
    """One thread, by its key or its number, or else all of the board that is for everyone."""
    member, query = visit.member, visit.request.GET
    known, scene = open_or_private_scenes(visit.campaign, member), None
    if key or number is not None:
        asked = Q(key=key) if key else Q(number=number or 0)
        scene = next((s for s in known if (s.key == key if key else s.number == number)), None)
        scene = scene or or_404(scenes_of(visit.campaign, member).filter(asked).first())
    pager = PostPager(visit.campaign, member).on_board(board, scene)
    threads = thread_links(visit, board, known, scene)
    if member and scene:
        unread = unread_in(member, board, scene)
    else:
        unread = (
            unread_in_public(member, board)
            if member and threads
            else visit.unread.get(board, Unread())
        )
    requested = _requested_page(visit, pager)
    page = requested or (
        pager.after(0)
        if scene and scene.closed_at and not unread
        else _first_unread_page(pager, unread)
    )
    unread_here = [
        post for post in page.posts if unread.may_hold(post.id) and post.author_id != visit.actor.pk
    ]
    first_new = next((post for post in page.posts if post.id in unread.ids), None)
    last = page.posts[-1] if page.posts and not (scene and scene.closed_at) else None
    composer, main = None, main_among(known)
    open_to_all = [s for s in known if not (s.is_private or s.closed_at)]
    takes_posts = not scene.closed_at if scene else not open_to_all[1:]
    if member and member.plays and takes_posts and not (page.has_later or visit.campaign.closed_at):
        quoting = find_post(visit.campaign, member, query["quote"]) if "quote" in query else None
        composer = Composer(member, board, scene or main, is_main=scene in (None, main))
        composer.with_draft(query.get("draft", ""), quoting)
    return visit.render(
        "boards/board.html",
        BOARD_ROUTES[board],
        board=board,
        scene=scene,
        threads=threads,
        inside=visible_characters(visit.campaign, member).filter(pk__in=scene.characters.all())
        if scene
        else (),
        pinned=pinned_pages(visit.campaign, member),
        scene_word=scene_word(visit.campaign),
        page=page,
        first_new=first_new,
        opens_at=None if requested else first_new or last,
        unread_here=unread_here,
        has_more_unread=not set(unread.ids) <= {post.id for post in unread_here},
        needing_gm=count_needing_gm(member) if member else 0,
        composer=composer,
    )


@require_POST
@campaign_page(Access.MEMBERS)
def mark_as_read(visit: Visit, board: Board) -> HttpResponse:
    """Takes the posts that reading.js saw on the screen, or that a button's page showed."""
    member, sent = visit.actor, visit.request.POST

    def mark() -> None:
        if "all" in sent:
            mark_all_read(member, board, or_404(find_post(visit.campaign, member, sent["all"])))
        else:
            mark_read(member, board, [storable(key) for key in sent.getlist("post")[:POSTS_A_PAGE]])

    if "HX-Request" not in visit.request.headers:
        scene = find_scene(visit.campaign, member, sent.get("thread", ""))
        return submit_button(visit.request, mark, thread_url(visit.campaign, board, scene))
    try:
        mark()
    except OUTAGES:  # the browser tries again
        return HttpResponse(status=503)
    return HttpResponse(str(visit.unread[board]))


@require_safe
@campaign_page(Access.READERS)
def search(visit: Visit) -> HttpResponse:
    query = visit.request.GET.get("q", "")[:200]
    pager = PostPager(visit.campaign, visit.member).matching(query)
    page = _requested_page(visit, pager) or pager.latest()
    return visit.render(
        "boards/search.html",
        "",
        query=query,
        page=page,
        found_pages=find_pages(pages_of(visit.campaign, visit.member), query),
        scene_word=scene_word(visit.campaign),
    )


@require_safe
@campaign_page(Access.GMS)
def posts_for_gm(visit: Visit) -> HttpResponse:
    pager = PostPager(visit.campaign, visit.member).needing_gm()
    return visit.render(
        "boards/needs_gm.html", "", page=_requested_page(visit, pager) or pager.after(0)
    )


@require_safe
@campaign_page(Access.READERS)
def image(visit: Visit, key: str) -> HttpResponse:
    picture = or_404(find_image(visit.campaign, visit.member, key))
    tag = f'"{picture.key}"'
    # The browser asks each time, so that an image goes when its post is hidden.
    if visit.request.headers.get("If-None-Match") == tag:
        return HttpResponse(status=304, headers={"ETag": tag})
    return HttpResponse(bytes(picture.data), picture.content_type, headers={"ETag": tag})


def _requested_page(visit: Visit, pager: PostPager) -> PostPage | None:
    """The page that ?before=KEY, ?after=KEY, ?at=KEY or ?page=first|latest asks for."""
    query = visit.request.GET
    for name, get_page in (("before", pager.before), ("after", pager.after), ("at", pager.around)):
        if name in query:
            return get_page(or_404(find_post(visit.campaign, visit.member, query[name])).pk)
    if query.get("page") == "first":
        return pager.after(0)
    return pager.latest() if "page" in query else None


def _first_unread_page(pager: PostPager, unread: Unread) -> PostPage:
    if len(unread) <= POSTS_A_PAGE:
        page = pager.latest()
        if not unread or not page.posts or page.posts[0].id <= unread.ids[0]:
            return page
    return pager.after(unread.ids[0] - 1)
