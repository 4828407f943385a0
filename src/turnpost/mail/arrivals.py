"""Acts on each stored mail: works out whose it is, has it carried out, and queues the answer.

A From line alone authorises nothing. A mail is read with no transaction open, and reading gives a
function that saves the outcome, in the transaction that claims the mail.
"""

import logging
import re
from collections.abc import Callable
from functools import partial

from turnpost.errors import TurnpostError, quoted
from turnpost.mail.commands import MAIL_COMMANDS
from turnpost.mail.incoming import MailMessage, read_members_mail
from turnpost.mail.mime import header, parse_mail, read_new_text, sender_name
from turnpost.mail.senders import (
    FOOTER_MARK,
    campaign_tag,
    letters_named,
    machine_kind,
    sender_of,
    tokens_in,
)
from turnpost.markup import Block, Paragraph
from turnpost.messages.answering import (
    NOTHING_DONE,
    answer_message,
    apologise_for,
    describe_fault,
    read_message,
)
from turnpost.messages.exchange import Exchange
from turnpost.messages.personal import find_time_zone
from turnpost.table.accounts.campaigns import memberships_of
from turnpost.table.accounts.invitations import accept_by_reply, find_open_invitation
from turnpost.table.accounts.users import confirm_by_letter, find_user
from turnpost.table.errors import OUTAGES
from turnpost.table.locking import lock_campaign
from turnpost.table.models import Arrival, Invitation, Letter, Member, Scene
from turnpost.table.models.outbox import Channel, LetterKind
from turnpost.table.outbox import delivery, inbox
from turnpost.table.outbox.addresses import (
    address_of,
    ascii_address,
    find_letter_by_proof,
    find_token_holder,
    letter_token,
    token_holders,
    writes_from,
)
from turnpost.table.outbox.delivery import find_letter, letters_today
from turnpost.table.outbox.inbox import arrivals_today, next_arrival
from turnpost.table.outbox.notices import notify, notify_invited
from turnpost.table.outbox.second_addresses import confirm_second_address, hold_arrival, is_alias

MESSAGES_A_DAY = 100
"""From one member. It ends any loop with a program that does not say that it is one."""
HINTS_A_DAY = 3

_NO_TOKEN_SUBJECT = "Your message was not acted on"
_FAILED = re.compile(r"^action: *failed", re.I | re.M)
_STATUS = re.compile(r"^status: *(\d\.\d{1,3}\.\d{1,3})", re.I | re.M)
_YES = re.compile(r"\b(?:accept(?:ed)?|confirm(?:ed)?|yes|join|i['’]m in|count me in)\b", re.I)
_NO = re.compile(r"\b(?:no|not|never|cannot|decline|unable)\b|n['’]t\b|\?", re.I)
_FIELD = re.compile(r"^ *(name|time ?zone) *: *(.+)", re.I | re.M)
_LONGEST_NAME = 60

_Save = Callable[[], Member | None]
"""Saves what a mail does, and returns whose it was."""

log = logging.getLogger(__name__)


def act_on_mail() -> None:
    while arrival := next_arrival():
        try:
            inbox.act_on_arrival(arrival, _read_arrival(arrival))
        except OUTAGES:
            raise
        except Exception as fault:
            log.exception("A message could not be acted on")
            _put_off(arrival, fault)


def _read_arrival(arrival: Arrival) -> _Save:
    message = parse_mail(bytes(arrival.raw))
    if kind := machine_kind(message, arrival.envelope_sender):
        log.info("Ignored %s", kind)
        return _read_bounce(bytes(arrival.raw).decode("latin-1"))
    if mail := read_members_mail(arrival, message):
        return partial(_save_as_member, mail, _read_commands(arrival, mail))
    sender = sender_of(message)
    tokens = tokens_in(message, arrival.envelope_recipient)
    letter = find_letter_by_proof(tokens)
    if letter and _may_answer(letter, sender):
        return partial(_save_joining, letter, read_new_text(message), sender, sender_name(message))
    return partial(_save_unrecognised, arrival, tokens, sender, header(message, "Subject"))


def _may_answer(letter: Letter, sender: str) -> bool:
    """The letter's proof was mailed to one address alone, so its reader may reply by an alias."""
    asked_about = letter.second_address.email if letter.second_address else None
    return is_alias(sender, address_of(letter)) or ascii_address(sender) == asked_about


def _save_unrecognised(
    arrival: Arrival, tokens: list[str], sender: str, subject: str
) -> Member | None:
    log.info("Ignored mail that had no token of its sender's, or held it for a member")
    _hint_at_token(sender, subject)
    holders = token_holders(tokens) if sender else []
    return hold_arrival(arrival, holders[0][0], sender) if holders else None


def _read_commands(arrival: Arrival, mail: MailMessage) -> Callable[[], None]:
    if arrivals_today(mail.member) >= MESSAGES_A_DAY:
        return partial(_refuse_past_cap, arrival, mail)
    if arrival.fault:
        return partial(_refuse_past_limit, arrival, mail)
    if not mail.text:
        why = "Your message had no new text. Write above the quoted mail, and not in an attachment."
    elif FOOTER_MARK in " ".join(mail.text.split()):
        why = (
            "Your own words could not be told from the mail that you quoted. "
            "Delete the quoted mail, and send them again."
        )
    else:
        return partial(act_and_answer, mail, read_message(mail, MAIL_COMMANDS))
    return partial(_queue_answer, mail, [Paragraph(why, NOTHING_DONE)])


