"""A report is all that one round or step has to tell. A view is what one viewer gets of it.

The fighters' statuses are here too, since every report ends with them.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from turnpost.engine.changes import describe_changes
from turnpost.engine.conditions import condition_facts, condition_notes
from turnpost.engine.events import Event
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter, FigurePart, Gauge, Status
from turnpost.engine.gear import gear_of
from turnpost.engine.maps import view_map
from turnpost.engine.profile import mark_secrets, profile_of
from turnpost.engine.redaction import SeenEvent, visible_events
from turnpost.engine.secrets import GM_ALONE, Viewer, Words, redact, secret, text_for
from turnpost.engine.stunts import Stunt
from turnpost.maps.view import MapView


@dataclass(frozen=True, slots=True)
class Report:
    """It needs no ruleset to be read. It still holds its secrets, so show only its `view`."""

    title: str
    order: tuple[Event, ...] = ()
    """The round's initiative, first to last."""
    orders: tuple[Event, ...] = ()
    """Each order as it was understood, with the player's description as its story."""
    events: tuple[Event, ...] = ()
    story: str = ""
    """The GM's own IG account, in place of the events' stories."""
    status: Sequence[Any] = ()
    """From `status_rows`."""
    next_title: str = ""
    next_order: tuple[Event, ...] = ()
    """The coming round's initiative, which players see before they write."""
    footer: tuple[str, ...] = ()
    """Public lines for the foot of the OOG post."""
    stunts: tuple[Stunt, ...] = field(default=(), compare=False)
    """Those that were carried out, for the GM to judge. They are in no view, and are not saved."""
    status_before: Sequence[Any] = ()
    """Those rows of the status table that a round has changed, as they were before it."""
    whereabouts: Sequence[Any] = ()
    """From `whereabouts`."""
    needs_story: bool = field(default=False, compare=False)
    """The round is not to be published without the GM's outcome. This is not saved either."""
    map: Mapping[str, Any] = field(default_factory=dict)
    """From `map_facts`."""

    @property
    def unjudged(self) -> list[Stunt]:
        """The stunts that still wait for their outcome."""
        return [stunt for stunt in self.stunts if not stunt.outcome]

    def view(self, viewer: Viewer) -> "ReportView":
        events = visible_events(self.events, viewer)
        # A step that is wholly secret must not give itself away by its title.
        is_secret = bool(self.events) and not events and not self.order
        return ReportView(
            title="" if is_secret else self.title,
            order=visible_events(self.order, viewer),
            orders=visible_events(self.orders, viewer),
            events=events,
            story=self.story,
            status=tuple(_redact_row(cells, viewer) for cells in redact(self.status, viewer)),
            next_title=self.next_title,
            next_order=visible_events(self.next_order, viewer),
            footer=self.footer,
            changes=describe_changes(self.status_before, self.status, viewer),
            whereabouts=tuple(map(tuple, redact(self.whereabouts, viewer))),
            map=view_map(self.map, viewer),
        )


@dataclass(frozen=True, slots=True)
class ReportView:
    """A report as one viewer knows it. Posts, pages, mail and JSON are made from this alone."""

    title: str
    order: tuple[SeenEvent, ...]
    orders: tuple[SeenEvent, ...]
    events: tuple[SeenEvent, ...]
    story: str
    status: tuple[dict[str, str], ...]
    """A row for each fighter, as a mapping from column to text."""
    next_title: str
    next_order: tuple[SeenEvent, ...]
    footer: tuple[str, ...]
    changes: tuple[str, ...] = ()
    """A line for each fighter whom the round has changed."""
    whereabouts: tuple[tuple[str, str], ...] = ()
    map: MapView | None = None
    """Where everyone is after a round, and who has moved in it."""


def _redact_row(cells: list[list[Any]], viewer: Viewer) -> dict[str, str]:
    """Maps each column to its text. Several cells of one column are joined with commas."""
    row: dict[str, str] = {}
    for column, *words in cells:
        if text := text_for(tuple(words), viewer):
            row[column] = f"{row[column]}, {text}" if column in row else text
    return row


