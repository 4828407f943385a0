import re
from typing import Annotated

import pytest
from django.apps import apps
from django.urls import reverse

from tests.table.fights import Hosted, example, make_fight, make_party
from tests.table.helpers import PASSWORD, client_of, make_member, make_user
from tests.table.test_archive import eventful
from tests.web.tabs import Tab, open_tab
from turnpost import ruleset as tp
from turnpost.rulesets import load_ruleset
from turnpost.table.accounts.deletion import delete_account
from turnpost.table.accounts.invitations import first_invitation, join_as_new
from turnpost.table.accounts.members import assign_character
from turnpost.table.accounts.users import create_user
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.closing import close_campaign, schedule_deletion
from turnpost.table.errors import Refused
from turnpost.table.models import Campaign
from turnpost.table.play import load_play
from turnpost.table.rounds.lifecycle import close_round, start_fight
from turnpost.table.sheets import add_sheets
from turnpost.web.starting import NewCampaignForm


def page_of(who, route):
    client = client_of(who)
    return Tab(client, client.get(reverse(route)))


def start(rules, **answers):
    page_of(make_user("Gwen"), "new-campaign").press("Start it", answers, name="Dock", rules=rules)
    return load_play(Campaign.objects.get())


@pytest.mark.parametrize("rules", ["narnia", "3d6", "freeform"])
def test_a_gm_who_answers_nothing_gets_the_defaults(db, rules):
    play = start(rules)
    assert (play.fight.house, play.game.allows_other_dice) == (play.rules.house_rules(), False)


def test_the_answers_for_the_chosen_game_become_its_house_rules(db):
    answers = {"narnia-same_round_kill": "True", "narnia-natural_20_dodge": "all"}
    play = start("narnia", **answers, **{"3d6-hit_chart": "critical_list"}, other_dice="True")
    assert play.fight.house == play.rules.house_rules(same_round_kill=True, natural_20_dodge="all")
    assert play.game.allows_other_dice


def test_the_hit_chart_is_asked_about(db):
    assert start("3d6", **{"3d6-hit_chart": "critical_list"}).fight.house.chart.struck[5] == "face"


def test_any_game_can_ask_about_a_house_rule(monkeypatch):
    class House(tp.HouseRules):
        lives: Annotated[int, tp.asks("How many lives?", {0: "None to spare", 9: "A cat's"})] = 9

    monkeypatch.setattr(type(load_ruleset("freeform")), "house_rules", House)
    monkeypatch.setattr(type(load_ruleset("freeform")), "starter_games", {})
    form = NewCampaignForm({"name": "Alley", "rules": "freeform", "freeform-lives": "0"})
    assert form.is_valid()
    assert form.house_rules() == {"lives": 0}
    assert form["freeform-lives"].label == "How many lives?"


def test_the_gm_is_shown_the_next_step_until_the_first_round_is_out(db):
    campaign = start("narnia").campaign
    table = Hosted(campaign, campaign.members.get(), None, None, None, None)

    def advice(route="sheets"):
        return open_tab(table.gm, route, table).text.partition("Next: ")[2]

    assert advice().startswith("invite your players")
    open_tab(table.gm, "story", table).follow("Invite a player").press("Make the invitation")
    assert advice().startswith("add the players' characters")
    sheets = example("narnia")["fighters"]
    [pc] = add_sheets(table.gm, sheets[:1])
    ann = make_member(campaign, "Ann")
    assert advice().startswith("give each player")
    assign_character(table.gm, pc, ann)
    assert advice().startswith("open the story")
    write_post(table.gm, "ig", NewPost("It is raining."))
    assert "add the foes" in advice()
    assert not advice("story")
    add_sheets(table.gm, [{"name": "Guide", "side": sheets[0]["side"], "hp": 5}])
    assert advice().startswith("a fight needs two sides")
    add_sheets(table.gm, [sheet for sheet in sheets if sheet["name"] == "Guard"])
    assert advice().startswith("start the fight")
    round = start_fight(table.gm)
    assert advice().startswith("the players give their orders")
    assert "Next:" not in open_tab(ann, "sheets", table).text
    close_round(table.gm, round.key)
    assert advice().startswith("preview the round")
    table.publish()
    assert not advice()


def test_the_first_step_offers_whichever_ways_in_the_server_has(db, settings):
    campaign = start("3d6").campaign
    table = Hosted(campaign, campaign.members.get(), None, None, None, None)

    def advice():
        page = open_tab(table.gm, "people", table)
        return page, page.text.partition("Next: ")[2].partition("At the table")[0]

    assert advice()[1].strip() == "invite your players. Each gets a link."
    settings.TURNPOST_SMTP, settings.TURNPOST_DISCORD_TOKEN = "a server", "a token"
    assert "it is mailed." in advice()[1]
    settings.TURNPOST_IMAP = "a mailbox"
    assert "they can play by mail" in advice()[1]
    assert "Get a code" in advice()[0].follow("Set up Discord").text


