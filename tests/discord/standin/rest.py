"""The REST routes that a bot like ours calls. Each takes the world and a `Call`."""

from dataclasses import dataclass

from discord import Permissions

from tests.discord.standin import limits
from tests.discord.standin.gateway import gateway_url
from tests.discord.standin.limits import Refusal, require
from tests.discord.standin.world import DIRECT, EPHEMERAL, LOADING, THREAD, User, Webhook, time_of

SECONDS_A_NONCE_HOLDS, SECONDS_A_TOKEN_LASTS = 120, 15 * 60
ANSWER, DEFER, DEFER_UPDATE, UPDATE, CHOICES, MODAL = 4, 5, 6, 7, 8, 9

ROUTES = []


@dataclass
class Call:
    """One request from the bot. `route` is its path as Discord's docs spell it."""

    method: str
    path: str
    route: str
    query: dict
    body: dict | list | None
    files: dict
    status: int = 0


def route(method, path):
    def register(function):
        ROUTES.append((method, path, function))
        return function

    return register


@route("GET", "/users/@me")
def get_bot(world, call):
    return world.bot.payload()


@route("GET", "/oauth2/applications/@me")
@route("GET", "/applications/@me")
def get_application(world, call):
    return world.application_payload()


@route("GET", "/gateway/bot")
def get_gateway(world, call):
    starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": gateway_url(world.url), "shards": 1, "session_start_limit": starts}


@route("GET", "/users/@me/guilds")
def list_guilds(world, call):
    return [] if "after" in call.query else [get_guild(world, call, world.guild_id)]


@route("GET", "/guilds/{guild_id}")
def get_guild(world, call, guild_id):
    if int(guild_id) != world.guild_id:
        raise Refusal(404, 10004, "Unknown Guild")
    from_gateway_only = ("members", "channels", "threads")
    return {k: v for k, v in world.guild_payload().items() if k not in from_gateway_only}


@route("GET", "/guilds/{guild_id}/channels")
def list_channels(world, call, guild_id):
    return world.guild_payload()["channels"]


@route("GET", "/guilds/{guild_id}/members/{user_id}")
def get_member(world, call, guild_id, user_id):
    return world.member_payload(_user(world, user_id))


@route("GET", "/users/{user_id}")
def get_user(world, call, user_id):
    return _user(world, user_id).payload()


def _user(world, user_id):
    if int(user_id) not in world.users:
        raise Refusal(404, 10013, "Unknown User")
    return world.users[int(user_id)]


@route("POST", "/users/@me/channels")
def open_direct_channel(world, call):
    return world.channel_payload(world.direct_channel(_user(world, call.body["recipient_id"])))


@route("GET", "/applications/{application_id}/commands")
def list_commands(world, call, application_id):
    return world.commands


@route("PUT", "/applications/{application_id}/commands")
@route("PUT", "/applications/{application_id}/guilds/{guild_id}/commands")
def set_commands(world, call, application_id, guild_id=None):
    require(fault for command in call.body for fault in limits.command_faults(command))
    owner = {"application_id": application_id, "version": "1"}
    world.commands = [command | owner | {"id": str(world.new_id())} for command in call.body]
    return world.commands


@route("GET", "/channels/{channel_id}")
def get_channel(world, call, channel_id):
    return world.channel_payload(world.channel(channel_id))


@route("PATCH", "/channels/{channel_id}")
def unarchive_thread(world, call, channel_id):
    """That is the only change which needs no more than Send Messages."""
    thread = world.channel(channel_id, "send_messages")
    if call.body != {"archived": False} or thread.is_locked:
        raise Refusal(403, 50013, "Missing Permissions")
    thread.is_archived = False
    world.announce("THREAD_UPDATE", world.channel_payload(thread))
    return world.channel_payload(thread)


@route("GET", "/channels/{channel_id}/messages")
def list_messages(world, call, channel_id):
    """A page is always newest first. With `after`, it is the oldest page that follows."""
    channel, limit = world.channel(channel_id), int(call.query.get("limit", 50))
    require([] if 1 <= limit <= 100 else ["a page holds 1 to 100 messages"])
    if (channel.parent or channel).denied.read_message_history:
        return []
    after, before = int(call.query.get("after", 0)), int(call.query.get("before", 1 << 64))
    found = [message for message in channel.messages if after < message.id < before]
    page = found[:limit] if "after" in call.query else found[-limit:]
    return [world.message_payload(message) for message in reversed(page)]


