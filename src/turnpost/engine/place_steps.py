"""The GM's steps that change the places, or move a fighter. Docstrings are their help on the desk.

Between fights the map is the GM's preparation, so these steps are then told to nobody else.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from turnpost.dice import Dice
from turnpost.engine.conditions import without_conditions
from turnpost.engine.events import Event, format_number, say
from turnpost.engine.fight import AnyFight, Outcome, Step
from turnpost.engine.fighter import ESCAPED, AnyFighter
from turnpost.engine.models import Amount, FighterName, Name, picks
from turnpost.engine.places import (
    NO_PLACES,
    PLACE_LIMIT,
    YARD_LIMIT,
    Cover,
    Pin,
    Place,
    Position,
    Ways,
    link_places,
)
from turnpost.engine.secrets import GM_ALONE, PUBLIC, Audience, Words, only, secret, text_for
from turnpost.engine.validation import Invalid
from turnpost.errors import counted, quoted

PlaceName = Annotated[Name, picks("place")]


class PlaceStep(Step):
    def _event(
        self, fight: AnyFight, audience: Audience, text: Words, details: Iterable[Words] = ()
    ) -> Event:
        return Event(self.key, GM_ALONE if fight.is_over else audience, text, tuple(details))

    def _displaced(self, before: AnyFight, after: AnyFight) -> Iterator[Event]:
        """Tells of those who have had to move, since their place or their way is gone."""
        for name, fighter in after.fighters.items():
            was = before.fighters[name]
            if was.position and fighter.position not in (None, was.position):
                text = say("{who} is now {where}.", who=name, where=after.where(fighter))
                yield Event(self.key, who_sees_move(was, fighter, before, after), text)


def who_sees_move(old: AnyFighter, new: AnyFighter, before: AnyFight, after: AnyFight) -> Audience:
    """Who may be told that a step has moved a fighter. Between hidden places, only their player."""
    if after.is_over:
        return GM_ALONE
    is_back = old.has_escaped and not new.has_escaped
    is_in_sight = is_back or _is_in_sight(old, before, after) or _is_in_sight(new, after)
    return after.map_audience() if is_in_sight and not new.sheet.hidden else only(new.name)


def _is_in_sight(fighter: AnyFighter, *fights: AnyFight) -> bool:
    """Whether none of these fights hides their place. A step may rename it or remove it."""
    places = fighter.position.places if fighter.position else ()
    return all(fight.places.hidden.isdisjoint(places) for fight in fights)


def _relinked(fight: AnyFight, places: Iterable[Place]) -> AnyFight:
    try:
        return fight.with_places(link_places(places, fight.places.picture))
    except Invalid as error:  # Its path starts with a place's index, which no step has.
        raise Invalid(str(error), error.path[1:]) from None


def _describe(name: str, fight: AnyFight) -> list[Words]:
    """A line for each of a place's ways and features. A way is as secret as its other end."""
    place = fight.places[name]
    lines = [
        secret(fight.place_audience(other), f"{counted(yards, 'yard')} from {other}.")
        for other, yards in place.near.items()
    ]
    lines += [f"Cover: {format_number(-place.cover, signed=True)} to be shot."] * bool(place.cover)
    return lines + ["An exit."] * place.exit


class AddPlace(PlaceStep):
    """Add a place to the map. Everyone starts in the first."""

    key = "add_place"
    title = "Add a place"
    shorthand = "name"

    name: Name
    near: Ways = {}
    """The places that a way leads to, with its yards."""
    cover: Cover = 0
    """How much harder it is to shoot those who are there."""
    exit: bool = False
    hidden: bool = False
    pin: Pin | None = None

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        place = Place(**self.model_dump(exclude={"reason"}))
        after = _relinked(fight, [*fight.places.values(), place])
        text = f"A new place{', hidden' * self.hidden}: {self.name}."
        audience = after.place_audience(self.name)
        return Outcome(after, [self._event(after, audience, text, _describe(self.name, after))])


