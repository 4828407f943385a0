"""What people write in a bound channel."""

from datetime import timedelta

import pytest
from discord import Permissions
from django.utils import timezone

from tests.discord.boards.conftest import bind_boards
from tests.discord.standin import world
from tests.table.fights import make_party
from tests.table.helpers import image_file, make_character
from turnpost.table import limits
from turnpost.table.accounts.members import remove_member
from turnpost.table.boards.posts import edit_post, set_hidden
from turnpost.table.boards.private_lines import wording_for
from turnpost.table.boards.scenes import open_thread, start_scene
from turnpost.table.discord.seats import link_seat, unlink_seat
from turnpost.table.models import Board, DiscordArrival, Post
from turnpost.table.rounds.lifecycle import start_fight


def test_a_message_becomes_a_post_and_is_not_sent_back(bound):
    said = bound.says(bound.ann, "I **kick** the door.")
    post = bound.last_post()
    assert (post.board, post.speaker, post.author) == (Board.IG, "Brakka", bound.table.ann)
    assert bound.story.messages == [said]
    bound.says(bound.ann, "Pizza is here.", bound.talk)
    assert (bound.last_post().board, bound.last_post().speaker) == (Board.OOG, "")
    assert bound.talk.text.count("Pizza") == 1


@pytest.mark.parametrize(
    ("who", "text", "board", "speaker", "posted"),
    [
        ("gwen", "Rain falls.", Board.IG, "", "Rain falls."),
        ("gwen", "**Sarge:** Halt!", Board.IG, "Sarge", "Halt!"),
        ("gwen", "IG as Guard: Who goes?", Board.IG, "Guard", "Who goes?"),
        ("gwen", "close", Board.IG, "", "close"),
        ("ann", "Sarge: come out!", Board.IG, "Brakka", "Sarge: come out!"),
        ("ann", "OOC: back soon", Board.OOG, "", "back soon"),
        ("ann", "Order: one pizza", Board.IG, "Brakka", "Order: one pizza"),
    ],
)
def test_a_label_chooses_the_speaker_or_the_board(bound, who, text, board, speaker, posted):
    said = bound.says(getattr(bound, who), text)
    post = bound.last_post()
    assert (post.board, post.speaker, post.text) == (board, speaker, posted)
    assert bound.story.messages == [said]


def test_a_player_with_two_characters_goes_on_as_the_last(bound):
    make_character(bound.table.campaign, "Pip", bound.table.ann)
    for text in ("Hello.", "Pip: Me too.", "Still me."):
        bound.says(bound.ann, text)
    assert [post.speaker for post in Post.objects.order_by("pk")] == ["Brakka", "Pip", "Pip"]


def test_a_roll_is_shown_and_neither_an_edit_nor_a_deletion_takes_it_back(bound):
    said = bound.says(bound.ann, "I leap [[Jump: 1d1000]].")
    rolls = bound.last_post().rolls
    result = f"🎲 Jump 1d1000: **{rolls[0]['total']}**"
    assert bound.reply_to(said).content == result
    bound.edits(bound.ann, said, "I soar [[Jump: 1d1000]].")
    bound.edits(bound.ann, said, "I soar [[Jump: 1d1000+900]].")
    assert "An edit cannot add, change, move or remove a roll" in bound.reply_to(said).content
    assert (bound.last_post().text, bound.last_post().rolls) == ("I soar [[Jump: 1d1000]].", rolls)
    bound.ann.delete(said)
    assert bound.fake.wait_for(bound.story, f"I soar {result}").author.name == "Brakka"
    assert bound.last_post().hidden_at is None


def test_deleting_a_message_hides_its_post(bound):
    bound.ann.delete(bound.says(bound.ann, "Oops."))
    bound.bot.wait_until(lambda: bound.last_post().hidden_at)
    bound.settle()
    assert bound.story.messages == []


def test_the_deleted_message_of_somebody_who_has_left_is_not_put_back(bound):
    said = bound.says(bound.ann, "Rude words.")
    remove_member(bound.table.gm, bound.table.ann)
    bound.gwen.delete(said)
    bound.says(bound.bob, "Anyway.")
    assert bound.story.text == "Anyway."


def test_an_edit_after_linking_again_posts_and_rolls_nothing_new(bound):
    said = bound.says(bound.ann, "I leap [[1d20]].")
    unlink_seat(bound.table.ann)
    link_seat(bound.table.ann, bound.ann.id, "Ann")
    bound.edits(bound.ann, said, "I soar [[1d20]].")
    assert Post.objects.count() == 1


def test_the_channel_of_a_closed_thread_says_so_once(bound):
    old = bound.bot.bind(bound.table.gm, Board.IG, start_scene(bound.table.gm, "Dusk"))
    start_scene(bound.table.gm, "Dawn")
    first, second = (bound.says(bound.ann, text, old) for text in ("Good times.", "Were they?"))
    assert "is closed" in bound.reply_to(first).content
    assert (bound.reply_to(second), Post.objects.count()) == (None, 0)


