"""A campaign's tabs, and the pages under More.

The tabs are the places where the game is played, and fit in one row on a phone.
"""

from typing import NamedTuple

from turnpost.table.accounts.members import has_character
from turnpost.table.boards.unread import Unread
from turnpost.table.models import Board
from turnpost.table.outbox.discord import has_bot
from turnpost.web.access import Access, Visit

BOARD_ROUTES: dict[str, str] = {Board.IG: "story", Board.OOG: "talk"}

TABS_UNDER_MORE = ("people", "dice", "settings")
"""What a view gives as its tab if its page is one of `PAGES_UNDER_MORE`, or is reached from one."""

PAGES_UNDER_MORE = (
    ("people", "People", Access.READERS),
    ("dice", "Dice", Access.READERS),
    ("settings", "Campaign", Access.GMS),
    ("house-rules", "House rules", Access.MEMBERS),
    ("moves", "Moves", Access.GMS),
    ("game-file", "Game file", Access.GMS),
    ("clock", "Clock", Access.GMS),
    ("away", "Away", Access.PLAYERS),
    ("mail-settings", "Mail settings", Access.MEMBERS),
    ("discord", "Discord", Access.MEMBERS),
    ("outbox", "Outbox", Access.GMS),
    ("export", "Export", Access.MEMBERS),
)
"""Each with those who are shown its link. Others find Campaign on People, and moves with rules."""


class NavLink(NamedTuple):
    label: str
    url: str
    is_current: bool
    unread: Unread | None = None


def tabs(visit: Visit, current: str) -> list[NavLink]:
    """A GM runs a fight from the desk, and needs the fight page only to play a character."""
    labels = {route: Board(board).label for board, route in BOARD_ROUTES.items()}
    is_gm = visit.is_allowed(Access.GMS)
    if not is_gm or has_character(visit.actor):
        labels["fight"] = "Fight"
    if is_gm:
        labels["desk"] = "Desk"
    labels |= {"sheets": "Sheets", "people": "More"}
    if current in TABS_UNDER_MORE:
        current = "people"
    elif current == "fight" and "fight" not in labels:
        current = "desk"
    unread = {BOARD_ROUTES[board]: new for board, new in visit.unread.items()}
    return [
        NavLink(label, visit.url(route), route == current, unread.get(route))
        for route, label in labels.items()
    ]


def pages_under_more(visit: Visit, tab: str) -> list[NavLink]:
    if tab not in TABS_UNDER_MORE:
        return []
    match = visit.request.resolver_match
    current = match.view_name if match and tab == "settings" else tab
    # With no bot, the Discord page only says how to get one, which is a GM's business.
    offers_discord = has_bot() or visit.is_allowed(Access.GMS)
    return [
        NavLink(label, visit.url(route), route == current)
        for route, label, access in PAGES_UNDER_MORE
        if visit.is_allowed(access) and (route != "discord" or offers_discord)
    ]
