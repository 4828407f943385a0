"""From a GM's first code to a player with a character, and out again."""

import re
from types import SimpleNamespace

import pytest
from django.utils import timezone

from tests.server.processes import eventually
from tests.table.fights import make_party
from turnpost.discord.joining import CODES_A_DAY, REQUESTS_A_DAY
from turnpost.table.accounts.campaigns import create_campaign
from turnpost.table.accounts.deletion import NO_NAME
from turnpost.table.accounts.invitations import withdraw_invitation
from turnpost.table.accounts.members import assign_character, remove_member
from turnpost.table.boards.scenes import open_thread
from turnpost.table.discord.seats import issue_code, link_seat, seat_of, seats_of
from turnpost.table.models import DiscordChannel, DiscordCode, User
from turnpost.table.sheet_requests import requests_for, set_approval

SHEET = "Name: Zed\nST 11\nDX 12\nIQ 10\nHT 13"


@pytest.fixture
def table(bot):
    party = make_party("3d6")
    assign_character(party.gm, party.seat("Cyvon"), None)
    gm, story = bot.link(party.gm), bot.bind(party.gm, "ig")
    dee, eve = bot.fake.person("Dee"), bot.fake.person("Eve")
    return SimpleNamespace(party=party, gm=gm, story=story, dee=dee, eve=eve, fake=bot.fake)


def member(table, person):
    return seat_of(table.party.campaign, person.id)


def invitation(table, **options):
    done = table.gm.command(table.story, "invite", **options)
    return public_part(done)


def public_part(interaction):
    eventually(lambda: interaction.messages[1:], lambda: interaction.text, 60)
    assert [each.only_for for each in interaction.messages] == [interaction.user, None]
    return interaction.message


def joined(table):
    return table.dee.press(invitation(table, player=table.dee), "Join").messages[0]


def test_a_gm_links_by_the_code_from_the_web_and_binds_a_channel(bot, client):
    party, gm, story = make_party(), bot.fake.person("Gil", True), bot.fake.channel("story")
    client.force_login(party.gm.user)
    url = f"/c/{party.campaign.key}/discord/"
    [code] = re.findall(r">(\w{4}-\w{4}-\w{4})<", client.post(url).text)
    assert "first use /link" in gm.command(story, "bind", board="story").text
    welcome = gm.command(story, "link", code=code.upper())
    assert (welcome.is_private, "as the GM" in welcome.text) == (True, True)
    assert "wrong, used" in bot.fake.person("Eve").command(story, "link", code=code).text
    bot.fake.deny(story, manage_webhooks=True)
    bound = gm.command(story, "bind", board="story")
    assert "another channel for the table talk" in bound.text
    assert "lacks Manage Webhooks" in bound.text
    bot.fake.wait_for(story, "now has the story")
    gm.command(story, "bind", board="story"), gm.command(story, "status")
    assert story.text.count("now has the story") == 1
    assert {tuple(each["integration_types"]) for each in bot.fake.world.commands} == {(0,)}
    page = client.get(url).text
    assert ("#story" in page, "Gil" in page, code in page) == (True, True, False)
    client.post(f"{url}unbind/{story.id}/"), client.post(f"{url}unlink/")
    assert (DiscordChannel.objects.count(), seats_of(gm.id)) == (0, [])


def test_the_status_offers_a_newcomer_the_box_for_their_sheet(table):
    joined(table)
    assert list(table.dee.command(table.story, "status").message.buttons) == ["Paste my sheet"]


def test_codes_expire_and_guesses_are_limited(table):
    code = issue_code(table.party.ann)
    DiscordCode.objects.update(expires_at=timezone.now())
    for _ in range(CODES_A_DAY):
        assert "out of date" in table.eve.command(table.story, "link", code=code).text
    code = issue_code(table.party.ann)
    assert "Try tomorrow" in table.eve.command(table.story, "link", code=code).text
    assert "playing ELV" in table.dee.command(table.dee.direct, "link", code=code).text


