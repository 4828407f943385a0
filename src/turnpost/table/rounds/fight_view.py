"""The fight as one member sees it, and the fights that are waiting for a user."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from django.utils import timezone

from turnpost.engine.conditions import takes_orders
from turnpost.engine.initiative import initiative_events
from turnpost.engine.redaction import SeenEvent, visible_events
from turnpost.engine.reports import SeenStatus, visible_statuses
from turnpost.errors import TurnpostError, listed
from turnpost.table.models import Campaign, Character, GivenOrder, Member, Proposal, Stage, User
from turnpost.table.models.accounts import PLAYING_ROLES
from turnpost.table.models.rounds import LIVE
from turnpost.table.permissions import viewer_among
from turnpost.table.play import Play, load_play_for
from turnpost.table.rounds.holds import clock_trouble, task_for_the_gm
from turnpost.table.rounds.orders import Receipt, make_receipt
from turnpost.table.rounds.resolution import (
    awaited_characters,
    given_orders,
    is_away,
    open_proposals,
    standing_problem,
)


class OrderProgress(StrEnum):
    """How far a PC's order has got. Everyone may see this, but not what the order says."""

    WAITING = "yet to post"
    POSTED = "posted"
    SAVED = "saved"
    LOCKED = "locked"
    AWAY = "away"


class OwnCharacter(NamedTuple):
    """One of the member's own characters."""

    character: Character
    status: SeenStatus
    is_up: bool
    """And no condition takes their actions."""
    has_escaped: bool
    order: Receipt | None
    late_order: Receipt | None
    proposal: Proposal | None
    standing_order: str
    standing_problem: str
    """Why the standing order would not be followed in this round."""


class FightView(NamedTuple):
    """All that the fight page and the call for orders show to one member."""

    round_key: str
    """Empty between fights."""
    title: str
    is_open: bool
    is_paused: bool
    deadline: datetime | None
    publishes_at: datetime | None
    """When a closed round publishes itself, if it is waiting for a description."""
    order: tuple[SeenEvent, ...]
    fighters: list[SeenStatus]
    progress: dict[str, OrderProgress]
    own: list[OwnCharacter]

    @property
    def yet_to_post(self) -> list[str]:
        return [name for name, now in self.progress.items() if now == OrderProgress.WAITING]


def fight_view(play: Play, member: Member | None) -> FightView:
    viewer, round, now = viewer_among(play.characters.values(), member), play.round, timezone.now()
    proposals = open_proposals(play)
    fighters, given = list(visible_statuses(play.fight, viewer)), given_orders(play)
    acting = (f for f in fighters if round and f.is_up and play.fight.fighters[f.name].can_act)
    pcs = [play.characters[f.name] for f in acting if not f.is_npc]
    return FightView(
        round_key=round.key if round else "",
        title=round.title if round else "",
        is_open=round is not None and round.stage == Stage.OPEN,
        is_paused=play.game.paused_at is not None,
        deadline=round.deadline if round else None,
        publishes_at=round.due_at if round and round.is_waiting_for_description else None,
        order=visible_events(initiative_events(play.fight), viewer),
        fighters=fighters,
        progress={pc.name: _progress(pc, given.get(pc.pk), pc.pk in proposals, now) for pc in pcs},
        own=_own_characters(play, member, fighters, given, proposals)
        if member and member.plays
        else [],
    )


def _progress(
    character: Character, order: GivenOrder | None, has_proposal: bool, now: datetime
) -> OrderProgress:
    if order:
        return OrderProgress.LOCKED if order.is_locked else OrderProgress.SAVED
    if has_proposal:
        return OrderProgress.POSTED
    return OrderProgress.AWAY if is_away(character.member, now) else OrderProgress.WAITING


def _own_characters(
    play: Play,
    member: Member,
    fighters: list[SeenStatus],
    given: dict[int, GivenOrder],
    proposals: dict[int, Proposal],
) -> list[OwnCharacter]:
    mine = [
        c
        for c in play.characters.values()
        if c.member_id == member.pk and c.name in play.fight.fighters
    ]
    round = play.round
    standing = {c.pk: c.standing_order for c in mine if hasattr(c, "standing_order")}
    late = given_orders(play, late=True) if mine and round and round.stage != Stage.OPEN else {}

    def receipt_of(order: GivenOrder | None) -> Receipt | None:
        return make_receipt(play, round, order) if round and order else None

    return [
        OwnCharacter(
            character,
            next(status for status in fighters if status.name == character.name),
            takes_orders(play.fight.fighters[character.name], play.fight),
            play.fight.fighters[character.name].has_escaped,
            receipt_of(given.get(character.pk)),
            receipt_of(late.get(character.pk)),
            proposals.get(character.pk),
            standing[character.pk].text if character.pk in standing else "",
            standing_problem(play, character, standing.get(character.pk)),
        )
        for character in mine
    ]


def portraits_of(play: Play) -> dict[str, str]:
    """The key of each portrait image, by its character's name."""
    return {name: c.portrait.key for name, c in play.characters.items() if c.portrait}


class WaitingFight(NamedTuple):
    campaign: Campaign
    what: str
    deadline: datetime | None
    is_for_gm: bool


def fights_waiting_on(user: User) -> list[WaitingFight]:
    """The fights in which this user has something to do, the most urgent first."""
    members = user.memberships.filter(
        removed_at=None, role__in=PLAYING_ROLES, campaign__rounds__stage__in=LIVE
    )
    running = members.filter(campaign__closed_at=None).select_related("campaign")
    found = filter(None, map(fight_waiting_on, running))
    return sorted(found, key=lambda w: w.deadline.timestamp() if w.deadline else 0)


def fight_waiting_on(member: Member) -> WaitingFight | None:
    if member.campaign.closed_at:
        return None
    try:
        return _waiting_on(member, load_play_for(member))
    except TurnpostError as error:
        trouble = WaitingFight(member.campaign, str(error), None, is_for_gm=True)
        return trouble if member.is_gm else None


def _waiting_on(member: Member, play: Play) -> WaitingFight | None:
    round = play.round
    if round is None:
        return None
    if member.is_gm and (why := clock_trouble(play) or task_for_the_gm(play)):
        return WaitingFight(play.campaign, f"{round.title}: {why}", None, is_for_gm=True)
    mine = [pc for pc in awaited_characters(play, timezone.now()) if pc.member_id == member.pk]
    if round.stage != Stage.OPEN or not mine:
        return None
    proposals = open_proposals(play)
    unsure = [character.name for character in mine if character.pk in proposals]
    given = given_orders(play)
    unwritten = [character.name for character in mine if character.pk not in given]
    what = (
        f"orders for {listed(unwritten)}"
        if unwritten
        else f"lock the order for {listed(character.name for character in mine)}"
    )
    what = f"check how the post for {listed(unsure)} was read" if unsure else what
    deadline = None if play.game.paused_at else round.deadline
    return WaitingFight(play.campaign, f"{round.title}: {what}.", deadline, is_for_gm=False)
