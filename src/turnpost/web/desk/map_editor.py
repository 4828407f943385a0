"""The GM's map editor. Each thing that it does is a plain form, which map_editor.js also sends."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django import forms
from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.utils.http import urlencode

from turnpost.engine.fight import Step
from turnpost.engine.models import NAME_LIMIT
from turnpost.engine.place_steps import AddPlace, ChangePlace, ClearPlaces, MoveTo, RemovePlace
from turnpost.engine.places import COVER_LIMIT, USUAL_COVER, YARD_LIMIT, Place
from turnpost.engine.secrets import GM
from turnpost.engine.validation import validate
from turnpost.maps.svg import MapLinks
from turnpost.table.boards.images import read_picture
from turnpost.table.boards.maps import live_map
from turnpost.table.errors import Refused
from turnpost.table.models import LogEntry
from turnpost.table.play import Play
from turnpost.table.rounds.map_editing import set_map_picture, set_pin, undoable_map_change
from turnpost.table.rounds.steps import take_agreed_steps
from turnpost.web.access import Access, Visit, play_page
from turnpost.web.desk.steps import report_steps
from turnpost.web.fight.maps import map_html
from turnpost.web.form_handling import PictureField, form_data, form_page, submit
from turnpost.web.merging import merge_or_ask

USUAL_YARDS = 20
_GONE = {"invalid_choice": "“%(value)s” is no longer there. Choose again."}


def _choices(names: Iterable[str]) -> list[tuple[str, str]]:
    return [(name, name) for name in names]


def _place_field(label: str, play: Play, **options: Any) -> forms.Field:
    choices = _choices(play.fight.places)
    return forms.ChoiceField(label=label, choices=choices, error_messages=_GONE, **options)


def _take(visit: Visit, kind: type[Step], *steps: dict[str, Any]) -> LogEntry:
    return take_agreed_steps(visit.actor, [validate(kind, fields) for fields in steps])[0]


class _PlaceFields(forms.Form):
    name = forms.CharField(max_length=NAME_LIMIT)
    cover = forms.IntegerField(
        required=False,
        min_value=0,
        max_value=COVER_LIMIT,
        help_text=f"How much harder it is to shoot anyone there: {USUAL_COVER} for half the body.",
    )
    exit = forms.BooleanField(required=False, label="An exit from the fight")
    hidden = forms.BooleanField(required=False, label="Hidden from the players")

    def clean_cover(self) -> int:
        return self.cleaned_data["cover"] or 0


class _EditorForm(forms.Form):
    """One of the editor's forms. The page tells them apart by a hidden field, `do`."""

    does: ClassVar[str]

    def __init__(self, visit: Visit, play: Play) -> None:
        is_sent = visit.request.POST.get("do") == self.does
        data, files = form_data(visit.request) if is_sent else (None, None)
        super().__init__(data, files, auto_id=f"{self.does}-%s")
        self.visit = visit
        self.fields["do"] = forms.CharField(initial=self.does, widget=forms.HiddenInput)
        self.add_fields(play)

    def add_fields(self, play: Play) -> None:
        """Adds those that depend on the fight."""

    def save(self, data: dict[str, Any]) -> LogEntry:
        raise NotImplementedError


class _AddPlaceForm(_EditorForm, _PlaceFields):
    does = "add"

    def add_fields(self, play: Play) -> None:
        # So that a whole map can be typed in, one place after another.
        self.fields["name"].widget.attrs["autofocus"] = "added" in self.visit.request.GET
        if places := play.fight.places:
            known = [name for name in places if name not in places.hidden]
            self.fields["near"] = _place_field("Next to", play, initial=[None, *known][-1])
            self.fields["yards"] = forms.IntegerField(
                min_value=1, max_value=YARD_LIMIT, initial=USUAL_YARDS
            )
        else:
            self.fields["name"].help_text = "Everyone starts in the first place."
        self.order_fields(["name", "near", "yards"])

    def save(self, data: dict[str, Any]) -> LogEntry:
        near = {data["near"]: data["yards"]} if "near" in data else {}
        fields = {key: data[key] for key in _PlaceFields.base_fields}
        return _take(self.visit, AddPlace, fields | {"near": near})


