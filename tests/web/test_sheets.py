from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.sheet_import.test_workbooks import xlsx
from tests.table.fights import make_fight, make_party
from tests.table.helpers import client_of
from turnpost.engine.steps import steps_of
from turnpost.files.dice_record import verify_record
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.rounds.undo import undo_step


class Filled(HTMLParser):
    """What a browser would send for a page's main form, left as it is."""

    def __init__(self, response):
        super().__init__()
        self.data, self.open = {}, None
        self.feed(response.text)
        self.data.pop("csrfmiddlewaretoken", None)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input" and (attrs.get("type") != "checkbox" or "checked" in attrs):
            self.data[attrs["name"]] = attrs.get("value", "")
        elif tag in ("select", "textarea"):
            self.open = (tag, attrs["name"])
        elif (
            tag == "option" and self.open and ("selected" in attrs or self.open[1] not in self.data)
        ):
            self.data[self.open[1]] = attrs["value"]

    def handle_data(self, text):
        if self.open and self.open[0] == "textarea":
            self.data[self.open[1]] = text

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open = None


def url(table, route, *args):
    return reverse(route, args=[table.campaign.key, *args])


def send(member, address, changes=(), page=None):
    client = client_of(member)
    return client.post(address, Filled(page or client.get(address)).data | dict(changes))


def sheet_of(table, name):
    return table.play.fight.fighters[name].sheet


@pytest.fixture
def party(db):
    return make_party()


@pytest.mark.parametrize("rules", ["narnia", "3d6"])
def test_every_sheet_and_the_house_rules_survive_their_form_unchanged(db, rules):
    party = make_party(rules)
    before = party.campaign.log.count()
    for character in party.play.characters.values():
        assert send(party.gm, url(party, "edit-sheet", character.key)).status_code == 302
    assert send(party.gm, url(party, "house-rules")).status_code == 302
    assert party.campaign.log.count() == before


def test_a_player_writes_a_sheet_with_skills_and_two_weapons(party):
    address = url(party, "new-sheet")
    knife = {"weapons.0.name": "knife", "weapons.0.damage": "1d6", "weapons.0.kind": "edged"}
    typed = {
        "name": "Lark",
        "hp": "11",
        "skills": "Prowl 60%\nFirst Aid: 45",
        "bonuses.dodge": "+2",
    }
    more = send(party.bob, address, typed | knife | {"more": ""})
    assert "Lark" not in party.play.characters
    bow = {"weapons.1.name": "bow", "weapons.1.damage": "2d4", "weapons.1.kind": "ranged"}
    assert send(party.bob, address, bow, page=more).status_code == 302
    lark = sheet_of(party, "Lark")
    assert (lark.skills, lark.bonuses.dodge) == ({"Prowl": 60, "First Aid": 45}, 2)
    assert ([weapon.name for weapon in lark.weapons], lark.parries) == (["knife", "bow"], True)


def test_a_refused_sheet_keeps_what_was_typed_and_marks_the_field(party):
    typed = {"name": "Lark", "hp": "11", "weapons.0.name": "knife", "weapons.0.damage": "1q6"}
    page = send(party.gm, url(party, "new-sheet"), typed | {"weapons.0.kind": "edged"})
    assert list(page.context["form"].errors) == ["weapons.0.damage"]
    assert Filled(page).data.items() >= typed.items()


def test_a_row_can_be_removed(party):
    send(party.ann, url(party, "edit-sheet", party.seat("Brakka").key), {"armor.0.removed": "on"})
    assert sheet_of(party, "Brakka").armor == ()


def test_an_npcs_sheet_is_the_gms_and_a_hidden_one_is_not_there(db):
    party = make_party("3d6")
    captain, sniper = (url(party, "sheet", party.seat(n).key) for n in ("Captain", "Sniper"))
    player = client_of(party.ann)
    assert "sidearm" in client_of(party.gm).get(captain).text
    assert "sidearm" not in player.get(captain).text
    assert player.get(sniper).status_code == 404
    assert "Sniper" not in player.get(url(party, "sheets")).text


def test_players_read_the_house_rules_but_not_the_injury_table(party):
    send(party.gm, url(party, "house-rules"), {"armor_ties": "wearer"})
    house, page = party.play.fight.house, client_of(party.ann).get(url(party, "house-rules")).text
    assert house.armor_ties == "wearer"
    assert "A strike equal to the AR:</b> wearer" in page
    assert house.injury_table[0].diagnosis not in page


def test_a_campaign_can_type_its_own_hit_chart(db):
    party = make_party("3d6")
    send(party.gm, url(party, "house-rules"), {"hit_chart.1": "3-4: head\n5-18: torso"})
    assert party.play.fight.house.chart.struck[4] == "head"


@pytest.mark.parametrize("rules", ["narnia", "3d6"])
def test_every_step_has_a_page_that_takes_an_empty_form_calmly(db, rules):
    fight = make_fight(rules)
    for key in steps_of(fight.play.rules):
        assert send(fight.gm, url(fight, "step", key)).status_code in (200, 302)


