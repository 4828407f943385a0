"""A fight as its channels show it, and the secrets that never reach them."""

from datetime import timedelta

from django.utils import timezone

from tests.discord.boards.conftest import bind_boards
from tests.table.fights import make_party, tick
from tests.table.rounds.test_places import party_with_places
from turnpost.table.boards.maps import map_png
from turnpost.table.boards.posts import edit_post
from turnpost.table.boards.rolls import post_check, post_roll
from turnpost.table.boards.scenes import change_thread, open_thread
from turnpost.table.models import Board, Game, Round, Undo
from turnpost.table.rounds.history import results_of
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.steps import take_gm_step
from turnpost.table.rounds.undo import undo_round
from turnpost.table.sheets import add_sheets


def statuses(bound):
    messages = [*bound.story.messages, *bound.talk.messages]
    return [
        message
        for message in messages
        if message.content.startswith(("### Status: ", "### Status\nNo fight"))
    ]


def test_the_call_and_its_reminder_ping_only_those_who_have_yet_to_post(bound):
    table, ann, bob = bound.table, bound.ann, bound.bob
    Game.objects.update(deadline_hours=48, reminder_hours=12)
    start_fight(table.gm)
    call = bound.fake.wait_for(bound.story, "Round 1: orders, please")
    assert call.pinged == {ann.id, bob.id}
    assert f"<t:{int(table.round.deadline.timestamp())}:F>" in call.content
    assert "Write my post" in call.buttons
    table.order("Brakka", "dodge")
    bound.bot.wait_until(lambda: ann.mention not in call.content)
    soon = timezone.now() - timedelta(seconds=1)
    Round.objects.update(remind_at=soon, due_at=soon)
    tick()
    assert bound.fake.wait_for(bound.story, "Round 1: a reminder").pinged == {bob.id}
    table.publish()
    bound.fake.wait_for(bound.story, "Round 2: orders, please")
    assert (call.content, call.buttons) == ("Round 1 has closed.", {})
    assert bound.story.text.count("a reminder") == 1


def test_one_status_is_edited_only_when_it_changes_and_is_made_again_if_deleted(bound):
    table, fake = bound.table, bound.fake
    status = fake.wait_for(bound.talk, "No fight is on.")
    start_fight(table.gm)
    fake.wait_for(bound.talk, "Yet to post: Brakka, Wren and Moss.")
    table.order("Wren", "dodge", lock=True)
    fake.wait_for(bound.talk, "locked)")
    table.order("Sarge", "dodge")
    bound.bot.stop()
    bound.bot.start()
    bound.post(table.ann, "Later.", Board.OOG)
    bound.settle()
    assert (statuses(bound), status.edits) == ([status], 2)
    bound.gwen.delete(status)
    again = fake.wait_for(bound.talk, "locked)")
    bound.bot.stop()
    bound.gwen.delete(again)
    bound.bot.start()
    assert [fake.wait_for(bound.talk, "locked)")] == statuses(bound)


def test_the_status_moves_to_table_talk_once_that_is_bound(bot):
    table = make_party()
    story = bot.bind(table.gm, Board.IG)
    bot.fake.wait_for(story, "No fight is on.")
    bot.fake.wait_for(bot.bind(table.gm, Board.OOG), "No fight is on.")
    bot.wait_until(lambda: not story.messages)


def test_results_go_to_their_boards_before_the_next_call_and_an_undo_follows(bound):
    table = bound.table
    start_fight(table.gm)
    table.order("Brakka", "attack Guard x2", "Brakka *roars*.")
    first = table.publish()
    bound.fake.wait_for(bound.story, "Round 2: orders, please")
    story, numbers = (
        bound.fake.wait_for(each, "## Round 1\n") for each in (bound.story, bound.talk)
    )
    assert "> Brakka *roars*." in story.content
    assert "Brakka attacks Guard" in bound.talk.text
    assert bound.story.messages[-2] is story
    undo_round(table.gm, first.key, Undo.RULE_AGAIN, "A slip")
    table.publish()
    bound.settle()
    for old in (story, numbers):
        assert old.content.startswith("-# The GM has since undone this.\n## Round 1")
    assert "Reason: A slip" in bound.talk.text
    assert bound.talk.text.count("## Round 1\n") == 2


def test_with_one_channel_the_whole_fight_is_there(bot):
    table = make_party()
    story = bot.bind(table.gm, Board.IG)
    start_fight(table.gm)
    table.order("Brakka", "attack Guard x2", "Brakka roars.")
    table.publish()
    bot.fake.wait_for(story, "Round 2: orders, please")
    assert all(words in story.text for words in ("Brakka roars.", "### Actions", "Status: Round 2"))


