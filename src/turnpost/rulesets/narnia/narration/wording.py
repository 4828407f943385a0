"""Small parts of sentences: the names of gear, rolls with their arithmetic, and changed numbers."""

from typing import Any

from turnpost.ruleset import (
    Audience,
    Words,
    arithmetic,
    end_sentence,
    format_number,
    only,
    secret,
)
from turnpost.rulesets.narnia.rolls import D20Roll, PercentRoll
from turnpost.rulesets.narnia.state import NarniaFighter

_DETERMINERS = frozenset(("the", "a", "an", "my", "his", "her", "its", "their", "our"))
ELSEWHERE = " (rolled elsewhere)"


def the(name: str) -> str:
    """Puts an article before gear: "the maul", but "Old Tom's axe" and "The Persuader"."""
    words = name.casefold().replace("’", "'").split()
    is_owned = name[0].isupper() and any(word.endswith(("'s", "s'")) for word in words[:-1])
    return name if is_owned or (words[0] in _DETERMINERS and len(words) > 1) else f"the {name}"


def with_weapon(phrasing: str, fighter: NarniaFighter, name: str) -> tuple[str, str]:
    """The phrasing and its {w}, to read "her maul" if the sheet has pronouns, or "the maul"."""
    if fighter.pronoun and not fighter.sheet.hidden and the(name) != name:
        return phrasing.replace("{w}", "{a:own} {w}"), name
    return phrasing, the(name)


def does(name: str, verb: str) -> str:
    """The verb to go with a thing: "the vest breaks", "the scales break"."""
    noun = name.casefold().split(" of ")[0].split(" (")[0]
    is_plural = noun.endswith("s") and not noun.endswith(("ss", "us", "is", "as", "'s"))
    return verb if is_plural else f"{verb}s"


def sentence(text: str) -> str:
    """With a capital and a full stop. Not for text that opens with a fighter's name."""
    return end_sentence(text[:1].upper() + text[1:])


def d20_words(roll: D20Roll) -> str:
    """As in "11 + 1 burst = 12"."""
    die = str(roll.die)
    working = arithmetic(die, roll.bonuses, roll.total)
    return working.replace(die, die + ELSEWHERE, 1) if roll.elsewhere else working


def d20_facts(roll: D20Roll) -> dict[str, int]:
    return {"die": roll.die, "total": roll.total}


def percent_words(roll: PercentRoll, numbers: Audience, elsewhere: bool = False) -> Words:
    """As in "32 against Paramedic 55". Those outside `numbers` get the die alone."""
    chance = roll.chance
    needed = f"{chance.name} {arithmetic(str(chance.base), chance.bonuses, chance.percent)}"
    return f"{roll.die}{ELSEWHERE * elsewhere}", secret(numbers, f" against {needed.lstrip()}")


def percent_facts(roll: PercentRoll, numbers: Audience) -> dict[str, Any]:
    against = secret(numbers, roll.chance.percent)
    return {"die": roll.die, "against": against, "success": roll.succeeds}


def change_words(what: str, before: int, after: int) -> str:
    """As in "HP 5 → 1"."""
    return f"{what} {format_number(before)} → {format_number(after)}"


def either_audience(one: NarniaFighter, other: NarniaFighter) -> Audience:
    """Those who know of at least one of the two."""
    if one.sheet.hidden and other.sheet.hidden:
        return only(one.name, other.name)
    return other.audience if one.sheet.hidden else one.audience
