import re
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.table.fights import example, make_fight, make_party
from tests.table.helpers import client_of, url
from tests.web.tabs import Tab, open_tab
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.models import Campaign, Claim, Round, StandingOrder, User
from turnpost.table.rounds import pace
from turnpost.table.rounds.lifecycle import close_round
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.sheets import add_sheets
from turnpost.web.templatetags.fight import shade, time_left

ATTACK = {"verb": "Attack", "foe": "Guard"}


@pytest.fixture
def fight(db):
    return make_fight()


def given(fight, name="Brakka", late=False):
    return fight.round.orders.filter(character__name=name, is_late=late).first()


def page_of(member, fight):
    return open_tab(member, "fight", fight)


def test_the_page_opens_with_what_to_do_and_the_deadline_in_my_own_time_zone(fight):
    User.objects.filter(pk=fight.ann.user_id).update(time_zone="Asia/Tokyo")
    Round.objects.update(deadline=datetime(2099, 1, 1, 20, 30, tzinfo=UTC))
    fight.order("Wren", "dodge")
    text = page_of(fight.ann, fight).text
    assert "What does Brakka do?" in text
    assert "Fri 2 Jan 2099, 05:30 (Asia/Tokyo)" in text
    assert "Yet to post: Brakka and Moss." in page_of(fight.spectator, fight).text


@pytest.mark.parametrize(
    ("minutes", "words"),
    [
        (-1, "time is up"),
        (0, "under a minute left"),
        (61, "1 hour 1 minute left"),
        (24 * 60 + 5, "1 day left"),
        (50 * 60 + 5, "2 days 2 hours left"),
    ],
)
def test_the_time_left_is_told_in_its_two_largest_units(minutes, words):
    assert time_left(timezone.now() + timedelta(minutes=minutes, seconds=30)) == words


def test_fighters_are_listed_in_the_order_of_initiative(fight):
    roster = page_of(fight.spectator, fight).text.partition("Order of initiative")[2]
    order = [place.name for place in fight.play.fight.initiative]
    assert sorted(order, key=lambda name: re.search(rf"\b{name}\b", roster).start()) == order


def test_the_figure_is_shaded_by_harm_and_says_so_in_words(db):
    fight = make_fight("3d6")
    take_gm_step(fight.gm, "set", {"fighter": "ELV", "areas": {"left arm": 6}})
    html = page_of(fight.ann, fight).html
    assert "body: left arm 50% harmed, no other harm" in html
    assert html.count('class="harm-2"') == 1
    assert html.count('class="figure"') == 2, "an NPC's figure is the GM's"
    assert [shade(harm) for harm in (0, 0.01, 0.5, 0.99, 1, 1.5)] == [0, 1, 2, 3, 4, 4]


def test_locking_a_saved_order_keeps_the_gms_answer_and_shows_the_dice(fight):
    fight.order("Brakka", "attack Guard (+2 high ground); dodge")
    fight.round.orders.update(claim=Claim.ACCEPTED)
    page = page_of(fight.ann, fight).press("Lock and roll")
    assert (given(fight).is_locked, given(fight).claim) == (True, Claim.ACCEPTED)
    assert "strike: " in page.text
    page.press("Save the description", description="Down comes the maul.")
    assert given(fight).description == "Down comes the maul."


def test_a_form_from_an_earlier_round_does_nothing_until_it_is_sent_anew(fight):
    old = page_of(fight.ann, fight)
    fight.order("Sarge", "dodge"), fight.order("Guard", "dodge")
    fight.publish()
    page = old.press("Save", verb="Dodge", description="Too slow.")
    assert "Round 1 has been published, so nothing was done. This is now round 2." in page.text
    assert given(fight) is None
    page.press("Save")
    assert (given(fight).text, given(fight).description) == ("dodge", "Too slow.")


def test_a_form_sent_twice_acts_once_and_says_so(fight):
    first = page_of(fight.ann, fight)
    second = first.press("Save", verb="Dodge").press("×").press("Save", **ATTACK)
    assert "sent already" not in second.text
    assert "sent already" in first.press("Save", verb="Dodge").text
    assert given(fight).text == "attack Guard with maul"


def test_dice_rolled_elsewhere_are_offered_only_where_allowed_and_are_marked(fight):
    assert "rolled" not in page_of(fight.ann, fight).fields
    pace.set_pace(fight.gm, pace.Pace(allows_other_dice=True))
    page = page_of(fight.ann, fight).press("Lock and roll", **ATTACK, rolled="14")
    assert "strike: 14 + 3 = 17 (rolled elsewhere)" in page.text


def test_after_the_round_closes_an_order_goes_to_the_gm_as_late(fight):
    close_round(fight.gm, fight.round.key)
    page = page_of(fight.ann, fight).follow("Send a late order")
    assert "counts only if the GM accepts it" in page.press("Send it late", verb="Dodge").text
    assert (given(fight), given(fight, late=True).text) == (None, "dodge")
    page = page_of(fight.ann, fight)
    assert "No order came" not in page.text
    assert page.follow("Change the late order").fields["action"] == ["dodge"]
    assert "Brakka Ann Late order" in open_tab(fight.gm, "desk", fight).text


def test_a_player_with_two_characters_has_a_form_for_each(fight):
    add_sheets(fight.gm, [{"name": "Lark", "side": "mutants", "hp": 9}], fight.ann)
    page = page_of(fight.ann, fight)
    assert "What do Brakka and Lark do?" in page.text
    assert "What does Brakka do?" in page.press("Save", nth=1, verb="Dodge").text
    assert (given(fight), given(fight, "Lark").text) == (None, "dodge")


