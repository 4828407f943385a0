"""A round of the example plug-in, and of the free-form game, by each of the three ways in."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.cli.running import run
from tests.table.fights import make_fight, supply_dice
from tests.table.helpers import client_of, make_member, make_user, url
from tests.web.boards.test_in_browser import PHONE, press
from tests.web.test_sheets import Filled
from turnpost.table.models import Campaign

KIDS = [
    {"name": "Pip", "side": "hill", "player": "Ana", "aim": 1},
    {"name": "Tam", "side": "lane", "warmth": 2},
]
CREW = [
    {"name": "Ash", "side": "crew", "player": "Ana", "stats": {"agility": 3}},
    {"name": "Warden", "side": "keep", "stats": {"might": 77}},
    {"name": "Lurker", "side": "keep", "hidden": True},
]
THROWS = {"Pip/initiative": 20, "Tam/initiative": 1, "Pip/throw": [4, 5], "Tam/throw": [1, 1]}
VAULT = "I vault the rail [[1d20+@agility]]"


def flat(letter):
    return " ".join(letter.text.split())


def go(page, name):
    page.get_by_role("link", name=name).first.click()


def fill(page, **fields):
    for name, text in fields.items():
        field = page.locator(f"[name='{name}']")
        is_menu = field.evaluate("field => field.tagName") == "SELECT"
        (field.select_option if is_menu else field.fill)(text)


def start(browse, rules):
    """The pages of a GM who has just started a campaign, and of its one player."""
    gm = browse(make_user("Gwen"))
    gm.goto("/")
    go(gm, "Start a campaign")
    fill(gm, name="Midwinter")
    gm.locator(f"[value='{rules}']").check()
    press(gm, "Start it")
    expect(gm.get_by_role("link", name="Invite someone")).to_be_visible()
    ann = browse(make_member(Campaign.objects.get(), "Ann"), viewport=PHONE)
    ann.goto(gm.url)
    return gm, ann


def add_sheet(page, **fields):
    go(page, "Sheets")
    page.locator("a[href$='/sheets/new/']").click()
    fill(page, **fields)
    press(page, "Save the sheet")
    expect(page.get_by_role("heading", name=fields["name"])).to_be_visible()


def test_the_example_plays_from_a_file(snowball):
    starter = (
        run("new", "snowball").stdout + f"    dice: {json.dumps(dict(list(THROWS.items())[::2]))}\n"
    )
    result = json.loads(run("play", "-", "--format", "json", stdin=starter).stdout)
    assert result["fighters"]["Big Tam"]["warmth"] == 4
    assert result["orders"]["Pip"] == "throw at Big Tam"
    assert "Pip throws at Big Tam and hits." in run("play", "-", stdin=starter).stdout


def test_the_example_plays_in_the_browser(snowball, browse, monkeypatch):
    supply_dice(monkeypatch, THROWS)
    gm, ann = start(browse, "snowball")
    go(ann, "Sheets")
    expect(ann.get_by_role("link", name="Paste in sheets")).to_have_count(0)
    add_sheet(ann, name="Pip", aim="1")
    add_sheet(gm, name="Tam", side="lane", warmth="2")
    go(gm, "Desk")
    press(gm, "Start a fight")

    go(ann, "Fight")
    ann.get_by_label("Or choose an action").select_option(label="Throw")
    ann.get_by_label("Target", exact=True).select_option("Tam")
    press(ann, "Lock and roll")
    expect(ann.get_by_role("list", name="Your dice")).to_contain_text("Throw: 4 + 5 + 1 = 10")

    go(gm, "Desk")
    press(gm, "Preview")
    gm.get_by_label("Pip: Snowballs").fill("7")
    press(gm, "Publish round 1")
    expect(gm.get_by_role("status")).to_contain_text("Round 1 is published.")

    go(ann, "Fight")
    for words in ("Round 2", "Pip throws at Tam and hits.", "Shivering", "Snowballs +6, 1 → 7."):
        expect(ann.locator("main")).to_contain_text(words)


@pytest.mark.django_db(transaction=True)
def test_the_example_plays_by_mail(snowball, office, monkeypatch):
    supply_dice(monkeypatch, THROWS)
    table = make_fight("snowball", KIDS)
    with office.over_smtp():
        assert "throw at Tam" in office.inbox(table.ann, "Round 1")[0]
        assert "Throw: 4 + 5 + 1 = 10" in office.says(table.ann, "I throw at tam\nlock")
        office.says(table.gm, "publish")
        [results] = office.inbox(table.ann, "Round 1: results")
    assert "Pip throws at Tam and hits." in results
    assert "Tam throws at Pip and misses." in results
    assert table.state("Tam") == {"warmth": 1, "snowballs": 1, "status": "up"}


def test_freeform_plays_from_a_file_and_warns_of_a_round_with_no_outcome():
    starter = run("new", "freeform").stdout
    done = run("play", "-", stdin=starter)
    assert re.search(r"1d20\+@agility: \d+ \+ 3 \(agility\) = \d+", done.stdout)
    assert "Ash lands on the stair" in done.stdout
    assert done.stderr == ""
    untold = run("play", "-", stdin=f"{starter}  - orders: {{}}\n  - end\n")
    assert "Round 2 has no outcome yet" in untold.stderr


def test_freeform_plays_in_the_browser(browse, monkeypatch):
    supply_dice(monkeypatch, {"Ash/roll/1": 14})
    gm, ann = start(browse, "freeform")
    go(gm, "More")
    go(gm, "House rules")
    fill(gm, stats="agility: 0\ngrit: 1", initiative="1d20+@grit")
    gm.locator("main form button.primary").first.click()
    expect(gm.get_by_role("status")).to_contain_text("These rules hold")
    add_sheet(ann, name="Ash", stats="agility: 3\nluck: d%")
    add_sheet(gm, name="Warden", side="keep")
    go(gm, "Desk")
    press(gm, "Start a fight")

    go(ann, "Fight")
    expect(ann.locator("main")).to_contain_text(
        "A roll can use @agility (3), @grit (1), @luck (1d100)."
    )
    fill(ann, text="I vault the rail [[1d20+@agilty]]")
    press(ann, "Lock and roll")
    expect(ann.get_by_role("status").filter(has_text="cannot be rolled")).to_contain_text(
        'no stat "@agilty". Use @agility, @grit or @luck.'
    )
    fill(ann, text=VAULT)
    press(ann, "Save")
    expect(ann.get_by_role("list", name="Your dice")).to_have_count(0)
    press(ann, "Lock and roll")
    expect(ann.get_by_role("list", name="Your dice")).to_contain_text("14 + 3 (agility) = 17")

    go(gm, "Desk")
    press(gm, "Preview")
    press(gm, "Publish round 1")
    expect(gm.get_by_role("alert")).to_contain_text("Round 1 has no outcome yet.")
    gm.get_by_label("The outcome").fill("Ash lands on the Warden.")
    gm.get_by_label("Warden: HP").fill("4")
    press(gm, "Publish round 1")
    expect(gm.get_by_role("status")).to_contain_text("Round 1 is published.")

    go(ann, "Fight")
    for words in ("Ash lands on the Warden.", "I vault the rail [[17]]", "Warden: HP −6."):
        expect(ann.locator("main")).to_contain_text(words)
    assert ann.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.django_db(transaction=True)
def test_freeform_plays_by_mail(office, monkeypatch):
    supply_dice(monkeypatch, {"Ash/roll/1": 14, "Warden/roll/1": 3})
    table = make_fight("freeform", CREW)
    with office.over_smtp():
        assert "@agility (3)" in flat(office.inbox(table.ann, "Round 1")[0])
        saved = office.says(table.ann, "I slam the door [[1d20]], and lock it.")
        assert "and lock it." in saved
        assert "1d20: 14" not in saved
        assert "14 + 3 (agility) = 17" in office.says(table.ann, f"{VAULT}\nlock")
        assert "is locked" in office.says(table.ann, "No, I climb it [[2d20kh1]]")
        assert "has no outcome yet" in office.says(table.gm, "publish")
        preview = office.says(table.gm, "Warden: He calls the lurker [[1d20+@might]]\npreview")
        assert "3 + 77 (might) = 80" in preview
        office.says(
            table.gm,
            "Step: adjust: {fighter: Ash, by: -4}\n"
            "Step: add_condition: {fighter: Ash, condition: dazed}\n"
            "Story: Ash lands badly.\npublish",
        )
        [results] = office.inbox(table.ann, "Round 1: results")
    for words in ("Ash lands badly.", "He calls someone unseen [[80]]", "Ash: HP −4, 10 → 6."):
        assert words in results
    assert "77 (might)" not in results
    assert "lurker" not in results.text.lower()
    assert table.state("Ash")["rounds_left"] == {"dazed": 1}


def test_a_gm_s_mailed_step_is_taken_at_once_in_an_open_round_and_a_player_s_is_refused(office):
    table = make_fight("freeform", CREW)
    assert "Warden: HP −3, 10 → 7." in office.says(
        table.gm, "Step: adjust: {fighter: Warden, by: -3}"
    )
    assert "Write one step" in office.says(table.gm, "Step: [1, 2]")
    assert "Nothing in your message" in office.says(table.ann, "Step: restore: Warden")
    assert table.state("Warden")["counters"] == {"HP": 7}


def test_a_gm_can_empty_the_campaign_s_stats_on_the_form(db):
    table = make_fight("freeform", CREW)
    client, path = client_of(table.gm), url("house-rules", table)
    client.post(path, Filled(client.get(path)).data | {"stats": ""})
    assert table.play.fight.house == type(table.play.fight.house)(stats={})


@pytest.mark.parametrize(
    ("rules", "page", "ability"),
    [
        ("snowball", "sheets", "paste-sheets"),
        ("snowball", "desk", "danger"),
        ("freeform", "desk", "danger"),
    ],
)
def test_an_ability_that_a_game_lacks_has_no_link_and_no_page(db, snowball, rules, page, ability):
    able, table = make_fight("3d6"), make_fight(rules, KIDS if rules == "snowball" else CREW)
    assert url(ability, able) in client_of(able.gm).get(url(page, able)).text
    assert url(ability, table) not in client_of(table.gm).get(url(page, table)).text
    assert client_of(table.gm).get(url(ability, table)).status_code == 404
