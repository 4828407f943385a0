"""Runs between places, actions whose target is out of reach, and leaving by an exit."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from math import inf
from typing import Any

from turnpost.ruleset import Event, Narrator, Words, counted, say, secret
from turnpost.rulesets.narnia.actions import CHASE, DODGE, LOST, PlannedAction
from turnpost.rulesets.narnia.aid import AID_SKILLS
from turnpost.rulesets.narnia.attacks import Turn
from turnpost.rulesets.narnia.narration import phrases
from turnpost.rulesets.narnia.reach import reach_of, takes_the_first
from turnpost.rulesets.narnia.runs import Movement, Run
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter


def run_events(
    turn: Turn, planned: PlannedAction, movement: Movement, narrator: Narrator
) -> Iterator[Event]:
    """Runs in a row with the same purpose are one event, which is told at the first."""
    fighter, runs = turn.fighter, movement.runs[turn.fighter.name]

    def purpose(number: int) -> tuple[object, ...] | None:
        run = runs.get(number)
        return (run.goal, run.quarry, turn.actions[number - 1].action is DODGE) if run else None

    first = last = planned.number
    if purpose(first - 1) == purpose(first):
        return
    while purpose(last + 1) == purpose(first):
        last += 1
    if planned.action is DODGE:
        yield _needless_event(fighter, planned, runs[first], last - first + 1)
        return
    stretch = [runs[number] for number in range(first, last + 1)]
    event = _run_event(fighter, stretch, movement, narrator)
    details = (*event.details, "The aim is lost.") if planned.before.aim else event.details
    yield replace(event, details=details, facts={"action": first, **event.facts})


def _needless_event(fighter: NarniaFighter, planned: PlannedAction, run: Run, count: int) -> Event:
    is_waiting = planned.ordered and planned.ordered.verb == CHASE and not run.quarry
    why = "has nobody to chase" if is_waiting else "has no farther to run"
    dodges = "that action is a dodge" if count == 1 else f"{count} actions are dodges"
    text, facts = f"{fighter.name} {why}, so {dodges}.", {"action": planned.number}
    return Event("needless_run", fighter.audience, text, actor=fighter.actor, facts=facts)


def _run_event(
    fighter: NarniaFighter, runs: Sequence[Run], movement: Movement, narrator: Narrator
) -> Event:
    fight, name, run = movement.fight, fighter.name, runs[-1]
    yards, passed = 0, list[str]()
    for each in runs:
        start, end = (movement.positions(time)[name] for time in (each.begins, each.ends))
        yards += int(fight.distance(start, end))
        passed += _places_between(start, end, fight)
    far = _if_known(f" {counted(yards, 'yard')}", passed, fight) if yards else ""
    facts: dict[str, Any] = {"yards": _if_known(yards, passed, fight, None)}
    if run.quarry:
        text, story, outcome = _following_words(end, far, runs, movement, narrator)
        facts["toward"] = fight.fighters[run.quarry].actor
    else:
        text, story, outcome = _going_words(end, far, run, movement, narrator)
        facts["to"] = _if_known(run.goal, [run.goal], fight, None)
    is_told = run.goal not in ("", *fight.places.hidden) and not fight.distance(end, run.goal)
    details = () if is_told else (say("Now {where}.", where=fight.where(end)),)
    event = Event("run", fighter.audience, text, details, story, fighter.actor, facts=facts)
    return replace(event, story_if_described=outcome)


def _going_words(
    runner: NarniaFighter, far: Words, run: Run, movement: Movement, narrator: Narrator
) -> tuple[Words, Words, Words]:
    """For a run to a place: its line, its story, and the story if its player has described it."""
    fight, goal = movement.fight, run.goal
    place, left = _place_words(goal, fight), fight.distance(runner, goal)
    ahead = [*_places_between(runner, goal, fight), goal]
    if goal in fight.places.hidden and (seen := _last_open_place(runner, goal, fight)):
        place = secret(fight.place_audience(goal), Narrator.place(goal), Narrator.place(seen))
    text = say(
        "{a} runs{far} {to} {place}{short}.",
        a=runner.name,
        far=far,
        to="toward" if left else _if_known("to", [goal], fight, "toward"),
        place=place,
        short=_if_known(f", with {counted(int(left), 'yard')} to go", ahead, fight) if left else "",
    )
    how = "on the way" if left else "cover" if fight.places[goal].cover else "arrives"
    # The wording must not tell of a hidden place's cover, or whether it has been reached.
    how = "unseen" if goal in fight.places.hidden else how
    narrator = narrator.about(runner)
    story = narrator.tell(phrases.RUNS_TO[how], a=runner, place=place)
    return text, story, narrator.tell(phrases.RUN_OUTCOME[how], a=runner, place=place)


def _following_words(
    runner: NarniaFighter, far: Words, runs: Sequence[Run], movement: Movement, narrator: Narrator
) -> tuple[Words, Words, Words]:
    """As `_going_words`, for a run toward a fighter."""
    fight, run = movement.fight, runs[-1]
    start = movement.positions(runs[0].begins)
    was, quarry = start[run.quarry], movement.at(run.ends)[run.quarry]
    gap, has_moved = fight.distance(runner, quarry), was.position != quarry.position
    is_fleeing = has_moved and (
        fight.distance(start[runner.name], quarry) > fight.distance(start[runner.name], was)
    )
    ending: Words
    if quarry.has_escaped:
        how, ending = "too late", ", who gets to the exit first"
    elif gap:
        how = "falls behind" if is_fleeing else "closes"
        ending = _gap_words(", who is then {yards} away", runner, quarry, fight)
    elif is_fleeing:
        how, ending = "catches", ", and catches up"
    else:
        how, ending = ("meets", ", and they meet") if has_moved else ("reaches", ", and gets there")
    if quarry.sheet.hidden:
        how = "unseen"
    ending, narrator = secret(quarry.audience, ending), narrator.about(runner)
    text = say(
        "{a} runs{far} toward {t}{end}.", a=runner.name, far=far, t=quarry.called, end=ending
    )
    story = narrator.tell(phrases.RUNS_AFTER[how], a=runner, t=quarry)
    return text, story, narrator.tell(phrases.CHASE_OUTCOME[how], a=runner, t=quarry)


def out_of_reach_events(
    turn: Turn, planned: PlannedAction, fight: NarniaFight, narrator: Narrator
) -> Iterator[Event]:
    """An event for each target whom the action would have had, if nobody had moved (NR50)."""
    ordered, moment, kept = planned.ordered, planned.moment, planned.action.targets
    if ordered is None or moment is None or ordered.targets == kept:
        return
    fighter, named = moment[turn.fighter.name], ordered.targets
    if takes_the_first(ordered, fighter, fight):
        chosen = fight.first_up(kept)
        named = named[: named.index(chosen.name)] if chosen else named
        named = tuple(name for name in named if fight.rules.is_up(fight.fighters[name]))
    missed = [moment[name] for name in named if name not in kept]
    reach = reach_of(ordered, fighter, fight)
    before = turn.actions[planned.number - 2] if planned.number > 1 else None
    is_told = before is not None and (before.ordered, before.action) == (ordered, planned.action)
    for target in missed:
        why: Words = "has left the fight"
        if fight.in_reach(fighter, target, reach):
            why = "is no longer with the other targets"
        elif not target.has_escaped:
            why = "is out of reach", _gap_words(", {yards} away", fighter, target, fight)
        what = ordered.move or ordered.verb
        text = say(
            "{a}'s {what}: by then {t} {why}.", a=fighter.name, what=what, t=target.name, why=why
        )
        is_last = planned.action is LOST and target is missed[-1]
        how = "aid" if ordered.verb in AID_SKILLS else "blow" if reach == 0 else "shot"
        how = "move" if ordered.move else how
        tellings = phrases.OUT_OF_REACH[how if planned.action is LOST else "passed over"]
        story = (
            ""
            if is_told or target is fighter
            else narrator.about(fighter, target).tell(tellings, a=fighter, t=target)
        )
        yield Event(
            "out_of_reach",
            target.audience if target.sheet.hidden else fighter.audience,
            secret(fighter.audience, text),
            (secret(fighter.audience, "Nothing is rolled or spent."),) if is_last else (),
            secret(fighter.audience, story),
            fighter.actor,
            facts={"action": planned.number, "target": target.actor},
        )


def exit_events(movement: Movement, after: NarniaFight, narrator: Narrator) -> Iterator[Event]:
    """Those who got to an exit: they have left, unless the round dropped them (NR51)."""
    fight = movement.fight
    for name in movement.left:
        fighter, runs = after.fighters[name], movement.runs[name]
        exit = runs[max(runs)].goal
        template = "{a} reaches {place}, and leaves the fight."
        if not fighter.has_escaped:
            template = "{a} gets as far as {place}, but is in no state to leave."
        tellings = phrases.LEAVES if fighter.has_escaped else phrases.FALLS_AT_THE_EXIT
        yield Event(
            "escape" if fighter.has_escaped else "no_escape",
            fighter.audience,
            say(template, a=name, place=_place_words(exit, fight)),
            story=narrator.about(fighter).tell(
                tellings, a=fighter, place=_place_words(exit, fight)
            ),
            actor=fighter.actor,
            facts={"fighter": name, "exit": _if_known(exit, [exit], fight, None)},
        )


# Keeping hidden places secret. A distance that is measured through one would tell of it.


def _place_words(name: str, fight: NarniaFight) -> Words:
    words: Words = secret(fight.place_audience(name), Narrator.place(name), "somewhere unseen")
    return words


def _last_open_place(runner: NarniaFighter, goal: str, fight: NarniaFight) -> str:
    """Where one who is still in sight seems to be going."""
    if not runner.position or fight.places.hidden.intersection(runner.position.places):
        return ""
    seen = takewhile(lambda name: name not in fight.places.hidden, fight.route(runner, goal))
    return [runner.position.at, *seen][-1]


def _if_known(shown: Any, places: Iterable[str], fight: NarniaFight, otherwise: Any = "") -> Any:
    for name in sorted(fight.places.hidden.intersection(places)):
        shown = secret(fight.place_audience(name), shown, otherwise)
    return shown


def _places_between(
    fighter: NarniaFighter, goal: NarniaFighter | str, fight: NarniaFight
) -> list[str]:
    ends = [each.position for each in (fighter, goal) if not isinstance(each, str)]
    return [*fight.route(fighter, goal), *(name for end in ends if end for name in end.places)]


def _gap_words(
    template: str, fighter: NarniaFighter, other: NarniaFighter, fight: NarniaFight
) -> Words:
    if (gap := fight.distance(fighter, other)) == inf:
        return ""
    text = template.format(yards=counted(int(gap), "yard"))
    words: Words = _if_known(text, _places_between(fighter, other, fight), fight)
    return words
