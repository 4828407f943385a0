"""The list of sheets, one sheet on its page or beside a thread, and its history."""

import re
from typing import Any

from django.http import HttpResponse
from django.utils.html import linebreaks
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from turnpost.engine.common_steps import EndFight
from turnpost.engine.condition_steps import Disarm, Guard, TakeCover
from turnpost.engine.fight import Step
from turnpost.engine.gear import gear_of
from turnpost.engine.move_words import describe_moves
from turnpost.engine.moves.kit import own_moves
from turnpost.engine.steps import own_steps
from turnpost.errors import TurnpostError, listed
from turnpost.table.boards.markdown import render_html
from turnpost.table.play import Play
from turnpost.table.sheet_history import CHANGES_A_PAGE, changes_by_players, history_of
from turnpost.table.sheet_outline import Section, game_sections, profile_sections
from turnpost.table.sheet_requests import requests_for
from turnpost.table.sheets import SeenSheet, fallen_npcs, sheets_of
from turnpost.table.stock import stock_of
from turnpost.web.access import Access, Visit, or_404, play_page

# Most values are a word or a number, and "- 2" or "3." is not meant as a list.
_MARKUP = re.compile(r"[*_`~\[\n]|://")


@require_safe
@play_page(Access.READERS)
def sheet_list(visit: Visit, play: Play) -> HttpResponse:
    member = visit.member
    sheets = sheets_of(play, member)
    is_gm = member is not None and member.is_gm
    return visit.render(
        "sheets/list.html",
        "sheets",
        groups=[
            ("Player characters", [seen for seen in sheets if not seen.status.is_npc]),
            ("NPCs", [seen for seen in sheets if seen.status.is_npc]),
        ],
        is_empty=not sheets,
        can_add=is_gm or (member is not None and member.plays and play.round is None),
        can_import=play.rules.importer is not None,
        stock=stock_of(member),
        steps=[(s.key, s.title) for s in _sheet_steps(play)],
        fallen=listed(fallen_npcs(play)) if is_gm else "",
        has_absent=is_gm and bool(play.fight.absent),
        requests=requests_for(member),
        approves_sheets=play.game.approves_sheets,
        changes=changes_by_players(visit.campaign) if is_gm else [],
    )


@require_safe
@play_page(Access.READERS)
def read_sheet(visit: Visit, play: Play, key: str) -> HttpResponse:
    seen = find_sheet(visit, play, key)
    return visit.render(
        "sheets/sheet.html",
        "sheets",
        **sheet_context(seen, play),
        can_keep=seen.can_edit and not visit.campaign.closed_at,
        can_edit_moves=_can_edit_moves(visit, play, seen),
        steps=[(s.key, s.title) for s in _sheet_steps(play) if "fighter" in s.model_fields],
    )


@require_safe
@play_page(Access.READERS)
def sheet_beside(visit: Visit, play: Play) -> HttpResponse:
    """The part of a page that shows a sheet beside a thread: `?of=KEY`, or the reader's own."""
    own = visit.member.pk if visit.member else 0
    known = [seen for seen in sheets_of(play, visit.member) if seen.sheet]
    known.sort(key=lambda seen: (seen.character.member_id != own, seen.status.is_npc))
    asked = [seen for seen in known if seen.character.key == visit.request.GET.get("of")]
    context = sheet_context((asked or known)[0], play) if known else {}
    return visit.render("sheets/beside.html", "sheets", known=known, **context)


@require_safe
@play_page(Access.READERS)
def sheet_history(visit: Visit, play: Play, key: str, page: int = 0) -> HttpResponse:
    seen = find_sheet(visit, play, key)
    or_404(seen.sheet)
    changes = history_of(seen.character, seen.privacy, page)
    earlier = page + 1 if len(changes) == CHANGES_A_PAGE else None
    return visit.render(
        "sheets/history.html", "sheets", seen=seen, changes=changes, earlier=earlier
    )


def _sheet_steps(play: Play) -> list[type[Step]]:
    """The game's steps for wounds and recovery. The desk has those for the thick of a fight."""
    on_the_desk = (EndFight, Disarm, TakeCover, Guard)
    return [step for step in own_steps(play.rules) if not issubclass(step, on_the_desk)]


def _can_edit_moves(visit: Visit, play: Play, seen: SeenSheet) -> bool:
    if not (seen.can_edit and seen.sheet and seen.sheet.uses_common_field("moves")):
        return False
    return visit.actor.is_gm or play.around(seen.character.name).round is None


def find_sheet(visit: Visit, play: Play, key: str) -> SeenSheet:
    return or_404(next((s for s in sheets_of(play, visit.member) if s.character.key == key), None))


def sheet_context(seen: SeenSheet, play: Play) -> dict[str, Any]:
    if seen.sheet is None:
        return {"seen": seen}
    own = own_moves(seen.sheet)
    replaced = {move.name.casefold() for move in own}
    shared = [move for move in own_moves(play.fight.house) if move.name.casefold() not in replaced]
    sections = game_sections(seen.sheet, play.fight, without=["moves"] if own else [])
    return {
        "seen": seen,
        "moves": describe_moves(own),
        "shared_moves": describe_moves(shared),
        "gear": gear_of(seen.sheet),
        "has_gear": seen.sheet.uses_common_field("gear"),
        "game_sections": [_laid_out(s, False) for s in sections],
        "profile_sections": [_laid_out(s, True) for s in profile_sections(seen.sheet)],
    }


def _laid_out(section: Section, is_markdown: bool) -> dict[str, Any]:
    """Short values are set as tiles, and longer ones under them, each across the page."""
    rows = [
        (row, _markdown(row.text) if is_markdown and _MARKUP.search(row.text) else row.text)
        for row in section.rows
    ]
    return {
        "title": section.title,
        "mark": section.mark,
        "tiles": [pair for pair in rows if pair[0].is_short and pair[0].label],
        "texts": [pair for pair in rows if not (pair[0].is_short and pair[0].label)],
    }


def _markdown(text: str) -> SafeString:
    try:
        return mark_safe(render_html(text, None))
    except TurnpostError:  # It asks for more than a post may, such as a huge table.
        return mark_safe(linebreaks(text, autoescape=True))
