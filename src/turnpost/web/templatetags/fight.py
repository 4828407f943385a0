"""Template tags for the fight's pages.

Slow fragments are cached. The key holds every value that they display.
"""

import json
import math
from dataclasses import replace
from datetime import datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from django import template
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe

from turnpost.engine.fighter import Gauge
from turnpost.engine.narration import ig_post, oog_post
from turnpost.engine.reports import ReportView, SeenStatus
from turnpost.engine.saving import load_report
from turnpost.engine.secrets import Viewer
from turnpost.errors import counted
from turnpost.maps.view import MapView
from turnpost.markup import Document, write_for_web
from turnpost.table.boards.maps import characters_with_portraits, with_portraits
from turnpost.table.boards.reading import demote_headings, story_html
from turnpost.table.models import Campaign
from turnpost.table.play import Play
from turnpost.table.rounds.fight_view import FightView, OrderProgress, portraits_of
from turnpost.table.rounds.history import LastRound
from turnpost.web.fight.action_menus import MenuChoice, Menus, Option
from turnpost.web.fight.maps import map_html
from turnpost.web.fight.order_form import OrderForm, OrderFormContext

register = template.Library()

SHADES = 4


class RosterCard(NamedTuple):
    status: SeenStatus
    place: int | None
    initiative: int | None
    progress: OrderProgress | None
    portrait: str | None


@register.filter
def time_left(deadline: datetime) -> str:
    """The time to a deadline in its two largest units, rounded down: "2 days 3 hours left"."""
    left = deadline - timezone.now()
    if left < timedelta(minutes=1):
        return "under a minute left" if left > timedelta() else "time is up"
    units = [
        (left.days, "day"),
        (left.seconds // 3600, "hour"),
        (left.seconds // 60 % 60, "minute"),
    ]
    largest = units[:2] if left.days else units[1:]
    return " ".join(counted(amount, unit) for amount, unit in largest if amount) + " left"


@register.filter
def shade(harm: float) -> int:
    """How dark to draw a body part: 0 if unhurt, at least 1 if harmed, SHADES if lost."""
    return SHADES if harm >= 1 else max(0, math.ceil(harm * (SHADES - 1)))


@register.filter
def percent(gauge: Gauge) -> int:
    return max(0, min(100, math.ceil(100 * gauge.value / gauge.most))) if gauge.most else 0


@register.filter
def story(view: ReportView) -> SafeString:
    """The IG post, for a page that has its own heading."""
    return mark_safe(story_html(demote_headings(ig_post(replace(view, title="")))))


@register.filter
def numbers(view: ReportView) -> SafeString:
    """The OOG post, for a page that has its own heading."""
    return _html(oog_post(replace(view, title="")))


@register.simple_tag
def round_map(view: MapView, campaign: Campaign) -> SafeString:
    return map_html(with_portraits(view, characters_with_portraits(campaign)), campaign.key)


@register.simple_tag
def roster(play: Play, view: FightView) -> SafeString:
    """Everyone whom the viewer knows of, in the order of initiative."""
    places = {seen.actor: (n, seen.facts.get("total")) for n, seen in enumerate(view.order, 1)}
    portraits, cards = portraits_of(play), []
    for status in view.fighters:
        name = status.name
        place, total = places.get(name, (None, None))
        cards.append(RosterCard(status, place, total, view.progress.get(name), portraits.get(name)))
    cards.sort(key=lambda card: (card.place or math.inf, card.status.is_npc))
    return _render_roster(tuple(cards), play.campaign.key, bool(view.round_key))


@lru_cache(maxsize=256)
def _render_roster(cards: tuple[RosterCard, ...], campaign_key: str, in_fight: bool) -> SafeString:
    groups = {
        "Order of initiative": [card for card in cards if card.place],
        "Out of action": [card for card in cards if in_fight and not card.place],
        "The party": [card for card in cards if not in_fight and not card.status.is_npc],
        "Also here": [card for card in cards if not in_fight and card.status.is_npc],
    }
    shown = [(title, some) for title, some in groups.items() if some]
    return _render("roster", groups=shown, campaign_key=campaign_key)


@register.simple_tag
@lru_cache(maxsize=256)
def order_fields(context: OrderFormContext) -> SafeString:
    return _render("order_fields", form=OrderForm(context))


@register.simple_tag
@lru_cache(maxsize=256)
def action_menus(
    context: OrderFormContext,
    menus: Menus,
    choice: MenuChoice,
    changing: int,
    actions_left: int,
    count: int,
    address: str,
) -> SafeString:
    # A written order can aim at a friend, and changing its weapon must not change its target.
    aimed_at = {choice.foe, choice.fallback, *choice.foes}
    friends = tuple(o for o in menus.friends if menus.has_moves or o.value in aimed_at)

    def in_reach(*options: Option) -> list[Option]:
        return [o for o in options if o.value not in menus.too_far - aimed_at - {choice.ally}]

    return _render(
        "action_menus",
        key=context.character_key,
        is_gm=context.is_gm,
        is_standing=context.is_standing,
        may_bring_dice=context.may_bring_dice,
        menus=menus,
        choice=choice,
        changing=changing,
        actions_left=actions_left,
        count=count,
        address=address,
        targets=in_reach(*menus.foes, *friends),
        fallbacks=(*menus.foes, *friends),
        patients=in_reach(*menus.friends, *menus.foes),
    )


@register.simple_tag
@lru_cache(maxsize=256)
def last_results(last: LastRound, viewer: Viewer, campaign_key: str) -> SafeString:
    """The last round's results, without the order, status and map that the page already shows."""
    view = load_report(json.loads(last.report)).view(viewer)
    brief = replace(view, order=(), status=(), whereabouts=(), map=None, next_order=(), footer=())
    return _render("last_round", last=last, results=view, brief=brief, campaign_key=campaign_key)


def _render(name: str, **context: object) -> SafeString:
    return mark_safe(render_to_string(f"fight/{name}.html", context))


def _html(document: Document) -> SafeString:
    return mark_safe(write_for_web(demote_headings(document)))
