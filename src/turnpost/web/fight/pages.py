"""The fight page, and the rounds already played: to read, copy to a forum or download."""

from dataclasses import replace
from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from turnpost.engine.narration import ig_post, oog_post
from turnpost.engine.reports import ReportView
from turnpost.errors import listed
from turnpost.maps.svg import NO_LINKS
from turnpost.markup import Document, Format, Heading, Quote, write_pieces
from turnpost.table.errors import Refused
from turnpost.table.models import Board, Member, Role, Stage
from turnpost.table.permissions import viewer_among
from turnpost.table.play import Play
from turnpost.table.rounds.fight_view import FightView, OrderProgress, OwnCharacter, fight_view
from turnpost.table.rounds.history import (
    adjacent_rounds,
    fight_as_file,
    fights_of,
    find_played_round,
    last_round_in,
    recent_talk,
    results_of,
    talk_before,
)
from turnpost.web.access import Access, Visit, campaign_page, or_404, play_page
from turnpost.web.exports import text_download
from turnpost.web.fight.map_taps import map_links, tap_in
from turnpost.web.fight.maps import fight_map, map_html
from turnpost.web.fight.order_form import OrderFormContext
from turnpost.web.fight.orders import description_form, order_form_context

COPY_FORMATS = {
    Format.BBCODE.value: "BBCode",
    Format.MARKDOWN.value: "Markdown",
    Format.WIKI.value: "Wiki",
    Format.DISCORD.value: "Discord",
    Format.TEXT.value: "Text",
}


class Prompt(NamedTuple):
    """The line at the top of the fight page. `is_mine` if it asks the viewer to do something."""

    text: str
    is_mine: bool = False


@require_safe
@play_page(Access.READERS)
def fight(visit: Visit, play: Play) -> HttpResponse:
    view = fight_view(play, visit.member)
    last = last_round_in(play, visit.member)
    since = last.published_at if last else None
    viewer = viewer_among(play.characters.values(), visit.member)
    map = fight_map(play, viewer, last)
    tapping = _first_to_order(view) if map and not visit.campaign.closed_at else None
    links = map_links(play.fighter_of(tapping.character), play.fight) if tapping else NO_LINKS

    def form_context(own: OwnCharacter) -> OrderFormContext:
        context = order_form_context(visit, play, own.character, own.order, own.proposal)
        return replace(context, tap=tap_in(visit.request.GET)) if own is tapping else context

    return visit.render(
        "fight/fight.html",
        "fight",
        play=play,
        view=view,
        prompt=_prompt(play, view, visit.member),
        awaited=listed(view.yet_to_post) if view.is_open else "",
        own=[(own, form_context(own), description_form(own.order)) for own in view.own],
        tapping=tapping,
        last=last,
        viewer=viewer,
        map=map and map_html(map, visit.campaign.key, links),
        talk=recent_talk(play, since, visit.member) if play.round else (),
    )


def _first_to_order(view: FightView) -> OwnCharacter | None:
    """Whose order a tap on the map begins: one with no order yet, before one that is saved."""
    open_ = (own for own in view.own if own.is_up and not (own.order and own.order.is_locked))
    return min(open_, key=lambda own: bool(own.order), default=None) if view.is_open else None


def _prompt(play: Play, view: FightView, member: Member | None) -> Prompt:
    if member and member.role == Role.PLAYER and not view.own:
        if out := [c.name for c in play.characters.values() if c.member == member and c.present]:
            return Prompt(f"This fight goes on without {listed(out)}. You can still post and roll.")
        return Prompt("You have no character in this fight. Ask the GM to hand you one.")
    mine = [own for own in view.own if own.is_up]
    unwritten = [own.character.name for own in mine if not own.order]
    unlocked = [own.character.name for own in mine if own.order and not own.order.is_locked]
    undescribed = [own.character.name for own in mine if own.order and not own.order.description]
    if unsure := [own.character.name for own in mine if own.proposal]:
        return Prompt(f"Check how the post for {listed(unsure)} was read.", True)
    if view.is_open and unwritten:
        verb = "does" if len(unwritten) == 1 else "do"
        return Prompt(f"What {verb} {listed(unwritten)} do?", True)
    if view.is_open and unlocked:
        return Prompt(
            f"Saved, and it counts. Lock it to see the dice for {listed(unlocked)}.", True
        )
    if undescribed:
        return Prompt(f"Tell us how it looks: describe what {listed(undescribed)} did.", True)
    if not view.is_open:
        return Prompt("Orders are closed. The results come next.")
    if mine:
        return Prompt("You have done your part.")
    pending = set(view.progress.values()) - {OrderProgress.LOCKED, OrderProgress.AWAY}
    return Prompt("The players are giving their orders." if pending else "Waiting for the GM.")


@require_safe
@campaign_page(Access.READERS)
def fight_list(visit: Visit) -> HttpResponse:
    return visit.render(
        "fight/fights.html", "fight", fights=fights_of(visit.campaign, visit.member)
    )


@require_safe
@campaign_page(Access.READERS)
def read_round(visit: Visit, key: str) -> HttpResponse:
    round = or_404(find_played_round(visit.campaign, visit.member, key))
    talk, format = talk_before(round), visit.request.GET.get("copy", "")
    copies = []
    if format in COPY_FORMATS:
        # What is copied goes where anyone can read it, so it is the public view even for a GM.
        public = or_404(results_of(round, None))
        posts = {Board.IG: _story_with_talk(public, talk), Board.OOG: oog_post(public)}
        copies = [copy for board, post in posts.items() for copy in _copies(board, post, format)]
    earlier, later = adjacent_rounds(round, visit.member)
    return visit.render(
        "fight/round.html",
        "fight",
        round=round,
        is_undone=round.stage == Stage.UNDONE,
        results=or_404(results_of(round, visit.member)),
        talk=talk,
        earlier=earlier,
        later=later,
        formats=COPY_FORMATS,
        format=format,
        copies=copies,
    )


@require_safe
@campaign_page(Access.GMS)
def download_fight(visit: Visit, number: int) -> HttpResponse:
    try:
        text = fight_as_file(visit.actor, number)
    except Refused:
        raise Http404 from None
    return text_download(text, f"fight-{number}.yaml", "application/yaml; charset=utf-8")


def _copies(board: Board, post: Document, format: str) -> list[tuple[str, str]]:
    """Each piece of a post, after its label."""
    pieces, label = write_pieces(post, format), f"The {board.upper()} post"
    if len(pieces) == 1:
        return [(label, pieces[0])]
    return [(f"{label}, part {n} of {len(pieces)}", piece) for n, piece in enumerate(pieces, 1)]


def _story_with_talk(view: ReportView, talk: list[Quote]) -> Document:
    story = [block for block in ig_post(view) if not isinstance(block, Heading)]
    return [Heading(view.title), *talk, *story] if talk or story else []