def test_a_fight_of_two_hundred_does_not_flood_the_channel(bot):
    crowd = [{"name": f"Fighter {n}", "side": "ab"[n % 2], "hp": 20} for n in range(200)]
    bound = bind_boards(bot, make_party(fighters=[crowd[0] | {"player": "Ana"}, *crowd[1:]]))
    start_fight(bound.table.gm)
    bound.table.publish()
    bound.fake.wait_for(bound.story, "Round 2: orders, please")
    bound.fake.wait_for(bound.talk, "Status: Round 2")
    bound.settle()
    assert len(bound.talk.messages) <= 8
    whole = [each.files["results.txt"] for each in bound.talk.messages if each.files][-1].decode()
    assert all(f"Fighter {n} " in whole for n in range(200))
    assert "There are more." in statuses(bound)[0].content


def test_no_secret_on_the_boards_reaches_a_channel(bound):
    table = bound.table
    gm, ann, brakka = table.gm, table.ann, table.seat("Brakka")
    cellar = open_thread(gm, "SECRET cellar", [brakka])
    bound.post(ann, "SECRET whisper", whisper_to=[table.bob])
    bound.post(ann, "SECRET thread", scene=cellar)
    bound.post(ann, "[private]SECRET all through[/private]")
    post_roll(ann, [brakka], "1d6", "SECRET roll", secret=True)
    post_check(gm, [table.seat("Moss")], "Paramedic", secret=True)
    post = bound.post(ann, "I nod. [private=Bob]SECRET line [[SECRET: 1d6]][/private]")
    bound.settle()
    edit_post(ann, post, "I nod. [private=Bob]SECRET edit [[SECRET: 1d6]][/private]")
    change_thread(gm, cellar, "The cellar", None)
    slip = bound.post(ann, "I wave. The key is under the mat.")
    bound.settle()
    edit_post(ann, slip, "I wave. [private]The key is under the mat. SECRET[/private]")
    bound.settle()
    assert [each.content.split("\n")[-1] for each in bound.story.messages] == ["I nod.", "I wave."]
    assert not any(each.edits for each in bound.story.messages[:1])
    assert "SECRET" not in bound.traffic()
    assert "Paramedic" not in bound.traffic()


def test_a_private_fight_leaves_no_trace_in_a_channel(bound):
    table = bound.table
    status = bound.fake.wait_for(bound.talk, "No fight is on.")
    fighters = [table.seat("Brakka"), table.seat("Guard")]
    start_fight(
        table.gm, scene=open_thread(table.gm, "The cellar", fighters[:1]), fighters=fighters
    )
    table.order("Brakka", "attack Guard x2")
    table.publish()
    said = bound.says(bound.ann, "Order: attack Guard")
    bound.bot.stop()
    bound.bot.start()
    bound.post(table.bob, "Anyone here?", Board.OOG)
    bound.settle()
    assert (bound.story.messages, len(bound.talk.messages), status.edits) == ([said], 2, 0)


def test_results_come_with_the_public_map_and_name_nothing_hidden(bot):
    table = party_with_places()
    add_sheets(table.gm, [{"name": "Lurker", "side": "guards", "hp": 9, "hidden": True}])
    take_gm_step(table.gm, "move_to", {"fighter": "Lurker", "place": "cellar"})
    bound = bind_boards(bot, table)
    start_fight(table.gm)
    table.order("Lurker", "run to yard", "Something stirs.")
    round = table.publish()
    bound.fake.wait_for(bound.talk, "Status: Round 2")
    bound.settle()
    sent = [each.files["map.png"] for each in bound.talk.messages if each.files][-1]
    public, gms = (map_png(table.campaign, results_of(round, who).map) for who in (None, table.gm))
    assert sent == public != gms
    assert "yard" in bound.talk.text
    assert "Lurker" not in bound.traffic()
    assert "cellar" not in bound.traffic()


def test_a_refusal_that_names_a_hidden_fighter_is_shown_to_its_writer_alone(bound):
    add_sheets(bound.table.gm, [{"name": "Lurker", "side": "guards", "hp": 9, "hidden": True}])
    reply = bound.reply_to(bound.says(bound.gwen, "IG as Lurkr: Boo."))
    assert "Lurker" not in bound.traffic()
    assert "only for whoever wrote" in bound.ann.press(reply, "Show me why").text
    why = bound.gwen.press(reply, "Show me why")
    assert "Lurker" in why.text
    assert why.is_private
