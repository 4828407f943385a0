"""The GM's desk: everyone's orders, claims and late orders, and the draft of the round.

The draft holds the GM's rulings and story until the round is published. None of it rerolls a die.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.utils import timezone

from turnpost.engine.common_steps import ChangeSheet, EndFight
from turnpost.engine.fight import AnyFight, Decision
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.order_checks import recheck_order
from turnpost.engine.orders import Order, OrderError
from turnpost.engine.round import read_order
from turnpost.engine.steps import steps_of
from turnpost.engine.stunts import Stunt, StuntOutcome, list_stunts, rulings_of
from turnpost.engine.surroundings import describe_foes, describe_position
from turnpost.errors import RulesetError, TurnpostError, listed
from turnpost.files.writing import fields_of
from turnpost.table import limits
from turnpost.table.boards.private_lines import refuse_private_lines
from turnpost.table.cleaning import clean_text
from turnpost.table.errors import Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Character, Claim, GivenOrder, Member, Proposal, Round, Stage
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.permissions import check_gm
from turnpost.table.play import Play, load_play, rules_of
from turnpost.table.rounds.announcing import tell_player
from turnpost.table.rounds.awards import refuse_award_beyond_the_fight
from turnpost.table.rounds.history import published_rounds
from turnpost.table.rounds.holds import refuse_open_claims
from turnpost.table.rounds.lifecycle import (
    admit_late_order,
    current_round,
    refuse_open_proposals,
    save_and_schedule,
    stop_taking_orders,
)
from turnpost.table.rounds.orders import save_order
from turnpost.table.rounds.resolution import (
    OrderSource,
    Resolution,
    given_orders,
    is_away,
    open_proposals,
    order_in_words,
    plan_orders,
    read_decision,
    resolve_live_round,
)
from turnpost.table.rounds.steps import refuse_renaming
from turnpost.table.rounds.written_steps import MOST_DECISIONS, describe_fields

_BROUGHT_DICE = re.compile(r" rolled -?\d+(?=;|$)")


class DeskEntry(NamedTuple):
    """One character who is up, and what they will do as things stand."""

    character: Character
    order: Order
    text: str
    source: OrderSource
    given: GivenOrder | None
    late: GivenOrder | None
    problem: str
    is_away: bool
    proposal: Proposal | None
    """A post that is not yet confirmed. `text` is what happens if it is set aside."""
    standing_problem: str
    whereabouts: str
    """Where they are and how far their foes are, in a fight with places."""

    @property
    def description(self) -> str:
        return self.given.description if self.given else ""

    @property
    def has_open_claim(self) -> bool:
        return self.given is not None and self.given.has_open_claim

    @property
    def is_undecided(self) -> bool:
        return bool(self.has_open_claim or self.late or self.proposal)

    @property
    def is_silent(self) -> bool:
        return not (self.given or self.proposal or self.character.is_npc)


class RoundDraft(NamedTuple):
    """The GM's decisions so far, and the round as publishing now would give it."""

    decisions: list[tuple[str, str]]
    """Each one's key, and all of it in words."""
    result: Resolution | None = None
    problem: str = ""
    """Why there is no result: a ruling no longer applies, or a claim is undecided."""


def _whereabouts(fighter: AnyFighter, fight: AnyFight) -> str:
    if not fight.places:
        return ""
    foes = describe_foes(fighter, fight)
    return f"Now {describe_position(fighter, fight)}." + (f" Foes: {foes}." if foes else "")


def desk_entries(play: Play, member: Member) -> list[DeskEntry]:
    check_gm(member)
    late, now = given_orders(play, late=True), timezone.now()
    proposals = open_proposals(play)
    return [
        DeskEntry(
            plan.character,
            plan.order,
            order_in_words(plan.order, play.rules),
            plan.source,
            plan.given,
            late.get(plan.character.pk),
            plan.problem,
            is_away(plan.character.member, now),
            proposals.get(plan.character.pk),
            plan.standing_problem,
            _whereabouts(play.fighter_of(plan.character), play.fight),
        )
        for plan in (plan_orders(play) if play.round else ())
    ]


