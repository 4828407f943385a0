import json
import re

import pytest
import yaml

import turnpost
from tests.files.fights import CHECK, DUEL, EXAMPLES, ROUND, played, posts
from turnpost.files import play_bytes

each_example = pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)


def events_of(text, step):
    events = played(text).as_dict()["events"]
    return [(event["text"], event["details"]) for event in events if event["step"] == step]


@each_example
def test_an_example_ends_as_it_expects(example):
    result = turnpost.play(example)
    assert (result.differences, result.warnings) == ([], [])


@each_example
def test_a_path_a_mapping_json_and_a_windows_file_all_play_alike(example):
    text = example.read_text(encoding="utf-8")
    result = turnpost.play(str(example)).as_dict()
    assert json.loads(json.dumps(result)) == result
    assert turnpost.play(yaml.safe_load(text)).as_dict() == result
    assert played(json.dumps(yaml.safe_load(text), indent="\t")).as_dict() == result
    assert play_bytes(text.replace("\n", "\r\n").encode("utf-16"), "").as_dict() == result


@pytest.mark.parametrize("name", ["No", "007", "1e3", "true", "null", "8:30", "1.50"])
def test_a_text_field_keeps_what_was_typed(name):
    result = played(f"""
rules: narnia
title: {name}
seed: {name}
fighters:
  - name: {name}
    side: {name}
    hp: 010
steps:
  - orders:
      {name}: dodge
  - hide: {name}
  - leave: {name}
  - join:
      name: {name}
      side: a
      hp: 010
expect:
  {name}:
    hp: 10
""")
    assert (result.title, list(result.fight.fighters), result.differences) == (name, [name], [])
    assert result.steps[0].fight.fighters[name].sheet.side == name


def test_seeds_that_are_the_same_number_are_different_text():
    assert len({posts(DUEL.replace("duel", seed) + ROUND) for seed in ("7", "007", "7.0")}) == 3


def test_an_order_is_text_or_lines_or_comes_with_its_description():
    forms = [
        "{Wren: attack Sarge; dodge}\n    descriptions: {wren: She ducks.}",
        "{WREN: [attack Sarge, dodge]}\n    descriptions: {Wren: She ducks.}",
        "{wren: {order: attack Sarge; dodge, description: She ducks.}, Moss: }",
    ]
    (post,) = {posts(f"{DUEL}  - orders: {form}") for form in forms}
    assert "Wren:\n> She ducks." in post


def test_the_gms_story_replaces_ours():
    (step,) = played(DUEL + ROUND + "    story: Rain.").posts()
    assert [block.text for block in step.ig] == ["Round 1", "Rain."]


def test_a_round_may_have_no_orders():
    assert played(DUEL + "  - orders:\n  - orders: {}\n  - orders: []").fight.rounds == 3


@pytest.mark.parametrize("text", [DUEL, DUEL.removesuffix("steps:\n")])
def test_with_no_steps_the_opening_post_gives_the_first_order(text):
    announced = re.findall(r"^\d\. (.*)", posts(text), re.MULTILINE)
    assert len(announced) == 3
    assert announced == [line for line, _ in events_of(DUEL + ROUND, 1)[:3]]


def test_the_announced_order_is_the_one_that_the_next_round_rolls():
    announcement = posts(DUEL + ROUND + CHECK).partition("Round 2: initiative")[2]
    announced = re.findall(r"^\d\. (.*)", announcement, re.MULTILINE)
    assert announced == [line for line, _ in events_of(DUEL + ROUND + CHECK + ROUND, 3)[:3]]


def test_a_post_does_not_change_when_steps_are_added():
    later = ROUND + "    dice: {Wren/initiative: 1, Moss/initiative: 20}\n" + CHECK
    assert posts(DUEL + ROUND + later, step=1) == posts(DUEL + ROUND)


def test_of_all_the_steps_only_the_last_announces_the_next_round():
    assert re.findall(r"Round \d: initiative", posts(DUEL + ROUND * 3, step="all")) == [
        "Round 4: initiative"
    ]


def test_nothing_is_announced_once_the_fight_has_ended():
    assert "initiative" not in posts(DUEL + ROUND + "  - end\n")


def test_inserting_a_gm_step_moves_no_other_dice():
    plain = DUEL + ROUND + CHECK + ROUND
    longer = DUEL + CHECK + ROUND + "  - npc_numbers: open\n" + CHECK + ROUND
    assert [events_of(plain, n) for n in (1, 2, 3)] == [events_of(longer, n) for n in (2, 4, 5)]


def test_steps_of_one_kind_roll_their_own_dice():
    assert len({str(events_of(DUEL + CHECK * 4, step)) for step in (1, 2, 3, 4)}) > 2


