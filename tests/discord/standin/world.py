"""What Discord knows: one server with its channels, and the messages and webhooks in them."""

import re
import secrets
import threading
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

from discord import Permissions

from tests.discord.standin.limits import BUTTON, MENU, Refusal, flatten

FIRST_MILLISECOND = 1_420_070_400_000
TEXT, DIRECT, THREAD = 0, 1, 11
EPHEMERAL, LOADING = 1 << 6, 1 << 7
ORDINARY = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
    add_reactions=True,
)


def time_of(snowflake):
    return datetime.fromtimestamp(((snowflake >> 22) + FIRST_MILLISECOND) / 1000, UTC)


@dataclass(eq=False)
class User:
    id: int
    name: str
    is_bot: bool = False
    manages_server: bool = False
    accepts_direct_messages: bool = True

    def payload(self):
        names = {"username": self.name.lower(), "global_name": self.name, "discriminator": "0"}
        return {"id": str(self.id), "avatar": None, "bot": self.is_bot, **names}


@dataclass(eq=False)
class Channel:
    id: int
    name: str
    type: int = TEXT
    parent: "Channel | None" = None
    recipient: User | None = None
    denied: Permissions = field(default_factory=Permissions.none)
    """What the bot may not do here."""
    is_archived: bool = False
    is_locked: bool = False
    all_messages: list = field(default_factory=list, repr=False)
    """Ephemeral ones too."""

    @property
    def messages(self):
        """What everybody here sees, oldest first."""
        return [message for message in self.all_messages if message.only_for is None]

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)


@dataclass(eq=False)
class Message:
    id: int
    channel: Channel = field(repr=False)
    author: User
    content: str = ""
    embeds: list = field(default_factory=list)
    components: list = field(default_factory=list, repr=False)
    files: dict = field(default_factory=dict, repr=False)
    flags: int = 0
    nonce: str | None = None
    webhook_id: int | None = None
    reply_to: "Message | None" = field(default=None, repr=False)
    only_for: User | None = None
    pinged: set = field(default_factory=set)
    """Users' ids, and "everyone" or "role"."""
    reactions: list = field(default_factory=list)
    edits: int = 0
    edited_at: datetime | None = None

    @property
    def text(self):
        """The content, and the words of any embeds."""
        words = [self.content]
        for embed in self.embeds:
            words += [embed.get("author", {}).get("name"), embed.get("title")]
            words += [embed.get("description")]
            words += [f"{each['name']}\n{each['value']}" for each in embed.get("fields", [])]
            words += [embed.get("footer", {}).get("text")]
        return "\n".join(filter(None, words))

    @property
    def buttons(self):
        """Those that can be pressed, by label."""
        parts = flatten(self.components)
        return {p.get("label"): p for p in parts if p["type"] == BUTTON and not p.get("disabled")}

    @property
    def menus(self):
        return [part for part in flatten(self.components) if part["type"] == MENU]


@dataclass(eq=False)
class Webhook:
    id: int
    name: str
    channel: Channel
    token: str = field(default_factory=lambda: secrets.token_urlsafe(51))


def who_is_pinged(body):
    """With no `allowed_mentions`, that is everybody whom the text names."""
    text = body.get("content") or ""
    allowed = body.get("allowed_mentions", {"parse": ["users", "roles", "everyone"]})
    kinds, listed = allowed.get("parse", []), {int(each) for each in allowed.get("users", [])}
    named = {int(each) for each in re.findall(r"<@!?(\d+)>", text)}
    pinged = named if "users" in kinds else named & listed
    if "everyone" in kinds and re.search("@(everyone|here)", text):
        pinged.add("everyone")
    if "roles" in kinds and "<@&" in text:
        pinged.add("role")
    return pinged


