"""The home page, a campaign's settings, and leaving one."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from turnpost.errors import counted
from turnpost.table.accounts import members
from turnpost.table.accounts.campaigns import memberships_of, update_campaign
from turnpost.table.boards.drafts import places_with_drafts
from turnpost.table.boards.roll_calls import calls_on
from turnpost.table.boards.unread import Unread, unread_mentions, unread_of
from turnpost.table.boards.visibility import count_needing_gm
from turnpost.table.links import link
from turnpost.table.models import Board, Campaign, Member, RollCall, User
from turnpost.table.rounds.fight_view import fights_waiting_on
from turnpost.web.access import Access, Visit, account_page, campaign_page
from turnpost.web.boards.threads import thread_url
from turnpost.web.form_handling import confirmation_page, form_data, form_page
from turnpost.web.merging import merge_or_ask
from turnpost.web.navigation import BOARD_ROUTES


class HomeTask(NamedTuple):
    """Something that waits on the user in one of their campaigns."""

    campaign: Campaign
    text: str
    url: str
    due: datetime | None = None
    roll_url: str = ""
    """Where its Roll button posts, if it has one."""


@account_page
def home(request: HttpRequest, user: User) -> HttpResponse:
    memberships = memberships_of(user)
    unread = {member: unread_of(member) for member in memberships}
    running = [member for member in memberships if not member.campaign.closed_at]
    tasks = [
        *_fight_tasks(user),
        *map(_roll_task, calls_on(running)),
        *(task for member in running for task in _board_tasks(member, unread[member])),
    ]
    memberships.sort(key=lambda member: member.campaign.closed_at is not None)
    campaigns = [(member, list(_unread_links(member, unread[member]))) for member in memberships]
    return render(request, "campaigns/home.html", {"tasks": tasks, "campaigns": campaigns})


def _fight_tasks(user: User) -> Iterator[HomeTask]:
    for campaign, what, deadline, is_for_gm in fights_waiting_on(user):
        url = reverse("desk" if is_for_gm else "fight", args=[campaign.key])
        yield HomeTask(campaign, what, url, deadline)


def _roll_task(call: RollCall) -> HomeTask:
    campaign = call.character.campaign
    page = reverse("roll-calls", args=[campaign.key])
    answer = reverse("settle-call", args=[campaign.key, call.key])
    return HomeTask(campaign, f"Roll {call.summary}", page, roll_url=answer)


def _board_tasks(member: Member, unread: dict[str, Unread]) -> Iterator[HomeTask]:
    for post in unread_mentions(member, unread):
        url = reverse("post", args=[member.campaign.key, post.key])
        who = post.speaker or (post.author.name if post.author else "The referee")
        yield HomeTask(member.campaign, f"{who} mentioned you in {Board(post.board).label}", url)
    if count := count_needing_gm(member):
        text = f"Answer {counted(count, 'post')} marked for the GM"
        yield HomeTask(member.campaign, text, _url(member, "needs-gm"))
    for board, scene in places_with_drafts(member):
        url = thread_url(member.campaign, board, scene) + "?page=latest#write"
        where = f"{board.label}, {scene.name}" if scene else board.label
        yield HomeTask(member.campaign, f"Finish your draft in {where}", url)


def _unread_links(member: Member, boards: dict[str, Unread]) -> Iterator[tuple[str, str]]:
    for board, unread in boards.items():
        if unread:
            yield (
                f"{unread} new in {Board(board).label}",
                _url(member, BOARD_ROUTES[board]) + "#new",
            )


def _url(member: Member, route: str) -> str:
    return reverse(route, args=[member.campaign.key])


class CampaignForm(forms.Form):
    name = forms.CharField(max_length=100)
    about = forms.CharField(
        label="In a few words",
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text="Shown with invitations and on the home page. Up to 500 characters.",
    )


class CampaignSettingsForm(CampaignForm):
    open_to_read = forms.BooleanField(
        label="Anyone with the address may read along",
        required=False,
        help_text="They see what a spectator sees: no whispers, secrets or email addresses.",
    )


@campaign_page(Access.MEMBERS)
def campaign_settings(visit: Visit) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        update_campaign(visit.actor, **data)
        messages.success(visit.request, "Saved.")
        return visit.url("settings")

    initial = {name: getattr(visit.campaign, name) for name in CampaignSettingsForm.base_fields}
    return form_page(
        visit,
        merge_or_ask(CampaignSettingsForm(*form_data(visit.request), initial=initial)),
        act,
        template="campaigns/settings.html",
        tab="settings",
        address=link("campaign", visit.campaign.key),
    )


@campaign_page(Access.MEMBERS)
def leave_campaign(visit: Visit) -> HttpResponse:
    return confirmation_page(
        visit,
        lambda: members.leave_campaign(visit.actor),
        reverse("home"),
        done=f"You have left {visit.campaign.name}.",
        tab="settings",
        title="Leave this campaign?",
        intro=" ".join(
            (
                "Your posts stay. You will need a new invitation to come back.",
                *members.losses_of(visit.actor, None),
            )
        ),
        button="Leave",
    )