def test_a_standing_order_is_left_with_a_fallback_and_cleared(fight):
    form = page_of(fight.ann, fight).follow("Leave a standing order")
    page = form.press("Save the standing order", **ATTACK, fallback="Sarge")
    assert "Brakka will: attack Guard or Sarge with maul" in page.text
    page.follow("Change the standing order").press("Clear it")
    assert not StandingOrder.objects.exists()


def test_a_player_goes_away_and_comes_back(fight):
    today = timezone.now().date()
    days = {"first_day": today - timedelta(1), "last_day": today + timedelta(1)}
    form = page_of(fight.ann, fight).follow("Going away?")
    assert "comes before" in form.press("Save", days, last_day="2001-01-01").text
    away = form.press("Save", days)
    assert "Brakka Away" in page_of(fight.bob, fight).text
    away.press("I am back")
    assert "Brakka Yet to post" in page_of(fight.bob, fight).text


def test_a_game_with_no_verbs_gets_just_the_text_box(fight, monkeypatch):
    monkeypatch.setattr(type(fight.play.rules), "verbs", ())
    assert page_of(fight.ann, fight).fields.keys() == {
        *("csrfmiddlewaretoken", "round", "text", "description", "read_as", "described_as", "was")
    }


def test_between_fights_the_page_says_so_and_shows_the_party(db):
    party = make_party()
    text = page_of(party.ann, party).text
    assert "No fight is on" in text
    assert "The party B Brakka" in text


def test_m5_talk_is_shown_as_it_gathers_and_stays_with_its_round(fight):
    write_post(fight.ann, "ig", NewPost("Drop the baton.", character=fight.seat("Brakka")))
    assert "Drop the baton." in page_of(fight.bob, fight).text
    fight.publish()
    page = page_of(fight.bob, fight)
    assert "Drop the baton." not in page.text
    assert "Said beforehand Brakka Drop the baton." in page.follow("Round 1 in full").text


@pytest.mark.parametrize(
    ("format", "mark"),
    [("BBCode", "[b]"), ("Markdown", "# "), ("Wiki", "=="), ("Discord", "## "), ("Text", "Turn 1")],
)
def test_what_is_copied_is_the_public_view_even_for_the_gm(db, format, mark):
    fight = make_fight("3d6")
    page = open_tab(fight.gm, "round", fight, fight.publish().key).follow(format)
    copies = [text for _, text in page.response.context["copies"]]
    assert "Sniper" in page.text
    assert [mark in text and "Sniper" not in text for text in copies] == [True, True]


def test_a_long_round_is_copied_for_discord_in_parts(fight):
    fight.order("Brakka", "dodge", "Brakka *ducks* and weaves. " * 100)
    page = open_tab(fight.gm, "round", fight, fight.publish().key).follow("Discord")
    copies = dict(page.response.context["copies"])
    assert "The IG post, part 2 of" in page.text
    assert max(map(len, copies.values())) <= 2000
    assert "".join(copies.values()).count("*ducks*") == 100


def test_earlier_rounds_can_be_walked(fight):
    fight.publish(), fight.publish()
    second = page_of(fight.spectator, fight).follow("Earlier rounds").follow("Round 2")
    assert second.follow("← Round 1").follow("Round 2 →").path == second.path


def test_without_its_ruleset_a_campaign_says_so_and_its_rounds_still_read(fight):
    fight.order("Brakka", "dodge", "Brakka ducks.")
    fight.publish()
    Campaign.objects.update(rules="gone")
    for member, route in ((fight.ann, "fight"), (fight.gm, "desk")):
        page = open_tab(member, route, fight)
        assert "rules are missing" in page.text
        assert "Brakka ducks." in page.follow("Round 1 in full").text


def test_names_and_descriptions_stay_text(db):
    name = '<i>"x"</i>'
    fight = make_fight(
        "3d6", [example("3d6")["fighters"][0], {"name": name, "side": name, "ht": 9}]
    )
    fight.order("ELV", "do <i>wave</i>", "</textarea><i>hi</i>")
    pages = [page_of(fight.ann, fight), open_tab(fight.gm, "desk", fight)]
    pages.append(pages[1].press("Close and preview"))
    pages += [
        pages[2].press("Publish turn 1", {"outcome-ELV-1": "<i>ok</i>"}).follow("Text"),
        page_of(fight.ann, fight),
    ]
    assert not [page.path for page in pages if "<i>" in page.html]


def test_the_fight_page_makes_a_fixed_number_of_queries(fight):
    def queries():
        client = client_of(fight.ann)
        assert fight.play  # A process reads the sheets once for each new state.
        with CaptureQueriesContext(connection) as made:
            assert "Round" in Tab(client, client.get(url("fight", fight))).text
        return len(made)

    few = queries()
    add_sheets(fight.gm, [{"name": f"Rat {n}", "side": "rats", "hp": 90} for n in range(12)])
    add_sheets(fight.gm, [{"name": "Lark", "side": "mutants", "hp": 900}], fight.ann)
    for _ in range(3):
        fight.publish()
        write_post(fight.ann, "ig", NewPost("Again!", character=fight.seat("Lark")))
    fight.order("Lark", "dodge")
    assert queries() == few <= 12
    assert queries() == few - 1, "the last round is read once"


def test_a_player_with_no_character_is_told_why_there_is_no_form(fight):
    fight.ann.characters.update(member=None)
    assert "You have no character in this fight." in page_of(fight.ann, fight).text
    assert "You have no character" not in page_of(fight.spectator, fight).text
