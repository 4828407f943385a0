"""The GM's desk and log, and pasting a forum thread as the round's orders."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from turnpost.engine.reader.threads import read_thread
from turnpost.engine.secrets import GM
from turnpost.errors import TurnpostError, listed
from turnpost.forecast.chances import gives_odds
from turnpost.forecast.scenario import can_simulate
from turnpost.table.boards.maps import live_map
from turnpost.table.play import Play
from turnpost.table.rounds import desk as at_desk
from turnpost.table.rounds.desk import desk_entries
from turnpost.table.rounds.fight_view import fight_view
from turnpost.table.rounds.history import (
    gm_log,
    last_round_in,
    recent_talk,
    undoable_round,
    undoable_step,
)
from turnpost.table.rounds.holds import DECIDED, clock_trouble, is_decided, task_for_the_gm
from turnpost.table.rounds.lifecycle import close_round, current_round, start_fight
from turnpost.table.rounds.pace import pause_clock, resume_clock
from turnpost.table.rounds.steps import take_agreed_steps
from turnpost.table.sheet_requests import requests_for
from turnpost.web.access import Access, Visit, campaign_page, play_page
from turnpost.web.desk.gm_orders import GmOrdersForm, read_orders, save_orders
from turnpost.web.desk.step_words import read_for_now, steps_field
from turnpost.web.desk.steps import menu_field, offered_steps, report_steps
from turnpost.web.fight.maps import fight_map, map_html
from turnpost.web.form_handling import form_data, submit

LOG_LENGTH = 200


@play_page(Access.GMS)
def desk(visit: Visit, play: Play) -> HttpResponse:
    """One form, so that whichever button is pressed, the orders that were typed are saved."""
    member, posted = visit.actor, visit.request.POST
    entries = desk_entries(play, member)
    form = GmOrdersForm(entries, form_data(visit.request)[0], last_orders=at_desk.last_orders(play))
    form.fields["steps"] = steps_field(play.fight)
    form.fields["menu"] = menu_field(offered_steps(play), play.fight)
    reading = read_for_now(posted.get("steps", ""), play)

    def act(data: dict[str, Any]) -> str:
        round_key = posted.get("round", "")
        if round_key or play.round:
            current_round(play, round_key)
        if reading.problem:
            form.add_error("steps", reading.problem)
        elif reading.steps and not ("take" in posted and reading.was_seen(form)):
            raise TurnpostError('Check how your steps were read, and press "Take these steps".')
        if not reading.warning:  # Otherwise the round goes, and its orders with it.
            save_orders(member, round_key, form, data["orders"], must_decide="preview" in posted)
        if reading.steps:
            report_steps(visit, *take_agreed_steps(member, reading.steps, reading.warning))
            return visit.url("desk")
        return _press_button(visit, play, round_key, data["menu"])

    if response := submit(visit.request, form, act, lambda: _parse(visit, play, form)):
        return response
    silent = [entry.character.name for entry in entries if entry.is_silent]
    undecided = [entry.character.name for entry in entries if entry.is_undecided]
    may_end = is_decided(play)
    last = last_round_in(play, member)
    map = fight_map(play, GM, last) if play.round else live_map(play, GM)
    return visit.render(
        "desk/desk.html",
        "desk",
        play=play,
        view=fight_view(play, member),
        sheets_waiting=len(requests_for(member)) if play.game.approves_sheets else 0,
        map=map and map_html(map, visit.campaign.key),
        last=last,
        viewer=GM,
        talk=recent_talk(play, last.published_at if last else None, member) if play.round else (),
        form=form,
        reading=reading,
        task=task_for_the_gm(play) or (DECIDED if may_end else ""),
        may_end=may_end,
        trouble=clock_trouble(play),
        silent=listed(silent),
        undecided=listed(undecided),
        undoable_round=undoable_round(play),
        undoable_step=undoable_step(play),
        log=gm_log(member, 3),
        can_simulate=can_simulate(play.fight),
        gives_odds=gives_odds(play.fight),
    )


def _press_button(visit: Visit, play: Play, round_key: str, step: str) -> str:
    """Does what the desk's button asks once its orders are saved, and says where to go next."""
    member, posted, said = visit.actor, visit.request.POST, "Saved."
    if "preview" in posted:
        if not current_round(play, round_key).was_previewed:
            at_desk.preview_round(member, round_key)
        return visit.url("draft")
    if "open" in posted and step:
        return visit.url("step", step)
    if "extend" in posted:
        return visit.url("extend", current_round(play, round_key).key)
    if "start" in posted:
        start_fight(member)
        said = "Initiative is rolled, and the players have been asked for their orders."
    elif "pause" in posted:
        pause_clock(member)
        said = "The clock is paused."
    elif "resume" in posted:
        resume_clock(member)
        said = "The clock is running again."
    elif "close" in posted:
        close_round(member, round_key)
        said = "Orders are closed."
    elif "repeat" in posted:
        said = at_desk.repeat_orders(member, round_key)
    messages.success(visit.request, said)
    return visit.url("desk")


@require_safe
@campaign_page(Access.GMS)
def log_page(visit: Visit) -> HttpResponse:
    entries = gm_log(visit.actor, LOG_LENGTH)
    return visit.render("desk/log.html", "desk", log=entries, most=LOG_LENGTH)


class PasteThreadForm(forms.Form):
    thread = forms.CharField(
        label="The round's posts",
        widget=forms.Textarea({"rows": 14}),
        help_text="Copy them from the forum in one piece, names and all. Nothing is saved yet.",
    )


@play_page(Access.GMS)
def paste_thread(visit: Visit, play: Play) -> HttpResponse:
    if "confirm" in visit.request.POST:
        return _save_thread_orders(visit, play)
    form = PasteThreadForm(*form_data(visit.request))
    if form.is_valid():
        try:
            current_round(play, visit.request.POST.get("round", ""))
            thread = read_thread(form.cleaned_data["thread"], play.fight)
        except TurnpostError as error:
            form.add_error(None, str(error))
        else:
            named = {post.name for post in thread.posts}
            entries = desk_entries(play, visit.actor)
            # Those with a post come first. The rest have boxes too, for text that was missed.
            entries.sort(key=lambda entry: entry.character.name not in named)
            orders = GmOrdersForm(entries, None, thread.posts)
            return visit.render(
                "desk/check_thread.html", "desk", play=play, form=orders, thread=thread
            )
    return visit.render("desk/thread.html", "desk", play=play, form=form)


def _save_thread_orders(visit: Visit, play: Play) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        round_key = visit.request.POST.get("round", "")
        save_orders(visit.actor, round_key, form, data["orders"], must_decide=False)
        messages.success(visit.request, "The thread's orders are saved.")
        return visit.url("desk")

    form = GmOrdersForm(desk_entries(play, visit.actor), visit.request.POST, ())
    return submit(visit.request, form, act, lambda: _parse(visit, play, form)) or visit.render(
        "desk/check_thread.html", "desk", play=play, form=form
    )


def _parse(visit: Visit, play: Play, form: GmOrdersForm) -> dict[str, Any]:
    if round_key := visit.request.POST.get("round", ""):
        current_round(play, round_key)
    return {"orders": read_orders(visit.actor, play, form)}
