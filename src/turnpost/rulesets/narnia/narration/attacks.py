"""An attack as an event: every roll, and why it landed or failed. Its story is told apart."""

from collections.abc import Iterator, Sequence
from typing import Any

from turnpost.ruleset import (
    Audience,
    Event,
    Roll,
    Words,
    arithmetic,
    counted,
    format_number,
    say,
    secret,
)
from turnpost.rulesets.narnia.attacks import Attack, Damage, damage_bonuses
from turnpost.rulesets.narnia.defence import Blow, Defence
from turnpost.rulesets.narnia.house_rules import House
from turnpost.rulesets.narnia.narration.attack_stories import AttackStories, Story, is_parting_blow
from turnpost.rulesets.narnia.narration.wording import d20_facts, d20_words, either_audience, the
from turnpost.rulesets.narnia.narration.wounds import harm_facts, harm_words
from turnpost.rulesets.narnia.rolls import D20Roll, hits, total_bonus
from turnpost.rulesets.narnia.round import PlayedRound
from turnpost.rulesets.narnia.state import NarniaFight
from turnpost.rulesets.narnia.wounds import BlowResult

_MISS = "Miss: a die of 5 or less never hits."


def attack_events(attack: Attack, played: PlayedRound, stories: AttackStories) -> Iterator[Event]:
    """One event, or for a spray one for its strike and then one for each target."""
    results, fight = played.results[attack.key], played.before
    attacker, attempt = attack.attacker, _attempt_words(attack, results)
    if not attack.manoeuvre.is_spray:
        (result,) = results
        text = (attempt, secret(result.blow.target.audience, f" {_verdict(result)}"))
        before, after = _skipped_targets(attack, fight), _rounds_left(attack, fight)
        if is_parting_blow(attack, played.movement):
            before.append(f"This is before {result.blow.target.name} gets out of reach.")
        yield _blow_event(result, text, stories.tell_attack(result), played, stories, before, after)
        return
    story = stories.tell_spray(attack, results)
    yield Event(
        "spray",
        attacker.audience,
        attempt if hits(attack.strike) else (attempt, f" {_MISS}"),
        _rounds_left(attack, fight),
        story.whole,
        attacker.actor,
        facts=_attack_facts(attack) | {"targets": [r.blow.target.actor for r in results]},
        story_if_described=story.outcome,
    )
    for result in results if hits(attack.strike) else ():
        what = "blast" if attack.planned.action.move else "spray"
        line = f"The {what} reaches {result.blow.target.name}. {_verdict(result)}"
        yield _blow_event(result, line, stories.tell_spray_target(result), played, stories)


def _blow_event(
    result: BlowResult,
    text: Words,
    told: Story,
    played: PlayedRound,
    stories: AttackStories,
    before: Sequence[Words] = (),
    after: Sequence[Words] = (),
) -> Event:
    """One blow. `before` and `after` are lines to put around its defences and damage.

    A hidden attacker's victim is just hit from nowhere: the damage is told, and nothing else.
    """
    attack, target, wound = result.blow.attack, result.blow.target, result.wound
    attacker, fight, story = attack.attacker, played.before, told.whole
    knows, sees = attacker.audience, target.audience  # Who knows of each of the two.
    lines = [*before, *(secret(sees, line) for line in _defence_lines(result, played))]
    details = [secret(knows, line) for line in lines]
    outcome: dict[str, Any] = {"target": target.name, "outcome": result.blow.outcome}
    if wound and result.rolled and result.damage:
        working = _damage_words(result.blow, result.rolled, result.damage, fight.house)
        amount = secret(knows, working, f"Damage {result.damage.dealt}.")
        details.append(secret(sees, (amount, " ", harm_words(wound, fight))))
        outcome |= {"damage": result.damage.dealt, **harm_facts(wound, fight)}
        if attacker.sheet.hidden:
            text = secret(knows, text, f"{target.name} is hit from nowhere.")
            story = secret(knows, story, stories.tell_hit_from_nowhere(wound, result.damage.dealt))
    how = _attack_facts(attack) | {k: secret(sees, v) for k, v in _defence_facts(result).items()}
    return Event(
        "attack",
        _audience(result),
        text,
        (*details, *(secret(knows, line) for line in after)),
        story,
        attacker.actor,
        touches=(target.name,) if result.blow.outcome == "hit" else (),
        facts={key: secret(knows, value) for key, value in how.items()}
        | {key: secret(sees, value) for key, value in outcome.items()},
        story_if_described=told.outcome,
    )


def _audience(result: BlowResult) -> Audience:
    attacker, target = result.blow.attack.attacker, result.blow.target
    if attacker.sheet.hidden:
        return either_audience(attacker, target) if result.wound else attacker.audience
    return target.audience if result.blow.attack.manoeuvre.is_spray else attacker.audience


def _attempt_words(attack: Attack, results: Sequence[BlowResult]) -> Words:
    return say(
        attack.wording.oog + ": {strike}.",
        a=attack.attacker.name,
        t=_target_names(results),
        w="fists" if attack.weapon.is_fists else the(attack.weapon.name),
        strike=d20_words(attack.strike),
    )


