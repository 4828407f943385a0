import pytest
from django.db import OperationalError

from tests.table.helpers import PASSWORD, client_of, url
from turnpost.table.errors import NOT_SAVED
from turnpost.table.models import Submission
from turnpost.web import middleware


def full(*_, **__):
    raise OperationalError("database or disk is full")


def test_a_form_that_fails_at_the_very_end_does_not_also_say_that_it_was_saved(table, monkeypatch):
    save = Submission.save
    monkeypatch.setattr(
        Submission, "save", lambda row, **how: full() if row.answer else save(row, **how)
    )
    fields = {"text": "Later.", "draft": "1", "csrfmiddlewaretoken": "x"}
    page = client_of(table.ann).post(url("talk-write", table), fields).text
    assert (NOT_SAVED in page, "draft is saved" in page) == (True, False)


@pytest.mark.parametrize(("field", "is_kept"), [("text", True), ("password", False)])
def test_the_outage_page_holds_what_was_typed_unless_it_is_a_password(
    table, monkeypatch, field, is_kept
):
    client = client_of(table.ann)
    client.raise_request_exception = False
    monkeypatch.setattr(middleware.timezone, "override", full)
    answer = client.post("/sign-in/", {field: f'{PASSWORD}"><b>'})
    assert (answer.status_code, PASSWORD in answer.text) == (503, is_kept)
    assert "<b>" not in answer.text
