from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnpost.dice import SeededDice
from turnpost.engine.fight import Fight
from turnpost.engine.reader import read_post
from turnpost.engine.round import RoundInput, play_round, read_order
from turnpost.engine.secrets import GM
from turnpost.ruleset import OrderError
from turnpost.rulesets import load_ruleset

RULES = load_ruleset("freeform")
ASH = RULES.sheet(name="Ash", side="crew", player="Ana", stats={"bow": "1d8", "luck": -2})
FIGHT = Fight(RULES, RULES.house_rules(), {}).joined_by(ASH)
PIECES = [*"[]{}@:+-*/() \n\0d!0é", "[[", "]]", "1d20", "@bow", "@luck", "@{wits}", "kh", "pass"]


def told(text):
    round = RoundInput({"Ash": read_order(FIGHT, "Ash", text)})
    return play_round(FIGHT, round, SeededDice("seed", "round"))[1].view(GM).events[0]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.booleans())
def test_any_text_is_refused_or_reads_back_and_plays(text, in_brackets):
    text = f"I try [[1d6+{text}]]" if in_brackets else text
    with suppress(OrderError):
        order = read_order(FIGHT, "Ash", text)
        assert read_order(FIGHT, "Ash", RULES.write_order(order)) == order
        assert told(text).text.startswith("Ash")


@pytest.mark.parametrize(
    ("post", "order", "remarks"),
    [
        ("Ash *kicks* it.\r\n\r\nOOC: sorry I am late", "Ash *kicks* it.", "sorry I am late"),
        ("Ash kicks it [[1d20]]. OOC: away\ntomorrow", "Ash kicks it [[1d20]].", "away\ntomorrow"),
        ("**OOC:** back now\n\nAsh kicks it.", "Ash kicks it.", "back now"),
        ("OOC: back now\r\n\r\nAsh kicks it.", "Ash kicks it.", "back now"),
        ("OOC: back now\nIC: Ash kicks it.", "Ash kicks it.", "back now"),
        ("Ash ((brb)) kicks it. [ooc]hi [b]all[/b][/ooc]", "Ash kicks it.", "brb\n\nhi [b]all[/b]"),
        ("Ash kicks it.\nOOC: [[1d20]]\n\n((brb))", "Ash kicks it. OOC: [[1d20]]", "brb"),
        ("Ash kicks it.\nOrders: break it", "Ash kicks it. Orders: break it", ""),
        ("OOC: I kick it", "OOC: I kick it", ""),
    ],
)
def test_table_talk_in_a_post_is_left_out_of_the_order(post, order, remarks):
    reading = read_post(post, FIGHT.fighters["Ash"], FIGHT)
    assert (RULES.write_order(reading.order), reading.remarks) == (order, remarks)


def test_a_roll_that_a_mail_program_has_wrapped_is_still_rolled():
    assert told("I vault [[Climb:\r\n1d20 +\u00a0@luck]]") == told(
        "I vault [[Climb: 1d20 + @luck]]"
    )


def test_a_stat_may_be_followed_by_advantage_a_comment_and_a_number_to_reach():
    [line] = told("I duck [[1d20+@luck dis dodging vs 19]]").details
    assert "(dropped " in line
    assert line.endswith(", failure")


def test_dice_that_fall_so_as_to_have_no_result_do_not_stop_the_round():
    event = told("[[1/(1d1-1)]] then [[1d1]]")
    assert event.text == "Ash: [[?]] then [[1]]"
    assert event.details[0].endswith("these dice have no result.")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (" \n", "The order is empty"),
        ("[[1d6]]" * 21, "can have 20 rolls, and this has 21"),
        ("x" * 10_001, "at most 10,000 characters"),
        ("[" * 10_000, "never closed"),
        ("[[" + "@luck+" * 99 + "1d6]]", "The limit is 500"),
        ("[[1001d6]]", "1,000 dice"),
    ],
    ids=lambda value: value[:20],
)
def test_an_order_past_a_limit_is_refused(text, says):
    with pytest.raises(OrderError, match=says):
        read_order(FIGHT, "Ash", text)
