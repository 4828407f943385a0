"""A campaign's members and characters: listing them, changing roles, and who plays whom."""

from collections import Counter

from django.db.models import Q, QuerySet
from django.utils import timezone

from turnpost.errors import counted, listed
from turnpost.table.errors import Forbidden, Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Campaign, Character, Invitation, Member, Role
from turnpost.table.models.accounts import GM_ROLES, PLAYING_ROLES
from turnpost.table.outbox.discord import forget_members
from turnpost.table.outbox.notices import send_news
from turnpost.table.permissions import characters_played_by, check_plays
from turnpost.table.prepared import prepared
from turnpost.table.reusing import reused


def members_of(campaign: Campaign, with_former: bool = False) -> list[Member]:
    """The present members, the GM first. Each has a `label` that no other has."""
    members = _all_members(campaign)
    seen: Counter[str] = Counter()
    for member in members:
        member.namesakes_before = seen[member.name]
        seen[member.name] += 1
    wanted = (member for member in members if with_former or not member.removed_at)
    return sorted(wanted, key=lambda member: Role.values.index(member.role))


@prepared
def _all_members(campaign: Campaign) -> QuerySet[Member]:
    return campaign.members.select_related("user").order_by("pk")


def gms_of(campaign: Campaign) -> QuerySet[Member]:
    return campaign.members.filter(removed_at=None, role__in=GM_ROLES)


def former_members_of(campaign: Campaign) -> list[Member]:
    """Those who have left or been removed, the latest first."""
    gone = campaign.members.exclude(removed_at=None)
    return list(gone.select_related("user").order_by("-removed_at"))


def visible_characters(campaign: Campaign, member: Member | None) -> QuerySet[Character]:
    """A hidden character is known only to the GMs and to their own player."""
    characters = campaign.characters.order_by("is_npc", "name")
    if member is None:
        return characters.filter(hidden=False)
    return characters if member.is_gm else characters.filter(Q(hidden=False) | Q(member=member))


def cast_of(campaign: Campaign, member: Member | None) -> list[Character]:
    """The visible characters, with their players and portraits."""
    characters = visible_characters(campaign, member).filter(Q(present=True) | Q(is_npc=False))
    return list(characters.select_related("member__user", "portrait").defer("portrait__data"))


def unplayed_characters(gm: Member) -> list[Character]:
    """The PCs that a GM could offer. Anybody else gets none."""
    free = gm.campaign.characters.filter(is_npc=False, present=True, member=None)
    return list(free.order_by("name")) if gm.is_gm else []


@reused
def playable_characters(member: Member) -> list[Character]:
    """The characters whom this member may speak and roll for."""
    characters = member.campaign.characters.all() if member.is_gm else characters_played_by(member)
    return sorted(characters, key=lambda c: (not c.present, c.is_npc, c.name.casefold()))


def has_character(member: Member) -> bool:
    return bool(_characters_in_play(member))


@prepared
def _characters_in_play(member: Member) -> QuerySet[Character]:
    return Character.objects.filter(member=member, present=True, is_npc=False)


def change_role(actor: Member, member: Member, role: str) -> None:
    with write_as(actor, GM_ROLES, "change a role"):
        _check_may_manage(actor, member)
        check_may_grant(actor, role)
        member.role = role
        _save_membership(member)


def remove_member(actor: Member, member: Member) -> None:
    """Their posts stay, and their characters wait for a new player."""
    with write_as(actor, GM_ROLES, "remove a member", even_if_closed=True):
        _check_may_manage(actor, member)
        member.removed_at = timezone.now()
        _save_membership(member)


def leave_campaign(member: Member) -> None:
    with write_as(member, Role.values, "leave", even_if_closed=True):
        if member.role == Role.GM and not member.campaign.deletes_at:
            raise Refused("Hand the GM's chair to somebody else before you leave.")
        member.removed_at, losses = timezone.now(), losses_of(member, None)
        _save_membership(member)
        if not member.campaign.closed_at:
            send_news(gms_of(member.campaign), f"{member.name} has left the campaign", losses)


