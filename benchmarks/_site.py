"""Campaigns to time, and the site with one bare page added, for granian to serve."""

from pathlib import Path

from django.core.handlers.wsgi import WSGIHandler
from django.db import transaction
from django.http import HttpResponse
from django.template import engines
from django.test import Client
from django.urls import path, reverse

from turnpost.files.parsing import load_yaml
from turnpost.table.accounts.campaigns import create_campaign
from turnpost.table.accounts.invitations import invite, join_as_new
from turnpost.table.accounts.users import create_user
from turnpost.table.boards.unread import mark_all_read
from turnpost.table.models import Board, Member, Post
from turnpost.table.play import live_round
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.orders import read_order, save_order
from turnpost.table.rounds.publishing import publish_round
from turnpost.table.sheets import add_sheets
from turnpost.web.urls import urlpatterns

EXAMPLE = Path(__file__).parents[1] / "examples" / "3d6-mission-11.yaml"
HTML = f"<p>{'Rain comes sideways off the harbour. ' * 12}</p>"
ROWS = engines["django"].from_string(
    "{% for row in rows %}<h2>{{ row.speaker }}</h2>{{ row.html|safe }}{% endfor %}"
)


def bare(_request: object) -> HttpResponse:
    """One query and one loop, for nobody in particular. Decoding reports would slow it."""
    rows = Post.objects.filter(report__isnull=True).order_by("-pk")[:20]
    return HttpResponse(ROWS.render({"rows": rows}))


urlpatterns.insert(0, path("bare/", bare))
application = WSGIHandler()


@transaction.atomic
def player_after(rounds: int) -> Member:
    """A player in a fight of five. Each round brought ten posts: two reports and eight more."""
    gm = create_campaign(create_user("Gwen", f"gm{rounds}@example.org"), "The relay", "3d6")
    _, player = join_as_new(invite(gm).token, "Ana", f"ana{rounds}@example.org")
    assert player
    # Sturdy enough to be up at the end, so that the page has its order form.
    sheets = [
        sheet | {"ht": 100_000} for sheet in load_yaml(EXAMPLE.read_text("utf-8"))["fighters"]
    ]
    speaker = add_sheets(gm, sheets)[1]
    same = {"campaign": gm.campaign, "author": gm, "character": speaker, "html": HTML}
    round = start_fight(gm)
    for _ in range(rounds):
        publish_round(gm, round.key)
        round = live_round(gm.campaign)
        Post.objects.bulk_create(
            Post(board="oog" if n % 2 else "ig", speaker=speaker.name, is_whisper=n == 0, **same)
            for n in range(8)
        )
    return player


@transaction.atomic
def gunfighter(size: int) -> Member:
    """A player with this many actions, guns and foes, whose saved order has one action to spare."""
    gm = create_campaign(create_user("Gwen", f"guns{size}@example.org"), "The armoury", "narnia")
    _, player = join_as_new(invite(gm).token, "Ana", f"ace{size}@example.org")
    assert player
    guns = [
        {"name": f"gun {n}", "damage": "1d6", "kind": "firearm", "magazine": 99, "automatic": True}
        for n in range(size)
    ]
    ace = {"name": "Ace", "player": "Ana", "side": "a", "hp": 9, "actions": size, "weapons": guns}
    foes = [{"name": f"Foe {n}", "side": "b", "hp": 9} for n in range(size)]
    character = add_sheets(gm, [ace, *foes])[0]
    order = read_order(player, character, f"attack Foe 0 x{size - 1}")
    save_order(player, start_fight(gm).key, character, order)
    return player


def client_of(member: Member) -> Client:
    client = Client(headers={"host": "127.0.0.1"})
    client.force_login(member.user, "django.contrib.auth.backends.ModelBackend")
    return client


def address(route: str, member: Member, *keys: str) -> str:
    return reverse(route, args=[member.campaign.key, *keys])


def visit(route: str, member: Member) -> tuple[str, str]:
    """The address and the cookies of a member who has read both boards."""
    set_marks(member, has_read=True)
    client = client_of(member)
    client.get(address("story", member))  # Its form sets a cookie.
    cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in client.cookies.items())
    return address(route, member), cookies


def set_marks(member: Member, has_read: bool) -> None:
    """Makes every post read, or else none."""
    Member.objects.filter(pk=member.pk).update(read_ig=0, read_oog=0)
    for board in Board if has_read else ():
        mark_all_read(member, board, member.campaign.posts.filter(board=board).latest("pk"))
