"""Reads the combat bonuses and the skill percentages on a stat block."""

import re
from collections.abc import Iterator

from turnpost.ruleset import SheetDraft, SheetText, quoted, trim


def pattern(source: str) -> re.Pattern[str]:
    """A pattern that ignores letter case, as everything on a sheet does."""
    return re.compile(source, re.IGNORECASE)


# Combat bonuses


_OR = r" ?(?:/|&|\bor\b|\band\b) ?"
_BLOW = r"(?:the |an? )?(?:punch(?:es)?|falls?|impact|blows?)"
_COMA_OR_DEATH = rf"(?:coma(?:{_OR}death)?|death(?:{_OR}coma)?)"
_SPELLINGS = {
    "initiative": r"initiative|init\b\.?",
    "strike": r"strike|hit(?! p)|attack(?! ?(?:per|/))|s(?=/[pd]\b)",
    "parry": r"parry|p(?=/d\b)|(?<=\bs/)p",
    "dodge": r"dodge|(?<=\b[sp]/)d",
    "roll": rf"roll(?: ?(?:with|w/|w\.|w\b) ?{_BLOW}(?:(?:,?{_OR}|, ){_BLOW}){{0,2}})?",
    "damage": r"(?:(?:s\.?d\.?c\.?|melee|hth|p\.?s\.?) )?(?:damage|dmg)",
    "death_save": rf"(?:sav(?:e|es|ing throws?) )?(?:vs\.?|versus|against) {_COMA_OR_DEATH}"
    rf"|death[ _]saves?|coma{_OR}death",
    # Bonuses that these rules have no use for.
    "": r"pull(?: a)? punch(?:es)?|disarm|entangle|body flip|auto(?:matic)?[ -](?:dodge|parry)",
}
_KEYS = {key: pattern(rf"(?:{spelling})(?![a-z])") for key, spelling in _SPELLINGS.items()}
_BONUS_NAME = rf"(?:{'|'.join(_SPELLINGS.values())})(?![a-z])(?: bonus(?:es)?\b)?"
_AND = r"(?:,? and |, ?| ?[/&] ?)(?:to |on )?"
_SIGNED = r"[+-] ?\d{1,3}(?:[.,]0{1,2})?(?!\d|d\d|\.\d) ?%?"
_BARE = r"\d{1,3}(?:[.,]0{1,2})?(?!\d|d\d|\.\d) ?%?"
_OWN_NUMBER = rf"\s?[:=]|\s?{_SIGNED}(?! ?(?:to |on |{_BONUS_NAME}(?!:?\s?[+-])))"
_BONUS = pattern(
    rf"(?P<before>{_SIGNED}) ?(?:bonus )?(?:to |on |for )?"
    rf"(?P<these>{_BONUS_NAME}(?:{_AND}{_BONUS_NAME}(?!{_OWN_NUMBER})){{0,8}})"
    rf"|(?<![a-z])(?:bonus )?(?:to )?(?P<those>{_BONUS_NAME}(?:{_AND}{_BONUS_NAME}){{0,8}})"
    rf"\s?[:=]?\s?(?P<after>{_SIGNED}|{_BARE})"
)
_ONE_NAME = pattern(rf"(?<![a-z]){_BONUS_NAME}")
_NAMES = rf"(?<![a-z/]){_BONUS_NAME}(?: ?/ ?{_BONUS_NAME}){{1,6}}"
_NUMBERS = r"(?<![\w/])[+-]\d{1,2}(?: ?/ ?[+-]\d{1,2}){1,6}"
_SLASHED = (
    pattern(rf"(?P<names>{_NAMES}):?\s?(?P<numbers>{_NUMBERS})"),
    pattern(rf"(?P<numbers>{_NUMBERS}) (?:to )?(?P<names>{_NAMES})"),
)
_ENDS = pattern(r" ?(?:$|[,.;/\t(\[]|and\b|&|[+-] ?\d)")
_BEGINS = pattern(r"(?:^|[,.;/\t)\]&]|\band|\bplus|\bhas|\bgets)\s?$")
_CONDITION = pattern(r" ?\((?![^()]{0,80}\d)[^()]{0,80}\b(?:only|with|when|while|if|vs|against)\b")
_ABOUT_SOMETHING_ELSE = pattern(r":|\bw\.?p\b|\b(?:with|when|while|if)\b")
_SENTENCE_END = re.compile(r";|(?<=[a-z]{4})\. ")


def read_bonuses(text: str) -> tuple[list[tuple[str, int]], list[str]]:
    """The bonuses that always apply, and the rest of the text.

    `+2 to parry and dodge; +1 to strike with swords` gives parry 2 and dodge 2, and leaves the part
    about swords.
    """
    bonuses: list[tuple[str, int]] = []
    rest: list[str] = []
    for form in _SLASHED:
        text = form.sub(_pair_slashed, text)
    for sentence in SheetText(re.sub(r"\(([+-]\d{1,3}%?)\)", r"\1", text)).split(_SENTENCE_END):
        done = 0
        for found in _unconditional_bonuses(sentence):
            number = SheetText((found["before"] or found["after"]).rstrip(" %")).number
            keys = list(_bonus_keys(found["these"] or found["those"]))
            bonuses += [(key, number) for key in keys if key]
            rest += [sentence[done : found.start()], found[0] if "" in keys else ""]
            done = found.end()
        rest.append(sentence[done:])
    return bonuses, [part for part in rest if re.sub(r"\W|\band\b", "", part)]


