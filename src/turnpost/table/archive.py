"""A whole campaign as one file, which can be restored on any server and either database.

The file is a zip with one file of JSON lines for each kind of row in `PARTS`. `restoring` reads it.
"""

import json
from base64 import b64encode
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from typing import IO, Any, NamedTuple, TypeAlias

from django.db.models import BinaryField, Max, Model, QuerySet

from turnpost.files.bundles import ARCHIVE, write_bundle
from turnpost.table import models
from turnpost.table.dice_record import append_record_entry
from turnpost.table.locking import lock_campaign, write_as
from turnpost.table.models import Campaign, Member
from turnpost.table.models.accounts import GM_ROLES


class Part(NamedTuple):
    """One kind of row, kept as NAME.jsonl. A reference is the row's line number in its own file."""

    name: str
    model: type[Model]
    campaign: str
    """The look-up from such a row to its campaign."""
    columns: str
    """Those that format 1 had. A part with none is new, and has no file in such an archive."""
    since_format_2: str = ""
    """The columns added since. They take their defaults from an archive in format 1."""

    @property
    def fields(self) -> list[Any]:
        return [
            self.model._meta.get_field(name)
            for name in f"{self.columns} {self.since_format_2}".split()
        ]

    @property
    def file(self) -> str:
        return f"{self.name}.jsonl"


LineNumbers: TypeAlias = defaultdict[Any, dict[int, int]]
"""For each model, ids to line numbers on the way out, and the reverse on the way in."""


# A stored format: any change needs a new format number. Each part follows those it refers to.
PARTS = (
    Part(
        "campaign",
        models.Campaign,
        "pk",
        "key name rules about open_to_read created_at",
        since_format_2="closed_at",
    ),
    Part(
        "people",
        models.User,
        "memberships__campaign",
        "email email_confirmed name time_zone",
        since_format_2="is_active",
    ),
    Part(
        "members",
        models.Member,
        "campaign",
        "key campaign user role joined_at removed_at",
        since_format_2="former_email",
    ),
    Part("absences", models.Absence, "member__campaign", "member first_day last_day"),
    Part("mail_wishes", models.MailSeat, "member__campaign", "member wants"),
    Part(
        "discord_links",
        models.DiscordLink,
        "campaign",
        "",
        "member campaign discord_id name allows_dms",
    ),
    Part(
        "images",
        models.Image,
        "campaign",
        "key campaign description content_type width height size created_at data",
    ),
    Part(
        "characters",
        models.Character,
        "campaign",
        "key campaign name member is_npc hidden present portrait",
        since_format_2="colour former_names",
    ),
    Part(
        "scenes",
        models.Scene,
        "campaign",
        "campaign number title created_at",
        since_format_2="key is_private closed_at",
    ),
    Part(
        "scene_readers", models.Scene.characters.through, "scene__campaign", "", "scene character"
    ),
    Part(
        "pages",
        models.Page,
        "campaign",
        "",
        since_format_2="key campaign title text html searchable is_private is_pinned "
        "players_may_edit",
    ),
    Part("page_readers", models.Page.characters.through, "page__campaign", "", "page character"),
    Part("page_pictures", models.Page.pictures.through, "page__campaign", "", "page image"),
    Part(
        "page_versions",
        models.PageVersion,
        "page__campaign",
        "",
        since_format_2="page author title text written_at is_for_gms",
    ),
    Part(
        "posts",
        models.Post,
        "campaign",
        "key campaign board scene author character speaker text html searchable rolls image "
        "report is_whisper recipient_names needs_gm created_at edited_at hidden_at hidden_by",
        since_format_2="passages mentions edited_for",
    ),
    Part("whispered_to", models.Post.recipients.through, "post__campaign", "post member"),
    Part(
        "revisions",
        models.Revision,
        "post__campaign",
        "post text html written_at",
        since_format_2="passages",
    ),
    Part(
        "roll_calls",
        models.RollCall,
        "character__campaign",
        "",
        since_format_2="scene key character skill modifier reason is_secret",
    ),
    Part("seeds", models.Seed, "campaign", "campaign number value is_revealed"),
    Part("dice_record", models.RecordEntry, "campaign", "campaign number body hash"),
    Part("secret_rolls", models.SecretRolls, "seed__campaign", "seed body"),
    Part("sheets", models.SavedSheet, "campaign", "", since_format_2="campaign digest sheet"),
    Part(
        "log",
        models.LogEntry,
        "campaign",
        "key campaign previous kind fight_number created_at report steps state",
    ),
    Part(
        "game",
        models.Game,
        "campaign",
        "campaign latest seed secret_seed fights rounds rolls secret_rolls deadline_hours "
        "reminder_hours skips_weekends time_zone publishes_itself allows_other_dice paused_at "
        "silent_rounds",
        since_format_2="private_fights private_rounds approves_sheets",
    ),
    Part(
        "rounds",
        models.Round,
        "campaign",
        "key campaign fight_number title stage after_undo serial seed secret_seed opened_at "
        "deadline closed_by_gm was_previewed overruled decisions story result",
        since_format_2="scene lineup is_private private_fights_before results_post",
    ),
    Part("map_pictures", models.Round.pictures.through, "round__campaign", "", "round image"),
    Part(
        "orders",
        models.GivenOrder,
        "round__campaign",
        "round character author text actions notes description is_locked is_late claim given_at",
        since_format_2="words riders",
    ),
    Part(
        "proposals",
        models.Proposal,
        "round__campaign",
        "",
        since_format_2="key round character author words text actions notes description question "
        "answers is_late written_at riders",
    ),
    Part(
        "standing_orders",
        models.StandingOrder,
        "character__campaign",
        "character text actions notes",
        since_format_2="riders",
    ),
    Part("stock", models.StockSheet, "campaign", "key campaign name sheet"),
    Part(
        "sheet_history",
        models.SheetChange,
        "character__campaign",
        "",
        since_format_2="character author cause lines privacy created_at",
    ),
    Part(
        "sheet_requests",
        models.SheetRequest,
        "member__campaign",
        "",
        since_format_2="key member character name edit lines is_declined created_at",
    ),
)


