"""How much a round adds to the database. It takes about a minute."""

import tempfile
from collections.abc import Callable
from itertools import product
from pathlib import Path

from benchmarks._django import in_own_process
from benchmarks.results import Result

# Bytes a round in the first release, by the number of fighters.
FIRST_RELEASE = {5: 50_000, 200: 1_850_000}
PLACES = (
    {"name": "dock"},
    {"name": "yard", "near": {"dock": 40}},
    {"name": "crates", "near": {"yard": 15}, "cover": True},
    {"name": "gate", "near": {"yard": 70}},
    {"name": "van", "near": {"gate": 90}, "exit": True},
)


def measure() -> list[Result]:
    return in_own_process(_measure)


def _measure() -> list[Result]:
    from tests.proof.games import RULES, crowded_fight
    from tests.proof.site import Site

    results = []
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)):
        for rules, fighters, places in product(RULES, FIRST_RELEASE, ((), PLACES)):
            table, before = crowded_fight(rules, fighters, places), FIRST_RELEASE[fighters]
            each = _bytes_added(table.publish, times=40 if fighters < 10 else 3)
            work = f"Bytes that a round of `{rules}` adds, with {fighters} fighters"
            results.append(
                Result(
                    f"{work} and a map" if places else work,
                    f"the first release's {before:,}",
                    each / before,
                    0.33,
                    at_most=True,
                    detail=f"{each:,.0f} bytes",
                )
            )
    return results


def _bytes_added(work: Callable[[], object], times: int) -> float:
    """By the size of SQLite's file, so with indexes and half-empty pages."""
    from django.db import connection

    file = Path(connection.settings_dict["NAME"])
    before = file.stat().st_size
    for _ in range(times):
        work()
    return (file.stat().st_size - before) / times
