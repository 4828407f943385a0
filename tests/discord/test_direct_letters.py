"""Letters as direct messages: only with consent, only what no channel shows, and never lost."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.table.fights import make_fight
from tests.table.helpers import client_of, image_file, make_table
from tests.table.rounds.test_places import party_with_places
from turnpost.mail import config
from turnpost.table.accounts.deletion import delete_account
from turnpost.table.accounts.members import remove_member
from turnpost.table.boards.images import read_picture
from turnpost.table.boards.maps import map_png
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.boards.scenes import open_thread
from turnpost.table.discord.seats import (
    allow_dms,
    issue_code,
    letters_waiting,
    new_discord_user,
    seats_of,
)
from turnpost.table.discord.troubles import discord_troubles
from turnpost.table.models import Campaign, DiscordCode, Letter, User
from turnpost.table.outbox.addresses import choose_mail
from turnpost.table.outbox.delivery import reroute_stranded_letters
from turnpost.table.outbox.notices import ask_to_confirm, send_welcome
from turnpost.table.rounds.announcing import alert_gms
from turnpost.table.rounds.history import results_of
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.sheets import add_sheets


@pytest.fixture
def sends_mail(settings):
    """Mail is queued. No job runs that would send it."""
    settings.TURNPOST_SMTP = config.smtp_server("smtp+plain://127.0.0.1:1")


def with_mail(member):
    User.objects.filter(pk=member.user_id).update(email_confirmed=True)
    return member


def discord_only(table):
    return table.campaign.members.create(user=new_discord_user("Dee"), role="player")


def whisper(table, to, text="The butler did it."):
    post = write_post(table.gm, "ig", NewPost(text, whisper_to=[to]))
    return Letter.objects.filter(member=to, post=post).values_list("channel", "delivery")


def outbox(table):
    return client_of(table.gm).get(f"/c/{table.campaign.key}/outbox/").text


def test_secrets_come_directly_and_what_a_channel_shows_does_not(bot):
    fight = make_fight()
    story, ann, bob = bot.bind(fight.gm, "ig"), bot.link(fight.ann), bot.link(fight.bob)
    write_post(fight.gm, "ig", NewPost("Rain falls."))
    write_post(fight.gm, "ig", NewPost("A door. [private=Ann]It is **trapped**.[/private]"))
    whisper(fight, fight.ann)
    cellar = open_thread(fight.gm, "The cellar", list(fight.ann.characters.all()))
    write_post(fight.gm, "ig", NewPost("Rats.", scene=cellar))
    write_post(fight.gm, "oog", NewPost("No channel has this board."))
    bot.has_sent_letters()
    for secret in ("trapped", "butler", "Rats"):
        assert [secret in place.text for place in (ann.direct, bob.direct, story)] == [
            True,
            False,
            False,
        ]
    assert not any(news in ann.direct.text for news in ("Rain", "A door"))
    assert "No channel has this board" in bob.direct.text


def test_of_the_results_each_gets_only_what_they_alone_may_see(bot):
    fight = make_fight()
    bot.bind(fight.gm, "ig")
    gm, ann, watcher = (bot.link(member) for member in (fight.gm, fight.ann, fight.spectator))
    name = fight.ann.characters.get().name
    foe = fight.campaign.characters.filter(is_npc=True, hidden=False).first().name
    fight.order(name, f"attack {foe} with maul")
    fight.publish()
    bot.has_sent_letters()
    assert watcher.direct.text == ""
    assert "orders, please" not in ann.direct.text
    assert "rounds left in the rifle" in gm.direct.text
    assert "rounds left" not in ann.direct.text
    assert f"**{name}**" not in gm.direct.text  # That row is the same for everyone.
    assert "The story" not in gm.direct.text + ann.direct.text


def test_a_whispers_picture_and_a_map_that_shows_more_come_as_files(bot):
    table = party_with_places()
    add_sheets(table.gm, [{"name": "Lurker", "side": "guards", "hp": 9, "hidden": True}])
    take_gm_step(table.gm, "move_to", {"fighter": "Lurker", "place": "cellar"})
    bot.bind(table.gm, "ig")
    gm, ann = bot.link(table.gm), bot.link(table.ann)
    picture = read_picture(image_file().read())
    write_post(table.gm, "ig", NewPost("Look.", whisper_to=[table.ann], picture=picture))
    start_fight(table.gm)
    round = table.publish()
    bot.has_sent_letters()
    maps = [message.files["map.png"] for message in gm.direct.messages if message.files]
    assert maps[-1] == map_png(table.campaign, results_of(round, table.gm).map)
    [files] = [message.files for message in ann.direct.messages if message.files]
    assert list(files.values()) == [bytes(table.campaign.images.get().data)]
    assert not any(words in ann.direct.text for words in ("Lurker", "http"))


def test_a_long_letter_comes_in_parts_and_a_retry_repeats_none(bot):
    table = make_table()
    ann = bot.link(table.ann)
    bot.fake.fail("POST /channels/.*/messages", 503, after_acting=True)
    whisper(table, table.ann, "\n\n".join(f"Line {n}. {'word ' * 100}" for n in range(12)))
    troubled = table.ann.letters.exclude(trouble="")
    bot.wait_until(troubled.exists)
    assert "Discord has a fault" in outbox(table)
    troubled.update(due_at=timezone.now())
    bot.has_sent_letters()
    assert len(ann.direct.messages) > 3
    assert [ann.direct.text.count(f"Line {n}.") for n in range(12)] == [1] * 12


def test_without_consent_a_secret_goes_by_mail(bot, sends_mail):
    table = make_table()
    bot.link(with_mail(table.ann), allows_dms=None)
    assert whisper(table, table.ann).get() == ("mail", "waiting")


def test_a_refused_direct_message_goes_by_mail_and_the_gm_sees_why(bot, sends_mail):
    table = make_table()
    ann = bot.link(with_mail(table.ann))
    ann.user.accepts_direct_messages = False
    letter = whisper(table, table.ann)
    bot.has_sent_letters()
    assert letter.get() == ("mail", "waiting")
    assert "Ann: Discord refuses direct messages" in outbox(table)
    ann.user.accepts_direct_messages = True
    whisper(table, table.ann, "Or the maid.")
    bot.has_sent_letters()
    assert ("maid" in ann.direct.text, discord_troubles(table.gm)) == (True, [])


def test_with_no_other_way_a_secret_waits_for_consent_where_the_gm_can_see_it(bot, sends_mail):
    table = make_table()
    dee = bot.link(member := discord_only(table), allows_dms=False)
    send_welcome(member)
    ask_to_confirm(member.user)
    write_post(table.gm, "ig", NewPost("Rain falls."))
    whisper(table, member)
    bot.has_sent_letters()
    assert (dee.direct.text, letters_waiting(member)) == ("", 1)
    assert not Letter.objects.filter(user=member.user, channel="mail").exists()
    page = outbox(table)
    assert ("Dee, on Discord" in page, "not agreed" in page) == (True, True)
    assert ".invalid" not in page + client_of(table.gm).get(f"/c/{table.campaign.key}/people/").text
    allow_dms(member, True)
    bot.fake.wait_for(dee.direct, "butler")


def test_stopping_mail_stops_no_direct_message(idle_bot, sends_mail):
    table = make_table()
    idle_bot.link(with_mail(table.ann))
    letter = whisper(table, table.ann)
    choose_mail(table.ann, "nothing")
    assert letter.get() == whisper(table, table.ann).get() == ("discord", "waiting")


def test_while_the_bot_is_away_letters_go_by_mail_or_wait_for_it(idle_bot, sends_mail):
    table = make_table()
    idle_bot.link(with_mail(table.ann))
    dee = idle_bot.link(member := discord_only(table))
    anns, dees = whisper(table, table.ann), whisper(table, member)
    reroute_stranded_letters()
    assert anns.get() == ("discord", "waiting")
    Letter.objects.filter(channel="discord").update(due_at=timezone.now() - timedelta(minutes=16))
    reroute_stranded_letters()
    assert (anns.get(), dees.get()) == (("mail", "waiting"), ("discord", "waiting"))
    assert "not connected" in outbox(table)
    idle_bot.start()
    idle_bot.fake.wait_for(dee.direct, "butler")


@pytest.mark.parametrize("how", ["removed", "deleted"])
def test_whoever_leaves_is_unlinked_and_gets_nothing_more(idle_bot, how):
    table = make_table()
    ann = idle_bot.link(table.ann)
    issue_code(table.ann)
    whisper(table, table.ann)
    remove_member(table.gm, table.ann) if how == "removed" else delete_account(
        table.ann.user, False
    )
    idle_bot.start()
    idle_bot.has_sent_letters()
    assert (seats_of(ann.id), ann.direct.text, DiscordCode.objects.count()) == ([], "", 0)
    assert not table.campaign.discord_links.exists()


def test_the_gm_is_told_even_when_the_rules_have_failed(bot):
    fight = make_fight()
    gwen, round = bot.link(fight.gm), fight.round
    Campaign.objects.update(rules="missing")
    alert_gms(round, "The clock could not go on.")
    bot.fake.wait_for(gwen.direct, "The clock could not go on.")


def test_a_step_that_the_only_channel_shows_is_not_sent_again_in_private(bot):
    fight = make_fight()
    story, ann = bot.bind(fight.gm, "ig"), bot.link(fight.ann)
    take_gm_step(fight.gm, "add_place", {"name": "boathouse"})
    bot.fake.wait_for(story, "boathouse")
    bot.has_sent_letters()
    assert "boathouse" not in ann.direct.text