def _target_names(results: Sequence[BlowResult]) -> Words:
    """The targets as a phrase, each by the name that the reader knows."""
    *most, last = (result.blow.target.called for result in results)
    names = [part for called in most for part in (", ", called)][1:]
    return (*names, " and ", last) if most else last


def _verdict(result: BlowResult) -> str:
    outcome = result.blow.outcome
    if outcome == "hit" and result.blow.attack.strike.is_natural_20:
        return "Critical hit."
    if outcome == "covered":
        return "Stopped by cover."
    return _MISS if outcome == "miss" else f"{outcome.capitalize()}."


def _skipped_targets(attack: Attack, fight: NarniaFight) -> list[Words]:
    """A line for each target who was named before the one attacked (NR6), or guarded (NR39)."""
    named, meant = attack.planned.action.targets, attack.meant_for or attack.targets[0]
    skipped = (fight.fighters[name] for name in named[: named.index(meant)])
    lines = [secret(f.audience, f"{f.name} was named first, but is not up.") for f in skipped]
    taken = f"It was meant for {meant}, whom {attack.targets[0]} is guarding."
    return [*lines, taken] if attack.meant_for else lines


def _rounds_left(attack: Attack, fight: NarniaFight) -> tuple[Words, ...]:
    name = attack.weapon.name
    if (left := attack.planned.after.ammo.get(name)) is None:
        return ()
    line = f"{counted(left, 'round') if left else 'Nothing'} left in {the(name)}."
    return (secret(fight.numbers_of(attack.attacker), line),)


def _attack_facts(attack: Attack) -> dict[str, Any]:
    return {
        "action": attack.planned.number,
        "verb": attack.planned.action.verb,
        "weapon": attack.weapon.name,
        "strike": d20_facts(attack.strike),
        "critical": attack.strike.is_natural_20,
    }


def _defence_facts(result: BlowResult) -> dict[str, Any]:
    blow = result.blow
    met = {"parry": blow.parry, "dodge": blow.dodge, "roll": blow.roll}
    return {kind: d20_facts(d.roll) | {"success": d.wins} for kind, d in met.items() if d}


# The lines under an attack: each defence that met it, and the sum of its damage


def _defence_lines(result: BlowResult, played: PlayedRound) -> Iterator[str]:
    blow = result.blow
    name, strike = blow.target.name, blow.attack.strike
    if blow.parry:
        yield _defence_line(f"{name}'s parry", blow.parry, strike)
    if blow.dodge:
        yield _defence_line(f"{name}'s dodge", blow.dodge, strike)
    elif blow.outcome == "hit" and result.wound:
        yield from _why_no_dodge(blow, played)
    if blow.roll:
        yield _defence_line(f"{name}'s roll with the punch", blow.roll, strike)
    if blow.outcome == "hit" and not result.wound:
        yield f"{name} is already dead."


def _defence_line(whose: str, defence: Defence, strike: D20Roll) -> str:
    roll = defence.roll
    if roll.is_natural_20:
        why = "A die of 20 beats any strike."
    elif strike.is_natural_20:
        why = "Only a die of 20 beats a critical."
    elif roll.total == strike.total:
        why = f"A tie goes to the {'defender' if defence.wins else 'attacker'}."
    else:
        why = f"That {'beats' if defence.wins else 'does not beat'} {format_number(strike.total)}."
    return f"{whose}: {d20_words(roll)}. {why}"


def _why_no_dodge(blow: Blow, played: PlayedRound) -> Iterator[str]:
    name = blow.target.name
    if name not in played.turns:
        yield f"{name} is down, and cannot defend."
    elif not blow.target.can_defend:
        yield f"{name} is {blow.target.hindrance(to_defence=True)}, and cannot defend."
    elif blow.attack.is_unseen:
        yield f"The attack is unseen, so {name} cannot defend."
    elif played.turns[name].dodges:
        is_fitted = played.before.house.dodge_pairing == "best_fit"
        yield f"{name} has no dodge to spare {'that beats' if is_fitted else 'for'} it."


def _damage_words(blow: Blow, rolled: Roll, damage: Damage, house: House) -> str:
    """As in "Damage (3 + 4) × 5 = 35."."""
    attack = blow.attack
    times = attack.manoeuvre.multiplier_under(house)
    bonuses = damage_bonuses(attack.attacker, attack.weapon, attack.manoeuvre)
    working = rolled.working
    if times > 1:
        working = f"({working}) × {times}" if " " in working else f"{working} × {times}"
    total = rolled.total * times + total_bonus(bonuses)
    steps = [arithmetic(working, bonuses, total)]
    if total < damage.base:
        steps.append("raised to 1")
    if attack.strike.is_natural_20:
        steps.append(f"doubled to {damage.doubled}")
    if blow.is_halved:
        steps.append(f"halved to {damage.dealt}" if damage.doubled > 1 else "too little to halve")
    return f"Damage {', '.join(steps)}."
