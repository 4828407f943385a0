"""Undoing the latest round or step. The log keeps both the original and the undo."""

import json
from dataclasses import replace

from turnpost.engine.events import Event
from turnpost.engine.fight import AnyFight
from turnpost.engine.initiative import initiative_events
from turnpost.engine.orders import PASS
from turnpost.engine.place_steps import ChangePlace
from turnpost.engine.reports import Report, status_rows
from turnpost.engine.round import read_order
from turnpost.engine.saving import load_report
from turnpost.engine.secrets import EVERYONE, PUBLIC, Audience, only
from turnpost.table.boards.posts import notify_of_post
from turnpost.table.boards.scenes import current_scene, open_or_main
from turnpost.table.cleaning import clean_text
from turnpost.table.dice_record import append_record_entry, record_report, renew_seed
from turnpost.table.discord.copies import queue_undoing
from turnpost.table.errors import Refused
from turnpost.table.former_names import renamed_in_log
from turnpost.table.locking import write_as
from turnpost.table.models import Board, GivenOrder, LogEntry, Member, Round, Stage, Undo
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.models.game import EntryKind
from turnpost.table.play import (
    Play,
    append_to_log,
    fight_after,
    load_play,
    report_of,
    set_fight,
    with_current_players,
)
from turnpost.table.rounds.announcing import announce_round_opened, post_to_boards
from turnpost.table.rounds.history import (
    brought_in_by,
    last_entry_during_fight,
    steps_since,
    undoable_round,
    undoable_step,
)
from turnpost.table.rounds.lifecycle import new_round, review_round, save_and_schedule, void_round
from turnpost.table.rounds.map_editing import changes_only_looks
from turnpost.table.rounds.resolution import plan_orders
from turnpost.table.rounds.steps import (
    follow_place_rename,
    note_steps_after_preview,
    refuse_changing_seen_dice,
)

WHAT_FOLLOWS = {
    Undo.RULE_AGAIN: "It will be ruled again, with the same orders and the same dice.",
    Undo.REOPEN: "It is open for orders again, with no locks and new dice.",
}


def undo_round(member: Member, round_key: str, how: Undo, reason: str = "") -> Round:
    """Undoes the round and any step since, and calls off the next round."""
    with write_as(member, GM_ROLES, "undo a round"):
        play = load_play(member.campaign)
        old = undoable_round(play)
        if old is None or old.result is None or old.key != round_key:
            raise Refused("Only the latest round can be undone, and only until the next fight.")
        if old.is_private and not (old.scene and old.scene.is_private and not old.scene.closed_at):
            raise Refused("Its thread has since been closed, or opened to everyone.")
        details = [WHAT_FOLLOWS[how], *_reason_lines(reason)]
        if any(_is_public(entry) for entry in steps_since(play, old.result)):
            details.append("The GM's steps since then are undone with it.")
        if play.round:
            fate = "wait for it, with their dice" if how == Undo.RULE_AGAIN else "are void"
            details.append(f"Any orders for {play.round.title.lower()} {fate}.")
        event = Event("undo", EVERYONE, f"The GM undoes {old.title.lower()}.", tuple(details))

        earlier = _with_those_out_as_they_are(play, _fight_before(old.result, play))
        void_round(play)
        old.stage = Stage.UNDONE
        old.save(update_fields=["stage"])
        queue_undoing(old)
        set_fight(play, open_or_main(old.scene) or current_scene(play.campaign), old.lineup)
        title = f"{old.fight_title}, {old.title.lower()}"
        if not old.is_private:
            append_record_entry(play.campaign, "undo", title=title, scope=old.scope, how=how.value)
        _go_back_before(play, old.result, earlier, Report("Undone", events=(event,)))
        round = _reopen_round(play, old) if how == Undo.REOPEN else _restore_closed_round(play, old)
        for order in old.orders.filter(is_late=False):
            order.pk, order.round = None, round
            order.is_locked = order.is_locked and how == Undo.RULE_AGAIN
            order.save()
        if how == Undo.RULE_AGAIN:
            _restore_default_orders(play, round, old.result, member)

        report = Report(
            "Undone",
            events=(event,),
            story=f"{old.title} did not happen as it was told above.",
            status=status_rows(play.fight),
            next_title=round.title,
            next_order=initiative_events(play.fight),
        )
        notify_of_post(post_to_boards(play, report)[0])
        if how == Undo.REOPEN:
            announce_round_opened(play, round)
        return round


