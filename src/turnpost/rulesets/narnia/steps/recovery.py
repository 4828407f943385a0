"""After a fight: its aftermath and rest (N18, N31, N32, NR32, NR33), and repairs (N17, NR17)."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from turnpost.ruleset import (
    EVERYONE,
    GM_ALONE,
    Dice,
    Event,
    FighterName,
    Invalid,
    Name,
    Narrator,
    Number,
    Outcome,
    Positive,
    Step,
    Words,
    counted,
    listed,
    named,
    picks,
    say,
    secret,
)
from turnpost.rulesets.narnia.aftermath import AFTERMATH_ROUND_LIMIT, play_aftermath
from turnpost.rulesets.narnia.aid import needing_aid
from turnpost.rulesets.narnia.narration.round import round_events
from turnpost.rulesets.narnia.narration.status import describe_changes, scar_reminder
from turnpost.rulesets.narnia.narration.wording import (
    change_words,
    either_audience,
    percent_facts,
    percent_words,
    the,
)
from turnpost.rulesets.narnia.rolls import PercentRoll, roll_percent, skill_chance
from turnpost.rulesets.narnia.sheet import Armor, ArmorKind, NarniaSheet
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter, SpareHours, State

SDC_AN_HOUR = 5
HP_A_DAY = 2
DAY = 24
REPAIR_HOUR_LIMIT = 24

MENDED_BY: Mapping[ArmorKind, str] = {
    "cloth": "Sewing",
    "leather": "Sewing",
    "light_kevlar": "Sewing",
    "heavy_kevlar": "Basic Mechanics",
    "metal": "Basic Mechanics",
}
"""The skill that repairs each kind of armor (N17). Natural armor heals instead (N18)."""


class Aftermath(Step):
    """Play rounds until nobody is bleeding or dying. Nobody attacks, and all who can give aid."""

    key = "aftermath"
    title = "Aftermath"
    shorthand = "reason"

    foes_too: bool = Field(False, title="Aid foes too")
    """Fighters tend other sides as well, once their own needs nothing."""

    def apply(self, fight: NarniaFight, dice: Dice) -> Outcome:
        text = "The GM plays out the aftermath: those who can give aid do so, round after round."
        events, now = [Event(self.key, EVERYONE, text)], fight
        narrator = Narrator.of(fight)
        for number, played in enumerate(play_aftermath(fight, dice, self.foes_too), 1):
            events += _aftermath_events(round_events(played, narrator), number)
            now = played.after
        return Outcome(now, [*events, *_aftermath_outcomes(fight, now)])


def _aftermath_events(events: Iterable[Event], number: int) -> Iterator[Event]:
    """Numbers one round's events, and leaves all but its turning points out of the story."""
    for event in events:
        facts = event.facts
        is_routine = {
            "bleeding": facts.get("status") == "up",
            "death_save": facts.get("status") == "dying",
        }.get(event.kind, facts.get("helped") is False)
        yield replace(
            event,
            text=(f"Round {number}: ", event.text),
            story="" if is_routine else event.story,
            phase="Round by round",
        )


def _aftermath_outcomes(before: NarniaFight, after: NarniaFight) -> Iterator[Event]:
    for fighter in needing_aid(before.fighters.values()):
        words = describe_changes(fighter, after.fighters[fighter.name].state, after)
        yield Event("outcome", fighter.audience, words, phase="In the end")
    if left := needing_aid(after.fighters.values()):
        text = (
            f"Still bleeding or dying after {AFTERMATH_ROUND_LIMIT} rounds: "
            f"{listed(f.name for f in left)}. Play another aftermath, or settle it with a set step."
        )
        yield Event("note", GM_ALONE, text, phase="Notes")
    elif not needing_aid(before.fighters.values()):
        yield Event("note", GM_ALONE, "Nobody was bleeding or dying.", phase="Notes")


def _one_or_more(names: Any) -> Any:
    return [names] if isinstance(names, str) else () if names is None else names


