"""The labels on a GURPS stat block, and how their values fill in a sheet."""

import re
from collections.abc import Iterable, Mapping

from turnpost.ruleset import (
    Imported,
    Label,
    LabelledValue,
    SheetDraft,
    SheetText,
    StatBlockImporter,
    TurnpostError,
    quoted,
    trim,
)
from turnpost.rulesets.three_d6.importing.gcs import read_gcs
from turnpost.rulesets.three_d6.importing.gcs_page import page_cells
from turnpost.rulesets.three_d6.importing.weapons import (
    DAMAGE_TYPE,
    DICE,
    basic_damage,
    has_damage,
    pattern,
    read_weapon,
    split_items,
    to_notation,
)
from turnpost.rulesets.three_d6.sheet import WEAPON_LIMIT

_ATTRIBUTES = ("st", "dx", "iq", "ht", "will", "per")
_DR = pattern(r"\b(?:dr|damage resistance|toughness):? ?(\d{1,3})\b")
_NOT_THE_TORSO = pattern(r"helm|skull|\b(?:head|cap|face|boots|gloves|gauntlets|shield|legs)\b")
_ONLY_SOMETIMES = pattern(r"\d ?\(?(?:against|vs|versus|limited|only)\b")
_COST = re.compile(r"^\*? ?(?:\[[\d -]{0,8}\])?")
_WEAPON_LINE = pattern(rf"{DAMAGE_TYPE}|\bdamage\b|\bdmg\b|\(\d{{1,2}}\)|-\d{{1,2}}[:,]|\bskill\b")
# `Ht: 5'9"`, `HT 180 cm`, `Ht: 1.8`, `Ht: 5-9`, `Ht: 70`, `Ht 6, Wt 180`.
_HEIGHT = (
    r"""[^:]*: \d{1,3}(?:[.,]\d+)? ?(?:['"]|(?:ft|foot|feet|cm|m|in|inches|meters|metres)\b)"""
    r"|(?-i:H\.?t|h\.?t)[^:]*: (?:\d[.,]\d*[1-9]|[4-7][- ]\d|\d{3}|[4-9]\d|[4-6][ ,;]*$)"
)

_LABELS = [
    Label("ht", "number", "ht, health, health ht, ht health", once=True, unless=_HEIGHT),
    Label("st", "number", "st, strength", once=True),
    Label("dx", "number", "dx, dexterity", once=True),
    Label("iq", "number", "iq, intelligence", once=True),
    Label("will", "number", "will"),
    Label("per", "number", "per, perception"),
    Label("dodge", "number", "dodge"),
    Label("dr", "number", "dr, damage resistance, torso dr, armor dr, armour dr"),
    Label("pd and dr", "number", "pd dr"),
    Label("thrust", "number", "thrust, thr"),
    Label("swing", "number", "swing, sw"),
    Label("damage", "number", "damage, dmg, basic damage, weapon damage", of="weapons"),
    Label("unused", "number", "hp, hit points, fp, fatigue, fatigue points, sm, tl, pd, db"),
    Label("unused", "number", "speed, basic speed, move, basic move, mv, bl, basic lift"),
    Label("unused", "number", "fright check, vision, hearing, taste smell, touch"),
    Label("unused", "number", "parry, block, size, point total, total points"),
    Label(
        "weapon skill", "detail", "weapon skill, attack skill, to hit, skill level", of="weapons"
    ),
    Label("skills", "list", "skills, skill, techniques, spells, maneuvers, primary skills"),
    Label("skills", "list", "secondary skills, background skills, combat skills"),
    Label("weapons", "list", "weapons, weapon, weapon name, attacks, attack, melee, ranged"),
    Label("weapons", "list", "melee weapons, ranged weapons, hand weapons, melee attacks"),
    Label("weapons", "list", "ranged attacks"),
    Label("gear", "list", "equipment, gear, inventory, possessions, armor, armour"),
    Label("prose", "list", "other equipment, reactions, conditional modifiers"),
    Label("traits", "list", "traits, advantages, ads, adv, perks, features"),
    Label("prose", "list", "disadvantages, disads, disad, quirks, languages"),
]


