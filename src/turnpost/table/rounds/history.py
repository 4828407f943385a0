"""What has been played: published rounds, the talk around them, the GM's steps and whole fights.

Reading a published round needs no ruleset, so it still works when the campaign's is missing.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import F, Max, Min, Q, QuerySet, Subquery
from django.db.models.functions import Cast, Coalesce

from turnpost.engine.common_steps import Rejoin, RollInitiative
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.reports import ReportView
from turnpost.engine.saving import load_report
from turnpost.files.writing import write_fight_file
from turnpost.markup import Quote
from turnpost.table.boards import markdown
from turnpost.table.boards.private_lines import as_read_by
from turnpost.table.boards.reading import private_html
from turnpost.table.boards.visibility import public_posts
from turnpost.table.errors import Refused
from turnpost.table.models import Board, Campaign, LogEntry, Member, Post, Round, Scene, Stage
from turnpost.table.models.game import EntryKind
from turnpost.table.models.packed import PackedText
from turnpost.table.permissions import check_gm, viewer_of, visible_rounds
from turnpost.table.play import Play, fight_after, narrowed, report_of
from turnpost.table.prepared import prepared

RECENT_POSTS = 12


class RoundSummary(NamedTuple):
    key: str
    fight_number: int
    title: str
    fight_title: str


class LastRound(NamedTuple):
    key: str
    fight_title: str
    title: str
    published_at: datetime
    report: str
    """As JSON, with every secret still in it."""


class SpokenLine(NamedTuple):
    speaker: str
    html: str


def published_rounds(campaign: Campaign) -> QuerySet[Round]:
    """The published rounds that have not been undone, the latest first."""
    return campaign.rounds.filter(stage=Stage.PUBLISHED).order_by("-pk")


def results_of(round: Round, member: Member | None) -> ReportView | None:
    """A published round as this member may see it. It needs no ruleset."""
    report = round.report
    return load_report(report).view(viewer_of(member)) if report else None


def _published_for(campaign: Campaign, member: Member | None) -> QuerySet[Round]:
    rounds = visible_rounds(campaign, member).filter(stage=Stage.PUBLISHED).order_by("-pk")
    return rounds.only(
        "key", "campaign", "title", "fight_number", "is_private", "private_fights_before"
    )


def _summary(round: Round) -> RoundSummary:
    return RoundSummary(round.key, round.fight_number, round.title, round.fight_title)


def last_round(campaign: Campaign, member: Member | None) -> LastRound | None:
    report = Cast(Coalesce("results_post__report", "result__report"), PackedText())
    rounds = _published_for(campaign, member).annotate(at=F("result__created_at"), saved=report)
    return next((LastRound(r.key, r.fight_title, r.title, r.at, r.saved) for r in rounds[:1]), None)


def last_round_in(play: Play, member: Member | None) -> LastRound | None:
    if play.game.private_fights:
        return last_round(play.campaign, member)
    return _last_round_at(play.campaign, play.game.latest.key)


@lru_cache(maxsize=128)
def _last_round_at(campaign: Campaign, latest_entry: str) -> LastRound | None:
    """`last_round`, cached under the latest log entry's key: a publish or an undo adds an entry."""
    return last_round(campaign, None)


def find_played_round(campaign: Campaign, member: Member | None, key: str) -> Round | None:
    """A round that was published, though it may have been undone since."""
    played = visible_rounds(campaign, member).filter(
        key=key, stage__in=(Stage.PUBLISHED, Stage.UNDONE)
    )
    played = played.select_related("result", "results_post", "scene")
    return played.defer("result__state", "result__steps", "results_post__searchable").first()


def adjacent_rounds(
    round: Round, member: Member | None
) -> tuple[RoundSummary | None, RoundSummary | None]:
    """The published rounds just before and just after this one."""
    rounds = _published_for(round.campaign, member)
    before, after = rounds.filter(pk__lt=round.pk).first(), rounds.filter(pk__gt=round.pk).last()
    return _summary(before) if before else None, _summary(after) if after else None


def fights_of(campaign: Campaign, member: Member | None) -> list[tuple[int, list[RoundSummary]]]:
    """Each fight's number and rounds, the latest fight first."""
    rounds = map(_summary, _published_for(campaign, member))
    return [(n, list(some)[::-1]) for n, some in groupby(rounds, lambda round: round.fight_number)]


def recent_talk(
    play: Play, since: datetime | None, member: Member | None
) -> tuple[SpokenLine, ...]:
    """The last few things that PCs have said, with any private lines that are for this member.

    The coming round will gather what is open of them (M5).
    """
    lines = (
        SpokenLine(
            speaker, private_html(as_read_by(passages or (), member), speaker, mentions) or html
        )
        for speaker, html, passages, mentions, is_npc, at in _latest_story(
            play.campaign, play.scene
        )
        if is_npc is False and (since is None or at > since)
    )
    return tuple(line for line in lines if line.html)[::-1]


@prepared
def _latest_story(campaign: Campaign, scene: Scene | None) -> QuerySet[Post, tuple[Any, ...]]:
    posts = _open_story(campaign, scene).order_by("-pk")
    return posts.values_list(
        "speaker", "html", "passages", "mentions", "character__is_npc", "created_at"
    )[:RECENT_POSTS]