@pytest.mark.parametrize(
    "step",
    [
        CHECK + "    dice: {wren/skill: 37}\n    reason: a creak\n",
        "  - check: {fighter: Wren, skill: Prowl, dice: {Wren/skill: 37}, reason: a creak}\n",
        "  - orders:\n    then:\n    "
        + CHECK
        + "        dice: {Wren/skill: 37}\n        reason: a creak",
    ],
    ids=["beside", "inside", "then"],
)
def test_dice_and_a_reason_go_beside_a_step_or_inside_it(step):
    post = posts(DUEL + step)
    assert re.search(r"Prowl.*\b37\b", post)
    assert "Reason: a creak" in post
    assert played(DUEL + step).warnings == []


def test_an_unused_die_is_a_warning_that_offers_the_nearest_key():
    assert played(DUEL + ROUND + "    dice: {Wren/1/strke: 12}").warnings == [
        "duel.yaml, line 9 (step 1, Wren/1/strke): These dice were never used. "
        'Did you mean "Wren/1/strike"?'
    ]


def test_the_damage_of_a_miss_is_not_taken_for_a_misspelt_key():
    (warning,) = played(DUEL + ROUND + "    dice: {Wren/1/strike: 2, Wren/1/damage: 3}").warnings
    assert warning.endswith("never used. Nothing in this step called for that roll.")


@pytest.mark.parametrize("extra", ["player: none", "armor: , bonuses: , now: , sdc: "])
def test_a_key_that_is_blank_or_none_is_as_good_as_left_out(extra):
    written = DUEL.replace("side: guards", f"{extra}, side: guards")
    assert played(written).fight.fighters == played(DUEL).fight.fighters


def test_a_percentage_may_have_its_sign():
    assert posts(DUEL.replace("Prowl: 50", "Prowl: 50%") + CHECK) == posts(DUEL + CHECK)


def test_a_picked_seed_is_told_and_gives_the_same_fight_again():
    unseeded = DUEL.replace("seed: duel\n", "") + ROUND
    first = played(unseeded)
    (warning,) = first.warnings
    assert played(warning.splitlines()[-1] + "\n" + unseeded).as_dict() == first.as_dict()


def test_with_every_die_written_down_no_seed_is_needed():
    text = DUEL + CHECK + "    dice: {Wren/skill: 37}"
    unseeded = played(text.replace("seed: duel\n", ""))
    assert unseeded.as_dict() == played(text).as_dict()
    assert unseeded.warnings == []


def test_a_plain_number_in_place_of_dice_needs_no_seed():
    text = DUEL.replace("seed: duel\n", "") + "  - damage: {fighter: Wren, amount: 25}\n"
    assert played(text).warnings == []


def test_json_of_an_earlier_step_is_the_state_after_it():
    assert played(DUEL + ROUND * 3).as_dict(step=1) == played(DUEL + ROUND).as_dict()


def test_json_keeps_the_last_rounds_order_after_a_gm_step():
    dice = "    dice: {Moss/initiative: 19, Sarge/initiative: 9, Wren/initiative: 2}\n"
    result = played(DUEL + ROUND + "  - orders: {Wren: dodge}\n" + dice + CHECK).as_dict()
    assert (result["order"], result["orders"]) == (["Moss", "Sarge", "Wren"], {"Wren": "dodge"})


def test_every_difference_from_expect_is_listed():
    result = played(
        DUEL + "expect:\n  wren: {hp: 499, sdc: false, status: up, injuries: []}\n"
        "  Moss: {injuries: [limp], bleeding: 0}"
    )
    assert result.differences == [
        "duel.yaml, line 9 (expect, Wren): hp is 500, not 499.",
        "duel.yaml, line 9 (expect, Wren): sdc is 0, not false.",
        'duel.yaml, line 10 (expect, Moss): injuries is [], not ["limp"].',
        "duel.yaml, line 10 (expect, Moss): bleeding is false, not 0.",
    ]


def test_expect_reaches_into_nested_values():
    text = "rules: 3d6\nfighters: [{name: A, side: a, ht: 9}]\nexpect: {A: {areas: {head: 8}}}"
    assert played(text).differences == ["duel.yaml, line 3 (expect, A): areas / head is 9, not 8."]


def test_a_mission_is_part_of_the_title():
    text = "rules: 3d6\nmission: 11\ntitle: Relay\nfighters: [{name: A, side: a, ht: 9}]"
    assert played(text).title == "Mission 11 – Relay"


def test_a_round_takes_the_games_own_rulings():
    text = DUEL + "  - orders: {Wren: dodge, Sarge: attack Wren x2}\n    pair_dodges: "
    ruling = "{fighter: wren, dodge: 1, attacker: Sarge, attack: 2, reason: she saw it coming}"
    assert "she saw it coming" in posts(f"{text}[{ruling}]")
    assert posts(text + ruling) == posts(f"{text}[{ruling}]")


def test_the_manuals_first_file_ends_as_it_expects():
    manual = (EXAMPLES[0].parents[1] / "docs" / "fight-file.md").read_text(encoding="utf-8")
    result = played(manual.split("```yaml")[1].split("```")[0])
    assert (result.differences, result.warnings) == ([], [])


@pytest.mark.slow
def test_a_file_may_have_5000_steps():
    assert len(played(DUEL + "  - npc_numbers: open\n" * 5000).steps) == 5001
