"""The map on a page: its SVG, with the same in words folded under it."""

import json
from functools import lru_cache

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from turnpost.engine.maps import view_map
from turnpost.engine.saving import load_report
from turnpost.engine.secrets import Viewer
from turnpost.maps.listing import list_map
from turnpost.maps.svg import NO_LINKS, MapLinks, is_wide, write_svg
from turnpost.maps.view import MapView, Token
from turnpost.markup import write_for_web
from turnpost.table.boards.maps import live_map
from turnpost.table.play import Play
from turnpost.table.rounds.history import LastRound


def fight_map(play: Play, viewer: Viewer, last: LastRound | None) -> MapView | None:
    """The map of the fight that is on, showing who moved in its last round."""
    view = live_map(play, viewer) if play.round else None
    if view is None or last is None or not play.fight.rounds:
        return view
    moved, places = _who_moved(last, viewer), {place.name for place in view.places} | {""}

    def with_move(token: Token) -> Token:
        then = moved.get(token.name)
        # The GM may since have moved them again, or taken a place away.
        if then and then.came_from and then.spot == token.spot:
            is_on_map = {then.came_from.place, then.came_from.toward} <= places
            return token._replace(came_from=then.came_from if is_on_map else None)
        return token

    return view._replace(tokens=tuple(map(with_move, view.tokens)))


@lru_cache(maxsize=256)
def _who_moved(last: LastRound, viewer: Viewer) -> dict[str, Token]:
    view = view_map(load_report(json.loads(last.report)).map, viewer)
    return {token.name: token for token in view.tokens if token.came_from} if view else {}


def map_html(view: MapView, campaign_key: str, links: MapLinks = NO_LINKS) -> SafeString:
    return _figure(view, campaign_key, tuple(links.places.items()), tuple(links.fighters.items()))


@lru_cache(maxsize=256)
def _figure(
    view: MapView,
    campaign_key: str,
    place_links: tuple[tuple[str, str], ...],
    fighter_links: tuple[tuple[str, str], ...],
) -> SafeString:
    links = MapLinks(dict(place_links), dict(fighter_links))
    svg = write_svg(view, lambda key: reverse("image", args=[campaign_key, key]), links)
    # A wide map scrolls, which a keyboard can do only if it takes the focus.
    focus = ' tabindex="0" role="group" aria-label="Map, which scrolls"' if is_wide(view) else ""
    return format_html(
        '<figure class="map"><div class="drawing"{}>{}</div>'
        "<details><summary>The map as a list</summary>{}</details></figure>",
        mark_safe(focus),
        mark_safe(svg),
        mark_safe(write_for_web([list_map(view)])),
    )