class _WayForm(_EditorForm):
    does = "way"

    def add_fields(self, play: Play) -> None:
        self.places = play.fight.places
        self.fields["start"] = _place_field("Between", play)
        self.fields["end"] = _place_field("And", play, initial=[None, *play.fight.places][-1])
        self.fields["yards"] = forms.IntegerField(
            min_value=0, max_value=YARD_LIMIT, help_text="0 closes the way."
        )

    def save(self, data: dict[str, Any]) -> LogEntry:
        if not data["yards"] and data["end"] not in self.places[data["start"]].near:
            raise Refused(f"There is no way between {data['start']} and {data['end']} to close.")
        fields = {"place": data["start"], "near": {data["end"]: data["yards"]}}
        return _take(self.visit, ChangePlace, fields)


class _MoveForm(_EditorForm):
    does = "move"

    def add_fields(self, play: Play) -> None:
        self.fields["fighters"] = forms.MultipleChoiceField(
            label="Who",
            choices=_choices(play.fight.fighters),
            initial=self.visit.request.GET.getlist("fighter"),
            widget=forms.CheckboxSelectMultiple,
            error_messages=_GONE | {"required": "Tick somebody."},
        )
        self.fields["place"] = _place_field("To", play)

    def save(self, data: dict[str, Any]) -> LogEntry:
        moves = ({"fighter": name, "place": data["place"]} for name in data["fighters"])
        return _take(self.visit, MoveTo, *moves)


class _PinForm(_EditorForm):
    does = "pin"

    across = forms.FloatField(min_value=0, max_value=100, label="From the left, in %")
    down = forms.FloatField(min_value=0, max_value=100, label="From the top, in %")

    def add_fields(self, play: Play) -> None:
        self.fields["place"] = _place_field("Place", play)
        self.order_fields(["place"])

    def save(self, data: dict[str, Any]) -> LogEntry:
        pin = round(data["across"] / 100, 3), round(data["down"] / 100, 3)
        return set_pin(self.visit.actor, data["place"], pin)


class _PictureForm(_EditorForm):
    does = "picture"

    picture = PictureField(read_picture, required=False)

    def save(self, data: dict[str, Any]) -> LogEntry:
        if "remove" in self.data:
            return set_map_picture(self.visit.actor, None)
        if not data["picture"]:
            raise Refused("Choose a picture first.")
        return set_map_picture(self.visit.actor, data["picture"])


class _ClearForm(_EditorForm):
    does = "clear"

    def save(self, data: dict[str, Any]) -> LogEntry:
        return _take(self.visit, ClearPlaces, {})


_FORMS = (_AddPlaceForm, _WayForm, _MoveForm, _PinForm, _PictureForm, _ClearForm)


@play_page(Access.GMS)
def edit_map(visit: Visit, play: Play) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        report_steps(visit, all_forms[data["do"]].save(data))
        return visit.url("edit-map") + ("?added" if data["do"] == _AddPlaceForm.does else "")

    all_forms = {kind.does: kind(visit, play) for kind in _FORMS}
    sent = next((form for form in all_forms.values() if form.is_bound), None)
    if sent and (response := submit(visit.request, sent, act)):
        return response
    fight = play.fight
    links = MapLinks(
        places={
            name: f"{visit.url('edit-place')}?{urlencode({'name': name})}" for name in fight.places
        },
        fighters={name: f"?{urlencode({'fighter': name})}#move" for name in fight.fighters},
    )
    view = live_map(play, GM)
    return visit.render(
        "desk/map_editor.html",
        "desk",
        play=play,
        forms=all_forms,
        sent=sent,
        drawing=view and map_html(view, visit.campaign.key, links),
        places=[
            (place, links.places[place.name], [*place.near.items()])
            for place in fight.places.values()
        ],
        picture=fight.places.picture,
        undoable_step=undoable_map_change(play),
    )


@play_page(Access.GMS)
def edit_place(visit: Visit, play: Play) -> HttpResponse:
    def act(data: dict[str, Any]) -> str:
        if "remove" in form.data:
            report_steps(visit, _take(visit, RemovePlace, {"place": place.name}))
        elif changes := {key: data[key] for key in data if data[key] != getattr(place, key)}:
            report_steps(visit, _take(visit, ChangePlace, {"place": place.name, **changes}))
        return visit.url("edit-map")

    if (found := play.fight.places.get(visit.request.GET.get("name", ""))) is None:
        messages.info(visit.request, "That place has been renamed or removed.")
        return HttpResponseRedirect(visit.url("edit-map"))
    place: Place = found
    form = merge_or_ask(_PlaceFields(*form_data(visit.request), initial=place.model_dump()))
    return form_page(visit, form, act, template="desk/place.html", tab="desk", title=place.name)
