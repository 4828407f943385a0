"""The commands with which members look after themselves: status, help, time zone, days away."""

import calendar
import re
from collections.abc import Iterator, Sequence
from datetime import date
from zoneinfo import ZoneInfo

from turnpost.errors import TurnpostError, quoted
from turnpost.markup import Block, Heading, Item, Items, Paragraph
from turnpost.messages.exchange import Exchange, HelpSection, Instruction, TextCommand
from turnpost.messages.status import describe_status, hint
from turnpost.table.accounts.users import time_zones, update_profile
from turnpost.table.errors import Refused
from turnpost.table.models import Member
from turnpost.table.rounds import pace

_MONTHS = [name.lower() for name in calendar.month_name]
_BETWEEN_DAYS = re.compile(r" (?:to|until|till|through|-) | ?– ?")
_ISO_DAY = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)")
_DAY_IN_WORDS = re.compile(
    r"(?:(?P<day>\d\d?) (?:of )?(?P<month>[a-z]{3,9})|(?P<month_first>[a-z]{3,9}) (?P<then>\d\d?))"
    r"(?: (?P<year>\d{4}))?"
)
_LONGEST_DAYS_TEXT = 100


def show_status(exchange: Exchange, instruction: Instruction) -> list[Block]:
    return list(describe_status(exchange.load_play(), exchange.member))


def show_help(exchange: Exchange, instruction: Instruction) -> list[Block]:
    return list(describe_commands(exchange.commands, exchange.member))


def describe_commands(commands: Sequence[TextCommand], member: Member) -> Iterator[Block]:
    """The help, with only the sections that are of use to this member."""
    yield hint("Reply to anything from this game. Start each of these on a line of its own.")
    is_shown = {HelpSection.PLAYERS: member.plays, HelpSection.GMS: member.is_gm}
    for section in HelpSection:
        if is_shown.get(section, True):
            entries = [command.help[section] for command in commands if section in command.help]
            yield Heading(section.value, 2)
            yield Items([Item(example, [meaning]) for example, meaning in entries])


def set_time_zone(exchange: Exchange, instruction: Instruction) -> list[Block]:
    user = exchange.member.user
    if user.has_address and not exchange.message.vouches_for_account:  # Any other has one seat.
        raise Refused("Your time zone is for all your campaigns, so set it on the web or by mail.")
    user.refresh_from_db(fields=["name"])
    update_profile(user, user.name, find_time_zone(instruction.text) or instruction.text)
    return [Paragraph(user.time_zone, "Your times are now those of:")]


def find_time_zone(text: str) -> str | None:
    """A zone's proper name: "america/new york" gives "America/New_York"."""
    wanted = text.lower().replace(" ", "_")
    return next((zone for zone in time_zones() if zone.lower() == wanted), None)


def set_away(exchange: Exchange, instruction: Instruction) -> list[Block]:
    zone = ZoneInfo(exchange.member.user.time_zone)
    first, last = read_days(instruction.text, exchange.message.received_at.astimezone(zone).date())
    pace.set_away(exchange.member, first, last)
    days = f"{first.day} {first:%B %Y} to {last.day} {last:%B %Y}"
    return [Paragraph(f"{days}. Nobody waits for you on those days.", "Away:")]


def come_back(exchange: Exchange, instruction: Instruction) -> list[Block]:
    pace.clear_away(exchange.member)
    return [Paragraph("Welcome back. You are no longer marked as away.")]


def read_days(text: str, today: date) -> tuple[date, date]:
    """The first and last day: "3 to 9 May" gives the next 3 May and 9 May that are not yet over."""
    words = " ".join(
        re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|[,.]", "", text[:_LONGEST_DAYS_TEXT].lower()).split()
    )
    *start, end = _BETWEEN_DAYS.split(f" {words.removeprefix('from ')}")
    try:
        last = _read_day(end, today.year)
        if last < today and not _has_year(end):
            last = _read_day(end, today.year + 1)
        first = _read_first_day(start, last, today)
    except ValueError:
        raise TurnpostError(
            f'{quoted(text)} could not be read as days. Write "Away: 3 May to 9 May", '
            '"Away: until 9 May" or "Away: 2031-05-03 to 2031-05-09".'
        ) from None
    if last < today:
        raise TurnpostError(f"{last.day} {last:%B %Y} is past.")
    return first, last


def _read_first_day(start: list[str], last: date, today: date) -> date:
    if not start:
        return last
    (words,) = (part.strip() for part in start)
    if words in ("", "now", "today"):
        return today
    if words.isdecimal() and len(words) <= 2:
        return last.replace(day=int(words))
    first = _read_day(words, last.year)
    return _read_day(words, last.year - 1) if first > last and not _has_year(words) else first


def _has_year(words: str) -> bool:
    return bool(re.search(r"\d{4}", words))


def _read_day(words: str, year: int) -> date:
    """Reads "3 may", "may 3" or "2031-05-03". Countries differ on "3/5", so it is a ValueError."""
    if iso := _ISO_DAY.fullmatch(words.strip()):
        return date(*map(int, iso.groups()))
    match = _DAY_IN_WORDS.fullmatch(words.strip())
    if not match:
        raise ValueError(words)
    name = match["month"] or match["month_first"]
    (month,) = (number for number, month in enumerate(_MONTHS) if month.startswith(name))
    return date(int(match["year"] or year), month, int(match["day"] or match["then"]))
