"""A fight in one thread, which some characters sit out."""

import pytest

import turnpost
from tests.table.fights import make_party
from tests.table.helpers import client_of, url
from tests.web.tabs import open_tab
from turnpost.files.dice_record import verify_record
from turnpost.files.parsing import load_yaml
from turnpost.table.belongings import adjust_gear, give_gear
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.boards.roll_calls import call_for_roll, calls_on
from turnpost.table.boards.scenes import change_thread, open_thread, set_closed
from turnpost.table.dice_record import record_file, release_secret_seed, replace_seed
from turnpost.table.errors import Refused
from turnpost.table.models import Undo
from turnpost.table.rounds.desk import add_decision
from turnpost.table.rounds.history import fight_as_file, steps_since, talk_before
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.steps import bring_in, take_gm_step
from turnpost.table.rounds.undo import undo_round, undo_step
from turnpost.table.rounds.written_steps import read_steps
from turnpost.table.sheets import add_sheets, edit_sheet

GUN = {"ht": 40, "weapons": [{"name": "gun", "skill": 14}], "skills": {"Prowl": 12}}
CAST = [
    {"name": "Tock", "side": "crew", "player": "Bob", "gear": ["rope"], **GUN},
    {"name": "Wren", "side": "crew", "player": "Ann", **GUN},
    {"name": "Rat", "side": "rats", **GUN},
]


@pytest.fixture
def split(db):
    table = make_party("3d6", CAST)
    table.cellar = open_thread(table.gm, "The cellar", [table.seat("Wren")])
    return table


def test_those_who_sit_out_keep_their_sheets_and_are_not_waited_for(split):
    start_fight(split.gm, fighters=[split.seat("Wren"), split.seat("Rat")])
    assert "goes on without Tock" in open_tab(split.bob, "fight", split).text
    with pytest.raises(Refused, match="Tock is not in this fight"):
        split.order("Tock", "attack Rat")
    for route in ("sheet", "edit-sheet", "order", "standing-order", "describe"):
        page = client_of(split.bob).get(url(route, split, split.seat("Tock").key), follow=True)
        assert page.status_code in (200, 404), route
    write_post(split.bob, "ig", NewPost("[[Prowl]]", split.seat("Tock")))
    split.order("Wren", "attack Rat", lock=True)
    assert split.round.stage == "closed"
    adjust_gear(split.bob, split.seat("Tock"), "rope", 2)
    with pytest.raises(Refused, match="Wren is somewhere else"):
        give_gear(split.bob, split.seat("Tock"), "Wren", "rope", 1)
    split.publish()
    undo_step(split.gm, take_gm_step(split.gm, "damage", {"fighter": "tock", "amount": 3}).key)
    take_gm_step(split.gm, "end")
    fighters = split.play.fight.fighters
    assert (list(fighters), fighters["Tock"].sheet.gear[0].count) == (["Tock", "Wren", "Rat"], 3)
    replayed = turnpost.play(load_yaml(fight_as_file(split.gm, 1))).as_dict()["fighters"]
    assert list(replayed) == ["Wren", "Rat"]
    assert split.state("Rat").items() <= replayed["Rat"].items()


def test_a_private_fight_stays_in_its_thread_and_can_be_checked_once_released(split):
    before = record_file(split.campaign)
    open_tab(split.gm, "desk", split).follow("Choose who").press(
        "Roll initiative", thread=split.cellar.name
    )
    write_post(split.ann, "ig", NewPost("Shoo!", split.seat("Wren"), scene=split.cellar))
    open_post = write_post(split.bob, "ig", NewPost("Hello?", split.seat("Tock")))
    add_sheets(split.gm, [CAST[2] | {"name": "King"}])
    split.order("Wren", "attack King")
    played = split.publish()
    assert [said.text for said in talk_before(played)] == ["Shoo!"]
    take_gm_step(split.gm, "end")
    assert list(split.campaign.posts.exclude(scene=split.cellar)) == [open_post]
    assert record_file(split.campaign) == before
    page = url("round", split, played.key)
    assert [client_of(m).get(page).status_code for m in (split.ann, split.bob)] == [200, 404]
    release_secret_seed(split.gm)
    verdict = verify_record(record_file(split.campaign).encode())
    assert (verdict.faults, verdict.checked > 3) == ([], True)
    assert start_fight(split.gm).fight_title == "Fight 1"


