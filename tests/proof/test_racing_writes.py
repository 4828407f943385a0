"""Two people, or one on two devices, write at the same moment. Nothing is lost or done twice."""

from functools import partial
from itertools import pairwise

import pytest

from tests.proof.at_once import REFUSED, at_once, successes
from tests.proof.games import check_record, long_fight, published
from tests.table.fights import give_order, make_party
from tests.table.helpers import image_file, make_table, make_user
from turnpost.discord.lease import Lease
from turnpost.engine.orders import PASS
from turnpost.files import play_bytes
from turnpost.table import belongings, sheet_requests
from turnpost.table.accounts.deletion import delete_account
from turnpost.table.accounts.invitations import accept_invitation, invite
from turnpost.table.allowances import take_allowance
from turnpost.table.boards import pages, roll_calls
from turnpost.table.boards.images import read_picture
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.boards.scenes import open_thread, set_closed, start_scene
from turnpost.table.closing import close_campaign
from turnpost.table.discord import seats
from turnpost.table.discord.channels import bind_channel
from turnpost.table.game import MoveEdit, save_house_move
from turnpost.table.models import Board, DiscordChannel, DiscordLink, Stage, User
from turnpost.table.outbox.second_addresses import confirm_second_address
from turnpost.table.rounds import proposals
from turnpost.table.rounds.history import fight_as_file
from turnpost.table.rounds.map_editing import set_map_picture, set_pin
from turnpost.table.rounds.publishing import publish_round
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.sheets import edit_sheet

pytestmark = pytest.mark.django_db(transaction=True)
TRIES = range(3)


def check_one_history(table):
    """Each entry of the log follows the one before, and playing them all again gives the fight."""
    log = list(table.campaign.log.order_by("pk").values_list("pk", "previous"))
    assert all(previous == before for (before, _), (_, previous) in pairwise(log))
    replayed = play_bytes(fight_as_file(table.gm, 1).encode(), "fight.yaml").fight
    assert replayed.fighters == table.play.fight.fighters
    check_record(table.campaign)


def test_map_edits_and_place_steps_race_a_publish():
    table, picture = long_fight(publishes_itself=False), read_picture(image_file().read())
    take_gm_step(table.gm, "add_place", {"name": "dock"})
    take_gm_step(table.gm, "add_place", {"name": "yard", "near": {"dock": 40}})
    for n in TRIES:
        pin, goal = (n / 10, 0.5), ("yard", "dock")[n % 2]
        outcomes = at_once(
            (publish_round, table.gm, table.round.key),
            (take_gm_step, table.co_gm, "add_place", {"name": f"shed {n}", "near": {"dock": 9}}),
            (take_gm_step, table.co_gm, "move_to", {"fighter": "Wren", "place": goal}),
            (set_pin, table.gm, "dock", pin),
            (set_map_picture, table.co_gm, picture),
        )
        assert REFUSED not in outcomes
        fight = table.play.fight
        assert published(table.campaign) == fight.rounds == n + 1
        assert (f"shed {n}" in fight.places, fight.places["dock"].pin) == (True, pin)
        assert fight.fighters["Wren"].position.at == goal
        assert fight.places.picture.key == table.campaign.images.latest("pk").key
    check_one_history(table)


def test_an_order_to_run_races_the_removal_of_its_place():
    table = long_fight(publishes_itself=False)
    take_gm_step(table.gm, "add_place", {"name": "dock"})
    for n in TRIES:
        take_gm_step(table.gm, "add_place", {"name": "yard", "near": {"dock": 400}})
        _, removal = at_once(
            (give_order, table.ann, table.round.key, table.pcs[0], "run to yard"),
            (take_gm_step, table.gm, "remove_place", "yard"),
        )
        table.publish()
        assert (removal is REFUSED, published(table.campaign)) == (False, n + 1)
        assert table.play.fight.fighters[table.pcs[0].name].position.places == ("dock",)
    check_one_history(table)


