"""Why the live round waits for the GM. It is worked out when asked, so it is never out of date."""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from turnpost.engine.moves.round import awaits_story
from turnpost.engine.stunts import stunts_in
from turnpost.errors import TurnpostError, listed
from turnpost.table.discord import troubles
from turnpost.table.errors import Refused
from turnpost.table.models import Campaign, Claim, GivenOrder, Round, Stage, Undo
from turnpost.table.models.outbox import Channel
from turnpost.table.outbox import inbox
from turnpost.table.play import Play
from turnpost.table.prepared import prepared
from turnpost.table.rounds.resolution import (
    given_orders,
    open_proposals,
    plan_orders,
    resolve_live_round,
)

SILENT_ROUNDS = 3
OVERDUE = timedelta(minutes=1)
DECIDED = "The fight is decided. End it, or play on."
_READY = "It is ready to preview and publish."
CLOCK_FAILED = "The clock could not go on, and keeps trying."


def reason_to_wait(play: Play) -> str:
    """Why the live round cannot go on without the GM, for the GM's eyes. Empty if it can."""
    round = play.round
    if round is None:
        return ""
    if round.was_previewed:
        is_again = round.after_undo == Undo.RULE_AGAIN
        return "You are ruling it again." if is_again else "You have previewed it."
    reason = reason_to_stop(play)
    if round.stage == Stage.CLOSED:
        reason = reason or next(_matters_for_the_gm(play), "")
    return reason or ("You closed it." if round.closed_by_gm else "")


def task_for_the_gm(play: Play) -> str:
    """Like `reason_to_wait`, but a closed round that does not publish itself is a task too."""
    is_closed = play.round is not None and play.round.stage == Stage.CLOSED
    return reason_to_wait(play) or (_READY if is_closed and not play.game.publishes_itself else "")


def reason_to_stop(play: Play) -> str:
    """Why a game that publishes itself should stop running on by itself, if it should."""
    if not play.game.publishes_itself:
        return ""
    if is_decided(play):
        return DECIDED
    if play.game.silent_rounds >= SILENT_ROUNDS and not _has_a_player_written(play):
        return f"No player has written for {SILENT_ROUNDS} rounds."
    return ""


def is_decided(play: Play) -> bool:
    """A fight that has had only one side all along is not, while any of them is up."""
    sides = {fighter.sheet.side for fighter in play.fight.fighters.values()}
    return len(play.fight.sides_standing()) < min(2, len(sides))


def _has_a_player_written(play: Play) -> bool:
    round = play.round
    if round is None or round.pk is None:
        return False
    return round.orders.filter(character__is_npc=False).exists() or round.proposals.exists()


def _matters_for_the_gm(play: Play) -> Iterator[str]:
    if open_proposals(play):
        yield "A post waits for you to confirm or correct how it was read."
    late = given_orders(play, late=True)
    for plan in (plans := plan_orders(play)):
        name = plan.character.name
        if plan.character.pk in late:
            yield f"{name} has a late order for you to decide on."
        if plan.problem:
            yield f"{name}'s order can no longer be carried out."
        if plan.given and plan.given.has_open_claim:
            yield f"{name}'s order claims something for you to accept or decline."
        for stunt in stunts_in(plan.order, play.fighter_of(plan.character), play.fight):
            yield f"{stunt.name} waits for you to say what comes of it."
    if awaits_story(play.fight, (plan.order for plan in plans)):
        yield "Preview it to see the rolls, and write its outcome."


def open_claims(play: Play, *, late_too: bool = False) -> list[str]:
    """The names of those who are up, and whose order claims something that is undecided."""
    if play.round is None:
        return []
    claiming = set(_claiming_names(play.round, late_too=late_too))
    return [fighter.name for fighter in play.fight.standing() if fighter.name in claiming]


@prepared
def _claiming_names(round: Round, *, late_too: bool) -> QuerySet[GivenOrder, str]:
    orders = round.orders.filter(claim=Claim.PENDING, is_late__in={False, late_too})
    return orders.values_list("character__name", flat=True)


def refuse_open_claims(play: Play, *, late_too: bool = False) -> None:
    if names := open_claims(play, late_too=late_too):
        raise Refused(f"First accept or decline what is claimed by {listed(names)}.")


def channels_behind(campaign: Campaign, deadline: datetime) -> dict[Channel, datetime]:
    """The channels that may hold orders from before a deadline, with how long to wait for each."""
    behind = {}
    if not inbox.inbox_is_drained(campaign, deadline):
        behind[Channel.MAIL] = deadline + inbox.LONGEST_WAIT_FOR_INBOX
    if not troubles.has_caught_up(campaign, deadline):
        behind[Channel.DISCORD] = deadline + troubles.longest_wait()
    return behind


def describe_waiting(channels: Iterable[Channel]) -> str:
    return (
        f"The deadline has passed, and the round waits for orders that {_names(channels)} may "
        "still hold. The outbox says what is wrong. You can close the round yourself."
    )


def describe_giving_up(channels: Iterable[Channel]) -> str:
    return f"The round has closed without the orders that {_names(channels)} may still hold."


def _names(channels: Iterable[Channel]) -> str:
    return listed("mail" if channel == Channel.MAIL else channel.label for channel in channels)


def clock_trouble(play: Play) -> str:
    """What keeps the clock from closing or publishing the live round, if it should have by now."""
    round, game = play.round, play.game
    if round is None or round.due_at is None:
        return ""
    if round.stage == Stage.OPEN:
        if round.deadline is None or timezone.now() < round.deadline + OVERDUE:
            return ""
        if behind := channels_behind(play.campaign, round.deadline):
            return describe_waiting(behind)
        trouble = "The deadline has passed, and the clock has yet to close the round."
    else:
        trouble = ""
    try:
        if game.publishes_itself and not reason_to_wait(play):
            resolve_live_round(play, round)
    except TurnpostError as error:
        return f"{CLOCK_FAILED} {error}"
    return trouble
