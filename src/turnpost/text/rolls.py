"""The rolls that people make elsewhere, and paste into their text.

Dice rollers differ in their punctuation but agree in their parts: the dice, a bonus, the faces and
a total. So `roll_at` reads any run of those parts, and `bare_dice` then finds the one value of the
dice that fits all the numbers.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from turnpost.errors import TurnpostError, quoted
from turnpost.text.words import compile_patterns

# Finding a pasted roll

NumberRole = Literal["die", "total", ""]

_MAX_PIECES = 48
_PIECE = re.compile(
    r"""[ \t]{0,20}(?:
      (?P<dice>(?:\d{1,2}\#)?(?:\d{0,4}d(?:\d{1,7}|%)[a-z0-9!]{0,12}|\d{1,4}d\b))
    | (?P<request>1[ ]roll[ ]of\b|request\b|[!/]r(?:oll)?\b|\[/?(?:roll|dice)\]|🎲)
    | (?P<against>(?:vs\.?|versus|against|under|<=|≤|/)[ ]?(?:skill[ ])?\d{1,3}\b%?)
    | (?P<number>(?:[+−–-][ ]{0,3}){0,2}\d{1,7})(?!\w|[ ]?(?:times|actions?)\b)%?
    | (?P<die>(?:natural|nat|unmodified|raw|bare)(?![a-z])\.?)
    | (?P<was_die>on[ ](?:the[ ])?(?:die|dice)\b)
    | (?P<total>(?:in[ ])?(?:total(?:l?ing)?|sum|modified)\b)
    | (?P<rolled>rolled\b)
    | (?P<roll>(?:roll(?:s|ing)?|results?|dice|die|got|gets)\b)
    | (?P<verdict>(?:crit(?:ical)?(?:[ ](?:hit|success))?|success|made[ ]it|fail(?:ure)?)
        (?:[ ]by[ ]\d\d?)?\b)
    | (?P<using>(?:using|on)\b)
    | (?P<comma>,|and\b)
    | (?P<small>(?:an?|the|of|for|with|is|i|reads?|shows?|single)\b|[!%`*])
    | (?P<label>(?<=\d)\[[a-z ]{1,20}\]
        | (?<=\d[ ])(?:\((?:\+?\d[ ])?[a-z]{3}[\w'’ .,+-]{0,50}\)(?=[ ]?[=:→⇒+])
            | (?<![^+ ]\d[ ])[a-z]{4,20}(?:[ ][a-z]{3,20})?(?=[ ]?[=→⇒])))
    | (?P<open>[(\[{](?![+−–-]\d))
    | (?P<close>[)\]}])
    | (?P<equals>[=-]>|[=:→⇒➔⟵])
    | (?P<line>\n\s{0,20}
        (?=[^a-z\n]{1,40}(?:\n|\Z)|total\b|results?\b|d\d{1,3}[ ]results|the[ ]single[ ]dice))
    | (?P<plus>\+)
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_ROLL_WORDS = {"die", "was_die", "total", "rolled", "roll", "request"}
_BEGINNINGS = {"dice", "number", *_ROLL_WORDS}
_SIGNS_OF_A_ROLL = (re.compile(r"\d|d%"), re.compile(r"[^\W\d]|[=:→⇒➔>🎲]"))
_NEARBY = 60
_CLOSERS = ("[/roll]", "[/dice]")
_SUBSTANCE = {"dice", "number", "against", "verdict", "was_die", "total"}


class _Piece(NamedTuple):
    """One match of `_PIECE`. Its kind is the name of the group that matched."""

    kind: str
    text: str
    end: int


@dataclass(slots=True)
class NumberChain:
    """Numbers that are listed or added together, such as "(6, 5, 3) + 2", or one on its own."""

    numbers: list[int]
    signed: list[bool]
    role: NumberRole = ""
    """What the words beside it say that it is, as "natural" and "total" do."""
    likely: NumberRole = ""
    """What its position suggests that it is, unless another number says otherwise."""


@dataclass(slots=True)
class PastedRoll:
    """A roll that was made elsewhere, with its numbers in the order written."""

    text: str
    dice: str = ""
    bonus: int = 0
    """As written after the dice."""
    chains: list[NumberChain] = field(default_factory=list)


def roll_at(text: str, start: int) -> PastedRoll | None:
    """The roll that begins at this offset, if one does.

    "1d20+3 = 19" gives the dice "1d20", the bonus 3 and one chain, [19].
    """
    first = _PIECE.match(text, start)
    if not first or first.lastgroup not in _BEGINNINGS:
        return None
    if not all(sign.search(text, start, start + _NEARBY) for sign in _SIGNS_OF_A_ROLL):
        return None
    if not (pieces := _read_pieces(text, start)):
        return None
    kinds = {piece.kind for piece in pieces}
    if pieces[0].kind == "number" and text[pieces[0].end :][:1] == ":":
        return None  # "Attack 2: ..."
    is_sum = "equals" in kinds and any(_is_signed(piece) for piece in pieces[1:])
    if "dice" in kinds or ("number" in kinds and (is_sum or kinds & _ROLL_WORDS)):
        return _build_roll(pieces, text[start : pieces[-1].end])
    return None


def _read_pieces(text: str, at: int) -> list[_Piece]:
    """The pieces of one roll, without any trailing words that add nothing to it."""
    pieces: list[_Piece] = []
    while len(pieces) < _MAX_PIECES and (found := _PIECE.match(text, at)):
        kind, at = found.lastgroup or "", found.end()
        piece = _Piece(kind, found[kind].lower(), at)
        if _begins_another(piece, pieces, text):
            break
        pieces.append(piece)
    while pieces and pieces[-1].kind not in _SUBSTANCE and pieces[-1].text not in _CLOSERS:
        if pieces[-1].kind == "die" and pieces[-2:-1] and pieces[-2].kind == "number":
            break
        pieces.pop()
    return pieces


def _begins_another(piece: _Piece, before: list[_Piece], text: str) -> bool:
    """Whether this piece starts a second roll, as the second "1d20" in "1d20: 4, 1d20: 9" does."""
    if piece.kind not in ("dice", "rolled") or not before:
        return False
    results = [p for p in before if p.kind == "number" and not _is_signed(p)]
    if piece.kind == "rolled":
        return bool(results)
    after = text[piece.end : piece.end + 9].lower()
    is_detail = after.startswith(" results") or (before[-1].text == "[" and after.startswith("="))
    has_dice = any(p.kind == "dice" for p in before)
    is_listed = before[-1].kind == "comma"
    return bool(results) and (has_dice or is_listed) and not is_detail


def _is_signed(piece: _Piece) -> bool:
    return piece.kind == "number" and not piece.text[0].isdigit()


def _signed_value(text: str) -> int:
    number = int(text.lstrip("+−–- "))
    return -number if sum(map(text.count, "−–-")) == 1 else number


def _build_roll(pieces: list[_Piece], text: str) -> PastedRoll:
    """Groups the numbers into chains, and notes whether each looks like a die or a total."""
    pasted = PastedRoll(text)
    pieces = _take_dice(pieces, pasted)
    since: list[_Piece] = []
    for index, piece in enumerate(pieces):
        if piece.kind != "number":
            since.append(piece)
            continue
        kinds = {p.kind for p in since} - {"line"}
        is_listed = "comma" in kinds or "plus" in kinds or _is_signed(piece)
        if pasted.chains and is_listed and kinds <= {"comma", "plus", "close", "open"}:
            pasted.chains[-1].numbers.append(_signed_value(piece.text))
            pasted.chains[-1].signed.append(_is_signed(piece) or "plus" in kinds)
        else:
            after = pieces[index + 1 :]
            role, likely = _stated_role(since, after), _likely_role(pieces[:index], after, pasted)
            pasted.chains.append(NumberChain([_signed_value(piece.text)], [False], role, likely))
        since = []
    return pasted


def _take_dice(pieces: list[_Piece], pasted: PastedRoll) -> list[_Piece]:
    """Records the dice and their bonus in `pasted`, and returns the pieces that are left."""
    left: list[_Piece] = []
    for piece in pieces:
        if piece.kind == "dice":
            is_added = bool(left) and left[-1].kind == "plus"
            dice = re.sub(r"(?<=\d)s$", "", piece.text)  # "two d20s"
            pasted.dice = f"{pasted.dice}+{dice}" if is_added else pasted.dice or dice
        if _is_signed(piece) and left and left[-1].kind == "dice":
            if sum(p.kind == "dice" for p in left) == 1:
                pasted.bonus += _signed_value(piece.text)
        elif piece.kind != "label":
            left.append(piece)
    return left


def _stated_role(before: list[_Piece], after: list[_Piece]) -> NumberRole:
    kinds = [piece.kind for piece in before]
    is_last = all(piece.kind != "number" for piece in after)
    follows = after[0].kind if after else ""
    if "die" in kinds or follows == "was_die" or (follows == "die" and is_last):
        return "die"
    comes_before = "total" in kinds and "open" not in kinds[kinds.index("total") :]
    return "total" if comes_before or (follows == "total" and is_last) else ""


def _likely_role(before: list[_Piece], after: list[_Piece], pasted: PastedRoll) -> NumberRole:
    kinds = [piece.kind for piece in before]
    if not pasted.dice:
        return "die" if "rolled" in kinds else ""
    if "dice" not in kinds:
        return "total" if after[0].kind == "using" else ""
    between = before[kinds.index("dice") + 1 :]
    if [piece.text for piece in between] == [")", "["]:
        return "total"  # (1d20+3)[19]
    return "" if any(piece.kind in ("open", "rolled") for piece in between) else "total"


# Parting a roll from the numbers around it

_BARE_SUM = r"\d+[)\]]? ?\+ ?\d+ ?= ?\d+"
_WHOLE_ROLLS = compile_patterns(
    r"\d*d\d+[ \d+−-]{0,20}[=:→⇒] ?\d+(?! ?[+,−-])",
    r"[(\[]\d(?:, ?\d){1,5}[)\]] ?= ?\d+",
    _BARE_SUM,
)


def from_dice_on(pasted: PastedRoll) -> PastedRoll | None:
    """The roll without any numbers before its dice, such as the skill's level in "12): 3d6 = 9"."""
    start = pasted.text.lower().find(pasted.dice or "rolled")
    shorter = roll_at(pasted.text, start) if start > 0 else None
    return shorter if shorter and shorter.chains else None


def without_stray_numbers(pasted: PastedRoll) -> Iterator[PastedRoll]:
    """Shorter ways to read it: "1d20+6=18 (3" gives "1d20+6=18"."""
    for pattern in _WHOLE_ROLLS:
        if found := pattern.search(pasted.text):
            text = found[0] if pasted.dice else f"rolled {found[0]}"
            yield from filter(None, [roll_at(text, 0)])


def split_sums(pasted: PastedRoll) -> list[PastedRoll]:
    """Parts "[8]+1 = 9" from "[14]+1 = 15" on the next line, which looks like more of it."""
    parted = [one for text in re.findall(_BARE_SUM, pasted.text) if (one := roll_at(text, 0))]
    return parted if len(parted) > 1 and not pasted.dice else [pasted]


def without_level(pasted: PastedRoll, dice: str, level: int | None) -> PastedRoll:
    """Leaves the skill's level out of "65%, got 29", and adds up the single dice of "1, 2, 3"."""
    if pasted.dice or level is None or any(chain.role for chain in pasted.chains):
        return pasted
    numbers = [number for chain in pasted.chains for number in chain.numbers]
    if level in numbers and not (len(numbers) == 1 and re.search("[a-z]", pasted.text)):
        numbers.remove(level)
    if len(numbers) > 2 and numbers[-1] == sum(numbers[:-1]):
        del numbers[:-1]
    if len(numbers) > 1 and not dice.startswith(f"{len(numbers)}d"):
        return pasted
    return replace(pasted, chains=[NumberChain([sum(numbers)], [False], "die")] if numbers else [])


# Working out what the dice showed

_PLAIN_DICE = re.compile(r"(\d*)d(\d*|%)")


class UnclearRoll(TurnpostError):
    """A pasted roll that does not settle what the dice showed."""


class BareDice(NamedTuple):
    """What the dice showed, before any bonus."""

    value: int
    bonus: int | None = None
    """What the roller added, if it shows."""
    is_worked_back: bool = False
    """Only a total was given, so the value rests on the expected bonus."""


def check_dice(pasted: PastedRoll, dice: str) -> None:
    """Raises UnclearRoll if the roll names other dice than these."""
    if (
        pasted.dice
        and _count_and_sides(pasted.dice) != _count_and_sides(dice)
        and pasted.dice != dice
    ):
        raise UnclearRoll(
            f"{quoted(pasted.text)} rolls {pasted.dice}, but this takes {dice}. "
            f"Roll {dice}, or leave the roll out and it is made for you."
        )


def bare_dice(pasted: PastedRoll, dice: str, expected_bonus: int) -> BareDice:
    """What `dice` showed in a roll that has a result: 16 for "1d20+3 = 19" or "rolled 16".

    Raises UnclearRoll if no value fits all the numbers, or if more than one does.
    """
    check_dice(pasted, dice)
    count, sides = _count_and_sides(dice) or (0, 0)
    chains = _group_faces(pasted.chains, count)
    sums = [
        _dice_and_bonus(chain, count, sides, pasted) for chain in chains if len(chain.numbers) > 1
    ]
    singles = [chain for chain in chains if len(chain.numbers) == 1]
    bonus = _shown_bonus(pasted, sums, singles)
    if not pasted.dice and any((value, added) == (expected_bonus, bonus) for value, added in sums):
        _refuse_bonus_first(pasted, expected_bonus, bonus)
    added = expected_bonus if bonus is None else bonus
    values = [{value} if added == shown or not shown else set() for value, shown in sums]
    values += [_possible_values(chain, added, is_alone=len(chains) == 1) for chain in singles]
    fitting = set.intersection(*values)
    value = _only_value(fitting, pasted, dice, range(count, count * sides + 1) if count else None)
    is_worked_back = bonus is None and all(value not in chain.numbers for chain in singles)
    return BareDice(value, bonus or None, is_worked_back and not sums)


def _count_and_sides(dice: str) -> tuple[int, int] | None:
    """The number of dice and their sides, if they are plain ones."""
    if found := _PLAIN_DICE.fullmatch(dice):
        return int(found[1] or 1), 100 if found[2] == "%" else int(found[2] or 6)
    return None


def _group_faces(chains: list[NumberChain], count: int) -> list[NumberChain]:
    """Makes one chain of faces with only spaces or brackets between them: "[6][5][3] = 14"."""
    if count < 2 or len(chains) < count or any(len(chain.numbers) > 1 for chain in chains):
        return chains
    numbers = [chain.numbers[0] for chain in chains]
    start = len(chains) - count if numbers[0] == max(numbers) else 0
    faces = NumberChain(numbers[start : start + count], [False] * count)
    return [*chains[:start], faces, *chains[start + count :]]


def _dice_and_bonus(
    chain: NumberChain, count: int, sides: int, pasted: PastedRoll
) -> tuple[int, int]:
    """Splits a chain: for 3d6, "(6, 5, 3) + 2" gives (14, 2)."""
    has_faces = 1 < count <= len(chain.numbers)
    faces = chain.numbers[: count if has_faces else 1]
    added = sum(chain.numbers[len(faces) :])
    if has_faces and (wrong := [face for face in faces if not 1 <= face <= sides]):
        raise UnclearRoll(f"In {quoted(pasted.text)}, a d{sides} cannot show {wrong[0]}.")
    if not all(chain.signed[len(faces) :]) and added != pasted.bonus:
        raise _does_not_add_up(pasted)
    return sum(faces), added


def _shown_bonus(
    pasted: PastedRoll, sums: list[tuple[int, int]], singles: list[NumberChain]
) -> int | None:
    if shown := pasted.bonus or next((added for _, added in sums if added), 0):
        return shown
    if pasted.dice:
        return 0
    roles = {chain.role or chain.likely: chain.numbers[0] for chain in singles}
    return roles["total"] - roles["die"] if {"die", "total"} <= roles.keys() else None


def _possible_values(chain: NumberChain, bonus: int, *, is_alone: bool) -> set[int]:
    """What the dice may have shown, given that a lone number is either the dice or the total."""
    number = chain.numbers[0]
    role = chain.role or (chain.likely if is_alone else "")
    return {"die": {number}, "total": {number - bonus}, "": {number, number - bonus}}[role]


def _only_value(values: set[int], pasted: PastedRoll, dice: str, possible: range | None) -> int:
    if not values:
        raise _does_not_add_up(pasted)
    shown = pasted.chains[0].numbers[0]
    fitting = sorted(value for value in values if possible is None or value in possible)
    if not fitting:
        die = f"A {dice.removeprefix('1')}" if re.match(r"1?d", dice) else dice
        raise UnclearRoll(
            f"{die} cannot show {shown if shown in values else min(values)}. "
            'After "rolled", give the bare dice, without any bonus.'
        )
    if len(values) > 1 and fitting != [shown]:
        (other,) = values - {shown}
        as_die = f'"rolled {shown}" if the dice showed {shown}, or ' if shown in fitting else ""
        raise UnclearRoll(
            f"{shown} could be the die or the total. "
            f'Write {as_die}"rolled {other}" if {shown} includes the bonus of {shown - other:+}.'
        )
    return fitting[0]


def _refuse_bonus_first(pasted: PastedRoll, first: int, second: int | None) -> None:
    if second and second != first:
        raise UnclearRoll(
            f"In {quoted(pasted.text)}, which number is the die? "
            f'Write "rolled {first}" or "rolled {second}".'
        )


def _does_not_add_up(pasted: PastedRoll) -> UnclearRoll:
    return UnclearRoll(
        f"The numbers in {quoted(pasted.text)} do not add up to one roll. "
        'What did the dice show? Write "rolled" and that number, without any bonus.'
    )
