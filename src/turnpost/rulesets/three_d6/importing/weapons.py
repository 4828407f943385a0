"""Reads weapons and their damage as GURPS writes them."""

import re
from collections.abc import Iterator, Mapping

from turnpost.ruleset import SheetDraft, SheetText, quoted, trim


def pattern(source: str) -> re.Pattern[str]:
    """A pattern that ignores letter case, as everything on a sheet does."""
    return re.compile(source, re.IGNORECASE)


# Damage: `1d+2 cut`, `6dx2(3) burn`, `sw+1 imp`, `2 burn`


DAMAGE_TYPE = (
    r"(?:cr|cut|imp|pi[+-]{0,2}|burn|tox|cor|fat|crush(?:ing)?|cutting|impal(?:e|ing)|"
    r"(?:small |large |huge )?piercing|burning|toxic|corrosion)(?![a-z])"
)
_ADDS = r"(?: ?[+-] ?\d{1,3}(?![\dd]))?"
DICE = pattern(rf"(?<![\w.])\d{{1,3}}d\d{{0,3}}{_ADDS}(?: ?[x*] ?\d{{1,4}})?{_ADDS}(?![a-z]\b)")
_BY_STRENGTH = pattern(
    rf"\b(?P<base>sw|thr|swing|thrust)(?P<adds> ?[+-] ?\d{{1,2}}(?![\dd])|(?= {DAMAGE_TYPE}|$))"
)
FLAT_DAMAGE = pattern(rf"(?<![\w.(+-])\d{{1,3}}(?=(?: ?\([\d.]{{1,4}}\))? {DAMAGE_TYPE}|$)")
_STRENGTH_LIMIT = 26
_FARTHEST = 1_000_000


def has_damage(text: str) -> bool:
    return bool(DICE.search(text) or _BY_STRENGTH.search(text))


def to_notation(written: str) -> str:
    """`2d+1x2` gives `(2d+1)x2`: GURPS multiplies the whole, and our notation the last term."""
    dice = written.lower().replace(" ", "").replace("*", "x")
    return re.sub(r"^(\d+d\d*[+-]\d+)x", r"(\1)x", dice)


def _add_to_dice(dice: str, adds: int) -> str:
    """`1d+1` plus 2 is `1d+3`."""
    own = re.search(r"[+-]\d+$", dice)
    total = adds + (int(own[0]) if own else 0)
    return (dice[: own.start()] if own else dice) + (f"{total:+}" if total else "")


def basic_damage(strength: int) -> dict[str, str]:
    """Thrust and swing for a strength: 13 gives `1d` and `2d-1`.

    They rise in even steps only up to `_STRENGTH_LIMIT`, so above it there are none.
    """
    if not 1 <= strength <= _STRENGTH_LIMIT:
        return {}
    thrust = (strength - 13) // 2
    return {
        "thrust": _dice_after_steps(thrust),
        "swing": _dice_after_steps(max(thrust, strength - 10)),
    }