def losses_of(member: Member, role: str | None) -> list[str]:
    """What would go if the member had this role, or with None if they left."""
    losses = []
    if role not in PLAYING_ROLES and (own := member.characters.order_by("name")):
        names = listed(character.name for character in own)
        losses.append(f"Nobody plays {names} until the GM hands them over.")
    invited = Invitation.objects.filter(invited_by=member, used_at=None)
    if role not in GM_ROLES and (links := invited.filter(expires_at__gt=timezone.now()).count()):
        losses.append(f"The links of {counted(links, 'invitation')} by {member.name} stop working.")
    return losses


def hand_over_chair(gm: Member, member: Member) -> None:
    """Makes this member the GM. The old GM stays on as a co-GM."""
    with write_as(gm, [Role.GM], "hand over the chair", even_if_closed=True):
        _check_may_manage(gm, member)
        if not member.user.is_active:
            raise Refused(f"{member.name} has yet to come back. Invite them back first.")
        gm.role, member.role = Role.CO_GM, Role.GM
        _save_membership(gm)
        _save_membership(member)


def assign_character(actor: Member, character: Character, member: Member | None) -> None:
    """Gives a character to a member. With no member, the GM enters their orders."""
    with write_as(actor, GM_ROLES, "hand over a character"):
        if member:
            check_present(actor.campaign, member)
        check_can_be_played(actor.campaign, character, member.role if member else Role.PLAYER)
        character.member = member
        character.save(update_fields=["member"])


def set_colour(member: Member, character: Character, colour: int | None) -> None:
    """Sets the colour of a character's name and speech. With None, their name decides it."""
    with write_as(member, PLAYING_ROLES, "change a colour"):
        check_plays(member, character)
        character.colour = colour
        character.save(update_fields=["colour"])


def check_may_grant(actor: Member, role: str) -> None:
    if role not in (Role.CO_GM, Role.PLAYER, Role.SPECTATOR):
        raise Refused("The role must be co-GM, player or spectator.")
    if role == Role.CO_GM and actor.role != Role.GM:
        raise Forbidden("Only the GM can appoint a co-GM.")


def check_can_be_played(campaign: Campaign, character: Character, role: str) -> None:
    """Refuses to give this character to somebody with this role, if that cannot be."""
    if character.campaign_id != campaign.pk:
        raise Forbidden("That character is not in this campaign.")
    character.refresh_from_db()
    if character.is_npc:
        raise Refused(f"{character.name} is an NPC. Name a player on their sheet first.")
    if role not in PLAYING_ROLES:
        raise Refused("A spectator cannot play a character. Make them a player first.")


def check_present(campaign: Campaign, member: Member) -> None:
    """Refuses a member who has been removed, or who belongs to another campaign."""
    member.refresh_from_db(fields=["role", "removed_at"])
    if member.campaign_id != campaign.pk or member.removed_at:
        raise Refused("That person is not in this campaign.")


def _check_may_manage(actor: Member, member: Member) -> None:
    check_present(actor.campaign, member)
    if member.role == Role.GM:
        raise Forbidden("The GM keeps the chair until they hand it to somebody else.")
    if member.role == Role.CO_GM and actor.role != Role.GM:
        raise Forbidden("Only the GM can change a co-GM's place.")


def _save_membership(member: Member) -> None:
    """Saves a new role or a removal, and takes away whatever the member may no longer hold."""
    member.save(update_fields=["role", "removed_at"])
    Invitation.objects.filter(replaces=member).update(expires_at=timezone.now())
    if member.removed_at:
        forget_members([member])
    if not member.plays:
        member.characters.update(member=None)
    if not member.is_gm:
        Invitation.objects.filter(invited_by=member).update(expires_at=timezone.now())
