"""Discord's Transport: sends a letter as a direct message, less what a channel shows already."""

import asyncio
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from dataclasses import replace

from discord.ui import View

from turnpost.discord.bot import Bot, db
from turnpost.discord.buttons import BUTTONS_A_MESSAGE, follow_up_buttons, view_of
from turnpost.discord.faults import UNREACHABLE, Down, Rejected
from turnpost.discord.pictures import with_files
from turnpost.discord.sending import Outgoing, open_dm, send
from turnpost.engine.narration import ig_post, oog_post
from turnpost.maps.listing import MapList, maps_in
from turnpost.markup import Block, Heading, Items, Quote, Table
from turnpost.markup.discord import discord_messages
from turnpost.messages.follow_ups import FollowUp, follow_ups_of_letter
from turnpost.messages.notices import Notice
from turnpost.messages.transport import LetterRefused, NotNeeded, send_letters
from turnpost.table.boards.private_lines import Passage, as_read_by, wording_for
from turnpost.table.boards.reading import report_document
from turnpost.table.boards.visibility import public_posts
from turnpost.table.discord.channels import channel_for
from turnpost.table.discord.copies import channel_showing
from turnpost.table.links import with_whole_links
from turnpost.table.models import Board, DiscordLink, Letter, Member, Post
from turnpost.table.models.outbox import CALLS_FOR_ORDERS, Channel, LetterKind
from turnpost.table.permissions import viewer_of
from turnpost.table.rounds.history import results_of

NO_CONSENT = "They have not agreed to direct messages."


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
        links = DiscordLink.objects.filter(member=member)
        if (link := links.first()) is None:
            raise LetterRefused("They have unlinked their Discord account.")
        may_write = link.allows_dms or letter.in_reply_to  # Whoever writes to the bot is answered.
        blocks = notice.blocks
        if _is_in_a_channel(letter) or not may_write:
            blocks = _private_part(letter, member, blocks)
        if not blocks:
            raise NotNeeded
        if not may_write:
            raise LetterRefused(NO_CONSENT)
        blocks, files = with_files(member.campaign, blocks)
        title = f"{member.campaign.name}: {notice.subject}"
        texts = discord_messages([Heading(title, 3), *blocks])
        parts = [*map(Outgoing, texts[:-1]), Outgoing(texts[-1], files=files)]
        if self._bot.is_closed():
            raise Down(UNREACHABLE)
        try:
            asyncio.run_coroutine_threadsafe(self._send(letter, link, parts), self._loop).result()
        except CancelledError:
            raise Down(UNREACHABLE) from None
        except Rejected as refusal:
            if refusal.is_about_the_channel:
                links.update(trouble=str(refusal))
            raise
        links.exclude(trouble="").update(trouble="")

    async def _send(self, letter: Letter, link: DiscordLink, parts: list[Outgoing]) -> None:
        channel_id = await open_dm(self._bot, link)
        if letter.in_reply_to.isdecimal():
            parts[0] = replace(parts[0], reply_to=int(letter.in_reply_to))
        parts[-1] = replace(parts[-1], view=await _buttons_for(letter))
        for number, part in enumerate(parts, 1):
            key = f"letter/{letter.key}/{channel_id}/{number}"
            await send(self._bot, channel_id, key, part, letter=letter)

    def close(self) -> None:
        """The connection is the bot's."""


def _is_in_a_channel(letter: Letter) -> bool:
    """Whether a channel shows everyone the post or the round that this letter is about."""
    if post := letter.post:
        return channel_showing(post) is not None
    round = letter.round
    return round is not None and any(channel_for(round.campaign, b, round.scene) for b in Board)


def _private_part(letter: Letter, member: Member, blocks: list[Block]) -> list[Block]:
    """What is left of a letter once all that the whole table may know is taken out."""
    post, round = letter.post, letter.round
    if letter.kind == LetterKind.POST and post:
        is_public = public_posts(post.campaign).filter(pk=post.pk).exists()
        return _private_part_of_post(post, member) if is_public else blocks
    if round is None or (round.scene and round.scene.is_private):
        return blocks
    if letter.kind == LetterKind.RESULTS:
        own, public = results_of(round, member), results_of(round, None)
        if own and public:
            numbers = [*_only_in(oog_post(own), oog_post(public))]
            return numbers or [*_only_in(ig_post(own), ig_post(public))]
    return [] if letter.kind in CALLS_FOR_ORDERS else blocks


def _private_part_of_post(post: Post, member: Member) -> list[Block]:
    if post.report:
        own, public = (
            report_document(post.report, post.board, viewer_of(m)) for m in (member, None)
        )
        return [*_only_in(own, public)]
    return [_quote(line, member) for line in wording_for(post, member).private_lines]


def _quote(line: Passage, member: Member) -> Quote:
    tagged = as_read_by([line], member).with_results()
    words = tagged.partition("]")[2].rpartition("[")[0]
    return Quote(
        with_whole_links(words), f"Privately, to {line['to'] or 'the GM'}", is_markdown=True
    )


def _only_in(own: Sequence[Block], public: Sequence[Block]) -> Iterator[Block]:
    """The blocks, lines and rows of a member's view that the public's lacks, with headings."""
    items = [item for block in public if isinstance(block, Items) for item in block.items]
    rows = [row for block in public if isinstance(block, Table) for row in block.rows]
    heading: list[Block] = []
    for block in own:
        match block:
            case Heading():
                heading, is_new = [block] if block.level > 1 else [], False
            case MapList():
                is_new = block.map not in maps_in(public)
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


async def _buttons_for(letter: Letter) -> View | None:
    def offered() -> tuple[str, list[FollowUp]]:
        assert letter.member
        return letter.member.campaign.key, follow_ups_of_letter(letter)

    # The last are the GM's "Preview" and "Publish". Any that are left out are under /status.
    buttons = follow_up_buttons(*await db(offered))[-BUTTONS_A_MESSAGE:]
    return view_of(buttons) if buttons else None
