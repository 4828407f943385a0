"""The labels on a stat block in this game's tradition, and how their values fill in a sheet."""

import re
from collections.abc import Iterable

from turnpost.ruleset import (
    Imported,
    Label,
    LabelledValue,
    SheetDraft,
    SheetText,
    StatBlockImporter,
    listed,
    quoted,
    trim,
)
from turnpost.rulesets.narnia.importing.bonuses import (
    pattern,
    read_bonuses,
    read_skills,
    rules_skill_name,
)
from turnpost.rulesets.narnia.importing.equipment import (
    AR,
    DICE,
    SDC,
    Equipment,
    looks_like_a_weapon,
)

_BONUSES = ("initiative", "strike", "parry", "dodge", "roll", "death save")
_ARMOR_KEYS = ("ar", "natural ar", "armor", "natural armor")
_EQUIPMENT_KEYS = ("weapons", "natural weapons", "armor", "gear")
_NOTHING = LabelledValue("", "", "")
_DEFAULTS = {"sdc": "S.D.C. 0", "speed": "speed 10", "actions": "2 actions"}
_OUT_OF = pattern(
    r"(-?\d{1,9}) ?(?:/|of|out of) ?(\d{1,9})\b(?: max\b)?"
    r"|(-?\d{1,9}) ?\((?:max(?:imum)?|of|out of|now|current(?:ly)?)[.:]? (-?\d{1,9})\)"
    r"|(-?\d{1,9}) ?\((-?\d{1,9}) (?:max(?:imum)?|left|now|current(?:ly)?|remaining)\)"
)
_ASIDE = re.compile(r"\.? ?(?:[(\[/=]|[+-] ?\d+(?:[dD]\d|$)|or |plus )[^,;.\t]{0,200}")
_NATURAL_ARMOR = pattern(r"[^,;:]{0,40}\b(?:armou?r|hide|shell|scales)\b[^;]{0,80}")
_PER = ("per melee", "per melee round", "per round", "per turn")
_PER_ROUND = ", ".join(
    f"{what} {per}"
    for what in (
        *("attacks", "attack", "actions", "action", "melee attacks", "attacks actions"),
        *("no of attacks", "number of attacks", "total attacks", "no of actions"),
    )
    for per in ("melee", "round", "a round", *_PER)
)
_MILES_AN_HOUR = r"[^:]*: [\d.]{1,6} ?(?:mph|kph|km|mi\b|miles|ft)"


def _in_full(pool: str) -> str:
    return f"max {pool}, maximum {pool}, full {pool}, {pool} max, {pool} maximum"