def test_the_gm_deals_damage_and_has_one_fighter_rest(party):
    for name in ("Wren", "Moss"):
        send(party.gm, url(party, "step", "damage"), {"fighter": name, "amount": "9"})
    send(party.gm, url(party, "step", "rest"), {"hours": "1", "who": "Wren"})
    assert (party.state("Wren")["sdc"], party.state("Moss")["sdc"]) == (11, 3)


def test_the_gm_adds_four_guards(party):
    send(party.gm, url(party, "new-stock"), {"name": "Thug", "hp": "8"})
    key = party.campaign.stock_sheets.get().key
    send(party.gm, url(party, "stock", key), {"number": "4"})
    assert [name for name in party.play.characters if "Thug" in name] == [
        f"Thug {n}" for n in (1, 2, 3, 4)
    ]


def test_pasted_sheets_are_shown_for_correction_before_they_are_saved(party):
    text = "Name: Bramble\nHit Points: 21\nWeapons: Bo staff 2D6\n\nName: Tally\nHP: 13"
    read = send(party.gm, url(party, "paste-sheets"), {"text": text})
    assert "Bramble" not in party.play.characters
    send(party.gm, url(party, "correct-sheets"), {"sheets.1.hp": "14"}, page=read)
    assert (sheet_of(party, "Bramble").weapons[0].damage, sheet_of(party, "Tally").hp) == (
        "2d6",
        14,
    )


@pytest.mark.parametrize("who", ["gm", "ann"])
def test_a_fight_files_sheets_can_be_pasted(party, who):
    text = """
      - name: Tally
        side: mutants
        hp: 13
        at: dock
        gear: [rope]
        weapons: [{name: SMG, kind: firearm, damage: 2d6, magazine: 30}]
        moves: [{name: salve, hit: {heal: 1d4}}]
    """
    member = getattr(party, who)
    read = send(member, url(party, "paste-sheets"), {"text": text})
    send(member, url(party, "correct-sheets"), page=read)
    sheet = sheet_of(party, "Tally")
    assert (sheet.weapons[0].magazine, sheet.count_gear("rope")) == (30, 1)
    assert sheet.moves[0].hit.heal == "1d4"


def test_a_workbook_can_be_uploaded(party):
    file = SimpleUploadedFile("crew.xlsx", xlsx([["Name", "HP", "Motto"], ["Tally", 13, "Onward"]]))
    read = client_of(party.gm).post(url(party, "paste-sheets"), {"file": file})
    send(party.gm, url(party, "correct-sheets"), page=read)
    assert sheet_of(party, "Tally").profile == {"Motto": "Onward"}


def test_a_sheet_that_a_player_pastes_is_on_the_partys_side(party):
    read = send(party.ann, url(party, "paste-sheets"), {"text": "Name: Tally\nHP: 13"})
    send(party.ann, url(party, "correct-sheets"), page=read)
    assert sheet_of(party, "Tally").side == "mutants"


def test_a_paste_that_is_no_sheet_is_kept_with_the_reason(party):
    page = send(party.gm, url(party, "paste-sheets"), {"text": "Name: Pilgrim\nM.D.C.: 140"})
    assert "M.D.C." in page.context["form"].non_field_errors()[0]
    assert "Pilgrim" in Filled(page).data["text"]


def test_the_dice_page_shows_the_rolls_and_its_download_verifies(db):
    fight = make_fight()
    fight.publish()
    client = client_of(fight.spectator)
    assert "Brakka/initiative" in client.get(url(fight, "dice")).text
    verdict = verify_record(client.get(url(fight, "dice-record")).content)
    assert (verdict.faults, verdict.checked > 5) == ([], True)


def test_one_button_clears_away_the_fallen_npcs_after_a_fight_and_can_be_undone(db):
    table, button = make_fight(), "Remove the fallen"
    gm, everyone = client_of(table.gm), list(table.play.fight.fighters)
    for name in ("Wren", "Guard"):
        take_gm_step(table.gm, "set", {"fighter": name, "hp": 0})
    assert "a fight is on" in gm.post(url(table, "clear-fallen"), follow=True).text
    take_gm_step(table.gm, "end")
    assert button not in client_of(table.ann).get(url(table, "sheets")).text
    assert button in gm.get(url(table, "sheets")).text
    assert button not in gm.post(url(table, "clear-fallen"), follow=True).text
    assert list(table.play.fight.fighters) == ["Brakka", "Wren", "Moss", "Sarge"]
    undo_step(table.gm, table.play.game.latest.key)
    assert list(table.play.fight.fighters) == everyone


def test_wounds_and_recovery_leaves_the_steps_of_a_fight_to_the_desk(db):
    party = make_party()
    page = client_of(party.gm).get(reverse("sheets", args=[party.campaign.key])).text
    assert ("Repair armor" in page, "Put in cover" in page) == (True, False)
