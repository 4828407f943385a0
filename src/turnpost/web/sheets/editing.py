"""Writing and editing sheets, and approving those of players."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from turnpost.engine.differences import keys_marked
from turnpost.table import sheet_requests
from turnpost.table.accounts.members import members_of
from turnpost.table.models import Member
from turnpost.table.play import Play
from turnpost.table.sheet_outline import with_house_values
from turnpost.table.sheets import (
    GM_ONLY_KEYS,
    KEYS_OPEN_IN_A_FIGHT,
    SeenSheet,
    add_sheets,
    clear_the_fallen,
    edit_sheet,
    foe_side,
    needs_approval,
    party_side,
)
from turnpost.web.access import Access, Visit, campaign_page, or_404, play_page
from turnpost.web.form_handling import Act, choose_one_field, form_data, form_page, submit_button
from turnpost.web.model_forms.editing import EditForm
from turnpost.web.model_forms.form import SchemaForm
from turnpost.web.model_forms.parts import SubmittedData
from turnpost.web.sheets.reading import find_sheet

SENT_FOR_APPROVAL = "That is with the GM, and counts once they approve it."


class NewSheetForm(SchemaForm):
    def __init__(self, play: Play, member: Member, *args: Any) -> None:
        self.play, self.party_side = play, party_side(play, member)
        value = {"side": "" if member.is_gm else self.party_side}
        value |= play.rules.blank_sheet(play.fight.house)
        super().__init__(
            play.rules.sheet,
            *args,
            value=value,
            picks=lambda kind: list(play.fight.places) if member.is_gm and kind == "place" else (),
            leave_out=() if member.is_gm else GM_ONLY_KEYS,
        )
        if member.is_gm:
            usual = f"{self.party_side} for a PC and {foe_side(play)} for an NPC"
            self.fields["side"].help_text += f" Left empty, it is {usual}."
            self["side"].help_text = self.fields["side"].help_text
            self.plain_field_names.append("played-by")
            self.fields["played-by"] = choose_one_field(
                (player for player in members_of(play.campaign) if player.plays),
                "Nobody here",
                label="Played by",
                help_text="For somebody who never signs in, type their name under Player. "
                "With neither, this is an NPC.",
            )

    def read_value(self, submitted: SubmittedData) -> dict[str, Any]:
        value = super().read_value(submitted)
        is_npc = "played-by" in self.fields and not (
            self.data.get("played-by") or value.get("player")
        )
        side = foe_side(self.play) if is_npc else self.party_side
        return _without_house_values({"side": side} | value, {}, self.play)


class EditSheetForm(EditForm):
    def __init__(
        self, play: Play, stored: Mapping[str, Any], leave_out: Iterable[str], *args: Any
    ) -> None:
        self.play, value = play, with_house_values(stored, play.fight)
        super().__init__(
            play.rules.sheet, *args, stored=stored, value=value, leave_out=tuple(leave_out)
        )

    def read_value(self, submitted: SubmittedData) -> dict[str, Any]:
        return _without_house_values(super().read_value(submitted), self.base, self.play)


def _without_house_values(
    value: dict[str, Any], own: Mapping[str, Any], play: Play
) -> dict[str, Any]:
    """Drops what was left as the campaign has it, so that later changes there reach the sheet."""
    for key, usual in with_house_values({}, play.fight).items():
        if isinstance(typed := value.get(key), dict):
            value[key] = {
                name: item
                for name, item in typed.items()
                if name in own.get(key, ()) or name not in usual or str(item) != str(usual[name])
            }
    return value


@play_page(Access.PLAYERS)
def new_sheet(visit: Visit, play: Play) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        for character in add_sheets(visit.actor, [form.value], data.get("played-by")):
            return visit.url("sheet", character.key)
        return sent_for_approval(visit)

    form = NewSheetForm(play, visit.actor, *form_data(visit.request))
    return _sheet_page(visit, play, form, act, "A new sheet")


@play_page(Access.PLAYERS)
def change_sheet(visit: Visit, play: Play, key: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        is_done = edit_sheet(visit.actor, seen.character, form.value, form.stored, form.renames)
        return visit.url("sheet", key) if is_done else sent_for_approval(visit)

    seen, model, intro = find_own_sheet(visit, play, key), play.rules.sheet, "Wounds carry over."
    at_start = keys_marked(model, "only_at_start")
    stored = or_404(seen.sheet).model_dump(
        mode="json", exclude_defaults=True, exclude=set(at_start)
    )
    leave_out = [*at_start, *(() if visit.actor.is_gm else GM_ONLY_KEYS)]
    # A whole form that was opened before the fight is read whole, so that nothing typed is dropped.
    is_fighting = play.around(seen.character.name).round is not None
    if is_fighting and not visit.actor.is_gm and "name" not in visit.request.POST:
        leave_out = [
            k
            for k in model.model_fields
            if k not in KEYS_OPEN_IN_A_FIGHT or not model.uses_common_field(k)
        ]
        intro = "During a fight, only the GM can change the rest of it."
    form = EditSheetForm(play, stored, leave_out, *form_data(visit.request))
    return _sheet_page(visit, play, form, act, f"{seen.character.name}'s sheet", intro)


def find_own_sheet(visit: Visit, play: Play, key: str) -> SeenSheet:
    seen = find_sheet(visit, play, key)
    if not seen.can_edit:
        raise PermissionDenied("That is not one of your characters.")
    return seen


def sent_for_approval(visit: Visit) -> str:
    messages.success(visit.request, SENT_FOR_APPROVAL)
    return visit.url("sheets")


@require_POST
@campaign_page(Access.GMS)
def set_approval(visit: Visit) -> HttpResponse:
    is_required = "required" in visit.request.POST
    back = visit.url("sheets") + "#changes"
    return submit_button(
        visit.request, lambda: sheet_requests.set_approval(visit.actor, is_required), back
    )


@require_POST
@campaign_page(Access.PLAYERS)
def answer_request(visit: Visit, key: str) -> HttpResponse:
    answer, done = {
        "approve": (sheet_requests.approve_request, "It is approved, and counts from now."),
        "decline": (sheet_requests.decline_request, "It is declined, and its player is told."),
    }.get(
        visit.request.POST.get("answer", ""), (sheet_requests.withdraw_request, "It is withdrawn.")
    )
    return submit_button(visit.request, lambda: answer(visit.actor, key), visit.url("sheets"), done)


@require_POST
@campaign_page(Access.GMS)
def clear_fallen(visit: Visit) -> HttpResponse:
    done = "The fallen NPCs are out of play. The desk can undo this."
    return submit_button(
        visit.request, lambda: clear_the_fallen(visit.actor), visit.url("sheets"), done
    )


def _sheet_page(
    visit: Visit, play: Play, form: SchemaForm, act: Act, title: str, intro: str = ""
) -> HttpResponse:
    button = "Send it to the GM" if needs_approval(play, visit.actor) else "Save the sheet"
    page = {"title": title, "intro": intro, "button": button}
    return form_page(visit, form, act, template="schema_form.html", tab="sheets", **page)
