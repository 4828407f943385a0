"""The first release's database, with orders locked, is upgraded by starting the server.

format-1-next-round.json holds what that release itself made of publishing each of these rounds:
the round's public dice, and the fighters after it.
"""

import json
import sqlite3
from contextlib import ExitStack, closing
from zipfile import ZipFile

import pytest
from django.db import connection

from tests import postgres
from tests.proof.site import Site
from tests.upgrades.contents import holds
from tests.upgrades.databases import copy_to_postgresql
from tests.upgrades.test_stored import HERE, check_whole_and_playable, expected
from turnpost.server.folder import DATABASE
from turnpost.table.models import Campaign, Post
from turnpost.table.play import load_play

BACKUP = HERE / "format-1" / "backup.zip"
NEXT_ROUND = json.loads((HERE / "format-1-next-round.json").read_text())
WORDS_OF_A_POST = ("key", "board", "speaker", "text", "html", "scene_id", "author_id", "is_whisper")


@pytest.fixture
def release(tmp_path):
    """The release's database as it was, to compare with."""
    with ZipFile(BACKUP) as backup:
        path = backup.extract(DATABASE, tmp_path / "release")
    with closing(sqlite3.connect(path)) as database:
        yield database


@pytest.fixture
def upgraded(release, tmp_path, django_db_blocker):
    """On the kind of database that this run of the tests uses."""
    with django_db_blocker.unblock(), ExitStack() as stack:
        on_sqlite = connection.vendor == "sqlite"
        if not (on_sqlite or postgres.programs()):
            pytest.skip(postgres.MISSING)
        cluster = None if on_sqlite else stack.enter_context(postgres.Cluster())
        site = stack.push(Site(tmp_path / "data", cluster))
        site.connect()
        if on_sqlite:
            with closing(sqlite3.connect(site.folder / DATABASE)) as copy:
                release.backup(copy)
        else:
            copy_to_postgresql(release)
        connection.close()
        site.serve().kill()
        assert list(site.folder.glob("backups/*-before-upgrade-*.zip"))
        yield


def test_every_post_and_sheet_is_in_place_and_the_round_plays_as_it_would_have(release, upgraded):
    posts = release.execute(f"SELECT {', '.join(WORDS_OF_A_POST)} FROM table_post ORDER BY id")
    assert list(Post.objects.order_by("pk").values_list(*WORDS_OF_A_POST)) == posts.fetchall()
    for key, report in release.execute("SELECT key, report FROM table_post"):
        assert Post.objects.get(key=key).report == json.loads(report or "null")

    for rules, was in expected(BACKUP).items():
        campaign = Campaign.objects.get(rules=rules)
        play = load_play(campaign)
        query = "SELECT state FROM table_logentry WHERE id = ?"
        state = json.loads(release.execute(query, [play.game.latest_id]).fetchone()[0])
        assert [fighter["sheet"]["name"] for fighter in state["fighters"]] == list(was["fighters"])
        for fighter in state["fighters"]:
            sheet = play.fight.fighters[fighter["sheet"]["name"]].sheet.model_dump(mode="json")
            assert holds(sheet, fighter["sheet"])
        assert play.round.orders.get().is_locked

        assert check_whole_and_playable(campaign, was) == NEXT_ROUND[rules]
