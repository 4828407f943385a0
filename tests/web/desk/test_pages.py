from datetime import timedelta

import pytest

from tests.table.fights import make_fight, make_party
from tests.web.tabs import open_tab
from turnpost.files import play_bytes
from turnpost.table.models import Board, Claim, Stage
from turnpost.table.rounds import desk as at_desk
from turnpost.table.rounds.lifecycle import close_round
from turnpost.table.rounds.steps import take_gm_step

PREVIEW, PUBLISH = "Close and preview", "Publish round 1"


@pytest.fixture
def fight(db):
    return make_fight()


def desk(fight):
    return open_tab(fight.gm, "desk", fight)


def field(fight, kind, name):
    return f"{kind}-{fight.seat(name).key}"


def orders(round):
    return dict(round.orders.filter(is_late=False).values_list("character__name", "text"))


def remove_first(draft):
    [(_, words), *_] = draft.response.context["form"].decisions
    return draft.press("Save the draft", {"remove-0": words})


def test_the_gm_starts_a_fight_once(db):
    party = make_party()
    page = desk(party)
    page.press("Start a fight")
    assert "No order yet from" in page.press("Start a fight").text
    assert party.campaign.rounds.count() == 1


def test_an_ordinary_round_is_three_clicks_and_the_preview_saves_what_was_typed(fight):
    page, round = open_tab(fight.gm, "story", fight).follow("Desk"), fight.round
    assert page.fields[field(fight, "order", "Guard")].startswith("attack")
    typed = {
        field(fight, "order", "Sarge"): "run",
        field(fight, "order", "Moss"): "dodge",
        field(fight, "description", "Moss"): "Moss hides.",
    }
    assert "Round 1 is published." in page.press(PREVIEW, typed).press(PUBLISH).text
    assert orders(round) == {"Sarge": "run", "Moss": "dodge"}
    assert "Moss hides." in fight.last_post(board=Board.IG)
    assert "ruling" not in fight.last_post()


def test_one_bad_order_saves_none_previews_nothing_and_keeps_all(fight):
    typed = {field(fight, "order", "Sarge"): "dodge", field(fight, "order", "Guard"): "fly away!?"}
    page = desk(fight).press(PREVIEW, typed)
    assert "Guard's order:" in page.text
    assert page.fields.items() >= typed.items()
    assert (orders(fight.round), fight.round.stage) == ({}, Stage.OPEN)


def test_a_desk_left_open_does_not_overwrite_what_a_co_gm_entered(fight):
    page = desk(fight)
    fight.order("Sarge", "dodge", by=fight.co_gm)
    page.press("Save", {field(fight, "order", "Guard"): "run"})
    assert orders(fight.round) == {"Sarge": "dodge", "Guard": "run"}


def test_the_draft_cannot_be_seen_without_a_preview_on_record(fight):
    assert open_tab(fight.gm, "draft", fight).path == desk(fight).path


def test_a_stale_desk_or_draft_never_acts_on_the_next_round(fight):
    page = desk(fight)
    draft = page.press(PREVIEW)
    fight.publish()
    assert "nothing was done" in page.press(PREVIEW, {field(fight, "order", "Guard"): "run"}).text
    refused = draft.press(PUBLISH, story="My words.")
    assert ("nothing was done" in refused.text, refused.fields["story"]) == (True, "My words.")
    assert (fight.round.title, fight.round.stage, orders(fight.round)) == ("Round 2", "open", {})


def test_publishing_twice_publishes_one_round(fight):
    draft = desk(fight).press(PREVIEW)
    assert draft.press(PUBLISH).path == draft.press(PUBLISH).path
    assert fight.round.title == "Round 2"


@pytest.mark.parametrize("verdict", [Claim.ACCEPTED, Claim.DECLINED])
def test_a_claim_is_decided_before_the_dice_are_seen(fight, verdict):
    fight.order("Brakka", "attack Guard (+2 high ground)")
    assert "Accept or decline it" in desk(fight).press(PREVIEW).text
    desk(fight).press(PREVIEW, {field(fight, "claim", "Brakka"): verdict})
    assert (fight.round.orders.get().claim, fight.round.was_previewed) == (verdict, True)


def test_a_claim_that_was_raised_while_the_gm_read_it_is_not_accepted(fight):
    fight.order("Brakka", "attack Guard (+2 high ground)")
    page = desk(fight)
    fight.order("Brakka", "attack Guard (+9 high ground)")
    assert "Look again." in page.press("Save", {field(fight, "claim", "Brakka"): "accepted"}).text
    assert fight.round.orders.get().claim == Claim.PENDING


@pytest.mark.parametrize(("verdict", "after"), [("accepted", {"Brakka": "run"}), ("declined", {})])
def test_a_late_order_is_accepted_or_declined(fight, verdict, after):
    close_round(fight.gm, fight.round.key)
    fight.order("Brakka", "run")
    desk(fight).press("Preview", {field(fight, "late", "Brakka"): verdict})
    assert (orders(fight.round), fight.round.orders.count()) == (after, len(after))


def test_the_gm_enters_an_order_for_a_player_who_never_signs_in(fight):
    page = open_tab(fight.gm, "order", fight, fight.seat("Brakka").key)
    assert page.press("Save", verb="Dodge", description="He ducks.").path == desk(fight).path
    assert orders(fight.round) == {"Brakka": "dodge"}


def test_the_players_view_and_the_account_to_edit_hold_no_secret(db):
    page = desk(make_fight("3d6")).press(PREVIEW)
    whole, _, public = page.html.partition('class="if-second"')
    assert "Sniper" in whole
    assert "Sniper" not in public
    assert page.fields["story"]


