"""Changes to how the map looks: its picture, and the pins on it.

They change nothing in play, so they are in the GM's log and can be undone, but nothing is posted.
"""

import json
from dataclasses import replace

from turnpost.dice import TRIAL_DICE
from turnpost.engine.events import Event
from turnpost.engine.place_steps import PLACE_STEPS, ChangePlace
from turnpost.engine.places import Pin
from turnpost.engine.reports import Report
from turnpost.engine.secrets import GM_ALONE
from turnpost.engine.validation import validate
from turnpost.files.writing import step_data
from turnpost.maps.view import MapPicture
from turnpost.table.boards.images import Picture, save_image
from turnpost.table.errors import Refused
from turnpost.table.locking import write_as
from turnpost.table.models import LogEntry, Member
from turnpost.table.models.accounts import GM_ROLES
from turnpost.table.models.game import EntryKind
from turnpost.table.play import Play, append_to_log, load_play
from turnpost.table.rounds.history import undoable_step

_KIND = "map_looks"


def set_map_picture(member: Member, picture: Picture | None) -> LogEntry:
    """The picture that this replaces is kept, since earlier rounds and an undo still show it."""
    with write_as(member, GM_ROLES, "change the map"):
        play, stored = load_play(member.campaign), None
        if picture:
            image = save_image(play.campaign, picture)
            stored = MapPicture(image.key, image.width, image.height)
        elif not play.fight.places.picture:
            raise Refused("The map has no picture.")
        after = play.fight.with_places(replace(play.fight.places, picture=stored))
        text = "The map has a new picture." if picture else "The map's picture is removed."
        return append_to_log(play, EntryKind.STEP, after, report=_report("Map picture", text))


def set_pin(member: Member, place: str, pin: Pin) -> LogEntry:
    with write_as(member, GM_ROLES, "change the map"):
        play = load_play(member.campaign)
        step = validate(ChangePlace, {"place": play.fight.places.find(place).name, "pin": pin})
        after = step.apply(play.fight, TRIAL_DICE).fight
        text = f"The pin of {step.place} is {pin[0]:.0%} across and {pin[1]:.0%} down."
        steps = [step_data(step, {}, play.rules)]
        return append_to_log(play, EntryKind.STEP, after, steps, _report("Move a pin", text))


def changes_only_looks(report: Report) -> bool:
    """Whether a log entry's report is one of this module's, so that undoing it is no ruling."""
    return [event.kind for event in report.events] == [_KIND]


def undoable_map_change(play: Play) -> LogEntry | None:
    """The latest step, if it can be undone and changed nothing but the map."""
    entry, of_the_map = undoable_step(play), {kind.key for kind in PLACE_STEPS}
    if entry and all(of_the_map & step.keys() for step in json.loads(entry.steps)):
        return entry
    return None


def _report(title: str, text: str) -> Report:
    return Report(title, events=(Event(_KIND, GM_ALONE, text),))
