"""A round's events in the order in which they are told, with those of all actions but attacks."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from turnpost.ruleset import (
    Event,
    Narrator,
    Words,
    counted,
    end_sentence,
    listed,
    move_events,
    only,
    say,
    secret,
)
from turnpost.rulesets.narnia.actions import PlannedAction, yards_run
from turnpost.rulesets.narnia.aid import SkillUse, is_needed
from turnpost.rulesets.narnia.attacks import Turn, aim_bonus
from turnpost.rulesets.narnia.defence import PairDodges
from turnpost.rulesets.narnia.narration import phrases
from turnpost.rulesets.narnia.narration.attack_stories import AttackStories
from turnpost.rulesets.narnia.narration.attacks import attack_events
from turnpost.rulesets.narnia.narration.runs import exit_events, out_of_reach_events, run_events
from turnpost.rulesets.narnia.narration.wording import (
    d20_facts,
    d20_words,
    either_audience,
    percent_facts,
    percent_words,
    the,
    with_weapon,
)
from turnpost.rulesets.narnia.narration.wounds import (
    bleeding_events,
    death_save_event,
    injury_events,
)
from turnpost.rulesets.narnia.rolls import PercentRoll
from turnpost.rulesets.narnia.round import PlayedRound
from turnpost.rulesets.narnia.state import NarniaFight, NarniaFighter, State

_SIMPLE_ACTIONS = ("aim", "run", "reload", "swap", "do")

_AID_ATTEMPTS = {
    "first aid": "{a} tries first aid on {t}: {roll}.",
    "stabilize": "{a} tries to stabilize {t}: {roll}.",
    "diagnose": "{a} examines {t}: {roll}.",
}
_EFFECTS = {"first aid": "{t} stops bleeding.", "stabilize": "{t} is stable."}
_NOT_NEEDED = {"first aid": "is not bleeding", "stabilize": "is not dying"}


def round_events(played: PlayedRound, narrator: Narrator | None = None) -> Iterator[Event]:
    """Rounds that share a post share a `narrator`, so that they do not repeat each other."""
    narrator = narrator or Narrator.of(played.before)
    phases = {
        "Actions": _action_events(played, narrator),
        "Moves": _move_events(played, narrator),
        "Injuries": injury_events(played.hit_checks, played.after, narrator),
        "Skills and aid": _skill_events(played, narrator),
        "End of the round": _end_of_round_events(played, narrator),
    }
    for phase, events in phases.items():
        yield from (replace(event, phase=phase) for event in events)


def _action_events(played: PlayedRound, narrator: Narrator) -> Iterator[Event]:
    fight, movement, stories = played.before, played.movement, AttackStories(played, narrator)
    for rulings in played.pairings.values():
        yield from (_pairing_event(ruling, fight) for ruling in rulings)
    for turn in played.turns.values():
        if not turn.fighter.can_act:
            yield _lost_actions_event(turn.fighter, narrator)
        attacks = {attack.planned.number: attack for attack in turn.attacks}
        for planned in turn.actions:
            yield from out_of_reach_events(turn, planned, fight, narrator)
            if movement and planned.number in movement.runs.get(turn.fighter.name, ()):
                yield from run_events(turn, planned, movement, narrator)
            elif planned.number in attacks:
                yield from attack_events(attacks[planned.number], played, stories)
            elif planned.action.verb in _SIMPLE_ACTIONS:
                story = _simple_action_story(turn, planned, narrator)
                yield _simple_action_event(turn.fighter, planned, fight, story)
        if turn.dodges:
            yield _dodges_event(turn, narrator)


def _move_events(played: PlayedRound, narrator: Narrator) -> Iterator[Event]:
    return (event for move in played.moves for event in move_events(move, played.before, narrator))


def _skill_events(played: PlayedRound, narrator: Narrator) -> Iterator[Event]:
    """Failures are not told one by one: the story of several tries is that of the last."""
    for _, tries in groupby(played.skills, _what_is_tried):
        uses = list(tries)
        events = [_skill_use_event(use, played.before, narrator) for use in uses]
        told = next((n for n, use in enumerate(uses) if use.roll.succeeds), len(uses) - 1)
        for index, event in enumerate(events):
            if index != told:
                event = replace(event, story="", story_if_described=None)
            elif index and event.story and isinstance(event.story, str):
                retold = phrases.AFTER_FAILING if uses[told].roll.succeeds else phrases.FAILS_AGAIN
                event = replace(event, story=narrator.tell(retold, story=event.story))
            yield event


def _what_is_tried(use: SkillUse) -> tuple[object, ...]:
    return use.fighter.name, use.action.verb, use.action.targets, use.action.text


def _skill_use_event(use: SkillUse, fight: NarniaFight, narrator: Narrator) -> Event:
    if use.patient:
        return _aid_event(use, use.patient, fight, narrator)
    return skill_event(use.fighter, use.roll, fight, narrator, use.action.rolled is not None)


def _end_of_round_events(played: PlayedRound, narrator: Narrator) -> Iterator[Event]:
    yield from bleeding_events(played.bled, played.before, narrator)
    yield from injury_events(played.bleeding_checks, played.after, narrator)
    yield from (death_save_event(save, played.before, narrator) for save in played.saves)
    if played.movement:
        yield from exit_events(played.movement, played.after, narrator)


# Actions that are neither attacks nor skills


def _simple_action_event(
    fighter: NarniaFighter, planned: PlannedAction, fight: NarniaFight, story: Words
) -> Event:
    verb, weapon = planned.action.verb, planned.weapon
    details: list[Words] = []
    if verb == "reload" and (stock := _ammunition_words(planned)):
        details.append(secret(fight.numbers_of(fighter), f"Now {stock}."))
    if planned.before.aim and verb != "do":
        details.append("Aim does not stack." if verb == "aim" else "The aim is lost.")
    facts: dict[str, Any] = {"action": planned.number, "weapon": weapon and weapon.name}
    if verb == "run":
        facts["yards"] = yards_run(fighter.sheet)
    text = f"{fighter.name} {_simple_action_words(fighter, planned)}"
    event = Event(verb, fighter.audience, text, tuple(details), story, fighter.actor, facts=facts)
    return replace(event, story_if_described="")


def _simple_action_story(turn: Turn, planned: PlannedAction, narrator: Narrator) -> Words:
    """The same action several times in a row is told once. A stunt has no story of ours."""
    fighter, verb, weapon = turn.fighter, planned.action.verb, planned.weapon
    like = [p.number for p in turn.actions if p.action.verb == verb and p.weapon is weapon]
    if verb == "do" or planned.number - 1 in like:
        return ""
    if verb == "run" and planned.number + 1 in like:
        verb = "long run"
    narrator = narrator.about(fighter)
    phrasing = narrator.pick(phrases.HANDLING["put away" if weapon and weapon.is_natural else verb])
    phrasing, held = with_weapon(phrasing, fighter, weapon.name) if weapon else (phrasing, "")
    return narrator.tell([phrasing], a=fighter, w=held)


def _simple_action_words(fighter: NarniaFighter, planned: PlannedAction) -> str:
    action, weapon = planned.action, planned.weapon
    if action.verb == "run":
        return f"runs up to {counted(yards_run(fighter.sheet), 'yard')}."
    if weapon is None:
        text = f"{action.text} ({action.modifier_text})" if action.modifier else action.text
        return end_sentence(f"takes an action: {text}")
    if action.verb == "aim":
        return f"aims {the(weapon.name)}: +{aim_bonus(weapon)} to the next shot."
    if action.verb == "reload":
        return f"reloads {the(weapon.name)}."
    return f"swaps to {'empty hands' if weapon.is_natural else the(weapon.name)}."


def _ammunition_words(planned: PlannedAction) -> str:
    name, after = str(planned.after.wielding), planned.after
    rounds = [counted(after.ammo[name], "round")] if name in after.ammo else []
    clips = [counted(after.clips[name], "spare clip")] if name in after.clips else []
    return listed(rounds + clips)


def _lost_actions_event(fighter: NarniaFighter, narrator: Narrator) -> Event:
    text = f"{fighter.name} is {fighter.hindrance()}, and cannot act."
    story = narrator.tell(["{a} is {how}, and cannot act."], a=fighter, how=fighter.hindrance())
    return Event("lost_action", fighter.audience, text, story=story, actor=fighter.actor)


def _dodges_event(turn: Turn, narrator: Narrator) -> Event:
    """All of a fighter's dodges in one line. Each is told again under the attack that it met."""
    fighter, count = turn.fighter, len(turn.dodges)
    is_all = count == len(turn.actions)
    doing = f"readies {'a dodge' if count == 1 else counted(count, 'dodge')}"
    return Event(
        "dodge",
        fighter.audience,
        f"{fighter.name} {'is on full defense, and ' * is_all}{doing}: "
        f"{'; '.join(map(d20_words, turn.dodges))}.",
        story=narrator.about(fighter).tell(phrases.ON_GUARD, a=fighter) if is_all else "",
        story_if_described="",
        actor=fighter.actor,
        facts={
            "dodges": [d20_facts(dodge) | {"action": dodge.number} for dodge in turn.dodges],
            "rolls": [d20_facts(roll) | {"action": roll.number} for roll in turn.rolls],
        },
    )


