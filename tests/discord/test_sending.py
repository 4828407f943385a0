"""A message is sent once, whatever happens to the answer, and its troubles are kept for the GM."""

import asyncio
from queue import Queue

import aiohttp
import pytest

from tests.discord.standin.people import PATIENCE
from tests.table.helpers import make_table
from turnpost.discord import connection
from turnpost.discord.bot import Bot
from turnpost.discord.sending import Outgoing, delete, send
from turnpost.messages.transport import ChannelDown, LetterRefused
from turnpost.table.discord.channels import working_channels
from turnpost.table.discord.troubles import discord_troubles
from turnpost.table.models import DiscordMessage


@pytest.fixture
def call(idle_bot, monkeypatch):
    """`call(send, ...)` runs it on a connected bot that sends nothing else."""
    clients = Queue()

    def make_bot():
        clients.put(client := Bot())
        return client

    async def do_nothing(*_):
        pass

    monkeypatch.setattr(connection, "Bot", make_bot)
    monkeypatch.setattr(connection, "send_direct_messages", do_nothing)
    monkeypatch.setattr(connection.Mirror, "start_what_is_due", do_nothing)
    idle_bot.start()
    client = clients.get()

    def run(function, *args):
        work = asyncio.run_coroutine_threadsafe(function(client, *args), client.loop)
        return work.result(PATIENCE)

    return run


@pytest.fixture
def gm(call):
    return make_table().gm


@pytest.fixture
def story(idle_bot, gm):
    return idle_bot.bind(gm, "ig")


@pytest.mark.parametrize("speaker", ["", "Wren"])
def test_a_key_names_one_message_which_is_sent_edited_and_deleted(call, story, speaker):
    for text in ("One", "One", "Two"):
        sent = call(send, story.id, "key", Outgoing(text, files=[("map.png", b"x")]), speaker)
    [message] = story.messages
    assert (message.content, message.edits, list(message.files)) == ("Two", 1, ["map.png"])
    assert message.author.name == (speaker or "Turnpost")
    call(delete, sent)
    assert (story.messages, DiscordMessage.objects.count()) == ([], 0)


@pytest.mark.parametrize("speaker", ["", "Wren"])
def test_only_those_named_are_pinged(call, story, fake_discord, speaker):
    ann, bob = fake_discord.person("Ann"), fake_discord.person("Bob")
    text = f"@everyone <@&1> {ann.mention} {bob.mention}"
    call(send, story.id, "a", Outgoing(text), speaker)
    call(send, story.id, "b", Outgoing(text, pings=[ann.id]), speaker)
    assert [message.pinged for message in story.messages] == [set(), {ann.id}]


def test_the_librarys_own_retry_posts_once(call, story, fake_discord):
    fake_discord.fail("POST /channels/.*/messages", 502, after_acting=True)
    call(send, story.id, "key", Outgoing("Once"))
    assert story.text == "Once"


@pytest.mark.parametrize("arrived", [True, False])
@pytest.mark.parametrize(("speaker", "status"), [("", 503), ("Wren", 502)])
def test_a_message_with_no_answer_is_looked_for_before_it_is_sent_again(
    call, story, fake_discord, speaker, status, arrived
):
    call(send, story.id, "earlier", Outgoing("Same words"), speaker)
    fake_discord.fail("POST /(webhooks|channels/.*/messages)", status, after_acting=arrived)
    with pytest.raises(ChannelDown):
        call(send, story.id, "key", Outgoing("Same words"), speaker)
    for message in story.messages:
        message.nonce = None  # as after a few minutes
    sent = call(send, story.id, "key", Outgoing("Same words"), speaker)
    assert [message.id for message in story.messages][1:] == [sent.message_id]


@pytest.mark.parametrize("speaker", ["", "Wren"])
def test_a_long_rate_limit_rests_the_channel_and_is_shown(call, story, gm, fake_discord, speaker):
    fake_discord.rate_limit("POST /(webhooks|channels/.*/messages)", 600)
    with pytest.raises(ChannelDown):
        call(send, story.id, "key", Outgoing("Soon"), speaker)
    assert (working_channels(), "limiting" in discord_troubles(gm)[0]) == ([], True)
    call(send, story.id, "key", Outgoing("Soon"), speaker)
    assert (story.text, discord_troubles(gm), len(working_channels())) == ("Soon", [], 1)


