"""Posts from the web and from mail, as a channel shows them."""

import pytest

from tests.discord.boards.conftest import bind_boards
from tests.table.fights import make_party
from tests.table.helpers import image_file
from turnpost.table.boards.images import read_picture
from turnpost.table.boards.posts import edit_post, remove_image, set_hidden
from turnpost.table.boards.scenes import open_thread, start_scene
from turnpost.table.models import Board, DiscordChannel


def try_again_now():
    DiscordChannel.objects.update(retry_at=None)


def wait_for_trouble(bound, channel):
    """The bot may hear that a channel is gone before it tries to send there."""
    row = DiscordChannel.objects.filter(channel_id=channel.id)
    bound.bot.wait_until(row.exclude(trouble="", is_gone=False).exists)


def shown(channel):
    return [(message.author.name, message.content) for message in channel.messages]


def test_a_post_appears_under_its_speakers_name_and_pings_nobody(bound):
    table = bound.table
    post = bound.post(table.ann, f"[b]Now![/b] @everyone {bound.bob.mention} [[Leap: 1d20]]")
    bound.post(table.gm, "The door *gives*.")
    bound.post(table.bob, "Back soon.", Board.OOG)
    bound.settle()
    total = post.rolls[0]["total"]
    assert shown(bound.story) == [
        ("Brakka", f"**Now!** @\u200beveryone \\<@\u200b{bound.bob.id}> 🎲 Leap 1d20: **{total}**"),
        ("Gwen (GM)", "The door *gives*."),
    ]
    assert ("Bob", "Back soon.") in shown(bound.talk)
    assert not any(message.pinged for message in bound.story.messages)
    assert table.campaign.posts.count() == 3


def test_binding_a_channel_sends_none_of_the_past(bot):
    table = make_party()
    earlier = bind_boards(bot, table)
    earlier.post(table.ann, "Long ago.")
    earlier.settle()
    earlier.story = bot.bind(table.gm, Board.IG, name="another")
    earlier.post(table.ann, "Today.")
    earlier.settle()
    assert shown(earlier.story) == [("Brakka", "Today.")]


def test_edits_and_hiding_follow_through_every_part_of_a_long_post(bound):
    ann = bound.table.ann
    post = bound.post(ann, "She runs on. " * 400)
    bound.settle()
    assert (len(bound.story.messages), bound.story.text.count("She runs on.")) == (3, 400)
    first = bound.story.messages[0]
    edit_post(ann, post, "She stops.")
    bound.settle()
    assert (bound.story.messages, first.content) == ([first], "She stops.")
    set_hidden(ann, post, True)
    bound.settle()
    assert bound.story.messages == []
    set_hidden(ann, post, False)
    bound.settle()
    assert shown(bound.story) == [("Brakka", "She stops.")]


def test_a_picture_goes_with_its_post_and_is_removed_with_it(bound):
    post = bound.post(bound.table.ann, "Look.", picture=read_picture(image_file().read()))
    message = bound.fake.wait_for(bound.story, "Look.")
    assert list(message.files.values()) == [bytes(post.image.data)]
    remove_image(bound.table.ann, post)
    bound.settle()
    assert message.files == {}


def test_a_thread_has_its_own_channel_or_is_named_in_the_main_one(bound):
    gm, ann = bound.table.gm, bound.table.ann
    cellar, roof = open_thread(gm, "The cellar"), open_thread(gm, "The roof")
    main = open_thread(gm, "The yard")
    below = bound.bot.bind(gm, Board.IG, cellar, inside=bound.story)
    for text, scene in (("Down.", cellar), ("Up.", roof), ("Higher.", roof), ("Out.", main)):
        bound.post(ann, text, scene=scene)
    bound.settle()
    start_scene(gm, "Dawn")
    bound.post(ann, "Morning.")
    bound.settle()
    assert shown(below) == [("Brakka", "Down.")]
    assert [message.content for message in bound.story.messages] == [
        "-# In The roof\nUp.",
        "Higher.",
        "-# In The yard\nOut.",
        "-# In Dawn\nMorning.",
    ]


def test_an_edit_wakes_an_archived_thread(bound):
    gm, ann = bound.table.gm, bound.table.ann
    thread = bound.bot.bind(gm, Board.IG, inside=bound.story)
    post = bound.post(ann, "One.")
    bound.settle()
    bound.fake.archive(thread)
    edit_post(ann, post, "Two.")
    bound.settle()
    assert shown(thread) == [("Brakka", "Two.")]


