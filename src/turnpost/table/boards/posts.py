"""Writing, editing and hiding posts.

An edit keeps the earlier text as a revision, and can never change a roll.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from django.utils import timezone

from turnpost.errors import TurnpostError, listed
from turnpost.table import limits
from turnpost.table.accounts.members import check_present, members_of
from turnpost.table.boards import markdown
from turnpost.table.boards.images import Picture, save_image
from turnpost.table.boards.pages import link_pages
from turnpost.table.boards.private_lines import (
    Passage,
    as_read_by,
    passages_of,
    people_by_name,
    read_passages,
    refuse_private_lines,
    wording_for,
)
from turnpost.table.boards.scenes import current_scene, thread_to_write_in
from turnpost.table.boards.sheet_rolls import SheetRolls
from turnpost.table.boards.unread import mark_unread
from turnpost.table.boards.visibility import may_see
from turnpost.table.cleaning import clean_text, storable
from turnpost.table.dice_record import check_cannot_fail, roll_freely
from turnpost.table.discord.copies import queue_change, queue_post
from turnpost.table.errors import Forbidden, Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Board, Campaign, Character, Image, Member, Post, Scene
from turnpost.table.models.accounts import PLAYING_ROLES
from turnpost.table.models.outbox import LetterKind
from turnpost.table.outbox.notices import notify
from turnpost.table.permissions import check_plays, is_in_thread
from turnpost.text.inline_rolls import AskedRoll


@dataclass(frozen=True, slots=True)
class NewPost:
    """What a member has entered for a post or a draft."""

    text: str
    character: Character | None = None
    whisper_to: Sequence[Member] | None = None
    """None for everyone. The GMs hear every whisper, so an empty list is for them alone."""
    needs_gm: bool = False
    picture: Picture | None = None
    picture_description: str = ""
    scene: Scene | None = None
    """None for the main thread."""


def write_post(member: Member, board: str, new: NewPost) -> Post:
    """Saves a post and rolls its inline dice, which are secret unless everyone may read them."""
    text = _clean_post(member, new.text)
    if not text and not new.picture:
        raise Refused("Write something first.")
    refuse_private_lines(new.picture_description, "An image's description")
    sheet = SheetRolls(member, new.character)
    passages = _read_post(member, text, sheet)
    if new.whisper_to is not None:
        _check_hear_whisper(member, passages, new.whisper_to)
    elif text and not as_read_by(passages, None).text:
        # An empty post would tell the others that there is a secret.
        new = replace(new, whisper_to=_named_in(passages, member))
    is_whisper = new.whisper_to is not None
    with write_as(member, PLAYING_ROLES, "post"):
        check_post_rate(member)
        scene = thread_to_write_in(member, new.scene)
        in_secret = is_whisper or bool(scene and scene.is_private)
        _check_in_thread(scene, [*_named_in(passages, member), *(new.whisper_to or ())])
        if new.character:
            check_may_post_as(member, new.character, in_secret)
        for recipient in new.whisper_to or ():
            check_present(member.campaign, recipient)
        post = Post(
            campaign=member.campaign,
            board=Board(board),
            scene=scene,
            author=member,
            is_whisper=is_whisper,
        )
        post.needs_gm = new.needs_gm
        if new.whisper_to:
            told = (m.label for m in members_of(member.campaign) if m in new.whisper_to)
            post.recipient_names = ", ".join(sorted(told))
        if new.character:
            post.character, post.speaker = new.character, new.character.name
        if new.picture:
            post.image = save_image(member.campaign, new.picture, new.picture_description)
        for passage in passages:
            secret = in_secret or passage["readers"] is not None
            asked = [AskedRoll(roll["source"]) for roll in passage["rolls"]]
            passage["rolls"] = [_roll_inline(member, roll, sheet, secret, scene) for roll in asked]
        _set_text(post, member, passages)
        post.save()
        post.recipients.set(new.whisper_to or ())
        notify_of_post(post)
        queue_post(post)
        return post


def render_ahead(member: Member, text: str, speaker: Character | None = None) -> None:
    """Does the slow part of saving this text as a post, which `markdown` then remembers.

    Call it before the transaction. It leaves any refusal for the saving to make.
    """
    with suppress(TurnpostError):
        passages = _read_post(member, _clean_post(member, text), SheetRolls(member, speaker))
        _set_text(Post(speaker=speaker.name if speaker else ""), member, passages)


def post_report(
    campaign: Campaign,
    board: str,
    report: dict[str, Any],
    public_text: str,
    *,
    author: Member | None = None,
    secret: bool = False,
    scene: Scene | None = None,
) -> Post:
    """Posts a saved Report, and notifies nobody. Needs the campaign's lock.

    A secret one is a whisper to the GMs: other players cannot tell that it exists.
    """
    post = Post(campaign=campaign, board=Board(board), author=author, is_whisper=secret)
    post.scene, post.report = scene or current_scene(campaign), report
    post.searchable = " ".join(storable(public_text).casefold().split())
    post.save()
    queue_post(post)
    return post


def preview_post(member: Member, text: str, speaker: Character | None = None) -> str:
    """The HTML for this text as its author would read it, with its dice not rolled."""
    passages = _read_post(member, _clean_post(member, text), SheetRolls(member, speaker))
    return markdown.render_html(
        as_read_by(passages, member).text,
        has_private_lines=True,
        has_speaker=speaker is not None,
        mentions=_find_mentions(member, passages),
    )


def edit_post(member: Member, post: Post, text: str) -> None:
    text = _clean_post(member, text)
    with write_as(member, PLAYING_ROLES, "edit a post"):
        post.refresh_from_db()
        if not may_edit(member, post):
            raise Forbidden("You can edit only your own words.")
        if text == wording_for(post, member).text:
            return
        earlier = passages_of(post)
        passages = read_passages(member, text, earlier)
        if not as_read_by(passages, None if post.text else member).text and not post.image_id:
            raise Refused("A post cannot be empty, for any of its readers. Hide it instead.")
        _check_in_thread(
            post.scene,
            [m for m in _named_in(passages, member) if m not in _named_in(earlier, member)],
        )
        if post.is_whisper:
            _check_hear_whisper(member, passages, list(post.recipients.all()))
        if post.revisions.count() >= limits.EDITS_A_POST:
            raise Refused(f"A post can be edited {limits.EDITS_A_POST} times. Write a new one.")
        _carry_rolls_over(earlier, passages)
        times = [
            post.edited_at or post.created_at,
            *map(datetime.fromisoformat, post.edited_for.values()),
        ]
        post.revisions.create(
            text=post.text, html=post.html, passages=post.passages, written_at=max(times)
        )
        members = members_of(member.campaign)
        called = [reader for reader in members if post.mentions_member(reader)]
        _note_edit(post, earlier, passages, members)
        _set_text(post, member, passages)
        post.save()
        queue_change(post)
        for reader in members:
            if post.mentions_member(reader) and reader not in called and may_see(reader, post):
                mark_unread(reader, post)
                notify([reader], LetterKind.POST, post=post)


def remove_image(member: Member, post: Post) -> None:
    """Deletes a post's image for good."""
    with write_as(member, PLAYING_ROLES, "remove an image"):
        post.refresh_from_db()
        if not may_mark(member, post):
            raise Forbidden("Only a post's author or a GM can remove its image.")
        Image.objects.filter(pk=post.image_id or 0).only("pk").delete()
        post.image, post.edited_at = None, timezone.now()
        post.html = post.html or "<p><em>The image has been removed.</em></p>"
        _set_searchable(post)
        post.save()
        queue_change(post)


