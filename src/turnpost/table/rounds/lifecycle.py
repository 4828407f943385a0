"""Starting a fight, and opening, scheduling, closing and voiding its rounds.

Functions here that take a Play must be called with the campaign's lock held.
"""

from collections.abc import Sequence
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from turnpost.dice import RecordedDice
from turnpost.engine.common_steps import RollInitiative
from turnpost.engine.events import Event
from turnpost.engine.initiative import initiative_events, roll_initiative
from turnpost.engine.maps import map_facts
from turnpost.engine.reports import Report, status_rows
from turnpost.engine.round import round_title
from turnpost.engine.secrets import EVERYONE
from turnpost.errors import listed
from turnpost.files.writing import step_data
from turnpost.table.boards.scenes import thread_to_write_in
from turnpost.table.dice_record import (
    append_record_entry,
    record_round_rolls,
    rolls_by_key,
    spend_round_if_refused,
)
from turnpost.table.errors import Refused
from turnpost.table.locking import write_as
from turnpost.table.models import (
    Board,
    Character,
    Game,
    GivenOrder,
    Member,
    Round,
    Scene,
    Seed,
    Stage,
    Undo,
)
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.models.game import EntryKind
from turnpost.table.play import Play, append_to_log, find_round, load_play, set_fight
from turnpost.table.rounds import resolution
from turnpost.table.rounds.announcing import alert_gms, announce_round_opened, post_to_boards
from turnpost.table.rounds.holds import reason_to_stop, reason_to_wait, task_for_the_gm
from turnpost.table.rounds.resolution import awaited_characters, open_proposals

_HOW_IT_ENDED = {
    Stage.PUBLISHED: "has been published",
    Stage.UNDONE: "was undone",
    Stage.VOID: "was called off",
}
SATURDAY = 5


def start_fight(
    member: Member, scene: Scene | None = None, fighters: Sequence[Character] | None = None
) -> Round:
    """Rolls initiative and calls for orders, in this thread or else the main one.

    Without `fighters`, it takes in the NPCs and every PC who is in the thread.
    """
    with write_as(member, GM_ROLES, "start a fight"):
        play = load_play(member.campaign)
        if play.round:
            raise Refused(f"A fight is already on: this is {play.round.title.lower()}.")
        scene = thread_to_write_in(member, scene)
        set_fight(play, scene, _lineup(play, scene, fighters))
        if not play.fight.sides_standing():
            raise Refused("Nobody is up to fight. Add some sheets first.")
        play.game.fights += 1
        play.game.private_fights += play.is_private
        play.game.silent_rounds = 0
        round = open_round(play)
        report = Report(
            "A fight begins",
            events=(Event("start", EVERYONE, "Initiative is rolled. Orders, please."),),
            status=status_rows(play.fight),
            map=map_facts(play.fight),
            next_title=round.title,
            next_order=initiative_events(play.fight),
        )
        post_to_boards(play, report, [Board.OOG])
        announce_round_opened(play, round)
        return round


def _lineup(
    play: Play, scene: Scene | None, fighters: Sequence[Character] | None
) -> list[str] | None:
    present = [character for character in play.characters.values() if character.present]
    chosen = [each for each in present if fighters is None or each in fighters]
    if scene is None or not scene.is_private:
        return None if chosen == present else [character.name for character in chosen]
    inside = set(scene.characters.all())
    outside = [each.name for each in chosen if not (each.is_npc or each in inside)]
    if outside and fighters is not None:
        raise Refused(f"First add {listed(outside)} to the thread, or leave them out of the fight.")
    return [character.name for character in chosen if character.name not in outside]


def close_round(member: Member, round_key: str) -> None:
    """The GM closes the round. Anyone with no order gets their standing order or the default."""
    with write_as(member, GM_ROLES, "close a round"):
        play = load_play(member.campaign)
        round = current_round(play, round_key)
        if round.stage == Stage.OPEN:
            stop_taking_orders(play, round, by_gm=True)


def current_round(play: Play, key: str) -> Round:
    """The live round, if it has this key. A form or message for any other round is refused."""
    if play.round and play.round.key == key:
        return play.round
    old = find_round(play.campaign, key)
    gone = f"{old.title} {_HOW_IT_ENDED[Stage(old.stage)]}" if old else "That round is not in play"
    now = f"This is now {play.round.title.lower()}." if play.round else "No fight is on."
    raise Refused(f"{gone}, so nothing was done. {now}")


def open_round(play: Play, serial: int | None = None) -> Round:
    """Creates the next round, and rolls initiative for whoever needs it."""
    round = new_round(play, serial)
    spend_round_if_refused(play.campaign, round)
    dice = RecordedDice(resolution.dice_of(round))
    after = roll_initiative(play.fight, dice)
    record_round_rolls(play.campaign, round, f"{round.title}: initiative", [*dice.rolls.values()])
    step = step_data(RollInitiative(), rolls_by_key(dice.rolls.values()), play.rules)
    append_to_log(play, EntryKind.INITIATIVE, after, [step] if "dice" in step else [])
    return round


def open_round_after(play: Play, published: Round) -> Round:
    """Opens the round that follows this one.

    If this one was ruled again, the next had been open before, and some of its dice were seen. It
    comes back with the same dice, and so with the orders that were given and locked for them.
    """
    if published.after_undo != Undo.RULE_AGAIN:
        return open_round(play)
    called_off = play.campaign.rounds.filter(stage=Stage.VOID, seed=_seed_for(play))
    old = called_off.filter(serial=published.serial + 1).order_by("pk").last()
    if old is None:
        return open_round(play)
    round = open_round(play, old.serial)
    for rows in (old.orders, old.proposals):
        rows.filter(is_late=False, character__present=True).update(round=round)
    round.was_previewed, round.overruled = old.was_previewed, old.overruled
    if old.was_previewed:
        round.decisions, round.story = old.decisions, old.story
        stop_taking_orders(play, round, by_gm=True)
    save_and_schedule(play, round)
    close_if_all_locked(play)
    return round


