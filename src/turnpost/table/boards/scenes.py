"""Threads, each of which runs through both boards. Several can be open at once.

A thread for everyone is a numbered scene, which some games call a mission. The latest that is open
is the main thread, and takes whatever names no other. Until there is one, posts have no scene.
"""

from collections.abc import Sequence

from django.db.models import Max, Prefetch, Q, QuerySet
from django.utils import timezone

from turnpost.errors import TurnpostError, quoted
from turnpost.rulesets import load_ruleset
from turnpost.table import limits
from turnpost.table.accounts.members import visible_characters
from turnpost.table.cleaning import clean_line, storable
from turnpost.table.errors import Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Campaign, Character, Member, Scene
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.models.boards import Shared
from turnpost.table.models.rounds import LIVE
from turnpost.table.permissions import check_plays, is_in_thread, shared_with
from turnpost.table.prepared import prepared

LAST_NUMBER = 99_999


def start_scene(member: Member, title: str, number: int | None = None) -> Scene:
    """Moves the story on: closes the threads that are for everyone, and opens the next."""
    with write_as(member, GM_ROLES, "start a scene"):
        campaign = member.campaign
        campaign.scenes.filter(is_private=False, closed_at=None).update(closed_at=timezone.now())
        scene = open_thread(member, title, number=number)
        campaign.rounds.filter(stage__in=LIVE).exclude(scene__is_private=True).update(scene=scene)
        return scene


def open_thread(
    member: Member,
    title: str,
    characters: Sequence[Character] | None = None,
    number: int | None = None,
) -> Scene:
    """Opens a thread beside the others, for these characters, or with None for everyone.

    A game that began elsewhere may skip to its own `number`.
    """
    with write_as(member, GM_ROLES, "start a thread"):
        campaign = member.campaign
        if campaign.scenes.count() >= limits.THREADS:
            raise Refused(f"A campaign can have {limits.THREADS:,} threads.")
        _check_room_to_open(campaign)
        if characters is not None and number is not None:
            raise Refused("A private thread has no number. Leave that empty.")
        scene = campaign.scenes.create(
            title=clean_line(title, "A title", 100),
            number=_next_number(campaign, number) if characters is None else None,
        )
        share(member, scene, characters)
        return scene


def change_thread(
    member: Member,
    scene: Scene,
    title: str,
    characters: Sequence[Character] | None,
    number: int | None = None,
) -> None:
    """Whoever is added can read all of it, and whoever is taken out can read none."""
    with write_as(member, GM_ROLES, "change a thread"):
        scene.refresh_from_db()
        if scene.number is not None:
            if characters is not None:
                raise Refused("Everyone has seen this thread. Start a private one instead.")
            scene.number = _number_in_order(scene, scene.number, number)
        elif characters is None:
            scene.number = _next_number(member.campaign, number)
        is_kept = characters is not None and {*scene.characters.all()} <= {*characters}
        if scene.is_private and not is_kept and scene.rounds.filter(stage__in=LIVE).exists():
            raise Refused("A fight is on here, so it must stay private and nobody can leave.")
        scene.title = clean_line(title, "A title", 100)
        share(member, scene, characters)


def set_closed(member: Member, scene: Scene, closed: bool) -> None:
    """A closed thread can be read, and takes no new posts."""
    with write_as(member, GM_ROLES, "close a thread"):
        scene.refresh_from_db()
        if closed == bool(scene.closed_at):
            return
        others = member.campaign.scenes.filter(is_private=False, closed_at=None).exclude(
            pk=scene.pk
        )
        if not closed:
            _check_room_to_open(member.campaign)
        elif scene.rounds.filter(stage__in=LIVE).exists():
            raise Refused("A fight is on in this thread. End that first.")
        elif not (scene.is_private or others.exists()):
            raise Refused("This is the only thread for everyone. Starting the next one closes it.")
        scene.closed_at = timezone.now() if closed else None
        scene.save(update_fields=["closed_at"])


def share(gm: Member, thing: Shared, characters: Sequence[Character] | None) -> None:
    """Saves a thread or a page as being for these characters, or with None for everyone."""
    for character in characters or ():
        check_plays(gm, character)
    thing.is_private = characters is not None
    thing.save()
    thing.characters.set(characters or ())


def with_known_characters(campaign: Campaign, member: Member | None) -> "Prefetch[str]":
    """Fills in whom threads or pages are for, without those who are hidden from this member."""
    return Prefetch("characters", visible_characters(campaign, member))


def scenes_of(campaign: Campaign, member: Member | None) -> QuerySet[Scene]:
    """The threads that this member knows of, oldest first."""
    return shared_with(campaign.scenes.order_by("pk"), member)


@prepared
def open_scenes(campaign: Campaign, member: Member | None) -> QuerySet[Scene]:
    return scenes_of(campaign, member).filter(closed_at=None)


@prepared
def open_or_private_scenes(campaign: Campaign, member: Member | None) -> QuerySet[Scene]:
    return scenes_of(campaign, member).filter(Q(closed_at=None) | Q(is_private=True))


def current_scene(campaign: Campaign) -> Scene | None:
    """The main thread."""
    return main_among(open_scenes(campaign, None))


def main_among(scenes: Sequence[Scene]) -> Scene | None:
    numbered = (scene for scene in scenes if scene.number and not scene.closed_at)
    return max(numbered, key=lambda scene: scene.number or 0, default=None)


def find_scene(campaign: Campaign, member: Member | None, key: str) -> Scene | None:
    return scenes_of(campaign, member).filter(key=storable(key)).first()


def thread_to_write_in(member: Member, scene: Scene | None) -> Scene | None:
    """The thread as it is now, or with None the main one. Needs the campaign's lock."""
    if scene is None:
        return current_scene(member.campaign)
    scene.refresh_from_db()
    if scene.campaign_id != member.campaign_id or not is_in_thread(member, scene):
        raise Refused("You are no longer in that thread, so nothing was posted.")
    if scene.closed_at:
        raise Refused(f"{quoted(scene.title)} is closed, so nothing was posted.")
    return scene


def open_or_main(scene: Scene | None) -> Scene | None:
    """Where the talk of a thread goes on. What is private never moves to the main thread."""
    return scene if scene and (scene.is_private or not scene.closed_at) else None


def _check_room_to_open(campaign: Campaign) -> None:
    if campaign.scenes.filter(closed_at=None).count() >= limits.OPEN_THREADS:
        raise Refused(f"{limits.OPEN_THREADS} threads can be open at once. Close one first.")


def _next_number(campaign: Campaign, wanted: int | None) -> int:
    following: int = campaign.scenes.aggregate(last=Max("number", default=0))["last"] + 1
    number = following if wanted is None else wanted
    if not following <= number <= LAST_NUMBER:
        raise Refused(f"The number must be from {following:,} to {LAST_NUMBER:,}.")
    return number


def _number_in_order(scene: Scene, number: int, wanted: int | None) -> int:
    numbers = [n for n in scene.campaign.scenes.values_list("number", flat=True) if n]
    least = max((n for n in numbers if n < number), default=0) + 1
    most = min((n for n in numbers if n > number), default=LAST_NUMBER + 1) - 1
    if not least <= (wanted or number) <= most:
        raise Refused(f"To stay in order, the number must be from {least:,} to {most:,}.")
    return wanted or number


def scene_word(campaign: Campaign) -> str:
    """What the campaign's game calls a scene: "scene" or "mission"."""
    try:
        return "mission" if load_ruleset(campaign.rules).missions else "scene"
    except TurnpostError:  # the boards outlive a ruleset that was uninstalled
        return "scene"