class Rest(Step):
    """Let hours pass, and wounds heal. It ends the fight."""

    key = "rest"
    title = "Rest"
    shorthand = "hours"

    hours: Positive
    """SDC returns at 5 an hour, and HP at 2 for each whole 24 hours."""
    doctor: bool = False
    """Under a doctor's care: 2 more HP a day."""
    facility: bool = False
    """In a medical facility: 2 more HP a day."""
    who: Annotated[tuple[Name, ...], BeforeValidator(_one_or_more), picks("fighter")] = ()
    """Leave it out for everyone."""

    def apply(self, fight: NarniaFight, dice: Dice) -> Outcome:
        chosen = {fight.fighter(name).name for name in self.who} or fight.fighters.keys()
        resting = [
            f for name, f in fight.fighters.items() if name in chosen and f.state.status != "dead"
        ]
        left = [] if self.who else _foes_needing_aid(fight)
        resting = [fighter for fighter in resting if fighter not in left]
        _check_all_can_rest(resting)
        events, healed = [self._opening_event(fight)], []
        if left:
            text = f"Left as they are, bleeding or dying: {listed(f.name for f in left)}."
            events.append(Event("note", GM_ALONE, text))
        for fighter in resting:
            state = rest(fighter.state, fighter.sheet, self.hours, self.doctor, self.facility)
            events += _recovery_events(fighter, state, fight)
            healed.append(fighter.with_state(state))
        return Outcome(fight.with_fighters(healed).ended(), events)

    def _opening_event(self, fight: NarniaFight) -> Event:
        care = ["under a doctor's care"] * self.doctor + ["in a medical facility"] * self.facility
        text = f"A rest of {', '.join([counted(self.hours, 'hour'), *care])}."
        if fight.rounds:
            text += " The fight is over."
        span = "An hour passes" if self.hours == 1 else "Hours pass"
        story = f"{'Days pass' if self.hours >= 48 else span}, and there is time to rest."
        facts = {"hours": self.hours, "doctor": self.doctor, "facility": self.facility}
        return Event(self.key, EVERYONE, text, story=story, facts=facts)


def _foes_needing_aid(fight: NarniaFight) -> list[NarniaFighter]:
    """Those who are bleeding or dying on a side with no PC. The party need not wait for them."""
    party = {f.sheet.side for f in fight.fighters.values() if not f.is_npc}
    return [f for f in needing_aid(fight.fighters.values()) if party and f.sheet.side not in party]


def _check_all_can_rest(resting: list[NarniaFighter]) -> None:
    failing = [
        f"{f.name} is {'dying' if f.state.status == 'dying' else 'bleeding'}"
        for f in resting
        if f.state.needs_aid
    ]
    if failing:
        raise Invalid(
            f"There can be no rest while {listed(failing)}. Play more rounds, or the aftermath, "
            "which plays them all at once. Or say who rests."
        )


def _recovery_events(fighter: NarniaFighter, after: State, fight: NarniaFight) -> Iterator[Event]:
    name, before, numbers = fighter.name, fighter.state, fight.numbers_of(fighter)
    spare = f"Towards the next day of healing: {counted(after.spare.rested, 'hour')}."
    if before.status != after.status:
        story = f"{fighter.short_name} wakes at last."
    else:
        is_healed = before.hp < after.hp == fighter.sheet.hp
        story = f"{fighter.short_name}'s wounds close." if is_healed else ""
    yield Event(
        "recovery",
        fighter.audience,
        describe_changes(fighter, after, fight),
        (secret(numbers, spare),) if after.spare.rested else (),
        story,
        facts={
            "fighter": name,
            "status": after.status,
            "hp": secret(numbers, after.hp),
            "sdc": secret(numbers, after.sdc),
        },
    )
    yield from scar_reminder(fighter, after)


def rest(state: State, sheet: NarniaSheet, hours: int, doctor: bool, facility: bool) -> State:
    """SDC, natural armor and HP heal side by side, up to their full values."""
    sdc = hours * SDC_AN_HOUR
    natural = {
        armor.name: min(armor.sdc, state.armor[armor.name] + sdc)
        for armor in sheet.armor
        if armor.kind == "natural"
    }
    healed, spare = _heal_hp(state.spare, hours, doctor, facility)
    hp = min(sheet.hp, state.hp + healed)
    return state.with_hp(hp)._replace(
        sdc=min(sheet.sdc, state.sdc + sdc),
        armor={**state.armor, **natural},
        aim=False,
        spare=SpareHours() if hp == sheet.hp else spare,
    )


def _heal_hp(spare: SpareHours, hours: int, doctor: bool, facility: bool) -> tuple[int, SpareHours]:
    """The HP from each whole 24 hours, the carried ones first, and the hours then left over."""

    def plus(day: SpareHours, more: int) -> SpareHours:
        return SpareHours(
            day.rested + more, day.doctor + more * doctor, day.facility + more * facility
        )

    to_go = DAY - spare.rested
    if hours < to_go:
        return 0, plus(spare, hours)
    days, left = divmod(hours - to_go, DAY)
    healed = _hp_for_day(plus(spare, to_go)) + days * _hp_for_day(plus(SpareHours(), DAY))
    return healed, plus(SpareHours(), left)


