"""A player's turn, through the real library: the box, the reading and its buttons."""

import json
import threading
from types import SimpleNamespace

import pytest

from tests.messages.test_answering import TROOPER
from tests.messages.test_confirming import UNSURE
from tests.table.fights import make_fight
from turnpost.discord import boxes
from turnpost.discord.buttons import shortened
from turnpost.markup.discord import message_length
from turnpost.table.accounts.members import assign_character, remove_member
from turnpost.table.locking import lock_campaign
from turnpost.table.rounds.lifecycle import close_round
from turnpost.table.rounds.orders import read_order, save_order


def seated(bot, fight):
    """Everybody linked, with a channel that holds the call for orders."""
    story = bot.bind(fight.gm, "ig")
    people = {name: bot.link(getattr(fight, name)) for name in ("gm", "ann", "bob")}
    call = bot.fake.wait_for(story, "orders, please")
    return SimpleNamespace(fight=fight, story=story, call=call, **people)


@pytest.fixture
def table(bot):
    return seated(bot, make_fight("3d6"))


def write(table, person, text):
    return person.submit(person.press(table.call, "Write my post"), text)


def prefilled(box):
    return "\n".join(part["component"].get("value") or "" for part in box.modal["components"])


def orders(table):
    return list(table.fight.round.orders.values_list("text", "is_locked"))


def test_a_post_is_read_back_privately_then_confirmed_and_locked(table):
    reading = write(table, table.ann, UNSURE)
    assert reading.is_private
    assert list(reading.message.buttons) == ["Confirm", "Change", "Lock and roll", "Withdraw"]
    assert "Reply with" not in reading.text
    assert orders(table) == []
    for _ in range(2):
        assert "saved" in table.ann.press(reading.message, "Confirm").text
    [(text, is_locked)] = orders(table)
    assert ("antenna" in text, is_locked) == (True, False)
    first, second = (table.ann.press(reading.message, "Lock and roll") for _ in range(2))
    assert (first.text, orders(table)) == (second.text, [(text, True)])
    assert "antenna" not in table.story.text


def test_change_opens_the_post_as_it_was_written(table):
    reading = write(table, table.ann, UNSURE)
    box = table.ann.press(reading.message, "Change")
    assert prefilled(box) == UNSURE
    saved = table.ann.submit(box, "attack Trooper")
    assert list(saved.message.buttons) == ["Change", "Lock and roll", "Describe it"]
    locked = table.ann.press(saved.message, "Lock and roll")
    assert "against" in locked.text
    assert "is locked" in table.ann.press(saved.message, "Change").text
    table.ann.submit(table.ann.press(locked.message, "Describe it"), "A flash.\npublish")
    assert table.fight.round.orders.get().description == "A flash.\npublish"


def test_a_question_is_answered_with_a_tap(table):
    question = write(table, table.ann, "attack")
    assert "Lock and roll" not in question.message.buttons
    table.ann.press(question.message, "Trooper")
    assert "done or changed since" in table.ann.press(question.message, "Captain").text
    assert orders(table) == [(TROOPER, False)]


def test_a_button_does_not_lock_an_order_that_was_changed_elsewhere(table):
    reading = write(table, table.ann, "attack Trooper")
    table.fight.order("ELV", "hold")
    refusal = table.ann.press(reading.message, "Lock and roll")
    assert ("Nothing was done" in refusal.text, orders(table)) == (True, [("hold", False)])
    table.ann.press(refusal.message, "Lock and roll")
    assert orders(table) == [("hold", True)]


def test_a_post_for_a_round_that_ended_meanwhile_is_kept_for_the_next(table):
    old = write(table, table.ann, "hold").message
    box = table.ann.press(table.call, "Write my post")
    table.fight.order("Captain", "pass"), table.fight.order("Trooper", "pass")
    table.fight.publish()
    refusal = table.ann.submit(box, "attack Trooper")
    assert ("which is over" in refusal.text, "attack Trooper" in refusal.text) == (True, True)
    assert orders(table) == []
    assert table.ann.press(old, "Change").modal is None
    assert prefilled(table.ann.press(refusal.message, "Write my post")) == "attack Trooper"


def test_a_post_after_the_round_closed_is_late_and_cannot_be_locked(table):
    box = table.ann.press(table.call, "Write my post")  # while the call still has its buttons
    close_round(table.fight.gm, table.fight.round.key)
    late = table.ann.submit(box, "attack Trooper")
    assert ("late" in late.text, list(late.message.buttons)) == (True, ["Change"])


