"""A round before it is published. One form holds its outcomes, changes and story."""

from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect, QueryDict

from turnpost.engine.common_steps import EndFight
from turnpost.engine.fight import Decision
from turnpost.engine.narration import account_text
from turnpost.engine.redaction import SeenEvent
from turnpost.engine.secrets import GM, PUBLIC
from turnpost.engine.stunts import Stunt, StuntOutcome, rulings_of
from turnpost.engine.validation import validate
from turnpost.table.boards.maps import with_portraits
from turnpost.table.models import Member
from turnpost.table.play import Play, load_play
from turnpost.table.rounds import desk
from turnpost.table.rounds.desk import RoundDraft, desk_entries, preview_draft
from turnpost.table.rounds.lifecycle import current_round
from turnpost.table.rounds.publishing import PlayedRound, play_ahead, publish_round
from turnpost.web.access import Access, Visit, or_404, play_page
from turnpost.web.desk.grid import add_grid, grid_steps
from turnpost.web.desk.step_words import read_for_draft, steps_field
from turnpost.web.desk.steps import menu_field, offered_steps
from turnpost.web.fight.maps import map_html
from turnpost.web.form_handling import form_data, form_page, same_text, submit
from turnpost.web.merging import edited_fields, merge_or_ask
from turnpost.web.model_forms.form import SchemaForm, gm_picks

_OUTCOME_HELP = (
    "What comes of the orders and their rolls. Everyone reads this, after the players' own "
    "descriptions."
)
_ACCOUNT_HELP = (
    "Everyone reads this, after the players' own descriptions. Once you change it, it no longer "
    "follows your rulings. Empty it to go back to the automatic one."
)


class Happening(NamedTuple):
    """One line of what happened. A stunt's has the box for its outcome."""

    event: SeenEvent
    outcome: forms.BoundField | None


class PublishForm(forms.Form):
    """The part of the preview's form that can be read without playing the round."""

    end = forms.BooleanField(label="End the fight with this round", required=False)


class DraftForm(PublishForm):
    def __init__(self, play: Play, draft: RoundDraft | None, data: Any) -> None:
        super().__init__(data)
        result = draft.result if draft else None
        decisions = list(enumerate(draft.decisions if draft else ()))
        self.fight = result.fight if result else play.fight
        self.public_view = result.report.view(PUBLIC) if result else None
        self.gm_view = result.report.view(GM) if result else None
        self.reading = read_for_draft(self.data.get("steps", ""), self.fight)

        # Everyone reads the GM's story, so its starting text must come from the public view.
        public = self.public_view
        self.needs_story = needs_story = (result.report if result else play.rules).needs_story
        generated = account_text(public) if public and not needs_story else ""
        self.fields["story"] = forms.CharField(
            label="The outcome" if needs_story else "The account",
            help_text=_OUTCOME_HELP if needs_story else _ACCOUNT_HELP,
            initial=(play.round and play.round.story) or generated,
            required=False,
            widget=forms.Textarea({"rows": 4, "class": "writing"}),
        )
        self.fields["steps"] = steps_field(self.fight)
        self.fields["menu"] = menu_field(_ruling_types(play), self.fight)
        self.endings = [index for index, (key, _) in decisions if key == EndFight.key]
        self.fields["end"].initial = bool(self.endings)
        self.outcomes = {s: self._add_outcome(s) for s in (result.report.stunts if result else ())}
        self.grid = add_grid(self, play.fight, self.fight) if result else []
        has_a_box = (EndFight.key, StuntOutcome.key) if result else ()
        self.decisions = [(n, words) for n, (key, words) in decisions if key not in has_a_box]

    def _add_outcome(self, stunt: Stunt) -> forms.BoundField:
        name = f"outcome-{stunt.fighter}-{stunt.number}"
        self.fields[name] = forms.CharField(
            label=f"What comes of {stunt.name}",
            initial=stunt.outcome,
            required=False,
            widget=forms.Textarea({"rows": 2, "id": f"outcome-{len(self.fields)}"}),
        )
        return self[name]

    @property
    def happenings(self) -> list[Happening]:
        boxes = {(stunt.fighter, stunt.number): box for stunt, box in self.outcomes.items()}
        return [
            Happening(event, boxes.pop((event.actor or "", event.facts.get("stunt", 0)), None))
            for event in (self.gm_view.events if self.gm_view else ())
            if event.text
        ]

    @property
    def stray_outcomes(self) -> list[str]:
        """What was typed for stunts that have no box now, as when the round has been published."""
        names = (name for name in self.data if name.startswith("outcome-"))
        return [self.data[name] for name in names if name not in self.fields and self.data[name]]

    def clean_steps(self) -> str:
        if self.reading.problem:
            raise forms.ValidationError(self.reading.problem)
        return str(self.cleaned_data["steps"])

    def changed(self, field: forms.BoundField) -> bool:
        return field.name in self.data and not same_text(field.data, field.initial or "")

    def removals(self) -> dict[int, str | None]:
        """The decisions that are to leave the draft, by their places, each as it was shown."""
        ticked = (name.partition("remove-") for name in self.data)
        found: dict[int, str | None] = {
            int(place): self.data[f"remove-{place}"]
            for before, _, place in ticked
            if not before and place.isdecimal() and len(place) < 4
        }
        return found if self.cleaned_data["end"] else dict.fromkeys(self.endings) | found


