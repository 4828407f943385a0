"""Two campaigns that differ only in a secret with no open effect give a player the same pages."""

import re
from datetime import timedelta
from functools import cache
from itertools import count

import pytest
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from tests.maps.hosted import add_places
from tests.messages.test_answering import say
from tests.table.fights import make_party
from tests.table.helpers import client_of, image_file, url
from tests.web.routes import ROUTES, furnish, nothing, page
from tests.web.test_access import PATHS
from turnpost.table import dice_record
from turnpost.table.boards.images import read_picture, read_portrait, set_portrait
from turnpost.table.boards.maps import map_png
from turnpost.table.boards.pages import PageSettings, add_picture, create_page
from turnpost.table.boards.posts import NewPost, edit_post, write_post
from turnpost.table.boards.rolls import post_roll
from turnpost.table.boards.scenes import open_thread
from turnpost.table.models import Undo
from turnpost.table.models.keys import KEY_PATTERN
from turnpost.table.rounds.history import results_of
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.map_editing import set_map_picture
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.rounds.undo import undo_round
from turnpost.table.sheets import add_sheets

CREW = [
    {
        "name": "ELV",
        "side": "crew",
        "player": "Ann",
        "ht": 40,
        "weapons": [{"name": "gun", "skill": 14}],
    },
    {"name": "Cyvon", "side": "crew", "player": "Bob", "ht": 40},
]
CAPTAIN = {"name": "Captain", "side": "garrison", "ht": 40}
SNIPER = {"name": "Sniper", "side": "garrison", "ht": 9, "hidden": True}

TOMORROW = timezone.now() + timedelta(days=1)
UNEQUAL_BY_NATURE = [
    r'(?<="csrfmiddlewaretoken" value=")\w+',
    r"\b[0-9a-f]{64}\b",
    r"\d{4}-\d\d-\d\dT[\d:+]+|\w{3} \d+ \w{3} \d{4}, \d\d:\d\d",
]


def private_thread(table):
    cyvon = table.seat("Cyvon")
    cellar = open_thread(table.gm, "The cellar", [cyvon])
    write_post(table.bob, "ig", NewPost("Psst, @Ann [[1d6]]", cyvon, needs_gm=True, scene=cellar))
    post_roll(table.bob, [cyvon], "3d6", "Psst", scene=cellar)
    return cellar


def private_page(table):
    title = f"Psst {table.campaign.pages.count()}"
    page = create_page(table.gm, PageSettings(title, [table.seat("Cyvon")], True), "Psst")
    add_picture(table.gm, page, read_picture(image_file().read()))


def private_fight(table):
    """A whole one before the open fight, with a round that is played again."""
    if table.round is None:
        start_fight(table.gm, private_thread(table))
        for how in (Undo.REOPEN, Undo.RULE_AGAIN, None):
            table.order("Cyvon", "hold")
            hold_still(table)
            played = table.publish()
            if how:
                undo_round(table.gm, played.key, how)
        take_gm_step(table.gm, "end")


SECRETS = {
    "a private thread": private_thread,
    "a private page": private_page,
    "a private fight": private_fight,
    "a hidden fighter who holds": lambda t: add_sheets(
        t.gm, [SNIPER | {"name": f"Sniper {t.campaign.log.count()}"}]
    ),
    "a whisper": lambda t: write_post(
        t.bob, "ig", NewPost("Psst [[1d6]]", t.seat("Cyvon"), whisper_to=[])
    ),
    "a post of private lines": lambda t: write_post(
        t.gm, "ig", NewPost("[private=Cyvon]Psst [[1d6]][/private]")
    ),
    "a secret roll": lambda t: post_roll(t.gm, [], "3d6", secret=True),
    "an NPC's numbers": nothing,
    "a part of her profile for the GM alone": lambda t: note(t, "ELV", "Curse (GM only)"),
    "a private part of another's profile": lambda t: note(t, "Cyvon", "Diary (private)"),
    "an NPC's profile and gear": lambda t: take_gm_step(
        t.gm, "gear", {"fighter": "Captain", "item": "keycard"}
    ),
}


def note(table, name, label):
    """Adds to a profile, as an entry of its own and within a section."""
    text = f"Secret {table.campaign.log.count()}"
    changes = {"profile": {label: text, "Past": {label: text}}}
    take_gm_step(table.gm, "sheet", {"fighter": name, "changes": changes})
    take_gm_step(table.gm, "award", {"number": f"Debt {label}", "by": 5, "fighters": [name]})


def pages_of_a_player(monkeypatch, secret=nothing, captain=CAPTAIN, afterwards=nothing):
    """Every page that Ann can get, in a campaign with fixed dice that is then rolled back."""
    seeds = count()
    monkeypatch.setattr(dice_record, "new_seed", lambda: f"seed {next(seeds)}")
    with transaction.atomic():
        table = make_party("3d6", [*CREW, captain])
        secret(table)
        furnish(table, before_publishing=hold_still)
        secret(table)
        table.order("ELV", "attack Captain", lock=True)
        hold_still(table)
        table.played = table.publish()
        secret(table)
        afterwards(table)
        table.outsider, client, pages = table.bob.user, client_of(table.ann), {}
        for name, route in ROUTES.items():
            campaign = [table.campaign.key] if "<key:campaign>" in PATHS[name] else []
            address = reverse(name, args=[*campaign, *route.arguments(table)])
            response = client.get(address, follow=True)
            is_text = not response.streaming and re.search("text|json", response["Content-Type"])
            pages[name] = (response.status_code, levelled(response.text) if is_text else "")
        book = b"".join(client.get(url("book", table), {"talk": "yes"}).streaming_content)
        pages["book"] = 200, levelled(book.decode())
        pages["search"] = 200, levelled(client.get(url("search", table), {"q": "s"}).text)
        for name in ("ELV", "Cyvon", "Captain"):
            for route in ("sheet", "sheet-history", "edit-sheet", "sheet-number"):
                response = client.get(url(route, table, table.seat(name).key))
                pages[route, name] = (response.status_code, levelled(response.text))
            pages["by message", name] = say(table, table.ann, f"Sheet: {name}")
        transaction.set_rollback(True)
    return pages


