"""Text commands with no channel at all: a message goes in, and blocks come out."""

from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from tests.table.fights import make_fight
from turnpost.markup import Format, Paragraph, write
from turnpost.messages.answering import NOTHING_DONE, answer_message, read_message
from turnpost.messages.commands import ANYONE, COMMANDS, LINE
from turnpost.messages.exchange import TextCommand, TextMessage
from turnpost.table.boards import markdown
from turnpost.table.rounds.steps import take_gm_step

TROOPER = "attack Trooper with blaster pistol"


@pytest.fixture
def fight(db):
    return make_fight("3d6")


def read(fight, member, text, commands=COMMANDS, **fields):
    fields = {"round": fight.round, "written_at": timezone.now()} | fields
    return read_message(TextMessage(member=member, text=text, **fields), commands)


def words_of(answer):
    return " ".join(write(answer.blocks, Format.TEXT).split())


def say(*args, **fields):
    return words_of(answer_message(read(*args, **fields)))


def test_a_round_is_played_by_messages_alone(fight):
    assert f"locked: {TROOPER}" in say(fight, fight.ann, "shoot the trooper\nDesc: A flash.\nlock")
    assert "Posted as table talk" in say(fight, fight.bob, "hold\nOOG: good luck")
    assert "Turn 1 is published" in say(fight, fight.gm, "publish\nCaptain: pass\nTrooper: pass")
    assert "Turn 2" in say(fight, fight.ann, "status")


def test_reading_a_message_saves_nothing(fight):
    exchange = read(fight, fight.ann, "attack Trooper")
    assert not fight.round.orders.exists()
    answer_message(exchange)
    assert fight.round.orders.get().text == TROOPER


def test_an_order_is_parsed_once(fight, monkeypatch):
    rules, parsed = fight.play.rules, []
    parse = rules.read_order
    monkeypatch.setattr(rules, "read_order", lambda *args: parsed.append(args[0]) or parse(*args))
    exchange = read(fight, fight.ann, "attack Trooper; lock")
    assert parsed == ["attack Trooper"]
    assert f"locked: {TROOPER}" in words_of(answer_message(exchange))
    assert parsed == ["attack Trooper"]


def test_an_order_is_read_again_if_the_fight_changes_before_it_is_saved(fight):
    exchange = read(fight, fight.ann, "attack Sniper")
    assert "Nobody here is called" in say(fight, fight.ann, "attack Sniper")
    take_gm_step(fight.gm, "reveal", "Sniper")
    fight.round.proposals.all().delete()
    assert "saved: attack Sniper" in words_of(answer_message(exchange))


def test_a_round_that_ends_between_reading_and_saving_takes_no_order(fight):
    exchange = read(fight, fight.ann, "hold")
    fight.publish()
    answer = answer_message(exchange)
    assert (answer.came_too_late, fight.round.orders.count()) == (True, 0)
    assert "Who goes when" in words_of(answer)


def test_a_message_for_no_round_may_talk_but_not_order(fight):
    assert "Posted" in say(fight, fight.ann, "OOG: hello", round=None)
    assert NOTHING_DONE in say(fight, fight.ann, "hold", round=None)


def test_an_earlier_message_does_not_replace_a_later_order(fight):
    say(fight, fight.ann, "hold")
    earlier = timezone.now() - timedelta(minutes=1)
    assert "written after this" in say(fight, fight.ann, "attack Trooper", written_at=earlier)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("hold\nOOG: hello\nAway: never", "could not be read as days"),
        (" \0", "had no text"),
        ("OOG: " + "x" * 40_000, "can have 40"),
        ("Order: pass\n" * 26, "25 orders and descriptions"),
    ],
    ids=["late refusal", "empty", "long", "many"],
)
def test_a_refusal_undoes_the_whole_message(fight, text, why):
    posts = fight.campaign.posts.count()
    assert why in say(fight, fight.ann, text).partition("You wrote")[0]
    assert (fight.round.orders.count(), fight.campaign.posts.count()) == (0, posts)


def test_a_reply_to_a_whisper_goes_to_those_who_heard_it(fight):
    say(fight, fight.ann, "Whisper to Bob: psst")
    whisper = fight.campaign.posts.latest("pk")
    assert "Whispered to Ann and the GM" in say(fight, fight.bob, "What is it?", reply_to=whisper)


def test_a_command_is_one_entry_in_the_table(fight):
    def echo(exchange, instruction):
        return [Paragraph(f"{exchange.member.name} said {instruction.text}")]

    commands = (
        *COMMANDS,
        TextCommand("echo", LINE, echo, help={ANYONE: ("Echo: ...", "Repeats.")}),
    )
    assert "Sam said hello" in say(fight, fight.spectator, "**ECHO:** hello", commands)
    assert "Repeats." in say(fight, fight.spectator, "help", commands)


def test_the_help_speaks_of_no_channel(fight):
    words = say(fight, fight.gm, "help").lower()
    assert ("publish" in words, "mail" in words, "address" in words) == (True, False, False)


def test_a_bare_word_is_carried_out_once(fight):
    assert say(fight, fight.ann, "status\n" * 120) == say(fight, fight.ann, "status")


@pytest.mark.parametrize(
    ("text", "limit"),
    [("OOG: hi\n" * 11, "10 other things"), (f"OOG: {'[[1d6]] ' * 11}\n" * 2, "20 rolls")],
)
def test_a_message_that_would_hold_others_up_is_refused_unread(fight, text, limit):
    assert limit in str(read(fight, fight.ann, text).refusal)


def test_posts_are_parsed_before_the_lock_and_not_again(fight, monkeypatch):
    depths, parse = [], markdown._parse

    def counted(text):
        depths.append(len(connection.atomic_blocks))
        return parse(text)

    monkeypatch.setattr(markdown, "_parse", counted)
    say(fight, fight.ann, 'IG: "Up, @Bob!" [[1d1+6]] [private=Bob]Or down.[/private]\nOOG: *Hm*')
    assert "<b>7</b>" in fight.campaign.posts.get(board="ig").html
    assert set(depths) == {len(connection.atomic_blocks)}


def test_any_dice_are_rolled_openly_or_in_secret(fight):
    assert "Rolled, and posted" in say(fight, fight.ann, "Roll dice: 2d6+1 # the climb")
    assert "GM alone" in say(fight, fight.ann, "Roll secret dice: 1d6")
    posts = fight.ann.posts.order_by("pk").values_list("text", "is_whisper")
    assert list(posts) == [("[[ELV, the climb: 2d6+1]]", False), ("[[ELV: 1d6]]", True)]
