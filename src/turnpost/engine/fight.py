"""The state of play, and the two things that change it: a game's rules and the GM's decisions.

A `Fight` holds its ruleset, and a ruleset's methods take and return fights, so they share a module.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeAlias, TypeVar, cast

from turnpost.dice import Dice
from turnpost.engine.distances import Distances
from turnpost.engine.events import Event
from turnpost.engine.fighter import AnyFighter, Condition, Fighter, Gauge, SheetT, StateT, Status
from turnpost.engine.models import Model, OneLine
from turnpost.engine.odds import OddsCalculator
from turnpost.engine.orders import PASS, Action, Order, OwnRoll, Verb
from turnpost.engine.places import NO_PLACES, Places
from turnpost.engine.secrets import Audience, only
from turnpost.engine.sheet import HouseRules, Importer
from turnpost.engine.tactics import Tactics
from turnpost.engine.validation import Invalid, named
from turnpost.errors import TurnpostError, quoted

HouseT = TypeVar("HouseT", bound=HouseRules)

FIGHTER_LIMIT = 200


class Initiative(NamedTuple):
    """A game's rules for initiative."""

    roll_off: str = "1d20"
    """What tied fighters roll, until they differ."""
    high_first: bool = True
    holds: bool = False
    """It stands for the whole fight, and is not rolled each round."""
    is_private: bool = False
    """Each roll goes to its own player, and the table gets only the order."""
    uses_numbers: bool = False
    """A roll gives its fighter's numbers away, so an NPC's is as secret as those are."""


class InitiativeRoll(NamedTuple):
    """One fighter's initiative, with any roll-offs that broke a tie."""

    name: str
    total: int
    working: str
    roll_offs: tuple[int, ...] = ()
    open_roll_offs: int = 0
    """How many of the roll-offs there would have been without any hidden fighter."""


class TargetFault(NamedTuple):
    kind: Literal["no target", "unknown", "self", "dead", "none up"]
    name: str = ""
    """The target at fault, if it is just one."""


