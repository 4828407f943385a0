"""Does all that a message asks, or none of it, and says how it was understood.

It takes two calls. `read_message` does the parsing, which can be slow, and must be called outside
any transaction. `answer_message` takes the campaign's lock and saves. It parses an order only if
the fight has changed in between.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from turnpost.errors import RulesetError, TurnpostError, counted, listed
from turnpost.markup import Block, Paragraph, Quote
from turnpost.messages.commands import COMMANDS
from turnpost.messages.exchange import (
    Exchange,
    Instruction,
    OldRound,
    Syntax,
    TextCommand,
    TextMessage,
)
from turnpost.messages.follow_ups import FollowUp
from turnpost.messages.instructions import read_instructions
from turnpost.messages.status import (
    describe_proposal,
    describe_reading,
    describe_receipt,
    describe_status,
    describe_timing,
    hint,
    quoted_back,
)
from turnpost.messages.transport import ChannelDown
from turnpost.table import limits
from turnpost.table.accounts.members import playable_characters
from turnpost.table.cleaning import storable
from turnpost.table.errors import Refused, describe_refusal
from turnpost.table.locking import lock_campaign
from turnpost.table.outbox.inbox import take_offered_talk
from turnpost.table.reusing import reusing_reads
from turnpost.table.rounds.fight_view import fight_view

LONGEST_MESSAGE = 2 * limits.POST_CHARACTERS
NOTHING_DONE = "Nothing in your message was done."


class Answer(NamedTuple):
    """For the message's writer alone."""

    blocks: list[Block]
    title: str = ""
    came_too_late: bool = False
    is_refusal: bool = False
    follow_ups: Sequence[FollowUp] = ()
    """What they may want to do next. `choosing` adds these, for a channel that has buttons."""


@reusing_reads()
def read_message(message: TextMessage, commands: Sequence[TextCommand] = COMMANDS) -> Exchange:
    """Parses a message and writes nothing. A channel may pass a table with commands of its own."""
    exchange = Exchange(message, commands)
    names = [character.name for character in playable_characters(message.member)]
    try:
        exchange.instructions = read_instructions(_clean_text(message.text), commands, names)
    except TurnpostError as refusal:
        exchange.refusal = refusal
    return _read_ahead(exchange)


@reusing_reads()
def read_command(message: TextMessage, command: TextCommand, who: str = "") -> Exchange:
    """For a channel that knows which command is meant. All the text is that command's."""
    exchange = Exchange(message, COMMANDS)
    try:
        text = _clean_text(message.text) if message.text.strip() else ""
        exchange.instructions = [Instruction(command, who, text)]
    except TurnpostError as refusal:
        exchange.refusal = refusal
    return _read_ahead(exchange)


def _read_ahead(exchange: Exchange) -> Exchange:
    for instruction in exchange.instructions:
        if read_ahead := instruction.command.read_ahead:
            # A refusal that still holds is met again when the command runs, in its proper turn.
            with suppress(TurnpostError):
                read_ahead(exchange, instruction)
    return exchange


def answer_message(exchange: Exchange) -> Answer:
    """Carries out a message in one transaction. A refusal undoes all of it, and is the answer."""
    if exchange.refusal:
        return Answer(_describe_refusal(exchange, exchange.refusal), is_refusal=True)
    try:
        with lock_campaign(exchange.member.campaign), reusing_reads():
            return Answer(_run_commands(exchange), exchange.title)
    except RulesetError:  # Not the writer's fault: the channel keeps the message, and tries again.
        raise
    except OldRound as refusal:
        status = describe_status(exchange.load_play(), exchange.member)
        blocks = [*_describe_refusal(exchange, refusal), *status]
        return Answer(blocks, came_too_late=True, is_refusal=True)
    except TurnpostError as refusal:
        return Answer(_describe_refusal(exchange, refusal), is_refusal=True)


def describe_fault(fault: Exception) -> str:
    """A fault of ours, for the GM. The text of an unexpected one may quote a secret."""
    if isinstance(fault, RulesetError | ChannelDown):
        return str(fault)
    return f"Turnpost failed on it ({type(fault).__name__}). The server's log has more."


def apologise_for(fault: Exception) -> Paragraph:
    """The answer to a message that has had its last try."""
    why = str(fault) if isinstance(fault, RulesetError) else "A fault in the server stopped it."
    return Paragraph(f"{why} The GM can see that it came.", NOTHING_DONE)


def _clean_text(text: str) -> str:
    if len(text) > LONGEST_MESSAGE:
        raise Refused(f"A message can have {counted(LONGEST_MESSAGE, 'character')} of new text.")
    if not (text := storable(text).strip()):
        raise Refused('Your message had no text. Write "help" to see what you can do.')
    return text


def _run_commands(exchange: Exchange) -> list[Block]:
    exchange.offered_talk = take_offered_talk(exchange.member)
    first: list[Block] = []
    rest: list[Block] = []
    for instruction in exchange.instructions:
        blocks = first if instruction.command.syntax is Syntax.OWN_FORMAT else rest
        blocks += instruction.command.run(exchange, instruction)
    asked_for_status = any(each.command.name == "status" for each in exchange.instructions)
    advice = () if first or asked_for_status else _advise(exchange)
    return [*first, *_describe_receipts(exchange), *rest, *advice]


def _describe_receipts(exchange: Exchange) -> Iterator[Block]:
    for character, receipt in exchange.receipts.items():
        yield from describe_receipt(receipt)
        if character in exchange.readings:
            yield from describe_reading(exchange.load_play(), *exchange.readings[character])
    for character, proposal in exchange.proposals.items():
        play, read = exchange.load_play(), exchange.readings.get(character)
        details = describe_reading(play, *read) if read else ()
        yield from describe_proposal(play, proposal, details)
    for prose in exchange.kept_private:
        yield Quote(prose, "Kept private, since it may not be story")
        yield hint('To publish any of it, reply with "Description:" and the whole description.')
    for remark in exchange.not_posted:
        yield Quote(remark, "Not posted")
        yield hint('To post that, start it with "OOG:".')


def _advise(exchange: Exchange) -> Iterator[Block]:
    """Tells a player what is left to do in this round."""
    if not exchange.own_characters():
        return
    view, receipts = fight_view(exchange.load_play(), exchange.member), exchange.receipts.values()
    up = [own for own in view.own if own.is_up and view.is_open]
    if silent := [own.character.name for own in up if not (own.order or own.proposal)]:
        yield Paragraph(f"There is no order yet for {listed(silent)}.")
    if any(not (receipt.is_locked or receipt.is_late) for receipt in receipts):
        yield Paragraph("It counts as it is. Locking makes it final, and shows your dice.")
        yield hint('Reply with another order to replace it, or with "lock".')
    elif any(receipt.is_locked and not receipt.description for receipt in receipts):
        yield hint('To tell how it looks, reply with "Description:" and your words.')
    if view.round_key and (silent or receipts or exchange.proposals):
        yield describe_timing(view, exchange.member)


def _describe_refusal(exchange: Exchange, why: TurnpostError) -> list[Block]:
    blocks: list[Block] = [Paragraph(describe_refusal(why), NOTHING_DONE)]
    if len(text := storable(exchange.message.text)) <= LONGEST_MESSAGE:
        blocks += quoted_back(text)
    return blocks
