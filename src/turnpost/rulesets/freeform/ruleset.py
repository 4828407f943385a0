"""The free-form game as the engine sees it, and the fight file that `turnpost new` prints."""

import re
from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any

from turnpost.ruleset import (
    Condition,
    Dice,
    Event,
    Gauge,
    Initiative,
    Order,
    Outcome,
    OwnRoll,
    Ruleset,
    Ruling,
    Status,
    TurnpostError,
    fill_in_stats,
    format_number,
    moves_of,
)
from turnpost.rulesets.freeform.importing import IMPORTER
from turnpost.rulesets.freeform.moves import FreeformMoves, FreeformTactics
from turnpost.rulesets.freeform.round import check_order, check_stat, own_dice, play_round, prose_of
from turnpost.rulesets.freeform.sheet import FreeformHouse, FreeformSheet, stats_of
from turnpost.rulesets.freeform.state import (
    FreeformFight,
    FreeformFighter,
    FreeformState,
    fresh_state,
    health_words,
    is_up,
    refit_state,
    rename_things,
)
from turnpost.rulesets.freeform.steps import Adjust, Restore, Set

STARTER = """\
house_rules:                 # What your game is made of.
  counters:
    - {name: HP, size: 10, vital: true}                # A pool: it starts full. At 0, they are out.
    - {name: Stress, size: 6, kind: track}             # A track starts empty, and fills.
    - {name: Arrows}                                   # Only for sheets that give it a size.
  stats: {might: 0, agility: 0, wits: 0}               # For sheets that give no value.
  conditions:
    - {name: prone}                                    # Until you clear it.
    - {name: dazed, rounds: 1}
    - {name: unconscious, out: true}                   # Whoever is out takes no orders.
  initiative: 1d20+@agility
fighters:
  - name: Ash
    player: Ana              # A fighter with no player is an NPC.
    side: crew
    counters: {HP: 12, Arrows: 6}
    stats: {agility: 3, bow: 1d8+1}                    # A stat is a number, or dice.
  - name: Bryn
    player: Ben
    side: crew
    stats: {might: 2, wits: 1}
  - name: Warden
    side: keep
    # hidden: true           # Players would not know that this fighter is there.
    counters: {HP: 15}
    stats: {might: 4}
steps:
  # One round. Write the orders and play the file to see the dice; then add `story` and `then`.
  - orders:
      Ash: I vault the rail [[1d20+@agility]] and loose an arrow [[@bow]].
      Bryn: "I shoulder the door shut [[Shove: 1d20+@might]]."    # Quote an order with a colon.
      Warden: He swings his lantern at Bryn [[1d20+@might]].
    story: |
      Ash lands on the stair, and her arrow finds the gap in the Warden's coat. His lantern
      catches Bryn on the ear just as the door slams.
    then:
      - adjust: {fighter: Warden, counter: HP, by: -5}
      - adjust: {fighter: Ash, counter: Arrows, by: -1}
      - add_condition: {fighter: Bryn, condition: dazed}
  # Add the next round below and play the file again. Between rounds you can also write:
  # - adjust: {fighter: Bryn, counter: Stress, by: +1d4, reason: the dark}
  # - set: {fighter: Ash, counter: Arrows, to: 6}
  # - add_condition: {fighter: Warden, condition: blinded, rounds: 2}
  # - clear_condition: {fighter: Warden, condition: blinded}
  # - check: {fighter: Ash, skill: wits}
  # - end: The Warden yields.
"""

STARTER_GAMES = {
    name: (files(__package__) / "games" / f"{name}.yaml").read_text("utf-8")
    for name in ("d20", "2d6", "highest-die", "successes", "percentile")
}


