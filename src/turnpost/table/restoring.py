"""Makes a campaign from an archive.

An archive may have come from anywhere, so each row is checked as it is read. Reading needs no
database: until a row is saved, its references are line numbers.
"""

import json
import re
from base64 import b64decode
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from itertools import islice, pairwise
from typing import IO, Any, NamedTuple, TypeAlias
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, transaction
from django.db.models import BinaryField, JSONField, Max, Model
from django.utils import timezone

from turnpost.engine.saving import load_fight, load_report
from turnpost.engine.secrets import GM
from turnpost.errors import TurnpostError
from turnpost.files.bundles import ARCHIVE, Bundle, DamagedBundle, explaining_refusal, open_upload
from turnpost.files.dice_record import verify_record, write_record
from turnpost.rulesets import ruleset_names
from turnpost.table import limits, models
from turnpost.table.accounts.campaigns import check_room_for_campaign
from turnpost.table.accounts.users import find_user
from turnpost.table.allowances import take_allowance
from turnpost.table.archive import BULKY, PARTS, LineNumbers, Part
from turnpost.table.boards import markdown
from turnpost.table.boards.images import CONTENT_TYPES
from turnpost.table.boards.private_lines import as_read_by, passages_of
from turnpost.table.errors import Refused
from turnpost.table.models import Campaign, Game, Member, Role, User
from turnpost.table.models.keys import KEY_PATTERN, Keyed
from turnpost.table.outbox.notices import send_welcome
from turnpost.table.play import load_play, read_state, rules_of
from turnpost.table.rounds.pace import restart_round

LINE_BYTES = 64 * 1024**2
ROWS_AT_A_TIME = 200
UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError)

_NOT_ONE_CAMPAIGN = "it does not hold one campaign with its GM and its game."
_PART_OF = {part.model: part for part in PARTS}

_Manifest: TypeAlias = dict[str, Any]


class RestoredCampaign(NamedTuple):
    campaign: Campaign
    newcomers: list[User]
    """Members who had no account here. They have no password yet."""
    is_playable: bool
    """False if its ruleset is not installed."""


def restore_campaign(archive: Bundle) -> RestoredCampaign:
    """For the server's keeper, whose archive is believed about who its people are.

    It restores the whole campaign or nothing, and holds only a few rows in memory at a time.
    """
    _check_dice_record(archive)
    rows = {part.model: _read_part(archive, part) for part in PARTS}
    rows[User] = (find_user(person.email) or person for person in rows[User])
    with transaction.atomic():
        last_user = User.objects.aggregate(last=Max("pk", default=0))["last"]
        campaign = _save_campaign(archive.manifest, rows)
    new = campaign.members.filter(removed_at=None, user__gt=last_user, user__is_active=True)
    newcomers = [member.user for member in new.order_by("pk") if member.user.has_address]
    return RestoredCampaign(campaign, newcomers, campaign.rules in ruleset_names())


class Upload(NamedTuple):
    """An archive from a browser, which has been read and checked, and is not yet saved."""

    name: str
    manifest: _Manifest
    rows: dict[type[Model], list[Any]]


def unpack_upload(user: User, file: IO[bytes], name: str) -> Upload:
    """The slow half of `restore_upload`. Call it with no transaction open."""
    if not take_allowance(f"archives by {user.pk}", most := limits.ARCHIVE_UPLOADS_A_DAY):
        raise Refused(f"One person can upload {most} archives a day. Try tomorrow.")
    kind = ARCHIVE._replace(most_bytes=limits.UPLOADED_ARCHIVE_BYTES)
    with open_upload(file, name, kind) as archive:
        rows, room = {}, limits.UPLOADED_ARCHIVE_ROWS
        for part in PARTS:
            rows[part.model] = list(islice(_read_part(archive, part), room + 1))
            if (room := room - len(rows[part.model])) < 0:
                raise Refused(
                    f"it has more than {limits.UPLOADED_ARCHIVE_ROWS:,} rows, the limit for an "
                    "upload. Whoever runs this server can restore it."
                )
        _check_dice_record(archive)
        _seat_uploader(user, rows[User], rows[Member])
        rows[Campaign][0].open_to_read = False
        rows[models.DiscordLink] = []  # They would have the bot write to anyone whom it named.
        return Upload(name, archive.manifest, rows)