def set_hidden(member: Member, post: Post, hidden: bool) -> None:
    """A hidden post is seen only by its author and the GMs."""
    with write_as(member, PLAYING_ROLES, "hide a post"):
        post.refresh_from_db()
        if reason := why_not_hide(member, post):
            raise Forbidden(reason)
        post.hidden_at, post.hidden_by = (timezone.now(), member) if hidden else (None, None)
        post.save(update_fields=["hidden_at", "hidden_by"])
        queue_change(post)


def set_needs_gm(member: Member, post: Post, needed: bool) -> None:
    with write_as(member, PLAYING_ROLES, "mark a post"):
        if not may_mark(member, post):
            raise Forbidden("Only a post's author or a GM can mark it.")
        post.needs_gm = needed
        post.save(update_fields=["needs_gm"])


def may_edit(member: Member, post: Post) -> bool:
    return member.plays and post.author_id == member.pk and post.report is None


def may_mark(member: Member, post: Post) -> bool:
    """Whether this member may mark the post as needing the GM, or clear that mark."""
    theirs = member.is_gm or (member.plays and post.author_id == member.pk)
    return theirs and post.author_id is not None and post.campaign_id == member.campaign_id


def why_not_hide(member: Member, post: Post) -> str:
    """The reason why this member may not hide or unhide this post. Empty if they may."""
    if post.author_id is None:
        return "The referee's posts are the record. Undo the round instead."
    if not may_mark(member, post):
        return "Only a post's author or a GM can hide it."
    if member.is_gm:
        return ""
    if wording_for(post, member).rolls or post.report:
        return "Only a GM can hide a post that has a roll in it."
    return "A GM hid this post." if post.hidden_by_id not in (None, member.pk) else ""


