"""A round from start to finish: reading orders, rolling initiative, the game's rules, the report.

`play_round` is the whole pipeline. The simulator needs no words, and calls only `resolve_round`.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain

from turnpost.dice import Dice, DiceError, PrefixedDice, read_written
from turnpost.engine.condition_steps import comes_first
from turnpost.engine.conditions import ending_events, why_no_orders
from turnpost.engine.events import Event
from turnpost.engine.fight import AnyFight, Outcome, Ruling, Step
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.going import is_going
from turnpost.engine.initiative import initiative_events, roll_initiative
from turnpost.engine.maps import map_facts
from turnpost.engine.moves.round import awaits_story, resolve_with_moves
from turnpost.engine.narrator import leave_out_described
from turnpost.engine.order_checks import check_can_act
from turnpost.engine.orders import GO, PASS, READ_AS_A_MOVE, Order, OrderError
from turnpost.engine.plain_form import order_words
from turnpost.engine.redaction import redact_order
from turnpost.engine.reports import Report, status_rows, whereabouts
from turnpost.engine.secrets import GM_ALONE, Secret, Words, only
from turnpost.engine.steps import take_step
from turnpost.engine.stunts import (
    Stunt,
    StuntOutcome,
    carried_out,
    list_stunts,
    own_rolls,
    tell_stunts,
    without_rolls,
)
from turnpost.errors import listed


@dataclass(frozen=True, slots=True)
class RoundInput:
    """All that the players and the GM decide about one round."""

    orders: Mapping[str, Order] = field(default_factory=dict)
    descriptions: Mapping[str, str] = field(default_factory=dict)
    rulings: Sequence[Ruling] = ()
    then: Sequence[Step] = ()
    """The GM's steps that follow at once, and belong to the same post."""
    story: str = ""
    """The GM's own IG account, in place of the generated one."""
    new_initiative: bool = False


def read_order(fight: AnyFight, name: str, text: str) -> Order:
    """Reads and checks one fighter's order. Its errors are safe to show to their player."""
    fighter = fight.fighters[name]
    if not fight.rules.is_up(fighter):
        raise OrderError(why_no_orders(fighter, fight))
    order = fight.rules.read_order(text, fighter, fight)
    check_can_act(order, fighter, fight)
    rolled_elsewhere(fight, name, order)
    return order


def rolled_elsewhere(fight: AnyFight, name: str, order: Order) -> dict[str, int]:
    """The totals that an order brings with it, as in "attack Orc rolled 14", by dice key."""
    if all(action.rolled is None for action in order.actions):
        return {}
    own = {roll.action: roll for roll in own_rolls(order, fight.fighters[name], fight)}
    found = {}
    for index, action in enumerate(order.actions):
        if action.rolled is None:
            continue
        if index not in own:
            raise OrderError(f'"{action.verb}" rolls no dice. Leave out "rolled {action.rolled}".')
        try:
            read_written(own[index].dice, action.rolled)
        except DiceError as error:
            raise OrderError(str(error)) from None
        found[own[index].key] = action.rolled
    return found


def merge_rolled_dice(
    fight: AnyFight, orders: Mapping[str, Order], written: Mapping[str, int | Sequence[int]]
) -> dict[str, int | Sequence[int]]:
    """Adds the totals that the orders say were rolled to the written dice. They must agree."""
    merged = dict(written)
    for name, order in orders.items():
        for key, rolled in rolled_elsewhere(fight, name, order).items():
            value = merged.setdefault(key, rolled)
            if (total := value if isinstance(value, int) else sum(value)) != rolled:
                raise OrderError(
                    f'{name}\'s order says "rolled {rolled}", but {key} is written down as '
                    f"{total}. Keep one of the two."
                )
    return merged


def play_round(fight: AnyFight, round: RoundInput, dice: Dice) -> tuple[AnyFight, Report]:
    """Plays a whole round, and returns the fight after it and its report.

    `dice` must give the totals that the orders say were rolled elsewhere: see `merge_rolled_dice`.
    """
    before = roll_initiative(replace(fight, initiative=()) if round.new_initiative else fight, dice)
    start, first = _take_steps(before, round.then, dice, is_before=True)
    after, played, stunts = _play_orders(start, round, dice)
    after, last = _take_steps(after, round.then, dice, is_before=False)
    events = [*first, *played, *_note_events(round.orders), *last]
    status = status_rows(after)
    report = Report(
        title=round_title(before),
        order=initiative_events(before),
        orders=tuple(_order_events(before, round)),
        events=(*events, *_victory_events(before, after)),
        story=round.story,
        status=status,
        status_before=[row for row in status_rows(before) if row not in status],
        whereabouts=whereabouts(after),
        map=map_facts(after, before),
        stunts=tuple(stunts),
        needs_story=awaits_story(before, round.orders.values()),
    )
    return after, report


def _take_steps(
    fight: AnyFight, steps: Sequence[Step], dice: Dice, *, is_before: bool
) -> tuple[AnyFight, list[Event]]:
    """Takes those of the GM's steps that come before the round, or those that follow it."""
    phase = f"As the {fight.rules.round_word} begins" if is_before else "The GM's rulings"
    events: list[Event] = []
    for number, step in enumerate(steps, 1):
        if comes_first(step) == is_before:
            fight, ruled = take_step(fight, step, PrefixedDice(dice, then_prefix(number)))
            events += [replace(event, phase=phase) for event in ruled]
    return fight, events


