"""What becomes of links, codes and webhooks in an archive, and when a campaign is deleted."""

import io
import zipfile

import pytest
from django.apps import apps
from django.utils import timezone

from tests.table.helpers import make_user
from turnpost.files import bundles
from turnpost.table.archive import export_campaign
from turnpost.table.closing import delete_due_campaigns
from turnpost.table.discord.channels import bind_channel
from turnpost.table.discord.seats import (
    allow_dms,
    issue_code,
    link_seat,
    new_discord_user,
    seats_of,
)
from turnpost.table.models import Campaign, DiscordChannel, User
from turnpost.table.models.discord import first_id_at
from turnpost.table.restoring import restore_campaign, restore_upload, unpack_upload

DEE = 80351110224678912


@pytest.fixture
def archive(table, tmp_path):
    """Of a campaign with a player who is only on Discord, and which has since been deleted."""
    dee = table.campaign.members.create(user=new_discord_user("Dee"), role="player")
    link_seat(dee, DEE, "dee")
    allow_dms(dee, True)
    issue_code(table.ann)
    bind_channel(table.gm, "ig", None, guild_id=1, channel_id=2, name="story")
    DiscordChannel.objects.update(webhook_id=3, webhook_token="a-webhooks-token")
    with (path := tmp_path / "campaign.zip").open("wb") as stream:
        export_campaign(table.campaign, stream)
    Campaign.objects.update(deletes_at=timezone.now())
    list(delete_due_campaigns())
    return path


def test_a_deleted_campaign_leaves_nothing_of_discord(archive):
    models = [model for model in apps.get_models() if model.__name__.startswith("Discord")]
    assert {model.objects.count() for model in models} == {0}
    assert not User.objects.filter(name="Dee").exists()


def test_an_archive_has_no_webhook(archive):
    with zipfile.ZipFile(archive) as files:
        assert not any(b"a-webhooks-token" in files.read(name) for name in files.namelist())


def test_the_keepers_restore_keeps_links_and_reads_no_old_message_again(archive):
    before = first_id_at(timezone.now())
    with bundles.open_upload(io.BytesIO(archive.read_bytes()), "a.zip", bundles.ARCHIVE) as bundle:
        restored = restore_campaign(bundle)
    [dee] = seats_of(DEE)
    assert (dee.name, dee.discord_link.allows_dms, restored.newcomers) == ("Dee", True, [])
    assert dee.discord_link.last_message_id >= before


def test_an_upload_is_not_believed_about_links(archive):
    user = make_user("Eve")
    gm = restore_upload(user, unpack_upload(user, io.BytesIO(archive.read_bytes()), "a.zip"))
    assert seats_of(DEE) == []
    assert gm.campaign.members.get(user__name="Dee").former_email == ""
