"""How a fighter is, in words, as gauges and as JSON, and how one of the GM's steps changed that."""

from collections.abc import Iterator
from typing import Any

from turnpost.ruleset import GM_ALONE, Event, Gauge, Status, Words, only, secret
from turnpost.rulesets.narnia.narration.wording import change_words, the
from turnpost.rulesets.narnia.sheet import NarniaSheet
from turnpost.rulesets.narnia.state import Injury, NarniaFight, NarniaFighter, State


def condition(state: State, sheet: NarniaSheet) -> str:
    """What anyone can see. No word marks the 10% line, which would tell of an injury check."""
    if state.status != "up":
        return "unconscious but stable" if state.status == "stable" else state.status
    if state.hp == sheet.hp:
        return "unhurt" if state.sdc == sheet.sdc else "grazed"
    return "wounded" if state.hp * 2 > sheet.hp else "badly wounded"


def describe_status(fighter: NarniaFighter, fight: NarniaFight) -> Status:
    sheet, state = fighter.sheet, fighter.state
    notes: list[Words] = []
    if state.status != "dead":
        notes += ["bleeding"] * state.bleeding + ["aiming"] * state.aim
        notes += [_injury_note(injury) for injury in state.injuries]
    if state.status == "up" and len(sheet.weapons) > 1 and not state.has_empty_hands:
        notes.append(secret(fight.numbers_of(fighter), f"{state.wielding} in hand"))
    return Status(condition(state, sheet), tuple(notes), tuple(_gauges(state, sheet)))


def _gauges(state: State, sheet: NarniaSheet) -> Iterator[Gauge]:
    yield Gauge("SDC", state.sdc, sheet.sdc)
    yield Gauge("HP", state.hp, sheet.hp)
    for armor in sheet.armor:
        yield Gauge("Armor", state.armor[armor.name], armor.sdc, armor.name)
    for weapon in sheet.weapons:
        if weapon.magazine:
            yield Gauge("Ammo", state.ammo[weapon.name], weapon.magazine, weapon.name)
        if weapon.clips is not None:
            is_the_only = weapon.magazine and len(state.clips) == 1
            label = "clips" if is_the_only else f"{weapon.name} clips"
            yield Gauge("Ammo", state.clips[weapon.name], None, label)
    for name in dict.fromkeys(weapon.spends for weapon in sheet.weapons if weapon.spends):
        yield Gauge("Ammo", sheet.count_gear(name), None, name)


def gauge_fields(fighter: NarniaFighter, gauge: Gauge, value: int) -> dict[str, Any]:
    """The fields of the `set` step that put one of those gauges at this value."""
    if not gauge.label:
        return {gauge.column.lower(): value}
    if gauge.most is not None:
        return {gauge.column.lower(): {gauge.label: value}}
    weapon = gauge.label.removesuffix("clips").strip() or next(iter(fighter.state.clips))
    return {"clips": {weapon: value}}


def summarize(fighter: NarniaFighter) -> dict[str, Any]:
    sheet, state = fighter.sheet, fighter.state
    return {
        "status": state.status,
        "hp": state.hp,
        "sdc": state.sdc,
        "bleeding": state.bleeding,
        "injuries": [secret(only(*i.known_to), i.diagnosis, i.symptom) for i in state.injuries],
        "armor": {armor.name: state.armor[armor.name] for armor in sheet.armor},
        "ammo": {w.name: state.ammo[w.name] for w in sheet.weapons if w.magazine},
    }


def _injury_note(injury: Injury) -> Words:
    return injury.symptom, secret(only(*injury.known_to), f" ({injury.diagnosis})")


def describe_changes(fighter: NarniaFighter, after: State, fight: NarniaFight) -> Words:
    """As in "Moss: HP 1 → 5.", or for those without the numbers, "Moss is badly wounded."."""
    before = fighter.state
    seen = list(_visible_changes(before, after))
    every = [*_number_changes(before, after), *seen]
    if every and before.status != after.status:
        every.append(f"now {after.status}")
    outward = f"{fighter.name} is {', '.join([condition(after, fighter.sheet), *seen])}."
    full = f"{fighter.name}: {', '.join(every)}." if every else outward
    words: Words = secret(fight.numbers_of(fighter), full, outward)
    return words


def scar_reminder(fighter: NarniaFighter, after: State) -> Iterator[Event]:
    """Asks the GM about a scar, once a fighter's HP are whole again (N32, NR33)."""
    if fighter.state.hp < after.hp == fighter.sheet.hp:
        text = (
            f"{fighter.name}'s wounds have healed. If they left a mark, note it with a scar step."
        )
        yield Event("healed", GM_ALONE, text, facts={"fighter": fighter.name})


def pool_changes(before: State, after: State) -> Iterator[str]:
    if before.sdc != after.sdc:
        yield change_words("SDC", before.sdc, after.sdc)
    if before.hp != after.hp:
        yield change_words("HP", before.hp, after.hp)


def _number_changes(before: State, after: State) -> Iterator[str]:
    yield from pool_changes(before, after)
    for label, old, new in (
        ("{}", before.armor, after.armor),
        ("rounds in {}", before.ammo, after.ammo),
        ("clips for {}", before.clips, after.clips),
    ):
        for name in sorted(name for name in new if old[name] != new[name]):
            yield change_words(label.format(name), old[name], new[name])


def _visible_changes(before: State, after: State) -> Iterator[str]:
    if after.status == "dead":
        return
    if before.bleeding != after.bleeding:
        yield "bleeding" if after.bleeding else "no longer bleeding"
    if before.wielding != after.wielding:
        yield "empty-handed" if after.has_empty_hands else f"holding {the(str(after.wielding))}"
    if before.aim != after.aim:
        yield "aiming" if after.aim else "no longer aiming"
