"""Judging a round in one form, and what the desk does with posts that are not sure."""

import pytest

from tests.maps.hosted import fight_at_the_docks
from tests.plugins.test_playing import CREW
from tests.table.fights import make_fight, make_party
from tests.table.helpers import client_of, url
from tests.web.desk.test_pages import PREVIEW, PUBLISH, desk, field, orders
from tests.web.tabs import open_tab
from turnpost.engine.orders import READ_AS_A_MOVE
from turnpost.engine.reader import read_post
from turnpost.engine.round import read_order
from turnpost.table.models import Board, Claim, Stage
from turnpost.table.rounds.lifecycle import close_round, start_fight
from turnpost.table.rounds.orders import save_order
from turnpost.table.rounds.proposals import save_proposal
from turnpost.table.rounds.steps import take_gm_step

SAVE = "Save the draft"


@pytest.fixture
def fight(db):
    return make_fight()


def quiet(fight):
    for name in ("Guard", "Sarge"):
        fight.order(name, "pass")
    return fight


def propose(fight, words, text=None, **more):
    order = text and read_order(fight.play.fight, "Brakka", text)
    return save_proposal(fight.ann, fight.round.key, fight.seat("Brakka"), words, order, **more)


def test_two_stunts_and_five_changes_take_one_form(fight):
    quiet(fight).order("Brakka", "do topple the crates")
    fight.order("Wren", "do cut the lights")
    before = fight.state("Moss")["sdc"]
    typed = {
        "outcome-Brakka-1": "They crash down.",
        "outcome-Wren-1": "It goes dark.",
        "Guard: HP": "3",
        "Guard: SDC": "0",
        "Wren: SMG": "2",
        "Moss: SDC": str(before - 1),
        "Sarge: HP": "0",
    }
    assert "is published" in desk(fight).press(PREVIEW).press(PUBLISH, typed).text
    assert (fight.state("Guard")["hp"], fight.state("Sarge")["status"]) == (3, "dying")
    assert fight.state("Moss")["sdc"] == before - 1
    assert "It goes dark." in fight.last_post(board=Board.IG)
    assert "→ 3" not in fight.last_post(fight.ann)


def test_steps_in_words_are_shown_back_before_they_are_published(fight):
    draft = desk(quiet(fight)).press(PREVIEW).press(PUBLISH, steps="Moss takes 2\nGuard flees")
    assert fight.round.title == "Round 1"
    assert "Damage: Moss, amount 2" in draft.text
    draft.press(PUBLISH)
    assert "Guard" not in fight.play.fight.fighters


def test_a_step_is_shown_back_in_plain_words(fight):
    shown = desk(fight).press("Take these steps", steps="Moss is knocked out for 2 rounds")
    assert "Add a condition: Moss, unconscious, for 2 rounds, out" in shown.text


def test_a_refused_draft_saves_nothing_and_keeps_all_that_was_typed(fight):
    typed = {"story": "Fog.", "Guard: HP": "3", "steps": "Guard sings", "end": "on"}
    page = desk(fight).press(PREVIEW).press(PUBLISH, typed)
    assert page.fields.items() >= typed.items()
    assert (fight.round.story, fight.round.decisions) == ("", "[]")


def test_opening_a_step_keeps_the_story_and_the_tick_and_unticking_takes_it_back(fight):
    form = desk(fight).press(PREVIEW).press("Open", menu="Damage", story="Fog.", end="on")
    draft = form.press("Add it to the draft", fighter="Moss", amount="1")
    assert (draft.fields["story"], draft.fields["end"]) == ("Fog.", "on")
    draft.press(PUBLISH, end=None)
    assert fight.round.title == "Round 2"


def test_one_change_from_two_devices_counts_once(fight):
    one = desk(quiet(fight)).press(PREVIEW)
    other = open_tab(fight.co_gm, "draft", fight)
    one.press(SAVE, {"Guard: HP": "9", "Sarge: HP": "8"})
    other.press(PUBLISH, {"Guard: HP": "9"})
    assert (fight.state("Guard")["hp"], fight.state("Sarge")["hp"]) == (9, 8)


@pytest.mark.parametrize("button", ["Close orders", "Pause", "Extend…", "Open"])
def test_every_button_on_the_desk_saves_the_orders_that_were_typed(fight, button):
    desk(fight).press(button, {field(fight, "order", "Guard"): "run"})
    assert orders(fight.round) == {"Guard": "run"}


def test_an_emptied_order_is_a_pass_and_is_called_what_it_does(fight):
    page = desk(fight).press("Save", {field(fight, "order", "Guard"): ""})
    assert page.fields[field(fight, "order", "Guard")] == "full defense"
    assert orders(fight.round) == {"Guard": "pass"}
    assert "If silent: full defense" in page.text