def test_a_missing_permission_keeps_the_message_for_later(call, story, gm, idle_bot):
    idle_bot.fake.deny(story, send_messages=True)
    idle_bot.wait_until(lambda: "lacks Send Messages" in "".join(discord_troubles(gm)))
    with pytest.raises(ChannelDown):
        call(send, story.id, "key", Outgoing("Later"))
    assert working_channels() == []
    idle_bot.fake.deny(story, send_messages=False)
    idle_bot.wait_until(working_channels)
    call(send, story.id, "key", Outgoing("Later"))
    assert story.text == "Later"


def test_a_message_that_discord_will_never_take_rests_nothing(call, story, gm, fake_discord):
    fake_discord.fail("POST /channels/.*/messages", 400, code=200000)
    with pytest.raises(LetterRefused):
        call(send, story.id, "key", Outgoing("Blocked"))
    assert (len(working_channels()), "left out" in discord_troubles(gm)[0]) == (1, True)


def test_a_deleted_webhook_is_replaced_and_never_used_again(call, story, fake_discord):
    call(send, story.id, "a", Outgoing("One"), "Wren")
    fake_discord.delete_webhooks(story)
    call(send, story.id, "b", Outgoing("Two"), "Wren")
    call(send, story.id, "a", Outgoing("One, edited"), "Wren")
    assert story.text == "One\nTwo"
    assert [each.status for each in fake_discord.calls].count(404) == 1


def test_with_no_webhook_the_bot_names_the_speaker_itself(call, story, gm, fake_discord):
    fake_discord.deny(story, manage_webhooks=True)
    for text in ("Hello", "Hello again"):
        call(send, story.id, "key", Outgoing(text), "Wren")
    assert story.text == "Wren\nHello again"
    assert "no webhook" in discord_troubles(gm)[0]


@pytest.mark.parametrize("name", ["Clyde", "Eris of DISCORD", "everyone", "W" * 100])
def test_any_name_can_speak_in_a_thread_too(call, story, gm, idle_bot, name):
    thread = idle_bot.bind(gm, "oog", inside=story)
    call(send, thread.id, "key", Outgoing("Hello"), name)
    assert thread.messages[0].author.name.replace("\N{HAIR SPACE}", "") == name[:80]


def test_a_message_of_the_bots_that_was_deleted_comes_back_when_it_changes(
    call, story, fake_discord
):
    call(send, story.id, "status", Outgoing("One"))
    fake_discord.person("Mod", manages_server=True).delete(story.messages[0])
    call(send, story.id, "status", Outgoing("Two"))
    assert story.text == "Two"


@pytest.mark.parametrize("speaker", ["", "Wren"])
@pytest.mark.parametrize(("status", "code"), [(403, 400001), (413, 40005)])
def test_a_message_goes_without_a_file_that_is_refused(
    call, story, fake_discord, speaker, status, code
):
    fake_discord.fail("POST /(webhooks|channels/.*/messages)", status, code=code)
    for _ in range(2):
        call(send, story.id, "key", Outgoing("Results", files=[("map.png", b"x")]), speaker)
    [message] = story.messages
    assert (message.content, message.files, message.edits) == ("Results", {}, 0)
    assert "refused the file" in message.text


@pytest.mark.parametrize("errno", [54, 10054], ids=["macOS", "Windows"])
def test_a_webhooks_post_is_not_repeated_after_a_reset(call, story, monkeypatch, errno):
    start = aiohttp.ClientResponse.start

    async def lose_the_answer(response, connection):
        await start(response, connection)
        if response.method == "POST" and "/webhooks/" in response.url.path:
            monkeypatch.setattr(aiohttp.ClientResponse, "start", start)
            raise aiohttp.ClientOSError(errno, "Connection reset by peer")
        return response

    monkeypatch.setattr(aiohttp.ClientResponse, "start", lose_the_answer)
    with pytest.raises(ChannelDown):
        call(send, story.id, "key", Outgoing("Once"), "Wren")
    call(send, story.id, "key", Outgoing("Once"), "Wren")
    assert story.text == "Once"