def undo_step(member: Member, entry_key: str, reason: str = "") -> None:
    """Undoes the latest log entry, if it is a step that did not end the fight."""
    with write_as(member, GM_ROLES, "undo a step"):
        play = load_play(member.campaign)
        entry = undoable_step(play)
        if entry is None or entry.key != entry_key:
            raise Refused("Only the latest step can be undone, and none that ended a fight.")
        play = play.apart() if play.round and entry.fight_number is None else play
        undone = report_of(entry)
        title = undone.title
        audience: Audience = EVERYONE if _is_public(entry) else only()
        text = f"The GM undoes the last step: {title.lower()}."
        report = Report("Undone", events=(Event("undo", audience, text, _reason_lines(reason)),))
        if not play.is_private:
            record_report(play.campaign, "step", report.view(PUBLIC))
        before = play.fight
        if play.lineup:
            play.lineup -= {fighter.name for fighter in brought_in_by(entry, play.campaign)}
        _go_back_before(play, entry, _fight_before(entry, play), report)
        for step in reversed(json.loads(entry.steps)):
            if "name" in (change := step.get(ChangePlace.key, ())):
                follow_place_rename(play, change["name"], change["place"])
        if play.round and not changes_only_looks(undone):
            refuse_changing_seen_dice(play.round, before, play.fight)
            note_steps_after_preview(play.round, f"undoing {title.lower()}")
            review_round(play)
        if play.has_had_a_fight:
            post_to_boards(play, report, [Board.OOG])


def _reopen_round(play: Play, old: Round) -> Round:
    """The round again, open for orders and with new dice."""
    if not play.is_private:
        renew_seed(play.campaign, play.game)
    round = new_round(play)
    round.after_undo = Undo.REOPEN
    round.save()
    return round


def _restore_closed_round(play: Play, old: Round) -> Round:
    """The round again, closed, with the same dice and the GM's draft."""
    kept = ("campaign", "fight_number", "title", "serial", "seed", "secret_seed", "opened_at")
    play.round = round = Round(
        **{name: getattr(old, name) for name in (*kept, "overruled", "decisions", "story")},
        **{name: getattr(old, name) for name in ("lineup", "is_private", "private_fights_before")},
        scene=play.scene,
        stage=Stage.CLOSED,
        after_undo=Undo.RULE_AGAIN,
        was_previewed=True,
    )
    save_and_schedule(play, round)
    return round


def _restore_default_orders(play: Play, round: Round, result: LogEntry, gm: Member) -> None:
    """Makes those who gave no order do again what they did the first time.

    A standing order may have been changed since, by somebody who had seen the round's seed. The log
    has the old order only in its plain form, so that is parsed here.
    """
    [played] = json.loads(result.steps)
    for plan in plan_orders(play):
        name = plan.character.name
        text = played["orders"].get(name, play.rules.write_order(PASS))
        if plan.given is None and text != play.rules.write_order(plan.order):
            kept = GivenOrder(round=round, character=plan.character, author=gm)
            kept.set_order(read_order(play.fight, name, text), text)
            kept.save()


def _fight_before(entry: LogEntry, play: Play) -> AnyFight:
    assert entry.previous
    return fight_after(entry.previous, play.campaign)


def _with_those_out_as_they_are(play: Play, earlier: AnyFight) -> AnyFight:
    """Those who sat the fight out keep what they did meanwhile. They may not even know of it."""
    lineup = play.campaign.rounds.latest("pk").lineup
    if lineup is None:
        return earlier
    now = fight_after(last_entry_during_fight(play), play.campaign)
    fighters = {name: f for name, f in earlier.fighters.items() if name in lineup}
    fighters |= {name: f for name, f in now.fighters.items() if name not in lineup}
    absent = [f for f in earlier.absent if f.name in lineup]
    absent += [f for f in now.absent if f.name not in lineup]
    in_order = {n: fighters[n] for n in (*earlier.fighters, *now.fighters) if n in fighters}
    return replace(earlier, fighters=in_order, absent=tuple(absent)).with_places(earlier.places)


def _go_back_before(play: Play, entry: LogEntry, earlier: AnyFight, report: Report) -> None:
    assert entry.previous
    if gone := renamed_in_log(play.campaign.log.filter(pk__gte=entry.pk)) & earlier.fighters.keys():
        raise Refused(f"{min(gone)} has been renamed since. Change things back with new steps.")
    play.game.latest = entry.previous
    restored = with_current_players(earlier, play.characters.values())
    append_to_log(play, EntryKind.UNDO, restored, report=report, cause="Undone")


def _is_public(entry: LogEntry) -> bool:
    return bool(entry.report and load_report(entry.report).view(PUBLIC).events)


def _reason_lines(reason: str) -> tuple[str, ...]:
    reason = " ".join(clean_text(reason, "A reason", 500).split())
    return (f"Reason: {reason}",) if reason else ()
