"""Closing a campaign, reopening it, deleting it and bringing it back."""

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from turnpost.errors import listed
from turnpost.table import closing, limits
from turnpost.web.access import Access, Visit, campaign_page
from turnpost.web.form_handling import confirmation_page, submit_button


@campaign_page(Access.GMS)
def close_campaign(visit: Visit) -> HttpResponse:
    return confirmation_page(
        visit,
        lambda: closing.close_campaign(visit.actor),
        visit.url("settings"),
        tab="settings",
        title="Close this campaign?",
        intro="Everyone is told, and can still read and export it. Nobody can post, roll or join, "
        "and its clock and its mail stop. Nothing is lost: you can reopen it just as it was.",
        button="Close it",
    )


@campaign_page(Access.GMS)
def delete_campaign(visit: Visit) -> HttpResponse:
    return confirmation_page(
        visit,
        lambda: closing.schedule_deletion(visit.actor),
        visit.url("settings"),
        template="campaigns/delete.html",
        tab="settings",
        title="Delete this campaign?",
        contents=listed(closing.contents_of(visit.campaign)),
        days=limits.DAYS_BEFORE_DELETION,
    )


@require_POST
@campaign_page(Access.GMS)
def bring_back(visit: Visit) -> HttpResponse:
    return submit_button(
        visit.request,
        lambda: closing.cancel_deletion(visit.actor),
        visit.url("settings"),
        "The campaign will be kept.",
    )


@require_POST
@campaign_page(Access.GMS)
def reopen_campaign(visit: Visit) -> HttpResponse:
    return submit_button(
        visit.request,
        lambda: closing.reopen_campaign(visit.actor),
        visit.url("settings"),
        "The campaign is open again.",
    )