class _StatBlock:
    """One character's fields. Skills and weapons are read last: they may need later numbers."""

    def __init__(self) -> None:
        self.draft = SheetDraft()
        self.attributes: dict[str, int] = {}
        self.basic: dict[str, str] = {}
        self.skills: list[str] = []
        self.weapons: list[list[str]] = []
        self.armor: list[str] = []
        self.traits_label = "Traits"
        self.first_ht: LabelledValue | None = None

    def read(self, fields: Iterable[LabelledValue]) -> Imported:
        for field in fields:
            self._read_field(field)
        return self._finish()

    def _read_field(self, field: LabelledValue) -> None:
        if field.key in _ATTRIBUTES and (number := field.split_number()):
            self.attributes.setdefault(field.key, number[0])
        if field.key in _ATTRIBUTES and field.key != "ht":
            self.draft.keep(field.label, field.value, under="Attributes")
        elif field.key in ("ht", "dodge", "dr"):
            self._read_number(field)
        elif field.key == "pd and dr" and (both := re.match(r"\d+ ?/ ?(\d.*)", field.value)):
            self.draft.keep("PD", field.value.partition("/")[0])
            self._read_number(LabelledValue("dr", field.label, both[1]))
        elif field.key in ("damage", "thrust", "swing"):
            self._read_damage(field)
        elif self._is_the_weapons_skill(field):
            self.weapons[-1].append(f"skill {field.value}")
        elif (field.key or field.section) == "skills" and not has_damage(field.value):
            self.skills.append(field.value)
        elif field.key in ("", "heading", "weapons", "gear", "traits", "skills"):
            self._read_list(field, field.section or field.key)
        elif field.key == "column" and (name := _skill_column(field.label)):
            self.skills.append(f"{name} {field.value}")
        else:
            self.draft.read_common(field)

    def _read_number(self, field: LabelledValue) -> None:
        if field.key == "ht":
            self.first_ht = self.first_ht or field
            if field.value.startswith("+"):  # A template's `HT +2` is no score.
                self.draft.skip(field)
                return
        rest = _COST.sub("", self.draft.put_number(field.key, field))
        if has_damage(rest) and re.match(r"[,;.]|\s?[A-Z]", rest):
            self._read_list(LabelledValue("", "", rest.strip()), "")
        elif trim(rest):
            self.draft.skip(field)
            self.draft.note(f"took {field.key} from the first number of {quoted(field)}.")

    def _read_damage(self, field: LabelledValue) -> None:
        """`Damage 1d-1/1d+1` is the thrust and the swing; in a roster, damage is the weapon's."""
        dice = [to_notation(found[0]) for found in DICE.finditer(field.value)]
        if field.key != "damage" and dice:
            self.basic.setdefault(field.key, dice[0])
        elif dice and re.match(r"(?i)(?!thr|sw\b|swing)[a-z]{3}", field.value):
            self._read_list(field, "weapons")
            return
        elif len(dice) == 2 and "/" in field.value and not _WEAPON_LINE.search(field.value):
            self.basic |= {"thrust": dice[0], "swing": dice[1]}
        elif self.weapons and not any(map(has_damage, self.weapons[-1][:10])):
            self.weapons[-1].append(field.value)
            return
        self.draft.read_common(field)

    def _is_the_weapons_skill(self, field: LabelledValue) -> bool:
        """A `Skill` column beside a `Weapon` column holds a bare number, or a bare name."""
        bare = re.fullmatch(r"\d{1,2}(?:\.0+)?|[^\d,;]{1,40}", field.value)
        alone = field.key == "skills" and field.label.lower() == "skill" and bare
        return bool(self.weapons and (field.key == "weapon skill" or alone))

    def _read_list(self, field: LabelledValue, section: str) -> None:
        text = field.value
        counts = has_damage(text) or _DR.search(text)
        if field.key == "traits":
            self.traits_label = field.label
        if section == "prose" or (
            not field.key and SheetText(text).split_label()[0] and not counts
        ):
            self.draft.skip(field)
        elif not section and _lists_skills(text):
            self.skills.append(text)
        elif section in ("weapons", "gear", "traits") or counts:
            others = [item for item in split_items(text) if not self._read_item(item, section)]
            if section == "traits":
                self.draft.keep(self.traits_label, text)
            elif others:
                self.draft.skip(field)
        else:
            self.draft.skip(field)

    def _read_item(self, item: str, section: str) -> bool:
        """Reads one thing in a list, and says whether the sheet now has all of it."""
        armed = has_damage(item) and (section == "gear" or _WEAPON_LINE.search(item))
        if (section == "weapons" and not SheetText(item).is_blank) or armed:
            self.weapons.append([item])
            return True
        covers = "torso" in item.lower() or not _NOT_THE_TORSO.search(item)
        if _DR.search(item) and covers and not _ONLY_SOMETIMES.search(item):
            self.armor.append(item)
        if section == "gear":
            self.draft.carry(item)
        return section in ("gear", "weapons")

    def _finish(self) -> Imported:
        draft = self.draft
        if "ht" not in draft.sheet:
            raise draft.refusal(self._why_refused())
        for text in self.skills:
            _read_skills(text, self.attributes, draft)
        basic = basic_damage(self.attributes.get("st", 0)) | self.basic
        for weapon in self.weapons[:WEAPON_LIMIT]:
            read_weapon(", ".join(weapon), basic, self.attributes.get("st"), draft)
        for weapon in self.weapons[WEAPON_LIMIT:]:
            draft.keep("Other attacks", ", ".join(weapon))
        self._wear_armor()
        if "dodge" not in draft.sheet:
            draft.note("no Dodge is given, so they never dodge.")
        return draft.finish()

    def _wear_armor(self) -> None:
        """A DR among the attributes is the total. Without one, the first in a list serves."""
        for item in self.armor:
            found = _DR.search(item)
            if found and "dr" not in self.draft.sheet:
                self.draft.put("dr", int(found[1]))
                self.draft.note(f"took DR {found[1]}, for the whole body, from {quoted(item)}.")

    def _why_refused(self) -> str:
        if self.first_ht and not self.first_ht.is_blank:
            return f"has {quoted(self.first_ht)}, but HT must be one whole number."
        return 'has no HT (health). Give it as in "HT 12", or an HT column.'


