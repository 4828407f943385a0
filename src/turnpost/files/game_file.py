"""A campaign's whole game as one file: its counters, stats, conditions, moves and other rules.

It is the head of a fight file, without fighters. docs/making-a-game.md states the format.
"""

from functools import cache
from typing import NamedTuple

from turnpost.dice import TRIAL_DICE
from turnpost.engine.common_steps import ChangeHouseRules
from turnpost.engine.differences import changed_values
from turnpost.engine.fight import AnyFight, AnyRuleset
from turnpost.engine.gauges import gauges_of
from turnpost.engine.models import NAME_LIMIT
from turnpost.engine.sheet import HouseRules
from turnpost.engine.steps import take_step
from turnpost.engine.validation import validate
from turnpost.errors import listed, quoted
from turnpost.files.entries import model_input, root_entry
from turnpost.files.fight_file import FORMAT, TITLE_LIMIT, check_format
from turnpost.files.nodes import FileError
from turnpost.files.parsing import parse_document
from turnpost.files.sources import MEGABYTE, format_size
from turnpost.files.yaml_writer import dump_yaml

SIZE_LIMIT = MEGABYTE
ABOUT_LIMIT = 500
KEYS = ("format", "rules", "title", "about", "house_rules")


class GameFile(NamedTuple):
    title: str
    about: str
    house: HouseRules

    @property
    def step(self) -> ChangeHouseRules:
        """The step that replaces every house rule with this file's."""
        return ChangeHouseRules(changes=self.house.model_dump(mode="json"))


def write_game(title: str, fight: AnyFight) -> str:
    """Every house rule is written out, so that the file does not rest on a release's defaults."""
    house = fight.house.model_dump(mode="json", exclude_none=True)
    house |= fight.house.model_dump(mode="json", exclude_defaults=True)
    head = {"format": FORMAT, "rules": fight.rules.name, "title": title}
    return dump_yaml(head | {"house_rules": house})


def read_game(data: bytes, name: str, rules: AnyRuleset) -> GameFile:
    """Reads a game file for these rules, or raises a FileError that names the line at fault."""
    if len(data) > SIZE_LIMIT:
        raise FileError(f"A game file can be {format_size(SIZE_LIMIT)} at most.", name)
    root, example = root_entry(parse_document(data, name), name), "`rules:` and `house_rules:`"
    check_format(root.mapping(example).get("format"))
    if "fighters" in root.mapping(example):
        raise root.error('This is a fight file. Keep only its "rules" and "house_rules".')
    top = root.mapping(example, KEYS)
    if "rules" not in top or "house_rules" not in top or top["house_rules"].is_empty:
        raise root.error(f"This is no game file, or it was cut short. It needs {example}.")
    if (written := top["rules"].text(NAME_LIMIT)).casefold() != rules.name.casefold():
        raise top["rules"].error(
            f"This game is for the rules {quoted(written)}, and the campaign plays "
            f"{quoted(rules.name)}. Start a campaign with those rules, and load it there."
        )
    entry, model = top["house_rules"], rules.house_rules
    with entry.locate_errors():
        return GameFile(
            top["title"].text(TITLE_LIMIT) if "title" in top else "",
            top["about"].text(ABOUT_LIMIT) if "about" in top else "",
            validate(model, model_input(entry.node, model, rules)),
        )


@cache
def starter_games(rules: AnyRuleset) -> dict[str, GameFile]:
    """The games that come with a ruleset, by name."""
    files = rules.starter_games.items()
    return {name: read_game(text.encode(), name, rules) for name, text in files}


def what_a_load_changes(game: GameFile, fight: AnyFight) -> list[str]:
    """Each rule that would change, and each counter that fighters would lose.

    Raises Invalid if a move, of the file's or on a sheet, would name something that is not there.
    """
    after = take_step(fight, game.step, TRIAL_DICE).fight
    losers: dict[str, list[str]] = {}
    for name, fighter in fight.fighters.items():
        kept = gauges_of(after.fighters[name], after)
        for counter in gauges_of(fighter, fight):
            if counter not in kept:
                losers.setdefault(counter, []).append(name)
    lost = (f"{counter} is taken from {listed(names)}." for counter, names in losers.items())
    changes = [*lost, *changed_values(fight.house, game.house)]
    return changes or ([] if game.house == fight.house else ["A list is put in another order."])
