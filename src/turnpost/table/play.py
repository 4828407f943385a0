"""The state of play in a campaign: loading it, and saving a new state to the log."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from hashlib import sha256
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from turnpost.engine.fight import FIGHTER_LIMIT, AnyFight, AnyRuleset
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.places import NO_PLACES
from turnpost.engine.reports import Report
from turnpost.engine.saving import load_fight, load_report, save_fight, save_report
from turnpost.engine.secrets import EVERYONE
from turnpost.engine.validation import Invalid, ruleset_failure
from turnpost.errors import RulesetError, quoted
from turnpost.rulesets import load_ruleset
from turnpost.table.cleaning import storable
from turnpost.table.errors import OUTAGES, Refused
from turnpost.table.former_names import release_names
from turnpost.table.models import (
    Campaign,
    Character,
    EntryKind,
    Game,
    LogEntry,
    Member,
    Round,
    SavedSheet,
    Scene,
)
from turnpost.table.models.accounts import PLAYING_ROLES
from turnpost.table.models.rounds import LIVE
from turnpost.table.permissions import is_in_thread
from turnpost.table.prepared import prepared
from turnpost.table.reusing import reused
from turnpost.table.sheet_history import record_changes


@dataclass
class Play:
    """A campaign's game, fight, characters and live round, loaded together.

    It holds every secret, so anything shown from it must be filtered for its viewer.
    """

    campaign: Campaign
    game: Game
    fight: AnyFight
    characters: dict[str, Character]
    """By name, for those who have left as well."""
    round: Round | None
    everyone: AnyFight
    """`fight`, with those who sit it out. This is what the log keeps."""
    scene: Scene | None = None
    """The fight's thread. None is the main one."""
    lineup: frozenset[str] | None = None
    """The names of those in the fight, unless it is an open one that takes in everyone."""
    is_apart: bool = False

    @property
    def is_private(self) -> bool:
        return self.scene is not None and self.scene.is_private

    @property
    def has_had_a_fight(self) -> bool:
        """As far as those who read its posts know."""
        return self.round is not None or self.game.fights > self.game.private_fights

    def apart(self) -> "Play":
        """The game away from the fight: all are there, and no fight is on.

        It can be written to, but not so as to change anyone who is in the fight.
        """
        return replace(self, fight=self.everyone.ended(), round=None, scene=None, is_apart=True)

    def seen_by(self, member: Member | None) -> "Play":
        """Outside a private fight's thread no fight is on, and its fighters are as they were."""
        if is_in_thread(member, self.scene):
            return self
        return replace(self.apart(), fight=_with_fighters_as_before(self).ended())

    def around(self, name: str) -> "Play":
        """The game where this character is."""
        return self.apart() if self.sits_out(name) else self

    @property
    def sitting_out(self) -> list[Character]:
        return [character for name, character in self.characters.items() if self.sits_out(name)]

    def sits_out(self, name: str) -> bool:
        return name in self.everyone.fighters and name not in self.fight.fighters

    @property
    def fight_for_orders(self) -> AnyFight:
        """What orders are read against. While no fight is on, its places are the GM's secret."""
        is_open = self.round or not self.fight.places
        return self.fight if is_open else self.fight.with_places(NO_PLACES)

    @property
    def rules(self) -> AnyRuleset:
        return self.fight.rules

    def fighter_of(self, character: Character) -> AnyFighter:
        if self.sits_out(character.name):
            raise Refused(f"{character.name} is not in this fight.")
        if character.name not in self.fight.fighters:
            raise Refused(f"{character.name} has left play.")
        return self.fight.fighters[character.name]


def load_play(campaign: Campaign) -> Play:
    """Raises a RulesetError if the campaign's ruleset is missing or broken."""
    game = next(iter(_game_of(campaign)), None)
    if game is None:
        raise Game.DoesNotExist("The campaign has been deleted.")
    characters = {character.name: character for character in _characters_of(campaign)}
    fight = with_current_players(fight_after(game.latest, campaign), characters.values())
    play = Play(campaign, game, fight, characters, live_round(campaign), fight)
    if play.round:
        set_fight(play, play.round.scene, play.round.lineup)
    return play


