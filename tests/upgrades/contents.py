"""What a campaign holds, as plain data, to compare with what it held when it was stored."""

import json
from hashlib import sha256

from turnpost.engine.reports import summaries
from turnpost.engine.secrets import GM, redact
from turnpost.table.models import Role
from turnpost.table.play import load_play
from turnpost.table.rounds import desk
from turnpost.table.rounds.proposals import confirm_proposal
from turnpost.table.rounds.publishing import publish_round


def contents_of(campaign):
    """Only what people entered, and no wording of ours. It may gain keys, but never lose one."""
    play = load_play(campaign)
    fight, picture = play.fight, play.fight.places.picture

    def rows(query, fields):
        return [*query.order_by("pk").values(*fields.split())]

    def of_characters(relation, fields):
        each = campaign.characters.order_by("pk")
        return [row for one in each for row in rows(getattr(one, relation), fields)]

    contents = {
        "house_rules": fight.house.model_dump(mode="json"),
        "sheets": {name: f.sheet.model_dump(mode="json") for name, f in fight.fighters.items()},
        "places": {
            name: [dict(place.near), place.cover, place.exit, place.hidden, place.pin]
            for name, place in fight.places.items()
        },
        "map_picture": sha256(campaign.images.get(key=picture.key).data).hexdigest(),
        "images": rows(campaign.images, "description width height size"),
        "characters": rows(campaign.characters, "name member__user__name colour former_names"),
        "threads": rows(campaign.scenes, "title number is_private"),
        "posts": rows(campaign.posts.filter(report=None), "board speaker text scene__title"),
        "pages": [
            [page.title, page.is_private, page.pictures.count(), rows(page.versions, "text")]
            for page in campaign.pages.order_by("pk")
        ],
        "orders": rows(play.round.orders, "character__name text description is_locked"),
        "proposals": rows(play.round.proposals, "character__name words text"),
        "roll_calls": of_characters("roll_calls", "skill reason"),
        "discord_links": rows(campaign.discord_links, "member__user__name discord_id allows_dms"),
        "stock": rows(campaign.stock_sheets, "name"),
    }
    return json.loads(json.dumps(contents))


def play_on(campaign):
    """Publishes the live round, and returns its public dice and the fighters after it."""
    gm, round = campaign.members.get(role=Role.GM), load_play(campaign).round
    entries = campaign.record.count()
    for proposal in round.proposals.all():
        confirm_proposal(gm, round.key, proposal.character, proposal.key)
    desk.edit_story(gm, round.key, "And so it went on.")
    publish_round(gm, round.key)
    rolls = {
        roll["key"]: roll["total"]
        for entry in campaign.record.filter(number__gt=entries)
        if entry.body["kind"] == "rolls" and entry.body["scope"] == round.scope
        for roll in entry.body["rolls"]
    }
    return {"rolls": rolls, "fighters": redact(summaries(load_play(campaign).fight), GM)}


def holds(new, old):
    """Whether `new` has all of `old`. It may have gained keys, at any depth."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old
