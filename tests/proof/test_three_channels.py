"""One fight through a real server, with a player on Discord, one by mail and one on the web."""

import re
import smtplib
from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.discord.standin.world import time_of
from tests.mail.office import SmtpServer, reply
from tests.proof.games import check_rounds_are_whole, published
from tests.proof.site import pass_the_deadline, visitor
from tests.server.processes import eventually
from tests.table.fights import make_party
from tests.table.helpers import url
from turnpost.table.models import DiscordArrival, DiscordLink, Game, Letter, Stage

STURDY = {"hp": 900, "sdc": 900, "weapons": [{"name": "club", "damage": "1d6", "kind": "blunt"}]}
FIGHTERS = [
    STURDY | {"name": "Wren", "side": "crew", "player": "Dee"},
    STURDY | {"name": "Brakka", "side": "crew", "player": "Ann"},
    STURDY | {"name": "Moss", "side": "crew", "player": "Bob"},
    STURDY | {"name": "Sarge", "side": "guards"},
    STURDY | {"name": "Lurker", "side": "guards", "hidden": True},
]
SECRETS = ("Lurker", "butler", "trapped")


class Group:
    """Gwen runs the game from Discord, where Dee plays. Bob plays by mail, and Ann on the web."""

    def __init__(self, site, fake, smtp):
        self.site, self.fake, self.smtp = site, fake, smtp
        self.mail_port = site.use_mail(smtp.port)
        self.table = make_party("narnia", FIGHTERS)
        self.campaign = self.table.campaign
        Game.objects.filter(campaign=self.campaign).update(deadline_hours=72)
        self.story, self.talk = fake.channel("story"), fake.channel("talk")
        self.gwen, self.dee = fake.person("Gwen", manages_server=True), fake.person("Dee")
        self.ann = visitor(self.table.ann)
        self.serve()

    def serve(self):
        self.server = self.site.serve(**self.fake.env)
        self.server.logs("Connected to Discord")

    def url(self, route, *args):
        return self.server.url + url(route, self.table, *args)

    def wait_until(self, holds):
        return eventually(holds, lambda: self.server.log)

    def has_closed_the_round(self):
        """If not, the clock is to look again now, and not a quarter of a minute later."""
        self.campaign.rounds.filter(stage=Stage.OPEN).update(due_at=timezone.now())
        return self.table.round.stage == Stage.CLOSED

    def shown(self, channel, words):
        return self.wait_until(lambda: [m for m in channel.messages if words in m.text])[-1]

    def mailed(self, words):
        def found():
            bobs = (mail for mail in self.smtp.received if mail.to == self.table.bob.user.email)
            return [mail for mail in bobs if words in mail.subject or words in mail]

        return self.wait_until(found)[-1]

    def send_mail(self, message):
        with smtplib.SMTP("127.0.0.1", self.mail_port, "example.org") as smtp:
            smtp.send_message(message)

    def order_on_the_web(self, text):
        page, fields = (
            self.ann.ask(self.url("fight")),
            {"round": self.table.round.key, "text": text},
        )
        self.ann.send(self.url("order", self.table.seat("Brakka").key), page, **fields)

    def gm_presses(self, message, label):
        """The last message of the answer, which a long one takes a moment to reach."""
        answer = self.gwen.press(message, label)
        self.wait_until(lambda: answer.message.buttons)
        assert answer.is_private
        return answer.message

    def gm_publishes(self, preview="Close and preview"):
        self.wait_until(lambda: self.fake.is_connected)  # A press is lost while it is not.
        desk = self.gm_presses(self.shown(self.talk, "Status: Round"), "GM's desk")
        assert "is published" in self.gm_presses(self.gm_presses(desk, preview), "Publish").text


@pytest.fixture
def group(fake_discord, site):
    with SmtpServer() as smtp:
        yield Group(site, fake_discord, smtp)


def orders_in(round):
    return dict(round.orders.filter(is_late=False).values_list("character__name", "text"))


def gather_on_discord(group):
    gwen, dee = group.gwen, group.dee
    page = visitor(group.table.gm).submit(group.url("discord"))
    linked = gwen.command(group.talk, "link", code=re.search(r"<code.*?>(.*?)<", page)[1])
    gwen.press(linked.message, "Allow direct messages")
    gwen.command(group.story, "bind", board="story")
    gwen.command(group.talk, "bind", board="table talk")
    gwen.command(group.talk, "invite", player=dee, character="Wren")
    joined = dee.press(group.shown(group.talk, "invites you"), "Play Wren")
    dee.press(joined.messages[0], "Allow direct messages")
    assert not group.table.seat("Wren").member.user.has_address
    gwen.press(gwen.command(group.talk, "status").message, "Start a fight")


