"""Sensible orders for fighters whom nobody is steering. They take no notice of hidden fighters."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from turnpost.ruleset import (
    PASS,
    Action,
    Dice,
    DiceFormula,
    Fighter,
    MoveTactics,
    Order,
    Tactics,
    moves_of,
)
from turnpost.rulesets.narnia.actions import is_at_hand, sheet_at_hand, state_after
from turnpost.rulesets.narnia.aftermath import play_aftermath
from turnpost.rulesets.narnia.aid import possible_aid
from turnpost.rulesets.narnia.manoeuvres import MANOEUVRES
from turnpost.rulesets.narnia.place_tactics import (
    fleeing_order,
    healing_order,
    nearest_foes,
    run_to_cover,
    tending_order,
    within_runs,
)
from turnpost.rulesets.narnia.reach import (
    after_run,
    runs_needed,
    targets_in_reach,
    with_runs,
)
from turnpost.rulesets.narnia.sheet import NarniaSheet, Weapon
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter, State

WORTH_A_SWAP = 2
"""How many times better than the one in hand a weapon must be."""


class Temperament(NamedTuple):
    meaning: str
    care: Literal["never", "when badly hurt", "always"] = "when badly hurt"
    """When they keep an action to dodge, and give one to an ally who is bleeding or dying."""
    bursts: tuple[str, ...] = ("long burst", "short burst")
    gangs_up: bool = False
    finishes_off: bool = False
    flees_at: float = 0.25
    """The share of their HP at which they make for an exit."""


TEMPERAMENTS = {
    "steady": Temperament(
        "They pair off against the foes, fire long bursts while they have spare clips, keep an "
        "action to dodge at half HP or less, and aid an ally who is failing at half HP or less."
    ),
    "cautious": Temperament(
        "They always keep an action to dodge, fire short bursts, and treat any bleeding at once.",
        care="always",
        bursts=("short burst",),
        flees_at=0.5,
    ),
    "reckless": Temperament(
        "They all attack the foe who is worst hurt, with every action, and never dodge or aid.",
        care="never",
        flees_at=0,
        gangs_up=True,
    ),
    "ruthless": Temperament(
        "They all attack the foe who is worst hurt, and spare an action to finish off the fallen.",
        gangs_up=True,
        finishes_off=True,
    ),
}


class NarniaTactics(Tactics):
    temperaments = {name: temperament.meaning for name, temperament in TEMPERAMENTS.items()}
    aftercare = (
        "After the fight, rounds go on until nobody is bleeding or dying. Those who are up and "
        "have the skill tend their own side, and nobody else helps: the untended bleed to death."
    )

    def __init__(self, chosen: Mapping[str, str]) -> None:
        super().__init__(chosen)
        # Choosing weapons and bursts is slow, and a simulation meets the same few cases often.
        self._plans: dict[Hashable, Order] = {}

    def orders(self, fight: NarniaFight) -> dict[str, Order]:
        orders: dict[str, Order] = {}
        for side in self.chosen:
            orders |= self.orders_for(side, fight)
        return orders

    def orders_for(
        self, side: str, fight: NarniaFight, only: str | None = None
    ) -> dict[str, Order]:
        """Orders for all of a side who are up, or for `only` one of them."""
        temperament = TEMPERAMENTS[self.chosen.get(side, "steady")]
        own, foes, fallen = self.line_up(side, fight)
        patients = [
            f for f in fight.fighters.values() if f.sheet.side == side and f.state.needs_aid
        ]
        if fight.places.in_order:
            return {
                fighter.name: self._order_in_places(
                    fighter, rank, foes, fallen, patients, temperament, fight
                )
                for rank, fighter in own
                if only in (None, fighter.name)
            }
        if foes and temperament.gangs_up:
            foes = [min(foes, key=lambda foe: foe.state.hp + foe.state.sdc)]
        victims = fallen if temperament.finishes_off else []
        orders = {}
        for rank, fighter in own:
            if only is None or only == fighter.name:
                # Allies pair off, since a whole side's blows on one foe are mostly wasted.
                target = foes[rank % len(foes)].name if foes else None
                victim = victims[rank].name if rank < len(victims) else None
                order = self._order(fighter, patients, target, victim, temperament, fight)
                if fighter.can_act and moves_of(fighter, fight):
                    first = rank % len(foes) if foes else 0
                    order = _with_a_move(order, fighter, foes[first:] + foes[:first], fight)
                orders[fighter.name] = order
        return orders

    def aftermath(self, fight: NarniaFight, dice: Dice) -> NarniaFight:
        for played in play_aftermath(fight, dice):
            fight = played.after
        return fight

    def _order_in_places(
        self,
        fighter: NarniaFighter,
        rank: int,
        foes: Sequence[NarniaFighter],
        fallen: Sequence[NarniaFighter],
        patients: Sequence[NarniaFighter],
        temperament: Temperament,
        fight: NarniaFight,
    ) -> Order:
        """They flee, run to heal, or do as they would with no places, after any runs it takes."""
        sheet = fighter.sheet
        if not fighter.can_act:
            return PASS
        is_beaten = fighter.state.hp <= sheet.hp * temperament.flees_at
        if foes and is_beaten and (flight := fleeing_order(fighter, fight)):
            return flight
        if temperament.care != "never" and (healing := healing_order(fighter, fight)):
            return healing
        if not foes:
            order = self._order(fighter, patients, None, None, temperament, fight)
            return _with_a_move(order, fighter, (), fight)
        armed, reach = _armed_for_the_distance(fighter, foes, temperament.bursts, fight)
        near = nearest_foes(fighter, foes, reach, fight)
        if temperament.gangs_up:
            near = [min(near, key=lambda foe: foe.state.hp + foe.state.sdc)]
        target = near[rank % len(near)]
        fallen = fallen if temperament.finishes_off else []
        victims = [f.name for f in fallen if fight.in_reach(fighter, f, reach)]
        victim = victims[rank] if rank < len(victims) else None
        patients = within_runs(fighter, patients, 2, fight)
        actions = self._order(armed, patients, target.name, victim, temperament, fight).actions
        is_careful = temperament.care != "never" and len(actions) > 1
        if is_careful and (run := run_to_cover(fighter, target, reach, foes, fight)):
            actions = (run, *actions[:-1])
        order = with_runs(actions, fighter, fight)
        beside = [foe for foe in foes if foe is not target and fight.together(target, foe)]
        return _with_a_move(order, fighter, [target, *beside], fight)

    def _order(
        self,
        fighter: NarniaFighter,
        patients: Sequence[NarniaFighter],
        target: str | None,
        victim: str | None,
        temperament: Temperament,
        fight: NarniaFight,
    ) -> Order:
        """One action for the worst-off ally, one kept to dodge, and the rest to fight."""
        if fighter.conditions and not fighter.can_act:
            return PASS
        sheet, state, aid = fighter.sheet, fighter.state, None
        if patients and sheet.skills:
            in_sight = [ally for ally in patients if ally is fighter or not ally.sheet.hidden]
            if target is None:
                return tending_order(fighter, in_sight, fight)
            aid = possible_aid(fighter, [f for f in in_sight if _needs_care(f, temperament)])[:1]
        if target is None:
            return PASS
        free = sheet.actions - bool(aid)
        if free > 1 and _needs_care(fighter, temperament):
            free -= 1
        arms = state.wielding, *state.ammo.values(), *state.clips.values(), sheet.gear
        if fighter.position:  # The weapons that do not reach may have been set aside.
            arms += tuple(weapon.name for weapon in sheet.weapons)
        key = sheet.name, arms, free, target, victim, fighter.conditions
        if (plan := self._plans.get(key)) is None:
            targets = [target] * (free - 1) + [victim] if victim and free > 1 else [target] * free
            plan = _plan_attacks(targets, sheet_at_hand(fighter), state, temperament.bursts)
            self._plans[key] = plan
        return Order((*aid, *plan.actions)) if aid else plan


def suggest_order(fighter: NarniaFighter, fight: NarniaFight) -> Order:
    orders = NarniaTactics({}).orders_for(fighter.sheet.side, fight, only=fighter.name)
    return orders.get(fighter.name, PASS)


def _with_a_move(
    order: Order, fighter: NarniaFighter, foes: Sequence[NarniaFighter], fight: NarniaFight
) -> Order:
    """The order with a move in place of its last action, if the move would do more than that."""
    kept, last = order.actions[:-1], order.actions[-1:]
    to_beat = 0.0
    for action in order.actions:
        if action.verb in MANOEUVRES:
            weapon = fighter.sheet.weapon(action.weapon)
            fighter = fighter.after_attack_spending(weapon.spends)
            if action is last[0]:
                to_beat = DiceFormula(weapon.damage).mean * MANOEUVRES[action.verb].multiplier
    if fighter.position:
        for action in kept:
            fighter = after_run(fighter, action, fight)
    moves = MoveTactics.best_moves(fighter, foes, fight, to_beat=to_beat)
    if moves and moves[0].targets and fighter.position:
        targets = targets_in_reach(moves[0], fighter, fight.fighters, fight)
        has_fallbacks = moves[0].has_fallbacks and len(targets) > 1
        moves = [moves[0]._replace(targets=targets, has_fallbacks=has_fallbacks)] if targets else []
    return Order((*kept, *moves)) if moves else order


def _needs_care(fighter: NarniaFighter, temperament: Temperament) -> bool:
    if temperament.care == "when badly hurt":
        return fighter.state.hp * 2 <= fighter.sheet.hp
    return temperament.care == "always"


# Weapons and ammunition


def _armed_for_the_distance(
    fighter: NarniaFighter, foes: Sequence[NarniaFighter], bursts: Sequence[str], fight: NarniaFight
) -> tuple[NarniaFighter, int | None]:
    """The fighter with only the weapons to use this round, and the reach of the best of those.

    If their usual choice cannot get at anybody this round, they take any weapon that can.
    """
    sheet, state = sheet_at_hand(fighter), fighter.state

    def is_in_time(weapon: Weapon) -> bool:
        return any(runs_needed(fighter, foe, weapon.reach, fight) < sheet.actions for foe in foes)

    weapon = _choose_weapon(sheet, state, bursts)
    if is_in_time(weapon):
        return fighter, weapon.reach
    others = tuple(w for w in sheet.weapons if is_in_time(w) and not _is_spent(w, sheet, state))
    if not others:
        return fighter, weapon.reach
    sheet = sheet.model_copy(update={"weapons": others})
    return replace(fighter, sheet=sheet), _choose_weapon(sheet, state, bursts).reach


def _plan_attacks(
    targets: Sequence[str], sheet: NarniaSheet, state: State, bursts: Sequence[str]
) -> Order:
    """An action on each target in turn, or the reload or swap that is needed first."""
    planned, fighter = [], Fighter(sheet, state)
    for target in targets:
        weapon = _choose_weapon(fighter.sheet, state, bursts)
        needs_swap = not is_at_hand(weapon, sheet, state)
        verb = "swap" if needs_swap else _choose_verb(weapon, state, bursts)
        planned.append(Action(verb, (target,) if verb in MANOEUVRES else (), weapon.name))
        state = state_after(state, verb, weapon)
        if verb in MANOEUVRES:
            fighter = fighter.after_attack_spending(weapon.spends)
    return Order(tuple(planned))


def _choose_weapon(sheet: NarniaSheet, state: State, bursts: Sequence[str]) -> Weapon:
    """The one that deals most. Fists are for those with nothing else, unless the sheet has them."""

    def worth(weapon: Weapon) -> float:
        has_clips = state.clips.get(weapon.name) != 0
        loaded = state_after(state, "reload", weapon) if has_clips else state
        times = MANOEUVRES[_choose_verb(weapon, loaded, bursts)].multiplier
        bonus = sheet.bonuses.damage if weapon.is_melee else 0
        return max(1, DiceFormula(weapon.damage).mean * times + bonus)

    usable = [weapon for weapon in sheet.weapons if not _is_spent(weapon, sheet, state)]
    if len(usable) < 2:
        return usable[0] if usable else sheet.weapon(None)
    best, in_hand = max(usable, key=worth), sheet.weapon(state.wielding)
    if state.has_empty_hands or best.natural or in_hand.natural or in_hand not in usable:
        return best
    return best if worth(best) > WORTH_A_SWAP * worth(in_hand) else in_hand


def _choose_verb(weapon: Weapon, state: State, bursts: Sequence[str]) -> str:
    """The first of these bursts that there are rounds for. The last clip goes in short ones."""
    left, has_clips = state.ammo.get(weapon.name), state.clips.get(weapon.name) != 0
    if weapon.automatic:
        for verb in bursts if has_clips or left is None else bursts[-1:]:
            if left is None or left >= MANOEUVRES[verb].rounds_fired(weapon):
                return verb
    return "reload" if has_clips and (left == 0 or weapon.automatic) else "attack"


def _is_spent(weapon: Weapon, sheet: NarniaSheet, state: State) -> bool:
    if weapon.spends and not sheet.count_gear(weapon.spends):
        return True
    return state.ammo.get(weapon.name) == 0 and state.clips.get(weapon.name) == 0
