"""The game's verbs with the words that players use for them, and which orders it accepts."""

import re
from collections.abc import Callable

from turnpost.ruleset import (
    Action,
    Modifier,
    Order,
    OrderError,
    PlayerTalk,
    SheetText,
    Verb,
    WeaponWords,
    common_verb,
    describe_unknown,
    format_number,
    listed,
    moves_of,
    own_notation,
    phrases,
    quoted,
)
from turnpost.rulesets.three_d6.body import ThreeD6Fight, ThreeD6Fighter, is_up
from turnpost.rulesets.three_d6.house import LIMB_OF
from turnpost.rulesets.three_d6.sheet import ThreeD6Sheet, Weapon

# A sheet does not say what kind a weapon is, so its name and its skill's have to tell.
_GUN = "gun|pistol|rifle|blaster|carbine|revolver|sidearm|laser|phaser|musket|smg|bow\\b|beam"
_BLADE = "sword|knife|dagger|blade|axe|spear|rapier|saber|sabre|katana|cutlass|bayonet|claw"
_CLUB = "club|mace|maul|hammer|staff|baton|flail|wrench"
_BODY = "fist|punch|kick|brawl|karate|boxing|unarmed"
_OTHER_MELEE = (
    r"melee|cudgel|crowbar|machete|scimitar|halberd|glaive|pike|lance|sickle|scythe|hatchet|"
    r"cleaver|truncheon|blackjack|knuckle|whip|saw\b|\b(?:bat|pipe|chain|stick|shiv)\b"
)
_THROWN = "throw|javelin"
LONGEST_REACH = 3
"""In yards. A weapon whose range is more than this is taken to shoot."""


def _is_kind(*kinds: str) -> Callable[[ThreeD6Sheet, str], bool]:
    def suits(sheet: ThreeD6Sheet, name: str) -> bool:
        skill = weapon.skill if (weapon := sheet.weapon(name)) else ""
        return bool(re.search("|".join(kinds), f"{name} {skill}".casefold()))

    return suits


def _is_not_kind(*kinds: str) -> Callable[[ThreeD6Sheet, str], bool]:
    return lambda sheet, name: not _is_kind(*kinds)(sheet, name)


def can_shoot(sheet: ThreeD6Sheet, name: str) -> bool:
    weapon = sheet.weapon(name)
    if _is_kind(_GUN)(sheet, name):
        return True
    if weapon and weapon.range is not None:
        return weapon.range > LONGEST_REACH
    return not (weapon and weapon.natural) and _is_not_kind(_BLADE, _CLUB, _BODY)(sheet, name)


def weapon_range(sheet: ThreeD6Sheet, weapon: Weapon) -> int | None:
    """The yards that it reaches, or None for any distance (MR30)."""
    if weapon.range is not None or _is_kind(_GUN, _THROWN)(sheet, weapon.name):
        return weapon.range
    is_in_hand = _is_kind(_OTHER_MELEE)(sheet, weapon.name) or SheetText(weapon.name).is_body_part
    return 0 if is_in_hand or not can_shoot(sheet, weapon.name) else None


_WEAPON_WORDS = (
    WeaponWords(
        phrases("shoot, shot, fire, open fire, return fire, blast, snipe, zap, gun down"),
        can_shoot,
        nouns=phrases("gun, firearm"),
    ),
    WeaponWords(
        phrases("stab, slash, slice, cut, chop, thrust"),
        _is_not_kind(_GUN, _CLUB, _BODY),
        nouns=("blade",),
    ),
    WeaponWords(phrases("swing, swung, bash, smash, smack, whack, clobber"), _is_not_kind(_GUN)),
    WeaponWords(
        phrases("punch, throw a punch"), _is_kind("fist|punch|brawl|karate|boxing|unarmed")
    ),
    WeaponWords(("kick",), _is_kind("kick|brawl|karate|unarmed")),
)

VERBS = (
    common_verb(
        "attack",
        talk=PlayerTalk(
            hints=("aim",),
            fillers=("skill",),
            weapon_words=_WEAPON_WORDS,
            readying=("switch to",),
            referee_rolls=("location", "hit location"),
        ),
    ),
    common_verb("skill"),
    common_verb("do"),
    common_verb("go"),
    Verb(
        "hold",
        synonyms=phrases("wait, hold fire, hold position, stand by, stay put, sit tight"),
        talk=PlayerTalk(hints=phrases("dodge, duck, defend, take cover, nothing")),
    ),
    common_verb("pass"),
)


HOLD = Action("hold")
MOST_OFFERED = 8
ON_THE_MOVE = Modifier("on the move", "attack", -4)
"""For an attack by somebody who has changed places in the same turn (MR29)."""

_TARGET_REFUSALS = {
    "no target": "An attack needs a target.",
    "unknown": "There is no fighter {quoted_name}.",
    "self": "Nobody can attack themselves.",
    "dead": "{name} is dead.",
    "none up": "None of those targets is up: {names}.",
}


def action_of(order: Order) -> Action:
    """An order's one action, after any `go`. A fighter who gives no order holds (MR4)."""
    return order.actions[-1] if order.actions else HOLD