def test_an_undo_brings_back_the_same_lineup(split):
    start_fight(split.gm, split.cellar)
    played = split.publish()
    take_gm_step(split.gm, "end")
    undo_round(split.gm, played.key, Undo.REOPEN)
    assert (list(split.play.fight.fighters), split.round.scene) == (["Wren", "Rat"], split.cellar)
    assert split.seat("Tock").present


def test_an_outsider_plays_on_as_if_no_fight_were_on(split):
    start_fight(split.gm, split.cellar)
    write_post(split.bob, "ig", NewPost("[[1d6]]"))
    replace_seed(split.bob)
    add_sheets(split.bob, [CAST[0] | {"name": "Moss"}])
    assert (list(split.play.fight.fighters), split.play.sits_out("Moss")) == (["Wren", "Rat"], True)
    split.publish()


def test_a_fight_cannot_reach_outside_its_thread_or_lose_it(split):
    with pytest.raises(Refused, match="First add Tock to the thread"):
        start_fight(split.gm, split.cellar, [split.seat("Tock"), split.seat("Rat")])
    start_fight(split.gm, split.cellar)
    with pytest.raises(Refused, match="A fight is on"):
        set_closed(split.gm, split.cellar, True)
    with pytest.raises(Refused, match="A fight is on"):
        change_thread(split.gm, split.cellar, "The cellar", None)


def test_somebody_who_sat_out_is_brought_in_as_they_are_now(split):
    start_fight(split.gm, split.cellar)
    take_gm_step(split.gm, "damage", {"fighter": "Tock", "amount": 3})
    undo_step(split.gm, bring_in(split.gm, [split.seat("Tock")]).key)
    assert split.play.sits_out("Tock")
    form = open_tab(split.gm, "desk", split).follow("Bring somebody in")
    form.press("Bring them in", fighters=split.seat("Tock").key)
    assert "What does Tock do?" in open_tab(split.bob, "fight", split).text
    split.order("Tock", "attack Rat")
    split.publish()
    replayed = turnpost.play(load_yaml(fight_as_file(split.gm, 1))).as_dict()["fighters"]
    assert all(split.state(name).items() <= replayed[name].items() for name in ("Tock", "Rat"))


def test_a_pc_who_arrives_during_a_private_fight_does_not_open_its_thread(split):
    take_gm_step(split.gm, "leave", "Tock")
    start_fight(split.gm, split.cellar)
    [moss] = add_sheets(split.gm, [CAST[0] | {"name": "Moss"}])
    take_gm_step(split.gm, "rejoin", "Tock")
    assert moss.member == split.bob
    assert [character.name for character in split.play.sitting_out] == ["Tock", "Moss"]
    assert list(split.cellar.characters.all()) == [split.seat("Wren")]


def test_outsiders_see_the_sheets_as_they_were_while_a_private_fight_lasts(split):
    def seen():
        wren = open_tab(split.bob, "sheet", split, split.seat("Wren").key)
        return [wren.text, *(open_tab(split.bob, r, split).text for r in ("sheets", "fight"))]

    before = seen()
    start_fight(split.gm, split.cellar)
    for name in ("Wren", "Rat"):
        take_gm_step(split.gm, "damage", {"fighter": name, "amount": 30})
    adjust_gear(split.ann, split.seat("Wren"), "key", 1)
    assert seen() == before

    hurt = split.state("Wren")
    adjust_gear(split.bob, split.seat("Tock"), "rope", 2)
    edit_sheet(split.bob, split.seat("Tock"), CAST[0] | {"ht": 39})
    assert split.state("Wren") == hurt
    take_gm_step(split.gm, "end")
    assert "key" in seen()[0]


