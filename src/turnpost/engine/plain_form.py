"""The plain form of an order, such as "attack Sarge with maul (+2 high ground) x2; dodge".

Every order can be written in it, and reads back as itself. Writing and reading are both here, since
they must agree letter for letter.
"""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Protocol

from turnpost.engine.orders import (
    GO,
    RIDER_LIMIT,
    USE,
    Action,
    Order,
    Takes,
    Verb,
    check_count,
    to_one_line,
    use_move,
)
from turnpost.engine.secrets import Words

_ENDS_A_RIDER = '[;"]'
_TOWARD = "toward"


def plain_form(order: Order, verbs: Sequence[Verb], *, reasons: bool = True) -> str:
    """Writes an order: two attacks on Sarge and a dodge give "attack Sarge x2; dodge"."""
    riders = (f"; note {_quote_if_needed(rider, _ENDS_A_RIDER)}" for rider in order.riders)
    return "".join(map(str, (*order_words(order, verbs, None, reasons=reasons), *riders)))


def order_words(
    order: Order,
    verbs: Sequence[Verb],
    call: Callable[[str], Words] | None,
    *,
    reasons: bool,
    call_place: Callable[[str], Words] | None = None,
) -> tuple[Words, ...]:
    """The actions' plain form in pieces, with names passed through `call` and `call_place`."""
    by_name = {verb.name: verb for verb in verbs}
    actions = order.actions if reasons else [a._replace(reason="") for a in order.actions]
    words: list[Words] = []
    for action, run in groupby(actions):
        verb, count = USE if action.move else by_name[action.verb], len(list(run))
        one = ["; ", *_action_words(action, verb, call, call_place, () if call else verbs)]
        is_alike = action.rolled is None and verb.takes is not Takes.TEXT
        words += [*one, f" x{count}"] if count > 1 and is_alike else one * count
    return tuple(words[1:]) or ("pass",)


def _action_words(
    action: Action,
    verb: Verb,
    call: Callable[[str], Words] | None,
    call_place: Callable[[str], Words] | None,
    verbs: Sequence[Verb],
) -> list[Words]:
    link = verb.link
    if verb.takes is Takes.PLACE and not action.place:
        link = _TOWARD if action.targets else ""
    words: list[Words] = [f"{verb.name} {link}".rstrip()]
    end, end_of_target = _end_of_name(verb), _end_of_name(verb, is_target=True)
    between = " or " if action.has_fallbacks else _between_targets(verb)
    if action.move:
        words += [f" {_quote_if_needed(action.move, _END_OF_MOVE)}", " on" * bool(action.targets)]
    for index, target in enumerate(action.targets):
        name = call(target) if call else _quote_if_needed(target, end_of_target)
        words += [between if index else " ", name]
    if place := action.place:
        words += [" ", call_place(place) if call_place else _quote_if_needed(place, end_of_target)]
    if action.text:
        mistakable = [sounds_like_an_order(verbs)] * (verb.takes is Takes.TEXT)
        words.append(f" {_quote_if_needed(action.text, '|'.join([end, *mistakable]))}")
    if action.weapon:
        weapon = _quote_if_needed(action.weapon, end)
        words.append(f" with {weapon}" if verb.armed else f" {weapon}")
    if action.modifier:
        reason = f" {_quote_if_needed(action.reason, '[()]')}" if action.reason else ""
        words.append(f" ({action.modifier:+}{reason})")
    if action.rolled is not None:
        words.append(f" rolled {action.rolled}")
    return words + [f" {mark}" for mark in action.marks]


def _between_targets(verb: Verb) -> str:
    return ", " if verb.takes is Takes.FOES else " or "


def _end_of_name(verb: Verb, *, is_target: bool = False) -> str:
    """A pattern for whatever ends a name or free text in this verb's plain form."""
    endings = "|".join([r"x\d+", r"rolled \d+", *map(re.escape, verb.marks)])
    ends = [";", "\n", r" \([+-]\d", rf" (?:{endings})(?![^ ;\n])"]
    if is_target:
        ends += [_between_targets(verb), *[" with "] * verb.armed, *[" or "] * (verb is USE)]
    return "|".join(ends)


