"""The profile and the gear that every sheet has."""

import pytest

import turnpost
from turnpost.dice import TRIAL_DICE
from turnpost.engine.fighter import Fighter
from turnpost.engine.gear import add_gear, gear_of
from turnpost.engine.sheet import Sheet
from turnpost.engine.step_words import read_step_words
from turnpost.engine.steps import take_step
from turnpost.engine.validation import Invalid, validate

PROFILE = {
    "Species": "badger",
    "Attributes": {"IQ": 11, "Curse (GM only)": "lycanthropy"},
    "Diary (private)": {"Monday": "dug"},
    "Plots": {"Traitor (gm)": "yes"},
}


def sheet(kind=Sheet, **fields):
    return validate(kind, {"name": "Brisket", "side": "party", **fields})


def state_for(viewer, **fields):
    brisket = {"name": "Brisket", "side": "party", "player": "Ana", **fields}
    others = {"name": "Vesper", "side": "party", "player": "Ben"}
    played = turnpost.play({"rules": "freeform", "fighters": [brisket, others], "steps": []})
    return played.as_dict(viewer)["fighters"]["Brisket"]


def test_each_viewer_gets_their_own_parts_of_a_profile():
    public = {"Species": "badger", "Attributes": {"IQ": 11}}
    assert state_for("gm", profile=PROFILE)["profile"] == PROFILE
    assert state_for("Vesper", profile=PROFILE)["profile"] == public
    own = state_for("Brisket", profile=PROFILE)["profile"]
    assert own == public | {"Diary (private)": {"Monday": "dug"}}


def test_a_profile_that_is_all_secret_leaves_no_trace():
    assert state_for("Brisket", profile={"Plots": {"Spy (GM only)": 1}}) == state_for("Brisket")


@pytest.mark.parametrize(
    ("profile", "cause"),
    [
        (["badger"], "should be labels with their text"),
        ({"A": {"B": {"C": 1}}}, '"B" needs text or a number'),
        ({"XP": float("inf")}, "needs a number within"),
        ({"x" * 101: 1}, "needs 1 to 100 characters"),
        ({"Life": "x" * 50_000}, "at most 50,000 characters"),
        ({f"L{n}": n for n in range(501)}, "at most 500 entries"),
    ],
)
def test_a_bad_profile_is_refused_with_its_cause(profile, cause):
    with pytest.raises(Invalid, match=cause):
        sheet(profile=profile)


def test_gear_is_counted_and_spent():
    fighter = Fighter(sheet(gear=["rope", {"name": "Shells", "count": 2}, "Rope"]), None)
    assert fighter.sheet.count_gear("ROPE") == 2
    after = add_gear(fighter.without_gear("shells", 2), "lamp")
    counts = [(item.name, item.count) for item in after.sheet.gear]
    assert counts == [("rope", 2), ("Shells", 0), ("lamp", 1)]
    with pytest.raises(Invalid, match='Brisket has only 2 of "rope"'):
        fighter.without_gear("rope", 3)


def test_a_game_keeps_its_own_field_or_property_of_the_same_name():
    class Own(Sheet):
        gear: int = 3

        @property
        def profile(self):
            return f"in gear {self.gear}"

    own = sheet(Own, gear=5)
    assert (own.gear, own.profile, gear_of(own)) == (5, "in gear 5", ())
    assert not own.uses_common_field("profile")
    assert Own.model_validate(own.model_dump()) == own


ANA = {"name": "Brisket", "side": "party", "player": "Ana"}
BEN = {"name": "Vesper", "side": "party", "player": "Ben"}
ORC = {"name": "Orc", "side": "foes"}


def play(fighters, *steps, rules="freeform", viewer="gm", **more):
    file = {"rules": rules, "seed": "s", "fighters": fighters, "steps": list(steps), **more}
    return turnpost.play(file).as_dict(viewer)


def told(played):
    return [line for event in played["events"] for line in (event["text"], *event["details"])]


def test_gear_is_gained_used_up_and_handed_over():
    played = play(
        [ANA | {"gear": [{"name": "Shells", "count": 12}]}, BEN],
        {"gear": {"fighter": "Brisket", "item": "shells", "by": -2}},
        {"give": {"fighter": "Brisket", "to": "Vesper", "item": "shells", "count": 4}},
    )
    assert [f["gear"] for f in played["fighters"].values()] == [{"Shells": 6}, {"Shells": 4}]
    assert told(played) == [
        "Brisket uses up 2 × Shells, and now has 10.",
        "Brisket hands 4 × Shells to Vesper.",
    ]


def test_an_award_reaches_every_pc_and_keeps_the_words_around_a_number():
    played = play(
        [ANA | {"profile": {"Career": {"XP": "4,350 / 8,001"}, "Money": "$1,150"}}, BEN, ORC],
        {"award": {"number": "xp", "by": 700}, "reason": "the dock"},
        {"award": {"number": "Money", "by": 101, "split": True}},
        {"award": {"number": "hp", "by": -3, "fighters": ["Orc"]}},
    )
    brisket, vesper, orc = played["fighters"].values()
    assert brisket["profile"] == {"Career": {"XP": "5,050 / 8,001"}, "Money": "$1,201"}
    assert vesper["profile"] == {"xp": 700, "Money": 50}
    assert orc["counters"] == {"HP": 7}
    assert "profile" not in orc
    assert "Reason: the dock" in told(played)


