"""Orders and their actions, and the verbs with which a game tells the reader about them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from turnpost.engine.events import format_number
from turnpost.errors import TurnpostError
from turnpost.text.inline_rolls import AskedRoll, split_at_rolls

ACTION_LIMIT = 50
RIDER_LIMIT = 10
ORDER_LIMIT = 10_000
"""In characters."""
READ_AS_A_MOVE = 'This was read as a move. Words that begin with "do" are left for the GM to judge.'
"""A note for whoever confirms a reading. By the time that the round is told, it is of no use."""


class OrderError(TurnpostError):
    """An order that is unclear or cannot be carried out. It is refused whole."""


class Takes(Enum):
    """What follows a verb."""

    NOTHING = auto()
    FOE = auto()
    """A target, then any fallbacks after "or"."""
    FOES = auto()
    """Several targets at once, with commas between."""
    ALLY = auto()
    """One fighter, who may be oneself."""
    WEAPON = auto()
    """A weapon, which the game may fill in."""
    SKILL = auto()
    TEXT = auto()
    PLACE = auto()
    """A place, as in "run to dock"; or a fighter, as in "run toward Sarge"; or nothing."""


def phrases(text: str) -> tuple[str, ...]:
    """Splits a list at its commas: "hit, go for" gives ("hit", "go for")."""
    return tuple(" ".join(phrase.split()) for phrase in text.split(","))


@dataclass(frozen=True, slots=True)
class WeaponWords:
    """Verbs and nouns that suit only some weapons: "shoot" and "gun" do not suit a club."""

    verbs: tuple[str, ...]
    suits: Callable[[Any, str], bool]
    """Whether they suit a weapon, given the sheet and the name of the weapon."""
    nouns: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class PlayerTalk:
    """Optional detail on how players write about a verb, which helps the reader of orders."""

    hints: tuple[str, ...] = ()
    """Words that might mean the verb. The player is asked whether they do."""
    fillers: tuple[str, ...] = ()
    """Words that are ignored when they come with the verb."""
    weapon_words: tuple[WeaponWords, ...] = ()
    readying: tuple[str, ...] = ()
    """Words such as "draw", which name its weapon beforehand and are no action themselves."""
    referee_rolls: tuple[str, ...] = ()
    """Labels of rolls that the player does not make, such as damage. A pasted one is ignored."""
    looks_ahead: bool = False
    """It takes no target, but may name that of the next action, as "aim at" does."""


@dataclass(frozen=True, slots=True)
class Verb:
    """One kind of action, as the order reader and the order form need to know it.

    Only the name is needed. The reader adds endings to phrases, and ignores "a", "the" and "my".
    """

    name: str
    takes: Takes = Takes.NOTHING
    link: str = ""
    """The word before what it takes, as in "swap to" and "short burst at"."""
    armed: bool = False
    """It may end in "with WEAPON"."""
    marks: tuple[str, ...] = ()
    """Words that the GM may put after it, such as "unseen"."""
    synonyms: tuple[str, ...] = ()
    """Other ways to say it. If two verbs share one, the player is asked which they mean."""
    talk: PlayerTalk = PlayerTalk()
    needs_places: bool = False
    """It is neither read nor offered in a fight that has no places."""


class Action(NamedTuple):
    """One thing that a fighter does: a verb, with whatever it takes."""

    verb: str
    targets: tuple[str, ...] = ()
    weapon: str | None = None
    text: str = ""
    """The skill's name, or the free text. A stunt's targets and rolls are in it: see `stunts`."""
    modifier: int = 0
    reason: str = ""
    rolled: int | None = None
    """What the dice showed, without bonuses, if the player rolled them elsewhere."""
    marks: tuple[str, ...] = ()
    move: str = ""
    """The name of the move that it uses. Its verb is then "use", which no game need list."""
    has_fallbacks: bool = False
    """For a move: it goes against the first of its targets who is up, not against them all."""
    place: str = ""
    """Where it goes."""

    @property
    def modifier_text(self) -> str:
        """The modifier with its reason, as in "+2 high ground". Empty if there is none."""
        return (
            f"{format_number(self.modifier, signed=True)} {self.reason}".rstrip()
            if self.modifier
            else ""
        )


USE = Verb("use", Takes.FOES, marks=("unseen",))
GO = Verb("go", Takes.PLACE, link="to", needs_places=True)


def use_move(name: str, targets: tuple[str, ...] = (), *, has_fallbacks: bool = False) -> Action:
    return Action("use", targets, move=name, has_fallbacks=has_fallbacks and len(targets) > 1)


class Order(NamedTuple):
    """A fighter's actions for one round. With none, it is the game's default: a pass."""

    actions: tuple[Action, ...] = ()
    notes: tuple[str, ...] = ()
    """The reader's and the game's remarks on the order, for its owner and the GM."""
    riders: tuple[str, ...] = ()
    """The writer's notes to the GM, such as "if he runs I chase him". They cost no action."""

    @staticmethod
    def from_prose(text: str) -> "Order":
        """For a game with no verbs: "I duck" becomes one "do" action, and "Pass." becomes PASS."""
        check_length(text)
        # On one line, since a mail program may have broken a roll across two.
        prose = to_one_line(text)
        if not prose:
            raise OrderError('The order is empty. Say what is tried, or write "pass".')
        return PASS if is_pass(prose) else Order((Action("do", text=prose),))

    @property
    def has_moves(self) -> bool:
        return any(action.move for action in self.actions)

    @property
    def makes_claims(self) -> bool:
        """Whether it holds something that counts only once the GM accepts it."""
        return any(action.modifier > 0 or action.marks for action in self.actions)

    def split_at_rolls(self) -> tuple[list[str], list[AskedRoll]]:
        """For an order in prose: the words around each `[[Climb: 1d20]]`, and those rolls."""
        return split_at_rolls(" ".join(a.text for a in self.actions if a.verb == "do"))


PASS = Order()


def to_one_line(text: str) -> str:
    """Turns each run of spaces, line breaks and control characters into one space."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", text).split())


def is_pass(text: str) -> bool:
    """Whether the text is just "pass", in any letter case and with or without a full stop."""
    return text.strip().rstrip(".").casefold() == "pass"


def check_count(actions: int) -> None:
    if actions > ACTION_LIMIT:
        raise OrderError(f"An order holds at most {ACTION_LIMIT} actions.")


def check_length(text: str) -> None:
    if len(text) > ORDER_LIMIT:
        raise OrderError(
            f"An order holds at most {ORDER_LIMIT:,} characters, and this has {len(text):,}."
        )


class OwnRoll(NamedTuple):
    """Dice that an order's owner rolls, and sees on locking it."""

    key: str
    dice: str
    """The dice without bonuses, exactly as the round will roll them."""
    label: str
    action: int | None = None
    """The index of its action, if it has one in the order."""
    bonus: int = 0
    against: int | None = None
    """The number to roll at or under, if that is how it is judged."""
    is_secret: bool = False
    """The round rolls it in secret, even though its owner is not hidden."""
