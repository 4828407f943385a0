import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from playwright.sync_api import expect

from tests.table.fights import example, make_fight, make_party
from tests.table.helpers import client_of, make_table, url
from tests.web.tabs import Tab, open_tab
from turnpost.table.models import Simulation
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.simulations import run_next_simulation
from turnpost.table.stock import keep_in_stock
from turnpost.web.charts import histogram


def reloaded(tab):
    return Tab(tab.client, tab.client.get(tab.path))


@pytest.mark.parametrize("rules", ["narnia", "3d6"])
def test_the_form_as_it_stands_asks_about_the_real_fight_alone(db, rules):
    table = make_party(rules)
    form = open_tab(table.gm, "desk", table).follow("How dangerous is this?")
    waiting = form.press("Simulate", fights="30")
    assert "Waiting for its turn" in waiting.text
    assert '<noscript><meta http-equiv="refresh"' in waiting.html
    assert Simulation.objects.get().title == "As it stands"
    list(run_next_simulation())
    done = reloaded(waiting)
    assert "refresh" not in done.html
    assert "style=" not in done.html
    for words in ("Who wins", "At least one PC dies", "Real days, on average", "is steady"):
        assert words in done.text
    assert "Play has moved on" not in done.text
    take_gm_step(table.gm, "npc_numbers", "open")
    assert "Play has moved on" in reloaded(waiting).text


def test_asking_again_starts_from_the_same_comparison(db):
    table = make_fight()
    waiting = open_tab(table.gm, "danger", table).press("Simulate", fights="9", death_save="5")
    list(run_next_simulation())
    done = reloaded(waiting)
    assert "can win a fight in which every PC goes down" in done.text
    again = done.follow("Ask again").fields
    assert (again["fights"], again["death_save"]) == ("9", "5")


def test_a_changed_house_rule_is_compared_and_not_made(db):
    table = make_fight()
    waiting = open_tab(table.gm, "danger", table).press("Simulate", fights="9", death_save="5")
    assert "As it stands, and with “Death save” set to 5" in waiting.text
    assert table.play.fight.house.death_save == 50
    assert "under way" in open_tab(table.gm, "danger", table).press("Simulate").text
    waiting.press("Stop")
    assert not Simulation.objects.exists()


@pytest.mark.parametrize("typed", [{"fights": "0"}, {"days_a_round": "nan"}, {"death_save": "x"}])
def test_a_bad_number_is_shown_on_the_form(db, typed):
    table = make_fight()
    assert "errorlist" in open_tab(table.gm, "danger", table).press("Simulate", typed).html
    assert not Simulation.objects.exists()


def test_a_game_without_these_abilities_has_no_buttons_or_pages(db):
    table = make_table("freeform")
    assert "The odds" not in open_tab(table.gm, "desk", table).text
    for route in ("danger", "chances"):
        assert client_of(table.gm).get(url(route, table)).status_code == 404


def test_the_gm_sees_an_attacks_exact_odds_or_why_not(db):
    table = make_fight()
    page = open_tab(table.gm, "chances", table)

    def asked(**query):
        return Tab(page.client, page.client.get(page.path, query))

    suggested = asked(fighter="Wren")
    assert "Long burst at Guard with SMG" in suggested.text
    assert "Sarge, no dodge Hits 75.0% 3/4" in suggested.follow("Short burst at Sarge").text
    assert "holds no attack" in asked(fighter="Wren", order="dodge").text
    assert "no longer up" in asked(fighter="Nobody").text


@pytest.mark.parametrize(
    ("rules", "secrets", "foe", "weapon", "odds"),
    [
        (
            "narnia",
            {"hp": 99, "parries": False, "armor": [], "bonuses": {"dodge": 9}},
            "Guard",
            "maul",
            "75% to hit, 6–32 damage",
        ),
        (
            "3d6",
            {"ht": 30, "dodge": 16, "dr": 9},
            "Captain",
            "blaster pistol",
            "95% to hit, 2–12 damage",
        ),
    ],
)
def test_a_players_choices_show_odds_that_no_secret_of_the_target_changes(
    db, rules, secrets, foe, weapon, odds
):
    def choices():
        form = open_tab(table.ann, "fight", table)
        html = form.press("Add it", verb="Attack", foe=foe, weapon=weapon).html
        rows = re.findall(r'"understood"[^>]*>([^<]*)</span><span class="quiet">([^<]*)', html)
        return rows + re.findall(r"<option[^>]*>([^<]*)", html)

    table = make_fight(rules)
    before = choices()
    assert (f"attack {foe} with {weapon}", odds) in before
    for npc in (sheet for sheet in example(rules)["fighters"] if "player" not in sheet):
        take_gm_step(table.gm, "sheet", {"fighter": npc["name"], "changes": secrets})
    assert choices() == before


def test_a_histogram_puts_many_numbers_in_bands_and_loses_none():
    drawn = histogram([dict.fromkeys(range(1, 101), 0.01)])
    assert [column.title for column in drawn.columns[::19]] == ["1 to 5: 5.0%", "96 to 100: 5.0%"]
    assert histogram([{}]) is None


def test_on_a_phone_the_page_waits_and_then_draws_two_rosters_side_by_side(browse):
    def work():
        list(run_next_simulation())
        connection.close()

    table = make_fight()
    keep_in_stock(table.gm, example("narnia")["fighters"][-1])
    page = browse(table.gm, viewport={"width": 390, "height": 800})
    page.goto(url("danger", table))
    page.get_by_label("Fights to play").fill("50")
    page.get_by_label("Temperament: guards").select_option("ruthless")
    page.get_by_text("Compare with other fighters").click()
    page.get_by_label("Add from your stock").select_option(label="Guard")
    page.get_by_label("Moss").check()
    page.get_by_role("button", name="Simulate").click()
    expect(page.get_by_label("Fights played")).to_be_visible()
    with ThreadPoolExecutor() as worker:
        worker.submit(work).result()
    heading = page.get_by_role("heading", name="B: With 1 × Guard added, without Moss")
    expect(heading).to_be_visible(timeout=20_000)
    expect(page.get_by_text("The temperament of guards is ruthless")).to_be_visible()
    assert page.locator(".bars svg").first.bounding_box()["width"] > 80
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
