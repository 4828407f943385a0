"""The dice of one step in a fight file: those written down, and the file's seed for the rest."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from turnpost.dice import Roll, SeededDice, new_seed, parse, read_written
from turnpost.errors import quoted
from turnpost.files.entries import Entry
from turnpost.files.nodes import ListNode, Node, ScalarNode

_MOST_SUGGESTIONS = 10
_KEY_LIMIT = 200
_MOST_TYPOS = 3
"""The most letters by which a key can be off and still be suggested."""


@dataclass(frozen=True, slots=True)
class WrittenDie:
    """A roll from the file: its faces, or their sum."""

    entry: Entry
    value: int | list[int]


class FileSeed:
    """A file's seed. Where it has none, one is picked when a roll first needs it."""

    def __init__(self, text: str | None, spare: str | None = None) -> None:
        self._text, self._spare = text, spare
        self.picked: str | None = None

    def dice(self, scope: str) -> SeededDice:
        if self._text is None:
            self._text = self.picked = self._spare or new_seed()
        return SeededDice(self._text, scope)


class StepDice:
    """A source of rolls that tries the written dice, then those pasted in orders, then the seed."""

    def __init__(self, seed: FileSeed, scope: str, written: Mapping[str, WrittenDie]) -> None:
        self._seed, self._scope, self._written = seed, scope, written
        self.from_orders: dict[str, int] = {}
        self.asked: dict[str, str] = {}

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        self.asked[folded := fold_key(key)] = key
        if die := self._written.get(folded):
            with die.entry.locate_errors():
                return read_written(expression, die.value)
        if key in self.from_orders:
            return read_written(expression, self.from_orders[key])
        # A plain number, such as 25 damage, is no reason to pick a seed.
        dice = self._seed.dice(self._scope) if parse(expression).pools else SeededDice("", "")
        return dice.roll(key, expression, secret=secret)

    def unused(self) -> Iterator[str]:
        """A warning for each written die that nothing asked for."""
        strays = (key for key in self._written if key not in self.asked)
        for count, key in enumerate(strays):
            hint = self._hint_for(key) if count < _MOST_SUGGESTIONS else ""
            yield self._written[key].entry.message(f"These dice were never used.{hint}")

    def _hint_for(self, stray: str) -> str:
        if not self.asked:
            return " This step rolls none."
        # Only a roll that the seed had to make can have been the one that was meant.
        near = {
            key: Levenshtein.distance(stray, key, score_cutoff=_MOST_TYPOS)
            for key in self.asked
            if key not in self._written
        }
        if near and near[nearest := min(near, key=near.__getitem__)] <= _MOST_TYPOS:
            return f" Did you mean {quoted(self.asked[nearest], _KEY_LIMIT)}?"
        return " Nothing in this step called for that roll."


def fold_key(key: str) -> str:
    """A name or a dice key in the form in which it is compared: `Wren / 1` gives `wren/1`."""
    return "/".join(" ".join(part.split()) for part in key.casefold().split("/"))


def read_dice(entry: Entry | None) -> dict[str, WrittenDie]:
    """A `dice` mapping, by folded key: `Wren/initiative: 12` is under `wren/initiative`."""
    dice: dict[str, WrittenDie] = {}
    for key, given in (entry.mapping("`Wren/initiative: 12`") if entry else {}).items():
        if len(key) > _KEY_LIMIT:
            raise given.error(f"A dice key has at most {_KEY_LIMIT} characters.")
        add_dice(dice, {fold_key(key): _read_die(given.within(quoted(key, _KEY_LIMIT)[1:-1]))})
    return dice


def add_dice(dice: dict[str, WrittenDie], more: Mapping[str, WrittenDie], prefix: str = "") -> None:
    """Adds `more` to `dice`, and refuses a key that is there already."""
    for key, die in more.items():
        if first := dice.get(prefix + key):
            also = f", here and on line {first.entry.line}" if first.entry.line else ""
            raise die.entry.error(f"These dice are written down twice{also}. Keep one.")
        dice[prefix + key] = die


def _read_die(entry: Entry) -> WrittenDie:
    def number(node: Node) -> int:
        if isinstance(node, ScalarNode) and type(node.value) is int:
            return node.value
        raise entry.should_be("a list of faces, such as [3, 4], or their sum as one whole number")

    node = entry.node
    return WrittenDie(
        entry, list(map(number, node.items)) if isinstance(node, ListNode) else number(node)
    )


def round_scope(number: int) -> str:
    """Rounds are counted over the whole file, so a GM's step between them moves no dice."""
    return f"round {number}"
