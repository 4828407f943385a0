"""Finds the phrases that tell of going somewhere.

A place is a destination only after a verb of movement: "runs to the van" has one, and "shoots the
thug by the van" has none. Whose movement it is, and whether it is done now, is for later stages.
"""

import math
from bisect import bisect_left
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from turnpost.engine.orders import Action, Takes, Verb
from turnpost.engine.reader import movement_words as words
from turnpost.engine.reader import story_words
from turnpost.engine.reader.context import OrderContext, build_phrasebook
from turnpost.engine.reader.english import SMALL_WORDS, Sense
from turnpost.engine.reader.movement_words import Gait
from turnpost.engine.reader.place_text import PlaceText
from turnpost.errors import quoted
from turnpost.text.names import NameFit, NameMatch
from turnpost.text.words import ARTICLES, Phrasebook

_LONGEST_WAY = 10
"""The most words between a verb and its destination."""
_LONGEST_NAME = 4
_LONGEST_CONDITION = 100
"""In characters."""
_LONGEST_DIVE = 20
"""In yards. Farther off than this, "dives for cover" means whatever is at hand."""


class Movement(NamedTuple):
    """A phrase such as "falls back behind the crates", and where it leads."""

    verb: Verb
    gait: Gait
    start: int = 0
    end: int = 0
    """If it leads to a fighter, it ends before their name, which the story reads as any target."""
    places: tuple[str, ...] = ()
    """More than one if the words fit several."""
    unknown: str = ""
    """Its destination as it was written, if that is no place which the writer knows."""
    follows: bool = False
    """It leads to a fighter."""
    is_long: bool = False
    """It tells of passing one place on the way to another, so it takes every action left."""
    action: Action | None = None
    """What it means, if every word has a place and there is no other meaning."""
    action_end: int = 0
    note: str = ""
    """How the place was chosen, if the writer did not name it."""

    def problem(self, context: OrderContext) -> str | None:
        """Why its place must be asked for, which may need no words. None if it is settled."""
        if self.follows or self.verb.takes is not Takes.PLACE:
            return None
        if self.unknown:
            return f"There is no place {quoted(self.unknown)}."
        if not self.places and self.gait is Gait.FLEES:
            return f"{context.fighter.name} knows of no way out."
        if len(self.places) != 1:
            return ""
        if self.places[0] not in context.reachable:
            return f"{context.fighter.name} knows no way to {quoted(self.places[0])}."
        return None

    def choices(self, context: OrderContext) -> list[str]:
        """The places to offer, the nearest first: those that its words fit, or else any other."""
        fitting = [name for name in context.reachable if name in self.places]
        return fitting or [name for name in context.reachable if context.yards_to(name)]


def find_movements(text: str, context: OrderContext) -> list[Movement]:
    """Finds the van in "sprints across the yard for the van". None in a fight with no places."""
    return list(_Finder(text, context).movements()) if context.travel else []


@lru_cache(maxsize=16)
def _verbs_of_movement(verbs: tuple[Verb, ...]) -> Phrasebook[tuple[Gait, Verb]]:
    """The language's words stand for the game's first verb with a place, and its own for each."""
    book = Phrasebook[tuple[Gait, Verb]](story_words.IRREGULAR_VERBS, words.FIXED_WORDS)
    travelling = [verb for verb in verbs if verb.takes is Takes.PLACE]
    for verb in travelling:
        for phrase in (verb.name, *verb.synonyms):
            is_english = any(phrase in listed for listed in words.GAITS.values())
            if verb is not travelling[0] or not is_english:
                book.add(phrase, (Gait.TRAVELS, verb), endings=True)
    for gait, listed in words.GAITS.items():
        for phrase in listed:
            book.add(phrase, (gait, travelling[0]), endings=True)
    return book


