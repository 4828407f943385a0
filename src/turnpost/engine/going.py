"""`go to PLACE` and `go toward FIGHTER`: one way a round, whatever its length.

This is movement for a game that has no rules for speed. `reach` says what can be done from where.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, Self, TypeAlias

from turnpost.engine.events import Event, say
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.narrator import Narrator
from turnpost.engine.orders import GO, Action, Order, OrderError, Takes
from turnpost.engine.places import Places
from turnpost.engine.secrets import EVERYONE, Audience, Words, only, secret
from turnpost.engine.tactics import Tactics
from turnpost.engine.validation import describe_unknown
from turnpost.errors import counted, offered, quoted

_Choice: TypeAlias = Callable[[AnyFighter], Sequence[Action]]

_GOES = (
    "{who} moves from {start} to {end}.",
    "{who} leaves {start} for {end}.",
    "{who} crosses to {end}.",
    "{who} heads over to {end}.",
)
_HEADS_ON = ("{who} gets as far as {end}.", "{who} sets out from {start}, and reaches {end}.")
_TAKES_COVER = ("{who} makes it to {end}, where there is cover.", "{who} finds cover at {end}.")
_JOINS = ("{who} joins {other} at {end}.", "{who} crosses to {other} at {end}.")
_CLOSES = ("{who} closes with {other} at {end}.", "{who} comes up with {other} at {end}.")
_FOLLOWS = (
    "{who} goes after {other}, as far as {end}.",
    "{who} reaches {end}, making for {other}.",
)
_ESCAPES = ("{who} reaches {end}, and is gone.", "{who} gets away through {end}.")


def can_go(fight: AnyFight) -> bool:
    """Whether `go` is an order here: there are places, and the game lists it or has no verbs."""
    verbs = fight.rules.verbs
    is_listed = any(verb.name == GO.name and verb.takes is Takes.PLACE for verb in verbs)
    return bool(fight.places) and (is_listed or not verbs)


def is_going(action: Action, fight: AnyFight) -> bool:
    """A game from before there were places may have a "go" of its own, which this is not."""
    if action.verb != GO.name or action.move:
        return False
    own = next((verb for verb in fight.rules.verbs if verb.name == GO.name), GO)
    return own.takes is Takes.PLACE


def without_going(actions: Sequence[Action], fight: AnyFight) -> tuple[Action, ...]:
    """Those that count against a fighter's number of actions."""
    return tuple(action for action in actions if not is_going(action, fight))


# Checking


def check_going(order: Order, fighter: AnyFighter, fight: AnyFight) -> Order:
    """The order with its place spelt as the GM spells it. No refusal tells a secret."""
    if len(order.actions) - len(without_going(order.actions, fight)) > 1:
        raise OrderError(
            f'An order has one "go", which takes one way a {fight.rules.round_word}. '
            "Name the place where it should end, however far off."
        )
    actions = (_check(a, fighter, fight) if is_going(a, fight) else a for a in order.actions)
    order = order._replace(actions=tuple(actions))
    # With more to do, the order stands: the GM may have put them there since it was given.
    here = fight.place_of(fighter)
    if here and not here.exit and [action.place for action in order.actions] == [here.name]:
        raise OrderError(f"{fighter.name} is at {here.name} already. {_ways_on(fighter, fight)}")
    return order


def _check(action: Action, fighter: AnyFighter, fight: AnyFight) -> Action:
    if not fight.places_known_to(fighter):
        raise OrderError("This fight has no places to go to.")
    if action.modifier:
        raise OrderError('"go" rolls no dice. Leave out the modifier.')
    if action.place:
        return action._replace(place=fight.check_destination(fighter, action.place), targets=())
    if not action.targets:
        raise OrderError(f"Go where? {_ways_on(fighter, fight)}")
    known = {n: f for n, f in fight.fighters.items() if fighter.knows_of(f) and n != fighter.name}
    for name in action.targets:
        if name == fighter.name:
            raise OrderError(f"Nobody can go toward themselves. {_ways_on(fighter, fight)}")
        if name not in known:
            raise OrderError(describe_unknown("fighter", name, known))
    if all(fight.distance(fighter, known[name]) == math.inf for name in action.targets):
        other = known[action.targets[0]]
        why = f"{fighter.name} knows no way to {other.name}."
        if other.has_escaped:
            why = f"{other.name} has got away."
        raise OrderError(f"{why} {_ways_on(fighter, fight)}")
    return action


