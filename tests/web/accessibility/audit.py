"""Checks the page that a browser shows: axe-core's rules, room for a thumb, and narrow screens."""

import os
from pathlib import Path

import pytest

from tests.web.boards.test_in_browser import PHONE

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
NO_AXE = "axe-core is not installed. scripts/test does that if it finds npm: npm ci --prefix tests"

# By default axe runs WCAG's A and AA rules and its best practices, less WCAG 2.2's one rule.
EVERY_RULE = {"rules": {"target-size": {"enabled": True}}}
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}
NARROWEST = {"width": 320, "height": 800}
DESKTOP = {"width": 1280, "height": 800}

OPEN_EVERY_FOLD = """() => {
  // The sheet's drawer would cover the page, so it is audited by itself.
  for (const fold of document.querySelectorAll("details:not(.beside)")) fold.open = true;
}"""


def open_phone(browse, who):
    """A touch screen whose pages can be audited."""
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_AXE)
    page = browse(who, viewport=PHONE, has_touch=True)
    # A script given to the browser in this way is outside the page's content security policy.
    page.add_init_script(path=AXE)
    page.add_init_script(path=Path(__file__).with_name("measure.js"))
    return page


def faults_of(page):
    """Light is tried on a phone and dark on a wide screen, so that both layouts are seen."""
    page.evaluate(OPEN_EVERY_FOLD)
    faults = page.evaluate("[...audit.smallTargets(), ...audit.sideways()]")
    faults += page.evaluate("options => audit.axe(options)", EVERY_RULE)
    page.set_viewport_size(NARROWEST)
    faults += page.evaluate("audit.sideways()")

    page.set_viewport_size(DESKTOP)
    page.emulate_media(color_scheme="dark")
    in_the_dark = page.evaluate("options => audit.axe(options)", COLOUR_RULES)
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="light")
    return faults + [f"in the dark, {fault}" for fault in in_the_dark]
