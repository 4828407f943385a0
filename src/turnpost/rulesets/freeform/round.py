"""Orders and rounds. An order is prose, with its rolls in double brackets: "I leap [[1d20+2]]".

A round rolls what the prose asks for, which the GM judges, and plays any moves by itself.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any, NamedTuple, TypeAlias

from turnpost.ruleset import (
    Action,
    Dice,
    DiceFormula,
    Event,
    Going,
    Narrator,
    Order,
    OrderError,
    Outcome,
    OwnRoll,
    PlayedMove,
    TurnpostError,
    Words,
    arithmetic,
    counted,
    fill_in_stats,
    fold_name,
    format_number,
    move_events,
    play_move,
    quoted,
    say,
    secret,
)
from turnpost.rulesets.freeform.sheet import CHECKED_STAT, most_moves, stats_of
from turnpost.rulesets.freeform.state import FreeformFight, FreeformFighter, is_up

MOST_ROLLS = 20
_POOL_OF_A_STAT = re.compile(r"@(?:\{[^{}]*+\}|\w++)\s*+[dD]")
"""As in @{pool}d6, which is a roll even when the pool is empty."""

_Turn: TypeAlias = Event | PlayedMove | Going | FreeformFighter
"""Prose with its rolls, a move, a `go`, or a fighter who could not act."""


class _RollReport(NamedTuple):
    total: str
    line: Words
    facts: dict[str, Any]


def prose_of(order: Order) -> str:
    return " ".join(action.text for action in order.actions if _is_prose(action))


def _is_prose(action: Action) -> bool:
    return not action.move and action.verb != "go"


def check_order(order: Order, fighter: FreeformFighter, fight: FreeformFight) -> Order:
    """Refuses an order whose rolls cannot be made, and notes dice that it leaves unrolled."""
    moves = [action for action in order.actions if action.move]
    if len(moves) > (most := most_moves(fighter.sheet, fight.house)):
        raise OrderError(
            f"{fighter.name} has {counted(most, 'move')} a round, and this order has {len(moves)}."
        )
    words, rolls = order.split_at_rolls()
    for between in words:
        if (start := between.find("[[")) >= 0:
            raise OrderError(
                f"The roll at {quoted(between[start:], 30)} is empty or never closed. "
                "Write it like [[1d20+2]]."
            )
    if len(rolls) > MOST_ROLLS:
        raise OrderError(f"An order can have {MOST_ROLLS} rolls, and this has {len(rolls)}.")
    own_dice(order, fighter, fight)  # Raises for a roll that cannot be made.
    notes = tuple(filter(None, map(_unrolled_dice_note, words)))[:1]
    # Prose comes last, so that the Nth move has the number N, as the keys of its dice say.
    return order._replace(actions=tuple(sorted(order.actions, key=_is_prose)), notes=notes)


def _unrolled_dice_note(words: str) -> str:
    """A warning for "I hit for [2d6]", whose dice lack double brackets. Otherwise empty."""
    for word in words.split():
        if _looks_like_dice(bare := word.strip("[](){},.;:!?*\"'")):
            return f"{quoted(bare)} is not rolled. To roll it, write [[{bare[:60]}]]."
    return ""


def _looks_like_dice(word: str) -> bool:
    count, d, rest = word.casefold().partition("d")
    return bool(d) and (not count or count.isdecimal()) and rest[:1].isdecimal()


def own_dice(order: Order, fighter: FreeformFighter, fight: FreeformFight) -> list[OwnRoll]:
    """A roll's key is its place in the order and nothing else, so rewording rerolls nothing."""
    _, rolls = order.split_at_rolls()
    stats = stats_of(fighter.sheet, fight.house)
    own = []
    for number, roll in enumerate(rolls, 1):
        dice = _dice_notation(roll.expression, roll.source, stats)
        label = f"{roll.label} ({roll.expression})" if roll.label else roll.expression
        is_secret = _is_secret(roll.expression, fighter)
        own.append(OwnRoll(f"{fighter.name}/roll/{number}", dice, label, is_secret=is_secret))
    return own


def _dice_notation(formula: str, source: str, stats: Mapping[str, int | str]) -> str:
    """The formula with its stats filled in. A refusal quotes `source`, the roll as written."""
    written = quoted(f"[[{source}]]")
    try:
        dice = fill_in_stats(formula, stats)
    except TurnpostError as error:
        raise OrderError(f"{written} cannot be rolled. {error}") from None
    if not (DiceFormula(dice).has_dice or _POOL_OF_A_STAT.search(formula)):
        raise OrderError(f"{written} has no dice in it. Add some, or take the brackets away.")
    return dice