def test_an_edit_on_the_web_is_shown_under_the_original(bound):
    bound.says(bound.ann, "I go left.")
    edit_post(bound.table.ann, bound.last_post(), "I go right.")
    bound.settle()
    assert bound.story.text == "I go left.\n-# As edited on the web:\nI go right."


def test_a_refused_post_is_explained_and_can_be_mended(bound):
    said = bound.says(bound.ann, "I leap [[1d0]].")
    assert "This was not posted." in bound.reply_to(said).content
    assert "side" in bound.reply_to(said).content
    assert (bound.reply_to(said).pinged, Post.objects.count()) == ({bound.ann.id}, 0)
    bound.edits(bound.ann, said, "I leap.")
    assert (bound.last_post().text, bound.story.messages) == ("I leap.", [said])


@pytest.mark.parametrize(("who", "advice"), [("stranger", "/join"), ("spectator", "watching")])
def test_somebody_who_does_not_play_is_told_so_once(bound, who, advice):
    is_known = who == "spectator"
    person = bound.bot.link(bound.table.spectator) if is_known else bound.fake.person("Zed")
    first, second = bound.says(person, "Hello?"), bound.says(person, "Nice game.")
    assert advice in bound.reply_to(first).content
    assert (bound.reply_to(first).pinged, bound.reply_to(second)) == (set(), None)
    assert not Post.objects.exists()


def test_mentions_replies_and_attachments_become_readable(bound):
    bound.post(bound.table.bob, "Is it *locked*? [spoiler]It is.[/spoiler] [[1d1]]")
    asked = bound.fake.wait_for(bound.story, "locked")
    files = {"door.png": image_file().read(), "notes.pdf": b"%PDF"}
    text = f"{bound.bob.mention} see <#{bound.talk.id}> <:axe:123>"
    bound.says(bound.ann, text, files=files, reply_to=asked)
    post = bound.last_post()
    quotation, words, link = post.text.split("\n\n")
    assert (quotation, words) == ("> **Wren:** Is it locked? 1d1: 1", "@Bob see #oog :axe:")
    assert link.startswith("[notes.pdf](<http://127.0.0.1")
    assert post.image
    assert post.mentions_member(bound.table.bob)


def test_a_reply_stays_in_the_side_thread_that_it_answers(bound):
    roof = open_thread(bound.table.gm, "The roof")
    open_thread(bound.table.gm, "The yard")
    bound.post(bound.table.bob, "Up here.", scene=roof)
    bound.says(bound.ann, "Coming.", reply_to=bound.fake.wait_for(bound.story, "Up here."))
    assert bound.last_post().scene == roof


def test_an_evenings_posts_are_not_a_flood_when_they_are_fetched_at_once(bound, monkeypatch):
    monkeypatch.setattr(limits, "POSTS_A_MINUTE", 2)
    bound.bot.stop()
    bound.table.campaign.discord_channels.update(last_message_id=0)
    now = bound.fake.world.now
    bound.fake.world._last_id, bound.fake.world.now = 0, lambda: now() - 3600
    said = [bound.ann.say(bound.story, f"Line {number}") for number in range(4)]
    bound.fake.world.now = now
    bound.bot.start()
    bound.bot.has_read(said[-1])
    posts = list(Post.objects.order_by("pk"))
    assert [post.text for post in posts] == [message.content for message in said]
    assert posts[0].created_at < bound.table.campaign.created_at - timedelta(minutes=50)


def test_a_labelled_order_is_an_order_and_no_post(bound):
    start_fight(bound.table.gm)
    said = bound.says(bound.ann, "Brakka roars.\nOrder: attack Guard x2", bound.talk)
    order = bound.table.round.orders.get()
    assert (order.text, order.description) == ("attack Guard with maul x2", "Brakka roars.")
    assert "Your order is saved." in bound.reply_to(said).content
    assert "My status" in bound.reply_to(said).buttons
    assert not Post.objects.exclude(author=None).exists()
    bound.edits(bound.ann, said, "Order: dodge")
    assert "An edit changes no order" in bound.reply_to(said).content
    assert "Your order is locked." in bound.reply_to(bound.says(bound.ann, "lock")).content


def test_story_that_is_surely_an_order_counts_as_one_but_replaces_none(bound):
    start_fight(bound.table.gm)
    assert bound.reply_to(bound.says(bound.ann, '"Nice night," says Brakka.')) is None
    said = bound.says(bound.ann, "attack Guard x2")
    assert "counts as Brakka's order too" in bound.reply_to(said).content
    assert bound.reply_to(bound.says(bound.ann, "dodge")) is None
    assert bound.table.round.orders.get().text == "attack Guard with maul x2"
    assert Post.objects.exclude(author=None).count() == 3


