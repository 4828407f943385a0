"""Makes one list of actions from a post that tells them in story, out of character and in rolls."""

from copy import copy
from dataclasses import replace

from turnpost.engine.orders import ACTION_LIMIT, Takes
from turnpost.engine.reader import story_words
from turnpost.engine.reader.actions import split_roll
from turnpost.engine.reader.cues import StoryContext, Weight, has
from turnpost.engine.reader.english import Sense
from turnpost.engine.reader.intents import Intent, Source
from turnpost.engine.reader.scanning import Scan
from turnpost.engine.reader.story import drop_aimless_attacks, weigh_story, without_retellings


def merge_intents(scan: Scan, context: StoryContext) -> list[Intent]:
    """One intent for each action, in order. Where two tellings differ, the marked one wins."""
    intents = [_with_attack_roll(copy(intent), context) for intent in scan.intents]
    if any(not one.is_conditional and one.weight > Weight.WEAK for one in intents):
        intents = [one for one in intents if not one.is_conditional or _is_kept_ready(one)]
    if any(one.rolls or one.sentence.kind == "ooc" for one in intents):
        for intent in filter(_is_an_exclamation, intents):
            intent.source = Source.STORY
    story = [one for one in intents if one.source is Source.STORY]
    weigh_story(story)
    if len(story) == len(intents) and not (scan.rolls or scan.in_hand):
        drop_aimless_attacks(story, scan, context)
    stunts = [one for one in intents if one.is_stunt]
    if scan.asks_for_a_ruling and stunts:
        likeliest = max(stunts, key=lambda one: one.weight)
        likeliest.weight = max(likeliest.weight, Weight.LIKELY)
        if not scan.rolls and all(one.is_stunt for one in intents if one not in story):
            intents = [one for one in intents if one.is_by_name or one.rolls or not one.is_attack]
            story = [one for one in story if one in intents]
    told = _one_each(without_retellings(story, context), context)
    marked = _match_labels([one for one in intents if one.source is not Source.STORY], context)
    merged = _firmest(_overlay(told, marked, context), context)
    merged = _with_bare_rolls(merged, scan, context)
    if all(one.step for one in merged):
        merged.sort(key=lambda one: one.step)
    elif len(merged) > 1 and merged[-1].topic == "swap" and _names_weapon_used(merged):
        merged.insert(0, merged.pop())
    _share_details(merged)
    return merged[: ACTION_LIMIT + 1]


def _names_weapon_used(intents: list[Intent]) -> bool:
    """Whether the last intent, a swap, is only listed late: the attacks before it need it."""
    *before, swap = intents
    is_listed_apart = swap.source is not Source.STORY and before[0].source is Source.STORY
    return is_listed_apart and any(one.is_attack for one in before)


def _with_attack_roll(intent: Intent, context: StoryContext) -> Intent:
    """Aiming rolls no dice, so "Aimed shot: 1d20+6 = 24" labels the roll of an attack."""
    is_label = intent.source is Source.ROLL and intent.verbs[0].talk.looks_ahead
    if is_label and context.plain_attack:
        intent.verbs, intent.topic = (context.plain_attack,), "attack"
    return intent


def _is_an_exclamation(intent: Intent) -> bool:
    """Beside marked text, "One shot." and "Bang." are story, though they have no subject."""
    is_marked = intent.sentence.kind or intent.step or intent.rolls or intent.targets
    return intent.is_attack and not (is_marked or intent.is_by_name or intent.weapons)


def _is_kept_ready(intent: Intent) -> bool:
    """A dodge "if he swings" still has to be paid for, as does any numbered action."""
    return bool(intent.step) or (intent.topic == "dodge" and not intent.is_idle)


# Counts and targets


