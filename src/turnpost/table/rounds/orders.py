"""Reading, saving, locking and describing orders, and the receipts that show them back.

An order takes two calls. `read_order` parses the text, outside any transaction, because parsing can
be slow. `save_order` takes the campaign's lock, checks the Order against the fight as it is by
then, and stores it. From then on it is rechecked, but not parsed again.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils import timezone

from turnpost.dice import Roll, WrittenDice
from turnpost.engine import round as engine_round
from turnpost.engine.conditions import why_no_orders
from turnpost.engine.events import arithmetic
from turnpost.engine.order_checks import recheck_order
from turnpost.engine.orders import Action, Order, OwnRoll
from turnpost.engine.round import rolled_elsewhere
from turnpost.engine.stunts import own_rolls
from turnpost.errors import RulesetError, TurnpostError
from turnpost.table import limits
from turnpost.table.boards.private_lines import refuse_private_lines
from turnpost.table.cleaning import clean_text, storable
from turnpost.table.dice_record import check_cannot_fail
from turnpost.table.errors import Refused
from turnpost.table.locking import check_role, write_as
from turnpost.table.models import Character, Claim, GivenOrder, Member, Round, Stage, StandingOrder
from turnpost.table.models.accounts import PLAYING_ROLES
from turnpost.table.permissions import check_plays
from turnpost.table.play import Play, load_play_for
from turnpost.table.rounds import resolution
from turnpost.table.rounds.announcing import alert_gms, tell_player
from turnpost.table.rounds.lifecycle import (
    close_if_all_locked,
    current_round,
    review_round,
    save_and_schedule,
)
from turnpost.table.rounds.resolution import plan_orders

TIME_TO_DESCRIBE = timedelta(minutes=15)


_CLAIM_NOTES = {
    Claim.PENDING: "What this order claims counts only once the GM accepts it.",
    Claim.ACCEPTED: "The GM has accepted what this order claims.",
    Claim.DECLINED: "The GM has declined what this order claims, and it counts without.",
}


class OwnDice(NamedTuple):
    """One of the rolls that a player sees on locking their order."""

    asked: OwnRoll
    roll: Roll
    is_from_elsewhere: bool

    @property
    def text(self) -> str:
        asked = self.asked
        total = arithmetic(self.roll.working, [(asked.bonus, "")], self.roll.total + asked.bonus)
        against = "" if asked.against is None else f", against {asked.against}"
        origin = " (rolled elsewhere)" if self.is_from_elsewhere else ""
        return f"{asked.label}: {total}{against}{self.roll.verdict(asked.bonus)}{origin}"


class Receipt(NamedTuple):
    """How an order was understood and, once locked, its dice. For its player and the GM only."""

    fighter: str
    round_title: str
    deadline: datetime | None
    understood: str
    description: str
    is_locked: bool
    is_late: bool
    notes: tuple[str, ...]
    dice: tuple[OwnDice, ...]
    order: Order
    words: str
    """The post that the order was read from."""


def read_order(
    member: Member, character: Character, text: str, round_key: str | None = None
) -> Order:
    """Parses an order and saves nothing. Call it before the write transaction begins.

    "I shoot the guard" gives an Order of one Action, "attack" with the target "Guard". Text that
    is unclear raises an OrderError. With `round_key`, a round that is over is refused first.
    """
    check_role(member, PLAYING_ROLES, "give orders")
    check_plays(member, character)
    play = load_play_for(member)
    if round_key is not None:
        current_round(play, round_key)
    refuse_private_lines(text, "An order")
    name = play.fighter_of(character).name
    return engine_round.read_order(play.fight_for_orders, name, storable(text))


def save_order(
    member: Member,
    round_key: str,
    character: Character,
    order: Order,
    description: str | None = None,
    *,
    lock: bool = False,
    words: str = "",
) -> Receipt:
    """Saves an order in place of the last, and of any proposal. `words` is the post it came from.

    With no description, the last one is kept. After the round has closed, a player's order is kept
    as late, for the GM to accept.
    """
    with write_as(member, PLAYING_ROLES, "give orders"):
        play, round = load_round(member, round_key, character)
        corrected = round.proposals.filter(character=character).first() if member.is_gm else None
        if corrected:  # The GM mends the order, and the story is still its writer's.
            words = words or corrected.words
            description = (corrected.description or None) if description is None else description
        given = store_order(
            play,
            round,
            member,
            character,
            order,
            description=description,
            words=words,
            author=member,
            is_late=round.stage == Stage.CLOSED and not member.is_gm,
            lock=lock,
        )
        news = f'The GM has entered an order for {character.name}: "{given.text}".'
        tell_player(round, character, member, news)
        return make_receipt(play, round, given)


def store_order(
    play: Play,
    round: Round,
    member: Member,
    character: Character,
    order: Order,
    *,
    description: str | None,
    words: str,
    author: Member,
    is_late: bool,
    lock: bool,
) -> GivenOrder:
    """Checks and stores the author's order, as `member` asks. Needs the campaign's lock."""
    given = check_can_order(play, round, member, character)
    _check_order(play, member, character, order)
    if member.is_gm and (author.is_gm or round.was_previewed):
        _note_if_overruling(play, round, character, order, given)
    proposals = round.proposals.filter(character=character)
    if is_late:
        round.orders.filter(character=character, is_late=True).delete()
        kept = given.description if given else ""
        given = GivenOrder(round=round, character=character, is_late=True, description=kept)
        proposals = proposals.filter(is_late=True)  # The GM may yet decline this order.
    given = given or GivenOrder(round=round, character=character)
    given.set_order(order, play.rules.write_order(order))
    given.words = clean_text(words, "A post", limits.POST_CHARACTERS)
    given.author, given.given_at = author, timezone.now()
    given.claim = Claim.PENDING if order.makes_claims and not author.is_gm else ""
    given.is_locked = given.is_locked or (lock and not is_late)
    if description is not None:
        given.description = clean_description(description)
    given.save()
    proposals.delete()
    review_round(play)
    if is_late:
        alert_gms(round, f"{character.name} has a late order for you to decide on.")
    if lock:
        _close_if_last(play, round, given)
    return given


def check_can_order(
    play: Play, round: Round, member: Member, character: Character
) -> GivenOrder | None:
    """Refuses if the character is down or their order is final. Returns any that they have."""
    _check_is_up(play, character)
    given = round.orders.filter(character=character, is_late=False).first()
    if given and given.is_locked and not member.is_gm:
        raise Refused(
            f'{character.name}\'s order is locked, and its dice are rolled: "{given.text}". '
            "Only the GM can change it now."
        )
    return given


def lock_order(member: Member, round_key: str, character: Character) -> Receipt:
    """Makes the saved order final, and shows its dice. Asking again shows the same dice."""
    with write_as(member, PLAYING_ROLES, "lock an order"):
        play, round = load_round(member, round_key, character)
        if round.proposals.filter(character=character).exists():
            raise Refused(
                f"{character.name}'s latest post is not confirmed, so there is nothing to lock yet."
            )
        given = _get_given_order(round, character)
        given.is_locked = True
        given.save(update_fields=["is_locked"])
        _close_if_last(play, round, given)
        return make_receipt(play, round, given)


def describe_order(
    member: Member, round_key: str, character: Character, description: str, words: str | None = None
) -> Receipt:
    """Sets the order's description for the story, which can change until the round is published."""
    with write_as(member, PLAYING_ROLES, "describe an action"):
        play, round = load_round(member, round_key, character)
        given = _get_given_order(round, character)
        given.description = clean_description(description)
        if words is not None:
            given.words = clean_text(words, "A post", limits.POST_CHARACTERS)
        given.save(update_fields=["description", "words"])
        # A late order that is accepted afterwards must not bring an older description back.
        round.orders.filter(character=character).update(description=given.description)
        is_awaited = round.is_waiting_for_description and round.awaits_description_of == character
        if is_awaited and given.description:
            save_and_schedule(play, round)
        return make_receipt(play, round, given)