class World:
    """The state, and how the API spells it. `announce` is told of each change."""

    def __init__(self, announce):
        self.announce, self.now = announce, time.time
        self._last_id, self._making_id = 0, threading.Lock()
        self.url = ""
        self.token = secrets.token_urlsafe(54)
        self.has_message_intent = True
        self.guild_id, self._bot_role_id = self.new_id(), self.new_id()
        self.bot = User(self.new_id(), "Turnpost", is_bot=True)
        self.owner = User(self.new_id(), "Owner")
        self.users = {self.bot.id: self.bot, self.owner.id: self.owner}
        self.channels, self.webhooks, self.interactions, self.commands = {}, {}, {}, []

    def new_id(self):
        """A snowflake, which holds the time of its making."""
        with self._making_id:
            made = (int(self.now() * 1000) - FIRST_MILLISECOND) << 22
            self._last_id = max(made, self._last_id + 1)
            return self._last_id

    def channel(self, channel_id, *needs):
        """The channel, if the bot has these permissions there."""
        channel = self.channels.get(int(channel_id))
        if channel is None:
            raise Refusal(404, 10003, "Unknown Channel")
        denied = (channel.parent or channel).denied
        if denied.view_channel:
            raise Refusal(403, 50001, "Missing Access")
        if any(getattr(denied, need) for need in needs):
            raise Refusal(403, 50013, "Missing Permissions")
        return channel

    def direct_channel(self, user):
        for channel in list(self.channels.values()):
            if channel.recipient is user:
                return channel
        channel = Channel(self.new_id(), user.name, DIRECT, recipient=user)
        self.channels[channel.id] = channel
        return channel

    def add_message(self, channel, author, body, files=None, **more):
        if channel.is_archived:
            if channel.is_locked:
                raise Refusal(403, 160005, "Thread is locked")
            channel.is_archived = False
            self.announce("THREAD_UPDATE", self.channel_payload(channel))
        message = Message(self.new_id(), channel, author, pinged=who_is_pinged(body), **more)
        self._fill(message, body, files or {})
        if not (message.text or message.files or message.components or message.flags & LOADING):
            raise Refusal(400, 50006, "Cannot send an empty message")
        channel.all_messages.append(message)
        self._announce_message("MESSAGE_CREATE", message)
        return message

    def edit_message(self, message, body, files=None):
        if "attachments" in body:
            kept = {each.get("filename") for each in body["attachments"] or []}
            message.files = {name: data for name, data in message.files.items() if name in kept}
        self._fill(message, body, files or {})
        message.flags &= ~LOADING
        message.edits, message.edited_at = message.edits + 1, time_of(self.new_id())
        self._announce_message("MESSAGE_UPDATE", message)
        return message

    def delete_message(self, message):
        message.channel.all_messages.remove(message)
        if message.only_for is None:
            self.announce("MESSAGE_DELETE", {"id": str(message.id), **self._place(message.channel)})

    def _fill(self, message, body, files):
        for name, empty in (("content", ""), ("embeds", []), ("components", [])):
            if name in body:
                setattr(message, name, body[name] or empty)
        message.content = message.content.strip()
        message.files |= files

    def _announce_message(self, event, message):
        if message.only_for is None:
            payload = self.message_payload(message)
            if message.channel.type != DIRECT and message.author.id in self.users:
                payload["member"] = self.member_payload(message.author)
            self.announce(event, payload)

    def _place(self, channel):
        guild = {} if channel.type == DIRECT else {"guild_id": str(self.guild_id)}
        return {"channel_id": str(channel.id), **guild}

    def message_payload(self, message):
        named = {int(each) for each in re.findall(r"<@!?(\d+)>", message.content)}
        is_readable = self.has_message_intent or message.channel.type == DIRECT
        is_readable = is_readable or message.author is self.bot or self.bot.id in named
        payload = {
            "id": str(message.id),
            "type": 19 if message.reply_to else 0,
            "author": message.author.payload(),
            "content": message.content if is_readable else "",
            "embeds": message.embeds if is_readable else [],
            "components": message.components,
            "attachments": [self.file_payload(message.id, *each) for each in message.files.items()],
            "flags": message.flags,
            "timestamp": time_of(message.id).isoformat(),
            "edited_timestamp": message.edited_at and message.edited_at.isoformat(),
            "mentions": [self.users[each].payload() for each in named if each in self.users],
            "mention_roles": [],
            "mention_everyone": "everyone" in message.pinged,
            "pinned": False,
            "tts": False,
            **self._place(message.channel),
        }
        if message.webhook_id:
            payload |= {"webhook_id": str(message.webhook_id), "application_id": str(self.bot.id)}
        if message.reply_to:
            place = self._place(message.channel)
            payload["message_reference"] = {"message_id": str(message.reply_to.id), **place}
            payload["referenced_message"] = self.message_payload(message.reply_to)
        return payload

    def file_payload(self, message_id, name, data):
        url = f"{self.url}/attachments/{message_id}/{name}"
        return {
            "id": str(message_id),
            "filename": name,
            "size": len(data),
            "url": url,
            "proxy_url": url,
        }

    def permissions_of(self, user, channel=None):
        if user is self.bot:
            denied = (channel.parent or channel).denied.value if channel else 0
            return (ORDINARY | Permissions(manage_webhooks=True)).value & ~denied
        return Permissions.all().value if user.manages_server else ORDINARY.value

    def member_payload(self, user):
        roles = [str(self._bot_role_id)] if user is self.bot else []
        joined = time_of(self.guild_id).isoformat()
        quiet = {"deaf": False, "mute": False, "flags": 0}
        return {"user": user.payload(), "roles": roles, "joined_at": joined, **quiet}

    def channel_payload(self, channel):
        last = str(channel.messages[-1].id) if channel.messages else None
        payload = {"id": str(channel.id), "type": channel.type, "last_message_id": last}
        if channel.type == DIRECT:
            return payload | {"recipients": [channel.recipient.payload()]}
        payload |= {"name": channel.name, "guild_id": str(self.guild_id)}
        if channel.type == TEXT:
            denial = {
                "id": str(self.bot.id),
                "type": 1,
                "allow": "0",
                "deny": str(channel.denied.value),
            }
            return payload | {"position": 0, "permission_overwrites": [denial]}
        return payload | {
            "parent_id": str(channel.parent.id),
            "owner_id": str(self.owner.id),
            "message_count": len(channel.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": channel.is_archived,
                "locked": channel.is_locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": time_of(channel.id).isoformat(),
            },
        }

    def guild_payload(self):
        def role(role_id, name, permissions):
            return {"id": str(role_id), "name": name, "permissions": str(permissions)}

        channels = list(self.channels.values())
        threads = [each for each in channels if each.type == THREAD and not each.is_archived]
        return {
            "id": str(self.guild_id),
            "name": "The Table",
            "owner_id": str(self.owner.id),
            "member_count": len(self.users),
            "roles": [
                role(self.guild_id, "@everyone", ORDINARY.value),
                role(self._bot_role_id, self.bot.name, self.permissions_of(self.bot)),
            ],
            "members": [self.member_payload(self.bot)],
            "channels": [self.channel_payload(each) for each in channels if each.type == TEXT],
            "threads": [self.channel_payload(each) for each in threads],
        }

    def application_payload(self):
        message_content_switch = 1 << 19
        return {
            "id": str(self.bot.id),
            "name": self.bot.name,
            "description": "",
            "icon": None,
            "bot_public": False,
            "bot_require_code_grant": False,
            "owner": self.owner.payload(),
            "verify_key": "",
            "flags": message_content_switch if self.has_message_intent else 0,
        }

    def webhook_payload(self, webhook):
        ours = {"user": self.bot.payload(), "application_id": str(self.bot.id)}
        named = {"id": str(webhook.id), "name": webhook.name, "token": webhook.token}
        return {"type": 1, "avatar": None, **named, **ours, **self._place(webhook.channel)}