def test_npcs_repeat_their_last_orders_where_they_still_can(fight):
    fight.order("Guard", "run")
    fight.order("Sarge", "attack Moss")
    fight.publish()
    take_gm_step(fight.gm, "leave", "Moss")
    assert "Sarge cannot." in desk(fight).press("NPCs repeat their last orders").text
    assert orders(fight.round) == {"Guard": "run"}
    fight.order("Guard", "dodge")
    desk(fight).press("Save", {field(fight, "repeat", "Guard"): "on"})
    assert orders(fight.round) == {"Guard": "run"}


def test_steps_at_once_are_shown_back_first(fight):
    before = fight.state("Moss")["sdc"]
    shown = desk(fight).press("Take these steps", steps="Moss loses 2 SDC")
    assert fight.state("Moss")["sdc"] == before
    shown.press("Take these steps")
    assert fight.state("Moss")["sdc"] == before - 2


def test_a_step_that_would_discard_orders_says_which_and_asks_again_if_more_come(fight):
    fight.order("Brakka", "dodge", lock=True)
    asked = desk(fight).press("Open", menu="Rest").press("Apply", hours="1")
    assert "It discards Brakka's locked order." in asked.text
    fight.order("Wren", "run")
    again = asked.press("Do it anyway")
    assert ("Wren's order" in again.text, fight.round.stage) == (True, Stage.OPEN)
    again.press("Do it anyway")
    assert fight.round is None


def test_a_proposal_is_shown_with_its_words_and_settled_before_the_dice(fight):
    propose(fight, "I go for him!", "attack Guard (+2 rage)", description="He roars.")
    refused = desk(fight).press(PREVIEW)
    assert ("I go for him!" in refused.text, fight.round.was_previewed) == (True, False)
    refused.press(PREVIEW, {field(fight, "proposal", "Brakka"): "unclaimed"})
    given = fight.round.orders.get()
    assert (given.claim, given.description) == (Claim.DECLINED, "He roars.")
    assert fight.round.was_previewed


def test_a_question_is_corrected_but_not_once_a_newer_post_has_come(fight):
    propose(fight, "I hit him.", question="Whom?", description="He roars.")
    page, typed = desk(fight), {field(fight, "order", "Brakka"): "dodge"}
    assert "Whom?" in page.text
    propose(fight, "No, the other.", question="Which?", description="He growls.")
    refused = page.press("Save", typed)
    assert "Look again." in refused.text
    refused.press("Save")
    assert (orders(fight.round), fight.round.proposals.count()) == ({"Brakka": "dodge"}, 0)
    assert fight.round.orders.get().description == "He growls."


def test_a_late_orders_claim_is_settled_with_it(fight):
    close_round(fight.gm, fight.round.key)
    fight.order("Brakka", "attack Guard (+9 favour)")
    assert "what is claimed by Brakka" in desk(fight).press("Preview").text
    desk(fight).press("Preview", {field(fight, "late", "Brakka"): "unclaimed"})
    assert (fight.round.orders.get().claim, fight.round.was_previewed) == (Claim.DECLINED, True)


def test_a_thread_shows_the_locked_order_that_it_would_displace_and_leaves_it_be(fight):
    fight.order("Brakka", "run", "He bolts.", lock=True)
    thread = "Brakka:\nThe maul comes round in a long arc.\nOOC: dodge\n"
    read = desk(fight).follow("Paste a forum thread").press("Read it", thread=thread)
    assert "replace the locked order “run”" in read.text
    assert "He bolts." in read.text
    read.press("Confirm these orders")
    assert (orders(fight.round), fight.round.orders.get().description) == (
        {"Brakka": "run"},
        "He bolts.",
    )
    read.press("Confirm these orders", {field(fight, "replace", "Brakka"): "on"})
    assert orders(fight.round) == {"Brakka": "dodge"}


def test_a_thread_does_not_displace_an_order_that_came_while_it_was_being_checked(fight):
    read = desk(fight).follow("Paste a forum thread").press("Read it", thread="Brakka: dodge")
    fight.order("Brakka", "run")
    assert "replace the order “run”" in read.press("Confirm these orders").text
    assert orders(fight.round) == {"Brakka": "run"}


def test_a_free_form_round_takes_one_form(db):
    fight = make_fight("freeform", CREW)
    typed = {
        "story": "Ash lands on the Warden.",
        "Warden: HP": "4",
        "Ash: HP": "9",
        "Warden's conditions": "Prone, dazed for 2 rounds",
    }
    desk(fight).press(PREVIEW).press(PUBLISH, typed)
    assert fight.state("Warden")["counters"] == {"HP": 4}
    draft = desk(fight).press(PREVIEW)
    assert draft.fields["Warden's conditions"].lower() == "prone, dazed 1"
    draft.press("Publish round 2", {"story": "He rises.", "Warden's conditions": "dazed 1"})
    assert [c.name for c in fight.play.fight.fighters["Warden"].conditions] == ["dazed"]


def test_a_question_is_settled_by_choosing_an_answer(fight):
    propose(fight, "attack", question="Whom?", answers=["Guard", "Sarge"])
    desk(fight).press("Save", {field(fight, "proposal", "Brakka"): "answer:Sarge"})
    assert orders(fight.round)["Brakka"].startswith("attack Sarge")