def test_the_last_of_some_gear_is_handed_over_or_used_but_not_both():
    table = long_fight(publishes_itself=False)
    brakka, wren = table.pcs
    for _ in TRIES:
        belongings.adjust_gear(table.gm, brakka, "flare", 1)
        before = table.play.fight.fighters[wren.name].sheet.count_gear("flare")
        *gifts, use, _ = at_once(
            (belongings.give_gear, table.ann, brakka, wren.name, "flare", 1),
            (belongings.give_gear, table.gm, brakka, wren.name, "flare", 1),
            (belongings.adjust_gear, table.gm, brakka, "flare", -1),
            (publish_round, table.gm, table.round.key),
        )
        assert [*gifts, use].count(REFUSED) == 2
        flares = [table.play.fight.fighters[pc.name].sheet.count_gear("flare") for pc in table.pcs]
        assert flares == [0, before + (use is REFUSED)]
    check_one_history(table)


def test_moves_that_are_saved_at_once_are_all_kept():
    table, names = long_fight(publishes_itself=False), ["Zap", "Bolt", "Hex"]
    edits = [MoveEdit("", {"name": name, "hit": {"damage": "1d4"}}) for name in names]
    saves = [(save_house_move, table.gm, edit) for edit in edits]
    assert successes(*saves, (publish_round, table.gm, table.round.key)) == 4
    assert {move.name for move in table.play.fight.house.moves} == set(names)
    check_one_history(table)


def test_a_post_is_confirmed_or_set_aside_but_not_both():
    table = long_fight(publishes_itself=False)
    for _ in TRIES:
        round, seat = table.round, table.pcs[0]
        key = proposals.save_proposal(table.ann, round.key, seat, "She waits.", PASS).key
        confirmed, dismissed, _ = at_once(
            (partial(proposals.confirm_proposal, lock=True), table.ann, round.key, seat, key),
            (proposals.dismiss_proposal, table.gm, round.key, seat, key),
            (proposals.describe_proposal, table.ann, round.key, seat, "She yawns."),
        )
        assert [confirmed, dismissed].count(REFUSED) == 1
        assert (round.orders.count(), round.proposals.count()) == (dismissed is REFUSED, 0)
        table.publish()


def test_no_round_is_published_over_a_post_that_was_taken_in_time():
    table = long_fight(publishes_itself=False)
    for _ in TRIES:
        round, seat = table.round, table.pcs[0]
        post, publishing = at_once(
            (proposals.save_proposal, table.ann, round.key, seat, "She waits.", PASS),
            (publish_round, table.gm, round.key),
        )
        assert [post, publishing].count(REFUSED) == 1
        round.refresh_from_db()
        assert (round.stage == Stage.PUBLISHED) == (post is REFUSED)


def test_a_call_for_a_roll_is_answered_once_or_withdrawn():
    table = make_party()
    moss = table.seat("Moss")
    [skill, *_] = table.play.rules.choices("skill", table.play.fighter_of(moss), table.play.fight)
    for _ in TRIES:
        [call] = roll_calls.call_for_roll(table.gm, [moss], skill)
        before = table.campaign.posts.count()
        *answers, withdrawal = at_once(
            (roll_calls.answer_call, table.gm, call.key),
            (roll_calls.answer_call, table.co_gm, call.key),
            (roll_calls.withdraw_call, table.gm, call.key),
        )
        assert [*answers, withdrawal].count(REFUSED) == 2
        assert table.campaign.posts.count() == before + (withdrawal is REFUSED)
    check_record(table.campaign)


def test_a_request_for_a_sheet_is_approved_once_or_withdrawn():
    table = make_party()
    sheet_requests.set_approval(table.gm, True)
    for n in TRIES:
        was = table.play.fight.fighters["Brakka"].sheet
        wish = was.model_dump(mode="json", exclude_defaults=True) | {"hp": 50 + n}
        assert not edit_sheet(table.ann, table.seat("Brakka"), wish)
        key = table.ann.sheet_requests.get().key
        *approvals, withdrawal = at_once(
            (sheet_requests.approve_request, table.gm, key),
            (sheet_requests.approve_request, table.co_gm, key),
            (sheet_requests.withdraw_request, table.ann, key),
        )
        assert [*approvals, withdrawal].count(REFUSED) == 2
        hp = table.play.fight.fighters["Brakka"].sheet.hp
        assert hp == (50 + n if withdrawal is REFUSED else was.hp)


