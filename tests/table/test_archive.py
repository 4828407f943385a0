import io
import json
import zipfile
from datetime import date, timedelta

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.urls import reverse
from django.utils import timezone

from tests.table.fights import Hosted, make_fight, set_standing_order
from tests.table.helpers import client_of, image_file, make_user
from turnpost.errors import TurnpostError
from turnpost.files import bundles
from turnpost.files.dice_record import verify_record
from turnpost.table.archive import PARTS, export_as, export_campaign
from turnpost.table.boards.images import read_picture
from turnpost.table.boards.pages import PageSettings, add_picture, create_page
from turnpost.table.boards.posts import NewPost, edit_post, write_post
from turnpost.table.boards.roll_calls import call_for_roll
from turnpost.table.boards.scenes import open_thread, start_scene
from turnpost.table.dice_record import record_file
from turnpost.table.discord.seats import link_seat
from turnpost.table.errors import Forbidden
from turnpost.table.models import Campaign, MailSeat, Undo, User
from turnpost.table.restoring import restore_campaign
from turnpost.table.rounds import orders, pace
from turnpost.table.rounds.map_editing import set_map_picture
from turnpost.table.rounds.proposals import dismiss_proposal, save_proposal
from turnpost.table.rounds.undo import undo_round
from turnpost.table.stock import keep_in_stock

# What an archive does without: passing matters, credentials, and what a restore works out afresh.
MODELS_LEFT_OUT = {
    *("Arrival", "Draft", "Heartbeat", "Invitation", "Letter", "Mailbox", "MailedOrder"),
    *("OfferedTalk", "SecondAddress", "Submission", "Simulation", "Tally", "UnreadPost"),
    *("DiscordCopy", "DiscordMessage", "DiscordReply"),
    *("DiscordArrival", "DiscordChannel", "DiscordCode", "DiscordConnection"),
}
FIELDS_LEFT_OUT = {
    "User": {"key", "password", "last_login", "sponsor", "sponsored_until"},
    "Campaign": {"deletes_at"},
    "Member": {"read_ig", "read_oog"},
    "MailSeat": {"token"},
    "DiscordLink": {"last_message_id", "fetched_at", "dm_channel_id", "trouble"},
    "Round": {"remind_at", "due_at", "awaits_description_of"},
}


def eventful():
    """A campaign with some of everything, in mid-round."""
    fight = make_fight("3d6")
    start_scene(fight.gm, "The relay")
    picture = read_picture(image_file().read())
    post = write_post(fight.ann, "ig", NewPost("Look [[2d6]]", fight.seat("ELV"), picture=picture))
    edit_post(fight.ann, post, "Look *there* [[2d6]]")
    write_post(fight.gm, "ig", NewPost("For Bob's eyes", whisper_to=[fight.bob]))
    secret = write_post(fight.gm, "ig", NewPost("Hm, @Ann. [private=Bob]Look [[1d6]][/private]"))
    edit_post(fight.gm, secret, "Hm, @Ann. [private=Bob]Duck [[1d6]][/private]")
    fight.ann.sheet_requests.create(
        character=fight.seat("ELV"), name="ELV", edit="[{}]", lines=["HT: 1 → 2."]
    )
    cellar = open_thread(fight.gm, "The cellar", [fight.seat("ELV")])
    write_post(fight.ann, "ig", NewPost("Dark [[1d6]]", scene=cellar))
    map_page = create_page(fight.gm, PageSettings("Map", [fight.seat("ELV")]), "North is *up*.")
    add_picture(fight.gm, map_page, picture, "The relay")
    set_map_picture(fight.gm, picture)
    keep_in_stock(fight.gm, {"name": "Drone", "side": "garrison", "ht": 5})
    call_for_roll(fight.gm, [fight.seat("ELV")], "Blaster", -2, "A can on the wall")
    pace.set_pace(fight.gm, pace.Pace(deadline_hours=48))
    pace.set_away(fight.bob, date(2031, 1, 1), date(2031, 1, 5))
    MailSeat.objects.update_or_create(member=fight.bob, defaults={"wants": "digest"})
    link_seat(fight.bob, 80351110224678912, "bob")
    set_standing_order(fight.bob, fight.seat("Cyvon"), "attack Captain or Trooper")
    for name in ("Captain", "Trooper", "Sniper"):
        fight.order(name, "hold")
    undo_round(fight.gm, fight.publish().key, Undo.RULE_AGAIN)
    fight.publish()
    fight.receipt = fight.order("ELV", "attack Captain or Trooper", "Now!", lock=True)
    save_proposal(
        fight.bob, fight.round.key, fight.seat("Cyvon"), "At him!", None, question="Whom?"
    )
    return fight


