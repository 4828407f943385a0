"""A page for each of the GM's steps, the house rules, and undoing a step or a round."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse

from turnpost.engine.belongings import Award
from turnpost.engine.common_steps import (
    CallInitiative,
    ChangeHouseRules,
    ClearModifier,
    EndFight,
    Rejoin,
    Reveal,
)
from turnpost.engine.condition_steps import ClearCondition
from turnpost.engine.fight import AnyFight, Decision, Ruling, Step
from turnpost.engine.move_words import describe_moves
from turnpost.engine.moves.kit import own_moves
from turnpost.engine.narration import oog_post
from turnpost.engine.place_steps import (
    PLACE_STEPS,
    ChangePlace,
    ClearPlaces,
    MoveTo,
    RemovePlace,
    RevealPlace,
)
from turnpost.engine.reports import Report, status_rows
from turnpost.engine.secrets import GM
from turnpost.engine.steps import read_step, steps_of
from turnpost.errors import listed
from turnpost.markup import Format, Table, write
from turnpost.table.models import LogEntry, Undo
from turnpost.table.play import Play, report_of
from turnpost.table.rounds import undo
from turnpost.table.rounds.history import steps_since, undoable_round, undoable_step
from turnpost.table.rounds.resolution import given_orders
from turnpost.table.rounds.steps import NotAgreed, take_agreed_steps, take_gm_step
from turnpost.web.access import Access, Visit, or_404, play_page
from turnpost.web.form_handling import form_data, form_page
from turnpost.web.model_forms.display import display_values
from turnpost.web.model_forms.editing import EditForm
from turnpost.web.model_forms.form import SchemaForm, gm_picks

# The first three have pages of their own, and the last happens by itself.
UNLISTED_STEPS = ("join", "sheet", "house_rules", "roll_initiative")
# The menu's groups. A game's rulings and its own steps come before them.
STEP_GROUPS = {
    "Conditions and rolls": (
        "add_condition",
        "clear_condition",
        "add_modifier",
        "clear_modifier",
        "disarm",
        "cover",
        "guard",
        "check",
    ),
    "Gear and awards": ("award", "gear", "give"),
    "Who is there": ("reveal", "hide", "leave", "rejoin"),
    "The map": tuple(kind.key for kind in PLACE_STEPS),
    "The fight": ("call_initiative", "npc_numbers", "end"),
}
MOST_MESSAGES = 3  # messages travel in a cookie; the desk's log has the rest


def offered_steps(play: Play) -> list[type[Step]]:
    unlisted = UNLISTED_STEPS if play.round else (*UNLISTED_STEPS, CallInitiative.key, EndFight.key)
    return [step for key, step in steps_of(play.rules).items() if key not in unlisted]


def menu_field(kinds: Sequence[type[Decision]], fight: AnyFight) -> forms.Field:
    """A menu of these steps in groups, without those that have nobody to act on as things stand."""
    everyone = fight.fighters.values()
    is_of_use = {
        Reveal.key: any(fighter.sheet.hidden for fighter in everyone),
        Rejoin.key: bool(fight.absent),
        ClearModifier.key: any(fighter.modifiers for fighter in everyone),
        ClearCondition.key: any(fighter.conditions for fighter in everyone),
        RevealPlace.key: bool(fight.places.hidden),
        **{
            kind.key: bool(fight.places) for kind in (MoveTo, ChangePlace, RemovePlace, ClearPlaces)
        },
    }
    titles = {kind.key: kind.title for kind in kinds if is_of_use.get(kind.key, True)}
    groups = {"Rulings": [kind.key for kind in kinds if issubclass(kind, Ruling)]}
    grouped = {key for keys in (*groups.values(), *STEP_GROUPS.values()) for key in keys}
    groups["Harm and recovery"] = [key for key in titles if key not in grouped]
    choices = [
        (heading, [(key, titles[key]) for key in keys if key in titles])
        for heading, keys in (groups | STEP_GROUPS).items()
    ]
    return forms.ChoiceField(
        label="Or choose a step",
        required=False,
        choices=[("", "Or choose a step…"), *(group for group in choices if group[1])],
    )


def report_steps(visit: Visit, *entries: LogEntry) -> None:
    events = [event for e in entries for event in report_of(e).view(GM).events]
    for event in events[:MOST_MESSAGES]:
        messages.success(visit.request, " ".join((event.text, *event.details))[:500])
    if len(events) > MOST_MESSAGES:
        messages.success(
            visit.request, f"And {len(events) - MOST_MESSAGES} more: see the GM's log."
        )


@play_page(Access.GMS)
def step_page(visit: Visit, play: Play, step: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        steps = [read_step(fight.rules, step, form.value)]
        try:
            entries = take_agreed_steps(visit.actor, steps, visit.request.POST.get("agreed", ""))
        except NotAgreed as cost:
            warnings.append(str(cost))
            raise
        report_steps(visit, *entries)
        return visit.url("sheets" if fight.is_over else "desk")

    fight, warnings = play.fight, list[str]()
    kind = or_404(steps_of(fight.rules).get(step))
    form = SchemaForm(
        kind,
        *form_data(visit.request),
        value={"fighter": visit.request.GET.get("fighter")},
        picks=gm_picks(play.everyone),
    )
    status = oog_post(Report("", status=status_rows(fight)).view(GM))
    return form_page(
        visit,
        form,
        act,
        template="desk/step.html",
        tab="desk",
        title=kind.title,
        intro=" ".join(f"{kind.__doc__ or ''} {_about_those_out(play, kind)}".split()),
        warnings=warnings,
        status_table=write([block for block in status if isinstance(block, Table)], Format.HTML),
    )


def _about_those_out(play: Play, kind: type[Step]) -> str:
    names = listed(character.name for character in play.sitting_out)
    if kind is Award:
        return names and f"Sitting the fight out: {names}. An award reaches them too."
    return names and (
        f"Sitting the fight out: {names}. A step reaches them only if you choose them, "
        "and then nobody who is in the fight."
    )


@play_page(Access.MEMBERS)
def house_rules(visit: Visit, play: Play) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        before = house.model_dump(mode="json")
        after = type(house).model_validate(form.value).model_dump(mode="json")
        if changes := {key: value for key, value in after.items() if value != before[key]}:
            take_gm_step(
                visit.actor, ChangeHouseRules.key, {"changes": changes, "renames": form.renames}
            )
        messages.success(visit.request, "These rules hold from here on.")
        return visit.url("house-rules")

    fight = play.fight
    house = fight.house
    form = EditForm(type(house), *form_data(visit.request), stored=house.model_dump(mode="json"))
    return form_page(
        visit,
        form,
        act,
        template="desk/house_rules.html",
        tab="settings",
        rules=fight.rules,
        values=list(display_values(house)),
        moves=describe_moves(own_moves(house)),
        open_numbers=fight.open_numbers,
    )


class UndoForm(forms.Form):
    reason = forms.CharField(
        required=False, max_length=500, help_text="Optional. It is shown with the undo."
    )


class UndoRoundForm(UndoForm):
    field_order = ("how", "reason")

    how = forms.ChoiceField(
        label="And then",
        widget=forms.RadioSelect,
        initial=Undo.RULE_AGAIN,
        choices=[
            (Undo.RULE_AGAIN, "Rule again: the same orders and dice go back to your draft"),
            (Undo.REOPEN, "Reopen: players may change their orders, and the dice are new"),
        ],
    )


@play_page(Access.GMS)
def undo_round(visit: Visit, play: Play, key: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        again = undo.undo_round(visit.actor, key, Undo(data["how"]), data["reason"])
        messages.success(visit.request, f"{again.title} is undone.")
        return visit.url("draft" if again.was_previewed else "desk")

    latest = undoable_round(play)
    old = latest if latest and latest.key == key else None
    steps = steps_since(play, old.result) if old and old.result else []
    return form_page(
        visit,
        UndoRoundForm(*form_data(visit.request)),
        act,
        template="desk/undo_round.html",
        tab="desk",
        round=old,
        following=play.round,
        orders=len(given_orders(play)),
        steps=[report_of(entry).view(GM) for entry in steps],
    )


@play_page(Access.GMS)
def undo_step(visit: Visit, play: Play, key: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        undo.undo_step(visit.actor, key, data["reason"])
        messages.success(visit.request, "The step is undone.")
        return visit.url("desk")

    entry = undoable_step(play)
    view = report_of(entry).view(GM) if entry and entry.key == key else None
    form = UndoForm(*form_data(visit.request))
    return form_page(visit, form, act, template="desk/undo_step.html", tab="desk", step=view)
