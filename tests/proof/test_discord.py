"""Workers share one bot, are killed in the middle of a send, and race the clock and the web."""

import threading
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.discord.conftest import RunningBot, bot, idle_bot  # noqa: F401
from tests.proof.at_once import REFUSED, at_once
from tests.proof.games import check_rounds_are_whole, long_fight, published
from tests.server.processes import eventually
from tests.table.fights import give_order, tick
from turnpost.discord.lease import Lease
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.models import Board, DiscordConnection, DiscordCopy, Letter, Round
from turnpost.table.models.outbox import LetterKind

ATTACK = "attack Sarge with maul"


class Workers(RunningBot):
    """Real processes on one database, all pointed at the stand-in."""

    def __init__(self, fake, site):
        super().__init__(fake)
        self.site = site

    def launch(self):
        return self.site.launch("--only", "worker", **self.fake.env)

    def wait_until(self, holds):
        return eventually(holds, lambda: self.site.log)

    def let_time_pass(self):
        """What a dead worker held would come free in a minute or so. We do not wait for that."""
        now = timezone.now()
        DiscordConnection.objects.update(held_until=now, next_attempt_at=now)
        Letter.objects.filter(delivery="waiting").update(due_at=now)


@pytest.fixture
def workers(site, fake_discord, settings):
    settings.TURNPOST_DISCORD_TOKEN = fake_discord.token
    return Workers(fake_discord, site)


def count(channel, words):
    return sum(words in message.text for message in channel.messages)


def test_a_kill_between_sending_and_recording_sends_nothing_twice_and_loses_nothing(workers):
    """Three workers start together. One at a time connects, and the first two are killed."""
    fake, table = workers.fake, long_fight(publishes_itself=False)
    story, ann = workers.bind(table.gm, Board.IG), workers.link(table.ann)
    alive = [workers.launch() for _ in range(3)]
    for worker in alive:
        worker.ready()

    def connected():
        return [worker for worker in alive if "Connected to Discord" in worker.log]

    def kill_while_sending(request, cause):
        [holder], killed = workers.wait_until(connected), threading.Event()
        fake.before_answering(request, lambda: (holder.kill(), killed.set()))
        cause()
        workers.wait_until(killed.is_set)
        alive.remove(holder)

    post = NewPost("The door gives.", table.pcs[1])
    kill_while_sending("POST /webhooks/", lambda: write_post(table.bob, Board.IG, post))
    assert (count(story, post.text), fake.gateway.identifies) == (1, 1)
    missed = ann.say(story, "Written while no bot listened.")
    workers.let_time_pass()

    direct = f"POST /channels/{ann.direct.id}/messages"
    kill_while_sending(direct, lambda: ann.say(ann.direct, ATTACK))
    assert (len(ann.direct.messages), fake.gateway.identifies) == (2, 2)
    workers.let_time_pass()

    workers.has_read(missed), workers.has_sent_letters()
    workers.wait_until(lambda: not DiscordCopy.objects.filter(changes_due__gt=0).exists())
    assert (count(story, post.text), len(ann.direct.messages)) == (1, 2)
    assert table.campaign.posts.filter(text=missed.text).count() == 1
    assert table.round.orders.get().text == ATTACK
    assert (alive[0].stop(), fake.gateway.identifies) == (0, 3)
    assert "Traceback" not in workers.site.log


def test_a_message_that_two_workers_hear_is_acted_on_once(idle_bot, monkeypatch):  # noqa: F811
    """Both believe that they hold the lease, as for a moment after one has been held up."""
    take = Lease.take
    monkeypatch.setattr(Lease, "take", lambda lease: take(lease) or True)
    table, second = long_fight(publishes_itself=False), RunningBot(idle_bot.fake)
    talk, ann = idle_bot.bind(table.gm, Board.OOG), idle_bot.link(table.ann)
    idle_bot.start(), second.start()
    try:
        idle_bot.wait_until(lambda: len(idle_bot.fake.gateway.connections) == 2)
        rolls = [ann.say(talk, f"Try {n}: [[1d20]]") for n in range(4)]
        order = ann.say(ann.direct, ATTACK)
        for message in (*rolls, order):
            idle_bot.has_read(message)
        idle_bot.has_sent_letters()
    finally:
        second.stop()
    assert [post.text[:5] for post in table.ann.posts.order_by("pk")] == [m.text[:5] for m in rolls]
    assert table.ann.letters.filter(kind=LetterKind.ANSWER).count() == 1
    assert sum(message.reply_to is order for message in ann.direct.messages) == 1


def test_an_order_that_is_written_just_before_the_deadline_is_in_the_round(bot):  # noqa: F811
    table = long_fight()
    ann = bot.link(table.ann)
    for number in (1, 2, 3):
        round = table.round
        ann.say(ann.direct, f"{ATTACK}\nDescription: Blow {number}.")
        live = Round.objects.filter(pk=round.pk)
        live.update(deadline=timezone.now() + timedelta(milliseconds=1), remind_at=None)

        def is_out(live=live, number=number):
            live.exclude(due_at=None).update(due_at=timezone.now())  # The clocks look all the time.
            at_once((tick,), (tick,))
            return published(table.campaign) >= number

        bot.wait_until(is_out)
        round.refresh_from_db()
        assert (published(table.campaign), round.orders.get().is_late) == (number, False)
        assert f"Blow {number}." in round.result.steps
    check_rounds_are_whole(table.campaign)


def test_an_order_from_discord_races_one_that_is_locked_on_the_web(bot):  # noqa: F811
    table = long_fight(publishes_itself=False)
    ann = bot.link(table.ann)

    def lock_on_the_web(member, seat, key):
        return give_order(member, key, seat, "pass", lock=True)

    for _ in range(3):
        round = table.round
        shown = ann.command(ann.direct, "do", command=ATTACK).message
        pressed, on_the_web = at_once(
            (ann.press, shown, "Lock and roll"),
            (lock_on_the_web, table.ann, table.pcs[0], round.key),
        )
        given = round.orders.get()
        assert (given.is_locked, given.text) == (True, ATTACK if on_the_web is REFUSED else "pass")
        assert ("- strike: " in pressed.text) == (on_the_web is REFUSED)
        table.publish()
    check_rounds_are_whole(table.campaign)