def _ways_on(fighter: AnyFighter, fight: AnyFight) -> str:
    here = fighter.position.at if fighter.position else ""
    near = [quoted(f"go to {name}") for name in fight.places_known_to(fighter)[here].near]
    return f"Write {offered(near)}." if near else f"No known way leads on from {here}."


# Playing


class Going(NamedTuple):
    """What came of one `go`."""

    before: AnyFighter
    after: AnyFighter
    action: Action
    toward: AnyFighter | None = None
    """Whom they made for, as that fighter was by then."""

    @classmethod
    def play(
        cls, fighter: AnyFighter, action: Action, now: dict[str, AnyFighter], fight: AnyFight
    ) -> Self:
        """Takes one way toward the action's place or fighter, and updates `now`.

        Only one who makes for an exit leaves by it, so that a chaser or a sentry can stand there.
        """
        seen = None if action.place else _quarry(action, fighter, now, fight)
        goal = seen.position.at if seen and seen.position else action.place
        after = fighter
        if fighter.position and goal in (known := fight.places_known_to(fighter)):
            if step := next_place(known, fighter.position.at, goal):
                after = fighter.with_position(known.position_at(step))
            if action.place and known[goal].exit and fight.distance(after, goal) == 0:
                after = after.escaped()
        now[fighter.name] = after
        return cls(fighter, after, action, seen and now[seen.name])

    @property
    def has_moved(self) -> bool:
        return self.after is not self.before

    def event(self, fight: AnyFight, narrator: Narrator) -> Event:
        """`fight` is as the round began. A hidden place or fighter that it makes for is unsaid."""
        who = self.before
        start, end = (one.position.at if one.position else "" for one in (who, self.after))
        if not self.has_moved:
            text = say("{who} stays {where}.", who=who.name, where=fight.where(who))
            audience = who.audience if who.sheet.hidden else fight.place_audience(start)
            return Event("stay", audience, text, actor=who.actor)
        knows_start, knows_end = fight.place_audience(start), fight.place_audience(end)
        narrator = narrator.about(who).aside(*sorted({start, end} & fight.places.hidden))
        openly = _line(self, start, end, fight), _story(self, start, end, fight, narrator)
        comes = f"{who.name} comes into sight at {end}{', and is gone' * self.after.has_escaped}."
        leaves = f"{who.name} leaves {start}, and is lost to sight."
        text, story = (
            secret(knows_end, secret(knows_start, words, comes), secret(knows_start, leaves, ""))
            for words in openly
        )
        return Event(
            "go",
            who.audience if who.sheet.hidden else _either(knows_start, knows_end),
            text,
            story=story,
            actor=who.actor,
            facts={
                "from": secret(knows_start, start),
                "to": secret(knows_end, end),
                "escaped": secret(knows_end, self.after.has_escaped),
            },
        )

    @staticmethod
    def suggest(
        fighter: AnyFighter,
        foes: Sequence[AnyFighter],
        fight: AnyFight,
        choose: _Choice,
        *,
        flees: bool = False,
    ) -> list[Action]:
        """Flees, goes to heal an ally, fights on from cover or from where they are, or closes in.

        `choose` gives the actions that the fighter would take from a position, if any would reach.
        """
        actions = choose(fighter)
        if not (fighter.can_act and can_go(fight)):
            return list(actions)
        if foes and flees and (way_out := Tactics.nearest_exit(fighter, fight)):
            return [Action(GO.name, place=way_out)]
        helped = _helped(actions, fighter, fight)
        if not helped and (patient := _patient(fighter, fight, choose)):
            return _go_toward(patient, fighter, fight, choose)
        if not foes:
            return list(actions)
        if actions:
            for place in Tactics.better_cover(fighter, foes, fight):
                going = Action(GO.name, place=place)
                from_cover = choose(after_going(fighter, [going], fight))
                if from_cover and set(helped) <= set(_helped(from_cover, fighter, fight)):
                    return [going, *from_cover]
            return list(actions)
        nearest = Tactics.nearest_first(fighter, foes, fight)[0]
        if fight.distance(fighter, nearest) in (0, math.inf):
            return []
        return _go_toward(nearest, fighter, fight, choose)


def after_going(fighter: AnyFighter, actions: Sequence[Action], fight: AnyFight) -> AnyFighter:
    """The fighter after any `go` among these actions, if everyone else stays where they are."""
    for action in actions:
        if is_going(action, fight):
            fighter = Going.play(fighter, action, dict(fight.fighters), fight).after
    return fighter


