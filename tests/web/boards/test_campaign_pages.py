"""A campaign's pages: writing, linking, finding and editing them."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.table.helpers import client_of, image_file, make_character, url
from tests.web.tabs import open_tab
from turnpost.table import limits
from turnpost.table.boards.pages import PageSettings, create_page, edit_page
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.boards.scenes import open_thread
from turnpost.table.errors import Refused


def test_a_handout_is_pinned_found_and_in_the_book_for_its_readers_alone(table):
    wren = make_character(table.campaign, "Wren", table.ann)
    fields = {"title": "<Map>", "text": "**North** <b>", "is_pinned": "on", "readers": "some"}
    fields |= {"characters": wren.key, "image": image_file(), "description": "Old tunnels"}
    shown = open_tab(table.gm, "new-page", table).press("Save", fields)
    assert "<strong>North</strong> &lt;b&gt;" in shown.html
    picture = url("image", table, table.campaign.images.get().key)
    for member, knows in ((table.ann, True), (table.bob, False)):
        client = client_of(member)
        book = b"".join(client.get(url("book", table)).streaming_content).decode()
        found = client.get(url("search", table), {"q": "north tunnels"}).text
        for html in (book, found, client.get(url("story", table)).text):
            assert ("&lt;Map&gt;" in html) == knows
        assert (client.get(picture).status_code == 200) == ("data:image" in book) == knows
    shown.follow("Delete").press("Delete it")
    assert not table.campaign.images.exists()


def test_a_link_outlives_a_new_title_and_a_secret_page_cannot_be_guessed(table):
    loot = create_page(table.gm, PageSettings("Loot [old]"), "A rope")
    create_page(table.gm, PageSettings("Plot", []), "The butler")
    write_post(table.ann, "ig", NewPost("See [page]loot [old][/page], not `[page]this[/page]`."))
    edit_page(table.gm, loot, "A rope", PageSettings("Spoils"))
    assert "A rope" in open_tab(table.bob, "story", table).follow("loot [old]").text
    book = b"".join(client_of(table.bob).get(url("book", table)).streaming_content).decode()
    assert book.count(f'href="#page-{loot.key}"') == 2
    with pytest.raises(Refused, match="No page is called"):
        write_post(table.ann, "ig", NewPost("[page]Plot[/page]"))


def test_edits_from_old_pages_are_merged_or_asked_about(table):
    loot = create_page(table.gm, PageSettings("Loot", players_may_edit=True), "A rope")
    gm, ann, bob = (
        open_tab(m, "edit-page", table, loot.key) for m in (table.gm, table.ann, table.bob)
    )
    ann.press("Save", text="A rope\nA lamp")
    assert "Spoils The text A rope A lamp" in gm.press("Save", title="Spoils").text
    asked = bob.press("Save", text="A rope\nA key")
    assert "it was changed to “A rope A lamp”" in asked.text
    history = asked.press("Save").follow("History").text
    assert "Removed: A lamp Added: A key" in history


def test_new_readers_do_not_get_what_was_cut_before_they_came(table):
    cast = create_page(table.gm, PageSettings("Cast", []), "The butler, who did it")
    edit_page(table.gm, cast, "The butler", PageSettings("Cast"))
    assert "did it" in open_tab(table.gm, "page-history", table, cast.key).text
    assert "did it" not in open_tab(table.ann, "page-history", table, cast.key).text


def test_bad_pages_are_refused_and_only_the_latest_versions_are_kept(table, monkeypatch):
    page = create_page(table.gm, PageSettings("Loot"), "")
    for who, text, why in (
        (table.ann, "Mine", "Only the GMs"),
        (table.gm, "x" * (limits.PAGE_CHARACTERS + 1), "50,000 characters"),
        (table.gm, "[private=Ann]x[/private]", "private line"),
    ):
        with pytest.raises(Refused, match=why):
            edit_page(who, page, text)
    with pytest.raises(Refused, match="Another page"):
        create_page(table.gm, PageSettings("LOOT"), "")
    monkeypatch.setattr(limits, "VERSIONS_A_PAGE", 2)
    for text in "abbc":
        edit_page(table.gm, page, text)
    assert sorted(page.versions.values_list("text", flat=True)) == ["b", "c"]


@pytest.mark.parametrize("route", ["story", "scenes", "pages"])
def test_more_threads_and_pages_cost_no_more_queries(table, route):
    wren, client, counts = (
        make_character(table.campaign, "Wren", table.ann),
        client_of(table.ann),
        [],
    )
    for n in range(4):
        create_page(table.gm, PageSettings(f"Page {n}", [wren], is_pinned=True), "")
        write_post(table.gm, "ig", NewPost("Hm", scene=open_thread(table.gm, f"No. {n}", [wren])))
        with CaptureQueriesContext(connection) as made:
            client.get(url(route, table))
        counts.append(len(made))
    assert len(set(counts)) == 1
