"""Exact odds, beside the real `resolve` run over every roll that matters."""

import random
from collections import Counter, defaultdict
from fractions import Fraction

import pytest

from tests.engine import toy
from tests.rulesets.narnia import fights as narnia
from tests.rulesets.three_d6 import fights as three_d6
from turnpost.dice import Branches, DiceError, QuickDice, parse
from turnpost.engine.orders import Order
from turnpost.engine.round import read_order
from turnpost.errors import TurnpostError
from turnpost.forecast.chances import by_attack, chances_of, own_odds
from turnpost.rulesets.narnia.round import play
from turnpost.rulesets.three_d6.turn import play_turn


def odds(fight, name, text):
    return chances_of(fight, name, read_order(fight, name, text))


class Only:
    """Passes on the rolls whose keys begin in one of these ways, and fixes all the others."""

    def __init__(self, dice, *beginnings):
        self.dice, self.beginnings = dice, beginnings

    def roll(self, key, expression, *, secret=False):
        if key.startswith(self.beginnings):
            return self.dice.roll(key, expression)
        return parse(expression).roll(lambda sides: 1)


def summed(ends, before):
    damage, hits, drops, kills = defaultdict(int), 0, 0, 0
    for (is_hit, amount, status), chance in ends:
        damage[amount] += chance
        hits += chance * is_hit
        drops += chance * (before == "up" and status != "up")
        kills += chance * (status == "dead")
    return hits, dict(damage), drops, kills


def figures(chances):
    return chances.hits, chances.damage, chances.drops, chances.kills


def narnia_round(fight, text, defence):
    """Ash's first attack on Bly, in a whole real round."""
    orders = {"Ash": read_order(fight, "Ash", text)}
    if fight.fighters["Bly"].state.status == "up":
        orders["Bly"] = read_order(fight, "Bly", defence)

    def end(dice):
        played = play(fight, orders, dice)
        [result] = played.results["Ash/1"]
        past = result.wound.past_armor if result.wound else 0
        return result.blow.outcome == "hit", past, played.after.fighters["Bly"].state.status

    return end


def duel(weapon, target=(), **house):
    ash = {"name": "Ash", "side": "a", "hp": 9, "bonuses": {"strike": 2, "damage": 1}}
    bly = {"name": "Bly", "side": "b", "hp": 4, "sdc": 1, "actions": 3, "armor": [narnia.SCALES]}
    bly |= {"bonuses": {"parry": 1, "dodge": 3, "roll": -2}, **dict(target)}
    return narnia.fight_of(ash | {"weapons": [weapon]}, bly, **house)


CLUB = {"name": "club", "damage": "1d2*3", "kind": "blunt"}


def test_branches_find_every_way_even_when_later_dice_depend_on_earlier_ones():
    def rule(dice):
        first = dice.roll("first", "1d4").total
        return first + dice.roll("more", "2d2").total if first == 4 else first

    quarter = Fraction(1, 4)
    expected = [(1, quarter), (2, quarter), (3, quarter)]
    expected += [(6, quarter / 4), (7, quarter / 2), (8, quarter / 4)]
    assert list(Branches().of(rule)) == expected


@pytest.mark.parametrize(
    ("fight", "text", "dodges", "rolled"),
    [
        (duel(CLUB), "attack Bly", 0, ()),
        (duel(narnia.CLAWS, armor_ties="wearer"), "attack Bly (+2)", 0, ()),
        (duel(CLUB, {"parries": False}, defense_ties="defender"), "attack Bly", 1, ("Bly/1",)),
        (duel(narnia.SMG), "long burst at Bly", 1, ("Bly/1/dodge",)),
        (
            duel(narnia.BOW | {"damage": "7"}, dodge_pairing="best_fit"),
            "attack Bly",
            2,
            ("Bly/1/dodge", "Bly/2/dodge"),
        ),
        (duel(CLUB, {"now": {"hp": 0}}), "attack Bly", 0, ()),
        (duel(CLUB), "attack Bly unseen", 0, ()),
    ],
)
@pytest.mark.slow
def test_narnia_odds_equal_those_of_every_roll_of_a_real_round(fight, text, dodges, rolled):
    end = narnia_round(fight, text, "; ".join(["dodge"] * dodges + ["run"] * (3 - dodges)))
    ends = Branches().of(lambda dice: end(Only(dice, "Ash/1/", *rolled)))
    exact = odds(fight, "Ash", text)[dodges]
    assert figures(exact) == summed(ends, fight.fighters["Bly"].state.status)
    assert sum(exact.outcomes.values()) == sum(exact.damage.values()) == 1


def assert_near(exact, end, runs=8000):
    dice = QuickDice(random.Random(6))
    counts = Counter(end(dice) for _ in range(runs))
    hits, damage, drops, kills = summed(((e, n / runs) for e, n in counts.items()), "up")
    pairs = [(exact.hits, hits), (exact.drops, drops), (exact.kills, kills)]
    pairs += [(exact.damage[amount], damage.get(amount, 0)) for amount in {*exact.damage, *damage}]
    for chance, seen in pairs:
        assert abs(seen - chance) <= 4 * (chance * (1 - chance) / runs) ** 0.5 + 1e-9