def _quarry(
    action: Action, fighter: AnyFighter, now: dict[str, AnyFighter], fight: AnyFight
) -> AnyFighter | None:
    """The first of the targets who is up, or else the first who is still there at all."""
    named = (name for name in action.targets if name in now)
    seen = (fight.last_seen(fighter, fight.fighters[name], now[name]) for name in named)
    there = [other for other in seen if fight.distance(fighter, other) < math.inf]
    return min(there, key=lambda other: not fight.rules.is_up(other), default=None)


def next_place(places: Places, start: str, goal: str) -> str | None:
    """The neighbour on the route with the fewest ways, and of those the fewest yards."""
    ring, passed = {goal: 0}, {goal}
    while ring and start != goal:
        if onward := [name for name in places[start].near if name in ring]:
            return min(onward, key=lambda name: places[start].near[name] + ring[name])
        wider: dict[str, int] = {}
        for name, yards in ring.items():
            for other, length in places[name].near.items():
                if other not in passed:
                    wider[other] = min(wider.get(other, yards + length), yards + length)
        ring = wider
        passed.update(wider)
    return None


# Suggesting


def _go_toward(
    other: AnyFighter, fighter: AnyFighter, fight: AnyFight, choose: _Choice
) -> list[Action]:
    going = Action(GO.name, (other.name,))
    return [going, *choose(after_going(fighter, [going], fight))]


def _helped(actions: Sequence[Action], fighter: AnyFighter, fight: AnyFight) -> list[str]:
    """Those of the fighter's own side on whom these actions use a move."""
    names = (name for a in actions if a.move for name in a.targets or (fighter.name,))
    return [name for name in names if fight.fighters[name].sheet.side == fighter.sheet.side]


def _patient(healer: AnyFighter, fight: AnyFight, choose: _Choice) -> AnyFighter | None:
    """The nearest ally whom they would heal, if only they stood beside them."""
    allies = (f for f in fight.fighters.values() if f.sheet.side == healer.sheet.side)
    hurt = [ally for ally in allies if fight.rules.move_rules.is_badly_hurt(ally, fight)]
    for position in dict.fromkeys(f.position for f in Tactics.nearest_first(healer, hurt, fight)):
        for name in _helped(choose(healer.with_position(position)), healer, fight):
            if 0 < fight.distance(healer, fight.fighters[name]) < math.inf:
                return fight.fighters[name]
    return None


# Telling


def _line(going: Going, start: str, end: str, fight: AnyFight) -> Words:
    """As in "Wren goes from dock to yard (40 yards), on the way to street."."""
    name, goal = going.before.name, going.action.place
    if start == end:
        return f"{name} leaves the fight by {end}."
    why: Words = ""
    if going.after.has_escaped:
        why = ", and leaves the fight"
    elif other := going.toward:
        has_arrived = fight.together(going.after, other)
        why = secret(other.audience, f", {'to join' if has_arrived else 'toward'} {other.name}")
        if has_arrived and other.sheet.side != going.before.sheet.side:
            why = secret(other.audience, f", and closes with {other.name}")
    elif goal != end:
        why = secret(fight.place_audience(goal), f", on the way to {goal}")
    yards, cover = counted(fight.places[start].near[end], "yard"), fight.places[end].cover
    shelter = f", into cover {cover}" if cover else ""
    return f"{name} goes from {start} to {end} ({yards}{shelter})", why, "."


def _story(going: Going, start: str, end: str, fight: AnyFight, narrator: Narrator) -> Words:
    who, other, goal = going.before, going.toward, going.action.place
    names = {"start": narrator.place(start), "end": narrator.place(end)}
    if going.after.has_escaped:
        return narrator.tell(_ESCAPES, who=who, **names)
    if other and not other.sheet.hidden:
        phrasings = _JOINS if other.sheet.side == who.sheet.side else _CLOSES
        has_arrived = fight.together(going.after, other)
        return narrator.tell(phrasings if has_arrived else _FOLLOWS, who=who, other=other, **names)
    if goal != end and fight.place_audience(goal) == EVERYONE:
        return narrator.tell(_HEADS_ON, who=who, **names)
    return narrator.tell(_TAKES_COVER if fight.places[end].cover else _GOES, who=who, **names)


def _either(one: Audience, other: Audience) -> Audience:
    if one.fighters is None or other.fighters is None:
        return EVERYONE
    return only(*one.fighters, *other.fighters)