def preview_draft(play: Play, member: Member) -> RoundDraft | None:
    """Plays the draft. None before `preview_round`, which records that the dice were seen."""
    check_gm(member)
    round = play.round
    if round is None or not round.was_previewed:
        return None
    decisions = describe_draft(play, round)
    try:
        refuse_open_claims(play)
        return RoundDraft(decisions, resolve_live_round(play, round))
    except RulesetError as error:
        if not decisions:  # With some, the GM must be able to take out the one that it fails on.
            raise
        return RoundDraft(decisions, problem=str(error))
    except TurnpostError as error:
        return RoundDraft(decisions, problem=str(error))


def describe_draft(play: Play, round: Round) -> list[tuple[str, str]]:
    """The key of each ruling and step in the draft, and all of it in words."""
    kinds = steps_of(play.rules) | rulings_of(play.rules)
    return [
        (key, describe_fields(kinds[key].title if key in kinds else key, fields))
        for key, fields in json.loads(round.decisions)
    ]


def preview_round(member: Member, round_key: str) -> Resolution:
    """Closes the round if it is open, and plays it. Any later change to an order is a ruling."""
    with _editing_round(member, round_key, "preview a round") as (play, round):
        _mark_previewed(play, round)
        return resolve_live_round(play, round)


def decide_claim(member: Member, round_key: str, character: Character, accept: bool) -> None:
    with _editing_round(member, round_key, "decide a claim") as (_, round):
        given = round.orders.filter(character=character, is_late=False).exclude(claim="").first()
        if given is None:
            raise Refused(f"{character.name}'s order claims nothing.")
        was, given.claim = given.claim, Claim.ACCEPTED if accept else Claim.DECLINED
        if round.was_previewed and was != given.claim:
            round.overruled.append(f"{character.name}'s claim was {was}, and is {given.claim}.")
        given.save(update_fields=["claim"])
        news = f"The GM has {given.claim} what {character.name}'s order claims."
        tell_player(round, character, member, news)


def decide_late_order(member: Member, round_key: str, character: Character, accept: bool) -> None:
    with _editing_round(member, round_key, "decide on a late order") as (_, round):
        orders = round.orders.filter(character=character)
        late = orders.filter(is_late=True).first()
        if late is None:
            raise Refused(f"{character.name} has no late order waiting.")
        news = f"The GM has {'accepted' if accept else 'declined'} {character.name}'s late order."
        tell_player(round, character, member, news)
        if not accept:
            late.delete()
            return
        if round.was_previewed or orders.filter(is_locked=True).exists():
            round.overruled.append(f"{character.name}'s late order was accepted.")
        admit_late_order(round, late)


def last_orders(play: Play) -> dict[str, str]:
    """What each NPC did in the last round of this fight, by name, without any dice it brought."""
    last = published_rounds(play.campaign).filter(fight_number=play.game.fights)
    steps = last.values_list("result__steps", flat=True).first() if play.round else None
    orders = json.loads(steps)[0]["orders"] if steps else {}
    npcs = (fighter.name for fighter in play.fight.standing() if fighter.is_npc)
    return {name: _BROUGHT_DICE.sub("", orders[name]) for name in npcs if name in orders}


def repeat_orders(member: Member, round_key: str) -> str:
    """Gives each NPC who has no order yet their last one, if it still works. Says how that went."""
    with write_as(member, GM_ROLES, "give NPCs their orders"):
        play = load_play(member.campaign)
        current_round(play, round_key)
        given, done, failed = given_orders(play), [], []
        for name, text in last_orders(play).items():
            if (character := play.characters[name]).pk in given:
                continue
            try:
                order = read_order(play.fight, name, text)
                recheck_order(order, play.fight.fighters[name], play.fight, spare_the_fallen=True)
            except OrderError as error:
                failed.append(f"{name} cannot. {error}")
            else:
                save_order(member, round_key, character, order)
                done.append(name)
        if not (done or failed):
            return "No NPC who is without an order has one from the last round."
        return " ".join([f"As in the last round: {listed(done)}."] * bool(done) + failed)


