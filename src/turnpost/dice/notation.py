"""Dice notation: parses it into a tree, and writes a tree back as notation or as arithmetic."""

import re
from collections.abc import Callable, Sequence
from unicodedata import category

from turnpost.dice.remarks import Remarks, read_remarks, split_remarks, with_advantage
from turnpost.dice.tree import (
    MAX_DEPTH,
    MAX_DICE,
    MAX_LENGTH,
    MAX_SIDES,
    Clamp,
    Count,
    DiceError,
    Explode,
    FaceNotes,
    Faces,
    Keep,
    Labelled,
    Modifier,
    Negated,
    Node,
    Operation,
    Pool,
    Reroll,
    merge_modifiers,
    pools_in,
    total_of,
)
from turnpost.errors import quoted

_SIGNS = {"+": "+", "-": "-", "−": "-", "–": "-"}
_FACTORS = {"*": "*", "x": "*", "X": "*", "×": "*", "/": "/", "÷": "/"}
_COUNT_SIGNS = {"≥": ">=", "≤": "<="}
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_EXAMPLES = "Write dice like 2d6+4, 1d4x10 or 4d6kh3."

# Every run of spaces is possessive, so that no input makes a pattern go back over it.
_NUMBER_OR_DICE = re.compile(r"([0-9]*+)\s*+(?:([dD])\s*+([0-9]++|[%fF]|)\s*+)?")
_MODIFIER = re.compile(r"(?ai:(k[hl]?|[dp][hl]|r[or]|m[ia]|e|!))\s*+([<>](?!=)|)\s*+([0-9]*+)\s*+")
_COUNT = re.compile(r"([<>]=?|[≥≤])\s*+([0-9]*+)\s*+")
_LABEL = re.compile(r"\[([^\[\]]*+)\]\s*+")
_EMPTY_POOL = re.compile(
    rf"(?<![0-9])0\s*+[dD]\s*+(?:[0-9]++|[%fF]|)\s*+(?:{_MODIFIER.pattern})*+(?:{_COUNT.pattern})?"
)


def without_empty_pools(text: str) -> str:
    """A pool of no dice comes to 0, however it is read: "0d10>=8+1" gives "0[no dice]+1"."""
    return _EMPTY_POOL.sub("0[no dice]", text)


def parse_tree(text: str) -> tuple[Node, Remarks]:
    """Parses "2d6+4 vs 9" into `Operation(Pool(2, 1, 6), "+", 4)` and `Remarks(against=9)`."""
    if len(text) > MAX_LENGTH:
        raise DiceError(
            f"The dice {quoted(text, 30)} are {len(text):,} characters long. "
            f"The limit is {MAX_LENGTH}."
        )
    if not text.strip():
        raise DiceError(f"There are no dice to roll. {_EXAMPLES}")
    dice, words = split_remarks(text)
    tree = _Parser(dice, text).parse()
    if not words:
        return tree, Remarks()
    if not pools_in(tree):  # "2 guards" and "3#1d20" are not a fixed number with a comment.
        raise _Parser(text, text).error(f"+, -, * or / should come here. {_EXAMPLES}", len(dice))
    remarks = read_remarks(words, text)
    if remarks.advantage:
        tree = _Parser(write_notation(with_advantage(tree, remarks.advantage, text)), text).parse()
    return tree, remarks


