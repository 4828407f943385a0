"""What all forms share: acting on one only once, keeping what was typed, and common fields.

Any `<form method="post">` that is handled by `submit` or `form_page` keeps what was typed:

- If it is refused, it comes back filled in.
- If its sender taps something else first, or the network fails, static/turnpost/typing.js has kept
  the typing in their browser, and puts it back when that form is next shown. It forgets once
  `submit` has saved the form. A view that saves in another way calls `confirm_saved`. Without
  scripts nothing can do that, so give buttons that belong together one form, which each saves.
- If the session has ended, `held_forms` carries the form through signing in.

A form that edits something stored should also survive a second device or a second GM:

    form = merge_or_ask(NoteForm(*form_data(request), initial={"text": note.text}))

Changes to different fields are then merged, and a change to the same field is asked about: see
`merging`. A template that does not include forms/fields.html must show `{{ form.shown_input }}`.
"""

import logging
import re
from collections.abc import Callable, Iterable
from functools import partial
from hashlib import sha256
from typing import Any, NoReturn, Protocol, TypeAlias

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render

from turnpost.errors import TurnpostError
from turnpost.files.sources import format_size
from turnpost.table import limits
from turnpost.table.accounts.users import time_zones
from turnpost.table.boards.images import Picture
from turnpost.table.cleaning import storable
from turnpost.table.errors import NOT_SAVED, OUTAGES, describe_outage, describe_refusal
from turnpost.table.locking import submit_once, write_transaction
from turnpost.table.models import Member
from turnpost.web.access import Visit

Act: TypeAlias = Callable[[dict[str, Any]], str]
"""Takes a form's cleaned data, calls a command, and returns the address to go to."""
Parse: TypeAlias = Callable[[], dict[str, Any]]
"""Reads what was typed, saves nothing, and returns values to add to the cleaned data."""

SENT_BEFORE = "That form had been sent already, so nothing more was done."

log = logging.getLogger(__name__)


def form_data(request: HttpRequest) -> tuple[Any, Any]:
    """The arguments that bind a form to a POST, and leave it unbound otherwise."""
    return (request.POST, request.FILES) if request.method == "POST" else (None, None)


def submit(
    request: HttpRequest, form: forms.BaseForm, act: Act, parse: Parse = dict
) -> HttpResponse | None:
    """A redirect if the form was sent and acted on. Otherwise None, and the form says why.

    `act` runs in a write transaction, which other writers wait for. Slow reading belongs in
    `parse`, which runs before it begins.
    """
    if form.is_valid():
        try:
            response = HttpResponseRedirect(_act_once(request, _parse_first(form, act, parse)))
            # A button that borrows another form's fields has not saved them.
            return confirm_saved(request, response) if form.fields else response
        except TurnpostError as error:
            form.add_error(None, describe_refusal(error))
        except OUTAGES as error:
            log.error("A form could not be saved: %s", describe_outage(error))
            form.add_error(None, NOT_SAVED)
        # `act` may have queued a success message before it was rolled back.
        getattr(messages.get_messages(request), "_queued_messages", []).clear()
    return None