def save_standing_order(member: Member, character: Character, order: Order | None) -> str:
    """Saves what a character does when their player is silent, and returns it in plain form.

    None clears it.
    """
    with write_as(member, PLAYING_ROLES, "leave a standing order"):
        check_plays(member, character)
        play = load_play_for(member)
        before = _planned_actions(play, character)
        StandingOrder.objects.filter(character=character).delete()
        standing = StandingOrder(character=character)
        if order is not None:
            _check_standing_order(play, member, character, order)
            standing.set_order(order, play.rules.write_order(order))
            standing.save()
        round = play.round
        if round and round.stage == Stage.CLOSED and _planned_actions(play, character) != before:
            if not member.is_gm:
                raise Refused(
                    f"{round.title} has closed, and this would change what {character.name} does "
                    "in it. Send a late order, or leave this one once the round is published."
                )
            if round.was_previewed:
                _note_overruled(play, round, character, before)
        return standing.text


def make_receipt(play: Play, round: Round, given: GivenOrder) -> Receipt:
    character = next(c for c in play.characters.values() if c.pk == given.character_id)
    name = character.name
    notes = [*given.notes, *([_CLAIM_NOTES[Claim(given.claim)]] if given.claim else [])]
    if character.member_id not in (None, given.author_id) and given.author.is_gm:
        notes.append(f"The GM entered this order for {name}.")
    if given.is_late:
        notes.append("The round has closed, so this order counts only if the GM accepts it.")
    dice: tuple[OwnDice, ...] = ()
    if name in play.fight.fighters:
        try:
            order = recheck_order(given.counted, play.fight.fighters[name], play.fight)
            dice = _own_dice(play, round, name, order) if given.is_locked else ()
        except RulesetError:
            raise
        except TurnpostError as error:
            notes.append(f"This order can no longer be carried out. {error}")
    return Receipt(
        name,
        round.title,
        round.deadline,
        given.text,
        given.description,
        given.is_locked,
        given.is_late,
        tuple(notes),
        dice,
        given.order,
        given.words,
    )


