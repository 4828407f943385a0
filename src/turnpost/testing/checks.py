"""The trial rounds of the conformance suite, and the checks that it makes of each.

The rounds are made from fight files, and are the same every time. A check yields what is wrong
with one round, and its function's name is its title.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from turnpost.dice import Dice, RecordedRoll, Roll, SeededDice, parse
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.initiative import roll_initiative
from turnpost.engine.order_checks import legal_actions
from turnpost.engine.orders import PASS, Order, OrderError, Takes
from turnpost.engine.places import Place, link_places
from turnpost.engine.plugins import guard_ruleset
from turnpost.engine.reports import Report, summaries
from turnpost.engine.round import RoundInput, play_round, read_order
from turnpost.engine.saving import load_fight, load_report, save_fight, save_report
from turnpost.engine.secrets import GM, PUBLIC, redact
from turnpost.files import Played

FIGHTS = 2
ROUNDS = 5
PLACES = link_places(
    [
        Place(name="west end", near={"east end": 15, "low wall": 5}),
        Place(name="east end", near={"back lane": 30, "priest hole": 5}),
        Place(name="low wall", cover=2),
        Place(name="back lane", exit=True),
        Place(name="priest hole", hidden=True),
    ]
)


class WatchedDice:
    """Notes every roll that is asked for, repeats too."""

    def __init__(self, source: Dice) -> None:
        self._source = source
        self.rolls: list[RecordedRoll] = []

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        roll = self._source.roll(key, expression, secret=secret)
        self.rolls.append(RecordedRoll(key, roll, secret))
        return roll


@dataclass(frozen=True, slots=True)
class TrialRound:
    """A round that is ready to play."""

    fight: AnyFight
    orders: dict[str, Order]
    seed: str

    def play(self) -> tuple[AnyFight, Report, list[RecordedRoll]]:
        dice = WatchedDice(SeededDice(self.seed, "round"))
        return *play_round(self.fight, RoundInput(self.orders), dice), dice.rolls

    def __str__(self) -> str:
        write = self.fight.rules.write_order
        orders = "; ".join(f"{name}: {write(order)}" for name, order in self.orders.items())
        return f"round {self.fight.rounds + 1} ({orders})"


def trial_rounds(files: Sequence[Played]) -> Iterator[TrialRound]:
    """Yields the rounds of a few fights between each file's fighters, some with an NPC hidden."""
    for played in files:
        written = [(e.actor, e.text) for s in played.steps for e in s.report.view(GM).orders]
        for number in range(FIGHTS):
            start = played.steps[0].fight
            yield from _play_trials(start, written, f"open {number}")
            yield from _play_trials(_with_one_hidden(start, number), written, f"hidden {number}")
        if _knows_places(start) and not start.places:
            placed = _among_places(start)
            yield from _play_trials(placed, written, "places")
            yield from _play_trials(_with_one_hidden(placed, 0), written, "places, hidden")


def _knows_places(fight: AnyFight) -> bool:
    """A game that was written before there were places is not held to them."""
    rules = fight.rules
    if not rules.verbs:
        return bool(rules.move_rules.plays_moves)
    return any(verb.takes is Takes.PLACE for verb in rules.verbs)


def _among_places(fight: AnyFight) -> AnyFight:
    """The PCs are in the first place, and the NPCs in the next."""
    npcs = (fighter for fighter in fight.fighters.values() if fighter.is_npc)
    there = PLACES.position_at("east end")
    return fight.with_places(PLACES).with_fighters(npc.with_position(there) for npc in npcs)


def _with_one_hidden(fight: AnyFight, number: int) -> AnyFight:
    npcs = [fighter for fighter in fight.fighters.values() if fighter.is_npc]
    chosen = [npcs[number % len(npcs)]] if npcs else []
    return fight.with_fighters(
        replace(npc, sheet=npc.sheet.model_copy(update={"hidden": True})) for npc in chosen
    )


