"""A release's database, upgraded on the kind of database that this run of the tests uses."""

import sqlite3
from contextlib import closing, contextmanager
from zipfile import ZipFile

import dj_database_url
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from tests.postgres import Cluster
from tests.proof.site import Site, connected_to
from turnpost.server.database import migrate
from turnpost.server.folder import DATABASE


def unpack(backup, folder):
    """A connection to the backup's SQLite file, for a test to change before the upgrade."""
    with ZipFile(backup) as files:
        return closing(sqlite3.connect(files.extract(DATABASE, folder), isolation_level=None))


@contextmanager
def upgraded(folder):
    """A site with the rows of the SQLite file in this folder."""
    if connection.vendor == "sqlite":
        with Site(folder):
            yield
        return
    with Cluster() as cluster:
        with connected_to(dj_database_url.parse(cluster.url)):
            with closing(sqlite3.connect(folder / DATABASE)) as old:
                copy_to_postgresql(old)
            migrate()  # in one transaction, as a server does
        with Site(folder, cluster):
            yield


def copy_to_postgresql(old):
    """Makes the tables as the release had them, and fills them."""
    applied = old.execute("SELECT app, max(name) FROM django_migrations GROUP BY app").fetchall()
    MigrationExecutor(connection).migrate(applied)
    with transaction.atomic(), connection.cursor() as cursor:
        for table in set(connection.introspection.table_names()) - {"django_migrations"}:
            rows = old.execute(f'SELECT * FROM "{table}"')
            columns = ", ".join(f'"{column[0]}"' for column in rows.description)
            with cursor.copy(f'COPY "{table}" ({columns}) FROM STDIN') as copy:
                for row in rows:
                    copy.write_row(row)
            for sequence in connection.introspection.get_sequences(cursor, table):
                last = f'SELECT max("{sequence["column"]}") FROM "{table}"'
                cursor.execute(f"SELECT setval(%s, ({last}))", [sequence["name"]])
