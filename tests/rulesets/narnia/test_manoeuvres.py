"""A new manoeuvre is one record: with nothing more, it is read, checked, played and told."""

import pytest

import turnpost
from tests.rulesets.narnia.fights import MAUL, RULES, SARGE, SMG, WREN, fight_of
from turnpost.engine.round import read_order
from turnpost.ruleset import OrderError
from turnpost.rulesets.narnia import Narnia
from turnpost.rulesets.narnia.actions import list_verbs
from turnpost.rulesets.narnia.manoeuvres import MANOEUVRES, Manoeuvre, Requirement, Wording

OVERHEAD_SWING = Manoeuvre(
    name="overhead swing",
    synonyms=("pile driver",),
    actions=2,
    needs=Requirement(
        suits=lambda weapon: weapon.is_melee,
        kind="blunt or edged weapon",
        rule="Only a blunt or edged weapon can be swung",
    ),
    strike_bonuses=((-2, "overhead"),),
    damage_bonuses=((3, "overhead"),),
    multiplier=2,
    wording=Wording(
        oog="{a} swings {w} overhead at {t}", ig=("{a} brings {w} down on {t}",), noun="blow"
    ),
)
BRUISER = {**WREN, "weapons": [MAUL, SMG]}


@pytest.fixture
def added(monkeypatch):
    """As if the record stood in the table when the game was imported."""
    monkeypatch.setitem(MANOEUVRES, OVERHEAD_SWING.name, OVERHEAD_SWING)
    monkeypatch.setattr(Narnia, "verbs", list_verbs())


@pytest.mark.parametrize("text", ["overhead swing at Sarge", "I pile driver Sarge with my maul"])
def test_a_new_manoeuvre_is_read_by_its_name_and_its_synonyms(added, text):
    order = read_order(fight_of(BRUISER, SARGE), "Wren", text)
    assert RULES.write_order(order) == "overhead swing at Sarge with maul"


@pytest.mark.parametrize(
    ("actions", "text", "refusal"),
    [
        (2, "overhead swing at Sarge with SMG", "can be swung, not the SMG. Name the maul."),
        (2, "overhead swing at Sarge; dodge", '"overhead swing" takes 2. Leave out 1 action.'),
        (1, "overhead swing at Sarge", 'and Wren has 1. A plain "attack" takes 1.'),
    ],
)
def test_a_new_manoeuvre_is_held_to_its_weapon_and_its_cost(added, actions, text, refusal):
    with pytest.raises(OrderError) as error:
        read_order(fight_of({**BRUISER, "actions": actions}, SARGE), "Wren", text)
    assert refusal in str(error.value)


def test_a_new_manoeuvre_is_played_and_told_in_both_posts(added):
    step = {
        "orders": {"Wren": "overhead swing at Sarge", "Sarge": "run x3"},
        "dice": {"Wren/1/strike": 14, "Wren/1/damage": [3, 4]},
    }
    fighters = [BRUISER, {**SARGE, "parries": False}]
    played = turnpost.play({"rules": "narnia", "seed": "s", "fighters": fighters, "steps": [step]})
    (post,) = played.posts("gm")
    assert "Wren swings the maul overhead at Sarge: 14 − 2 overhead = 12. Hit." in str(post.oog)
    assert "Damage (3 + 4) × 2 + 3 overhead = 17. Sarge: SDC 25 → 8." in str(post.oog)
    assert "Wren brings the maul down on Sarge, and " in str(post.ig)
    assert "dodge" not in [event["kind"] for event in played.as_dict()["events"]]


def test_a_new_manoeuvre_has_odds(added):
    fight = fight_of(BRUISER, SARGE)
    order = read_order(fight, "Wren", "overhead swing at Sarge")
    _, ways = RULES.odds.unopposed(order, fight.fighters["Wren"], fight.house)
    assert (min(ways), max(ways)) == (2 * 2 + 3, (12 * 2 + 3) * 2)


@pytest.mark.parametrize("missing", ["name", "synonyms", "actions", "wording"])
def test_a_record_with_a_field_missing_cannot_be_made(missing):
    fields = {"name": "jab", "synonyms": (), "actions": 1, "wording": OVERHEAD_SWING.wording}
    del fields[missing]
    with pytest.raises(TypeError, match=missing):
        Manoeuvre(**fields)


@pytest.mark.parametrize("ig", [(), "{a} jabs {t}", ("{a} jabs {target}",)])
def test_wording_that_would_fail_in_a_round_cannot_be_made(ig):
    with pytest.raises(ValueError, match=r"phrasings|may hold only"):
        Wording(oog="{a} jabs {t}", ig=ig, noun="jab")


def test_no_two_verbs_have_one_name():
    assert len({verb.name for verb in RULES.verbs}) == len(RULES.verbs)
