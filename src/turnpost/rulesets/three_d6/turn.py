"""The rules of a turn: one action each, in initiative order (M4, MR2).

Playing a turn gives plain records of what happened. `events.py` puts them into words.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from turnpost.ruleset import (
    Action,
    Dice,
    Going,
    Order,
    OwnRoll,
    PlayedMove,
    Roll,
    move_targets,
    play_move,
)
from turnpost.rulesets.three_d6.body import (
    Hit,
    ThreeD6Fight,
    ThreeD6Fighter,
    Wound,
    apply_damage,
    damage_past_dr,
    is_up,
    roll_location,
)
from turnpost.rulesets.three_d6.house import ThreeD6House
from turnpost.rulesets.three_d6.orders import (
    ON_THE_MOVE,
    action_of,
    can_shoot,
    find_skill,
    find_weapon,
    means_of_attack,
)
from turnpost.rulesets.three_d6.sheet import Weapon

Grade: TypeAlias = Literal["super success", "success", "failure", "disaster"]
NoDodge: TypeAlias = Literal["down", "unseen", "super success", "never dodges", "no defence"]
_Fighters: TypeAlias = Mapping[str, ThreeD6Fighter]

SUCCESSES: tuple[Grade, ...] = ("super success", "success")


class Check(NamedTuple):
    """A roll of 3d6, graded against the number that it must not exceed."""

    roll: Roll
    level: int
    """The sheet's own number."""
    number: int
    """The level with its modifiers."""
    grade: Grade

    @property
    def succeeds(self) -> bool:
        return self.grade in SUCCESSES


class Attack(NamedTuple):
    fighter: ThreeD6Fighter
    action: Action
    weapon: Weapon
    target: ThreeD6Fighter
    """As they were before the attack."""
    check: Check
    dodge: Check | NoDodge | None = None
    """The dodge or why there was none, unless the attack missed."""
    hit: Hit | None = None
    cover: int = 0
    """What the target's cover took off the number (MR22)."""
    meant_for: str | None = None
    """Whom it was aimed at, if their guard takes it instead (MR23)."""
    too_far: tuple[str, ...] = ()
    """Earlier choices of target who were out of reach (MR31)."""

    @property
    def key(self) -> str:
        return f"{self.fighter.name}/attack"

    @property
    def is_secret(self) -> bool:
        return self.fighter.sheet.hidden or self.target.sheet.hidden

    @property
    def lands(self) -> bool:
        return self.check.succeeds and not (isinstance(self.dodge, Check) and self.dodge.succeeds)


class SkillUse(NamedTuple):
    fighter: ThreeD6Fighter
    action: Action
    check: Check


class UnrolledAction(NamedTuple):
    """A hold, an attempt for the GM to judge, or an attack that found nobody up."""

    fighter: ThreeD6Fighter
    action: Action


class LostAction(NamedTuple):
    """The action of a fighter who fell earlier in the turn, or whom a condition holds (MR19)."""

    fighter: ThreeD6Fighter


class OutOfReach(NamedTuple):
    """An attack that is not made, since no target who is up is near enough by then (MR31)."""

    fighter: ThreeD6Fighter
    action: Action
    target: ThreeD6Fighter


ActionResult: TypeAlias = Attack | SkillUse | UnrolledAction | LostAction | OutOfReach
TurnResult: TypeAlias = ActionResult | PlayedMove | Going


def play_turn(
    fight: ThreeD6Fight, orders: Mapping[str, Order], dice: Dice
) -> tuple[_Fighters, list[TurnResult]]:
    """The fighters after the turn, and what each did. `orders` is in initiative order."""
    now = dict(fight.fighters)
    results: list[TurnResult] = []
    for name, order in orders.items():
        fighter = now[name]
        action = action_of(order)
        if not is_up(fighter) or (fighter.conditions and not fighter.can_act):
            results.append(LostAction(fighter))
            continue
        if order.actions and order.actions[0].verb == "go":
            fighter, going = go_before_acting(fighter, order.actions[0], now, fight)
            results += [going] * (going.has_moved or action.verb == "go")
        if action.verb == "attack":
            results.append(_attack(fighter, action, now, fight, dice))
        elif action.verb == "skill":
            results.append(use_skill(fighter, action, dice))
        elif action.move:
            results += _use_move(fighter, action, now, fight, dice)
        elif action.verb != "go":
            results.append(UnrolledAction(fighter, action))
    return now, results


def go_before_acting(
    fighter: ThreeD6Fighter, action: Action, now: dict[str, ThreeD6Fighter], fight: ThreeD6Fight
) -> tuple[ThreeD6Fighter, Going]:
    """Updates `now`. The fighter returned has MR29's penalty, which `now` does not keep."""
    going = Going.play(fighter, action, now, fight)
    if not going.has_moved:
        return fighter, going
    return replace(going.after, modifiers=(*fighter.modifiers, ON_THE_MOVE)), going


