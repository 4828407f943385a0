"""Plays a scenario's fights with the engine that plays real ones, in one process or several."""

import multiprocessing
import os
import random
import signal
import sys
import threading
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, fields, replace
from itertools import islice
from multiprocessing.connection import Connection, wait
from typing import NamedTuple

from turnpost.dice import Dice, QuickDice
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.initiative import roll_initiative
from turnpost.engine.round import resolve_round
from turnpost.engine.validation import blame_ruleset
from turnpost.errors import TurnpostError
from turnpost.forecast.limits import MOST_CORES
from turnpost.forecast.scenario import Scenario
from turnpost.processes import end_with_parent

FIGHTERS_A_BATCH = 800
PULSE_SECONDS = 0.5
LOWEST_PRIORITY = 19
ROUNDS_BETWEEN_DEADLOCK_CHECKS = 10


@dataclass(slots=True)
class Tally:
    """What a run of fights came to. It holds only counts, so runs add up the same in any order."""

    fights: int = 0
    stalemates: int = 0
    wins: Counter[str | None] = field(default_factory=Counter)
    """By side. Fights that left nobody up count under None."""
    rounds: Counter[int] = field(default_factory=Counter)
    """How many fights took each number of rounds, stalemates aside."""
    down: Counter[str] = field(default_factory=Counter)
    dead_in_fight: Counter[str] = field(default_factory=Counter)
    dead: Counter[str] = field(default_factory=Counter)
    """By the end of the aftermath."""
    escaped: Counter[str] = field(default_factory=Counter)
    any_pc_dead: int = 0
    every_pc_down: int = 0

    def add(self, other: "Tally") -> None:
        for count in fields(self):
            setattr(self, count.name, getattr(self, count.name) + getattr(other, count.name))


class FightEnd(NamedTuple):
    fight: AnyFight
    rounds: int
    sides: set[str]
    """Those still standing: more than one in a stalemate."""
    fallen: set[str]
    """Everyone who was down at some point."""


def play_fights(scenario: Scenario, numbers: range) -> Tally:
    tally = Tally()
    with blame_ruleset(scenario.fight.rules.name, "simulating a fight"):
        simulator = Simulator(scenario)
        for dice in dice_for(scenario, numbers):
            end = simulator.play_out(dice)
            _record(tally, end, simulator.aftermath(end.fight, dice))
    return tally


def dice_for(scenario: Scenario, numbers: range) -> Iterator[Dice]:
    """Each fight's dice depend on the seed and its own number, and not on who plays it."""
    for number in numbers:
        yield QuickDice(random.Random(f"{number}/{scenario.seed}".encode(errors="surrogatepass")))


