import pytest

from tests.table.fights import make_fight, make_party
from turnpost.errors import TurnpostError
from turnpost.table import sheets
from turnpost.table.errors import Forbidden, Refused
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.stock import add_from_stock, keep_in_stock

GUARD = {"name": "Thug", "side": "guards", "hp": 8}


@pytest.fixture
def party(db):
    return make_party()


def sheet_of(party, name):
    return party.play.fight.fighters[name].sheet.model_dump(mode="json")


def test_a_sheets_player_is_seated_by_name(party):
    assert [party.seat(name).member for name in ("Brakka", "Moss")] == [party.ann, None]


def test_a_player_adds_their_own_character_between_fights(party):
    [seat] = sheets.add_sheets(party.bob, [GUARD | {"player": "Ann"}])
    assert (seat.member, sheet_of(party, "Thug")["player"]) == (party.bob, "Bob")
    with pytest.raises(Forbidden, match="During a fight"):
        sheets.add_sheets(make_fight().bob, [GUARD])


def test_a_player_cannot_take_the_seat_of_one_who_has_left(party):
    take_gm_step(party.gm, "leave", "Sarge")
    with pytest.raises(Refused, match="not free"):
        sheets.add_sheets(party.bob, [GUARD | {"name": "sarge"}])


def test_several_sheets_are_added_whole_or_not_at_all(party):
    with pytest.raises(Exception, match="Two fighters are called"):
        sheets.add_sheets(party.gm, [GUARD, GUARD])
    assert "Thug" not in party.play.characters


def test_editing_a_sheet_keeps_the_wounds_and_the_seat(party):
    take_gm_step(party.gm, "damage", {"fighter": "Wren", "amount": 4})
    seat = party.seat("Wren")
    sheets.edit_sheet(party.bob, seat, sheet_of(party, "Wren") | {"name": "Lark", "sdc": 20})
    assert (party.state("Lark")["sdc"], party.seat("Lark").pk) == (16, seat.pk)
    with pytest.raises(Forbidden):
        sheets.edit_sheet(party.ann, seat, sheet_of(party, "Lark"))


def test_a_skill_can_be_taken_off_a_sheet(party):
    sheets.edit_sheet(
        party.gm, party.seat("Moss"), sheet_of(party, "Moss") | {"skills": {"Prowl": 5}}
    )
    assert sheet_of(party, "Moss")["skills"] == {"Prowl": 5}


def test_a_name_cannot_change_in_a_fight_since_dice_are_keyed_by_it(db):
    fight = make_fight()
    with pytest.raises(Refused, match="between fights"):
        sheets.edit_sheet(fight.gm, fight.seat("Wren"), sheet_of(fight, "Wren") | {"name": "Lark"})


def test_a_pc_who_sits_a_fight_out_comes_back_with_their_wounds_and_player(party):
    take_gm_step(party.gm, "damage", {"fighter": "Wren", "amount": 4})
    take_gm_step(party.gm, "leave", "Wren")
    take_gm_step(party.gm, "rejoin", "Wren")
    assert (party.state("Wren")["sdc"], party.seat("Wren").member) == (11, party.bob)


def test_npcs_from_stock_are_numbered_with_no_gap_for_the_hidden(party):
    key = keep_in_stock(party.gm, GUARD).key
    batches = [(2, False), (2, True), (1, False), (2, False)]
    names = [[s.name for s in add_from_stock(party.gm, key, *batch)] for batch in batches]
    assert names == [["Thug 1", "Thug 2"], ["Thug A", "Thug B"], ["Thug"], ["Thug 3", "Thug 4"]]


@pytest.mark.parametrize("name", ["N" * 300, "N\ud800"])
def test_a_new_name_is_checked_before_the_database_sees_it(party, name):
    with pytest.raises(TurnpostError):
        take_gm_step(party.gm, "sheet", {"fighter": "Wren", "changes": {"name": name}})
    assert party.seat("Wren").present


def test_a_player_cannot_take_a_name_that_was_given_up_and_so_hear_its_secrets(party):
    sheets.edit_sheet(party.bob, party.seat("Wren"), sheet_of(party, "Wren") | {"name": "Lark"})
    as_wren = sheet_of(party, "Brakka") | {"name": "Wren"}
    with pytest.raises(Refused, match="not free"):
        sheets.add_sheets(party.ann, [as_wren])
    with pytest.raises(Refused, match="not free"):
        sheets.edit_sheet(party.ann, party.seat("Brakka"), as_wren)
