"""A fight whose two boards are bound to channels, with its people on Discord."""

from dataclasses import dataclass

import pytest

from tests.discord.conftest import RunningBot
from tests.discord.standin.people import Person
from tests.discord.standin.world import Channel
from tests.table.fights import Hosted, make_party
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.models import Board, DiscordCopy, DiscordReply, Post


@dataclass
class Bound:
    bot: RunningBot
    table: Hosted
    story: Channel
    talk: Channel
    gwen: Person
    ann: Person
    bob: Person

    @property
    def fake(self):
        return self.bot.fake

    def post(self, member, text, board=Board.IG, **more):
        """As from the web, and in the story as their character."""
        speaker = member.characters.first() if board == Board.IG else None
        return write_post(member, board, NewPost(text, speaker, **more))

    def says(self, person, text, channel=None, **more):
        """Their message, once the bot has done all that it will about it."""
        message = person.say(channel or self.story, text, **more)
        self.bot.has_read(message)
        self.settle()
        return message

    def edits(self, person, message, text):
        person.edit(message, text)
        self.bot.has_read(message)
        self.settle()

    def settle(self):
        for queue in (DiscordCopy, DiscordReply):
            waiting = queue.objects.filter(changes_due__gt=0)
            self.bot.wait_until(lambda waiting=waiting: not waiting.exists())

    def last_post(self):
        return Post.objects.exclude(author=None).latest("pk")

    def reply_to(self, message):
        replies = [each for each in message.channel.messages if each.reply_to is message]
        return replies[-1] if replies else None

    def traffic(self):
        """All that the bot has sent to anywhere but people's direct messages."""
        direct = [str(c.id) for c in list(self.fake.world.channels.values()) if c.recipient]
        calls = [call for call in self.fake.calls if not any(id in call.path for id in direct)]
        return "\n".join(f"{call.body} {call.files}" for call in calls)


def bind_boards(bot, table):
    story, talk = bot.bind(table.gm, Board.IG, name="story"), bot.bind(table.gm, Board.OOG)
    return Bound(bot, table, story, talk, *map(bot.link, (table.gm, table.ann, table.bob)))


@pytest.fixture
def bound(bot):
    """Before the first fight. Ann plays Brakka, and Bob plays Wren."""
    return bind_boards(bot, make_party())
