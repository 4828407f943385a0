"""A hosted fight's places: what is posted, pending orders, undoing, the picture and exports."""

import pytest

from tests.table.fights import example, make_party
from tests.table.helpers import image_file
from tests.table.test_archive import restore
from turnpost.engine.orders import Action, Order
from turnpost.engine.places import Position
from turnpost.errors import TurnpostError
from turnpost.files import play_bytes
from turnpost.table.archive import export_campaign
from turnpost.table.boards.images import read_picture
from turnpost.table.boards.reading import find_image
from turnpost.table.boards.scenes import open_thread
from turnpost.table.dice_record import record_file
from turnpost.table.errors import Forbidden
from turnpost.table.models import Campaign, Undo
from turnpost.table.play import load_play
from turnpost.table.rounds.history import fight_as_file
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.map_editing import set_map_picture, set_pin
from turnpost.table.rounds.orders import save_order, save_standing_order
from turnpost.table.rounds.resolution import plan_orders
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.rounds.undo import undo_round, undo_step
from turnpost.table.sheets import add_sheets

DOCKS = (
    {"name": "dock"},
    {"name": "yard", "near": {"dock": 40}, "cover": 2},
    {"name": "street", "near": {"yard": 100}, "exit": True},
    {"name": "cellar", "near": {"yard": 5}, "hidden": True},
)


def party_with_places():
    party = make_party()
    for place in DOCKS:
        take_gm_step(party.gm, "add_place", place)
    take_gm_step(party.gm, "move_to", {"fighter": "Sarge", "place": "yard"})
    return party


@pytest.fixture
def party(db):
    return party_with_places()


@pytest.fixture
def fight(party):
    start_fight(party.gm)
    return party


def upload(table, **options):
    set_map_picture(table.gm, read_picture(image_file(**options).read()))
    return table.play.fight.places.picture.key


def who_sees(table, key):
    people = {"gm": table.gm, "ann": table.ann, "bob": table.bob, "reader": None}
    return {name for name, member in people.items() if find_image(table.campaign, member, key)}


def position(table, name):
    return table.play.everyone.fighters[name].position


def test_a_map_is_prepared_in_silence_and_shown_when_the_fight_begins(party):
    assert not party.campaign.posts.exists()
    start_fight(party.gm)
    assert "street" in party.last_post(party.ann).lower()
    assert "cellar" not in party.last_post(party.ann).lower()
    assert "cellar" in party.last_post(party.gm).lower()


def test_nothing_of_the_next_map_is_posted_between_fights(fight):
    take_gm_step(fight.gm, "end")
    posts, record = fight.campaign.posts.count(), record_file(fight.campaign)
    entry = take_gm_step(fight.gm, "add_place", {"name": "pier", "near": {"dock": 3}})
    undo_step(fight.gm, entry.key)
    take_gm_step(fight.gm, "clear_places")
    assert fight.campaign.posts.count() == posts
    assert record_file(fight.campaign) == record


def test_a_move_is_posted_and_can_be_undone(fight):
    entry = take_gm_step(fight.gm, "move_to", {"fighter": "Wren", "place": "street"})
    assert "The GM moves Wren to street." in fight.last_post()
    undo_step(fight.gm, entry.key)
    assert position(fight, "Wren") == Position("dock")


def test_pins_and_pictures_make_no_post_no_letter_and_no_ruling(fight):
    fight.campaign.rounds.update(was_previewed=True)
    before = fight.campaign.posts.count(), fight.ann.letters.count()
    upload(fight)
    entry = set_pin(fight.gm, "Yard", (0.25, 0.5))
    assert fight.play.fight.places["yard"].pin == (0.25, 0.5)
    undo_step(fight.gm, entry.key)
    assert fight.play.fight.places["yard"].pin is None
    assert (fight.campaign.posts.count(), fight.ann.letters.count()) == before
    assert fight.round.overruled == []


def test_only_a_gm_changes_the_map(fight):
    with pytest.raises(Forbidden):
        set_pin(fight.ann, "yard", (0, 0))
    with pytest.raises(Forbidden):
        set_map_picture(fight.ann, None)


