"""The busiest pages build no SQL of their own, and their sessions work as Django's do."""

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models.sql.compiler import SQLCompiler
from django.utils import timezone

from tests.table.fights import make_fight
from tests.table.helpers import client_of, make_table, url
from turnpost.web import sessions

pytestmark = pytest.mark.django_db


def test_a_players_pages_compile_only_djangos_query_for_the_user(monkeypatch):
    table = make_fight()
    table.publish()
    client, compiled, as_sql = client_of(table.ann), [], SQLCompiler.as_sql

    def noting(compiler, *args, **options):
        compiled.append(compiler.query.model.__name__)
        return as_sql(compiler, *args, **options)

    monkeypatch.setattr(SQLCompiler, "as_sql", noting)
    for route in ("fight", "story", "talk"):
        client.get(url(route, table))
        compiled.clear()
        assert client.get(url(route, table)).status_code == 200
        assert compiled == ["User"], f"The {route} page has a query that is not @prepared."


def test_a_session_that_django_stored_is_read():
    stored = SessionStore()
    stored["seat"] = 7
    stored.create()
    assert sessions.SessionStore(stored.session_key)["seat"] == 7


@pytest.mark.parametrize("change", [{"expire_date": timezone.now()}, {"session_key": "another"}])
def test_a_session_that_is_over_or_gone_signs_nobody_in(change):
    table = make_table()
    client = client_of(table.ann)
    assert client.get(url("story", table)).status_code == 200
    Session.objects.update(**change)
    assert client.get(url("story", table)).status_code == 302
