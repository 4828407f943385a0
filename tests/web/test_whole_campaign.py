"""A campaign's whole life in a browser, from pasted sheets to a restored archive."""

from pathlib import Path

from playwright.sync_api import expect

from tests.table.test_closing import let_the_grace_pass
from tests.web.boards.test_in_browser import PHONE, join, press
from tests.web.fight.test_in_browser import add_sheet, go, invited
from turnpost.table.accounts.invitations import first_invitation
from turnpost.table.closing import delete_due_campaigns
from turnpost.table.links import link
from turnpost.table.models import Campaign

WHOLE_SHEETS = Path(__file__).parents[1] / "sheet_import" / "whole-sheets.txt"


def open_threads(page):
    go(page, "Story")
    go(page, "Threads")


def start_thread(gm, title, *characters):
    open_threads(gm)
    gm.get_by_label("Title").fill(title)
    gm.get_by_label("Only the GMs and the characters").check()
    for name in characters:
        gm.get_by_role("checkbox", name=name).check()
    press(gm, "Start it")


def post_in(page, thread, text):
    open_threads(page)
    go(page, thread)
    page.get_by_label("Continue the story").fill(text)
    press(page, "Post")
    expect(page.get_by_role("article").last).to_contain_text(text)


def read(page, tab, *links):
    for name in (tab, *links):
        go(page, name)
    page.wait_for_load_state()
    return page.locator("main").inner_text()


def check_what_each_knows(ana, dee):
    vault = read(ana, "Story", "Threads", "The vault")
    assert all(words in vault for words in ("I put my shoulder to it.", "Brisket swings."))
    brisket = read(ana, "Sheets", "Brisket")
    assert all(words in brisket for words in ("4,450 / 8,001", "duct tape", "B wing", "gold bar"))
    assert "3,000" in read(dee, "Sheets", "Juniper")
    assert "All quiet up here." in read(dee, "Story", "Threads", "The roof")
    assert "The roof" not in read(ana, "Story", "Threads")
    for tab in (["Story"], ["Table talk"], ["Fight"], ["More", "Dice"]):
        seen = read(dee, *tab)
        assert not any(words in seen for words in ("vault", "shoulder", "Brisket swings")), tab


def test_a_party_is_pasted_in_splits_fights_shares_out_and_comes_back_from_an_archive(
    browse, tmp_path
):
    gm = browse(viewport=PHONE)
    join(gm, link("join", first_invitation().token), "Gwen")
    go(gm, "Start a campaign")
    gm.get_by_label("Name").fill("B Wing")
    deadly = gm.get_by_label("Yes: the next hit kills them")
    expect(deadly).to_be_hidden()
    gm.locator("[value='narnia']").check()
    deadly.check()
    press(gm, "Start it")
    expect(gm.get_by_label("Getting started")).to_contain_text("invite your players")
    ana, _, dee = (invited(gm, browse(viewport=PHONE), name) for name in ("Ana", "Ben", "Dee"))
    add_sheet(gm, WHOLE_SHEETS.read_text())
    add_sheet(gm, "Name: Rat\nHit Points: 1")

    start_thread(gm, "The vault", "Brisket", "Sister Vesper")
    start_thread(gm, "The roof", "Juniper")
    post_in(ana, "The vault", "I put my shoulder to it.")
    post_in(dee, "The roof", "All quiet up here.")

    go(gm, "Desk")
    go(gm, "Choose who and where")
    gm.get_by_label("Thread").select_option(label="The vault (private)")
    press(gm, "Roll initiative")
    assert "No fight is on" in read(dee, "Fight")
    go(ana, "Fight")
    ana.get_by_label("Your post").fill("attack Rat with sledgehammer")
    expect(ana.get_by_text("attack Rat with Sledgehammer", exact=True)).to_be_visible()
    press(ana, "Lock and roll")
    expect(ana.get_by_role("list", name="Your dice")).to_be_visible()
    ana.get_by_label("Description").fill("Brisket swings.")
    press(ana, "Save the description")
    go(gm, "Desk")
    press(gm, "Close and preview")
    gm.get_by_label("End the fight with this round").check()
    gm.get_by_role("button", name="Publish").click()
    expect(gm.get_by_role("status")).to_contain_text("is published")
    expect(gm.get_by_label("Getting started")).to_have_count(0)

    go(gm, "Sheets")
    go(gm, "Award experience or money")
    gm.get_by_label("What", exact=True).fill("Experience")
    gm.get_by_label("How much").fill("300")
    gm.get_by_label("Share it out").check()
    gm.locator("main button.primary").click()
    go(gm, "Add or use up gear")
    gm.get_by_label("Fighter").select_option("Brisket")
    gm.get_by_label("Item").fill("gold bar")
    gm.get_by_label("By", exact=True).fill("2")
    gm.locator("main button.primary").click()
    go(gm, "Hand over gear")
    gm.get_by_label("From").select_option("Brisket")
    gm.get_by_label("To", exact=True).select_option("Sister Vesper")
    gm.get_by_label("Item").fill("gold bar")
    gm.locator("main button.primary").click()
    check_what_each_knows(ana, dee)
    vesper = read(gm, "Sheets", "Sister Vesper")
    assert all(words in vesper for words in ("4,200", "Telepathic Transmission", "gold bar"))

    go(gm, "More")
    go(gm, "Export")
    with gm.expect_download() as download:
        press(gm, "Download the archive")
    download.value.save_as(archive := tmp_path / "b-wing.zip")
    go(gm, "Campaign")
    go(gm, "Delete the campaign")
    press(gm, "Delete it in 30 days")
    expect(gm.get_by_role("button", name="Bring it back")).to_be_visible()
    let_the_grace_pass()
    list(delete_due_campaigns())
    assert not Campaign.objects.exists()

    gm.goto("/")
    go(gm, "Start a campaign")
    go(gm, "Restore it from an archive")
    gm.get_by_label("Archive").set_input_files(archive)
    press(gm, "Restore it")
    expect(gm.get_by_role("status")).to_contain_text("B Wing is restored")
    for name, player in (("Ana", ana), ("Dee", dee)):
        player.goto("/")
        expect(player.get_by_text("You are not in a campaign yet")).to_be_visible()
        go(gm, "More")
        go(gm, f"Invite {name} back")
        press(gm, "Make the invitation")
        player.goto(gm.locator(".address").inner_text())
        press(player, f"Join as {name}")
    check_what_each_knows(ana, dee)
    assert read(gm, "Sheets", "Sister Vesper") == vesper
    go(gm, "More")
    go(gm, "House rules")
    expect(gm.get_by_label("Kill in the same round")).to_be_checked()
    ana.goto("/account/delete/")