@pytest.mark.parametrize(
    ("address", "warns"), [("http://127.0.0.1:8000", True), ("http://games.example.org", False)]
)
def test_a_gm_is_told_when_an_invitation_works_only_at_home(table, settings, address, warns):
    settings.TURNPOST_URL = address
    page = open_tab(table.gm, "invite", table).press("Make the invitation")
    assert ("only on the computer that runs Turnpost" in page.text) == warns


def test_the_gm_says_who_plays_each_pasted_sheet(db):
    party = make_party()
    text = "".join(f"Name: {name}\nHP: 9\n\n" for name in ("Ash", "Birch", "Cedar", "Dock"))
    read = open_tab(party.gm, "paste-sheets", party).press("Read it", text=text + "Player: Zed")
    assert "Who plays Dock?" not in read.text
    answers = {"played-by-Ash": party.ann.name, "played-by-Birch": "A player who has yet to join"}
    again = read.press("Keep this, and add another", answers | {"sheets.0.name": "Alder"}, nth=-1)
    assert "no player: the GM enters their orders" in again.press("Save the sheets").text
    fighters = party.play.fight.fighters
    sides = [fighters[name].sheet.side for name in ("Alder", "Birch", "Cedar", "Dock")]
    assert sides == ["mutants", "mutants", "foes", "mutants"]
    assert party.seat("Alder").member == party.ann
    assert (party.seat("Birch").is_npc, party.seat("Cedar").is_npc) == (False, True)


def test_a_closed_campaign_offers_its_gm_nothing_to_edit(db):
    fight = make_fight()
    wren = fight.seat("Wren").key
    pages = [("desk",), ("draft",), ("sheets",), ("sheet", wren), ("people",), ("moves",)]
    pages += [("house-rules",), ("game-file",)]

    def offers():
        tabs = [open_tab(fight.gm, route, fight, *args) for route, *args in pages]
        links = {words for tab in tabs for words, _ in tab.links}
        edits = {words for words in links if re.match("Edit|Add|Invite|Hand|Paste|Change", words)}
        return edits | {words for tab in tabs for words, _, _ in tab.buttons}

    assert offers() >= {"Edit", "Add a move", "Invite someone", "Close and preview"}
    close_campaign(fight.gm)
    assert offers() == {"Reopen it", "Put it back", "Discard it"}  # Two are for unsent text.


@pytest.mark.parametrize(("keep_name", "shown"), [("on", "by Ann"), (None, "by A former member")])
def test_a_deleted_account_leaves_its_posts_and_no_address(db, keep_name, shown):
    fight = eventful()
    user, other_device = fight.ann.user, client_of(fight.ann)
    user.second_addresses.create(email="ann@example.net")
    fight.campaign.invitations.create(email=user.email)
    posts = list(fight.campaign.posts.values_list("key", "author", "html"))
    page = page_of(user, "account").follow("Delete your account")
    assert "You leave The Loading Dock . Nobody plays ELV" in page.text
    assert "not your current password" in page.press("Delete my account", old_password="no").text
    done = page.press("Delete my account", old_password=PASSWORD, keep_name=keep_name)

    assert "Your account is deleted" in done.text
    assert other_device.get(reverse("home")).status_code == 302
    assert list(fight.campaign.posts.values_list("key", "author", "html")) == posts
    assert shown in open_tab(fight.bob, "story", fight).text
    assert fight.seat("ELV").member is None
    for model in apps.get_app_config("table").get_models():
        assert "ann@example" not in str(list(model.objects.values())), model
    assert not create_user("Ann", "ann@example.org").memberships.exists()


def test_a_gm_first_hands_over_or_deletes_each_campaign(table):
    assert "You are the GM of The Loading Dock" in page_of(table.gm, "delete-account").text
    with pytest.raises(Refused, match="You are the GM"):
        delete_account(table.gm.user, keep_name=True)
    schedule_deletion(table.gm)
    delete_account(table.gm.user, keep_name=True)
    assert "will be deleted on" in open_tab(table.ann, "people", table).text


def test_a_server_whose_last_account_is_deleted_can_have_a_first_one_again(db):
    user, _ = join_as_new(first_invitation().token, "Gwen", "gwen@example.org")
    assert first_invitation() is None
    delete_account(user, keep_name=False)
    assert first_invitation()
