"""Takes up follow-ups. One that needs words opens a box for them, which Discord calls a modal."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import discord
from discord.ui import Label, Modal, TextInput
from django.core.cache.backends.locmem import LocMemCache

from turnpost.discord.buttons import button, follow_up_fields, read_follow_up, shortened
from turnpost.discord.interactions import (
    Caller,
    Screen,
    answer,
    attempt,
    in_time,
    promise_answer,
    show,
)
from turnpost.errors import TurnpostError, counted
from turnpost.markup import Heading, Item, Items, Paragraph
from turnpost.markup.discord import message_length
from turnpost.messages.choosing import BOXES, Box, choose, open_box
from turnpost.messages.follow_ups import Choice, FollowUp
from turnpost.table.discord.seats import letters_waiting
from turnpost.table.discord.troubles import discord_troubles
from turnpost.table.errors import describe_refusal
from turnpost.table.models import Member
from turnpost.table.outbox.delivery import undelivered_letters

FIELD_LENGTH, MOST_FIELDS = 4000, 5
LONGEST_TITLE, LONGEST_EXAMPLE = 45, 100
FIELDS_FOR_A_SHEET = 3

_UNBLOCK = (
    "Discord refuses them. Allow direct messages in this server's privacy settings, unblock the "
    "bot, and then use /dms."
)

_refused_text = LocMemCache("refused text", {"TIMEOUT": 24 * 60 * 60})
"""So that a box opens again as it was left. After a restart, the refusal still quotes it."""


async def press(interaction: discord.Interaction, *fields: str) -> None:
    await take_up(interaction, *read_follow_up(fields))


async def press_again(interaction: discord.Interaction, *fields: str) -> None:
    """Opens a box with what it held when it was refused."""
    await take_up(interaction, *read_follow_up(fields), again=True)


async def take_up(
    interaction: discord.Interaction, campaign_key: str, follow_up: FollowUp, again: bool = False
) -> None:
    """With no campaign's key, it is for the campaign of the channel."""
    if follow_up.choice not in BOXES:
        await answer(interaction, partial(carry_out, campaign_key, follow_up, ""))
        return
    found = await in_time(partial(_open, Caller.of(interaction), campaign_key, follow_up))
    if isinstance(found, Screen):
        await promise_answer(interaction)
        await show(interaction, found)
        return
    # Everything is checked again when the box comes back, so a busy database need not stop it.
    busy = "The game is busy, so anything that you sent before is not shown here."
    campaign_key, box = found or (
        campaign_key,
        BOXES[follow_up.choice]._replace(follow_up=follow_up, example=busy),
    )
    refused = _refused_text.get(_refused_key(interaction, campaign_key, box.follow_up))
    if refused and (again or not box.text):
        box = box._replace(text=refused)
    await interaction.response.send_modal(_modal(campaign_key, box))


async def submit(interaction: discord.Interaction, *fields: str) -> None:
    campaign_key, follow_up = read_follow_up(fields)
    text = "\n".join(filter(None, _typed_in(interaction.data))).strip()
    kept_as = _refused_key(interaction, campaign_key, follow_up)
    _refused_text.set(kept_as, text)
    await promise_answer(interaction)
    work = partial(carry_out, campaign_key, follow_up, text, Caller.of(interaction))
    screen = await attempt(work, text)
    if not screen.is_refusal:
        _refused_text.delete(kept_as)
    elif not screen.buttons:
        screen.buttons = [button("Try again", "again", *follow_up_fields(campaign_key, follow_up))]
    await show(interaction, screen)


def carry_out(campaign_key: str, follow_up: FollowUp, text: str, caller: Caller) -> Screen:
    member = caller.seat(campaign_key)
    screen = Screen.of(member, choose(caller.message(member, text), follow_up))
    if follow_up.choice in (Choice.STATUS, Choice.DESK) and (notes := [*_undelivered(member)]):
        screen.blocks = [*screen.blocks, Heading("Not getting through", 2), Items(notes)]
    return screen


def _undelivered(member: Member) -> Iterator[Item]:
    """What the web's Outbox shows, for those who never go there."""
    if waiting := letters_waiting(member):
        cure = _UNBLOCK if member.discord_link.trouble else "To get them, use /dms."
        yield Item(f"{counted(waiting, 'private message')} could not be sent to you. {cure}")
    troubles = discord_troubles(member)
    yield from map(Item, troubles)
    others = undelivered_letters(member).exclude(user=None).exclude(member=member)
    for name, trouble in dict.fromkeys(others.values_list("user__name", "trouble")):
        if f"{name}: {trouble}" not in troubles:
            yield Item(f"A letter to {name} has not arrived. {trouble}")


def _open(caller: Caller, campaign_key: str, follow_up: FollowUp) -> tuple[str, Box] | Screen:
    try:
        member = caller.seat(campaign_key)
        found = open_box(member, follow_up)
    except TurnpostError as refusal:
        return Screen([Paragraph(describe_refusal(refusal))])
    return (member.campaign.key, found) if isinstance(found, Box) else Screen.of(member, found)


def _refused_key(interaction: discord.Interaction, campaign_key: str, follow_up: FollowUp) -> str:
    """It leaves out the round, so a post that came too late is there for the next."""
    choice, key, number = follow_up.choice, follow_up.key, follow_up.number
    return f"{interaction.user.id}:{campaign_key}:{choice}:{key}:{number}"


def _modal(campaign_key: str, box: Box) -> Modal:
    """A post from the web may be longer than one field holds, and then it fills several."""
    parts, example = list(_split(box.text)), box.example
    if len(parts) > MOST_FIELDS:
        parts, example = [""], "What you sent before is too long to show here. This replaces it."
    if box.follow_up.choice is Choice.PASTE_SHEET:
        parts += [""] * (FIELDS_FOR_A_SHEET - len(parts))
    custom_id = ":".join(["box", *follow_up_fields(campaign_key, box.follow_up)])
    modal = Modal(title=shortened(box.title, LONGEST_TITLE), custom_id=custom_id)
    for number, part in enumerate(parts):
        field: TextInput[Modal] = TextInput(
            custom_id=f"part-{number}",
            style=discord.TextStyle.paragraph,
            default=part or None,
            placeholder=None if number else shortened(example, LONGEST_EXAMPLE) or None,
            required=not (number or box.may_be_empty),
            max_length=FIELD_LENGTH,
        )
        modal.add_item(Label(text="Continued" if number else box.label, component=field))
    modal.stop()  # As for a view: what comes back is routed by its id.
    return modal


def _split(text: str) -> Iterator[str]:
    """Parts that each fit a field, cut at the end of a line if there is one, or else of a word."""
    while message_length(text) > FIELD_LENGTH:
        fits = text.encode("utf-16-le")[: 2 * FIELD_LENGTH].decode("utf-16-le", "ignore")
        ends = (fits.rfind(gap, len(fits) * 3 // 4) for gap in "\n ")
        end = next((end for end in ends if end > 0), None)
        yield fits[:end]
        text = text[len(fits) if end is None else end + 1 :]
    yield text


def _typed_in(data: Any) -> Sequence[str]:
    return [part["component"].get("value", "") for part in data["components"]]