def _own_dice(play: Play, round: Round, name: str, order: Order) -> tuple[OwnDice, ...]:
    fighter = play.fight.fighters[name]
    brought = rolled_elsewhere(play.fight, name, order)
    dice = WrittenDice(brought, resolution.dice_of(round))
    return tuple(
        OwnDice(own, fighter.roll(own, dice), own.key in brought)
        for own in own_rolls(order, fighter, play.fight)
    )


def load_round(member: Member, round_key: str, character: Character) -> tuple[Play, Round]:
    check_plays(member, character)
    play = load_play_for(member)
    return play, current_round(play, round_key)


def _get_given_order(round: Round, character: Character) -> GivenOrder:
    given = round.orders.filter(character=character, is_late=False).first()
    if given is None:
        raise Refused(f"{character.name} has no order in {round.title.lower()} yet.")
    return given


def clean_description(description: str) -> str:
    return refuse_private_lines(
        clean_text(description, "A description", limits.POST_CHARACTERS), "A description"
    )


def _check_is_up(play: Play, character: Character) -> None:
    fighter = play.fighter_of(character)
    if not play.rules.is_up(fighter):
        raise Refused(why_no_orders(fighter, play.fight))


def _check_order(play: Play, member: Member, character: Character, order: Order) -> None:
    """Checks an order against the fight as it is now, which may have changed since it was read."""
    fight = play.fight_for_orders
    fighter = fight.fighters[play.fighter_of(character).name]
    recheck_order(order, fighter, fight)
    for own in own_rolls(order, fighter, fight):
        check_cannot_fail(own.dice)
    may_bring_dice = member.is_gm or play.game.allows_other_dice
    if rolled_elsewhere(fight, fighter.name, order) and not may_bring_dice:
        raise Refused(
            "This campaign uses its own dice. Leave the roll out, and lock the order to see yours."
        )


def _check_standing_order(play: Play, member: Member, character: Character, order: Order) -> None:
    _check_is_up(play, character)
    _check_order(play, member, character, order)
    if any(action.rolled is not None for action in order.actions):
        raise Refused("A standing order cannot bring its own dice: it is rolled each round.")
    if order.makes_claims and not member.is_gm:
        raise Refused("A standing order cannot claim a bonus. Ask the GM for a lasting one.")


def _close_if_last(play: Play, round: Round, given: GivenOrder) -> None:
    """Closes the round if this was the last order to be locked.

    A round that publishes itself then waits a little, so that the player can describe their roll.
    """
    if round.stage != Stage.OPEN:
        return
    close_if_all_locked(play)
    is_about_to_publish = round.stage != Stage.OPEN and round.due_at
    if is_about_to_publish and not given.description and not given.author.is_gm:
        round.due_at = timezone.now() + TIME_TO_DESCRIBE
        round.awaits_description_of = given.character
        round.save(update_fields=["due_at", "awaits_description_of"])


def _note_if_overruling(
    play: Play, round: Round, character: Character, order: Order, given: GivenOrder | None
) -> None:
    """The GM's order is a ruling if it replaces a player's, or if its dice have been seen."""
    if round.was_previewed or (given and (given.is_locked or not given.author.is_gm)):
        before = _planned_actions(play, character)
        if before != order.actions:
            _note_overruled(play, round, character, before)


def _note_overruled(
    play: Play, round: Round, character: Character, was: tuple[Action, ...]
) -> None:
    words = play.rules.write_order(Order(was))
    round.overruled.append(f'{character.name}\'s order was "{words}".')
    round.save(update_fields=["overruled"])


def _planned_actions(play: Play, character: Character) -> tuple[Action, ...]:
    """What this character will do in the live round, as things stand."""
    plans = plan_orders(play)
    return next((plan.order.actions for plan in plans if plan.character == character), ())
