"""Plays one move: pays for it, rolls it, and applies its effects.

The result is a plain record, which `events` puts into words. A simulation never asks for those.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias, cast

from turnpost.dice import Dice, DiceError, Roll, parse
from turnpost.engine.conditions import usual_condition, with_condition, without_conditions
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter, Condition
from turnpost.engine.move import (
    DOUBLE,
    HALF,
    SHARES,
    Band,
    Effects,
    Extreme,
    Move,
    Result,
)
from turnpost.engine.moves.counters import add_to, find_counter, pay_for
from turnpost.engine.moves.game import Grade, Harm, move_rules
from turnpost.engine.moves.kit import kit_of
from turnpost.engine.moves.targets import is_helpful, out_of_range, targets_of
from turnpost.engine.orders import Action, OrderError

Bonuses: TypeAlias = Sequence[tuple[int, str]]
HITS = ("critical", "hit")


@dataclass(slots=True)
class Check:
    """The user's roll, or a target's save."""

    roll: Roll
    bonuses: Bonuses
    total: int
    skill_number: int | None = None


@dataclass(slots=True)
class RolledAmount:
    """Damage, healing or a change to a counter, which is rolled once for all targets."""

    total: int
    rolls: tuple[Roll, ...]
    share: str = ""
    """One of `SHARES`, if it is worked out from the hit's damage."""


@dataclass(slots=True)
class Effect:
    """What a move came to for one fighter."""

    before: AnyFighter
    after: AnyFighter
    grade: Grade = "hit"
    result: Result | None = None
    number: int | None = None
    """What the roll or the save had to meet."""
    cover: int = 0
    """How much of that is for the cover of the target's place."""
    band: Band | None = None
    save: Check | None = None
    successes: int = 0
    """How many hits there have been, of a move that needs several."""
    damage: RolledAmount | None = None
    reduced_by: int = 0
    harm: Harm | None = None
    heal: RolledAmount | None = None
    adjusted: tuple[tuple[str, RolledAmount], ...] = ()

    @property
    def words(self) -> str:
        return self.result.words if self.result else ""


@dataclass(slots=True)
class PlayedMove:
    user: AnyFighter
    """As they were before it."""
    move: Move
    action: Action
    paid: AnyFighter
    """The user once it was paid for."""
    on_targets: list[Effect]
    check: Check | None = None
    on_user: Effect | None = None
    called_off: str = ""
    """Why it was not made, if it was not."""
    out_of_reach: Sequence[AnyFighter] = ()
    """Those whom it would have gone against, but for where they were."""


def play_move(
    name: str,
    number: int,
    action: Action,
    now: dict[str, AnyFighter],
    fight: AnyFight,
    dice: Dice,
    landed: Mapping[str, bool] | None = None,
) -> PlayedMove:
    """Plays the action with this number in a fighter's order, counted from 1, and updates `now`.

    `fight` is as the round began. For a move that is the game's own attack, the game has dealt the
    hits' damage already, and `landed` says of each target whether they were hit.
    """
    user = now[name]
    play = _Play(user, f"{name}/{number}", action, now, fight, dice)
    move = play.move
    played = PlayedMove(user, move, action, user, [])
    targets = targets_of(name, action, move, now, fight) if landed is None else list(landed)
    if fight.places and not move_rules(fight).checks_range:
        played.out_of_reach = out_of_range(targets, action, move, now, fight)
    if not targets:
        played.called_off = "no target is in reach" if played.out_of_reach else "no target is left"
        return played
    if move.spends:
        try:
            now[name] = played.paid = pay_for(move, user, fight)
        except OrderError:
            if landed is None:
                played.called_off = "it can no longer be paid for"
                return played
    if landed is None and (move.roll or move.skill):
        played.check = play.roll()
    if now[targets[0]].sheet.hidden:
        play.is_unseen |= all(now[target].sheet.hidden for target in targets)
    for target in targets:
        effect = Effect(now[target], now[target])
        if landed is None:
            play.judge(effect, played.check)
        else:
            effect.grade = "hit" if landed[target] else "miss"
        play.apply(effect, is_damage_dealt=landed is not None and landed[target])
        played.on_targets.append(effect)
    played.on_user = play.rebound(played.on_targets)
    return played


def roll_bonuses(user: AnyFighter, action: Action, fight: AnyFight) -> Bonuses:
    """For a move's own `roll`: the order's modifier, and those of conditions that change all."""
    if not (action.modifier or user.conditions or user.modifiers):
        return ()
    usual = ((), tuple(fight.rules.condition_rolls))
    found = [(c.modifier, c.name) for c in user.conditions if c.modifier and c.to in usual]
    return [*found, *user.lasting("move"), (action.modifier, action.reason or "modifier")]


