"""A fight file once it has been played: its posts and its JSON, for any viewer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from turnpost.engine.fight import AnyFight
from turnpost.engine.narration import ig_post, oog_post
from turnpost.engine.reader import read_post
from turnpost.engine.reports import Report, ReportView, summaries
from turnpost.engine.round import announce_next
from turnpost.engine.secrets import GM, PUBLIC, Viewer, redact
from turnpost.engine.sheet import Sheet
from turnpost.engine.validation import Invalid, describe_unknown
from turnpost.errors import TurnpostError, counted
from turnpost.files.step_dice import FileSeed, StepDice, fold_key, round_scope
from turnpost.markup import Document

_ROLES = {"gm": GM, "public": PUBLIC}


class PlayedStep(NamedTuple):
    fight: AnyFight
    """As it stands afterwards."""
    report: Report
    rounds: int
    """The rounds in the file so far."""

    def view_without_status(self, viewer: Viewer) -> ReportView:
        """Leaves out the status table, which is slow to filter."""
        return replace(self.report, status=()).view(viewer)

    def is_seen_by(self, viewer: Viewer) -> bool:
        return bool(self.view_without_status(viewer).title)


class Posts(NamedTuple):
    """The two posts of one step. The IG post is empty when there is no story to tell."""

    step: int
    oog: Document
    ig: Document


@dataclass(frozen=True, slots=True, repr=False)
class Played:
    """A played file. A viewer is `gm`, `public`, a fighter or a player. Step 0 is the opening."""

    title: str
    steps: Sequence[PlayedStep]
    _seed: FileSeed
    unused_dice: Sequence[str]
    differences: Sequence[str]
    """Each value under `expect` that the final state does not have."""

    @property
    def fight(self) -> AnyFight:
        """The state after the last step."""
        return self.steps[-1].fight

    @property
    def warnings(self) -> list[str]:
        """Read these after asking for posts: announcing the next round may be what picks a seed."""
        found = [*self.unused_dice, *self._missing_story(), *self._missing_outcomes()]
        if self._seed.picked is not None:
            found.append(
                "The file has no seed, so one was picked, and the dice will differ next time. "
                f"To keep these, add this line to the file:\nseed: {self._seed.picked}"
            )
        return found

    def _missing_story(self) -> list[str]:
        """In a game whose rounds need a story, the last round is a draft until it has one."""
        last = self._last_round
        if not last.report.needs_story or last.report.story:
            return []
        return [f"{last.report.title} has no outcome yet. Write it under `story:` before you post."]

    def _missing_outcomes(self) -> list[str]:
        """Likewise for the last round's stunts. Earlier rounds have been posted as they were."""
        return [
            f"{stunt.name} has no outcome yet. Write it under `stunt_outcome:` before you post."
            for stunt in self._last_round.report.unjudged
        ]

    @property
    def _last_round(self) -> PlayedStep:
        return next(step for step in self.steps if step.rounds == self.steps[-1].rounds)

    def posts(
        self, viewer: str = "public", step: int | Literal["all"] | None = None
    ) -> list[Posts]:
        """The posts of one step, by default the last, or of them all.

        A step that is wholly secret from the viewer has none: the one before stands in for it.
        """
        viewers = self._viewer_by_step(viewer, None if step == "all" else step)
        seen = (n for n in reversed(range(len(viewers))) if self.steps[n].is_seen_by(viewers[n]))
        last = next(seen)
        earlier = reversed([n for n in seen if n]) if step == "all" else ()
        views = [(n, self.steps[n].report.view(viewers[n])) for n in earlier]
        views.append((last, self._with_next_initiative(self.steps[last]).view(viewers[last])))
        return [Posts(n, oog_post(v, self.title), ig_post(v, self.title)) for n, v in views]

    def as_dict(self, viewer: str = "gm", step: int | None = None) -> dict[str, Any]:
        """The state after a step, by default the last, and all that had happened by then."""
        viewers = self._viewer_by_step(viewer, step)
        steps = self.steps[: len(viewers)]
        views = list(map(PlayedStep.view_without_status, steps, viewers))
        round = views[[played.rounds for played in steps].index(steps[-1].rounds)]
        return {
            "fighters": redact(summaries(steps[-1].fight), viewers[-1]),
            "order": [roll.actor for roll in round.order],
            "orders": {order.actor: order.text for order in round.orders if order.text},
            "events": _events(views),
        }

    def _viewer_by_step(self, viewer: str, step: int | None) -> list[Viewer]:
        """The viewer at each step up to this one."""
        last = len(self.steps) - 1
        if step is not None and not 0 <= step <= last:
            raise TurnpostError(
                f"There is no step {step}: the file has {counted(last, 'step')}, "
                "and step 0 is the opening."
            )
        viewers = _resolve_viewer(viewer, [played.fight for played in self.steps])
        return viewers if step is None else viewers[: step + 1]

    def _with_next_initiative(self, played: PlayedStep) -> Report:
        """The step's report, with the order of play for the round to come."""
        if played.fight.is_over:
            return played.report
        # Never the next step's written dice: a post must not change when steps are added.
        dice = StepDice(self._seed, round_scope(played.rounds + 1), {})
        return announce_next(played.report, played.fight, dice)


