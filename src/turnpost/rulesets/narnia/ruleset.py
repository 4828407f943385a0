"""Project Narnia as the engine sees it. Each method hands on to the module that has the rule."""

from collections.abc import Mapping, Sequence
from typing import Any

from turnpost.ruleset import (
    Action,
    Dice,
    Event,
    Gauge,
    Narrator,
    Order,
    Outcome,
    OwnRoll,
    Ruleset,
    Ruling,
    Status,
)
from turnpost.rulesets.narnia.actions import list_verbs
from turnpost.rulesets.narnia.defence import PairDodges
from turnpost.rulesets.narnia.house_rules import House
from turnpost.rulesets.narnia.importing import IMPORTER
from turnpost.rulesets.narnia.moves import NarniaMoves
from turnpost.rulesets.narnia.narration.round import round_events, skill_event
from turnpost.rulesets.narnia.narration.status import describe_status, gauge_fields, summarize
from turnpost.rulesets.narnia.odds import NarniaOdds
from turnpost.rulesets.narnia.orders import check_order
from turnpost.rulesets.narnia.reach import closing_runs, reach_of
from turnpost.rulesets.narnia.rolls import D20, MODIFIABLE, roll_percent, skill_chance
from turnpost.rulesets.narnia.round import own_rolls, play
from turnpost.rulesets.narnia.sheet import NarniaSheet
from turnpost.rulesets.narnia.state import (
    NarniaFight,
    NarniaFighter,
    State,
    fresh_state,
    refit_state,
    rename_things,
)
from turnpost.rulesets.narnia.steps import STEPS
from turnpost.rulesets.narnia.tactics import NarniaTactics, suggest_order

STARTER = """\
# house_rules: {armor_ties: wearer}   # Every ruling that can be changed is in the manual.

fighters:
  - name: Tamsin
    player: Ana             # With no player, a fighter is an NPC.
    side: mutants
    hp: 18
    sdc: 25
    actions: 2
    bonuses: {strike: 2, parry: 2, dodge: 1, damage: 3}
    armor:                  # Outermost first.
      - {name: jacket, ar: 9, sdc: 20, kind: leather}
    weapons:                # Kinds: blunt, edged, ranged, pistol, firearm.
      - {name: crowbar, damage: 2d4, kind: blunt}

  - name: Okoro
    player: Ben
    side: mutants
    hp: 14
    sdc: 18
    skills: {Paramedic: 60, Sewing: 45}
    weapons:
      - {name: carbine, damage: 2d6, kind: firearm, magazine: 20, automatic: true, clips: 2}

  - name: Sentry
    side: guards
    hp: 20
    sdc: 30
    bonuses: {strike: 1}
    armor:
      - {name: vest, ar: 11, sdc: 30, kind: light_kevlar}
    weapons:
      - {name: pistol, damage: 2d6, kind: pistol, magazine: 12}

# Add a step for each round, and play the file again. Earlier steps come out as before.
steps:
  - orders:                 # Anyone with no order spends every action on dodging.
      Tamsin: attack Sentry (+2 high ground); dodge
      Okoro: aim; short burst at Sentry
      Sentry: attack Tamsin x2
    # dice:                 # Dice that were rolled elsewhere. The rest come from the seed.
    #   Tamsin/1/strike: 14

  # - orders:
  #     Tamsin: full defense
  #     Okoro: first aid Tamsin; reload
  # - aftermath:            # Plays on until nobody is bleeding or dying.
  # - rest: {hours: 8}
"""