def _save_as_member(mail: MailMessage, save: Callable[[], None]) -> Member | None:
    with lock_campaign(mail.member.campaign):
        # The token may have been replaced, or the member removed, while the mail was being read.
        if not find_token_holder([mail.token], mail.sender):
            return None
        mail.member.refresh_from_db(fields=["role"])
        save()
    return mail.member


def act_and_answer(mail: MailMessage, exchange: Exchange) -> None:
    answer = answer_message(exchange)
    too_late = f"{campaign_tag(mail.member.campaign.name)} Your message came too late"
    _queue_answer(
        mail, answer.blocks, too_late if answer.came_too_late else answer.title, exchange.scene
    )


def _refuse_past_cap(arrival: Arrival, mail: MailMessage) -> None:
    why = f"Only {MESSAGES_A_DAY} messages a day are read from one person. The web still works."
    inbox.note_unread(arrival, why)
    if not letters_today(mail.member, subject := "Too many messages"):
        _queue_answer(mail, [Paragraph(why, "Your message was not read.")], subject)


def _refuse_past_limit(arrival: Arrival, mail: MailMessage) -> None:
    inbox.note_unread(arrival, arrival.fault)
    _queue_answer(mail, [Paragraph(arrival.fault, "Your message was not read.")])


def _queue_answer(
    mail: MailMessage, blocks: list[Block], subject: str = "", scene: Scene | None = None
) -> None:
    if mail.set_aside:
        start = quoted(mail.set_aside.partition("\n")[0].strip())
        why = f"What starts with {start} looks like a signature, so nobody else sees it."
        blocks = [*blocks, Paragraph(why, "Not read:")]
    subject = subject or f"Re: {mail.subject or campaign_tag(mail.member.campaign.name)}"
    notify(
        [mail.member],
        LetterKind.ANSWER,
        subject=subject,
        blocks=blocks,
        in_reply_to=mail.id,
        scene=scene or mail.scene,
        channel=Channel.MAIL,
    )


def _save_joining(letter: Letter, text: str, sender: str, shown_name: str) -> Member | None:
    """Acts on a reply to an invitation, or to a request to confirm an address.

    "Yes! Can't wait." agrees, and "I can't accept" and "Join?" do not.
    """
    if not find_letter_by_proof([letter.proof or ""]):  # The address has changed meanwhile.
        return None
    sentences = re.split(r"(?<=[.!?\n])", text)
    agrees = any(_YES.search(words) and not _NO.search(words) for words in sentences)
    invitation = letter.invitation and find_open_invitation(letter.invitation.token)
    if not agrees:
        if invitation and not _NO.search(text):
            notify_invited(invitation)  # It says which word is wanted.
        return None
    if letter.user:
        confirm_by_letter(letter)
    member = _accept_invitation(invitation, text, shown_name) if invitation else None
    if (user := member.user if member else letter.user) and not writes_from(user, sender):
        confirm_second_address(user, sender)
    return member


def _accept_invitation(invitation: Invitation, text: str, shown_name: str) -> Member | None:
    """The lines "Name: Ana" and "Time zone: Europe/Oslo" set up a new account."""
    fields = {key.lower().replace(" ", ""): value.strip() for key, value in _FIELD.findall(text)}
    name = fields.get("name") or shown_name or invitation.email.partition("@")[0].capitalize()
    zone = find_time_zone(fields.get("timezone", "UTC"))
    try:
        member = accept_by_reply(invitation, name[:_LONGEST_NAME], zone or "UTC")
    except TurnpostError:  # They have joined by another invitation.
        return None
    if member and zone is None:
        text = (
            'Your time zone is not one that we know. Reply with one like "Time zone: Europe/Oslo".'
        )
        notify(
            [member], LetterKind.ANSWER, subject="Times are in UTC", text=text, channel=Channel.MAIL
        )
    return member


def _hint_at_token(sender: str, subject: str) -> None:
    """Tells a member who wrote without their token, at their confirmed address only."""
    user = find_user(sender)
    memberships = memberships_of(user) if user and user.email_confirmed else []
    named = [member for member in memberships if campaign_tag(member.campaign.name) in subject]
    for member in (named or memberships)[:HINTS_A_DAY]:
        if letters_today(member, _NO_TOKEN_SUBJECT) < HINTS_A_DAY:
            text = (
                f"A message came in your name without your key to {member.campaign.name}, or with "
                "one that has been replaced. If it was yours, send it again as a reply to this."
            )
            notify(
                [member],
                LetterKind.ANSWER,
                subject=_NO_TOKEN_SUBJECT,
                text=text,
                channel=Channel.MAIL,
            )


def _read_bounce(report: str) -> _Save:
    """A delivery report (RFC 3464) quotes the Message-ID, which only its reader has seen."""
    if _FAILED.search(report):
        status = _STATUS.search(report)
        for key, token in letters_named(report)[:1]:
            letter = find_letter(key)
            if letter and letter_token(letter) == token:
                code = f", with the status {status[1]}" if status else ""
                return partial(delivery.mark_failed, letter, f"It came back undelivered{code}.")
    return lambda: None


def _put_off(arrival: Arrival, fault: Exception) -> None:
    """Has a mail tried again after a fault of ours, and tells its sender after the last try."""
    try:
        mail = read_members_mail(arrival, parse_mail(bytes(arrival.raw)))
    except Exception:  # The fault may lie in reading it at all.
        mail = None
    again = inbox.put_off_arrival(arrival, mail.member if mail else None, describe_fault(fault))
    if mail and not again:
        _queue_answer(mail, [apologise_for(fault)])
