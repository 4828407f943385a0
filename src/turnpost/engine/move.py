"""A move: an attack, a spell or any other rule that a GM writes as data.

Here is what can be told of a move by itself. The `moves` package checks one against its fight and
plays it, and needs the sheets that hold this model.
"""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Annotated, Any, Literal, Self, TypeAlias

from pydantic import (
    AfterValidator,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from turnpost.engine.formulas import check_formula, fold_name
from turnpost.engine.models import (
    Amount,
    Model,
    Name,
    NonBlankLine,
    Number,
    OneLine,
    Positive,
    picks,
)
from turnpost.errors import TurnpostError, quoted

MOVE_LIMIT = 100
"""On one sheet, and in the house rules."""
TARGET_LIMIT = 20
BAND_LIMIT = 10
COUNTER_LIMIT = 5
"""That one move spends, or that one outcome adjusts."""
FORMULA_LIMIT = 100
"""In characters."""

HALF, DOUBLE, DOUBLE_DICE = "half", "double", "double dice"
SHARES = (HALF, DOUBLE, DOUBLE_DICE)
"""Damage that is worked out from the hit's."""


def _check_formula(formula: str, *, may_roll: bool = True) -> str:
    if len(formula) > FORMULA_LIMIT:
        raise ValueError(f"should have at most {FORMULA_LIMIT} characters")
    try:
        check_formula(formula, may_roll=may_roll)
    except TurnpostError as error:
        raise ValueError(str(error)) from None
    return formula


def _check_damage(formula: str) -> str:
    return formula.lower() if formula.lower() in SHARES else _check_formula(formula)


Formula: TypeAlias = Annotated[NonBlankLine, AfterValidator(_check_formula)]
Sum: TypeAlias = Annotated[NonBlankLine, AfterValidator(partial(_check_formula, may_roll=False))]
"""A formula without dice."""
Damage: TypeAlias = Annotated[NonBlankLine, AfterValidator(_check_damage)]


class _Brief(Model):
    """Saved with only the fields that say something, since most of a move's are left out."""

    @model_serializer(mode="wrap")
    def _leave_out_defaults(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields = type(self).model_fields
        return {k: v for k, v in dump(self).items() if getattr(self, k) != fields[k].default}


class Effects(_Brief):
    """What happens to one fighter. Here @name is a stat of the move's user."""

    damage: Damage | None = Field(None, title="Damage")
    """Such as 1d8+@might. Or, of the hit's damage: half, double or double dice."""
    heal: Formula | None = Field(None, title="Healing")
    """Such as 2d4+2."""
    adjust: Annotated[dict[Name, Formula], picks("counter")] = Field(
        {}, title="Other counters", max_length=COUNTER_LIMIT
    )
    """What is added to each, as in Stress: +1 or Mana: -1d4."""
    condition: Annotated[Name | None, picks("condition")] = Field(None, title="Gives a condition")
    """One of the game's conditions."""
    rounds: Positive | None = Field(None, title="For how many rounds")
    """Leave it out and the condition lasts as long as it usually does."""
    clears: Annotated[Name | None, picks("condition")] = Field(None, title="Ends a condition")
    """One of the game's conditions."""

    @model_validator(mode="after")
    def _rounds_are_a_conditions(self) -> Self:
        if self.rounds and not self.condition:
            raise ValueError('"rounds" is how long a condition lasts. Name the "condition" too')
        return self


class Result(Effects):
    """One way for a move to turn out. Its effects fall on the target."""

    reduced_by: Sum | None = Field(None, title="Damage is reduced by")
    """Such as @armor, which is the target's."""
    words: OneLine = Field("", title="What the story says")
    """Such as: {user} drives {target} back."""
    user: Effects | None = Field(None, title="And to the user")
    """What it does to whoever made the move, once however many targets there are."""


class Band(Result):
    """One of several degrees of success, such as 10 or more, and 7 to 9."""

    name: Name | None = Field(None, title="Called")
    """Such as: strong hit."""
    against: Sum | None = Field(None, title="At or over")
    """The least that the roll may be. Here @name is the target's."""
    under: Sum | None = Field(None, title="At or under")
    """The most that it may be, in a game that rolls low. Here @name is the user's."""

    @model_validator(mode="after")
    def _has_one_number(self) -> Self:
        if (self.against is None) == (self.under is None):
            raise ValueError(
                'a band needs either "against" or "under". Put the worst outcome under "miss"'
            )
        return self


class Extreme(Result):
    """The best or worst that the dice can do, whatever the roll had to reach."""

    natural: Number | None = Field(None, title="When the dice show")
    """Before bonuses: this or better for a critical, and this or worse for a fumble. Leave it out
    with the game's own skill roll, which has its own."""


class Move(_Brief):
    """An attack, a spell, a power or any other rule. The order is: use MOVE on TARGET."""

    name: Name = Field(title="Name")
    """What an order calls it."""
    description: OneLine = Field("", title="Description")
    """For whoever has the move. The rules ignore it."""
    targets: Literal["one", "many", "self"] = Field("one", title="Targets")
    """One fighter, several at once, or the user alone."""
    most_targets: Annotated[Positive, Field(le=TARGET_LIMIT)] | None = Field(
        None, title="At most how many"
    )
    """For a move with many targets."""
    range: Amount | None = Field(None, title="Range in yards")
    """How far it reaches in a fight with places. At 0, only the user's own place. Leave it out, and
    healing or an edged or blunt attack has 0, while anything else reaches any distance."""
    spends: Annotated[dict[NonBlankLine, Positive], picks("counter")] = Field(
        {}, title="Spends", max_length=COUNTER_LIMIT
    )
    """Counters or gear, as in Slots: 1. An order that cannot pay is refused."""

    roll: Formula | None = Field(None, title="The user rolls")
    """Once for all targets, such as 1d20+@might. With no roll of any kind, the move always hits."""
    save: Formula | None = Field(None, title="Or each target saves with")
    """Such as 1d20+@dex, which is the target's. Whoever fails is hit."""
    against: Sum | None = Field(None, title="To reach")
    """What the roll or save must reach. Here @name is the other fighter's: @ac, or @dc."""
    under: Sum | None = Field(None, title="Or to be at or under")
    """For a game that rolls low. Here @name is the stat of whoever rolls."""
    attack: Literal["ranged", "edged", "blunt"] | None = Field(None, title="The game's own attack")
    """In place of a roll. Dodges, armor and wounds then work as for a weapon of this kind."""
    skill: Annotated[Name | None, picks("skill")] = Field(None, title="The game's own skill roll")
    """In place of a roll. With the game's own attack, the skill that the attack is made with."""
    modifier: Number = Field(0, title="Modifier")
    """Added to the game's own attack or skill."""
    successes: Annotated[Positive, Field(le=100)] = Field(1, title="Hits needed")
    """With more than 1, hits on a target add up, and only the last has any effect."""

    hit: Result | None = Field(None, title="On a hit")
    """When the roll succeeds, or the target's save fails."""
    bands: tuple[Band, ...] = Field((), title="Or bands of outcome", max_length=BAND_LIMIT)
    """Best first. The first that the roll meets counts, and a roll that meets none is a miss."""
    miss: Result | None = Field(None, title="On a miss")
    """When the roll fails, or the target saves."""
    critical: Extreme | None = Field(None, title="On a critical")
    """It is a hit, with whatever is given here in place of the hit's own."""
    fumble: Extreme | None = Field(None, title="On a fumble")
    """It is a miss, with whatever is given here in place of the miss's own."""

    @property
    def best(self) -> Result | None:
        """The hit, or the first band. Half and double damage are worked out from it."""
        return self.bands[0] if self.bands else self.hit

    @property
    def reach(self) -> int | None:
        """How many yards off its targets may be, or None for any distance."""
        if self.range is not None:
            return self.range
        is_first_aid = self.best and self.best.heal and not self.best.damage
        return 0 if is_first_aid or self.attack in ("edged", "blunt") else None

    @property
    def can_miss(self) -> bool:
        return bool(self.roll or self.save or self.attack or self.skill)

    @property
    def rolls_low(self) -> bool:
        return self.under is not None or any(band.under for band in self.bands)

    def results(self) -> Iterator[tuple[tuple[str | int, ...], Result]]:
        """Each result that it has, with the keys that lead to it."""
        yield from ((("bands", index), band) for index, band in enumerate(self.bands))
        for key in ("hit", "miss", "critical", "fumble"):
            if result := getattr(self, key):
                yield (key,), result

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        for faults in (self._faults_of_rolls(), self._faults_of_results()):
            for is_wrong, message in faults:
                if is_wrong:
                    raise ValueError(f"in {quoted(self.name)}, {message}")
        return self

    def _faults_of_rolls(self) -> Iterator[tuple[object, str]]:
        numbers = sum(map(bool, (self.against, self.under, self.bands)))
        yield not fold_name(self.name), "the name needs a letter or a digit"
        yield self.most_targets and self.targets != "many", '"most_targets" needs "targets: many"'
        yield self.roll and self.save, 'keep either "roll" or "save"'
        yield self.roll and (self.attack or self.skill), 'keep either "roll" or the game\'s own'
        yield self.attack and self.save, 'keep either "attack" or "save"'
        yield self.attack and self.targets == "self", "an attack needs a target"
        yield numbers > 1, 'keep one of "against", "under" and "bands"'
        yield self.bands and not self.roll, '"bands" need a "roll"'
        yield numbers and not (self.roll or self.save), 'a number to meet needs a "roll" or "save"'
        yield (self.roll or self.save) and not numbers, 'give the number to reach, under "against"'
        yield (
            self.modifier and not (self.attack or self.skill),
            '"modifier" is for "attack" or "skill". Add it to the roll, as in 1d20+2',
        )

    def _faults_of_results(self) -> Iterator[tuple[object, str]]:
        yield self.bands and self.hit, 'keep either "hit" or "bands"'
        yield len({band.under is None for band in self.bands}) > 1, "all bands must go one way"
        yield not self._bands_are_best_first(), "a band can never count. Put the best one first"
        yield self.miss and not self.can_miss, 'nothing can miss. Give it a "roll" or a "save"'
        base = self.best.damage if self.best else None
        yield self.attack and not base, 'an attack needs "damage" under "hit"'
        yield self.attack and self.successes > 1, 'an attack cannot need several "successes"'
        for _, result in self.results():
            yield (
                result.damage in SHARES and base in (None, *SHARES),
                f'"{result.damage}" is worked out from the hit\'s damage. Give that as dice',
            )
            yield result.user and result.user.damage in SHARES, "give the user's damage as dice"
            yield result.reduced_by and self.attack, "the game's own armor reduces an attack"
        for key, extreme in (("critical", self.critical), ("fumble", self.fumble)):
            if extreme:
                yield self.attack, f"the game's own attack has its own {key}"
                yield not (self.roll or self.skill), f'a {key} needs a "roll" or a "skill"'
                yield self.roll and extreme.natural is None, f'give the {key} its "natural" roll'
                yield self.skill and extreme.natural is not None, 'a skill needs no "natural"'

    def _bands_are_best_first(self) -> bool:
        written = (band.against or band.under or "" for band in self.bands)
        numbers = [int(text) for text in written if text.removeprefix("-").isdecimal()]
        return all(a < b if self.rolls_low else a > b for a, b in pairwise(numbers))


def _names_differ(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    Move.refuse_duplicate_names("moves", (move.name for move in moves))
    return moves


Moves: TypeAlias = Annotated[
    tuple[Move, ...],
    Field(max_length=MOVE_LIMIT, json_schema_extra={"box": "moves"}),
    AfterValidator(_names_differ),
]
