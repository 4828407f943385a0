"""Checks an order's runs and reach, in a fight with places (NR45, NR50).

It is judged as if everyone else stood still, since nobody knows the others' orders. A refusal
names only places that the fighter knows.
"""

from collections.abc import Iterator, Sequence
from math import inf

from turnpost.ruleset import Action, Order, OrderError, counted, listed, quoted
from turnpost.rulesets.narnia.actions import CHASE, RUNS, cost, sheet_at_hand, yards_run
from turnpost.rulesets.narnia.narration.wording import sentence, the
from turnpost.rulesets.narnia.reach import (
    after_run,
    covers_an_area,
    first_target,
    reach_of,
    run_toward,
    runs_needed,
    takes_the_first,
    targets_in_reach,
)
from turnpost.rulesets.narnia.runs import is_last_thing_to_do
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter

MOST_OFFERED = 6


def check_places(order: Order, fighter: NarniaFighter, fight: NarniaFight) -> Order:
    """The order, which is otherwise checked, with each bare `run` given its goal."""
    here, last_run, actions = fighter, None, []
    for action in order.actions:
        if action.verb in RUNS:
            action = last_run = _check_run(action, last_run, here, fight)
            here = after_run(here, action, fight)
        elif action.targets:
            _check_reach(action, here, fighter, fight)
        actions.append(action)
    notes = [*order.notes, *_short_notes(last_run, here, fight), *_exit_notes(actions, here, fight)]
    return order._replace(actions=tuple(actions), notes=tuple(dict.fromkeys(notes)))


def _short_notes(run: Action | None, runner: NarniaFighter, fight: NarniaFight) -> Iterator[str]:
    """Warns one whose last run leaves them short of its place."""
    if run and run.place and (yards := fight.distance(runner, run.place)):
        more = counted(int(runs_needed(runner, run.place, 0, fight)), "more run")
        yield (
            f"This leaves {runner.name} {_yards(yards)} short of {run.place}. "
            f"It takes {more} to get there."
        )


def _exit_notes(
    actions: Sequence[Action], fighter: NarniaFighter, fight: NarniaFight
) -> Iterator[str]:
    """Warns one who ends at an exit that they made for, but will not leave by it (NR51)."""
    place = fight.place_of(fighter)
    runs = [n for n, action in enumerate(actions) if place and action.place == place.name]
    if place and place.exit and runs and not is_last_thing_to_do(actions, runs[-1]):
        yield (
            f"{fighter.name} will stay in the fight, since the order goes on after the run to "
            f"{place.name}. To leave, put that run last."
        )


# Runs


def _check_run(
    action: Action, last_run: Action | None, runner: NarniaFighter, fight: NarniaFight
) -> Action:
    if action.verb != CHASE and not (action.place or action.targets):
        action = last_run or _carry_on(action, runner, fight)
    if action.place:
        action = action._replace(place=fight.check_destination(runner, action.place))
        if not fight.distance(runner, action.place):
            if last_run or fight.places[action.place].exit:
                return action
            offer = _offer_places(runner, fight)
            raise OrderError(f"{runner.name} is at {action.place} already. {offer}".rstrip())
    elif action.targets:
        quarry = first_target(action, fight)
        if fight.distance(runner, quarry) == inf:
            raise OrderError(_how_far(runner, quarry, fight))
    if not yards_run(runner.sheet):
        raise OrderError(f"{runner.name} has Speed {runner.sheet.speed}, and cannot run.")
    return action


def _carry_on(action: Action, runner: NarniaFighter, fight: NarniaFight) -> Action:
    """A bare `run` keeps on to the place that they have not yet reached."""
    heading = runner.state.heading
    if heading and 0 < fight.distance(runner, heading) < inf:
        return action._replace(place=heading)
    if offer := _offer_places(runner, fight):
        raise OrderError(
            f'Run where? {offer} To follow somebody, write "run toward" and their name.'
        )
    return action


def _offer_places(runner: NarniaFighter, fight: NarniaFight) -> str:
    distances = {name: fight.distance(runner, name) for name in fight.places_known_to(runner)}
    nearest = sorted((n for n in distances if 0 < distances[n] < inf), key=distances.__getitem__)
    ways = [f"{quoted(f'run to {name}')} ({_yards(distances[name])})" for name in nearest]
    return f"Write {listed(ways[:MOST_OFFERED], 'or')}." if ways and yards_run(runner.sheet) else ""


