"""Puts a played move into words, for both posts.

Players get the totals of an NPC's rolls, but not their working, the numbers that are rolled
against it, or what it has left. Of a hidden user they learn only what befalls those whom they see.
"""

import re
from collections.abc import Iterator
from typing import Any

from turnpost.engine.events import Event, arithmetic, end_sentence, format_number
from turnpost.engine.fight import AnyFight
from turnpost.engine.fighter import AnyFighter
from turnpost.engine.formulas import uses_stats
from turnpost.engine.move import DOUBLE, HALF
from turnpost.engine.moves.counters import counters_of
from turnpost.engine.moves.playing import HITS, Check, Effect, PlayedMove, RolledAmount
from turnpost.engine.moves.targets import is_helpful
from turnpost.engine.narrator import Narrator
from turnpost.engine.secrets import EVERYONE, Audience, Words, only, secret
from turnpost.errors import counted

_VERDICTS = {"critical": "Critical hit", "hit": "Hit", "miss": "Miss", "fumble": "Fumble"}
_SKILL_VERDICTS = {"critical": "Great success", "hit": "Success", "miss": "Failure"}
_USES = "{user} uses {move}."
_USES_ON = "{user} uses {move} on {targets}."
_STORIES = {
    "critical": (
        "It could not have caught {target} better.",
        "{target} takes the full force of it.",
    ),
    "hit": ("It catches {target}.", "{target} cannot avoid it.", "It strikes home on {target}."),
    "miss": ("{target} is untouched.", "It does nothing to {target}.", "{target} escapes it."),
    "fumble": ("It goes badly wrong.", "It could hardly have gone worse."),
    "grazed": ("{target} escapes the worst of it.", "It only partly catches {target}."),
    "saved": ("{target} withstands it.", "{target} comes through it untouched."),
    "failed": ("It comes to nothing.", "Nothing comes of it."),
    "progress": ("It is beginning to work on {target}.", "{user} is getting closer."),
    "healed": ("{target} looks the better for it.", "It does {target} good."),
    "works": ("It works.", "It has its effect."),
}
_PLACEHOLDER = re.compile(r"\{(user|target)\}", re.IGNORECASE)


def move_events(played: PlayedMove, fight: AnyFight, narrator: Narrator) -> list[Event]:
    """For the game's own attack, only what that has not told. `fight` is as the round began."""
    has_more = played.on_user or any(_is_felt(e) or e.words for e in played.on_targets)
    if has_more or played.called_off or played.out_of_reach or not played.move.attack:
        return [_move_event(played, fight, narrator)]
    user, spent = played.user, _counter_changes(played.user, played.paid, fight)
    text = f"{user.name} has used {played.move.name}: {spent}."
    return [Event("spent", fight.numbers_of(user), text, actor=user.actor)] if spent else []


def _move_event(played: PlayedMove, fight: AnyFight, narrator: Narrator) -> Event:
    user, move = played.user, played.move
    knows = user.audience
    if played.called_off and played.out_of_reach:
        return narrator.out_of_reach(user, played.out_of_reach[0], move.name)
    if played.called_off:
        text = f"{user.name} does not use {move.name}: {played.called_off}."
        return Event("hold", knows, text, actor=user.actor, facts={"move": move.name})
    effects = [*played.on_targets, *filter(None, [played.on_user])]
    felt = [e for e in played.on_targets if _is_felt(e) and e.before.name != user.name]
    narrator = narrator.about(user, *(effect.before for effect in effects))
    opening, outcome = _opening(played, narrator), _outcome_story(played, fight, narrator)
    story = _joined([opening, outcome])
    lines = [secret(knows, _paid_words(played, fight))]
    lines += [secret(e.before.audience, _effect_line(e, played, fight)) for e in played.on_targets]
    lines += [
        secret(knows, secret(other.audience, f"{other.name}: Out of its reach."))
        for other in played.out_of_reach
    ]
    if played.on_user:
        lines.append(
            secret(knows, (f"{user.name}: ", _change_words(played.on_user, played, fight)))
        )
    unseen = "Help comes" if is_helpful(move, fight) else "Something strikes"
    return Event(
        "move",
        _audience(user, [effect.before for effect in felt]),
        secret(knows, _headline(played, fight), f"{unseen} from nowhere."),
        tuple(lines),
        secret(knows, story, _unseen_story(felt, fight, narrator)),
        user.actor,
        touches=tuple(e.before.name for e in felt),
        facts=_facts(played),
        story_if_described=None if user.sheet.hidden else outcome,
    )