@route("POST", "/channels/{channel_id}/messages")
def send_message(world, call, channel_id):
    channel, body = world.channel(channel_id), call.body
    needs = ["send_messages_in_threads" if channel.type == THREAD else "send_messages"]
    needs += ["attach_files"] * bool(call.files) + ["embed_links"] * bool(body.get("embeds"))
    world.channel(channel_id, *needs)
    require(limits.message_faults(body, call.files))
    if channel.type == DIRECT and not channel.recipient.accepts_direct_messages:
        raise Refusal(403, 50007, "Cannot send messages to this user")
    nonce = body.get("nonce")
    if nonce and body.get("enforce_nonce"):
        for sent in channel.messages:
            age = world.now() - time_of(sent.id).timestamp()
            if sent.nonce == nonce and age < SECONDS_A_NONCE_HOLDS:
                return world.message_payload(sent)
    more = {"nonce": nonce, "reply_to": _replied_to(channel, body), "flags": body.get("flags", 0)}
    return world.message_payload(world.add_message(channel, world.bot, body, call.files, **more))


def _replied_to(channel, body):
    if not (reference := body.get("message_reference")):
        return None
    found = [each for each in channel.messages if each.id == int(reference["message_id"])]
    if not found and reference.get("fail_if_not_exists", True):
        require(["the message replied to is gone"])
    return found[0] if found else None


def _find(messages, message_id):
    for message in messages:
        if str(message.id) == message_id:
            return message
    raise Refusal(404, 10008, "Unknown Message")


def _act_on(world, call, message):
    """Fetches, edits or deletes it, as the method says."""
    if call.method == "DELETE":
        return world.delete_message(message)
    if call.method == "PATCH":
        if message.channel.is_archived:
            raise Refusal(400, 50083, "Thread is archived")
        require(limits.message_faults(call.body, call.files))
        world.edit_message(message, call.body, call.files)
    return world.message_payload(message)


@route("GET", "/channels/{channel_id}/messages/{message_id}")
@route("PATCH", "/channels/{channel_id}/messages/{message_id}")
@route("DELETE", "/channels/{channel_id}/messages/{message_id}")
def one_message(world, call, channel_id, message_id):
    message = _find(world.channel(channel_id).messages, message_id)
    if message.author is not world.bot and call.method == "PATCH":
        raise Refusal(403, 50005, "Cannot edit a message authored by another user")
    may_manage = Permissions(world.permissions_of(world.bot)).manage_messages
    if message.author is not world.bot and call.method == "DELETE" and not may_manage:
        raise Refusal(403, 50013, "Missing Permissions")
    return _act_on(world, call, message)


@route("PUT", "/channels/{channel_id}/messages/{message_id}/reactions/{emoji_name}/@me")
def react(world, call, channel_id, message_id, emoji_name):
    message = _find(world.channel(channel_id, "add_reactions").messages, message_id)
    message.reactions.append(emoji_name)


@route("GET", "/channels/{channel_id}/webhooks")
def list_webhooks(world, call, channel_id):
    channel = world.channel(channel_id, "manage_webhooks")
    return [world.webhook_payload(w) for w in world.webhooks.values() if w.channel is channel]


@route("POST", "/channels/{channel_id}/webhooks")
def create_webhook(world, call, channel_id):
    channel = world.channel(channel_id, "manage_webhooks")
    if channel.type in (DIRECT, THREAD):
        raise Refusal(400, 50024, "Cannot execute action on this channel type")
    require(limits.webhook_name_faults(call.body["name"]))
    if len(list_webhooks(world, call, channel_id)) >= 15:
        raise Refusal(400, 30007, "Maximum number of webhooks reached (15)")
    webhook = Webhook(world.new_id(), call.body["name"], channel)
    world.webhooks[webhook.id] = webhook
    return world.webhook_payload(webhook)


def _webhook(world, call, webhook_id, webhook_token):
    """The webhook, and the channel or thread that this call is about."""
    webhook = world.webhooks.get(int(webhook_id))
    if webhook is None:
        raise Refusal(404, 10015, "Unknown Webhook")
    if webhook_token != webhook.token:
        raise Refusal(401, 50027, "Invalid Webhook Token")
    channel = world.channels.get(int(call.query.get("thread_id", webhook.channel.id)))
    if channel is None or (channel.parent or channel) is not webhook.channel:
        raise Refusal(404, 10003, "Unknown Channel")
    return webhook, channel


