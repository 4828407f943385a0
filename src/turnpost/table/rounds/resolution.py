"""What each character will do in the live round, and how the round then plays out.

Nothing here is saved. The dice come from the round's seed, so playing it again rerolls nothing.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple

from django.db.models import QuerySet

from turnpost.dice import Dice, RecordedDice, RecordedRoll, SeededDice, WrittenDice
from turnpost.engine import round as engine
from turnpost.engine.events import Event
from turnpost.engine.fight import AnyFight, AnyRuleset, Decision, Ruling, Step
from turnpost.engine.order_checks import recheck_order
from turnpost.engine.orders import PASS, Order
from turnpost.engine.reader.approach import follow_standing_order
from turnpost.engine.reports import Report
from turnpost.engine.secrets import EVERYONE, GM_ALONE, Secret, only
from turnpost.engine.steps import read_step, steps_of
from turnpost.engine.stunts import rulings_of
from turnpost.engine.validation import Invalid, describe_unknown, validate
from turnpost.errors import RulesetError, TurnpostError
from turnpost.table.dice_record import spend_round_if_refused
from turnpost.table.models import (
    Absence,
    Campaign,
    Character,
    Claim,
    GivenOrder,
    Member,
    Proposal,
    Round,
    StandingOrder,
    Undo,
)
from turnpost.table.play import FightCacheKey, Play
from turnpost.table.prepared import prepared

_AFTER_UNDO = {
    Undo.RULE_AGAIN: "This round was undone and ruled again, with the same orders and dice.",
    Undo.REOPEN: "This round was undone and reopened, with new dice.",
}


class OrderSource(StrEnum):
    GIVEN = "given"
    STANDING = "standing"
    SUGGESTED = "suggested"
    DEFAULT = "default"


class Plan(NamedTuple):
    """The order that one character will follow, and where it comes from."""

    character: Character
    order: Order
    source: OrderSource
    given: GivenOrder | None
    problem: str = ""
    """Why the order that was given can no longer be carried out."""
    standing_problem: str = ""
    """Why their standing order is not followed, though it is their turn to."""


def given_orders(play: Play, *, late: bool = False) -> dict[int, GivenOrder]:
    """The live round's orders, by character id."""
    if play.round is None:
        return {}
    return {order.character_id: order for order in _orders_in(play.round, late=late)}


@prepared
def _orders_in(round: Round, *, late: bool) -> QuerySet[GivenOrder]:
    return round.orders.filter(is_late=late)


def open_proposals(play: Play) -> dict[int, Proposal]:
    """The posts that wait to be confirmed or answered, by character id, of those who are up."""
    if play.round is None:
        return {}
    up = {play.characters[fighter.name].pk for fighter in play.fight.standing()}
    return {
        each.character_id: each for each in _proposals_in(play.round) if each.character_id in up
    }


@prepared
def _proposals_in(round: Round) -> QuerySet[Proposal]:
    return round.proposals.all()


def standing_orders(play: Play) -> dict[int, StandingOrder]:
    return {order.character_id: order for order in _standing_orders_in(play.campaign)}


@prepared
def _standing_orders_in(campaign: Campaign) -> QuerySet[StandingOrder]:
    return StandingOrder.objects.filter(character__campaign=campaign)


def plan_orders(play: Play) -> list[Plan]:
    """A plan for everyone who is up, in initiative order.

    An order that can no longer be carried out is replaced as if none had been given.
    """
    given, standing = given_orders(play), standing_orders(play)
    found = []
    for fighter in play.fight.standing():
        character = play.characters[fighter.name]
        saved, problem = given.get(character.pk), ""
        if saved:
            try:
                order = recheck_order(saved.counted, fighter, play.fight)
                found.append(Plan(character, order, OrderSource.GIVEN, saved))
                continue
            except RulesetError:
                raise
            except TurnpostError as error:
                problem = str(error)
        instead = plan_for_silence(play, character, standing.get(character.pk))
        found.append(instead._replace(given=saved, problem=problem))
    return found


@lru_cache(maxsize=128)
def _suggested_orders(state: FightCacheKey) -> Callable[[str], Order]:
    """An NPC's suggested order, by name. Each is worked out once for a state of the fight."""
    fight = state.fight
    return cache(lambda name: fight.rules.suggest(fight.fighters[name], fight))


def plan_for_silence(play: Play, character: Character, standing: StandingOrder | None) -> Plan:
    """The standing order if it still works, or else an NPC's suggested order, or a pass."""
    fight, fighter, problem = play.fight, play.fighter_of(character), ""
    if not fighter.can_act:
        return Plan(character, PASS, OrderSource.DEFAULT, None)
    if standing:
        try:
            order = follow_standing_order(standing.order, fighter, fight)
            return Plan(character, order, OrderSource.STANDING, None)
        except RulesetError:
            raise
        except TurnpostError as error:  # Its targets are down, or its gun is empty.
            problem = str(error)
    if fighter.is_npc:
        suggested = _suggested_orders(FightCacheKey.of(play))(fighter.name)
        return Plan(character, suggested, OrderSource.SUGGESTED, None, standing_problem=problem)
    return Plan(character, PASS, OrderSource.DEFAULT, None, standing_problem=problem)


