"""Buttons. Each holds all that it means in its id, so it works after any restart.

An id is a kind and some fields, as in "do:CAMPAIGN:lock:ROUND:CHARACTER:0:DIGEST". Whoever can see
a button can read its id, so an id holds no secret, and never says who may press it.
"""

from collections.abc import Iterable, Sequence

from discord import ButtonStyle
from discord.ui import Button, View

from turnpost.markup.discord import message_length
from turnpost.messages.follow_ups import MY_STATUS, WRITE_MY_POST, Choice, FollowUp
from turnpost.table.models import Round

BUTTONS_A_MESSAGE = 25
LONGEST_LABEL = 80

_STYLES = {
    Choice.WRITE: ButtonStyle.primary,
    Choice.PREVIEW: ButtonStyle.primary,
    Choice.CONFIRM: ButtonStyle.success,
    Choice.ANSWER: ButtonStyle.success,
    Choice.ACCEPT: ButtonStyle.success,
    Choice.LOCK: ButtonStyle.danger,  # Red is for what cannot be taken back.
    Choice.PUBLISH: ButtonStyle.danger,
    Choice.END_FIGHT: ButtonStyle.danger,
}


def round_buttons(round: Round) -> View:
    """For under a call for orders or a status message. They act for whoever presses them."""
    follow_ups = [
        FollowUp(Choice.WRITE, round.key, label=WRITE_MY_POST),
        MY_STATUS,
        FollowUp(Choice.DESK, label="GM's desk"),
    ]
    return view_of(follow_up_buttons(round.campaign.key, follow_ups))


def follow_up_buttons(campaign_key: str, follow_ups: Iterable[FollowUp]) -> list[Button[View]]:
    by_id = {follow_up_fields(campaign_key, each): each for each in follow_ups}
    return [
        button(each.label, "do", *fields, style=_STYLES.get(each.choice, ButtonStyle.secondary))
        for fields, each in by_id.items()
    ]


def follow_up_fields(campaign_key: str, follow_up: FollowUp) -> tuple[str, ...]:
    choice, round_key, key, number, seen, _ = follow_up
    return campaign_key, choice, round_key, key, str(number), seen


def read_follow_up(fields: Sequence[str]) -> tuple[str, FollowUp]:
    """The reverse of `follow_up_fields`."""
    campaign_key, choice, round_key, key, number, seen = fields
    return campaign_key, FollowUp(Choice(choice), round_key, key, int(number), seen)


def button(label: str, *fields: object, style: ButtonStyle = ButtonStyle.secondary) -> Button[View]:
    custom_id = ":".join(map(str, fields))
    return Button(label=shortened(label, LONGEST_LABEL), custom_id=custom_id, style=style)


def view_of(buttons: Iterable[Button[View]]) -> View:
    view = View(timeout=None)
    for each in buttons:
        view.add_item(each)
    view.stop()  # Otherwise discord.py keeps it for ever. Presses are routed by their ids.
    return view


def shortened(text: str, most: int) -> str:
    """Cuts out the middle, since a label often has a name at one end and a verb at the other."""
    short, kept = " ".join(text.split()), most // 2
    while message_length(short) > most:
        short, kept = f"{short[: kept - 1]}…{short[-kept:]}", kept - 1
    return short
