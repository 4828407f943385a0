"""What a channel shows of the live round: the call for orders, reminders, and the status."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from django.utils import timezone

from turnpost.errors import RulesetError
from turnpost.markup import Block, Heading
from turnpost.markup.discord import MESSAGE_LENGTH, discord_messages
from turnpost.messages.follow_ups import MY_STATUS
from turnpost.messages.notices import call_subject, describe_closed
from turnpost.messages.status import describe_public_status, describe_timing
from turnpost.table.discord.copies import referees_channel
from turnpost.table.models import (
    Board,
    DiscordChannel,
    DiscordLink,
    DiscordMessage,
    Game,
    GivenOrder,
    Letter,
    Proposal,
    Round,
    Stage,
)
from turnpost.table.models.outbox import LetterKind
from turnpost.table.models.rounds import LIVE
from turnpost.table.play import Play, load_play
from turnpost.table.rounds.fight_view import fight_view

MOST_PINGS = 60  # Their mentions leave half a message for the words.
_CUT_SHORT = f'\n-# There are more. "{MY_STATUS.label}" lists them all.'


class FightMessage(NamedTuple):
    key: str
    text: str
    round: Round | None
    has_buttons: bool = True
    pings: tuple[int, ...] = ()


def status_key(channel: DiscordChannel) -> str:
    return f"status/{channel.channel_id}"


def fight_versions(campaigns: Collection[int]) -> dict[int, list[object]]:
    """For each campaign, a value that changes when its fight may have. It loads no fight.

    It changes every minute too, for what is too rare to look for, such as days away.
    """
    minute = timezone.now().replace(second=0, microsecond=0)
    rounds = Round.objects.filter(campaign__in=campaigns, stage__in=LIVE)
    sources = (
        Game.objects.filter(campaign__in=campaigns).values_list("campaign", "latest", "paused_at"),
        rounds.values_list("campaign", "pk", "stage", "deadline", "remind_at", "scene"),
        GivenOrder.objects.filter(round__in=rounds).values_list(
            "round__campaign", "pk", "is_locked"
        ),
        Proposal.objects.filter(round__in=rounds).values_list("round__campaign", "pk"),
        DiscordLink.objects.filter(campaign__in=campaigns).values_list("campaign", "pk"),
        DiscordChannel.objects.values_list("campaign", "pk", "board", "scene", "is_gone"),
    )
    versions: dict[int, list[object]] = defaultdict(lambda: [minute])
    for rows in sources:
        for campaign, *values in rows.order_by("pk"):
            versions[campaign].append(values)
    return versions


def fight_messages(channel: DiscordChannel) -> list[FightMessage]:
    """Those that the channel should hold now, the oldest first."""
    try:
        return _messages_about(load_play(channel.campaign).seen_by(None), channel)
    except RulesetError:  # The boards outlive a ruleset that is missing or broken.
        return []


def _messages_about(play: Play, channel: DiscordChannel) -> list[FightMessage]:
    round, messages = play.round, list[FightMessage]()
    if round:
        round.campaign = play.campaign  # so that its buttons need no query
    if holds_status(channel):
        text = _one_message(list(describe_public_status(play)))
        messages.append(FightMessage(status_key(channel), text, round, round is not None))
    calls = DiscordMessage.objects.filter(key__startswith=f"call/{channel.channel_id}/")
    last = calls.exclude(message_id=None).select_related("round__scene").order_by("pk").last()
    if last and last.round and last.round.stage != Stage.OPEN:
        text = _one_message([describe_closed(last.round)])
        messages.append(FightMessage(last.key, text, last.round, has_buttons=False))
    is_here = round and channel == referees_channel(channel.campaign, Board.IG, round.scene)
    if round and is_here and round.stage == Stage.OPEN:
        messages += _calls(channel, play, round)
    return messages


def holds_status(channel: DiscordChannel) -> bool:
    """A campaign has one status message, in its table talk if that has a channel."""
    channels = channel.campaign.discord_channels.filter(is_gone=False).order_by("pk")
    best = min(channels, key=lambda c: (c.scene_id is not None, c.board != Board.OOG), default=None)
    return channel == best


def _calls(channel: DiscordChannel, play: Play, round: Round) -> Iterator[FightMessage]:
    """The call is edited as people post, which pings nobody again."""
    view = fight_view(play, None)
    links = channel.campaign.discord_links.filter(
        member__in=[play.characters[name].member_id for name in view.yet_to_post],
        member__removed_at=None,
    )
    pings = tuple(links.order_by("pk").values_list("discord_id", flat=True)[:MOST_PINGS])

    def message(key: str, kind: LetterKind) -> FightMessage:
        mentions = "\n" + " ".join(f"<@{user}>" for user in pings) if pings else ""
        blocks: list[Block] = [Heading(call_subject(round, kind), 2), describe_timing(view, None)]
        text = discord_messages(blocks, MESSAGE_LENGTH - len(mentions))[0]
        return FightMessage(key, text + mentions, round, pings=pings)

    call_key = f"call/{channel.channel_id}/{round.key}"
    yield message(call_key, LetterKind.ROUND_OPENED)
    # A reminder that fell due before the call could be sent would only repeat it.
    sent = DiscordMessage.objects.exclude(message_id=None)
    reminder = Letter.objects.filter(round=round, kind=LetterKind.REMINDER).order_by("pk").last()
    if (
        pings
        and reminder
        and sent.filter(key=call_key, created_at__lt=reminder.created_at).exists()
    ):
        key = f"reminder/{channel.channel_id}/{reminder.pk}"
        if not sent.filter(key=key).exists():
            yield message(key, LetterKind.REMINDER)


def _one_message(blocks: list[Block]) -> str:
    first, *rest = discord_messages(blocks, MESSAGE_LENGTH - len(_CUT_SHORT))
    return first + _CUT_SHORT * bool(rest)
