"""Who may use each route. A route that is missing here fails the walk."""

from collections.abc import Callable
from typing import NamedTuple

from tests.table.helpers import image_file
from turnpost.table.accounts.invitations import invite
from turnpost.table.boards.images import read_picture
from turnpost.table.boards.pages import PageSettings, create_page
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.boards.scenes import start_scene
from turnpost.table.links import PASSWORD_LINK, SIGN_IN_LINK
from turnpost.table.outbox.addresses import unsubscribe_link
from turnpost.table.play import live_round
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.publishing import publish_round
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.sheets import add_sheets
from turnpost.table.simulations import SimulationRequest, request_simulation
from turnpost.table.stock import keep_in_stock

# "reader" has no account and visits a campaign that is open to read. The stranger and the removed
# member are signed in, and "nobody" is not; those three visit a private campaign.
GMS = frozenset({"gm", "co_gm"})
PLAYERS = GMS | {"ann", "bob"}
MEMBERS = PLAYERS | {"spectator"}
READERS = MEMBERS | {"reader"}
SIGNED_IN = MEMBERS | {"stranger", "removed"}
ANYONE = SIGNED_IN | {"reader", "nobody"}
NO_ONE = frozenset()

WREN = {"name": "Wren", "side": "crew", "ht": 10, "skills": {"Prowl": 12}}


def nothing(table):
    return []


class Route(NamedTuple):
    get: frozenset
    post: frozenset
    """Whom an empty POST gets through for. The commands' own checks have their own tests."""
    arguments: Callable = nothing
    """What follows the campaign's key in the address, from a furnished table."""


def furnish(table, before_publishing=nothing, sheet=WREN):
    """Gives a table one of everything that an address can name."""
    [table.wren] = add_sheets(table.gm, [sheet], table.ann)
    table.stock = keep_in_stock(table.gm, sheet)
    table.scene = start_scene(table.gm, "The dock")
    table.page = create_page(table.gm, PageSettings("Loot", is_pinned=True), "A rope")
    picture = read_picture(image_file().read())
    table.post = write_post(table.ann, "ig", NewPost("Look", table.wren, picture=picture))
    first = start_fight(table.gm)
    before_publishing(table)
    table.played = publish_round(table.gm, first.key)
    table.live = live_round(table.campaign)
    table.step = take_gm_step(table.gm, "damage", {"fighter": "Wren", "amount": 1})
    table.simulation = request_simulation(table.gm, SimulationRequest())
    table.invitation = invite(table.gm)
    table.second_address = table.bob.user.second_addresses.create(email="bob@work.example")
    table.proof = table.bob.user.letters.create(kind="confirmation", proof="p" * 24).proof


def page(who, arguments=nothing):
    return Route(who, NO_ONE, arguments)


def form(who, arguments=nothing):
    return Route(who, who, arguments)


def button(who, arguments=nothing):
    return Route(NO_ONE, who, arguments)


def one_time(link):
    return lambda table: link.to(table.outsider).split("/")[-3:-1]


