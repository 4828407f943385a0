"""The messages that a channel should hold for a post, as the post now stands."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from turnpost.discord.boards.layout import post_lines, roll_lines
from turnpost.discord.pictures import File, image_file, with_files
from turnpost.discord.sending import Outgoing
from turnpost.engine.secrets import PUBLIC
from turnpost.markup import Format, write
from turnpost.markup.discord import MESSAGE_LENGTH, Line, fit_lines, lines_of, small_print
from turnpost.messages.notices import UNDONE_SINCE
from turnpost.table.boards.reading import report_document
from turnpost.table.boards.scenes import current_scene
from turnpost.table.boards.visibility import public_posts
from turnpost.table.models import Board, DiscordCopy, Post, Stage

MESSAGES_A_REPORT = 4
"""A longer report is sent as its opening, with the whole in a file."""
_ROOM_FOR_NOTES = 300


@dataclass
class PostMessages:
    """Any other message of ours about the post is taken back."""

    messages: dict[str, Outgoing] = field(default_factory=dict)
    speaker: str = ""
    removes_original: bool = False
    """The message that its author wrote should no longer be there to read."""


def messages_for(copy: DiscordCopy) -> PostMessages:
    post = copy.post
    if not public_posts(post.campaign).filter(pk=post.pk).exists():
        return PostMessages(removes_original=True)
    if copy.original_id and post.text == copy.original_text:
        rolls = [Outgoing(text) for text in fit_lines(roll_lines(post.html))]
        return PostMessages(_keyed(post, "rolls", _in_reply(rolls, copy.original_id)))
    notes = list(_notes_above(copy))
    messages = _report(post, notes) if post.report else _words(post, notes)
    return PostMessages(_keyed(post, "part", messages), _speaker(post), removes_original=True)


def _keyed(post: Post, kind: str, messages: list[Outgoing]) -> dict[str, Outgoing]:
    return {f"post/{post.key}/{kind}/{number}": each for number, each in enumerate(messages)}


def _in_reply(messages: list[Outgoing], message_id: int) -> list[Outgoing]:
    return [replace(each, reply_to=message_id) for each in messages]


def _speaker(post: Post) -> str:
    """Empty for the referee, for whom the bot speaks as itself."""
    if post.speaker or post.author is None:
        return post.speaker
    return f"{post.author.name} (GM)" if post.author.is_gm else post.author.name


def _notes_above(copy: DiscordCopy) -> Iterator[Line]:
    if copy.round and copy.round.stage == Stage.UNDONE:
        yield small_print(UNDONE_SINCE)
    if copy.original_id:
        yield small_print("As edited on the web:")
    # One channel can show several threads, so it says when it turns from one to another.
    earlier = copy.channel.copies.filter(pk__lt=copy.pk).select_related("post").last()
    scene = copy.post.scene
    if scene and not copy.channel.scene_id:
        before = earlier.post.scene if earlier else current_scene(scene.campaign)
        if scene != before:
            yield small_print(f"In {scene.title}")


def _words(post: Post, notes: list[Line]) -> list[Outgoing]:
    image, lines = post.image, [*notes, *post_lines(post.html)]
    if image and image.description:
        lines.append(small_print(image.description))
    messages = [Outgoing(text) for text in fit_lines(lines)]
    if image:
        return _attached_to_last(messages, [image_file(image)])
    return messages


def _report(post: Post, notes: list[Line]) -> list[Outgoing]:
    assert post.report
    document, files = with_files(post.campaign, report_document(post.report, post.board, PUBLIC))
    # The notes have room of their own, so that one more of them moves no text to another message.
    texts = fit_lines(lines_of(document), MESSAGE_LENGTH - _ROOM_FOR_NOTES)
    if len(texts) > MESSAGES_A_REPORT:
        name = "story.txt" if post.board == Board.IG else "results.txt"
        files.append((name, write(document, Format.TEXT).encode()))
        texts = [texts[0], "-# That is how it begins. The file has it all."]
    if texts:
        texts[0] = "\n".join([*fit_lines(notes, _ROOM_FOR_NOTES - 1)[:1], texts[0]])
    return _attached_to_last([Outgoing(text) for text in texts], files)


def _attached_to_last(messages: list[Outgoing], files: list[File]) -> list[Outgoing]:
    if not files:
        return messages
    *earlier, last = messages or [Outgoing()]
    return [*earlier, replace(last, files=files)]