def check_may_post_as(member: Member, character: Character, in_secret: bool) -> None:
    """A hidden character can post only in secret."""
    check_plays(member, character)
    if character.hidden and not in_secret:
        raise Refused(
            f"{character.name} is hidden, and this would tell everyone of them. "
            "Keep it secret, or have them revealed first."
        )


def check_post_rate(member: Member) -> None:
    for most, span, words in (
        (limits.POSTS_A_MINUTE, timedelta(minutes=1), "a minute"),
        (limits.POSTS_A_DAY, timedelta(days=1), "a day"),
    ):
        if member.posts.filter(created_at__gt=timezone.now() - span).count() >= most:
            raise Refused(f"You can make {most} posts {words}. Wait a little, then send it again.")


def notify_of_post(post: Post) -> None:
    """Tells everyone who may read a new post or whisper, apart from its author."""
    members = post.campaign.members.filter(removed_at=None)
    readers = [m for m in members if m.pk != post.author_id and may_see(m, post)]
    notify(readers, LetterKind.POST, post=post)


def _set_text(post: Post, author: Member, passages: list[Passage]) -> None:
    """Stores what is open where any code may read it, and the private lines apart."""
    post.text, post.rolls, _ = as_read_by(passages, None)
    post.mentions = _find_mentions(author, passages)
    post.html = markdown.render_html(
        post.text, post.rolls, has_speaker=bool(post.speaker), mentions=post.mentions
    )
    _set_searchable(post)
    private_lines = as_read_by(passages, author).private_lines
    for line in private_lines:
        html = markdown.render_html(line["text"], line["rolls"], has_private_lines=True)
        line["searchable"] = markdown.strip_html(html)
    post.passages = passages if private_lines else None


def _set_searchable(post: Post) -> None:
    described = post.image.description if post.image else ""
    post.searchable = f"{post.speaker} {markdown.strip_html(post.html)} {described}".casefold()


def _find_mentions(author: Member, passages: list[Passage]) -> dict[str, list[str]]:
    """Each name after an @, with the keys of those whom it means and who can read it."""
    if not any("@" in passage["text"] for passage in passages):
        return {}
    people, members = people_by_name(author), members_of(author.campaign)
    find = cache(lambda text: markdown.find_mentions(text, people))
    mentions: dict[str, list[str]] = {}
    for reader in members:
        for name in sorted(find(as_read_by(passages, reader).text)):
            is_the_gms = reader.is_gm and name.removeprefix("the ") in ("gm", "gms")
            if (reader in people[name] or is_the_gms) and reader != author:
                mentions.setdefault(name, []).append(reader.key)
    return mentions


