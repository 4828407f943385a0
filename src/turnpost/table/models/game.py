"""The state of a campaign's game, the log of how it got there, and the GM's tools."""

from django.db import models
from django.utils import timezone

from turnpost.table.models.accounts import Campaign
from turnpost.table.models.dice_record import Seed
from turnpost.table.models.keys import Keyed
from turnpost.table.models.packed import PackedJSON, PackedText


class EntryKind(models.TextChoices):
    START = "start"
    INITIATIVE = "initiative"
    ROUND = "round"
    STEP = "step"
    UNDO = "undo"


class LogEntry(Keyed):
    """Something that happened in the game, and the state after it. The log only grows.

    Following `previous` from the latest entry skips whatever was undone, because an undo points to
    the entry before the one that it undid.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="log")
    previous = models.ForeignKey("self", models.RESTRICT, null=True, related_name="+")
    kind = models.CharField(max_length=10, choices=EntryKind)
    fight_number = models.PositiveIntegerField(null=True)  # none between fights
    created_at = models.DateTimeField(default=timezone.now)
    report = PackedJSON(null=True)

    # JSON kept as text, since PostgreSQL would sort the keys of a sheet's skills.
    steps = models.TextField(default="[]")  # as a fight file would have them, dice and all
    state = PackedText()  # a saved fight, with the digest of a SavedSheet for each lasting part

    class Meta:
        indexes = [models.Index(fields=["campaign", "fight_number"], name="log_by_fight")]


class SavedSheet(models.Model):
    """One version of a sheet, or of the house rules or the places, which change as seldom.

    Every log entry in which it is unchanged refers to this row.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="saved_sheets")
    digest = models.CharField(max_length=24)
    sheet = PackedText()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "digest"], name="one_sheet_a_digest")
        ]


class Game(models.Model):
    """A campaign's latest log entry, its current seeds, and its settings for deadlines."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="game")
    latest = models.ForeignKey(LogEntry, models.RESTRICT, related_name="+")
    seed = models.ForeignKey(Seed, models.RESTRICT, related_name="+")
    secret_seed = models.ForeignKey(Seed, models.RESTRICT, related_name="+")

    # Counts that only rise, so that no dice key is ever used twice.
    fights = models.PositiveIntegerField(default=0)
    rounds = models.PositiveIntegerField(default=0)
    rolls = models.PositiveIntegerField(default=0)
    secret_rolls = models.PositiveIntegerField(default=0)
    private_fights = models.PositiveIntegerField(default=0)  # these are among `fights`
    private_rounds = models.PositiveIntegerField(default=0)  # these are not among `rounds`

    deadline_hours = models.PositiveIntegerField(null=True, default=None)
    reminder_hours = models.PositiveIntegerField(null=True, default=12)  # before the deadline
    skips_weekends = models.BooleanField(default=False)
    time_zone = models.CharField(max_length=64, default="UTC")  # whose weekends
    publishes_itself = models.BooleanField(default=False)
    allows_other_dice = models.BooleanField(default=False)
    approves_sheets = models.BooleanField(default=False)  # players' own wait for the GM
    paused_at = models.DateTimeField(null=True)
    silent_rounds = models.PositiveIntegerField(default=0)


class StockSheet(Keyed):
    """An NPC that the GM keeps, to add as many of as a fight needs."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="stock_sheets")
    name = models.CharField(max_length=100)
    sheet = models.TextField()  # JSON

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "name"], name="one_stock_sheet_a_name")
        ]


class Simulation(Keyed):
    """A GM's request to simulate a fight. A worker runs it and stores the findings here."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="simulations")
    asked_at = models.DateTimeField(default=timezone.now)
    entry_key = models.CharField(max_length=32)  # the log's latest, when it was asked
    title = models.TextField()
    form = models.JSONField(default=dict)  # as it was filled in, for asking again
    cases = models.TextField()  # JSON: [label, trial] for each
    fights = models.PositiveIntegerField()  # of all its cases

    is_pending = models.BooleanField(default=True, db_index=True)
    attempts = models.PositiveIntegerField(default=0)  # also tells one worker's claim from the next
    heard_at = models.DateTimeField(null=True)  # when a worker last said that it was at work on it
    played = models.PositiveIntegerField(default=0)

    findings = models.TextField(default="[]")  # JSON
    trouble = models.TextField(blank=True)


class Heartbeat(models.Model):
    """When any worker's clock last ran. There is one row, and a gap in it means downtime."""

    at = models.DateTimeField()
