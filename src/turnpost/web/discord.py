"""A member's link to Discord, and for the GM the campaign's channels there."""

from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from turnpost.errors import TurnpostError
from turnpost.table.discord import seats
from turnpost.table.discord.channels import unbind_channel
from turnpost.table.outbox.discord import has_bot
from turnpost.web.access import Access, Visit, campaign_page
from turnpost.web.form_handling import submit_button


@never_cache
@campaign_page(Access.MEMBERS)
def discord_settings(visit: Visit) -> HttpResponse:
    """A code is shown in answer to the POST itself, since a redirect would have to store it."""
    member, code = visit.actor, ""
    if visit.request.method == "POST" and has_bot():
        try:
            code = seats.issue_code(member)
        except TurnpostError as refusal:
            messages.error(visit.request, str(refusal))
    links = visit.campaign.discord_links.filter(member__removed_at=None)
    channels = visit.campaign.discord_channels.select_related("scene")
    return visit.render(
        "campaigns/discord.html",
        "settings",
        has_bot=has_bot(),
        code=code,
        minutes=seats.CODE_LASTS.seconds // 60,
        link=links.filter(member=member).first(),
        links=links.select_related("member__user").order_by("pk") if member.is_gm else (),
        channels=channels.order_by("pk") if member.is_gm else (),
    )


@require_POST
@campaign_page(Access.MEMBERS)
def unlink(visit: Visit) -> HttpResponse:
    act, done = partial(seats.unlink_seat, visit.actor), "No Discord account acts for you here now."
    return submit_button(visit.request, act, visit.url("discord"), done)


@require_POST
@campaign_page(Access.GMS)
def unbind(visit: Visit, channel_id: int) -> HttpResponse:
    act = partial(unbind_channel, visit.actor, channel_id)
    return submit_button(visit.request, act, visit.url("discord"), "That channel is unbound.")