ROUTES = {
    "home": form(SIGNED_IN),
    "new-campaign": form(SIGNED_IN),
    "restore": form(SIGNED_IN),
    "account": form(SIGNED_IN),
    "delete-account": form(SIGNED_IN),
    "change-email": form(SIGNED_IN),
    "change-password": form(SIGNED_IN),
    "join": form(ANYONE, lambda t: [t.invitation.token]),
    "sign-in": form(ANYONE),
    "sign-in-by-link": form(ANYONE, one_time(SIGN_IN_LINK)),
    "sign-out": button(ANYONE),
    "forgot-password": form(ANYONE),
    "new-password": form(ANYONE, one_time(PASSWORD_LINK)),
    # Boards
    "campaign": page(READERS),
    "story": page(READERS),
    "story-scene": page(READERS, lambda t: [t.scene.number]),
    "story-write": form(PLAYERS),
    "story-draft": button(PLAYERS),
    "talk": page(READERS),
    "talk-scene": page(READERS, lambda t: [t.scene.number]),
    "talk-write": form(PLAYERS),
    "talk-draft": button(PLAYERS),
    "story-read": button(MEMBERS),
    "talk-read": button(MEMBERS),
    "mark-unread": button(MEMBERS, lambda t: [t.post.key]),
    "remove-image": button(PLAYERS, lambda t: [t.post.key]),
    "colour": button(GMS | {"ann"}, lambda t: [t.wren.key]),
    "post-preview": button(PLAYERS),
    "roll": form(PLAYERS),
    "check": form(PLAYERS),
    "skill-rolls": page(PLAYERS),
    "roll-calls": form(PLAYERS),
    "settle-call": button(PLAYERS, lambda t: [t.post.key]),
    "search": page(READERS),
    "needs-gm": page(GMS),
    "image": page(READERS, lambda t: [t.post.image.key]),
    "scenes": form(READERS),
    "story-thread": page(READERS, lambda t: [t.scene.key]),
    "talk-thread": page(READERS, lambda t: [t.scene.key]),
    "edit-thread": form(GMS, lambda t: [t.scene.key]),
    "close-thread": button(GMS, lambda t: [t.scene.key]),
    "pages": page(READERS),
    "new-page": form(GMS),
    "page": page(READERS, lambda t: [t.page.key]),
    "page-history": page(READERS, lambda t: [t.page.key]),
    "edit-page": form(GMS, lambda t: [t.page.key]),
    "delete-page": form(GMS, lambda t: [t.page.key]),
    "post": page(READERS, lambda t: [t.post.key]),
    "post-details": Route(READERS, MEMBERS, lambda t: [t.post.key]),
    "hide-post": button(PLAYERS, lambda t: [t.post.key]),
    "mark-post": button(PLAYERS, lambda t: [t.post.key]),
    # Sheets and dice
    "sheets": page(READERS),
    "sheet": page(READERS, lambda t: [t.wren.key]),
    "new-sheet": form(PLAYERS),
    "edit-sheet": form(GMS | {"ann"}, lambda t: [t.wren.key]),
    "sheet-beside": page(READERS),
    "sheet-history": page(READERS, lambda t: [t.wren.key]),
    "earlier-sheet-history": page(READERS, lambda t: [t.wren.key, 1]),
    "sheet-gear": form(GMS | {"ann"}, lambda t: [t.wren.key]),
    "sheet-give": form(GMS | {"ann"}, lambda t: [t.wren.key]),
    "sheet-number": form(GMS | {"ann"}, lambda t: [t.wren.key]),
    "sheet-approval": button(GMS),
    "sheet-request": button(PLAYERS, lambda t: [t.wren.key]),
    "drop-stock": form(GMS, lambda t: [t.stock.key]),
    "clear-fallen": button(GMS),
    "paste-sheets": form(PLAYERS),
    "correct-sheets": form(PLAYERS),
    "new-stock": form(GMS),
    "stock": form(GMS, lambda t: [t.stock.key]),
    "edit-stock": form(GMS, lambda t: [t.stock.key]),
    "step": form(GMS, lambda t: ["damage"]),
    "house-rules": form(MEMBERS),
    "moves": page(MEMBERS),
    "house-move": form(GMS),
    "sheet-move": form(GMS | {"ann"}, lambda t: [t.wren.key]),
    "stock-move": form(GMS, lambda t: [t.stock.key]),
    "game-file": form(GMS),
    "download-game": page(GMS),
    "dice": page(READERS),
    "earlier-dice": page(READERS, lambda t: [2]),
    "dice-record": page(READERS),
    "reveal-seed": button(MEMBERS),
    "release-seed": button(GMS),
    # The fight, the desk and the clock
    "fight": page(READERS),
    "order": form(GMS | {"ann"}, lambda t: [t.wren.key]),
    "order-reading": button(GMS | {"ann"}, lambda t: [t.wren.key]),
    "settle-post": button(GMS | {"ann"}, lambda t: [t.wren.key]),
    "describe": form(GMS | {"ann"}, lambda t: [t.wren.key]),
    "standing-order": form(GMS | {"ann"}, lambda t: [t.wren.key]),
    "fights": page(READERS),
    "fight-file": page(GMS, lambda t: [1]),
    "round": page(READERS, lambda t: [t.played.key]),
    "bring-in": form(GMS),
    "set-up-fight": form(GMS),
    "desk": form(GMS),
    "edit-map": form(GMS),
    "edit-place": form(GMS),
    "thread": form(GMS),
    "draft": form(GMS),
    "ruling": form(GMS, lambda t: [t.live.key, "damage"]),
    "steps-reading": button(GMS),
    "gm-log": page(GMS),
    "undo-round": form(GMS, lambda t: [t.played.key]),
    "undo-step": form(GMS, lambda t: [t.step.key]),
    "clock": form(GMS),
    "extend": form(GMS, lambda t: [t.live.key]),
    "away": form(PLAYERS),
    "come-back": button(PLAYERS),
    # The odds
    "danger": form(GMS),
    "simulation": page(GMS, lambda t: [t.simulation.key]),
    "drop-simulation": button(GMS, lambda t: [t.simulation.key]),
    "chances": page(GMS),
    # Mail
    "mailbox": page(SIGNED_IN),
    "ask-to-confirm": button(SIGNED_IN),
    "second-address": button(frozenset({"bob"}), lambda t: [t.second_address.key]),
    "confirm-address": form(ANYONE, lambda t: [t.proof]),
    "unsubscribe": form(ANYONE, lambda t: unsubscribe_link(t.bob).split("/")[-2:-1]),
    "mail-settings": form(MEMBERS),
    "new-mail-address": button(MEMBERS),
    "discord": form(MEMBERS),
    "unlink-discord": button(MEMBERS),
    "unbind-channel": button(GMS, lambda t: [1]),
    "outbox": page(GMS),
    "send-again": button(GMS),
    # Exports
    "export": page(MEMBERS),
    "book": page(MEMBERS),
    "archive": button(GMS),
    # People
    "people": page(READERS),
    "invite": form(GMS),
    "member": form(GMS, lambda t: [t.bob.key]),
    "remove-member": form(GMS, lambda t: [t.bob.key]),
    "make-gm": form(GMS, lambda t: [t.bob.key]),
    "withdraw-invitation": button(GMS, lambda t: [t.invitation.key]),
    "change-player": form(GMS, lambda t: [t.wren.key]),
    "portrait": form(GMS | {"ann"}, lambda t: [t.wren.key]),
    "settings": form(MEMBERS),
    "leave": form(MEMBERS),
    "close": form(GMS),
    "reopen": button(GMS),
    "delete": form(GMS),
    "bring-back": button(GMS),
    "invite-back": form(GMS, lambda t: [t.bob.key]),
}
