"""The slash commands for playing, and the GM's side of a round."""

import pytest

from tests.discord.test_rounds import orders, prefilled, seated, write
from tests.messages.test_confirming import UNSURE
from tests.table.fights import make_fight, make_party
from tests.table.rounds.test_places import party_with_places
from turnpost.table.boards.maps import map_png
from turnpost.table.boards.roll_calls import call_for_roll
from turnpost.table.boards.scenes import open_thread
from turnpost.table.models import Absence, Board, StandingOrder
from turnpost.table.rounds.history import results_of
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.resolution import plan_orders


@pytest.fixture
def table(bot):
    return seated(bot, make_fight("3d6"))


def with_buttons(bot, interaction):
    """The last message of a long answer."""
    bot.wait_until(lambda: interaction.message.buttons)
    assert interaction.is_private
    return interaction.message


def test_an_open_roll_is_seen_where_it_was_made_and_a_secret_one_is_not(bot, table):
    secret = table.ann.command(table.story, "roll", dice="1d6", why="the lie", secret=True)
    table.ann.command(table.story, "check", skill="Blaster", secret=True)
    table.ann.command(table.story, "roll", dice="2d6+1", why="the climb @everyone")
    shown = bot.fake.wait_for(table.story, "the climb")
    assert (secret.is_private, shown.pinged) == (True, set())
    assert ("the lie" in table.story.text, "Blaster" in table.story.text) == (False, False)
    table.ann.command(table.story, "check", skill="Blaster -2")
    bot.fake.wait_for(table.story, "Blaster")


def test_a_roll_in_table_talk_is_shown_there_once(bot, table):
    talk = bot.bind(table.fight.gm, "oog")
    table.ann.command(talk, "roll", dice="1d6", why="the climb")
    table.ann.command(talk, "roll", dice="1d6", why="the jump")
    bot.fake.wait_for(talk, "the jump")
    assert (talk.text.count("the climb"), "the climb" in table.story.text) == (1, False)


def test_somebody_in_a_private_thread_rolls_in_the_thread_of_the_channel(table):
    open_thread(table.fight.gm, "The cellar", [table.fight.seat("ELV")])
    assert "which thread" in table.ann.command(table.ann.direct, "roll", dice="1d6").text
    table.ann.command(table.story, "roll", dice="1d6")
    assert table.fight.ann.posts.get().scene is None


def test_bad_dice_are_refused_privately(table):
    answer = table.ann.command(table.story, "roll", dice="lots")
    assert (answer.is_private, "Nothing" in answer.text) == (True, True)
    assert not table.fight.ann.posts.exists()


def test_a_whisper_is_all_one_whisper_and_takes_a_mention(table):
    text = "Psst.\nOOG: not for all"
    answer = table.ann.command(table.story, "whisper", text=text, to=table.bob.mention)
    whisper = table.fight.ann.posts.get()
    assert (answer.is_private, whisper.is_whisper, whisper.text) == (True, True, text)
    assert table.fight.bob in whisper.recipients.all()


def test_the_commands_for_looking_after_oneself(bot, table):
    ann, story = table.ann, table.story
    answers = [
        ann.command(story, "sheet"),
        ann.command(story, "sheet", name="cyvon"),
        ann.command(story, "status"),
        ann.command(story, "standing", order="attack Trooper"),
        ann.command(story, "away", days="until 9 May"),
    ]
    assert all(answer.is_private for answer in answers)
    assert ("Blaster" in answers[0].text, "Cyvon" in answers[1].text) == (True, True)
    assert (StandingOrder.objects.count(), Absence.objects.count()) == (1, 1)
    ann.command(story, "away", days="back"), ann.command(story, "standing", order="none")
    assert (StandingOrder.objects.count(), Absence.objects.count()) == (0, 0)
    assert prefilled(ann.command(story, "post")) == ""


def test_suggestions_name_nothing_that_is_hidden(table):
    def offered(person, command, **typed):
        return [each["value"] for each in person.suggestions(table.story, command, **typed)]

    assert (offered(table.gm, "sheet", name="sni"), offered(table.ann, "sheet", name="sni")) == (
        ["Sniper"],
        [],
    )
    assert offered(table.ann, "roll", character="") == ["ELV"]
    assert offered(table.ann, "check", skill="bla") == ["Blaster"]


def test_help_is_fitted_and_needs_no_seat(bot, table):
    assert "/join" in bot.fake.person("Eve").command(table.story, "help").text
    answer = table.gm.command(table.story, "help")
    bot.wait_until(lambda: "At any time" in answer.text)
    assert (answer.is_private, len(answer.messages) > 1) == (True, True)


def test_a_called_roll_is_made_from_the_button_under_its_letter(bot, table):
    call_for_roll(table.fight.gm, [table.fight.seat("ELV")], "Blaster", 0, "", False, None)
    letter = bot.fake.wait_for(table.ann.direct, "calls for a roll")
    assert "http" not in letter.text
    assert "Rolled" in table.ann.press(letter, "Make the called roll").text
    assert "No roll is waiting" in table.ann.press(letter, "Make the called roll").text


