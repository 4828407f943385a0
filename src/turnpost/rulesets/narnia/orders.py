"""Checks an order. One that cannot be carried out is refused whole, with the reason (NR4).

No refusal gives away a fighter whom the order's writer cannot see.
"""

from turnpost.ruleset import Action, Order, OrderError, counted, describe_unknown, listed, quoted
from turnpost.rulesets.narnia.actions import (
    CHASE,
    RUNS,
    cost,
    is_at_hand,
    sheet_at_hand,
    state_after,
    uses_weapon,
    weapon_for,
)
from turnpost.rulesets.narnia.aid import AID_SKILLS
from turnpost.rulesets.narnia.manoeuvres import MANOEUVRES, Manoeuvre
from turnpost.rulesets.narnia.narration.wording import the
from turnpost.rulesets.narnia.place_checks import check_places
from turnpost.rulesets.narnia.sheet import NarniaSheet, Weapon, means_fists
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter, State

_ALL_REMAINING = ("pass", "full defense")
"""These stand for every action that the order leaves unspent."""
_NO_DICE = ("aim", *RUNS, "reload", "swap")


def check_order(order: Order, fighter: NarniaFighter, fight: NarniaFight) -> Order:
    """The order with its weapons named and `full defense` written out as dodges."""
    state = fighter.state
    if state.status != "up":
        raise OrderError(f"{fighter.name} is not up ({state.status}), and can take no orders.")
    actions = []
    for action in _expand_full_defense(order.actions, fighter):
        _check_modifier(action)
        if action.verb in MANOEUVRES:
            _check_targets(action, fighter, fight)
        elif action.verb in AID_SKILLS:
            _check_aid_skill(action.verb, fighter)
            _check_patient(action, fighter, fight)
        elif action.verb == "skill":
            action = action._replace(text=_find_skill(action.text, fighter))
        elif action.verb in RUNS:
            action = _check_quarry(action, fighter, fight)
        weapon = _check_weapon(action, fighter, state) if uses_weapon(action.verb) else None
        state = state_after(state, action.verb, weapon)
        if weapon and action.verb in MANOEUVRES:
            fighter = fighter.after_attack_spending(weapon.spends)
        actions.append(action._replace(weapon=weapon.name) if weapon else action)
    order = order._replace(actions=tuple(actions))
    return check_places(order, fighter, fight) if fighter.position else order


# The number of actions


def _expand_full_defense(actions: tuple[Action, ...], fighter: NarniaFighter) -> list[Action]:
    """`full defense` stands for a dodge with each action left; `pass` just leaves them (NR3)."""
    unspent = _count_unspent([a for a in actions if a.verb not in _ALL_REMAINING], fighter)
    expanded = []
    for action in actions:
        if action.verb not in _ALL_REMAINING:
            expanded.append(action)
        elif action != Action("pass"):
            if action.rolled is not None and unspent != 1:
                raise OrderError(
                    f'"{action.verb}" stands for {counted(unspent, "dodge")} here, so one roll '
                    f'does not fit it. Give each dodge its own: "dodge rolled {action.rolled}".'
                )
            expanded += [action._replace(verb="dodge")] * unspent
            unspent = 0
    return expanded


def _count_unspent(actions: list[Action], fighter: NarniaFighter) -> int:
    """Refuses an order that costs more actions than the fighter has."""
    name, has, needs = fighter.name, fighter.sheet.actions, sum(map(cost, actions))
    if needs <= has:
        return has - needs
    why = ""
    longest = MANOEUVRES.get(max(actions, key=cost).verb)
    if longest and longest.actions > 1:
        takes = f"{longest.called or quoted(longest.name)} takes {longest.actions}"
        if longest.actions > has:
            cheaper = 'A plain "attack"'
            if longest.magazine_percent:
                cheaper = "A short burst or a long burst at one target"
            raise OrderError(f"{takes} actions, and {name} has {has}. {cheaper} takes 1.")
        why = f" {takes}."
    raise OrderError(
        f"That is {needs} actions, and {name} has {has}.{why} "
        f"Leave out {counted(needs - has, 'action')}."
    )


# Modifiers and skills


def _check_modifier(action: Action) -> None:
    if action.modifier and action.verb in _NO_DICE:
        raise OrderError(
            f'"{action.verb}" rolls no dice, so {action.modifier:+} would do nothing. '
            "Put it after the attack, dodge or skill that it is for."
        )