def talk_before(round: Round) -> list[Quote]:
    """What the PCs said in its thread between the last round's results and this one's (M5)."""
    earlier = published_rounds(round.campaign).filter(pk__lt=round.pk)
    earlier = (
        earlier.filter(scene=round.scene) if round.is_private else earlier.filter(is_private=False)
    )
    last: datetime | None = earlier.values_list("result__created_at", flat=True).first()
    until = round.result.created_at if round.result else None
    return gathered_talk(round.campaign, last or round.campaign.created_at, until, round.scene)


def gathered_talk(
    campaign: Campaign, since: datetime, until: datetime | None = None, scene: Scene | None = None
) -> list[Quote]:
    """What PCs said openly on the story board in this time, oldest first."""
    talk = _open_story(campaign, scene).filter(character__is_npc=False, created_at__gt=since)
    talk = talk.filter(created_at__lte=until) if until else talk
    said = talk.exclude(text="").order_by("pk").values_list("text", "rolls", "speaker")
    return [Quote(markdown.render_text(text, rolls), speaker) for text, rolls, speaker in said]


def _open_story(campaign: Campaign, scene: Scene | None) -> QuerySet[Post]:
    """What all in a thread can read there, and in the scenes that it follows on from."""
    if scene and scene.is_private:
        return scene.posts.filter(board=Board.IG, is_whisper=False, hidden_at=None)
    posts = public_posts(campaign).filter(board=Board.IG)
    if scene is None:
        return posts
    began = Scene.objects.filter(pk=scene.pk).values("created_at")
    return posts.filter(Q(scene=scene) | Q(scene=None) | Q(scene__closed_at__lte=Subquery(began)))


def undoable_round(play: Play) -> Round | None:
    if play.round and play.round.after_undo:
        return None
    latest = published_rounds(play.campaign).first()
    return latest if latest and latest.fight_number == play.game.fights else None


def undoable_step(play: Play) -> LogEntry | None:
    entry = play.game.latest
    if entry.kind != EntryKind.STEP or entry.previous is None:
        return None
    ended_a_fight = entry.fight_number is not None and play.fight.is_over
    return None if ended_a_fight else entry


def steps_since(play: Play, entry: LogEntry) -> list[LogEntry]:
    """The GM's steps after this entry, which would be undone with it."""
    later = play.campaign.log.filter(pk__gt=entry.pk).defer("state")
    steps = (step for step in _not_undone(later) if step.kind == EntryKind.STEP)
    end = last_entry_during_fight(play)
    return [step for step in steps if step.fight_number is not None or step.pk > end.pk]


def last_entry_during_fight(play: Play) -> LogEntry:
    """Up to this entry, nothing has passed between the latest fight and those who sat it out."""
    if play.round:
        return play.game.latest
    return play.campaign.log.filter(fight_number=play.game.fights).latest("pk")


def gm_log(member: Member, most: int = 20) -> list[tuple[LogEntry, ReportView]]:
    """The latest steps and undos with their secrets, which no board shows. For the GM alone."""
    check_gm(member)
    kinds = (EntryKind.STEP, EntryKind.UNDO)
    entries = member.campaign.log.filter(kind__in=kinds).defer("state").order_by("-pk")[:most]
    return [(entry, report_of(entry).view(viewer_of(member))) for entry in entries]


def fight_as_file(member: Member, number: int) -> str:
    """A fight file with every die written down. It holds the secrets, so it is for the GM."""
    check_gm(member)
    campaign = member.campaign
    # What was done away from the fight lies between its entries, and has no number.
    span = campaign.log.filter(fight_number=number).aggregate(
        first=Min("pk", default=0), last=Max("pk", default=0)
    )
    between = campaign.log.filter(pk__range=(span["first"], span["last"])).defer("state", "report")
    entries = [entry for entry in _not_undone(between) if entry.fight_number == number]
    if not entries or entries[0].previous is None:
        raise Refused(f"There is no fight {number}.")
    start = fight_after(entries[0].previous, campaign)
    first = campaign.rounds.filter(fight_number=number).order_by("pk").first()
    if first and first.lineup is not None:
        late = [fighter for entry in entries for fighter in brought_in_by(entry, campaign)]
        start = narrowed(start, set(first.lineup) - {fighter.name for fighter in late})
        start = replace(start, absent=(*start.absent, *late))
    steps = [step for entry in entries for step in json.loads(entry.steps)]
    return write_fight_file(
        start, list(_merge_initiative(steps)), title=f"{campaign.name}, fight {number}"
    )


def brought_in_by(entry: LogEntry, campaign: Campaign) -> list[AnyFighter]:
    """Those who sat the fight out until this entry, as they were just before it."""
    names = [step[Rejoin.key] for step in json.loads(entry.steps) if Rejoin.key in step]
    before = fight_after(entry.previous, campaign).fighters if names and entry.previous else {}
    return [before[name] for name in names if name in before]


def _not_undone(entries: QuerySet[LogEntry]) -> list[LogEntry]:
    """The entries that no undo has taken back, oldest first."""
    by_id = {entry.pk: entry for entry in entries}
    chain, entry = [], by_id.get(max(by_id, default=0))
    while entry:
        chain.append(entry)
        entry = by_id.get(entry.previous_id or 0)
    return chain[::-1]


def _merge_initiative(steps: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Moves the dice of initiative rolled just before a round into that round's own dice."""
    carried: dict[str, Any] = {}
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        if RollInitiative.key not in step:
            yield step | {"dice": carried | step.get("dice", {})} if carried else step
            carried = {}
        elif following and "orders" in following:
            carried = step["dice"]
        else:
            yield step
