"""Who is told what during a fight, by a post on the boards or a notice in the outbox.

Call these inside the transaction that makes the news, so that both are saved or neither is.
"""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from django.utils import timezone

from turnpost.engine.events import Event
from turnpost.engine.narration import ig_post, oog_post, story_part
from turnpost.engine.reports import Report, ReportView
from turnpost.engine.saving import save_report
from turnpost.engine.secrets import PUBLIC
from turnpost.markup import Format, write
from turnpost.table.accounts.members import members_of
from turnpost.table.boards.posts import post_report
from turnpost.table.models import Board, Campaign, Character, Member, Post, Role, Round
from turnpost.table.models.accounts import GM_ROLES, PLAYING_ROLES
from turnpost.table.models.outbox import LetterKind
from turnpost.table.outbox.notices import notify
from turnpost.table.play import Play
from turnpost.table.rounds.holds import reason_to_stop
from turnpost.table.rounds.resolution import awaited_characters, given_orders


class PreparedReport(NamedTuple):
    """A report in each form that is stored. For a large round these take long to make."""

    public: ReportView
    saved: dict[str, dict[str, Any]]
    """What each board keeps of it. The OOG board keeps it all."""
    public_text: dict[str, str]
    """By board, for searching."""

    @classmethod
    def of(cls, report: Report) -> "PreparedReport":
        view = report.view(PUBLIC)
        documents = {Board.OOG: oog_post(view), Board.IG: ig_post(view)}
        return cls(
            view,
            {Board.OOG: save_report(report), Board.IG: save_report(story_part(report))},
            {board: write(blocks, Format.TEXT) for board, blocks in documents.items() if blocks},
        )

    def ending_with(
        self, next_title: str, next_order: tuple[Event, ...], footer: tuple[str, ...]
    ) -> "PreparedReport":
        """Adds the parts of a round's report that are known only once the round is saved."""
        end = self.of(Report("", next_title=next_title, next_order=next_order, footer=footer))
        return PreparedReport(
            replace(
                self.public, next_title=next_title, next_order=end.public.next_order, footer=footer
            ),
            {board: end.saved[board] | saved for board, saved in self.saved.items()},
            {
                board: f"{text}\n{end.public_text.get(board, '')}"
                for board, text in self.public_text.items()
            },
        )


def post_to_boards(
    play: Play, report: Report, boards: Sequence[str] = (Board.OOG, Board.IG)
) -> list[Post]:
    """Posts a report on each of these boards for which it has something public to say."""
    return post_prepared(play, PreparedReport.of(report), boards)


def post_prepared(
    play: Play, report: PreparedReport, boards: Sequence[str] = (Board.OOG, Board.IG)
) -> list[Post]:
    view, saved, texts = report
    if not (view.events or view.order or view.next_order):
        return []
    return [
        post_report(play.campaign, board, saved[board], texts[board], scene=play.scene)
        for board in boards
        if board in texts
    ]


def announce_round_opened(play: Play, round: Round) -> None:
    notify(_members(round.campaign, PLAYING_ROLES), LetterKind.ROUND_OPENED, round=round)
    if why := reason_to_stop(play):
        alert_gms(round, why)


def send_reminders(play: Play, round: Round) -> None:
    """Reminds the players who have given no order, unless they are away."""
    given = given_orders(play)
    silent = (pc for pc in awaited_characters(play, timezone.now()) if pc.pk not in given)
    notify({pc.member for pc in silent if pc.member}, LetterKind.REMINDER, round=round)


def announce_results(round: Round) -> None:
    notify(_members(round.campaign, Role.values), LetterKind.RESULTS, round=round)


def alert_gms(round: Round, why: str) -> None:
    notify(_members(round.campaign, GM_ROLES), LetterKind.GM_NEEDED, round=round, text=why)


def tell_player(round: Round, character: Character, by: Member | None, news: str) -> None:
    """Tells a player what the GM has done about their order."""
    if character.member and character.member != by:
        notify([character.member], LetterKind.RECEIPT, round=round, text=news)


def _members(campaign: Campaign, roles: Collection[str]) -> list[Member]:
    return [member for member in members_of(campaign) if member.role in roles]