def test_the_gms_own_account_is_published_by_the_same_click(fight):
    draft = desk(fight).press(PREVIEW).press("Save the draft")
    assert fight.round.story == ""
    draft.press(PUBLISH, story="Fog swallows the pier.")
    assert "Fog swallows the pier." in fight.last_post(board=Board.IG)


def test_a_ruling_is_added_and_removed_and_rerolls_nothing(fight):
    draft = desk(fight).press(PREVIEW)
    form = draft.press("Open", menu="Add a modifier")
    ruled = form.press("Add it to the draft", fighter="Wren", to="strike", amount="-2")
    assert "The GM gives Wren" in ruled.text
    again = remove_first(ruled)
    assert again.response.context["form"].gm_view == draft.response.context["form"].gm_view


def test_a_stale_remove_button_takes_out_no_other_ruling(fight):
    for amount in (1, 2):
        at_desk.add_decision(
            fight.gm, fight.round.key, "damage", {"fighter": "Moss", "amount": amount}
        )
    one, other = open_tab(fight.gm, "draft", fight), open_tab(fight.co_gm, "draft", fight)
    remove_first(one)
    page = remove_first(other)
    assert "nothing was removed" in page.text
    assert "amount 2" in page.text


def test_a_draft_whose_ruling_no_longer_applies_opens_so_that_it_can_be_removed(fight):
    at_desk.add_decision(fight.gm, fight.round.key, "damage", {"fighter": "Guard", "amount": 1})
    take_gm_step(fight.gm, "leave", "Guard")
    draft = desk(fight).press("Preview")
    assert "cannot be played as it is drafted" in draft.text
    assert "is published" in remove_first(draft).press(PUBLISH).text


def test_a_round_can_end_the_fight_and_its_file_plays_to_the_same_result(fight):
    desk(fight).press(PREVIEW).press(PUBLISH, end="on")
    page = desk(fight)
    assert "No fight is on" in page.text
    file = page.follow("Download fight 1").response
    assert file["Content-Disposition"] == 'attachment; filename="fight-1.yaml"'
    played = play_bytes(file.content, "fight-1.yaml").fight
    assert [f.state for f in played.fighters.values()] == [
        f.state for f in fight.play.fight.fighters.values()
    ]


@pytest.mark.parametrize(("how", "stage"), [("rule_again", "closed"), ("reopen", "open")])
def test_undoing_a_round_first_says_what_goes(fight, how, stage):
    old = fight.publish()
    take_gm_step(fight.gm, "add_modifier", {"fighter": "Moss", "to": "dodge", "amount": 1})
    fight.order("Sarge", "dodge")
    page = desk(fight).follow("Undo round 1")
    assert "The GM gives Moss" in page.text
    assert "The call for round 2. Rule again keeps the 1 order given for it" in page.text
    page.press("Undo round 1", how=how)
    assert (fight.round.title, fight.round.stage) == ("Round 1", stage)
    assert "The GM undid this round." in open_tab(fight.ann, "round", fight, old.key).text


def test_undoing_a_step_takes_back_only_the_one_that_was_shown(fight):
    before = fight.state("Moss")
    take_gm_step(fight.gm, "damage", {"fighter": "Moss", "amount": 3})
    page, stale = (desk(fight).follow("Undo the last step") for _ in range(2))
    page.press("Undo the step", reason="A slip.")
    assert fight.state("Moss") == before
    take_gm_step(fight.gm, "damage", {"fighter": "Moss", "amount": 2})
    assert "Only the latest step" in stale.press("Undo the step").text
    assert "Reason: A slip." in desk(fight).follow("The whole log").text


def test_the_gm_pauses_resumes_extends_and_closes(fight):
    deadline = fight.round.deadline
    desk(fight).press("Extend…").press("Extend", hours="5")
    assert fight.round.deadline == deadline + timedelta(hours=5)
    paused = desk(fight).press("Pause")
    assert "The GM has stopped the clock." in open_tab(fight.ann, "fight", fight).text
    paused.press("Resume").press("Close orders")
    assert (fight.play.game.paused_at, fight.round.stage) == (None, Stage.CLOSED)


def test_the_pace_is_set_and_shown_again(fight):
    form = desk(fight).follow("Set the pace")
    assert "greater than or equal to 1" in form.press("Save", deadline_hours="0").text
    page = form.press("Save", deadline_hours="", publishes_itself="on", time_zone="Europe/Oslo")
    assert (fight.round.deadline, fight.play.game.publishes_itself) == (None, True)
    assert page.fields["time_zone"] == "Europe/Oslo"


def test_every_step_without_a_page_of_its_own_is_in_the_menu(fight):
    linked = {key for labels in desk(fight).options.values() for key in labels.values()}
    assert {"rest", "repair", "damage", "hide", "call_initiative", "end"} <= linked
    assert not {"join", "sheet", "house_rules", "roll_initiative", "reveal"} & linked


def test_a_pasted_thread_is_shown_corrected_and_only_then_saved(fight):
    thread = (
        "Brakka:\nThe maul comes round in a long arc.\nOOC: attack Guard, then dodge\n\n"
        "Wren:\nOOC: long burst at Nobody\n"
    )
    read = desk(fight).follow("Paste a forum thread").press("Read it", thread=thread)
    assert "long arc" in read.fields[field(fight, "description", "Brakka")]
    assert "No post was found for Moss." in read.text
    refused = read.press("Confirm these orders")
    assert "Wren's order:" in refused.text
    assert orders(fight.round) == {}
    refused.press("Confirm these orders", {field(fight, "order", "Wren"): "long burst at Sarge"})
    assert orders(fight.round) == {
        "Brakka": "attack Guard with maul; dodge",
        "Wren": "long burst at Sarge with SMG",
    }