class ChangePlace(PlaceStep):
    """Change a place or its ways. Whatever you leave out stays as it is."""

    key = "change_place"
    title = "Change a place"

    place: PlaceName
    name: Name | None = Field(None, title="New name")
    near: Annotated[
        dict[Name, Annotated[Amount, Field(le=YARD_LIMIT)]], Field(max_length=PLACE_LIMIT)
    ] = {}
    """Ways to add or change, with their yards. 0 closes a way."""
    cover: Cover | None = None
    exit: bool | None = None
    hidden: bool | None = None
    pin: Pin | None = None

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        old = fight.places.find(self.place, ("place",))
        name = self.name or old.name
        ways = old.near | {
            fight.places.find(other, ("near", other)).name: yards
            for other, yards in self.near.items()
        }
        changes = self.model_dump(exclude={"place", "near", "reason"}, exclude_none=True)
        new = old.model_copy(update=changes | {"near": {n: y for n, y in ways.items() if y}})
        others = fight.places.without(frozenset([old.name]))
        renamed = _with_place_renamed(fight, old.name, name)
        after = _relinked(renamed, (others.get(each, new) for each in fight.places))
        return Outcome(after, [self._tell(old, fight, after), *self._displaced(renamed, after)])

    def _tell(self, old: Place, before: AnyFight, after: AnyFight) -> Event:
        new = after.places[self.name or old.name]
        audience, details = after.place_audience(new.name), _describe(new.name, after)
        if old.hidden and not new.hidden:
            return self._event(after, audience, f"A place is revealed: {new.name}.", details)
        if new.hidden and not old.hidden:
            text = f"A place is now hidden: {old.name}."
            return self._event(after, before.place_audience(old.name), text)
        if new.name != old.name:
            details.insert(0, f"Until now: {old.name}.")
        elif _openly(details) == _openly(_describe(old.name, before)):
            audience = GM_ALONE  # Only its pin has changed, or a way to a hidden place.
        return self._event(after, audience, f"A place has changed: {new.name}.", details)


def _openly(lines: Iterable[Words]) -> list[str]:
    return list(filter(None, (text_for(line, PUBLIC) for line in lines)))


def _with_place_renamed(fight: AnyFight, old: str, new: str) -> AnyFight:
    """The fight with every position following the new name. Its places are still to be changed."""

    def follow(fighter: AnyFighter) -> AnyFighter:
        if (was := fighter.position) is None:
            return fighter
        at, toward = (new if name == old else name for name in (was.at, was.toward))
        return fighter.with_position(Position(at, toward, was.yards))

    renamed = fight.with_fighters(map(follow, fight.fighters.values()))
    return replace(renamed, absent=tuple(map(follow, fight.absent)))


class RevealPlace(PlaceStep):
    """Let the players know of a hidden place, and of its ways."""

    key = "reveal_place"
    title = "Reveal a place"
    shorthand = "place"

    place: PlaceName

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        place = fight.places.find(self.place, ("place",))
        if not place.hidden:
            raise Invalid(f"{quoted(place.name)} is not hidden.")
        after, events = ChangePlace(place=place.name, hidden=False).apply(fight, dice)
        return Outcome(after, [replace(event, kind=self.key) for event in events])


class RemovePlace(PlaceStep):
    """Take a place off the map, with its ways. Whoever is there goes to the nearest place."""

    key = "remove_place"
    title = "Remove a place"
    shorthand = "place"

    place: PlaceName

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        place = fight.places.find(self.place, ("place",))
        others = fight.places.without(frozenset([place.name]))
        # An open place if there is one, so that nobody stumbles on a secret.
        nearest = min(place.near, key=lambda n: (others[n].hidden, place.near[n]), default="")
        there = (f for f in fight.fighters.values() if f.position == Position(place.name))
        emptied = fight.with_fighters(f.with_position(Position(nearest)) for f in there)
        try:
            after = _relinked(emptied, others.values())
        except Invalid as error:
            raise Invalid(f"Without {quoted(place.name)}, {error}") from None
        text = f"A place is gone: {place.name}."
        event = self._event(after, fight.place_audience(place.name), text)
        return Outcome(after, [event, *self._displaced(fight, after)])


class ClearPlaces(PlaceStep):
    """Remove every place, and the picture. Everyone can then reach everyone."""

    key = "clear_places"
    title = "Clear the map"

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        if not (fight.places or fight.places.picture):
            raise Invalid("This fight has no places.")
        audience = fight.map_audience() if fight.places else GM_ALONE
        event = self._event(fight, audience, "The GM clears the map. Distance no longer counts.")
        return Outcome(fight.with_places(NO_PLACES), [event])


class MoveTo(PlaceStep):
    """Put a fighter in a place, however far it is. Whoever had escaped is back in the fight."""

    key = "move_to"
    title = "Move a fighter"

    fighter: FighterName
    place: PlaceName

    def apply(self, fight: AnyFight, dice: Dice) -> Outcome:
        old = fight.fighter(self.fighter)
        name = fight.places.find(self.place, ("place",)).name
        new = old.with_position(fight.places.position_at(name))
        if old.has_escaped:
            new = without_conditions(new, [ESCAPED.name])
        after = fight.with_fighters([new])
        text = say(
            "The GM moves {who} to {place}{back}.",
            who=new.name,
            place=after.place_called(name),
            back=", back in the fight" * old.has_escaped,
        )
        return Outcome(after, [Event(self.key, who_sees_move(old, new, fight, after), text)])


PLACE_STEPS = (MoveTo, AddPlace, ChangePlace, RevealPlace, RemovePlace, ClearPlaces)