def _is_felt(effect: Effect) -> bool:
    return effect.after is not effect.before


def _audience(user: AnyFighter, affected: list[AnyFighter]) -> Audience:
    if all(fighter.sheet.hidden for fighter in (user, *affected)):
        return only(user.name, *(fighter.name for fighter in affected))
    return EVERYONE


def _joined(parts: list[Words], between: str = " ") -> Words:
    return tuple(piece for part in filter(None, parts) for piece in (between, part))[1:]


# The numbers


def _headline(played: PlayedMove, fight: AnyFight) -> Words:
    user, move, check = played.user, played.move, played.check
    if move.attack:
        return f"{user.name} has used {move.name}."
    names = _joined([effect.before.called for effect in played.on_targets], ", ")
    words: list[Words] = [f"{user.name} uses {move.name}"]
    if move.targets != "self":
        words += [" on ", names]
    if check:
        numbers, is_skill = fight.numbers_of(user), check.skill_number is not None
        words += [": ", _check_words(check, EVERYONE if is_skill else numbers)]
        words += [" (rolled elsewhere)"] * (played.action.rolled is not None)
        if check.skill_number is not None:
            skill = "" if (move.skill or "").isdecimal() else f"{move.skill} "
            words.append(secret(numbers, f" against {skill}{format_number(check.skill_number)}"))
    return (*words, ".")


def _check_words(check: Check, numbers: Audience) -> Words:
    working = arithmetic(check.roll.working, check.bonuses, check.total)
    words: Words = secret(numbers, working, format_number(check.total))
    return words


def _paid_words(played: PlayedMove, fight: AnyFight) -> Words:
    changes = _counter_changes(played.user, played.paid, fight)
    return secret(fight.numbers_of(played.user), f"Spent: {changes}.") if changes else ""


def _counter_changes(before: AnyFighter, after: AnyFighter, fight: AnyFight) -> str:
    """As in "HP 12 → 5, Stress 0 → 1"."""
    old = {counter.name: counter.value for counter in counters_of(before, fight)}
    new = {counter.name: counter.value for counter in counters_of(after, fight)}
    changes = []
    for name in new | old:  # A game may show a gauge only while it is not full.
        if old.get(name) != new.get(name):
            was, now = (format_number(values.get(name, "full")) for values in (old, new))
            changes.append(f"{name} {was} → {now}")
    return ", ".join(changes)


def _effect_line(effect: Effect, played: PlayedMove, fight: AnyFight) -> Words:
    name, knows = effect.before.name, played.user.audience
    changes = _change_words(effect, played, fight)
    if played.move.attack:
        return (f"{name}: ", changes) if changes else ""
    whole = f"{name}: ", _joined([_verdict(effect, played, fight), changes]) or "No effect."
    line: Words = secret(knows, whole, (f"{name}: ", changes) if _is_felt(effect) else None)
    return line


def _verdict(effect: Effect, played: PlayedMove, fight: AnyFight) -> Words:
    """As in "Hit (against 15)." or "Save 10 + 2 dex = 12 against 13: failed."."""
    move = played.move
    needed = format_number(effect.number or 0)
    numbers = _who_sees_number(effect, played, fight)
    if effect.save:
        rolled = _check_words(effect.save, fight.numbers_of(effect.before))
        outcome = "failed" if effect.grade in HITS else "saved"
        return "Save ", rolled, secret(numbers, f" against {needed}"), f": {outcome}."
    if played.check is None:
        return ""
    if move.skill:
        return f"{_SKILL_VERDICTS.get(effect.grade, 'Disaster')}."
    if effect.grade in ("critical", "fumble"):
        return f"{_VERDICTS[effect.grade]}."
    name = effect.band.name if effect.band and effect.band.name else _VERDICTS[effect.grade]
    need = f"{needed} or {'less' if move.rolls_low else 'more'}"
    need = f" ({need})" if effect.grade == "hit" else f" (needed {need})"
    cover = f", counting cover {effect.cover}" if effect.cover else ""
    return name[0].upper() + name[1:], secret(numbers, need), cover, "."


