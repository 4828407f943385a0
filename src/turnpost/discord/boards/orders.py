"""Orders and whispers that are written in a channel, where everybody has already read them.

The replies say only that something was done. How an order was read stays behind a button.
"""

import re
from contextlib import suppress
from dataclasses import replace

from turnpost.discord.boards.channel_message import SEEN_BY_ALL, STILL_SEEN, ChannelMessage, Save
from turnpost.discord.boards.replies import Remark
from turnpost.engine.orders import OrderError
from turnpost.markup import Paragraph
from turnpost.messages.answering import NOTHING_DONE, answer_message, read_message
from turnpost.messages.commands import COMMAND_NAMED, COMMANDS
from turnpost.messages.exchange import Exchange, TextCommand
from turnpost.messages.follow_ups import MY_STATUS
from turnpost.messages.instructions import read_instructions
from turnpost.messages.orders import has_a_verb_of_the_game, save_order
from turnpost.table.boards.private_lines import has_private_lines
from turnpost.table.errors import Refused
from turnpost.table.locking import lock_campaign
from turnpost.table.models import (
    Board,
    Character,
    DiscordChannel,
    Member,
    Round,
    Stage,
)
from turnpost.table.rounds.fight_view import fight_view

_IN_A_CHANNEL = {"unlabelled", "order", "description", "whisper", "lock", "ig", "ask", "oog"}
_HOW_IT_WAS_READ = f'"{MY_STATUS.label}" shows you how it was read.'


def read_order_in(
    message: ChannelMessage, member: Member, speaker: Character, words: str
) -> Save | None:
    """Story that is surely an order counts as one, and any other is offered. It replaces none."""
    exchange = Exchange(message.as_text_message(member, words), COMMANDS)
    round = exchange.message.round
    if not (round and round.stage == Stage.OPEN and speaker.member_id == member.pk):
        return None

    def is_awaited() -> bool:
        play = exchange.load_play()
        return play.round == round and speaker.name in fight_view(play, None).yet_to_post

    if not is_awaited():
        return None
    play = exchange.load_play()
    reading = exchange.order_reader(play, speaker).post(words)
    order = reading.order
    # In a game with no verbs, any prose at all reads as an order.
    if not (play.rules.verbs or (order and order.has_moves)):
        order, once = None, f"no order {round.key}"
    elif has_a_verb_of_the_game(reading, play):
        once = ""
    else:
        return None

    def save() -> Remark | None:
        if not is_awaited():
            return None
        if order and reading.sure:
            with suppress(Refused, OrderError), lock_campaign(member.campaign):
                save_order(exchange, speaker, order, words=words)
                saved = f"This counts as {speaker.name}'s order too. {_HOW_IT_WAS_READ}"
                return Remark(Paragraph(saved), round=round)
        advice = f"This is posted as story, and {speaker.name} has no order yet."
        return Remark(Paragraph(advice), round=round, offered_post=message.arrival.post, once=once)

    return save


def round_ordered_by(message: ChannelMessage) -> Round | None:
    """The open round, if the reply to this message said that it gave an order."""
    replies = message.channel.replies.filter(
        message_id=message.arrival.message_id, offered_post=None
    )
    reply = replies.filter(round__stage=Stage.OPEN).first()
    return reply.round if reply else None


def _commands_for(channel: DiscordChannel) -> list[TextCommand]:
    """Text with no label is a post on the channel's own board."""
    post = COMMAND_NAMED[channel.board]
    return [
        replace(each, run=post.run, read_ahead=post.read_ahead)
        if each.name == "unlabelled"
        else each
        for each in COMMANDS
        if each.name in _IN_A_CHANNEL
    ]


def _labels(message: ChannelMessage) -> set[str]:
    """Refuses what looks like a misspelt whisper, which must not become an open post."""
    instructions = read_instructions(message.text, _commands_for(message.channel), ())
    return {each.command.name for each in instructions}


def has_whisper(message: ChannelMessage) -> bool:
    return "whisper" in _labels(message)


def has_commands(message: ChannelMessage) -> bool:
    labels = _labels(message)
    is_order = "order" in labels or (labels == {"lock"} and message.channel.board == Board.IG)
    return "whisper" in labels or (is_order and message.open_round() is not None)


def read_commands(message: ChannelMessage, member: Member) -> Save:
    # A name that was picked from Discord's list has an @ before it.
    text = re.sub(
        r"(?im)^\W*whisper\b[^:\n]*", lambda label: label[0].replace("@", ""), message.text
    )
    exchange = read_message(message.as_text_message(member, text), _commands_for(message.channel))
    exchange.knows_thread = True
    is_secret = has_whisper(message) or has_private_lines(text)

    def save() -> Remark:
        answer = answer_message(exchange)
        if answer.is_refusal:
            words = Paragraph(STILL_SEEN * is_secret, NOTHING_DONE)
            return Remark(words, answer.blocks, pings=True)
        message.note_posts(exchange.posts)
        message.arrival.member = member
        if is_secret:
            return SEEN_BY_ALL
        if exchange.proposals:
            words = Paragraph(_HOW_IT_WAS_READ, "Your order waits for you to confirm it.")
        else:
            words = Paragraph(_HOW_IT_WAS_READ, _describe_saving(exchange))
        return Remark(words, round=exchange.round_meant, pings=bool(exchange.proposals))

    return save


def _describe_saving(exchange: Exchange) -> str:
    receipts = exchange.receipts.values()
    if any(receipt.is_late for receipt in receipts):
        return "Your order came late, and waits for the GM."
    return f"Your order is {'locked' if all(r.is_locked for r in receipts) else 'saved'}."
