"""A campaign of each game, in mid-fight, for somebody who wants to look around first.

Each is a script in this folder, played through the same functions that the pages call. Its dice are
fresh each time, so a script's prose does not depend on them, and an order that they have made
impossible is left out.
"""

from contextlib import suppress
from importlib.resources import files
from typing import Any, NamedTuple

from django.db import transaction
from django.urls import reverse

from turnpost.engine.orders import OrderError
from turnpost.engine.stunts import StuntOutcome
from turnpost.files.game_file import starter_games
from turnpost.files.parsing import load_yaml
from turnpost.rulesets import load_ruleset
from turnpost.table.accounts.campaigns import create_campaign, memberships_of
from turnpost.table.accounts.invitations import accept_invitation, invite
from turnpost.table.accounts.users import create_user, find_user
from turnpost.table.boards.images import read_portrait, set_portrait
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.boards.scenes import start_scene
from turnpost.table.demo.portraits import draw_portrait
from turnpost.table.errors import Refused
from turnpost.table.links import SIGN_IN_LINK
from turnpost.table.models import Board, Character, Member, Round, User
from turnpost.table.play import live_round, load_play
from turnpost.table.rounds import desk
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.orders import read_order, save_order
from turnpost.table.rounds.proposals import read_players_post, save_proposal
from turnpost.table.rounds.publishing import publish_round
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.sheets import add_sheets
from turnpost.table.stock import keep_in_stock

# A reserved domain, and unconfirmed, so that no mail is ever sent to these people.
ADDRESS = "{}@demo.invalid"
GM = "Demo GM"
SCRIPTS = ("dock", "relay", "ford")


class DemoLink(NamedTuple):
    label: str
    url: str
    """It signs its holder in, and opens the page that shows them the most."""


@transaction.atomic
def install_demo() -> list[DemoLink]:
    """Adds the campaigns unless they are there. The links are the GM's, and one for each game."""
    scripts = [_read_data(name) for name in SCRIPTS]
    if find_user(_address(GM)) is None:
        shapes = _read_data("portraits")
        for script in scripts:
            _play_script(script, shapes)
    players = (_link("a player", script["visitor"], script, "fight") for script in scripts)
    return [_link("the GM", GM, scripts[0], "desk"), *players]


def _link(role: str, name: str, script: dict[str, Any], route: str) -> DemoLink:
    user = _demo_user(name)
    # Since the demo was added, its campaign may have been renamed, left or deleted.
    for member in memberships_of(user):
        if member.campaign.name == script["name"]:
            page = reverse(route, args=[member.campaign.key])
            label = f"{role} of {script['name']}, in {load_ruleset(script['rules']).title}"
            return DemoLink(label, f"{SIGN_IN_LINK.to(user)}?next={page}")
    return DemoLink(role, SIGN_IN_LINK.to(user))


def _play_script(script: dict[str, Any], shapes: dict[str, Any]) -> None:
    gm = _start_campaign(script)
    cast = {character.name: character for character in add_sheets(gm, script["fighters"])}
    for name, colours in script["portraits"].items():
        set_portrait(gm, cast[name], read_portrait(draw_portrait(colours, shapes)))
    keep_in_stock(gm, {key: value for key, value in script["fighters"][-1].items() if key != "at"})
    start_scene(gm, **script["scene"])
    _write_posts(gm, cast, Board.IG, script["opening"])

    round: Round | None = start_fight(gm)
    for played in script["rounds"]:
        if round:
            _play_round(gm, cast, round, played)
            round = live_round(gm.campaign)
    _write_posts(gm, cast, Board.IG, script["said_since"])
    _write_posts(gm, cast, Board.OOG, script["table_talk"])
    if round:
        _give_orders(gm, cast, round, script["locked"], lock=True)
        for name, post in script["unconfirmed"].items():
            _propose(gm, cast[name], round, post)


def _start_campaign(script: dict[str, Any]) -> Member:
    starters = starter_games(load_ruleset(script["rules"]))
    house = starters[script["starter"]].house.model_dump(mode="json") if starters else None
    gm = create_campaign(_demo_user(GM), script["name"], script["rules"], script["about"], house)
    for player in filter(None, (sheet.get("player") for sheet in script["fighters"])):
        accept_invitation(invite(gm).token, _demo_user(player))
    for place in script["places"]:
        take_gm_step(gm, "add_place", place)
    return gm


def _write_posts(
    gm: Member, cast: dict[str, Character], board: Board, posts: list[dict[str, str]]
) -> None:
    """Each post is under its character's name, or "GM". Table talk is by the character's player."""
    for [(speaker, text)] in map(dict.items, posts):
        character = cast.get(speaker)
        new = NewPost(text, character=character if board == Board.IG else None)
        write_post((character and character.member) or gm, board, new)


def _play_round(
    gm: Member, cast: dict[str, Character], round: Round, played: dict[str, Any]
) -> None:
    _give_orders(gm, cast, round, played["orders"])
    for stunt in desk.stunts_of(load_play(gm.campaign)):
        outcome = StuntOutcome(fighter=stunt.fighter, text=played["outcomes"][stunt.fighter])
        desk.add_decisions(gm, round.key, [outcome])
    if story := played.get("story"):
        desk.edit_story(gm, round.key, story)
    publish_round(gm, round.key)


def _give_orders(
    gm: Member,
    cast: dict[str, Character],
    round: Round,
    orders: dict[str, list[str]],
    lock: bool = False,
) -> None:
    """Each order may have its description after it."""
    for name, (text, *description) in orders.items():
        character = cast[name]
        with suppress(OrderError, Refused):
            order = read_order(gm, character, text)
            author = character.member or gm
            save_order(author, round.key, character, order, "".join(description), lock=lock)


def _propose(gm: Member, character: Character, round: Round, post: str) -> None:
    play = load_play(gm.campaign)
    with suppress(OrderError, Refused):
        reading = read_players_post(post, play.fighter_of(character), play.fight)
        save_proposal(
            character.member or gm,
            round.key,
            character,
            post,
            reading.order,
            question=reading.question,
            answers=[answer.label for answer in reading.answers],
            description=reading.description,
        )


def _read_data(name: str) -> Any:
    return load_yaml(files(__name__).joinpath(f"{name}.yaml").read_text("utf-8"))


def _demo_user(name: str) -> User:
    return find_user(_address(name)) or create_user(name, _address(name))


def _address(name: str) -> str:
    return ADDRESS.format(name.lower().replace(" ", "-"))
