"""Every route in routes.py is audited. `PAGES=fight,desk pytest ...` audits only those."""

import os
import re

import pytest
from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.template.loader import render_to_string
from django.test import RequestFactory
from django.urls import reverse
from playwright.sync_api import expect

from tests.maps.hosted import FIGHTERS, add_places, fight_at_the_docks, wren_goes_to_the_yard
from tests.table.fights import make_party
from tests.table.helpers import client_of, url
from tests.table.rounds.test_places import upload
from tests.web.accessibility.audit import faults_of, open_phone
from tests.web.accessibility.campaigns import busy_campaign
from tests.web.boards.test_in_browser import press
from tests.web.routes import ROUTES
from tests.web.test_access import address
from turnpost.table.discord.channels import bind_channel
from turnpost.table.discord.seats import link_seat
from turnpost.table.models import DiscordChannel
from turnpost.table.simulations import SimulationRequest, request_simulation, run_next_simulation
from turnpost.web.held_forms import HeldForm

CHOSEN = os.environ["PAGES"].split(",") if os.environ.get("PAGES") else list(ROUTES)
# These answer a GET with something that is not a page. Fragments are audited where they are used.
FILES = {"image", "dice-record", "fight-file", "download-game"}
FRAGMENTS = {"skill-rolls", "sheet-beside"}
DRAWN_BY_THE_GAME = ["sheet", "edit-sheet", "house-rules", "game-file"]


def fetch(client, method, path):
    """The status and the HTML of an answer, which leaves nothing changed."""
    with transaction.atomic():
        response = getattr(client, method)(path, follow=method == "get")
        body = response.getvalue().decode() if "html" in response["Content-Type"] else ""
        transaction.set_rollback(True)
    return response.status_code, body if "<html" in body else ""


def parts_of(html):
    """A page's kinds of element, such as ("p", "help"), and the order of its heading levels."""
    main = re.sub(r"hue-\d", "", html.partition("<main")[2])
    outline = tuple(dict.fromkeys(re.findall(r"<(h\d)", main)))
    return {outline, *re.findall(r'<(\w+)(?:[^>]*? class="([^"]*)")?', main)}


class Tour:
    """Visits pages as several people, and gathers the faults of them all."""

    def __init__(self, browse):
        self.browse, self.phones, self.clients = browse, {}, {}
        self.faults, self.parts_seen = {}, {}

    def phone(self, member):
        if member not in self.phones:
            self.phones[member] = open_phone(self.browse, member)
        return self.phones[member]

    def client(self, member):
        if member not in self.clients:
            self.clients[member] = client_of(member)
        return self.clients[member]

    def audit(self, page, label):
        for fault in faults_of(page):
            self.faults.setdefault(fault, []).append(label)

    def visit(self, member, name, path):
        """Audits a page, unless somebody else was shown every part of it."""
        status, html = fetch(self.client(member), "get", path)
        if status == 200 and html and parts_of(html) - self.parts_seen.setdefault(name, set()):
            self.show(member, name, path, html if name == "book" else None)
            self.parts_seen[name] |= parts_of(html)

    def send_empty(self, member, name, path):
        """Audits a form with its errors, if that has a part which has not been audited."""
        _, html = fetch(client_of(member), "post", path)
        if html and parts_of(html).difference(*self.parts_seen.values()):
            self.show(member, f"{name}, sent empty", path, html)
            self.parts_seen[f"{name}, sent empty"] = parts_of(html)

    def show(self, member, label, path, html=None):
        """`html` stands in for a page that a browser cannot simply go to."""
        page = self.phone(member)
        if html:
            page.route(
                f"**{path}", lambda route: route.fulfill(body=html, content_type="text/html")
            )
        page.goto(path)
        page.unroute_all()
        self.audit(page, f"{label} as {member.name if member else 'a reader'}")

    def report(self):
        return "\n".join(f"{fault}\n    on {'; '.join(at)}" for fault, at in self.faults.items())


@pytest.fixture
def tour(browse):
    return Tour(browse)


def test_every_page_as_the_gm_a_player_and_a_reader(tour):
    table = busy_campaign()
    for name in CHOSEN:
        route, path = ROUTES[name], address(name, table)
        for who, member in (("gm", table.gm), ("ann", table.ann), ("reader", None)):
            if who in route.get:
                tour.visit(member, name, path)
        if "gm" in route.get & route.post:
            tour.send_empty(table.gm, name, path)
    assert not tour.faults, tour.report()
    pages = {name for name in CHOSEN if ROUTES[name].get} - FILES - FRAGMENTS
    assert pages <= tour.parts_seen.keys()


@pytest.mark.parametrize("rules", ["3d6", "freeform"])
def test_the_pages_that_another_game_fills_differently(tour, rules):
    table = busy_campaign(rules)
    tour.visit(table.ann, "fight", url("fight", table))
    for name in DRAWN_BY_THE_GAME:
        tour.visit(table.gm, name, address(name, table))
    assert not tour.faults, tour.report()


