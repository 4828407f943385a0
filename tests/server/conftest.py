from contextlib import ExitStack

import pytest

from tests.databases import with_database
from tests.server.processes import Server


@pytest.fixture
def own_database(monkeypatch):
    """The commands that this test runs use SQLite, whichever database the other tests are on."""
    monkeypatch.delenv("DATABASE_URL", raising=False)


@pytest.fixture
def serve(tmp_path, own_database):
    """Starts a server and waits for its greeting. From nothing, it makes its own database."""
    with ExitStack() as stack:

        def start(*options, from_nothing=False, **env):
            data = tmp_path / "data" if from_nothing else with_database(tmp_path / "data")
            server = Server("--data", data, "--port", 0, *options, env=env)
            stack.callback(server.kill)
            return server.ready()

        yield start