def _pairing_event(ruling: PairDodges, fight: NarniaFight) -> Event:
    return Event(
        ruling.key,
        fight.fighters[ruling.fighter].audience,
        f"The GM sets {ruling.fighter}'s dodge (action {ruling.dodge}) against "
        f"{ruling.attacker}'s attack (action {ruling.attack}).",
        (f"Reason: {ruling.reason}",) if ruling.reason else (),
        facts=ruling.model_dump(exclude={"reason"} if not ruling.reason else None),
    )


# Skills, first aid, stabilizing and diagnosis


def skill_event(
    fighter: NarniaFighter,
    roll: PercentRoll,
    fight: NarniaFight,
    narrator: Narrator,
    elsewhere: bool = False,
) -> Event:
    """A skill that has no patient. `elsewhere` marks a die that came with the order."""
    skill, numbers = roll.chance.name, fight.numbers_of(fighter)
    unnamed = roll._replace(chance=roll.chance._replace(name=""))
    text = say(
        "{a} tries {skill}: {roll}. {outcome}",
        a=fighter.name,
        skill=skill,
        roll=percent_words(unnamed, numbers, elsewhere),
        outcome="Success." if roll.succeeds else "Failure.",
    )
    story = narrator.about(fighter).tell(phrases.SKILL[roll.succeeds], a=fighter, skill=skill)
    facts = {"skill": skill, **percent_facts(roll, numbers)}
    event = Event("skill", fighter.audience, text, story=story, actor=fighter.actor, facts=facts)
    outcome = narrator.tell(phrases.SKILL_OUTCOME[roll.succeeds], a=fighter, skill=skill)
    return replace(event, story_if_described=outcome)


