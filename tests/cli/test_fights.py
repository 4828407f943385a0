""" """

import json
import re

import pytest

from tests.cli.running import run
from tests.files.fights import AMBUSH, DUEL, ROUND, played, posts
from turnpost.cli import main
from turnpost.files.parsing import load_yaml
from turnpost.rulesets import ruleset_names


@pytest.mark.parametrize("rules", ruleset_names())
@pytest.mark.slow
def test_a_starter_plays_as_printed_and_has_a_fresh_seed(rules):
    first, second = (run("new", rules).stdout for _ in range(2))
    assert played(first).fight.rules.name == rules
    assert played(first).differences == played(first).warnings == []
    assert load_yaml(first)["seed"] != load_yaml(second)["seed"]


def test_an_unknown_game_is_refused_with_the_nearest():
    done = run("new", "narnya")
    assert (done.returncode, done.stdout) == (2, "")
    assert 'Did you mean "narnia"?' in done.stderr


@pytest.fixture
def play(tmp_path, capsys):
    def command(text, *args):
        (path := tmp_path / "duel.yaml").write_text(text, encoding="utf-8")
        with pytest.raises(SystemExit) as stop:
            main(["play", str(path), *args])
        return stop.value.code, *capsys.readouterr()

    return command


def test_a_pipe_gets_both_public_posts_of_the_last_step_in_plain_text():
    done = run("play", "-", stdin=DUEL + AMBUSH + ROUND * 2)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.index("OOG post") < done.stdout.index("IG post")
    assert done.stdout.count("Round 2\n=") == 2
    assert not any(word in done.stdout for word in ("Round 1", "Lurker", "\x1b"))


def test_a_terminal_gets_a_ruled_table(play, monkeypatch):
    monkeypatch.setattr("turnpost.cli.fights.wants_colour", lambda: True)
    assert "│ Wren" in play(DUEL + ROUND)[1]
    assert "│" not in play(DUEL + ROUND, "--format", "bbcode")[1]


def test_one_board_is_its_post_and_nothing_else(play):
    oog, ig = (
        play(DUEL + ROUND * 2, "--board", board, "--step", "1")[1] for board in ("oog", "ig")
    )
    assert f"{oog}\n{ig}" == posts(DUEL + ROUND)


@pytest.mark.parametrize(
    ("format", "heading"),
    [("markdown", "# Round 1"), ("bbcode", "[b][u]Round 1"), ("wiki", "== Round 1 ==")],
)
def test_each_markup_can_be_asked_for(play, format, heading):
    assert play(DUEL + ROUND, "--format", format, "--board", "oog")[1].startswith(heading)


def test_for_discord_a_long_post_comes_in_parts_that_each_fit():
    story = "    story: " + "The dust settles. " * 150 + "\n"
    done = run("play", "-", "--format", "discord", stdin=DUEL + ROUND + story)
    parts = re.split(r"^─+ .* ─+$", done.stdout, flags=re.M)
    assert "IG post, part 2 of" in done.stdout
    assert done.stdout.count("The dust settles.") == 150
    assert max(len(part.strip()) for part in parts) <= 2000


def test_json_is_the_gms_view_unless_another_is_asked_for(play):
    text = DUEL + AMBUSH + ROUND * 2
    assert json.loads(play(text, "--format", "json")[1]) == played(text).as_dict("gm")
    other = play(text, "--format", "json", "--as", "ana", "--step", "2")[1]
    assert json.loads(other) == played(text).as_dict("Wren", 2)


def test_only_standard_error_tells_of_a_secret_step(play):
    _, out, err = play(DUEL + ROUND + AMBUSH)
    assert out == play(DUEL + ROUND)[1]
    assert "Step 2 is secret" in err


def test_a_failed_expectation_exits_1_after_the_posts(play):
    code, out, err = play(DUEL + "expect: {Wren: {hp: 1, sdc: 2}}")
    assert (code, out) == (1, play(DUEL)[1])
    assert "hp is 500, not 1" in err
    assert "sdc is 0, not 2" in err


@pytest.mark.parametrize(
    ("more", "args"),
    [
        ("  - orders: {Zed: dodge}", ["--step", "1"]),
        ("", ["--step", "2"]),
        ("", ["--step", "first"]),
        ("", ["--as", "Zed"]),
    ],
)
def test_bad_input_exits_2_and_prints_no_post(play, more, args):
    code, out, err = play(DUEL + ROUND + more, *args)
    assert (code, out) == (2, "")
    assert err.startswith("Error: ")


def test_a_seed_picked_only_for_the_announcement_is_told(play):
    unseeded = DUEL.replace("seed: duel\n", "")
    _, out, err = play(unseeded)
    assert play(err.splitlines()[-1] + "\n" + unseeded) == (0, out, "")
    assert play(unseeded, "--format", "json")[2] == ""