def hold_still(table):
    for fighter in table.play.fight.standing():
        if fighter.is_npc:
            table.order(fighter.name, "hold")


def levelled(text):
    for pattern in UNEQUAL_BY_NATURE:
        text = re.sub(pattern, "…", text)
    return re.sub(rf"(?<![a-zA-Z0-9])(?:[\w:-]{{30,}}|{KEY_PATTERN})(?![a-zA-Z0-9])", "…", text)


@pytest.fixture(autouse=True)
def _one_moment(monkeypatch):
    """Time passes, but only by a tick, so that no page's clock differs."""
    ticks = count()
    monkeypatch.setattr(timezone, "now", lambda: TOMORROW + timedelta(microseconds=next(ticks)))


@cache
def plain_pages():
    with pytest.MonkeyPatch.context() as monkeypatch:
        return pages_of_a_player(monkeypatch)


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.slow
def test_a_secret_with_no_open_effect_changes_no_page(db, monkeypatch, secret):
    captain = CAPTAIN | {"ht": 44, "skills": {"Bluff": 15}} if "numbers" in secret else CAPTAIN
    plain = plain_pages()
    other = pages_of_a_player(monkeypatch, SECRETS[secret], captain)
    assert "What happened in turn 2" in plain["fight"][1]
    for name in plain:
        assert other[name] == plain[name], name


def cellar(table):
    """A hidden place that would be a short cut, and change the shape of any diagram."""
    name = f"cellar {table.campaign.log.count()}"
    ways = {"dock": 5, "street": 5}
    add_places(table, [{"name": name, "near": ways, "hidden": True, "pin": [0.25, 0.3]}])
    return name


def lurker(table, at="dock"):
    """Hidden, with a portrait, and of a side that would take a shape and a line in the key."""
    sheet = SNIPER | {"name": f"Lurker {table.campaign.log.count()}", "side": "ghosts", "at": at}
    [character] = add_sheets(table.gm, [sheet])
    set_portrait(table.gm, character, read_portrait(image_file().read()))


def lurker_in_a_cellar(table):
    lurker(table, cellar(table))


@pytest.mark.parametrize(
    ("secret", "has_picture"), [(cellar, False), (lurker, False), (lurker_in_a_cellar, True)]
)
def test_a_secret_changes_no_byte_of_a_players_maps(db, monkeypatch, secret, has_picture):
    def seen_with(secret):
        pictures = []

        def prepare(table):
            if not table.play.fight.places:
                add_places(table)
                if has_picture:
                    set_map_picture(table.gm, read_picture(image_file().read()))
            secret(table)

        def draw(table):
            pictures.append(map_png(table.campaign, results_of(table.played, table.ann).map))

        return pages_of_a_player(monkeypatch, prepare, afterwards=draw) | {"PNG": pictures}

    plain, other = seen_with(nothing), seen_with(secret)
    assert all('data-place="yard"' in plain[name][1] for name in ("fight", "round", "talk"))
    for name in plain:
        assert other[name] == plain[name], name


def test_a_private_line_changes_no_page_and_nor_does_editing_it(db, monkeypatch):
    def say(line):
        def write(table):
            text = f"Rain [[1d20]].{line} It stops.\n\n{line}\n\nDawn [[1d20]]."
            post = write_post(table.bob, "ig", NewPost(text, table.seat("Cyvon")))
            edit_post(table.bob, post, text.replace("Psst", "Hush"))
            monkeypatch.setitem(ROUTES, "post-details", page(set(), lambda _: [post.key]))

        return pages_of_a_player(monkeypatch, write)

    plain, other = say(""), say(" [private=Gwen]Psst, @Ann [[1d20]][/private]")
    assert "It stops." in plain["post-details"][1]
    for name in ROUTES:
        assert other[name] == plain[name], name


def test_a_private_fight_that_is_still_on_changes_no_page(db, monkeypatch):
    def end(table):
        take_gm_step(table.gm, "end")

    def fight_on(table):
        end(table)
        start_fight(table.gm, private_thread(table))
        hold_still(table)
        table.publish()
        table.order("Cyvon", "hold", lock=True)

    plain = pages_of_a_player(monkeypatch, afterwards=end)
    other = pages_of_a_player(monkeypatch, afterwards=fight_on)
    for name in ROUTES:
        assert other[name] == plain[name], name


def test_the_comparison_notices_what_is_done_in_the_open(db, monkeypatch):
    def bless(table):
        take_gm_step(table.gm, "add_modifier", {"fighter": "Cyvon", "to": "dodge", "amount": 1})

    plain, other = plain_pages(), pages_of_a_player(monkeypatch, bless)
    assert {"fight", "round", "talk", "dice"} <= {n for n in ROUTES if plain[n] != other[n]}
