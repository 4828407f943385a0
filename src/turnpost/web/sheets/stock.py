"""The GM's stock of NPCs."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse

from turnpost.engine.fight import FIGHTER_LIMIT
from turnpost.engine.move_words import describe_moves
from turnpost.engine.moves.kit import own_moves
from turnpost.engine.validation import validate
from turnpost.errors import listed
from turnpost.table.play import Play
from turnpost.table.sheets import (
    GM_ONLY_KEYS,
    foe_side,
    sheets_of,
)
from turnpost.table.stock import (
    add_from_stock,
    drop_from_stock,
    keep_in_stock,
    stock_sheet,
)
from turnpost.web.access import Access, Visit, campaign_page, or_404, play_page
from turnpost.web.form_handling import confirmation_page, form_data, form_page
from turnpost.web.model_forms.form import SchemaForm
from turnpost.web.sheets.editing import EditSheetForm


class AddFromStockForm(forms.Form):
    number = forms.IntegerField(label="How many", min_value=1, max_value=FIGHTER_LIMIT, initial=1)
    hidden = forms.BooleanField(label="Hidden from the players", required=False)


@play_page(Access.GMS)
def edit_stock_npc(visit: Visit, play: Play, key: str = "") -> HttpResponse:
    """Edits an NPC in the stock, or adds one. `?like=KEY` starts from a character in play."""

    def act(data: dict[str, Any]) -> str:
        keep_in_stock(visit.actor, form.value, key)
        return visit.url("sheets") + "#stock"

    like = visit.request.GET.get("like")
    model, data = play.rules.sheet, form_data(visit.request)
    form: SchemaForm
    editor: dict[str, Any] = {}
    if key:
        stored = or_404(stock_sheet(visit.actor, key))
        form = EditSheetForm(play, stored, GM_ONLY_KEYS, *data)
        if model.uses_common_field("moves"):
            moves = describe_moves(own_moves(validate(model, stored)))
            editor = {"moves": moves, "editor": visit.url("stock-move", key)}
    else:
        value = {"side": foe_side(play)}
        for seen in sheets_of(play, visit.member):
            if seen.sheet and seen.character.key == like:
                value = seen.sheet.model_dump(mode="json", exclude_defaults=True)
        form = SchemaForm(model, *data, value=value, leave_out=GM_ONLY_KEYS)
    return form_page(
        visit,
        form,
        act,
        template="sheets/stock.html",
        tab="sheets",
        title="An NPC for your stock",
        intro="Players cannot see it. Add as many to play as you need, whenever you need them.",
        button="Save to the stock",
        **editor,
    )


@campaign_page(Access.GMS)
def add_stock_npcs(visit: Visit, key: str) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        added = add_from_stock(visit.actor, key, data["number"], data["hidden"])
        messages.success(visit.request, f"Added: {listed(character.name for character in added)}.")
        return visit.url("sheets")

    title = f"Add to play: {or_404(stock_sheet(visit.actor, key))['name']}"
    return form_page(
        visit,
        AddFromStockForm(*form_data(visit.request)),
        act,
        tab="sheets",
        title=title,
        button="Add",
    )


@campaign_page(Access.GMS)
def drop_stock_npc(visit: Visit, key: str) -> HttpResponse:
    return confirmation_page(
        visit,
        lambda: drop_from_stock(visit.actor, key),
        visit.url("sheets") + "#stock",
        tab="sheets",
        title=f"Drop {or_404(stock_sheet(visit.actor, key))['name']} from the stock?",
        intro="The sheet that you keep is deleted for good. Copies that are in play stay.",
        button="Drop it",
    )
