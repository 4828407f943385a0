"""The slash commands for playing. Each fills in one text command, whose help describes it."""

import re
from collections.abc import Callable, Coroutine, Iterable
from typing import Any

import discord
from discord import app_commands

from turnpost.discord.boards.layout import post_lines
from turnpost.discord.bot import Bot
from turnpost.discord.boxes import carry_out, take_up
from turnpost.discord.buttons import follow_up_buttons, shortened
from turnpost.discord.interactions import NOT_IN, Caller, Screen, answer, in_time
from turnpost.engine.secrets import PUBLIC
from turnpost.errors import TurnpostError
from turnpost.markup import Block, Heading, Item, Items, Paragraph
from turnpost.markup.discord import Line, lines_of
from turnpost.messages.answering import Answer, read_command, read_message
from turnpost.messages.choosing import answer_with_follow_ups
from turnpost.messages.commands import COMMAND_NAMED, COMMANDS
from turnpost.messages.exchange import Exchange
from turnpost.messages.follow_ups import Choice, FollowUp
from turnpost.messages.personal import describe_commands
from turnpost.table.accounts.members import cast_of, members_of, playable_characters
from turnpost.table.boards.reading import report_document
from turnpost.table.boards.rolls import skills_of
from turnpost.table.boards.visibility import public_posts
from turnpost.table.discord.copies import channel_showing
from turnpost.table.discord.seats import seat_of
from turnpost.table.models import Member, Post

MOST_SUGGESTIONS, LONGEST_SUGGESTION = 25, 100
Suggestions = list[app_commands.Choice[str]]
Commands = tuple[app_commands.Command[Any, ..., None], ...]

_WHO = "Whom it is for, if you play more than one character"
_SECRET = "For you and the GM alone"


def suggesting(
    values: Callable[[Caller], Iterable[str]],
) -> Callable[[discord.Interaction, str], Coroutine[Any, Any, Suggestions]]:
    """Offers those of the values that hold what has been typed so far."""

    async def suggest(interaction: discord.Interaction, typed: str) -> Suggestions:
        try:
            known = await in_time(lambda: list(values(Caller.of(interaction))))
        except TurnpostError:  # The command itself says what is wrong.
            known = None
        fitting = (one for one in dict.fromkeys(known or ()) if typed.casefold() in one.casefold())
        return [
            app_commands.Choice(name=shortened(one, LONGEST_SUGGESTION), value=one)
            for one in fitting
            if len(one) <= LONGEST_SUGGESTION
        ][:MOST_SUGGESTIONS]

    return suggest


@suggesting
def _own_characters(caller: Caller) -> Iterable[str]:
    return (character.name for character in playable_characters(caller.seat()))


@suggesting
def _known_characters(caller: Caller) -> Iterable[str]:
    member = caller.seat()
    return (character.name for character in cast_of(member.campaign, member))


@suggesting
def _skills(caller: Caller) -> Iterable[str]:
    member = caller.seat()
    return skills_of(member.campaign, playable_characters(member))


@suggesting
def _listeners(caller: Caller) -> Iterable[str]:
    member = caller.seat()
    return (other.name for other in members_of(member.campaign) if other != member)


def _summary(name: str) -> str:
    """The first sentence of a text command's help. The rest is about how to type it."""
    _, meaning = next(iter(COMMAND_NAMED[name].help.values()))
    return meaning.partition(". ")[0].rstrip(".")


async def _run(interaction: discord.Interaction, name: str, text: str = "", who: str = "") -> None:
    def work(caller: Caller) -> Screen:
        member = caller.seat()
        message = caller.message(member, text)
        return _reply(caller, read_command(message, COMMAND_NAMED[name], _names(member, who)))

    await answer(interaction, work, text)


def _names(member: Member, who: str) -> str:
    """Discord turns "@Ann" into "<@123>". This gives the name that she has in the campaign."""

    def name(mention: re.Match[str]) -> str:
        seat = seat_of(member.campaign, int(mention[1]))
        return seat.name if seat else mention[0]

    return re.sub(r"<@!?(\d{1,18}|[1-8]\d{18})>", name, re.sub(r">\s*<@", ">, <@", who.strip()))


def _reply(caller: Caller, exchange: Exchange) -> Screen:
    screen = Screen.of(exchange.member, answer_with_follow_ups(exchange))
    is_roll = all(each.command.name in ("roll dice", "check") for each in exchange.instructions)
    if is_roll and not screen.is_refusal:
        lines = [line for post in exchange.posts for line in _roll_to_show_here(caller, post)]
        screen.public = Screen([], lines=lines) if lines else None
    return screen


def _roll_to_show_here(caller: Caller, post: Post) -> Iterable[Line]:
    """An open roll goes to table talk. It also shows in the game's channel where it was made."""
    shown_in = channel_showing(post)
    if not caller.bound_channel() or (shown_in and shown_in.channel_id == caller.channel_id):
        return ()
    if not public_posts(post.campaign).filter(pk=post.pk).exists():
        return ()
    if post.report:
        return lines_of(report_document(post.report, post.board, PUBLIC))
    return [*lines_of([Paragraph("", f"{caller.seat().name} rolls:")]), *post_lines(post.html)]


