"""The manual says what is there, and nothing else."""

import re
from pathlib import Path

import pytest
import typer
from django.urls import resolve

import turnpost
from turnpost.cli.app import COMMANDS, build_app
from turnpost.files.parsing import load_yaml
from turnpost.rulesets import load_ruleset
from turnpost.sheet_import.importing import import_sheets

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
FIRST_ROUND = ROOT / "examples" / "narnia-first-round.yaml"


def manual(page):
    return (ROOT / "docs" / page).read_text()


def options_of(command, words=()):
    for name, inner in getattr(command, "commands", {}).items():
        yield from options_of(inner, (*words, name))
    if not hasattr(command, "commands"):
        names = (name for parameter in command.params for name in parameter.opts)
        yield " ".join(words), {name for name in names if name.startswith("--")}


def test_every_command_and_option_is_in_the_manual_and_no_other():
    rows = re.findall(r"^\| `turnpost ([a-z -]*[a-z]).*\|(.*)\|$", manual("commands.md"), re.M)
    documented = {name: set(re.findall(r"--[a-z-]+", options)) for name, options in rows}
    assert documented == dict(options_of(typer.main.get_command(build_app(COMMANDS))))


def test_the_python_names_are_those_that_are_promised():
    promised = set(re.findall(r"^\| `turnpost\.(\w+)", manual("compatibility.md"), re.M))
    assert promised == {*turnpost.__all__, "ruleset"}


def test_every_promised_address_leads_somewhere():
    addresses = set(re.findall(r"`(/[^`]*)`", manual("compatibility.md"))) - {"/healthz"}
    assert len(addresses) > 10
    for address in addresses:
        resolve(address.replace("KEY", "k" * 12).replace("TOKEN", "t" * 36))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_to_a_file_and_its_heading(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    for path, heading in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', prose):
        target = page.parent / path if path else page
        assert target.exists()
        assert not heading or heading in anchors_in(target), f"{path}#{heading}"


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [page.name for page in PAGES[1:] if str(page.relative_to(ROOT)) not in readme] == []


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_the_post_on_show_is_read_as_the_example_plays_it(page):
    [post] = re.findall(r"^> (.*)", (ROOT / page).read_text(), re.M)
    fight = load_yaml(FIRST_ROUND.read_text())
    [round], _ = fight.pop("steps"), fight.pop("expect")
    reading = turnpost.read(fight, "Brakka", post)
    assert reading.order == round["orders"]["Brakka"]
    assert reading.description == round["descriptions"]["Brakka"]


def test_the_readme_quotes_the_round_as_it_comes_out():
    shown = PAGES[0].read_text().split("```text")[1].split("```")[0].strip().splitlines()
    events = turnpost.play(FIRST_ROUND).as_dict("public")["events"]
    told = [line for event in events for line in (event["text"], *event["details"])]
    assert len(shown) > 2
    assert [line for line in shown if line.strip() not in told] == []


def test_the_tutorials_paste_gives_the_examples_fighters():
    paste = manual("tutorial.md").split("```text")[1].split("```")[0]
    read = import_sheets(paste, load_ruleset("narnia")).sheets
    for sheet, wanted in zip(read, load_yaml(FIRST_ROUND.read_text())["fighters"], strict=True):
        for key in ("name", "hp", "sdc", "bonuses", "weapons"):
            assert sheet.get(key) == wanted.get(key)
