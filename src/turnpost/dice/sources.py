"""Where rolls come from. The rules ask for a roll by key, and never know which source answers."""

import hashlib
import hmac
import itertools
import math
import os
import random
import struct
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple, Protocol

from turnpost.dice.expression import Roll, parse
from turnpost.dice.tree import DiceError, Explode, Reroll

VERSION = "turnpost-dice-1"
_WORD_RANGE = 2**32
MAX_TABLE = 1296  # Four six-sided dice.


class Dice(Protocol):
    """A source of rolls."""

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        """The roll that decides `key`. A secret roll is one that will not become public."""


class RecordedRoll(NamedTuple):
    key: str
    roll: Roll
    secret: bool


class RecordedDice:
    """Passes rolls through from a source, and keeps them by key in order of first use."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self.rolls: dict[str, RecordedRoll] = {}

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        if key not in self.rolls:
            roll = self._source.roll(key, expression, secret=secret)
            self.rolls[key] = RecordedRoll(key, roll, secret)
        return self.rolls[key].roll


class PrefixedDice(NamedTuple):
    """Puts a prefix on every key, for a part of a step whose keys would otherwise repeat."""

    dice: Dice
    prefix: str

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        return self.dice.roll(self.prefix + key, expression, secret=secret)


class QuickDice:
    """Dice for simulations. Keys are ignored, and a small roll is one look-up in a table."""

    def __init__(self, rng: random.Random) -> None:
        self._random = rng.random

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        if rolls := _every_roll(expression):
            return rolls[math.floor(self._random() * len(rolls))]
        return parse(expression).roll(self.draw)

    def draw(self, sides: int) -> int:
        # Uneven by at most one part in nine thousand million, on the largest die.
        return math.floor(self._random() * sides) + 1


@lru_cache(maxsize=256)
def _every_roll(text: str) -> tuple[Roll, ...]:
    """All the equally likely rolls of an expression, or none if they are too many to list."""
    expression = parse(text)
    pools = expression.pools
    if any(isinstance(m, Explode | Reroll) for pool in pools for m in pool.modifiers):
        return ()
    dice = [range(1, pool.sides + 1) for pool in pools for _ in range(pool.number)]
    if math.prod(map(len, dice)) > MAX_TABLE:
        return ()
    try:
        return tuple(expression.roll(partial(next, iter(d))) for d in itertools.product(*dice))
    except DiceError:
        return ()


# Seeded dice. Their derivation is a stored format, stated in full in docs/dice.md: published rounds
# depend on every byte of it.


def new_seed() -> str:
    """A seed that nobody can guess: 128 bits, as 32 hex digits."""
    return os.urandom(16).hex()


def commitment(seed: str) -> str:
    """The hash to publish beforehand, which shows later that the seed was not changed."""
    return hashlib.sha256(_utf8(seed)).hexdigest()


class SeededDice:
    """Dice that anyone who knows the seed can check.

    A roll depends only on the seed, the scope (such as a round) and its own key.
    """

    def __init__(self, seed: str, scope: str, secret_seed: str | None = None) -> None:
        self._seed = _utf8(seed)
        self._secret_seed = self._seed if secret_seed is None else _utf8(secret_seed)
        self._prefix = _netstring(VERSION) + _netstring(scope)

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        seed = self._secret_seed if secret else self._seed
        words = _random_words(seed, self._prefix + _netstring(key))
        return parse(expression).roll(lambda sides: _face(words, sides))


def _random_words(seed: bytes, name: bytes) -> Iterator[int]:
    """An endless stream of 32-bit numbers for one roll."""
    for block in itertools.count():
        yield from struct.unpack(">8I", hmac.digest(seed, name + _netstring(str(block)), "sha256"))


def _face(words: Iterator[int], sides: int) -> int:
    """Skips the few words at the top of the range that would favour the low faces."""
    fair = _WORD_RANGE - _WORD_RANGE % sides
    return next(word for word in words if word < fair) % sides + 1


def _netstring(text: str) -> bytes:
    data = _utf8(text)
    return b"%d:%b," % (len(data), data)


def _utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


# One roll or one question of odds, outside any game

# A generator of our own, so that a program which seeds `random` does not fix its players' dice.
_rng = random.Random()
_draw = QuickDice(_rng).draw
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_rng.seed)


TRIAL_DICE = SeededDice("trial", "trial")
"""For seeing what a step would do. They count for nothing, and tell nothing of the real ones."""


def roll(expression: str, *, seed: str | None = None) -> Roll:
    """Rolls dice such as "2d6+4". The same seed always gives the same roll."""
    if seed is None:
        return parse(expression).roll(_draw)
    return SeededDice(str(seed), scope="").roll("roll", expression)


def odds(expression: str) -> Mapping[int, Fraction]:
    """The exact chance of each total, from the lowest total to the highest."""
    return parse(expression).odds()
