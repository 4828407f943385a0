"""The dice record: a hash chain of seeds, rolls and results, by which anyone can check the dice.

A seed's hash enters the record before its first roll, and the seed itself afterwards. Functions
here that take a campaign and no member must be called with the campaign's lock held.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from django.db.models import F, Max, QuerySet
from django.utils import timezone

from turnpost.dice import RecordedDice, RecordedRoll, Roll, SeededDice, commitment, new_seed, parse
from turnpost.engine.reports import ReportView
from turnpost.errors import quoted
from turnpost.files.dice_record import first_hash, next_hash, write_record
from turnpost.table.cleaning import storable
from turnpost.table.errors import Refused
from turnpost.table.locking import if_refused, lock_campaign, write_as
from turnpost.table.models import Campaign, Game, Member, RecordEntry, Role, Round, Seed, Stage
from turnpost.table.models.accounts import GM_ROLES, PLAYING_ROLES
from turnpost.table.models.rounds import LIVE
from turnpost.table.play import live_round
from turnpost.table.prepared import prepared

MOST_FACES = 1000  # in one entry; past that it has totals, and the seed gives the faces
LABEL_CHARACTERS = 200


def record_page(campaign: Campaign, before: int | None = None, most: int = 50) -> list[RecordEntry]:
    """The latest entries, or those before an entry's number, newest first."""
    entries = campaign.record.order_by("-number")
    return list((entries.filter(number__lt=before) if before else entries)[:most])


def record_file(campaign: Campaign) -> str:
    """The whole record, as the file that `turnpost verify` checks."""
    entries = campaign.record.order_by("number").values_list("number", "body", "hash")
    return write_record(campaign.key, campaign.name, list(entries))


def record_head(campaign: Campaign) -> tuple[int, str]:
    """The number and the hash of the latest entry."""
    return next(iter(_latest_entry(campaign)), (0, first_hash(campaign.key)))


@prepared
def _latest_entry(campaign: Campaign) -> QuerySet[RecordEntry, tuple[int, str]]:
    return campaign.record.order_by("-number").values_list("number", "hash")[:1]


def append_record_entry(campaign: Campaign, kind: str, **facts: Any) -> RecordEntry:
    """Adds an entry whose hash covers the one before it."""
    number, previous = record_head(campaign)
    body = {"kind": kind, "at": timezone.now().isoformat(timespec="seconds"), **facts}
    return campaign.record.create(
        number=number + 1, body=body, hash=next_hash(previous, number + 1, body)
    )


def record_report(campaign: Campaign, kind: str, view: ReportView, **facts: Any) -> None:
    """Records the text of the events in a report's public view, if there are any."""
    if lines := [line for event in view.events for line in (event.text, *event.details) if line]:
        append_record_entry(campaign, kind, title=view.title, events=lines, **facts)


def commit_seed(campaign: Campaign, use: str) -> Seed:
    """Makes a new seed and records its hash. `use` is "public" or "secret"."""
    number = (campaign.seeds.aggregate(last=Max("number"))["last"] or 0) + 1
    seed = campaign.seeds.create(number=number, value=new_seed())
    append_record_entry(campaign, "commit", seed=number, hash=commitment(seed.value), use=use)
    return seed


def reveal_seed(campaign: Campaign, seed: Seed) -> None:
    seed.is_revealed = True
    seed.save(update_fields=["is_revealed"])
    append_record_entry(campaign, "reveal", seed=seed.number, value=seed.value)


def renew_seed(campaign: Campaign, game: Game) -> None:
    """Reveals the public seed, and commits to the next."""
    reveal_seed(campaign, game.seed)
    game.seed = commit_seed(campaign, "public")
    game.save(update_fields=["seed"])


def replace_seed(member: Member) -> None:
    """Reveals the seed, so that every roll so far can be checked, and commits to a new one."""
    with write_as(member, Role.values, "have the seed revealed"):
        if uses_public_seed(live_round(member.campaign)):
            raise Refused("The seed is revealed when this round is published.")
        game = _game_of(member)
        last = member.campaign.record.order_by("-number").values_list("body", flat=True).first()
        if last and last["kind"] == "commit" and last["seed"] == game.seed.number:
            raise Refused("This seed is new: nothing has been rolled from it yet.")
        renew_seed(member.campaign, game)