def test_story_that_may_be_an_order_is_one_press_from_being_read_as_one(bound):
    start_fight(bound.table.gm)
    offer = bound.reply_to(bound.says(bound.ann, "Brakka growls, and swings his maul at Guard."))
    assert "Brakka has no order yet" in offer.content
    assert "only for whoever wrote" in bound.bob.press(offer, "Use it as my order").text
    assert not bound.table.round.proposals.exists()
    reading = bound.ann.press(offer, "Use it as my order")
    assert reading.is_private
    bound.ann.press(reading.message, "Confirm")
    assert bound.table.round.orders.get().text.startswith("attack Guard with maul")
    bound.table.publish()
    bound.ann.press(offer, "Use it as my order")
    assert not bound.table.round.proposals.exists()


def test_a_private_line_reaches_its_reader_and_outlasts_the_message(bound):
    said = bound.says(bound.ann, f"I nod. [private={bound.bob.mention}]Run. [[1d6]][/private]")
    assert "Everyone here can read" in bound.reply_to(said).content
    bound.ann.delete(said)
    bound.bot.wait_until(lambda: bound.story.text == "I nod.")
    assert "Run." in wording_for(bound.last_post(), bound.table.bob).text
    assert "Run." not in bound.traffic()
    assert "1d6" not in bound.traffic()


def test_a_whisper_is_whispered_and_what_is_above_it_is_posted(bound):
    said = bound.says(bound.ann, f"I nod.\nWhisper to {bound.bob.mention}: Run.")
    story, whisper = Post.objects.order_by("pk")
    assert (story.text, story.speaker, whisper.text) == ("I nod.", "Brakka", "Run.")
    assert list(whisper.recipients.all()) == [bound.table.bob]
    assert bound.story.messages == [said, bound.reply_to(said)]


def test_with_manage_messages_the_bot_removes_a_secret_and_a_hidden_post(idle_bot, monkeypatch):
    monkeypatch.setattr(world, "ORDINARY", world.ORDINARY | Permissions(manage_messages=True))
    idle_bot.start()
    bound = bind_boards(idle_bot, make_party())
    bound.ann.say(bound.story, "I nod. [private]Run.[/private]")
    idle_bot.wait_until(lambda: bound.story.text == "I nod.")
    bound.says(bound.ann, "Rude words.")
    set_hidden(bound.table.gm, bound.last_post(), True)
    idle_bot.wait_until(lambda: bound.story.text == "I nod.")


def test_a_post_that_is_edited_on_the_web_outlasts_its_original(idle_bot, monkeypatch):
    monkeypatch.setattr(world, "ORDINARY", world.ORDINARY | Permissions(manage_messages=True))
    idle_bot.start()
    bound = bind_boards(idle_bot, make_party())
    bound.says(bound.ann, "I go left.")
    edit_post(bound.table.ann, bound.last_post(), "I go right.")
    idle_bot.wait_until(DiscordArrival.objects.filter(is_deleted=True, due_at=None).exists)
    bound.settle()
    assert bound.last_post().hidden_at is None
    assert bound.story.text.endswith("I go right.")


def test_a_message_that_meets_a_fault_is_posted_at_the_next_try(bound, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("turnpost.table.boards.posts.write_post", lambda *_: 1 / 0)
        said = bound.ann.say(bound.story, "I nod.")
        bound.bot.wait_until(DiscordArrival.objects.filter(attempts=1).exists)
    DiscordArrival.objects.update(due_at=timezone.now())
    bound.bot.has_read(said)
    assert [post.text for post in Post.objects.all()] == ["I nod."]


@pytest.mark.parametrize("is_replaced", [False, True])
def test_an_account_that_is_no_longer_linked_cannot_hide_its_old_posts(bound, is_replaced):
    said, ann = bound.says(bound.ann, "I nod."), bound.table.ann
    link_seat(ann, bound.fake.person("New Ann").id, "Ann") if is_replaced else unlink_seat(ann)
    bound.ann.delete(said)
    bound.bot.wait_until(DiscordArrival.objects.filter(is_deleted=True, due_at=None).exists)
    assert bound.last_post().hidden_at is None


def test_deleting_a_message_with_an_order_hides_what_it_posted(bound):
    start_fight(bound.table.gm)
    said = bound.says(bound.ann, "Order: dodge\nOOC: call me on 555 0100")
    bound.ann.delete(said)
    bound.bot.wait_until(lambda: bound.last_post().hidden_at)
    bound.settle()
    assert "555 0100" not in bound.traffic()


def test_mending_a_word_while_the_bot_is_away_does_not_bring_back_an_older_order(bound):
    start_fight(bound.table.gm)
    bound.bot.stop()
    first = bound.ann.say(bound.story, "Brakka rores.\nOrder: attack Guard")
    second = bound.ann.say(bound.story, "Order: dodge")
    bound.bot.wait_until(lambda: timezone.now() > world.time_of(second.id) + timedelta(seconds=1))
    bound.ann.edit(first, "Brakka roars.\nOrder: attack Guard")
    bound.bot.start(), bound.bot.has_read(second)
    assert bound.table.round.orders.get().text == "dodge"
