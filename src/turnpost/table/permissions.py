"""Whom a member may act for, and which secrets they may see."""

from collections.abc import Iterable
from typing import TypeVar

from django.db.models import Q, QuerySet

from turnpost.engine.secrets import GM, PUBLIC, Viewer
from turnpost.table.errors import Forbidden
from turnpost.table.models import Campaign, Character, Member, Round, Scene
from turnpost.table.models.boards import Shared
from turnpost.table.prepared import prepared

S = TypeVar("S", bound=Shared)


def check_gm(member: Member) -> None:
    if not member.is_gm:
        raise Forbidden("Only the GM or a co-GM can see that.")


def check_plays(member: Member, character: Character) -> None:
    """A GM may act for any character, and a player for their own."""
    character.refresh_from_db()
    theirs = member.is_gm or character.member_id == member.pk
    if character.campaign_id != member.campaign_id or not theirs:
        raise Forbidden("That is not one of your characters.")


def viewer_of(member: Member | None) -> Viewer:
    """The member as the engine's filter for secrets knows them. None is the public."""
    return viewer_among(characters_played_by(member) if member else (), member)


@prepared
def characters_played_by(member: Member) -> QuerySet[Character]:
    return member.characters.all()


def viewer_among(characters: Iterable[Character], member: Member | None) -> Viewer:
    """`viewer_of` without a query, for a caller that has loaded the campaign's characters."""
    if member is None or not member.plays:
        return PUBLIC
    if member.is_gm:
        return GM
    own = (character for character in characters if character.member_id == member.pk)
    return Viewer(fighters=frozenset(name for c in own for name in (c.name, *c.former_names)))


def shared_with(things: QuerySet[S], member: Member | None) -> QuerySet[S]:
    """The one filter for private threads and pages. None is the public."""
    if member is None or not member.plays:
        return things.filter(is_private=False)
    if member.is_gm:
        return things
    theirs = things.model._default_manager.filter(characters__member=member.pk).values("pk")
    return things.filter(Q(is_private=False) | Q(pk__in=theirs))


def is_in_thread(member: Member | None, scene: Scene | None) -> bool:
    if scene is None or not scene.is_private:
        return True
    return bool(_id_if_shared(scene, member))


@prepared
def _id_if_shared(scene: Scene, member: Member | None) -> QuerySet[Scene, tuple[int]]:
    return shared_with(Scene.objects.filter(pk=scene.pk), member).values_list("pk")


def visible_rounds(campaign: Campaign, member: Member | None) -> QuerySet[Round]:
    """A round is as secret as its thread."""
    scenes = shared_with(campaign.scenes.all(), member)
    return campaign.rounds.filter(Q(is_private=False) | Q(scene__in=scenes))
