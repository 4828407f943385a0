"""What a fighter can do: each action's verb, its cost, and its effect on their weapon and aim.

Attacks are in `manoeuvres`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

from turnpost.ruleset import Action, Order, PlayerTalk, Takes, Verb, common_verb, phrases
from turnpost.rulesets.narnia.manoeuvres import MANOEUVRES
from turnpost.rulesets.narnia.sheet import NarniaSheet, Weapon
from turnpost.rulesets.narnia.state import NarniaFighter, State

DODGE = Action("dodge")
LOST = Action("")
"""What becomes of an action that finds nobody in reach."""
CHASE = "chase whoever flees"
RUNS = ("run", CHASE)

Moment: TypeAlias = Mapping[str, NarniaFighter]
"""Everyone by name, standing where they are at one point in a round."""

_AID_TALK = PlayerTalk(fillers=phrases("paramedic, skill, check, wound, injury, bleeding, up"))
_WAITING = phrases("wait, hold, hold fire, stand by, nothing")

_COMBAT_VERBS = (
    Verb(
        "dodge",
        synonyms=phrases("evade, duck, sidestep"),
        talk=PlayerTalk(
            hints=phrases("parry, block, take cover, roll with the punch"),
            fillers=phrases("incoming, any, attack, fire, out of the way, aside"),
        ),
    ),
    Verb(
        "aim",
        Takes.WEAPON,
        synonyms=phrases("line up a shot, draw a bead"),
        talk=PlayerTalk(fillers=phrases("careful, carefully"), looks_ahead=True),
    ),
    Verb(
        "run",
        Takes.PLACE,
        link="to",
        synonyms=phrases("sprint, flee, dash, run for it"),
        talk=PlayerTalk(hints=phrases("move, retreat"), fillers=("away",)),
    ),
    Verb(CHASE, needs_places=True),
    Verb(
        "reload",
        Takes.WEAPON,
        synonyms=(
            "re-load",
            "load",
            *(
                f"{how} {what}"
                for how in ("change", "swap", "switch", "new", "fresh", "slap in fresh")
                for what in ("magazine", "mag", "clip")
            ),
        ),
        talk=PlayerTalk(fillers=phrases("clip, mag, magazine")),
    ),
    Verb(
        "swap",
        Takes.WEAPON,
        link="to",
        synonyms=phrases("switch, change to, change weapon, swap weapon, switch weapon"),
        talk=PlayerTalk(hints=phrases("holster, sheathe, put away, equip"), fillers=("over",)),
    ),
    Verb(
        "first aid",
        Takes.ALLY,
        synonyms=phrases(
            """firstaid, 1st aid, bandage, patch, stop the bleeding, administer first aid,
            render first aid"""
        ),
        talk=replace(_AID_TALK, hints=phrases("heal, treat, help, aid, tend")),
    ),
    Verb(
        "stabilize",
        Takes.ALLY,
        synonyms=("stabilise",),
        talk=replace(_AID_TALK, hints=phrases("heal, treat, help, aid, tend, revive, save")),
    ),
    Verb(
        "diagnose",
        Takes.ALLY,
        marks=("allowed",),
        synonyms=("diagnosis",),
        talk=replace(_AID_TALK, hints=phrases("examine, check on, look over")),
    ),
    Verb(
        "full defense",
        synonyms=phrases(
            """full defence, full def, full dodge, total defense, total defence, all-out defense,
            all-out defence, full defensive"""
        ),
        talk=PlayerTalk(hints=phrases("defend, defense, defence, defensive, take cover")),
    ),
)
_GENERAL_VERBS = (
    common_verb("skill"),
    common_verb("do"),
    common_verb("pass", ("skip round",), PlayerTalk(hints=_WAITING)),
)


def list_verbs() -> tuple[Verb, ...]:
    """In the order that forms offer them. The reader takes the first attack for the plain one."""
    attack, *manoeuvres = (manoeuvre.verb for manoeuvre in MANOEUVRES.values())
    return attack, *_COMBAT_VERBS, *manoeuvres, *_GENERAL_VERBS


def cost(action: Action) -> int:
    """Everything but the longer manoeuvres takes one action (N4, NR3)."""
    manoeuvre = MANOEUVRES.get(action.verb)
    return manoeuvre.actions if manoeuvre else 1


def uses_weapon(verb: str) -> bool:
    return verb in MANOEUVRES or verb in ("aim", "reload", "swap")


@dataclass(slots=True)
class PlannedAction:
    """One action of an order, with the fighter's state just before and just after it."""

    number: int
    """In the order, from 1. The keys of its dice hold it."""
    action: Action
    weapon: Weapon | None
    before: State
    after: State
    ordered: Action | None = None
    """With places: the action as it was given, since the runs may have changed what comes of it."""
    moment: Moment | None = None
    """With places, for an action on somebody: where everyone is as it begins."""


