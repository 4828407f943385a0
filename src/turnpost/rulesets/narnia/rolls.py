"""The game's two kinds of roll, d20 and d100: what is added to each, and how it is judged."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from turnpost.ruleset import Action, Dice
from turnpost.rulesets.narnia.house_rules import House
from turnpost.rulesets.narnia.state import NarniaFighter

D20 = "1d20"
D100 = "1d100"
HIGHEST_MISS = 5
MODIFIABLE = ("initiative", "strike", "parry", "dodge", "roll", "damage", "skill", "death_save")
"""The rolls that the GM can give a lasting modifier to. "roll" is the roll with the punch."""

BonusList: TypeAlias = Sequence[tuple[int, str]]
"""Each amount with its cause, as in (3, "aim"). The sheet's own bonus has no cause."""


@dataclass(slots=True)
class D20Roll:
    die: int
    total: int
    bonuses: BonusList = ()
    number: int = 0
    """The number, in its order, of the action that it was rolled for."""
    elsewhere: bool = False
    """The player rolled the die elsewhere, and gave it in the order."""

    @property
    def is_natural_20(self) -> bool:
        return self.die == 20


def total_bonus(bonuses: BonusList) -> int:
    total = 0
    for amount, _ in bonuses:
        total += amount
    return total


def add_bonuses(die: int, bonuses: BonusList, number: int = 0, elsewhere: bool = False) -> D20Roll:
    return D20Roll(die, die + total_bonus(bonuses), bonuses, number, elsewhere)


def hits(strike: D20Roll) -> bool:
    """A die of 5 or less misses, and any other hits, whatever the total (N9, NR7)."""
    return strike.die > HIGHEST_MISS


def beats(defence: D20Roll, strike: D20Roll, house: House) -> bool:
    """Whether a parry, dodge or roll with the punch succeeds against this strike (NR8)."""
    if defence.is_natural_20:
        return True
    if strike.is_natural_20:
        return False
    if defence.total == strike.total:
        return house.defense_ties == "defender"
    return defence.total > strike.total


def rank(roll: D20Roll) -> tuple[bool, int]:
    """A key to sort rolls by: a die of 20 is highest, and then the total counts (NR10)."""
    return roll.is_natural_20, roll.total


def order_modifier(action: Action) -> tuple[int, str]:
    """The bonus that the order itself claims, such as (2, "high ground")."""
    return action.modifier, action.reason or "modifier"


def dodge_bonuses(fighter: NarniaFighter, action: Action) -> BonusList:
    return (fighter.sheet.bonuses.dodge, ""), *fighter.lasting("dodge"), order_modifier(action)


def roll_bonuses(fighter: NarniaFighter) -> BonusList:
    """A roll with the punch does not take its dodge's modifier (NR12)."""
    return (fighter.sheet.bonuses.roll, ""), *fighter.lasting("roll")


class Chance(NamedTuple):
    """The percentage that a d100 is rolled against: a skill, or the save against death."""

    name: str
    base: int
    bonuses: BonusList = ()

    @property
    def percent(self) -> int:
        return self.base + total_bonus(self.bonuses)


class PercentRoll(NamedTuple):
    die: int
    chance: Chance

    @property
    def succeeds(self) -> bool:
        """At or under the percentage (NR21, NR23)."""
        return self.die <= self.chance.percent


def skill_chance(fighter: NarniaFighter, skill: str, modifier: tuple[int, str]) -> Chance:
    return Chance(skill, fighter.sheet.skills[skill], (*fighter.lasting("skill"), modifier))


def roll_percent(chance: Chance, fighter: NarniaFighter, purpose: str, dice: Dice) -> PercentRoll:
    """Rolls the fighter's d100, under the key NAME/PURPOSE."""
    roll = dice.roll(f"{fighter.name}/{purpose}", D100, secret=fighter.sheet.hidden)
    return PercentRoll(roll.total, chance)