def _pair_slashed(found: re.Match[str]) -> str:
    """`Strike/Parry: +2/+3` becomes `+2 strike, +3 parry`."""
    keys, numbers = list(_bonus_keys(found["names"])), found["numbers"].split("/")
    if len(keys) != len(numbers) or "" in keys:
        return found[0]
    return ", ".join(f"{number.strip()} {key}" for number, key in zip(numbers, keys, strict=True))


def _unconditional_bonuses(sentence: str) -> Iterator[re.Match[str]]:
    """`+2 to strike with swords` and `W.P. Sword: +2 to strike` are not the fighter's bonus."""
    shown = SheetText(sentence).outside_brackets
    found = list(_BONUS.finditer(shown))
    if found and _ABOUT_SOMETHING_ELSE.search(shown, 0, found[0].start()):
        return
    last_end = 0
    for bonus, following in zip(found, [*found[1:], None], strict=False):
        before = shown[last_end : bonus.start()].strip(" ")
        if re.search(r"[a-z.]: ?$", before):
            return
        runs_into_next = following is not None and following.start() <= bonus.end() + 1
        ends = runs_into_next or _ENDS.match(shown, bonus.end())
        if _BEGINS.search(before) and ends and not _CONDITION.match(sentence, bonus.end()):
            yield bonus
        last_end = bonus.end()


def _bonus_keys(names: str) -> Iterator[str]:
    for name in _ONE_NAME.finditer(names):
        yield next((key for key, form in _KEYS.items() if form.match(names, name.start())), "")


# Skills


_SKILL_SEPARATOR = re.compile(r"[,;]|(?<=[%)])\.?\s(?=[A-Z])|(?<=%) and |(?<=\d)\t")
_ASIDE = r"(?:\s?\(\+\d{1,2}%?[^()]{0,20}\))?"
_SKILL = pattern(
    rf"(?P<name>[^\W\d](?:[^%()+]|\([^()\d%]{{1,30}}\)){{0,60}}?){_ASIDE}[\s:=-]{{0,4}}"
    r"(?:at |[(\[](?:(?:%|level|percent\w{0,3}) )?)?"
    r"(?<![\d+.])(?<!\dd)(?P<number>\d{1,3})(?:\.0{1,2})?"
    r"(?P<percent> ?%|(?=\s?(?:$|[/().])))[)\]]?"
)
_BOTH = re.compile(r" (?:and|&) ")
_FRACTION = re.compile(r"(?<=\s)0\.(\d\d?)$")  # As a spreadsheet stores 45%.
_NOT_A_SKILL = pattern(
    r"\b(?:sav(?:e|ing)|vs|level|lvl|chance)\b|^w\.?p\b|trust ?/|charm ?/|^invoke"
)
# Skills whose own names hold an "and". Any other "and" joins two skills at one percentage.
_ONE_SKILL = pattern(
    r"\b(?:read|write|track|trap|skin|prepare|identify|plants|rope|boats|trucks|cars|arts|lore|"
    r"search|cloak|demons|faeries|motorcycles|jet|tanks|robots|armor|locks|law|flora)\b|[:(]"
)
# The skills that the rules themselves call for, under the names that they are called for by.
_RULES_SKILLS = {
    "paramedic": "Paramedic",
    "firstaid": "First Aid",
    "sewing": "Sewing",
    "basicmechanic": "Basic Mechanics",
}


def rules_skill_name(skill: str) -> str | None:
    """The rules' spelling of a skill that they use: `Medical: first-aid` is First Aid."""
    letters = re.sub(r"[^a-z]", "", skill.rpartition(":")[2].lower())
    return _RULES_SKILLS.get(letters.removesuffix("s"))


def read_skills(text: str, draft: SheetDraft, *, listed_as_skills: bool) -> list[str]:
    """Adds skills to the sheet: `Paramedic 55%, Sewing (45%)` gives Paramedic 55 and Sewing 45.

    Outside a list of skills, a number needs its percent sign, and what is no skill is returned.
    """
    if SheetText(text).split_label()[0] and not re.search(r"\d ?%|\d$", text):
        draft.skip(text)  # The next line after a list of skills, under a label of its own.
        return []
    others = []
    for phrase in SheetText(text).split(_SKILL_SEPARATOR):
        share = _FRACTION.search(phrase) if listed_as_skills else None
        words = f"{phrase[: share.start()]}{share[1]:0<2}%" if share else phrase
        found = _SKILL.match(words.removeprefix("and "))
        name = trim(found["name"]) if found else ""
        sure = found and (listed_as_skills or (found["percent"] and len(name.split()) <= 4))
        if not found or not sure or _NOT_A_SKILL.search(name):
            others.append(phrase)
            continue
        number = int(found["number"])
        is_shared = not _ONE_SKILL.search(name) or re.search(r"\bat \d", phrase)
        names = _BOTH.split(name.removesuffix(" both")) if is_shared else [name]
        for one in names:
            draft.put(rules_skill_name(one) or one, number, under="skills")
        if share or len(names) > 1:
            draft.note(f"took {quoted(phrase)} to mean {number}%{' each' * (len(names) > 1)}.")
        rest = trim(found.string[found.end() :])
        if rest and not rest.startswith("("):
            draft.note(f"took {number}% from {quoted(phrase)}.")
        if rest or "(+" in phrase or (":" in name and rules_skill_name(name)):
            draft.keep("Notes on skills", phrase)
    if not listed_as_skills:
        return others
    if not SheetText(text).is_blank:
        draft.keep("Other skills", ", ".join(others))
    return []
