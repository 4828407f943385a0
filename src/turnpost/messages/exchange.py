"""A member's message, what a text command is, and the state that one message's commands share."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from functools import cached_property
from typing import Self

from django.utils import timezone

from turnpost.engine.fight import AnyFight
from turnpost.engine.orders import Order, OrderError
from turnpost.engine.reader import Reading, answer_question
from turnpost.engine.round import read_order
from turnpost.engine.sheet import Imported
from turnpost.engine.validation import named
from turnpost.errors import TurnpostError, listed
from turnpost.markup import Block
from turnpost.table.accounts.members import playable_characters
from turnpost.table.boards.scenes import main_among, open_or_main, open_scenes
from turnpost.table.errors import Refused
from turnpost.table.models import Character, Letter, Member, Post, Proposal, Round, Scene
from turnpost.table.models.outbox import LetterKind
from turnpost.table.outbox.delivery import round_meant_by
from turnpost.table.outbox.inbox import order_written_at
from turnpost.table.play import Play, load_play_for
from turnpost.table.rounds.orders import Receipt
from turnpost.table.rounds.proposals import read_players_post
from turnpost.table.rounds.publishing import PlayedRound

BETWEEN_NAMES = re.compile(r", ?(?:and )?| and | ?& ?")


@dataclass(frozen=True, kw_only=True)
class TextMessage:
    """What a channel hands over. The channel has made sure that the member wrote it."""

    member: Member
    text: str
    round: Round | None
    """The round that the writer had in mind. Nothing is done to any other."""
    written_at: datetime
    received_at: datetime = field(default_factory=timezone.now)
    reply_to: Post | None = None
    scene: Scene | None = None
    """The thread of what it replies to."""
    knows_thread: bool = False
    """With no `scene`, it is known to be for the main thread."""
    vouches_for_account: bool = True
    """False if the channel vouches for this one seat, and not for the account that holds it."""
    answers_unknown: bool = False
    """It is a reply, and the channel cannot tell to what. That may have been a whisper."""
    answers_receipt_of: datetime | None = None
    """When the receipt that it replies to was made. Its "yes" confirms no post written since."""

    def answering(self, letter: Letter | None) -> Self:
        """The same message, as a reply to this letter of its writer's, if there is one."""
        if letter is None:
            return self
        return replace(
            self,
            round=round_meant_by(letter, self.member),
            reply_to=letter.post,
            scene=letter.scene,
            answers_unknown=False,
            answers_receipt_of=letter.created_at if letter.kind == LetterKind.ANSWER else None,
        )


class OldRound(Refused):
    """The message was written for a round that is over."""


class Syntax(Enum):
    """How a command is written. Each starts a line."""

    WORD = auto()
    """Alone on its line: "lock"."""
    LINE = auto()
    """A colon, and the rest of the line: "Away: 3 May"."""
    TEXT = auto()
    """A colon, and everything up to the next command: "IG: I look around."."""
    OWN_FORMAT = auto()
    """Lines anywhere in the message, such as a dice request's, which the command reads itself.

    Its text is whatever in the message has no label, and its blocks come first in the answer.
    """


class HelpSection(Enum):
    PLAYERS = "Playing"
    GMS = "Running the game"
    ANYONE = "At any time"


@dataclass(frozen=True, eq=False)
class TextCommand:
    name: str
    syntax: Syntax
    run: Callable[["Exchange", "Instruction"], list[Block]]
    """Does the work, inside the message's transaction. It refuses by raising a TurnpostError."""
    spelling: str = ""
    """A regular expression, if the name is not the only way to write it."""
    help: Mapping[HelpSection, tuple[str, str]] = field(default_factory=dict)
    """An example and what it does, for each section of the help that lists this command."""
    read_ahead: Callable[["Exchange", "Instruction"], object] | None = None
    """Does the slow part, such as parsing an order, before the transaction. It writes nothing."""
    before_name: str = "(?:to|as|for) "
    """What may join the label to a name, as in "IG as Wren:"."""
    needs_no_colon_before: str = "(?!)"
    """A regular expression for text that may follow the name directly, as in "extend 24"."""

    @property
    def is_for_gm(self) -> bool:
        return set(self.help) == {HelpSection.GMS}

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        spelling = self.spelling or self.name
        if self.syntax is Syntax.WORD:
            spelling = rf"(?:please )?(?:{spelling})(?:,? please)?\.?"
        elif self.syntax is not Syntax.OWN_FORMAT:
            spelling = rf"(?:{spelling})(?: {self.before_name}(?P<who>.+))?"
        return re.compile(spelling, re.I)


@dataclass
class Instruction:
    """One use of a command: "IG as Wren: Hello" has the `who` "Wren" and the `text` "Hello"."""

    command: TextCommand
    who: str = ""
    text: str = ""
    label_is_guessed: bool = False