def test_the_gm_runs_a_round_privately_from_proposals_to_publishing(bot, table):
    gm, first = table.gm, table.fight.round
    write(table, table.ann, UNSURE), write(table, table.bob, "attack")
    desk = with_buttons(bot, gm.press(table.call, "GM's desk"))
    assert "First confirm" in gm.press(desk, "Close and preview").text
    gm.press(desk, "Accept ELV's post")
    assert "Nothing was done" in gm.press(desk, "Decline ELV's post").text
    gm.submit(gm.press(desk, "Correct Cyvon's post"), "attack Captain")
    box = gm.press(desk, "NPC orders")
    assert {line.partition(":")[0] for line in prefilled(box).split("\n")} == {
        "Captain",
        "Sniper",
        "Trooper",
    }
    gm.submit(box, "Captain: pass\nTrooper: hold")
    assert len(orders(table)) == 4

    preview = with_buttons(bot, gm.press(desk, "Close and preview"))
    [judge] = [label for label in preview.buttons if label.startswith("Judge ELV")]
    assert "First say what comes" in gm.press(preview, "Publish").text
    gm.submit(gm.press(preview, judge), "It falls.\npublish")
    assert prefilled(gm.press(preview, judge)) == "It falls.\npublish"
    stepped = gm.submit(gm.press(preview, "Take steps"), "Trooper takes 2")
    assert "changed since" in gm.press(preview, "Publish").text
    assert "It falls" not in table.story.text

    assert "is published" in gm.press(stepped.message, "Publish").text
    assert "which is over" in gm.press(stepped.message, "Publish").text
    assert (table.fight.round.serial, "It falls" in table.fight.last_post()) == (
        first.serial + 1,
        True,
    )


@pytest.mark.parametrize("rules", ["narnia", "3d6"])
def test_the_npcs_orders_can_be_sent_back_as_they_were_offered(bot, rules):
    table = seated(bot, make_fight(rules))
    planned = {p.character.name: p.order.actions for p in plan_orders(table.fight.play)}
    desk = with_buttons(bot, table.gm.press(table.call, "GM's desk"))
    table.gm.submit(table.gm.press(desk, "NPC orders"))
    given = {each.character.name: each.order.actions for each in table.fight.round.orders.all()}
    assert (len(given) > 1, given.items() <= planned.items()) == (True, True)


def test_a_round_in_prose_is_played_with_the_story_box(bot):
    fighters = [{"name": "Ivy", "side": "us", "player": "Ana"}, {"name": "Troll", "side": "them"}]
    table = seated(bot, make_fight("freeform", fighters))
    posted = write(table, table.ann, "Ivy climbs the rope. [[1d20+3]]")
    assert "1d20" not in table.story.text
    table.ann.press(posted.message, "Lock and roll")
    desk = with_buttons(bot, table.gm.press(table.call, "GM's desk"))
    preview = with_buttons(bot, table.gm.press(desk, "Preview"))
    story = table.gm.submit(table.gm.press(preview, "Write the story"), "Ivy: Up!\nclose")
    table.gm.press(story.message, "Publish")
    assert "Ivy: Up!\nclose" in table.fight.last_post(board=Board.IG)


def test_the_status_tells_the_gm_and_the_player_of_a_whisper_that_did_not_arrive(bot, table):
    table.ann.user.accepts_direct_messages = False
    table.gm.command(table.story, "whisper", text="Psst.", to="Ann")
    bot.has_sent_letters()
    gm, ann, bob = (
        each.command(table.story, "status") for each in (table.gm, table.ann, table.bob)
    )
    for answer in (gm, ann, bob):
        with_buttons(bot, answer)
    assert (gm.text.count("refuses direct messages"), "unblock" in ann.text) == (1, True)
    assert "Not getting through" not in bob.text


def test_the_preview_has_the_gms_own_map(bot):
    fight = party_with_places()
    start_fight(fight.gm)
    table = seated(bot, fight)
    preview = with_buttons(bot, table.gm.command(table.story, "do", command="preview"))
    round = fight.publish()
    own, public = (map_png(fight.campaign, results_of(round, m).map) for m in (fight.gm, None))
    assert (preview.files, own != public) == ({"map.png": own}, True)


def test_a_promised_answer_is_an_edit_and_not_the_deprecated_first_follow_up(bot, table):
    table.ann.command(table.story, "status")
    bot.wait_until(lambda: any(call.path.endswith("@original") for call in bot.fake.calls))
    assert not any(c.method == "POST" and c.path.startswith("/webhooks") for c in bot.fake.calls)


def test_the_gm_starts_a_fight_once(bot):
    party = make_party()
    gm, story = bot.link(party.gm), bot.bind(party.gm, "ig")
    desk = with_buttons(bot, gm.command(story, "status"))
    assert "Initiative is rolled" in gm.press(desk, "Start a fight").text
    assert "is over" in gm.command(story, "do", command="end fight").text
    assert "Nothing was done" in gm.press(desk, "Start a fight").text
    assert party.round is None


def test_a_second_accept_does_not_accept_the_claim_in_a_late_order(bot, table):
    box = table.ann.press(table.call, "Write my post")  # while the call still has its buttons
    table.gm.command(table.story, "do", command="close")
    table.ann.submit(box, "attack Trooper (+2 high ground)")
    desk = with_buttons(bot, table.gm.command(table.story, "status"))
    [accept] = [label for label in desk.buttons if label.startswith("Accept")]
    for _ in range(2):
        table.gm.press(desk, accept)
    order = table.fight.round.orders.get()
    assert (order.is_late, order.has_open_claim) == (False, True)


def test_more_buttons_than_a_message_holds_go_on_in_the_next(bot, table, monkeypatch):
    monkeypatch.setattr("turnpost.discord.interactions.BUTTONS_A_MESSAGE", 2)
    answer = write(table, table.ann, UNSURE)
    bot.wait_until(lambda: "Withdraw" in answer.message.buttons)
    assert [len(message.buttons) for message in answer.messages] == [2, 2]
