"""What a message in a channel does at the table.

It is a post, unless it has a line that starts "Order:" or "Whisper". Other commands are left to
direct messages, since "close" or "help" in a channel is as likely to be chat. Each `read_` function
does the parsing, and returns the function that saves and gives the reply.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from turnpost.discord.boards.channel_message import SEEN_BY_ALL, STILL_SEEN, ChannelMessage, Save
from turnpost.discord.boards.orders import (
    has_commands,
    has_whisper,
    read_commands,
    read_order_in,
    round_ordered_by,
)
from turnpost.discord.boards.replies import Remark
from turnpost.errors import RulesetError, TurnpostError
from turnpost.markup import Paragraph
from turnpost.messages.commands import COMMANDS
from turnpost.messages.exchange import Exchange
from turnpost.table.accounts.members import playable_characters
from turnpost.table.boards import posts
from turnpost.table.boards.private_lines import has_private_lines
from turnpost.table.discord.copies import note_original, note_original_deleted
from turnpost.table.errors import Refused, describe_refusal
from turnpost.table.locking import lock_campaign
from turnpost.table.models import (
    Board,
    Character,
    Member,
    Post,
)

T = TypeVar("T")

_POSTING = {"ig": Board.IG, "ask": Board.IG, "oog": Board.OOG}
_WHISPER = re.compile(r"^\W*whisper", re.I | re.M)
_LABEL = re.compile(r"[*_]*(?P<label>[^:\n*_]{1,100})[*_]*:(?:[*_]*\s|$)\s*")

_NO_SEAT = (
    "Only the players' messages become part of the game, so I leave yours as they are. "
    "To play, use /join."
)
_SPECTATING = "You are watching this game, so your messages stay here and are not part of it."
_CLOSED = "This part of the game is closed, so what is written here is no longer posted."


def read_new(message: ChannelMessage) -> Save:
    """A message that has done nothing so far, which may be a refused one that has been mended."""
    member, channel = message.member, message.channel
    if not (message.text or message.picture):  # such as a sticker
        return lambda: None
    if channel.copies.filter(original_id=message.arrival.message_id).exists():
        return lambda: None  # It is a post from before its author was unlinked.
    if channel.campaign.closed_at or (channel.scene and channel.scene.closed_at):
        return lambda: Remark(Paragraph(_CLOSED), once="closed")
    if member is None or not member.plays:
        advice = Paragraph(_SPECTATING if member else _NO_SEAT)
        return lambda: Remark(advice, once="spectating" if member else "no seat")

    def read() -> Save:
        return (read_commands if has_commands(message) else _read_post)(message, member)

    return _or_refusal(message, read, "This was not posted. Edit it to try again.")


def read_edit(message: ChannelMessage) -> Save:
    member, post = message.member, message.arrival.post
    if member is None or not member.plays:
        return lambda: None
    if post is None:
        advice = "An edit changes no order and no whisper. Send it again."
        return lambda: Remark(Paragraph(advice), pings=True)
    outcome = "The post stays as it was before this edit."
    return _or_refusal(message, lambda: _read_edited_post(message, member, post), outcome)


def read_deletion(message: ChannelMessage) -> Save:
    """Deleting a message hides its posts, with two exceptions.

    Whoever deletes a secret that they wrote in the open wants it kept, and not withdrawn. And a
    message that an edit on the web has outdated is deleted to tidy up, often by the bot itself.
    """
    arrival, channel, member = message.arrival, message.channel, message.arrival.member
    copies = channel.copies.filter(original_id=arrival.message_id)
    warnings = channel.replies.filter(message_id=arrival.message_id, is_to_a_secret=True)

    def save() -> Remark | None:
        if member is None:  # It did nothing, or its author is no longer linked.
            return None
        remark = None
        # A message with commands in it may have made several posts, and has none of its own.
        made = [arrival.post] if arrival.post else [copy.post for copy in copies]
        for post in [] if warnings.exists() else made:
            is_outdated = copies.filter(post=post).exclude(original_text=post.text).exists()
            if post.passages or post.hidden_at or is_outdated:
                continue
            try:
                posts.set_hidden(member, post, True)
            except Refused as refusal:
                if not post.rolls:  # The campaign is closed, say. That is no reason to put it back.
                    return None
                remark = Remark(Paragraph(str(refusal), "The post stays."))
        note_original_deleted(channel, arrival.message_id)
        return remark

    return save


def _or_refusal(message: ChannelMessage, read: Callable[[], Save], outcome: str) -> Save:
    """A refusal, when reading or when saving, undoes all of the message and becomes the reply."""

    def attempt(step: Callable[[], T]) -> T | Remark:
        try:
            return step()
        except RulesetError:  # Not the writer's fault: the message is kept, and tried again.
            raise
        except TurnpostError as refusal:
            return _refusal(message, refusal, outcome)

    save = attempt(read)
    if isinstance(save, Remark):
        return lambda: save
    return lambda: attempt(lock_campaign(message.channel.campaign)(save))


def _refusal(message: ChannelMessage, refusal: TurnpostError, outcome: str) -> Remark:
    """The reason is shown to all only if its writer knows no more than they do."""
    why, member = describe_refusal(refusal), message.member
    assert member
    if member.is_gm or member.characters.filter(hidden=True).exists():
        return Remark(Paragraph("", outcome), [Paragraph(why)], pings=True)
    if has_private_lines(message.text) or _WHISPER.search(message.text):
        return Remark(Paragraph(STILL_SEEN, outcome), [Paragraph(why)], pings=True)
    return Remark(Paragraph(why, outcome), pings=True)


def _read_post(message: ChannelMessage, member: Member) -> Save:
    arrival = message.arrival
    board, speaker, needs_gm, words = _read_label(message, member)
    if board == Board.IG and speaker is None:
        speaker = _usual_character(member)
    new = posts.NewPost(
        message.quotation + words,
        speaker,
        needs_gm=needs_gm,
        picture=message.picture,
        scene=message.thread,
    )
    posts.render_ahead(member, new.text, speaker)
    take_order = read_order_in(message, member, speaker, words) if speaker else None

    def save() -> Remark | None:
        post = posts.write_post(member, board, new)
        message.note_posts([post])
        arrival.member, arrival.post = member, post
        return SEEN_BY_ALL if post.passages else take_order and take_order()

    return save


def _read_edited_post(message: ChannelMessage, member: Member, post: Post) -> Save:
    if has_whisper(message):
        raise Refused("An edit cannot add a whisper.")
    words, speaker = _read_label(message, member).text, post.character
    text = message.quotation + words
    posts.render_ahead(member, text, speaker)
    take_order = read_order_in(message, member, speaker, words) if speaker else None

    def save() -> Remark | None:
        posts.edit_post(member, post, text)
        if post.image_id and not message.arrival.attachments:
            posts.remove_image(member, post)
        note_original(post, message.channel, message.arrival.message_id)
        if post.passages:
            return SEEN_BY_ALL
        if round := round_ordered_by(message):
            return Remark(Paragraph("Editing the post does not change your order."), round=round)
        return take_order and take_order()

    return save


class _Labelled(NamedTuple):
    board: str
    speaker: Character | None
    needs_gm: bool
    text: str


def _read_label(message: ChannelMessage, member: Member) -> _Labelled:
    """ "OOC: brb" is table talk wherever it is written, and in the story "Sarge: Halt!" is his."""
    plain = _Labelled(message.channel.board, None, False, message.text)
    found = _LABEL.match(message.text)
    if not (found and (words := message.text[found.end() :])):
        return plain
    label = " ".join(found["label"].split())
    cast = {character.name.casefold(): character for character in playable_characters(member)}
    for command in COMMANDS:
        if command.name in _POSTING and (use := command.pattern.fullmatch(label)):
            board, who = _POSTING[command.name], use["who"]
            if who and board == Board.OOG:  # "OOC to Bob:" is addressed to him, and open to all.
                return plain._replace(board=board)
            exchange = Exchange(message.as_text_message(member), COMMANDS)
            speaker = exchange.find_character(who, "{}") if who else None
            return _Labelled(board, speaker, command.name == "ask", words)
    if plain.board == Board.IG and label.casefold() in cast:
        return plain._replace(speaker=cast[label.casefold()], text=words)
    return plain


def _usual_character(member: Member) -> Character | None:
    """The one that a player last spoke as. A GM narrates, unless they name somebody."""
    own = [c for c in playable_characters(member) if c.present and not member.is_gm]
    if len(own) < 2:
        return next(iter(own), None)
    known = [character for character in own if not character.hidden] or own
    last = member.posts.filter(character__in=known).order_by("pk").last()
    return last.character if last else known[0]
