"""Movement in orders and whole posts. The cases are in movement.yaml."""

from functools import cache
from pathlib import Path

import pytest
import yaml

import turnpost
from turnpost.engine.places import NO_PLACES
from turnpost.engine.reader import answer_question, read_post
from turnpost.engine.reader.threads import read_thread
from turnpost.engine.round import read_order
from turnpost.files import play_file

DATA = yaml.safe_load(Path(__file__).with_name("movement.yaml").read_text("utf-8"))
CASES = [(rules, *case) for rules, posts in DATA["posts"].items() for case in posts.items()]


def fight_file(rules):
    own = DATA["sheets"][rules]
    fighters = [one | own.get("all", {}) | own.get(one["name"], {}) for one in DATA["fighters"]]
    return {"rules": rules, "places": DATA["places"], "fighters": fighters}


@cache
def fight_in(rules):
    return play_file(fight_file(rules)).fight


def read(text, fight):
    return read_post(text, fight.fighters["Wren" if "Wren" in text else "Brakka"], fight)


@pytest.mark.parametrize(("rules", "text", "label"), CASES)
def test_a_post_is_read_as_labelled(rules, text, label):
    fight, label = fight_in(rules), {"means": label} if isinstance(label, str) else label

    reading = read(text, fight)

    if "asks" in label:
        assert label["asks"] in reading.question
        return
    assert reading.question == ""
    written = fight.rules.write_order(reading.order)
    assert written == label.get("sure", label.get("means"))
    assert reading.sure or "sure" not in label
    if "notes" in label:
        assert not reading.sure
        assert label["notes"] in " ".join(reading.order.notes)
    name = "Wren" if "Wren" in text else "Brakka"
    assert read_order(fight, name, written).actions == reading.order.actions


@pytest.mark.parametrize("rules", DATA["posts"])
@pytest.mark.parametrize(
    "text",
    ["run to {}", "go to {}", "Brakka heads for the {}", "Brakka slips into the {} and waits"],
)
def test_a_hidden_place_reads_as_one_that_does_not_exist(rules, text):
    file = fight_file(rules)
    open_places = [
        place | {"near": {n: y for n, y in place.get("near", {}).items() if n != "cellar"}}
        for place in file["places"]
        if place["name"] not in ("cellar", "tunnel")
    ]
    with_cellar = [*open_places, {"name": "cellar", "hidden": True, "near": {"dock": 5}}]
    fights = (play_file(file | {"places": places}).fight for places in (open_places, with_cellar))

    without, hidden = (read(text.format("cellar"), fight) for fight in fights)

    assert hidden == without


@pytest.mark.parametrize("rules", DATA["posts"])
def test_a_fight_whose_places_are_all_unknown_or_gone_has_no_movement(rules):
    fight = fight_in(rules).with_places(NO_PLACES)

    for text in DATA["posts"][rules]:
        order = read(text, fight).order
        assert not any(a.place or a.verb == "go" for a in (order.actions if order else ())), text


@pytest.mark.parametrize(
    ("rules", "text", "answer", "order"),
    [
        ("narnia", "Brakka runs to the gate", "north", "run to north gate"),
        ("narnia", "run to attic x2", "the van", "run to van x2"),
        ("narnia", "Brakka retreats", "to the crates", "run to crates"),
        ("narnia", "Brakka runs to the window and hits Guard", "nowhere", "attack Guard with maul"),
        ("narnia", "Brakka charges the thug", "2", "run toward Thug 2; attack Thug 2 with maul"),
        ("3d6", "go to attic", "yard", "go to yard"),
        ("freeform", "go to attic", "yard", "go to yard"),
    ],
)
def test_one_word_answers_a_question(rules, text, answer, order):
    fight = fight_in(rules)

    reading = answer_question(text, answer, fight.fighters["Brakka"], fight)

    assert fight.rules.write_order(reading.order) == order


def test_a_pasted_thread_and_the_public_reader_read_movement():
    thread = "Brakka: charges Sarge\n\nWren: falls back behind the crates\n\nSniper: chase Wren"

    posts = read_thread(thread, fight_in("narnia")).posts
    reading = turnpost.read(fight_file("narnia"), "Brakka", "attack Sarge")

    assert {post.name: fight_in("narnia").rules.write_order(post.order) for post in posts} == {
        "Brakka": "run toward Sarge; attack Sarge with maul",
        "Wren": "run to crates",
        "Sniper": "run toward Wren",
    }
    assert (reading.order, reading.sure) == ("run toward Sarge; attack Sarge with maul", False)