@transaction.atomic
def restore_upload(user: User, upload: Upload) -> Member:
    """Returns the uploader, as the campaign's GM."""
    check_room_for_campaign(user)
    with explaining_refusal(upload.name):
        campaign = _save_campaign(upload.manifest, {**upload.rows})
    gm = campaign.members.get(user=user)
    if not campaign.closed_at:
        send_welcome(gm)
    return gm


def _seat_uploader(user: User, people: list[User], members: list[Member]) -> None:
    """Makes the uploader the GM, in their own place or else the GM's, and the rest stand-ins.

    Anyone can write an archive. So the addresses in it are never looked up, given an account or
    mailed: each person takes their place back by accepting an invitation.
    """
    person_at = dict(enumerate(people, 1))
    gm = next((member for member in members if member.role == Role.GM), None)
    if gm is None or sorted(member.user_id for member in members) != list(person_at):
        raise DamagedBundle("it does not have a GM, and one person for each member.")
    own = next((m for m in members if person_at[m.user_id].email == user.email), gm)
    gm.role = Role.CO_GM
    own.role, own.removed_at = Role.GM, None
    for member in members:
        person = person_at[member.user_id]
        address = person.email if person.has_address else member.former_email
        member.former_email = "" if member is own or member.removed_at else address
        person.become_stand_in()
    people[own.user_id - 1] = user


def _check_dice_record(archive: Bundle) -> None:
    campaigns = list(islice(_read_part(archive, _PART_OF[Campaign]), 2))
    if len(campaigns) != 1:
        raise DamagedBundle(_NOT_ONE_CAMPAIGN)
    rows = _read_part(archive, _PART_OF[models.RecordEntry])
    entries = [(row.number, row.body, row.hash) for row in rows]
    record = write_record(campaigns[0].key, campaigns[0].name, entries)
    if faults := verify_record(record.encode()).faults:
        raise DamagedBundle(f"its dice record does not hold. {faults[0]}")


def _read_part(archive: Bundle, part: Part) -> Iterator[Any]:
    if archive.manifest["format"] == 1:
        part = part._replace(since_format_2="")
    if not (fields := part.fields):
        return
    if part.file not in archive.zip.namelist():
        raise DamagedBundle(f"{part.file} is missing.")
    number = 0
    with archive.zip.open(part.file) as file:
        for number, line in enumerate(iter(partial(file.readline, LINE_BYTES), b""), 1):
            try:
                row = _read_row(part.model, fields, line)
                _clean_row(row)
            except UNREADABLE as error:
                raise _unreadable(part, number, error) from None
            yield row
    counts = archive.manifest.get("rows")
    if not isinstance(counts, dict) or counts.get(part.name) != number:
        raise DamagedBundle(f"{part.file} does not have as many lines as the manifest says.")


def _unreadable(part: Part, number: int, why: object) -> DamagedBundle:
    return DamagedBundle(f"line {number} of {part.file} cannot be read: {why}.")


def _read_row(model: type[Model], fields: list[Any], line: bytes) -> Model:
    """An unsaved row from one line of JSON. A line that is no such row raises a ValueError."""
    written = json.loads(line)
    if model is models.Round and "held_for" in written:  # Format 1 has the reason in words.
        written["closed_by_gm"] = written["held_for"] == "You closed it."
    values = {}
    for field in fields:
        try:
            values[field.attname] = _read_value(field, written[field.name])
        except (KeyError, TypeError, ValueError, ValidationError):
            raise ValueError(f'its "{field.name}" is missing or wrong') from None
    return model(**values)


def _read_value(field: Any, value: Any) -> Any:
    if value is None and field.null:
        return None
    if field.related_model:
        return int(value)
    if isinstance(field, BinaryField):
        return b64decode(value, validate=True)
    if isinstance(field, JSONField) or (value == "" and field.empty_strings_allowed):
        return value
    cleaned = field.clean(value, None)
    if isinstance(cleaned, datetime) and cleaned.tzinfo is None:
        raise ValueError("a time with no zone")
    if field.name == "time_zone":
        ZoneInfo(cleaned)
    return cleaned