def _lists_skills(text: str) -> bool:
    return bool(_LONE_SKILL.match(text) or _SKILLS_IN_A_ROW.match(text)) and not has_damage(text)


def _skill_column(header: str) -> str:
    """`Brawling skill` or `Skill: Brawling` heads one skill's own column."""
    name = trim(re.sub(r"(?i)\(skill\)|\bskill\b", "", header))
    return name if name != trim(header) else ""


# Skills


_SKILL_SEPARATOR = re.compile(r"[,;]|(?<=[\d\]])\.\s")
_ATTRIBUTE = r"(?:ST|DX|IQ|HT|Will|Per)"
_SKILL_COST = pattern(
    r"[\[{][\d ./½*+-]{0,8}(?:pts?|cp)?[\]}]|\((?:\d{1,2}|1/2|½) ?(?:pts?|points?|cp)\.?\)"
)
_DIFFICULTY = pattern(
    rf"\((?:(?:[PM]|{_ATTRIBUTE})/)?(?:E|A|H|VH|Easy|Average|Hard|Very Hard)\)"
    rf"|\b(?:[PM]|{_ATTRIBUTE})/(?:E|A|H|VH)\b"
)
_RELATIVE = re.compile(rf"(?<=[\s(-])\(?({_ATTRIBUTE})(?![\w/])(?: ?([+-]\d)(?!\d))?\)?")
_SKILL = pattern(
    r"(?P<name>[^\W\d](?:[^\d()]|(?<=/TL)\d{1,2}|(?<=/)\d(?=[ (-])|\([^\W\d][^()]{0,30}\)){0,70}?)"
    r"[\s:=@-]{1,8}(?:\((?:(?:skill )?level |lvl )?)?"
    r"(?P<level>\d{1,2})(?:\.0)?(?![\d%]|d\b)\)?\*{0,3}"
)
# A line that is a skill and nothing else, even outside a list of them.
_LONE_SKILL = re.compile(
    r"[A-Z][A-Za-z/' -]{2,40}(?:\([^()]{1,30}\))?-\d{1,2}(?: ?\[\d+\])?(?:$|[;,.])"
)
# Without the dashes, it takes two or more in a row.
_SKILLS_IN_A_ROW = re.compile(r"(?:[A-Z][A-Za-z/() -]{2,40} \d{1,2}(?:[,;] |\.?$)){2}")


def _read_skills(text: str, attributes: Mapping[str, int], draft: SheetDraft) -> None:
    """Adds skills to the sheet: `Brawling-12; Stealth DX+1` gives 12, and 11 if DX is 10."""
    if SheetText(text).split_label()[0] and not re.search(r"\d", text):
        draft.skip(text)  # The next line after a list of skills, under a label of its own.
        return
    for phrase in SheetText(text).split(_SKILL_SEPARATOR):
        words = SheetText(phrase)
        words.drop(_SKILL_COST)
        words.drop(_DIFFICULTY)
        relative = words.take(_RELATIVE)
        words.drop(_RELATIVE)
        rest = _read_levels(" ".join(words.text.split()), draft)
        if rest is not None:
            draft.keep("Notes on skills", phrase if SheetText(rest).rest else "")
        elif relative and relative[1].lower() in attributes and words.rest:
            name, level = trim(words.text), attributes[relative[1].lower()]
            level += int(relative[2] or 0)
            draft.put(name, level, under="skills")
            draft.note(f"worked out {quoted(phrase)} as {level}.")
        elif not words.is_blank:
            draft.keep("Other skills", phrase)


def _read_levels(text: str, draft: SheetDraft) -> str | None:
    """Reads `Spear 16 Bow 14`. Returns what follows the last skill, or None if there is none."""
    at = 0
    while found := _SKILL.match(text, at):
        name = trim(found["name"]).removeprefix("and ")
        draft.put(name, int(found["level"]), under="skills")
        at = found.end() + 1
    return text[at - 1 :] if at else None


class _Importer(StatBlockImporter):
    """Reads GCS's files and web pages as well as stat blocks."""

    def read(self, text: str) -> Imported:
        if text.lstrip().startswith(("<?xml", "<character")) and "<character" in text:
            raise TurnpostError(
                "This is a character in XML, as old versions of GCS saved them. Save it again "
                "with a newer GCS, or paste the sheet as text."
            )
        cells = page_cells(text)
        return self.read_row(cells) if cells else super().read(text)

    def read_json(self, text: str) -> Imported:
        return read_gcs(text)


IMPORTER = _Importer(
    _LABELS,
    lambda fields: _StatBlock().read(fields),
    vital="ht",
    item_details=("damage",),
    item_line=r"\b\d{1,2}d6?\b|\b(?:sw|thr)[+-]\d",
    complete_line=r"pi\+$",  # A type of damage, and not a sum that goes on.
)