def _dice_after_steps(steps: int) -> str:
    """So many steps from `1d`, in the series `1d`, `1d+1`, `1d+2`, `2d-1`, `2d`."""
    extra_dice = max(0, (steps + 1) // 4)
    return _add_to_dice(f"{1 + extra_dice}d", steps - 4 * extra_dice)


# Reach and range, in yards: `Reach C,1`, `Reach 1-3*`, `Range 150/1,900`, `Range x10/x15`


_YARDS = r"\d{1,3}(?:, ?\d{3}\b)|\d{1,6}(?:\.\d{1,2})?"
_REACH = pattern(r"\breach:? ?((?:c\b|\d{1,2}(?![\dd])\*?)(?: ?[,/-] ?\d{1,2}(?![\dd])\*?){0,5})")
_RANGE = pattern(
    rf"\b(?:range|max):? ?(?:(?:st ?)?[x×*]?(?:{_YARDS}) ?/ ?)?"
    rf"(?P<by_strength>(?:st ?)?[x×*])?(?P<number>{_YARDS})(?![\dd]) ?(?P<unit>f(?:ee)?t|mi)?"
)
_YARDS_IN = {"ft": 1 / 3, "feet": 1 / 3, "mi": 1760}


def read_range(text: str, strength: int | None) -> int | None:
    """The farthest that a weapon is said to reach: `Reach C, 1` gives 1, `Range 15/90` gives 90."""
    yards: list[float] = []
    if reach := _REACH.search(text):
        yards += [0, *map(int, re.findall(r"\d+", reach[1]))]
    if found := _RANGE.search(text):
        unit = strength if found["by_strength"] else _YARDS_IN.get((found["unit"] or "").lower(), 1)
        if unit:
            yards.append(float(re.sub("[, ]", "", found["number"])) * unit)
    return min(round(max(yards)), _FARTHEST) if yards else None


# Weapons: `Cudgel (12): 1d+2 crushing`, `Knife (Reach C, sw-2 cut)`, `Pistol-13, 2d+2 pi`


_SEPARATOR = re.compile(r"[,;]|(?<=[a-z\d)])\.\s")
_STARTS_A_DETAIL = pattern(
    rf"\d{{1,3}}d(?![a-z])|[\d./x]+$|\d+ {DAMAGE_TYPE}|(?:or|reach|acc|range|rof|shots|bulk|rcl|st|"
    r"parry|skill|level|damage|dmg|sw|thr|swing|thrust|ss|max|follow-up|wt|weight)\b|c$|[x($]\d"
    r"|\.?\d[\w.]{0,8}(?: \w{1,4})?(?:$|:| \()"
)
_NAME_END = pattern(
    r"[:,;]|\s-\s|\t|\s?[(\[](?![a-z. -]{1,20}\)[ :(-]+\d)|(?<=[a-z)]{3})-(?=\d{1,2}\b)"
    r"|\s(?:\d{1,3}d(?![a-z])|\d{1,2}(?=[:,(\t]| \(| \d| sw| thr|$)"
    r"|(?:damage|dmg|does|skill|sw|thr)\b"
    r"|(?:swing|thrust)(?=[+-]\d))"
)
_LEVEL = pattern(
    r"^\s?(?:[(\[]|-|: ?|, ?)?(\d{1,2})(?:[)\]]|(?=[:,;(]| \(| \d| sw| thr| ?$))"
    r"|\((\d{1,2})\):|\b(?:skill level|skill|level|lvl|to hit):?[ -]?(\d{1,2})\b"
    r"|(?<=\)) (\d{1,2})\.?$"
)
_NAMED_SKILL = pattern(r"\bskill:? ([^\W\d][^,;:]{0,40}?)(?=$|[,;]|\)$)")
_FILLER = pattern(r"\b(?:damage|dmg|does|swing|thrust)\b")
_UNARMED = pattern(r"\b(?:punch|fists?|bite|claws?)\b")
_ONE_ATTACK = re.compile(r"[^\d:;]{1,60}\(\d{1,2}\):[^:]{1,400}")
_NAME_SKILL_DAMAGE = re.compile(r"([^\d,;]{1,60}), (?![Ss]kill)([^\d,;]{1,40}), (\d+d[^,;]{0,30})")
_LONGEST_WEAPON = 500


def split_items(text: str) -> Iterator[str]:
    """The things in a line, each with its details: `Axe, 1d+2 cut, Bow, 1d imp` has two."""
    if _ONE_ATTACK.fullmatch(text):
        yield text
        return
    if cells := _NAME_SKILL_DAMAGE.fullmatch(text):
        yield f"{cells[1]}, skill {cells[2]}, {cells[3]}"
        return
    item: list[str] = []
    for phrase in SheetText(text).split(_SEPARATOR):
        if item and not _STARTS_A_DETAIL.match(phrase):
            yield ", ".join(item)
            item = []
        item.append(phrase)
    if item:
        yield ", ".join(item)


def read_weapon(
    text: str, basic: Mapping[str, str], strength: int | None, draft: SheetDraft
) -> None:
    """Adds a weapon to the sheet: `Cudgel (12): 1d+2 cr` has the skill 12 and does `1d+2`.

    `basic` has the fighter's thrust and swing, for damage such as `sw+1`.
    """
    end = _NAME_END.search(text)
    name = trim(text[: end.start()] if end else text)
    details = SheetText(text[end.start() :] if end else "")
    if not name or len(text) > _LONGEST_WEAPON:
        draft.keep("Other attacks", text)
        return
    level, named = details.take(_LEVEL), details.take(_NAMED_SKILL)
    skill = int(level[level.lastindex or 0]) if level else _find_skill(name, named, draft)
    if skill is None:
        draft.note(f'no skill goes with {quoted(text)}, so it is no weapon. Write "{name} (12)".')
        if SheetText(name).is_body_part:
            draft.keep("Other attacks", text)
        else:
            draft.carry(text)
        return
    if level and re.fullmatch(r" \d+", level[0]):  # The 17 of `Glock 17` may be its name's.
        draft.note(f"took the {skill} after {quoted(name)} to be its skill.")
    weapon: dict[str, object] = {"name": name, "skill": skill}
    if dice := _take_damage(name, details, basic, draft):
        weapon["damage"] = dice
    else:
        draft.note(f"{quoted(name)} has no damage that could be read, so it does the usual 3d6.")
    details.drop(_FILLER)
    if named and str(skill).lower() != trim(named[1]).lower():
        details.text += f", {named[0]}"
    draft.keep(name, details.rest, under="Weapons")
    add_weapon(weapon, read_range(text, strength), draft)


def add_weapon(weapon: dict[str, object], yards: int | None, draft: SheetDraft) -> None:
    """Puts a weapon on the sheet, marked if its name says that it is a part of the body."""
    if yards is not None:
        weapon = weapon | {"range": yards}
    if SheetText(str(weapon["name"])).is_body_part:
        weapon = weapon | {"natural": True}
    draft.add("weapons", weapon)


def _take_damage(name: str, details: SheetText, basic: Mapping[str, str], draft: SheetDraft) -> str:
    """Dice that are written out win over `sw+1`, which they usually explain."""
    if dice := details.take(DICE):
        return to_notation(dice[0])
    relative = _BY_STRENGTH.search(details.text)
    if not relative:
        details.text = trim(_FILLER.sub("", details.text))
        flat = details.take(FLAT_DAMAGE)
        return flat[0] if flat else ""
    base = basic.get("swing" if relative["base"].lower().startswith("s") else "thrust")
    if not base:
        return ""
    details.take(_BY_STRENGTH)
    total = _add_to_dice(base, int(relative["adds"].replace(" ", "") or 0))
    draft.note(f"worked out {quoted(relative[0])} for {quoted(name)} as {total}.")
    return total


def _find_skill(weapon: str, named: re.Match[str] | None, draft: SheetDraft) -> str | None:
    """The skill that is named, or the one whose name or speciality is part of the weapon's."""
    skills: Mapping[str, int] = draft.sheet.get("skills", {})
    wanted = (trim(named[1]) if named else weapon).lower()
    if same := [skill for skill in skills if skill.lower() == wanted]:
        return same[0]
    fits = [skill for skill in skills if _skill_fits(skill, wanted)]
    if not fits and _UNARMED.search(wanted):
        fits = [skill for skill in skills if skill.lower() in ("brawling", "boxing", "karate")]
    if not fits:
        return None
    skill = min(fits, key=lambda skill: ("(" in skill, -skills[skill]))
    draft.note(f"took {quoted(weapon)} to use the skill {quoted(skill)}.")
    return skill


def _skill_fits(skill: str, weapon: str) -> bool:
    """`Guns (Pistol)` fits `auto pistol`, and `Sword` fits `broadsword`."""
    name, _, speciality = skill.lower().partition("(")
    if speciality and not re.match(r"guns|beam|thrown|gunner|black powder|innate", name):
        return False  # Fast-Draw (Knife) does not stab.
    words = (word.strip(" )") for word in (speciality or name).split("/"))
    endings = tuple(word for word in words if len(word) > 2)
    return f"{weapon} ".count(name.strip() + " ") > 0 or any(
        word.endswith(endings) and word != "crossbow" for word in weapon.split()
    )
