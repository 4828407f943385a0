"""Reads monsters in the common fifth-edition layout, as it was worded in 2014 and in 2024.

A block has a name, a line of size and type, a head of labelled numbers with the six abilities among
them, and then entries such as `Spear. Melee Weapon Attack: ...` under headings.
"""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from turnpost.ruleset import Imported, LabelledValue, SheetDraft, SheetText
from turnpost.rulesets.freeform.importing.attacks import ABILITIES, read_action

_ARMOR_CLASS = re.compile(r"(?:Armou?r Class|AC)\b[ :.]*\d", re.IGNORECASE)
_HIT_POINTS = re.compile(r"(?:Hit Points|HP)\b[ :.]*\d", re.IGNORECASE)
_ASIDE = re.compile(r"((?:[GD]M|Secret|Private|Notes?)\b[^:.]{0,20}): ?(.*)")
_SIZE = re.compile(r"(?:tiny|small|medium|large|huge|gargantuan) \w", re.IGNORECASE)
_LABEL = re.compile(
    r"(?:^|(?<=[\d).,;] ))(Armou?r Class|AC|Hit Points|HP|Speed|Initiative|Saving Throws|Saves|"
    r"Skills|(?:Damage |Condition )?(?:Vulnerabilities|Resistances?|Immunities)|Senses|Languages|"
    r"Gear|Challenge(?: Rating)?|CR|Proficiency Bonus|Player|Side|Hidden)\b[ :.]*",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"(?:traits|(?:bonus |legendary |lair |mythic |villain )?actions|reactions|description):?",
    re.IGNORECASE,
)
_ENTRY = re.compile(
    r"([A-Z][\w'/-]*(?:,? (?:[A-Z+][\w'/-]*|of|the|and|or|a|an|in|on|to|with|from)){0,5}"
    r"(?: \([^()]{1,70}\))?)(?:[.!](?: |$)|: (?=Melee|Ranged))(.*)"
)
_ATTACK = re.compile(r"Melee|Ranged|[+-]\d+ to hit")
# Small capitals come out of a PDF as `S tr`.
_ABILITY = "|".join(f"{name[0]} ?{name[1:]}" for name in ABILITIES)
_ABILITY_OR_NUMBER = re.compile(rf"\b({_ABILITY})[a-z]*|([+-]?\d{{1,2}})", re.IGNORECASE)
_TABLE_WORDS = re.compile(r"\b(?:mod|save|score|ability)\b|\W", re.IGNORECASE)


def split_monsters(text: str) -> list[list[str]]:
    """The lines of each monster in a text. There are none if it is in another layout."""
    lines = [line for line in map(_tidy, text.split("\n")) if line]
    heads = [n for n, line in enumerate(lines) if _ARMOR_CLASS.match(line)]
    whole = " ".join(lines)
    if not heads or not re.search(r"(?i)hit[:.] \d|\bs ?tr\b.{0,30}\bd ?ex\b", whole):
        return []
    starts = [0]
    for earlier, head in pairwise(heads):
        top = _top_of_head(lines, head)
        sizes = (n for n in range(top - 1, max(earlier, top - 4), -1) if _SIZE.match(lines[n]))
        starts.append(max(earlier + 1, next(sizes, top) - 1))
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def _top_of_head(lines: list[str], armor_class: int) -> int:
    """Armor Class comes first, unless the hit points are on the line above it."""
    return armor_class - bool(armor_class and _HIT_POINTS.match(lines[armor_class - 1]))


def _tidy(line: str) -> str:
    """A line without bullets, a table's bars, or the frame that a homebrew editor adds."""
    words = " ".join(line.replace("|", " ").replace("::", " ").split())
    words = re.sub(r"^[-*•] |^\{\{\S*", "", words).strip("*_ ")
    return words if any(char.isalnum() for char in words) else ""


def read_monster(lines: list[str]) -> Imported:
    draft = SheetDraft()
    start = _top_of_head(lines, next(n for n, ln in enumerate(lines) if _ARMOR_CLASS.match(ln)))
    _read_title(lines[:start], draft)
    lines = lines[start:]
    end = next((n for n in range(1, len(lines)) if _ends_the_head(lines, n)), len(lines))
    head = _take_abilities(lines[:end], draft)
    for field in _labelled(head):
        _read_labelled(field, draft)
    if "counters" not in draft.sheet:
        raise draft.refusal('has no hit points. Give them as in "Hit Points 11 (2d8 + 2)".')
    for heading, title, text in _entries(lines[end:]):
        draft.keep(title or "Notes", text or title, under=heading)
        if title and "actions" in heading.lower():
            read_action(title, text, draft)
    return draft.finish()