@dataclass(frozen=True, slots=True)
class Fight(Distances, Generic[SheetT, StateT, HouseT]):
    """Everything about a fight at one moment. It is immutable: a change returns a new one."""

    rules: "BaseRuleset[SheetT, StateT, HouseT]"
    house: HouseT
    fighters: Mapping[str, Fighter[SheetT, StateT]]
    open_numbers: bool = False
    """Whether players see NPCs' numbers."""
    rounds: int = 0
    """How many rounds of this fight have been played."""
    initiative: tuple[InitiativeRoll, ...] = ()
    """The initiative that stands, first to last."""
    is_over: bool = False
    """The fight has been ended. Another round would begin a new one."""
    absent: tuple[Fighter[SheetT, StateT], ...] = ()
    """PCs who have left, as they were when they did."""
    places: Places = NO_PLACES

    def fighter(self, name: str) -> Fighter[SheetT, StateT]:
        """Finds a fighter in any letter case. For the GM only: its error may name a hidden one."""
        return self.fighters.get(name) or self.fighters[named("fighter", name, self.fighters)]

    def standing(self) -> list[Fighter[SheetT, StateT]]:
        """Those who are up, in initiative order. Any who have yet to roll are left out."""
        in_order = (self.fighters[roll.name] for roll in self.initiative)
        return [fighter for fighter in in_order if self.rules.is_up(fighter)]

    def first_up(self, names: Iterable[str]) -> Fighter[SheetT, StateT] | None:
        """Of a target and its fallbacks, the first who is still up."""
        there = (self.fighters[name] for name in names if name in self.fighters)
        return next((fighter for fighter in there if self.rules.is_up(fighter)), None)

    def foes_of(self, fighter: "AnyFighter") -> list[Fighter[SheetT, StateT]]:
        """Those of other sides who are up, and not hidden from this fighter."""
        others = (f for f in self.fighters.values() if f.sheet.side != fighter.sheet.side)
        return [foe for foe in others if self.rules.is_up(foe) and fighter.knows_of(foe)]

    def target_fault(self, names: Sequence[str], attacker: "AnyFighter") -> TargetFault | None:
        """Why a target and its fallbacks cannot be attacked, for the game to put in its own words.

        A lone target need only be alive. Of several, one must be up. A fighter who is hidden from
        the attacker is "unknown", like one who does not exist, so a refusal gives nobody away.
        """
        if not names:
            return TargetFault("no target")
        for name in names:
            if name not in self.fighters or not attacker.knows_of(self.fighters[name]):
                return TargetFault("unknown", name)
            if name == attacker.name:
                return TargetFault("self", name)
        if len(names) > 1:
            return None if self.first_up(names) else TargetFault("none up")
        is_dead = self.rules.is_dead(self.fighters[names[0]])
        return TargetFault("dead", names[0]) if is_dead else None

    def guard_of(
        self, target: "AnyFighter", attacker: "AnyFighter", now: Mapping[str, "AnyFighter"]
    ) -> "AnyFighter | None":
        """Who takes an attack in its target's place, if anyone. `now` is everyone by then."""
        for condition in target.conditions:
            guard = now.get(condition.guard or "")
            if guard is None or guard.name == attacker.name:
                continue
            if self.together(guard, target) and self.rules.is_up(guard) and guard.can_act:
                # Stepping in for, or as, somebody hidden would give them away.
                return None if guard.sheet.hidden or target.sheet.hidden else guard
        return None

    def up_or_out_words(self, before: "AnyFighter", after: "AnyFighter") -> str:
        """A sentence to add if the change puts the fighter out or brings them back."""
        is_up = self.rules.is_up(after)
        if self.rules.is_up(before) == is_up:
            return ""
        return f" {after.name} is {'up again' if is_up else 'out'}."

    def sides_standing(self) -> set[str]:
        return {f.sheet.side for f in self.fighters.values() if self.rules.is_up(f)}

    def numbers_of(self, fighter: "AnyFighter") -> Audience:
        """Who sees this fighter's pools, armor, skills and ammunition."""
        return only(fighter.name) if fighter.is_npc and not self.open_numbers else fighter.audience

    def with_fighters(self, changed: Iterable[Fighter[SheetT, StateT]]) -> Self:
        """The fight with these fighters replacing those of the same names, or added to them."""
        return replace(self, fighters={**self.fighters, **{f.sheet.name: f for f in changed}})

    def with_initiative(self, initiative: tuple[InitiativeRoll, ...]) -> Self:
        return replace(self, initiative=initiative, is_over=False)

    def after_round(self, rounds: int, initiative: tuple[InitiativeRoll, ...]) -> Self:
        return replace(self, rounds=rounds, initiative=initiative)

    def counted_down(self, before: "AnyFight") -> Self:
        """Takes a round off each condition and modifier that has lasted since `before`."""
        changed = [
            fighter.counted_down(before.fighters[name])
            for name, fighter in self.fighters.items()
            if (fighter.conditions or fighter.modifiers) and name in before.fighters
        ]
        return self.with_fighters(changed) if changed else self

    def joined_by(self, sheet: SheetT) -> Self:
        self.check_name_is_free(sheet.name)
        if len(self.fighters) >= FIGHTER_LIMIT:
            raise Invalid(f"A fight holds at most {FIGHTER_LIMIT} fighters.")
        sheet = with_known_side(sheet, self.fighters.values())
        fighter = Fighter(sheet, self.rules.fresh(sheet, self.house), position=self.places.start())
        return self.with_fighters([self.placed_by_sheet(fighter)])

    def check_name_is_free(self, name: str) -> None:
        if any(taken.casefold() == name.casefold() for taken in self.fighters):
            raise Invalid(
                f"Two fighters are called {quoted(name)}. Give each its own name, "
                f"such as {quoted(name + ' 2')}.",
                ("name",),
            )

    def ended(self) -> Self:
        return replace(self, rounds=0, initiative=(), is_over=True)

    def with_places(self, places: Places) -> Self:
        """The fight with other places. Whoever's place is gone is put in the first."""
        settled = (f.with_position(places.settle(f.position)) for f in self.fighters.values())
        return replace(self, places=places).with_fighters(settled)

    def placed_by_sheet(self, fighter: Fighter[SheetT, StateT]) -> Fighter[SheetT, StateT]:
        """Moves them to their sheet's `at`, and clears that, since it would soon be out of date."""
        sheet = fighter.sheet
        if not sheet.uses_common_field("at") or sheet.at is None:
            return fighter
        position = self.places.position_at(self.places.find(sheet.at, ("at",)).name)
        return replace(fighter, sheet=sheet.model_copy(update={"at": None}), position=position)


AnyFight: TypeAlias = Fight[Any, Any, Any]


