"""The English in which a GM can write a step. `step_words` reads by this table.

A phrase is a regular expression, with each {slot} standing for one in SLOTS. It gives the step
with that key, whose fields are its slots and its fixed values. The first phrase that matches, and
whose step the game has and accepts, wins. So a game's own step comes before a general one.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

SLOTS = {
    "amount": r"(?:\d|d\d)[\dd%+\-*/()khl ]*?",
    "signed": r"[+-] ?(?:\d|d\d)[\dd%+\-*/()khl ]*?",
    "number": r"[+-]?\d{1,7}",
    "bonus": r"[+-]\d{1,7}",
    "count": r"\d{1,7}",
    "words": r"(?!for )[^\W\d][\w'-]*(?: [\w'-]+){0,2}?",
    "text": r"(?:(?!, |: | (?:and|because|from|due to) ).)+?",
}
"""Besides these, {name} is a fighter's name, {place} is a place's, and {gauge} and {gear} name
what the subject has."""

NUMBER_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
"""They count only before a unit of time."""
TIME_UNITS = "rounds?|turns?|hours?"

JOINING = r", and |, | and "
REASON = r" (?:because|from|due to) |: "


class Phrase(NamedTuple):
    pattern: str
    """In {by:signed}, "by" is the step's field and "signed" the slot."""
    key: str
    fixed: Mapping[str, Any] = {}


_IS = "(?:is|are|becomes?|gets?)(?: now)?"
_FOR = r"(?: for {rounds:count}(?: more)? (?:rounds?|turns?))?"
_HURT = "(?:takes?|suffers?|loses?)"
_HEALED = "(?:heals?|regains?|recovers?|is healed(?: for| by)?)"
_POINTS = "(?: points?)?(?: of)?(?: damage)?"
_GETS = "(?:(?:gets?|has|have|takes?|is at|are at) )?"
_DIES = "dies?|(?:is|are) (?:dead|killed)"
_NO_LONGER = "(?:(?:is|are) (?:no longer|not)|stops?(?: being)?)"
_GOES = (
    "(?:(?:moves?|go(?:es)?|runs?|walks?|falls? back|flees?)|(?:is|are) (?:moved|thrown|dragged))"
)
_AWAY = "{yards:count} (?:yards?|yds?) from (?:the )??{neighbour:place}"

# These are no steps' keys. `step_words` turns each into the step that suits the fighter.
HARM, MEND, PUT, GUARD = "(harm)", "(mend)", "(put)", "(guard)"

