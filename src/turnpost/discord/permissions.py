"""The permissions that the bot needs, under the names that Discord's settings give them."""

import discord

from turnpost.errors import listed

NEEDED = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "manage_webhooks": "Manage Webhooks",
}


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(**dict.fromkeys(NEEDED, True))
    return discord.utils.oauth_url(application_id, permissions=permissions)


def describe_lack(held: discord.Permissions, *, is_thread: bool) -> str:
    """As in "The bot lacks Embed Links there.", or empty if it lacks nothing."""
    needless = "send_messages" if is_thread else "send_messages_in_threads"
    lacking = [
        name for flag, name in NEEDED.items() if flag != needless and not getattr(held, flag)
    ]
    return f"The bot lacks {listed(lacking)} there." if lacking else ""
