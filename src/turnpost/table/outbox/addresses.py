"""Where each member's mail goes, how much they want, and the token that their replies carry."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

import idna
from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from turnpost.table.errors import Refused
from turnpost.table.links import link
from turnpost.table.locking import write_as
from turnpost.table.models import Campaign, Letter, MailSeat, Member, Role, User
from turnpost.table.models.outbox import Channel, Delivery, LetterKind, Wants, new_mail_token
from turnpost.table.outbox import notices
from turnpost.table.outbox.delivery import cancel_letters

PROOF_LASTS = timedelta(days=14)


def sends_mail() -> bool:
    return bool(settings.TURNPOST_SMTP)


def takes_mail() -> bool:
    return bool(settings.TURNPOST_IMAP or settings.TURNPOST_MAIL_LISTEN)


def ascii_address(address: str) -> str:
    """Its spelling by IDNA 2008: "ann@straße.example" gives "ann@xn--strae-oqa.example".

    One whose domain has no such spelling comes back as it is.
    """
    local, _, domain = address.rpartition("@")
    try:
        return (
            address if domain.isascii() else f"{local}@{idna.encode(domain, uts46=True).decode()}"
        )
    except idna.IDNAError:
        return address


def issue_token(member: Member) -> str:
    """The member's token, which is made when it is first needed."""
    return MailSeat.objects.get_or_create(member=member)[0].token


def renew_token(member: Member) -> None:
    """Replies to earlier letters stop working, and a new letter brings the new address."""
    with write_as(member, Role.values, "renew a token"):
        MailSeat.objects.update_or_create(member=member, defaults={"token": new_mail_token()})
        notices.notify(
            [member],
            LetterKind.WELCOME,
            subject="Your new address for this game",
            channel=Channel.MAIL,
        )


def token_holders(tokens: Sequence[str]) -> list[tuple[Member, str]]:
    """The members whose tokens these are, in the same order, if their address is confirmed."""
    rows = MailSeat.objects.select_related("member__user", "member__campaign").filter(
        token__in=tokens, member__user__email_confirmed=True, member__removed_at=None
    )
    members = {row.token: row.member for row in rows}
    return [(members[token], token) for token in tokens if token in members]


def find_token_holder(tokens: Sequence[str], sender: str) -> tuple[Member, str] | None:
    """The first of these tokens that belongs to somebody who writes from this address."""
    return next((held for held in token_holders(tokens) if writes_from(held[0].user, sender)), None)


def writes_from(user: User, sender: str) -> bool:
    sender = ascii_address(sender)
    seconds = user.second_addresses.filter(email=sender, is_confirmed=True)
    return sender == ascii_address(user.email) or seconds.exists()


def resend_confirmation(user: User) -> None:
    if not sends_mail():
        raise Refused("This server sends no mail, so there is no address to confirm.")
    if not user.has_address:
        raise Refused("You have given no address to confirm.")
    if user.email_confirmed:
        raise Refused(f"{user.email} is already confirmed.")
    if not notices.ask_to_confirm(user):
        raise Refused(
            f"One address gets {notices.UNASKED_LETTERS_A_DAY} of these a day. "
            "Look in your spam folder, or try again tomorrow."
        )


def find_letter_by_proof(tokens: Iterable[str]) -> Letter | None:
    """The invitation, or the request to confirm an address, that carried one of these."""
    return Letter.objects.filter(
        proof__in=list(tokens),
        kind__in=[LetterKind.INVITATION, LetterKind.CONFIRMATION, LetterKind.SECOND_ADDRESS],
        created_at__gt=timezone.now() - PROOF_LASTS,
    ).first()


def find_token(member: Member) -> str | None:
    return MailSeat.objects.filter(member=member).values_list("token", flat=True).first()


def letter_token(letter: Letter) -> str | None:
    """The token that a letter carries: its member's, or else its own proof of the address."""
    return find_token(letter.member) if letter.member else letter.proof


def address_of(letter: Letter) -> str:
    reader = letter.user or letter.invitation
    return reader.email if reader else ""


@transaction.atomic
def choose_mail(member: Member, wants: Wants) -> None:
    MailSeat.objects.update_or_create(member=member, defaults={"wants": wants})
    if wants == Wants.NOTHING:
        cancel_letters(member.letters.filter(channel=Channel.MAIL).exclude(kind=LetterKind.ANSWER))
    elif wants != Wants.DIGEST:
        member.letters.filter(delivery=Delivery.FOR_DIGEST).update(due_at=timezone.now())


def reachable_members(campaign: Campaign) -> QuerySet[Member]:
    members = campaign.members.filter(removed_at=None, user__email_confirmed=True)
    return members.exclude(mail_seat__wants=Wants.NOTHING).select_related("user")


def unreached_members(campaign: Campaign) -> QuerySet[Member]:
    members = campaign.members.filter(removed_at=None).select_related("user")
    return members.exclude(pk__in=reachable_members(campaign))


def reply_address(token: str) -> str:
    """Where the holder of this token writes."""
    address: str = settings.TURNPOST_MAIL_ADDRESS
    in_address = settings.TURNPOST_MAIL_TOKEN == "address"
    return address.replace("@", f"+{token}@") if in_address else address


def subject_tag(token: str) -> str:
    """What the holder of this token keeps in their subjects, if the address cannot hold it."""
    return "" if settings.TURNPOST_MAIL_TOKEN == "address" else f"[#{token}]"


def unsubscribe_link(member: Member) -> str:
    """A link that can only stop this member's mail, so mail providers may hold it."""
    return link("unsubscribe", _signer().sign(member.key))


def find_unsubscriber(signed: str) -> Member | None:
    try:
        return Member.objects.filter(key=_signer().unsign(signed)).first()
    except BadSignature:
        return None


def _signer() -> Signer:
    return Signer(salt="turnpost.unsubscribe")
