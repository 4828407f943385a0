"""What moves need to know of a game. The defaults work for any that shows gauges."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from pydantic import BaseModel

from turnpost.dice import Dice
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter, Gauge
from turnpost.engine.gauges import gauges_of, vital_gauge, with_gauge_changed
from turnpost.engine.profile import Privacy, entries_of, profile_of

Grade: TypeAlias = Literal["critical", "hit", "miss", "fumble"]


class Harm(NamedTuple):
    """What a move's damage did to a fighter."""

    state: Any
    taken: int
    """What got past any armor."""
    where: str = ""
    """The part of the body, in a game that has them."""


class MoveRules:
    """A game subclasses this to change how moves meet its rules, and sets it as `move_rules`."""

    plays_moves: ClassVar[bool] = False
    """The game's `check_order` and `resolve` get the moves too, and it calls `play_move`.
    Otherwise the engine plays them, in initiative order, after the game's own round."""
    has_attacks: ClassVar[bool] = False
    """Its `resolve` makes the attack of a move that has an `attack`."""
    checks_range: ClassVar[bool] = False
    """In a fight with places it judges distance itself, and hands on only the targets in reach."""
    attacks_need_skill: ClassVar[bool] = False
    skill_dice: ClassVar[str] = ""
    """What is rolled at or under a skill. With none, no move can have a `skill`."""

    def stats(self, sheet: Any, house: Any) -> Mapping[str, int | str]:
        """What @name can be: each whole number on the sheet or in its profile, unless private."""
        entries = (e for e in entries_of(profile_of(sheet)) if e.privacy is Privacy.OPEN)
        numbers = {entry.label: entry.value for entry in entries if type(entry.value) is int}
        return {**numbers, **dict(_numbers_in(sheet))}

    def shared(self, house: Any) -> Mapping[str, Collection[str]] | None:
        """The "stat" and "counter" names that house rules define. None if only sheets have any."""
        return None

    def most_moves(self, fighter: AnyFighter, fight: AnyFight) -> int:
        """How many one order may use."""
        return fight.rules.actions(fighter)

    def gauge(self, fighter: AnyFighter, name: str, fight: AnyFight) -> tuple[str, Gauge] | None:
        """The gauge of this name in any letter case, under its own spelling."""
        gauges = gauges_of(fighter, fight).items()
        return next((pair for pair in gauges if pair[0].casefold() == name.casefold()), None)

    def damage(
        self, fighter: AnyFighter, amount: int, key: str, fight: AnyFight, dice: Dice
    ) -> Harm:
        """Deals damage. `fight` is as the round began, and `key` is for a roll of the game's."""
        return Harm(_move_vital(fighter, -amount, fight), amount)

    def heal(self, fighter: AnyFighter, amount: int, fight: AnyFight) -> Any:
        """Their state once so much is healed."""
        return _move_vital(fighter, amount, fight)

    def is_badly_hurt(self, fighter: AnyFighter, fight: AnyFight) -> bool:
        """Whether an ally who is left to themselves should heal them."""
        _, gauge = vital_gauge(fighter, fight)
        if gauge is None or gauge.most is None:
            return False
        return (gauge.most - gauge.value if gauge.fills else gauge.value) * 2 <= gauge.most

    def skill_number(self, fighter: AnyFighter, skill: str, modifier: int) -> int | None:
        """The number to roll at or under, or None if they lack the skill."""
        return None

    def grade_skill(self, total: int, number: int) -> Grade:
        return "hit" if total <= number else "miss"


def move_rules(fight: AnyFight) -> MoveRules:
    found: MoveRules = fight.rules.move_rules
    return found


def _numbers_in(sheet: BaseModel) -> Iterator[tuple[str, int]]:
    """Its own numbers come last, so that `hp` is not the `hp` of some part of it."""
    for key, value in sheet:
        if isinstance(value, BaseModel | Mapping) and key != "profile":
            yield from (
                (str(k), number) for k, number in dict(value).items() if type(number) is int
            )
    yield from ((key, number) for key, number in sheet if type(number) is int)


def _move_vital(fighter: AnyFighter, gain: int, fight: AnyFight) -> Any:
    name, gauge = vital_gauge(fighter, fight)
    if gauge is None:
        return fighter.state
    return with_gauge_changed(fighter, name, -gain if gauge.fills else gain, fight).state