class Narnia(Ruleset[NarniaSheet, State, House]):
    name = "narnia"
    title = "Project Narnia"
    starter = STARTER

    sheet = NarniaSheet
    state = State
    house_rules = House

    verbs = list_verbs()
    steps = STEPS
    rulings = (PairDodges,)
    modifiable = MODIFIABLE
    condition_rolls = ("strike", "parry", "dodge", "roll")
    open_facts = ("status", "bleeding", "injuries")
    default_order = "full defense"
    importer = IMPORTER
    tactics = NarniaTactics
    odds = NarniaOdds()
    move_rules = NarniaMoves()

    def fresh(self, sheet: NarniaSheet, house: House) -> State:
        return fresh_state(sheet)

    def refit(self, fighter: NarniaFighter, sheet: NarniaSheet, house: House) -> State:
        return refit_state(fighter.state, fighter.sheet, sheet)

    def follow_renames(
        self, fighter: NarniaFighter, key: str, names: Mapping[str, str]
    ) -> NarniaFighter:
        return rename_things(fighter, key, names)

    def is_up(self, fighter: NarniaFighter) -> bool:
        """Above 0 HP (NR18), and not put out by a condition (NR35)."""
        return fighter.state.status == "up" and not (fighter.conditions and fighter.is_out)

    def is_dead(self, fighter: NarniaFighter) -> bool:
        return fighter.state.status == "dead"

    def status(self, fighter: NarniaFighter, fight: NarniaFight) -> Status:
        return describe_status(fighter, fight)

    def set_gauge(self, fighter: NarniaFighter, gauge: Gauge, value: int) -> dict[str, Any]:
        return gauge_fields(fighter, gauge, value)

    def summary(self, fighter: NarniaFighter, fight: NarniaFight) -> dict[str, Any]:
        return summarize(fighter)

    def choices(self, kind: str, fighter: NarniaFighter, fight: NarniaFight) -> Sequence[str]:
        sheet = fighter.sheet
        held = (weapon.name for weapon in sheet.weapons if not weapon.is_natural)
        return {
            "weapon": [weapon.name for weapon in sheet.all_weapons],
            "held weapon": sorted(held, key=lambda name: name != fighter.state.wielding),
            "vital": ["HP"],
            "skill": list(sheet.skills),
            "armor": [armor.name for armor in sheet.armor],
            "magazine": [weapon.name for weapon in sheet.weapons if weapon.magazine],
            "clips": [weapon.name for weapon in sheet.weapons if weapon.clips is not None],
            "injury": [injury.symptom for injury in fighter.state.injuries],
        }.get(kind, ())

    def initiative_dice(self, fighter: NarniaFighter, fight: NarniaFight) -> str:
        """A d20 and the sheet's bonus (NR1)."""
        bonus = fighter.sheet.bonuses.initiative
        return f"{D20}{bonus:+}" if bonus else D20

    def actions(self, fighter: NarniaFighter) -> int:
        return fighter.sheet.actions

    def check_order(self, order: Order, fighter: NarniaFighter, fight: NarniaFight) -> Order:
        return check_order(order, fighter, fight)

    def reach_of(self, action: Action, fighter: NarniaFighter, fight: NarniaFight) -> int | None:
        return reach_of(action, fighter, fight)

    def closing_actions(
        self, action: Action, fighter: NarniaFighter, fight: NarniaFight
    ) -> list[Action]:
        return closing_runs(action, fighter, fight)

    def own_dice(self, order: Order, fighter: NarniaFighter, fight: NarniaFight) -> list[OwnRoll]:
        return list(own_rolls(fighter, order, fight))

    def suggest(self, fighter: NarniaFighter, fight: NarniaFight) -> Order:
        return suggest_order(fighter, fight)

    def resolve(
        self, fight: NarniaFight, orders: Mapping[str, Order], dice: Dice, rulings: Sequence[Ruling]
    ) -> Outcome:
        played = play(fight, orders, dice, rulings)
        return Outcome(played.after, round_events(played))

    def check_skill(
        self, fighter: NarniaFighter, skill: str, modifier: int, fight: NarniaFight, dice: Dice
    ) -> Event:
        roll = roll_percent(
            skill_chance(fighter, skill, (modifier, "modifier")), fighter, "skill", dice
        )
        return skill_event(fighter, roll, fight, Narrator.of(fight).aside(skill, str(roll.die)))