def _one_each(intents: list[Intent], context: StoryContext) -> list[Intent]:
    """Makes two intents of "hits him twice", and of "a shot each at Sarge and the guard"."""
    found: list[Intent] = []
    for intent in intents:
        _fit_verb_to_targets(intent, context)
        targets = intent.targets if intent.takes is not Takes.FOES else []
        rolls = intent.rolls
        rolls = [roll for roll in rolls if roll.dice in ("", rolls[0].dice)]  # The rest are damage.
        if len(rolls) == 1 and (intent.count > 1 or not rolls[0].dice):
            rolls = split_roll(rolls[0], intent.count or 2)
        count = max(intent.count, len(targets), len([r for r in rolls if r.chains]), 1)
        for index in range(
            min(
                1 if intent.is_stunt or intent.topic in ("reload", "swap") else count,
                ACTION_LIMIT + 1,
            )
        ):
            one = copy(intent)
            one.rolls, one.count = rolls[index : index + 1], min(intent.count, 1)
            one.fallbacks = (
                [] if count > 1 and intent.spares_the_first and not index else one.fallbacks
            )
            one.takes_the_rest &= intent.takes not in (Takes.SKILL, Takes.TEXT)
            if targets:
                one.targets = [targets[min(index, len(targets) - 1)]]
            is_special = intent.is_attack and intent.verbs != (context.plain_attack,)
            if index and (is_special or index >= (intent.count or len(targets))):
                one.weight = Weight.LIKELY  # "Entire magazine (2 actions)" is fired once.
            found.append(one)
    return found[: 2 * ACTION_LIMIT]


def _fit_verb_to_targets(intent: Intent, context: StoryContext) -> None:
    """A long burst at three is a spray, and to spray one with a long burst is a long burst."""
    if intent.takes is Takes.FOE and len(intent.targets) > 1 and not intent.count:
        wider = [v for v in context.verbs if v.name.endswith(f" {intent.verbs[0].name}")]
        intent.verbs = tuple(verb for verb in wider if verb.takes is Takes.FOES) or intent.verbs
    elif intent.takes is Takes.FOES and len(intent.targets) == 1 and len(intent.targets[0]) == 1:
        names = [verb.name for verb in intent.verbs]
        single = [v for v in context.verbs if any(name.endswith(f" {v.name}") for name in names)]
        intent.verbs = tuple(single) or intent.verbs


# Marked text


def _match_labels(marked: list[Intent], context: StoryContext) -> list[Intent]:
    """Gives the roll of "Strike: 1d20+3 = 19" to an attack before it, if there is one."""
    spoken: list[Intent] = []
    for intent in marked:
        if intent.weight <= Weight.WEAK and intent.is_attack and len(marked) > 1:
            continue  # "Empty." is no burst.
        # "Then a single shot." above "OOC: aim, fire" is told again there, and the OOC text wins.
        if intent.sentence.kind == "ooc" and intent.source is Source.STATED:
            unmarked = (one for one in spoken if not (one.sentence.kind or one.rolls or one.step))
            if told := next((one for one in unmarked if _is_same_action(intent, one)), None):
                spoken.remove(told)
                intent.absorb(told, context)
        earlier = next((one for one in reversed(spoken[-8:]) if one.is_like(intent)), None)
        if earlier and _is_a_remark_on(earlier, intent):
            earlier.absorb(intent, context)
        elif not (spoken and _is_purpose_of(spoken[-1], intent)):
            spoken.append(intent)
    found: list[Intent] = []
    for intent in _one_each(spoken, context):
        waiting = (
            one
            for one in found
            if not one.has_result
            and one.weight > Weight.WEAK
            and (not one.rolls or intent.has_result)
            and one.is_like(intent)
            and one.may_share_target(intent)
        )
        if intent.source is Source.ROLL and (action := next(waiting, None)):
            action.absorb(intent, context)
        else:
            found.append(intent)
    return found


