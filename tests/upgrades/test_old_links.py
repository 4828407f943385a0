"""Links and reply addresses that the first release gave out still work after the upgrade.

format-1-links.json holds those that it made for the player in its backup, with its clock set far
ahead so that they do not run out, and the rows that it wrote for them.
"""

import json
from zipfile import ZipFile

import pytest

from tests.mail.conftest import smtp  # noqa: F401
from tests.mail.office import GAME, Office, written
from tests.table.helpers import client_of, make_user
from tests.upgrades.databases import unpack, upgraded
from tests.upgrades.test_stored import HERE
from turnpost.mail.config import listening_server, smtp_server
from turnpost.server.folder import SECRET_KEY
from turnpost.table.models import Member, Role
from turnpost.table.outbox.routing import wants_of

BACKUP = HERE / "format-1" / "backup.zip"
OLD = json.loads((HERE / "format-1-links.json").read_text())


@pytest.fixture
def player(tmp_path, settings, django_db_blocker):
    with ZipFile(BACKUP) as backup:
        settings.SECRET_KEY = backup.read(SECRET_KEY).decode().strip()
    with unpack(BACKUP, tmp_path) as database:
        for statement in OLD["rows"]:
            database.execute(statement)
    with django_db_blocker.unblock(), upgraded(tmp_path):
        yield Member.objects.get(campaign__rules="narnia", role=Role.PLAYER)


def test_links_and_reply_addresses_lead_where_they_did(player, settings, smtp):  # noqa: F811
    campaign, browser = player.campaign, client_of(None)
    assert 'type="password"' in browser.get(OLD["password"], follow=True).text
    browser.post(OLD["sign_in"])
    post, round = campaign.posts.earliest("pk"), campaign.rounds.earliest("pk")
    for page in ("", "story/", "talk/", "fight/", f"rounds/{round.key}/", "dice/record.json"):
        answer = browser.get(f"/c/{campaign.key}/{page}", follow=True)
        assert (answer.status_code, answer.wsgi_request.user) == (200, player.user)
    assert post.key in browser.get(f"/c/{campaign.key}/posts/{post.key}/", follow=True).text

    newcomer = make_user("Dee")
    client_of(newcomer).post(OLD["join"])
    assert campaign.members.get(user=newcomer).role == Role.PLAYER

    settings.TURNPOST_MAIL_ADDRESS = GAME
    settings.TURNPOST_SMTP = smtp_server(f"smtp+plain://127.0.0.1:{smtp.port}")
    settings.TURNPOST_MAIL_LISTEN = listening_server(f"smtp://127.0.0.1:{smtp.port}")
    Office(smtp).ask(written(player.user.email, OLD["reply_address"], "OOG: Still here."))
    assert player.posts.latest("pk").text == "Still here."

    wanted = wants_of(player)
    client_of(None).post(OLD["unsubscribe"], {"List-Unsubscribe": "One-Click"})
    assert wants_of(Member.objects.get(pk=player.pk)) != wanted