@play_page(Access.GMS)
def preview_round(visit: Visit, play: Play) -> HttpResponse:
    member, posted = visit.actor, visit.request.POST

    def publish(ends: bool, ahead: PlayedRound | None = None) -> str:
        round = publish_round(member, posted.get("round", ""), end_fight=ends, ahead=ahead)
        messages.success(visit.request, f"{round.title} is published.")
        return visit.url("round", round.key)

    def act(data: dict[str, Any]) -> str:
        round = current_round(play, posted.get("round", ""))
        _save_draft(member, round.key, form)
        ends = data["end"] and not form.endings
        if "publish" in posted and (form.reading.was_seen(form) or not form.reading.decisions):
            return publish(ends)
        if ends:
            desk.add_decision(member, round.key, EndFight.key, None)
        if "open" in posted and data["menu"]:
            return visit.url("ruling", round.key, data["menu"])
        is_held_back = "publish" in posted
        check = "Nothing is published yet. Check how your steps were read, under Your changes."
        messages.success(visit.request, check if is_held_back else "The draft is saved.")
        return visit.url("draft")

    # Edits are read against the played draft. With none, only publishing needs to play it.
    as_drafted = PublishForm(posted if _publishes_unedited(posted) else None)
    is_ticked = "end" in (edited_fields(posted) or ())
    if published := submit(
        visit.request,
        as_drafted,
        lambda data: publish(is_ticked, data["ahead"]),
        lambda: {"ahead": play_ahead(play, end_fight=is_ticked)},
    ):
        return published

    draft = preview_draft(play, member)
    if (draft is None or visit.campaign.closed_at) and not posted:
        return HttpResponseRedirect(visit.url("desk"))
    is_stale = bool(posted) and posted.get("round") != (play.round and play.round.key)
    draft = None if is_stale else draft
    form = DraftForm(play, draft, form_data(visit.request)[0])
    if not is_stale:
        merge_or_ask(form)
    for refusal in as_drafted.non_field_errors():
        form.add_error(None, str(refusal))
    map = (
        form.gm_view
        and form.gm_view.map
        and with_portraits(form.gm_view.map, play.characters.values())
    )
    return submit(visit.request, form, act) or visit.render(
        "desk/preview.html",
        "desk",
        play=play,
        draft=draft,
        form=form,
        map=map and map_html(map, visit.campaign.key),
        round_key=posted.get("round", "") if is_stale else play.round and play.round.key,
        is_decided=len(form.fight.sides_standing()) < 2,
        undecided=[entry for entry in desk_entries(play, member) if entry.is_undecided],
    )


def _publishes_unedited(posted: QueryDict) -> bool:
    """Whether Publish was pressed with no change to the form, except to tick the fight's end."""
    removes = any(name.startswith("remove-") for name in posted)
    harmless: tuple[set[str], ...] = (set(), {"end"} & posted.keys())
    return "publish" in posted and not removes and edited_fields(posted) in harmless


def _save_draft(member: Member, round_key: str, form: DraftForm) -> None:
    """Saves all that the form changes. It runs in one transaction, so a refusal saves none."""
    data, fight = form.cleaned_data, form.fight
    if form.changed(form["story"]):
        desk.edit_story(member, round_key, data["story"])
    removals = form.removals()
    for index in sorted(removals, reverse=True):
        desk.remove_decision(member, round_key, index, removals[index])
    if ahead := form.reading.ahead:
        desk.add_decisions(member, round_key, ahead)
    if removals or ahead:  # The grid's values are to hold however the round now comes out.
        draft = preview_draft(load_play(member.campaign), member)
        fight = draft.result.fight if draft and draft.result else fight

    new: list[Decision] = []
    for stunt, box in form.outcomes.items():
        if form.changed(box) and data[box.name]:
            outcome = {"fighter": stunt.fighter, "stunt": stunt.number, "text": data[box.name]}
            new.append(validate(StuntOutcome, outcome))
        elif form.changed(box):
            desk.clear_outcome(member, round_key, stunt)
    new += grid_steps(form.grid, fight)
    new += [decision for decision in form.reading.decisions if decision not in ahead]
    if new:
        desk.add_decisions(member, round_key, new)


@play_page(Access.GMS)
def add_ruling(visit: Visit, play: Play, key: str, kind: str) -> HttpResponse:
    def act(_: object) -> str:
        desk.add_decision(visit.actor, key, kind, form.value)
        messages.success(visit.request, "It is in the draft.")
        return visit.url("draft")

    model = or_404(next((model for model in _ruling_types(play) if model.key == kind), None))
    form = SchemaForm(model, *form_data(visit.request), picks=gm_picks(play.fight))
    return form_page(
        visit,
        form,
        act,
        template="schema_form.html",
        tab="desk",
        title=model.title,
        intro=" ".join((model.__doc__ or "").split()),
        button="Add it to the draft",
    )


def _ruling_types(play: Play) -> list[type[Decision]]:
    """The rulings and steps that have no place of their own in the preview's form."""
    kinds = [*rulings_of(play.rules).values(), *offered_steps(play)]
    return [kind for kind in kinds if kind.key not in (StuntOutcome.key, EndFight.key)]
