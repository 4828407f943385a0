"""Reads a GM's steps from plain words, by the phrases in `step_phrases`.

A line is read whole or refused: no word is skipped. Reading rolls no dice and changes nothing.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from turnpost.engine import step_phrases as english
from turnpost.engine.fight import AnyFight, Step
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.gauges import AdjustGauge, gauges_of, step_to_set, vital_gauge
from turnpost.engine.gear import gear_of
from turnpost.engine.step_phrases import Phrase
from turnpost.engine.steps import steps_of
from turnpost.engine.validation import Invalid, validate
from turnpost.errors import listed, quoted

LONGEST_LINE = 300
_MOST_JOINS_IN_A_REASON = 3

_SLOT = re.compile(r"\{(\w+):(\w+)\}")
_COUNTED_IN_WORDS = re.compile(
    rf"\b({'|'.join(english.NUMBER_WORDS)})(?= (?:more )?(?:{english.TIME_UNITS})\b)", re.I
)
_PLAIN_MARKS = str.maketrans("−–’", "--'")


def read_step_words(line: str, fight: AnyFight) -> list[Step]:
    """Reads "Sarge takes 12 and is prone" as a `damage` step and an `add_condition`."""
    if len(line) > LONGEST_LINE:
        raise Invalid(f"A step in words can have {LONGEST_LINE} characters. Put each on its line.")
    line = _tidy(line)
    reader = _Reader(fight)
    if steps := reader.read(line):
        return steps
    for start in re.finditer(english.REASON, line, re.I):
        head, rest = line[: start.start()], line[start.start() :].lstrip(": ")
        if steps := reader.read(head, reason=rest):
            # In "takes 5 from the fall and is prone", the reason ends where another step begins.
            for join in islice(re.finditer(english.JOINING, rest), _MOST_JOINS_IN_A_REASON):
                if more := reader.read(head + rest[join.start() :], reason=rest[: join.start()]):
                    return more
            return steps
    subjects, _ = reader.take_subjects(line)
    name = subjects[0].name if subjects else next(iter(fight.fighters), "Guard")
    lead = "Write it like" if subjects else "Start with a fighter's name, as in"
    raise Invalid(f"{quoted(line)} is no step that this game knows. {lead} {step_examples(name)}.")


def step_examples(name: str) -> str:
    return listed((f'"{example.format(name)}"' for example in english.EXAMPLES), "or")


def _tidy(line: str) -> str:
    line = " ".join(line.translate(_PLAIN_MARKS).split()).removeprefix("- ").rstrip(".!")
    return _COUNTED_IN_WORDS.sub(lambda word: str(english.NUMBER_WORDS[word[0].lower()]), line)


def _any_of(names: Iterable[str]) -> str:
    """A pattern for any of these names, the longest first, so that "Guard 12" is not "Guard 1"."""
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"


class _Reader:
    def __init__(self, fight: AnyFight) -> None:
        self.fight, self.kinds = fight, steps_of(fight.rules)
        everyone = fight.fighters.values()
        nicknames = [fighter.short_name.casefold() for fighter in everyone]
        self.fighters = {
            **{n: f for n, f in zip(nicknames, everyone, strict=True) if nicknames.count(n) == 1},
            **{f.name.translate(_PLAIN_MARKS).casefold(): f for f in everyone},
        }
        self.names = _any_of(self.fighters)
        self.places = {name.translate(_PLAIN_MARKS).casefold(): name for name in fight.places}

    def read(self, line: str, **common: str) -> list[Step]:
        """The steps that the whole line gives, or none."""
        subjects, rest = self.take_subjects(line)
        for parts in (re.split(english.JOINING, rest), [rest]) if subjects else ():
            steps = [
                self._match(part, english.ABOUT_A_FIGHTER, fighter, common)
                for fighter in subjects
                for part in parts
            ]
            if all(steps):
                return [step for step in steps if step]
        step = self._match(line, [*english.BY_THEMSELVES, *self._keys()], None, common)
        return [step] if step else []

    def take_subjects(self, line: str) -> tuple[list[AnyFighter], str]:
        """Splits "Guard and Sarge take 5" into those two fighters and "take 5"."""
        subject = re.compile(rf"(?:the )??({self.names})(?:({english.JOINING})|(?:'s|:)? )", re.I)
        found, at = [], 0
        while name := subject.match(line, at):
            if not (fighter := self.fighters.get(name[1].casefold())):
                break
            found.append(fighter)
            at = name.end()
            if not name[2]:
                return found, line[at:]
        return [], line

    def _keys(self) -> Iterator[Phrase]:
        for key, kind in self.kinds.items():
            words = re.escape(key).replace("_", "[ _]")
            yield Phrase(words + " {fighter:name}" * ("fighter" in kind.model_fields), key)

    def _match(
        self,
        words: str,
        phrases: Iterable[Phrase],
        fighter: AnyFighter | None,
        common: dict[str, str],
    ) -> Step | None:
        gauges = gauges_of(fighter, self.fight) if fighter else {}
        gear = _any_of(item.name for item in (gear_of(fighter.sheet) if fighter else ()))
        slots = english.SLOTS | {"name": self.names, "gauge": _any_of(gauges), "gear": gear}
        slots["place"] = _any_of(self.places)
        for phrase in phrases:
            pattern = _SLOT.sub(lambda slot: f"(?P<{slot[1]}>{slots[slot[2]]})", phrase.pattern)
            if not (found := re.fullmatch(pattern, words, re.I)):
                continue
            fields: dict[str, Any] = {"fighter": fighter.name} if fighter else {}
            fields |= {field: text for field, text in found.groupdict().items() if text}
            for field, slot in _SLOT.findall(phrase.pattern):
                if field in fields and slot in ("name", "gauge", "place"):
                    fields[field] = self._spelling(fields[field], slot, gauges)
            if fighter and phrase.key == english.PUT:
                step = step_to_set(fighter, fields["counter"], int(fields["to"]), self.fight)
                return validate(type(step), step.model_dump(exclude_unset=True) | common)
            key, fields = self._settle(phrase.key, {**fields, **phrase.fixed}, fighter)
            if key in self.kinds:
                with suppress(Invalid):  # The game's step is not of this shape: try the next.
                    return validate(self.kinds[key], fields | common)
        return None

    def _spelling(self, said: str, slot: str, gauges: Iterable[str]) -> str:
        """A fighter's, a gauge's or a place's name as the game has it."""
        if slot == "place":
            return self.places.get(said.casefold(), said)
        names = {n: f.name for n, f in self.fighters.items()} if slot == "name" else {}
        return (names or {name.casefold(): name for name in gauges}).get(said.casefold(), said)

    def _settle(
        self, key: str, fields: dict[str, Any], fighter: AnyFighter | None
    ) -> tuple[str, dict[str, Any]]:
        """Makes a step of a phrase that is none: harm becomes an `adjust` of the right gauge."""
        gauges = gauges_of(fighter, self.fight) if fighter else {}
        if fighter and gauges and key in (english.HARM, english.MEND):
            name = fields.setdefault("counter", vital_gauge(fighter, self.fight)[0])
            fields["sign"] = "+" if gauges[name].fills == (key == english.HARM) else "-"
            key = AdjustGauge.key
        if key == english.GUARD:  # The step is about the one who is guarded.
            key, fields["by"], fields["fighter"] = "guard", fields["fighter"], fields.pop("ward")
        if "neighbour" in fields:
            fields["near"] = {fields.pop("neighbour"): fields.pop("yards")}
        if sign := fields.pop("sign", ""):
            is_one_term = re.fullmatch(r"\w+", fields["by"])
            fields["by"] = sign + (fields["by"] if is_one_term else f"({fields['by']})")
        return key, fields
