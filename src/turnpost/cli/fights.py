"""`turnpost new`, `play` and `verify`: starting and refereeing a fight file, and checking dice."""

import json
import sys
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Literal

import typer
from rich.console import Console

from turnpost.cli.inputs import FightFileArgument, naming_input, play_input, read_input
from turnpost.cli.terminal import styled, wants_colour, warn
from turnpost.dice import new_seed
from turnpost.errors import TurnpostError, counted, quoted
from turnpost.files.dice_record import SIZE_LIMIT, verify_record
from turnpost.files.played import Played, Posts
from turnpost.markup import Document, write_pieces
from turnpost.markup.terminal import renderable
from turnpost.rulesets import load_ruleset

NEW_FILE_HEADER = """\
# {title}. Save this as fight.yaml, and put in your own fighters.
# Each round, add a step with the orders and run: turnpost play fight.yaml
# Add --format bbcode, markdown, wiki or discord for posting, and --as gm to see the secrets.
rules: {rules}
title: A first fight
# Dice that are not written down come from the seed. Keep it from your players.
seed: "{seed}"
# With `open`, players see NPCs' numbers as well as their condition.
npc_numbers: hidden
"""


def new(rules: Annotated[str, typer.Argument(help="The game, such as narnia or 3d6.")]) -> None:
    """Print a commented fight file to start from."""
    game = load_ruleset(rules)
    header = NEW_FILE_HEADER.format(title=game.title, rules=game.name, seed=new_seed())
    print(header + game.starter.strip("\n"))


class OutputFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    BBCODE = "bbcode"
    WIKI = "wiki"
    HTML = "html"
    DISCORD = "discord"
    JSON = "json"


class BoardChoice(StrEnum):
    OOG = "oog"
    IG = "ig"
    BOTH = "both"


def play(
    file: FightFileArgument,
    output: Annotated[
        OutputFormat, typer.Option("--format", case_sensitive=False, help="The markup, or JSON.")
    ] = OutputFormat.TEXT,
    viewer: Annotated[
        str | None,
        typer.Option(
            "--as",
            metavar="gm|public|NAME",
            help="Whose view: a fighter or player by name. Posts default to public, JSON to gm.",
        ),
    ] = None,
    board: Annotated[
        BoardChoice,
        typer.Option(case_sensitive=False, help="The numbers (oog), the story (ig) or both."),
    ] = BoardChoice.BOTH,
    step: Annotated[
        str | None,
        typer.Option(metavar="N|all", help="Which step: the last by default, 0 for the opening."),
    ] = None,
) -> None:
    """Referee a fight file and print the posts."""
    which = _read_step_option(step)
    played = play_input(file)
    if output is OutputFormat.JSON:
        state = played.as_dict(
            "gm" if viewer is None else viewer, None if which == "all" else which
        )
        print(json.dumps(state, indent=2, ensure_ascii=False))
    else:
        posts = played.posts("public" if viewer is None else viewer, which)
        _print_posts(posts, board, output)
        _warn_of_secret_step(played, which, posts[-1].step)
    sys.stdout.flush()
    for warning in played.warnings:
        warn(warning)
    if played.differences:
        heading = "The fight does not end as the file expects:"
        print(heading, *played.differences, sep="\n  ", file=sys.stderr)
        raise typer.Exit(1)


def _read_step_option(text: str | None) -> int | Literal["all"] | None:
    if text is None:
        return None
    if text.lower() == "all":
        return "all"
    if not (text.isdecimal() and len(text) < 10):
        raise TurnpostError(f'--step takes a step\'s number or "all", not {quoted(text)}.')
    return int(text)


def _print_posts(posts: list[Posts], board: BoardChoice, output: OutputFormat) -> None:
    chosen = list(_posts_on_board(posts, board))
    if not chosen:
        warn("There is no story to tell of this step, so it has no IG post.")
    for number, (label, post) in enumerate(chosen):
        if number:
            print()
        if output is OutputFormat.TEXT and wants_colour():
            _print_in_colour(post, label if board is BoardChoice.BOTH else "")
        else:
            _print_as_markup(post, label if board is BoardChoice.BOTH else "", output)


def _posts_on_board(posts: list[Posts], board: BoardChoice) -> Iterator[tuple[str, Document]]:
    for step in posts:
        if board is not BoardChoice.IG:
            yield "OOG post", step.oog
        if board is not BoardChoice.OOG and step.ig:
            yield "IG post", step.ig


def _print_in_colour(post: Document, label: str) -> None:
    console = Console()
    if label:
        console.rule(label, style="dim")
    console.print(renderable(post))


def _print_as_markup(post: Document, label: str, output: OutputFormat) -> None:
    pieces = write_pieces(post, output)
    for number, piece in enumerate(pieces, 1):
        if number > 1:
            print()
        title = f"{label or 'Post'}, part {number} of {len(pieces)}" if len(pieces) > 1 else label
        if title:  # A line to cut at, which no markup takes for anything but text.
            print(f"{f' {title} ':─^60}\n")
        print(piece.removesuffix("\n"))


def _warn_of_secret_step(played: Played, asked: int | Literal["all"] | None, shown: int) -> None:
    wanted = asked if isinstance(asked, int) else len(played.steps) - 1
    if asked != "all" and shown != wanted:
        warn(
            f"Step {wanted} is secret from this viewer, so there is nothing new to post. "
            f"This is step {shown} again; add --as gm to see step {wanted}."
        )


SHORTEST_HEAD = 12


def verify(
    file: Annotated[str, typer.Argument(help="A downloaded dice record, or - to read it in.")],
    head: Annotated[
        list[str] | None,
        typer.Option(help="A head from a results post, which the record must contain."),
    ] = None,
) -> None:
    """Check a campaign's dice record. Exits 1 if it has been tampered with."""
    if any(len(given) < SHORTEST_HEAD for given in head or ()):
        raise TurnpostError(f"Give at least the first {SHORTEST_HEAD} characters of a head.")
    data = read_input(file, SIZE_LIMIT)
    with naming_input(file):
        verdict = verify_record(data, head or ())
    if verdict.faults:
        print(styled("This record does not hold.", "red", bold=True), *verdict.faults, sep="\n")
        raise typer.Exit(1)
    print(styled("This record holds.", "green", bold=True))
    print(f"{counted(verdict.entries, 'entry', 'entries')}, ending at the head {verdict.head}")
    print(f"Rolls made again from revealed seeds: {verdict.checked:,}")
    print(f"Rolls whose seed is not revealed yet: {verdict.waiting:,}")
    print(f"Rolls made on other dice, which cannot be checked: {verdict.elsewhere:,}")
    print("Undone:" if verdict.undone else "Nothing was undone.", *verdict.undone, sep="\n  ")
    if verdict.exports:
        print("Archives, which hold the live seeds, were taken by:", *verdict.exports, sep="\n  ")