def check_order(order: Order, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> Order:
    """The order with its weapon named and a pass made a hold, or an OrderError (MR2 to MR4)."""
    if not is_up(fighter):
        raise OrderError(f"{fighter.name} is {fighter.state.status}, and can take no orders.")
    if len(order.actions) > 1 and any(action.verb == "go" for action in order.actions):
        return Order(_check_charge(order.actions, fighter, fight), order_notes(fighter))
    if len(order.actions) > 1:
        raise OrderError(
            f"A fighter has one action a turn, and this order has {len(order.actions)}. "
            'Choose one. For a second choice of target, write "attack A or B".'
        )
    return Order((_check_action(action_of(order), fighter, fight),), order_notes(fighter))


def _check_charge(
    actions: tuple[Action, ...], fighter: ThreeD6Fighter, fight: ThreeD6Fight
) -> tuple[Action, ...]:
    """Going is the turn's action, but one attack may follow it (MR29)."""
    going, attack = actions[0], _check_action(actions[-1], fighter, fight)
    if len(actions) > 2 or going.verb != "go" or not means_of_attack(attack, fighter, fight):
        raise OrderError(
            f"Going is a fighter's action for the turn. Only one attack may follow it, at "
            f'{format_number(ON_THE_MOVE.amount, signed=True)}, as in "go toward A; attack A". '
            "Leave the rest for the next turn."
        )
    return going, attack


def _check_action(action: Action, fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> Action:
    match action.verb:
        case "use" if action.move:
            return action
        case "attack":
            _check_targets(action.targets, fighter, fight)
            kept = (w.name for w in fighter.sheet.weapons if not fighter.has_dropped(w.name))
            action = action._replace(weapon=action.weapon or next(kept, None))
            weapon, _ = find_weapon(action, fighter)
            fighter.check_not_dropped(weapon.name)  # MR21
            fighter.after_attack_spending(weapon.spends)  # Raises if none is left.
            return action._replace(weapon=weapon.name)
        case "skill":
            return action._replace(text=find_skill(action.text, fighter)[0])
        case "do" if not action.text.strip():
            raise OrderError('Say what is done, as in "do bar the door".')
        case "hold" | "pass" if action.modifier:
            raise OrderError(f'"{action.verb}" rolls no dice. Leave out the modifier.')
        case "do" | "go":
            return action
        case "hold" | "pass":
            return action._replace(verb="hold")
    raise OrderError(describe_unknown("action", action.verb, ("attack", "skill", "do", "hold")))


def _check_targets(names: tuple[str, ...], fighter: ThreeD6Fighter, fight: ThreeD6Fight) -> None:
    if fault := fight.target_fault(names, fighter):
        why = _TARGET_REFUSALS[fault.kind].format(
            name=fault.name, quoted_name=quoted(fault.name), names=listed(names)
        )
        foes = [foe.name for foe in fight.foes_of(fighter)]
        choice = listed(foes, "or", most=MOST_OFFERED)
        instead = f"attack {choice}" if foes else "hold, use a skill or do something else"
        raise OrderError(f"{why} {fighter.name} can {instead}.")


def order_notes(fighter: ThreeD6Fighter) -> tuple[str, ...]:
    """An order from someone who has lost a hand or foot is accepted, with a note (MR16)."""
    body = fighter.state
    if max(body.damage.values()) < body.full:  # Nothing is lost, as on most simulated turns.
        return ()
    gone = listed(f"the {area}" for area in body.lost if area in LIMB_OF)
    note = f"{fighter.name} has lost {gone}. The order stands unless the GM rules it out."
    return (note,) if gone else ()


def means_of_attack(
    action: Action, fighter: ThreeD6Fighter, fight: ThreeD6Fight
) -> tuple[Weapon, int] | None:
    """The weapon and its number, if the action is an attack. A move brings its own (MR24)."""
    if not action.move:
        return find_weapon(action, fighter) if action.verb == "attack" else None
    move = moves_of(fighter, fight)[action.move]
    if not (move.attack and move.skill and move.hit and move.hit.damage):
        return None
    skill = int(move.skill) if move.skill.isdecimal() else move.skill
    damage = own_notation(move.hit.damage, fighter, fight)
    is_melee = move.attack != "ranged"  # Like a part of the body, it is no shot for cover to spoil.
    weapon = Weapon.model_construct(name=move.name, skill=skill, damage=damage, natural=is_melee)
    return weapon, (fighter.sheet.level(skill) or 0) + move.modifier


def find_weapon(action: Action, fighter: ThreeD6Fighter) -> tuple[Weapon, int]:
    """An attack's weapon and its number. Both must be on the sheet (MR3)."""
    sheet = fighter.sheet
    weapon = sheet.weapon(action.weapon)
    if weapon is None:
        if not sheet.weapons:
            raise OrderError(
                f"{sheet.name}'s sheet lists no weapons. The GM can add one, such as fists; "
                'or say what is tried with "do".'
            )
        raise OrderError(describe_unknown("weapon", action.weapon, (w.name for w in sheet.weapons)))
    level = sheet.level(weapon.skill)
    if level is None:
        others = [w.name for w in sheet.weapons if sheet.level(w.skill) is not None]
        choice = listed(others, "or", most=MOST_OFFERED)
        instead = f"Attack with {choice}, or ask" if others else "Ask"
        raise OrderError(
            f"{sheet.name}'s sheet lacks the skill {quoted(weapon.skill)}, which is needed for "
            f"{quoted(weapon.name)}. {instead} the GM to add the skill."
        )
    return weapon, level


def find_skill(name: str, fighter: ThreeD6Fighter) -> tuple[str, int]:
    """A skill as the sheet spells it, and its number (MR3)."""
    skills = fighter.sheet.skills
    for skill, level in skills.items():
        if skill.casefold() == name.casefold():
            return skill, level
    if not skills:
        raise OrderError(f'{fighter.name}\'s sheet lists no skills. Say what is tried with "do".')
    raise OrderError(describe_unknown("skill", name, skills))
