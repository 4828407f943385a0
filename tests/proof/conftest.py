from contextlib import ExitStack

import pytest
from django.db import connection

from tests import postgres
from tests.databases import with_database
from tests.proof.site import Site


@pytest.fixture(scope="session")
def empty_tables(django_db_blocker, tmp_path_factory):
    """A dump of PostgreSQL's, which loads much sooner than the migrations run."""
    folder = tmp_path_factory.mktemp("data")
    with django_db_blocker.unblock(), postgres.Cluster() as cluster, Site(folder, cluster):
        return cluster.dump()


@pytest.fixture
def open_site(django_db_blocker, tmp_path, request):
    """Makes a site on the kind of database that this run of the tests uses."""
    with django_db_blocker.unblock(), ExitStack() as stack:

        def open_site(disk=None):
            if connection.vendor == "sqlite":
                return stack.enter_context(Site(with_database((disk or tmp_path) / "data")))
            if not postgres.programs():
                pytest.skip(postgres.MISSING)
            cluster = stack.enter_context(postgres.Cluster(tables=disk))
            cluster.load(request.getfixturevalue("empty_tables"))
            return stack.enter_context(Site(tmp_path / "data", cluster))

        yield open_site


@pytest.fixture
def site(open_site):
    return open_site()
