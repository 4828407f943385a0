"""A campaign's tabs, and the pages under its Settings."""

from collections.abc import Iterator
from typing import NamedTuple

from turnpost.table.boards.unread import Unread
from turnpost.table.models import Board
from turnpost.web.access import Access, Visit

BOARD_ROUTES: dict[str, str] = {Board.IG: "story", Board.OOG: "talk"}

TABS = (
    ("story", Board.IG.label, Access.READERS),
    ("talk", Board.OOG.label, Access.READERS),
    ("fight", "Fight", Access.READERS),
    ("sheets", "Sheets", Access.READERS),
    ("dice", "Dice", Access.READERS),
    ("desk", "Desk", Access.GMS),
    ("people", "People", Access.READERS),
    ("settings", "Settings", Access.MEMBERS),
)
SETTINGS = (
    ("settings", "Campaign", Access.MEMBERS),
    ("house-rules", "House rules", Access.MEMBERS),
    ("moves", "Moves", Access.MEMBERS),
    ("game-file", "Game file", Access.GMS),
    ("clock", "Clock", Access.GMS),
    ("away", "Away", Access.PLAYERS),
    ("mail-settings", "Mail", Access.MEMBERS),
    ("discord", "Discord", Access.MEMBERS),
    ("outbox", "Outbox", Access.GMS),
    ("export", "Export", Access.MEMBERS),
)


class NavLink(NamedTuple):
    route: str
    label: str
    url: str
    unread: Unread | None


def links(visit: Visit, pages: tuple[tuple[str, str, Access], ...]) -> Iterator[NavLink]:
    """Links to those of `pages` that this visitor may open."""
    unread = {BOARD_ROUTES[board]: new for board, new in visit.unread.items()}
    for route, label, access in pages:
        if visit.is_allowed(access):
            yield NavLink(route, label, visit.url(route), unread.get(route))