def _is_secret(formula: str, fighter: FreeformFighter) -> bool:
    """A roll that uses an NPC's stat is secret, since the dice record would show that stat."""
    return fighter.is_npc and "@" in formula


def play_round(fight: FreeformFight, orders: Mapping[str, Order], dice: Dice) -> Outcome:
    """Each fighter in turn goes and makes their moves, and then rolls for their prose."""
    now = dict(fight.fighters)
    happened: list[_Turn] = []
    for name, order in orders.items():
        numbers = count(1)
        for action in order.actions or [Action("pass")]:
            # Whoever has just left by an exit still has their parting words.
            if not ((is_up(now[name]) and now[name].can_act) or now[name].has_escaped):
                happened.append(now[name])
                break
            if action.verb == "go":
                going = Going.play(now[name], action, now, fight)
                happened += [going] * (going.has_moved or len(order.actions) == 1)
            elif action.move:
                happened.append(play_move(name, next(numbers), action, now, fight, dice))
            else:
                happened.append(_action_event(now[name], order, fight, dice))
                break
    return Outcome(fight.with_fighters(now.values()), _events(happened, fight))


def _events(happened: list[_Turn], fight: FreeformFight) -> Iterator[Event]:
    narrator = Narrator.of(fight)
    for one in happened:
        if isinstance(one, PlayedMove):
            yield from move_events(one, fight, narrator)
        elif isinstance(one, Going):
            yield one.event(fight, narrator)
        else:
            yield one if isinstance(one, Event) else _lost_action_event(one)


def _lost_action_event(fighter: FreeformFighter) -> Event:
    name = fighter.name
    text = f"{name} is {fighter.hindrance() or 'out'}, and cannot act."
    return Event("lost_action", fighter.audience, text, actor=fighter.actor, touches=(name,))


def _action_event(
    fighter: FreeformFighter, order: Order, fight: FreeformFight, dice: Dice
) -> Event:
    if not order.actions:
        return Event("pass", fighter.audience, f"{fighter.name} passes.", actor=fighter.actor)
    words, _ = order.split_at_rolls()
    rolls = [_roll(own, fighter, fight, dice) for own in own_dice(order, fighter, fight)]
    # Nobody can type a total of their own: all double brackets in an order are rolled.
    rest = (f"[[{roll.total}]]{after}" for roll, after in zip(rolls, words[1:], strict=True))
    return Event(
        "action",
        fighter.audience,
        (f"{fighter.name}: ", fight.hide_names(words[0] + "".join(rest), fighter)),
        tuple(roll.line for roll in rolls),
        actor=fighter.actor,
        facts={"rolls": [roll.facts for roll in rolls]},
    )


def _check_formula(check: str, stat: str) -> str:
    """Points the check roll at a real stat: "1d20+@stat" with "Wits" gives "1d20+@{wits}"."""

    def substitute(found: re.Match[str]) -> str:
        return f"@{{{fold_name(stat)}}}" if fold_name(found[0]) == CHECKED_STAT else found[0]

    return re.sub(r"@(?:\{[^{}]*+\}|\w++)", substitute, check)


def check_stat(
    fighter: FreeformFighter, stat: str, modifier: int, fight: FreeformFight, dice: Dice
) -> Event:
    """Rolls the campaign's check roll for one stat, outside a round."""
    formula = _check_formula(fight.house.check, stat)
    notation = _dice_notation(formula, formula, stats_of(fighter.sheet, fight.house))
    key, is_secret = f"{fighter.name}/skill", _is_secret(formula, fighter)
    own = OwnRoll(key, notation, stat, bonus=modifier, is_secret=is_secret)
    report = _roll(own, fighter, fight, dice)
    text = say("{who} checks {roll}.", who=fighter.name, roll=report.line)
    return Event("check", fighter.audience, text, actor=fighter.actor, facts=report.facts)


def _roll(own: OwnRoll, fighter: FreeformFighter, fight: FreeformFight, dice: Dice) -> _RollReport:
    """Players get the total of an NPC's roll, but not the working that would show its stats."""
    label = fight.hide_names(own.label, fighter)
    roll = fighter.try_roll(own, dice)
    if roll is None:  # One roll that has no result must not stop the round.
        return _RollReport("?", (label, ": these dice have no result."), {"key": own.key})
    audience = fight.numbers_of(fighter) if own.is_secret else fighter.audience
    working = arithmetic(roll.working, [(own.bonus, "")], total := roll.total + own.bonus)
    line = (label, ": ", secret(audience, working, format_number(total)), roll.verdict(own.bonus))
    facts = {"key": own.key, "total": total, "roll": secret(audience, roll.as_dict())}
    return _RollReport(format_number(total), line, facts)