def _is_purpose_of(earlier: Intent, later: Intent) -> bool:
    """As "Trying to get behind him" is of the "Prowl" before it on its line."""
    is_beside = earlier.takes is Takes.SKILL and earlier.sentence.line == later.sentence.line
    is_next = later.step or later.rolls or has(later.clause[:3], Sense.THEN, Sense.AND)
    return is_beside and later.is_stunt and later.weight < Weight.STRONG and not is_next


def _is_a_remark_on(earlier: Intent, later: Intent) -> bool:
    """As "hope the shot lands" is on "shoot Sarge", and "(short burst)" too."""
    if later.is_further or not earlier.may_share_target(later):
        return False
    names_the_skill = later.takes is Takes.ALLY and len(earlier.verbs) + len(later.verbs) > 2
    if names_the_skill and not (earlier.rolls and later.rolls) and later.step in (0, earlier.step):
        return True
    is_a_heading = earlier.is_attack and not (earlier.targets or earlier.is_armed or earlier.rolls)
    if is_a_heading and later.targets and not (earlier.step or later.step or earlier.count):
        return True  # "Mission 9: Attack", above "Harpoon at the bug"
    if later.rolls:
        return False
    if later.step:
        return later.step == earlier.step
    is_chatty = sum(word.sense is Sense.UNKNOWN for word in later.clause) > 1
    is_bracketed = later.clause[0].said in ("(", "[") and later.sentence is earlier.sentence
    is_narrower = later.verbs != earlier.verbs and later.sentence.line == earlier.sentence.line
    is_next = has(later.clause[:3], Sense.THEN, Sense.AND)
    is_vague = min(earlier.weight, later.weight) <= Weight.WEAK or earlier.is_stunt
    adds_nothing = not later.targets or not earlier.targets
    return is_vague or (adds_nothing and not is_next and (is_chatty or is_bracketed or is_narrower))


def _overlay(told: list[Intent], marked: list[Intent], context: StoryContext) -> list[Intent]:
    """Pairs each marked action with the story's telling of it, and keeps what only one has."""
    pairs = _pair_up(told, marked, context)
    if marked:
        told = [one for one in told if one in pairs or not _is_colour_beside(marked, one)]
    is_all_paired = all(one in pairs.values() for one in marked if one.is_attack)
    is_all_paired = len(pairs) == len(marked) or (is_all_paired and len(marked) < 2)
    is_listed = len(marked) > 2 and len(pairs) < len(marked)
    if is_all_paired and not is_listed and not any(one.source is Source.STATED for one in marked):
        return [pairs.get(one, one) for one in told] + [
            m for m in marked if m not in pairs.values()
        ]
    is_complete = {1, 2} <= {one.step for one in marked}
    leaves_room = any(story_words.LEFT.search(one.sentence.text) for one in marked)
    merged, at = list(marked), 0
    for telling in told:
        if telling in pairs:
            at = merged.index(pairs[telling]) + 1
        elif not is_complete and telling.sentence.kind != "ic":
            is_firm = telling.weight is Weight.STRONG or (
                (not pairs or leaves_room or _is_a_plain_run(telling))
                and telling.weight > Weight.WEAK
            )
            telling.weight = Weight.LIKELY if is_firm else min(telling.weight, Weight.WEAK)
            merged.insert(at, telling)
            at += 1
    return merged


def _pair_up(
    told: list[Intent], marked: list[Intent], context: StoryContext
) -> dict[Intent, Intent]:
    """Each telling with its marked action, which takes from it what it left out."""
    pairs: dict[Intent, Intent] = {}
    for fits in (_is_same_action, _is_same_kind, _is_same_attempt):
        for intent in marked:
            free = [one for one in told if one not in pairs and fits(intent, one)]
            free = [one for one in free if not _repeats(intent, one)]
            if free and intent not in pairs.values():
                pairs[max(free, key=lambda one: one.weight > Weight.WEAK)] = intent
    for telling, intent in pairs.items():
        if intent.is_like(telling) or not intent.targets:
            if not telling.cue and intent.cue:  # "The bat bounced off him" is no use of the bat.
                telling.weapons, telling.weapon_words, telling.in_hand = (), [], ()
            intent.absorb(telling, context)
        if intent.is_stunt and telling.is_stunt and intent.source is Source.ROLL:
            intent.sentence, intent.clause = telling.sentence, telling.clause
    return pairs


