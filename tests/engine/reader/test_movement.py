"""Movement in orders and whole posts. The cases are in movement.yaml and example_posts.yaml."""

from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import turnpost
from tests.rulesets.coverage import ROOT
from turnpost.engine.places import NO_PLACES
from turnpost.engine.reader import answer_question, read_post
from turnpost.engine.reader.threads import read_thread
from turnpost.engine.round import read_order
from turnpost.files import play_file

DATA = yaml.safe_load(Path(__file__).with_name("movement.yaml").read_text("utf-8"))
CASES = [(rules, *case) for rules, posts in DATA["posts"].items() for case in posts.items()]
EXAMPLE_POSTS = yaml.safe_load(Path(__file__).with_name("example_posts.yaml").read_text("utf-8"))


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


@cache
def start_of(example):
    file = yaml.safe_load(Path(ROOT, "examples", f"{example}.yaml").read_text("utf-8"))
    return play_file(file | {"steps": [], "expect": {}}).fight


@pytest.mark.parametrize(
    ("example", "name", "text", "label"),
    [(example, *post) for example, posts in EXAMPLE_POSTS.items() for post in posts],
)
def test_a_post_in_an_example_is_read_as_labelled(example, name, text, label):
    fight, label = start_of(example), {"means": label} if isinstance(label, str) else label

    reading = read_post(text, fight.fighters[name], fight)

    if "asks" in label:
        assert label["asks"] in reading.question
        return
    parts = filter(None, [label.get("means"), label.get("then_prose") and text])
    assert fight.rules.write_order(reading.order) == "; ".join(parts)
    if "notes" in label:
        assert label["notes"] in " ".join(reading.order.notes)


@pytest.mark.parametrize("rules", DATA["posts"])
@pytest.mark.parametrize(
    "text",
    [
        *("run to {}", "go to {}", "Brakka heads for the {}", "Brakka slips into the {} and waits"),
        *("Brakka runs to the yard, then on to the {}", "Move: {}", "Brakka wobbles into the {}"),
    ],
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
def test_a_fight_with_no_places_has_no_movement(rules):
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


WORDS = """runs run go goes heads flees charges chases falls back dives to toward for at behind the
her him whoever van dock gate crates attic exit cover Sarge Sarge's Moss thug Guard Post attack use
axe grenade on x2 twice and then as away from , . ; - 's 1) OOC: rolled 3"""


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(DATA["posts"])),
    st.sampled_from(["Brakka", "Wren"]),
    st.lists(st.sampled_from(WORDS.split()), max_size=10).map(" ".join),
)
def test_any_words_give_a_question_or_an_order_that_the_rules_accept(rules, name, text):
    fight = fight_in(rules)

    reading = read_post(text, fight.fighters[name], fight)

    assert (reading.order is None) == bool(reading.question)
    assert "cellar" not in repr(reading)
    for order in filter(None, (reading.order, *(answer.order for answer in reading.answers))):
        assert fight.rules.check_order(order, fight.fighters[name], fight).actions == order.actions


def test_prose_that_leads_to_no_place_stands_with_a_note():
    reading = read("I run to the attic.", fight_in("freeform"))

    assert reading.sure
    assert 'There is no place "attic". Go where: crates,' in reading.order.notes[0]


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
