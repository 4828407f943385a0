"""Whatever is on a map, it stays readable and holds still."""

import subprocess
import sys
from hashlib import sha256
from itertools import combinations, pairwise

import pytest

from tests.maps.views import HARBOUR, PICTURE, crowded, town
from turnpost.maps.geometry import Box, lines_cross
from turnpost.maps.layout import NARROW, lay_out
from turnpost.maps.shapes import Line, Polygon, Text
from turnpost.maps.svg import write_svg
from turnpost.maps.view import MapPicture, MapPlace, MapView, MapWay, Spot, Token


def joined(count, pairs):
    places = tuple(MapPlace(f"room {n}", pin=(0.5, 0.5)) for n in range(count))
    return MapView(places, tuple(MapWay(f"room {a}", f"room {b}", 20) for a, b in pairs))


LONG = "The long gallery above the old counting house, north end"
MAPS = {
    "five fighters": HARBOUR,
    "thirty": crowded(HARBOUR, 30),
    "two hundred": crowded(HARBOUR, 200),
    "fifty places": crowded(town(50), 200),
    "one place": crowded(town(1), 200),
    "nobody": town(9),
    "every pin in one spot": crowded(joined(50, pairwise(range(50))), 60),
    "every place near every other": crowded(joined(50, combinations(range(50), 2)), 20),
    "a side each": town(1)._replace(
        tokens=tuple(Token(f"Rat {n}", f"pack {n}", Spot("room 0")) for n in range(200))
    ),
    "long names": MapView(
        (MapPlace(LONG, True, True, True, (1, 1)),),
        tokens=tuple(Token(f"{'W' * 55} {n}", LONG, Spot(LONG)) for n in range(6)),
    ),
}
PICTURES = [None, PICTURE, MapPicture("strip", 4096, 8), MapPicture("tower", 8, 4096)]


def shapes_of(drawing, kind):
    return [shape for part in drawing.parts for shape in part.shapes if isinstance(shape, kind)]


def cards_of(drawing):
    return {part.place: part.shapes[0].box for part in drawing.parts if part.pin}


@pytest.mark.parametrize("picture", PICTURES, ids=lambda picture: picture and picture.key)
@pytest.mark.parametrize("name", MAPS)
@pytest.mark.slow
def test_everyone_is_drawn_once_and_no_words_overlap_or_leave_the_map(name, picture):
    view = MAPS[name]._replace(picture=picture)
    drawing = lay_out(view)
    drawn = [fighter for part in drawing.parts for fighter in part.fighters]
    assert sorted(drawn) == sorted(token.name for token in view.tokens)
    assert list(cards_of(drawing)) == [place.name for place in view.places]
    texts = shapes_of(drawing, Text)
    boxes = [Box.around(t.centre, min(t.width, t.room), t.size) for t in texts]
    whole = Box(0, 0, drawing.width, drawing.height)
    assert all(whole.holds(box[:2]) and whole.holds((box.right, box.bottom)) for box in boxes)
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert not any(a.overlaps(b) for a, b in combinations(cards_of(drawing).values(), 2))
    assert min(text.size for text in texts) > 10


@pytest.mark.parametrize(
    "view",
    [
        HARBOUR,
        joined(12, pairwise(range(12))),
        joined(7, [(0, n) for n in range(1, 7)]),
        joined(8, [*pairwise(range(8)), (0, 7)]),
        joined(6, [(0, 1), (1, 2), (3, 4), (4, 5), (0, 3), (1, 4), (2, 5)]),
        *(town(8, seed) for seed in range(6)),
    ],
)
def test_a_small_diagram_fits_a_phone_and_its_ways_cross_neither_ways_nor_places(view):
    drawing = lay_out(view._replace(tokens=()))
    ways = [list(pairwise(line.points)) for line in shapes_of(drawing, Line)]
    assert (drawing.width, len(ways)) == (NARROW, len(view.ways))
    for one, other in combinations(ways, 2):
        assert not any(lines_cross(*a, *b) for a in one for b in other)
    for box in (card.grown(-1) for card in cards_of(drawing).values()):
        corners = [(x, y) for x in (box.left, box.right) for y in (box.top, box.bottom)]
        edges = list(combinations(corners, 2))
        assert not any(lines_cross(*a, *b) for way in ways for a in way for b in edges)
    lengths = sorted(text.text for text in shapes_of(drawing, Text) if text.text.endswith(" yd"))
    assert lengths == sorted(f"{way.yards} yd" for way in view.ways)


def test_places_hold_still_while_fighters_come_and_go():
    rounds = (cards_of(lay_out(crowded(HARBOUR, fighters))) for fighters in (0, 5, 30, 200))
    assert len({tuple(box[:2] for box in cards.values()) for cards in rounds}) == 1


def test_every_process_draws_the_same_map():
    code = (
        "from hashlib import sha256; from tests.maps.views import crowded, town;"
        "from turnpost.maps.svg import write_svg;"
        "print(sha256(write_svg(crowded(town(15), 40), str).encode()).hexdigest())"
    )
    other = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    here = write_svg(crowded(town(15), 40), str)
    assert other.stdout.strip() == sha256(here.encode()).hexdigest()


def test_pins_are_where_the_gm_put_them_and_a_place_with_none_goes_under_the_picture():
    dock, *others = HARBOUR.places
    drawing = lay_out(HARBOUR._replace(places=(dock._replace(pin=None), *others), picture=PICTURE))
    pins = {part.place: part.pin for part in drawing.parts if part.pin}
    assert drawing.picture == Box(0, 0, 400, 300)
    assert pins["crates"] == (100, 225)
    assert cards_of(drawing)["dock"].top > 300


def test_somebody_on_a_way_is_drawn_as_far_along_it_as_they_are():
    def across(spot):
        view = joined(2, [(0, 1)])._replace(picture=PICTURE, tokens=(Token("Wren", "party", spot),))
        pinned = (p._replace(pin=(x, 0.5)) for p, x in zip(view.places, (0, 1), strict=True))
        drawing = lay_out(view._replace(places=tuple(pinned)))
        return next(part.shapes[0].box.centre[0] for part in drawing.parts if part.fighters)

    assert across(Spot("room 0", "room 1", 7)) == pytest.approx(140, abs=5)
    assert across(Spot("room 1", "room 0", 7)) == pytest.approx(260, abs=5)


def test_a_crowd_shows_its_count_and_leaves_the_players_their_own_tokens():
    rats = (Token(f"Rat {n}", "rats", Spot("dock"), is_down=n < 7) for n in range(40))
    wren = Token("Wren", "party", Spot("dock"), is_npc=False)
    drawing = lay_out(HARBOUR._replace(tokens=(*rats, wren)))
    faces = [
        [shape.text for shape in part.shapes if isinstance(shape, Text)]
        for part in drawing.parts
        if part.fighters
    ]
    assert faces == [["Wr", "Wren"], ["×7", "Rats"], ["×33", "Rats"]]


def test_sides_differ_in_shape_as_well_as_in_colour():
    def outline(shape):
        if isinstance(shape, Polygon):
            (x, y), *rest = shape.points
            return tuple((round(a - x), round(b - y)) for a, b in rest)
        return shape.radius

    tokens = tuple(Token(f"Rat {n}", f"pack {n}", Spot("dock")) for n in range(8))
    parts = lay_out(HARBOUR._replace(tokens=tokens)).parts
    assert len({outline(part.shapes[1]) for part in parts if part.fighters}) == 8
