"""The GM's steps that take effect at once, between fights or while a round waits for orders."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from turnpost.dice import TRIAL_DICE
from turnpost.engine.belongings import AdjustGear, Award, Give
from turnpost.engine.common_steps import (
    CallInitiative,
    ChangeHouseRules,
    ChangeSheet,
    EndFight,
    Join,
    Rejoin,
    RollInitiative,
    ShowNumbers,
)
from turnpost.engine.events import Event
from turnpost.engine.fight import AnyFight, Step
from turnpost.engine.initiative import initiative_events
from turnpost.engine.orders import Action
from turnpost.engine.place_steps import PLACE_STEPS, ChangePlace
from turnpost.engine.renames import recased_names
from turnpost.engine.reports import Report, status_rows
from turnpost.engine.round import round_title
from turnpost.engine.secrets import PUBLIC
from turnpost.engine.steps import read_step, take_step
from turnpost.errors import listed
from turnpost.files.writing import step_data
from turnpost.table.boards.posts import notify_of_post
from turnpost.table.dice_record import record_report, rolls_by_key, serial_dice
from turnpost.table.errors import Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Board, Character, LogEntry, Member, Round, StandingOrder
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.models.game import EntryKind
from turnpost.table.play import Play, append_to_log, load_play
from turnpost.table.rounds.announcing import announce_round_opened, post_to_boards
from turnpost.table.rounds.awards import divide_awards
from turnpost.table.rounds.lifecycle import (
    close_if_all_locked,
    open_round,
    review_round,
    void_round,
)

_SETUP_STEPS = (Join, ChangeSheet, ChangeHouseRules, ShowNumbers)
_BOOKKEEPING_STEPS = (AdjustGear, Award, Give, *PLACE_STEPS)
"""These are posted without the status table, unless they put somebody out or bring them back."""


def take_gm_step(member: Member, key: str, value: Any = None) -> LogEntry:
    """Takes one step, written as in a fight file: `key` "reveal" with `value` "Sniper"."""
    with write_as(member, GM_ROLES, "do that"):
        play = load_play(member.campaign)
        return take_steps(play, [read_step(play.rules, key, value)], member)


def bring_in(member: Member, characters: Sequence[Character]) -> LogEntry:
    """Those who were sitting the fight out join it as they are, and roll initiative."""
    with write_as(member, GM_ROLES, "bring somebody in"):
        play = load_play(member.campaign)
        names = [name for name, each in play.characters.items() if each in characters]
        if not (names and all(map(play.sits_out, names))):
            raise Refused("Only somebody who is sitting a fight out can be brought in.")
        # The engine, and so the fight's file, takes them for fighters who left and are back.
        coming = (play.everyone.fighters[name] for name in names)
        play.fight = replace(play.fight, absent=(*play.fight.absent, *coming))
        return take_steps(play, [Rejoin(fighter=name) for name in names], member)


class NotAgreed(Refused):
    """Steps would end the fight or discard orders. The message says what would go."""


def take_agreed_steps(member: Member, steps: Sequence[Step], agreed: str = "") -> list[LogEntry]:
    """Takes the steps if they cost nothing, or just what `what_would_go` gave as `agreed`.

    They make one log entry, or two if an award reaches both into a fight and outside it.
    """
    with write_as(member, GM_ROLES, "do that"):
        play = load_play(member.campaign)
        if (cost := what_would_go(play, steps)) and cost != agreed:
            raise NotAgreed(cost)
        first, *rest = divide_awards(play, steps)
        entry = take_steps(play, first, member)
        return [entry, *(take_steps(load_play(member.campaign), more, member) for more in rest)]


def what_would_go(play: Play, steps: Sequence[Step]) -> str:
    """A warning if these steps would call off the live round, which no undo brings back."""
    steps = divide_awards(play, steps)[0] if steps else steps
    play = where_taken(play, steps)
    round, after = play.round, play.fight
    if round is None:
        return ""
    for step in steps:
        after = take_step(after, step, TRIAL_DICE).fight
    if _goes_on(play.fight, after):
        return ""
    orders = round.orders.select_related("character").order_by("pk")
    lost = [f"{o.character.name}'s {'locked ' * o.is_locked}order" for o in orders]
    lost += [f"{name}'s post" for name in round.proposals.values_list("character__name", flat=True)]
    lost += ["your draft"] * bool(round.story or json.loads(round.decisions))
    if not lost and all(isinstance(step, EndFight) for step in steps):
        return ""
    ends = "ends the fight, and " * after.is_over
    discards = f" It discards {listed(lost)}." if lost else ""
    return f"This {ends}calls off {round.title.lower()} unplayed.{discards} It cannot be undone."


def where_taken(play: Play, steps: Sequence[Step]) -> Play:
    """Steps that name somebody who sits the fight out are taken away from it.

    So are those that add a PC during a private fight: joining it would open the whole thread to
    their player, which only `bring_in` does.
    """
    if play.is_private and any(_adds_a_pc(play, step) for step in steps):
        return play.apart()
    named = [getattr(step, "fighter", None) for step in steps if not isinstance(step, Rejoin)]
    named += [name for step in steps for name in getattr(step, "fighters", None) or ()]
    out = {name.casefold() for name in play.everyone.fighters if play.sits_out(name)}
    return play.apart() if any(str(name).casefold() in out for name in named if name) else play


def _adds_a_pc(play: Play, step: Step) -> bool:
    if isinstance(step, Rejoin):
        gone = (f for f in play.everyone.absent if f.name not in (play.lineup or ()))
        return any(not f.is_npc and f.name.casefold() == step.fighter.casefold() for f in gone)
    return isinstance(step, Join) and bool(step.sheet.get("player"))


def _goes_on(before: AnyFight, after: AnyFight) -> bool:
    """A step may end the fight or play rounds of its own, and then the live round has no place."""
    return not after.is_over and after.rounds == before.rounds


def take_steps(
    play: Play, steps: Sequence[Step], by: Member | None = None, cause: str = ""
) -> LogEntry:
    """Takes several steps as one log entry, with one post. Needs the campaign's lock.

    `by` and `cause`, or else the first step's reason, go into the sheets' histories.
    """
    play = where_taken(play, steps)
    before, round = play.fight, play.round
    if not round and any(isinstance(step, CallInitiative | RollInitiative) for step in steps):
        raise Refused("No fight is on. Start one, and initiative is rolled.")
    renamed = [_rename_character(step, play) for step in steps if isinstance(step, ChangeSheet)]
    after, events, as_written = _apply_steps(play, before, steps)
    for character in renamed:  # Only now is each name known to be one that can be stored.
        character.save(update_fields=["name", "former_names"])
    if by and not by.is_gm and events:
        events[0] = replace(events[0], details=(*events[0].details, f"By {by.name}."))
    for step in steps:
        if isinstance(step, ChangeSheet):
            _follow_renames(play, before, after, step)
        elif isinstance(step, ChangePlace) and step.name:
            follow_place_rename(play, step.place, step.name)
    goes_on = round is not None and _goes_on(before, after)
    if round and goes_on:
        refuse_changing_seen_dice(round, before, after)
        note_steps_after_preview(round, listed(step.title.lower() for step in steps))
        after, _, rolled = _apply_steps(play, after, [RollInitiative()])
        as_written += [step for step in rolled if "dice" in step]
    else:
        after = after if round else after.ended()

    titles = {step.title for step in steps}
    report = Report(titles.pop() if len(titles) == 1 else "Changes", events=tuple(events))
    if not play.is_private:
        record_report(play.campaign, "step", report.view(PUBLIC))
    entry = append_to_log(
        play, EntryKind.STEP, after, as_written, report, by, cause or steps[0].reason
    )
    if not goes_on:
        void_round(play)
    is_new = not goes_on and not after.is_over
    if is_new:
        open_round(play)
    _post_steps(play, steps, report, before, was_in_fight=round is not None)
    if play.round and (is_new or any(isinstance(step, CallInitiative) for step in steps)):
        announce_round_opened(play, play.round)
    close_if_all_locked(play)
    review_round(play)
    return entry


def _apply_steps(
    play: Play, fight: AnyFight, steps: Sequence[Step]
) -> tuple[AnyFight, list[Event], list[dict[str, Any]]]:
    """The fight after these steps, their events, and the steps with their dice for the log."""
    events: list[Event] = []
    as_written = []
    for step in steps:
        with serial_dice(
            play.campaign, play.game, in_private=play.is_private, label=step.title
        ) as dice:
            fight, happened = take_step(fight, step, dice)
        events += happened
        as_written.append(step_data(step, rolls_by_key(dice.rolls.values()), play.rules))
    return fight, events, as_written


def _post_steps(
    play: Play, steps: Sequence[Step], report: Report, before: AnyFight, was_in_fight: bool
) -> None:
    is_bookkeeping = all(isinstance(step, _BOOKKEEPING_STEPS) for step in steps)
    if is_bookkeeping and _who_is_up(play.fight) == _who_is_up(before):
        for post in post_to_boards(play, report, [Board.OOG]):
            notify_of_post(post)
    elif was_in_fight or not all(isinstance(step, _SETUP_STEPS) for step in steps):
        _post_with_status(play, report, before)
    elif play.has_had_a_fight:
        post_to_boards(play, report, [Board.OOG])


def _who_is_up(fight: AnyFight) -> list[str]:
    return [name for name, fighter in fight.fighters.items() if fight.rules.is_up(fighter)]


def _post_with_status(play: Play, report: Report, before: AnyFight) -> None:
    """Posts a step with the status after it, and the initiative order if players see it change."""
    if not report.view(PUBLIC).events:
        return
    report = replace(report, status=status_rows(play.fight))
    now = replace(
        report, next_title=round_title(play.fight), next_order=initiative_events(play.fight)
    )
    then = replace(report, next_order=initiative_events(before))
    has_changed = now.view(PUBLIC).next_order != then.view(PUBLIC).next_order
    for post in post_to_boards(play, now if has_changed else report)[:1]:
        notify_of_post(post)


def note_steps_after_preview(round: Round, what: str) -> None:
    """What changes the fight ahead of a round whose dice the GM has seen is a ruling on it."""
    if round.was_previewed:
        round.overruled.append(f"Ahead of the round, after its preview: {what}.")
        round.save(update_fields=["overruled"])


def refuse_changing_seen_dice(round: Round, before: AnyFight, after: AnyFight) -> None:
    """Refuses to change whether a fighter is hidden or an NPC once their dice have been seen.

    Hidden fighters roll on the secret seed, and so may NPCs, so the change would be a reroll.
    """
    for name, fighter in after.fighters.items():
        old = before.fighters.get(name)
        if not old or (old.sheet.hidden, old.is_npc) == (fighter.sheet.hidden, fighter.is_npc):
            continue
        if round.was_previewed or round.orders.filter(character__name=name, is_locked=True):
            raise Refused(
                f"That would reroll {name}'s dice, which have been seen. "
                "Add it to this round's draft, to follow the round."
            )


def refuse_renaming(step: ChangeSheet, play: Play) -> None:
    name = play.fight.fighter(step.fighter).name
    if step.changes.get("name", name) != name:
        raise Refused("Dice are keyed by name, so a name can change only between fights.")


def _follow_renames(play: Play, before: AnyFight, after: AnyFight, step: ChangeSheet) -> None:
    """Keeps stored orders meaning the same fighter, weapon or skill under its new name."""
    old = before.fighter(step.fighter)
    character = next(c for c in play.characters.values() if c.find_in({old.name: old}))
    renames = recased_names(old.sheet, after.fighters.get(character.name, old).sheet)
    weapons, skills = (renames.get(k, {}) | step.renames.get(k, {}) for k in ("weapons", "skills"))
    if not (weapons or skills or character.name != old.name):
        return

    def follow(action: Action, owner: int) -> Action:
        targets = tuple(character.name if name == old.name else name for name in action.targets)
        if owner != character.pk:
            return action._replace(targets=targets)
        weapon = weapons.get(action.weapon or "", action.weapon)
        return action._replace(
            targets=targets, weapon=weapon, text=skills.get(action.text, action.text)
        )

    _rewrite_orders(play, follow)


def follow_place_rename(play: Play, old: str, new: str) -> None:
    """Keeps stored orders meaning the same place under its new name."""

    def follow(action: Action, owner: int) -> Action:
        return action._replace(place=new) if action.place.casefold() == old.casefold() else action

    _rewrite_orders(play, follow)


def _rewrite_orders(play: Play, follow: Callable[[Action, int], Action]) -> None:
    """Passes each action of every pending order through `follow`, with its character's id."""
    standing = StandingOrder.objects.filter(character__campaign=play.campaign)
    for stored in (*standing, *(play.round.orders.all() if play.round else ())):
        actions = [follow(action, stored.character_id) for action in stored.order.actions]
        if (order := stored.order._replace(actions=tuple(actions))) != stored.order:
            stored.set_order(order, play.rules.write_order(order))
            stored.save()


def _rename_character(step: ChangeSheet, play: Play) -> Character:
    """Gives the step's new name, if it has one, to the character. The caller saves it."""
    if play.round:
        refuse_renaming(step, play)
    old = play.fight.fighter(step.fighter).name
    new = " ".join(str(step.changes.get("name") or old).split())
    if new != old:
        if new in play.characters:
            raise Refused(f"This campaign has had a {new}. Choose another name.")
        play.characters[new] = character = play.characters.pop(old)
        character.rename(new)
    return play.characters[new]