@dataclass(frozen=True, slots=True)
class ReadPost:
    """What `turnpost.read` gives."""

    order: str | None
    """In the plain form. None when there is only a question."""
    sure: bool
    """False for a proposal."""
    question: str
    description: str
    """The story part of the post."""


def read_against(fight: AnyFight, name: str, text: str) -> ReadPost:
    reading = read_post(text, fight.fighter(name), fight)
    order = None if reading.order is None else fight.rules.write_order(reading.order)
    return ReadPost(order, reading.sure, reading.question, reading.description)


def _events(views: list[ReportView]) -> list[dict[str, Any]]:
    """Steps are numbered as the viewer knows them, so that a secret one leaves no gap."""
    return [
        {"step": number, **event.as_dict()}
        for number, view in enumerate(view for view in views if view.title)
        for event in (*view.order, *view.orders, *view.events)
    ]


def _resolve_viewer(name: str, fights: Sequence[AnyFight]) -> list[Viewer]:
    """Resolves `--as NAME` to the GM, the public, or a player or their fighter.

    There is a viewer for each state of the fight, since fighters come, go and change hands.
    """
    if name in _ROLES:
        return [_ROLES[name]] * len(fights)
    wanted = fold_key(name)
    # The sheets that are in the fight after each step.
    lineups = [[fighter.sheet for fighter in fight.fighters.values()] for fight in fights]
    names = {sheet.name: None for sheets in lineups for sheet in sheets}
    players = {sheet.player: None for sheets in lineups for sheet in sheets if sheet.player}
    if spellings := {known for known in names if fold_key(known) == wanted}:
        return _fighter_viewers(spellings, lineups)
    if wanted in map(fold_key, players):
        return [_player_viewer(lineups, step, wanted) for step in range(len(lineups))]
    if wanted in _ROLES:  # Last, so that a fighter called GM does not get the GM's view.
        return _resolve_viewer(wanted, fights)
    raise Invalid(describe_unknown("fighter or player", name, [*_ROLES, *names, *players]))


def _fighter_viewers(spellings: set[str], lineups: list[list[Sheet]]) -> list[Viewer]:
    """At each step, the view of whoever last played a fighter, or the fighter's own for an NPC."""
    history = [next((s for s in sheets if s.name in spellings), None) for sheets in lineups]
    latest = next(filter(None, history))
    found = []
    for step, sheet in enumerate(history):
        latest = sheet or latest
        if latest.player:
            found.append(_player_viewer(lineups, step, fold_key(latest.player)))
        else:
            found.append(Viewer(fighters=frozenset([latest.name])))
    return found


def _player_viewer(lineups: list[list[Sheet]], step: int, player: str) -> Viewer:
    """A player sees through their fighters, and through one that leaves in this very step."""
    sheets = {sheet.name: sheet for sheet in (*lineups[max(step - 1, 0)], *lineups[step])}
    own = (name for name, s in sheets.items() if s.player and fold_key(s.player) == player)
    return Viewer(fighters=frozenset(own))