def test_a_title_goes_to_one_page_and_each_edit_keeps_its_version():
    table, loot = make_table(), pages.PageSettings("Loot", players_may_edit=True)
    assert successes(*((pages.create_page, gm, loot, "0") for gm in (table.gm, table.co_gm))) == 1
    page = table.campaign.pages.get()
    assert successes(*((pages.edit_page, m, page, m.name) for m in (table.ann, table.bob))) == 2
    page.refresh_from_db()
    versions = list(page.versions.order_by("pk").values_list("text", flat=True))
    assert (sorted(versions), versions[-1]) == (["0", "Ann", "Bob"], page.text)
    at_once((pages.edit_page, table.ann, page, "More"), (pages.delete_page, table.gm, page))
    assert not table.campaign.pages.exists()


def test_scenes_get_numbers_of_their_own_and_a_closed_thread_takes_no_post():
    table = make_party()
    for _ in TRIES:
        thread = open_thread(table.gm, "Aside", [table.seat("Brakka")])
        post, *_ = at_once(
            (write_post, table.ann, Board.IG, NewPost("Wait!", scene=thread)),
            (set_closed, table.gm, thread, True),
            (start_scene, table.gm, "Later"),
            (open_thread, table.co_gm, "Meanwhile"),
        )
        thread.refresh_from_db()
        assert post is REFUSED or post.created_at <= thread.closed_at
    numbers = table.campaign.scenes.exclude(number=None).values_list("number", flat=True)
    assert len(set(numbers)) == len(numbers) >= 2 * len(TRIES)


def test_closing_a_campaign_races_a_publish_and_stops_the_clock():
    table = long_fight()
    _, publishing = at_once(
        (close_campaign, table.gm), (publish_round, table.co_gm, table.round.key)
    )
    assert published(table.campaign) == (publishing is not REFUSED)
    assert not table.campaign.rounds.exclude(due_at=None).exists()


def test_deleting_an_account_races_its_joining_a_campaign():
    table = make_table()
    for n in TRIES:
        user = make_user(f"Dee{n}")
        at_once((delete_account, user, False), (accept_invitation, invite(table.gm).token, user))
        assert not User.objects.get(pk=user.pk).is_active
        assert not user.memberships.filter(removed_at=None).exists()


def test_an_address_is_confirmed_twice_and_an_allowance_is_not_overdrawn():
    user = make_user("Dee")
    assert successes(*[(confirm_second_address, user, "dee@example.net")] * 3) == 3
    assert user.second_addresses.count() == 1
    assert at_once(*[(take_allowance, "letters", 2)] * 5).count(True) == 2


def test_one_worker_of_many_takes_the_discord_lease():
    for _ in TRIES:
        leases = [Lease() for _ in range(4)]
        taken = at_once(*((lease.take,) for lease in leases))
        assert taken.count(True) == 1
        leases[taken.index(True)].release()


def test_a_code_or_an_invitation_lets_in_one_discord_user():
    table = make_table()
    for n in TRIES:
        code, invitation, ids = seats.issue_code(table.ann), invite(table.gm), (10 + n, 20 + n)
        assert successes(*((seats.redeem_code, code, id, "Ann") for id in ids)) == 1
        users = User.objects.count()
        joinings = ((seats.join_by_invitation, invitation, id + 100, f"Dee {id}") for id in ids)
        assert (successes(*joinings), User.objects.count()) == (1, users + 1)
    assert DiscordLink.objects.count() == 1 + len(TRIES)


def test_two_campaigns_race_for_one_discord_channel():
    gms = [make_table().gm, make_table().gm]
    for n in TRIES:
        bind = partial(bind_channel, guild_id=1, channel_id=100 + n, name="story")
        assert successes(*((bind, gm, Board.IG, None) for gm in gms)) == 1
        assert DiscordChannel.objects.filter(channel_id=100 + n).count() == 1
