"""What one fighter's order may name: the game's words, and the fighters, weapons and skills."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Self

from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.move import Move
from turnpost.engine.moves.kit import moves_of
from turnpost.engine.order_checks import verbs_for
from turnpost.engine.orders import Action, Order, OrderError, Takes, Verb, WeaponWords
from turnpost.engine.places import NO_PLACES
from turnpost.engine.reader.english import SMALL_WORDS, WORDS, Sense
from turnpost.engine.stunts import unrolled_notes
from turnpost.engine.surroundings import places_around
from turnpost.text.names import NameIndex
from turnpost.text.words import ORDINALS, Phrasebook


class Meaning(NamedTuple):
    """One meaning of a term. `value` depends on the sense: a Verb, a NameMatch, a number."""

    sense: Sense
    value: Any = None
    weapon_words: WeaponWords | None = None


@dataclass(frozen=True)
class OrderContext:
    """The reader's only view of the fight. It leaves out anyone this fighter does not know of."""

    fighter: AnyFighter
    fight: AnyFight

    @cached_property
    def verbs(self) -> tuple[Verb, ...]:
        return verbs_for(self.fighter, self.fight)

    @cached_property
    def phrasebook(self) -> Phrasebook[Meaning]:
        return build_phrasebook(self.verbs)

    @cached_property
    def known(self) -> dict[str, AnyFighter]:
        return {name: f for name, f in self.fight.fighters.items() if self.fighter.knows_of(f)}

    @cached_property
    def weapons(self) -> tuple[str, ...]:
        return tuple(self.fight.rules.choices("weapon", self.fighter, self.fight))

    @cached_property
    def skills(self) -> tuple[str, ...]:
        return tuple(self.fight.rules.choices("skill", self.fighter, self.fight))

    @cached_property
    def moves(self) -> Mapping[str, Move]:
        return moves_of(self.fighter, self.fight)

    @property
    def nameable(self) -> list[str]:
        return [*self.known, *self.weapons, *self.skills, *self.moves, *self.places]

    @cached_property
    def names(self) -> dict[Sense, NameIndex]:
        nicknames = {name: fighter.short_name for name, fighter in self.known.items()}
        return {
            Sense.FIGHTER: NameIndex(self.known, SMALL_WORDS, self.phrasebook, nicknames=nicknames),
            Sense.WEAPON: NameIndex(self.weapons, SMALL_WORDS, self.phrasebook, verbs=True),
            Sense.SKILL: NameIndex(self.skills, SMALL_WORDS, self.phrasebook, verbs=True),
        }

    @property
    def actions(self) -> int:
        """How many actions the fighter has in a round."""
        return self.fight.rules.actions(self.fighter)

    @property
    def plain_attack(self) -> Verb | None:
        """The game's first verb with a weapon and a foe, of which the others are special kinds."""
        return next((verb for verb in self.verbs if verb.armed and verb.takes is Takes.FOE), None)

    @cached_property
    def swap(self) -> Verb | None:
        """The game's verb for changing weapons."""
        return next((v for v in self.verbs if v.takes is Takes.WEAPON and v.link), None)

    def check(self, actions: Sequence[Action]) -> Order:
        """The order, as the game's rules accept and complete it."""
        order = self.fight.rules.check_order(Order(tuple(actions)), self.fighter, self.fight)
        return order._replace(
            notes=(*order.notes, *unrolled_notes(order, self.fighter, self.fight))
        )

    def passes(self, actions: Sequence[Action]) -> bool:
        try:
            self.check(actions)
        except OrderError:
            return False
        return True

    def verb_that_takes(self, takes: Takes) -> Verb | None:
        return next((verb for verb in self.verbs if verb.takes is takes), None)

    def is_foe(self, name: str) -> bool:
        return bool(self.known[name].sheet.side != self.fighter.sheet.side)

    def likely_targets(self, verb: Verb) -> list[str]:
        rules = self.fight.rules
        alive = [name for name, fighter in self.known.items() if not rules.is_dead(fighter)]
        if verb.takes is Takes.ALLY:
            return [name for name in alive if not self.is_foe(name)]
        foes = [name for name in alive if self.is_foe(name)]
        return [name for name in foes if rules.is_up(self.known[name])] or foes

    # Places. One that the fighter does not know of is nowhere in these.

    @cached_property
    def places(self) -> tuple[str, ...]:
        return tuple(self.fight.places_known_to(self.fighter))

    @cached_property
    def place_names(self) -> NameIndex:
        return NameIndex(self.places, SMALL_WORDS, build_phrasebook(self.verbs), verbs=True)

    def yards_to(self, goal: AnyFighter | str) -> float:
        return self.fight.distance(self.fighter, goal)

    @cached_property
    def reachable(self) -> list[str]:
        """The places to which they know a way, the nearest first."""
        return [one.name for one in places_around(self.fighter, self.fight) if one.is_reachable]

    @cached_property
    def travel(self) -> Verb | None:
        """The game's verb for going somewhere, if there is anywhere to go."""
        return self.verb_that_takes(Takes.PLACE)

    @cached_property
    def open_chase(self) -> Verb | None:
        """The game's verb for chasing whoever turns out to flee."""
        aimless = (verb for verb in self.verbs if verb.takes is Takes.NOTHING)
        return next((v for v in aimless if v.needs_places and v.name.startswith("chase")), None)

    def is_movement(self, action: Action) -> bool:
        moving = (v for v in self.verbs if v.takes is Takes.PLACE or v == self.open_chase)
        return any(verb.name == action.verb for verb in moving)

    @cached_property
    def anywhere(self) -> Self:
        """The same without places, to judge all about an action but its reach."""
        if not self.fight.places:
            return self
        fight = self.fight.with_places(NO_PLACES)
        return type(self)(fight.fighters[self.fighter.name], fight)