def _who_sees_number(effect: Effect, played: PlayedMove, fight: AnyFight) -> Audience:
    """It tells of the target's sheet if it is made of their stats, and otherwise of the user's."""
    move = played.move
    mark = effect.band or (move.bands[-1] if move.bands else move)
    targets_formula = mark.under if move.save else mark.against
    is_targets = bool(targets_formula and uses_stats(targets_formula))
    if not is_targets:
        return fight.numbers_of(played.user)
    # A formula such as "@ac-2" tells of both.
    is_bare = re.fullmatch(r"@\w+", targets_formula or "")
    theirs = fight.numbers_of(effect.before)
    return theirs if is_bare or theirs != EVERYONE else fight.numbers_of(played.user)


def _change_words(effect: Effect, played: PlayedMove, fight: AnyFight) -> Words:
    before, after = effect.before, effect.after
    numbers, users = fight.numbers_of(before), fight.numbers_of(played.user)
    parts: list[Words] = []
    if effect.successes:
        needed = secret(users, f" of {played.move.successes}")
        parts.append((f"Successes: {effect.successes}", needed, "."))
    if effect.damage:
        less = effect.reduced_by and secret(numbers, f", less {format_number(effect.reduced_by)}")
        where = f", in the {effect.harm.where}" if effect.harm and effect.harm.where else ""
        parts.append(("Damage ", _amount_words(effect.damage, users), less or "", where, "."))
    if effect.heal:
        parts.append(("Healing ", _amount_words(effect.heal, users), "."))
    private: list[Words] = [
        (f"{name} {format_number(amount.total, signed=True)}", _dice_aside(amount, users), ".")
        for name, amount in effect.adjusted
    ]
    if changes := _counter_changes(before, after, fight):
        private.append(f"{changes[0].upper()}{changes[1:]}.")
    words = _joined(parts)
    if private:
        words = (words, secret(numbers, (" " if words else "", _joined(private))))
    told = _joined(list(_state_words(effect, fight)))
    return _joined([words, told])


def _dice_aside(amount: RolledAmount, numbers: Audience) -> Words:
    roll = amount.rolls[0]
    return secret(numbers, f" ({roll.expression}: {roll.working})") if roll.faces else ""


def _amount_words(amount: RolledAmount, numbers: Audience) -> Words:
    """As in "2 + 3 + 4 = 9, halved to 4"."""
    roll, total = amount.rolls[0], format_number(amount.total)
    working = arithmetic(roll.working, (), roll.total)
    if amount.share in (HALF, DOUBLE):
        working += f", {'halved' if amount.share == HALF else 'doubled'} to {total}"
    elif amount.share:
        working += f", and {amount.total - roll.total} on the dice again = {total}"
    elif amount.total != roll.total:
        working += f", raised to {total}"
    words: Words = secret(numbers, working, total)
    return words


def _state_words(effect: Effect, fight: AnyFight) -> Iterator[Words]:
    """What anyone can see: conditions gained and lost, and who falls or gets up."""
    before, after = effect.before, effect.after
    for condition in after.conditions:
        if not (condition.successes or any(condition is had for had in before.conditions)):
            lasting = condition.rounds and f" for {counted(condition.rounds, 'round')}"
            yield f"Now {condition.name}", secret(fight.numbers_of(before), lasting or ""), "."
    kept = {condition.name for condition in after.conditions}
    gone = (c for c in before.conditions if c.name not in kept and not c.successes)
    yield from (f"No longer {condition.name}." for condition in gone)
    yield fight.up_or_out_words(before, after).strip()


