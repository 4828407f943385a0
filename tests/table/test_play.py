"""The log stores each version of a sheet once, and still reads the rows of the first release."""

import json

import pytest
from django.db import connection

from tests.table.fights import make_fight, make_party
from turnpost.engine.narration import ig_post
from turnpost.engine.saving import load_report, save_fight
from turnpost.engine.secrets import GM, PUBLIC
from turnpost.table.boards.reading import report_document
from turnpost.table.models import Board, LogEntry
from turnpost.table.rounds.history import last_round, results_of
from turnpost.table.rounds.steps import take_gm_step

pytestmark = pytest.mark.django_db


def test_a_round_stores_no_sheet_and_an_edit_stores_one():
    table = make_fight()
    before = table.campaign.saved_sheets.count()
    table.publish()
    assert table.campaign.saved_sheets.count() == before == len(table.play.fight.fighters) + 1
    take_gm_step(table.gm, "sheet", {"fighter": "Wren", "changes": {"hp": 77}})
    assert table.campaign.saved_sheets.count() == before + 1
    assert table.play.fight.fighters["Wren"].sheet.hp == 77
    assert "weapons" not in table.play.game.latest.state
    assert "injury_table" not in table.play.game.latest.state  # The one more is the house rules.


def test_a_report_is_stored_once_and_one_in_the_log_is_still_read():
    table = make_fight()
    round = table.campaign.rounds.get(pk=table.publish().pk)
    assert round.result.report is None
    before = results_of(round, table.ann), json.loads(last_round(table.campaign, None).report)
    assert before[0].events

    LogEntry.objects.filter(pk=round.result_id).update(report=round.report)
    table.campaign.rounds.update(results_post=None)
    round.refresh_from_db()
    assert results_of(round, table.ann) == before[0]
    assert json.loads(last_round(table.campaign, None).report) == before[1]


def test_a_state_that_is_not_packed_and_holds_its_sheets_is_read():
    table = make_party()
    play = table.play
    with connection.cursor() as cursor:
        whole = json.dumps(save_fight(play.fight))
        cursor.execute("UPDATE table_logentry SET state = %s", [whole])
    table.campaign.saved_sheets.all().delete()
    assert table.play.fight == play.fight


def test_a_query_cannot_look_inside_a_packed_column():
    with pytest.raises(TypeError, match="compressed"):
        LogEntry.objects.filter(report__title="Round 1")


@pytest.mark.parametrize("rules", ["narnia", "3d6"])
def test_the_story_post_reads_as_the_whole_report_would(rules):
    table = make_fight(rules)
    for _ in range(3):
        whole = load_report(table.publish().report)
        post = table.campaign.posts.filter(board=Board.IG).latest("pk")
        for viewer in (GM, PUBLIC):
            assert report_document(post.report, Board.IG, viewer) == ig_post(whole.view(viewer))