def _is_a_plain_run(told: Intent) -> bool:
    """As "dashes for the shed" is, and "runs back through the tapes" is not."""
    has_a_goal = told.movement or any(w.said.endswith(("to", "for")) for w in told.clause[:5])
    return told.topic == "run" and bool(has_a_goal)


def _repeats(marked: Intent, told: Intent) -> bool:
    """As "Hit him again" does after "Attack Sarge." on one line: it is no retelling."""
    first, second = marked.sentence, told.sentence
    return told.is_further and first.line == second.line and first.start < second.start


def _is_colour_beside(marked: list[Intent], told: Intent) -> bool:
    """Whether an action that only the story has is too loosely told to add to the marked text."""
    if _is_vague_attack(told):
        return True
    if told.is_stunt and told.weapons and any(one.is_attack for one in marked):
        return True  # "feints with the bat", "chokes up on the bat"
    is_participle = told.cue is not None and told.cue.said.endswith("ing") and not told.targets
    return (
        is_participle
        and not told.movement
        and not any(one.sentence is told.sentence for one in marked)
        and (told.topic == "run" or told.is_stunt)
    )


def _is_vague_attack(told: Intent) -> bool:
    """Beside marked text, an attack that is only in the story needs a verb and a target."""
    has_target = told.targets or told.last_named or told.is_by_name
    return told.is_attack and not (told.cue and has_target)


def _is_same_action(marked: Intent, told: Intent) -> bool:
    return marked.is_like(told) and marked.may_share_target(told)


def _is_same_kind(marked: Intent, told: Intent) -> bool:
    return marked.is_like(told) or marked.takes is Takes.ALLY is told.takes


def _is_same_attempt(marked: Intent, told: Intent) -> bool:
    """The story's kick may be the trip that is asked for, and its stunt the skill rolled."""
    if told.is_stunt and marked.takes is Takes.SKILL:
        return True
    return (
        marked.is_stunt
        and marked.weight is Weight.STRONG
        and told.is_attack
        and not told.rolls
        and not marked.step
    )


# Choosing

_SLIGHT = 2 * Weight.STRONG
_LIKELIEST_FIRST = (Takes.SKILL, Takes.ALLY, Takes.FOE, Takes.FOES, Takes.TEXT, Takes.WEAPON)


def _firmest(intents: list[Intent], context: StoryContext) -> list[Intent]:
    """Drops mere colour. If that leaves nothing but dodges, the likeliest of it is the action."""
    firm = [one for one in intents if one.weight > Weight.WEAK]
    firm = [one for one in firm if not one.is_idle] or firm[:1]
    if any(one.takes in (Takes.TEXT, Takes.SKILL, Takes.ALLY) for one in firm):
        firm = [one for one in firm if one.evidence > _SLIGHT or not _is_vague_attack(one)]
    if any(one.rolls or one.is_by_name for one in firm):
        firm = [one for one in firm if not _is_stray_stunt(one)] or firm
    if context.actions == 1 and any(one.rolls for one in firm):
        firm = [one for one in firm if one.rolls or one.movement or one.source is not Source.STORY]
    weak = [one for one in intents if one.weight <= Weight.WEAK]
    if firm:
        is_defence = all(one.topic == "dodge" and not _takes_everything(one) for one in firm)
        weak = [w for w in weak if is_defence and w.weight is Weight.WEAK and w.topic != "dodge"]
        weak = [one for one in weak if not one.is_idle and one.tense != "past"]
    chosen = [*firm, *sorted(weak, key=_unlikelihood)[:1]]
    return [one for one in intents if one in chosen]


