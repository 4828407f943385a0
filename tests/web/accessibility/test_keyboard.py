"""Playing with no mouse and no touch screen."""

import pytest
from playwright.sync_api import expect

from tests.table.fights import make_fight
from tests.table.helpers import url

MOST_STOPS = 120
POST = "Wren has had enough of that shotgun. She tries to kick it out of Sarge's hands."

FOCUS_IS_SEEN = """() => {
  const focused = document.activeElement;
  const { outlineStyle, outlineWidth } = getComputedStyle(focused);
  const isOnTop = ({ left, right, top, bottom }) => focused.contains(document.elementFromPoint(
    (left + right) / 2, (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2
  ));
  return outlineStyle !== "none" && parseFloat(outlineWidth) >= 2
    && [...focused.getClientRects()].some(isOnTop);
}"""


def tab_to(page, control, key="Tab"):
    """At each stop on the way, the focus has a ring, is on the screen, and is not covered."""
    wanted = control.element_handle()
    for _ in range(MOST_STOPS):
        page.keyboard.press(key)
        assert page.evaluate(FOCUS_IS_SEEN), page.evaluate("document.activeElement.outerHTML")[:200]
        if wanted.evaluate("control => control === document.activeElement"):
            return
    pytest.fail(f"{key} never reaches {control}")


def button(page, name):
    return page.get_by_role("button", name=name)


def leave_by(page, control):
    tab_to(page, control)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def skip_to_the_page(page):
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the page")).to_be_focused()
    assert page.evaluate(FOCUS_IS_SEEN)
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(page.locator("main :focus")).to_have_count(1)
    page.keyboard.press("Shift+Tab")


def test_a_whole_round_is_played_by_keyboard(browse):
    fight = make_fight()
    for name in ("Guard", "Sarge"):  # so that nobody falls before their turn
        fight.order(name, "dodge")
    player = browse(fight.bob)
    player.goto(url("fight", fight))
    skip_to_the_page(player)
    tab_to(player, player.get_by_label("Your post"))
    player.keyboard.insert_text(POST)
    expect(player.locator("#announcer[aria-live=polite]")).to_contain_text("Check this; do ")
    expect(player.get_by_label("Your post")).to_be_focused()
    leave_by(player, button(player, "Lock and roll"))
    expect(player.locator(".receipt")).to_contain_text("Locked")

    gm = browse(fight.gm)
    gm.goto(url("desk", fight))
    skip_to_the_page(gm)
    leave_by(gm, button(gm, "Close and preview"))
    tab_to(gm, gm.locator(".stunt textarea"))
    gm.keyboard.insert_text("The shotgun skids under a crate.")
    leave_by(gm, button(gm, "Publish"))
    expect(gm.get_by_role("status").first).to_contain_text("is published")

    player.reload()
    expect(player.locator("#last-round")).to_contain_text("The shotgun skids under a crate.")


def test_the_focus_stays_in_the_reading_when_that_is_replaced(browse):
    fight = make_fight()
    page = browse(fight.ann)
    page.goto(url("fight", fight))
    tab_to(page, page.get_by_label("Your post"))
    page.keyboard.insert_text("attack Guard; dodge")

    tab_to(page, button(page, "Remove action 2"))
    page.keyboard.press("Enter")
    expect(page.locator(".action-list .understood")).to_have_text(["attack Guard with maul"])
    expect(page.locator(".reading")).to_be_focused()
    expect(page.locator("#announcer")).to_have_text("What Brakka does; attack Guard with maul")

    tab_to(page, button(page, "Change action 1"))
    page.keyboard.press("Enter")
    expect(button(page, "Change it")).to_be_visible()
    expect(button(page, "Change action 1")).to_be_focused()


def test_what_is_chosen_and_what_is_focused_are_seen_in_forced_colours(browse):
    fight = make_fight()
    page = browse(fight.ann, forced_colors="active", viewport={"width": 390, "height": 800})
    page.goto(url("fight", fight))
    for tab, line in (("Fight", "underline"), ("Story", "none")):
        expect(page.locator(".tabs").get_by_text(tab)).to_have_css("text-decoration-line", line)
    expect(page.locator("meter").first).to_have_css("forced-color-adjust", "none")
    tab_to(page, button(page, "Lock and roll"))
