"""Movement by text: the status, a proposed run, and a question that one word answers."""

import pytest

from tests.messages.test_answering import say
from tests.web.fight.test_places import given, placed_fight


@pytest.fixture
def fight(db):
    return placed_fight()


def test_the_status_says_where_one_is_and_how_far_things_are(fight):
    status = " ".join(say(fight, fight.ann, "status").split())

    assert "Brakka is at dock." in status
    assert "Foes: Sarge (40 yards)." in status
    assert "crates (10 yards, cover); yard (40 yards); van (240 yards, exit)." in status
    assert "run to crates (or yard or van)" in status
    assert "cellar" not in status


def test_a_blow_out_of_reach_waits_for_a_yes(fight):
    assert "Sarge is 40 yards away" in say(fight, fight.ann, "attack Sarge")
    assert given(fight) is None

    say(fight, fight.ann, "yes")

    assert given(fight).text == "run toward Sarge; attack Sarge with maul"


@pytest.mark.parametrize("text", ["run to pier", "Brakka sprints for the cellar."])
def test_one_word_says_where(fight, text):
    assert "Run where: crates, yard or van?" in " ".join(say(fight, fight.ann, text).split())

    say(fight, fight.ann, "yard")

    assert given(fight).text == "run to yard"
