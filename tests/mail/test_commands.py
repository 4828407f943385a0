"""What a reply can ask for, and how it is understood."""

from datetime import date, timedelta

import pytest
from django.utils import timezone

from tests.mail.office import reply, written
from turnpost.table.discord.seats import redeem_code
from turnpost.table.models import Absence, StandingOrder, Undo
from turnpost.table.rounds.lifecycle import close_round
from turnpost.table.rounds.undo import undo_round

TROOPER = "attack Trooper with blaster pistol"
NOTHING = "Nothing in your message was done"


@pytest.fixture
def fight(office):
    return office.fight()


def posts(table):
    return table.campaign.posts.filter(report__isnull=True).order_by("pk")


@pytest.mark.parametrize(
    ("text", "description", "is_locked"),
    [
        ("attack Trooper", "", False),
        ("Hi Gwen,\n\nI'll shoot the trooper. Sorry to be late!", "", False),
        ("ELV: shoot the trooper; lock", "", True),
        (
            "LOCK\n**Order:** attack Trooper\nDescription: A flash.\nA bang.",
            "A flash.\nA bang.",
            True,
        ),
        ("The lights flicker.\n\nOrder: attack Trooper", "The lights flicker.", False),
        ("The lights flicker.\n\nattack Trooper\nLock and roll.", "The lights flicker.", True),
    ],
)
def test_a_reply_gives_an_order_with_its_description(office, fight, text, description, is_locked):
    answer = office.says(fight.ann, text)
    order = fight.round.orders.get()
    assert (order.text, order.description, order.is_locked) == (TROOPER, description, is_locked)
    assert TROOPER in answer
    assert ("against 15" in answer) == is_locked


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Nice weather today.\nlock", "No order was found"),
        ("", "no new text"),
        ("IG: Hello.\nWisper to Bob: I took it", "looks like a whisper"),
        ("OOG: Hello.\nwhisper to Bob I took it", "looks like a whisper"),
        ("Whisper: I need\nhelp\nto attack Trooper", "part of your whisper"),
        ("Whisper to Zed: psst", "Zed"),
        ("Order for Cyvon: hold", "Cyvon"),
        ("OOG: done\npublish", "Only the GM"),
    ],
)
def test_a_message_with_one_unclear_part_changes_nothing(office, fight, text, why):
    fight.order("ELV", "hold")
    answer = office.says(fight.ann, text)
    assert NOTHING in answer
    assert why in answer.text.partition("You wrote")[0]
    assert list(fight.round.orders.values_list("text", "is_locked")) == [("hold", False)]
    assert not posts(fight).exists()


def test_a_quote_that_nothing_marks_is_not_carried_out(office, fight):
    call = office.inbox(fight.ann)[-1]
    answer = office.ask(written(call.to, call.message["Reply-To"], f"hold\n\n{call.text}"))
    assert "could not be told" in answer
    assert not fight.round.orders.exists()


def test_one_message_posts_whispers_and_checks_a_skill(office, fight):
    text = (
        "IG: I look. [[1d6]]\nOOC: brb\nAsk: Is it locked?\nWhisper to Cyvon: run\n"
        "Whisper: I hide it\nCheck: blaster -2"
    )
    answer = office.says(fight.ann, text)
    found = [(p.board, p.speaker, p.needs_gm, p.is_whisper) for p in posts(fight)]
    assert found == [
        ("ig", "ELV", False, False),
        ("ig", "ELV", True, False),
        ("oog", "", False, False),
        *[("oog", "", False, True)] * 2,
    ]
    for words in (
        "Whispered to Bob and the GM",
        "Checked, and posted",
        "13",
        "no order yet for ELV",
    ):
        assert words in answer
    bob, sam = (" ".join(m.text for m in office.inbox(who)) for who in (fight.bob, fight.spectator))
    assert ("> run" in bob, "I hide it" in bob, "> run" in sam) == (True, False, False)


def test_a_reply_to_a_whisper_is_a_whisper(office, fight):
    office.says(fight.ann, "Whisper to Bob: psst")
    office.says(fight.bob, "What is it?")
    answer = posts(fight).last()
    assert (answer.is_whisper, list(answer.recipients.all())) == (True, [fight.ann])


def test_an_order_in_reply_to_a_post_is_never_posted(office, fight):
    office.says(fight.bob, "OOG: your move")
    post = office.inbox(fight.ann)[-1]
    assert "could be an order or a post" in office.answer(post, "Fine by me.\n\nattack Trooper")
    office.answer(post, "attack Trooper")
    assert (fight.round.orders.get().text, posts(fight).count()) == (TROOPER, 1)