@app_commands.command(description="Write your post for this round, or change it")
async def post(interaction: discord.Interaction) -> None:
    await take_up(interaction, "", FollowUp(Choice.WRITE))


@app_commands.command(description=_summary("status"))
async def status(interaction: discord.Interaction) -> None:
    def work(caller: Caller) -> Screen:
        if (seats := caller.seats())[1:]:
            asks = ((s.campaign.key, FollowUp(Choice.STATUS, label=s.campaign.name)) for s in seats)
            buttons = [one for key, ask in asks for one in follow_up_buttons(key, [ask])]
            return Screen([Paragraph("Which campaign?")], buttons)
        return carry_out("", FollowUp(Choice.STATUS), "", caller)

    await answer(interaction, work)


@app_commands.command(description=_summary("roll dice"))
@app_commands.describe(dice="Such as 2d6+1", why="What it is for", secret=_SECRET, character=_WHO)
@app_commands.autocomplete(character=_own_characters)
async def roll(
    interaction: discord.Interaction,
    dice: str,
    why: str = "",
    secret: bool = False,
    character: str = "",
) -> None:
    text = f"{dice} # {why}" if why else dice
    await _run(interaction, "roll secret dice" if secret else "roll dice", text, character)


@app_commands.command(description=_summary("check"))
@app_commands.describe(skill="With any modifier, as in Prowl -2", secret=_SECRET, character=_WHO)
@app_commands.autocomplete(skill=_skills, character=_own_characters)
async def check(
    interaction: discord.Interaction, skill: str, secret: bool = False, character: str = ""
) -> None:
    await _run(interaction, "secret check" if secret else "check", skill, character)


@app_commands.command(description=_summary("my sheet"))
@app_commands.describe(name="Somebody else's, in place of yours")
@app_commands.autocomplete(name=_known_characters)
async def sheet(interaction: discord.Interaction, name: str = "") -> None:
    await _run(interaction, "sheet", name)


@app_commands.command(name="paste-sheet", description="Add a character, or replace your sheet")
async def paste_sheet(interaction: discord.Interaction) -> None:
    await take_up(interaction, "", FollowUp(Choice.PASTE_SHEET))


@app_commands.command(description=_summary("standing"))
@app_commands.describe(order='The order, or "none" to clear it', character=_WHO)
@app_commands.autocomplete(character=_own_characters)
async def standing(interaction: discord.Interaction, order: str, character: str = "") -> None:
    await _run(interaction, "standing", order, character)


@app_commands.command(description=_summary("away"))
@app_commands.describe(days='Such as "3 May to 9 May" or "until 9 May". "back" ends it.')
async def away(interaction: discord.Interaction, days: str) -> None:
    is_back = COMMAND_NAMED["back"].pattern.fullmatch(days.strip())
    await _run(interaction, "back" if is_back else "away", days)


@app_commands.command(description=_summary("whisper"))
@app_commands.describe(text="What you say", to="Who hears it besides the GM, such as Ben, Moss")
@app_commands.autocomplete(to=_listeners)
async def whisper(interaction: discord.Interaction, text: str, to: str = "") -> None:
    await _run(interaction, "whisper", text, to)


@app_commands.command(description="Any written command that /help lists")
@app_commands.describe(command="Such as Extend: 24. Leave it out to write several in a box.")
async def do(interaction: discord.Interaction, command: str = "") -> None:
    def work(caller: Caller) -> Screen:
        return _reply(caller, read_message(caller.message(caller.seat(), command)))

    if command:
        await answer(interaction, work, command)
    else:
        await take_up(interaction, "", FollowUp(Choice.COMMANDS))


@app_commands.command(name="help", description=_summary("help"))
async def show_help(interaction: discord.Interaction[Bot]) -> None:
    """It needs no seat, since it says how to get one."""
    commands = interaction.client.tree.get_commands(type=discord.AppCommandType.chat_input)
    slash = Items([Item(f"/{command.name}: {command.description}.") for command in commands])

    def work(caller: Caller) -> Screen:
        blocks: list[Block] = [Heading("Slash commands"), slash]
        if not (seats := caller.seats()):
            return Screen([Paragraph(NOT_IN), *blocks])
        member = max(seats, key=lambda seat: (seat.is_gm, seat.plays))
        how = Paragraph("Give these to /do, or send them to the bot as a direct message.")
        blocks += [Heading("Written commands"), how, *describe_commands(COMMANDS, member)]
        return Screen.of(member, Answer(blocks))

    await answer(interaction, work)


PLAYING_COMMANDS: Commands = (
    post, status, roll, check, sheet, paste_sheet, standing, away, whisper, do, show_help,
)  # fmt: skip