def test_a_link_reaches_neither_the_account_nor_its_other_campaigns(bot, table):
    other = create_campaign(table.party.gm.user, "Elsewhere", "3d6")
    channel = bot.bind(other, "ig")
    assert "not in this game" in table.gm.command(channel, "status").text
    assert "not in this game" in table.gm.command(channel, "unbind").text
    assert "on the web" in table.gm.command(table.story, "do", command="Time zone: Asia/Tokyo").text
    assert User.objects.get(pk=other.user_id).time_zone == "UTC"


def test_binding_takes_a_gm_who_may_manage_the_channel(bot, table):
    channel, ann = bot.fake.channel("general"), bot.link(table.party.ann)
    ann.user.manages_server, table.gm.user.manages_server = True, False
    assert "Only a GM" in ann.command(channel, "bind", board="story").text
    assert "Only the GM" in ann.command(table.story, "unbind").text
    assert "Manage Channels" in table.gm.command(channel, "bind", board="story").text
    assert "Manage Channels" in table.gm.command(table.story, "unbind").text
    assert DiscordChannel.objects.get().channel_id == table.story.id
    table.gm.user.manages_server = True
    table.gm.command(table.story, "unbind")
    assert not DiscordChannel.objects.exists()


def test_an_open_thread_can_be_bound_and_a_private_one_cannot(table):
    party, place = table.party, table.fake.channel("yard", inside=table.story)
    yard = open_thread(party.gm, "The yard")
    open_thread(party.gm, "The cellar", [party.seat("ELV")])
    offered = table.gm.suggestions(place, "bind", thread="the")
    assert [choice["name"] for choice in offered] == ["The yard"]
    refusal = table.gm.command(place, "bind", board="story", thread="The cellar")
    assert ("for everyone" in refusal.text, refusal.is_private) == (True, True)
    table.gm.command(place, "bind", board="story", thread="the yard")
    bound = DiscordChannel.objects.get(channel_id=place.id)
    assert (bound.scene, bound.parent_id) == (yard, table.story.id)


def test_a_gm_of_two_campaigns_says_which_to_bind(table):
    other = create_campaign(table.party.gm.user, "Elsewhere", "3d6")
    link_seat(other, table.gm.id, "Gil")
    channel = table.fake.channel("new")
    assert "Say which" in table.gm.command(channel, "bind", board="story").text
    taken = table.gm.command(table.story, "bind", board="story", campaign="Elsewhere")
    assert "Another campaign" in taken.text
    table.gm.command(channel, "bind", board="story", campaign="elsewhere")
    assert other.campaign.discord_channels.get().channel_id == channel.id


def test_an_invited_player_joins_with_one_press_and_is_asked_about_direct_messages(table):
    offer = invitation(table, player=table.dee, character="cyvon")
    assert offer.pinged == {table.dee.id}
    assert "somebody else" in table.eve.press(offer, "Play Cyvon").text
    welcome = table.dee.press(offer, "Play Cyvon").messages[0]
    assert "playing Cyvon" in table.dee.press(offer, "Play Cyvon").text
    seat = member(table, table.dee)
    assert (seat.name, seat.user.has_address, seat.discord_link.allows_dms) == ("Dee", False, None)
    assert "http" not in table.story.text + welcome.text
    table.dee.press(welcome, "Allow direct messages")
    assert member(table, table.dee).discord_link.allows_dms is True
    table.dee.press(table.dee.command(table.story, "dms").message, "No direct messages")
    assert member(table, table.dee).discord_link.allows_dms is False


def test_an_open_invitation_works_once_and_can_be_withdrawn(table):
    withdrawn = invitation(table)
    withdraw_invitation(table.party.gm, table.party.campaign.invitations.latest("pk").key)
    assert "withdrawn" in table.eve.press(withdrawn, "Join").text
    offer, users = invitation(table), User.objects.count()
    table.gm.press(offer, "Join"), table.dee.press(offer, "Join")
    assert "has been used" in table.eve.press(offer, "Join").text
    assert (member(table, table.eve), User.objects.count()) == (None, users + 1)


def test_a_member_takes_an_offered_character_and_only_a_gm_offers_one(table):
    joined(table)
    assert "Only the GM" in table.dee.command(table.story, "invite", character="Cyvon").text
    assert table.dee.suggestions(table.story, "invite", character="") == []
    table.dee.press(invitation(table, character="Cyvon"), "Play Cyvon")
    assert table.party.seat("Cyvon").member == member(table, table.dee)