def new_round(play: Play, serial: int | None = None) -> Round:
    """Creates the next round. Without a `serial`, its dice keys have never been used."""
    game, now = play.game, timezone.now()
    if serial is None and play.is_private:
        serial = game.private_rounds = game.private_rounds + 1
    elif serial is None:
        serial = game.rounds = game.rounds + 1
    game.save()
    play.round = round = Round(
        campaign=play.campaign,
        fight_number=game.fights,
        title=round_title(play.fight),
        serial=serial,
        scene=play.scene,
        lineup=None if play.lineup is None else sorted(play.lineup),
        is_private=play.is_private,
        private_fights_before=game.private_fights,
        seed=_seed_for(play),
        secret_seed=game.secret_seed,
    )
    set_deadline(round, game, None if reason_to_stop(play) else deadline_from(now, game), now)
    save_and_schedule(play, round)
    return round


def _seed_for(play: Play) -> Seed:
    return play.game.secret_seed if play.is_private else play.game.seed


def close_if_all_locked(play: Play) -> None:
    """Closes the round once every player who is not away has locked an order."""
    round = play.round
    if not round or round.stage != Stage.OPEN or any(awaited_characters(play, timezone.now())):
        return
    # With everyone away or down, rounds would otherwise run by in a rush.
    if round.orders.filter(is_locked=True, character__is_npc=False).exists():
        stop_taking_orders(play, round)


def stop_taking_orders(play: Play, round: Round, *, by_gm: bool = False) -> None:
    """Closes the round, and tells the GM if it now waits for them."""
    round.stage, round.remind_at, round.closed_by_gm = Stage.CLOSED, None, by_gm
    save_and_schedule(play, round)
    if not by_gm and (task := task_for_the_gm(play)):
        alert_gms(round, task)


def review_round(play: Play) -> None:
    """Call it after a change that may have held the live round up, or freed it.

    A round that is already counting down, and is not held up, keeps its time.
    """
    round = play.round
    if round and play.game.publishes_itself and (round.due_at is None or reason_to_wait(play)):
        save_and_schedule(play, round)


def refuse_open_proposals(play: Play) -> None:
    """Nobody sees a die of the round while it is still open what somebody does in it."""
    waiting = open_proposals(play)
    if names := [name for name, each in play.characters.items() if each.pk in waiting]:
        raise Refused(
            f"First confirm or correct how the post of {listed(names)} was read: on the desk, or "
            f'by writing "Accept: {names[0]}". "status" shows the post.'
        )


def admit_late_order(round: Round, late: GivenOrder) -> None:
    """Replaces the character's order with the late one, which stays locked if that was."""
    replaced = round.orders.filter(character=late.character_id, is_late=False)
    late.is_late, late.is_locked = False, replaced.filter(is_locked=True).exists()
    replaced.delete()
    round.proposals.filter(character=late.character_id, is_late=False).delete()
    late.save(update_fields=["is_late", "is_locked"])


def void_round(play: Play) -> None:
    """Voids the live round, if there is one, with its orders."""
    if play.round:
        play.round.stage = Stage.VOID
        save_and_schedule(play, play.round)
        if not play.round.is_private:
            append_record_entry(
                play.campaign, "void", title=play.round.title, scope=play.round.scope
            )
        play.round = None


def save_and_schedule(play: Play, round: Round) -> None:
    """Saves the round, with the time at which the clock should next look at it."""
    game, now = play.game, timezone.now()
    has_stopped = round.stage == Stage.OPEN and game.deadline_hours and not round.deadline
    if has_stopped and not game.paused_at and not reason_to_stop(play):
        set_deadline(round, game, deadline_from(now, game), now)
    round.due_at = next_due_time(play, round, now)
    round.save()


def next_due_time(play: Play, round: Round, now: datetime) -> datetime | None:
    """When the clock next has something to do for this round."""
    if play.game.paused_at:
        return None
    if round.stage == Stage.OPEN:
        return round.remind_at or round.deadline
    return now if is_ready_to_publish_itself(play, round) else None


def is_ready_to_publish_itself(play: Play, round: Round) -> bool:
    return round.stage == Stage.CLOSED and play.game.publishes_itself and not reason_to_wait(play)


def set_deadline(round: Round, game: Game, deadline: datetime | None, now: datetime) -> None:
    """Sets the deadline and the time of its reminder, without saving the round."""
    round.deadline, round.remind_at = deadline, None
    if deadline and game.reminder_hours:
        reminder = deadline - timedelta(hours=game.reminder_hours)
        round.remind_at = reminder if reminder > now else None


def deadline_from(start: datetime, game: Game) -> datetime | None:
    """The deadline of a round that opens at `start`. Weekends may not count towards it."""
    if game.deadline_hours is None:
        return None
    left = timedelta(hours=game.deadline_hours)
    if not game.skips_weekends:
        return start + left
    zone, moment = ZoneInfo(game.time_zone), start.astimezone(UTC)
    while True:
        day = moment.astimezone(zone).date()
        # In UTC, where an hour is an hour even on the day that the clocks change.
        midnight = datetime.combine(day + timedelta(days=1), time(), zone).astimezone(UTC)
        if day.weekday() < SATURDAY:
            if moment + left <= midnight:
                return moment + left
            left -= midnight - moment
        moment = midnight
