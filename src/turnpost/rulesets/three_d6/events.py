"""Turns the actions of a turn into events: the numbers post, the facts, and who may see each.

A parameter called `numbers` is the audience that may see the fighter's numbers.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from turnpost.ruleset import (
    EVERYONE,
    GM_ALONE,
    Action,
    Audience,
    Event,
    Going,
    Narrator,
    PlayedMove,
    Words,
    arithmetic,
    end_sentence,
    move_events,
    only,
    say,
    secret,
)
from turnpost.rulesets.three_d6 import narration
from turnpost.rulesets.three_d6.body import (
    ThreeD6Fight,
    ThreeD6Fighter,
)
from turnpost.rulesets.three_d6.turn import (
    ActionResult,
    Attack,
    Check,
    LostAction,
    NoDodge,
    OutOfReach,
    SkillUse,
    TurnResult,
    UnrolledAction,
)
from turnpost.rulesets.three_d6.wound_events import (
    damage_words,
    dice_words,
    hit_facts,
    location_words,
)

_WHAT_CAME_OF_IT = secret(GM_ALONE, "GM: say what comes of it.")
_WHAT_WENT_WRONG = secret(GM_ALONE, "GM: say what went wrong.")
_NO_DODGE: dict[NoDodge, str] = {
    "down": "{who} is down, and cannot dodge.",
    "unseen": "{who} does not see it coming, and cannot dodge.",
    "super success": "{who} cannot dodge a super success.",
    "no defence": "{who} has no defence, and cannot dodge.",
    "never dodges": "{who} does not dodge.",
}
_NO_ACTION = Action("")


def turn_events(results: Sequence[TurnResult], fight: ThreeD6Fight) -> Iterator[Event]:
    """An event for each action. `fight` is as it stood when the turn began."""
    open_narrator = Narrator.of(fight)
    idle = (r for r in results if isinstance(r, UnrolledAction) and r.action.verb == "hold")
    holding = [result.fighter for result in idle if not result.fighter.sheet.hidden]
    for result in results:
        if isinstance(result, PlayedMove):
            yield from move_events(result, fight, open_narrator)
            continue
        if isinstance(result, Going):
            yield result.event(fight, open_narrator)
            continue
        narrator = _secret_narrator(result, fight) or open_narrator
        match result:
            case Attack():
                yield _attack_event(result, fight, narrator)
            case SkillUse():
                yield skill_event(result, fight, narrator)
            case OutOfReach(fighter, action, target):
                yield narrator.out_of_reach(fighter, target, action.weapon or "")
            case LostAction():
                yield _lost_action_event(result, narrator)
            case UnrolledAction() if result.action.verb == "hold":
                yield _hold_event(result, holding, narrator)
            case UnrolledAction() if result.action.verb == "attack":
                yield _no_target_event(result, narrator)
            case UnrolledAction():
                yield _do_event(result, narrator)


def _secret_narrator(result: ActionResult, fight: ThreeD6Fight) -> Narrator | None:
    """A separate narrator where someone is hidden, so that open actions keep their phrasing."""
    narrator = Narrator.of(fight)
    if isinstance(result, Attack) and result.is_secret:
        return narrator.aside(result.target.name, result.hit.wound.area if result.hit else "")
    return narrator.aside(result.fighter.name) if result.fighter.sheet.hidden else None


def skill_event(use: SkillUse, fight: ThreeD6Fight, narrator: Narrator) -> Event:
    fighter, action, check = use
    numbers = fight.numbers_of(fighter)
    text = say(
        "{who} tries {skill}: {roll}. {verdict}",
        who=fighter.name,
        skill=action.text,
        roll=_check_words(check, "", fighter.lasting("skill"), numbers, action),
        verdict=_verdict(check, numbers, "Success", "Failure"),
    )
    return Event(
        "skill",
        fighter.audience,
        text,
        (_WHAT_WENT_WRONG if check.grade == "disaster" else _WHAT_CAME_OF_IT,),
        narrator.tell(narration.SKILL[check.grade], who=fighter, skill=action.text),
        fighter.actor,
        facts={
            "skill": action.text,
            **_check_facts(check, numbers),
            "rolled_elsewhere": action.rolled is not None,
        },
        story_if_described=narrator.tell([narration.SKILL_ENDS[check.grade]], who=fighter),
    )


def _hold_event(result: UnrolledAction, holding: list[ThreeD6Fighter], narrator: Narrator) -> Event:
    """All who hold in the open share one sentence of the story, at the first one's place."""
    fighter = result.fighter
    group = [fighter] if fighter.sheet.hidden else holding
    story = narrator.tell(narration.HOLD, who=group) if fighter.name == group[0].name else ""
    event = Event("hold", fighter.audience, f"{fighter.name} holds.", (), story, fighter.actor)
    others = narrator.aside("others").tell(narration.HOLD, who=group[1:]) if group[1:] else ""
    return replace(event, story_if_described=story and others)