def confirm_saved(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Tells typing.js that it can forget its copy of the form that this request sent."""
    if re.fullmatch("[a-z0-9]{1,20}", record := request.POST.get("kept-as", "")):
        response.set_cookie(f"saved-{record}", "1", max_age=24 * 60 * 60, samesite="Lax")
    response["X-Form-Saved"] = "1"
    return response


def submit_button(
    request: HttpRequest, act: Callable[[], object], back: str, done: str = ""
) -> HttpResponse:
    """Acts on a form that is only a button, and redirects to `back` with `done` or the error."""
    return submit_or_go_back(request, _reporting(request, act, back, done), back)


def submit_or_go_back(request: HttpRequest, act: Act, back: str) -> HttpResponse:
    """`submit_button`, for an `act` that says where to go if it works."""
    form = forms.Form(request.POST)
    response = submit(request, form, act)
    for error in form.non_field_errors():
        messages.error(request, str(error))
    return response or HttpResponseRedirect(back)


def form_page(
    origin: Visit | HttpRequest,
    form: forms.BaseForm,
    act: Act,
    *,
    template: str = "form.html",
    tab: str = "",
    **context: Any,
) -> HttpResponse:
    """A page that is one form. form.html takes `title` and `button`, and may take `intro`."""
    request = origin.request if isinstance(origin, Visit) else origin
    if response := submit(request, form, act):
        return response
    if isinstance(origin, Visit):
        return origin.render(template, tab, form=form, **context)
    return render(request, template, {"form": form, **context})


def confirmation_page(
    origin: Visit | HttpRequest, act: Callable[[], object], then: str, done: str = "", **page: Any
) -> HttpResponse:
    """A `form_page` that is only a question and a button. It leads to `then`, with `done`."""
    request = origin.request if isinstance(origin, Visit) else origin
    form = forms.Form(*form_data(request))
    return form_page(origin, form, _reporting(request, act, then, done), **page)


def _reporting(request: HttpRequest, act: Callable[[], object], then: str, done: str) -> Act:
    def act_and_report(_: object) -> str:
        act()
        messages.success(request, done)
        return then

    return act_and_report


def _parse_first(form: forms.BaseForm, act: Act, parse: Parse) -> Callable[[], str]:
    """Runs `parse` now, and returns the rest of the work.

    A refusal is put off until then. A form that is sent twice may no longer parse, as when it
    ended its round the first time, and it must still be answered as a repeat.
    """
    try:
        return partial(act, parse() | form.cleaned_data)
    except TurnpostError as error:
        return partial(_refuse, error)


def _refuse(error: TurnpostError) -> NoReturn:
    raise error


def _act_once(request: HttpRequest, act: Callable[[], str]) -> str:
    """Runs `act` in a transaction, unless this very form has been acted on already."""
    # Django masks the CSRF token afresh for each page, so it tells one showing of a form from
    # the next. The fields count too: somebody who goes back and changes them means a new act.
    if "csrfmiddlewaretoken" not in request.POST:
        with write_transaction():
            return act()
    files = [(file.name, file.size) for _, files in request.FILES.lists() for file in files]
    fields = [pair for pair in request.POST.lists() if not re.search("password|^kept-as$", pair[0])]
    done = submit_once(sha256(ascii((request.path, fields, files)).encode()).hexdigest(), act)
    if done.is_repeat:
        messages.info(request, SENT_BEFORE)
    return done.answer


def same_text(one: str, other: str) -> bool:
    """Compares text regardless of line endings, which a browser changes."""
    return storable(one).strip() == storable(other).strip()


class Choosable(Protocol):
    """Anything that a form can offer by name and send back by key."""

    @property
    def key(self) -> str: ...

    @property
    def name(self) -> str: ...


def _label(thing: Choosable) -> str:
    return thing.label if isinstance(thing, Member) else thing.name


def choose_one_field(things: Iterable[Choosable], none: str = "", **options: Any) -> forms.Field:
    """A menu that cleans to the thing chosen. `none` is the label for choosing nothing."""
    by_key = {thing.key: thing for thing in things}
    choices = [(key, _label(thing)) for key, thing in by_key.items()]
    return forms.TypedChoiceField(
        choices=[("", none), *choices] if none else choices,
        coerce=by_key.__getitem__,
        empty_value=None,
        required=not none,
        error_messages={"invalid_choice": "That choice is no longer there. Choose again."},
        **options,
    )


def choose_many_field(things: Iterable[Choosable], **options: Any) -> forms.Field:
    """Checkboxes that clean to a list of the things chosen."""
    by_key = {thing.key: thing for thing in things}
    return forms.TypedMultipleChoiceField(
        choices=[(key, _label(thing)) for key, thing in by_key.items()],
        coerce=by_key.__getitem__,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": "One of those is no longer there. Choose again."},
        **options,
    )


def time_zone_choices() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in time_zones()]


class PictureField(forms.FileField):
    """Reads the image here, so that the slow work is done before any lock is taken."""

    ACCEPT = "image/jpeg,image/png,image/gif,image/webp"
    HELP = f"JPEG, PNG, GIF or WebP, up to {format_size(limits.IMAGE_BYTES)}."

    def __init__(self, read: Callable[[bytes], Picture], **options: Any) -> None:
        widget = forms.FileInput({"accept": self.ACCEPT})
        super().__init__(widget=widget, help_text=self.HELP, **options)
        self.read = read

    def clean(self, data: Any, initial: Any = None) -> Picture | None:
        file = super().clean(data, initial)
        try:
            return self.read(file.read(limits.IMAGE_BYTES + 1)) if file else None
        except TurnpostError as error:
            raise forms.ValidationError(str(error)) from None
