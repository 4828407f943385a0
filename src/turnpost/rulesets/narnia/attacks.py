"""Attacks as their makers roll them: the strike, the target, the bonuses and the damage.

A `Turn` holds one fighter's attacks and dodges, before any of them has met another's (N5).
"""

from dataclasses import dataclass

from turnpost.ruleset import Action, Dice, moves_of, own_notation
from turnpost.rulesets.narnia.actions import PlannedAction
from turnpost.rulesets.narnia.manoeuvres import (
    MANOEUVRES,
    MOVE_ON_MANY,
    MOVE_ON_ONE,
    Manoeuvre,
    Wording,
)
from turnpost.rulesets.narnia.rolls import (
    D20,
    BonusList,
    D20Roll,
    add_bonuses,
    dodge_bonuses,
    order_modifier,
    roll_bonuses,
)
from turnpost.rulesets.narnia.sheet import Weapon
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter, State


@dataclass(slots=True)
class Attack:
    key: str
    """NAME/N, with which the keys of its dice begin."""
    attacker: NarniaFighter
    planned: PlannedAction
    weapon: Weapon
    manoeuvre: Manoeuvre
    strike: D20Roll
    targets: tuple[str, ...]
    is_unseen: bool
    """The GM marked it so, or its maker is hidden (NR13)."""
    meant_for: str | None = None
    """Whom it was aimed at, if their guard takes it instead (NR39)."""

    @property
    def wording(self) -> Wording:
        return self.manoeuvre.wording_for(self.weapon)


def means_of_attack(
    fighter: NarniaFighter, planned: PlannedAction, fight: NarniaFight
) -> tuple[Weapon, Manoeuvre] | None:
    """The weapon and the manoeuvre, if the action is an attack. A move brings its own (NR40)."""
    action = planned.action
    if not action.move:
        manoeuvre = MANOEUVRES.get(action.verb)
        return (planned.weapon, manoeuvre) if planned.weapon and manoeuvre else None
    move = moves_of(fighter, fight)[action.move]
    if not (move.attack and move.hit and move.hit.damage):
        return None
    damage = own_notation(move.hit.damage, fighter, fight)
    weapon = Weapon.model_construct(
        name=move.name, damage=damage, kind=move.attack, strike=move.modifier
    )
    return weapon, MOVE_ON_MANY if move.targets == "many" else MOVE_ON_ONE


def roll_attack(
    fighter: NarniaFighter,
    planned: PlannedAction,
    means: tuple[Weapon, Manoeuvre],
    fight: NarniaFight,
    dice: Dice,
) -> Attack:
    action, hidden = planned.action, fighter.sheet.hidden
    key, (weapon, manoeuvre) = f"{fighter.sheet.name}/{planned.number}", means
    die = dice.roll(f"{key}/strike", D20, secret=hidden).total
    bonuses = strike_bonuses(fighter, action, means, planned.before)
    strike = add_bonuses(die, bonuses, planned.number, action.rolled is not None)
    targets = action.targets
    if len(targets) > 1 and not manoeuvre.is_spray:
        first_up = fight.first_up(targets)  # As the round starts (NR6).
        targets = (first_up.name if first_up else targets[0],)
    is_unseen = hidden or "unseen" in action.marks
    attack = Attack(key, fighter, planned, weapon, manoeuvre, strike, targets, is_unseen)
    everyone = planned.moment or fight.fighters
    target = everyone[targets[0]]
    can_be_taken = target.conditions and not (is_unseen or manoeuvre.is_spray)
    if can_be_taken and (guard := fight.guard_of(target, fighter, everyone)):
        attack.targets, attack.meant_for = (guard.name,), target.name
    return attack


def strike_bonuses(
    fighter: NarniaFighter, action: Action, means: tuple[Weapon, Manoeuvre], state: State
) -> BonusList:
    """The sheet's, the weapon's, the manoeuvre's, aim, and the order's modifier (N8, NR7)."""
    bonuses, (weapon, manoeuvre) = [(fighter.sheet.bonuses.strike, "")], means
    if weapon.strike:
        bonuses.append((weapon.strike, weapon.name))
    bonuses += manoeuvre.strike_bonuses
    if state.aim and state.wielding == weapon.name:
        bonuses.append((aim_bonus(weapon), "aim"))
    bonuses += fighter.lasting("strike")
    if action.modifier:
        bonuses.append(order_modifier(action))
    return bonuses


def aim_bonus(gun: Weapon) -> int:
    """An action spent aiming helps a pistol more than other firearms (N25)."""
    return 4 if gun.kind == "pistol" else 3


def damage_bonuses(fighter: NarniaFighter, weapon: Weapon, manoeuvre: Manoeuvre) -> BonusList:
    """The sheet's bonus is for blunt and edged weapons (NR14). The others are for any."""
    own = fighter.sheet.bonuses.damage if weapon.is_melee else 0
    return (own, ""), *manoeuvre.damage_bonuses, *fighter.lasting("damage")


@dataclass(slots=True)
class Damage:
    """The amount after each step of NR14, so that the post can show the working."""

    base: int
    doubled: int
    dealt: int


def work_out_damage(rolled: int, times: int, bonus: int, critical: bool, halved: bool) -> Damage:
    """The burst and the bonus, then a critical, then a roll with the punch (N10, N14, NR14)."""
    base = max(1, rolled * times + bonus)
    doubled = base * 2 if critical else base
    return Damage(base, doubled, max(1, doubled // 2) if halved else doubled)


@dataclass(slots=True)
class Turn:
    """A fighter's own part of a round: their actions, and the dice that they roll for them."""

    fighter: NarniaFighter
    actions: list[PlannedAction]
    attacks: list[Attack]
    dodges: list[D20Roll]
    rolls: list[D20Roll]
    """With the punch: one for each dodge, used or not (N14, NR12)."""


def take_turn(
    fighter: NarniaFighter, plan: list[PlannedAction], fight: NarniaFight, dice: Dice
) -> Turn:
    turn = Turn(fighter, plan, [], [], [])
    for planned in turn.actions:
        action = planned.action
        if means := action.targets and means_of_attack(fighter, planned, fight):
            turn.attacks.append(roll_attack(fighter, planned, means, fight, dice))
        elif action.verb == "dodge":
            key, hidden = f"{fighter.name}/{planned.number}", fighter.sheet.hidden
            die = dice.roll(f"{key}/dodge", D20, secret=hidden).total
            bonuses = dodge_bonuses(fighter, action)
            turn.dodges.append(add_bonuses(die, bonuses, planned.number, action.rolled is not None))
            die = dice.roll(f"{key}/roll", D20, secret=hidden).total
            turn.rolls.append(add_bonuses(die, roll_bonuses(fighter), planned.number))
    return turn
