"""What people write is acted on once and in order, even if the bot was away when they wrote it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.table.fights import make_fight, tick
from tests.table.helpers import client_of, make_table
from turnpost.discord import inbox, receiving
from turnpost.discord.bot import db
from turnpost.table.discord.troubles import discord_troubles, has_caught_up
from turnpost.table.models import DiscordArrival, DiscordChannel, DiscordConnection, Round, Stage
from turnpost.table.rounds.holds import clock_trouble


@pytest.fixture
def acted(monkeypatch):
    """Puts in handlers that note each message's text, and fail on the word "boom"."""
    texts = []

    def save(arrival):
        if arrival.text == "boom":
            raise ValueError
        texts.append("(deleted)" if arrival.is_deleted else arrival.text)

    async def handle(bot, arrival, channel=None):
        await db(inbox.act_once, arrival, lambda: save(arrival))

    monkeypatch.setattr(receiving, "take_direct_message", handle)
    monkeypatch.setattr(receiving, "take_channel_message", handle)
    monkeypatch.setattr("turnpost.table.locking.LONGEST_GAP", 0)
    return texts


def past_deadline(fight, **ago):
    now = timezone.now()
    deadline = now - timedelta(**ago)
    Round.objects.filter(pk=fight.round.pk).update(deadline=deadline, due_at=now)
    return deadline


def told(member):
    return " ".join(str(letter.blocks) for letter in member.letters.filter(kind="gm_needed"))


def test_pages_of_missed_messages_are_acted_on_oldest_first_and_once(acted, bot):
    table = make_table()
    story, ann = bot.bind(table.gm, "ig"), bot.link(table.ann)
    bot.has_read(ann.say(story, "live"))
    bot.fake.go_offline()
    missed = [f"missed {number}" for number in range(130)]
    for number, text in enumerate(missed):
        ann.say(story if number % 10 else ann.direct, text)
    bot.fake.go_online()
    bot.fake.wait_until_connected()
    bot.has_read(ann.say(story, "back"))
    bot.stop()
    bot.start()
    bot.has_read(ann.say(story, "again"))
    assert acted == ["live", *missed, "back", "again"]


def test_a_resumed_session_loses_nothing_and_starts_no_new_one(acted, bot):
    table = make_table()
    story, ann = bot.bind(table.gm, "ig"), bot.link(table.ann)
    bot.fake.drop_connection()
    bot.has_read(ann.say(story, "meanwhile"))
    assert (acted, bot.fake.gateway.identifies) == (["meanwhile"], 1)


def test_edits_and_deletions_follow_even_those_made_while_away(acted, bot):
    table = make_table()
    story, ann = bot.bind(table.gm, "ig"), bot.link(table.ann)
    first, second = ann.say(story, "one"), ann.say(story, "two")
    bot.has_read(second)
    ann.edit(first, "one, edited")
    bot.has_read(first)
    bot.stop()
    ann.edit(first, "one, again")
    ann.delete(second)
    bot.start()
    bot.has_read(ann.say(story, "three"))
    assert acted == ["one", "two", "one, edited", "one, again", "(deleted)", "three"]
    assert set(DiscordArrival.objects.values_list("text", flat=True)) == {""}


def test_nothing_is_kept_from_before_the_binding_or_from_other_channels(acted, idle_bot):
    table, fake = make_table(), idle_bot.fake
    ann, other = idle_bot.link(table.ann), fake.channel("chat")
    story = idle_bot.bind(table.gm, "ig")
    earlier = ann.say(story, "before")
    DiscordChannel.objects.update(last_message_id=earlier.id)
    idle_bot.start()
    ann.say(other, "elsewhere")
    ann.edit(earlier, "before, edited")
    idle_bot.has_read(ann.say(story, "after"))
    assert (acted, DiscordArrival.objects.count()) == (["after"], 1)


def test_a_message_that_fails_holds_up_only_its_writer_and_is_shown_to_the_gm(acted, bot):
    table = make_table()
    story, ann, bob = bot.bind(table.gm, "ig"), bot.link(table.ann), bot.link(table.bob)
    ann.say(story, "boom")
    later = ann.say(story, "later")
    bot.has_read(bob.say(story, "Bob's"))
    assert acted == ["Bob's"]
    assert "A message from Ann was not acted on" in discord_troubles(table.gm)[0]
    DiscordArrival.objects.filter(text="boom").update(attempts=4, due_at=timezone.now())
    bot.has_read(later)
    assert "A fault in the server" in str(table.ann.letters.get(kind="answer").blocks)


def test_a_channel_that_cannot_be_fetched_keeps_its_order_and_holds_up_no_other(acted, idle_bot):
    table, fake = make_table(), idle_bot.fake
    story, talk = idle_bot.bind(table.gm, "ig"), idle_bot.bind(table.gm, "oog")
    ann, bob = idle_bot.link(table.ann), idle_bot.link(table.bob)
    ann.say(story, "missed")
    fake.rate_limit(f"GET /channels/{story.id}/messages", 600)
    idle_bot.start()
    live = ann.say(story, "live")
    idle_bot.has_read(bob.say(talk, "talk"))
    assert (acted, discord_troubles(table.gm)) == (
        ["talk"],
        ["#ig: Discord is limiting how fast the bot may send."],
    )
    idle_bot.stop()
    idle_bot.start()
    idle_bot.has_read(live)
    assert (acted, discord_troubles(table.gm)) == (["talk", "missed", "live"], [])


