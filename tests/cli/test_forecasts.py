import json
import os
import pty
import signal
import subprocess
import time
from fractions import Fraction
from pathlib import Path

import pytest

from tests.cli.running import COMMAND, run
from turnpost.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
DOCK, RELAY = EXAMPLES / "narnia-loading-dock.yaml", EXAMPLES / "3d6-mission-11.yaml"
UNSEEDED = """
rules: 3d6
fighters:
  - {name: A, side: a, ht: 30, weapons: [{name: gun, skill: 16}]}
  - {name: B, side: b, ht: 30, weapons: [{name: gun, skill: 16}]}
steps:
  - orders: {A: attack B, B: attack A}
"""


@pytest.fixture
def turnpost(capsys):
    def call(*args):
        with pytest.raises(SystemExit) as ended:
            main(list(map(str, args)))
        return ended.value.code, *capsys.readouterr()

    return call


@pytest.fixture
def findings(turnpost):
    return lambda *args: json.loads(turnpost("simulate", *args, "--json", "--fights", 60)[1])


@pytest.mark.slow
def test_the_same_seed_gives_the_same_bytes_on_any_number_of_cores():
    one, three = (run("simulate", DOCK, "--fights", 500, "--seed", 7, "--cores", n) for n in (1, 3))
    assert (one.returncode, one.stderr) == (0, "")
    assert one.stdout == three.stdout
    for words in ("Who wins", "Dies, in the fight or after it", "Real days", "is steady"):
        assert words in one.stdout


def test_a_seed_that_was_picked_repeats_the_run_even_of_a_file_with_none(findings, tmp_path):
    (file := tmp_path / "fight.yaml").write_text(UNSEEDED)
    first = findings(file)
    assert findings(file, "--seed", first["seed"]) == first
    assert findings(file)["seed"] != first["seed"]


def test_the_files_own_seed_plays_no_part(findings, tmp_path):
    (file := tmp_path / "fight.yaml").write_text(RELAY.read_text().replace("seed: ", "seed: new "))
    assert findings(file, "--seed", 1) == findings(RELAY, "--seed", 1)


def test_it_starts_from_the_present_state_or_from_the_step_asked_for(findings):
    assert findings(RELAY, "--seed", 1)["fighters"]["Trooper"]["dead"]["chance"] == 1
    assert findings(RELAY, "--seed", 1, "--step", 0)["fighters"]["Trooper"]["dead"]["chance"] < 0.5


def test_a_changed_house_rule_or_a_second_file_is_set_beside_the_first(findings, turnpost):
    both = findings(DOCK, "--seed", 1, "--compare-rule", "death_save=0")
    other = both.pop("compared")
    assert both == findings(DOCK, "--seed", 1)
    assert other["label"] == "The loading dock, with death_save=0"
    assert other["party"]["anyone_dead"]["count"] > both["party"]["anyone_dead"]["count"]
    _, text, _ = turnpost("simulate", DOCK, "--compare", RELAY, "--fights", 9)
    assert "B: Mission 11" in text
    assert "B: Hidden fighters are revealed" in text


def test_two_games_with_different_words_for_a_round_are_compared_in_rounds(turnpost):
    assert "Turns, on average" in turnpost("simulate", RELAY, "--fights", 9)[1]
    _, text, _ = turnpost("simulate", RELAY, "--compare", DOCK, "--fights", 9)
    assert "Rounds, on average" in text


def test_one_sides_temperament_counts_over_everyones(findings):
    found = findings(DOCK, "--temperament", "GUARDS=ruthless", "--temperament", "cautious")
    assert found["assumed"]["temperaments"] == {"mutants": "cautious", "guards": "ruthless"}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--fights 0", "from 1 to 10,000,000, not 0"),
        ("--fights 99999999999", "from 1 to 10,000,000"),
        ("--fights many", "--fights"),
        ("--cores 0", "cores should be from 1 to 60"),
        ("--days-a-round nan", "more than 0 days"),
        ("--days-a-round -1", "more than 0 days"),
        ("--round-limit 0", "round limit"),
        ("--hidden-rounds -1", "hidden rounds"),
        ("--step 9", "There is no step 9"),
        ("--seed=", "--seed takes plain text"),
        ("--temperament wild", "Use steady, cautious, reckless or ruthless"),
        ("--temperament gaurds=steady", 'Did you mean "guards"?'),
        ("--compare-rule death_save", "takes a house rule, = and its value"),
        ("--compare-rule deth_save=1", 'Did you mean "death_save"?'),
        ("--compare-rule death_save=200", "death_save"),
        ("--compare missing.yaml", "missing.yaml"),
    ],
)
def test_a_bad_option_is_a_clear_error(turnpost, options, words):
    code, out, err = turnpost("simulate", DOCK, *options.split())
    assert (code, out) == (2, "")
    assert words in err


def test_a_game_without_tactics_or_odds_says_so(turnpost, tmp_path):
    (file := tmp_path / "tale.yaml").write_text("rules: freeform\nfighters: [{name: A, side: a}]")
    assert "cannot be simulated" in turnpost("simulate", file)[2]
    assert "does not give the odds" in turnpost("chances", file, "A", "wave")[2]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="It reads Linux's /proc.")
@pytest.mark.parametrize("is_ctrl_c", [True, False])
def test_a_terminal_shows_progress_and_no_child_outlives_ctrl_c_or_a_kill(is_ctrl_c):
    ours, terminal = pty.openpty()
    command = [*COMMAND, "simulate", DOCK, "--fights", "1000000", "--cores", "2"]
    with subprocess.Popen(
        command,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        try:
            shown = b""
            while shown.count(b" of 1,000,000 fights") < 6:
                shown += os.read(ours, 1000)
            children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
            if is_ctrl_c:
                os.killpg(process.pid, signal.SIGINT)
                assert process.wait(30) == 130
                assert b"Traceback" not in os.read(ours, 10_000)
        finally:
            process.kill()
    deadline = time.monotonic() + 30
    while any(map(is_running, children)) and time.monotonic() < deadline:
        time.sleep(0.05)
    os.close(ours)
    assert len(children) == 2
    assert not any(map(is_running, children))


def test_chances_prints_a_table_or_exact_fractions(turnpost):
    asked = "chances", DOCK, "wren", "long", "burst", "at", "Sarge", "--step", 0
    assert "Sarge, 3 dodges" in turnpost(*asked)[1]
    undodged = json.loads(turnpost(*asked, "--json")[1])["attacks"][0]
    assert (undodged["defence"], undodged["hits"]) == ("no dodge", "3/4")
    assert sum(map(Fraction, undodged["damage"].values())) == 1


def test_chances_refuses_what_the_game_would(turnpost):
    assert "Guard is not up" in turnpost("chances", DOCK, "Guard", "attack Wren")[2]
    assert 'Did you mean "Wren"?' in turnpost("chances", DOCK, "Wern", "attack Sarge")[2]
