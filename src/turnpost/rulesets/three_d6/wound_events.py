"""Puts a wound into words and facts, whether an attack made it or one of the GM's steps.

A parameter called `numbers` is the audience that may see the fighter's numbers.
"""

from typing import Any

from turnpost.ruleset import (
    EVERYONE,
    Audience,
    Event,
    Narrator,
    Roll,
    Words,
    arithmetic,
    format_number,
    listed,
    say,
    secret,
)
from turnpost.rulesets.three_d6 import narration
from turnpost.rulesets.three_d6.body import (
    DEAD_AT,
    Body,
    Hit,
    ThreeD6Fight,
    ThreeD6Fighter,
    Wound,
    fatal_area,
)
from turnpost.rulesets.three_d6.status import describe_condition, summarize_body

_MOST_REROLLS_SPELT_OUT = 3


# The GM's steps


def damage_event(fighter: ThreeD6Fighter, hit: Hit, fight: ThreeD6Fight) -> Event:
    """For the GM's "damage" step."""
    name, area = fighter.name, hit.wound.area
    narrator = Narrator.of(fight).aside(name, area)
    struck = narrator.tell(narration.HARMED, target=fighter, area=area)
    return Event(
        "damage",
        fighter.audience,
        f"The GM deals damage to {name}, in the {area}.",
        (location_words(hit, fight), damage_words(hit, fighter, fight, dice=True)),
        (struck, narration.wound_story(fighter, hit, narrator)),
        touches=(name,),
        facts={"target": name, **hit_facts(hit, fight.numbers_of(fighter), EVERYONE)},
    )


def change_event(kind: str, fighter: ThreeD6Fighter, after: Body, fight: ThreeD6Fight) -> Event:
    """For the GM's "heal" and "set" steps."""
    name, before, numbers = fighter.name, fighter.state, fight.numbers_of(fighter)
    deed = f"heals {name}" if kind == "heal" else f"sets {name}'s numbers"
    changes = secret(numbers, f": {_change_words(before, after) or 'no change'}")
    story = narration.BECOMES[after.status] if after.status != before.status else ""
    if kind == "heal" and not story and after.status != "dead":
        story = narration.HEALED
    now = secret(numbers, summarize_body(after))
    return Event(
        kind,
        fighter.audience,
        (f"The GM {deed}", changes, "."),
        (_outcome_words(fighter, after, fight),),
        Narrator.of(fight).tell([story], target=fighter),
        touches=(name,),
        facts={"target": name, "status": after.status, "now": now},
    )


# Hits and wounds


def dice_words(roll: Roll) -> str:
    return arithmetic(roll.working, (), roll.total)


def location_words(hit: Hit, fight: ThreeD6Fight) -> str:
    """As in "Location 3 + 4 + 4 = 11: torso.", after any rolls that found a lost area."""
    if not hit.locations:
        return ""
    *again, last = hit.locations
    found = f"{dice_words(last)}: {hit.wound.area}."
    if len(again) > _MOST_REROLLS_SPELT_OUT:
        return f"Location {listed(str(r.total) for r in again)}: lost already. Again, {found}"
    struck = fight.house.chart.struck
    tries = (f"{dice_words(roll)}: {struck[roll.total]}, lost already. Again, " for roll in again)
    return f"Location {''.join(tries)}{found}"


def damage_words(hit: Hit, target: ThreeD6Fighter, fight: ThreeD6Fight, *, dice: bool) -> Words:
    """The damage and its effect. An NPC's DR and points are for those who see its numbers."""
    wound, total = hit.wound, hit.damage.total
    rolled = hit.damage.working if dice else format_number(total)
    sums = f"Damage {arithmetic(rolled, [(-hit.dr, 'DR')], total - hit.dr)}."
    if wound.amount:
        sums += f" {target.name}: {_change_words(wound.before, wound.after)}{_spill_words(wound)}."
    bare = f"Damage {arithmetic(rolled, (), total)}."
    effect = _outcome_words(target, wound.after, fight) if wound.amount else "No harm done."
    return secret(fight.numbers_of(target), sums, bare), " ", effect


def _change_words(before: Body, after: Body) -> str:
    """As in "torso 12 → 4, HT 12 → 10"."""
    pools = [(area, before.points(area), after.points(area)) for area in after.areas]
    pools.append(("HT", before.ht, after.ht))
    changes = (f"{name} {format_number(a)} → {format_number(b)}" for name, a, b in pools if a != b)
    return ", ".join(changes)


def _outcome_words(fighter: ThreeD6Fighter, after: Body, fight: ThreeD6Fight) -> Words:
    """What anyone can see of a change: areas lost, and the fighter's condition."""
    before, now = fighter.state, describe_condition(after)
    gone = [f"the {area}" for area in after.lost_since(before)]
    return say(
        "{who}{loses} is {still}{now}{why}.",
        who=fighter.name,
        loses=f" loses {listed(gone)}, and" if gone else "",
        still="still " if now == describe_condition(before) and not gone else "",
        now=now,
        why=_cause_words(after, fight.numbers_of(fighter)) if after.status != before.status else "",
    )


def hit_facts(hit: Hit, numbers: Audience, rolls: Audience) -> dict[str, Any]:
    wound = hit.wound
    return {
        "area": wound.area,
        "location_rolls": secret(rolls, [roll.total for roll in hit.locations]),
        "damage": hit.damage.total,
        "damage_faces": secret(rolls, hit.damage.faces),
        "dr": secret(numbers, hit.dr),
        "taken": secret(numbers, wound.amount),
        "area_left": secret(numbers, wound.after.points(wound.area)),
        "ht": secret(numbers, wound.after.ht),
        "lost": wound.after.lost_since(wound.before),
        "status": wound.after.status,
    }


def _spill_words(wound: Wound) -> str:
    """Why HT fell, as in " (2 past half the area)" (M14, M15, MR13)."""
    spills = [f"{wound.area_spill} past half the area"] if wound.area_spill else []
    if wound.total_spill:
        total = sum(wound.after.damage.values())
        spills.append(f"{wound.total_spill} past full HT, with {total} damage in all")
    if len(spills) == 2:
        is_added = wound.before.ht - wound.after.ht == wound.area_spill + wound.total_spill
        spills.append("both count" if is_added else "only the larger counts")
    return f" ({'; '.join(spills)})" if spills else ""


def _cause_words(body: Body, numbers: Audience) -> Words:
    """Why a fighter is dead, if they are."""
    if area := fatal_area(body.full, body.damage):
        return f": the {area} is a critical area", secret(numbers, ", and has lost over half")
    if body.status == "dead":
        return (secret(numbers, f": HT is {format_number(DEAD_AT)} or less"),)
    return ""