class _Finder(PlaceText):
    """Finds the movements in some text. Methods take a token's index."""

    def movements(self) -> Iterator[Movement]:
        book, done = _verbs_of_movement(self.context.verbs), 0
        for index, token in enumerate(self.tokens):
            if token.start < done or self._is_noun_or_anothers(index):
                continue
            if (named := self.fighter_at(index)) and named.fit <= NameFit.WHOLE:
                continue  # Somebody may be called Chase or Dash.
            meanings, after = book.at(self.tokens, index)
            begun = (Movement(v, g, token.start, self.tokens[after - 1].end) for g, v in meanings)
            led = (self._led_somewhere(one, after) for one in begun)
            if found := next(filter(None, led), None) or self._without_a_known_verb(index):
                for leg in self._legs(found):
                    done = leg.end
                    yield leg

    def _without_a_known_verb(self, index: int) -> Movement | None:
        """For "Movement: the ford", and "Wren sloshes into the ford". Its place must be known."""
        assert self.context.travel
        word, before = self.word(index), self.word(index - 1)
        begun = Movement(self.context.travel, Gait.STEPS, self.tokens[index].start)
        if word in words.LABELS and self.word(index + 1) == ":":
            place = self._place_ahead(index + 2) or self.place_after(index + 1)
            begun = begun._replace(gait=Gait.TRAVELS)
        elif before in words.SUBJECTS or (index and self.is_the_writer(index - 1)):
            is_unknown = word.isalpha() and word not in self.context.phrasebook
            is_a_verb = is_unknown and not words.STAYING.fullmatch(word)
            place = self._place_ahead(index + 1, words.INTO) if is_a_verb else None
        else:
            return None
        return place and self._to_place(begun, place, is_plain=False)

    def _legs(self, first: Movement) -> Iterator[Movement]:
        """Reads on through "to the yard and then on to the van", leaving out a place on the way."""
        context, leg = self.context, first
        while leg.places:
            after = bisect_left(self.tokens, leg.end, key=lambda token: token.start)
            if not (place := self._place_after_a_pause(after, words.INTO)):
                break
            end = self.tokens[place.end - 1].end
            if leg.places[0] in context.fight.route(context.fighter, place.names[0]):
                leg = Movement(leg.verb, leg.gait, leg.start, end, place.names, is_long=True)
            else:
                yield leg
                start = next(t.start for t in self.tokens[after:] if t.text not in words.PAUSES)
                leg = Movement(leg.verb, Gait.TRAVELS, start, end, place.names)
        yield leg

    def _is_noun_or_anothers(self, index: int) -> bool:
        """As in "turns her head to the van" and "shoots whoever flees"."""
        before = self.word(index - 1)
        is_owned = before.endswith("'s") and not self.word(index).endswith("ing")
        return before in ARTICLES or before in words.BEFORE_ANOTHERS_VERB or is_owned

    # From the verb to the destination

    def _led_somewhere(self, begun: Movement, after: int) -> Movement | None:
        """Looks for the destination straight after the verb, and then after a word like "to"."""
        is_linked = self.word(after - 1) in words.ENDS_IN_ITS_LINK
        if is_linked or begun.gait in (Gait.REACHES, Gait.CHASES, Gait.CHARGES):
            found = self._destination(begun, after, is_plain=True, is_firm=is_linked)
            if found or is_linked or begun.gait is Gait.REACHES:
                return found
        if self._has_an_object(after):
            return None
        found = self._after_a_link(begun, after)
        if not found and begun.gait is Gait.FLEES:
            return self._in_flight(begun, after)
        if not found and begun.gait is Gait.CHASES and self._ends_the_phrase(after):
            return begun._replace(follows=True)
        return found

    def _in_flight(self, begun: Movement, after: int) -> Movement | None:
        """To "run away from Sarge" need not be to leave the fight, so that is asked about."""
        ending = f"{self.word(after - 1)} {self.word(after)}"
        if ending == "away from":
            return begun._replace(gait=Gait.TRAVELS)
        return None if ending == "away with" else self._to_nearest(begun, "way out", is_plain=True)

    def _after_a_link(self, begun: Movement, after: int) -> Movement | None:
        on_the_way, way_out, is_plain = None, None, True
        for index in range(after, after + _LONGEST_WAY):
            word = self.word(index)
            if is_plain and (place := self.place_at(index)) and place.fit <= NameFit.WHOLE:
                return self._to_place(begun, place, is_plain)  # "runs outside"
            if self._ends_the_phrase(index):
                if not on_the_way and (place := self._place_after_a_pause(index, words.ONWARD)):
                    return self._to_place(begun, place, is_plain=False)  # "backs away, to the van"
                break
            is_link = word in words.TOWARDS or (is_plain and word in words.BESIDE)
            is_link |= word == "at" and begun.gait is Gait.CHARGES
            if is_link and self.word(index + 1) not in words.TOWARDS:
                is_firm = word in words.TOWARDS
                if found := self._destination(begun, index + 1, is_plain, is_firm):
                    return found
                if is_firm:
                    break
            elif word in words.OUT_BY and (place := self._exit_after(index)):
                way_out = self._to_place(begun, place, is_plain=False)
            elif word in words.ALONG and not on_the_way:
                place = self.place_after(index)
                if place and not self.is_here(place.names):
                    on_the_way = self._to_place(begun, place, is_plain=False)
            is_plain &= word in words.MANNER or word.endswith("ly")
        return way_out or (None if begun.gait is Gait.FLEES else on_the_way)

    def _exit_after(self, index: int) -> NameMatch | None:
        place, places = self.place_after(index), self.context.fight.places
        return place if place and all(places[name].exit for name in place.names) else None

    def _place_after_a_pause(self, index: int, links: Collection[str]) -> NameMatch | None:
        """The van in ", and then back to the van", which goes on with the movement before it."""
        after = self._past(index, words.PAUSES)
        place = self._place_ahead(after, links) if after > index else None
        # In ", across the yard a gun barks" the place belongs to what follows.
        return place if place and self._ends_the_phrase(place.end) else None

    def _place_ahead(self, index: int, links: Collection[str] = words.INTO) -> NameMatch | None:
        """The van in "straight back to the van", where "to" is one of `links`."""
        last = self._past(index, words.MANNER)
        found = (self.place_after(at) for at in range(index, last + 1) if self.word(at) in links)
        return next(filter(None, found), None)

    def _past(self, index: int, skipped: Collection[str]) -> int:
        """The index of the next word that is none of these, if that comes soon."""
        ahead = range(index, index + _LONGEST_WAY)
        return next((at for at in ahead if self.word(at) not in skipped), index)

    def _has_an_object(self, after: int) -> bool:
        """As "rolls a grenade toward the van" has, and "crosses the yard to the van" has not."""
        word = self.word(after)
        if word in words.POINTING:
            return not (self.word(after + 1) in words.GROUND or self.place_at(after + 1))
        is_other = word in (*words.PRONOUNS, "it", "fire") or word.endswith("'s")
        return is_other or bool(self.fighter_at(after) and not self.place_at(after))

    def _ends_the_phrase(self, index: int) -> bool:
        word = self.word(index)
        if word == "-":  # Only a hyphen, as in "full-tilt", carries on.
            return self.tokens[index - 1].end != self.tokens[index].start
        is_another_action = word.endswith("ing") and word in self.context.phrasebook
        is_another_action &= self.word(index - 1) not in (*words.POINTING, "off", "on")
        is_anothers = word == "as" and self.word(index + 2) != "as" != self.word(index - 2)
        return (
            not word[0].isalnum()
            or word in words.ENDS_THE_PHRASE
            or is_another_action
            or is_anothers
        )

    # The destination

    def _destination(
        self, begun: Movement, start: int, is_plain: bool, is_firm: bool
    ) -> Movement | None:
        """Reads "the van", "the cover of the old van", "Sarge" or "him".

        `is_plain` if no words were passed over so far, and `is_firm` after a word such as "to".
        """
        link = self.word(start - 1)
        is_for = link == "for" and self.text[begun.start : begun.end].lower()[:2] in ("go", "we")
        is_noun, index = False, start
        for index in range(start, start + _LONGEST_NAME + 2):
            word = self.word(index)
            place, fighter = self.place_at(index), self.fighter_at(index)
            if place:
                return self._to_place(begun, place, is_plain)
            if fighter and self.word(fighter.end - 1).endswith("'s"):
                if owned := self.place_at(fighter.end):
                    return self._to_place(begun, owned, is_plain=False)
                is_plain = False
                if self.word(fighter.end) not in ("side", "aid", "position", "rescue"):
                    return None
            if fighter or self._is_somebody(index):
                # To "go for" somebody is to attack them.
                return None if is_for else self._to_fighter(begun, start, fighter, is_plain)
            is_noun |= word in words.POINTING | words.COVER | words.PURPOSES or word == "nearest"
            if not is_noun or not self._may_be_in_a_name(index):
                break
            is_plain &= word in ARTICLES
        if stranger := self._to_stranger(begun, start):
            return stranger
        is_named = link in words.TOWARDS | words.BESIDE and link != "after"
        return self._to_unnamed(begun, start, is_firm and not is_for) if is_named else None

    def _may_be_in_a_name(self, index: int) -> bool:
        word = self.word(index)
        is_link = word in words.TOWARDS | words.BESIDE | words.ALONG | {"by", "with", "from"}
        return not (is_link or self._ends_the_phrase(index))

    def _is_somebody(self, index: int) -> bool:
        word = self.word(index)
        if word == "her":  # Not in "her van"
            return not self._may_be_in_a_name(index + 1) or self.word(index + 1) in SMALL_WORDS
        is_person = word in story_words.STORY_WORDS[Sense.PERSON] or (
            word == "one" and self.word(index + 1) != "of"
        )
        return word in words.PRONOUNS or word in words.ANYBODY or is_person

    def _to_place(self, begun: Movement, place: NameMatch, is_plain: bool) -> Movement | None:
        is_slight = begun.gait in (Gait.STEPS, Gait.REACHES)
        if is_slight and self.is_here(place.names):
            return None
        end = self.tokens[place.end - 1].end
        found = begun._replace(end=end, places=place.names)
        if is_plain and not is_slight and len(place.names) == 1:
            action = Action(begun.verb.name, place=place.names[0])
            return found._replace(action=action, action_end=end)
        return found

    def _to_fighter(
        self, begun: Movement, start: int, fighter: NameMatch | None, is_plain: bool
    ) -> Movement | None:
        context = self.context
        if self.word(start - 1) == "at":
            begun = begun._replace(gait=Gait.CHARGES)
        found = begun._replace(end=self.tokens[start - 1].end, follows=True)
        is_chase = begun.gait is Gait.CHASES or self.word(start - 1) == "after"
        whoever = words.WHOEVER_FLEES.match(self.text, self.tokens[start].start)
        if whoever and is_chase and context.open_chase:
            verb, end = context.open_chase, whoever.end()
            action = Action(verb.name) if is_plain else None
            return Movement(verb, Gait.CHASES, begun.start, end, action=action, action_end=end)
        if fighter is None and is_chase and context.open_chase and self._awaits_a_runner(begun):
            return Movement(context.open_chase, Gait.CHASES, begun.start, self.tokens[start].end)
        if whoever:
            return found._replace(end=whoever.end(), unknown=whoever[0])
        if fighter is None:  # One may creep behind "them" without going anywhere.
            return None if begun.gait is Gait.STEPS else found
        is_beside = all(context.yards_to(context.known[name]) == 0 for name in fighter.names)
        if is_beside and (begun.gait is Gait.CHARGES or not is_chase):
            return None  # With no ground to cover, it is only a way to tell of a blow.
        if is_plain and begun.gait in (Gait.TRAVELS, Gait.CHASES) and len(fighter.names) == 1:
            action = Action(begun.verb.name, fighter.names)
            return found._replace(action=action, action_end=self.tokens[fighter.end - 1].end)
        return found

    def _awaits_a_runner(self, chase: Movement) -> bool:
        """As in "If anyone runs, she goes after him"."""
        before = self.text[max(chase.start - _LONGEST_CONDITION, 0) : chase.start]
        return bool(words.IF_ANYONE_FLEES.search(before))

    def _to_stranger(self, begun: Movement, start: int) -> Movement | None:
        """For "chases Zed", where nobody that the writer knows of is called that."""
        is_after = begun.gait is Gait.CHASES or self.word(start - 1) in ("toward", "after")
        if not (is_after and self._may_be_in_a_name(start)):
            return None
        token = self.tokens[start]
        name = self.text[token.start : token.end]
        return begun._replace(end=token.end, follows=True, unknown=name) if name.istitle() else None

    def _to_unnamed(self, begun: Movement, start: int, is_firm: bool) -> Movement | None:
        """For "the nearest exit", "cover", and a name that no known place has."""
        first = start + (self.word(start) in words.POINTING)
        end = first
        while end < first + _LONGEST_NAME and self._may_be_in_a_name(end):
            end += 1
            if words.AFTER_A_NAME.fullmatch(self.word(end)) or self.word(end) in SMALL_WORDS:
                break
        said = [self.word(index) for index in range(first, end)]
        if not said:
            return None
        found = begun._replace(end=self.tokens[end - 1].end)
        if said[-1] in words.EXITS or " ".join(said[-2:]) in words.EXITS:
            return self._to_nearest(found, "way out", is_plain=False)
        if said[-1] in words.COVER and self._ends_the_phrase(end):
            return self._to_nearest(found, "cover", is_plain=False)
        if begun.gait not in (Gait.TRAVELS, Gait.FLEES) or not is_firm:
            return None
        if slips := tuple(name for name in self.context.places if _is_slip(" ".join(said), name)):
            return found._replace(places=slips)
        is_named = first == start or self.word(start) in ("the", "that")  # Not "her senses"
        is_an_excuse = words.HAVING_TO.search(self.text[max(begun.start - 10, 0) : begun.start])
        if not is_named or is_an_excuse or said[-1] in story_words.BODY_PARTS:
            return None
        is_a_verb = first == start and not self._ends_the_phrase(end)
        # The plain "go to vault" names a place, though a story's "moves to vault" would not.
        is_plain_form = self.text[begun.start : begun.end].casefold() == begun.verb.name
        known = build_phrasebook(self.context.verbs) if is_plain_form else self.context.phrasebook
        is_a_verb |= first == start and said[0] in known
        is_a_thing = any(
            self.context.names[sense].at(self.text, self.tokens, first)
            for sense in (Sense.WEAPON, Sense.SKILL)
        )
        if is_a_verb or is_a_thing or said[0] in words.NO_DESTINATIONS or said[0].isdecimal():
            return None
        return found._replace(unknown=self.text[self.tokens[first].start : found.end])

    def _to_nearest(self, found: Movement, what: str, is_plain: bool) -> Movement | None:
        """`what` is "cover" or "way out". With no way out, the writer is asked where."""
        context = self.context
        places = (context.fight.places[name] for name in context.reachable)
        fitting = [p.name for p in places if (p.cover if what == "cover" else p.exit)]
        if what == "cover":
            most = math.inf if found.gait is not Gait.STEPS else _LONGEST_DIVE
            if not (fitting and 0 < context.yards_to(fitting[0]) <= most):
                return None
        if not fitting:
            return found._replace(gait=Gait.FLEES)
        found = found._replace(places=(fitting[0],), note=f"The nearest {what} is {fitting[0]}.")
        if is_plain and len(fitting) == 1:
            action = Action(found.verb.name, place=fitting[0])
            return found._replace(action=action, action_end=found.end)
        return found


def _is_slip(typed: str, name: str) -> bool:
    """Letters doubled or swapped, as in "vann". `NameIndex` allows no slip in so short a name."""
    name = name.casefold()
    return typed[0] == name[0] and set(typed) == set(name) and abs(len(typed) - len(name)) < 2