# Reach


def _check_reach(
    action: Action, here: NarniaFighter, start: NarniaFighter, fight: NarniaFight
) -> None:
    """`here` is the fighter at that point in the order, and `start` as the round begins."""
    reached = targets_in_reach(action, here, fight.fighters, fight)
    has_fallbacks = takes_the_first(action, here, fight)
    if reached == action.targets or (reached and has_fallbacks):
        return
    missed = next(fight.fighters[name] for name in action.targets if name not in reached)
    target = first_target(action, fight) if has_fallbacks else missed
    if covers_an_area(action, here, fight):
        _check_together(action, fight)
    elif not has_fallbacks:
        action = action._replace(targets=(target.name,))  # What is offered must work.
    if (reach := reach_of(action, here, fight)) is None or target.has_escaped:
        raise OrderError(_how_far(here, target, fight))
    how_far = _how_far(here, target, fight)
    if here.position != start.position and fight.distance(here, target) < inf:
        how_far = f"{target.name} would be {_yards(fight.distance(here, target))} away by then."
    offers = [
        _offer_runs(action, target, start, fight),
        *_offer_others(action, here, target, fight),
    ]
    raise OrderError(" ".join(filter(None, (how_far, _what_it_needs(action, reach), *offers))))


def _check_together(action: Action, fight: NarniaFight) -> None:
    """A spray's or a blast's targets must all be with the first (NR49)."""
    first, *others = (fight.fighters[name] for name in action.targets)
    for target in (first, *others):
        if target.has_escaped:
            raise OrderError(_how_far(first, target, fight))
    if apart := [other.name for other in others if not fight.together(first, other)]:
        kept = [name for name in action.targets if name not in apart]
        advice = f"Name only {listed(kept)}."
        if len(kept) < 2 and not action.move:
            advice = f'For one target, write "long burst at {first.name}".'
        raise OrderError(
            f"{quoted(action.move) if action.move else 'A spray'} needs its targets in one place, "
            f"and {apart[0]} is not with {first.name}. {advice}"
        )


def _how_far(fighter: NarniaFighter, target: NarniaFighter, fight: NarniaFight) -> str:
    if target.has_escaped:
        return f"{target.name} has left the fight."
    if (yards := fight.distance(fighter, target)) == inf:
        return f"{fighter.name} knows no way to {target.name}."
    return f"{target.name} is {_yards(yards)} away."


def _what_it_needs(action: Action, reach: int) -> str:
    what = the(action.weapon) if action.weapon else quoted(action.move or action.verb)
    if reach:
        return sentence(f"the range of {what} is {_yards(reach)}")
    return sentence(f"{f'a blow with {what}' if action.weapon else what} needs the same place")


def _offer_runs(
    action: Action, target: NarniaFighter, fighter: NarniaFighter, fight: NarniaFight
) -> str:
    runs = runs_needed(fighter, target, reach_of(action, fighter, fight), fight)
    if runs == inf:
        return ""
    if not runs:
        return "Put it before the run."
    most, run = fighter.sheet.actions, run_toward(target.name)
    if runs + cost(action) <= most:
        bare = action._replace(modifier=0, reason="", rolled=None)
        return f'Write "{fight.rules.write_order(Order((*[run] * int(runs), bare)))}".'
    return (
        f"It takes {counted(int(runs), 'run')} of {_yards(yards_run(fighter.sheet))} to get near "
        f"enough, and {fighter.name} has {counted(most, 'action')}. To close in, "
        f'write "{fight.rules.write_order(Order((run,) * min(most, int(runs))))}".'
    )


def _offer_others(
    action: Action, fighter: NarniaFighter, target: NarniaFighter, fight: NarniaFight
) -> Iterator[str]:
    """Other weapons that reach this target, and other foes whom this weapon reaches."""
    if not action.weapon:
        return
    weapons = sheet_at_hand(fighter).weapons
    if names := [the(w.name) for w in weapons if fight.in_reach(fighter, target, w.reach)]:
        yield sentence(f"{listed(names[:MOST_OFFERED], 'or')} would reach from there")
    reach = reach_of(action, fighter, fight)
    if names := [f.name for f in fight.foes_of(fighter) if fight.in_reach(fighter, f, reach)]:
        yield f"In reach: {listed(names[:MOST_OFFERED])}."


def _yards(yards: float) -> str:
    return counted(int(yards), "yard")