class Freeform(Ruleset[FreeformSheet, FreeformState, FreeformHouse]):
    name = "freeform"
    title = "Free-form (any game)"
    starter = STARTER
    starter_games = STARTER_GAMES

    sheet = FreeformSheet
    state = FreeformState
    house_rules = FreeformHouse

    steps = (Adjust, Set, Restore)
    open_facts = ("status", "conditions")
    needs_story = True
    modifiable = ("initiative", "move", "save")
    tactics = FreeformTactics
    move_rules = FreeformMoves()
    importer = IMPORTER

    def blank_sheet(self, house: FreeformHouse) -> dict[str, Any]:
        return {"counters": {c.name: c.size for c in house.counters}, "stats": dict(house.stats)}

    def fresh(self, sheet: FreeformSheet, house: FreeformHouse) -> FreeformState:
        return fresh_state(sheet, house)

    def refit(
        self, fighter: FreeformFighter, sheet: FreeformSheet, house: FreeformHouse
    ) -> FreeformState:
        return refit_state(fighter.state, sheet, house)

    def follow_renames(
        self, fighter: FreeformFighter, key: str, names: Mapping[str, str]
    ) -> FreeformFighter:
        return rename_things(fighter, key, names)

    def player_counters(self, fighter: FreeformFighter) -> dict[str, int]:
        return {counter.name: counter.value for counter in fighter.state.counters}

    def add_to_counter(self, fighter: FreeformFighter, name: str, amount: int) -> FreeformState:
        [counter] = (counter for counter in fighter.state.counters if counter.name == name)
        return fighter.state.with_counter(counter.at(counter.value + amount))

    is_up = staticmethod(is_up)  # A simulation asks this more often than anything else.

    def status(self, fighter: FreeformFighter, fight: FreeformFight) -> Status:
        return Status(health_words(fighter), (), tuple(c.gauge for c in fighter.state.counters))

    def set_gauge(self, fighter: FreeformFighter, gauge: Gauge, value: int) -> dict[str, Any]:
        return {"counter": gauge.column, "to": value}

    def summary(self, fighter: FreeformFighter, fight: FreeformFight) -> dict[str, Any]:
        return {
            "status": "up" if is_up(fighter) else "out",
            "counters": self.player_counters(fighter),
            "conditions": [condition.name for condition in fighter.conditions],
            "rounds_left": {c.name: c.rounds for c in fighter.conditions if c.rounds},
        }

    def choices(self, kind: str, fighter: FreeformFighter, fight: FreeformFight) -> Sequence[str]:
        return {
            "skill": list(stats_of(fighter.sheet, fight.house)),
            "vital": [counter.name for counter in fighter.state.counters if counter.vital],
            "counter": [counter.name for counter in fighter.state.counters],
        }.get(kind, ())

    def usual_conditions(self, house: FreeformHouse) -> list[Condition]:
        return [Condition(**vars(rule)) for rule in house.conditions]

    def upgrade_saved(self, fighter: Mapping[str, Any]) -> Mapping[str, Any]:
        """Format 1 kept conditions in the state."""
        state = fighter["state"]
        return {**fighter, "conditions": state["conditions"]} if "conditions" in state else fighter

    def initiative(self, fight: FreeformFight) -> Initiative:
        house = fight.house
        return Initiative(
            high_first=house.first == "high",
            holds=house.initiative_lasts == "fight",
            uses_numbers="@" in house.initiative,
        )

    def initiative_dice(self, fighter: FreeformFighter, fight: FreeformFight) -> str:
        try:
            return fill_in_stats(fight.house.initiative, stats_of(fighter.sheet, fight.house))
        except TurnpostError as error:
            raise TurnpostError(f"{fighter.name} cannot roll initiative. {error}") from None

    def order_help(self, fighter: FreeformFighter, fight: FreeformFight) -> str:
        stats = stats_of(fighter.sheet, fight.house)
        values = [
            ("@" + re.sub(r"\W+", "_", name).strip("_"), value) for name, value in stats.items()
        ]
        bonus = next((f"+{stat}" for stat, value in values if isinstance(value, int)), "")
        usable = ", ".join(f"{stat} ({format_number(value)})" for stat, value in values)
        opening = "Name a move, or say" if moves_of(fighter, fight) else "Say"
        has_places = bool(fight.places_known_to(fighter))
        return (
            f"{opening} what you try, in your own words. Everyone will read it. Put each "
            f"roll in double brackets, as in [[1d20{bonus}]] or [[Damage: 2d6]]."
            + (f" A roll can use {usable}." if usable else "")
            + ' To move as well, write "go to PLACE" or "go toward NAME".' * has_places
        )

    def read_order(self, text: str, fighter: FreeformFighter, fight: FreeformFight) -> Order:
        return check_order(Order.from_prose(text), fighter, fight)

    def write_order(self, order: Order) -> str:
        return prose_of(order) or "pass"

    def check_order(self, order: Order, fighter: FreeformFighter, fight: FreeformFight) -> Order:
        return check_order(order, fighter, fight)

    def own_dice(
        self, order: Order, fighter: FreeformFighter, fight: FreeformFight
    ) -> Sequence[OwnRoll]:
        return own_dice(order, fighter, fight)

    def suggest(self, fighter: FreeformFighter, fight: FreeformFight) -> Order:
        return FreeformTactics.suggest(fighter, fight)

    def resolve(
        self,
        fight: FreeformFight,
        orders: Mapping[str, Order],
        dice: Dice,
        rulings: Sequence[Ruling],
    ) -> Outcome:
        return play_round(fight, orders, dice)

    def check_skill(
        self, fighter: FreeformFighter, skill: str, modifier: int, fight: FreeformFight, dice: Dice
    ) -> Event:
        return check_stat(fighter, skill, modifier, fight, dice)
