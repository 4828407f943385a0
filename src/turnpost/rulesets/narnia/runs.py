"""Where everyone is at each moment of a round, in a fight with places (NR44 to NR47, NR51).

A fighter's actions share the round equally, and a run covers its yards evenly over its share. Runs
need no dice, so all of this is known before anything is rolled.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import inf, lcm

from turnpost.ruleset import Action, Order
from turnpost.rulesets.narnia.actions import CHASE, RUNS, Moment, cost, yards_run
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter


@dataclass(slots=True)
class Run:
    """One action of running. It makes for a place or follows a fighter, or else goes nowhere."""

    begins: int
    ends: int
    yards: int
    goal: str = ""
    quarry: str = ""
    leaves: bool = False
    """Its goal is an exit, and the order holds nothing more to do."""

    def yards_by(self, time: int) -> int:
        return self.yards * (time - self.begins) // (self.ends - self.begins)


class Movement:
    """All the runs of one round. Its clock has so many ticks that each action begins on one."""

    def __init__(self, fight: NarniaFight, orders: Mapping[str, Order]) -> None:
        self.fight, self._orders = fight, orders
        self._ticks = lcm(*(fight.fighters[name].sheet.actions for name in orders))
        found = ((name, dict(self._list_runs(name))) for name in orders)
        self.runs = {name: runs for name, runs in found if runs}
        """Each runner's runs, by their numbers in the order."""
        self._choose_quarries()
        self._moments: dict[int, Moment] = {0: fight.fighters}
        self.left: dict[str, int] = {}
        """Who goes out by an exit, and when."""
        every = [(name, run) for name, runs in self.runs.items() for run in runs.values()]
        # Each moment is worked out from earlier ones, so they are filled in from the first.
        for time in sorted({time for _, run in every for time in (run.begins, run.ends)}):
            self.positions(time)
        for name, run in every:
            if run.leaves and not fight.distance(self.positions(run.ends)[name], run.goal):
                self.left.setdefault(name, run.ends)

    def timed(self, name: str) -> Iterator[tuple[int, Action, int]]:
        """Each action of a fighter's order, with its number and the time at which it begins."""
        time, each = 0, self._ticks // self.fight.fighters[name].sheet.actions
        for number, action in enumerate(self._orders[name].actions, 1):
            yield number, action, time
            time += each * cost(action)

    def at(self, time: int) -> Moment:
        """Everyone as an action that begins at this time finds them."""
        now = self.positions(time)
        gone = {name: now[name].escaped() for name, when in self.left.items() if when <= time}
        return {**now, **gone} if gone else now

    def at_end(self) -> Moment:
        return self.positions(self._ticks)

    def is_needless(self, name: str, run: Run) -> bool:
        """Whether it finds the runner where they want to be, and so is a dodge (NR45)."""
        if not (run.goal or run.quarry):
            return True
        before, after = self.positions(run.begins)[name], self.positions(run.ends)[name]
        return before.position == after.position and self.left.get(name) != run.ends

    # What each run is for

    def _list_runs(self, name: str) -> Iterator[tuple[int, Run]]:
        sheet, actions = self.fight.fighters[name].sheet, self._orders[name].actions
        for number, action, time in self.timed(name):
            if action.verb == CHASE or (action.verb in RUNS and (action.place or action.targets)):
                run = Run(time, time + self._ticks // sheet.actions, yards_run(sheet), action.place)
                if action.targets:
                    first_up = self.fight.first_up(action.targets)
                    run.quarry = first_up.name if first_up else action.targets[0]
                elif action.place and self.fight.places[action.place].exit:
                    run.leaves = is_last_thing_to_do(actions, number - 1)
                yield number, run

    def _choose_quarries(self) -> None:
        """Judged on the orders as given, so that it does not matter who is taken first."""
        chosen = [
            (runs[number], quarry)
            for name, runs in self.runs.items()
            for number, action, _ in self.timed(name)
            if number in runs
            and (quarry := self._fleeing(name) if action.verb == CHASE else self._met(name, number))
        ]
        for run, quarry in chosen:
            run.goal, run.quarry = "", quarry

    def _fleeing(self, name: str) -> str:
        """The nearest foe in sight who runs to a place that is farther off than they are (NR47)."""
        fight, chaser = self.fight, self.fight.fighters[name]
        fleeing = [
            (yards, run.begins, foe.name)
            for foe in fight.foes_of(chaser)
            if not foe.sheet.hidden
            for run in self.runs.get(foe.name, {}).values()
            if run.goal
            and (yards := fight.distance(chaser, foe)) < inf
            and (run.leaves or fight.distance(chaser, run.goal) > yards)
        ]
        return min(fleeing, key=lambda each: each[:2])[2] if fleeing else ""

    def _met(self, name: str, number: int) -> str:
        """Whom a run to a place is meant to reach, if they are coming the other way (NR46)."""
        fight, goal = self.fight, self.runs[name][number].goal
        later = (action for action in self._orders[name].actions[number:] if action.place != goal)
        following = next(later, None)
        target = fight.first_up(following.targets) if goal and following else None
        if target is None or target.name == name or fight.distance(target, goal):
            return ""
        for run in self.runs.get(target.name, {}).values():
            bound_for = fight.fighters[run.quarry] if run.quarry else run.goal
            if bound_for and not fight.distance(fight.fighters[name], bound_for):
                return target.name
        return ""

    # Where the runs lead

    def positions(self, time: int) -> Moment:
        """Everyone at this time. Whoever has gone out by an exit is still standing in it."""
        if time not in self._moments:
            now, following = dict(self.fight.fighters), dict[str, Run]()
            for name, runs in self.runs.items():
                if not (begun := [run for run in runs.values() if run.begins < time]):
                    continue
                run = begun[-1]
                if run.ends < time:
                    now[name] = self._moments[run.ends][name]
                elif run.quarry:
                    following[name] = run
                else:
                    start = self._moments[run.begins][name]
                    now[name] = self.fight.advance(start, run.goal or start, run.yards_by(time))
            self._follow(following, now, time)
            self._moments[time] = now
        return self._moments[time]

    def _follow(self, following: dict[str, Run], now: dict[str, NarniaFighter], time: int) -> None:
        """Moves each follower toward where their quarry is by now, so the quarry goes first."""
        while following:
            ready = [name for name, run in following.items() if run.quarry not in following]
            for name in ready:
                run = following.pop(name)
                start = self._moments[run.begins][name]
                goal = self.fight.last_seen(start, self.fight.fighters[run.quarry], now[run.quarry])
                now[name] = self.fight.advance(start, goal, run.yards_by(time))
            if not ready:
                for fighter in self._meet(following, time):
                    now[fighter.name] = fighter
                    del following[fighter.name]

    def _meet(self, following: Mapping[str, Run], time: int) -> tuple[NarniaFighter, ...]:
        """Two who follow each other share the yards between them, by their speeds (NR46).

        In a longer ring, the nearest two who are apart do so, and the rest can then follow them.
        """
        fight, pairs = self.fight, []
        for name in _find_ring(following):
            quarry = following[name].quarry
            since = max(following[name].begins, following[quarry].begins)
            one, other = self._moments[since][name], self._moments[since][quarry]
            # An NPC may know a shorter way than a PC does. They meet on the way that both know.
            if fight.distance(other, one) > fight.distance(one, other):
                one, other = other, one
            pairs.append((fight.distance(one, other), since, one, other))
        gap, since, one, other = min(pairs, key=lambda pair: (not pair[0], pair[0], pair[2].name))
        runs = following[one.name], following[other.name]
        own, others = (run.yards_by(time) - run.yards_by(since) for run in runs)
        share = int(gap) * own // (own + others) if 0 < gap < own + others else own
        one = fight.advance(one, other, share)
        return one, fight.advance(other, one, others)


def is_last_thing_to_do(actions: Sequence[Action], index: int) -> bool:
    """Whether nothing follows the run at this index but dodges, and more runs to its place."""
    return all(a.verb == "dodge" or a.place == actions[index].place for a in actions[index:])


def _find_ring(following: Mapping[str, Run]) -> list[str]:
    """Fighters of whom each follows the next, given that everyone's quarry is a follower too."""
    name, path = next(iter(following)), []
    while name not in path:
        path.append(name)
        name = following[name].quarry
    return path[path.index(name) :]


def after_running(fight: NarniaFight, movement: Movement) -> NarniaFight:
    """Puts the runners where they ended. One who was dropped gets no farther than the exit."""
    moved = []
    for name, runs in movement.runs.items():
        fighter = fight.fighters[name].with_position(movement.at_end()[name].position)
        goal = runs[max(runs)].goal
        heading = goal if goal and fight.distance(fighter, goal) else ""
        fighter = fighter.with_state(fighter.state._replace(heading=heading))
        leaves = name in movement.left and fight.rules.is_up(fighter) and fighter.can_act
        moved.append(fighter.escaped() if leaves else fighter)
    return fight.with_fighters(moved)