def play_through_a_dropped_connection(group):
    gwen, dee, round = group.gwen, group.dee, group.table.round
    call = group.shown(group.story, "Round 1: orders, please")
    assert call.pinged == {dee.id}
    reading = dee.submit(dee.press(call, "Write my post"), "Wren clubs Sarge.")
    assert "locked" in dee.press(reading.message, "Lock and roll").text
    gwen.command(group.talk, "whisper", text="The butler did it.", to="Dee")
    gwen.command(group.story, "do", command="IG: A door. [private=Dee]It is trapped.[/private]")
    group.shown(group.story, "A door.")

    # Discord takes the next post from the web or by mail, and its answer is lost.
    group.fake.fail(r"POST /webhooks/", 502, after_acting=True)
    group.fake.drop_connection()
    dee.say(group.story, "Wren spits. [[1d20]]")
    group.send_mail(reply(group.mailed("Round 1: orders"), "attack Sarge\nIG: Moss sighs."))
    group.order_on_the_web("dodge")
    assert group.shown(group.story, "Moss sighs.").author.name == "Moss"
    group.shown(group.story, "1d20: ")
    group.mailed("Wren spits.")
    assert "Wren spits." in group.ann.get(group.url("story"))
    assert orders_in(round) == {
        "Wren": "attack Sarge with club",
        "Moss": "attack Sarge with club",
        "Brakka": "dodge",
    }
    group.gm_publishes()


def play_through_a_deadline_while_the_bot_is_away(group):
    """Dee writes in time, and Bob does not write at all."""
    dee, round = group.dee, group.table.round
    group.shown(group.story, "Round 2: orders, please")
    group.fake.go_offline()
    order = dee.say(dee.direct, "attack Sarge x2")
    group.order_on_the_web("attack Sarge")
    group.wait_until(lambda: timezone.now() > time_of(order.id) + timedelta(seconds=2))
    pass_the_deadline(group.campaign)
    group.wait_until(lambda: group.table.round.due_at > group.table.round.deadline)
    assert (group.table.round.stage, "Wren" in orders_in(round)) == (Stage.OPEN, False)

    group.fake.go_online()
    group.wait_until(group.has_closed_the_round)
    assert orders_in(round) == {
        "Wren": "attack Sarge with club x2",
        "Brakka": "attack Sarge with club",
    }
    group.shown(dee.direct, "order for round 2, saved")
    group.gm_publishes("Preview")
    assert group.table.last_post().count("Wren attacks Sarge") == 2
    assert "Wren attacks Sarge" in group.mailed("Round 2: results")
    assert "Wren attacks Sarge" in group.ann.get(group.url("talk"))


def restart_and_settle(group):
    """A new session fetches all the channels again."""
    group.shown(group.story, "Round 3: orders, please")
    assert group.server.stop() == 0
    stopped_at = timezone.now()
    group.dee.say(group.talk, "Still there? [[1d4]]")
    group.serve()
    group.shown(group.talk, "1d4: ")
    unfinished = (
        DiscordLink.objects.exclude(fetched_at__gt=stopped_at),
        DiscordArrival.objects.exclude(due_at=None),
        Letter.objects.filter(delivery="waiting"),
    )
    group.wait_until(lambda: not any(rows.exists() for rows in unfinished))
    assert group.server.stop() == 0


def test_a_fight_on_discord_by_mail_and_on_the_web_loses_repeats_and_leaks_nothing(group):
    gather_on_discord(group)
    play_through_a_dropped_connection(group)
    play_through_a_deadline_while_the_bot_is_away(group)
    restart_and_settle(group)

    assert (published(group.campaign), "Traceback" in group.site.log) == (2, False)
    check_rounds_are_whole(group.campaign)
    assert any(call.status == 502 for call in group.fake.calls)
    for channel in (group.story, group.talk, group.dee.direct, group.gwen.direct):
        said = Counter(message.text for message in channel.messages)
        assert [text for text, times in said.items() if times > 1] == []
    for words in ("Wren spits.", "Moss sighs.", "Still there?"):
        assert group.campaign.posts.filter(text__startswith=words).count() == 1
        assert (group.story.text + group.talk.text).count(words) == 1
    assert group.dee.direct.text.count("order for round 2") == 1
    assert group.talk.text.count("Status: Round") == 1

    bobs_mail = "".join(m.text for m in group.smtp.received if m.to == group.table.bob.user.email)
    for text in (group.story.text, group.talk.text, bobs_mail):
        assert [secret for secret in SECRETS if secret in text] == []
    assert [secret in group.dee.direct.text for secret in SECRETS] == [False, True, True]
    assert "Lurker" in group.gwen.direct.text