def test_a_pending_order_follows_a_rename_and_falls_with_its_place(fight):
    def plan():
        return next(p for p in plan_orders(fight.play) if p.character.name == "Wren")

    order = Order((Action("run", place="street"),))
    save_order(fight.gm, fight.round.key, fight.seat("Wren"), order, None)
    slip = take_gm_step(fight.gm, "change_place", {"place": "Street", "name": "Hihg Street"})
    undo_step(fight.gm, slip.key)
    assert (plan().order.actions[0].place, plan().problem) == ("street", "")
    take_gm_step(fight.gm, "change_place", {"place": "Street", "name": "High Street"})
    assert (plan().given.text, plan().problem) == ("run to High Street", "")
    take_gm_step(fight.gm, "remove_place", "high street")
    assert plan().problem == 'There is no place "High Street". Use "dock" or "yard".'


def test_the_picture_is_seen_by_those_who_may_see_a_round_that_had_it(party):
    first = upload(party)
    assert who_sees(party, first) == {"gm"}
    start_fight(party.gm)
    party.publish()
    second = upload(party, colour="red")
    take_gm_step(party.gm, "end")
    third = upload(party, colour="blue")
    assert who_sees(party, first) == who_sees(party, second) == {"gm", "ann", "bob", "reader"}
    assert who_sees(party, third) == {"gm"}


def test_a_private_fights_picture_stays_in_its_thread(party):
    [mine, *_] = party.campaign.characters.filter(member=party.ann)
    key = upload(party)
    start_fight(party.gm, open_thread(party.gm, "Aside", [mine]))
    assert who_sees(party, key) == {"gm", "ann"}


def test_those_who_sit_a_fight_out_are_never_left_in_a_place_that_is_gone(party):
    start_fight(party.gm, fighters=[party.seat("Wren"), party.seat("Guard")])
    party.publish()
    played = party.campaign.rounds.earliest("pk")
    take_gm_step(party.gm, "clear_places")
    assert position(party, "Sarge") is None
    undo_round(party.gm, played.key, Undo.REOPEN)
    assert position(party, "Sarge").at in party.play.fight.places


def test_the_gm_says_where_an_npc_joins_and_a_player_cannot(party):
    sheet = example("narnia")["fighters"][-1] | {"at": "cellar"}
    add_sheets(party.gm, [sheet | {"name": "Rat"}])
    add_sheets(party.bob, [sheet | {"name": "Pip"}])
    assert (position(party, "Rat").at, position(party, "Pip").at) == ("cellar", "dock")
    with pytest.raises(TurnpostError, match='no place "sea"'):
        add_sheets(party.gm, [sheet | {"name": "Eel", "at": "sea"}])


def test_each_fight_exports_as_a_file_that_ends_with_everyone_where_they_are(party):
    upload(party)
    for number in (1, 2):
        start_fight(party.gm)
        set_pin(party.gm, "dock", (0.1, number / 3))
        take_gm_step(party.gm, "change_place", {"place": "cellar", "hidden": number == 2})
        party.order("Wren", "run to street")
        party.publish()
        take_gm_step(party.gm, "move_to", {"fighter": "Guard", "place": "street"})
        take_gm_step(party.gm, "end")
        replayed = play_bytes(fight_as_file(party.gm, number).encode(), "fight.yaml").fight
        assert replayed.fighters == party.play.fight.fighters
        assert replayed.places.in_order == party.play.fight.places.in_order


def test_an_archive_keeps_the_map_and_who_may_see_its_picture(fight, tmp_path):
    key, path = upload(fight), tmp_path / "campaign.zip"
    before = fight.play.fight
    with path.open("wb") as file:
        export_campaign(fight.campaign, file)
    Campaign.objects.get().delete()
    campaign = restore(path).campaign
    assert load_play(campaign).fight == before
    assert find_image(campaign, None, key)


def test_a_standing_order_closes_in_on_a_foe_who_has_moved_away(fight):
    take_gm_step(fight.gm, "move_to", {"fighter": "Sarge", "place": "dock"})
    save_standing_order(fight.gm, fight.seat("Brakka"), Order((Action("attack", ("Sarge",)),)))
    take_gm_step(fight.gm, "move_to", {"fighter": "Sarge", "place": "yard"})
    [plan] = (plan for plan in plan_orders(fight.play) if plan.character.name == "Brakka")
    assert [(a.verb, a.targets) for a in plan.order.actions] == [
        ("run", ("Sarge",)),
        ("attack", ("Sarge",)),
    ]
