"""Invitations, which are the only way to get an account or to join a campaign."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from turnpost.table import limits
from turnpost.table.accounts.members import check_can_be_played, check_may_grant, check_present
from turnpost.table.accounts.users import clean_email, confirm_email, create_user, find_user
from turnpost.table.allowances import take_allowance
from turnpost.table.cleaning import storable
from turnpost.table.errors import Refused
from turnpost.table.locking import check_open, lock_account, lock_campaign, write_as
from turnpost.table.models import Campaign, Character, Invitation, Member, Role, User
from turnpost.table.models.accounts import GM_ROLES, PLAYING_ROLES
from turnpost.table.models.outbox import Channel, LetterKind
from turnpost.table.outbox.notices import notify, notify_invited, send_welcome

NO_LONGER_OPEN = "This invitation has been used, withdrawn or has expired. Ask for a new one."
PASSWORD_CLEARED = (
    "An account with this address existed, but had never been confirmed. In case it was not "
    'yours, its password has been cleared: to use the web, choose "Forgot your password".'
)


def invite(
    member: Member,
    role: str = Role.PLAYER,
    email: str = "",
    character: Character | None = None,
    replaces: Member | None = None,
) -> Invitation:
    """A link for one person, mailed if there is an address. It may come with a character.

    With `replaces`, a stand-in, it comes with that whole place instead.
    """
    with write_as(member, GM_ROLES, "invite people"):
        if replaces:
            check_present(member.campaign, replaces)
            if not member.campaign.members.filter(pk=replaces.pk, user__is_active=False).exists():
                raise Refused(f"{replaces.name} is back already.")
            role = replaces.role
        check_may_grant(member, role)
        if character:
            check_can_be_played(member.campaign, character, role)
            if character.member:
                raise Refused(f"{character.member.name} plays {character.name} now. Choose again.")
        email = email and clean_email(email)
        if member.campaign.members.filter(user__email=email, removed_at=None).exists():
            raise Refused(f"{email} is already a member.")
        _check_invitation_rate(member.user)
        invitation = member.campaign.invitations.create(
            invited_by=member, role=role, email=email, character=character, replaces=replaces
        )
        notify_invited(invitation)
        return invitation


def withdraw_invitation(member: Member, key: str) -> None:
    with write_as(member, GM_ROLES, "withdraw an invitation"):
        member.campaign.invitations.filter(key=key).update(expires_at=timezone.now())


def first_invitation() -> Invitation | None:
    """The invitation to the server's first account, until it is taken or all are deleted."""
    was_taken = Invitation.objects.filter(campaign=None).exclude(used_at=None).exists()
    if was_taken and User.objects.filter(is_active=True).exists():
        return None
    return open_invitations().filter(campaign=None).first() or Invitation.objects.create()


@transaction.atomic
def accept_invitation(token: str, user: User) -> Member | None:
    """Adds an existing user to the campaign. None for the server's first invitation."""
    invitation = find_open_invitation(token)
    if invitation is None:
        raise Refused(NO_LONGER_OPEN)
    if invitation.campaign is None:
        _mark_used(invitation)
        return None
    lock_account(user)
    with lock_campaign(invitation.campaign):
        check_open(invitation.campaign)
        _mark_used(invitation)
        return _add_member(invitation.campaign, invitation, user)


@transaction.atomic
def join_as_new(
    token: str,
    name: str,
    email: str,
    password: str | None = None,
    time_zone: str = "UTC",
    confirmed: bool = False,
) -> tuple[User, Member | None]:
    """Creates an account, and accepts the invitation with it."""
    invitation = find_open_invitation(token)
    if invitation is None:
        raise Refused(NO_LONGER_OPEN)
    user = create_user(name, email, password, time_zone)
    if invitation.invited_by:
        user.sponsor_id = _sponsor_of(invitation.invited_by.user)
        user.sponsored_until = timezone.now() + timedelta(days=limits.SPONSORED_DAYS)
        user.save(update_fields=["sponsor", "sponsored_until"])
    if confirmed:
        confirm_email(user)
    return user, accept_invitation(token, user)


