"""What is promised to the authors of rulesets."""

import ast
import inspect
import re
import subprocess
import sys

import pytest

from tests.cli.running import run
from tests.plugins.conftest import EXAMPLE, ROOT
from turnpost import ruleset
from turnpost.rulesets import ruleset_names

GUIDE = (ROOT / "docs" / "write-a-ruleset.md").read_text()
SOURCE = ROOT / "src" / "turnpost"
GAME = re.compile(r"""narnia|three_?d6|freeform|snowball|["']3d6["']|rules: 3d6""", re.I)
# Other people's classes override these. Add to the list, but never change a line.
SIGNATURES = """
    blank_sheet(house) fresh(sheet,house) refit(fighter,sheet,house) is_up(fighter) is_dead(fighter)
    status(fighter,fight) summary(fighter,fight) choices(kind,fighter,fight) initiative(fight)
    initiative_dice(fighter,fight) actions(fighter) order_help(fighter,fight)
    read_order(text,fighter,fight) write_order(order) check_order(order,fighter,fight)
    own_dice(order,fighter,fight)
    reach_of(action,fighter,fight) closing_actions(action,fighter,fight)
    suggest(fighter,fight) resolve(fight,orders,dice,rulings)
    check_skill(fighter,skill,modifier,fight,dice) usual_conditions(house) upgrade_saved(fighter)
    set_gauge(fighter,gauge,value) follow_renames(fighter,key,names) player_counters(fighter)
    add_to_counter(fighter,name,amount)
"""


def test_no_layer_but_rulesets_names_a_game_outside_demo_data_and_help_text():
    files = [path for path in SOURCE.rglob("*") if path.suffix in (".py", ".html", ".js", ".css")]
    naming = [
        f"{path.relative_to(SOURCE)}: {line.strip()}"
        for path in files
        if not path.is_relative_to(SOURCE / "rulesets")
        for line in path.read_text().splitlines()
        if GAME.search(line) and "help=" not in line
    ]
    assert len(files) > 200
    assert naming == []


def test_the_protocol_keeps_its_signatures_and_asks_for_no_more_than_four_methods():
    methods = inspect.getmembers(ruleset.Ruleset, inspect.isfunction)
    found = {f"{n}({','.join([*inspect.signature(m).parameters][1:])})" for n, m in methods}
    assert found == set(SIGNATURES.split())
    assert ruleset.Ruleset.__abstractmethods__ == {"fresh", "is_up", "status", "resolve"}


@pytest.mark.parametrize(
    "path", ["src/turnpost_snowball/__init__.py", "pyproject.toml", "tests/test_snowball.py"]
)
def test_the_guide_shows_every_line_of_the_example_in_order(path):
    blocks = re.findall(r"^```(?:python|toml)\n(.*?)^```", GUIDE, re.M | re.S)
    shown, real = "".join(blocks).split(), (EXAMPLE / path).read_text().split()
    assert " ".join(real) in " ".join(shown)


def test_the_example_imports_nothing_else_of_turnpost():
    tree = ast.parse((EXAMPLE / "src/turnpost_snowball/__init__.py").read_text())
    imports = [ast.unparse(n) for n in ast.walk(tree) if isinstance(n, ast.Import | ast.ImportFrom)]
    assert [line for line in imports if "turnpost" in line] == [
        "from turnpost import ruleset as tp"
    ]


def test_the_example_is_there_only_for_those_who_install_it(request):
    assert "snowball" not in ruleset_names()
    request.getfixturevalue("snowball")
    assert "snowball" in ruleset_names()


def test_the_example_s_own_tests_pass_once_it_is_installed(snowball):
    command = [sys.executable, "-m", "pytest", "-p", "no:django", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=EXAMPLE, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_game_with_no_importer_says_so_on_the_command_line(snowball):
    done = run("import", "-", "--rules", "snowball", stdin="Name: Pip")
    assert done.returncode == 2
    assert "Snowball fight" in done.stderr


def test_the_suite_needs_neither_pytest_nor_django():
    script = (
        "import sys; sys.modules.update(pytest=None, django=None)\n"
        "from turnpost.testing import conformance\n"
        "conformance('freeform')[2].check()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
