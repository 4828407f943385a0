"""Finds the rules in a game's manual, and the cases and tests that show them."""

import ast
import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]


def rules_in_manual(page, letter):
    """The numbers in bold on a page of docs/: for the letter M, both **M7** and **MR5**."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return list(dict.fromkeys(re.findall(rf"\*\*({letter}R?\d+)\*\*", text)))


def shown_by(cases):
    return {rule for case in cases for rule in case.shows}


@cache
def carried_by_tests(*folders):
    """Rule numbers in tests' names, as in test_mr11_..., or in their docstrings."""
    found = set()
    for path in (p for folder in folders for p in (ROOT / "tests" / folder).rglob("test_*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
                words = f"{node.name.upper().replace('_', ' ')} {ast.get_docstring(node) or ''}"
                found.update(re.findall(r"\b[A-Z]R?\d+\b", words))
    return found


def manual_of(page):
    """A game's page, with the table of the keys that every game's sheet has."""
    own, shared = ((ROOT / "docs" / name).read_text("utf-8") for name in (page, "fight-file.md"))
    return own + shared.split("## Every sheet's keys")[1].split("\n## ")[0]