ABOUT_A_FIGHTER = (
    # Pools, counters and gear
    Phrase(f"{_HURT} {{amount:amount}}{_POINTS}", "damage"),
    Phrase(f"{_HURT} {{amount:amount}}{_POINTS} (?:to|in) the {{area:words}}", "damage"),
    Phrase(f"{_HURT} {{by:amount}}{_POINTS}", HARM),
    Phrase(f"(?:takes?|suffers?) {{by:amount}}(?: to)? {{counter:gauge}}{_POINTS}", HARM),
    Phrase(f"{_HEALED} {{by:amount}}(?: points?)?(?: {{counter:gauge}})?", MEND),
    Phrase("(?:loses?|spends?|uses?) {by:amount} {counter:gauge}", "adjust", {"sign": "-"}),
    Phrase("(?:gains?|gets?|finds?) {by:amount} {counter:gauge}", "adjust", {"sign": "+"}),
    Phrase(f"{_GETS}{{by:signed}} {{counter:gauge}}", "adjust"),
    Phrase("{counter:gauge} {by:signed}", "adjust"),
    Phrase("(?:has|have|is at|is on|drops to) {to:number} {counter:gauge}(?: left)?", PUT),
    Phrase("{counter:gauge} (?:is now|is|are|=|to) {to:number}", PUT),
    Phrase("(?:loses?|spends?|uses?(?: up)?) {by:count} {item:gear}", "gear", {"sign": "-"}),
    Phrase("(?:gains?|gets?|finds?) {by:count} {item:gear}", "gear"),
    Phrase("(?:is|are) (?:restored|fully healed)", "restore"),
    Phrase("(?:is|are) (?:restored|fully healed)", "heal"),
    # Modifiers
    Phrase(
        rf"{_GETS}{{amount:bonus}}(?: to| on)? {{to:words}}(?: rolls?)?"
        rf"(?: \({{name:words}}\))?{_FOR}",
        "add_modifier",
    ),
    Phrase("loses? (?:the |all )?(?:{name:words} )??modifiers?", "clear_modifier"),
    # Where they are. Any text will do after "moves to", so that a wrong name gets the right ones.
    Phrase(f"(?:{_GOES} (?:in)?to|{_IS} (?:at|in|on)) (?:the )??{{place:place}}", "move_to"),
    Phrase(f"{_GOES} (?:in)?to (?:the )?{{place:text}}", "move_to"),
    # Who is there
    Phrase("(?:is|are) revealed|appears?|(?:is|are) no longer hidden", "reveal"),
    Phrase("(?:is|are) hidden|hides?", "hide"),
    Phrase("leaves?|flees?|escapes?|runs? (?:away|off)|(?:is|are) gone", "leave"),
    # What the game itself keeps track of
    Phrase(f"{_IS} {{status:words}}", "set"),
    Phrase(_DIES, "set", {"status": "dead"}),
    Phrase("(?:is|are|starts?) bleeding", "set", {"bleeding": True}),
    Phrase(f"{_NO_LONGER} bleeding", "set", {"bleeding": False}),
    # Disarming, cover and guarding
    Phrase(f"{_IS} disarmed{_FOR}", "disarm"),
    Phrase(f"drops? (?:the|his|her|their|its) {{weapon:words}}{_FOR}", "disarm"),
    Phrase(f"(?:takes?|has|have|is in|are in) cover(?: {{amount:count}})?{_FOR}", "cover"),
    Phrase("(?:leaves?|breaks?) cover", "clear_condition", {"condition": "in cover"}),
    Phrase(f"(?:guards?|shields?|protects?) {{ward:name}}{_FOR}", GUARD),
    Phrase(f"{_IS} guarded by {{by:name}}{_FOR}", "guard"),
    # Conditions
    Phrase(f"{_NO_LONGER} {{condition:words}}", "clear_condition"),
    Phrase(_DIES, "add_condition", {"condition": "dead", "out": True}),
    Phrase(f"{_IS} (?:knocked )?out{_FOR}", "add_condition",
           {"condition": "unconscious", "out": True}),
    Phrase("(?:gets?|stands?) up", "clear_condition", {"condition": "prone"}),
    Phrase(f"(?:falls?|(?:is|are) knocked) (?:prone|down|over){_FOR}", "add_condition",
           {"condition": "prone"}),
    Phrase("surrenders?|gives? up", "add_condition", {"condition": "captive", "out": True}),
    Phrase(f"{_IS} {{condition:words}}{_FOR}", "add_condition"),
)  # fmt: skip
"""Each follows the names of one or more fighters: "Guard 1 and Guard 2 take 5"."""

BY_THEMSELVES = (
    Phrase("end (?:the )?fight|the fight (?:ends|is over)", "end"),
    Phrase("(?:new|call(?: for)?|reroll) initiative", "call_initiative"),
    Phrase("(?:(?:everyone|the party|all) )?rests?(?: for)? {hours:count} hours?", "rest"),
    Phrase("(?:remove|take out) {fighter:name}", "leave"),
    Phrase("(?:move|put) {fighter:name} (?:to|at|in|on) (?:the )??{place:place}", "move_to"),
    Phrase("(?:move|put) {fighter:name} (?:to|at|in|on) (?:the )?{place:text}", "move_to"),
    Phrase(f"add (?:an? )?(?:place )?{{name:text}},? {_AWAY}", "add_place"),
    Phrase("add (?:a )?place {name:text}", "add_place"),
    Phrase(f"(?:the )??{{place:place}} is (?:now )?{_AWAY}", "change_place"),
    Phrase("(?:the )??{place:place} is (?:now )?an exit", "change_place", {"exit": True}),
    Phrase("(?:the )??{place:place} (?:gives|has) cover {cover:count}", "change_place"),
    Phrase("(?:the )??{place:place} (?:gives|has) cover", "change_place", {"cover": True}),
    Phrase("(?:the )??{place:place} is (?:now )?hidden", "change_place", {"hidden": True}),
    Phrase("(?:the )??{place:place} is revealed", "reveal_place"),
    Phrase("reveal {fighter:name}", "reveal"),
    Phrase("reveal (?:the |place )??{place:place}", "reveal_place"),
    Phrase("remove (?:the |place )??{place:place}", "remove_place"),
    Phrase("clear the map", "clear_places"),
    Phrase("(?:bring back|rejoin) {fighter:words}", "rejoin"),
    Phrase("{fighter:words} (?:rejoins|comes back)", "rejoin"),
)
"""Besides these, any step's key will do, with a fighter's name if it needs one: "reveal Sniper"."""

EXAMPLES = ("{0} takes 12", "{0} heals 2d6", "{0} is stunned for 2 rounds")
