"""Marks that tests are given by what they use, so that nobody has to keep a list.

`scripts/test --quick` leaves out those marked `slow`: tests that start a process, a browser or the
bot, property tests, and all but the first in each file of those that use the database.
The run on PostgreSQL leaves out those marked `once`, which would only do the same again.
"""

import pytest
from hypothesis import is_hypothesis_test

SLOW_FOLDERS = {"proof", "server", "upgrades"}
SLOW_FIXTURES = {"certificate", "chromium", "example_folder", "fake_discord", "transactional_db"}
STARTS_A_PROCESS = {"run", "running_dovecot", "running_postfix", "Server", "subprocess"}
ONCE_FIXTURES = {"chromium", "demo_folder", "own_database"}


@pytest.hookimpl(tryfirst=True)  # before -m chooses by them
def pytest_collection_modifyitems(items):
    first_in_file = {}
    for item in items:
        if is_slow(item) or (
            uses_database(item) and first_in_file.setdefault(item.path, item) is not item
        ):
            item.add_marker("slow")
        if ONCE_FIXTURES.intersection(item.fixturenames) and "new_site" not in item.fixturenames:
            item.add_marker("once")


def is_slow(item):
    database = item.get_closest_marker("django_db")
    return bool(
        item.path.parent.name in SLOW_FOLDERS
        or SLOW_FIXTURES.intersection(item.fixturenames)
        or STARTS_A_PROCESS.intersection(item.function.__code__.co_names)
        or is_hypothesis_test(item.function)
        or (database and database.kwargs.get("transaction"))
    )


def uses_database(item):
    return "db" in item.fixturenames or item.get_closest_marker("django_db")
