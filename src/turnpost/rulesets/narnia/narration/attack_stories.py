"""A round's attacks as the story tells them."""

from collections.abc import Sequence
from typing import NamedTuple

from turnpost.ruleset import Narrator, Words, secret
from turnpost.rulesets.narnia.attacks import Attack
from turnpost.rulesets.narnia.defence import Blow
from turnpost.rulesets.narnia.narration import phrases
from turnpost.rulesets.narnia.narration.wording import with_weapon
from turnpost.rulesets.narnia.narration.wounds import harm_story
from turnpost.rulesets.narnia.rolls import hits
from turnpost.rulesets.narnia.round import PlayedRound
from turnpost.rulesets.narnia.runs import Movement
from turnpost.rulesets.narnia.wounds import BlowResult, Wound

_STOPPED = {
    "miss": phrases.MISSED,
    "parried": phrases.PARRIED,
    "dodged": phrases.DODGED,
    "covered": phrases.COVERED,
}


class Story(NamedTuple):
    whole: Words
    outcome: "Words | None" = None
    """For when the player has described the attack. With None, the whole is told even then."""


class AttackStories:
    """Tells a round's attacks in order, and remembers enough of them to read as one account."""

    def __init__(self, played: PlayedRound, narrator: Narrator) -> None:
        self._played, self._narrator = played, narrator
        self._fallen: set[str] = set()
        self._told: set[str] = set()
        self._last: Attack | None = None

    def tell_attack(self, result: BlowResult) -> Story:
        attack, target = result.blow.attack, result.blow.target
        attacker, last, noun = attack.attacker, self._last, attack.wording.noun
        if attack.key in self._told:
            self._last = attack
            return Story("")
        narrator, guarding = self._narrator.about(attacker, target), self._guarding(result)
        if (count := self._count_like_failures(result)) > 1:
            how = result.blow.outcome
            keeps = phrases.KEEPS_FIRING if attack.weapon.is_gun else phrases.KEEPS_STRIKING
            phrasing = self._falling(attack) + narrator.pick(keeps)
            phrasing += narrator.pick(phrases.ALL_STOPPED[how])
            self._last = attack
            tellings = [phrasing], phrases.OUTCOME_OF_ALL[how]
            told = (narrator.tell(each, a=attacker, t=target, n=count) for each in tellings)
            return Story(*((guarding, words) for words in told))
        opening = self._opening(attack, [result])
        ending = narrator.tell(_ending(result), a=attacker, t=target, blow=noun)
        harm = self._harm(result, narrator)
        whole = guarding, opening, secret(target.audience, (ending, harm), ".")
        if target.sheet.hidden:
            return Story(whole)
        is_again = last is not None and _repeats(attack, last)
        outcomes = phrases.NEXT_OUTCOME if is_again else phrases.OUTCOME
        outcome = narrator.tell(outcomes[_outcome(result)], a=attacker, t=target, blow=noun)
        return Story(whole, (guarding, outcome, harm))

    def tell_spray(self, attack: Attack, results: Sequence[BlowResult]) -> Story:
        opening, narrator = self._opening(attack, results), self._narrator.about(attack.attacker)
        if hits(attack.strike):
            return Story((opening, "."), "")
        missed = narrator.tell(phrases.MISSED, blow=attack.wording.noun)
        return Story(
            (opening, missed),
            narrator.tell(phrases.SPRAY_MISSED, a=attack.attacker, blow=attack.wording.noun),
        )

    def tell_spray_target(self, result: BlowResult) -> Story:
        blow = result.blow
        narrator = self._narrator.about(blow.attack.attacker, blow.target)
        stopped = phrases.SPRAY_COVERED if blow.outcome == "covered" else phrases.SPRAY_DODGED
        phrasings: Sequence[str] = phrases.SPRAY_HIT if blow.outcome == "hit" else stopped
        if blow.attack.planned.action.move:
            phrasings = phrases.BLAST[blow.outcome]
        return Story((narrator.tell(phrasings, t=blow.target), self._harm(result, narrator)))

    def tell_hit_from_nowhere(self, wound: Wound, dealt: int) -> Words:
        # Counted by victim: the order of such hits would tell of hidden fighters' initiative.
        narrator = self._narrator.aside("from nowhere", wound.fighter.name)
        hit = narrator.tell(phrases.FROM_NOWHERE, t=wound.fighter)
        return hit, " ", harm_story(wound, narrator, dealt)

    def _count_like_failures(self, result: BlowResult) -> int:
        """How many attacks from this one on are alike and fail alike. They are told as one."""
        last, how, count = result.blow.attack, result.blow.outcome, 1
        if how == "hit" or result.blow.target.sheet.hidden:
            return count
        for attack in self._played.turns[last.attacker.name].attacks:
            if _repeats(attack, last) and self._played.results[attack.key][0].blow.outcome == how:
                self._told.add(attack.key)
                last, count = attack, count + 1
        return count

    def _guarding(self, result: BlowResult) -> Words:
        attack = result.blow.attack
        if not attack.meant_for or (self._last and self._last.meant_for == attack.meant_for):
            return ""
        friend = self._played.before.fighters[attack.meant_for]
        return self._narrator.tell(phrases.GUARDING, t=result.blow.target, friend=friend)

    def _falling(self, attack: Attack) -> str:
        """The round is simultaneous, so one who has just been told as falling still strikes."""
        if attack.attacker.name not in self._fallen:
            return ""
        self._fallen.remove(attack.attacker.name)
        return self._narrator.about(attack.attacker).pick(phrases.FALLING)

    def _parting(self, attack: Attack) -> str:
        """The story may have told already that the target ran off, so it says when this was."""
        if is_parting_blow(attack, self._played.movement):
            return self._narrator.about(attack.attacker).pick(phrases.PARTING)
        return ""

    def _opening(self, attack: Attack, results: Sequence[BlowResult]) -> Words:
        attacker, targets = attack.attacker, [result.blow.target for result in results]
        narrator = self._narrator.about(attacker)
        last, self._last = self._last, attack
        if last and _repeats(attack, last) and not any(target.sheet.hidden for target in targets):
            again = phrases.FIRES_AGAIN if attack.weapon.is_gun else phrases.STRIKES_AGAIN
            # The ending's verbs are singular, and a list is always named.
            who = [attacker] if attacker.pronoun == "they" else attacker
            return narrator.tell(again, a=who, t=targets[-1])
        lead = self._falling(attack) or self._parting(attack)
        phrasing = lead + narrator.pick(attack.wording.ig)
        phrasing, weapon = with_weapon(phrasing, attacker, attack.weapon.name)
        return narrator.tell([phrasing], a=attacker, t=targets, w=weapon)

    def _harm(self, result: BlowResult, narrator: Narrator) -> Words:
        if not (result.wound and result.damage):
            return ""
        wound, attacker = result.wound, result.blow.attack.attacker
        if wound.after.status != "up" and not attacker.sheet.hidden:
            self._fallen.add(wound.fighter.name)
        # "A perfect hit" must not be followed by "barely a scratch".
        least = phrases.SLIGHT_DAMAGE + 1 if result.blow.attack.strike.is_natural_20 else 0
        return " ", harm_story(wound, narrator, max(result.damage.dealt, least), attacker)