def test_what_pages_show_only_after_something_is_done(tour):
    table = busy_campaign()
    ann, gm = tour.phone(table.ann), tour.phone(table.gm)

    ann.goto(url("fight", table))
    ann.get_by_label("Your post").first.fill("use grenade on Sentry; dodge")
    press(ann, "Change action 2")
    ann.get_by_label("Change action 2", exact=True).last.select_option("do")
    tour.audit(ann, "a reading that is being corrected")
    ann.get_by_label("Your post").first.fill("I hit one of them")
    expect(ann.locator(".reading .notice").first).to_be_visible()
    tour.audit(ann, "a reading with a question")

    ann.goto(url("story-write", table))
    ann.get_by_label("Continue the story").fill('"Now," she says. [[1d6]]')
    press(ann, "Preview")
    ann.get_by_text("Roll a skill").click()
    expect(ann.locator(".preview")).to_be_visible()
    expect(ann.get_by_text("The skills are on the sheet")).to_have_count(0)
    tour.audit(ann, "a preview, and the skills")
    ann.goto(url("search", table) + "?q=crate")
    tour.audit(ann, "what a search found")
    ann.goto(url("story", table))
    ann.locator(".beside > summary").click()
    expect(ann.locator(".drawer .sheet")).to_be_visible()
    tour.audit(ann, "a sheet beside the story")

    gm.goto(url("sheet-move", table, table.hers.key) + "?move=grenade")
    press(gm, "Roll a trial")
    expect(gm.get_by_text("This was a trial")).to_be_visible()
    tour.audit(gm, "a move's trial")
    gm.goto(url("thread", table))
    gm.locator("main textarea").fill("Tamsin: dodge\n\nOkoro: I hit one of them")
    press(gm, "Read it")
    tour.audit(gm, "a pasted thread")

    gm.goto(url("desk", table))
    gm.locator("#id_steps").fill("Sentry takes 3 damage")
    expect(gm.locator("#steps-reading")).not_to_be_empty()
    tour.audit(gm, "the reading of the GM's steps")
    table.round.proposals.all().delete()
    gm.goto(url("desk", table))
    press(gm, "Close and preview")
    expect(gm.locator(".stunt textarea")).to_be_visible()
    tour.audit(gm, "the preview of a round with a stunt")

    table.simulation.delete()
    simulation = request_simulation(table.gm, SimulationRequest(fights=20))
    for _ in run_next_simulation():
        pass
    gm.goto(url("simulation", table, simulation.key))
    expect(gm.locator(".histogram").first).to_be_visible()
    tour.audit(gm, "a simulation's results")
    assert not tour.faults, tour.report()


def test_a_map_on_a_picture(tour):
    table = fight_at_the_docks(before=lambda table: upload(table, size=(1200, 800)))
    for member, name in ((table.ann, "fight"), (table.gm, "edit-map")):
        tour.show(member, name, url(name, table))
        expect(tour.phone(member).locator(".map svg > image")).to_be_visible()
    assert not tour.faults, tour.report()


def test_a_map_that_is_wider_than_the_screen_and_has_no_links(tour):
    piers = [{"name": f"pier {number}", "near": {"dock": 20}} for number in range(1, 15)]
    table = fight_at_the_docks(before=lambda table: add_places(table, piers))
    wren_goes_to_the_yard(table)
    tour.show(table.gm, "story", url("story", table))
    assert not tour.faults, tour.report()

    page = tour.phone(table.gm)
    drawing = page.locator(".map .drawing").last
    expect(drawing.locator("a")).to_have_count(0)
    drawing.press("ArrowRight")
    expect(drawing).not_to_have_js_property("scrollLeft", 0)


def test_the_discord_page_of_a_campaign_that_is_played_there(tour, settings):
    settings.TURNPOST_DISCORD_TOKEN = "not-a-real-token"
    table = make_party("3d6", FIGHTERS)
    link_seat(table.gm, 1, "the_gm")
    link_seat(table.ann, 2, "a_name_that_is_as_long_as_can_be")
    for channel_id, board, name in ((1, "ig", "story"), (2, "oog", "table_talk_" * 9)):
        bind_channel(table.gm, board, None, guild_id=1, channel_id=channel_id, name=name)
    DiscordChannel.objects.filter(board="oog").update(trouble="The bot may not post there.")

    tour.show(table.gm, "bound channels", url("discord", table))
    expect(tour.phone(table.gm).get_by_text("Not working")).to_be_visible()
    tour.show(table.bob, "no link yet", url("discord", table))
    press(tour.phone(table.bob), "Get a code")
    expect(tour.phone(table.bob).locator("code.address")).to_be_visible()
    tour.audit(tour.phone(table.bob), "a code")
    assert not tour.faults, tour.report()


def test_the_error_pages(tour):
    for status in ("400", "403", "403_csrf", "404", "500", "503"):
        request = RequestFactory().post("/", {"text": "What I typed"})
        request.user = AnonymousUser()
        html = render_to_string(f"{status}.html", {"held": HeldForm.of(request)}, request)
        tour.show(None, status, f"/{status}/", html)
    assert not tour.faults, tour.report()


def test_the_audit_finds_each_kind_of_fault(tour):
    page = tour.phone(None)
    page.goto(reverse("sign-in"))
    page.evaluate("""() => {
      document.querySelector("main label").remove();
      document.querySelector("h1").style.cssText = "color: #333; width: 350px; max-width: none";
      document.querySelector("main button").style.minHeight = 0;
    }""")
    found = "\n".join(faults_of(page))
    for fault in ("label:", "in the dark, color-contrast", "small target", "sideways at 320"):
        assert fault in found