def release_secret_seed(member: Member) -> None:
    """Puts every secret roll so far in the public record, hidden fighters' names included."""
    with write_as(member, GM_ROLES, "release the secret seed"):
        campaign = member.campaign
        if live_round(campaign):
            raise Refused("Release the secret seed once the fight is over.")
        game = _game_of(member)
        for rolls in game.secret_seed.secret_rolls.order_by("pk"):
            append_record_entry(campaign, "released", **rolls.body)
        reveal_seed(campaign, game.secret_seed)
        game.secret_seed = commit_seed(campaign, "secret")
        game.save(update_fields=["secret_seed"])


def uses_public_seed(round: Round | None) -> bool:
    return round is not None and not round.is_private


def _game_of(member: Member) -> Game:
    return Game.objects.select_related("seed", "secret_seed").get(campaign=member.campaign)


class NumberedRoll(NamedTuple):
    roll: Roll
    number: int | None
    """Its serial number in the record. None if secret: it would reveal how many others were."""


def roll_freely(
    member: Member, expression: str, label: str = "", secret: bool = False
) -> NumberedRoll:
    """Rolls dice that belong to no order, such as those in a post."""
    return roll_several(member, [expression], label, secret)[0]


def roll_several(
    member: Member,
    expressions: Sequence[str],
    label: str = "",
    secret: bool = False,
    ahead: "RolledAhead | None" = None,
) -> list[NumberedRoll]:
    """Rolls that share one serial number, under the keys 1, 2 and so on."""
    for text in set(expressions):
        check_cannot_fail(text)
    with write_as(member, PLAYING_ROLES, "roll"):
        game = _game_of(member)
        label = storable(label)[:LABEL_CHARACTERS]
        if ahead and (ahead.seed, ahead.number) != (game.seed.value, game.rolls + 1):
            raise Refused(
                "Other dice were rolled in this campaign while these many were being worked out. "
                "Send the request again, by itself."
            )
        known = ahead.rolls if ahead else {}
        with serial_dice(member.campaign, game, known=known, label=label, by=member.name) as dice:
            rolls = [
                dice.roll(str(n), text, secret=secret) for n, text in enumerate(expressions, 1)
            ]
        return [NumberedRoll(roll, None if secret else game.rolls) for roll in rolls]


class RolledAhead(NamedTuple):
    """Public rolls that are too many to make while others wait. Nobody has been shown them."""

    seed: str
    number: int
    rolls: Mapping[str, Roll]


def roll_ahead(member: Member, expressions: Sequence[str]) -> RolledAhead:
    """Works out, with no transaction open, what `roll_several` would now give."""
    game = _game_of(member)
    dice = _SerialDice(game, {})
    rolls = {str(n): dice.roll(str(n), text) for n, text in enumerate(expressions, 1)}
    return RolledAhead(game.seed.value, game.rolls + 1, rolls)


def check_cannot_fail(expression: str) -> None:
    """Refuses, whatever the faces would be, dice that only some faces would spoil."""
    if parse(expression).can_fail_by_chance:
        raise Refused(
            f"{quoted(expression)} could divide by zero or take too many dice. Simplify it."
        )


@contextmanager
def serial_dice(
    campaign: Campaign,
    game: Game,
    *,
    known: Mapping[str, Roll] | None = None,
    in_private: bool = False,
    **facts: str,
) -> Iterator[RecordedDice]:
    """Dice for a post or a GM's step. Their rolls are recorded, even if the request is refused."""
    source = _SerialDice(game, known or {})
    dice = _PrivateDice(source) if in_private else RecordedDice(source)

    def spend() -> str:
        if not dice.rolls:
            return ""
        with lock_campaign(campaign):
            # With no label, which may have been a part of what was refused.
            unused = facts | {"label": "Not used: the request was refused"}
            source.record(campaign, Game.objects.get(campaign=campaign), dice, unused)
        return "The dice that it had rolled are spent, and will not come again."

    if_refused(spend)
    yield dice
    source.record(campaign, game, dice, facts)


class _PrivateDice(RecordedDice):
    """In a private thread every roll is secret, whoever there is shown it."""

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        return super().roll(key, expression, secret=True)


