"""An intent: one telling of an action in a post, with whatever is said of it."""

from dataclasses import dataclass, field
from enum import Enum, auto

from turnpost.engine.orders import Takes, Verb, WeaponWords
from turnpost.engine.reader import story_words
from turnpost.engine.reader.cues import StoryContext, Weight, Word
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.movement import Movement
from turnpost.engine.reader.sentences import Sentence
from turnpost.text.rolls import PastedRoll


class Source(Enum):
    """How an action is told."""

    STORY = auto()
    STATED = auto()
    """Out of character, numbered or as a command."""
    ROLL = auto()
    """Only as the label of a roll."""


@dataclass(eq=False, slots=True)
class Intent:
    """One telling of an action, with whatever is said of it."""

    sentence: Sentence
    clause: list[Word]
    source: Source = Source.STORY
    verbs: tuple[Verb, ...] = ()
    """More than one if the words fit several."""
    topic: str = ""
    weight: Weight = Weight.WEAK
    cue: Word | None = None
    targets: list[tuple[str, ...]] = field(default_factory=list)
    """Each is all the fighters whom one name fits."""
    fallbacks: list[str] = field(default_factory=list)
    spares_the_first: bool = False
    """The fallbacks are only for the second time, and later."""
    is_at_all: bool = False
    """At a whole group, as with "both raiders" or "all of them"."""
    last_named: tuple[str, ...] = ()
    """Who is meant if no target is named."""
    unknown_target: str = ""
    """Words such as "whoever is nearest", which rule out a guess."""
    landmarks: tuple[str, ...] = ()
    """Those named as in "from behind Sarge", who are the target only if nobody else is named."""
    weapons: tuple[str, ...] = ()
    weapon_words: list[WeaponWords] = field(default_factory=list)
    in_hand: tuple[str, ...] = ()
    """The weapon that the story last had them hold."""
    skill: str = ""
    movement: Movement | None = None
    """The phrase that says where it goes. If that is to a fighter, they are its target."""
    count: int = 0
    takes_the_rest: bool = False
    is_further: bool = False
    """Marked as one more action, and not the last one told again."""
    is_conditional: bool = False
    step: int = 0
    modifiers: list[tuple[int, str]] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    rolls: list[PastedRoll] = field(default_factory=list)
    used: list[Word] = field(default_factory=list)

    @property
    def takes(self) -> Takes | None:
        return self.verbs[0].takes if self.verbs else None

    @property
    def is_attack(self) -> bool:
        return self.takes in (Takes.FOE, Takes.FOES)

    @property
    def is_stunt(self) -> bool:
        return self.takes is Takes.TEXT

    @property
    def places(self) -> tuple[str, ...]:
        """Those that its destination may be."""
        return self.movement.places if self.movement else ()

    @property
    def follows(self) -> bool:
        """Whether it is a movement to a fighter."""
        return self.movement is not None and self.movement.follows

    @property
    def is_idle(self) -> bool:
        """Whether it is to do nothing, which any other action overrides."""
        return self.verbs[0].name in ("pass", "hold") or self.topic == "wait"

    @property
    def can_roll(self) -> bool:
        """Whether a roll beside it can be its own. Running and handling a weapon take none."""
        is_handling = self.takes is Takes.WEAPON and not self.verbs[0].talk.looks_ahead
        return not (is_handling or self.topic == "run")

    @property
    def is_armed(self) -> bool:
        return bool(self.weapons or self.weapon_words)

    @property
    def has_result(self) -> bool:
        return any(roll.chains for roll in self.rolls)

    @property
    def evidence(self) -> int:
        """How much speaks for it, when an order has too many actions."""
        is_marked = self.source is not Source.STORY
        is_whole = bool(self.targets) or self.takes is Takes.SKILL
        return 2 * (self.weight + is_marked) + 4 * bool(self.rolls or self.step) + is_whole

    @property
    def is_by_name(self) -> bool:
        """Whether it is told by the game's own name for it."""
        return self.cue is not None and self.cue.said[:6] == self.verbs[0].name[:6]

    @property
    def tense(self) -> str:
        """Either "past" or "present", if its verb shows which."""
        verb = self.cue.said.split()[0] if self.cue and self.cue.sense is Sense.CUE else ""
        if verb.endswith("ed") and verb not in story_words.NOT_PAST:
            return "past"
        return "present" if verb.endswith("s") else ""

    def is_like(self, other: "Intent") -> bool:
        """Whether the two could be the same kind of action."""
        if self.takes is Takes.SKILL is other.takes:
            return self.skill == other.skill
        are_armed = all(one.is_attack and one.verbs[0].armed for one in (self, other))
        return are_armed or bool(set(self.verbs) & set(other.verbs))

    def may_share_target(self, other: "Intent") -> bool:
        if self.movement and other.movement:
            if self.follows != other.follows:
                return False
            if self.places and other.places:
                return not set(self.places).isdisjoint(other.places)
        both = self.targets and other.targets
        return not both or any(set(one) & set(other.targets[0]) for one in self.targets)

    def absorb(self, other: "Intent", context: StoryContext) -> None:
        """Takes from another telling of this action whatever this one leaves out."""
        if self.is_like(other) and (other.weight > Weight.WEAK or other.weight >= self.weight):
            self.verbs = _narrower(self.verbs, other.verbs, context)
        if self.is_like(other):
            self.movement = self.movement or other.movement
        if not self.targets or (self.may_share_target(other) and _is_plainer(other, self)):
            self.targets = list(other.targets)
        self.weight = max(self.weight, other.weight)
        self.fallbacks = self.fallbacks or other.fallbacks
        self.last_named = other.last_named or self.last_named
        self.unknown_target = self.unknown_target or other.unknown_target
        self.in_hand = self.in_hand or other.in_hand
        # "Slaps the magazine in" needs no fist, and "sticks the axe in his belt" no axe.
        if other.weight > Weight.WEAK or not other.cue or other.targets:
            self.weapons = self.weapons or other.weapons
            self.weapon_words = [*self.weapon_words, *other.weapon_words][:8]
        self.modifiers, self.marks = self.modifiers or other.modifiers, self.marks or other.marks
        self.count, self.step = max(self.count, other.count), self.step or other.step
        self.takes_the_rest |= other.takes_the_rest
        self.is_at_all |= other.is_at_all
        self.rolls = [*self.rolls, *other.rolls]


def _is_plainer(one: Intent, other: Intent) -> bool:
    return bool(one.targets) and (
        len(one.targets[0]) < len(other.targets[0])
        or (len(one.targets) > len(other.targets) and other.takes is Takes.FOES)
    )


def _narrower(
    ours: tuple[Verb, ...], theirs: tuple[Verb, ...], context: StoryContext
) -> tuple[Verb, ...]:
    """The verbs that fit both tellings: "sprays" and "a long burst" give "spray long burst"."""
    if ours == (context.plain_attack,) and theirs[0].armed:
        return theirs
    both = [
        max(one, other, key=lambda verb: len(verb.name))
        for one in ours
        for other in theirs
        if one.name.endswith(other.name) or other.name.endswith(one.name)
    ]
    return tuple(dict.fromkeys(both)) or ours