def test_the_gm_sees_that_the_bot_may_not_read_the_history(acted, bot):
    table = make_table()
    story = bot.bind(table.gm, "ig")
    bot.fake.deny(story, read_message_history=True)
    lack = ["#ig: The bot lacks Read Message History there."]
    bot.wait_until(lambda: discord_troubles(table.gm) == lack)
    assert lack[0] in client_of(table.gm).get(f"/c/{table.campaign.key}/outbox/").text
    assert discord_troubles(table.ann) == []
    bot.fake.deny(story, read_message_history=False)
    bot.wait_until(lambda: not discord_troubles(table.gm))


def test_a_deadline_waits_until_what_was_written_in_time_has_been_acted_on(acted, bot):
    fight = make_fight()
    ann = bot.link(fight.ann)
    bot.fake.go_offline()
    ann.say(ann.direct, "in time")
    deadline = past_deadline(fight, seconds=0)
    tick()
    assert fight.round.stage == Stage.OPEN
    bot.fake.go_online()
    bot.wait_until(lambda: has_caught_up(fight.campaign, deadline))
    assert acted == ["in time"]
    Round.objects.filter(pk=fight.round.pk).update(due_at=timezone.now())
    tick()
    assert (fight.round.stage, told(fight.gm).count("Discord")) == (Stage.CLOSED, 0)


def test_a_deleted_channel_holds_up_no_deadline(acted, idle_bot):
    fight = make_fight()
    idle_bot.link(fight.ann)
    idle_bot.fake.delete_channel(idle_bot.bind(fight.gm, "ig"))
    deadline = past_deadline(fight, seconds=0)
    idle_bot.start()
    idle_bot.wait_until(lambda: has_caught_up(fight.campaign, deadline))
    assert discord_troubles(fight.gm) == [
        "#ig has been deleted. Bind another channel in its place."
    ]


@pytest.mark.parametrize(
    ("holder", "hours", "stage"),
    [
        ("trying", 23, Stage.OPEN),
        ("trying", 25, Stage.CLOSED),
        ("", 0.5, Stage.OPEN),
        ("", 2, Stage.CLOSED),
    ],
)
def test_a_bot_that_stays_away_holds_a_round_only_so_long_and_the_gm_is_told(
    idle_bot, holder, hours, stage
):
    fight = make_fight()
    idle_bot.link(fight.ann)
    fight.campaign.discord_links.update(fetched_at=timezone.now() - timedelta(days=2))
    DiscordConnection.objects.create(pk=1, holder=holder, trouble="It is away.")
    for _ in range(2):
        past_deadline(fight, hours=hours) if fight.round.stage == Stage.OPEN else None
        tick()
    assert fight.round.stage == stage
    waits = stage == Stage.OPEN
    assert told(fight.gm).count("waits for orders that Discord") == waits
    assert told(fight.gm).count("closed without the orders that Discord") == (not waits)
    assert ("Discord" in clock_trouble(fight.play)) == waits


def test_an_order_written_while_the_bot_slept_is_in_time_and_is_answered_once(bot):
    fight = make_fight()
    bot.bind(fight.gm, "ig")
    ann = bot.link(fight.ann)
    bot.stop()
    ann.say(ann.direct, "attack Sarge with maul")
    deadline = past_deadline(fight, seconds=0)
    tick()
    assert (fight.round.stage, fight.round.orders.count()) == (Stage.OPEN, 0)
    bot.start()
    bot.wait_until(lambda: has_caught_up(fight.campaign, deadline))
    Round.objects.filter(pk=fight.round.pk).update(due_at=timezone.now())
    tick()
    assert (fight.round.stage, fight.round.orders.get().is_late) == (Stage.CLOSED, False)
    bot.has_sent_letters()
    assert sum(message.reply_to is not None for message in ann.direct.messages) == 1


def test_missed_posts_are_not_refused_for_being_read_too_fast(idle_bot, monkeypatch):
    monkeypatch.setattr("turnpost.table.limits.POSTS_A_MINUTE", 2)
    monkeypatch.setattr(inbox, "WAIT_FOR_ROOM", timedelta(seconds=0.2))
    table = make_table()
    talk, ann = idle_bot.bind(table.gm, "oog"), idle_bot.link(table.ann)
    _, second, third = (ann.say(talk, text) for text in ("One", "Two", "Three"))
    idle_bot.start()
    idle_bot.has_read(second)
    waiting = DiscordArrival.objects.filter(message_id=third.id)
    idle_bot.wait_until(lambda: waiting.filter(due_at__gt=timezone.now()).exists())
    table.ann.posts.update(created_at=timezone.now() - timedelta(minutes=1))
    idle_bot.has_read(third)
    assert [post.text for post in table.ann.posts.order_by("pk")] == ["One", "Two", "Three"]
