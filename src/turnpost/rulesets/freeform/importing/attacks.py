"""Turns an attack, as a stat block or a roster words it, into a move."""

import re
from typing import Any

from turnpost.ruleset import SheetDraft, quoted, trim

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")

_DICE = r"\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3}(?![\dd]))?"
# `5 (1d6 + 2) piercing damage`, or the dice or the number alone.
_DAMAGE = re.compile(
    rf"(?:\d{{1,4}} ?\((?P<dice>{_DICE})\)|\(?(?P<bare>{_DICE})\)?|(?P<flat>\d{{1,4}}))"
    r"(?: [a-z]{3,12}){0,2}? damage",
    re.IGNORECASE,
)
_PLUS = re.compile(r",? (?:plus|and) ")
_ONLY_SOMETIMES = re.compile(r" (?:if|when|while|against|to (?:a|an|each)|at the)\b")
_TO_HIT = re.compile(r"([+-] ?\d{1,2}) to hit|attack roll: ?([+-] ?\d{1,2})", re.IGNORECASE)
_HIT = re.compile(r"(?<!to )\bhit[:.] (?:the target takes )?", re.IGNORECASE)
_ABILITY = rf"(?P<ability>{'|'.join(ABILITIES)})[a-z]{{0,9}}"
_SAVES = (
    re.compile(rf"DC (?P<dc>\d\d?) {_ABILITY} sav[^.]{{0,30}}?\btak(?:e|ing) ", re.IGNORECASE),
    re.compile(
        rf"DC (?P<dc>\d\d?) {_ABILITY} sav[^.]{{0,15}}\. On a fail[^.]{{0,40}}? takes ", re.I
    ),
    re.compile(rf"{_ABILITY} saving throw: DC (?P<dc>\d\d?).{{0,300}}?Failure: ", re.IGNORECASE),
)
_IN_SHORT = re.compile(
    rf"(?P<name>[^\W\d][^+(),:]{{0,59}})[ (,:]{{0,3}}(?P<bonus>[+-]\d{{1,2}})(?: to hit)?"
    rf"[ (),:/]{{1,3}}(?:damage |dmg )?(?P<damage>{_DICE})\)?(?P<rest>.*)",
    re.IGNORECASE,
)
# `reach 5 ft.`, `range 20/60 ft.`, `a 15-foot cone` and `within 30 feet`.
_DISTANCE = re.compile(
    r"\b(?:reach|ranged?|within):? (?:\d{1,4}(?: ?ft\.?)?/)?(\d{1,4})(?![\dd/])"
    r"|\b(\d{1,4})[- ](?:foot|ft\.?)(?:-long, \d{1,2}-foot-wide)?[- ](?:cone|line|cube|emanation)",
    re.IGNORECASE,
)


def read_action(title: str, text: str, draft: SheetDraft) -> None:
    """Adds a move, if the action does damage on a hit or on a failed save.

    `Spear` with `+4 to hit. Hit: 5 (1d6 + 2) damage` rolls `1d20+4` and does `1d6+2`.
    """
    name, _, limit = (trim(part).rstrip(")") for part in title.partition("("))
    to_hit, hit = _TO_HIT.search(text), _HIT.search(text)
    save = next(filter(None, (form.search(text) for form in _SAVES)), None)
    if to_hit and hit:
        damage, rest = _leading_damage(text[hit.end() :])
        move = attack(name, to_hit[1] or to_hit[2], damage) | _range(text[: hit.start()])
    elif save and not to_hit:
        damage, rest = _leading_damage(text[save.end() :])
        move = {"name": name, "targets": "many"} if re.search("(?i)each ", text) else {"name": name}
        move |= {"save": f"1d20+@{save['ability'].lower()}", "against": int(save["dc"])}
        move |= {"hit": {"damage": damage}} | _range(text[: save.end()])
        if half := re.search(r"(?i)half (?:as much|damage)[^.]*", rest):
            move["miss"], rest = {"damage": "half"}, rest[half.end() :]
    else:
        return
    if not damage:
        draft.note(f"{quoted(name)} does no damage of its own, so it is only in the profile.")
        return
    draft.add("moves", move)
    if limit or len(rest.split()) > 4:
        draft.note(f"the move {quoted(name)} only does its damage. The profile has the rest.")
    if limit:
        draft.note(
            f"nothing holds {quoted(name)} to {quoted(limit)}, so it may be suggested every "
            "round. To limit it, have the move spend a counter or gear."
        )


def attack(name: str, bonus: str, damage: str) -> dict[str, Any]:
    """A move that rolls a d20 against the target's `ac`."""
    roll = f"1d20{int(bonus.replace(' ', '')):+}".removesuffix("+0")
    return {
        "name": name,
        "roll": roll,
        "against": "@ac",
        "hit": {"damage": damage.replace(" ", "")},
    }


def read_short_attack(text: str, draft: SheetDraft) -> bool:
    """Reads `Spear +4 (1d6+2)`, and says whether the text was such an attack."""
    found = _IN_SHORT.fullmatch(text)
    if found:
        name = trim(found["name"])
        move = attack(name, found["bonus"], found["damage"].lower())
        draft.add("moves", move | _range(found["rest"]))
        draft.keep(name, trim(found["rest"]).rstrip(")"), under="Attacks")
    return bool(found)


def _range(text: str) -> dict[str, int]:
    """The farthest that is stated, in yards: `reach 5 ft. or range 20/60 ft.` gives 20."""
    feet = [int(found[1] or found[2]) for found in _DISTANCE.finditer(text)]
    if feet:
        return {"range": round(max(feet) / 3)}
    return {"range": 0} if re.search("(?i)melee(?! or)", text) else {}


def _leading_damage(text: str) -> tuple[str, str]:
    """`4 (1d8) cold damage plus 2 (1d4) acid damage.` gives `1d8+1d4`, and the text after it."""
    parts: list[str] = []
    at = end = 0
    while found := _DAMAGE.match(text, at):
        if parts and _ONLY_SOMETIMES.match(text, found.end()):
            break
        parts.append(found["dice"] or found["bare"] or found["flat"])
        end = found.end()
        if not (plus := _PLUS.match(text, end)):
            break
        at = plus.end()
    if not parts and (alone := re.match(rf"(?:\d{{1,4}} ?\()?({_DICE})\)?", text)):
        parts, end = [alone[1]], alone.end()
    return "+".join(parts).replace(" ", "").lower(), text[end:]