def _facts(played: PlayedMove) -> dict[str, Any]:
    knows, targets = played.user.audience, []
    for effect in played.on_targets:
        band = effect.band.name if effect.band else None
        facts = {
            "target": effect.before.name,
            "outcome": secret(knows, effect.grade),
            "band": secret(knows, band),
            "save": secret(knows, effect.save and effect.save.total),
            "damage": effect.damage and effect.damage.total,
            "heal": effect.heal and effect.heal.total,
        }
        seen = secret(knows, facts, facts if _is_felt(effect) else None)
        targets.append(secret(effect.before.audience, seen))
    roll = played.check and played.check.total
    return {
        "move": secret(knows, played.move.name),
        "roll": secret(knows, roll),
        "targets": targets,
    }


# The story


def _opening(played: PlayedMove, narrator: Narrator) -> Words:
    user, move = played.user, played.move
    others = [effect.before for effect in played.on_targets if effect.before.name != user.name]
    if move.attack:
        return ""
    return narrator.tell([_USES_ON if others else _USES], user=user, move=move.name, targets=others)


def _outcome_story(played: PlayedMove, fight: AnyFight, narrator: Narrator) -> Words:
    """What came of it for each target. Words that name no target are told once."""
    story: list[Words] = []
    told: set[object] = set()
    for effect in played.on_targets:
        target, parts = effect.before, list[Words]()
        words = effect.words
        kind = _story_kind(effect, played, fight)
        is_general = "{target}" not in words.lower() if words else kind in ("fumble", "failed")
        if not (is_general and (words or kind) in told):
            if words:
                parts.append(_own_words(words, played.user, target, fight, narrator))
            elif not played.move.attack:
                parts.append(narrator.tell(_STORIES[kind], user=played.user, target=target))
        if not target.sheet.hidden:
            told.add(words or kind)
        parts += _change_story(effect, fight, narrator)
        if parts:
            story.append(secret(target.audience, (" " * bool(story), _joined(parts))))
    if played.on_user and (own := _change_story(played.on_user, fight, narrator)):
        story += [" ", _joined(own)]
    return tuple(story)


def _story_kind(effect: Effect, played: PlayedMove, fight: AnyFight) -> str:
    move = played.move
    if effect.grade == "fumble":
        return "fumble"
    if effect.grade == "miss":
        if _is_felt(effect):
            return "grazed"
        is_hostile = move.roll and move.targets != "self" and not is_helpful(move, fight)
        return "saved" if effect.save else "miss" if is_hostile else "failed"
    if effect.successes and effect.result is None:
        return "progress"
    if effect.damage:
        return effect.grade
    return "healed" if effect.heal else "works"


def _own_words(
    words: str, user: AnyFighter, target: AnyFighter, fight: AnyFight, narrator: Narrator
) -> Words:
    """The GM's words with the names put in. Any other braces are only text."""
    pieces = _PLACEHOLDER.split(end_sentence(words))
    phrasing, parts = "", dict[str, Any](user=user, target=target)
    for index, piece in enumerate(pieces):
        if index % 2:
            phrasing += f"{{{piece.lower()}}}"
        elif piece:
            parts[f"text{index}"] = fight.hide_names(piece, user)
            phrasing += f"{{text{index}}}"
    return narrator.tell([phrasing], **parts)


def _change_story(effect: Effect, fight: AnyFight, narrator: Narrator) -> list[Words]:
    before, after = effect.before, effect.after
    was, now = (fight.rules.status(fighter, fight).condition for fighter in (before, after))
    had = {condition.name for condition in before.conditions}
    gained = [c.name for c in after.conditions if c.name not in had and not c.successes]
    if effect.heal and not effect.damage:
        now = was if fight.rules.is_up(before) == fight.rules.is_up(after) else "up again"
    states = gained + [now] * (now != was and not (gained and after.is_out))
    if not states:
        return []
    return [narrator.tell(["{who} is {how}."], who=before, how=" and ".join(states))]


def _unseen_story(felt: list[Effect], fight: AnyFight, narrator: Narrator) -> Words:
    story = []
    for effect in felt:
        struck = narrator.tell(["Out of nowhere, something reaches {who}. "], who=effect.before)
        changes = _joined(_change_story(effect, fight, narrator))
        story.append(secret(effect.before.audience, (struck, changes, " ")))
    return tuple(story)