def _check_aid_skill(verb: str, fighter: NarniaFighter) -> None:
    if fighter.sheet.best_skill(*AID_SKILLS[verb]) is None:
        raise OrderError(
            f"{quoted(verb)} needs the {listed(AID_SKILLS[verb], 'or')} skill, "
            f"which {fighter.name}'s sheet does not list."
        )


def _find_skill(name: str, fighter: NarniaFighter) -> str:
    skills = fighter.sheet.skills
    if not skills:
        raise OrderError(
            f'{fighter.name}\'s sheet lists no skills. Write "do" and what they try, '
            "and the GM will judge it."
        )
    if skill := name if name in skills else fighter.sheet.best_skill(name):
        return skill
    raise OrderError(describe_unknown(f"skill on {fighter.name}'s sheet called", name, skills))


# Targets


def _check_targets(action: Action, attacker: NarniaFighter, fight: NarniaFight) -> None:
    """A lone target need only be alive; of several to choose from, one must be up (NR6)."""
    targets = [_find_fighter(name, attacker, fight) for name in action.targets]
    fault = fight.target_fault(action.targets, attacker)
    if MANOEUVRES[action.verb].is_spray and targets and attacker.name not in action.targets:
        _check_spray(targets)
    elif fault:
        why = {
            "no target": "Name a target.",
            "self": f"{attacker.name} cannot be their own target.",
            "dead": f"No target is left: {fault.name} is dead.",
            "none up": f"No target is left: none of {listed(action.targets)} is up.",
        }[fault.kind]
        foes = listed(foe.name for foe in fight.foes_of(attacker))
        raise OrderError(f"{why} Still up: {foes}." if foes else f"{why} No foe in sight is up.")


def _check_spray(targets: list[NarniaFighter]) -> None:
    """A spray names two or more, all alive (NR29)."""
    names = [target.name for target in targets]
    if len(set(names)) < 2:
        raise OrderError(
            "A spray names everyone in the area, two or more, with commas between. "
            f'For one target, write "long burst at {names[0]}".'
        )
    for target in targets:
        if names.count(target.name) > 1:
            raise OrderError(f"The spray names {target.name} twice. Name each target once.")
        if target.state.status == "dead":
            raise OrderError(f"{target.name} is dead. Leave them out of the spray.")


def _check_patient(action: Action, medic: NarniaFighter, fight: NarniaFight) -> None:
    """Aid may be ordered for anyone alive (NR22), but a foe resists diagnosis (N22, NR26)."""
    if len(action.targets) != 1:
        raise OrderError(f'"{action.verb}" is for one fighter at a time. Name the patient.')
    patient = _find_fighter(action.targets[0], medic, fight)
    if patient.state.status == "dead":
        raise OrderError(f"{patient.name} is dead, and past help.")
    if action.verb == "stabilize" and patient.name == medic.name:
        raise OrderError(
            f"{medic.name} can only stabilize another fighter. "
            f'To stop their own bleeding, write "first aid {medic.name}".'
        )
    resists = patient.sheet.side != medic.sheet.side and fight.rules.is_up(patient)
    if action.verb == "diagnose" and resists and "allowed" not in action.marks:
        raise OrderError(
            f"{patient.name} is up and on another side, and resists diagnosis. "
            f'If the GM allows it, write "diagnose {patient.name} allowed".'
        )


def _check_quarry(action: Action, runner: NarniaFighter, fight: NarniaFight) -> Action:
    """A run may follow anyone else whom the runner knows of. With no places it is just a run."""
    for name in action.targets:
        if _find_fighter(name, runner, fight).name == runner.name:
            raise OrderError(f"{name} can only run toward another fighter.")
    if runner.position:
        return action
    if action.place or action.verb == CHASE:
        raise OrderError('This fight has no places. Write just "run".')
    return action._replace(targets=())


def _find_fighter(name: str, asker: NarniaFighter, fight: NarniaFight) -> NarniaFighter:
    other = fight.fighters.get(name)
    if other is None or not asker.knows_of(other):
        known = (f.name for f in fight.fighters.values() if asker.knows_of(f))
        raise OrderError(describe_unknown("fighter", name, known))
    return other


# Weapons