def _is_stray_stunt(intent: Intent) -> bool:
    """An unmarked remark such as "Offer it up." only looks like a command."""
    is_marked = intent.sentence.kind or intent.step or intent.rolls or intent.targets
    is_a_remark = intent.source is Source.STATED and intent.weight < Weight.STRONG
    return intent.is_stunt and is_a_remark and not is_marked


def _takes_everything(intent: Intent) -> bool:
    """As "all her actions" does. "The other two" leaves one for something else."""
    return intent.takes_the_rest and not any(story_words.LEFT.search(w.said) for w in intent.clause)


def _with_bare_rolls(intents: list[Intent], scan: Scan, context: StoryContext) -> list[Intent]:
    """A roll that no action accounts for is an attack, if it has an attack's dice and bonus."""
    attack = context.plain_attack
    rolling = [one for one in intents if one.is_attack or one.takes in (Takes.SKILL, Takes.ALLY)]
    results = [roll for roll in scan.rolls if roll.chains and (roll.dice or not rolling)]
    if not results or not attack:
        return intents
    free = sum(
        not one.has_result for one in (*rolling, *(i for i in intents if i.topic == "dodge"))
    )
    if rolling:
        last, alike = rolling[-1], {(roll.dice, roll.bonus) for roll in results[:1]}
        spare = sum((roll.dice, roll.bonus) in alike for roll in results) - free
        again = replace(last, rolls=[], weight=Weight.LIKELY, source=Source.STORY, step=0)
        at = intents.index(last) + 1
        is_repeated = not last.has_result and not last.count and last.takes is not Takes.SKILL
        return [*intents[:at], *(copy(again) for _ in range(spare * is_repeated)), *intents[at:]]
    foes = [names for names in scan.named if context.is_foe(names[0])]
    is_meant = any(
        one.weight > Weight.WEAK and not one.step and (one.is_stunt or one.topic == "dodge")
        for one in intents
    )
    is_meant &= len(results) < 2 or any(one.topic == "dodge" for one in intents)
    if not (foes or scan.in_hand) or is_meant or not scan.rolled_in:
        return intents
    first = Intent(scan.rolled_in, [], Source.ROLL, (attack,), "attack", Weight.LIKELY)
    first.last_named, first.in_hand = foes[-1] if foes else (), scan.in_hand
    count = sum(roll.dice == results[0].dice for roll in results)
    return [
        *(one for one in intents if one.weight > Weight.WEAK and (one.step or not one.is_stunt)),
        *(copy(first) for _ in range(count)),
    ]


def _unlikelihood(intent: Intent) -> tuple[int, int, bool]:
    takes = intent.takes
    rank = _LIKELIEST_FIRST.index(takes) if takes in _LIKELIEST_FIRST else len(_LIKELIEST_FIRST)
    return -intent.weight, rank, intent.is_idle


def _share_details(intents: list[Intent]) -> None:
    """A further attack is like the one before, and one aims the gun that one then fires."""
    for index, intent in enumerate(intents):
        before = [one for one in intents[:index] if one.is_like(intent)]
        if before and intent.is_attack:
            last = before[-1]
            if not intent.targets and not intent.unknown_target:
                intent.targets, intent.fallbacks = last.targets, intent.fallbacks or last.fallbacks
            is_vaguer = set(last.verbs) < set(intent.verbs)
            if is_vaguer or (intent.source is Source.ROLL and intent.topic == "attack"):
                intent.verbs = last.verbs
            if not intent.weapons and not intent.weapon_words and intents[index - 1] is last:
                intent.weapons, intent.weapon_words = last.weapons, last.weapon_words
        after = [one for one in intents[index + 1 :] if one.is_attack]
        if after and intent.takes is Takes.WEAPON and not intent.weapons:
            intent.in_hand = intent.in_hand or after[0].in_hand
            intent.weapons = after[0].weapons
            intent.weapon_words = intent.weapon_words or after[0].weapon_words