@pytest.fixture
def archived(db, tmp_path):
    """An archive of a campaign that is not in the database, and the dice that ELV had locked."""
    path = tmp_path / "campaign.zip"
    with transaction.atomic(), path.open("wb") as stream:
        fight = eventful()
        export_campaign(fight.campaign, stream)
        transaction.set_rollback(True)
    return path, [own.text for own in fight.receipt.dice]


def restore(path):
    with bundles.open_bundle(path) as archive:
        return restore_campaign(archive)


def seated(campaign):
    return Hosted(campaign, *campaign.members.order_by("pk"))


def files_in(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(path, name, change):
    files = files_in(path)
    files[name] = change(files[name])
    with zipfile.ZipFile(path, "w") as archive:
        for member, data in files.items():
            if data is not None:
                archive.writestr(member, data)


def test_everything_stored_is_archived_or_left_out_on_purpose():
    archived = {part.model: {field.name for field in part.fields} for part in PARTS}
    for model in apps.get_app_config("table").get_models(include_auto_created=False):
        if model.__name__ not in MODELS_LEFT_OUT:
            fields = {field.name for field in model._meta.concrete_fields} - {"id"}
            assert fields - archived[model] == FIELDS_LEFT_OUT.get(model.__name__, set())


def test_a_restored_campaign_exports_as_it_was_exported(archived, tmp_path):
    path, _ = archived
    with (tmp_path / "again.zip").open("wb") as stream:
        export_campaign(restore(path).campaign, stream)
    first, second = files_in(path), files_in(tmp_path / "again.zip")
    assert all(first.values())
    assert second["dice_record.jsonl"].startswith(first["dice_record.jsonl"])
    differing = {name for name in first if first[name] != second[name]}
    assert differing <= {"manifest.json", "dice_record.jsonl", "rounds.jsonl"}


def test_a_restored_campaign_plays_on_with_the_same_dice_and_a_sound_record(archived):
    path, dice = archived
    fight = seated(restore(path).campaign)
    receipt = orders.lock_order(fight.ann, fight.round.key, fight.seat("ELV"))
    assert [own.text for own in receipt.dice] == dice
    assert abs(fight.round.deadline - timezone.now() - timedelta(hours=48)) < timedelta(minutes=5)
    assert fight.round.due_at
    proposal = fight.round.proposals.get(words="At him!")
    dismiss_proposal(fight.gm, fight.round.key, proposal.character, proposal.key)
    fight.publish()
    verdict = verify_record(record_file(fight.campaign).encode())
    assert (verdict.faults, len(verdict.undone), len(verdict.exports)) == ([], 1, 1)


def test_secrets_stay_secret_after_a_restore(archived):
    fight = seated(restore(archived[0]).campaign)
    story = reverse("story", args=[fight.campaign.key])
    assert "For Bob" in client_of(fight.bob).get(story).text
    assert "For Bob" not in client_of(fight.ann).get(story).text
    assert "Sniper" not in fight.last_post(fight.ann)


def test_people_keep_an_account_that_they_have_here_and_the_rest_have_no_password(archived):
    ann = make_user("Annie", "ann@example.org")
    restored = restore(archived[0])
    assert seated(restored.campaign).ann.user == ann
    assert [user.name for user in restored.newcomers] == ["Gwen", "Cole", "Bob", "Sam"]
    assert not any(user.has_usable_password() for user in restored.newcomers)


def test_an_archive_holds_no_password_or_mail_token_and_is_the_gms_to_take(db, tmp_path):
    fight = eventful()
    with (tmp_path / "a.zip").open("wb") as stream:
        with pytest.raises(Forbidden):
            export_as(fight.ann, stream)
        export_as(fight.gm, stream)
    everything = b"".join(files_in(tmp_path / "a.zip").values()).decode()
    assert fight.bob.user.password not in everything
    assert MailSeat.objects.get(member=fight.bob).token not in everything


def test_a_campaign_is_not_restored_twice(archived):
    restore(archived[0])
    with pytest.raises(TurnpostError, match="already on this server"):
        restore(archived[0])


def swap(old, new):
    return lambda data: data.replace(old, new, 1)


@pytest.mark.parametrize(
    ("name", "change", "reason"),
    [
        ("manifest.json", swap(b'"format": 2', b'"format": 3'), "newer Turnpost"),
        ("manifest.json", lambda data: None, "no Turnpost archive"),
        ("manifest.json", lambda data: b"[]", "does not say what it is"),
        ("manifest.json", swap(b"+00:00", b""), "game cannot be read"),
        ("rounds.jsonl", lambda data: data.replace(b"+00:00", b""), '"opened_at" is missing or'),
        ("stock.jsonl", lambda data: None, "stock.jsonl is missing"),
        ("orders.jsonl", lambda data: data.split(b"\n", 1)[1], "as many lines"),
        ("posts.jsonl", lambda data: data[:-40], "of posts.jsonl cannot be read"),
        ("members.jsonl", swap(b'"player"', b'"king"'), '"role" is missing or wrong'),
        ("members.jsonl", swap(b'"co_gm"', b'"gm"'), "clashes"),
        ("game.jsonl", swap(b'"latest": ', b'"latest": 99'), '"latest" is missing or wrong'),
        ("images.jsonl", swap(b'"image/', b'"text/'), "no picture"),
        ("dice_record.jsonl", swap(b'"2d6"', b'"3d6"'), "dice record does not hold"),
        ("log.jsonl", lambda data: data.replace(b"fighters", b"fritters"), "game cannot be read"),
    ],
)
def test_a_damaged_archive_is_refused_with_the_reason_and_changes_nothing(
    archived, name, change, reason, caplog
):
    rewrite(archived[0], name, change)
    with pytest.raises(TurnpostError, match=reason):
        restore(archived[0])
    assert not Campaign.objects.exists()
    assert not User.objects.exists()
    assert "Traceback" not in caplog.text


def test_an_archive_that_is_cut_short_or_has_a_flipped_bit_is_refused(archived):
    path, _ = archived
    whole = path.read_bytes()
    path.write_bytes(whole[:-100])
    with pytest.raises(TurnpostError, match="cut short"):
        restore(path)
    spot = whole.index(b"log.jsonl") + 200
    path.write_bytes(whole[:spot] + bytes([whole[spot] ^ 4]) + whole[spot + 1 :])
    with pytest.raises(TurnpostError, match=r"log\.jsonl cannot be read back"):
        restore(path)


def test_an_oversized_archive_is_refused(archived, monkeypatch):
    monkeypatch.setattr(bundles, "ARCHIVE", bundles.ARCHIVE._replace(most_bytes=1000))
    with pytest.raises(TurnpostError, match="the limit for archives"):
        restore(archived[0])


def test_markup_smuggled_into_an_archive_never_reaches_a_page(archived):
    rewrite(archived[0], "posts.jsonl", swap(b"<em>", b"<script>alert(1)</script><em>"))
    assert not restore(archived[0]).campaign.posts.filter(html__contains="script").exists()


def test_a_campaign_whose_ruleset_is_missing_is_restored_to_be_read(archived):
    rewrite(archived[0], "campaign.jsonl", lambda d: json.dumps(json.loads(d) | {"rules": "gone"}))
    restored = restore(archived[0])
    assert not restored.is_playable
    assert "Turn 1" in seated(restored.campaign).last_post()


def test_the_book_is_one_file_from_the_askers_own_view(db):
    fight = eventful()

    def book(member, query=""):
        response = client_of(member).get(reverse("book", args=[fight.campaign.key]) + query)
        return b"".join(response.streaming_content).decode()

    anns = book(fight.ann, "?talk=yes")
    assert all(
        words in anns for words in ("The relay", "<em>there</em>", "data:image/", "Initiative")
    )
    assert not any(words in anns for words in ("For Bob", "Sniper", 'src="/', 'href="/', "<script"))
    assert "For Bob" in book(fight.bob)
    assert "Initiative" not in book(fight.bob)
    assert "Sniper" in book(fight.gm, "?talk=yes")


def test_play_goes_on_while_an_archive_is_packed_and_is_left_out_of_it(db):
    table = make_fight()
    depth, entries = len(connection.atomic_blocks), table.campaign.log.count()

    class Stream(io.BytesIO):
        def write(self, data):
            assert len(connection.atomic_blocks) == depth
            if not self.tell():
                table.publish()
            return super().write(data)

    export_campaign(table.campaign, stream := Stream())
    assert table.campaign.log.count() > entries
    assert len(zipfile.ZipFile(stream).read("log.jsonl").splitlines()) == entries