def test_a_change_tells_old_and_new_values_to_those_who_may_read_them():
    changes = {"counters": {"HP": 310}, "profile": {"Debt (private)": 5, "Curse (GM only)": "no"}}
    fighters = [ANA | {"counters": {"HP": 31}}, BEN]
    step = {"sheet": {"fighter": "Brisket", "changes": changes}}
    lines = ["Counters, HP: 31 → 310.", "Debt (private): none → 5.", "Curse (GM only): none → no."]
    for viewer, known in (("Vesper", 1), ("Brisket", 2), ("gm", 3)):
        assert told(play(fighters, step, viewer=viewer))[1:] == lines[:known]


def test_a_renamed_counter_keeps_its_size_and_value():
    counters = [{"name": "Vigor", "size": 10, "vital": True}]
    played = play(
        [ORC | {"counters": {"HP": 12}}],
        {"adjust": {"fighter": "Orc", "by": -11}},
        {
            "house_rules": {
                "changes": {"counters": counters},
                "renames": {"counters": {"HP": "Vigor"}},
            }
        },
    )
    assert played["fighters"]["Orc"]["counters"] == {"Vigor": 1}


def test_a_renamed_gun_is_not_reloaded_and_recased_armor_is_not_repaired():
    uzi = {"name": "Uzi", "damage": "2d6", "kind": "firearm", "magazine": 30}
    vest = {"name": "Kevlar vest", "ar": 10, "sdc": 50, "kind": "light_kevlar"}
    changes = {"weapons": [uzi | {"name": "Betsy"}], "armor": [vest | {"name": "kevlar vest"}]}
    renames = {"weapons": {"Uzi": "Betsy"}}
    played = play(
        [ANA | {"hp": 10, "weapons": [uzi], "armor": [vest]}],
        {"set": {"fighter": "Brisket", "ammo": {"Uzi": 3}, "armor": {"Kevlar vest": 7}}},
        {"sheet": {"fighter": "Brisket", "changes": changes, "renames": renames}},
        rules="narnia",
    )
    brisket = played["fighters"]["Brisket"]
    assert (brisket["ammo"], brisket["armor"]) == ({"Betsy": 3}, {"kevlar vest": 7})


@pytest.mark.parametrize(
    ("rules", "numbers", "weapon"),
    [("narnia", {"hp": 900}, {"kind": "ranged"}), ("3d6", {"ht": 900}, {"skill": 12})],
)
def test_a_weapon_that_is_one_of_a_count_runs_out(rules, numbers, weapon):
    grenade = {"name": "grenade", "damage": "1d6", "spends": "grenades", **weapon}
    armed = {"weapons": [grenade], "gear": [{"name": "grenades", "count": 2}]}
    fighters, throw = (
        [ANA | numbers | armed, ORC | numbers],
        {"orders": {"Brisket": "attack Orc with grenade"}},
    )
    assert play(fighters, throw, rules=rules)["fighters"]["Brisket"]["gear"] == {"grenades": 1}
    with pytest.raises(turnpost.TurnpostError, match='no "grenades" left'):
        play(fighters, throw, throw, throw, rules=rules)


def test_a_number_may_take_the_label_of_a_section_that_only_the_gm_knows():
    fighters = [ANA | {"profile": {"Debts": {"Mob (GM only)": 9}}}]
    played = play(fighters, {"award": {"number": "Debts", "by": 1}})
    profile = {"Debts": 1, "Debts (GM only)": {"Mob (GM only)": 9}}
    assert played["fighters"]["Brisket"]["profile"] == profile


@pytest.mark.parametrize(
    ("rules", "numbers", "weapon"),
    [("narnia", {"hp": 9}, {"kind": "ranged"}), ("3d6", {"ht": 9}, {"skill": 12})],
)
@pytest.mark.parametrize(
    ("had", "words", "left"),
    [(3, "loses 1 darts", 2), (3, "loses 5 darts", 0), (3, "has 7 darts", 7), (0, "+2 darts", 2)],
)
def test_gear_that_shows_as_ammunition_can_be_adjusted(rules, numbers, weapon, had, words, left):
    dart = {"name": "dart", "damage": "1d4", "spends": "darts", **weapon}
    armed = {"weapons": [dart], "gear": [{"name": "darts", "count": had}] if had else []}
    fight = turnpost.play({"rules": rules, "fighters": [ANA | numbers | armed]}).fight
    [step] = read_step_words(f"Brisket {words}", fight)
    after, _ = take_step(fight, step, TRIAL_DICE)
    assert after.fighters["Brisket"].sheet.count_gear("darts") == left


def test_a_disarmed_weapon_and_a_guard_follow_their_new_names():
    maul = {"name": "maul", "damage": "2d6", "kind": "blunt"}
    renamed = {"changes": {"weapons": [maul | {"name": "Betsy"}]}}
    steps = [
        {"disarm": "Brisket"},
        {"guard": {"fighter": "Brisket", "by": "Orc"}},
        {"sheet": {"fighter": "Brisket", **renamed, "renames": {"weapons": {"maul": "Betsy"}}}},
        {"sheet": {"fighter": "Orc", "changes": {"name": "Grub"}}},
    ]
    fighters = [ANA | {"hp": 9, "weapons": [maul]}, ORC | {"hp": 9}]
    fight = turnpost.play({"rules": "narnia", "fighters": fighters, "steps": steps}).fight
    disarmed, guarded = fight.fighters["Brisket"].conditions
    assert (disarmed.dropped, guarded.guard) == (("Betsy",), "Grub")


def test_whoever_has_a_renamed_condition_has_it_under_its_new_name():
    change = {
        "changes": {"conditions": [{"name": "floored"}]},
        "renames": {"conditions": {"prone": "floored"}},
    }
    give = {"add_condition": {"fighter": "Orc", "condition": "prone"}}
    played = play([ORC], give, {"house_rules": change})
    assert played["fighters"]["Orc"]["conditions"] == ["floored"]