def with_known_side(sheet: SheetT, others: Iterable[AnyFighter]) -> SheetT:
    """The sheet with its side spelt as the others spell it, so that "Mutants" are "mutants"."""
    alike = (f.sheet.side for f in others if f.sheet.side.casefold() == sheet.side.casefold())
    side = next(alike, sheet.side)
    return sheet if side == sheet.side else sheet.model_copy(update={"side": side})


class Outcome(NamedTuple):
    """The fight after a round or a step, and what happened.

    The events may be a generator, so that a simulation never spends time on their words. Such a
    generator must roll no dice.
    """

    fight: AnyFight
    events: Iterable[Event]


class Decision(Model):
    """Something that the GM decides. Its docstring is its help on the GM's desk."""

    key: ClassVar[str]
    """Its name in a fight file."""
    title: ClassVar[str]

    reason: OneLine = ""
    """Shown with it, to all who see it."""


class Ruling(Decision):
    """Overrules a part of one round. A round lists these under their key."""


class Step(Decision):
    """Something that the GM does between rounds, such as revealing a fighter."""

    shorthand: ClassVar[str | None] = None
    """The field that a bare value stands for, as in `reveal: Sniper`."""

    @abstractmethod
    def apply(self, fight: Any, dice: Dice) -> Outcome:
        """Carries the step out. The engine adds the GM's reason to the first event."""


