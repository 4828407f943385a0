"""Lays a map out as shapes. Each place is a card that holds its tokens.

A place with a pin has its card beside the pin, on the GM's picture. The others are a diagram, which
goes under the picture if there is one.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from turnpost.maps.cards import CARD_WIDTH, Card, arrow, card_height, leader, snug_size
from turnpost.maps.geometry import Box, Curve, Floor, Point, between, points_around
from turnpost.maps.grid import arrange, columns_for
from turnpost.maps.shapes import Drawing, Line, Panel, Part, Shape, label, text_width
from turnpost.maps.tokens import (
    NAMED,
    SMALL,
    Cluster,
    draw_cluster,
    draw_key,
    gather,
    sides_of,
)
from turnpost.maps.view import MapPicture, MapPlace, MapView, MapWay, Spot, Token

NARROW = 400
"""The width of a map that fits a phone. A wider one is not shrunk, and scrolls."""

_HALF_COLUMN = 115
_ROW = 172
_PICTURE_FOR_A_PIN = 15_000
"""The area of picture that leaves room for one card, with the picture still to be seen."""
_FEW_FIGHTERS = 8
"""So few can have their names on a picture."""
_STOPS_ON_A_WAY = 2
_BOWS = (0, 25, -25, 50, -50, 75, -75, 100, -100, 115, -115, 140, -140)
_MANY_WAYS = 120
"""With more than this, no time is spent on keeping ways and cards clear of each other."""


class _Party(NamedTuple):
    """Those who are together on a way."""

    cluster: Cluster
    box: Box
    point: Point


@lru_cache(maxsize=128)
def lay_out(view: MapView) -> Drawing:
    return _Layout(view).drawing()


class _Layout:
    def __init__(self, view: MapView) -> None:
        self._view, self._sides = view, sides_of(view)
        self._tokens = sorted(view.tokens, key=lambda t: (self._sides.index(t.side), t.is_npc))
        pinned = [place for place in view.places if place.pin and view.picture]
        loose = [place for place in view.places if place not in pinned]
        width = NARROW + (columns_for(len(loose)) - 2) * 2 * _HALF_COLUMN
        self._picture = _picture_box(view.picture, len(pinned), width) if view.picture else None
        self._floor = Floor(max(width, self._picture.right if self._picture else 0))
        self._has_room = len(view.tokens) <= _FEW_FIGHTERS or not pinned
        self._cards: dict[str, Card] = {}
        self._add_pinned(pinned)
        self._add_diagram(loose)
        self._routes = {way: self._route_of(way) for way in view.ways}
        self._parties = [party for way in view.ways for party in self._parties_on(way)]

    def drawing(self) -> Drawing:
        view, cards, parties = self._view, self._cards, self._parties
        ground = [shape for way in view.ways for shape in self._draw_way(way)]
        ground += [shape for card in cards.values() for shape in leader(card.pin, card.box)]
        ground += [shape for party in parties for shape in leader(party.point, party.box)]
        ground += self._draw_moves()
        ground += [shape for way in view.ways for shape in self._draw_length(way)]
        ground += [Panel(party.box, 9, "raised", "rule") for party in parties]
        parts = [Part(tuple(ground))]
        parts += [cards[place.name].draw(number) for number, place in enumerate(view.places, 1)]
        for card in cards.values():
            parts += draw_cluster(card.cluster, card.inside, self._sides)
        for party in parties:
            parts += draw_cluster(party.cluster, party.box.grown(-1), self._sides)
        key, height = draw_key(view, self._bottom() + 8, NARROW)
        return Drawing(self._floor.width, math.ceil(height), self._picture, (*parts, key))

    def _bottom(self) -> float:
        return max(self._floor.bottom, self._picture.bottom if self._picture else 0)

    def _tokens_at(self, place: MapPlace) -> list[Token]:
        return [t for t in self._tokens if t.spot.place == place.name and not t.spot.toward]

    # Finding room

    def _add_pinned(self, places: Sequence[MapPlace]) -> None:
        if not (picture := self._picture):
            return
        pins = {
            place.name: (picture.left + x * picture.width, picture.top + y * picture.height)
            for place in places
            for x, y in filter(None, [place.pin])
        }
        for point in pins.values():
            self._floor.take(Box.around(point, 14, 14))
        ways = [w for w in self._view.ways[:_MANY_WAYS] if w.start in pins and w.end in pins]
        on_ways = [between(pins[w.start], pins[w.end], n / 8) for w in ways for n in range(2, 7)]
        for place in places:
            tokens, pin = self._tokens_at(place), pins[place.name]
            if self._has_room:
                cluster = gather(tokens, (NAMED._replace(rows=1), SMALL._replace(columns=4)))
            else:
                cluster = gather(tokens, (SMALL._replace(columns=3, rows=2),), most_apart=3)
            size = snug_size(place, cluster)
            # Of the boxes beside the pin, the best hides the least of the ways.
            boxes = map(self._floor.within_edges, _boxes_beside(pin, *size))
            beside = [box for box in boxes if box.bottom <= picture.bottom + 20]
            beside.sort(key=lambda box: sum(map(box.holds, on_ways)))
            room = self._floor.take_first_free((box.centre for box in beside), *size)
            room = room or self._floor.take_near(pin, *size)
            self._cards[place.name] = Card(place, room, cluster, pin)

    def _add_diagram(self, places: Sequence[MapPlace]) -> None:
        if not places:
            return
        numbers = {place.name: number for number, place in enumerate(places)}
        ways = [way for way in self._view.ways if way.start in numbers and way.end in numbers]
        cells = arrange(len(places), tuple((numbers[w.start], numbers[w.end]) for w in ways))
        left = self._floor.width / 2 - (columns_for(len(places)) - 1) * _HALF_COLUMN
        top = self._bottom() + (32 if self._picture else 4)
        for place, (across, row) in zip(places, cells, strict=True):
            cluster = gather(self._tokens_at(place), (NAMED, SMALL))
            x, y = left + across * _HALF_COLUMN - CARD_WIDTH / 2, top + row * _ROW
            room = self._floor.take(Box(x, y, CARD_WIDTH, card_height(cluster)))
            self._cards[place.name] = Card(place, room, cluster)

    def _route_of(self, way: MapWay) -> Curve:
        """Straight between pins. Any other way bends round the cards that it does not join."""
        one, other = self._cards[way.start].footing, self._cards[way.end].footing
        a, b = one.centre, other.centre
        if one.top == other.top:  # Cards of one row are joined by a level line.
            a, b = (a[0], min(a[1], b[1])), (b[0], min(a[1], b[1]))
        ends = self._cards[way.start], self._cards[way.end]
        others = () if all(card.pin for card in ends) else self._cards.values()
        obstacles = [card.box.grown(4) for card in others if card not in ends]
        routes = []
        for by in _BOWS if len(self._view.ways) <= _MANY_WAYS else [0]:
            pull = Curve.bowed(a, b, by).pull
            start, end = one.way_out(a, pull if by else b), other.way_out(b, pull if by else a)
            routes.append(Curve(start, pull if by else between(start, end, 0.5), end))
            points = routes[-1].points(24)
            is_on_map = all(0 < x < self._floor.width and y > 0 for x, y in points)
            if is_on_map and not any(any(map(box.holds, points)) for box in obstacles):
                return routes[-1]
        return routes[0]

    def _parties_on(self, way: MapWay) -> Iterator[_Party]:
        """Those on a way, by how far along it they are. A busy way has them all in one party."""
        stops: dict[float, list[Token]] = {}
        for token in self._tokens:
            if (share := _share_of(way, token.spot)) is not None:
                stops.setdefault(share, []).append(token)
        if len(stops) > (_STOPS_ON_A_WAY if self._has_room else 1):
            stops = {sum(stops) / len(stops): [t for some in stops.values() for t in some]}
        for share, tokens in sorted(stops.items()):
            point, along = self._routes[way].at(share), self._routes[way].points(20)
            is_named = self._has_room and len(tokens) == len(stops) == 1
            style = NAMED if is_named else SMALL._replace(columns=2, rows=2)
            cluster = gather(tokens, [style], most_apart=4 if self._has_room else 2)
            size = cluster.width + 2, cluster.height + (4 if is_named else 0)
            nearest = [point, *sorted(along, key=lambda other: math.dist(point, other))]
            box = self._floor.take_first_free(nearest, *size) or self._floor.take_near(point, *size)
            yield _Party(cluster, box, box.centre if any(map(box.holds, along)) else point)

    # Drawing

    def _draw_way(self, way: MapWay) -> Iterator[Shape]:
        route = self._routes[way]
        points = route.points(1 if route.is_straight else 24)
        is_hidden = any(self._cards[name].place.is_hidden for name in (way.start, way.end))
        if self._picture:
            yield Line(points, "raised", 4.4)
        colour = "secret" if is_hidden else "quiet" if self._picture else "edge"
        yield Line(points, colour, 2.2, is_dashed=is_hidden)

    def _draw_length(self, way: MapWay) -> Iterator[Shape]:
        """Nothing, if there is no room on the way or beside it. The list still has its length."""
        route, text = self._routes[way], f"{way.yards:,} yd"
        on_it = [route.at(share) for share in (0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.12, 0.88)]
        beside = points_around(on_it[0], 48) if len(self._view.ways) <= _MANY_WAYS else ()
        width = text_width(text, 12) + 9
        if box := self._floor.take_first_free([*on_it, *beside], width, 17):
            yield Panel(box, 8.5, "raised" if self._picture else "paper")
            yield label(box.centre, text, 12, "quiet", width - 2)

    def _draw_moves(self) -> Iterator[Shape]:
        """One arrow for all who went from the same spot to the same spot."""
        on_ways = {t.name: p.box for p in self._parties for g in p.cluster.groups for t in g}
        journeys = dict.fromkeys(
            (self._box_at(token.came_from), on_ways.get(token.name) or self._box_at(token.spot))
            for token in self._tokens
            if token.came_from
        )
        for start, end in journeys:
            yield from arrow(start, end, has_halo=self._picture is not None)

    def _box_at(self, spot: Spot) -> Box:
        for way, route in self._routes.items():
            if (share := _share_of(way, spot)) is not None:
                return Box.around(route.at(share), 2, 2)
        return self._cards[spot.place].footing


def _share_of(way: MapWay, spot: Spot) -> float | None:
    """How far along the way a spot is, from 0 to 1. None if it is not on it."""
    if (spot.place, spot.toward) == (way.start, way.end):
        return spot.yards / way.yards
    if (spot.place, spot.toward) == (way.end, way.start):
        return (way.yards - spot.yards) / way.yards
    return None


def _boxes_beside(pin: Point, width: float, height: float) -> Iterator[Box]:
    """Under a pin, over it, on each side, and then at its corners."""
    for across, down in ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)):
        x, y = pin[0] + across * (width / 2 + 8.5), pin[1] + down * (height / 2 + 8.5)
        yield Box.around((x, y), width, height)


def _picture_box(picture: MapPicture, pins: int, least_width: float) -> Box:
    """A picture with many pins is drawn larger. A very tall one is drawn narrower."""
    shape = picture.height / picture.width
    roomy = math.sqrt(pins * _PICTURE_FOR_A_PIN / min(max(shape, 0.7), 1.5))
    width = max(least_width, 100 * round(roomy / 100))
    drawn = min(width, 1.5 * width / shape)
    return Box((width - drawn) / 2, 0, drawn, drawn * shape)
