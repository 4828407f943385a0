"""Dice: the notation, rolling, the sources of rolls, and exact odds."""

from turnpost.dice.branches import Branches
from turnpost.dice.expression import Roll, parse, parse_plain
from turnpost.dice.sources import (
    TRIAL_DICE,
    Dice,
    PrefixedDice,
    QuickDice,
    RecordedDice,
    RecordedRoll,
    SeededDice,
    commitment,
    new_seed,
    odds,
    roll,
)
from turnpost.dice.tree import DiceError, WrittenDiceError
from turnpost.dice.written import WrittenDice, read_written

__all__ = [
    "TRIAL_DICE",
    "Branches",
    "Dice",
    "DiceError",
    "PrefixedDice",
    "QuickDice",
    "RecordedDice",
    "RecordedRoll",
    "Roll",
    "SeededDice",
    "WrittenDice",
    "WrittenDiceError",
    "commitment",
    "new_seed",
    "odds",
    "parse",
    "parse_plain",
    "read_written",
    "roll",
]
