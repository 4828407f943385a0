"""Makes a member's mail into a text message: who wrote it, about which round, when, and what."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cached_property

from turnpost.mail.dice_server import DiceRequest, read_dice_request
from turnpost.mail.mime import MailPart, header, read_reply
from turnpost.mail.senders import (
    bare_subject,
    campaign_tag,
    is_reply,
    letters_answered,
    sender_of,
    tokens_in,
)
from turnpost.messages.exchange import TextMessage
from turnpost.table.dice_record import RolledAhead, roll_ahead
from turnpost.table.models import Arrival, Campaign, Letter, Member, Round
from turnpost.table.outbox.addresses import find_token_holder
from turnpost.table.outbox.delivery import find_letter
from turnpost.table.play import round_open_at

DICE_IN_A_TRANSACTION = 10_000

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{3,250}>")


@dataclass(frozen=True, kw_only=True)
class MailMessage(TextMessage):
    id: str
    sender: str
    token: str
    subject: str
    own_subject: str
    """The subject if the sender wrote it, and empty if they only inherited it from us."""
    set_aside: str
    """What was guessed to be a signature, and is not in the text."""

    @cached_property
    def rolled_ahead(self) -> RolledAhead | None:
        """A large request's dice, as a free roll. Ask for it before the transaction."""
        request = self.dice_request
        if request.dice * request.rolls <= DICE_IN_A_TRANSACTION or not self.member.plays:
            return None
        return roll_ahead(self.member, [request.notation] * request.rolls)

    @cached_property
    def dice_request(self) -> DiceRequest:
        return read_dice_request(self.text)


def read_members_mail(arrival: Arrival, message: MailPart) -> MailMessage | None:
    """None unless the mail has a member's token, and their confirmed address as its sender."""
    holder = find_token_holder(tokens_in(message, arrival.envelope_recipient), sender_of(message))
    if holder is None:
        return None
    member, token = holder
    reply = read_reply(message)
    # The token must not find its way into a post.
    text, subject = (
        re.sub(token, "…", words, flags=re.I)
        for words in (reply.text, bare_subject(header(message, "Subject")))
    )
    letter, tag = _find_letter_answered(message, member), campaign_tag(member.campaign.name)
    is_inherited = tag in subject or (letter and bare_subject(letter.subject) == subject)
    own_subject = "" if is_inherited else subject
    written_at = _read_date(message, arrival.received_at)
    message_id = _MESSAGE_ID.search(header(message, "Message-ID"))
    return MailMessage(
        member=member,
        text=text or own_subject,
        round=_round_meant(member.campaign, subject.replace(tag, ""), written_at),
        written_at=written_at,
        received_at=arrival.received_at,
        answers_unknown=tag in subject or is_reply(message),
        id=message_id[0] if message_id else "",
        sender=sender_of(message),
        token=token,
        subject=subject,
        own_subject=own_subject,
        set_aside=reply.set_aside,
    ).answering(letter)


def _find_letter_answered(message: MailPart, member: Member) -> Letter | None:
    answered = letters_answered(message)
    letter = find_letter(answered[0][0]) if answered else None
    return letter if letter and letter.member_id == member.pk else None


def _read_date(message: MailPart, received_at: datetime) -> datetime:
    """When it was written, by the sender's clock, which is not believed if it is ahead of ours."""
    try:
        date = parsedate_to_datetime(header(message, "Date"))
        return min(date if date.tzinfo else date.replace(tzinfo=UTC), received_at)
    except (ValueError, OverflowError):
        return received_at


def _round_meant(campaign: Campaign, subject: str, written_at: datetime) -> Round | None:
    """Mail that answers no letter means the live round, unless it is older or names another."""
    round = round_open_at(campaign, written_at)
    if round is None:
        return None
    word = round.title.rpartition(" ")[0]  # "Turn", of "Turn 2"
    title = re.search(rf"\b{re.escape(word)} \d+", subject, re.I)
    return None if title and title[0].lower() != round.title.lower() else round