@route("GET", "/webhooks/{webhook_id}/{webhook_token}")
@route("DELETE", "/webhooks/{webhook_id}/{webhook_token}")
def one_webhook(world, call, webhook_id, webhook_token):
    webhook, _ = _webhook(world, call, webhook_id, webhook_token)
    if call.method == "GET":
        return world.webhook_payload(webhook)
    del world.webhooks[webhook.id]
    return None


@route("POST", "/webhooks/{webhook_id}/{webhook_token}")
def execute_webhook(world, call, webhook_id, webhook_token):
    """An interaction's later answers come this way too, under the application's id."""
    require(limits.message_faults(call.body, call.files))
    if int(webhook_id) == world.bot.id:
        return world.message_payload(_follow_up(world, call, _answered(world, webhook_token)))
    webhook, channel = _webhook(world, call, webhook_id, webhook_token)
    author = User(webhook.id, call.body.get("username") or webhook.name, is_bot=True)
    message = world.add_message(channel, author, call.body, call.files, webhook_id=webhook.id)
    return world.message_payload(message) if call.query.get("wait") in ("1", "true") else None


@route("GET", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
@route("PATCH", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
@route("DELETE", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}")
def one_webhook_message(world, call, webhook_id, webhook_token, message_id):
    if int(webhook_id) != world.bot.id:
        webhook, channel = _webhook(world, call, webhook_id, webhook_token)
        own = [message for message in channel.messages if message.webhook_id == webhook.id]
        return _act_on(world, call, _find(own, message_id))
    interaction = _answered(world, webhook_token)
    if message_id == "@original" and interaction.original:
        message_id = str(interaction.original.id)
    message = _find(interaction.channel.all_messages, message_id)
    answer = _act_on(world, call, message)
    if call.method == "PATCH" and message not in interaction.messages:
        interaction.messages.append(message)
    return answer


def _answered(world, token):
    interaction = world.interactions.get(token)
    if interaction is None or interaction.first_answer is None:
        raise Refusal(404, 10015, "Unknown Webhook")
    if world.now() - time_of(interaction.id).timestamp() > SECONDS_A_TOKEN_LASTS:
        raise Refusal(401, 50027, "Invalid Webhook Token")
    return interaction


def _follow_up(world, call, interaction):
    """The first one after a deferral takes its place, and is as private as the deferral was."""
    if interaction.original and interaction.original.flags & LOADING:
        return world.edit_message(interaction.original, call.body, call.files)
    return _add_answer(world, interaction, call.body, call.files)


def _add_answer(world, interaction, body, files, flags=0):
    flags |= body.get("flags") or 0
    only_for = interaction.user if flags & EPHEMERAL else None
    more = {"flags": flags, "only_for": only_for, "webhook_id": world.bot.id}
    interaction.messages.append(
        world.add_message(interaction.channel, world.bot, body, files, **more)
    )
    return interaction.messages[-1]


@route("POST", "/interactions/{interaction_id}/{interaction_token}/callback")
def answer_interaction(world, call, interaction_id, interaction_token):
    interaction = world.interactions.get(interaction_token)
    if interaction is None or world.now() > interaction.answer_by:
        raise Refusal(404, 10062, "Unknown interaction")
    if interaction.first_answer is not None:
        raise Refusal(400, 40060, "Interaction has already been acknowledged.")
    kind, data = call.body["type"], call.body.get("data") or {}
    require([] if kind in interaction.possible_answers else [f"{kind} cannot answer this"])
    if kind == MODAL:
        require(limits.modal_faults(data))
        interaction.modal = data
    elif kind == CHOICES:
        require(limits.choice_faults(data["choices"]))
        interaction.choices = data["choices"]
    else:
        require(limits.message_faults(data, call.files))
        if kind in (ANSWER, DEFER):
            loading = LOADING if kind == DEFER else 0
            interaction.original = _add_answer(world, interaction, data, call.files, loading)
        else:
            interaction.original = interaction.pressed_on
        if kind == UPDATE:
            interaction.messages.append(world.edit_message(interaction.original, data, call.files))
    interaction.first_answer = kind
    about, resource = {"id": interaction_id, "type": interaction.type}, {"type": kind}
    if kind in (ANSWER, UPDATE):
        resource["message"] = world.message_payload(interaction.original)
    if message := interaction.original:
        about["response_message_id"] = str(message.id)
        about["response_message_loading"] = bool(message.flags & LOADING)
        about["response_message_ephemeral"] = bool(message.flags & EPHEMERAL)
    return {"interaction": about, "resource": resource}