def test_a_player_asks_and_only_the_gm_lets_them_in(table):
    table.dee.user.name = "Dee: @everyone"
    request = public_part(table.dee.command(table.story, "join"))
    [label] = request.buttons
    assert request.pinged == {table.gm.id}
    assert "Only the GM" in table.dee.press(request, label).text
    news = public_part(table.gm.press(request, label))
    assert (news.pinged, member(table, table.dee).name) == ({table.dee.id}, "Dee: @everyone")
    assert "direct messages?" in table.dee.press(news, "Get started").text
    assert "in already" in table.gm.press(request, label).text


def test_somebody_removed_gets_back_only_by_a_new_invitation(table):
    request = public_part(table.dee.command(table.story, "join"))
    table.gm.press(request, "Let Dee in")
    remove_member(table.party.gm, member(table, table.dee))
    assert "has been answered" in table.gm.press(request, "Let Dee in").text
    assert member(table, table.dee) is None
    joined(table)
    assert member(table, table.dee).plays


def test_asking_to_join_cannot_ping_the_gm_without_end(table):
    for _ in range(REQUESTS_A_DAY):
        table.eve.command(table.story, "join")
    assert "asked already" in table.eve.command(table.story, "join").text
    assert "No game" in table.eve.command(table.fake.channel("general"), "join").text


def test_a_player_pastes_a_sheet_and_corrects_it(table):
    saved = table.dee.submit(table.dee.press(joined(table), "Paste my sheet"), SHEET)
    assert ("Saved" in saved.text, table.party.seat("Zed").member.name) == (True, "Dee")
    table.dee.submit(table.dee.command(table.story, "paste-sheet"), SHEET.replace("HT 13", "HT 9"))
    assert table.party.play.fight.fighters["Zed"].sheet.ht == 9
    taken = table.dee.submit(
        table.dee.command(table.story, "paste-sheet"), SHEET.replace("Zed", "ELV")
    )
    assert ("not free" in taken.text, list(taken.message.buttons)) == (True, ["Try again"])


def test_a_player_pastes_a_sheet_from_a_fight_file(table):
    sheet = "- name: Zed\n  side: party\n  ht: 13\n  skills: {Axe: 14}"
    wrong = table.dee.submit(
        table.dee.press(joined(table), "Paste my sheet"), sheet.replace("13", "tough")
    )
    assert ("Line 3" in wrong.text, "Zed" in table.party.play.characters) == (True, False)
    table.dee.submit(table.dee.command(table.story, "paste-sheet"), sheet)
    assert table.party.play.fight.fighters["Zed"].sheet.skills == {"Axe": 14}
    assert table.party.seat("Zed").member.name == "Dee"


def test_a_sheet_waits_for_a_gm_who_asks_for_that(table):
    set_approval(table.party.gm, True)
    sent = table.dee.submit(table.dee.press(joined(table), "Paste my sheet"), SHEET)
    assert ("for approval" in sent.text, "Zed" in table.party.play.characters) == (True, False)
    table.dee.submit(table.dee.command(table.story, "paste-sheet"), SHEET)
    assert len(requests_for(table.party.gm)) == 1
    desk = table.gm.command(table.story, "status")
    table.gm.press(desk.message, "Approve Zed's sheet")
    assert "has been answered" in table.gm.press(desk.message, "Reject Zed's sheet").text
    assert table.party.seat("Zed").member.name == "Dee"


def test_unlinking_keeps_a_seat_that_has_another_way_in_and_otherwise_deletes_it(bot, table):
    ann = bot.link(table.party.ann)
    ann.press(ann.command(table.story, "unlink").message, "Unlink")
    table.party.ann.refresh_from_db()
    assert (member(table, ann), table.party.ann.removed_at) == (None, None)
    joined(table)
    seat = member(table, table.dee)
    table.dee.press(table.dee.command(table.story, "unlink").message, "Leave, and remove my name")
    user = User.objects.get(pk=seat.user_id)
    assert (user.name, user.is_active, member(table, table.dee)) == (NO_NAME, False, None)
