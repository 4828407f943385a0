"""A prepared query gives what the same queryset would, whoever asked it first."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product

import pytest
from django.db import connection
from django.utils import timezone

from tests.table.helpers import make_character, make_table
from turnpost.table.boards.posts import NewPost, write_post
from turnpost.table.boards.scenes import open_thread
from turnpost.table.boards.visibility import visible_posts
from turnpost.table.models import Campaign, Member, Role
from turnpost.table.prepared import prepared


def posts_on(campaign, member, board):
    return visible_posts(campaign, member).filter(board=board).order_by("pk").values_list("text")


def table_with_secrets(name):
    table = make_table(name=name)
    thread = open_thread(table.gm, "Aside", [make_character(table.campaign, "Wren", table.ann)])
    for board in ("ig", "oog"):
        write_post(table.gm, board, NewPost(f"{name} {board} for all"))
        write_post(table.gm, board, NewPost(f"{name} {board} for Bob", whisper_to=[table.bob]))
        write_post(table.gm, board, NewPost(f"{name} {board} for Wren", scene=thread))
    return table


def test_each_reader_gets_their_own_rows_as_they_are_now(db):
    fetch, one, two = prepared(posts_on), table_with_secrets("One"), table_with_secrets("Two")

    def compare():
        members = [None, *Member.objects.all()]
        for asked in product(Campaign.objects.all(), members, ("ig", "oog")):
            assert fetch(*asked) == list(posts_on(*asked))

    compare()
    assert fetch(two.campaign, two.bob, "ig") == [("Two ig for all",), ("Two ig for Bob",)]
    assert fetch(two.campaign, one.gm, "ig") == []
    Member.objects.filter(pk=one.co_gm.pk).update(role=Role.PLAYER)
    Member.objects.filter(pk=one.bob.pk).update(removed_at=timezone.now())
    Campaign.objects.filter(pk=two.campaign.pk).update(open_to_read=True)
    write_post(one.gm, "ig", NewPost("Later"))
    compare()


def test_it_is_built_once_and_rows_know_their_owner(db, django_assert_num_queries):
    built = []

    @prepared
    def members(campaign, *, role):
        built.append(role)
        return campaign.members.filter(role=role).select_related("user")

    one, two = make_table(), make_table()
    members(one.campaign, role=Role.GM)
    built.clear()
    with django_assert_num_queries(1):
        [gm] = members(two.campaign, role=Role.GM)
        assert (gm, gm.name) == (two.gm, "Gwen")
        assert gm.campaign is two.campaign
    assert built == []
    assert members(two.campaign, role=Role.CO_GM) == [two.co_gm]


@pytest.mark.parametrize(
    ("build", "value"),
    [
        (lambda name: Campaign.objects.filter(name=name.upper()), "dock"),
        (lambda name: Campaign.objects.filter(name__contains=name), "dock"),
        (lambda number: Campaign.objects.filter(pk__gt=number - 1), 5),
        (lambda number: Campaign.objects.all()[:number], 5),
    ],
)
def test_a_query_that_looks_at_its_argument_is_refused(db, build, value):
    with pytest.raises(TypeError, match="looks at an argument"):
        prepared(build)(value)


def test_a_member_given_by_keyword_is_refused_since_their_role_can_change(db):
    table = make_table()
    with pytest.raises(TypeError, match="positional"):
        prepared(posts_on)(table.campaign, member=table.gm, board="ig")


def test_threads_share_a_statement_and_keep_their_own_values(transactional_db):
    names = prepared(lambda key: Campaign.objects.filter(key=key).values_list("name", flat=True))
    campaigns = [Campaign.objects.create(name=f"No. {n}", rules="3d6") for n in range(4)]

    def ask_often(campaign):
        try:
            return {name for _ in range(100) for name in names(campaign.key)}
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(ask_often, campaigns)) == [{each.name} for each in campaigns]
