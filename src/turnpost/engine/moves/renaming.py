"""Keeps moves pointing at a stat, a counter or a condition that is given a new name."""

from typing import Any, TypeVar

from turnpost.engine.formulas import fold_name, rename_stats
from turnpost.engine.move import Move
from turnpost.engine.moves.kit import effects_in, formulas_in, own_moves
from turnpost.engine.renames import Renames
from turnpost.engine.sheet import HouseRules, Sheet
from turnpost.engine.validation import KeyPath

Holder = TypeVar("Holder", Sheet, HouseRules)


def rename_in_moves(holder: Holder, renames: Renames) -> Holder:
    """`renames` gives new names under "stats", "counters" and "conditions". It may have others."""
    if not (moves := own_moves(holder)) or not renames:
        return holder
    folded = {key: {fold_name(k): v for k, v in names.items()} for key, names in renames.items()}
    return holder.model_copy(update={"moves": tuple(_renamed(move, folded) for move in moves)})


def _renamed(move: Move, renames: Renames) -> Move:
    data = move.model_dump(mode="json")

    def follow(kind: str, name: str) -> str:
        return renames.get(kind, {}).get(fold_name(name), name)

    def restate(formula: str) -> str:
        return rename_stats(formula, renames.get("stats", {}))

    for use in formulas_in(move):
        if use.path[-1] != "adjust":
            _at(data, use.path[:-1])[use.path[-1]] = restate(use.formula)
    data["spends"] = {follow("counters", name): amount for name, amount in move.spends.items()}
    for path, effects in effects_in(move):
        part = _at(data, path)
        part["adjust"] = {follow("counters", k): restate(by) for k, by in effects.adjust.items()}
        part |= {k: follow("conditions", part[k]) for k in ("condition", "clears") if k in part}
    return Move.model_validate(data)


def _at(data: Any, path: KeyPath) -> Any:
    for key in path:
        data = data[key]
    return data