def _clean_row(row: Model) -> None:
    """Checks what goes into pages and links as it is, and what a limit is counted from."""
    if isinstance(row, Keyed) and not re.fullmatch(KEY_PATTERN, row.key):
        raise ValueError('its "key" is wrong')
    if isinstance(row, User):
        row.email = row.email.lower()
        row.set_unusable_password()
        if not row.is_active:
            row.become_stand_in()
    if isinstance(row, models.Post | models.Revision | models.Page):
        row.html = markdown.sanitize_html(row.html)
    if isinstance(row, models.Post | models.Revision):
        as_read_by(passages_of(row), None).with_results()
    if isinstance(row, models.Image):
        row.size = len(row.data)
        if row.content_type not in CONTENT_TYPES:
            raise ValueError("it is no picture")
    if isinstance(row, models.Post | models.LogEntry) and row.report:
        load_report(row.report).view(GM)


def _save_campaign(manifest: _Manifest, rows: dict[type[Model], Any]) -> Campaign:
    """Needs a transaction, which a refusal undoes."""
    rows[Campaign] = list(rows[Campaign])
    campaign: Campaign = rows[Campaign][0]
    if Campaign.objects.filter(key=campaign.key).exists():
        raise Refused(
            f"{campaign.name} is already on this server. If it is closed or is about to be "
            "deleted, its GM can bring it back under More, Campaign."
        )
    ids: LineNumbers = defaultdict(dict)
    for part in PARTS:
        _save_part(part, rows[part.model], ids)
    if len(ids[Game]) != 1 or not campaign.members.filter(role=Role.GM).exists():
        raise DamagedBundle(_NOT_ONE_CAMPAIGN)
    if campaign.rules in ruleset_names():
        try:
            _check_fight_loads(campaign)
            _restart_clock(campaign, datetime.fromisoformat(manifest["made_at"]))
        except (TurnpostError, *UNREADABLE) as error:
            raise DamagedBundle(f"its game cannot be read. {error}") from None
    if manifest["format"] == 1:
        _close_earlier_scenes(campaign)
    _mark_all_read(campaign)
    return campaign


def _save_part(part: Part, rows: Iterable[Model], ids: LineNumbers) -> None:
    """Saves the rows that are new, and notes each one's id under its line number."""
    references = [field for field in part.fields if field.related_model]
    refers_to_itself = any(field.related_model is part.model for field in references)
    size = 1 if refers_to_itself else BULKY.get(part.model, ROWS_AT_A_TIME)
    numbered = enumerate(rows, 1)
    while batch := dict(islice(numbered, size)):
        for number, row in batch.items():
            for field in references:
                if (line := getattr(row, field.attname)) is None:
                    continue
                if line not in ids[field.related_model]:
                    raise _unreadable(part, number, f'its "{field.name}" is missing or wrong')
                setattr(row, field.attname, ids[field.related_model][line])
        try:
            part.model._default_manager.bulk_create(row for row in batch.values() if not row.pk)
        except (IntegrityError, DataError, *UNREADABLE):
            raise DamagedBundle(
                f"a row of {part.file} clashes with another, or cannot be stored."
            ) from None
        ids[part.model] |= {number: row.pk for number, row in batch.items()}


def _check_fight_loads(campaign: Campaign) -> None:
    """`load_play` would blame the ruleset for the damage, with a traceback in the log."""
    state = Game.objects.get(campaign=campaign).latest.state
    load_fight(rules_of(campaign), read_state(campaign.pk, state))


def _restart_clock(campaign: Campaign, exported_at: datetime) -> None:
    """A clock that was stopped stays so, and counts as stopped from now."""
    play, now = load_play(campaign), timezone.now()
    paused_at = play.game.paused_at
    if paused_at or campaign.closed_at:
        if campaign.closed_at == paused_at:  # By this, reopening knows to start it again.
            campaign.closed_at = now
            campaign.save(update_fields=["closed_at"])
        play.game.paused_at = now
        play.game.save()
    restart_round(play, paused_at or exported_at)


def _close_earlier_scenes(campaign: Campaign) -> None:
    """In format 1, starting a scene always ended the one before."""
    for scene, following in pairwise(campaign.scenes.order_by("number")):
        scene.closed_at = following.created_at
        scene.save()


def _mark_all_read(campaign: Campaign) -> None:
    """Years of posts would otherwise all be new."""
    last = campaign.posts.aggregate(last=Max("pk"))["last"] or 0
    campaign.members.update(read_ig=last, read_oog=last)