def take_offered_character(member: Member, invitation: Invitation) -> None:
    """For a member already, an invitation is only the offer of its character."""
    with write_as(member, PLAYING_ROLES, "play a character"):
        _mark_used(invitation)
        current = member.campaign.invitations.get(pk=invitation.pk)
        if (character := current.free_character) is None:
            raise Refused("That character is no longer free. Ask the GM for another.")
        character.member = member
        character.save(update_fields=["member"])


def open_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(used_at=None, expires_at__gt=timezone.now())


def find_open_invitation(token: str) -> Invitation | None:
    found = open_invitations().filter(token=storable(token))
    return found.select_related("campaign", "invited_by__user", "character").first()


def membership_for_invitation(token: str, user: User) -> Member | None:
    """The user's membership of the campaign that this invitation is for, even once used."""
    return user.memberships.filter(campaign__invitations__token=token, removed_at=None).first()


def invitations_for(member: Member) -> list[Invitation]:
    """The GM sees all. A co-GM sees only their own, so that they cannot rejoin if removed."""
    found = open_invitations().filter(campaign=member.campaign)
    if member.role != Role.GM:
        found = found.filter(invited_by=member)
    return list(found.select_related("character", "replaces__user").order_by("-pk"))


@transaction.atomic
def accept_by_reply(invitation: Invitation, name: str, time_zone: str) -> Member | None:
    """Accepts an invitation by mail. The reply proves the address, so no password is needed."""
    token, user = invitation.token, find_user(invitation.email)
    if user is None:
        return join_as_new(token, name, invitation.email, None, time_zone, True)[1]
    was_confirmed = user.email_confirmed
    confirm_email(user)
    member = accept_invitation(token, user)
    if member and not was_confirmed:
        # Anyone with an invitation's link can make an account in somebody else's address.
        user.set_unusable_password()
        user.save(update_fields=["password"])
        notify(
            [member],
            LetterKind.ANSWER,
            subject="Your password",
            text=PASSWORD_CLEARED,
            channel=Channel.MAIL,
        )
    return member


def _mark_used(invitation: Invitation) -> None:
    if not open_invitations().filter(pk=invitation.pk).update(used_at=timezone.now()):
        raise Refused(NO_LONGER_OPEN)


def _add_member(campaign: Campaign, invitation: Invitation, user: User) -> Member:
    if campaign.members.filter(user=user, removed_at=None).exists():
        raise Refused("You are already in this campaign. The link still works for somebody else.")
    if invitation.replaces:
        _replace_stand_in(invitation.replaces, user)
    member, _ = Member.objects.update_or_create(
        campaign=campaign, user=user, defaults={"role": invitation.role, "removed_at": None}
    )
    unplayed = campaign.characters.filter(is_npc=False, member=None)
    unplayed.filter(pk=invitation.character_id or 0).update(member=member)
    send_welcome(member)
    return member


def _replace_stand_in(place: Member, user: User) -> None:
    if earlier := user.memberships.filter(campaign=place.campaign_id).first():
        earlier.user = User(name=user.name)  # One person has one place in a campaign.
        earlier.user.become_stand_in()
        earlier.user.save()
        earlier.save(update_fields=["user"])
    stand_in, place.user, place.former_email = place.user, user, ""
    place.save(update_fields=["user", "former_email"])
    stand_in.delete()
    Invitation.objects.filter(replaces=place).update(expires_at=timezone.now())


def _check_invitation_rate(user: User) -> None:
    payer, most = _sponsor_of(user), limits.INVITATIONS_A_DAY
    if not take_allowance(f"invitations by {payer}", most):
        shared = "" if payer == user.pk else " A new account shares them with whoever invited it."
        raise Refused(f"You can make {most} invitations a day.{shared} Try tomorrow.")


def _sponsor_of(user: User) -> int:
    """Whose invitations this person uses up. Inviting oneself to a new account gains none."""
    is_new = user.sponsored_until and user.sponsored_until > timezone.now()
    return user.sponsor_id if is_new and user.sponsor_id else user.pk
