"""What the tests of importing share."""

from pathlib import Path

import yaml

from turnpost.engine.profile import entries_of
from turnpost.files.pasted_sheets import read_sheets
from turnpost.rulesets import load_ruleset

RULES = ("narnia", "3d6")
#: Each stat block, with the `rules` that it is for.
CASES = [
    case | {"rules": rules}
    for rules in RULES
    for case in yaml.safe_load(Path(__file__).with_name(f"{rules}.yaml").read_text("utf-8"))
]


def imported(data, rules="narnia"):
    return read_sheets(data, load_ruleset(rules))


def noted(result):
    return "\n".join(result.notes)


def kept(result):
    """All that the sheets hold in their profiles and gear, as text."""
    return "\n".join(
        f"{sheet.get('gear', '')}\n"
        + "\n".join(f"{e.label}: {e.value}" for e in entries_of(sheet.get("profile", {})))
        for sheet in result.sheets
    )