class _SerialDice:
    """Public rolls take the next serial number, and secret rolls the next of their own."""

    def __init__(self, game: Game, known: Mapping[str, Roll]) -> None:
        self._known = known
        self._before = game.seed.value, game.rolls
        self._secret_before = game.secret_seed.value, game.secret_rolls
        self._scope = f"roll {game.rolls + 1}"
        self._secret_scope = f"secret {game.secret_rolls + 1}"
        self._public = SeededDice(game.seed.value, self._scope)
        self._secret = SeededDice(game.secret_seed.value, self._secret_scope)

    def roll(self, key: str, expression: str, *, secret: bool = False) -> Roll:
        check_cannot_fail(expression)
        source = self._secret if secret else self._public
        return self._known.get(key) or source.roll(key, expression)

    def record(
        self, campaign: Campaign, game: Game, dice: RecordedDice, facts: Mapping[str, str]
    ) -> None:
        """Records the rolls, unless their number has been used or their seed has gone since."""
        public = [rolled for rolled in dice.rolls.values() if not rolled.secret]
        secret = [rolled for rolled in dice.rolls.values() if rolled.secret]
        if public and (game.seed.value, game.rolls) == self._before:
            game.rolls += 1
            _record_public(campaign, game.seed, self._scope, public, **facts)
        if secret and (game.secret_seed.value, game.secret_rolls) == self._secret_before:
            game.secret_rolls += 1
            _record_secret(game.secret_seed, self._secret_scope, secret)
        if dice.rolls:
            game.save(update_fields=["rolls", "secret_rolls"])


def spend_round_if_refused(campaign: Campaign, round: Round) -> None:
    """Call this before rolling a round's dice for the GM, whom a refusal might tell of them.

    After a refusal the round counts as previewed. If the refused request was the one that opened
    it, its number is passed over.
    """

    def spend() -> str:
        with lock_campaign(campaign):
            unseen = campaign.rounds.filter(key=round.key, stage__in=LIVE, was_previewed=False)
            still_open = unseen.filter(stage=Stage.OPEN)
            still_open.update(stage=Stage.CLOSED, remind_at=None, due_at=F("deadline"))
            if unseen.update(was_previewed=True):
                return f"{round.title}'s dice had been rolled, so it is now closed and previewed."
            if round.is_private:
                unspent = Game.objects.filter(campaign=campaign, private_rounds=round.serial - 1)
                unspent.update(private_rounds=round.serial)
                return ""
            game = Game.objects.filter(campaign=campaign, seed__value=round.seed.value)
            if game.filter(rounds=round.serial - 1).update(rounds=round.serial):
                append_record_entry(campaign, "void", title=round.title, scope=round.scope)
        return ""

    if_refused(spend)


def record_round_rolls(
    campaign: Campaign,
    round: Round,
    label: str,
    rolls: Sequence[RecordedRoll],
    elsewhere: Collection[str] = (),
) -> None:
    """`elsewhere` holds the keys of dice that players rolled themselves, which no seed gave."""
    ours = [rolled for rolled in rolls if rolled.key not in elsewhere]
    if round.is_private:
        _record_secret(round.secret_seed, round.scope, ours)
        return
    brought = [rolled for rolled in rolls if rolled.key in elsewhere and not rolled.secret]
    facts = {"elsewhere": _rolls_as_json(brought)} if brought else {}
    if (public := [rolled for rolled in ours if not rolled.secret]) or brought:
        _record_public(campaign, round.seed, round.scope, public, label=label, **facts)
    _record_secret(round.secret_seed, round.scope, [rolled for rolled in ours if rolled.secret])


def rolls_by_key(rolls: Iterable[RecordedRoll]) -> dict[str, Roll]:
    return {rolled.key: rolled.roll for rolled in rolls}


def _record_public(
    campaign: Campaign, seed: Seed, scope: str, rolls: Sequence[RecordedRoll], **facts: Any
) -> None:
    append_record_entry(
        campaign, "rolls", seed=seed.number, scope=scope, rolls=_rolls_as_json(rolls), **facts
    )


def _record_secret(seed: Seed, scope: str, rolls: Sequence[RecordedRoll]) -> None:
    if rolls:
        seed.secret_rolls.create(
            body={"seed": seed.number, "scope": scope, "rolls": _rolls_as_json(rolls)}
        )


def _rolls_as_json(rolls: Sequence[RecordedRoll]) -> list[dict[str, Any]]:
    with_faces = sum(len(rolled.roll.faces) for rolled in rolls) <= MOST_FACES
    return [
        {"key": key, "dice": roll.expression, "total": roll.total}
        | ({"faces": list(roll.faces)} if with_faces and roll.faces else {})
        for key, roll, _ in rolls
    ]