class OrderReader:
    """Parses one character's orders against one state of the fight, and each text only once."""

    def __init__(self, fight: AnyFight, name: str) -> None:
        self.fight, self.name = fight, name
        self._orders: dict[str, Order | OrderError] = {}
        self._posts: dict[str, Reading] = {}
        self._answers: dict[tuple[str, str], Reading] = {}

    def read(self, text: str) -> Order | OrderError:
        """Text that should be an order and nothing else. The error says what it lacks."""
        if text not in self._orders:
            try:
                self._orders[text] = read_order(self.fight, self.name, text)
            except OrderError as error:
                self._orders[text] = error
        return self._orders[text]

    def post(self, text: str) -> Reading:
        """Text in which an order, a description and remarks may be mixed."""
        if text not in self._posts:
            self._posts[text] = read_players_post(text, self.fight.fighters[self.name], self.fight)
        return self._posts[text]

    def answer(self, post: str, answer: str) -> Reading:
        """A post, with its question settled if this answer does that."""
        if (post, answer) not in self._answers:
            fighter = self.fight.fighters[self.name]
            self._answers[post, answer] = answer_question(post, answer, fighter, self.fight)
        return self._answers[post, answer]


class Exchange:
    """One message, from when it is read until it is answered."""

    def __init__(self, message: TextMessage, commands: Sequence[TextCommand]) -> None:
        self.message, self.member, self.commands = message, message.member, commands
        self.instructions: list[Instruction] = []
        self.refusal: TurnpostError | None = None
        """Why the message could not be read."""
        self.round_meant = message.round
        """It moves on when the message itself opens a round."""
        self.scene = message.scene
        """The thread that the message is for, with None for the main one."""
        self.knows_thread = bool(message.knows_thread or message.scene or message.reply_to)
        self.receipts: dict[Character, Receipt] = {}
        """How each order that this message has touched now stands."""
        self.proposals: dict[Character, Proposal] = {}
        """The posts that this message has made or touched, and that still wait for a reply."""
        self.readings: dict[Character, tuple[str, Reading]] = {}
        """Each post in this message, and how it was read."""
        self.kept_private: list[str] = []
        """Unlabelled prose that may not be story. The answer says how to publish it."""
        self.offered_talk = ""
        """The writer's last message, if it was offered to them as table talk."""
        self.not_posted: list[str] = []
        """Remarks beside an order. The answer says that nobody else has seen them."""
        self.posts: list[Post] = []
        """What this message has put on the boards."""
        self.title = ""
        """A title for the answer, if a command gives it one."""
        self.played_ahead: PlayedRound | None = None
        self.pasted_sheets: Imported | None = None
        self._readers: dict[tuple[int, str], OrderReader] = {}

    def load_play(self) -> Play:
        return load_play_for(self.member)

    def current_round(self) -> Round:
        """The live round, provided that it is the one that the writer had in mind."""
        round = self.load_play().round
        if round is None:
            raise Refused("No fight is on.")
        if round != self.round_meant:
            raise OldRound(
                f"Your message was written before {round.title.lower()} began, or answers "
                "one from before then. If you still mean it, send it again as a reply to this."
            )
        return round

    def round_to_change(self, character: Character) -> Round:
        """A message can be held up on its way, and then must not undo what was written since."""
        round = self.current_round()
        latest = order_written_at(round, character)
        # Some channels give the time of writing in whole seconds.
        if latest and self.message.written_at < latest.replace(microsecond=0):
            raise Refused(
                f"{character.name} has an order that was written after this message, and that "
                "one stands. To replace it, send your order again."
            )
        return round

    def order_reader(self, play: Play, character: Character) -> OrderReader:
        """The same reader, with all that it has parsed, for as long as the fight is unchanged."""
        name = play.fighter_of(character).name
        reader = OrderReader(play.fight_for_orders, name)
        return self._readers.setdefault((play.game.latest_id, name), reader)

    def own_characters(self) -> list[Character]:
        """Those whom the writer plays, leaving out the others for whom a GM may act."""
        characters = playable_characters(self.member)
        return [c for c in characters if c.member_id == self.member.pk and c.present]

    def own_fighters(self) -> list[Character]:
        """`own_characters`, without those who sit the fight out."""
        play = self.load_play()
        return [each for each in self.own_characters() if not play.sits_out(each.name)]

    def thread(self) -> Scene | None:
        """Where the message's posts go. A guess could publish a secret, so any doubt is refused."""
        if not self.knows_thread:
            scenes = open_scenes(self.member.campaign, self.member)
            if scenes[1:] or any(scene.is_private for scene in scenes):
                titles = [scene.title for scene in scenes] + ["everyone"] * (not main_among(scenes))
                lines = listed((f'"In thread: {title}"' for title in titles), "or")
                raise Refused(f"It is not clear which thread this is for. Add the line {lines}.")
        return open_or_main(self.scene)

    def find_characters(self, names: str) -> list[Character]:
        """ "Wren, Tock and Ash" gives those three."""
        found = (self.find_character(name, "{}") for name in BETWEEN_NAMES.split(names) if name)
        return list(dict.fromkeys(found))

    def find_character(self, who: str, example: str) -> Character:
        """The one named, or else the writer's only one. `example` has {} where a name goes."""
        by_name = {character.name: character for character in playable_characters(self.member)}
        if not by_name:
            raise Refused("You have no character yet. The GM can give you one.")
        if who:
            return by_name[named("character", who, by_name)]
        own = self.own_characters()
        if len(own) == 1:
            return own[0]
        choice = f" You play {listed(character.name for character in own)}." if own else ""
        raise Refused(f'Say who, as in "{example.format(next(iter(by_name)))}".{choice}')
