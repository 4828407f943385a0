"""Downloading a campaign's game as a file, and loading one after seeing what it would replace."""

import json
from base64 import b64decode, b64encode
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from turnpost.errors import TurnpostError
from turnpost.files.game_file import (
    SIZE_LIMIT,
    GameFile,
    read_game,
    starter_games,
    what_a_load_changes,
    write_game,
)
from turnpost.table.game import load_game
from turnpost.table.play import Play
from turnpost.web.access import Access, Visit, play_page
from turnpost.web.exports import text_download
from turnpost.web.form_handling import form_data, submit


class LoadGameForm(forms.Form):
    """Once valid, it has the `game` and the `changes` that loading it would make."""

    file = forms.FileField(label="A game file", required=False)
    kept = forms.CharField(required=False, widget=forms.HiddenInput)
    """The file in base 64, since a browser does not send it again with the confirmation."""

    def __init__(self, play: Play, *args: Any) -> None:
        super().__init__(*args)
        self.play, self.starters = play, starter_games(play.rules)
        self.game: GameFile | None = None
        self.changes: list[str] = []
        self.source = b""
        if self.starters:
            choices = [("", "—"), *((name, game.title) for name, game in self.starters.items())]
            self.fields["starter"] = forms.ChoiceField(
                label="Or a starter game", required=False, choices=choices
            )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        file, starter = data.get("file"), self.starters.get(data.get("starter", ""))
        if self.errors:
            return data
        if bool(file or data["kept"]) == bool(starter):
            raise forms.ValidationError("Choose one game to load.")
        try:
            self.source = file.read(SIZE_LIMIT + 1) if file else b64decode(data["kept"])
            game = starter or read_game(self.source, file.name if file else "", self.play.rules)
            self.changes, self.game = what_a_load_changes(game, self.play.everyone), game
        except TurnpostError as error:
            raise forms.ValidationError(str(error)) from None
        except ValueError:
            raise forms.ValidationError("The file did not arrive. Choose it again.") from None
        return data

    @property
    def digest(self) -> str:
        return sha256(json.dumps(self.changes).encode()).hexdigest()

    @property
    def to_keep(self) -> str:
        return b64encode(self.source).decode()


@play_page(Access.GMS)
def game_file(visit: Visit, play: Play) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        if form.game:
            load_game(visit.actor, form.game, form.changes if agreed == form.digest else [])
        messages.success(visit.request, "The game is loaded. The desk can undo this.")
        return visit.url("moves")

    form, agreed = LoadGameForm(play, *form_data(visit.request)), visit.request.POST.get("agreed")
    is_confirmed = form.is_valid() and form.changes and agreed
    if is_confirmed and (response := submit(visit.request, form, act)):
        return response
    return visit.render("game/file.html", "settings", form=form)


@require_safe
@play_page(Access.GMS)
def download_game(visit: Visit, play: Play) -> HttpResponse:
    text = write_game(visit.campaign.name, play.fight)
    return text_download(text, "game.yaml", "application/yaml; charset=utf-8")