class BaseRuleset(ABC, Generic[SheetT, StateT, HouseT]):
    """What a game must tell the engine. Every method is pure: the same inputs, the same answer.

    Other people's packages build on this, through `plugins.Ruleset`. So no signature ever changes,
    and whatever is added has a default that keeps the old behaviour. A new method also needs its
    line in `plugins._METHODS`.
    """

    name: ClassVar[str]
    """As in `rules:`, and the name of its entry point."""
    title: ClassVar[str]
    starter: ClassVar[str]
    """The commented `fighters:` and `steps:` of a first fight file."""
    starter_games: ClassVar[Mapping[str, str]] = {}
    """The text of each game file that a new campaign is offered, under a short name."""

    sheet: type[SheetT]
    state: type[StateT]
    """A frozen dataclass or NamedTuple that pydantic can save as JSON. It is saved by name."""
    house_rules: type[HouseT] = cast("type[HouseT]", HouseRules)

    verbs: ClassVar[Sequence[Verb]] = ()
    """With none, an order is prose, and the game has its own `read_order` and `write_order`."""
    steps: ClassVar[Sequence[type[Step]]] = ()
    """The GM's steps that this game adds to the engine's, or replaces."""
    rulings: ClassVar[Sequence[type[Ruling]]] = ()
    """What the GM may overrule inside a round."""
    modifiable: ClassVar[Sequence[str]] = ("initiative",)
    """The kinds of roll that a lasting modifier can change."""
    condition_rolls: ClassVar[Sequence[str]] = ()
    """Those that a condition's modifier changes, unless the GM names others."""
    open_facts: ClassVar[Sequence[str]] = ("status",)
    """The keys of `summary` that anyone can tell by looking at an NPC."""
    missions: ClassVar[bool] = False
    """Play comes in numbered missions, not scenes."""
    round_word: ClassVar[str] = "round"
    default_order: ClassVar[str] = "pass"
    """What to call what a fighter with no order does, such as "full defense"."""
    needs_story: ClassVar[bool] = False
    """The GM writes each round's outcome, and no round is published without one."""
    importer: ClassVar[Importer | None] = None
    tactics: ClassVar[type[Tactics] | None] = None
    """Lets fights be simulated. `Tactics` itself is enough for a game that has `suggest`."""
    odds: ClassVar[OddsCalculator | None] = None
    """Lets the exact odds of an attack be shown."""
    move_rules: ClassVar[Any]
    """A `MoveRules`: how moves meet this game's stats, wounds and skills."""

    # Fighters

    def blank_sheet(self, house: HouseT) -> dict[str, Any]:
        """What the form for a new sheet is filled in with."""
        return {}

    @abstractmethod
    def fresh(self, sheet: SheetT, house: HouseT) -> StateT:
        """The state in which a fighter joins."""

    def refit(self, fighter: Fighter[SheetT, StateT], sheet: SheetT, house: HouseT) -> StateT:
        """Their state once their sheet or the house rules have changed. Wounds carry over."""
        return fighter.state

    def follow_renames(
        self, fighter: Fighter[SheetT, StateT], key: str, names: Mapping[str, str]
    ) -> Fighter[SheetT, StateT]:
        """The fighter as if things under this key of the sheet or house rules had their new names.

        It is called before `refit`, so that what a renamed thing has lost carries over. When a
        fighter is renamed, it is called for everyone with the key "fighters".
        """
        return fighter

    def player_counters(self, fighter: Fighter[SheetT, StateT]) -> Mapping[str, int]:
        """The numbers in their state that their own player may change, by name."""
        return {}

    def add_to_counter(self, fighter: Fighter[SheetT, StateT], name: str, amount: int) -> StateT:
        """Their state with so much added to one of their `player_counters`."""
        return fighter.state

    @abstractmethod
    def is_up(self, fighter: Fighter[SheetT, StateT]) -> bool:
        """Whether they can act."""

    def is_dead(self, fighter: Fighter[SheetT, StateT]) -> bool:
        return False

    @abstractmethod
    def status(
        self, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Status:
        """What to show of them. The engine keeps an NPC's gauges and figure from the players."""

    def set_gauge(
        self, fighter: Fighter[SheetT, StateT], gauge: Gauge, value: int
    ) -> dict[str, Any]:
        """The fields of a `set` step that put one of their gauges at this value, as {"hp": 5}.

        With none, the engine looks for the number in their state that moves the gauge.
        """
        return {}

    def summary(
        self, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> dict[str, Any]:
        """Their state for a fight file's `expect`, and for JSON. It may hold Secrets."""
        gauges = self.status(fighter, fight).gauges
        pools = {(gauge.label or gauge.column).lower(): gauge.value for gauge in gauges}
        return pools | {"status": "up" if self.is_up(fighter) else "down"}

    def choices(
        self, kind: str, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Sequence[str]:
        """A fighter's things by name, for orders and forms: "weapon", "skill" or the game's own."""
        return ()

    def usual_conditions(self, house: HouseT) -> Sequence[Condition]:
        """The conditions that the GM can give by name alone."""
        return ()

    def upgrade_saved(self, fighter: Mapping[str, Any]) -> Mapping[str, Any]:
        """A saved fighter, as JSON data, in the shape that this version of the game reads."""
        return fighter

    # Initiative

    def initiative(self, fight: Fight[SheetT, StateT, HouseT]) -> Initiative:
        return Initiative()

    def initiative_dice(
        self, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> str:
        return "1d20"

    # Orders

    def actions(self, fighter: Fighter[SheetT, StateT]) -> int:
        """The most actions that one order of theirs can hold."""
        return 1

    def order_help(
        self, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> str:
        """How to write their order, for the order form and the call for orders."""
        return ""

    @abstractmethod
    def read_order(
        self, text: str, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Order:
        """The checked order that a player's text means, or an OrderError that asks about it."""

    @abstractmethod
    def write_order(self, order: Order) -> str:
        """Text that `read_order` reads back as this order."""

    @abstractmethod
    def check_order(
        self, order: Order, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Order:
        """The order with every weapon named, or an OrderError that says why it is refused."""

    def reach_of(
        self, action: Action, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> int | None:
        """How many yards off its targets may be: 0 for the same spot, and None for any distance."""
        return None

    def closing_actions(
        self, action: Action, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Sequence[Action]:
        """What to do first, to bring its first target into reach. Empty if needless or hopeless."""
        return ()

    def own_dice(
        self, order: Order, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Sequence[OwnRoll]:
        """The dice of a checked order that its owner rolls. A hidden fighter's are secret."""
        return ()

    def suggest(
        self, fighter: Fighter[SheetT, StateT], fight: Fight[SheetT, StateT, HouseT]
    ) -> Order:
        """A sensible order, already checked, for an NPC whom the GM leaves to itself."""
        return PASS

    # Play

    @abstractmethod
    def resolve(
        self,
        fight: Fight[SheetT, StateT, HouseT],
        orders: Mapping[str, Order],
        dice: Dice,
        rulings: Sequence[Ruling],
    ) -> Outcome:
        """Plays one round. Initiative stands, and `orders` has everyone who is up, in its order."""

    def check_skill(
        self,
        fighter: Fighter[SheetT, StateT],
        skill: str,
        modifier: int,
        fight: Fight[SheetT, StateT, HouseT],
        dice: Dice,
    ) -> Event:
        """Rolls one of `choices("skill")` outside a round, under the key NAME/skill."""
        raise TurnpostError(f"{self.title} has no skill checks.")


AnyRuleset: TypeAlias = BaseRuleset[Any, Any, Any]
