"""Reads a roster's row or a short stat block, in which any label with a number is a stat."""

import re
from collections.abc import Callable
from functools import partial

from turnpost.ruleset import (
    Imported,
    Label,
    LabelledValue,
    SheetDraft,
    SheetText,
    StatBlockImporter,
)
from turnpost.rulesets.freeform.importing.attacks import ABILITIES, read_short_attack
from turnpost.rulesets.freeform.importing.fifth_edition import (
    modifier_of,
    read_monster,
    split_monsters,
)

_LONG_NAMES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_LABELS = [
    Label("hp", "number", "hp, hit points, max hp, health", once=True),
    Label("ac", "number", "ac, armor class, armour class", once=True),
    *(Label("ability", "number", f"{a}, {b}") for a, b in zip(ABILITIES, _LONG_NAMES, strict=True)),
    Label("column", "number", "might, agility, wits, initiative"),
    Label("unused", "number", "speed, cr, challenge, money, gold, current hp"),
    Label("attacks", "list", "attacks, attack, weapons, weapon, moves"),
    Label("to hit", "detail", "to hit, attack bonus", of="attacks"),
    Label("damage", "detail", "damage, dmg", of="attacks"),
    Label("gear", "list", "gear, equipment, inventory, items"),
]
_STAT = re.compile(r"[+-]?\d{1,6}|\d{0,3}[dD]\d{1,3}(?: ?[+-] ?\d{1,3})?")
_COUNTER = re.compile(r"(?i)max(?:imum)?\.? (.+)|(.+?) \(?max(?:imum)?\)?")
_OUT_OF = re.compile(r"\d{1,6} ?/ ?(\d{1,6})")
_NEXT_ATTACK = re.compile(r";|,(?= ?(?!damage|dmg)[^\W\d])")


def _read_sheet(fields: list[LabelledValue]) -> Imported:
    draft = SheetDraft()
    attacks: list[str] = []
    _read_abilities([field for field in fields if field.key == "ability"], draft)
    for field in fields:
        section = field.key or ("" if SheetText(field.value).split_label()[0] else field.section)
        if field.key in ("hp", "ac"):
            _read_hp_or_ac(field, draft)
        elif section == "attacks" or (field.section == "attacks" and not field.key):
            attacks += SheetText(field.value).split(_NEXT_ATTACK)
        elif field.key in ("to hit", "damage") and attacks and not field.is_blank:
            needs_sign = field.key == "to hit" and field.value.isdigit()
            attacks[-1] += f" {'+' * needs_sign}{field.value}"
        elif section == "gear":
            for item in SheetText(field.value).split(re.compile(r";|,(?!\d{3})")):
                draft.carry(item)
        elif field.key != "ability":
            _read_other(field, draft)
    for text in attacks:
        if not read_short_attack(text, draft):
            draft.keep("Other attacks", text)
    if "counters" not in draft.sheet and all(field.key != "name" for field in fields):
        raise draft.refusal('has no "Name:" and no hit points. Give one of them, as in "HP: 10".')
    return draft.finish()


def _read_hp_or_ac(field: LabelledValue, draft: SheetDraft) -> None:
    key, table = ("HP", "counters") if field.key == "hp" else ("ac", "stats")
    if both := _OUT_OF.fullmatch(field.value):
        draft.put(key, max(map(int, both[0].split("/"))), under=table)
        draft.skip(field)
    elif SheetText(draft.put_number(key, field, under=table)).rest:
        draft.skip(field)


def _read_abilities(fields: list[LabelledValue], draft: SheetDraft) -> None:
    """All six, with no signs, are scores. A roll needs their modifiers."""
    numbers = [found[0] for field in fields if (found := field.split_number())]
    is_signed = any(field.value.startswith(("+", "-")) for field in fields)
    are_scores = (
        len(numbers) == len(fields) == len(ABILITIES) and not is_signed and max(numbers) > 7
    )
    if are_scores:
        draft.note("took the six abilities to be scores, and made their modifiers the stats.")
    for n, field in enumerate(fields):
        if are_scores:
            draft.put(
                field.label.replace(".", "")[:3].lower(), modifier_of(numbers[n]), under="stats"
            )
            draft.keep(field.label, field.value, under="Abilities")
        else:
            name = field.label.lower() if len(field.label) == 3 else field.label
            _read_own_number(name, field.value.strip(",;. "), draft)


def _read_other(field: LabelledValue, draft: SheetDraft) -> None:
    label, value = (field.label, field.value) if field.key else SheetText(field.value).split_label()
    is_own = field.key == "column" or (not field.key and not field.heading)
    if is_own and label and not re.match(r"Column \d", label):
        _read_own_number(label, value.strip(",; "), draft)
    else:
        draft.read_common(field)


def _read_own_number(label: str, value: str, draft: SheetDraft) -> None:
    """`Grit: 2` is a stat. `Max Slots: 3` and `Slots: 3/3` are counters."""
    counter, both = _COUNTER.fullmatch(label), _OUT_OF.fullmatch(value)
    if "(" in label and not counter:  # It may be marked as private, which a stat cannot be.
        draft.skip(LabelledValue("", label, value))
    elif counter and value.isdecimal() and _STAT.fullmatch(value):
        draft.put(counter[1] or counter[2], int(value), under="counters")
    elif both:
        draft.put(label, int(both[1]), under="counters")
        draft.keep(label, "" if value.startswith(f"{both[1]}/") else value)
    elif _STAT.fullmatch(value):
        draft.put(label, value if "d" in value.lower() else int(value), under="stats")
    else:
        draft.skip(f"{label}: {value}")


class _Importer(StatBlockImporter):
    """Reads monsters in the fifth edition's layout as well."""

    def own_layout(self, text: str) -> list[Callable[[], Imported]]:
        return [partial(read_monster, lines) for lines in split_monsters(text)]


IMPORTER = _Importer(_LABELS, _read_sheet, vital="hp", item_line=r"\dd\d")