@lru_cache(maxsize=16)
def build_phrasebook(verbs: tuple[Verb, ...]) -> Phrasebook[Meaning]:
    """The language's words and one game's, in one phrasebook."""
    phrasebook = Phrasebook[Meaning]()
    for sense, words in WORDS.items():
        for word in words:
            phrasebook.add(word, Meaning(sense))
    for word, number in ORDINALS.items():
        phrasebook.add(word, Meaning(Sense.ORDINAL, number))
    for verb in verbs:
        if not is_only_for_places(verb):
            _add_verb(phrasebook, verb)
    return phrasebook


def is_only_for_places(verb: Verb) -> bool:
    """Such a verb is read only with its destination: "go" alone is mere English."""
    return verb.needs_places and verb.takes is Takes.PLACE


def _add_verb(phrasebook: Phrasebook[Meaning], verb: Verb) -> None:
    phrasebook.add(verb.name, Meaning(Sense.VERB, verb), endings=True, typos=True)
    if verb.link and not phrasebook.meanings(verb.link):
        phrasebook.add(verb.link, Meaning(Sense.VERB_FILLER, verb))
    for mark in verb.marks:
        phrasebook.add(mark, Meaning(Sense.MARK, mark))
    for sense, phrases in (
        (Sense.VERB, verb.synonyms),
        (Sense.HINT, verb.talk.hints),
        (Sense.READYING, verb.talk.readying),
        (Sense.VERB_FILLER, verb.talk.fillers),
        (Sense.REFEREE_ROLL, verb.talk.referee_rolls),
    ):
        for word in phrases:
            phrasebook.add(word, Meaning(sense, verb), endings=True)
    for words in verb.talk.weapon_words:
        for word in words.verbs:
            phrasebook.add(word, Meaning(Sense.VERB, verb, words), endings=True)
        for word in words.nouns:
            phrasebook.add(word, Meaning(Sense.WEAPON_NOUN, verb, words), endings=True)
