"""An ordinary round for a player on a phone, from the link in their mail."""

import re

import pytest
from playwright.sync_api import expect

from tests.mail.conftest import office, smtp  # noqa: F401
from tests.table.helpers import client_of, url
from tests.web.fight.test_places import placed_fight

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
STORY = "Brakka has heard enough. She charges Sarge and swings her maul at him."
SMALLEST_MAP_TEXT = """svg => svg.getScreenCTM().a * Math.min(
    ...[...svg.querySelectorAll("text")].map(text => text.getAttribute("font-size")))"""


def count_taps(page):
    taps = []
    page.expose_function("noteTap", lambda: taps.append(1))
    page.add_init_script("addEventListener('pointerdown', () => noteTap(), true)")
    return taps


@pytest.mark.parametrize("rules", ["narnia", "3d6", "freeform"])
def test_a_written_round_takes_three_taps_and_starts_on_the_first_screen(browse, office, rules):  # noqa: F811
    fight = placed_fight(rules)
    call = office.inbox(fight.ann, "orders, please")[-1]
    page = browse(fight.ann, **PHONE)
    taps = count_taps(page)
    page.route("**/the-mail", lambda route: route.fulfill(body=call.html, content_type="text/html"))
    page.goto("/the-mail")

    page.get_by_role("link", name="Play on the web").tap()
    box, lock = page.get_by_label("Your post"), page.get_by_role("button", name="Lock and roll")
    expect(box).to_be_in_viewport(ratio=1)
    expect(lock).to_be_in_viewport(ratio=1)
    assert len({tab.bounding_box()["y"] for tab in page.locator(".tabs a").all()}) == 1
    assert page.locator("#map svg").evaluate(SMALLEST_MAP_TEXT) > 11.5
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    box.tap()
    page.keyboard.insert_text(f"{STORY}\n\nOOC: sorry I am late")
    expect(page.locator(".action-list .understood").last).to_contain_text(
        re.compile("Sarge.*maul|maul.*Sarge")
    )
    lock.tap()
    expect(page.locator(".receipt")).to_contain_text("Locked")
    expect(page.locator(".receipt")).to_be_in_viewport(ratio=1)
    assert len(taps) == 3

    fight.publish()
    story = fight.last_post(board="ig")
    assert "Brakka has heard enough" in story
    assert "sorry I am late" not in story + fight.last_post()


def test_a_campaigns_address_opens_the_fight_only_while_it_waits_for_me(db):
    fight = placed_fight()

    def opens(member):
        return client_of(member).get(url("campaign", fight)).url

    assert opens(fight.ann) == url("fight", fight)
    assert opens(fight.spectator) == opens(fight.gm) == url("story", fight)
    fight.order("Brakka", "dodge", lock=True)
    assert opens(fight.ann) == url("story", fight)
    fight.order("Wren", "dodge", lock=True)
    assert opens(fight.gm) == url("desk", fight)