def _attack(
    fighter: ThreeD6Fighter,
    action: Action,
    now: dict[str, ThreeD6Fighter],
    fight: ThreeD6Fight,
    dice: Dice,
) -> ActionResult:
    """Makes an attack with a weapon, if it has a target by now, and updates `now`."""
    too_far = out_of_range(fighter, action, now, fight)
    target = choose_target(action, fight.fighters, now, too_far)
    if target is None:
        far = (now[name] for name in too_far if is_up(now[name]) or now[name].has_escaped)
        first = next(far, None)
        return OutOfReach(fighter, action, first) if first else UnrolledAction(fighter, action)
    struck, means = who_takes(fighter, action, target, now, fight), find_weapon(action, fighter)
    attack = _resolve_attack(fighter, action, means, struck, fight.house, dice)
    if struck is not target or too_far:
        attack = attack._replace(
            meant_for=None if struck is target else target.name, too_far=too_far
        )
    now[fighter.name] = now[fighter.name].after_attack_spending(attack.weapon.spends)
    if attack.hit:
        now[struck.name] = struck.with_state(attack.hit.wound.after)
    return attack


def out_of_range(
    fighter: ThreeD6Fighter, action: Action, now: _Fighters, fight: ThreeD6Fight
) -> tuple[str, ...]:
    """Those of an attack's targets whom it does not reach (MR30)."""
    if not fight.places:
        return ()
    yards = fight.rules.reach_of(action, fighter, fight)
    there = (now[name] for name in action.targets if name in now)
    return tuple(other.name for other in there if not fight.in_reach(fighter, other, yards))


def _use_move(
    fighter: ThreeD6Fighter,
    action: Action,
    now: dict[str, ThreeD6Fighter],
    fight: ThreeD6Fight,
    dice: Dice,
) -> list[Attack | PlayedMove]:
    """A move that is an attack is first made on each target as any attack is (MR24)."""
    if not (means := means_of_attack(action, fighter, fight)):
        return [play_move(fighter.name, 1, action, now, fight, dice)]
    results, landed, shared = list[Attack](), {}, dict[str, Roll]()
    for name in move_targets(fighter.name, action, now, fight):
        own = _MoveDice(dice, fighter, name, shared)
        alone = action if action.has_fallbacks else action._replace(targets=(name,))
        attack = _resolve_attack(fighter, alone, means, now[name], fight.house, own)
        if action.has_fallbacks:
            attack = attack._replace(too_far=out_of_range(fighter, action, now, fight))
        if attack.hit:
            now[name] = now[name].with_state(attack.hit.wound.after)
        landed[name] = attack.hit is not None
        results.append(attack)
    return [*results, play_move(fighter.name, 1, action, now, fight, dice, landed)]


class _MoveDice(NamedTuple):
    """Gives an attack a move's keys: one roll and one damage for all, and the rest by target."""

    dice: Dice
    user: ThreeD6Fighter
    target: str
    shared: dict[str, Roll]

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        name = self.user.name
        purpose = key.removeprefix(f"{name}/attack").lstrip("/") or "roll"
        if purpose not in ("roll", "damage"):
            return self.dice.roll(f"{name}/1/{purpose}/{self.target}", expression, secret=secret)
        if purpose not in self.shared:
            is_hidden = self.user.sheet.hidden
            self.shared[purpose] = self.dice.roll(
                f"{name}/1/{purpose}", expression, secret=is_hidden
            )
        return self.shared[purpose]


def choose_target(
    action: Action, at_start: _Fighters, now: _Fighters, too_far: tuple[str, ...]
) -> ThreeD6Fighter | None:
    """The first target who is still up, or a lone one who began the turn unconscious (MR3)."""
    for name in action.targets:
        target = now.get(name)
        if target is None or name in too_far:  # They have left, or moved, since the order.
            continue
        if is_up(target):
            return target
        is_lone = len(action.targets) == 1
        if is_lone and not is_up(at_start[name]) and target.state.status != "dead":
            return target
    return None


def who_takes(
    attacker: ThreeD6Fighter,
    action: Action,
    target: ThreeD6Fighter,
    now: _Fighters,
    fight: ThreeD6Fight,
) -> ThreeD6Fighter:
    """The target's guard, who can step in front of an attack that is seen (MR23), or the target."""
    if not target.conditions or _is_unseen(attacker, action):
        return target
    return fight.guard_of(target, attacker, now) or target


def _is_unseen(attacker: ThreeD6Fighter, action: Action) -> bool:
    return attacker.sheet.hidden or "unseen" in action.marks


