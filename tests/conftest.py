import gc

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.proof.crowd", "tests.proof.games", "tests.proof.mailing")
pytest_plugins = ["tests.fixtures", "tests.marks", "tests.discord.standin.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """All that is loaded by now lasts the whole run, so the collector need not search it again."""
    gc.freeze()
