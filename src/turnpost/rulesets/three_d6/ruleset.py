"""The 3d6 game as the engine sees it, and the first fight file that `turnpost new` prints."""

from collections.abc import Mapping, Sequence
from typing import Any

from turnpost.ruleset import (
    Action,
    Dice,
    Disarm,
    Event,
    Gauge,
    Guard,
    Initiative,
    Narrator,
    Order,
    Outcome,
    OwnRoll,
    Ruleset,
    Ruling,
    Status,
    TakeCover,
)
from turnpost.rulesets.three_d6.body import (
    Body,
    ThreeD6Fight,
    ThreeD6Fighter,
    is_up,
    refit_body,
    unhurt_body,
)
from turnpost.rulesets.three_d6.events import skill_event, turn_events
from turnpost.rulesets.three_d6.house import ThreeD6House
from turnpost.rulesets.three_d6.importing import IMPORTER
from turnpost.rulesets.three_d6.moves import ThreeD6Moves
from turnpost.rulesets.three_d6.odds import ThreeD6Odds
from turnpost.rulesets.three_d6.orders import HOLD, VERBS, check_order, weapon_range
from turnpost.rulesets.three_d6.sheet import ThreeD6Sheet
from turnpost.rulesets.three_d6.status import body_status, summarize_body
from turnpost.rulesets.three_d6.steps import Damage, Heal, Set
from turnpost.rulesets.three_d6.tactics import ThreeD6Tactics
from turnpost.rulesets.three_d6.turn import own_dice, play_turn, use_skill

STARTER = """\
mission: 1
fighters:
  - name: Juno
    player: Ana              # A fighter with no player is an NPC.
    side: crew
    ht: 12                   # Overall health, and the points of each body area.
    dodge: 7                 # Leave it out for one who never dodges.
    dr: 1                    # Taken off every hit.
    skills: {Blaster: 13, Hacking: 12}
    weapons:                 # The first is used unless an order names another.
      - {name: blaster pistol, skill: Blaster, damage: 2d6}
      - {name: knife, skill: 10, damage: 1d6}      # A skill's name, or a number.
  - name: Marlow
    player: Ben
    side: crew
    ht: 11
    dodge: 6
    skills: {Rifle: 12, First Aid: 13}
    weapons: [{name: rifle, skill: Rifle}]         # With no dice given, damage is 3d6.
  - name: Sentry
    side: garrison
    ht: 10
    dodge: 6
    weapons: [{name: carbine, skill: 11, damage: 2d6}]
  - name: Officer
    side: garrison
    # hidden: true           # Players would not know that this fighter is there.
    ht: 11
    weapons: [{name: sidearm, skill: 12, damage: 2d6}]
steps:
  # One turn. Each fighter has one action: attack, skill NAME, do ANYTHING or hold.
  # Whoever has no order holds, and still dodges.
  - orders:
      Juno: attack Sentry or Officer               # The first of them who is still up.
      Marlow: attack Officer (-2 smoke) rolled 9   # A modifier, and dice rolled elsewhere.
      Sentry: attack Juno
      Officer: attack Marlow
  # Add the next turn below and play the file again. Between turns you can also write:
  # - damage: {fighter: Juno, amount: 1d6, area: left leg, reason: a fall}
  # - heal: {fighter: Juno, ht: 2, areas: {left leg: 4}}
  # - check: {fighter: Juno, skill: Hacking, modifier: -2}
  # - end: The garrison gives up.
"""


class ThreeD6(Ruleset[ThreeD6Sheet, Body, ThreeD6House]):
    name = "3d6"
    title = "3d6 mission rules"
    starter = STARTER

    sheet = ThreeD6Sheet
    state = Body
    house_rules = ThreeD6House

    verbs = VERBS
    steps = (Damage, Heal, Set, Disarm, TakeCover, Guard)
    modifiable = ("initiative", "attack", "dodge", "skill")
    condition_rolls = ("attack", "dodge", "skill")
    open_facts = ("status", "lost")
    missions = True
    round_word = "turn"
    default_order = "hold"
    importer = IMPORTER
    tactics = ThreeD6Tactics
    odds = ThreeD6Odds()
    move_rules = ThreeD6Moves()

    def fresh(self, sheet: ThreeD6Sheet, house: ThreeD6House) -> Body:
        return unhurt_body(sheet.ht, house.chart)

    def refit(self, fighter: ThreeD6Fighter, sheet: ThreeD6Sheet, house: ThreeD6House) -> Body:
        return refit_body(fighter.state, sheet.ht, house.chart)

    is_up = staticmethod(is_up)  # A simulation asks this more often than anything else.

    def is_dead(self, fighter: ThreeD6Fighter) -> bool:
        return fighter.state.status == "dead"

    def status(self, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> Status:
        return body_status(fighter.state, fighter.sheet)

    def set_gauge(self, fighter: ThreeD6Fighter, gauge: Gauge, value: int) -> dict[str, Any]:
        return {"areas": {gauge.label: value}} if gauge.label else {"ht": value}

    def summary(self, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> dict[str, Any]:
        return summarize_body(fighter.state)

    def choices(self, kind: str, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> Sequence[str]:
        return {
            "weapon": [weapon.name for weapon in fighter.sheet.weapons],
            "held weapon": [weapon.name for weapon in fighter.sheet.weapons if not weapon.natural],
            "skill": list(fighter.sheet.skills),
            "area": list(fighter.state.areas),
        }.get(kind, ())

    def initiative(self, fight: ThreeD6Fight) -> Initiative:
        """Each roll goes to the GM and its player (M1), and holds for the sequence (MR1)."""
        high_first = fight.house.initiative == "high"
        return Initiative("3d6", high_first=high_first, holds=True, is_private=True)

    def initiative_dice(self, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> str:
        return "3d6"

    def check_order(self, order: Order, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> Order:
        return check_order(order, fighter, fight)

    def reach_of(self, action: Action, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> int | None:
        if action.verb == "attack" and (weapon := fighter.sheet.weapon(action.weapon)):
            return weapon_range(fighter.sheet, weapon)
        return super().reach_of(action, fighter, fight)

    def own_dice(self, order: Order, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> list[OwnRoll]:
        return own_dice(order, fighter, fight)

    def suggest(self, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> Order:
        orders = ThreeD6Tactics({}).orders_for(fighter.sheet.side, fight, only=fighter.name)
        return orders.get(fighter.name, Order((HOLD,)))

    def resolve(
        self,
        fight: ThreeD6Fight,
        orders: Mapping[str, Order],
        dice: Dice,
        rulings: Sequence[Ruling],
    ) -> Outcome:
        fighters, results = play_turn(fight, orders, dice)
        return Outcome(fight.with_fighters(fighters.values()), turn_events(results, fight))

    def check_skill(
        self, fighter: ThreeD6Fighter, skill: str, modifier: int, fight: ThreeD6Fight, dice: Dice
    ) -> Event:
        use = use_skill(fighter, Action("skill", text=skill, modifier=modifier), dice)
        return skill_event(use, fight, Narrator(use.check.roll.total).aside(fighter.name, skill))
