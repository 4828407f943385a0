"""Whole posts. Those in posts/ are model-written and model-labelled."""

from pathlib import Path

import pytest

from benchmarks.reading import LABELLED, mark_file
from tests.engine.reader.fights import fight_called, fight_of
from turnpost.engine.reader import answer_question, read_post
from turnpost.engine.reader.posts import PASTE_LIMIT

DOCK = fight_called("dock")


def read(text, name="Brakka", fight=DOCK):
    return read_post(text, fight.fighters[name], fight)


def plain(reading):
    return DOCK.rules.write_order(reading.order)


@pytest.mark.parametrize("path", sorted(LABELLED.glob("*.yaml")), ids=lambda path: path.stem)
@pytest.mark.slow
def test_labelled_posts_are_read_as_labelled(path):
    marked = list(mark_file(path))
    known = (Path(__file__).parent / "posts" / "known-misses.txt").read_text("utf-8").splitlines()

    assert [one.text for one in marked if one.is_sure and not one.is_right] == []
    assert {one.title for one in marked if not one.is_right} <= set(known)


@pytest.mark.parametrize(
    ("text", "taken", "description"),
    [
        ("attack Guard x2", "attack Guard x2", ""),
        ("Hi GM,\n\nattack Guard\ndodge\n\nThanks,\nAna", "attack Guard\ndodge", ""),
        ("Brakka roars. Attack Guard twice.", "Attack Guard twice.", "Brakka roars."),
        ("Brakka swings at Guard.\n\nattack Guard", "attack Guard", "Brakka swings at Guard."),
        ("Brakka attacks Guard.\ndodge", "Brakka attacks Guard.\ndodge", ""),
        ('"Attack Sarge!" she yells.\n\ndodge', "dodge", '"Attack Sarge!" she yells.'),
        ("IC: Attack Sarge.\nOOC: dodge", "dodge", "Attack Sarge."),
        ("I duck low and grin. (OOC: attack Guard)", "attack Guard", "I duck low and grin."),
        (
            "attack Guard\n\n[spoiler]1d20+3=19[/spoiler]",
            "attack Guard\n\n[spoiler]1d20+3=19[/spoiler]",
            "",
        ),
        ("do wave. Then bow.\ndodge", "do wave. Then bow.\ndodge", ""),
        ("attack Guard\n\nThe maul whistles down.", "attack Guard", "The maul whistles down."),
        ("The rain keeps falling.", "", "The rain keeps falling."),
        ("> attack Guard\nNice one.", "", "Nice one."),
    ],
)
def test_a_post_is_split_into_its_order_and_its_description(text, taken, description):
    post = read(text)

    assert (post.words, post.description) == (taken, description)
    assert (post.sure, post.is_table_talk) == (bool(taken), not taken)


@pytest.mark.parametrize(
    "text",
    [
        "attack Guard\nbut only if he moves",
        "attack Guard\n\nUnless he surrenders, of course.",
        "attack Guard. As long as he's armed.",
        "attack Guard\n\nProvided he has not surrendered.",
        "attack Guard\nJust kidding. Dodge.",
        "attack Guard\n\nSorry, wrong target: Sarge",
        "If he moves:\nattack Guard",
        "attack Guard\nin the head",
        "I attack the Guard in the head. Dodge.",
        "Don't attack Sarge.",
        "attack Guard\n\nEdit: Sarge, I mean.",
        "With a roar, Brakka attacks the Guard.",
        "Should I attack Guard?",
        "OOC: attack Guard\nIC: Brakka grins.\nOOC: but only if he is armed",
    ],
)
def test_words_that_could_change_an_order_leave_it_unsure(text):
    assert not read(text).sure


@pytest.mark.parametrize(
    "text",
    [
        "I lob a grenade at the guard",
        "body flip Sarge",
        "throw Guard",
        "disarm Sarge",
        "I step in front of Wren and take any hits meant for her",
        "pull my punch and knock Sarge out",
        "Brakka tries to yodel the roof down.",
        "Brakka smashes the window.",
    ],
)
def test_an_attempt_with_no_verb_is_proposed_as_a_stunt(text):
    reading = read(text)

    assert ([action.verb for action in reading.order.actions], reading.sure) == (["do"], False)