def _aid_event(use: SkillUse, state: State, fight: NarniaFight, narrator: Narrator) -> Event:
    """`state` is the patient's, just before the aid."""
    medic, verb, roll = use.fighter, use.action.verb, use.roll
    patient, numbers = fight.fighters[use.action.targets[0]], fight.numbers_of(use.fighter)
    needed = is_needed(verb, state)
    helps = roll.succeeds and needed
    attempt = narrator.tell(
        [_AID_ATTEMPTS[verb].replace("{t}", "{medic:themself}" if patient is medic else "{t}")],
        medic=medic,
        a=medic.name,
        t=patient.called,
        roll=percent_words(roll, numbers, use.action.rolled is not None),
    )
    text: Words = attempt, secret(patient.audience, f" {_aid_outcome(use, state, patient.name)}")
    story = secret(patient.audience, _aid_story(use, patient, narrator) if needed else "")
    facts: dict[str, Any] = {
        k: secret(medic.audience, v) for k, v in percent_facts(roll, numbers).items()
    }
    facts |= {"patient": patient.actor, "helped": secret(patient.audience, helps)}
    audience, details = medic.audience, []
    if helps and verb == "diagnose":
        found = [injury.diagnosis for injury in state.injuries]
        line = end_sentence(f"Diagnosis, in private: {listed(found) or 'no serious injury'}")
        details.append(secret(only(medic.name), line))
        facts["diagnoses"] = secret(only(medic.name), found)
    elif helps and medic.sheet.hidden:
        effect = say(_EFFECTS[verb], t=patient.name)
        audience = either_audience(medic, patient)
        text, story = secret(medic.audience, text, effect), secret(medic.audience, story, effect)
    kind = verb.replace(" ", "_")
    outcome = narrator.tell(phrases.AID_OUTCOME[verb, roll.succeeds], a=medic, t=patient)
    event = Event(kind, audience, text, tuple(details), story, medic.actor, facts=facts)
    outcome = secret(patient.audience, outcome if needed else "")
    return replace(event, touches=(patient.name,), story_if_described=outcome)


def _aid_outcome(use: SkillUse, state: State, patient: str) -> str:
    verb = use.action.verb
    if state.status == "dead":
        return f"Too late: {patient} is dead."
    if not is_needed(verb, state):
        return f"Not needed: {patient} {_NOT_NEEDED[verb]}."
    if not use.roll.succeeds:
        return "Failure."
    return f"Success: {_EFFECTS[verb].format(t=patient)}" if verb in _EFFECTS else "Success."


def _aid_story(use: SkillUse, patient: NarniaFighter, narrator: Narrator) -> Words:
    medic = use.fighter
    narrator = narrator.about(medic, patient)
    phrasing = narrator.pick(phrases.AID[use.action.verb, use.roll.succeeds])
    whose = "{a:own} own" if patient is medic else "{t}'s"
    return narrator.tell([phrasing.replace("{whose}", whose)], a=medic, t=patient)
