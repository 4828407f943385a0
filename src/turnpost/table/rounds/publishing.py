"""Publishing a round. Its result, its dice, the next round and the notices are one transaction.

The round is played before that begins, and again within it only if something has changed meanwhile.
"""

import json
import logging
from copy import copy
from typing import NamedTuple

from django.db import connection, transaction

from turnpost.dice import commitment
from turnpost.engine.common_steps import EndFight
from turnpost.engine.initiative import initiative_events
from turnpost.engine.moves.round import awaits_story
from turnpost.errors import TurnpostError, listed
from turnpost.files.writing import step_data
from turnpost.table.dice_record import (
    record_head,
    record_report,
    record_round_rolls,
    renew_seed,
    rolls_by_key,
)
from turnpost.table.discord.copies import note_results
from turnpost.table.errors import Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Board, Member, Round, Stage
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.models.game import EntryKind
from turnpost.table.play import Play, append_to_log, load_play
from turnpost.table.rounds.announcing import (
    PreparedReport,
    announce_results,
    announce_round_opened,
    post_prepared,
    tell_player,
)
from turnpost.table.rounds.holds import refuse_open_claims
from turnpost.table.rounds.lifecycle import (
    current_round,
    open_round_after,
    refuse_open_proposals,
    save_and_schedule,
)
from turnpost.table.rounds.resolution import (
    Resolution,
    given_orders,
    plan_orders,
    resolve_live_round,
)

logger = logging.getLogger(__name__)


class PlayedRound(NamedTuple):
    """A round that is ready to save. Nobody may be shown it until its dice are spent."""

    result: Resolution
    report: PreparedReport


def play_ahead(play: Play, *, end_fight: bool = False) -> PlayedRound | None:
    """Plays the live round with no transaction open, and saves nothing.

    It never refuses. A refusal could tell of the dice, so it is left for `publish` to meet.
    """
    if play.round is None:
        return None
    try:
        round = copy(play.round)
        if end_fight:
            _add_ending(round)
        result = resolve_live_round(play, round)
        return PlayedRound(result, PreparedReport.of(result.report))
    except TurnpostError:
        return None


def publish_round(
    member: Member, round_key: str, *, end_fight: bool = False, ahead: PlayedRound | None = None
) -> Round:
    """Closes the round if it is open, and publishes it as drafted, perhaps as the fight's last.

    A caller with a transaction of its own calls `play_ahead` before that, and passes the result.
    """
    if member.is_gm and not (ahead or connection.in_atomic_block):
        ahead = play_ahead(load_play(member.campaign), end_fight=end_fight)
    with write_as(member, GM_ROLES, "publish a round"):
        play = load_play(member.campaign)
        round = current_round(play, round_key)
        if end_fight:
            _add_ending(round)
        publish(play, round, by_gm=True, ahead=ahead)
        return round


def _add_ending(round: Round) -> None:
    decisions = json.loads(round.decisions)
    if all(key != EndFight.key for key, _ in decisions):
        round.decisions = json.dumps([*decisions, [EndFight.key, {}]])


def publish(play: Play, round: Round, *, by_gm: bool, ahead: PlayedRound | None = None) -> None:
    """Saves and posts the round, played now unless `ahead` holds. Needs the campaign's lock."""
    campaign, game = play.campaign, play.game
    refuse_open_proposals(play)
    refuse_open_claims(play)
    plans = plan_orders(play)
    if awaits_story(play.fight, (plan.order for plan in plans)) and not round.story:
        raise Refused(
            f"{round.title} has no outcome yet. Write one in its preview, or in a message after "
            '"Story:", and then publish.'
        )
    # From here on, a refusal leaves the round previewed.
    result = resolve_live_round(play, round, plans, ahead.result if ahead else None)
    if unjudged := result.report.unjudged:
        raise Refused(
            f"First say what comes of {listed(stunt.name for stunt in unjudged)}: in the round's "
            f'preview, or by writing "Outcome for {unjudged[0].fighter}: what happens".'
        )
    is_as_played = ahead and ahead.result.report is result.report
    report = ahead.report if ahead and is_as_played else PreparedReport.of(result.report)

    for late in given_orders(play, late=True).values():
        left_out = f'{late.character.name}\'s late order, "{late.text}"'
        tell_player(round, late.character, None, f"{round.title} was published without {left_out}.")

    record_round_rolls(campaign, round, round.title, result.rolls, result.elsewhere)
    if not round.is_private:
        record_report(campaign, "round", report.public, scope=round.scope)
    if round.seed_id == game.seed_id:  # one that is ruled again is on a seed already revealed
        game.seed = round.seed  # the same row, already read
        renew_seed(campaign, game)

    anyone_acted = by_gm or any(not plan.character.is_npc for plan in result.plans if plan.given)
    game.silent_rounds = 0 if anyone_acted else game.silent_rounds + 1
    played = step_data(result.decided, rolls_by_key(result.rolls), play.rules)
    round.result = entry = append_to_log(
        play, EntryKind.ROUND, result.fight, [played], cause=round.title
    )
    round.stage, play.round = Stage.PUBLISHED, None
    save_and_schedule(play, round)

    following = None if play.fight.is_over else open_round_after(play, round)
    report = report.ending_with(
        next_title=following.title if following else "",
        next_order=initiative_events(play.fight) if following else (),
        footer=() if round.is_private else _footer(play, round),
    )
    posts = post_prepared(play, report)
    round.results_post = next((post for post in posts if post.board == Board.OOG), None)
    if round.results_post:
        round.save(update_fields=["results_post"])
    else:
        entry.report = report.saved[Board.OOG]
        entry.save(update_fields=["report"])
    note_results(round, posts)
    announce_results(round)
    if following and following.stage == Stage.OPEN:
        announce_round_opened(play, following)
    facts = round.scope, campaign.key, "a GM" if by_gm else "the clock"
    transaction.on_commit(lambda: logger.info("Published %s of campaign %s, by %s", *facts))


def _footer(play: Play, round: Round) -> tuple[str, ...]:
    """The lines under a round's post by which readers can check its dice."""
    (number, head), seed = record_head(play.campaign), play.game.seed
    return (
        f"These dice came from seed {round.seed.number}: {round.seed.value}",
        f"Seed {seed.number} has the hash {commitment(seed.value)}",
        f"The dice record's head, at entry {number}: {head}",
    )