def _hp_for_day(day: SpareHours) -> int:
    """Each bonus applies to a day with more than 12 of its hours under that care."""
    return HP_A_DAY * (1 + (day.doctor > DAY // 2) + (day.facility > DAY // 2))


class Repair(Step):
    """Have a fighter try to mend a piece of armor, one roll an hour. It ends the fight."""

    key = "repair"
    title = "Repair armor"

    by: FighterName = Field(title="Repaired by")
    owner: Annotated[Name | None, picks("fighter")] = None
    """Leave it out for the repairer's own armor."""
    armor: Annotated[Name | None, picks("armor")] = None
    """Leave it out if the owner has only one piece."""
    hours: Annotated[Positive, Field(le=REPAIR_HOUR_LIMIT)] = 1
    """The most hours to try for. The work stops at the first success."""
    modifier: Number = 0

    def apply(self, fight: NarniaFight, dice: Dice) -> Outcome:
        mender, owner = fight.fighter(self.by), fight.fighter(self.owner or self.by)
        armor = self._find_armor(owner)
        chance = skill_chance(mender, _repair_skill(armor, mender), (self.modifier, "modifier"))
        tries: list[PercentRoll] = []
        for hour in range(1, self.hours + 1):
            purpose = f"repair/{hour}" if hour > 1 else "repair"
            tries.append(roll_percent(chance, mender, purpose, dice))
            if tries[-1].succeeds:
                break
        event = _repair_event(mender, owner, armor, tries, fight)
        if tries[-1].succeeds:
            state = owner.state._replace(armor={**owner.state.armor, armor.name: armor.sdc})
            fight = fight.with_fighters([owner.with_state(state)])
        return Outcome(fight.ended(), [event])

    def _find_armor(self, owner: NarniaFighter) -> Armor:
        pieces = {armor.name: armor for armor in owner.sheet.armor}
        if not pieces:
            raise Invalid(f"{owner.name} has no armor.")
        if self.armor is None and len(pieces) > 1:
            raise Invalid(f'Say which of {owner.name}\'s pieces with "armor": {", ".join(pieces)}.')
        return pieces[named("armor", self.armor or min(pieces), pieces)]


def _repair_skill(armor: Armor, mender: NarniaFighter) -> str:
    if armor.kind == "natural":
        raise Invalid("Natural armor is not repaired: it heals with rest.", ("armor",))
    if mender.state.status != "up":
        raise Invalid(f"{mender.name} is not up, and can repair nothing.", ("by",))
    if skill := mender.sheet.best_skill(MENDED_BY[armor.kind]):
        return skill
    raise Invalid(
        f"Mending {the(armor.name)} ({armor.kind.replace('_', ' ')}) needs the "
        f"{MENDED_BY[armor.kind]} skill, which {mender.name}'s sheet does not list.",
        ("by",),
    )


def _repair_event(
    mender: NarniaFighter,
    owner: NarniaFighter,
    armor: Armor,
    tries: list[PercentRoll],
    fight: NarniaFight,
) -> Event:
    knows, numbers, mended = mender.audience, fight.numbers_of(mender), tries[-1].succeeds
    theirs = the(armor.name) if owner is mender else f"{owner.name}'s {armor.name}"
    piece = secret(owner.audience, theirs, "some armor")
    text = say("{a} works on {piece}.", a=mender.name, piece=piece)
    ending = "and makes a sound job of it" if mended else "but the mend will not hold"
    story = say(
        "{a} labours over {piece}, {ending}.", a=mender.short_name, piece=piece, ending=ending
    )
    details: list[Words] = []
    for hour, roll in enumerate(tries, 1):
        outcome = ". Success." if roll.succeeds else ". Failure."
        details.append(secret(knows, (f"Hour {hour}: ", percent_words(roll, numbers), outcome)))
    if mended:
        restored = change_words(f"{armor.name}: SDC", owner.state.armor[armor.name], armor.sdc)
        details.append(secret(fight.numbers_of(owner), f"{owner.name}'s {restored}."))
    if mender.sheet.hidden:
        text = secret(knows, text, f"{owner.name} finds {the(armor.name)} mended.")
    return Event(
        "repair",
        either_audience(mender, owner) if mended else knows,
        text,
        tuple(details),
        secret(knows, story),
        mender.actor,
        facts={
            "owner": owner.actor,
            "armor": secret(owner.audience, armor.name),
            "tries": secret(knows, [percent_facts(roll, numbers) for roll in tries]),
            "success": mended,
        },
    )
