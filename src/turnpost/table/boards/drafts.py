"""Posts that are not yet sent.

A member can have several drafts in a thread. A page replaces only the draft that it was opened with
and the one that it saved itself, so it never destroys what was typed on another device.
"""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from turnpost.table import limits
from turnpost.table.boards.posts import NewPost
from turnpost.table.boards.scenes import current_scene, open_or_main, scenes_of
from turnpost.table.cleaning import clean_text
from turnpost.table.errors import Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Board, Draft, Member, Scene
from turnpost.table.models.accounts import PLAYING_ROLES
from turnpost.table.prepared import prepared


class Editor(NamedTuple):
    """One page in which a post is being written."""

    key: str = ""
    opened_with: str = ""
    """The `version` of the draft that it began from, if any."""


def drafts_of(member: Member, board: str, scene: Scene | None, is_main: bool) -> list[Draft]:
    """The newest first. The main thread takes over the drafts of scenes that have ended."""
    return _drafts_in(member, board, scene, is_main=is_main)


@prepared
def _drafts_in(
    member: Member, board: str, scene: Scene | None, *, is_main: bool
) -> QuerySet[Draft]:
    here = Q(scene=scene)
    if is_main:
        here |= Q(scene=None) | Q(scene__is_private=False, scene__closed_at__isnull=False)
    return member.drafts.filter(here, board=board).order_by("-pk")


def places_with_drafts(member: Member) -> list[tuple[Board, Scene | None]]:
    """Drafts that cannot be posted now are kept, out of sight, in case they can be again."""
    usable = scenes_of(member.campaign, member).filter(Q(closed_at=None) | Q(is_private=False))
    drafts = member.drafts.filter(Q(scene=None) | Q(scene__in=usable)).select_related("scene")
    ordered = drafts.order_by("board", "pk") if member.plays else ()
    return list(dict.fromkeys((Board(d.board), open_or_main(d.scene)) for d in ordered))


def save_draft(member: Member, board: str, new: NewPost, editor: Editor) -> None:
    # Room to spare, so that a post which has grown too long can be kept while it is cut.
    text = clean_text(new.text, "A draft", 5 * limits.POST_CHARACTERS)
    with write_as(member, PLAYING_ROLES, "post"):
        discard_drafts(member, board, new.scene, editor, text)
        if not text:
            return
        if member.drafts.filter(board=board, scene=new.scene).count() >= limits.DRAFTS_A_THREAD:
            raise Refused(f"You can keep {limits.DRAFTS_A_THREAD} drafts here. Discard one first.")
        draft = member.drafts.create(
            board=Board(board),
            scene=new.scene,
            editor=editor.key,
            text=text,
            character=new.character,
            is_whisper=new.whisper_to is not None,
            needs_gm=new.needs_gm,
        )
        draft.recipients.set(new.whisper_to or ())


def discard_drafts(
    member: Member, board: str, scene: Scene | None, editor: Editor, text: str = ""
) -> None:
    """Deletes this editor's drafts, and any that says just what it has now saved or posted."""
    for draft in drafts_of(member, board, scene, scene in (None, current_scene(member.campaign))):
        if draft.editor == editor.key or draft.version == editor.opened_with or draft.text == text:
            draft.delete()
