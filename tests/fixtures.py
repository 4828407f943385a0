"""Fixtures for every test of the hosted table."""

import os
import shutil
from hashlib import sha256
from itertools import count

import pytest
from django.db import connection

from tests.databases import empty_database

NO_CHROMIUM = "Chromium is not on the PATH. On Debian: apt-get install chromium"


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, pytest-django finds its database made already."""
    if connection.vendor != "sqlite":
        return False
    shutil.copy(empty_database(), connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(autouse=True)
def same_dice_each_run(request, monkeypatch):
    """A campaign's seeds come from the test's name, so that no test passes or fails by luck."""
    numbers = count()

    def new_seed():
        return sha256(ascii((request.node.name, next(numbers))).encode()).hexdigest()[:32]

    monkeypatch.setattr("turnpost.table.dice_record.new_seed", new_seed)


@pytest.fixture
def table(db):
    """A campaign with `gm`, `co_gm`, the players `ann` and `bob`, and a `spectator`."""
    from tests.table.helpers import make_table

    return make_table()


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_CHROMIUM)
    # Playwright keeps an event loop running, which Django mistakes for asynchronous code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def browse(chromium, live_server, transactional_db, settings):
    """`browse(member)` opens a signed-in page on a real server. Options go to `new_context`.

    The test fails if a page throws an error or breaks the content policy.
    """
    from tests.table.helpers import client_of

    settings.TURNPOST_URL = live_server.url
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(who=None, **options):
        context = chromium.new_context(base_url=live_server.url, **options)
        contexts.append(context)
        for name, cookie in client_of(who).cookies.items():
            context.add_cookies([{"name": name, "value": cookie.value, "url": live_server.url}])
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
