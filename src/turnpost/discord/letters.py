"""Discord's Transport: sends a letter as a direct message, less what a channel shows already."""

import asyncio
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace

from turnpost.discord.bot import Bot, db
from turnpost.discord.faults import UNREACHABLE, Down, Rejected
from turnpost.discord.receiving import open_dm
from turnpost.discord.sending import Outgoing, send
from turnpost.engine.narration import ig_post, oog_post
from turnpost.markup import Block, Heading, Items, Table
from turnpost.markup.discord import discord_messages
from turnpost.messages.notices import Notice
from turnpost.messages.transport import LetterRefused, NotNeeded, send_letters
from turnpost.table.boards.private_lines import wording_for
from turnpost.table.boards.reading import report_document
from turnpost.table.boards.visibility import public_posts
from turnpost.table.discord.channels import channel_for
from turnpost.table.models import Board, DiscordLink, Letter, Member, Post, Round
from turnpost.table.models.outbox import Channel, LetterKind
from turnpost.table.permissions import viewer_of
from turnpost.table.rounds.history import results_of

NO_CONSENT = "They have not agreed to direct messages."

_PROMPTS = (LetterKind.ROUND_OPENED, LetterKind.REMINDER)


async def send_direct_messages(bot: Bot) -> None:
    await db(send_letters, DiscordTransport(bot, asyncio.get_running_loop()))


class DiscordTransport:
    """It is called in a thread, and hands each letter to the bot's event loop."""

    channel = Channel.DISCORD

    def __init__(self, bot: Bot, loop: asyncio.AbstractEventLoop) -> None:
        self._bot, self._loop = bot, loop

    def send(self, letter: Letter, notice: Notice) -> None:
        member = letter.member
        assert member
        blocks = _not_in_a_channel(letter, member, notice.blocks)
        if not blocks:
            raise NotNeeded
        links = DiscordLink.objects.filter(member=member)
        if (link := links.first()) is None:
            raise LetterRefused("They have unlinked their Discord account.")
        if not (link.allows_dms or letter.in_reply_to):  # Whoever writes to the bot is answered.
            raise LetterRefused(NO_CONSENT)
        title = f"{member.campaign.name}: {notice.subject}"
        texts = discord_messages([Heading(title, 3), *blocks])
        if self._bot.is_closed():
            raise Down(UNREACHABLE)
        try:
            asyncio.run_coroutine_threadsafe(self._send(letter, link, texts), self._loop).result()
        except CancelledError:
            raise Down(UNREACHABLE) from None
        except Rejected as refusal:
            if refusal.is_about_the_place:
                links.update(trouble=str(refusal))
            raise
        links.exclude(trouble="").update(trouble="")

    async def _send(self, letter: Letter, link: DiscordLink, texts: Sequence[str]) -> None:
        channel_id = await open_dm(self._bot, link)
        buttons = await self._bot.letter_buttons(self._bot, letter)
        answered = int(letter.in_reply_to) if letter.in_reply_to.isdecimal() else None
        for number, text in enumerate(texts, 1):
            part = Outgoing(
                text,
                view=buttons if number == len(texts) else None,
                reply_to=answered if number == 1 else None,
            )
            key = f"letter/{letter.key}/{channel_id}/{number}"
            await send(self._bot, channel_id, key, part, letter=letter)

    def close(self) -> None:
        """The connection is the bot's."""


def _not_in_a_channel(letter: Letter, member: Member, blocks: list[Block]) -> list[Block]:
    """As much of a letter as its reader cannot find in the campaign's channels."""
    post, round = letter.post, letter.round
    if letter.kind == LetterKind.POST and post and _is_shown(post):
        if post.report:
            own, public = (
                report_document(post.report, post.board, viewer_of(who)) for who in (member, None)
            )
            return [*_only_in(own, public)]
        return blocks if wording_for(post, member).private_lines else []
    if letter.kind in _PROMPTS and round and _has_channel(round):
        return []
    if letter.kind == LetterKind.RESULTS and round and _has_channel(round):
        own_view, public_view = results_of(round, member), results_of(round, None)
        if own_view and public_view:
            return [*_only_in(oog_post(own_view), oog_post(public_view))] or [
                *_only_in(ig_post(own_view), ig_post(public_view))
            ]
    return blocks


def _is_shown(post: Post) -> bool:
    is_public = public_posts(post.campaign).filter(pk=post.pk).exists()
    return is_public and channel_for(post.campaign, post.board, post.scene) is not None


def _has_channel(round: Round) -> bool:
    return any(channel_for(round.campaign, board, round.scene) for board in Board)


def _only_in(own: Sequence[Block], public: Sequence[Block]) -> Iterator[Block]:
    """The blocks, lines and rows of a member's view that the public's lacks, with headings."""
    items = [item for block in public if isinstance(block, Items) for item in block.items]
    rows = [row for block in public if isinstance(block, Table) for row in block.rows]
    heading: list[Block] = []
    for block in own:
        match block:
            case Heading():
                heading, is_new = [block] if block.level > 1 else [], False
            case Items():
                block = Items([item for item in block.items if item not in items])
                is_new = bool(block.items)
            case Table():
                block = replace(block, rows=[row for row in block.rows if row not in rows])
                is_new = bool(block.rows)
            case _:
                is_new = block not in public
        if is_new:
            yield from (*heading, block)
            heading = []