_END_OF_MOVE = f"{_end_of_name(USE)}| on "


def _quote_if_needed(text: str, end: str) -> str:
    """The text, in quotes if part of it would otherwise be read as the order's own words."""
    looks_quoted = text.startswith('"') and not re.match(r'"[^"]+"[^"]', text)
    needs_quotes = looks_quoted or re.search(end, text + " ")
    return '"' + text.replace('"', '""') + '"' if needs_quotes else text


def sounds_like_an_order(verbs: Sequence[Verb]) -> str:
    """A pattern for free text that may not be meant as such: "do not", "do a short burst"."""
    names = "|".join(["not", "i", "we", *(re.escape(verb.name) for verb in verbs)])
    return rf"(?i:^(?:an? |the |some )?(?:{names})\b)"


# Reading

_QUOTED = r'"(?P<quoted>(?:[^"\n]|"")++)"'
_LAST_RIDER = re.compile(rf'[;\n][ \t]*+(?i:note):? ++(?:{_QUOTED}|(?P<bare>[^;"\n]++))\Z')


def split_riders(text: str, verbs: Sequence[Verb]) -> tuple[str, tuple[str, ...]]:
    """Splits "dodge; note if he runs I chase him" into "dodge" and the one rider at its end."""
    riders: list[str] = []
    if any(word.startswith("note") for verb in verbs for word in (verb.name, *verb.synonyms)):
        return text, ()
    while len(riders) < RIDER_LIMIT and (found := _LAST_RIDER.search(text.rstrip())):
        words = found["bare"] or found["quoted"].replace('""', '"')
        text, riders = text[: found.start()], [to_one_line(words), *riders]
    return text, tuple(filter(None, riders))


class _NotPlain(Exception):
    pass


class OrderChoices(Protocol):
    """The verbs, fighters, weapons, skills and places that one fighter's order may name."""

    @property
    def verbs(self) -> Sequence[Verb]: ...
    @property
    def known(self) -> Collection[str]: ...
    @property
    def weapons(self) -> Collection[str]: ...
    @property
    def skills(self) -> Collection[str]: ...
    @property
    def moves(self) -> Collection[str]: ...
    @property
    def places(self) -> Collection[str]: ...


def read_plain(text: str, choices: OrderChoices) -> list[Action] | None:
    """Reads "attack Sarge x2; dodge" as three actions. None if any of the text is not plain form.

    It reads the raw text, so that no name is mistaken for markup or for grammar.
    """
    cursor, actions = _PlainCursor(text), list[Action]()
    try:
        while True:
            actions += _read_action(cursor, choices)
            check_count(len(actions))
            if cursor.take(r"\Z"):
                return actions
            cursor.need(r"[;\n]\s*")
    except _NotPlain:
        return None


class _PlainCursor:
    """A position in the text. `need` and `name` raise _NotPlain if what they want is not next."""

    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.compile(pattern).match(self.text, self.at):
            self.at = found.end()
        return found

    def need(self, pattern: str) -> re.Match[str]:
        if found := self.take(pattern):
            return found
        raise _NotPlain

    def read_until(self, end: str, bare: str = r"[^\n]+?") -> str:
        """Whatever comes before `end`, without its quotes if it has them."""
        found = self.need(rf"(?:{_QUOTED}|(?P<bare>{bare}))(?={end}|\Z)")
        return found["bare"] or found["quoted"].replace('""', '"')

    def name(self, end: str, names: Collection[str]) -> str:
        if (name := self.read_until(end)) not in names:
            raise _NotPlain
        return name