def plan_actions(fighter: NarniaFighter, order: Order) -> list[PlannedAction]:
    """Walks through a checked order. Unspent actions are added at its end, as dodges (NR3, N6)."""
    sheet, state = fighter.sheet, fighter.state
    plan: list[PlannedAction] = []
    number, unspent = 0, 0 if fighter.conditions and not fighter.can_act else sheet.actions  # NR35
    for action in order.actions:
        verb = action.verb
        weapon = weapon_for(action.weapon, sheet, state) if uses_weapon(verb) else None
        before, state = state, state_after(state, verb, weapon)
        number, unspent = number + 1, unspent - cost(action)
        plan.append(PlannedAction(number, action, weapon, before, state))
    while unspent > 0:
        number, unspent = number + 1, unspent - 1
        plan.append(PlannedAction(number, DODGE, None, state, state))
    return plan


def weapon_for(name: str | None, sheet: NarniaSheet, state: State) -> Weapon:
    """With no weapon named: the one in hand, else the sheet's first, else fists (NR5)."""
    name = name or state.wielding
    for weapon in sheet.weapons:
        if name is None or weapon.name == name:
            return weapon
    return sheet.weapon(name)


def is_at_hand(weapon: Weapon, sheet: NarniaSheet, state: State) -> bool:
    """The first weapon is drawn free, and a part of the body needs no drawing (NR5, NR36)."""
    is_free = weapon.name == state.wielding or state.has_empty_hands or weapon.is_natural
    return is_free or sheet.weapon(state.wielding).natural


def sheet_at_hand(fighter: NarniaFighter) -> NarniaSheet:
    """Their sheet, less the weapons that have been knocked away (NR37)."""
    sheet = fighter.sheet
    if not fighter.conditions:
        return sheet
    kept = tuple(weapon for weapon in sheet.weapons if not fighter.has_dropped(weapon.name))
    return sheet.model_copy(update={"weapons": kept})


def state_after(state: State, verb: str, weapon: Weapon | None) -> State:
    """The state after one action. Running, reloading, swapping and firing end an aim (NR28)."""
    if weapon is None:
        return state._replace(aim=False) if verb in RUNS else state
    if verb == "reload":
        return _reload(state, weapon)
    name = weapon.name
    if verb in ("aim", "swap"):
        return state._replace(wielding=name, aim=verb == "aim")
    if name in state.ammo:  # A miss spends ammunition too (NR27).
        left = state.ammo[name] - MANOEUVRES[verb].rounds_fired(weapon)
        return state._replace(wielding=name, aim=False, ammo={**state.ammo, name: left})
    if (name == state.wielding and not state.aim) or weapon.is_natural:
        return state  # A part of the body leaves the weapon in hand (NR5, NR36).
    return state._replace(wielding=name, aim=False)


def _reload(state: State, weapon: Weapon) -> State:
    """Fills the magazine and spends a spare clip, if the sheet counts them (NR30)."""
    name, ammo, clips = weapon.name, state.ammo, state.clips
    return state._replace(
        ammo={**ammo, name: weapon.magazine} if weapon.magazine else ammo,
        clips={**clips, name: clips[name] - 1} if name in clips else clips,
        wielding=name,
        aim=False,
    )


def yards_run(sheet: NarniaSheet) -> int:
    """One action's share of Speed × 10 yards, rounded down (N30, NR31)."""
    return sheet.speed * 10 // sheet.actions