def _play_trials(
    fight: AnyFight, written: list[tuple[str | None, str]], seed: str
) -> Iterator[TrialRound]:
    choose = Random(seed).choice
    for number in range(ROUNDS):
        fight = roll_initiative(fight, SeededDice(seed, f"initiative {number}"))
        orders = {f.name: choose(_possible_orders(f, fight, written)) for f in fight.standing()}
        yield (trial := TrialRound(fight, orders, f"{seed}, {number}"))
        fight, _, _ = trial.play()
        if len(fight.sides_standing()) < 2:
            return


def _possible_orders(
    fighter: AnyFighter, fight: AnyFight, written: list[tuple[str | None, str]]
) -> list[Order]:
    """The orders to choose from. Suggested and written ones are repeated, to be chosen more."""
    rules = fight.rules
    offered = [Order((action,)) for action in legal_actions(fight, fighter.name)]
    found = [rules.check_order(order, fighter, fight) for order in offered]
    found += [rules.suggest(fighter, fight)] * (1 + len(found) // 2)  # so that fights get somewhere
    unknown = [f.name.casefold() for f in fight.fighters.values() if not fighter.knows_of(f)]
    for name, text in written:
        if name == fighter.name and not any(other in text.casefold() for other in unknown):
            with suppress(OrderError):
                order = read_order(fight, name, text)
                found += [order] * 2 * all(action.rolled is None for action in order.actions)
    return [PASS, *found]


def same_inputs_give_the_same_result(trial: TrialRound) -> Iterator[str]:
    def result(trial: TrialRound) -> object:
        after, report, rolls = trial.play()
        return save_fight(after), report, rolls

    anew = replace(trial.fight, rules=guard_ruleset(type(trial.fight.rules)))
    if not result(trial) == result(trial) == result(replace(trial, fight=anew)):
        yield "Played again, it comes out differently. Use only the dice given, and keep no memory."


def a_round_changes_nothing_that_it_is_given(trial: TrialRound) -> Iterator[str]:
    before = save_fight(trial.fight)
    trial.play()
    if save_fight(trial.fight) != before:
        yield "The fight was changed in place, which would make a preview count. Return a new one."


def state_survives_saving(trial: TrialRound) -> Iterator[str]:
    after, report, _ = trial.play()
    loaded = load_fight(after.rules, json.loads(json.dumps(save_fight(after))))
    for name, fighter in after.fighters.items():
        if loaded.fighters[name] != fighter:
            yield f"This was saved:\n{fighter}\nbut this was loaded:\n{loaded.fighters[name]}"
    if loaded.house != after.house:
        yield f"The house rules were {after.house!r}, but were loaded as {loaded.house!r}."
    if load_report(json.loads(json.dumps(save_report(report)))).view(GM) != report.view(GM):
        yield "The round's events read differently once they have been saved."


def every_offered_option_is_a_legal_order(trial: TrialRound) -> Iterator[str]:
    fight, rules = trial.fight, trial.fight.rules
    for fighter in fight.standing():
        offered = [Order((action,)) for action in legal_actions(fight, fighter.name)]
        for order in (PASS, rules.suggest(fighter, fight), trial.orders[fighter.name], *offered):
            yield from _check_reads_back(order, fighter, fight)
        for order in offered if fight.rounds == 0 else ():
            given = {fighter.name: rules.check_order(order, fighter, fight)}
            replace(trial, orders=trial.orders | given).play()


def _check_reads_back(order: Order, fighter: AnyFighter, fight: AnyFight) -> Iterator[str]:
    rules = fight.rules
    text = rules.write_order(order)
    try:
        meant = rules.check_order(order, fighter, fight)
        read = read_order(fight, fighter.name, text)
    except OrderError as refusal:
        yield f'{fighter.name} is offered "{text}", which is refused: {refusal}'
        return
    if rules.write_order(read) != rules.write_order(meant):
        yield f'{fighter.name} is offered "{text}", which is read as "{rules.write_order(read)}".'


def every_event_has_an_audience_and_words(trial: TrialRound) -> Iterator[str]:
    _, report, _ = trial.play()  # This raises for an event with no audience.
    for viewer, who in ((GM, "the GM"), (PUBLIC, "the public")):
        for event in report.view(viewer).events:
            if not (event.text.strip() or event.story.strip()):
                yield f'The event "{event.kind}" reaches {who} with no words.'


def every_fighter_can_be_summed_up(trial: TrialRound) -> Iterator[str]:
    after, _, _ = trial.play()
    for name, fighter in after.fighters.items():
        if not after.rules.status(fighter, after).condition:
            yield f"{name}'s status has no condition in words."
        if lacking := set(after.rules.open_facts) - after.rules.summary(fighter, after).keys():
            yield f"{name}'s summary lacks {sorted(lacking)}, which `open_facts` lists."
            return
    json.dumps(redact(summaries(after), GM))


def no_dice_key_is_used_twice(trial: TrialRound) -> Iterator[str]:
    _, _, rolls = trial.play()
    for key, uses in Counter(rolled.key for rolled in rolls).items():
        if uses > 1:
            yield f'"{key}" is rolled {uses} times. One key always gives the same dice.'


def locked_dice_are_the_dice_that_count(trials: Sequence[TrialRound]) -> Iterator[str]:
    """A fighter may fall before rolling, so a key counts as unused only if no round rolls it."""
    shown = used = 0
    for trial in trials:
        rolls = {key: (roll.expression, is_secret) for key, roll, is_secret in trial.play()[2]}
        for name, order in trial.orders.items():
            fighter = trial.fight.fighters[name]
            for own in trial.fight.rules.own_dice(order, fighter, trial.fight):
                promised = parse(own.dice).text, own.is_secret or fighter.sheet.hidden
                shown, used = shown + 1, used + (own.key in rolls)
                if rolls.get(own.key, promised) != promised:
                    yield (
                        f'In {trial}, "{own.key}" is shown as (dice, secret) = {promised} on '
                        f"locking, but rolled as {rolls[own.key]}."
                    )
    if shown and not used:
        yield "No round rolls any of the keys that `own_dice` shows to a player who locks."


def hidden_fighters_stay_hidden(trial: TrialRound) -> Iterator[str]:
    after, report, rolls = trial.play()
    open_dice = (f"the open dice {key}" for key, _, is_secret in rolls if not is_secret)
    hidden = [name for name, fighter in after.fighters.items() if fighter.sheet.hidden]
    yield from _leaks(hidden, after.fighters, [*_told_to_everyone(report), *open_dice])


def places_are_kept_and_stay_secret(trial: TrialRound) -> Iterator[str]:
    if not (places := trial.fight.places):
        return
    after, report, _ = trial.play()
    if after.places != places or not all(f.position for f in after.fighters.values()):
        yield "The round has lost where somebody is. Use `with_state` and `with_fighters`."
    if any(f.has_escaped and after.rules.is_up(f) for f in after.fighters.values()):
        yield "Somebody who has left by an exit is still up. Have `is_up` ask `has_escaped`."
    yield from _leaks(places.hidden, places, _told_to_everyone(report))


def _told_to_everyone(report: Report) -> list[str]:
    view = report.view(PUBLIC)
    return [repr(event) for event in (*view.orders, *view.events, *view.status)]


def _leaks(hidden: Collection[str], names: Iterable[str], told: list[str]) -> Iterator[str]:
    """A complaint for each line that has one of the hidden names."""
    in_sight = [name for name in names if name not in hidden]
    for name in hidden:
        if not any(name in other for other in in_sight):  # "Guard" is in "Guard 2".
            leaks = (line for line in told if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", line))
            yield from (f"{name} is hidden, but everyone is shown {line}" for line in leaks)
