"""Formulas: dice notation that refers to stats by name, as in "1d20+@agility" and "@{pool}d6".

A stat's value is written into the notation, which the dice parser then reads. Nothing is run.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from turnpost.dice import parse, parse_plain
from turnpost.dice.notation import without_empty_pools
from turnpost.errors import TurnpostError, listed, quoted

_REFERENCE = re.compile(r"@(?:\{([^{}]*+)\}|(\w*+))")
# Where only a plain number will do, as in 1d@die or 4d6kh@keep. An x multiplies, so it is left out.
_NEEDS_A_PLAIN_NUMBER = re.compile(r"[a-wA-W<>=≥≤!]\s*+\Z")
_DICE_FOLLOW = re.compile(r"\s*[dD](?![a-zA-Z]{2})")
# A word where a number belongs, as in 1d20+str. It begins with two letters, which d20 does not.
_BARE_NAME = re.compile(r"(^|[-+*(])(\s*+)(?!d[fF]\b)([^\W\d]{2}\w*+)")


@lru_cache(maxsize=4096)
def fold_name(name: str) -> str:
    """For comparing names: "Sleight of Hand" and "sleight_of_hand" both give "sleightofhand"."""
    return "".join(filter(str.isalnum, name.casefold()))


def stat_reference(name: str) -> str:
    """How a roll refers to a stat: "Sleight of Hand" gives "@Sleight_of_Hand"."""
    return "@" + re.sub(r"\W+", "_", name).strip("_")


def uses_stats(formula: str) -> bool:
    return "@" in formula


def rename_stats(formula: str, names: Mapping[str, str]) -> str:
    """`names` are by their old, folded ones: "1d20+@dex" may give "1d20+@Quick_Feet"."""

    def rename(found: re.Match[str]) -> str:
        name = names.get(_referenced_name(found))
        if name is None:
            return found[0]
        return f"@{{{stat_reference(name)[1:]}}}" if found[1] else stat_reference(name)

    return _REFERENCE.sub(rename, formula)


def fill_in_stats(formula: str, stats: Mapping[str, int | str]) -> str:
    """Plain dice notation: "1d20+@agility" with an agility of 3 gives "1d20+3[agility]"."""
    return _filled(formula, tuple(stats.items()))


@lru_cache(maxsize=1024)  # A simulation fills in the same initiative for every fight.
def _filled(formula: str, stats: tuple[tuple[str, int | str], ...]) -> str:
    return parse(_with_stats(formula, dict(stats))).compared


def _with_stats(formula: str, stats: Mapping[str, int | str]) -> str:
    names = {fold_name(name): name for name in stats}

    def fill_in(found: re.Match[str]) -> str:
        name = names.get(_referenced_name(found))
        if name is None:
            known = listed(map(stat_reference, stats), "or")
            advice = f"Use {known}." if stats else "The sheet has none."
            raise TurnpostError(f"There is no stat {quoted(found[0])}. {advice}")
        return _stat_notation(name, stats[name], formula[: found.start()], formula[found.end() :])

    notation = _REFERENCE.sub(fill_in, formula)
    return without_empty_pools(notation) if _has_pool_of_stat(formula) else notation


def _has_pool_of_stat(formula: str) -> bool:
    """Whether a stat gives the number of its dice, as in "@{pool}d6", so that there may be none."""
    return any(_DICE_FOLLOW.match(formula, found.end()) for found in _REFERENCE.finditer(formula))


def formula_in_words(formula: str, whose: str = "") -> str:
    """For reading: "1d20+@dex" with "their " gives "1d20 + their dex"."""

    def name(found: re.Match[str]) -> str:
        words = whose + (found[1] or found[2] or "").replace("_", " ")
        touches = formula[: found.start()][-1:].isalpha() or formula[found.end() :][:1].isalpha()
        return f"({words})" if touches else words

    spaced = re.sub(r"(?<=[\w)}\]%!]) ?([-+*/]) ?(?![^{]*\})", r" \1 ", formula)
    formula = spaced.replace("*", "×").replace("/", "÷")
    return re.sub(r"(?<![^\s(])-", "−", _REFERENCE.sub(name, formula))


def _referenced_name(found: re.Match[str]) -> str:
    return fold_name(found[1] or found[2] or "")


def _stat_notation(name: str, value: int | str, before: str, after: str) -> str:
    """A stat's value as it must be written between this notation: "3[agility]", or "3" in 3d6."""
    reference = stat_reference(name)
    if before[-1:].isdigit() or before.endswith("}") or after[:1].isdigit() or after[:1] == "@":
        raise TurnpostError(f"Put +, - or * between {reference} and the number beside it.")
    if _NEEDS_A_PLAIN_NUMBER.search(before) or _DICE_FOLLOW.match(after):
        if isinstance(value, str) or (value < 0 and _NEEDS_A_PLAIN_NUMBER.search(before)):
            raise TurnpostError(f"{reference} is {value}, which is no number of dice or sides.")
        return str(max(value, 0))
    label = " ".join(re.sub(r"[\[\]]", " ", name).split())
    return f"{value}[{label}]" if isinstance(value, int) else f"({value})[{label}]"


def stats_in(formula: str) -> list[str]:
    """The names that it refers to, folded: "@{Pool}d6+@Hit_Dice" gives ["pool", "hitdice"]."""
    return [_referenced_name(found) for found in _REFERENCE.finditer(formula)]


def check_formula(formula: str, *, may_roll: bool = True) -> None:
    """Raises a TurnpostError for a formula that is wrong, whatever its stats turn out to be."""
    try:
        _check_as_written(formula, may_roll=may_roll)
    except TurnpostError as error:
        marked = _BARE_NAME.sub(r"\1\2@\3", formula)
        try:
            _check_as_written(marked, may_roll=may_roll)
        except TurnpostError:
            raise error from None
        raise TurnpostError(
            f"{quoted(formula)} has a word where a number should be. For a stat, put @ before "
            f"its name: {quoted(marked)}."
        ) from None


def _check_as_written(formula: str, *, may_roll: bool) -> None:
    if "" in (names := stats_in(formula)):
        raise TurnpostError("Put a stat's name after the @, as in @might.")
    if any(map(uses_stats, _divisors(formula))):
        raise TurnpostError(
            f"{quoted(formula)} divides by a stat, which could be 0. Divide by a plain number."
        )
    dice = parse_plain(_with_stats(formula, dict.fromkeys(names, 2)))
    dice.check_divisors()
    if dice.pools and not may_roll:
        raise TurnpostError(f"{quoted(formula)} has dice. Write a number or a stat, as in 10+@dex.")
    if dice.can_fail_by_chance:
        raise TurnpostError(
            f"{quoted(formula)} may have no result. Divide by a number, or explode less often."
        )
    if not dice.pools:
        dice.total(dice.tree, [])


def _divisors(formula: str) -> list[str]:
    """What follows each division: "@a/2+6/(1+@b)" gives ["2", "(1+@b)"]."""
    found = []
    for sign in re.finditer(r"[/÷][-+−–\s]*", formula):
        depth, end = 0, sign.end()
        while end < len(formula) and (depth > 0 or formula[end] not in "+-−–*×/÷)"):
            depth += {"(": 1, ")": -1}.get(formula[end], 0)
            end += 1
        found.append(formula[sign.end() : end])
    return found
