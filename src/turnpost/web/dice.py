"""Rolls and skill checks outside a fight's orders, and the dice record."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe

from turnpost.table.accounts.members import playable_characters
from turnpost.table.boards.rolls import post_check, post_roll, skills_of
from turnpost.table.dice_record import (
    record_file,
    record_page,
    release_secret_seed,
    replace_seed,
    uses_public_seed,
)
from turnpost.table.models import Character
from turnpost.table.play import live_round
from turnpost.web.access import Access, Visit, campaign_page
from turnpost.web.boards.threads import add_thread_field
from turnpost.web.exports import text_download
from turnpost.web.form_handling import (
    choose_many_field,
    form_data,
    form_page,
    submit_button,
)


class _WhoRollsForm(forms.Form):
    secret = forms.BooleanField(
        label="Keep it secret", required=False, help_text="Only you and the GMs will know of it."
    )

    def __init__(
        self, visit: Visit, characters: list[Character], *args: Any, **options: Any
    ) -> None:
        super().__init__(*args, **options)
        add_thread_field(self, visit)
        if characters:
            self.fields["characters"] = choose_many_field(
                characters, label="For", help_text="Each one chosen gets a roll of their own."
            )
        self.fields["secret"] = self.fields.pop("secret")  # moves it to the end


class RollForm(_WhoRollsForm):
    dice = forms.CharField(
        widget=forms.TextInput({"autocapitalize": "none", "spellcheck": "false"}),
        help_text="Such as 1d20+5, 3d6 or 4d6kh3.",
    )
    label = forms.CharField(label="What it is for", required=False, max_length=80)


class SkillForm(forms.Form):
    """For a check, or a call for one."""

    skill = forms.ChoiceField()
    modifier = forms.IntegerField(
        required=False, min_value=-100, max_value=100, help_text="Plus is easier, minus is harder."
    )

    def __init__(self, skills: list[str], *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["skill"] = forms.ChoiceField(choices=[(skill, skill) for skill in skills])


class CheckForm(SkillForm, _WhoRollsForm):
    """It takes the skills, and then the visit and the characters."""


@campaign_page(Access.PLAYERS)
def roll_dice(visit: Visit) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        rollers = data.get("characters", [])
        post = post_roll(
            visit.actor, rollers, data["dice"], data["label"], data["secret"], data.get("thread")
        )
        return visit.url("post", post.key)

    characters = _characters_in_play(visit)
    form = RollForm(
        visit, characters, *form_data(visit.request), initial=_initial_choice(characters)
    )
    return form_page(visit, form, act, template="dice/roll.html", tab="talk", title="Roll dice")


@campaign_page(Access.PLAYERS)
def check_skill(visit: Visit) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        rollers, modifier = data.get("characters", []), data["modifier"] or 0
        post = post_check(
            visit.actor, rollers, data["skill"], modifier, data["secret"], scene=data.get("thread")
        )
        return visit.url("post", post.key)

    characters = _characters_in_play(visit)
    skills = skills_of(visit.campaign, characters)
    form = CheckForm(
        skills, visit, characters, *form_data(visit.request), initial=_initial_choice(characters)
    )
    return form_page(
        visit,
        form,
        act,
        template="dice/roll.html",
        tab="talk",
        title="Check a skill",
        no_skills=not skills,
    )


def _characters_in_play(visit: Visit) -> list[Character]:
    return [character for character in playable_characters(visit.actor) if character.present]


def _initial_choice(characters: list[Character]) -> dict[str, list[str]]:
    """Somebody with only one character need not tick them."""
    return {"characters": [characters[0].key]} if len(characters) == 1 else {}


@require_safe
@campaign_page(Access.READERS)
def dice_record(visit: Visit, before: int | None = None) -> HttpResponse:
    entries = record_page(visit.campaign, before)
    return visit.render(
        "dice/record.html",
        "dice",
        entries=entries,
        is_latest=before is None,
        earlier=entries[-1].number if entries and entries[-1].number > 1 else None,
        is_between_fights=not uses_public_seed(live_round(visit.campaign)),
    )


@require_safe
@campaign_page(Access.READERS)
def download_record(visit: Visit) -> HttpResponse:
    return text_download(record_file(visit.campaign), "dice-record.json", "application/json")


@require_POST
@campaign_page(Access.MEMBERS)
def reveal_seed(visit: Visit) -> HttpResponse:
    done = "The seed is revealed, and every public roll so far can be checked."
    return submit_button(visit.request, lambda: replace_seed(visit.actor), visit.url("dice"), done)


@require_POST
@campaign_page(Access.GMS)
def release_secret_rolls(visit: Visit) -> HttpResponse:
    done = "The secret rolls so far are now in the record."
    return submit_button(
        visit.request, lambda: release_secret_seed(visit.actor), visit.url("dice"), done
    )