# Nearly all of a campaign's bytes, with how many rows to read at a time. These tables hardly change
# except by growing, so an export needs the lock only to note where each of them ends.
BULKY: dict[type[Model], int] = {
    models.Image: 1,
    models.Post: 50,
    models.Revision: 50,
    models.RecordEntry: 100,
    models.SecretRolls: 100,
    models.SavedSheet: 100,
    models.LogEntry: 20,
}

Rows: TypeAlias = Iterable[tuple[Any, ...]]
"""Each has its id, and then its part's fields."""


def export_as(member: Member, stream: IO[bytes]) -> None:
    """`export_campaign`, for a member who must be a GM."""
    with write_as(member, GM_ROLES, "export the campaign", even_if_closed=True):
        snapshot = _take_snapshot(member.campaign, member.name)
    _write_archive(member.campaign, snapshot, stream)


def export_campaign(campaign: Campaign, stream: IO[bytes]) -> None:
    """Writes the archive. Play goes on meanwhile, and is left out of it."""
    with lock_campaign(campaign):
        snapshot = _take_snapshot(campaign, "the server's keeper")
    _write_archive(campaign, snapshot, stream)


def _take_snapshot(campaign: Campaign, by: str) -> list[Rows]:
    """Each part's rows as of now. They hold the live seeds, so the dice record notes the export."""
    append_record_entry(campaign, "export", by=by)
    snapshot: list[Rows] = []
    for part in PARTS:
        found = part.model._default_manager.filter(**{part.campaign: campaign.pk}).order_by("pk")
        rows = found.values_list("pk", *(field.attname for field in part.fields))
        if batch := BULKY.get(part.model):
            last = found.aggregate(last=Max("pk", default=0))["last"]
            snapshot.append(_read_later(rows.filter(pk__lte=last), batch))
        else:
            snapshot.append(list(rows))
    return snapshot


def _read_later(rows: QuerySet[Any, Any], batch: int) -> Rows:
    """A query for each batch, since on SQLite nobody can commit while a cursor is open."""
    last = 0
    while some := list(rows.filter(pk__gt=last)[:batch]):
        yield from some
        last = some[-1][0]


def _write_archive(campaign: Campaign, snapshot: list[Rows], stream: IO[bytes]) -> None:
    numbers: LineNumbers = defaultdict(dict)
    counts: dict[str, int] = {}
    with write_bundle(stream, ARCHIVE, {"campaign": campaign.name, "rows": counts}) as archive:
        for part, rows in zip(PARTS, snapshot, strict=True):
            with archive.open(part.file, "w", force_zip64=True) as file:
                file.writelines(_dump_rows(part, rows, numbers))
            counts[part.name] = len(numbers[part.model])


def _dump_rows(part: Part, rows: Rows, numbers: LineNumbers) -> Iterator[bytes]:
    fields = part.fields
    for number, (pk, *values) in enumerate(rows, 1):
        numbers[part.model][pk] = number
        row = {
            f.name: _dump_value(f, value, numbers) for f, value in zip(fields, values, strict=True)
        }
        yield json.dumps(row).encode() + b"\n"


def _dump_value(field: Any, value: Any, numbers: LineNumbers) -> Any:
    if value is None:
        return None
    if field.related_model:
        lines = numbers[field.related_model]
        # A picture may have been replaced since the snapshot.
        return lines.get(value) if field.null else lines[value]
    if isinstance(field, BinaryField):
        return b64encode(value).decode()
    return value.isoformat() if isinstance(value, date) else value
