"""Which member a Discord user is. One id has at most one seat in a campaign."""

from datetime import timedelta
from hashlib import sha256

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from turnpost.table.accounts.invitations import accept_invitation
from turnpost.table.cleaning import clean_line, storable
from turnpost.table.errors import Refused
from turnpost.table.locking import lock_campaign, write_as
from turnpost.table.models import (
    Campaign,
    DiscordCode,
    DiscordLink,
    Invitation,
    Letter,
    Member,
    Role,
    User,
)
from turnpost.table.models.accounts import DISCORD_ONLY
from turnpost.table.models.keys import new_key, new_token
from turnpost.table.models.outbox import Channel, Delivery
from turnpost.table.outbox.delivery import start_afresh
from turnpost.table.outbox.discord import forget_members

CODE_LASTS = timedelta(minutes=30)


def seats_of(discord_id: int) -> list[Member]:
    members = Member.objects.filter(discord_link__discord_id=discord_id, removed_at=None)
    return list(members.select_related("user", "campaign", "discord_link").order_by("pk"))


def seat_of(campaign: Campaign, discord_id: int) -> Member | None:
    return next((seat for seat in seats_of(discord_id) if seat.campaign_id == campaign.pk), None)


def new_discord_user(name: str) -> User:
    """An account with no address and no password, which only its Discord link can act for."""
    user = User(name=clean_line(name, "A name", 60), email=f"{new_token()}{DISCORD_ONLY}")
    user.set_unusable_password()
    user.save()
    return user


@transaction.atomic
def join_by_invitation(invitation: Invitation, discord_id: int, name: str) -> Member:
    """Gives a new account and a seat to somebody who is known only to Discord."""
    member = accept_invitation(invitation.token, new_discord_user(name))
    assert member
    link_seat(member, discord_id, name)
    return member


def link_seat(member: Member, discord_id: int, name: str) -> DiscordLink:
    """Replaces any link that the member had. The caller has made sure that both are one person."""
    with write_as(member, Role.values, "link a Discord account"):
        links = member.campaign.discord_links
        if link := links.filter(discord_id=discord_id).first():
            if link.member_id == member.pk:
                return link
            raise Refused(
                f"That Discord account is already {link.member.name}'s in {member.campaign.name}. "
                "Unlink it first."
            )
        forget_members([member])
        return links.create(member=member, discord_id=discord_id, name=storable(name)[:100])


def unlink_seat(member: Member) -> None:
    with lock_campaign(member.campaign):
        forget_members([member])


def allow_dms(member: Member, allows: bool) -> None:
    """Records their answer. A yes also sends whatever could not be sent until now."""
    with lock_campaign(member.campaign):
        DiscordLink.objects.filter(member=member).update(allows_dms=allows, trouble="")
        if allows:
            start_afresh(_refused_letters(member))


def letters_waiting(member: Member) -> int:
    """How many letters have reached them in no way, and would as direct messages."""
    return _refused_letters(member).count()


def _refused_letters(member: Member) -> QuerySet[Letter]:
    return member.letters.filter(channel=Channel.DISCORD, delivery=Delivery.FAILED)


def issue_code(member: Member) -> str:
    """A code such as "k7mp-2xqa-9fhd", which replaces any earlier one. Only its digest is kept."""
    key = new_key()
    with write_as(member, Role.values, "link a Discord account"):
        fields = {"digest": _digest(key), "expires_at": timezone.now() + CODE_LASTS}
        DiscordCode.objects.update_or_create(member=member, defaults=fields)
    return "-".join((key[:4], key[4:8], key[8:]))


@transaction.atomic
def redeem_code(code: str, discord_id: int, name: str) -> Member:
    """Links the code's member to this Discord user. A refusal leaves the code unused."""
    codes = DiscordCode.objects.filter(digest=_digest(code), expires_at__gt=timezone.now())
    if found := codes.select_related("member__campaign", "member__user").first():
        with lock_campaign(found.member.campaign):
            if codes.delete()[0]:
                link_seat(found.member, discord_id, name)
                return found.member
    raise Refused("That code is wrong, used or out of date. Get a new one.")


def _digest(code: str) -> str:
    return sha256("".join(filter(str.isalnum, code.lower())).encode()).hexdigest()
