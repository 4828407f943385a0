"""Somebody using Discord, who can do only what its app would let them."""

import secrets
from dataclasses import dataclass, field

from tests.discord.standin import rest
from tests.discord.standin.limits import LABEL, LARGEST_FILE, MENU, ROW, TEXT_INPUT
from tests.discord.standin.world import DIRECT, LOADING, Channel, Message, User
from tests.server.processes import eventually

COMMAND, COMPONENT, AUTOCOMPLETE, MODAL_SUBMIT = 2, 3, 4, 5
PATIENCE = 60


@dataclass(eq=False)
class Interaction:
    """A command, a press or a form, with whatever the bot has answered so far."""

    id: int
    type: int
    user: User
    channel: Channel
    answer_by: float
    pressed_on: Message | None = None
    first_answer: int | None = None
    original: Message | None = None
    messages: list = field(default_factory=list)
    """Those that it added or changed."""
    modal: dict | None = None
    choices: list | None = None

    @property
    def possible_answers(self):
        if self.type == AUTOCOMPLETE:
            return {rest.CHOICES}
        updates = {rest.DEFER_UPDATE, rest.UPDATE} if self.pressed_on else set()
        modal = set() if self.type == MODAL_SUBMIT else {rest.MODAL}
        return {rest.ANSWER, rest.DEFER} | updates | modal

    @property
    def is_answered(self):
        """With something to see, which a deferral is not."""
        shown = any(not message.flags & LOADING for message in self.messages)
        has_come = shown or self.modal is not None or self.choices is not None
        return has_come and self.first_answer is not None

    def wait(self):
        eventually(lambda: self.is_answered, lambda: f"No answer to {self}", PATIENCE)
        return self

    @property
    def message(self):
        return self.messages[-1]

    @property
    def text(self):
        return "\n".join(message.text for message in self.messages)

    @property
    def is_private(self):
        return self.channel.type == DIRECT or all(each.only_for for each in self.messages)

    @property
    def fields(self):
        """The modal's boxes and menus, by label."""
        found = {}
        for part in self.modal["components"]:
            if part["type"] == LABEL:
                found[part["label"]] = part["component"]
            elif part["type"] == ROW:
                found[part["components"][0]["label"]] = part["components"][0]
        return found


