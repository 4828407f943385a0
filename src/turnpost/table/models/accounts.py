"""People, campaigns, and who plays which character in them."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import ClassVar, Self, TypeVar
from zoneinfo import ZoneInfo

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from turnpost.table.models.keys import Keyed, new_token

T = TypeVar("T")

DISCORD_ONLY = "@discord.invalid"
NO_ADDRESS = ("@stand-in.invalid", DISCORD_ONLY)
"""The endings of what is stored for somebody who has no address."""


class User(Keyed, AbstractBaseUser):
    """A person. One who plays only by mail has no usable password.

    One that is not active is a stand-in: only a name, which keeps somebody's place and posts. It is
    what a deleted account leaves, and what an uploaded archive makes of other people.
    """

    email = models.EmailField(unique=True)  # in lower case
    email_confirmed = models.BooleanField(default=False)
    name = models.CharField(max_length=60)
    time_zone = models.CharField(max_length=64, default="UTC")
    is_active = models.BooleanField(default=True)
    # A new account shares the daily invitations of whoever brought it in, until the time given.
    sponsor = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    sponsored_until = models.DateTimeField(null=True)

    objects: ClassVar[BaseUserManager[Self]] = BaseUserManager()

    USERNAME_FIELD = "email"

    @property
    def has_address(self) -> bool:
        """False for a stand-in, and for somebody who joined from Discord and has given none."""
        return not self.email.endswith(NO_ADDRESS)

    def become_stand_in(self) -> None:
        """Nobody can sign in to it or be mailed through it any more. The caller saves it."""
        self.email = f"{new_token()}@stand-in.invalid"
        self.is_active = self.email_confirmed = False
        self.time_zone, self.last_login = "UTC", None
        self.set_unusable_password()


class SecondAddress(Keyed):
    """Another address that a person's mail comes from. Nothing is ever mailed to it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="second_addresses")
    email = models.EmailField()  # in lower case, with its domain in ASCII
    is_confirmed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "email"], name="an_address_once")]


class Campaign(Keyed):
    """One game with its people. `rules` is the name of its ruleset."""

    name = models.CharField(max_length=100)
    rules = models.CharField(max_length=100)
    about = models.TextField(blank=True)
    open_to_read = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)
    deletes_at = models.DateTimeField(null=True)  # it is closed meanwhile


class Role(models.TextChoices):
    GM = "gm", "GM"
    CO_GM = "co_gm", "Co-GM"
    PLAYER = "player", "Player"
    SPECTATOR = "spectator", "Spectator"


GM_ROLES = (Role.GM, Role.CO_GM)
PLAYING_ROLES = (*GM_ROLES, Role.PLAYER)


class Member(Keyed):
    """A user's role in one campaign. It is kept after removal, so their posts keep a name."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    user = models.ForeignKey(User, models.PROTECT, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)
    joined_at = models.DateTimeField(default=timezone.now)
    removed_at = models.DateTimeField(null=True)
    # For a stand-in: the address that an archive gave. It is only ever suggested to the GM.
    former_email = models.EmailField(blank=True, default="")
    # The id of the newest post read on each board: see table/boards/unread.py.
    read_ig = models.BigIntegerField(default=0)
    read_oog = models.BigIntegerField(default=0)

    namesakes_before = 0  # set by `members_of`

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_place_a_person"),
            models.UniqueConstraint(
                fields=["campaign"], condition=models.Q(role="gm"), name="one_gm_a_campaign"
            ),
        ]

    @property
    def name(self) -> str:
        return self.user.name

    @property
    def label(self) -> str:
        return numbered_name(self.name, self.namesakes_before)

    @property
    def is_gm(self) -> bool:
        """Whether they see the secrets and run the game, as the GM or a co-GM."""
        return self.removed_at is None and self.role in GM_ROLES

    @property
    def plays(self) -> bool:
        return self.removed_at is None and self.role in PLAYING_ROLES


def numbered_name(name: str, namesakes_before: int) -> str:
    """Tells apart members of one name: the second Ann to join is "Ann (2)"."""
    return f"{name} ({namesakes_before + 1})" if namesakes_before else name


class Absence(models.Model):
    """The days on which rounds do not wait for a member, in that member's time zone."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="absence")
    first_day = models.DateField()
    last_day = models.DateField()

    def covers(self, moment: datetime) -> bool:
        today = moment.astimezone(ZoneInfo(self.member.user.time_zone)).date()
        return self.first_day <= today <= self.last_day


class Colour(models.IntegerChoices):
    """Each is the class `hue-N` in parts.css."""

    RUST, AMBER, GREEN, TEAL, BLUE, ROSE, VIOLET, OLIVE, RED, JADE = range(10)


class Character(Keyed):
    """Who plays one fighter, and their portrait. The sheet itself is in the game state."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    name = models.CharField(max_length=100)
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="characters")
    is_npc = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)
    present = models.BooleanField(default=True)
    portrait = models.ForeignKey("table.Image", models.SET_NULL, null=True, related_name="+")
    colour = models.PositiveSmallIntegerField(choices=Colour, null=True)  # else from the name
    former_names = models.JSONField(default=list)  # old secrets are addressed to these

    def rename(self, name: str) -> None:
        """Changes the name, and remembers the old one. The caller saves both."""
        self.former_names = [*(old for old in self.former_names if old != self.name), self.name]
        self.name = name

    def find_in(self, fighters: Mapping[str, T]) -> T | None:
        """This character among the fighters of a moment ago, when they may have been renamed."""
        return next(
            (fighters[n] for n in (self.name, *self.former_names[-1:]) if n in fighters), None
        )


INVITATION_LIFETIME = timedelta(days=14)


def expiry() -> datetime:
    return timezone.now() + INVITATION_LIFETIME


class Invitation(Keyed):
    """A link that lets one person join. The one for a new server's first user has no campaign."""

    token = models.CharField(max_length=36, unique=True, default=new_token)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True, related_name="invitations")
    invited_by = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    role = models.CharField(max_length=10, choices=Role, default=Role.PLAYER)
    email = models.EmailField(blank=True)
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    # The stand-in whose place, posts and characters come with it.
    replaces = models.ForeignKey(Member, models.CASCADE, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(default=expiry)
    used_at = models.DateTimeField(null=True)

    @property
    def replacing(self) -> str:
        """What somebody should know before they take a stand-in's place."""
        if self.replaces is None:
            return ""
        return (
            f"The campaign comes from an archive, and you would take the place of "
            f"{self.replaces.name} in it. That place's posts will be shown under your name."
        )

    @property
    def free_character(self) -> Character | None:
        """The character that comes with it, unless somebody has got them since."""
        character = self.character
        is_free = character and character.present and not (character.is_npc or character.member_id)
        return character if is_free else None


class Tally(models.Model):
    """How much of one daily limit has been used on one day, in UTC."""

    key = models.CharField(max_length=300)
    day = models.DateField()
    amount = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["key", "day"], name="one_tally_a_day")]


class Submission(models.Model):
    """A form that has been acted on, so that sending it again only repeats the answer."""

    fingerprint = models.CharField(max_length=64, unique=True)
    answer = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
