"""Starting a campaign: afresh, with the questions that its game leaves open, or from an archive."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from turnpost.engine.fight import AnyRuleset
from turnpost.engine.sheet import HouseRules
from turnpost.files.game_file import starter_games
from turnpost.files.sources import format_size
from turnpost.rulesets import installed_rulesets
from turnpost.table import limits
from turnpost.table.accounts.campaigns import create_campaign
from turnpost.table.models import User
from turnpost.table.restoring import restore_upload, unpack_upload
from turnpost.web.access import account_page
from turnpost.web.campaigns import CampaignForm
from turnpost.web.form_handling import form_data, form_page, submit
from turnpost.web.model_forms.form import schema_of

_STARTER = "starter-game"  # No house rule can have this name.


class GameChoice(NamedTuple):
    radio: Any
    questions: list[forms.BoundField]


def _question_field(question: str, answers: list[Any], usual: Any) -> forms.Field:
    """Cleans to the value that was chosen, or to None if it was not answered."""
    values = {str(value): value for value, _ in answers}
    return forms.TypedChoiceField(
        label=question,
        choices=[(str(value), words) for value, words in answers],
        coerce=values.__getitem__,
        empty_value=None,
        initial=str(usual),
        required=False,
        widget=forms.RadioSelect,
    )


def _questions_of(rules: AnyRuleset) -> Iterator[tuple[str, forms.Field]]:
    """A field for each house rule that is marked with `asks`, after one for any starter games."""
    if rules.starter_games:
        yield _STARTER, _starter_field(rules)
    house: type[HouseRules] = rules.house_rules
    for key, schema in schema_of(house)["properties"].items():
        if "asks" in schema:
            yield key, _question_field(schema["asks"], schema["answers"], schema.get("default"))


def _starter_field(rules: AnyRuleset) -> forms.Field:
    """Cleans to the house rules of the starter game that was chosen, or to None."""
    games = starter_games(rules)
    choices = [(name, f"{game.title}. {game.about}") for name, game in games.items()]
    return forms.TypedChoiceField(
        label="What kind of dice does your game roll?",
        choices=[("", "I will set up my own, or load a game file"), *choices],
        coerce=lambda name: games[name].house.model_dump(mode="json"),
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )


class NewCampaignForm(CampaignForm):
    """It holds every game's questions. The style sheet shows those of the chosen game."""

    other_dice = _question_field(
        "May players roll their own dice?",
        [
            (False, "No: every die is rolled here, where anyone can check it"),
            (True, "Yes: they may give a number that they rolled elsewhere, on trust"),
        ],
        usual=False,
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        working, faults = installed_rulesets()
        self.fields["rules"] = forms.ChoiceField(
            choices=[(rules.name, rules.title) for rules in working],
            widget=forms.RadioSelect,
            help_text=" ".join(["The game cannot be changed later.", *map(str, faults)]),
        )
        self._asked = {rules.name: dict(_questions_of(rules)) for rules in working}
        for game, questions in self._asked.items():
            self.fields |= {f"{game}-{key}": field for key, field in questions.items()}

    def games(self) -> Iterator[GameChoice]:
        for radio, (game, keys) in zip(self["rules"], self._asked.items(), strict=True):
            yield GameChoice(radio, [self[f"{game}-{key}"] for key in keys])

    def house_rules(self) -> dict[str, Any]:
        game = self.cleaned_data["rules"]
        answers = {key: self.cleaned_data[f"{game}-{key}"] for key in self._asked[game]}
        starter: dict[str, Any] = answers.pop(_STARTER, None) or {}
        return starter | {key: value for key, value in answers.items() if value is not None}


@account_page
def new_campaign(request: HttpRequest, user: User) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        house, other_dice = form.house_rules(), bool(data["other_dice"])
        gm = create_campaign(user, data["name"], data["rules"], data["about"], house, other_dice)
        return reverse("people", args=[gm.campaign.key])

    form = NewCampaignForm(*form_data(request))
    return form_page(request, form, act, template="campaigns/new.html", title="Start a campaign")


class ArchiveForm(forms.Form):
    archive = forms.FileField(
        widget=forms.FileInput({"accept": ".zip,application/zip"}),
        help_text=f"The zip file from More → Export, of up to "
        f"{format_size(limits.REQUEST_BYTES)}. Whoever runs this server can restore a larger one.",
    )


@account_page
def restore_archive(request: HttpRequest, user: User) -> HttpResponse:
    def unpack() -> dict[str, Any]:
        file = form.cleaned_data["archive"]
        return {"upload": unpack_upload(user, file, file.name)}

    def act(data: dict[str, Any]) -> str:
        campaign = restore_upload(user, data["upload"]).campaign
        messages.success(
            request,
            f"{campaign.name} is restored, and its dice record holds. "
            "Nobody else has been told: invite each of them back.",
        )
        return reverse("people", args=[campaign.key])

    form = ArchiveForm(*form_data(request))
    page = {
        "title": "Restore a campaign",
        "intro": "You will be its GM, in your own place if it has your address, or else in the old "
        "GM's. It starts private. The others keep their posts and characters, and come back when "
        "they accept your invitation.",
        "button": "Restore it",
    }
    return submit(request, form, act, unpack) or render(request, "form.html", {"form": form} | page)