_LABELS = [
    Label(
        "hp",
        "number",
        "hp, hps, hit points, hit point, hit pts, health, health points, total hp, "
        f"total hit points, {_in_full('hp')}, {_in_full('hit points')}",
        once=True,
    ),
    Label(
        "sdc",
        "number",
        "sdc, physical sdc, personal sdc, body sdc, total sdc, structural damage capacity, "
        + _in_full("sdc"),
    ),
    Label("now hp", "number", "current hp, current hit points, hp current, hp now, hp left"),
    Label("now hp", "number", "hit points current, hit points now, hit points left"),
    Label("now sdc", "number", "current sdc, sdc current, sdc now, sdc left"),
    Label("mdc", "number", "mdc, physical mdc, mega damage capacity", once=True),
    Label("speed", "number", "speed, spd", unless=_MILES_AN_HOUR),
    Label(
        "actions",
        "number",
        f"actions, attacks, apm, atk, atks, {_PER_ROUND}, number of attacks, no of attacks, "
        "# of attacks, # attacks, num attacks, number of actions, # of actions, total attacks, "
        "melee attacks, melee actions, hand to hand attacks",
    ),
    Label("iq", "number", "iq", once=True),
    Label("attribute", "number", "me, ma, ps, pp, pe, pb"),
    Label("unused", "number", "ppe, isp, chi, hf, horror factor"),
    Label("unused", "number", "bio e, size level, experience level"),
    Label("unused", "number", "level of experience, money, cash, credits, perception"),
    Label("unused", "words", "occ, rcc, animal, animal type, education"),
    Label("ar", "number", "ar, armor rating, armour rating, armor ar, armour ar", of="armor"),
    Label("natural ar", "number", "natural ar, natural armor rating, nat ar"),
    Label(
        "armor sdc", "number", "armor sdc, armour sdc, sdc armor, sdc armour, ar sdc", of="armor"
    ),
    Label("armor kind", "detail", "armor kind, armor type, armour kind, armour type", of="armor"),
    Label("armor", "list", "armor, armour, body armor, body armour, armor name"),
    Label("natural armor", "list", "natural armor, natural armour, natural body armor"),
    Label("initiative", "detail", "initiative, init, ini"),
    Label("strike", "detail", "strike, to strike, to hit, attack bonus"),
    Label("parry", "detail", "parry"),
    Label("dodge", "detail", "dodge"),
    Label("roll", "detail", "roll, roll with punch, roll with the punch, roll with impact"),
    Label("roll", "detail", "roll w punch, roll with punch fall, rwp"),
    Label("death save", "detail", "death save, save vs death, save vs coma death, coma death"),
    Label("parries", "words", "parries, can parry"),
    Label("damage", "detail", "damage, dmg, dam, weapon damage, weapon dmg", of="weapons"),
    Label(
        "weapon detail", "detail", "range, effective range, rate of fire, rof, cost", of="weapons"
    ),
    Label(
        "weapon detail", "detail", "payload, magazine, mag, clip, clips, spare clips", of="weapons"
    ),
    Label("weapon detail", "detail", "ammo, capacity, feed, automatic, auto, rounds", of="weapons"),
    Label("weapon detail", "detail", "weapon kind, weapon type, kind, weapon strike", of="weapons"),
    Label("wielding", "words", "wielding, in hand"),
    Label(
        "weapons",
        "list",
        "weapons, weapon, weapon name, melee weapons, ranged weapons, guns, "
        "firearms, weapons of note, favorite weapons, armament",
    ),
    Label("natural weapons", "list", "natural weapons, natural weapon, natural attacks"),
    Label(
        "gear",
        "list",
        "equipment, gear, inventory, possessions, items, weapons and equipment, "
        "weapons and armor, weapons equipment",
    ),
    Label(
        "skills",
        "list",
        "skills, skill, skills of note, secondary skills, occ skills, occ related skills, "
        "rcc skills, scholastic skills, physical skills, other skills, natural abilities",
    ),
    Label("unused", "detail", "%, percent, percentage"),
    Label("bonuses", "nothing", "bonuses, bonus, combat bonuses, total bonuses, saves"),
    Label("heading", "nothing", "saving throws, other bonuses, combat skills, hand to hand"),
    Label("prose", "list", "powers, super powers, psionics, magic, spells, vehicle, pets"),
    Label("prose", "list", "vehicles, weapon proficiencies, special abilities"),
]