@dataclass(frozen=True, slots=True)
class SeenStatus:
    """A fighter as one viewer knows them."""

    name: str
    side: str
    is_npc: bool
    is_up: bool
    condition: str
    notes: tuple[str, ...]
    gauges: tuple[Gauge, ...]
    figure: tuple[FigurePart, ...]

    @property
    def in_words(self) -> str:
        """Such as "wounded, bleeding; SDC 0/15; HP 9/14"."""
        pools = (
            f"{column} {', '.join(gauge.text for gauge in gauges)}"
            for column, gauges in groupby(self.gauges, lambda gauge: gauge.column)
        )
        return "; ".join([", ".join([self.condition, *self.notes]), *pools])


def visible_statuses(fight: AnyFight, viewer: Viewer) -> list[SeenStatus]:
    """Everyone whom the viewer knows of, with the numbers that they may see."""
    known = (fighter for fighter in fight.fighters.values() if fighter.audience.includes(viewer))
    return [_redact_status(fighter, fight, viewer) for fighter in known]


def _redact_status(fighter: AnyFighter, fight: AnyFight, viewer: Viewer) -> SeenStatus:
    status = fight.rules.status(fighter, fight)
    notes = (text_for(note, viewer) for note in _status_notes(status, fighter, fight))
    sees_numbers = fight.numbers_of(fighter).includes(viewer)
    return SeenStatus(
        name=fighter.name,
        side=fighter.sheet.side,
        is_npc=fighter.is_npc,
        is_up=fight.rules.is_up(fighter),
        condition=status.condition,
        notes=tuple(filter(None, notes)),
        gauges=status.gauges if sees_numbers else (),
        figure=tuple(FigurePart(*part) for part in status.figure) if sees_numbers else (),
    )


def status_rows(fight: AnyFight) -> list[Any]:
    """The status table, not yet redacted. A row is a list of (column, words)."""
    rows = []
    for fighter in fight.fighters.values():
        status = fight.rules.status(fighter, fight)
        cells: list[Any] = [("Fighter", fighter.name), ("Side", fighter.sheet.side)]
        gauges = [(gauge.column, gauge.text) for gauge in status.gauges]
        cells += [secret(fight.numbers_of(fighter), cell) for cell in gauges]
        notes = (status.condition, *_status_notes(status, fighter, fight))
        cells += [("Condition", note) for note in notes]
        rows.append(secret(fighter.audience, cells))
    return rows


def whereabouts(fight: AnyFight) -> list[Any]:
    """Where each fighter is, and their name, not yet redacted. Those who are down come last.

    It goes by side, and is for those who have no map.
    """
    up = [(f.sheet.side, f) for f in fight.fighters.values() if fight.rules.is_up(f)]
    down = [("Down", f) for f in fight.fighters.values() if not fight.rules.is_up(f)]
    return [secret(fighter.audience, (where, fighter.name)) for where, fighter in up + down]


def summaries(fight: AnyFight) -> dict[str, Any]:
    """Each fighter's state as JSON data, not yet redacted."""
    found = {}
    for name, fighter in fight.fighters.items():
        full = _belongings(fighter, fight) | fight.rules.summary(fighter, fight)
        outward = {key: full[key] for key in fight.rules.open_facts}
        if fighter.conditions and "conditions" not in full:  # A game may have its own.
            full = full | condition_facts(fighter)
            outward["conditions"] = full["conditions"]
        if fighter.position and "at" not in full:
            at = fighter.position.at
            audience = GM_ALONE if fight.is_over else fight.place_audience(at)
            outward["at"] = full["at"] = secret(audience, at)
        outward["condition"] = fight.rules.status(fighter, fight).condition
        found[name] = secret(fighter.audience, secret(fight.numbers_of(fighter), full, outward))
    return found


def _belongings(fighter: AnyFighter, fight: AnyFight) -> dict[str, Any]:
    """A fighter's `gear` and `profile`, for those who have any."""
    sheet, found = fighter.sheet, {}
    if gear := gear_of(sheet):
        found["gear"] = {item.name: item.count for item in gear}
    if profile := profile_of(sheet):
        found["profile"] = mark_secrets(profile, fighter.name, fight.numbers_of(fighter))
    return found


def _status_notes(status: Status, fighter: AnyFighter, fight: AnyFight) -> Sequence[Words]:
    return [*status.notes, *condition_notes(fighter, fight), *["hidden"] * fighter.sheet.hidden]