class Simulator:
    """Plays one scenario again and again."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        # An unguarded ruleset is quicker, and `play_fights` reports its faults anyway.
        self._start = replace(scenario.fight, rules=type(scenario.fight.rules)())
        self._tactics = scenario.tactics()
        self._unhidden = {
            name: fighter.sheet.model_copy(update={"hidden": False})
            for name, fighter in scenario.fight.fighters.items()
            if fighter.sheet.hidden
        }

    def play_out(self, dice: Dice) -> FightEnd:
        fight, rounds = self._start, 0
        is_up, fallen = fight.rules.is_up, set()
        while True:
            if rounds == self._scenario.hidden_rounds:
                fight = self._reveal_hidden(fight)
            sides = set()
            for name, fighter in fight.fighters.items():
                if is_up(fighter):
                    sides.add(fighter.sheet.side)
                elif not fighter.has_escaped:
                    fallen.add(name)
            if len(sides) < 2 or self._is_stalemate(fight, rounds):
                return FightEnd(fight, rounds, sides, fallen)
            fight = roll_initiative(fight, dice)
            fight = resolve_round(fight, self._tactics.orders(fight), dice).fight
            rounds += 1

    def aftermath(self, fight: AnyFight, dice: Dice) -> AnyFight:
        after: AnyFight = self._tactics.aftermath(self._reveal_hidden(fight), dice)
        return after

    def _is_stalemate(self, fight: AnyFight, rounds: int) -> bool:
        is_time_to_check = rounds % ROUNDS_BETWEEN_DEADLOCK_CHECKS == 0
        return rounds == self._scenario.round_limit or (
            is_time_to_check and self._tactics.is_deadlocked(fight)
        )

    def _reveal_hidden(self, fight: AnyFight) -> AnyFight:
        if not self._unhidden:
            return fight
        return fight.with_fighters(
            replace(fighter, sheet=self._unhidden[name])
            for name, fighter in fight.fighters.items()
            if name in self._unhidden
        )


def _is_down(fighter: AnyFighter, fight: AnyFight) -> bool:
    """Leaving by an exit takes a fighter out of the fight, but it is not going down."""
    return not fight.rules.is_up(fighter.returned() if fighter.has_escaped else fighter)


def _record(tally: Tally, end: FightEnd, after: AnyFight) -> None:
    rules = after.rules
    tally.fights += 1
    if len(end.sides) > 1:
        tally.stalemates += 1
    else:
        tally.wins[next(iter(end.sides), None)] += 1
        tally.rounds[end.rounds] += 1
    down = end.fallen | {name for name, f in after.fighters.items() if _is_down(f, after)}
    dead = {name for name, fighter in after.fighters.items() if rules.is_dead(fighter)}
    tally.down.update(down)
    tally.dead.update(dead)
    tally.escaped.update(name for name, f in end.fight.fighters.items() if f.has_escaped)
    tally.dead_in_fight.update(name for name, f in end.fight.fighters.items() if rules.is_dead(f))
    party = {name for name, fighter in after.fighters.items() if not fighter.is_npc}
    tally.any_pc_dead += not party.isdisjoint(dead)
    tally.every_pc_down += party <= down


class Interrupted(TurnpostError):
    """A process was ended from outside before its fights were played."""


class Batch(NamedTuple):
    """A few fights of one scenario: as much as a process is given at a time."""

    scenario: int
    """Its index in the list of scenarios."""
    numbers: range


def all_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_CORES)


def run_scenarios(
    scenarios: Sequence[Scenario], cores: int = 1, *, in_background: bool = False
) -> Generator[list[Tally], None, None]:
    """Yields each scenario's tally as it grows. The last are the same on any number of cores.

    Closing the generator ends its processes. With `in_background` this process plays no fights
    itself, and its children give way to all other work.
    """
    count = len(list(islice(_batches(scenarios), cores)))
    if count > 1 or in_background:
        results = _play_in_children(scenarios, count, in_background)
    else:
        results = (
            [(batch, play_fights(scenarios[batch.scenario], batch.numbers))]
            for batch in _batches(scenarios)
        )
    tallies = [Tally() for _ in scenarios]
    with closing(results):
        for finished in results:
            for batch, tally in finished:
                tallies[batch.scenario].add(tally)
            yield tallies


def _batches(scenarios: Sequence[Scenario]) -> Iterator[Batch]:
    for index, scenario in enumerate(scenarios):
        size = max(1, FIGHTERS_A_BATCH // len(scenario.fight.fighters))
        for first in range(0, scenario.fights, size):
            yield Batch(index, range(first, min(first + size, scenario.fights)))


def _play_in_children(
    scenarios: Sequence[Scenario], count: int, in_background: bool
) -> Generator[list[tuple[Batch, Tally]], None, None]:
    """Yields the batches that have finished, at least once a pulse even if there are none."""
    batches = _batches(scenarios)
    with _start_children(scenarios, count, in_background) as pipes:
        try:
            busy = dict(zip(pipes, batches, strict=False))
            for pipe, batch in busy.items():
                pipe.send(batch)
            while busy:
                finished = []
                ready = wait(list(busy), PULSE_SECONDS)
                for pipe in [pipe for pipe in busy if pipe in ready]:
                    if isinstance(answer := pipe.recv(), TurnpostError):
                        raise answer
                    finished.append((busy.pop(pipe), answer))
                    if following := next(batches, None):
                        pipe.send(following)
                        busy[pipe] = following
                yield finished
        except (EOFError, ConnectionError):
            raise Interrupted("The simulation was stopped: one of its processes ended.") from None


@contextmanager
def _start_children(
    scenarios: Sequence[Scenario], count: int, in_background: bool
) -> Iterator[list[Connection]]:
    # Forking starts at once, but is safe only on Linux, in a program with no other threads.
    can_fork = sys.platform == "linux" and threading.active_count() == 1 and not in_background
    start = (
        multiprocessing.get_context("fork") if can_fork else multiprocessing.get_context("spawn")
    )
    pipes, children = [], []
    try:
        for _ in range(count):
            ours, theirs = start.Pipe()
            pipes.append(ours)
            with theirs:
                child = start.Process(target=_serve, args=(theirs, scenarios), daemon=True)
                child.start()
            children.append(child)
            if in_background and child.pid and hasattr(os, "setpriority"):
                with suppress(OSError):
                    os.setpriority(os.PRIO_PROCESS, child.pid, LOWEST_PRIORITY)
        yield pipes
    finally:
        for child in children:
            child.kill()
        for child in children:
            child.join()
        for pipe in pipes:
            pipe.close()


def _serve(pipe: Connection, scenarios: Sequence[Scenario]) -> None:
    """Runs in a child: plays each batch that it is sent. Ctrl-C is left to its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
    with suppress(EOFError, ConnectionError):
        while True:
            batch = pipe.recv()
            try:
                pipe.send(play_fights(scenarios[batch.scenario], batch.numbers))
            except TurnpostError as error:
                pipe.send(TurnpostError(str(error)))