def _read_title(lines: list[str], draft: SheetDraft) -> None:
    """The name is the line above the size, or else the last one. Labelled lines do not count."""
    unlabelled = []
    for line in lines:
        label, words = SheetText(line).split_label()
        if label.lower() in ("name", "player", "side"):
            draft.read_common(LabelledValue(label.lower(), label, words))
        else:
            unlabelled.append(line)
    lines, first = unlabelled, 0 if "name" in draft.sheet else 1
    size = next(
        (n for n in reversed(range(first, len(lines))) if _SIZE.match(lines[n])), len(lines)
    )
    for n, line in enumerate(lines):
        if n == size - 1 and "name" not in draft.sheet:
            draft.read_common(LabelledValue("title", "", line))
        elif n == size:
            draft.keep("Type", line)
        else:
            draft.skip(line)


def _ends_the_head(lines: list[str], at: int) -> bool:
    """A wrapped `Common, Goblin.` looks like an entry, but has no sentence after it."""
    entry = _ENTRY.fullmatch(lines[at])
    is_entry = entry and entry[2] and not _LABEL.match(lines[at]) and not _is_table(lines[at])
    return bool(is_entry or _HEADING.fullmatch(lines[at]) or _ASIDE.fullmatch(lines[at]))


def _is_table(line: str) -> bool:
    return not _TABLE_WORDS.sub("", _ABILITY_OR_NUMBER.sub("", line))


def _take_abilities(head: list[str], draft: SheetDraft) -> list[str]:
    """Reads the six abilities, however they are laid out, and returns the head's other lines."""
    starts = (n for n, line in enumerate(head) if _is_table(line) and re.search("[a-zA-Z]", line))
    start = next(starts, len(head))
    table = list(takewhile(_is_table, head[start:]))
    names: list[str] = []
    rows: list[list[int]] = []  # Each score, with the modifier and the save after it.
    for name, number in _ABILITY_OR_NUMBER.findall(" ".join(table)):
        if name:
            names.append(name.replace(" ", "").lower())
        elif number[0].isdigit() and len(rows) < len(names):
            rows.append([int(number)])
        elif rows:
            rows[-1].append(int(number))
    if len(rows) != len(ABILITIES) or sorted(names) != sorted(ABILITIES):
        draft.note("the six abilities were not found, so the campaign's usual values apply.")
        return head
    for name, (score, *bonuses) in zip(names, rows, strict=True):
        draft.put(name, modifier_of(score), under="stats")
        has_save = len(bonuses) == 2 and bonuses[1] > abs(bonuses[0])
        words = f"{score} (save {bonuses[1]:+})" if has_save else score
        draft.keep(name.upper(), words, under="Abilities")
    return head[:start] + head[start + len(table) :]


def modifier_of(score: int) -> int:
    return (score - 10) // 2


def _labelled(head: list[str]) -> Iterator[LabelledValue]:
    """The head's fields. Several may share a line, and one may be wrapped over several."""
    fields: list[list[str]] = []
    for line in head:
        lead, *parts = _LABEL.split(line)
        if lead:
            fields[-1].append(lead)
        fields += ([label, value] for label, value in zip(parts[::2], parts[1::2], strict=True))
    for label, *values in fields:
        yield LabelledValue(label.lower(), label, " ".join(values).strip())


def _read_labelled(field: LabelledValue, draft: SheetDraft) -> None:
    if field.key in ("ac", "armor class", "armour class"):
        rest = draft.put_number("ac", field, under="stats")
    elif field.key in ("hp", "hit points"):
        rest = draft.put_number("HP", field, under="counters")
    elif field.key == "gear":
        for item in field.value.split(","):
            draft.carry(item)
        return
    else:
        draft.read_common(field)
        return
    if rest.strip(" ,;."):
        draft.skip(field)


def _entries(lines: list[str]) -> Iterator[tuple[str, str, str]]:
    """Each trait or action, as its heading, its title and its text."""
    entries: list[tuple[str, str, list[str]]] = []
    heading, is_open = "Traits", False
    for line in lines:
        if _HEADING.fullmatch(line):
            heading, is_open = line.rstrip(":").title(), False
            continue
        entry = _ENTRY.fullmatch(line)
        in_mid_sentence = is_open and not entries[-1][2][-1].endswith((".", ":", ")", "!"))
        if aside := _ASIDE.fullmatch(line):
            entries.append(("", aside[1], [aside[2]]))
        elif entry and (not in_mid_sentence or _ATTACK.match(entry[2])):
            is_attack = heading == "Traits" and _ATTACK.match(entry[2])
            heading = "Actions" if is_attack else heading
            entries.append((heading, entry[1], [entry[2]]))
        elif is_open:
            entries[-1][2].append(line)
        else:
            entries.append((heading, "", [line]))
        is_open = True
    for heading, title, text in entries:
        yield heading, title, " ".join(text).strip()