@prepared
def _game_of(campaign: Campaign) -> QuerySet[Game]:
    games = Game.objects.filter(campaign=campaign).select_related("latest")
    return games.defer("latest__report", "latest__steps")


@prepared
def _characters_of(campaign: Campaign) -> QuerySet[Character]:
    related = ("member__user", "member__absence", "standing_order", "portrait")
    return campaign.characters.select_related(*related).defer("portrait__data").order_by("pk")


@reused
def load_play_for(member: Member) -> Play:
    """For somebody outside a private fight's thread, no fight is on."""
    return load_play(member.campaign).seen_by(member)


def set_fight(play: Play, scene: Scene | None, lineup: Iterable[str] | None) -> None:
    """Says where the fight is and who is in it. Each new round takes that from `play`."""
    play.scene, play.lineup = scene, None if lineup is None else frozenset(lineup)
    play.fight = narrowed(play.everyone, play.lineup)


def _with_fighters_as_before(play: Play) -> AnyFight:
    """Everyone, with those in the fight as they were when it began."""
    now, first = play.everyone, _first_entry_of_fight(play.campaign, play.game.fights)
    if not (first and first[0].previous):
        return now
    then = fight_after(first[0].previous, play.campaign)
    if then.house != now.house:  # An earlier state need not make sense under other house rules.
        return now
    earlier = (
        then.fighters[name].with_position(fighter.position)
        for name, fighter in play.fight.fighters.items()
        if name in then.fighters and fighter.audience == EVERYONE
    )
    return with_current_players(now.with_fighters(earlier), play.characters.values())


@prepared
def _first_entry_of_fight(campaign: Campaign, number: int) -> QuerySet[LogEntry]:
    entries = campaign.log.filter(fight_number=number).select_related("previous")
    return entries.only("campaign", "previous__state").order_by("pk")[:1]


def narrowed(fight: AnyFight, lineup: Collection[str] | None) -> AnyFight:
    if lineup is None:
        return fight
    return replace(fight, fighters={n: f for n, f in fight.fighters.items() if n in lineup})


def round_open_at(campaign: Campaign, moment: datetime) -> Round | None:
    """The live round, unless it has opened since."""
    round = live_round(campaign)
    # A time in the future was stored by a clock that ran ahead, and proves nothing.
    is_newer = round and moment < round.opened_at.replace(microsecond=0) <= timezone.now()
    return None if is_newer else round


def live_round(campaign: Campaign) -> Round | None:
    """The round that is open for orders, or closed and not yet published."""
    return next(iter(_live_rounds(campaign)), None)


@prepared
def _live_rounds(campaign: Campaign) -> QuerySet[Round]:
    return campaign.rounds.filter(stage__in=LIVE).select_related("scene")


def find_round(campaign: Campaign, key: str) -> Round | None:
    return campaign.rounds.filter(key=storable(key)).first()


def fight_after(entry: LogEntry, campaign: Campaign) -> AnyFight:
    """The fight as it stood after this log entry."""
    return _parse_state(rules_of(campaign), campaign.pk, entry.state)


def report_of(entry: LogEntry) -> Report:
    """A step's or an undo's, with every secret in it."""
    return load_report(entry.report or {})


def rules_of(campaign: Campaign) -> AnyRuleset:
    try:
        return load_ruleset(campaign.rules)
    except Invalid:
        raise RulesetError(f"The ruleset {quoted(campaign.rules)} is not installed.") from None


@lru_cache(maxsize=128)
def _parse_state(rules: AnyRuleset, campaign_id: int, state: str) -> AnyFight:
    """Cached, since every request needs it and a Fight is immutable."""
    try:
        return load_fight(rules, read_state(campaign_id, state))
    except OUTAGES:
        raise
    except Exception as fault:  # Its message may quote the state, secrets included.
        raise ruleset_failure(rules.name, "loading this campaign's fight", fault) from fault