def test_narnia_odds_through_every_defence_at_once_agree_with_many_real_rounds():
    fight = duel(CLUB, natural_20_dodge="all")
    exact = odds(fight, "Ash", "attack Bly")[-1]
    assert exact.defence == "3 dodges"
    assert_near(exact, narnia_round(fight, "attack Bly", "full defense"))


def three_d6_turn(fight, text):
    orders = {"Kit": read_order(fight, "Kit", text)}

    def end(dice):
        after, [made] = play_turn(fight, orders, dice)
        return bool(made.hit), made.hit.wound.amount if made.hit else 0, after["Guard"].state.status

    return end


@pytest.mark.parametrize(
    ("text", "house"),
    [
        ("attack Guard (-3)", {}),
        ("attack Guard", {"super_success": "label_only", "hit_chart": "critical_list"}),
        ("attack Guard unseen", {"ht_overlap": "both"}),
    ],
)
def test_3d6_odds_equal_those_of_every_roll_of_a_real_turn(text, house):
    kit = three_d6.armed("Kit", "crew", skill=15, damage="1d3*3")
    fight = three_d6.fight_of(kit, three_d6.GUARD | {"ht": 5, "dr": 3}, **house)
    [exact] = odds(fight, "Kit", text)
    assert figures(exact) == summed(Branches().of(three_d6_turn(fight, text)), "up")
    assert 0 < exact.kills < exact.drops < exact.hurts < exact.hits


def test_a_lost_area_is_rolled_again_so_its_chance_goes_to_the_others():
    kit = three_d6.armed("Kit", "crew", skill=16, damage="6")
    fight = three_d6.fight_of(kit, three_d6.armed("Guard", "foes"))
    fight = three_d6.after(fight, "damage", fighter="Guard", amount=10, area="right arm")
    [exact] = odds(fight, "Kit", "attack Guard")
    # The arm has 36 of the 216 rolls and its hand 25. The head and the heart have one each.
    assert exact.kills == Fraction(212, 216) * Fraction(2, 216 - 36 - 25)
    assert_near(exact, three_d6_turn(fight, "attack Guard"))


def test_a_die_that_the_order_brings_is_taken_as_rolled():
    fight = duel(narnia.BOW)
    assert odds(fight, "Ash", "attack Bly rolled 5")[0].outcomes == {"missed": 1}
    assert odds(fight, "Ash", "attack Bly rolled 20")[1].hits == Fraction(19, 20)


def test_like_attacks_are_given_once_and_an_aimed_shot_apart():
    sarge = narnia.SARGE | {"weapons": [narnia.PISTOL]}
    fight = narnia.fight_of(narnia.WREN, sarge)
    assert list(by_attack(odds(fight, "Sarge", "attack Wren x2"))) == ["attack Wren with pistol"]
    aimed, plain = by_attack(odds(fight, "Sarge", "aim; attack Wren x2")).values()
    assert (aimed[0].action_number, plain[0].action_number) == (2, 3)
    assert aimed[1].hits > plain[1].hits


def test_a_spray_has_odds_for_each_target():
    fight = narnia.fight_of(narnia.WREN, narnia.MOSS, narnia.SARGE)
    found = odds(fight, "Sarge", "spray long burst at Wren, Moss")
    assert [c.target for c in found] == ["Wren"] * 3 + ["Moss"] * 3


@pytest.mark.parametrize("dice", ["1000d1000", "1d999*1d999", "1d1000000", "1d2000"])
@pytest.mark.slow
def test_odds_that_cost_too_much_are_refused_and_suggested_orders_carry_on(dice):
    fight = duel(CLUB | {"damage": dice})
    with pytest.raises(DiceError, match="too long"):
        odds(fight, "Ash", "attack Bly")
    assert narnia.RULES.suggest(fight.fighters["Ash"], fight).actions[0].weapon == "club"


def test_an_order_with_no_attack_and_a_game_with_no_odds_say_so():
    with pytest.raises(TurnpostError, match="holds no attack: dodge"):
        odds(duel(CLUB), "Ash", "dodge")
    fight = toy.fight_of(toy.ANN, toy.ORC)
    with pytest.raises(TurnpostError, match="does not give the odds"):
        chances_of(fight, "Ann", Order())
    assert own_odds(fight, "Ann", Order()) == ""


@pytest.mark.parametrize(
    ("fight", "name", "text", "words"),
    [
        (duel(narnia.MAUL), "Ash", "attack Bly", "75% to hit, 3–26 damage"),
        (duel(narnia.SMG), "Ash", "long burst at Bly", "75% to hit, 5–40 damage"),
        (duel(narnia.MAUL), "Ash", "dodge", ""),
        (duel(CLUB | {"damage": "1000d1000"}), "Ash", "attack Bly", ""),
        (
            three_d6.fight_of(three_d6.ROOK, three_d6.GUARD | {"dr": 5}),
            "Rook",
            "attack Guard",
            "74% to hit, 2–12 damage",
        ),
    ],
)
def test_a_player_is_told_the_chance_and_damage_before_defences(fight, name, text, words):
    assert own_odds(fight, name, read_order(fight, name, text)) == words
