"""The conformance suite: what must hold of any ruleset, whatever its rules are."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from turnpost.engine.fight import AnyRuleset
from turnpost.engine.plugins import guard_ruleset
from turnpost.engine.steps import steps_of
from turnpost.files import Played
from turnpost.files.entries import root_entry
from turnpost.files.parsing import parse_document
from turnpost.files.playing import play_entry
from turnpost.files.sources import MAX_BYTES, read_path
from turnpost.rulesets import load_ruleset
from turnpost.testing import checks
from turnpost.testing.checks import TrialRound, trial_rounds


@dataclass(frozen=True, slots=True)
class _Subject:
    """The ruleset under test, with the fight files that its author gave."""

    ruleset: str | type[AnyRuleset]
    paths: Sequence[str | PathLike[str]]

    def rules(self) -> AnyRuleset:
        given = self.ruleset
        return load_ruleset(given) if isinstance(given, str) else guard_ruleset(given)

    def files(self) -> list[Played]:
        """The starter, and then the author's own."""
        rules = self.rules()
        # The header comes last, so that an error's line is the starter's own.
        starter = f"{rules.starter}\nrules: {rules.name}\nseed: conformance\n"
        texts = [("the starter", starter.encode())]
        texts += [(str(path), read_path(Path(path), MAX_BYTES)) for path in self.paths]
        return [
            play_entry(root_entry(parse_document(data, name), name), rules=rules)
            for name, data in texts
        ]


_Faults: TypeAlias = Callable[[_Subject], Iterable[str]]


@dataclass(frozen=True, slots=True)
class Check:
    """One thing that must hold of a ruleset."""

    title: str
    _faults: _Faults
    _subject: _Subject

    def __str__(self) -> str:
        return self.title

    def check(self) -> None:
        """Raises an AssertionError at the first fault, or if the ruleset raises anything."""
        __tracebackhide__ = True
        try:
            fault = next(iter(self._faults(self._subject)), None)
        except Exception as error:
            raise AssertionError(f"Not so: {self.title}. {error}") from error
        if fault:
            raise AssertionError(f"Not so: {self.title}. {fault}")


def conformance(ruleset: str | type[AnyRuleset], *fight_files: str | PathLike[str]) -> list[Check]:
    """The checks for a ruleset, given its class or its installed name.

    They play the fighters of its starter, and those of any fight files given.
    """
    subject = _Subject(ruleset, fight_files)
    return [Check(name.replace("_", " "), faults, subject) for name, faults in _CHECKS.items()]


def _the_starter_plays(subject: _Subject) -> Iterator[str]:
    starter = subject.files()[0]
    yield from (*starter.differences, *starter.warnings)
    if {fighter.is_npc for fighter in starter.steps[0].fight.fighters.values()} != {True, False}:
        yield "It needs a fighter with a player, and one without."
    if not starter.steps[-1].rounds:
        yield "It needs a round of orders."


def _every_form_can_be_drawn(subject: _Subject) -> Iterator[str]:
    rules = subject.rules()
    for model in (rules.sheet, rules.house_rules, *steps_of(rules).values(), *rules.rulings):
        try:
            model.model_json_schema()
        except Exception as error:
            yield f"{model.__name__} has a field that no form can show. {error}"
    if unknown := rules.blank_sheet(rules.house_rules()).keys() - rules.sheet.model_fields.keys():
        yield f"`blank_sheet` fills in {sorted(unknown)}, which a sheet does not have."


def _in_each_round(check: Callable[[TrialRound], Iterator[str]]) -> _Faults:
    def faults(subject: _Subject) -> Iterator[str]:
        for trial in trial_rounds(subject.files()):
            yield from (f"In {trial}: {fault}" for fault in check(trial))

    return faults


_CHECKS: dict[str, _Faults] = {
    "the starter plays": _the_starter_plays,
    "every form can be drawn": _every_form_can_be_drawn,
    **{
        check.__name__: _in_each_round(check)
        for check in (
            checks.same_inputs_give_the_same_result,
            checks.a_round_changes_nothing_that_it_is_given,
            checks.state_survives_saving,
            checks.every_offered_option_is_a_legal_order,
            checks.every_event_has_an_audience_and_words,
            checks.every_fighter_can_be_summed_up,
            checks.no_dice_key_is_used_twice,
            checks.hidden_fighters_stay_hidden,
            checks.places_are_kept_and_stay_secret,
        )
    },
    "locked dice are the dice that count": lambda subject: (
        checks.locked_dice_are_the_dice_that_count(list(trial_rounds(subject.files())))
    ),
}