def _no_target_event(result: UnrolledAction, narrator: Narrator) -> Event:
    fighter, targets = result.fighter, result.action.targets
    why = "the target is no longer up" if len(targets) == 1 else "none of the targets is still up"
    story = narrator.tell(narration.NO_TARGET, who=fighter)
    text = f"{fighter.name} holds: {why}."
    return Event("hold", fighter.audience, text, (), story, fighter.actor, touches=targets)


def _do_event(result: UnrolledAction, narrator: Narrator) -> Event:
    fighter, text = result.fighter, result.action.text
    sentence = end_sentence(text)
    modifier = result.action.modifier_text
    return Event(
        "do",
        fighter.audience,
        f"{fighter.name} acts: {sentence}" + (f" ({modifier})" if modifier else ""),
        (),
        narrator.tell(narration.DO, who=fighter, deed=sentence),
        fighter.actor,
        facts={"deed": text},
        story_if_described="",
    )


def _lost_action_event(result: LostAction, narrator: Narrator) -> Event:
    fighter = result.fighter
    how = fighter.hindrance() if fighter.state.status == "up" else fighter.state.status
    text = f"{fighter.name} is {how}, and loses the action."
    event = Event("lost_action", fighter.audience, text, actor=fighter.actor)
    undone = narrator.tell(narration.NO_CHANCE, who=fighter)
    return replace(event, touches=(fighter.name,), story_if_described=undone)


# Attacks


def _attack_event(attack: Attack, fight: ThreeD6Fight, narrator: Narrator) -> Event:
    """Of a hidden attacker, the others learn only what reaches the target (MR7)."""
    attacker, target = attack.fighter, attack.target
    knows_attacker = attacker.audience
    fate = "is hit from nowhere, in the {area}" if attack.hit else "dodges an attack from nowhere"
    from_nowhere = say(
        "{who} " + fate + ".", who=target.called, area=attack.hit.wound.area if attack.hit else ""
    )
    details = [secret(knows_attacker, line) for line in _attack_details(attack, fight)]
    if attack.hit:
        with_dice = damage_words(attack.hit, target, fight, dice=True)
        total_only = damage_words(attack.hit, target, fight, dice=False)
        details.append(secret(target.audience, secret(knows_attacker, with_dice, total_only)))
    story, outcome = narration.attack_stories(attack, narrator)
    return Event(
        "attack",
        _attack_audience(attack),
        secret(knows_attacker, _attack_headline(attack, fight), from_nowhere),
        tuple(details),
        story,
        attacker.actor,
        touches=_attack_touches(attack),
        facts=_attack_facts(attack, fight),
        story_if_described=outcome,
    )


def _attack_audience(attack: Attack) -> Audience:
    attacker, target = attack.fighter, attack.target
    if not attacker.sheet.hidden:
        return EVERYONE
    if not attack.check.succeeds:
        return attacker.audience
    return only(attacker.name, target.name) if target.sheet.hidden else EVERYONE


def _attack_touches(attack: Attack) -> tuple[str, ...]:
    """The fighters whom the event involves, as far as the players can tell.

    The engine orders events by these, so naming anyone else could give a hidden fighter away.
    """
    if attack.fighter.sheet.hidden:
        return (attack.target.name,)
    return (*_passed_over(attack), attack.target.name) if attack.hit else _passed_over(attack)


def _passed_over(attack: Attack) -> tuple[str, ...]:
    """The earlier choices of target, who were down already or out of reach."""
    targets = attack.action.targets
    return targets[: targets.index(attack.meant_for or attack.target.name)]


