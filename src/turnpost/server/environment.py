"""Settings come from environment variables. Each is declared once, with its help text."""

import os
import re
from collections.abc import Callable
from difflib import get_close_matches
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import TypeVar
from urllib.parse import urlsplit

import dj_database_url

from turnpost.errors import TurnpostError
from turnpost.mail.config import quote_brackets

T = TypeVar("T")

PREFIX = "TURNPOST_"
DECLARED: dict[str, str] = {}

NEEDS_PROXY = (
    "An https address needs a proxy in front of Turnpost. Set TURNPOST_PROXIES to the "
    "proxy's IP address, which is 127.0.0.1 if it is on this machine."
)
NEEDS_DISCORD_EXTRA = (
    'TURNPOST_DISCORD_TOKEN is set, and needs discord.py: pip install "turnpost[discord]"'
)


class BadSetting(TurnpostError):
    """A setting that the server cannot start with."""


def variable(name: str, parse: Callable[[str], T], default: T, help: str) -> T:
    """A variable's checked value. `parse` raises a ValueError that says what would work."""
    DECLARED[name] = help
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else default
    except ValueError as error:
        # The value is not repeated, since it may hold a password.
        raise BadSetting(f"{name} {error}. {help}") from None


def misspellings() -> list[str]:
    """A line about each variable that looks like ours and is not."""
    ours = (name for name in sorted(os.environ) if name.upper().startswith(PREFIX))
    return [_misspelling(name) for name in ours if name not in DECLARED]


def _misspelling(name: str) -> str:
    # By what follows the prefix, which would make any two names look alike.
    names = {known.removeprefix(PREFIX): known for known in DECLARED}
    [nearest] = get_close_matches(name.upper().removeprefix(PREFIX), names, n=1, cutoff=0)
    return f"{name} is not a setting, and is ignored. The nearest is {names[nearest]}."


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if text.isdecimal() and len(text) < 20 and least <= int(text) <= most:
            return int(text)
        raise ValueError(f"must be a whole number from {least:,} to {most:,}")

    return parse


def one_of(*choices: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if text.lower() in choices:
            return text.lower()
        raise ValueError(f"must be one of {', '.join(choices)}")

    return parse


def site_address(text: str) -> str:
    wanted = ValueError("must be an address with no path, like https://games.example.org")
    try:
        parts = urlsplit(text)
        port = parts.port
    except ValueError:
        raise wanted from None
    extra = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if parts.scheme not in ("http", "https") or not parts.hostname or extra or port == 0:
        raise wanted
    return f"{parts.scheme}://{parts.netloc.lower()}"


def lacks_proxy(url: str, proxies: list[IPv4Network | IPv6Network]) -> bool:
    return url.startswith("https:") and not proxies


def secret(text: str) -> str:
    if len(text) < 50 or len(set(text)) < 5:
        raise ValueError("must be at least 50 random characters")
    return text


def bot_token(text: str) -> str:
    if not re.fullmatch(r"[\w.-]+", text, re.ASCII):
        raise ValueError("must be the token alone, as copied from the application's Bot page")
    return text


def lacks_discord_extra() -> bool:
    return find_spec("discord") is None


def networks(text: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in text.replace(",", " ").split()]
    except ValueError:
        raise ValueError("must list IP addresses or ranges, like 127.0.0.1, 10.0.0.0/8") from None


def postgresql(text: str) -> dj_database_url.DBConfig:
    wanted = ValueError("must look like postgresql://user:password@host/database")
    if not text.startswith(("postgres://", "postgresql://")):
        raise wanted
    if not find_spec("psycopg"):
        raise ValueError('needs a driver: pip install "turnpost[postgres]"')
    try:
        database = dj_database_url.parse(quote_brackets(text))
    except ValueError:
        raise wanted from None
    if not database.get("NAME"):
        raise wanted
    return database