def is_parting_blow(attack: Attack, movement: Movement | None) -> bool:
    """Whether its one target is in reach as it is made, and will not be when the round ends."""
    if movement is None or len(attack.targets) > 1:
        return False
    fight, (name,), end = movement.fight, attack.targets, movement.at_end()
    if name not in movement.runs or end[name].sheet.hidden:
        return False
    attacker = end[attack.attacker.name]
    return name in movement.left or not fight.in_reach(attacker, end[name], attack.weapon.reach)


def _outcome(result: BlowResult) -> str:
    """A key of `phrases.OUTCOME`."""
    if result.blow.outcome != "hit":
        return result.blow.outcome
    if not result.wound:
        return "too late"
    return "critical" if result.blow.attack.strike.is_natural_20 else "hit"


def _repeats(attack: Attack, last: Attack) -> bool:
    """Whether it follows straight on from the same fighter's last attack, and is just like it."""
    return (
        attack.attacker is last.attacker
        and attack.planned.number == last.planned.number + 1
        and (attack.targets, attack.wording.ig) == (last.targets, last.wording.ig)
        and attack.weapon is last.weapon
    )


def _ending(result: BlowResult) -> Sequence[str]:
    blow = result.blow
    if blow.outcome != "hit":
        return _STOPPED[blow.outcome]
    return _how_it_landed(blow) if result.wound else phrases.TOO_LATE


def _how_it_landed(blow: Blow) -> Sequence[str]:
    if blow.is_halved:
        return phrases.ROLLED_WITH
    if blow.attack.strike.is_natural_20:
        return phrases.CRITICAL
    if blow.dodge:
        return phrases.TOO_SLOW
    if blow.parry:
        return phrases.PAST_THE_PARRY
    is_surprised = blow.attack.is_unseen and blow.target.state.status == "up"
    return phrases.UNAWARES if is_surprised else phrases.LANDED
