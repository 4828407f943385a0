"""What was typed survives an ended session, another tap, and somebody else's change."""

import pytest
from django.test import Client
from playwright.sync_api import expect

from tests.table.helpers import PASSWORD, client_of, make_table, url
from tests.web.tabs import Tab, open_tab
from turnpost.table.accounts.members import change_role
from turnpost.table.models import Campaign, Post


@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without scripts"])
@pytest.mark.parametrize("cookie", ["sessionid", None], ids=["session ended", "cookies cleared"])
def test_a_whisper_sent_after_signing_out_goes_once_its_writer_signs_in(browse, scripts, cookie):
    table = make_table()
    page = browse(table.ann, java_script_enabled=scripts)
    page.goto(url("story", table))
    page.locator("summary", has_text="Whisper").click()
    page.get_by_label("Bob").check()
    page.context.clear_cookies(name=cookie)
    page.get_by_label("Continue the story").fill("The key\nis here")
    if scripts:
        expect(page.locator("#signed-out")).to_be_visible(timeout=20_000)
        expect(page.get_by_label("Password")).to_have_count(0)
    page.get_by_role("button", name="Whisper").click()
    for password in ("a wrong guess", PASSWORD):
        page.get_by_label("Email").fill(table.ann.user.email)
        page.get_by_label("Password").fill(password)
        page.get_by_role("button", name="Sign in").click()
    expect(page.locator(".typed")).to_contain_text("is here")
    page.get_by_role("button", name="Send it again").click()
    expect(page.locator(".post")).to_contain_text("Whisper to Bob")
    expect(page.get_by_label("Continue the story")).to_have_value("")
    assert Post.objects.get().text == "The key\nis here"


def test_typing_comes_back_after_another_tap_and_is_asked_about_after_a_change(browse):
    table = make_table()
    page = browse(table.gm)
    about = page.get_by_label("In a few words")
    page.goto(url("settings", table))
    about.fill("Rain and rust")
    page.get_by_role("link", name="More").click()
    page.goto(url("settings", table))
    expect(about).to_have_value("Rain and rust")

    Campaign.objects.update(about="Fog")
    page.goto(url("settings", table))
    expect(about).to_have_value("Fog")
    page.get_by_role("button", name="Put it back").click()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.", exact=True)).to_be_visible()
    assert Campaign.objects.get().about == "Rain and rust"
    page.wait_for_load_state()
    assert page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize(
    ("origin", "is_offered"), [("http://testserver", True), ("http://other.example", False)]
)
def test_a_form_with_an_old_token_is_offered_again_if_it_is_ours(table, origin, is_offered):
    client = Client(enforce_csrf_checks=True)
    client.cookies = client_of(table.ann).cookies
    answer = client.post(url("talk-write", table), {"text": "Two words"}, HTTP_ORIGIN=origin)
    assert (answer.status_code, "Two words" in answer.text) == (403, is_offered)
    if is_offered:
        Tab(client, answer).press("Send it again")
    assert Post.objects.count() == is_offered


def test_somebody_who_may_no_longer_post_can_still_copy_their_text(table):
    page = open_tab(table.ann, "talk", table)
    change_role(table.gm, table.ann, "spectator")
    assert "My last words" in page.press("PostWhisper", text="My last words").text


def test_a_huge_post_comes_back_with_the_limit(table):
    page = client_of(table.ann).post(url("talk-write", table), {"text": "word " * 600_000}).text
    assert "can have 20,000 characters" in page
    assert "word " * 599_999 in page


def test_an_older_form_merges_other_fields_and_asks_about_the_same_one(table):
    older = open_tab(table.gm, "settings", table)
    open_tab(table.co_gm, "settings", table).press("Save", about="Fog", open_to_read="on")
    older.press("Save", name="Harbour")
    stored = Campaign.objects.values_list("name", "about", "open_to_read")
    assert stored.get() == ("Harbour", "Fog", True)

    asked = older.press("Save", about="Rain")
    assert "it was changed to “Fog”" in asked.text
    assert stored.get() == ("Harbour", "Fog", True)
    asked.press("Save")
    assert stored.get() == ("Harbour", "Rain", True)
