"""What users stored with a release opens, whole, in this one. The files are never made again."""

import json
import zipfile
from pathlib import Path

import pytest
from django.db import connection
from django.urls import reverse

import turnpost
from tests.cli.running import run
from tests.table.helpers import client_of, make_table
from tests.upgrades.contents import contents_of, holds, play_on
from tests.upgrades.databases import unpack, upgraded
from turnpost.engine.reports import summaries
from turnpost.engine.secrets import GM, redact
from turnpost.files.bundles import open_bundle
from turnpost.files.dice_record import verify_record
from turnpost.files.game_file import read_game, what_a_load_changes
from turnpost.rulesets import load_ruleset
from turnpost.table.dice_record import record_file
from turnpost.table.game import load_game
from turnpost.table.models import Campaign, Post, Role, Scene, Stage
from turnpost.table.play import load_play
from turnpost.table.restoring import restore_campaign
from turnpost.table.rounds import orders

HERE = Path(__file__).parent


def stored(pattern):
    paths = sorted(HERE.glob(f"format-*/{pattern}"))
    assert paths
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(HERE)))


def expected(path):
    return json.loads(path.with_name("expected.json").read_text())


def check_whole_and_playable(campaign, was):
    """Returns what came of its next round. Format 1 recorded less than the later ones do."""
    play, gm = load_play(campaign), campaign.members.get(role=Role.GM)
    assert redact(summaries(play.fight), GM) == was["fighters"]
    assert campaign.posts.count() == was["posts"]
    if "contents" in was:
        now = contents_of(campaign)
        assert [key for key, then in was["contents"].items() if not holds(now[key], then)] == []

    seat = play.characters[was["locked"]]
    receipt = orders.lock_order(seat.member, play.round.key, seat)
    assert [list(own.roll.faces) for own in receipt.dice] == was["locked_dice"]

    def story(member):
        return client_of(member).get(reverse("story", args=[campaign.key])).text

    scenes = list(campaign.scenes.filter(is_private=False).order_by("number"))
    assert [scene.closed_at is None for scene in scenes] == [s == scenes[-1] for s in scenes]
    for scene in scenes:
        thread = client_of(gm).get(reverse("story-thread", args=[campaign.key, scene.key])).text
        assert all(post.key in thread for post in scene.posts.filter(board="ig"))

    assert "<em>between us</em>" in story(gm)
    assert "between us" not in story(seat.member)
    for words in was.get("for_the_gm", ()):
        assert (words in story(gm), words in story(seat.member)) == (True, False)
    for route in ("talk", "fight", "sheets", "dice", "desk"):
        assert client_of(gm).get(reverse(route, args=[campaign.key])).status_code == 200
    for round in campaign.rounds.filter(stage=Stage.PUBLISHED):
        assert client_of(gm).get(f"/c/{campaign.key}/rounds/{round.key}/").status_code == 200

    next_round = play_on(campaign)
    assert holds(next_round, was.get("next_round", {}))
    assert verify_record(record_file(campaign).encode(), [was["head"]]).faults == []
    return next_round


@stored("backup.zip")
def test_a_database_opens_and_plays_on(path, tmp_path, django_db_blocker):
    if connection.vendor == "sqlite":
        assert run("restore", path, "--data", tmp_path).returncode == 0
    else:  # A backup restores only to its own kind of database.
        with zipfile.ZipFile(path) as backup:
            backup.extractall(tmp_path)
    with django_db_blocker.unblock(), upgraded(tmp_path):
        assert Campaign.objects.count() == len(expected(path))
        for rules, was in expected(path).items():
            check_whole_and_playable(Campaign.objects.get(rules=rules), was)


def test_an_old_databases_scenes_become_threads(tmp_path, django_db_blocker):
    """The first release's database, with two more scenes in each campaign."""
    path = HERE / "format-1" / "backup.zip"
    columns = "campaign_id", "number", "title"
    with unpack(path, tmp_path) as old:
        for number in (98, 99):
            old.execute(
                "INSERT INTO table_scene (campaign_id, number, title, created_at) "
                f"SELECT id, {number}, 'Later', '2030-01-01 00:00:00' FROM table_campaign"
            )
        scenes = old.execute(f"SELECT {', '.join(columns)} FROM table_scene ORDER BY id").fetchall()
        posts = old.execute("SELECT key, scene_id FROM table_post ORDER BY id").fetchall()
    with django_db_blocker.unblock(), upgraded(tmp_path):
        assert list(Scene.objects.order_by("pk").values_list(*columns)) == scenes
        assert list(Post.objects.order_by("pk").values_list("key", "scene")) == posts
        assert {scene.number for scene in Scene.objects.filter(closed_at=None)} == {99}


@stored("*-archive.zip")
def test_an_archive_restores_and_plays_on(db, path):
    with open_bundle(path) as archive:
        campaign = restore_campaign(archive).campaign
    check_whole_and_playable(campaign, expected(path)[campaign.rules])


@stored("*-fight.yaml")
def test_a_downloaded_fight_plays_to_the_same_state(path):
    was = expected(path)[path.name.split("-")[0]]
    assert turnpost.play(path).as_dict()["fighters"] == was["fighters"]


@stored("*-game.yaml")
def test_a_game_file_gives_a_new_campaign_the_same_house_rules(db, path):
    table = make_table(rules := path.name.split("-")[0])
    game = read_game(path.read_bytes(), path.name, load_ruleset(rules))
    load_game(table.gm, game, what_a_load_changes(game, load_play(table.campaign).everyone))
    house = load_play(table.campaign).fight.house.model_dump(mode="json")
    assert house["moves"]
    assert holds(house, expected(path)[rules]["contents"]["house_rules"])


@stored("*-dice-record.json")
def test_a_dice_record_still_holds(path):
    verdict = verify_record(path.read_bytes())
    assert (verdict.faults, verdict.checked > 0) == ([], True)