class _Parser:
    """Recursive descent. Each step leaves `at` on the next character that is not a space."""

    def __init__(self, text: str, whole: str) -> None:
        self.text = text
        self.whole = whole
        """With the words that follow the dice, for errors to quote."""
        self.at = len(text) - len(text.lstrip())
        self.dice = 0

    def parse(self) -> Node:
        node = self.sum(depth=0)
        if self.peek() == ")":
            raise self.error("this bracket was never opened.")
        if self.peek():
            raise self.unexpected()
        return node

    def sum(self, depth: int) -> Node:
        node = self.product(depth)
        while sign := _SIGNS.get(self.peek()):
            self.advance()
            right = self.product(depth)
            if isinstance(right, Negated):
                sign, right = "-" if sign == "+" else "+", right.inner
            node = Operation(node, sign, right)
        return node

    def product(self, depth: int) -> Node:
        node = self.signed(depth)
        while sign := _FACTORS.get(self.peek()):
            self.advance()
            start = self.at
            right = self.signed(depth)
            if sign == "/" and not pools_in(right) and total_of(right, iter(())) == 0:
                raise self.error("nothing can be divided by zero.", start)
            node = Operation(node, sign, right)
        return node

    def signed(self, depth: int) -> Node:
        negative = False
        while sign := _SIGNS.get(self.peek()):
            negative ^= sign == "-"
            self.advance()
        node = self.bracketed(depth + 1) if self.peek() == "(" else self.number_or_dice()
        while self.peek() == "[":
            node = Labelled(node, self.label())
        if not negative:
            return node
        return node.inner if isinstance(node, Negated) else Negated(node)

    def bracketed(self, depth: int) -> Node:
        start = self.at
        if depth > MAX_DEPTH:
            raise self.error(f"brackets may be at most {MAX_DEPTH} deep.")
        self.advance()
        node = self.sum(depth)
        if not self.peek():
            raise self.error('this bracket is never closed. Add a ")".', start)
        if self.peek() != ")":
            raise self.unexpected()
        self.advance()
        return node

    def label(self) -> str:
        found = self.take(_LABEL)
        if not found:
            raise self.error('a label needs a closing "]", as in 1d8[fire].')
        return " ".join("".join(c if c.isprintable() else " " for c in found[1]).split())

    def number_or_dice(self) -> Node:
        start = self.at
        found = self.take(_NUMBER_OR_DICE)
        if not found or not (found[1] or found[3]):
            raise self.error(f"a number or dice should come here. {_EXAMPLES}", start)
        count, d, sides = found.groups()
        if not d:
            return int(count)
        number = int(count or 1)
        low, high = (
            (-1, 1) if sides in ("f", "F") else (1, 100 if sides == "%" else int(sides or 6))
        )
        is_apart = count and found.end(1) < found.start(2)
        could_be_dropped = high < max(self.dice, 2) and high not in _USUAL_SIDES
        if is_apart and self.dice and sides.isdecimal() and could_be_dropped:
            raise self.error(
                f"does d{high} drop the lowest {high}? If so, write dl{high} straight after the "
                f"dice, as in 4d6dl{high}+2. For more dice, write {count}d{high} with no space.",
                found.start(2),
            )
        self.dice += number
        if number == 0 or self.dice > MAX_DICE:
            raise self.error(f"a roll takes from 1 to {MAX_DICE:,} dice in all.", start)
        if not 1 <= high <= MAX_SIDES:
            raise self.error(f"a die has from 1 to {MAX_SIDES:,} sides.", start)
        return Pool(number, low, high, self.modifiers(low, high))

    def modifiers(self, low: int, high: int) -> tuple[Modifier, ...]:
        modifiers: list[Modifier] = []
        while found := self.take(_MODIFIER):
            new = self.modifier(found, high)
            if modifiers and (both := merge_modifiers(modifiers[-1], new)):
                new = both
                modifiers.pop()
            if _never_ends(new, low, high):
                raise self.error(
                    "every face would roll again, for ever. Leave at least one face out.",
                    found.start(),
                )
            modifiers.append(new)
        if found := self.take(_COUNT):
            if not found[2]:
                raise self.error(f"{found[1]} needs a number, as in 6d10>=8.", found.start())
            modifiers.append(Count(_COUNT_SIGNS.get(found[1], found[1]), int(found[2])))
        return tuple(modifiers)

    def modifier(self, found: re.Match[str], high: int) -> Modifier:
        word, sign, digits = found[1].lower(), found[2], found[3]
        if sign and word[0] in "kdpm":
            raise self.error(f"{word} takes a plain number, as in 4d6{word}3.", found.start())
        if word[0] in "kdp":
            number, drop = int(digits or 1), word[0] != "k"
            return Keep(0, number, drop) if word[-1] == "l" else Keep(number, 0, drop)
        if not digits and (sign or word != "!"):
            raise self.error(f"{word}{sign} needs a number, as in 2d6{word}{sign}2.", found.start())
        if word[0] == "m":
            return Clamp(int(digits), raises=word == "mi")
        faces = Faces(((sign, int(digits or high)),))
        return Reroll(faces, once=word == "ro") if word[0] == "r" else Explode(faces)

    def peek(self) -> str:
        return self.text[self.at : self.at + 1]

    def advance(self) -> None:
        self.at += 1
        while self.peek().isspace():
            self.at += 1

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def unexpected(self) -> DiceError:
        if self.peek() in ".," and self.text[self.at + 1 : self.at + 2].isdigit():
            return self.error("numbers are whole, with digits only. For a half, write /2.")
        if _COUNT.match(self.text, self.at):
            return self.error(
                "a count comes straight after its dice, as in 6d10>=8. "
                "To compare the total, write vs, as in 1d20+5 vs 16."
            )
        return self.error(
            "+, -, * or / should come here. Dice can also be followed by kh, kl, dh, dl, !, e, "
            "ro, rr, mi, ma, >=, <= or a [label]."
        )

    def error(self, problem: str, at: int | None = None) -> DiceError:
        at = self.at if at is None else at
        rest = self.whole[at:].strip()
        place = f"at {quoted(rest, 12)} (character {at + 1})" if rest else "at the end"
        return DiceError(f"In the dice {quoted(self.whole.strip())}, {place}: {problem}")