class Person:
    """Commands, presses and forms wait for the bot's answer, unless given `wait=False`."""

    def __init__(self, fake, user):
        self._fake, self._world, self.user = fake, fake.world, user
        self.id, self.name, self.mention = user.id, user.name, f"<@{user.id}>"

    @property
    def direct(self):
        """Their direct messages with the bot."""
        return self._fake.in_turn(self._world.direct_channel, self.user)

    def sees(self, channel):
        return [each for each in channel.all_messages if each.only_for in (None, self.user)]

    def say(self, channel, text, files=None, reply_to=None):
        assert len(text) <= 4000, "Nobody can send that much"
        add, body = self._world.add_message, {"content": text}
        return self._fake.in_turn(add, channel, self.user, body, files, reply_to=reply_to)

    def edit(self, message, text):
        assert message.author is self.user
        self._fake.in_turn(self._world.edit_message, message, {"content": text})

    def delete(self, message):
        assert message.author is self.user or self.user.manages_server
        self._fake.in_turn(self._world.delete_message, message)

    def command(self, channel, name, /, *, wait=True, **options):
        """`command(story, "roll", dice="2d6")`, or "turnpost bind" for a subcommand."""
        data = self._command_data(channel, name, options)
        return self._interact(COMMAND, channel, data, wait=wait)

    def suggestions(self, channel, name, /, **options):
        """What is offered while they type the last of these options."""
        data = self._command_data(channel, name, options, focused=list(options)[-1])
        return self._interact(AUTOCOMPLETE, channel, data).choices

    def press(self, message, label, wait=True):
        assert label in message.buttons, f"{label} is not among {list(message.buttons)}"
        data = {"component_type": 2, "custom_id": message.buttons[label]["custom_id"]}
        return self._interact(COMPONENT, message.channel, data, message, wait)

    def choose(self, message, label, wait=True):
        """Picks from a menu."""
        [data] = [
            {"component_type": MENU, "custom_id": menu["custom_id"], "values": [option["value"]]}
            for menu in message.menus
            for option in menu["options"]
            if option["label"] == label
        ]
        return self._interact(COMPONENT, message.channel, data, message, wait)

    def submit(self, opened, *values, wait=True):
        """Fills in the modal that `opened` brought up, from the top. None leaves a field alone."""
        assert opened.modal, f"No modal was opened: {opened.text}"
        typed, parts = iter(values), []
        for part in opened.modal["components"]:
            if part["type"] == LABEL:
                filled = _fill_in(part["component"], next(typed, None))
                parts.append({"type": LABEL, "component": filled})
            elif part["type"] == ROW:
                filled = _fill_in(part["components"][0], next(typed, None))
                parts.append({"type": ROW, "components": [filled]})
        data = {"custom_id": opened.modal["custom_id"], "components": parts}
        return self._interact(MODAL_SUBMIT, opened.channel, data, opened.pressed_on, wait)

    def _command_data(self, channel, name, given, focused=None):
        assert not channel.is_archived, "Commands do not work in an archived thread"
        eventually(lambda: self._world.commands, lambda: "There are no commands", PATIENCE)
        path, offered = [], self._world.commands
        for word in name.split():
            known = {each["name"]: each for each in offered}
            assert word in known, f"{word} is not among {list(known)}"
            path.append(known[word])
            offered = known[word].get("options") or []
        known = {each["name"]: each for each in offered}
        required = {each["name"] for each in offered if each.get("required") and not focused}
        assert required <= set(given) <= set(known), f"/{name} takes {list(known)}"
        needs = int(path[0].get("default_member_permissions") or 0)
        assert not needs & ~self._world.permissions_of(self.user), f"They cannot see /{name}"
        options, resolved = [], {}
        for key, value in given.items():
            value = self._resolve(value, resolved)
            option = {"name": key, "type": known[key]["type"], "value": value}
            options.append(option | ({"focused": True} if key == focused else {}))
        for step in reversed(path[1:]):
            options = [{"name": step["name"], "type": step["type"], "options": options}]
        named = {"id": path[0]["id"], "name": path[0]["name"], "type": 1}
        return named | {"options": options, "resolved": resolved}

    def _resolve(self, value, resolved):
        """A person or a channel is given by id, and described apart."""
        if isinstance(value, Person):
            resolved.setdefault("users", {})[str(value.id)] = value.user.payload()
        elif isinstance(value, Channel):
            permissions = {"permissions": str(self._world.permissions_of(self.user))}
            described = self._world.channel_payload(value) | permissions
            resolved.setdefault("channels", {})[str(value.id)] = described
        else:
            return value
        return str(value.id)

    def _interact(self, kind, channel, data, message=None, wait=True):
        world, token = self._world, secrets.token_urlsafe(60)
        assert message is None or message.only_for in (None, self.user), "They cannot see that"
        answer_by = world.now() + self._fake.seconds_to_answer
        interaction = Interaction(world.new_id(), kind, self.user, channel, answer_by, message)
        payload = {
            "id": str(interaction.id),
            "application_id": str(world.bot.id),
            "type": kind,
            "token": token,
            "version": 1,
            "data": data,
            "channel_id": str(channel.id),
            "channel": world.channel_payload(channel),
            "app_permissions": str(world.permissions_of(world.bot, channel)),
            "attachment_size_limit": LARGEST_FILE,
            "locale": "en-GB",
        }
        if channel.type == DIRECT:
            payload |= {"context": 1, "user": self.user.payload()}
        else:
            permissions = {"permissions": str(world.permissions_of(self.user))}
            member = world.member_payload(self.user) | permissions
            payload |= {"context": 0, "guild_id": str(world.guild_id), "member": member}
        if message:
            payload["message"] = world.message_payload(message)
        world.interactions[token] = interaction
        if self._fake.is_connected:  # Otherwise it is lost, and is not replayed.
            self._fake.in_turn(world.announce, "INTERACTION_CREATE", payload)
        return interaction.wait() if wait else interaction


def _fill_in(part, value):
    answer = {"type": part["type"], "custom_id": part["custom_id"]}
    if part["type"] != TEXT_INPUT:
        options = part["options"]
        chosen = [o for o in options if (o["label"] == value if value else o.get("default"))]
        return answer | {"values": [option["value"] for option in chosen]}
    text = part.get("value") or "" if value is None else value
    assert len(text) <= (part.get("max_length") or 4000), "The box does not hold that much"
    assert text or not part.get("required", True), "The box must be filled in"
    return answer | {"value": text}