def test_a_condition_in_the_grid_does_what_the_same_word_does_as_a_step(fight):
    draft = desk(quiet(fight)).press(PREVIEW)
    draft.press(PUBLISH, {"Sarge's conditions": "disarmed, in cover 2"})
    sarge = fight.play.fight.fighters["Sarge"]
    assert (sarge.has_dropped("rifle"), sarge.cover, sarge.conditions[-1].rounds) == (True, 4, 2)


def test_a_thread_shows_what_is_only_proposed_with_the_words_that_it_came_from(fight):
    thread = "Brakka:\nBrakka lowers his head and swings the maul at Sarge, roaring.\n"
    read = desk(fight).follow("Paste a forum thread").press("Read it", thread=thread)
    assert "Unconfirmed" in read.text
    assert 'class="said"><p>Brakka lowers' in read.html
    assert read.fields[field(fight, "order", "Brakka")].startswith("attack Sarge")


def test_an_outcome_for_a_round_that_was_published_meanwhile_is_shown_back(fight):
    quiet(fight).order("Brakka", "do topple the crates")
    one = desk(fight).press(PREVIEW)
    other = open_tab(fight.co_gm, "draft", fight)
    one.press(PUBLISH, {"outcome-Brakka-1": "They fall."})
    late = other.press(PUBLISH, {"outcome-Brakka-1": "They bury the guard."})
    assert "What you typed They bury the guard." in late.text
    assert "Preview: for GMs only" not in late.text


def test_the_desk_says_what_is_to_be_decided_before_the_round_closes(fight):
    assert "something to decide" not in desk(fight).text
    fight.order("Brakka", "attack Guard (+2 rage)")
    assert "There is something to decide for Brakka" in desk(fight).text


def test_the_menu_of_steps_is_grouped_by_topic(fight):
    def groups(tab):
        _, *choices = tab.response.context["form"].fields["menu"].choices
        return {heading: [title for _, title in steps] for heading, steps in choices}

    now = groups(desk(fight))
    assert now["Harm and recovery"][0] == "Damage"
    assert now["The map"] == ["Add a place"]
    assert "End the fight" in now["The fight"]
    assert "Rulings" not in now
    assert next(iter(groups(desk(fight).press(PREVIEW)))) == "Rulings"


def test_a_stunts_outcome_keeps_its_emphasis_in_the_story_and_shows_no_asterisks(fight):
    quiet(fight).order("Brakka", "do topple the crates")
    outcome = {"outcome-Brakka-1": "They fall with a *great* **crash!**"}
    page = desk(fight).press(PREVIEW).press(PUBLISH, outcome)
    assert "<em>great</em> <strong>crash!</strong></p>" in page.html
    assert "Outcome: They fall with a great crash!" in page.text
    assert "*" not in page.text
    assert "[b]crash![/b]" in page.follow("BBCode").response.context["copies"][0][1]


def test_the_gms_account_and_descriptions_keep_their_markup_on_the_page_and_in_a_copy(fight):
    quiet(fight).order("Brakka", "dodge", "He ducks, *fast*.")
    page = desk(fight).press(PREVIEW).press(PUBLISH, story="The crate **hums**.")
    assert "<strong>hums</strong>" in page.html
    story = page.follow("BBCode").response.context["copies"][0][1]
    assert ("[i]fast[/i]" in story, "[b]hums[/b]" in story) == (True, True)


def test_the_hint_on_a_post_that_was_read_as_a_move_is_not_told_with_the_round(db):
    axe = {"name": "axe", "hit": {"damage": 1}}
    hp = {"counters": {"HP": 9}}
    cast = [
        {"name": "Ash", "side": "a", "player": "Ann", "moves": [axe]},
        {"name": "Orc", "side": "b"},
    ]
    table = make_party("freeform", [sheet | hp for sheet in cast])
    round, ash = start_fight(table.gm), table.seat("Ash")
    play = table.play
    order = read_post(
        '"Enough," Ash says at last. Then he swings his axe at the Orc.',
        play.fighter_of(ash),
        play.fight,
    ).order
    assert READ_AS_A_MOVE in save_order(table.ann, round.key, ash, order).notes
    page = desk(table).press(PREVIEW).press(PUBLISH, story="Thunk.")
    assert ("Ash uses axe" in page.text, "read as a move" in page.text) == (True, False)


def test_the_desk_offers_to_end_a_fight_once_the_last_foe_has_escaped(db):
    table = fight_at_the_docks()
    assert "End the fight…" not in client_of(table.gm).get(url("desk", table)).text

    for place in ("yard", "street"):
        table.order("Sarge", f"go to {place}")
        table.publish()
    page = client_of(table.gm).get(url("desk", table)).text
    assert "The fight is decided. End it, or play on." in page
    assert f'href="{url("step", table, "end")}">End the fight…' in page
    assert "Sarge" in page.partition("<h2>Out of action</h2>")[2].partition("</section>")[0]