def _read_action(cursor: _PlainCursor, choices: OrderChoices) -> list[Action]:
    start = cursor.at
    if choices.moves and cursor.take("use "):
        with suppress(_NotPlain):
            return _read_endings(cursor, USE, _read_move(cursor, choices))
        cursor.at = start  # The game may have a "use" of its own.
    verbs = choices.verbs or [GO] * bool(choices.places)
    for verb in sorted(verbs, key=lambda verb: -len(verb.name)):
        link = "" if verb.takes is Takes.PLACE else verb.link
        if cursor.take(re.escape(f"{verb.name} {link}".rstrip()) + r"(?![^ ;\n])"):
            return _read_endings(cursor, verb, _read_objects(cursor, verb, choices))
    raise _NotPlain


def _read_move(cursor: _PlainCursor, choices: OrderChoices) -> Action:
    """Reads "axe on Raider or Chief", "flame fan on Raider, Chief" or just "quaff"."""
    move, end = cursor.name(_END_OF_MOVE, choices.moves), _end_of_name(USE, is_target=True)
    targets = [cursor.name(end, choices.known)] if cursor.take(" on ") else []
    between = " or " if cursor.text.startswith(" or ", cursor.at) else ", "
    while targets and cursor.take(between):
        targets.append(cursor.name(end, choices.known))
    return use_move(move, tuple(targets), has_fallbacks=between == " or ")


def _read_objects(cursor: _PlainCursor, verb: Verb, choices: OrderChoices) -> Action:
    """Reads what the verb takes: targets, a place, a weapon, a skill or free text."""
    action, end = Action(verb.name), _end_of_name(verb)
    if verb.takes is Takes.WEAPON:
        if cursor.take(" "):
            action = action._replace(weapon=cursor.name(end, choices.weapons))
    elif verb.takes is Takes.PLACE:
        if cursor.take(f" {_TOWARD} "):
            action = action._replace(targets=_read_targets(cursor, verb, choices))
        elif cursor.take(f" {re.escape(verb.link)} " if verb.link else r" (?!\(|x\d|rolled \d)"):
            place = cursor.name(_end_of_name(verb, is_target=True), choices.places)
            action = action._replace(place=place)
    elif verb.takes is not Takes.NOTHING:
        cursor.need(" ")
        if verb.takes is Takes.TEXT:
            if re.match(sounds_like_an_order(choices.verbs), cursor.text[cursor.at :][:80]):
                raise _NotPlain
            action = action._replace(text=cursor.read_until(end))
        elif verb.takes is Takes.SKILL:
            action = action._replace(text=cursor.name(end, choices.skills))
        else:
            action = action._replace(targets=_read_targets(cursor, verb, choices))
    if verb.armed and cursor.take(" with "):
        action = action._replace(weapon=cursor.name(end, choices.weapons))
    return action


def _read_targets(cursor: _PlainCursor, verb: Verb, choices: OrderChoices) -> tuple[str, ...]:
    end = _end_of_name(verb, is_target=True)
    targets = [cursor.name(end, choices.known)]
    while verb.takes is not Takes.ALLY and cursor.take(_between_targets(verb)):
        targets.append(cursor.name(end, choices.known))
    return tuple(targets)


def _read_endings(cursor: _PlainCursor, verb: Verb, action: Action) -> list[Action]:
    """Reads any of " (+2 reason)", " rolled 14", marks and " x2", in that order."""
    if modifier := cursor.take(r" \(([+-][1-9][0-9]{0,2})(?: |(?=\)))"):
        reason = "" if modifier[0][-1] != " " else cursor.read_until(r"\)", r"[^()\n]+")
        cursor.need(r"\)")
        action = action._replace(modifier=int(modifier[1]), reason=reason)
    if rolled := cursor.take(r" rolled ([0-9]{1,7})"):
        action = action._replace(rolled=int(rolled[1]))
    marks = [mark for mark in verb.marks if cursor.take(f" {re.escape(mark)}")]
    count = 1
    if not rolled and (repeat := cursor.take(r" x([1-9][0-9]{0,8})")):
        check_count(count := int(repeat[1]))
    return [action._replace(marks=tuple(marks))] * count