def test_standing_orders_and_away_dates_are_set_and_cleared(office, fight):
    office.says(fight.ann, "Standing order: attack Trooper\nAway: 2999-05-03 to 2999-05-09")
    assert StandingOrder.objects.get().text == TROOPER
    assert Absence.objects.get().last_day == date(2999, 5, 9)
    assert f"If you are silent: {TROOPER}" in office.says(fight.ann, "status")
    office.says(fight.ann, "Standing: none\nback")
    assert not StandingOrder.objects.exists()
    assert not Absence.objects.exists()


def test_help_lists_the_gms_commands_for_the_gm_alone(office, fight):
    assert "publish" in office.says(fight.gm, "Help!")
    assert "publish" not in office.says(fight.ann, "help")


def test_a_subject_alone_can_ask(office, fight):
    call = office.inbox(fight.ann)[-1]
    assert "Who goes when" in office.ask(written(call.to, call.message["Reply-To"], "", "status"))


def test_the_gm_decides_claims_and_late_orders_and_ends_the_fight(office, fight):
    office.says(fight.ann, "attack Trooper (+2 high ground)")
    close_round(fight.gm, fight.round.key)
    assert "late: hold" in office.says(fight.bob, "hold\nlock")
    assert "First accept or decline" in office.says(fight.gm, "publish")
    office.says(fight.gm, "Accept: ELV\nAccept: Cyvon\nStory: Smoke fills the room.\npublish")
    assert "Smoke fills the room." in office.inbox(fight.bob, "results")[0]
    assert "The deadline is now" in office.says(fight.gm, "Extend: 2 days")
    office.says(fight.gm, "end fight")
    assert fight.round is None


def test_a_message_that_was_held_up_does_not_replace_a_newer_order(office, fight):
    call, now = office.inbox(fight.ann)[-1], timezone.now()
    office.answer(call, "hold", date=now - timedelta(minutes=9))
    office.answer(call, "attack Trooper", date=now - timedelta(minutes=5))
    assert NOTHING in office.answer(call, "attack Captain", date=now - timedelta(minutes=7))
    assert fight.round.orders.get().text == TROOPER
    fight.order("ELV", "hold")
    assert NOTHING in office.answer(call, "attack Captain", date=now - timedelta(minutes=1))
    assert NOTHING in office.answer(call, "lock", date=now - timedelta(minutes=1))


def test_a_message_delivered_twice_acts_once(office, fight):
    message = reply(office.inbox(fight.ann)[-1], "hold\nOOG: hello")
    office.send(message)
    fight.order("ELV", "attack Trooper")
    message["Received"] = "by another way"
    assert not office.send(message)
    assert (fight.round.orders.get().text, posts(fight).count()) == (TROOPER, 1)


def test_a_reply_to_an_old_round_gives_no_order_but_may_still_talk(office, fight):
    call, gm_call = office.inbox(fight.ann)[-1], office.inbox(fight.gm)[-1]
    office.answer(gm_call, "Captain: pass\nTrooper: pass\nSniper: pass\npublish")
    assert NOTHING in office.answer(gm_call, "publish")
    fresh = written(call.to, call.message["Reply-To"], "hold", f"Re: {call.subject}")
    assert NOTHING in office.ask(fresh)
    assert "Posted" in office.answer(call, "OOG: ouch")
    refusal = office.answer(call, "hold")
    assert (fight.round.title, fight.round.orders.count()) == ("Turn 2", 0)
    assert "order for turn 2, saved" in office.answer(refusal, "hold")


def test_a_reopened_round_takes_no_reply_to_its_first_call(office, fight):
    call = office.inbox(fight.ann)[-1]
    fight.publish()
    undo_round(fight.gm, fight.campaign.rounds.get(stage="published").key, Undo.REOPEN)
    assert NOTHING in office.answer(call, "hold")
    assert "saved: hold" in office.answer(office.inbox(fight.ann, "orders, please")[-1], "hold")


def test_a_member_with_only_mail_gets_a_code_for_discord(office, fight, settings):
    assert "no Discord bot" in office.says(fight.ann, "link discord")
    settings.TURNPOST_DISCORD_TOKEN = "set"
    code = office.says(fight.ann, "Link Discord").text.partition("Your code:")[2].split()[0]
    assert redeem_code(code, 1, "Ann") == fight.ann
