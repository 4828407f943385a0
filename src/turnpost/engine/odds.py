"""What a game adds so that the exact odds of its attacks can be shown."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from turnpost.dice import Branches
from turnpost.engine.orders import Action, Order


class AttackResult(NamedTuple):
    """One way in which an attack can end."""

    outcome: str
    """Either "hit" or the game's word for what stopped it, such as "missed" or "dodged"."""
    damage: int = 0
    """What gets past any armor."""
    after: Any = None
    """The target's state after a hit."""


class AttackOdds(NamedTuple):
    """Every way in which one attack on one target can end, each with its chance."""

    action: Action
    target: str
    defence: str
    """What the target is taken to do, if they have a choice: "2 dodges"."""
    results: Iterable[tuple[AttackResult, Fraction]]
    action_number: int = 1
    """Which action of the order it is, counting from 1."""


class OddsCalculator(ABC):
    """Works out exact odds. Either method may raise a DiceError, if that would cost too much."""

    @abstractmethod
    def attacks(
        self, order: Order, fighter: Any, fight: Any, branches: Branches
    ) -> Iterable[AttackOdds]:
        """Each attack of a checked order, found by running the rules down every branch."""

    @abstractmethod
    def unopposed(
        self, order: Order, fighter: Any, house: Any
    ) -> tuple[Fraction, Mapping[int, int]] | None:
        """The last action of a checked order before any defence, or None if it is no attack.

        That is its chance to hit, and the number of ways in which a hit deals each amount.
        Players see this, so it is given no target. Pages ask for it often: keep it quick.
        """