def test_a_refused_post_can_be_tried_again(table):
    write(table, table.ann, "hold")
    refusal = write(table, table.ann, "attack Trooper rolled 3")
    assert prefilled(table.ann.press(refusal.message, "Try again")) == "attack Trooper rolled 3"
    assert prefilled(table.ann.press(table.call, "Write my post")) == "hold"


def test_buttons_and_an_open_box_outlast_a_restart(bot, table):
    reading = write(table, table.ann, UNSURE)
    box = table.bob.press(table.call, "Write my post")
    bot.stop(), bot.start()
    table.ann.press(reading.message, "Confirm"), table.bob.submit(box, "hold")
    assert len(orders(table)) == 2


def test_a_button_acts_only_for_whoever_plays_the_character_now(bot, table):
    assert "/join" in bot.fake.person("Eve").press(table.call, "Write my post").text
    assert "Only the GM" in table.ann.press(table.call, "GM's desk").text
    reading = write(table, table.ann, UNSURE)
    assign_character(table.fight.gm, table.fight.seat("ELV"), table.fight.bob)
    assert "not one of your characters" in table.ann.press(reading.message, "Confirm").text
    remove_member(table.fight.gm, table.fight.ann)
    assert "not in this game" in table.ann.press(reading.message, "Confirm").text
    assert orders(table) == []


def test_a_player_with_two_characters_chooses_and_locks_one_at_a_time(table):
    assign_character(table.fight.gm, table.fight.seat("Cyvon"), table.fight.ann)
    choice = table.ann.press(table.call, "Write my post")
    first = table.ann.submit(table.ann.press(choice.message, "ELV: Write my post"), "hold")
    table.ann.submit(table.ann.press(first.message, "Cyvon: Write my post"), "pass")
    table.ann.press(first.message, "ELV: Lock and roll")
    locked = table.fight.round.orders.values_list("character__name", "is_locked")
    assert dict(locked) == {"ELV": True, "Cyvon": False}


def test_a_long_post_from_the_web_fills_several_fields_and_comes_back_whole(bot, table):
    fight, words = table.fight, "\n".join(f"ELV hums tune {n} 🎵 to itself." for n in range(300))
    order = read_order(fight.ann, fight.seat("ELV"), "hold")
    save_order(fight.ann, fight.round.key, fight.seat("ELV"), order, words=f"{words}\n\nOOC: hold")
    box = table.ann.press(table.call, "Write my post")
    assert (len(box.modal["components"]), prefilled(box)) == (3, f"{words}\n\nOOC: hold")
    answer = table.ann.submit(box)
    bot.wait_until(lambda: answer.message.buttons)
    assert (answer.is_private, answer.text.count("hums tune")) == (True, 300)


def test_a_busy_database_holds_up_neither_a_box_nor_a_promise(bot, table, monkeypatch):
    release, real = threading.Event(), boxes.open_box
    monkeypatch.setattr(boxes, "open_box", lambda *args: release.wait(60) and real(*args))
    box = table.ann.press(table.call, "Write my post")
    release.set()
    assert "busy" in next(iter(box.fields.values()))["placeholder"]
    with lock_campaign(table.fight.campaign):
        sent = table.ann.submit(box, "hold", wait=False)
        bot.wait_until(lambda: sent.first_answer)
        assert not sent.is_answered
    assert "saved" in sent.wait().text


def test_what_was_typed_is_shown_back_after_a_fault(table, monkeypatch):
    monkeypatch.setattr(boxes, "choose", lambda *args: 1 / 0)
    answer = write(table, table.ann, "hold @everyone")
    assert ("A fault" in answer.text, "hold @" in answer.text) == (True, True)
    assert (answer.message.pinged, list(answer.message.buttons)) == (set(), ["Try again"])


@pytest.mark.parametrize("name", ["Wren " * 20, "🐉" * 100])
def test_a_label_keeps_its_verb_however_long_the_name(name):
    label = shortened(f"{name}: Lock and roll", 80)
    assert (message_length(label) <= 80, label.endswith(": Lock and roll")) == (True, True)


def test_a_button_takes_one_step_out_of_the_draft_however_often_it_is_pressed(table):
    steps = "close\nSteps:\nTrooper takes 1\nTrooper takes 2"
    draft = table.gm.submit(table.gm.command(table.story, "do"), steps).message
    remove = "Remove: Damage: Trooper, amount 1"
    assert "Removed from the draft" in table.gm.press(draft, remove).text
    assert "Nothing was done" in table.gm.press(draft, remove).text
    assert [fields["amount"] for _, fields in json.loads(table.fight.round.decisions)] == ["2"]