def order_in_words(order: Order, rules: AnyRuleset) -> str:
    """Its plain form, but a pass is called by what the game makes of one: "full defense"."""
    return rules.write_order(order) if order.actions else rules.default_order


def standing_problem(play: Play, character: Character, standing: StandingOrder | None) -> str:
    """Why this standing order would not be followed in the live round. Empty if it would."""
    if not (standing and play.round and play.rules.is_up(play.fighter_of(character))):
        return ""
    return plan_for_silence(play, character, standing).standing_problem


def awaited_characters(play: Play, now: datetime) -> Iterator[Character]:
    """The PCs who have yet to lock an order, and whose players are not away."""
    given = given_orders(play)
    for fighter in play.fight.standing():
        character = play.characters[fighter.name]
        is_locked = character.pk in given and given[character.pk].is_locked
        is_free = fighter.can_act and not fighter.is_npc
        if is_free and not is_locked and not is_away(character.member, now):
            yield character


def absence_of(member: Member | None) -> Absence | None:
    return getattr(member, "absence", None)


def is_away(member: Member | None, now: datetime) -> bool:
    absence = absence_of(member)
    return absence is not None and absence.covers(now)


class Resolution(NamedTuple):
    """A round that has been played and not saved: the fight after it, its report and its dice."""

    fight: AnyFight
    report: Report
    plans: list[Plan]
    decided: engine.RoundInput
    rolls: list[RecordedRoll]
    elsewhere: frozenset[str]
    """The keys of the dice that players rolled themselves."""
    inputs: tuple[object, ...]
    """All that it was played from. The same inputs give the same round."""


def resolve_live_round(
    play: Play, round: Round, planned: list[Plan] | None = None, earlier: Resolution | None = None
) -> Resolution:
    """Plays the round with its orders and the GM's draft as they are now.

    If nothing that it rests on has changed since `earlier`, that stands and nothing is played.
    """
    planned = planned or plan_orders(play)
    decisions = [read_decision(play.rules, *saved) for saved in json.loads(round.decisions)]
    decided = engine.RoundInput(
        orders={p.character.name: p.order for p in planned if p.source != OrderSource.DEFAULT},
        descriptions={p.character.name: p.given.description for p in planned if p.given},
        rulings=[decision for decision in decisions if isinstance(decision, Ruling)],
        then=[decision for decision in decisions if isinstance(decision, Step)],
        story=round.story,
    )
    spend_round_if_refused(play.campaign, round)
    notes = tuple(_note_events(play, round, planned))
    inputs = FightCacheKey.of(play), round.key, decided, notes
    if earlier and earlier.inputs == inputs:
        return earlier._replace(plans=planned)
    brought = engine.merge_rolled_dice(play.fight, decided.orders, {})
    dice = RecordedDice(WrittenDice(brought, dice_of(round)))
    after, report = engine.play_round(play.fight, decided, dice)
    report = replace(report, events=(*report.events, *notes))
    rolls = [*dice.rolls.values()]
    return Resolution(after, report, planned, decided, rolls, frozenset(brought), inputs)


def dice_of(round: Round) -> Dice:
    return SeededDice(round.seed.value, round.scope, round.secret_seed.value)


def read_decision(rules: AnyRuleset, key: str, value: Any) -> Decision:
    """One of the game's rulings or steps, as in a fight file: ("end", {}) gives an EndFight."""
    rulings = rulings_of(rules)
    if key in rulings:
        return validate(rulings[key], value)
    if key not in steps_of(rules):
        raise Invalid(describe_unknown("ruling or step", key, [*rulings, *steps_of(rules)]))
    return read_step(rules, key, value)


def _note_events(play: Play, round: Round, planned: Iterable[Plan]) -> Iterator[Event]:
    """Notes for the report, on orders that were replaced and on what the GM changed."""
    for plan in planned:
        name = plan.character.name
        fighter = play.fight.fighters[name]
        if plan.problem:
            text = f"{name}'s order could no longer be carried out. {plan.problem}"
            yield Event("note", only(name), text, phase="Notes")
        elif plan.standing_problem:
            text = f"{name}'s standing order could not be followed. {plan.standing_problem}"
            yield Event("note", only(name), text, phase="Notes")
        elif plan.source == OrderSource.STANDING and not fighter.is_npc:
            text = f"{name} followed a standing order."
            yield Event("note", fighter.audience, text, phase="Notes")
        elif plan.given and plan.given.claim == Claim.DECLINED:
            text = f"The GM declined what {name}'s order claimed."
            yield Event("ruling", fighter.audience, text, phase="Notes")
    if round.after_undo:
        yield Event("ruling", EVERYONE, _AFTER_UNDO[Undo(round.after_undo)], phase="Notes")
    if round.overruled:
        details = tuple(Secret(GM_ALONE, line) for line in round.overruled)
        text = "The GM made a ruling on this round."
        yield Event("ruling", EVERYONE, text, details, phase="Notes")
