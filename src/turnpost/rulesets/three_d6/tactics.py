"""Orders for NPCs whom the GM leaves to themselves, and for everyone in a simulated fight."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeAlias

from turnpost.ruleset import Action, DiceFormula, Going, MoveTactics, Order, Tactics, moves_of
from turnpost.rulesets.three_d6.body import ThreeD6Fight, ThreeD6Fighter
from turnpost.rulesets.three_d6.odds import chance_of_success
from turnpost.rulesets.three_d6.orders import HOLD, means_of_attack, order_notes, weapon_range
from turnpost.rulesets.three_d6.sheet import ThreeD6Sheet

MOST_TARGETS = 4
"""How many choices of target an order lists."""


class _RatedWeapon(NamedTuple):
    name: str
    expected_damage: float
    highest_damage: float
    """It cannot hurt a foe with this much DR."""
    range: int | None


_Reached: TypeAlias = Callable[[_RatedWeapon, ThreeD6Fighter], bool]


class ThreeD6Tactics(Tactics):
    temperaments = {
        "steady": "They spread their attacks over the foes, each with their best weapon.",
        "focused": "They all attack the foe who is worst hurt.",
        "ruthless": "They finish off the unconscious, and otherwise attack the worst hurt.",
    }

    def __init__(self, chosen: Mapping[str, str]) -> None:
        super().__init__(chosen)
        self._weapons: dict[object, list[_RatedWeapon]] = {}

    def orders(self, fight: ThreeD6Fight) -> dict[str, Order]:
        orders: dict[str, Order] = {}
        for side in self.chosen:
            orders |= self.orders_for(side, fight)
        return orders

    def orders_for(
        self, side: str, fight: ThreeD6Fight, only: str | None = None
    ) -> dict[str, Order]:
        """Orders for a side, or `only` one of it. Each lists the next foes in line as fallbacks."""
        temperament = self.chosen.get(side, "steady")
        own, foes, fallen = self.line_up(side, fight)
        if temperament != "steady":
            foes.sort(key=lambda foe: foe.state.full - sum(foe.state.damage.values()))
        orders = {}
        for rank, fighter in own:
            if only is None or only == fighter.name:
                first = rank % len(foes) if foes and temperament == "steady" else 0
                targets = foes[first:] + foes[:first]
                victim = fallen[rank : rank + 1] if temperament == "ruthless" else []
                choose = partial(self._best_action, victim, targets, fight)
                flees = temperament != "ruthless" and _is_beaten(fighter)
                actions = Going.suggest(fighter, targets, fight, choose, flees=flees)
                if len(actions) > 1 and not means_of_attack(actions[1], fighter, fight):
                    # Only an attack may follow (MR29). Cover can wait, and a patient cannot.
                    is_for_cover = bool(actions[0].place)
                    actions = choose(fighter) if is_for_cover else actions[:1]
                orders[fighter.name] = Order(tuple(actions) or (HOLD,), order_notes(fighter))
        return orders

    def _best_action(
        self,
        victim: list[ThreeD6Fighter],
        targets: list[ThreeD6Fighter],
        fight: ThreeD6Fight,
        fighter: ThreeD6Fighter,
    ) -> list[Action]:
        """The one attack or move that they would make from where they are, if there is any."""
        weapons = self._usable_weapons(fighter)
        reached = partial(_reached, fighter, fight) if fight.places else None
        action = (
            _best_attack(weapons, victim, reached)
            or _best_attack(weapons, targets, reached)
            or _futile_attack(weapons, targets, reached)
        )
        if fighter.can_act and moves_of(fighter, fight):
            weapon = fighter.sheet.weapon(action.weapon) if action else None
            to_beat = DiceFormula(weapon.damage).mean if weapon else 0
            if moves := MoveTactics.best_moves(fighter, targets, fight, 1, to_beat):
                return moves
        return [action] if action else []

    def is_deadlocked(self, fight: ThreeD6Fight) -> bool:
        """Conditions may run out, so they count for nothing here."""
        up = [fighter for fighter in fight.fighters.values() if fighter.state.status == "up"]
        return not any(
            moves_of(fighter, fight)
            or _best_attack(
                self._rate_weapons(fighter.sheet),
                [foe for foe in up if foe.sheet.side != fighter.sheet.side],
            )
            for fighter in up
        )

    def _usable_weapons(self, fighter: ThreeD6Fighter) -> list[_RatedWeapon]:
        """Those that they still have (MR21), and none if they cannot act (MR19)."""
        weapons = self._rate_weapons(fighter.sheet)
        if not fighter.conditions:
            return weapons
        return [w for w in weapons if fighter.can_act and not fighter.has_dropped(w.name)]

    def _rate_weapons(self, sheet: ThreeD6Sheet) -> list[_RatedWeapon]:
        """The weapons that a sheet has the skill and gear for, best first. They are cached."""
        key = sheet.name, sheet.gear
        if key not in self._weapons:
            rated = []
            for weapon in sheet.weapons:
                if weapon.spends and not sheet.count_gear(weapon.spends):
                    continue
                if (level := sheet.level(weapon.skill)) is not None:
                    damage = DiceFormula(weapon.damage)
                    expected = chance_of_success(level) * damage.mean
                    rated.append(
                        _RatedWeapon(
                            weapon.name, expected, damage.highest, weapon_range(sheet, weapon)
                        )
                    )
            self._weapons[key] = sorted(rated, key=lambda weapon: -weapon.expected_damage)
        return self._weapons[key]


def _is_beaten(fighter: ThreeD6Fighter) -> bool:
    return fighter.state.ht * 2 <= fighter.state.full


def _reached(
    fighter: ThreeD6Fighter, fight: ThreeD6Fight, weapon: _RatedWeapon, foe: ThreeD6Fighter
) -> bool:
    return fight.in_reach(fighter, foe, weapon.range)


def _best_attack(
    weapons: list[_RatedWeapon], foes: list[ThreeD6Fighter], reached: _Reached | None = None
) -> Action | None:
    """An attack with the best weapon that can hurt any of these foes, on those whom it can."""
    for weapon in weapons if foes else ():
        open_to_it = [foe for foe in foes if foe.sheet.dr < weapon.highest_damage]
        if attack := _attack_on(open_to_it, weapon, reached):
            return attack
    return None


def _futile_attack(
    weapons: list[_RatedWeapon], foes: list[ThreeD6Fighter], reached: _Reached | None
) -> Action | None:
    """A fighter who can hurt nobody attacks all the same."""
    return next(filter(None, (_attack_on(foes, weapon, reached) for weapon in weapons)), None)


def _attack_on(
    foes: list[ThreeD6Fighter], weapon: _RatedWeapon, reached: _Reached | None
) -> Action | None:
    names = [foe.name for foe in foes if reached is None or reached(weapon, foe)]
    return Action("attack", tuple(names[:MOST_TARGETS]), weapon.name) if names else None