@pytest.mark.parametrize(
    "text",
    [
        "shoot anyone but Sarge",
        "hold off attacking Sarge",
        "don't attack Sarge",
        "pretend to attack Sarge",
        "shoot near Sarge",
        "attack Guard 2",
        "Wren tells Brakka to attack Sarge.",
    ],
)
def test_an_attack_that_is_ruled_out_or_unclear_is_not_proposed(text):
    assert read(text, "Wren").order is None


def test_a_condition_is_kept_as_a_rider():
    reading = read("attack Sarge twice. If he runs I chase him")

    assert plain(reading) == "attack Sarge with maul x2; note If he runs I chase him"


@pytest.mark.parametrize(
    ("name", "text", "answer", "order"),
    [
        ("Brakka", "attack him twice", "sarge", "attack Sarge with maul x2"),
        ("Brakka", "Brakka roars and wades in swinging.", "The guard.", "attack Guard with maul"),
        ("Wren", "burst at Sarge", "long", "long burst at Sarge with SMG"),
        ("Moss", "first aid whoever is bleeding", "Wren", "first aid Wren"),
        ("Brakka", "attack Guard [Strike: 17]", "total", "attack Guard with maul rolled 14"),
    ],
)
def test_one_word_settles_a_question(name, text, answer, order):
    fighter = DOCK.fighters[name]

    assert read(text, name).order is None
    assert plain(answer_question(text, answer, fighter, DOCK)) == order
    assert answer_question(text, "banana", fighter, DOCK) == read(text, name)


def test_an_order_that_the_rules_refuse_gives_their_reason():
    assert "3 actions, and Brakka has 2" in read("Brakka hits Sarge three times, hard.").question


def test_the_words_that_were_not_used_are_found_in_the_post_as_written():
    text = "[b]Attack[/b] the Guard in the kneecap, then dodge"

    assert [text[start:end] for start, end in read(text).unused] == ["in the kneecap"]


@pytest.mark.parametrize("way", ["down on", "round at"])
def test_a_word_that_only_completes_the_verb_is_not_marked(way):
    reading = read(f"Wren grins. She brings the knife {way} Sarge.")
    assert reading.order
    assert reading.unused == ()


def test_only_its_writer_can_mark_a_description_as_story():
    assert read("IC: Brakka grins.\nOOC: dodge").is_marked_story
    assert not read("Brakka grins.\n\ndodge").is_marked_story


def test_pronouns_and_nicknames_tell_who_is_meant():
    sheets = [
        {"name": "Kit", "side": "us", "hp": 9},
        {"name": "Margaret Voss", "side": "them", "hp": 9, "pronouns": "she", "nickname": "Mags"},
        {"name": "Guard", "side": "them", "hp": 9, "pronouns": "he"},
    ]
    text = "Mags hides behind the guard. Kit lunges at her."

    assert read(text, "Kit", fight_of("narnia", sheets)).order.actions[0].targets == (
        "Margaret Voss",
    )


def test_a_game_in_prose_takes_the_whole_post():
    fight = fight_of("freeform", [{"name": "Kit", "side": "us"}])

    reading = read("I attack nobody, and dodge [[1d20]].", "Kit", fight)

    assert reading.sure
    assert fight.rules.write_order(reading.order) == "I attack nobody, and dodge [[1d20]]."


def test_a_post_past_the_limit_gets_a_question():
    assert "the limit is 100,000" in read("x" * (PASTE_LIMIT + 1)).question


def test_a_description_keeps_its_emphasis():
    reading = read("Not *this* time, not this year. **Never.**\n\nOOC: attack Guard")

    assert reading.description == "Not *this* time, not this year. **Never.**"


@pytest.mark.parametrize(
    ("text", "verbs"),
    [
        ("Brakka roars and hurls the crate at Sarge, hoping to knock her over [[1d20+4]].", ["do"]),
        (
            "Brakka hurls the crate at Sarge [[1d20+4]]. Then he smashes the guard.",
            ["do", "attack"],
        ),
    ],
)
def test_a_stunt_keeps_its_roll_in_double_brackets(text, verbs):
    actions = read(text).order.actions

    assert [action.verb for action in actions] == verbs
    assert "[[1d20+4]]" in actions[0].text