def _never_ends(modifier: Modifier, low: int, high: int) -> bool:
    match modifier:
        case Explode(faces) | Reroll(faces, once=False):
            return not faces.runs(low, high, chosen=False)
    return False


# Writing

# A fragment is text with the precedence of its outermost operator, which decides on brackets.
_Fragment = tuple[str, int]
SUM, PRODUCT, SIGNED, WHOLE = range(4)

# For each sign: its own precedence, and the least that its right side needs to go unbracketed.
_BINDING = {"+": (SUM, SUM), "-": (SUM, PRODUCT), "*": (PRODUCT, SIGNED), "/": (PRODUCT, SIGNED)}
_PRINTED = {"+": "+", "-": "−", "*": "×", "/": "÷"}


def write_notation(node: Node) -> str:
    """The standard spelling, which parses back the same: "1D4 x 10" is written "1d4*10"."""
    return _notation(node)[0]


def write_working(node: Node, faces: Sequence[int]) -> str:
    """The arithmetic of a roll: "2d6*10" with the faces 3 and 4 gives "(3 + 4) × 10"."""
    replay = iter(faces)

    def thrown(pool: Pool) -> _Fragment:
        notes: FaceNotes = []
        dice = pool.throw(lambda _: next(replay), [], notes)
        return _write_sum(dice or [0]) + _write_notes(notes), SUM if len(dice) > 1 else WHOLE

    return _working(node, thrown)[0]


def _bracket(fragment: _Fragment, precedence: int) -> str:
    text, own = fragment
    return text if own >= precedence else f"({text})"


def _notation(node: Node) -> _Fragment:
    if isinstance(node, int):
        return str(node), WHOLE
    if isinstance(node, Pool):
        return node.text, WHOLE
    if isinstance(node, Operation):
        own, right = _BINDING[node.sign]
        sides = _bracket(_notation(node.left), own), _bracket(_notation(node.right), right)
        return node.sign.join(sides), own
    inner = _bracket(_notation(node.inner), WHOLE)
    return (f"-{inner}", SIGNED) if isinstance(node, Negated) else (f"{inner}[{node.label}]", WHOLE)


def _working(node: Node, thrown: Callable[[Pool], _Fragment]) -> _Fragment:
    if isinstance(node, int):
        return _write_number(node), WHOLE
    if isinstance(node, Pool):
        return thrown(node)
    if isinstance(node, Labelled):
        inner, label = _working(node.inner, thrown), _strip_symbols(node.label)
        return (f"{_bracket(inner, WHOLE)} ({label})", WHOLE) if label else inner
    if isinstance(node, Negated):
        return "−" + _after_sign(_working(node.inner, thrown), WHOLE), SIGNED
    own, right = _BINDING[node.sign]
    left = _bracket(_working(node.left, thrown), own)
    return f"{left} {_PRINTED[node.sign]} {_after_sign(_working(node.right, thrown), right)}", own


def _after_sign(fragment: _Fragment, precedence: int) -> str:
    text = _bracket(fragment, precedence)
    return f"({text})" if text.startswith("−") else text


def _write_number(number: int) -> str:
    return str(number).replace("-", "−")


def _write_sum(dice: list[int]) -> str:
    return " + ".join(map(_write_number, dice)).replace("+ −", "− ")


def _write_notes(notes: FaceNotes) -> str:
    faces: dict[str, list[str]] = {}
    for word, face in notes:
        faces.setdefault(word, []).append(_write_number(face))
    phrases = "; ".join(f"{word} {', '.join(these)}" for word, these in faces.items())
    return f" ({phrases})" if phrases else ""


def _strip_symbols(label: str) -> str:
    """Keeps only a label's words, so that it is safe in any markup."""
    return " ".join("".join(c if category(c)[0] in "LMN" else " " for c in label).split())
