"""Discord's documented limits on what a bot sends. Each function yields what is wrong."""

import re

LARGEST_FILE = 10 * 1024 * 1024
ROW, BUTTON, MENU, TEXT_INPUT, TEXT_DISPLAY, LABEL = 1, 2, 3, 4, 10, 18
LINK_BUTTON = 5


class Refusal(Exception):
    """An answer other than success, with Discord's own code for it."""

    def __init__(self, status, code, message, **more):
        super().__init__(message)
        self.status, self.body = status, {"code": code, "message": message, **more}


def require(faults):
    if faults := list(faults):
        raise Refusal(400, 50035, "Invalid Form Body: " + "; ".join(faults))


def _length(what, text, most, least=0):
    if not least <= len(text or "") <= most:
        yield f"{what} has {len(text or '')} characters, and may have {least} to {most}"


def _count(what, things, most, least=0):
    if not least <= len(things) <= most:
        yield f"there are {len(things)} {what}, and may be {least} to {most}"


def message_faults(body, files):
    yield from _length("content", body.get("content"), 2000)
    yield from _length("nonce", str(body.get("nonce") or ""), 25)
    yield from _count("files", files, 10)
    yield from (f"{name} is too large" for name, data in files.items() if len(data) > LARGEST_FILE)
    yield from _embed_faults(body.get("embeds") or [])
    rows = body.get("components") or []
    yield from _count("rows", rows, 5)
    for row in rows:
        parts = row.get("components", [])
        yield from _count("things in a row", parts, 5, least=1)
        if len(parts) > 1 and any(part["type"] != BUTTON for part in parts):
            yield "a menu needs a row of its own"
    yield from _component_faults(rows)
    if body.get("username") is not None:
        yield from webhook_name_faults(body["username"])
    mentions = body.get("allowed_mentions") or {}
    yield from _count("users to mention", mentions.get("users") or [], 100)
    if mentions.get("users") and "users" in mentions.get("parse", []):
        yield "allowed_mentions both parses and lists users"


def _embed_faults(embeds):
    yield from _count("embeds", embeds, 10)
    texts = []
    for embed in embeds:
        yield from _count("fields", embed.get("fields", []), 25)
        texts += [
            ("a title", embed.get("title"), 256),
            ("a description", embed.get("description"), 4096),
            ("a footer", embed.get("footer", {}).get("text"), 2048),
            ("an author", embed.get("author", {}).get("name"), 256),
        ]
        for field in embed.get("fields", []):
            texts += [("a field's name", field["name"], 256), ("a field", field["value"], 1024)]
    for what, text, most in texts:
        yield from _length(what, text, most)
    yield from _length("the embeds' text", "".join(text or "" for _, text, _ in texts), 6000)


def flatten(components):
    """Every component, those inside rows and labels too."""
    for part in components:
        yield part
        yield from flatten(part.get("components", []))
        if "component" in part:
            yield from flatten([part["component"]])


def _component_faults(components):
    ids = [part["custom_id"] for part in flatten(components) if "custom_id" in part]
    if len(ids) != len(set(ids)):
        yield "two components have one custom_id"
    for custom_id in ids:
        yield from _length("a custom_id", custom_id, 100, least=1)
    for part in flatten(components):
        if part["type"] == BUTTON:
            yield from _length("a button's label", part.get("label"), 80)
            if part["style"] == LINK_BUTTON:
                yield from _length("a button's address", part.get("url"), 512, least=1)
        elif part["type"] == MENU:
            yield from _menu_faults(part)
        elif part["type"] == TEXT_INPUT:
            yield from _length("a box's label", part.get("label"), 45)
            yield from _length("a box's text", part.get("value"), part.get("max_length") or 4000)
            yield from _length("a box's placeholder", part.get("placeholder"), 100)
            if (part.get("max_length") or 0) > 4000:
                yield "a box holds at most 4000 characters"
        elif part["type"] == LABEL:
            yield from _length("a label", part["label"], 45, least=1)
            yield from _length("a label's description", part.get("description"), 100)
        elif part["type"] == TEXT_DISPLAY:
            yield from _length("a text display", part["content"], 4000, least=1)


def _menu_faults(menu):
    yield from _count("options", menu["options"], 25, least=1)
    yield from _length("a menu's placeholder", menu.get("placeholder"), 150)
    for option in menu["options"]:
        yield from _length("an option's label", option["label"], 100, least=1)
        yield from _length("an option's value", option["value"], 100, least=1)
        yield from _length("an option's description", option.get("description"), 100)


def modal_faults(modal):
    yield from _length("a modal's title", modal["title"], 45, least=1)
    yield from _length("a custom_id", modal["custom_id"], 100, least=1)
    yield from _count("fields", modal["components"], 5, least=1)
    yield from _component_faults(modal["components"])


def choice_faults(choices):
    yield from _count("choices", choices, 25)
    for choice in choices:
        yield from _length("a choice's name", choice["name"], 100, least=1)
        yield from _length("a choice's value", str(choice["value"]), 100)


def webhook_name_faults(name):
    yield from _length("a webhook's name", name.strip(), 80, least=1)
    if re.search("clyde|discord", name, re.IGNORECASE):
        yield f"a webhook cannot be called {name}"


def command_faults(command):
    """For a command, and in turn for each of its options and subcommands."""
    name, options = command["name"], command.get("options") or []
    if not re.fullmatch(r"[-\w]{1,32}", name) or name != name.lower():
        yield f"{name} cannot be the name of a command or an option"
    yield from _length(f"the description of {name}", command["description"], 100, least=1)
    yield from _count("options", options, 25)
    yield from choice_faults(command.get("choices") or [])
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{name} has a required option after an optional one"
    for option in options:
        yield from command_faults(option)
