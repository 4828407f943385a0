"""The line that tells a new campaign's GM what to do next, and the button that leads there."""

from typing import NamedTuple

from django.conf import settings

from turnpost.errors import RulesetError
from turnpost.table.first_steps import FirstStep, first_step_of
from turnpost.table.outbox.addresses import sends_mail, takes_mail
from turnpost.table.play import rules_of
from turnpost.web.access import Visit

_SHOWN_ON = ("story", "sheets", "sheet", "people", "desk", "edit-map")
# A campaign may go a long way without a fight, and its story should not be headed by one.
_NOT_OVER_THE_STORY = (FirstStep.ADD_FOES, FirstStep.CHOOSE_SIDES, FirstStep.START_FIGHT)
_PAGE_WITH_BUTTON = {"invite": "people", "paste-sheets": "sheets", "new-sheet": "sheets"}

_ADVICE = {
    FirstStep.INVITE: ("invite your players. Each gets a link.", "Invite a player", "invite"),
    FirstStep.ADD_CHARACTERS: (
        "add the players' characters, or let them add their own.",
        "Add characters",
        "paste-sheets",
    ),
    FirstStep.HAND_OVER: ("give each player their character.", "See who plays whom", "people"),
    FirstStep.SET_THE_SCENE: ("open the story with a first post.", "Set the scene", "story"),
    FirstStep.ADD_FOES: (
        "when the story comes to blows, add the foes.",
        "Add foes",
        "paste-sheets",
    ),
    FirstStep.CHOOSE_SIDES: (
        "a fight needs two sides, and everyone is on one. Add foes, or edit a sheet's side.",
        "See the sheets",
        "sheets",
    ),
    FirstStep.START_FIGHT: ("start the fight when you are ready.", "Open the desk", "desk"),
    FirstStep.AWAIT_ORDERS: (
        "the players give their orders. Check the NPCs' orders, then close and preview the round.",
        "Open the desk",
        "desk",
    ),
    FirstStep.PUBLISH: ("preview the round, and publish it.", "Open the desk", "desk"),
}


class NextStep(NamedTuple):
    text: str
    links: list[tuple[str, str]]
    """Words and addresses. There is none for what this page has its own button for."""


def next_step(visit: Visit) -> NextStep | None:
    match = visit.request.resolver_match
    here = match.view_name if match else ""
    try:
        step = first_step_of(visit.campaign) if here in _SHOWN_ON else None
        if step is None or (here == "story" and step in _NOT_OVER_THE_STORY):
            return None
        text, button, route = _ADVICE[step]
        if route == "paste-sheets" and not rules_of(visit.campaign).importer:
            route = "new-sheet"
    except RulesetError:  # With its game missing, there is nothing to do next.
        return None
    links = [] if here in (route, _PAGE_WITH_BUTTON.get(route)) else [(button, visit.url(route))]
    if step is FirstStep.INVITE and sends_mail():
        text += " With an address it is mailed" + (
            ", and they can play by mail." if takes_mail() else "."
        )
    if step is FirstStep.INVITE and settings.TURNPOST_DISCORD_TOKEN:
        text += " Or let them join from your Discord server."
        links.append(("Set up Discord", visit.url("discord")))
    return NextStep(text, links)
