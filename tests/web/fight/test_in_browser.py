from datetime import timedelta

import pytest
from django.db.models import F
from playwright.sync_api import expect

from tests.table.fights import tick
from tests.web.boards.test_in_browser import PHONE, join, press
from turnpost.table.accounts.invitations import first_invitation
from turnpost.table.links import link
from turnpost.table.models import Round

# A hero who cannot lose, against a rat that cannot last.
SHEETS = {
    "narnia": (
        "Name: {}\nHit Points: 300\nS.D.C.: 300\nBonuses: +30 to strike\nWeapons: maul 20D6",
        "Name: Rat\nHit Points: 1",
    ),
    "3d6": (
        "Name: {}\nHT: 300\nWeapons: maul (skill 16, damage 20d6)",
        "Name: Rat\nHT: 1",
    ),
}
MOST_ROUNDS = 25


def go(page, name):
    page.get_by_role("link", name=name).first.click()


def add_sheet(page, text):
    go(page, "Sheets")
    go(page, "Paste in sheets")
    page.locator("textarea").fill(text)
    press(page, "Read it")
    page.get_by_role("button", name="Save the sheets").click()
    expect(page.get_by_role("status")).to_contain_text("Added")


def invited(gm, player, name):
    go(gm, "More")
    go(gm, "Invite someone")
    press(gm, "Make the invitation")
    join(player, gm.locator(".address").inner_text(), name)
    return player


def miss_the_deadline():
    long_ago = {name: F(name) - timedelta(days=9) for name in ("deadline", "due_at")}
    Round.objects.filter(stage="open").update(**long_ago)
    assert tick()


@pytest.mark.parametrize("rules", SHEETS)
def test_a_game_goes_from_a_new_campaign_to_the_end_of_a_fight(browse, rules):
    gm = browse()
    join(gm, link("join", first_invitation().token), "Gwen")
    go(gm, "Start a campaign")
    gm.get_by_label("Name").fill("Cold Harbour")
    gm.locator(f"[value='{rules}']").check()
    press(gm, "Start it")
    ann, bob = invited(gm, browse(viewport=PHONE), "Ann"), invited(gm, browse(), "Bob")
    hero, rat = SHEETS[rules]
    for page, text in ((ann, hero.format("Brakka")), (bob, hero.format("Moss")), (gm, rat)):
        add_sheet(page, text)
    go(gm, "More")
    go(gm, "Clock")
    gm.get_by_label("Hours for each round").fill("48")
    press(gm, "Save")
    go(gm, "Desk")
    press(gm, "Start a fight")

    for _ in range(MOST_ROUNDS):
        go(ann, "Fight")
        expect(ann.get_by_text("What does Brakka do?")).to_be_visible()
        ann.get_by_label("Or choose an action").select_option("attack")
        press(ann, "Lock and roll")
        expect(ann.get_by_role("list", name="Your dice")).to_be_visible()
        ann.get_by_label("Description").fill("Brakka swings.")
        press(ann, "Save the description")
        assert ann.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

        miss_the_deadline()
        go(bob, "Fight")
        expect(bob.get_by_text("No order came in time")).to_be_visible()
        go(gm, "Desk")
        press(gm, "Preview")
        gm.get_by_text("Read both posts").click()
        expect(gm.get_by_role("region", name="Your view")).to_contain_text("Brakka swings.")
        if is_won := gm.get_by_text("No two sides are left standing.").is_visible():
            gm.get_by_label("End the fight with this round").check()
        gm.get_by_role("button", name="Publish").click()
        expect(gm.get_by_role("status")).to_contain_text("is published")
        if is_won:
            break

    go(bob, "Fight")
    expect(bob.get_by_role("heading", name="No fight is on")).to_be_visible()
    expect(bob.locator("#last-round")).to_contain_text("The GM ends the fight.")
