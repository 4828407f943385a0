"""Pasting sheets in: reading them, and then correcting them and saying who plays each."""

from functools import cache
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from pydantic import BaseModel, Field, create_model

from turnpost.engine.fight import AnyRuleset
from turnpost.engine.models import Model
from turnpost.engine.sheet import Imported
from turnpost.errors import TurnpostError, listed
from turnpost.files.pasted_sheets import read_sheets
from turnpost.sheet_import.importing import FILE_LIMIT, NPC_SIDE
from turnpost.table.accounts.members import members_of
from turnpost.table.models import Member
from turnpost.table.play import Play
from turnpost.table.sheets import (
    NO_PLAYER_YET,
    add_sheets,
    party_side,
)
from turnpost.web.access import Access, Visit, or_404, play_page
from turnpost.web.form_handling import form_data, form_page
from turnpost.web.model_forms.form import SchemaForm
from turnpost.web.model_forms.parts import ListPart, SubmittedData
from turnpost.web.sheets.editing import sent_for_approval

MOST_PASTED_SHEETS = 50


class PasteSheetsForm(forms.Form):
    text = forms.CharField(
        label="Paste here", required=False, strip=False, widget=forms.Textarea({"rows": 12})
    )
    file = forms.FileField(label="Or choose a file", required=False)

    def clean(self) -> dict[str, Any]:
        text, file = self.cleaned_data.get("text", ""), self.cleaned_data.get("file")
        if bool(text.strip()) == bool(file):
            raise forms.ValidationError("Either paste some text or choose a file.")
        return {"text": text, "source": file.read(FILE_LIMIT + 1) if file else text}


class PastedSheetsForm(SchemaForm):
    """The sheets as they were read. A GM is asked who plays each one that names no player."""

    def __init__(
        self, play: Play, member: Member, data: Any = None, *args: Any, **options: Any
    ) -> None:
        super().__init__(_party_model(play.rules), data, *args, **options)
        self.party_side = party_side(play, member)
        self.asked: dict[str, str] = {}
        """The name of each question's field, by that of its sheet's row."""
        sheets = self.root.parts["sheets"]
        if member.is_gm and isinstance(sheets, ListPart):
            players = [each.name for each in members_of(play.campaign) if each.plays]
            for row in sheets.rows:
                if row.was and not self[f"{row.name}.player"].value():
                    self._ask_who_plays(row.name, row.was, players, data or {})

    def _ask_who_plays(self, row: str, name: str, players: list[str], sent: Any) -> None:
        field = self.asked[row] = f"played-by-{name}"
        self.plain_field_names.append(field)
        self.fields[field] = forms.ChoiceField(
            label=f"Who plays {name}?",
            required=False,
            initial=sent.get(field),
            choices=[
                ("", "Nobody: an NPC"),
                *((player, player) for player in players),
                (NO_PLAYER_YET, "A player who has yet to join"),
            ],
            widget=forms.Select({"id": f"{row}.played-by"}),
        )

    def read_value(self, submitted: SubmittedData) -> dict[str, Any]:
        value = super().read_value(submitted)
        chosen = {
            self.data.get(f"{row}.name", "").strip(): self.cleaned_data.get(field)
            for row, field in self.asked.items()
        }
        for sheet in value.get("sheets", ()):
            if player := chosen.get(sheet.get("name")):
                sheet["player"] = player
                if sheet.get("side") == NPC_SIDE:
                    sheet["side"] = self.party_side
        return value


@play_page(Access.PLAYERS)
def paste_sheets(visit: Visit, play: Play) -> HttpResponse:
    """Reads sheets from text or a file, and shows them for correction. Nothing is saved yet."""
    or_404(play.rules.importer)
    form = PasteSheetsForm(*form_data(visit.request))
    if form.is_valid():
        try:
            read = _read_paste(form.cleaned_data["source"], play, visit.actor)
        except TurnpostError as error:
            form.add_error(None, str(error))
        else:
            party = PastedSheetsForm(play, visit.actor, value={"sheets": read.sheets})
            return visit.render("sheets/correct.html", "sheets", form=party, notes=read.notes)
    return visit.render(
        "form.html",
        "sheets",
        form=form,
        title="Paste in sheets",
        intro="Stat blocks from a forum or a wiki, a spreadsheet or its rows, a character "
        "program's file, or a fight file's sheets. You see what was read before anything is saved.",
        button="Read it",
    )


@play_page(Access.PLAYERS)
def correct_sheets(visit: Visit, play: Play) -> HttpResponse:
    """Saves the sheets that `paste_sheets` showed, as corrected."""

    def act(data: dict[str, Any]) -> str:
        if not (added := add_sheets(visit.actor, form.value["sheets"])):
            return sent_for_approval(visit)
        messages.success(visit.request, f"Added: {listed(character.name for character in added)}.")
        return visit.url("sheets")

    if visit.request.method != "POST":
        return HttpResponseRedirect(visit.url("paste-sheets"))
    or_404(play.rules.importer)
    form = PastedSheetsForm(play, visit.actor, *form_data(visit.request))
    notes = visit.request.POST.getlist("note")
    return form_page(visit, form, act, template="sheets/correct.html", tab="sheets", notes=notes)


@cache
def _party_model(rules: AnyRuleset) -> type[BaseModel]:
    """A model of several sheets, so that one form can correct them all.

    Cached, since `schema_of` would keep the schema of each new class for ever.
    """
    sheets: Any = list
    return create_model(
        "Party",
        __base__=Model,
        sheets=(sheets[rules.sheet], Field(min_length=1, max_length=MOST_PASTED_SHEETS)),
    )


def _read_paste(source: bytes | str, play: Play, member: Member) -> Imported:
    party = party_side(play, member)
    read = read_sheets(source, play.rules, side="" if member.is_gm else party, party=party)
    if len(read.sheets) > MOST_PASTED_SHEETS:
        raise TurnpostError(
            f"That holds {len(read.sheets)} sheets. Paste {MOST_PASTED_SHEETS} at a time, at most."
        )
    return read