def add_decision(member: Member, round_key: str, key: str, value: Any) -> Resolution:
    """Adds one of the game's rulings to the draft, or a step that follows the round in its post."""
    rules = rules_of(member.campaign)
    return add_decisions(member, round_key, [read_decision(rules, key, value)])


def add_decisions(member: Member, round_key: str, new: Sequence[Decision]) -> Resolution:
    """Adds them all, or none if one cannot be carried out. A stunt's outcome replaces its last."""
    with _editing_round(member, round_key, "rule on a round") as (play, round):
        _mark_previewed(play, round)
        decisions = json.loads(round.decisions)
        for decision in new:
            refuse_award_beyond_the_fight(play, decision)
            if isinstance(decision, ChangeSheet):
                refuse_renaming(decision, play)
            if isinstance(decision, StuntOutcome):
                decisions = _without_outcome(decisions, decision.fighter, decision.stunt)
            decisions.append([decision.key, fields_of(decision)])
        if len(decisions) > MOST_DECISIONS:
            raise Refused(f"A round can hold {MOST_DECISIONS} rulings.")
        round.decisions = json.dumps(sorted(decisions, key=lambda saved: saved[0] == EndFight.key))
        return resolve_live_round(play, round)


def remove_decision(member: Member, round_key: str, index: int, seen: str | None = None) -> None:
    """`seen` is the decision in words. Another GM may have taken one out, and moved the rest up."""
    with _editing_round(member, round_key, "rule on a round") as (play, round):
        there = [words for _, words in describe_draft(play, round)][index : index + 1]
        if not there or seen not in (None, there[0]):
            raise Refused("The draft has changed since you saw it, so nothing was removed.")
        decisions = json.loads(round.decisions)
        del decisions[index]
        round.decisions = json.dumps(decisions)


def stunts_of(play: Play) -> list[Stunt]:
    """The live round's stunts, each with the outcome that the draft gives it."""
    saved = json.loads(play.round.decisions) if play.round else []
    outcomes = {
        (fields["fighter"].casefold(), fields.get("stunt", 1)): fields["text"]
        for key, fields in saved
        if key == StuntOutcome.key
    }
    orders = {plan.character.name: plan.order for plan in plan_orders(play)}
    return [
        stunt._replace(outcome=outcomes.get((stunt.fighter.casefold(), stunt.number), ""))
        for stunt in list_stunts(play.fight, orders)
    ]


def clear_outcome(member: Member, round_key: str, stunt: Stunt) -> None:
    with _editing_round(member, round_key, "rule on a round") as (_, round):
        decisions = json.loads(round.decisions)
        round.decisions = json.dumps(_without_outcome(decisions, stunt.fighter, stunt.number))


def _without_outcome(decisions: list[Any], fighter: str, stunt: int) -> list[Any]:
    return [
        [key, fields]
        for key, fields in decisions
        if key != StuntOutcome.key
        or (fields["fighter"].casefold(), fields.get("stunt", 1)) != (fighter.casefold(), stunt)
    ]


def edit_story(member: Member, round_key: str, story: str) -> None:
    """Sets the GM's own account for the story board. Empty text brings back the generated one."""
    with _editing_round(member, round_key, "write the account") as (_, round):
        round.story = refuse_private_lines(
            clean_text(story, "The account", limits.POST_CHARACTERS), "The account"
        )


def _mark_previewed(play: Play, round: Round) -> None:
    """Whatever a player has asked for is settled before the GM sees how the dice fall."""
    if not round.was_previewed:
        refuse_open_proposals(play)
    refuse_open_claims(play, late_too=not round.was_previewed)
    if round.stage == Stage.OPEN:
        stop_taking_orders(play, round, by_gm=True)
    round.was_previewed = True


@contextmanager
def _editing_round(member: Member, round_key: str, action: str) -> Iterator[tuple[Play, Round]]:
    """Locks the campaign for a GM, yields the live round, and saves that round afterwards."""
    with write_as(member, GM_ROLES, action):
        play = load_play(member.campaign)
        round = current_round(play, round_key)
        yield play, round
        save_and_schedule(play, round)
