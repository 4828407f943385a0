"""The first release's example plug-in, unchanged, plays as it did then.

plug-in-1/played.json is what `turnpost.play("fight.yaml").as_dict()` gave in that release.
"""

import json

import pytest

import turnpost
from tests.plugins.conftest import offer, use_folder  # noqa: F401
from tests.upgrades.contents import holds
from tests.upgrades.test_stored import HERE
from turnpost.testing import conformance, load_cases

PLUG_IN = HERE / "plug-in-1"


@pytest.fixture(autouse=True)
def _installed(offer, use_folder):  # noqa: F811
    use_folder(PLUG_IN)
    offer(snowball="turnpost_snowball:Snowball")


def test_it_passes_todays_checks_and_its_own_cases():
    checks = [*conformance("snowball"), *load_cases(PLUG_IN / "cases")]
    assert len(checks) > 12
    for check in checks:
        check.check()


def test_a_fight_has_the_same_dice_events_and_outcome():
    then = json.loads((PLUG_IN / "played.json").read_text())
    assert holds(turnpost.play(PLUG_IN / "fight.yaml").as_dict(), then)