def is_secret(fighter: AnyFighter) -> bool:
    """The dice record would show the numbers in an NPC's formulas."""
    return bool(fighter.sheet.hidden or fighter.sheet.player is None)


def progress_name(move: Move) -> str:
    """The condition that counts the hits so far of a move that needs several."""
    return f"{move.name} under way"


@lru_cache(maxsize=512)
def _bonus_in(notation: str) -> int:
    """What is added to the dice: 5 for "1d20+5". Exact odds know only a roll's total."""
    dice = parse(notation)
    try:
        return dice.total(dice.tree, [0] * len(dice.pools))
    except DiceError:
        return 0


def _overlay(usual: Result | None, extreme: Extreme | None) -> Result | None:
    """A critical's own effects, and the hit's wherever it gives none. Likewise for a fumble."""
    if usual is None or extreme is None:
        return extreme or usual
    given = {k: v for k, v in extreme if v and k in Result.model_fields}
    return usual.model_copy(update=({"rounds": None} if extreme.condition else {}) | given)


class _Play:
    """One move while it is being played."""

    __slots__ = (
        "action",
        "dice",
        "fight",
        "is_unseen",
        "key",
        "kit",
        "move",
        "now",
        "rolled",
        "user",
    )

    def __init__(
        self,
        user: AnyFighter,
        key: str,
        action: Action,
        now: dict[str, AnyFighter],
        fight: AnyFight,
        dice: Dice,
    ) -> None:
        self.user, self.key, self.action = user, key, action
        self.now, self.fight, self.dice = now, fight, dice
        self.kit = kit_of(user, fight)
        self.move = self.kit.moves[action.move]
        self.is_unseen: bool = user.sheet.hidden
        self.rolled: dict[tuple[str, str], Roll] = {}

    # Whether it hits

    def roll(self) -> Check:
        move, user, key = self.move, self.user, f"{self.key}/roll"
        if move.roll:
            roll = self.dice.roll(key, self.kit.dice(move.roll), secret=is_secret(user))
            return _check(roll, roll_bonuses(user, self.action, self.fight), move)
        rules = move_rules(self.fight)
        number = rules.skill_number(user, move.skill or "", move.modifier + self.action.modifier)
        roll = self.dice.roll(key, rules.skill_dice, secret=user.sheet.hidden)
        return Check(roll, (), roll.total, number or 0)

    def judge(self, effect: Effect, check: Check | None) -> None:
        move, target = self.move, effect.before
        if check is None:
            pass
        elif check.skill_number is not None:
            effect.grade = move_rules(self.fight).grade_skill(check.total, check.skill_number)
        else:
            self._judge_roll(effect, check)
        if move.save and effect.grade in HITS:
            kit, is_hidden = kit_of(target, self.fight), self.user.sheet.hidden
            key = f"{self.key}/save/{target.name}"
            roll = self.dice.roll(key, kit.dice(move.save), secret=is_secret(target) or is_hidden)
            effect.save = save = _check(roll, target.lasting("save"), move)
            if move.under:
                effect.number = kit.number(move.under)
                is_saved = save.total <= effect.number
            else:
                effect.number = self.kit.number(move.against or "")
                is_saved = save.total >= effect.number
            effect.grade = "miss" if is_saved else effect.grade

    def _judge_roll(self, effect: Effect, check: Check) -> None:
        move, effect.grade = self.move, "miss"
        if (spot := effect.before.position) and spot != self.user.position:
            effect.cover = 0 if is_helpful(move, self.fight) else spot.cover
        for mark in move.bands or (move,):
            if mark.under:
                effect.number = self.kit.number(mark.under) - effect.cover
                is_met = check.total <= effect.number
            else:
                kit = kit_of(effect.before, self.fight)
                effect.number = kit.number(mark.against or "") + effect.cover
                is_met = check.total >= effect.number
            if is_met:
                effect.grade, effect.band = "hit", None if mark is move else cast(Band, mark)
                break
        if move.critical or move.fumble:
            sign = -1 if move.rolls_low else 1
            natural = sign * (check.roll.total - _bonus_in(check.roll.expression))
            if move.critical and natural >= sign * (move.critical.natural or 0):
                effect.grade, effect.band = "critical", None
            elif move.fumble and natural <= sign * (move.fumble.natural or 0):
                effect.grade, effect.band = "fumble", None

    # What it does

    def apply(self, effect: Effect, *, is_damage_dealt: bool) -> None:
        move, grade = self.move, effect.grade
        if grade == "hit":
            result = effect.band or move.hit
        elif grade == "critical":
            result = _overlay(move.best, move.critical)
        else:
            result = _overlay(move.miss, move.fumble if grade == "fumble" else None)
        if move.successes > 1 and grade in HITS and not self._count_success(effect):
            result = None
        if result is not None:
            effect.result = result
            if result.reduced_by:
                effect.reduced_by = kit_of(effect.before, self.fight).number(result.reduced_by)
            self._affect(effect, result, "", is_damage_dealt)
        self.now[effect.after.sheet.name] = effect.after

    def rebound(self, on_targets: list[Effect]) -> Effect | None:
        """What falls on the user, from the first target whose result has anything for them."""
        for each in on_targets:
            if own := each.result and each.result.user:
                user = self.now[self.user.name]
                effect = Effect(user, user)
                self._affect(effect, own, "user/", False)
                self.now[user.name] = effect.after
                return effect
        return None

    def _count_success(self, effect: Effect) -> bool:
        """Adds this hit to the earlier ones, a critical twice. True once they are enough."""
        name, target = progress_name(self.move), effect.before
        earlier = sum(c.successes for c in target.conditions if c.name == name)
        effect.successes = earlier + (2 if effect.grade == "critical" else 1)
        if effect.successes >= self.move.successes:
            effect.after = without_conditions(target, [name])
            return True
        counted = Condition(name, successes=effect.successes)
        effect.after = with_condition(target, counted, self.fight)
        return False

    def _affect(self, effect: Effect, effects: Effects, prefix: str, is_damage_dealt: bool) -> None:
        fighter, fight = effect.after, self.fight
        if effects.damage and not is_damage_dealt:
            effect.damage = self._damage(effects.damage, prefix)
            key = f"{self.key}/{prefix}location/{fighter.sheet.name}"
            amount = max(0, effect.damage.total - effect.reduced_by)
            effect.harm = fight.rules.move_rules.damage(fighter, amount, key, fight, self.dice)
            fighter = fighter.with_state(effect.harm.state)
        if effects.heal:
            roll = self._roll_once(f"{prefix}heal", effects.heal)
            effect.heal = RolledAmount(max(0, roll.total), (roll,))
            fighter = fighter.with_state(move_rules(fight).heal(fighter, effect.heal.total, fight))
        for name, formula in effects.adjust.items():
            if counter := find_counter(fighter, name, fight):
                roll = self._roll_once(f"{prefix}adjust/{name}", formula)
                effect.adjusted += ((counter.name, RolledAmount(roll.total, (roll,))),)
                fighter = add_to(fighter, counter, roll.total, fight)
        if effects.clears:
            fighter = without_conditions(fighter, [effects.clears])
        if effects.condition and not fight.rules.is_dead(fighter):
            usual = usual_condition(effects.condition, fight)
            condition = replace(usual, rounds=effects.rounds or usual.rounds)
            fighter = with_condition(fighter, condition, fight)
        effect.after = fighter

    def _damage(self, formula: str, prefix: str) -> RolledAmount:
        if formula not in SHARES:
            roll = self._roll_once(f"{prefix}damage", formula)
            return RolledAmount(max(0, roll.total), (roll,))
        best = self.move.best
        usual = (best.damage if best else None) or "0"
        roll = self._roll_once("damage", usual)
        total = max(0, roll.total)
        if formula in (HALF, DOUBLE):
            return RolledAmount(total // 2 if formula == HALF else total * 2, (roll,), formula)
        again = self._roll_once("critical", usual)
        total = max(0, roll.total + again.total - _bonus_in(again.expression))
        return RolledAmount(total, (roll, again), formula)

    def _roll_once(self, purpose: str, formula: str) -> Roll:
        """A second formula for one purpose, as when a hit and a miss each have dice, gets /2."""
        if (roll := self.rolled.get((purpose, formula))) is None:
            key = f"{self.key}/{purpose}"
            if self.rolled and (count := sum(earlier == purpose for earlier, _ in self.rolled)):
                key += f"/{count + 1}"
            # The game's own attack has rolled this key as openly as it rolls a weapon's.
            is_open = self.move.attack if purpose == "damage" else False
            secret = self.is_unseen or (not is_open and is_secret(self.user))
            roll = self.dice.roll(key, self.kit.dice(formula), secret=secret)
            self.rolled[purpose, formula] = roll
        return roll


def _check(roll: Roll, bonuses: Bonuses, move: Move) -> Check:
    """A bonus always helps, so where one rolls low it is taken off."""
    if not bonuses:
        return Check(roll, (), roll.total)
    if move.rolls_low:
        bonuses = [(-amount, why) for amount, why in bonuses]
    return Check(roll, bonuses, roll.total + sum(amount for amount, _ in bonuses))