def test_a_private_fight_is_in_a_history_for_its_player_alone(split):
    start_fight(split.gm, split.cellar)
    page = url("sheet-history", split, split.seat("Wren").key)
    adjust_gear(split.ann, split.seat("Wren"), "key", 1, "Under the barrel")
    assert "Under the barrel" in client_of(split.ann).get(page).text
    outside = client_of(split.bob).get(page).text
    assert ("Under the barrel" in outside, "Gear" in outside) == (False, False)


@pytest.mark.parametrize("has_ended", [False, True])
def test_undoing_a_round_leaves_what_was_done_away_from_the_fight(split, has_ended):
    start_fight(split.gm, split.cellar)
    played = split.publish()
    adjust_gear(split.bob, split.seat("Tock"), "rope", 2)
    add_sheets(split.bob, [CAST[0] | {"name": "Moss"}])
    edit_sheet(split.bob, split.seat("Moss"), CAST[0] | {"name": "Fern"})
    adjust_gear(split.ann, split.seat("Wren"), "key", 1)
    if has_ended:
        take_gm_step(split.gm, "end")
        give_gear(split.bob, split.seat("Tock"), "Wren", "rope", 1)
    assert len(steps_since(split.play, played.result)) == (3 if has_ended else 1)
    undo_round(split.gm, played.key, Undo.REOPEN)
    everyone = split.play.everyone.fighters
    gear = {name: [item.count for item in f.sheet.gear] for name, f in everyone.items()}
    assert gear == {"Tock": [3], "Wren": [], "Rat": [], "Fern": [1]}
    assert list(split.play.fight.fighters) == ["Wren", "Rat"]


def test_the_forms_reach_those_who_sit_out(split):
    add_sheets(split.gm, [CAST[0] | {"name": "Moss"}])
    start_fight(split.gm, fighters=[split.seat("Wren"), split.seat("Rat")])
    form = open_tab(split.gm, "step", split, "award")
    assert "Sitting the fight out: Tock and Moss." in form.text
    form.press("Apply", number="Experience", by="50", fighters="Tock")
    assert split.play.everyone.fighters["Tock"].sheet.profile == {"Experience": 50}
    form = open_tab(split.bob, "sheet-give", split, split.seat("Tock").key)
    form.press("Hand over", what="rope", to="Moss")
    assert split.play.everyone.fighters["Moss"].sheet.gear[0].count == 2


def test_a_call_for_a_roll_does_not_wait_in_a_closed_private_thread(split):
    calls = call_for_roll(split.gm, [split.seat("Wren")], "Prowl", scene=split.cellar)
    set_closed(split.gm, split.cellar, True)
    assert calls_on([split.ann]) == []
    set_closed(split.gm, split.cellar, False)
    assert calls_on([split.ann]) == calls


def test_a_step_in_words_can_name_somebody_who_sits_out(split):
    start_fight(split.gm, split.cellar)
    assert [step.fighter for step in read_steps("Tock takes 3", split.play)] == ["Tock"]


@pytest.mark.parametrize(
    ("award", "expected"),
    [
        ({}, [51, 51]),
        ({"split": "on"}, [26, 25]),
        ({"fighters": ["Tock", "Wren"]}, [51, 51]),
        ({"split": "on", "by": "1"}, [1, None]),
    ],
)
def test_an_award_in_mid_fight_reaches_those_who_sit_out(split, award, expected):
    start_fight(split.gm, fighters=[split.seat("Wren"), split.seat("Rat")])
    form = {"number": "Experience", "by": "51"} | award
    page = client_of(split.gm).post(url("step", split, "award"), form, follow=True)
    fighters = split.play.everyone.fighters
    assert [fighters[name].sheet.profile.get("Experience") for name in ("Tock", "Wren")] == expected
    assert "Tock: Experience" in " ".join(map(str, page.context["messages"]))
    assert split.play.round


def test_an_award_in_a_draft_does_not_pass_over_those_who_sit_out(split):
    round = start_fight(split.gm, fighters=[split.seat("Wren"), split.seat("Rat")])
    award = {"number": "Experience", "by": 50}
    with pytest.raises(Refused, match="cannot reach Tock"):
        add_decision(split.gm, round.key, "award", award)
    add_decision(split.gm, round.key, "award", award | {"fighters": ["Wren"]})