def _note_edit(post: Post, old: list[Passage], new: list[Passage], members: list[Member]) -> None:
    """Marks the post as edited, for those whose reading of it has changed."""
    now = timezone.now()
    if as_read_by(old, None).text != as_read_by(new, None).text:
        post.edited_at, post.edited_for = now, {}
        return
    for reader in members:
        if as_read_by(old, reader).text != as_read_by(new, reader).text:
            post.edited_for[reader.key] = now.isoformat()


def _named_in(passages: list[Passage], author: Member) -> list[Member]:
    """Those whom the private lines are for, apart from their author and the GMs."""
    keys = {key for passage in passages for key in passage["readers"] or ()} - {author.key}
    members = members_of(author.campaign) if keys else []
    return [member for member in members if member.key in keys and not member.is_gm]


def _check_hear_whisper(author: Member, passages: list[Passage], told: Sequence[Member]) -> None:
    if outside := [member.label for member in _named_in(passages, author) if member not in told]:
        raise Refused(f"A private line is for {listed(outside)}, whom this whisper does not reach.")


def _read_post(author: Member, text: str, sheet: SheetRolls) -> list[Passage]:
    _check_rolls(text, sheet)
    return read_passages(author, text)


def _check_in_thread(scene: Scene | None, told: Sequence[Member]) -> None:
    if outside := sorted({member.name for member in told if not is_in_thread(member, scene)}):
        raise Refused(f"Nothing was posted, as this thread does not reach {listed(outside)}.")


def _clean_post(author: Member, text: str) -> str:
    return link_pages(author, clean_text(text, "A post", limits.POST_CHARACTERS))


def _check_rolls(text: str, sheet: SheetRolls) -> list[AskedRoll]:
    """The text's inline rolls. One that cannot be rolled is refused."""
    asked = markdown.find_rolls(text)
    if len(asked) > limits.ROLLS_A_POST:
        raise Refused(f"A post can have {limits.ROLLS_A_POST} rolls, and this has {len(asked)}.")
    for roll in asked:
        clean_text(roll.label, "A roll's label", 200)
        if not sheet.read(roll):
            check_cannot_fail(roll.expression)
    return asked


def _carry_rolls_over(old: list[Passage], new: list[Passage]) -> None:
    """Gives the edited passages their results. Each roll must stay, and for the same readers."""

    def asked(passages: list[Passage]) -> list[tuple[str, list[str] | None]]:
        return [(roll["source"], part["readers"]) for part in passages for roll in part["rolls"]]

    if asked(new) != asked(old):
        if not asked(old):
            raise Refused("An edit cannot add a roll. Roll in a new post.")
        rolls = listed(f"[[{source}]]" for source, _ in asked(old))
        raise Refused(f"An edit cannot add, change, move or remove a roll. Keep exactly {rolls}.")
    results = (roll for passage in old for roll in passage["rolls"])
    for passage in new:
        passage["rolls"] = [next(results) for _ in passage["rolls"]]


def _roll_inline(
    member: Member, asked: AskedRoll, sheet: SheetRolls, secret: bool, scene: Scene | None
) -> markdown.InlineRoll:
    if found := sheet.read(asked):
        check_may_post_as(member, found.character, secret)
        return sheet.roll(asked, found, secret, scene)
    roll = roll_freely(member, asked.expression, asked.label, secret).roll
    working = roll.working if len(roll.faces) <= limits.DICE_SHOWN_A_ROLL else str(roll.total)
    made: markdown.InlineRoll = {"source": asked.source, "working": working, "total": roll.total}
    if roll.against is not None:
        made["verdict"] = roll.verdict()
    return made
