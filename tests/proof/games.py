"""Fights that go on for as long as a proof needs, and what must be true of any campaign."""

from collections import Counter

from tests.table.fights import example, make_party
from turnpost.files.dice_record import verify_record
from turnpost.table.dice_record import record_file
from turnpost.table.models import Board, Game, Letter, Stage
from turnpost.table.models.game import EntryKind
from turnpost.table.models.outbox import LetterKind
from turnpost.table.models.rounds import LIVE
from turnpost.table.rounds.lifecycle import start_fight
from turnpost.table.rounds.steps import take_gm_step

RULES = ("narnia", "3d6")
STURDY = {"narnia": {"hp": 900, "sdc": 900}, "3d6": {"dr": 50}}


def long_fight(rules="narnia", *, publishes_itself=True):
    """Ann and Bob have a PC each, and nobody falls. `table.pcs` are their seats."""
    sheets = [s | STURDY[rules] for s in example(rules)["fighters"] if s.get("player") != "Cy"]
    table = make_party(rules, sheets)
    pace = {"deadline_hours": 72, "publishes_itself": publishes_itself}
    Game.objects.filter(campaign=table.campaign).update(**pace)
    start_fight(table.gm)
    table.pcs = [member.characters.get() for member in (table.ann, table.bob)]
    return table


def crowded_fight(rules, fighters, places=()):
    """The example's PCs, and NPCs on two sides who attack each other and do not fall."""
    sheets = [sheet | STURDY[rules] for sheet in example(rules)["fighters"]]
    npc = next(sheet for sheet in sheets if not sheet.get("player"))
    sides = sheets[0]["side"], npc["side"]
    more = [
        npc | {"name": f"Extra {n}", "side": sides[n % 2]} for n in range(len(sheets), fighters)
    ]
    table = make_party(rules, sheets + more)
    for place in places:
        take_gm_step(table.gm, "add_place", place)
    start_fight(table.gm)
    return table


def published(campaign):
    return campaign.rounds.filter(stage=Stage.PUBLISHED).count()


def check_record(campaign):
    assert verify_record(record_file(campaign).encode()).faults == []


def check_rounds_are_whole(campaign):
    """In a fight with no undo, each round has left all its traces once, or none of them."""
    game, rounds = Game.objects.get(campaign=campaign), list(campaign.rounds.order_by("pk"))
    *done, live = rounds
    assert [round.serial for round in rounds] == list(range(1, game.rounds + 1))
    assert [round.stage for round in done] == [Stage.PUBLISHED] * len(done)
    assert live.stage in LIVE
    assert (live.seed, live.seed.is_revealed) == (game.seed, False)
    assert all(round.seed.is_revealed for round in done)

    results = campaign.log.filter(kind=EntryKind.ROUND).order_by("pk")
    assert [entry.pk for entry in results] == [round.result_id for round in done]
    assert all(round.report for round in done)
    assert game.latest == campaign.log.latest("pk")

    chained = [entry.body for entry in campaign.record.order_by("number")]
    assert [b["scope"] for b in chained if b["kind"] == "round"] == [r.scope for r in done]
    check_record(campaign)

    reports = campaign.posts.filter(board=Board.OOG, report__isnull=False)
    assert reports.count() == 1 + len(done)  # the first is the call to arms
    letters = Letter.objects.filter(member__campaign=campaign, kind=LetterKind.RESULTS)
    owed = {(round.pk, member.pk): 1 for round in done for member in campaign.members.all()}
    assert Counter(letters.values_list("round", "member")) == owed
