"""Direct messages to the bot, which are read as mail is. They count from when they were written."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial

import discord
from discord.ui import View
from django.db.models import Q, QuerySet
from django.utils import timezone

from turnpost.discord.bot import Bot, db
from turnpost.discord.buttons import BUTTONS_A_MESSAGE, button, view_of
from turnpost.discord.faults import Rejected
from turnpost.discord.inbox import act_once
from turnpost.discord.interactions import Caller, Screen, attempt, promise_answer, show
from turnpost.discord.sending import Outgoing, send
from turnpost.markup import Heading, Paragraph
from turnpost.messages.answering import read_message
from turnpost.messages.choosing import answer_with_follow_ups
from turnpost.messages.exchange import Exchange, TextMessage
from turnpost.messages.orders import could_be_orders
from turnpost.table.discord.seats import seat_of, seats_of
from turnpost.table.errors import Refused
from turnpost.table.locking import lock_campaign, write_transaction
from turnpost.table.models import DiscordArrival, DiscordMessage, Letter, Member, Submission
from turnpost.table.models.outbox import Channel, LetterKind
from turnpost.table.outbox.notices import notify
from turnpost.table.play import round_open_at

ONE_CONVERSATION = timedelta(minutes=30)

_NO_SEAT = (
    "You are in no game here, so nothing was done. Use /join in a game's channel to ask its GM, "
    "or /link with your code if you already play on the web or by mail."
)
_EDITED = "Changes to a message are not read. To change your order, send the new one."
_WHICH = "Which campaign is that for? Nothing is done until you choose."
_NO_FILES = Paragraph("Files are not read. For a long post, use /post.")


async def take_direct_message(bot: Bot, arrival: DiscordArrival) -> None:
    """A remark that is no campaign's letter is sent before the claim, and is safe to repeat."""
    seats = await db(seats_of, arrival.author_id)
    if arrival.is_deleted:
        pass
    elif not seats:
        await _remark(bot, arrival, "no seat", _NO_SEAT)
    elif arrival.was_acted_on:
        await _remark(bot, arrival, "edited", _EDITED)
    elif exchange := await db(_read_for_one_of, seats, arrival):
        await db(act_once, arrival, partial(_answer_by_letter, arrival, exchange))
        return
    else:
        choices = (
            button(s.campaign.name, "for", s.campaign.key, arrival.message_id) for s in seats
        )
        await _remark(bot, arrival, "which", _WHICH, view_of([*choices][:BUTTONS_A_MESSAGE]))
    await db(act_once, arrival)


async def _remark(
    bot: Bot, arrival: DiscordArrival, name: str, text: str, view: View | None = None
) -> None:
    remark = Outgoing(text, view=view, reply_to=arrival.message_id)
    with suppress(Rejected):  # They have blocked the bot.
        await send(bot, arrival.channel_id, f"{name}/{arrival.message_id}", remark)


def _read_for_one_of(seats: Sequence[Member], arrival: DiscordArrival) -> Exchange | None:
    """None if it is not plain which campaign is meant. Only an order is ever guessed at."""
    letter = _letter_answered(arrival)
    if letter:
        seats = [seat for seat in seats if seat.pk == letter.member_id]
    exchanges = [read_message(_text_message(seat, arrival).answering(letter)) for seat in seats]
    for is_sure in (False, True):
        if exchanges[1:]:
            exchanges = [each for each in exchanges if could_be_orders(each, surely=is_sure)]
    return exchanges[0] if len(exchanges) == 1 else None


def _letter_answered(arrival: DiscordArrival) -> Letter | None:
    sent = _letters_in(arrival).filter(message_id=arrival.reply_to_id or 0).first()
    return sent.letter if sent else None


def _letters_in(arrival: DiscordArrival) -> QuerySet[DiscordMessage]:
    """The letters that its writer had been sent by then, the latest first."""
    sent = DiscordMessage.objects.filter(
        channel_id=arrival.channel_id, message_id__lt=arrival.message_id, letter__isnull=False
    )
    return sent.select_related("letter__post", "letter__scene").order_by("-message_id")


def _text_message(member: Member, arrival: DiscordArrival) -> TextMessage:
    written_at = min(arrival.written_at, timezone.now())
    # In a chat, people answer a whisper just by writing under it. That must not become public.
    # They often send it again when it is refused, so the bot's recent answers are looked past.
    is_chat = Q(letter__kind=LetterKind.ANSWER, created_at__gt=written_at - ONE_CONVERSATION)
    above = _letters_in(arrival).exclude(is_chat).first()
    post_above = above.letter.post if above and above.letter else None
    return TextMessage(
        member=member,
        text=arrival.text,
        round=round_open_at(member.campaign, written_at),
        written_at=written_at,
        answers_unknown=bool(post_above and not post_above.report),
        vouches_for_account=False,
    )


def _answer_by_letter(arrival: DiscordArrival, exchange: Exchange) -> None:
    """The answer is saved with what it tells of, so neither is ever without the other."""
    member = exchange.member
    with lock_campaign(member.campaign):
        if seat_of(member.campaign, arrival.author_id) != member:  # It was unlinked meanwhile.
            return
        arrival.member, answer = member, answer_with_follow_ups(exchange)
        notify(
            [member],
            LetterKind.ANSWER,
            blocks=[*answer.blocks, *[_NO_FILES] * bool(arrival.attachments)],
            follow_ups=answer.follow_ups,
            in_reply_to=str(arrival.message_id),
            scene=exchange.scene,
            channel=Channel.DISCORD,
        )


async def choose_campaign(
    interaction: discord.Interaction, campaign_key: str, message: str
) -> None:
    """The message's words were not kept, so they are fetched again."""
    await promise_answer(interaction)
    caller = Caller.of(interaction)
    try:
        written = await interaction.client.get_partial_messageable(caller.channel_id).fetch_message(
            int(message)
        )
    except discord.NotFound:
        await show(interaction, Screen([Paragraph("That message has been deleted.")]))
        return
    await show(interaction, await attempt(partial(_act_in, campaign_key, written, caller)))


def _act_in(campaign_key: str, written: discord.Message, caller: Caller) -> Screen:
    member = caller.seat(campaign_key)
    if written.author.id != caller.id:
        raise Refused("That message is not yours.")
    arrival = DiscordArrival(
        message_id=written.id,
        channel_id=caller.channel_id,
        text=written.content,
        written_at=written.edited_at or written.created_at,
    )
    exchange = read_message(_text_message(member, arrival))
    fingerprint = f"message {written.id}"
    with write_transaction():
        if Submission.objects.filter(fingerprint=fingerprint).exists():
            raise Refused("That message has been acted on already.")
        answer = answer_with_follow_ups(exchange)
        if not answer.is_refusal:  # After a refusal, they may have meant the other campaign.
            Submission.objects.create(fingerprint=fingerprint)
    return Screen.of(
        member, answer._replace(blocks=[Heading(member.campaign.name, 3), *answer.blocks])
    )
