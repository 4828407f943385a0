"""What a move does, in sentences, for its editor and for a sheet."""

import re
from collections.abc import Iterable, Iterator

from turnpost.engine.events import end_sentence
from turnpost.engine.formulas import formula_in_words
from turnpost.engine.move import DOUBLE, DOUBLE_DICE, HALF, Band, Effects, Move, Result
from turnpost.errors import counted, listed

_TARGETS = "the target's "
_SHARES = {
    HALF: "half damage",
    DOUBLE: "double damage",
    DOUBLE_DICE: "damage with twice the dice",
}


def describe_move(move: Move) -> str:
    """Such as: One target. Roll 1d20 + might to reach the target's ac. On a hit: 1d8 damage."""
    parts = [move.description, _targets(move), _cost(move), *_rolls(move), *_results(move)]
    return " ".join(end_sentence(part) for part in parts if part)


def describe_moves(moves: Iterable[Move]) -> list[tuple[str, str]]:
    return [(move.name, describe_move(move)) for move in moves]


def _targets(move: Move) -> str:
    if move.targets == "self":
        return "On the user"
    many = f"Up to {counted(move.most_targets, 'target')}" if move.most_targets else "Many targets"
    who = "One target" if move.targets == "one" else many
    if move.range is None:
        return who
    return f"{who} within {counted(move.range, 'yard')}" if move.range else f"{who} close by"


def _cost(move: Move) -> str:
    costs = listed(f"{what} ×{amount}" for what, amount in move.spends.items())
    return costs and f"Spends {costs}"


def _rolls(move: Move) -> Iterator[str]:
    modifier = f" at {move.modifier:+}".replace("-", "−") if move.modifier else ""
    if move.attack:
        skill = f" with {move.skill}" if move.skill else ""
        yield f"{'An' if move.attack == 'edged' else 'A'} {move.attack} attack{skill}{modifier}"
    elif move.skill:
        yield f"Roll {move.skill}{modifier}"
    if move.roll:
        yield f"Roll {formula_in_words(move.roll)}{_aim(move, '', _TARGETS)}"
    elif move.save:
        who = {"one": "The target", "many": "Each target", "self": "The user"}[move.targets]
        aim = _aim(move, "their ", "the user's ")
        yield f"{who} saves by rolling {formula_in_words(move.save, 'their ')}{aim}"
    if move.successes > 1:
        yield f"It takes {move.successes} hits to have any effect"


def _aim(move: Move, rollers: str, others: str) -> str:
    if move.against is not None:
        return f" to reach {formula_in_words(move.against, others)}"
    return "" if move.under is None else f" at or under {formula_in_words(move.under, rollers)}"


def _results(move: Move) -> Iterator[str]:
    hit, miss = ("If the save fails", "If it holds") if move.save else ("On a hit", "On a miss")
    if not move.can_miss:
        hit = "It always works"
    if not move.bands:
        yield f"{hit}: {_result(move.hit or Result())}"
    for band in move.bands:
        yield f"{_band(band)}: {_result(band)}"
    if move.miss:
        yield f"{'Otherwise' if move.bands else miss}: {_result(move.miss)}"
    for name, extreme, is_high, otherwise in (
        ("critical", move.critical, not move.rolls_low, "a hit"),
        ("fumble", move.fumble, move.rolls_low, "a miss"),
    ):
        if extreme:
            dice = f" ({extreme.natural} or {'more' if is_high else 'less'} on the dice)"
            when = f"On a {name}" + ("" if extreme.natural is None else dice)
            yield f"{when}: {_result(extreme, otherwise)}"


def _band(band: Band) -> str:
    if band.against is not None:
        when = f"On {formula_in_words(band.against, _TARGETS)} or more"
    else:
        when = f"On {formula_in_words(band.under or '')} or less"
    return f"{when} ({band.name})" if band.name else when


def _result(result: Result, otherwise: str = "no effect") -> str:
    parts = _effects(result, result.reduced_by)
    if result.user and (own := _effects(result.user)):
        parts.append(f"for the user, {listed(own)}")
    if result.words:
        words = re.sub(r"\{(user|target)\}", r"the \1", result.words)
        parts.append(f"“{words[0].upper()}{words[1:]}”")
    return "; ".join(parts) or otherwise


def _effects(effects: Effects, reduced_by: str | None = None) -> list[str]:
    parts = []
    if effects.damage:
        less = f", less {formula_in_words(reduced_by, _TARGETS)}" if reduced_by else ""
        parts.append(
            _SHARES.get(effects.damage, f"{formula_in_words(effects.damage)} damage") + less
        )
    if effects.heal:
        parts.append(f"{formula_in_words(effects.heal)} healing")
    for counter, change in effects.adjust.items():
        sign = "" if change[0] in "+-−–" else "+"
        parts.append(f"{counter} {sign}{formula_in_words(change)}")
    if effects.condition:
        lasting = f" for {counted(effects.rounds, 'round')}" if effects.rounds else ""
        parts.append(effects.condition + lasting)
    if effects.clears:
        parts.append(f"no longer {effects.clears}")
    return parts