def _attack_headline(attack: Attack, fight: ThreeD6Fight) -> Words:
    attacker, skill = attack.fighter, attack.weapon.skill
    numbers = fight.numbers_of(attacker)
    label = skill if isinstance(skill, str) else ""
    lasting = [*attacker.lasting("attack"), (-attack.cover, "cover")]
    return say(
        "{who} attacks {target} with {weapon}: {roll}. {verdict}",
        who=attacker.name,
        target=attack.target.called,
        weapon=attack.weapon.name,
        roll=_check_words(attack.check, label, lasting, numbers, attack.action),
        verdict=_verdict(attack.check, numbers, "Hit", "Miss"),
    )


def _attack_details(attack: Attack, fight: ThreeD6Fight) -> Iterator[Words]:
    """The lines between the attack's roll and its damage."""
    target = attack.target
    for name in _passed_over(attack):
        if passed := fight.fighters.get(name):
            why = "out of reach" if name in attack.too_far else "down"
            yield secret(passed.audience, f"{name}, an earlier choice of target, is {why}.")
    if attack.meant_for:
        yield f"It was meant for {attack.meant_for}, whom {target.name} is guarding."
    if attack.check.grade == "disaster":
        yield _WHAT_WENT_WRONG
    if isinstance(attack.dodge, Check):
        numbers = fight.numbers_of(target)
        dodge = say(
            "{who} tries to dodge: {roll}. {verdict}{spared}",
            who=target.name,
            roll=_check_words(attack.dodge, "Dodge", target.lasting("dodge"), numbers),
            verdict=_verdict(attack.dodge, numbers, "Dodged", "Failed"),
            spared=" Dodged." if attack.dodge.grade == "super success" else "",
        )
        yield secret(target.audience, dodge)
    elif attack.dodge:
        yield secret(target.audience, say(_NO_DODGE[attack.dodge], who=target.name))
    if attack.hit:
        yield secret(target.audience, location_words(attack.hit, fight))


def _attack_facts(attack: Attack, fight: ThreeD6Fight) -> dict[str, Any]:
    attacker, target = attack.fighter, attack.target
    knows_attacker, numbers = attacker.audience, fight.numbers_of(target)
    facts = {
        "target": target.actor,
        "weapon": secret(knows_attacker, attack.weapon.name),
        "attack": secret(knows_attacker, _check_facts(attack.check, fight.numbers_of(attacker))),
        "rolled_elsewhere": secret(knows_attacker, attack.action.rolled is not None),
    }
    if not attack.check.succeeds:
        return facts | {"outcome": "miss"}
    effect: dict[str, Any] = {"outcome": "hit" if attack.hit else "dodged"}
    if isinstance(attack.dodge, Check):
        effect["dodge"] = secret(knows_attacker, _check_facts(attack.dodge, numbers))
    else:
        effect["no_dodge"] = secret(knows_attacker, attack.dodge)
    if attack.hit:
        effect |= hit_facts(attack.hit, numbers, knows_attacker)
    return facts | {key: secret(target.audience, value) for key, value in effect.items()}


# Rolls


def _check_words(
    check: Check,
    label: str,
    lasting: list[tuple[int, str]],
    numbers: Audience,
    action: Action = _NO_ACTION,
) -> Words:
    """As in "3 + 4 + 6 = 13 against Blaster 15 − 2 smoke = 13". Only `numbers` learn the number."""
    terms = [(action.modifier, action.reason), *lasting]
    number = f"{label} {arithmetic(str(check.level), terms, check.number)}".lstrip()
    modifier = f", at {action.modifier_text}" if action.modifier else ""
    elsewhere = "" if action.rolled is None else " (rolled elsewhere)"
    return dice_words(check.roll), elsewhere, secret(numbers, f" against {number}", modifier)


def _verdict(check: Check, numbers: Audience, success: str, failure: str) -> Words:
    """The outcome, and the reason for one that is out of the ordinary."""
    if check.grade == "disaster":
        return "Disaster: a 17 or 18 always fails."
    if check.grade != "super success":
        return f"{success if check.succeeds else failure}."
    if check.roll.total <= 4:
        return "Super success, as any 3 or 4 is."
    under = check.number - check.roll.total
    return say("Super success{why}.", why=secret(numbers, f": {under} under", ""))


def _check_facts(check: Check, numbers: Audience) -> dict[str, Any]:
    return {
        "roll": check.roll.total,
        "faces": check.roll.faces,
        "against": secret(numbers, check.number),
        "grade": check.grade,
    }
