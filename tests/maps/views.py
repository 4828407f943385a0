"""Maps to draw."""

from io import BytesIO
from random import Random

from PIL import Image, ImageDraw

from turnpost.maps.view import MapPicture, MapPlace, MapView, MapWay, Spot, Token

PICTURE = MapPicture("harbour", 800, 600)
PLACES = (
    MapPlace("dock", pin=(0.2, 0.3)),
    MapPlace("yard", pin=(0.55, 0.5)),
    MapPlace("crates", has_cover=True, pin=(0.25, 0.75)),
    MapPlace("warehouse", has_cover=True, pin=(0.75, 0.2)),
    MapPlace("street", is_exit=True, pin=(0.88, 0.85)),
)
WAYS = (
    MapWay("dock", "yard", 40),
    MapWay("dock", "crates", 15),
    MapWay("yard", "crates", 25),
    MapWay("yard", "warehouse", 20),
    MapWay("yard", "street", 100),
)
TOKENS = (
    Token("Wren", "party", Spot("yard"), is_npc=False, came_from=Spot("dock")),
    Token("Tobias Finch", "party", Spot("crates"), is_npc=False, is_hurt=True),
    Token("Sarge", "guards", Spot("yard"), is_hurt=True, is_affected=True),
    Token("Guard 1", "guards", Spot("yard", "street", 60), came_from=Spot("yard")),
    Token("Guard 2", "guards", Spot("dock"), is_down=True),
)
HARBOUR = MapView(PLACES, WAYS, TOKENS)


def crowded(view, fighters, seed=0):
    """The map with so many fighters, strewn over its places and ways."""
    random, tokens = Random(seed), []
    for number in range(1, fighters + 1):
        side = "party" if number <= 4 else random.choice(["guards", "guards", "mutants"])
        spot = Spot(random.choice(view.places[:2] + view.places).name)
        if view.ways and random.random() < 0.1:
            way = random.choice(view.ways)
            spot = Spot(way.start, way.end, random.randint(1, way.yards - 1))
        luck = random.random()
        name = f"{side.title().rstrip('s')} {number}"
        tokens.append(Token(name, side, spot, number > 4, is_hurt=luck < 0.3, is_down=luck < 0.1))
    return view._replace(tokens=tuple(tokens))


def town(places, seed=0):
    """So many places, each joined to one or two of those just before it."""
    random = Random(seed)
    found = [
        MapPlace(f"room {n}", n % 5 == 1, n % 9 == 8, pin=(random.random(), random.random()))
        for n in range(places)
    ]
    pairs = {(random.randint(max(0, n - 3), n - 1), n) for n in range(1, places)}
    pairs |= {(n - 2, n) for n in range(2, places) if random.random() < 0.2}
    ways = (MapWay(f"room {a}", f"room {b}", random.randint(5, 120)) for a, b in sorted(pairs))
    return MapView(tuple(found), tuple(ways))


def harbour_picture():
    image = Image.new("RGB", (PICTURE.width, PICTURE.height), "#a39a80")
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, 110, 600), "#3f6f8a")
    pen.rectangle((60, 130, 230, 230), "#7a5a3a")
    pen.rectangle((480, 30, 760, 190), "#6d4a40")
    pen.polygon([(800, 400), (800, 520), (640, 600), (480, 600)], "#55565a")
    for left in (150, 195, 240):
        pen.rectangle((left, 430, left + 35, 470), "#b9853f")
    file = BytesIO()
    image.save(file, "png")
    return file.getvalue()
