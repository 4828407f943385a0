"""Rounds, and the orders that are given in them."""

from typing import Any

from django.db import models
from django.utils import timezone

from turnpost.engine.order_checks import without_claims
from turnpost.engine.orders import Action, Order
from turnpost.table.models.accounts import Campaign, Character, Member
from turnpost.table.models.boards import Post, Scene
from turnpost.table.models.dice_record import Seed
from turnpost.table.models.game import LogEntry
from turnpost.table.models.keys import Keyed


class Stage(models.TextChoices):
    """Open for orders, then closed, then published. A void round was called off unplayed."""

    OPEN = "open"
    CLOSED = "closed"
    PUBLISHED = "published"
    UNDONE = "undone"
    VOID = "void"


LIVE = (Stage.OPEN, Stage.CLOSED)


class Undo(models.TextChoices):
    RULE_AGAIN = "rule_again", "Rule again"
    REOPEN = "reopen", "Reopen"


class Round(Keyed):
    """One call for orders. A round that is undone comes back as a new row, with a new key."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rounds")
    fight_number = models.PositiveIntegerField()
    scene = models.ForeignKey(Scene, models.RESTRICT, null=True, related_name="rounds")
    # Played in a private thread: on the secret seed, and with serials of its own.
    is_private = models.BooleanField(default=False)
    lineup = models.JSONField(null=True)  # the names of those in the fight; none for everyone
    # Those that its map has had. Whoever may see the round may see them.
    pictures = models.ManyToManyField("table.Image", related_name="+")
    private_fights_before = models.PositiveIntegerField(default=0)
    title = models.CharField(max_length=100)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.OPEN)
    after_undo = models.CharField(max_length=10, choices=Undo, blank=True)

    serial = models.PositiveIntegerField()
    seed = models.ForeignKey(Seed, models.RESTRICT, related_name="+")
    secret_seed = models.ForeignKey(Seed, models.RESTRICT, related_name="+")

    opened_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True)
    remind_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, db_index=True)  # when the clock next has work here
    awaits_description_of = models.ForeignKey(  # the last to lock, for whom `due_at` was put off
        Character, models.SET_NULL, null=True, related_name="+"
    )
    closed_by_gm = models.BooleanField(default=False)  # so it does not publish itself

    # The GM's draft.
    was_previewed = models.BooleanField(default=False)
    overruled = models.JSONField(default=list)  # orders that the GM replaced, in words
    decisions = models.TextField(default="[]")  # JSON: [key, value] for each ruling and step
    story = models.TextField(blank=True)

    result = models.OneToOneField(LogEntry, models.RESTRICT, null=True, related_name="round")
    results_post = models.OneToOneField(Post, models.RESTRICT, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign"],
                condition=models.Q(stage__in=["open", "closed"]),
                name="one_live_round",
            )
        ]
        indexes = [models.Index(fields=["campaign", "stage", "id"], name="rounds_by_stage")]

    @property
    def report(self) -> dict[str, Any] | None:
        """Its post has the whole report. Only a round that names no post keeps it in the log."""
        holder = self.results_post or self.result
        return holder.report if holder else None

    @property
    def is_waiting_for_description(self) -> bool:
        is_put_off = self.due_at is not None and self.due_at > timezone.now()
        return self.stage == Stage.CLOSED and is_put_off and bool(self.awaits_description_of_id)

    @property
    def scope(self) -> str:
        """The prefix of this round's dice keys."""
        return f"{'private ' * self.is_private}round {self.serial}"

    @property
    def fight_title(self) -> str:
        """Private fights are left out of the numbering, in which they would show as gaps."""
        if self.is_private:
            return "A private fight"
        return f"Fight {self.fight_number - self.private_fights_before}"


class Claim(models.TextChoices):
    """The GM's answer to a bonus or a mark that a player's order asks for."""

    PENDING = "pending"
    ACCEPTED = "accepted"
    DECLINED = "declined"


class StoredOrder(models.Model):
    """An order as it was parsed. Its actions are stored, so its meaning cannot change later."""

    text = models.TextField()  # the plain form
    actions = models.JSONField(default=list)
    notes = models.JSONField(default=list)
    riders = models.JSONField(default=list)

    class Meta:
        abstract = True

    @property
    def order(self) -> Order:
        actions = (
            Action(**saved | {"targets": tuple(saved["targets"]), "marks": tuple(saved["marks"])})
            for saved in self.actions
        )
        return Order(tuple(actions), tuple(self.notes), tuple(self.riders))

    def set_order(self, order: Order, text: str) -> None:
        self.text, self.notes, self.riders = text, list(order.notes), list(order.riders)
        self.actions = [
            action._asdict() | {"targets": list(action.targets), "marks": list(action.marks)}
            for action in order.actions
        ]


class GivenOrder(StoredOrder):
    """One character's order for one round. A late one counts only once the GM accepts it."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="orders")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    author = models.ForeignKey(Member, models.CASCADE, related_name="+")
    words = models.TextField(blank=True)  # the post that it was read from; not public
    description = models.TextField(blank=True)
    is_locked = models.BooleanField(default=False)
    is_late = models.BooleanField(default=False)
    claim = models.CharField(max_length=10, choices=Claim, blank=True)
    given_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["round", "character", "is_late"], name="one_order_a_fighter"
            )
        ]

    @property
    def has_open_claim(self) -> bool:
        return self.claim == Claim.PENDING

    @property
    def counted(self) -> Order:
        """The order as it will be played: what it claims is left out only if declined."""
        return without_claims(self.order) if self.claim == Claim.DECLINED else self.order


class Proposal(Keyed, StoredOrder):
    """A post whose order is not sure. It counts for nothing until somebody confirms it.

    It holds the likeliest order, or else a question. Only its player and the GM see it.
    """

    round = models.ForeignKey(Round, models.CASCADE, related_name="proposals")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    author = models.ForeignKey(Member, models.CASCADE, related_name="+")
    words = models.TextField()
    description = models.TextField(blank=True)
    question = models.TextField(blank=True)
    answers = models.JSONField(default=list)  # those that the question offers
    is_late = models.BooleanField(default=False)
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "character"], name="one_proposal_a_fighter")
        ]


class StandingOrder(StoredOrder):
    """What a character does in any round for which their player gives no order."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="standing_order")
