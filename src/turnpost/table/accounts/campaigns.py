"""Creating campaigns, changing their settings, and finding them."""

import json
from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from turnpost.engine.fight import Fight
from turnpost.engine.saving import save_fight
from turnpost.engine.validation import validate
from turnpost.rulesets import load_ruleset
from turnpost.table import limits
from turnpost.table.cleaning import clean_line, clean_text
from turnpost.table.dice_record import commit_seed
from turnpost.table.errors import Refused
from turnpost.table.locking import lock_account, lock_campaign, write_as
from turnpost.table.models import Campaign, Game, Member, Role, User
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.models.game import EntryKind
from turnpost.table.outbox.notices import send_welcome
from turnpost.table.prepared import prepared

USUAL_DEADLINE_HOURS = 72


@transaction.atomic
def create_campaign(
    user: User,
    name: str,
    rules: str,
    about: str = "",
    house_rules: Mapping[str, Any] | None = None,
    allows_other_dice: bool = False,
) -> Member:
    """Creates a private campaign, and returns its GM."""
    lock_account(user)
    check_room_for_campaign(user)
    campaign = Campaign(rules=load_ruleset(rules).name)
    _set_name_and_description(campaign, name, about)
    campaign.save()
    start_game(campaign, user.time_zone, house_rules, allows_other_dice)
    gm = Member.objects.create(campaign=campaign, user=user, role=Role.GM)
    send_welcome(gm)
    return gm


def check_room_for_campaign(user: User) -> None:
    if user.memberships.filter(role=Role.GM).count() >= limits.CAMPAIGNS_A_GM:
        raise Refused(f"One person can be the GM of {limits.CAMPAIGNS_A_GM} campaigns at most.")


def start_game(
    campaign: Campaign,
    time_zone: str = "UTC",
    house_rules: Mapping[str, Any] | None = None,
    allows_other_dice: bool = False,
) -> Game:
    """Sets up a new campaign's game, with no fighters yet and both seeds committed to."""
    rules = load_ruleset(campaign.rules)
    house = validate(rules.house_rules, house_rules or {})
    state = save_fight(Fight(rules, house, {}, is_over=True))
    with lock_campaign(campaign):
        return Game.objects.create(
            campaign=campaign,
            latest=campaign.log.create(kind=EntryKind.START, state=json.dumps(state)),
            secret_seed=commit_seed(campaign, "secret"),
            seed=commit_seed(campaign, "public"),
            # A game played in missions waits for everyone unless told otherwise (MR4).
            deadline_hours=None if rules.missions else USUAL_DEADLINE_HOURS,
            time_zone=time_zone,
            allows_other_dice=allows_other_dice,
        )


def update_campaign(member: Member, name: str, about: str, open_to_read: bool) -> None:
    with write_as(member, GM_ROLES, "change the campaign's settings", even_if_closed=True):
        campaign = member.campaign
        _set_name_and_description(campaign, name, about)
        campaign.open_to_read = open_to_read
        campaign.save(update_fields=["name", "about", "open_to_read"])


def _set_name_and_description(campaign: Campaign, name: str, about: str) -> None:
    name = clean_line(name, "A campaign's name", 100)
    campaign.name, campaign.about = name, clean_text(about, "A description", 500)


def find_campaign(key: str, user: User | None) -> tuple[Campaign, Member | None] | None:
    """The campaign and the user's membership, if any. None if they may not read it."""
    if user:
        for member in _membership(key, user.pk):
            member.user = user
            return member.campaign, member
    campaign = Campaign.objects.filter(key=key, open_to_read=True).first()
    return (campaign, None) if campaign else None


@prepared
def _membership(campaign_key: str, user_id: int) -> QuerySet[Member]:
    members = Member.objects.filter(campaign__key=campaign_key, user=user_id, removed_at=None)
    return members.select_related("campaign")


def memberships_of(user: User) -> list[Member]:
    places = user.memberships.filter(removed_at=None).select_related("campaign")
    return sorted(places, key=lambda member: member.campaign.name.casefold())


def all_campaigns() -> list[Campaign]:
    """Every campaign, for the server's administrator."""
    return list(Campaign.objects.order_by("name", "pk"))
