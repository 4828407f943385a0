"""Orders and other commands in direct messages."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.discord.standin.world import time_of
from tests.messages.test_answering import TROOPER
from tests.messages.test_confirming import UNSURE
from tests.table.fights import make_fight
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.discord.seats import link_seat
from turnpost.table.models import Board, DiscordMessage, Post


@pytest.fixture
def fight(bot):
    return make_fight("3d6")


def ask(bot, person, text, **options):
    """The bot's answer to a direct message."""
    sent = person.say(person.direct, text, **options)
    bot.has_read(sent), bot.has_sent_letters()
    return next(each for each in person.direct.messages if each.reply_to is sent)


def orders(fight):
    return list(fight.round.orders.values_list("text", "is_locked"))


def test_a_post_is_answered_even_without_consent_and_confirmed_by_a_word_or_a_tap(bot, fight):
    ann = bot.link(fight.ann, allows_dms=False)
    question = ask(bot, ann, "attack")
    assert {"Trooper", "Captain"} < set(question.buttons)
    receipt = ask(bot, ann, "trooper")
    assert orders(fight) == [(TROOPER, False)]
    ann.press(receipt, "Lock and roll")
    assert orders(fight) == [(TROOPER, True)]


def test_each_of_two_missed_posts_has_buttons_for_itself_alone(bot, fight):
    ann = bot.link(fight.ann)
    ask(bot, ann, "status")
    bot.stop()
    first, second = ann.say(ann.direct, UNSURE), ann.say(ann.direct, "attack Trooper")
    bot.start(), bot.has_read(second), bot.has_sent_letters()
    [reading] = [each for each in ann.direct.messages if each.reply_to is first]
    assert "Nothing was done" in ann.press(reading, "Lock and roll").text
    assert orders(fight) == [(TROOPER, False)]


@pytest.mark.parametrize(
    ("is_published", "why"), [(False, "written after this message"), (True, "before turn 2 began")]
)
def test_a_missed_order_counts_from_when_it_was_written(bot, fight, is_published, why):
    ann = bot.link(fight.ann)
    ask(bot, ann, "status")
    bot.stop()
    written_at = time_of(ann.say(ann.direct, "attack Trooper").id)
    bot.wait_until(lambda: timezone.now() > written_at + timedelta(seconds=1))
    if is_published:
        (
            fight.order("Captain", "pass"),
            fight.order("Trooper", "pass"),
            fight.order("Sniper", "pass"),
        )
        fight.publish()
    fight.order("ELV", "hold")
    bot.start()
    bot.fake.wait_for(ann.direct, why)
    assert orders(fight) == [("hold", False)]


def test_an_edit_does_not_change_the_order_and_says_so(bot, fight):
    ann = bot.link(fight.ann)
    sent = ask(bot, ann, "hold").reply_to
    ann.edit(sent, "attack Trooper")
    bot.fake.wait_for(ann.direct, "are not read")
    assert orders(fight) == [("hold", False)]


def test_talk_is_posted_only_when_asked_and_only_once(bot, fight):
    ann = bot.link(fight.ann)
    offer = ask(bot, ann, "Sorry, busy week at work.")
    talk = Post.objects.filter(text="Sorry, busy week at work.")
    assert not talk.exists()
    ann.press(offer, "Post as table talk"), ann.press(offer, "Post as table talk")
    assert talk.count() == 1


def test_what_answers_a_whisper_stays_private(bot, fight):
    ann = bot.link(fight.ann)
    write_post(fight.gm, Board.OOG, NewPost("Cyvon is a spy.", whisper_to=[fight.ann]))
    whisper = bot.fake.wait_for(ann.direct, "Cyvon is a spy.")
    assert "Nothing in your message" in ask(bot, ann, "ELV will watch Cyvon closely.").text
    assert not fight.round.proposals.exists()
    ask(bot, ann, "I thought so.", reply_to=whisper)
    assert Post.objects.get(text="I thought so.").is_whisper


def test_with_two_campaigns_an_order_finds_its_own_and_anything_else_asks(bot, fight):
    other, ann = make_fight("narnia"), bot.link(fight.ann)
    other.campaign.name = "Elsewhere"
    other.campaign.save()
    link_seat(other.ann, ann.id, "Ann")
    receipt = ask(bot, ann, "attack Trooper")
    assert (orders(fight), orders(other)) == ([(TROOPER, False)], [])
    ask(bot, ann, "hold", reply_to=receipt)
    assert (orders(fight), orders(other)) == ([("hold", False)], [])
    which = ask(bot, ann, "Whisper: a secret")
    whispers = Post.objects.filter(text="a secret")
    assert not whispers.exists()
    ann.press(which, "Elsewhere")
    assert "already" in ann.press(which, fight.campaign.name).text
    assert whispers.get().campaign == other.campaign
    assert "Elsewhere" in ann.command(ann.direct, "status").message.buttons


def test_a_stranger_is_told_how_to_join(bot, fight):
    assert "/join" in ask(bot, bot.fake.person("Eve"), "attack Trooper").text
    assert orders(fight) == []


def test_what_follows_a_whisper_stays_private_when_it_is_sent_again(bot, fight):
    ann = bot.link(fight.ann)
    write_post(fight.gm, Board.OOG, NewPost("Cyvon is a spy.", whisper_to=[fight.ann]))
    bot.fake.wait_for(ann.direct, "Cyvon is a spy."), bot.has_sent_letters()
    post = "ELV knows the spy now, and hides it. ELV attacks Trooper."
    for _ in range(2):
        assert "Nothing in your message" in ask(bot, ann, post).text
    DiscordMessage.objects.update(created_at=timezone.now() - timedelta(hours=1))
    assert "Nothing in your message" not in ask(bot, ann, post).text


def test_a_reply_to_a_private_line_is_not_posted_for_everyone(bot, fight):
    ann = bot.link(fight.ann)
    write_post(fight.gm, Board.IG, NewPost("He nods. [private=Ann]Are you in?[/private]"))
    line = bot.fake.wait_for(ann.direct, "Are you in?")
    bot.has_sent_letters()
    assert "private line" in ask(bot, ann, "I have the arsenic.", reply_to=line).text
    assert not Post.objects.filter(text="I have the arsenic.").exists()
    ask(bot, ann, "IG: I nod back.", reply_to=line)
    assert Post.objects.filter(text="I nod back.").exists()


def test_a_gms_order_for_an_npc_does_not_go_to_the_campaign_that_they_play_in(bot, fight):
    their_own = make_fight("narnia")
    gwen = bot.link(their_own.gm)
    link_seat(fight.ann, gwen.id, "Gwen")
    ask(bot, gwen, "Sarge: dodge")
    assert (orders(their_own), orders(fight)) == ([("dodge", False)], [])
    assert not fight.round.proposals.exists()
