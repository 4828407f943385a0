"""The GM's calls for a roll, the players' answers, and the skills that the composer offers."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.views.decorators.http import require_POST, require_safe

from turnpost.table.accounts.members import playable_characters
from turnpost.table.boards import roll_calls
from turnpost.table.boards.rolls import skills_by_character, skills_of
from turnpost.table.models import Character
from turnpost.web.access import Access, Visit, campaign_page
from turnpost.web.boards.threads import add_thread_field
from turnpost.web.dice import SkillForm
from turnpost.web.form_handling import (
    choose_many_field,
    form_data,
    form_page,
    submit_button,
    submit_or_go_back,
)


class CallForm(SkillForm):
    field_order = ["characters"]

    reason = forms.CharField(
        label="What it is for", required=False, max_length=200, help_text="It heads the result."
    )
    secret = forms.BooleanField(
        label="Keep it secret", required=False, help_text="Only its player and the GMs learn of it."
    )

    def __init__(self, skills: list[str], party: list[Character], *args: Any) -> None:
        super().__init__(skills, *args)
        self.fields["characters"] = choose_many_field(party, label="From")
        self.order_fields(self.field_order)


@campaign_page(Access.PLAYERS)
def calls_page(visit: Visit) -> HttpResponse:
    """The rolls that are waiting. A GM calls for more here."""

    def act(data: dict[str, Any]) -> str:
        asked = data["skill"], data["modifier"] or 0, data["reason"], data["secret"]
        roll_calls.call_for_roll(visit.actor, data["characters"], *asked, data.get("thread"))
        messages.success(visit.request, "The players have been told.")
        return visit.url("roll-calls")

    party = roll_calls.callable_characters(visit.actor)
    form = CallForm(skills_of(visit.campaign, party), party, *form_data(visit.request))
    add_thread_field(form, visit)
    return form_page(
        visit,
        form,
        act,
        template="dice/calls.html",
        tab="talk",
        title="Call for a roll" if visit.actor.is_gm else "Rolls that the GM has called for",
        button="Call for it",
        calls=roll_calls.visible_calls(visit.actor),
    )


@require_POST
@campaign_page(Access.PLAYERS)
def answer_or_withdraw(visit: Visit, key: str) -> HttpResponse:
    request, member, back = visit.request, visit.actor, visit.url("roll-calls")
    if "withdraw" in request.POST:
        return submit_button(
            request, lambda: roll_calls.withdraw_call(member, key), back, "It is withdrawn."
        )

    def roll(_: object) -> str:
        return visit.url("post", roll_calls.answer_call(member, key).key)

    return submit_or_go_back(request, roll, back)


@require_safe
@campaign_page(Access.PLAYERS)
def skill_rolls(visit: Visit) -> HttpResponse:
    """Buttons for the composer. They load on request, so that a board need not load the game."""
    member = visit.actor
    skills = skills_by_character(visit.campaign, playable_characters(member))
    labels = [
        f"{name}: {skill}" if member.is_gm or len(skills) > 1 else skill
        for name, theirs in skills.items()
        for skill in theirs
    ]
    return visit.render("dice/skill_rolls.html", "", labels=labels)