def with_current_players(fight: AnyFight, characters: Iterable[Character]) -> AnyFight:
    """The fight with each sheet naming its present player, which the log does not track."""
    moved = [
        replace(fighter, sheet=fighter.sheet.model_copy(update={"player": character.member.name}))
        for character in characters
        if character.member
        and (fighter := fight.fighters.get(character.name))
        and fighter.sheet.player not in (None, character.member.name)
    ]
    return fight.with_fighters(moved) if moved else fight


def append_to_log(
    play: Play,
    kind: EntryKind,
    after: AnyFight,
    steps: Sequence[Mapping[str, Any]] = (),
    report: Report | None = None,
    by: Member | None = None,
    cause: str = "",
) -> LogEntry:
    """Saves `after` as the state of play, and updates `play`. Needs the campaign's lock.

    `by` and `cause` go into the history of each sheet that has changed. An undo's `after` has
    everyone in it, and any other's has those of `play.fight`.
    """
    game, before = play.game, play.everyone
    is_in_fight = not (play.is_apart or (play.fight.is_over and after.is_over))
    if play.is_apart:
        after = _rejoined_with_fight(play, after)
    elif play.lineup is not None and kind != EntryKind.UNDO:
        play.lineup = play.lineup.union(after.fighters)
        after = _with_those_out(play, after)
    returning = {name for name, character in play.characters.items() if not character.present}
    if new_names := after.fighters.keys() - before.fighters.keys() - returning:
        release_names(play.campaign, play.characters.values(), new_names)
    game.latest = play.campaign.log.create(
        previous=game.latest,
        kind=kind,
        fight_number=game.fights if is_in_fight else None,
        steps=json.dumps(steps),
        state=_store_state(play.campaign, save_fight(after)),
        report=save_report(report) if report else None,
    )
    game.save()
    play.everyone = after
    play.fight = after.ended() if play.is_apart else narrowed(after, play.lineup)
    _sync_characters(play)
    _seat_named_players(play, before)
    _save_lineup(play)
    if play.round and (picture := after.places.picture):
        play.round.pictures.add(*play.campaign.images.filter(key=picture.key).only("pk"))
    record_changes(play.characters, before, after, by, cause, in_private=play.is_private)
    return game.latest


def _with_those_out(play: Play, after: AnyFight) -> AnyFight:
    """The fight with those who sit it out put back, each in their old place in the list."""
    returning = {fighter.name for fighter in play.fight.absent}
    for name in play.everyone.fighters.keys() - play.fight.fighters.keys() - returning:
        after.check_name_is_free(name)
    fighters = {**play.everyone.fighters, **after.fighters}
    gone = play.fight.fighters.keys() - after.fighters.keys()
    if len(fighters) - len(gone) > FIGHTER_LIMIT:
        raise Refused(f"A campaign can have {FIGHTER_LIMIT} characters in play.")
    everyone = replace(
        after, fighters={name: f for name, f in fighters.items() if name not in gone}
    )
    return everyone.with_places(after.places)


def _rejoined_with_fight(play: Play, after: AnyFight) -> AnyFight:
    """What was done away from the fight, with the fight going on as it was."""
    was = play.everyone
    for name in sorted(play.lineup or ()):
        if after.fighters.get(name) != play.fight.fighters.get(name):
            raise Refused(f"{name} is somewhere else just now.")
    after = after.with_fighters(f for n, f in was.fighters.items() if n in (play.lineup or ()))
    return replace(after, rounds=was.rounds, initiative=was.initiative, is_over=was.is_over)


def _save_lineup(play: Play) -> None:
    """Whoever joins a fight is in its lineup, and a PC is in its thread, from then on."""
    if play.round and play.lineup is not None and play.lineup != set(play.round.lineup):
        play.round.lineup = sorted(play.lineup)
        play.round.save(update_fields=["lineup"])
        if play.scene and play.is_private:
            there = (play.characters[name] for name in play.fight.fighters)
            play.scene.characters.add(*(c for c in there if not c.is_npc))