def _resolve_attack(
    attacker: ThreeD6Fighter,
    action: Action,
    means: tuple[Weapon, int],
    target: ThreeD6Fighter,
    house: ThreeD6House,
    dice: Dice,
) -> Attack:
    attack = roll_attack_and_dodge(attacker, action, means, target, house, dice)
    if not attack.lands:
        return attack
    chart = house.chart
    locations = roll_location(target.state, chart, dice, f"{attack.key}/location", attack.is_secret)
    damage, wound = roll_damage(attack, chart.struck[locations[-1].total], house, dice)
    return attack._replace(hit=Hit(locations, damage, target.sheet.dr, wound))


def roll_attack_and_dodge(
    attacker: ThreeD6Fighter,
    action: Action,
    means: tuple[Weapon, int],
    target: ThreeD6Fighter,
    house: ThreeD6House,
    dice: Dice,
) -> Attack:
    """The first half of an attack, which decides whether it lands."""
    weapon, level = means
    roll = dice.roll(f"{attacker.name}/attack", "3d6", secret=attacker.sheet.hidden)
    cover = target.cover_from(attacker)
    if cover and (weapon.natural if action.move else not can_shoot(attacker.sheet, weapon.name)):
        cover = 0
    check = _make_check(roll, attacker, "attack", level, action.modifier - cover)
    attack = Attack(attacker, action, weapon, target, check, cover=cover)
    return attack._replace(dodge=_roll_dodge(attack, house, dice)) if check.succeeds else attack


def _roll_dodge(attack: Attack, house: ThreeD6House, dice: Dice) -> Check | NoDodge:
    """The target's dodge, or why they get none (M9, MR6 to MR8)."""
    target = attack.target
    if not is_up(target):
        return "down"
    if not target.can_defend:
        return "no defence"
    if _is_unseen(attack.fighter, attack.action) and not house.dodge_unseen:
        return "unseen"
    if attack.check.grade == "super success" and house.super_success == "no_dodge":
        return "super success"
    if target.sheet.dodge is None:
        return "never dodges"
    roll = dice.roll(f"{attack.key}/dodge", "3d6", secret=attack.is_secret)
    return _make_check(roll, target, "dodge", target.sheet.dodge)


def roll_damage(attack: Attack, area: str, house: ThreeD6House, dice: Dice) -> tuple[Roll, Wound]:
    """The damage of an attack that has struck this area, and the wound that it makes."""
    damage = dice.roll(f"{attack.key}/damage", attack.weapon.damage, secret=attack.is_secret)
    amount = damage_past_dr(attack.target.sheet.dr, damage.total)
    return damage, apply_damage(attack.target.state, area, amount, house)


def use_skill(fighter: ThreeD6Fighter, action: Action, dice: Dice) -> SkillUse:
    """A graded roll, whose effect the GM describes (MR9)."""
    _, level = find_skill(action.text, fighter)
    roll = dice.roll(f"{fighter.name}/skill", "3d6", secret=fighter.sheet.hidden)
    return SkillUse(fighter, action, _make_check(roll, fighter, "skill", level, action.modifier))


def own_dice(order: Order, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> list[OwnRoll]:
    """The roll that goes with an action (M3)."""
    action = action_of(order)
    if len(order.actions) > 1:
        fighter, _ = go_before_acting(fighter, order.actions[0], dict(fight.fighters), fight)
    if means := means_of_attack(action, fighter, fight):
        kind, label, level = "attack", f"Attack with {means[0].name}", means[1]
    elif action.verb == "skill":
        kind, (label, level) = "skill", find_skill(action.text, fighter)
    else:
        return []
    number = target_number(fighter, kind, level, action.modifier)
    key = f"{fighter.name}/{'1/roll' if action.move else kind}"
    return [OwnRoll(key, "3d6", label, action=len(order.actions) - 1, against=number)]


def _make_check(
    roll: Roll, fighter: ThreeD6Fighter, kind: str, level: int, modifier: int = 0
) -> Check:
    number = target_number(fighter, kind, level, modifier)
    return Check(roll, level, number, grade_roll(roll.total, number))


def target_number(fighter: ThreeD6Fighter, kind: str, level: int, modifier: int = 0) -> int:
    """The sheet's number, plus the order's modifier (MR5) and any lasting ones to this kind."""
    if fighter.modifiers or fighter.conditions:
        modifier += sum(amount for amount, _ in fighter.lasting(kind))
    return level + modifier


def grade_roll(total: int, number: int) -> Grade:
    """A roll at or under the number succeeds (M6). Extreme rolls overrule that (M7, M8, MR5)."""
    if total >= 17:
        return "disaster"
    if total <= 4 or total <= number - 10:
        return "super success"
    return "success" if total <= number else "failure"
