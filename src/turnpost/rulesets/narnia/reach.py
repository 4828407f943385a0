"""What an action can reach in a fight with places, and the runs that close the gap (NR48, NR49)."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import ceil, inf

from turnpost.ruleset import Action, Order, moves_of
from turnpost.rulesets.narnia.actions import (
    DODGE,
    LOST,
    Moment,
    PlannedAction,
    cost,
    plan_actions,
    sheet_at_hand,
    state_after,
    weapon_for,
    yards_run,
)
from turnpost.rulesets.narnia.aid import AID_SKILLS
from turnpost.rulesets.narnia.manoeuvres import MANOEUVRES
from turnpost.rulesets.narnia.runs import Movement
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter


def reach_of(action: Action, fighter: NarniaFighter, fight: NarniaFight) -> int | None:
    """In yards: 0 for touch, and None for any distance."""
    if move := action.move and moves_of(fighter, fight).get(action.move):
        return move.reach
    if action.verb in MANOEUVRES:
        return weapon_for(action.weapon, sheet_at_hand(fighter), fighter.state).reach
    return 0 if action.verb in AID_SKILLS else None


def covers_an_area(action: Action, fighter: NarniaFighter, fight: NarniaFight) -> bool:
    """A spray, or a blast: a move that deals damage to many. Its targets must be together."""
    if not action.move:
        return action.verb in MANOEUVRES and MANOEUVRES[action.verb].is_spray
    move = moves_of(fighter, fight)[action.move]
    return move.targets == "many" and bool(move.best and move.best.damage)


def takes_the_first(action: Action, fighter: NarniaFighter, fight: NarniaFight) -> bool:
    """Whether its targets are a first choice and fallbacks, as in "attack Sarge or Guard"."""
    if action.move:
        return action.has_fallbacks
    return len(action.targets) > 1 and not covers_an_area(action, fighter, fight)


def targets_in_reach(
    action: Action, fighter: NarniaFighter, moment: Moment, fight: NarniaFight
) -> tuple[str, ...]:
    """Those of its targets on whom it can be carried out, with everyone standing as in `moment`."""
    reach = reach_of(action, fighter, fight)
    near = [
        moment[name]
        for name in action.targets
        if name == fighter.name or fight.in_reach(fighter, moment[name], reach)
    ]
    if near and covers_an_area(action, fighter, fight):
        groups = ([other for other in near if fight.together(one, other)] for one in near)
        # The hidden are not counted, or the choice of group would give them away.
        near = max(groups, key=lambda group: sum(not each.sheet.hidden for each in group))
    elif takes_the_first(action, fighter, fight) and fight.first_up(action.targets):
        near = near if any(map(fight.rules.is_up, near)) else []
    return tuple(target.name for target in near)


def plan_in_places(fighter: NarniaFighter, order: Order, movement: Movement) -> list[PlannedAction]:
    """The plan as everyone's runs leave it. An action with nobody in reach spends nothing."""
    name, fight, state = fighter.name, movement.fight, fighter.state
    plan, runs = plan_actions(fighter, order), movement.runs.get(name, {})
    times = {number: time for number, _, time in movement.timed(name)}
    for planned in plan:
        action = planned.ordered = planned.action
        if run := runs.get(planned.number):
            planned.action = DODGE if movement.is_needless(name, run) else action
        elif action.targets:
            planned.moment = moment = movement.at(times[planned.number])
            targets = targets_in_reach(action, moment[name], moment, fight)
            planned.action = action._replace(targets=targets) if targets else LOST
        after = state
        if planned.action is not LOST:
            after = state_after(state, planned.action.verb, planned.weapon)
        if action.verb == "reload" and planned.before.ammo != state.ammo == after.ammo:
            after = after._replace(clips=state.clips)  # The shots that it was for were not fired.
        planned.before, planned.after, state = state, after, after
    return plan


# Closing in


def runs_needed(
    fighter: NarniaFighter, goal: NarniaFighter | str, reach: int | None, fight: NarniaFight
) -> float:
    """How many runs bring a goal that stays put within reach. Infinity if no number does."""
    if not isinstance(goal, str) and goal.has_escaped:
        return inf
    if reach is None or (gap := fight.distance(fighter, goal) - reach) <= 0:
        return 0
    yards = yards_run(fighter.sheet)
    return ceil(gap / yards) if yards and gap < inf else inf


def run_toward(name: str) -> Action:
    return Action("run", (name,))


def first_target(action: Action, fight: NarniaFight) -> NarniaFighter:
    return fight.first_up(action.targets) or fight.fighters[action.targets[0]]


def closing_runs(action: Action, fighter: NarniaFighter, fight: NarniaFight) -> list[Action]:
    """The runs after which the action reaches its first target, if a round has time for all."""
    if not action.targets or fighter.position is None:
        return []
    target = first_target(action, fight)
    runs = runs_needed(fighter, target, reach_of(action, fighter, fight), fight)
    is_in_time = runs + cost(action) <= fighter.sheet.actions
    return [run_toward(target.name)] * int(runs) if is_in_time else []


def after_run(fighter: NarniaFighter, action: Action, fight: NarniaFight) -> NarniaFighter:
    """Where an action leaves the fighter, if everyone else stands still."""
    if action.verb != "run" or not (action.place or action.targets):
        return fighter
    goal = action.place or first_target(action, fight)
    return fight.advance(fighter, goal, yards_run(fighter.sheet))


def with_runs(actions: Iterable[Action], fighter: NarniaFighter, fight: NarniaFight) -> Order:
    """As many of the actions as there is time for, each after the runs that it needs."""

    def spelt_out(here: NarniaFighter) -> Iterator[Action]:
        for action in actions:
            if action.targets and action.verb != "run" and here.name not in action.targets:
                target = first_target(action, fight)
                runs = runs_needed(here, target, reach_of(action, here, fight), fight)
                if runs == inf:
                    continue
                for run in [run_toward(target.name)] * min(int(runs), here.sheet.actions):
                    here = after_run(here, run, fight)
                    yield run
            here = after_run(here, action, fight)
            yield action

    return Order(tuple(islice(spelt_out(fighter), fighter.sheet.actions)))