def _store_state(campaign: Campaign, saved: dict[str, Any]) -> str:
    """A log entry's `state`. Only those lasting parts that are new to the campaign are stored."""
    sheets = {}
    for owner, key in _lasting_parts(saved):
        text = json.dumps(owner[key])
        owner[key] = digest = sha256(text.encode()).hexdigest()[:24]
        sheets[digest] = text
    known = set(campaign.saved_sheets.filter(digest__in=sheets).values_list("digest", flat=True))
    SavedSheet.objects.bulk_create(
        SavedSheet(campaign=campaign, digest=digest, sheet=text)
        for digest, text in sheets.items()
        if digest not in known
    )
    return json.dumps(saved, separators=(",", ":"))


def read_state(campaign_id: int, state: str) -> dict[str, Any]:
    """A log entry's `state` with its lasting parts put back. The oldest entries hold their own."""
    saved: dict[str, Any] = json.loads(state)
    parts = [(owner, key) for owner, key in _lasting_parts(saved) if isinstance(owner[key], str)]
    rows = SavedSheet.objects.filter(
        campaign=campaign_id, digest__in=[owner[key] for owner, key in parts]
    )
    texts = dict(rows.values_list("digest", "sheet"))
    for owner, key in parts:
        owner[key] = json.loads(texts[owner[key]])
    return saved


def _lasting_parts(saved: dict[str, Any]) -> list[tuple[dict[str, Any], str]]:
    """Where a saved fight holds what a round seldom changes: sheets, house rules and places."""
    sheets = [(fighter, "sheet") for fighter in (*saved["fighters"], *saved["absent"])]
    return sheets + [(saved, key) for key in ("house_rules", "places") if key in saved]


def _sync_characters(play: Play) -> None:
    """Gives each fighter a Character row, and marks those who have left as not present."""
    for name, fighter in play.everyone.fighters.items():
        facts = {"is_npc": fighter.is_npc, "hidden": fighter.sheet.hidden, "present": True}
        character = play.characters.get(name)
        if character is None:
            play.characters[name] = play.campaign.characters.create(name=name, **facts)
        elif any(getattr(character, key) != value for key, value in facts.items()):
            character.is_npc, character.hidden, character.present = facts.values()
            character.member = None if character.is_npc else character.member
            character.save()
    for name, character in play.characters.items():
        if character.present and name not in play.everyone.fighters:
            character.present = False
            character.save(update_fields=["present"])


def _seat_named_players(play: Play, before: AnyFight) -> None:
    """A sheet that newly names a player goes to the member of that name, if there is just one."""
    members = play.campaign.members.filter(removed_at=None, role__in=PLAYING_ROLES).select_related(
        "user"
    )
    for name, fighter in play.everyone.fighters.items():
        character, player = play.characters[name], fighter.sheet.player
        old = character.find_in(before.fighters)
        # One who rejoins keeps the player that they have.
        if player and (player != old.sheet.player if old else not character.member_id):
            alike = [member for member in members if member.name.casefold() == player.casefold()]
            character.member = alike[0] if len(alike) == 1 else None
            character.save(update_fields=["member"])


@dataclass(frozen=True, slots=True)
class FightCacheKey:
    """Identifies one state of a fight, for caching whatever depends on that state alone.

    A log entry never changes, but a character can pass to another player without a new entry.
    """

    entry: str
    players: tuple[str | None, ...]
    is_apart: bool
    has_places: bool
    fight: AnyFight = field(compare=False)

    @classmethod
    def of(cls, play: Play) -> "FightCacheKey":
        players = tuple(fighter.sheet.player for fighter in play.fight.fighters.values())
        fight = play.fight_for_orders
        return cls(play.game.latest.key, players, play.is_apart, bool(fight.places), fight)
