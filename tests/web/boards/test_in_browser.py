import pytest
from playwright.sync_api import expect

from tests.table.helpers import PASSWORD, image_file, make_character, make_table, url
from turnpost.table.accounts.invitations import first_invitation
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.boards.scenes import open_thread
from turnpost.table.links import link
from turnpost.table.models import Draft, User

PHONE = {"width": 390, "height": 800}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def join(page, address, name):
    page.goto(address)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Email").fill(f"{name}@example.org")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Make my account")


@pytest.mark.parametrize("scripts", [True, False], ids=["with scripts", "without scripts"])
def test_a_gm_starts_a_campaign_and_an_invited_player_previews_posts_and_edits(browse, scripts):
    gm = browse(java_script_enabled=scripts)
    join(gm, link("join", first_invitation().token), "Gwen")
    gm.get_by_role("link", name="Start a campaign").click()
    gm.get_by_label("Name").fill("Cold Harbour")
    gm.locator("[value='3d6']").check()
    press(gm, "Start it")
    gm.get_by_role("link", name="Invite someone").click()
    press(gm, "Make the invitation")

    ann = browse(java_script_enabled=scripts, viewport=PHONE, timezone_id="Asia/Tokyo")
    join(ann, gm.locator(".address").inner_text(), "Ann")
    ann.get_by_label("Continue the story").fill("I *jump* [[1d20+5]]")
    press(ann, "Preview")
    expect(ann.locator(".preview .roll")).to_contain_text("rolled when you post")
    press(ann, "Post")
    rolled = ann.locator(".post .roll").inner_text()
    ann.get_by_role("link", name="Edit").click()
    ann.get_by_label("Your post").fill("I leap [[1d20+5]]")
    press(ann, "Save the edit")
    expect(ann.locator(".post .prose")).to_have_text(f"I leap {rolled}")

    gm.get_by_role("link", name="Story").click()
    expect(gm.locator(".byline")).to_contain_text("edited")
    gm.get_by_role("link", name="Details").click()
    expect(gm.locator(".card em")).to_have_text("jump")
    assert User.objects.get(name="Ann").time_zone == ("Asia/Tokyo" if scripts else "UTC")


def test_a_whisper_with_a_map_is_saved_while_typing_and_sent_from_the_keyboard(browse):
    table = make_table()
    make_character(table.campaign, "Wren", table.ann)
    page = browse(table.ann)
    page.goto(url("story", table))
    page.locator("summary", has_text="Whisper").click()
    page.get_by_label("Bob").check()
    page.get_by_label("Continue the story").fill("This way")
    expect(page.get_by_text("Draft saved.")).to_be_visible(timeout=20_000)
    page.reload()
    page.get_by_text("Add an image").click()
    file = {"name": "map.png", "mimeType": "image/png", "buffer": image_file().read()}
    page.get_by_label("Image", exact=True).set_input_files(file)
    page.get_by_label("Continue the story").press("Control+Enter")
    expect(page.get_by_role("article", name="Wren")).to_contain_text("Whisper to Bob and the GMs")
    expect(page.locator("figure img")).to_have_js_property("naturalWidth", 40)
    assert not Draft.objects.exists()


def test_nothing_that_people_type_makes_a_phone_scroll_sideways(browse):
    table = make_table(name="W" * 100)
    User.objects.update(name="W" * 60)
    voice = make_character(table.campaign, "W" * 100, table.ann)
    wide = f"{'W' * 300} [[{'W' * 150}: 99d6]]\n\n    {'W' * 300}\n\n{'|WWWW' * 30}\n{'|-' * 30}"
    post = write_post(table.ann, "ig", NewPost(wide, voice, [table.bob], needs_gm=True))
    page = browse(table.gm, viewport=PHONE)
    routes = [url(name, table) for name in ("story", "people", "roll", "settings")]
    for path in ["/", *routes, url("post-details", table, post.key)]:
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], path


def test_unsaved_typing_stays_in_its_own_thread(browse):
    table = make_table()
    cellar = open_thread(
        table.gm, "The cellar", [make_character(table.campaign, "Wren", table.ann)]
    )
    page = browse()
    page.route("**/draft/", lambda request: request.abort())
    page.goto(link("story-thread", table.campaign.key, cellar.key))
    page.get_by_label("Email").fill(table.ann.user.email)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    page.get_by_label("Continue the story").fill("A secret")
    page.get_by_role("link", name="For everyone").click()
    page.get_by_label("Continue the story").fill("Hello")
    expect(page.get_by_text("A secret")).to_have_count(0)
    page.get_by_role("link", name="The cellar").click()
    expect(page.get_by_label("Continue the story")).to_have_value("A secret")