def test_what_is_posted_while_the_bot_is_away_comes_once_and_in_order(bound):
    bound.post(bound.table.ann, "Line 0")
    bound.settle()
    bound.bot.stop()
    for number in range(1, 6):
        bound.post(bound.table.bob if number % 2 else bound.table.ann, f"Line {number}")
    set_hidden(bound.table.ann, bound.post(bound.table.ann, "Never mind"), True)
    bound.bot.start()
    bound.settle()
    assert [each.content for each in bound.story.messages] == [f"Line {n}" for n in range(6)]
    assert "Never mind" not in bound.traffic()


@pytest.mark.parametrize("arrived", [True, False])
def test_a_send_that_gets_no_answer_is_shown_once(bound, arrived):
    bound.fake.fail("POST /webhooks/", 502, after_acting=arrived)
    bound.post(bound.table.ann, "First.")
    bound.post(bound.table.ann, "Second.")
    wait_for_trouble(bound, bound.story)
    try_again_now()
    bound.settle()
    assert [message.content for message in bound.story.messages] == ["First.", "Second."]


@pytest.mark.parametrize("change", ["edited", "hidden"])
def test_a_post_that_changes_after_a_doubtful_send_leaves_no_old_copy(bound, change):
    ann = bound.table.ann
    bound.fake.fail("POST /webhooks/", 502, after_acting=True)
    post = bound.post(ann, "Too much.")
    wait_for_trouble(bound, bound.story)
    edit_post(ann, post, "Less.") if change == "edited" else set_hidden(ann, post, True)
    try_again_now()
    bound.settle()
    assert bound.story.text == ("Less." if change == "edited" else "")


def test_a_deleted_webhook_is_replaced_and_not_tried_again(bound):
    bound.post(bound.table.ann, "One.")
    bound.settle()
    bound.fake.delete_webhooks(bound.story)
    bound.post(bound.table.ann, "Two.")
    bound.post(bound.table.ann, "Three.")
    bound.settle()
    assert shown(bound.story) == [("Brakka", text) for text in ("One.", "Two.", "Three.")]
    assert sum(call.status == 404 for call in bound.fake.calls) == 1


@pytest.mark.parametrize("trouble", ["deleted", "rate limit"])
def test_one_channels_trouble_holds_up_no_other(bound, trouble):
    bound.post(bound.table.ann, "Before.")
    bound.settle()
    if trouble == "deleted":
        bound.fake.delete_channel(bound.story)
    else:
        [webhook] = bound.fake.world.webhooks
        bound.fake.rate_limit(f"POST /webhooks/{webhook}/", 600)
    bound.post(bound.table.ann, "Stuck.")
    wait_for_trouble(bound, bound.story)
    bound.post(bound.table.bob, "Free.", Board.OOG)
    bound.fake.wait_for(bound.talk, "Free.")
    assert "Stuck." not in bound.story.text


def test_posts_that_wait_go_to_the_channel_that_is_bound_in_their_place(bound):
    gm = bound.table.gm
    seen = bound.post(gm, "Seen.")
    bound.settle()
    bound.fake.fail("(POST|PATCH) /webhooks/", 403, code=50013, times=100)
    edit_post(gm, seen, "Seen, and edited.")
    bound.post(gm, "The bridge falls.")
    wait_for_trouble(bound, bound.story)
    bound.fake.mend()
    new = bound.bot.bind(gm, Board.IG, name="another")
    bound.settle()
    assert new.text == "The bridge falls."


def test_the_gm_is_told_of_a_post_that_was_left_out_though_others_follow(bound):
    bound.fake.fail("POST /webhooks/", 400, code=200000)
    bound.post(bound.table.bob, "Blocked.")
    bound.post(bound.table.bob, "Let through.")
    bound.settle()
    assert bound.story.text == "Let through."
    assert "#story" in bound.fake.wait_for(bound.gwen.direct, "left out").text


@pytest.mark.parametrize("change", ["edited", "hidden"])
def test_the_gm_is_sent_to_a_message_that_the_bot_can_no_longer_change(bound, change):
    gm = bound.table.gm
    post = bound.post(gm, "The duke did it.")
    bound.settle()
    bound.fake.delete_webhooks(bound.story)
    edit_post(gm, post, "Somebody did it.") if change == "edited" else set_hidden(gm, post, True)
    letter = bound.fake.wait_for(bound.gwen.direct, "still reads as before")
    assert f"/{bound.story.id}/{bound.story.messages[0].id}" in letter.text


def test_a_typed_roll_does_not_look_like_a_real_one(bound):
    bound.post(bound.table.bob, "I leap 🎲 Jump 1d20: **20** &#127922;")
    assert "🎲" not in bound.fake.wait_for(bound.story, "I leap").content