class _StatBlock:
    """One character's fields, read in order. A field may be a detail of the one before it."""

    def __init__(self) -> None:
        self.draft = SheetDraft()
        self.equipment = Equipment(self.draft)
        self.previous = _NOTHING
        # A line that means nothing yet, but names a weapon if `Damage: 2D6` comes next.
        self.possible_item = _NOTHING
        self.seen: dict[str, LabelledValue] = {}

    def read(self, fields: Iterable[LabelledValue]) -> Imported:
        for field in fields:
            self._read_field(field)
        return self._finish()

    def _read_field(self, field: LabelledValue) -> None:
        item = self.possible_item.value
        if field.key == "damage" and DICE.match(field.value) and item:
            self.equipment.weapons.append([item])
        elif field.key == "ar" and re.search(r"(?i)armou?r|vest|jacket|suit|mail", item):
            self.equipment.armor.append([item])
        else:
            self.draft.skip(self.possible_item)
        self.possible_item = _NOTHING
        # Each of these says whether the field was of its kind.
        if not (self._read_number(field) or self._read_equipment(field) or self._read_bonus(field)):
            self._read_other(field)
        self.seen.setdefault(field.key, field)
        self.previous = field

    def _read_number(self, field: LabelledValue) -> bool:
        if field.key == "actions" and _lists_attacks(field):
            self.equipment.read_list(field.value, "weapons")
        elif field.key == "sdc" and self._is_the_armors(field):
            self._read_armor_number("SDC", field)
        elif field.key in ("hp", "sdc") and (both := _OUT_OF.match(field.value)):
            self._put_current_and_full(field, *sorted(int(n) for n in both.groups() if n))
            self._read_unlabelled(field.value[both.end() :], after=field)
        elif field.key in ("hp", "sdc") and (rest := self._read_beside_full(field)) is not None:
            self._read_unlabelled(rest, after=field)
        elif field.key in ("hp", "sdc", "speed", "actions"):
            self._read_unlabelled(self.draft.put_number(field.key, field), after=field)
        elif field.key in ("now hp", "now sdc"):
            rest = self.draft.put_number(field.key[4:], field, under="now")
            self._read_unlabelled(rest, after=field)
        else:
            return False
        return True

    def _read_beside_full(self, field: LabelledValue) -> str | None:
        """Reads the second of `HP` and `Max HP`, or of `SDC` and `Total SDC`, in either order.

        Returns the text after its number, or None if the field is no such second.
        """
        first, number = self.seen.get(field.key), field.split_number()
        if not first or not number or field.key not in self.draft.sheet:
            return None
        words = re.findall(r"max|full|total", f"{first.label} {field.label}".lower())
        if len(words) != 1:
            return None
        low, high = sorted((self.draft.sheet[field.key], number[0]))
        self.draft.sheet[field.key] = high
        if low != high and words == ["total"]:
            self.draft.keep(f"Base {field.key.upper()}", low)
        elif low != high:
            self.draft.put(field.key, low, under="now")
            self.draft.note(f"took the {field.key.upper()} to be {low} left of {high}.")
        return number[1]

    def _is_the_armors(self, field: LabelledValue) -> bool:
        """An S.D.C. right after an A.R. is the armor's, unless it may be the only one there is."""
        after_ar = (self.previous.key or self.previous.section) in _ARMOR_KEYS
        if not (after_ar and self.equipment.armor_lacks_sdc):
            return False
        if "sdc" in self.draft.sheet:
            return True
        if self.equipment.armor_is_worn:
            self.draft.note(f"took {quoted(field)} to be the armor's, since it follows the A.R.")
        return self.equipment.armor_is_worn

    def _put_current_and_full(self, field: LabelledValue, left: int, full: int) -> None:
        self.draft.put(field.key, full)
        if left != full:
            self.draft.put(field.key, left, under="now")
            self.draft.note(f"took {quoted(field)} to mean {left} left of {full}.")

    def _read_armor_number(self, name: str, field: LabelledValue) -> None:
        found = field.split_number()
        if found and found[0]:
            self.equipment.add_to_armor(f"{name} {found[0]}")
            if SDC.search(found[1]):
                self.equipment.add_to_armor(found[1])
            else:
                self._read_unlabelled(found[1], after=field)
        elif (not found and not field.is_blank) or (found and trim(found[1])):
            self.draft.skip(field)

    def _read_equipment(self, field: LabelledValue) -> bool:
        section = field.key or field.section
        if field.key in ("ar", "natural ar", "armor sdc"):
            if field.key == "natural ar":
                self.equipment.armor.append(["natural armor"])
            self._read_armor_number("SDC" if field.key == "armor sdc" else "AR", field)
        elif field.key == "armor kind":
            self.equipment.add_to_armor(f"kind: {field.value}")
        elif field.key == "natural armor" and not (field.value and field.is_blank):
            self.equipment.armor.append(["natural armor", field.value])
        elif field.key == "weapon detail" and self.equipment.weapons:
            self.equipment.add_to_weapon(str(field))
        elif field.key == "damage" and DICE.match(field.value):
            self.equipment.add_to_weapon(field.value)
        elif field.key == "damage" and DICE.search(field.value):
            self.equipment.read_list(field.value, "weapons")
        elif self._is_the_weapons_bonus(field):
            self.equipment.add_to_weapon(str(field))
            self.draft.note(f"took {quoted(field)} to be the weapon's bonus, not the fighter's.")
        elif section in _EQUIPMENT_KEYS and not self._is_only_bonuses(field):
            self.equipment.read_list(field.value, section)
        else:
            return False
        return True

    def _is_the_weapons_bonus(self, field: LabelledValue) -> bool:
        """`+1 to strike`, alone on a line under a weapon's `Damage:` or `Payload:`."""
        under_a_weapon = self.previous.key in ("damage", "weapon detail") and self.previous.section
        if not under_a_weapon or field.key not in ("", "strike", "bonuses"):
            return False
        bonuses, _ = read_bonuses(str(field) if field.key == "strike" else field.value)
        return [key for key, _ in bonuses] == ["strike"]

    def _is_only_bonuses(self, field: LabelledValue) -> bool:
        bonuses, rest = read_bonuses(field.value)
        return not field.key and bool(bonuses) and not rest

    def _read_bonus(self, field: LabelledValue) -> bool:
        if field.key not in (*_BONUSES, "damage", "bonuses", "heading"):
            return False
        if field.is_blank:
            return True
        if field.key == "bonuses":
            self.draft.keep("Other bonuses", ", ".join(self._take_what_counts(field.value)))
        elif field.key == "heading":
            self.draft.keep(field.label, ", ".join(self._take_what_counts(field.value)))
        elif self._take_what_counts(f"{field.key}: {field.value}"):
            self.draft.skip(field)
        return True

    def _read_other(self, field: LabelledValue) -> None:
        if field.key == "skills":
            read_skills(field.value, self.draft, listed_as_skills=True)
        elif field.key == "column":
            self._read_column(field)
        elif field.key == "parries" and re.fullmatch(r"(?i)yes|y|true|no|n|false", field.value):
            self.draft.put("parries", field.value[0] in "yYtT")
        elif field.key == "wielding" and "wielding" not in self.seen:
            return
        elif (field.key or field.section) == "prose":
            self._read_prose(field)
        elif field.key:
            self._read_unused(field)
        elif _could_name_an_item(field) and not read_bonuses(field.value)[0]:
            self.possible_item = field
        else:
            rest = self._take_what_counts(field.value, in_skills=field.section == "skills")
            is_whole = SheetText(field.value).split_label()[0] or field.heading or len(rest) > 3
            self.draft.skip(field if rest and is_whole else ", ".join(rest))

    def _read_prose(self, field: LabelledValue) -> None:
        """Prose is kept as it is. Of the powers, natural armor also counts."""
        self.draft.skip(field)
        if re.search(r"(?i)powers|abilities", field.label or field.heading):
            for found in _NATURAL_ARMOR.finditer(field.value):
                if (ar := AR.search(found[0])) and (sdc := SDC.search(found[0])):
                    self.equipment.armor.append(["natural armor", ar[0], sdc[0]])

    def _read_unused(self, field: LabelledValue) -> None:
        """In `P.B. 8, +2 to strike`, what follows the unused number still counts."""
        section = "Attributes" if field.key in ("iq", "attribute") else ""
        number = re.match(r"(\d{1,4}(?: ?\([^()]{0,60}\))?)[,;\t](?!\d{3})(.*[+%].*)", field.value)
        if number and (section or field.key == "unused"):
            self.draft.keep(field.label, number[1], under=section)
            self._read_unlabelled(number[2])
        elif section:
            self.draft.keep(field.label, field.value, under=section)
        else:
            self.draft.read_common(field)

    def _read_column(self, field: LabelledValue) -> None:
        """A roster may give a skill a column of its own."""
        name = trim(re.sub(r"(?i)\(%\)|%|\bskill\b", "", field.label))
        if name and (rules_skill_name(name) or name != trim(field.label) or "%" in field.value):
            if not field.is_blank:
                read_skills(f"{name} {field.value}", self.draft, listed_as_skills=True)
        else:
            self.draft.read_common(field)

    def _read_unlabelled(self, text: str, *, after: LabelledValue | None = None) -> None:
        """Reads text with no label. `after` is the field whose number came just before it."""
        aside = _ASIDE.match(SheetText(text).outside_brackets) if after else None
        if after and aside:
            self.draft.keep(after.label, after.value.removesuffix(text[aside.end() :]))
            text = text[aside.end() :]
        self.draft.skip(", ".join(self._take_what_counts(text)))

    def _take_what_counts(self, text: str, *, in_skills: bool = False) -> list[str]:
        """Reads the bonuses in a text, then equipment or skills. Returns what is none of these."""
        in_skills = in_skills or bool(rules_skill_name(re.split(r"[\d(]", text)[0].rstrip(": ")))
        bonuses, rest = read_bonuses(text)
        for key, number in bonuses:
            self.draft.put(key, number, under="bonuses")
        others = []
        for part in map(str.strip, rest if bonuses else [text.lstrip(",;. \t")]):
            if not in_skills and (AR.search(part) or looks_like_a_weapon(part)):
                for other in self.equipment.read_list(part, ""):
                    if "%" in other:
                        others += read_skills(other, self.draft, listed_as_skills=False)
                    else:
                        others.append(other)
            elif in_skills or "%" in part:
                others += read_skills(part, self.draft, listed_as_skills=in_skills)
            elif trim(part):
                others.append(part.strip(",; "))
        return others

    def _finish(self) -> Imported:
        draft = self.draft
        draft.skip(self.possible_item)
        if "hp" not in draft.sheet:
            raise draft.refusal(self._why_refused())
        self.equipment.finish()
        if held := self.seen.get("wielding"):
            self._wield(held)
        if missing := [words for key, words in _DEFAULTS.items() if key not in draft.sheet]:
            draft.note(f"assumed {listed(missing)}, since the sheet does not say.")
        return draft.finish()

    def _wield(self, held: LabelledValue) -> None:
        names = [weapon["name"] for weapon in self.draft.sheet.get("weapons", [])]
        if fits := [name for name in names if name.lower() == trim(held.value).lower()]:
            self.draft.put("wielding", fits[0])
        else:
            self.draft.read_common(held)

    def _why_refused(self) -> str:
        given = self.seen.get("hp")
        if given and not given.is_blank:
            return f"has {quoted(given)}, but hit points must be one whole number."
        mega = ", and these rules have no M.D.C." if "mdc" in self.seen else "."
        return f'has no hit points{mega} Give them as in "Hit Points: 20", or an HP column.'


def _lists_attacks(field: LabelledValue) -> bool:
    """`Attacks: bite 1D6`, as against `Attacks: 3`."""
    return bool(DICE.search(field.value)) and not field.split_number()


def _could_name_an_item(field: LabelledValue) -> bool:
    text = field.value
    short = len(text) <= 60 and not re.search(r"[%,;]|: ?\S", text) and field.section != "skills"
    short = short and not rules_skill_name(text)
    return short and not DICE.search(text) and not AR.search(text)


IMPORTER = StatBlockImporter(
    _LABELS,
    lambda fields: _StatBlock().read(fields),
    vital="hp",
    item_details=("damage", "ar"),
    item_line=r"\dd\d|\ba\.?r\.?:? ?\d",
    not_a_title=r"^w\.?p\b",  # A weapon proficiency.
)