def _check_weapon(action: Action, fighter: NarniaFighter, state: State) -> Weapon:
    """The weapon that the action uses, if it can do what is asked at that point in the order."""
    fighter.check_not_dropped(action.weapon)
    sheet = sheet_at_hand(fighter)
    name = action.weapon and _find_weapon_name(action.weapon, sheet)
    if action.verb == "swap":
        return _check_swap(name, sheet, state)
    weapon = weapon_for(name, sheet, state)
    if action.verb == "aim":
        _check_aim(weapon, sheet)
    elif action.verb == "reload":
        _check_reload(weapon, sheet, state)
    else:
        _check_attack(MANOEUVRES[action.verb], weapon, sheet, state)
    if not is_at_hand(weapon, sheet, state):
        raise OrderError(
            f"{sheet.name} has {the(str(state.wielding))} in hand, not {the(weapon.name)}. "
            f'Write "swap to {weapon.name}" first, which takes an action.'
        )
    return weapon


def _find_weapon_name(name: str, sheet: NarniaSheet) -> str:
    for weapon in sheet.weapons:
        if weapon.name.casefold() == name.casefold():
            return weapon.name
    if means_fists(name):
        return sheet.weapon(name).name
    known = (weapon.name for weapon in sheet.all_weapons)
    raise OrderError(describe_unknown(f"weapon on {sheet.name}'s sheet called", name, known))


def _check_swap(name: str | None, sheet: NarniaSheet, state: State) -> Weapon:
    if name is None:
        others = [w.name for w in sheet.weapons if w.name != state.wielding and not w.is_natural]
        if not others:
            raise OrderError(f"{sheet.name} has no other weapon to swap to.")
        if len(others) > 1:
            raise OrderError(f"Swap to which weapon: {listed(others, 'or')}?")
        name = others[0]
    return sheet.weapon(name)


def _check_aim(weapon: Weapon, sheet: NarniaSheet) -> None:
    if not weapon.is_gun:
        offer = _offer_weapons([w.name for w in sheet.weapons if w.is_gun], "gun", sheet)
        raise OrderError(f"Only a gun can be aimed, not {the(weapon.name)}. {offer}")


def _check_reload(weapon: Weapon, sheet: NarniaSheet, state: State) -> None:
    if not _takes_clips(weapon):
        offer = _offer_weapons([w.name for w in sheet.weapons if _takes_clips(w)], "gun", sheet)
        raise OrderError(f"There is nothing to reload in {the(weapon.name)}. {offer}")
    if state.clips.get(weapon.name) == 0:
        raise OrderError(
            f"{sheet.name} has no spare clip left for {the(weapon.name)}. "
            "Swap to another weapon, or attack with fists."
        )


def _takes_clips(weapon: Weapon) -> bool:
    return weapon.magazine is not None or not (weapon.is_melee or weapon.natural)


def _check_attack(manoeuvre: Manoeuvre, weapon: Weapon, sheet: NarniaSheet, state: State) -> None:
    """The weapon must suit the manoeuvre, and hold all the rounds that it fires (NR27)."""
    if manoeuvre.needs and not manoeuvre.suits(weapon):
        suitable = [w.name for w in sheet.weapons if manoeuvre.suits(w)]
        raise OrderError(
            f"{manoeuvre.needs.rule}, not {the(weapon.name)}. "
            f'{_offer_weapons(suitable, manoeuvre.needs.kind, sheet)} A plain "attack" would work.'
        )
    left, fired = state.ammo.get(weapon.name), manoeuvre.rounds_fired(weapon)
    if left is not None and left < fired:
        raise OrderError(
            f'Too little ammunition: "{manoeuvre.name}" needs {counted(fired, "round")}, '
            f"and by then there would be {left} in {the(weapon.name)}. "
            + _offer_with_rounds_left(weapon, left, state)
        )


def _offer_with_rounds_left(weapon: Weapon, left: int, state: State) -> str:
    usable = (m for m in reversed(MANOEUVRES.values()) if m.suits(weapon) and not m.is_spray)
    ways = [f'"{m.name}"' for m in usable if m.rounds_fired(weapon) <= left]
    if state.clips.get(weapon.name) != 0:
        ways.append('"reload" first')
    return f"Write {listed(ways, 'or')}." if ways else "No spare clip is left: use another weapon."


def _offer_weapons(names: list[str], what: str, sheet: NarniaSheet) -> str:
    return f"Name {listed(map(the, names), 'or')}." if names else f"{sheet.name} has no {what}."
