"""Template tags and filters that pages share: times, colours, tabs and posts."""

from datetime import datetime
from functools import lru_cache
from zlib import crc32

from django import forms, template
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from turnpost.table.boards.reading import ShownPost
from turnpost.table.models.accounts import Colour
from turnpost.web import first_steps, navigation
from turnpost.web.access import Visit
from turnpost.web.fight.maps import map_html
from turnpost.web.held_forms import HeldForm

register = template.Library()
register.simple_tag(first_steps.next_step)


@register.filter
def when(moment: datetime) -> SafeString:
    """A moment in the reader's own time zone."""
    local = timezone.localtime(moment)
    return format_html(
        '<time datetime="{}" title="{}">{}</time>',
        local.isoformat(timespec="minutes"),
        timezone.get_current_timezone_name(),
        f"{local:%a} {local.day} {local:%b %Y, %H:%M}",
    )


@register.filter
def hue(name: str, chosen: int | None = None) -> str:
    """The class that gives a name its own colour wherever it appears."""
    return f"hue-{crc32(name.encode()) % len(Colour) if chosen is None else chosen}"


@register.filter
def with_keypad(field: forms.BoundField) -> SafeString:
    """A field's input. A phone's number keypad has no minus, so only some numbers can have it."""
    least = getattr(field.field, "min_value", None)
    is_count = isinstance(field.field, forms.IntegerField) and least is not None and least >= 0
    return field.as_widget(attrs={"inputmode": "numeric"} if is_count else None)


@register.filter
def held_form(request: HttpRequest) -> HeldForm | None:
    return HeldForm.of(request)


@register.simple_tag
def tabs(visit: Visit, current: str) -> SafeString:
    return _link_list(navigation.tabs(visit, current))


@register.simple_tag
def pages_under_more(visit: Visit, tab: str) -> str:
    pages = navigation.pages_under_more(visit, tab)
    nav = '<nav class="page pills" aria-label="More">{}</nav>'
    return format_html(nav, _link_list(pages)) if pages else ""


@register.simple_tag
def post_card(post: ShownPost, visit: Visit) -> SafeString:
    member = visit.member
    may_reply = bool(member and member.plays and not (post.is_report or visit.campaign.closed_at))
    editable = may_reply and visit.actor.pk == post.author_id
    zone = timezone.get_current_timezone_name()
    return _render_post(post, may_reply, editable, visit.campaign.key, zone)


@lru_cache(maxsize=512)
def _render_post(
    post: ShownPost, may_reply: bool, editable: bool, campaign_key: str, zone: str
) -> SafeString:
    """The cache key holds every value displayed, so a card is never stale or another's view."""
    name = post.speaker or post.author or "The referee"
    context = {"post": post, "name": name, "editable": editable, "campaign_key": campaign_key}
    context |= {"may_reply": may_reply, "map": post.map and map_html(post.map, campaign_key)}
    return mark_safe(render_to_string("boards/post.html", context))


def _link_list(links: list[navigation.NavLink]) -> SafeString:
    count = ' <span class="count">{}<span class="unseen"> unread</span></span>'
    return format_html_join(
        "",
        '<a href="{}" aria-current="{}">{}{}</a>',
        (
            (
                url,
                "page" if is_current else "false",
                label,
                format_html(count, new) if new else "",
            )
            for label, url, is_current, new in links
        ),
    )
