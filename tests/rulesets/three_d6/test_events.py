import re

import pytest

import turnpost
from tests.rulesets.coverage import ROOT
from tests.rulesets.three_d6.fights import GUARD, KIT, RULES, after, armed, fight_of
from turnpost.engine.fighter import Gauge
from turnpost.files.parsing import load_yaml


def events(fighters, *steps, viewer="public"):
    file = {"rules": "3d6", "seed": "telling", "fighters": fighters, "steps": list(steps)}
    found = turnpost.play(file).as_dict(viewer)["events"]
    return [event for event in found if event["kind"] not in ("initiative", "order")]


def status_after(**numbers):
    fight = after(fight_of(KIT), "set", fighter="Kit", **numbers)
    return RULES.status(fight.fighters["Kit"], fight)


def test_the_example_ends_as_it_expects_and_uses_every_die():
    played = turnpost.play(ROOT / "examples" / "3d6-mission-11.yaml")
    assert (list(played.differences), played.warnings) == ([], [])


def test_the_starter_plays_as_printed_and_with_its_other_steps():
    every_step = re.sub(r"(?m)^  # - ", "  - ", RULES.starter)
    for text, steps in ((RULES.starter, 1), (every_step, 5)):
        played = turnpost.play({"rules": "3d6", "seed": "starter", **load_yaml(text)})
        assert (len(played.steps) - 1, played.warnings) == (steps, [])


def test_an_attacks_facts_are_there_for_programs():
    dice = {"attack": [2, 3, 4], "attack/dodge": 8, "attack/location": 10, "attack/damage": [3, 5]}
    turn = {"orders": {"Kit": "attack Guard"}, "dice": {f"Kit/{k}": v for k, v in dice.items()}}
    found = events([KIT, GUARD | {"dr": 1}], turn, viewer="gm")
    assert [event["facts"] for event in found if event["kind"] == "attack"] == [
        {
            "target": "Guard",
            "weapon": "blaster",
            "attack": {"roll": 9, "faces": [2, 3, 4], "against": 15, "grade": "success"},
            "rolled_elsewhere": False,
            "outcome": "hit",
            "dodge": {"roll": 8, "faces": [], "against": 7, "grade": "failure"},
            "area": "torso",
            "location_rolls": [10],
            "damage": 8,
            "damage_faces": [3, 5],
            "dr": 1,
            "taken": 7,
            "area_left": 3,
            "ht": 8,
            "lost": [],
            "status": "up",
        }
    ]


def test_like_deeds_in_one_turn_are_told_in_different_words():
    names = ["Ash", "Bly", "Cole", "Dray"]
    turn = {"orders": dict.fromkeys(names, "attack Kit rolled 16")}
    told = events([KIT, *(armed(name, "foes") for name in names)], turn)
    assert len({e["story"].replace(e["actor"], "") for e in told if e["kind"] == "attack"}) == 4


def test_all_who_hold_share_one_sentence():
    turn = {"orders": {}, "dice": {"Kit/initiative": 12, "Guard/initiative": 9}}
    first, second = events([KIT, GUARD], turn)
    assert "Kit and Guard" in first["story"]
    assert (second["text"], second["story"]) == ("Guard holds.", "")


def test_names_with_braces_and_weapons_with_articles_read_properly():
    names = [f"{{who}} {letter}" for letter in "ABCDEF"]
    turn = {"orders": dict.fromkeys(names, "attack Kit rolled 16")}
    told = events([KIT, *(armed(name, "foes", "a rusty pipe") for name in names)], turn)
    story = " ".join(event["story"] for event in told)
    assert all(name in story for name in names)
    assert "'s rusty pipe" in story


def test_a_name_that_begins_with_an_article_gets_a_capital_only_to_open_a_sentence():
    turn = {"orders": {"the Baron": "attack the Duke rolled 9"}}
    fighters = [armed("the Baron", "foes", damage=0), armed("the Duke", "crew", dodge=9)]
    story = " ".join(event["story"] for event in events(fighters, *[turn] * 12))
    assert {"The Baron", "the Baron", "The Duke", "the Duke"} <= set(re.findall(r".he \w+", story))
    assert not re.search(r"(^|\. )the |[^.] The ", story)


@pytest.mark.parametrize(
    ("numbers", "condition"),
    [
        ({"ht": 10}, "unhurt"),
        ({"areas": {"torso": 1}}, "lightly wounded"),
        ({"ht": 9}, "wounded"),
        ({"ht": 6}, "wounded"),
        ({"ht": 5}, "badly wounded"),
        ({"areas": {"left hand": 0}}, "badly wounded"),
        ({"ht": -1}, "unconscious"),
    ],
)
def test_the_condition_is_as_the_manual_says(numbers, condition):
    assert status_after(**numbers).condition == condition


def test_the_status_has_gauges_for_ht_and_for_the_areas_that_are_hurt():
    status = status_after(ht=7, areas={"left leg": 0, "torso": 6})
    assert status.gauges == (
        Gauge("HT", 7, 10),
        Gauge("Hurt areas", 6, 10, "torso"),
        Gauge("Hurt areas", 0, 10, "left leg"),
        Gauge("Hurt areas", 0, 10, "left foot"),
    )
    assert status.notes == ("left leg lost", "left foot lost")
    harmed = {label: harm for label, _, harm in status.figure if harm}
    assert harmed == {"torso": pytest.approx(0.4), "left leg": 1, "left foot": 1}


HUMAN = fight_of(KIT).fighters["Kit"].state.areas


@pytest.mark.parametrize(
    "chart",
    [
        "printed",
        "critical_list",
        {"3-18": "shell"},
        {roll: f"part {roll}" for roll in range(3, 19)},
        dict(enumerate([*HUMAN, "tail", "left wing", "right wing", "horn"], 3)),
    ],
)
def test_the_figure_has_its_own_shape_for_each_area_inside_the_box(chart):
    fight = fight_of(KIT, hit_chart=chart)
    labels, paths, _ = zip(*RULES.status(fight.fighters["Kit"], fight).figure, strict=True)
    points = [p for path in paths for p in re.findall(r"(-?[\d.]+),(-?[\d.]+)", path)]
    assert sorted(labels) == sorted(fight.house.chart.areas)
    assert len(set(paths)) == len(paths)
    assert all(0 <= float(x) <= 100 and 0 <= float(y) <= 200 for x, y in points)
