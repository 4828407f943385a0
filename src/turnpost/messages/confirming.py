"""Replies to how a post was read: "yes", "no", the answer to a question, and "post it".

These are words of ordinary talk, so they are no commands. They count only as the first line of text
with no label, and only while something waits for them.
"""

import re

from turnpost.engine.orders import Order
from turnpost.markup import Block, Paragraph, Quote
from turnpost.messages import talk
from turnpost.messages.exchange import Exchange, Instruction
from turnpost.messages.status import hint, quoted_back
from turnpost.table.models import Character, Proposal
from turnpost.table.outbox.inbox import note_order_written_at, offer_talk
from turnpost.table.rounds import proposals
from turnpost.table.rounds.resolution import open_proposals

LABELS = '"Order:", "Description:", "IG:", "OOG:" or "Whisper:"'

_AND_LOCK = re.compile(r"\W+(?:and |then |please )?lock(?: it)?(?: in)?(?: and roll)?\W*$", re.I)
_YES = re.compile(
    r"(?:y|yes|yep|yeah|yup|aye|ok|okay|confirm(?:ed)?|correct|(?:that['’]s )?right)"
    r"(?:\W+(?:please|thanks|thank you|that['’]s (?:right|it)|correct))*[.!]*",
    re.I,
)
_NO = re.compile(r"(?:no|nope|withdraw(?: it)?)(?:\W+thanks)?[.!]*", re.I)
_POST_IT = re.compile(r"(?:yes\W+)?(?:please )?post(?: it| that)?(?:\W+please)?[.!]*", re.I)


def waiting_posts(exchange: Exchange, characters: list[Character]) -> dict[Character, Proposal]:
    waiting = open_proposals(exchange.load_play())
    return {each: waiting[each.pk] for each in characters if each.pk in waiting}


def read_reply(
    exchange: Exchange, character: Character, proposal: Proposal, text: str
) -> Order | None:
    """The order that the text's first line settles a question as, if it does."""
    reply = _AND_LOCK.sub("", text.partition("\n")[0].strip())
    reader = exchange.order_reader(exchange.load_play(), character)
    return reader.answer(proposal.words, reply).order if proposal.answers else None


def take_reply(exchange: Exchange, characters: list[Character], text: str) -> list[Block] | None:
    """Acts on a reply about these characters' posts. None if the text is no such reply.

    A reply with another order under it is none: "Yes!" may be how a new post begins.
    """
    first, _, rest = (part.strip() for part in text.partition("\n"))
    reply = _AND_LOCK.sub("", first)
    waiting, play = waiting_posts(exchange, characters), exchange.load_play()
    if rest and any(exchange.order_reader(play, each).post(rest).order for each in waiting):
        return None
    blocks: list[Block] = []
    is_yes_to_talk = _YES.fullmatch(first) and not (waiting or exchange.message.answers_unknown)
    if exchange.offered_talk and (is_yes_to_talk or _POST_IT.fullmatch(first)):
        blocks = post_offered_talk(exchange)
    elif waiting and _NO.fullmatch(reply):
        blocks = [withdraw(exchange, *each) for each in waiting.items()]
    elif waiting and _YES.fullmatch(reply):
        for character, proposal in waiting.items():
            confirm(exchange, character, proposal, None, lock=reply != first)
    else:
        answered = {each: read_reply(exchange, each, waiting[each], text) for each in waiting}
        settled = [(each, order) for each, order in answered.items() if order is not None]
        if len(settled) != 1:
            return None
        [(character, order)] = settled
        confirm(exchange, character, waiting[character], order, lock=reply != first)
    exchange.not_posted += filter(None, [rest])
    return blocks


def post_offered_talk(exchange: Exchange) -> list[Block]:
    offered = Instruction(exchange.instructions[0].command, text=exchange.offered_talk)
    return talk.post_table_talk(exchange, offered)


def is_bare_reply(text: str) -> bool:
    """Whether it is only a "yes" or the like, which is no post when nothing waits for it."""
    reply = _AND_LOCK.sub("", text.partition("\n")[0].strip())
    return "\n" not in text and any(each.fullmatch(reply) for each in (_YES, _NO, _POST_IT))


def confirm(
    exchange: Exchange,
    character: Character,
    proposal: Proposal,
    answered: Order | None,
    *,
    lock: bool,
) -> None:
    round, seen_at = exchange.round_to_change(character), exchange.message.answers_receipt_of
    has_crossed = seen_at is not None and seen_at < proposal.written_at
    if has_crossed or (proposal.question and answered is None):
        exchange.proposals[character] = proposal  # It is shown again, and nothing is confirmed.
        return
    exchange.receipts[character] = proposals.confirm_proposal(
        exchange.member, round.key, character, proposal.key, answered, lock=lock
    )
    note_order_written_at(round, character, exchange.message.written_at)


def withdraw(exchange: Exchange, character: Character, proposal: Proposal) -> Block:
    round = exchange.round_to_change(character)
    proposals.dismiss_proposal(exchange.member, round.key, character, proposal.key)
    return Quote(proposal.words, f"Withdrawn, so {character.name} does not do this")


def offer_as_talk(exchange: Exchange, text: str, why: str) -> list[Block]:
    """Keeps text that holds no order until its writer's next message, which may post it."""
    offer_talk(exchange.member, text)
    is_taken = waiting_posts(exchange, exchange.own_characters())
    word = '"post it"' if is_taken else '"yes"'
    return [
        Paragraph(why, "Nobody else has seen your message."),
        *quoted_back(text),
        hint(
            f"Reply with {word} to post that, all of it, as table talk. "
            f"Or send it again after {LABELS}."
        ),
    ]
