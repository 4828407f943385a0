"""The other tests lean on the stand-in, so it must refuse what Discord would."""

import asyncio
import io
import threading

import discord
import pytest

from tests.server.processes import eventually


@pytest.fixture
def client(fake_discord):
    """A bare discord.py client. `client.do` runs a coroutine on its loop."""
    intents = discord.Intents(guilds=True, messages=True, message_content=True)
    quiet = discord.AllowedMentions.none()
    client = discord.Client(intents=intents, allowed_mentions=quiet, guild_ready_timeout=0.05)
    client.heard, loop = [], asyncio.new_event_loop()
    client.do = lambda coroutine: asyncio.run_coroutine_threadsafe(coroutine, loop).result(60)

    @client.event
    async def on_message(message):
        client.heard.append(message.content)

    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    running = asyncio.run_coroutine_threadsafe(client.start(fake_discord.token), loop)
    eventually(lambda: client.is_ready() or (running.done() and running.result()))
    yield client
    client.do(client.close())
    running.result(60)
    loop.call_soon_threadsafe(loop.stop)
    thread.join()


@pytest.fixture
def story(fake_discord):
    return fake_discord.channel("story")


@pytest.mark.parametrize(
    "message",
    [
        {"content": "x" * 2001},
        {"content": " "},
        {"content": "x", "nonce": "n" * 26},
        {"embeds": [discord.Embed(description="x" * 3001)] * 2},
    ],
)
def test_a_message_past_a_limit_is_refused(fake_discord, story, client, message):
    with pytest.raises(discord.HTTPException):
        client.do(client.get_channel(story.id).send(**message))
    assert story.messages == []
    assert fake_discord.mistakes.pop()


def test_a_nonce_sends_once_and_mentions_ping_only_if_allowed(fake_discord, story, client):
    ann, ben = fake_discord.person("Ann"), fake_discord.person("Ben")
    only_ann = discord.AllowedMentions(users=[discord.Object(ann.id)])
    for _ in range(2):
        text, file = f"{ann.mention} {ben.mention} @everyone", discord.File(io.BytesIO(b"1"), "a")
        send = client.get_channel(story.id).send
        client.do(send(text, nonce="1", allowed_mentions=only_ann, file=file))
    [message] = story.messages
    assert (message.pinged, message.files) == ({ann.id}, {"a": b"1"})


def test_history_comes_in_pages(fake_discord, story, client):
    ann = fake_discord.person("Ann")
    first, *rest = [ann.say(story, str(number)) for number in range(130)]

    async def history():
        pages = client.get_channel(story.id).history(limit=None, after=discord.Object(first.id))
        return [message.id async for message in pages]

    assert client.do(history()) == [message.id for message in rest]


def test_a_webhook_posts_in_a_thread_under_a_lawful_name(fake_discord, story, client):
    thread = fake_discord.channel("side", inside=story)
    webhook = client.do(client.get_channel(story.id).create_webhook(name="Turnpost"))
    fake_discord.rate_limit("POST /webhooks", 0.01)
    sent = client.do(webhook.send("Hi", username="Wren", thread=thread, wait=True))
    client.do(sent.edit(content="Ho"))
    assert [(each.author.name, each.content) for each in thread.messages] == [("Wren", "Ho")]
    with pytest.raises(discord.HTTPException):
        client.do(webhook.send("Hi", username="Clyde"))
    assert fake_discord.mistakes.pop()


def test_direct_messages_can_be_refused(fake_discord, client):
    ann = fake_discord.person("Ann")
    channel = client.do(client.create_dm(discord.Object(ann.id)))
    client.do(channel.send("One"))
    ann.user.accepts_direct_messages = False
    with pytest.raises(discord.Forbidden, match="50007"):
        client.do(channel.send("Two"))
    assert ann.direct.text == "One"


def test_a_resumed_session_hears_what_it_missed(fake_discord, story, client):
    fake_discord.drop_connection()
    fake_discord.person("Ann").say(story, "Anyone?")
    eventually(lambda: client.heard)
    assert (client.heard, fake_discord.gateway.identifies) == (["Anyone?"], 1)


def test_a_command_a_button_and_a_modal(fake_discord, story, client):
    tree, late = discord.app_commands.CommandTree(client), []

    class Box(discord.ui.Modal, title="Post"):
        text = discord.ui.Label(text="Your post", component=discord.ui.TextInput())

        async def on_submit(self, interaction):
            await interaction.response.defer(ephemeral=True, thinking=True)
            await interaction.followup.send(self.text.component.value.upper())

    class Buttons(discord.ui.View):
        @discord.ui.button(label="Write")
        async def write(self, interaction, button):
            await interaction.response.send_modal(Box())

    @tree.command(description="Says it back")
    async def echo(interaction: discord.Interaction, words: str):
        try:
            await interaction.response.send_message(words, view=Buttons(timeout=None))
        except discord.NotFound as error:
            late.append(error.code)

    client.do(tree.sync())
    ann = fake_discord.person("Ann")
    said = ann.command(story, "echo", words="Hello")
    answer = ann.submit(ann.press(said.message, "Write"), "a secret")
    assert (story.text, answer.text, answer.is_private) == ("Hello", "A SECRET", True)

    fake_discord.seconds_to_answer = -1
    ann.command(story, "echo", words="Too late", wait=False)
    assert eventually(lambda: late) == [10062]