def _play_orders(
    fight: AnyFight, round: RoundInput, dice: Dice
) -> tuple[AnyFight, list[Event], list[Stunt]]:
    """Has the game play the orders, and adds the stunts' rolls and outcomes to its events."""
    stunts, orders = list_stunts(fight, round.orders, round.rulings), {}
    for fighter in fight.standing():
        own = [stunt for stunt in stunts if stunt.fighter == fighter.name]
        order = without_rolls(round.orders.get(fighter.name, PASS), own)
        orders[fighter.name] = redact_order(order, fighter, fight)
    rulings = [ruling for ruling in round.rulings if not isinstance(ruling, StuntOutcome)]
    after, happened = resolve_round(fight, orders, dice, rulings)
    described = [name for name, description in round.descriptions.items() if description]
    events = list(leave_out_described(happened, described))
    stunts = carried_out(stunts, events, fight)
    return after, tell_stunts(events, stunts, round.descriptions, fight, dice), stunts


def resolve_round(
    fight: AnyFight, orders: Mapping[str, Order], dice: Dice, rulings: Sequence[Ruling] = ()
) -> Outcome:
    """Plays a round whose initiative stands. Whoever has no order gets the game's default."""
    everyone = {}
    for fighter in fight.standing():
        name = fighter.sheet.name
        everyone[name] = (
            PASS if fighter.conditions and not fighter.can_act else orders.get(name, PASS)
        )
    played, events = resolve_with_moves(fight, everyone, dice, rulings)
    if (after := played.counted_down(fight)) is not played:
        phase = f"End of the {fight.rules.round_word}"
        events = chain(events, ending_events(played, after, phase))
    held = after.initiative if fight.rules.initiative(fight).holds else ()
    return Outcome(after.after_round(fight.rounds + 1, held), events)


def then_prefix(number: int) -> str:
    """The prefix of the dice keys of a round's Nth `then` step."""
    return f"then/{number}/"


def announce_next(report: Report, fight: AnyFight, dice: Dice) -> Report:
    """Adds the next round's initiative to a report. `dice` are those of the next round."""
    title = round_title(fight)
    return replace(
        report, next_title=title, next_order=initiative_events(roll_initiative(fight, dice))
    )


def round_title(fight: AnyFight) -> str:
    """The name of the round that is to be played next."""
    return f"{fight.rules.round_word.capitalize()} {fight.rounds + 1}"


def _order_events(fight: AnyFight, round: RoundInput) -> Iterator[Event]:
    """Yields each fighter's order with their player's description, in initiative order."""
    standing = {fighter.name: fighter for fighter in fight.standing()}
    for name, fighter in {**standing, **fight.fighters}.items():
        order, description = round.orders.get(name), round.descriptions.get(name, "")
        if order is not None or description:
            words = "" if order is None else _order_text(order, fighter, fight)
            yield Event("order", fighter.audience, words, story=description, actor=name)


def _order_text(order: Order, fighter: AnyFighter, fight: AnyFight) -> Words:
    """The order as it was understood, with the names of hidden fighters kept secret."""

    def call(name: str) -> Words:
        # One who has left since the order was given may have been hidden.
        return fight.fighters[name].called if name in fight.fighters else "someone who has left"

    if not fight.rules.verbs:
        ours = tuple(action for action in order.actions if action.move or is_going(action, fight))
        prose = order._replace(actions=tuple(a for a in order.actions if a not in ours))
        if order.actions == ours != () or any(action.place for action in ours):
            plain = order_words(
                Order(ours), [GO], call, reasons=False, call_place=fight.place_called
            )
            rest = fight.hide_names(fight.rules.write_order(prose), fighter)
            return (plain, "; ", rest) if prose.actions else plain
        return fight.hide_names(fight.rules.write_order(order), fighter)
    write = partial(
        order_words,
        verbs=fight.rules.verbs,
        call=call,
        call_place=fight.place_called,
        reasons=False,
    )
    words = write(order)
    if (redacted := redact_order(order, fighter, fight)) == order:
        return words
    return Secret(GM_ALONE, words, write(redacted))


def _note_events(orders: Mapping[str, Order]) -> Iterator[Event]:
    for name, order in orders.items():
        for note in (note for note in order.notes if note != READ_AS_A_MOVE):
            yield Event("note", only(name), f"On {name}'s order: {note}", phase="Notes")
        for rider in order.riders:
            yield Event("rider", only(name), f"{name}'s note to the GM: {rider}", phase="Notes")


def _victory_events(before: AnyFight, after: AnyFight) -> Iterator[Event]:
    """Tells the GM when this round has left at most one side standing."""
    # For the GM alone: by its absence, players could tell that somebody hidden is still up.
    sides = after.sides_standing()
    if len(sides) < 2 <= len(before.sides_standing()) and not after.is_over:
        text = f"Only one side is still up: {min(sides)}." if sides else "Nobody is up."
        if gone := listed(f.name for f in after.fighters.values() if f.has_escaped):
            left = f"Only one side is still in the fight: {min(sides)}." if sides else ""
            text = f"{left or 'Nobody is left in the fight.'} Escaped: {gone}."
        yield Event("decided", GM_ALONE, f"{text} End the fight when you are ready.", phase="Notes")
