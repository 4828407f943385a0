"""Which posts a member has not read. Each post is read or unread by itself.

A member has a mark on each board, at the newest post that they have read. Everything after it is
unread, and so is any earlier post with an `UnreadPost` row. So somebody who reads in order has no
rows, and scenes can still be read in any order.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.db import connection, transaction
from django.db.models import Count, Exists, OuterRef, QuerySet, Value

from turnpost.table.boards.visibility import visible_posts
from turnpost.table.models import Board, Member, Post, Scene, UnreadPost
from turnpost.table.prepared import prepared

# Counting stops here, so that it costs the same after a day away as after a year.
MOST_UNREAD = 100
WAIT_MILLISECONDS = 250


@dataclass(frozen=True, slots=True)
class Unread:
    """The oldest unread posts of a board or a scene."""

    ids: tuple[int, ...] = ()

    def __len__(self) -> int:
        return len(self.ids)

    def __str__(self) -> str:
        return f"{MOST_UNREAD - 1}+" if len(self) >= MOST_UNREAD else str(len(self))

    def may_hold(self, post_id: int) -> bool:
        """Whether the post is unread, or lies beyond where the counting stopped."""
        return post_id in self.ids or (len(self) >= MOST_UNREAD and post_id > self.ids[-1])


def unread_of(member: Member) -> dict[str, Unread]:
    return {board: unread_in(member, board) for board in Board}


def unread_in(member: Member, board: str, scene: Scene | None = None) -> Unread:
    mark = getattr(member, f"read_{board}")
    return Unread(tuple(_oldest_unread(member, board, mark, scene, only_public=False)))


def unread_in_public(member: Member, board: str) -> Unread:
    mark = getattr(member, f"read_{board}")
    return Unread(tuple(_oldest_unread(member, board, mark, None, only_public=True)))


def unread_by_scene(member: Member, board: str | None = None) -> dict[int | None, int]:
    """How many posts are unread in each thread, by its id, on one board or on both."""
    counts: Counter[int | None] = Counter()
    for each in [board] if board else Board.values:
        for scene_id, count in _counts_by_scene(member, each, getattr(member, f"read_{each}")):
            counts[scene_id] += count
    return dict(counts)


@prepared
def _counts_by_scene(member: Member, board: str, mark: int) -> QuerySet[Post, tuple[Any, ...]]:
    posts = _by_others(member, board)
    newer = posts.filter(pk__gt=mark).values_list("scene").annotate(Count("pk"))
    skipped = _skipped(member, posts).values_list("post__scene").annotate(Count("pk"))
    return newer.union(skipped, all=True)


@prepared
def _oldest_unread(
    member: Member, board: str, mark: int, scene: Scene | None, *, only_public: bool
) -> QuerySet[Post, int]:
    posts = _by_others(member, board)
    if scene:
        posts = posts.filter(scene=scene)
    if only_public:
        posts = posts.exclude(scene__is_private=True)
    newer = posts.filter(pk__gt=mark).values_list("id", flat=True)
    return newer.union(_skipped(member, posts).values_list("post")).order_by("id")[:MOST_UNREAD]


def _skipped(member: Member, posts: QuerySet[Post]) -> QuerySet[UnreadPost]:
    """Asked from the side of the member's rows, which are few, so that no board is read through."""
    return UnreadPost.objects.filter(Exists(posts.filter(pk=OuterRef("post"))), member=member)


def unread_mentions(member: Member, unread: dict[str, Unread]) -> list[Post]:
    ids = [post_id for new in unread.values() for post_id in new.ids]
    posts = Post.objects.filter(pk__in=ids, mentions__icontains=member.key)
    return list(posts.select_related("author__user").order_by("pk"))


def mark_read(member: Member, board: str, keys: Collection[str]) -> None:
    """Marks these posts as read, and no others."""
    mark, posts = f"read_{board}", _by_others(member, board)
    with _marking(member):
        seen = list(posts.filter(key__in=keys).values_list("pk", flat=True))
        UnreadPost.objects.filter(member=member, post__in=seen).delete()
        if max(seen, default=0) > getattr(member, mark):
            passed = posts.filter(pk__gt=getattr(member, mark), pk__lt=max(seen))
            _keep_unread(member, passed.exclude(pk__in=seen))
            setattr(member, mark, max(seen))
            member.save(update_fields=[mark])


def mark_all_read(member: Member, board: str, up_to: Post) -> None:
    """Marks a board as read up to a post, so that one which has come since stays unread.

    Private threads are not on that page, and keep their marks.
    """
    mark = f"read_{board}"
    with _marking(member):
        skipped = UnreadPost.objects.filter(member=member, post__board=board, post__lte=up_to.pk)
        skipped.exclude(post__scene__is_private=True).delete()
        passed = _by_others(member, board).filter(pk__gt=getattr(member, mark), pk__lte=up_to.pk)
        _keep_unread(member, passed.filter(scene__is_private=True))
        setattr(member, mark, max(getattr(member, mark), up_to.pk))
        member.save(update_fields=[mark])


def mark_unread(member: Member, post: Post) -> None:
    with _marking(member):
        if post.pk <= getattr(member, f"read_{post.board}"):
            UnreadPost.objects.get_or_create(member=member, post=post)


def _by_others(member: Member, board: str) -> QuerySet[Post]:
    return visible_posts(member.campaign, member).filter(board=board).exclude(author=member)


def _keep_unread(member: Member, posts: QuerySet[Post]) -> None:
    """One statement, since a newcomer who jumps to the end passes years of posts."""
    select, values = posts.values_list("id", Value(member.pk)).query.sql_with_params()
    with connection.cursor() as cursor:
        table = UnreadPost._meta.db_table
        cursor.execute(f"INSERT INTO {table} (post_id, member_id) {select}", values)


@contextmanager
def _marking(member: Member) -> Iterator[None]:
    """A transaction on one member's marks, which gives up soon if SQLite is busy.

    Browsers send marks as people scroll, and if those waited they would use up every thread.
    """
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        if is_sqlite:
            [usual] = cursor.execute("PRAGMA busy_timeout").fetchone()
            cursor.execute(f"PRAGMA busy_timeout = {WAIT_MILLISECONDS}")
        try:
            with transaction.atomic():
                locked = Member.objects.select_for_update(no_key=True)
                member.refresh_from_db(fields=["read_ig", "read_oog"], from_queryset=locked)
                yield
        finally:
            if is_sqlite:
                connection.connection.execute(f"PRAGMA busy_timeout = {usual}")
