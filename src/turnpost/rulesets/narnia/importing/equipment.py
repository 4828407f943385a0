"""Reads the weapons and armor on a stat block."""

import re
from typing import Any

from turnpost.ruleset import SheetDraft, SheetText, quoted, trim
from turnpost.rulesets.narnia.importing.bonuses import pattern
from turnpost.rulesets.narnia.sheet import MELEE, means_fists

_SEPARATOR = pattern(
    r";|,(?!\d{3}\b)|(?<=[\d)])(?:\. | and | or | & |/(?=[a-z]{3}))|(?<=age)(?:\.| and) "
)
_MOST_DETAILS = 30


class Equipment:
    """Gathers what a sheet says about each weapon and piece of armor, over lines or columns.

    An item is a list of phrases: its name first, then the details as they turn up.
    """

    def __init__(self, draft: SheetDraft) -> None:
        self._draft = draft
        self.weapons: list[list[str]] = []
        self.armor: list[list[str]] = []
        self._natural: set[str] = set()

    def read_list(self, text: str, section: str) -> list[str]:
        """Reads a line of the list `weapons`, `natural weapons`, `armor` or `gear`.

        With no section it takes only weapons and armor, and returns the other things.
        """
        label = SheetText(text).split_label()[0]
        has_numbers = any(sign.search(text) for sign in (DICE, AR, _FLAT_DAMAGE))
        if label and not has_numbers and not _names_a_weapon(label):
            self._draft.skip(text)  # The next line after a list, under a label of its own.
            return []
        items: list[list[str]] = []
        for phrase in SheetText(text).split(_SEPARATOR):
            if items and _is_a_detail(phrase, items[-1], section):
                items[-1].append(phrase)
            elif not SheetText(phrase).is_blank and phrase.lower() != "unarmed":
                items.append([phrase])
        others = []
        for item in items:
            whole = ", ".join(item)
            if AR.search(whole) or (section == "armor" and not DICE.search(whole)):
                self.armor.append(item)
            elif section in ("weapons", "natural weapons") or looks_like_a_weapon(whole):
                self.weapons.append(item)
                if section == "natural weapons":
                    self._natural.add(item[0])
            elif section:
                self._draft.carry(whole)
            else:
                others.append(whole)
        return others

    def add_to_weapon(self, detail: str) -> None:
        """Adds a detail to the last weapon. A second damage starts another weapon."""
        if not self.weapons or (DICE.search(detail) and _last_item_has(self.weapons, DICE)):
            self.weapons.append([""])
        self.weapons[-1].append(detail)

    def add_to_armor(self, detail: str) -> None:
        """Adds a detail to the last armor. A second A.R. or S.D.C. starts another piece."""
        repeats = any(
            number.search(detail) and _last_item_has(self.armor, number) for number in (AR, SDC)
        )
        if not self.armor or repeats:
            self.armor.append([""])
        self.armor[-1].append(detail)

    @property
    def armor_lacks_sdc(self) -> bool:
        return _last_item_has(self.armor, AR) and not _last_item_has(self.armor, SDC)

    @property
    def armor_is_worn(self) -> bool:
        """Whether the last armor has a name, and is not the fighter's own hide."""
        return not _is_own_hide(self.armor[-1])

    def finish(self) -> None:
        for item in self.weapons:
            _read_weapon(", ".join(item), self._draft, natural=item[0] in self._natural)
        # The rules take layers from the outermost in, and a hide is under whatever is worn.
        for item in sorted(self.armor, key=_is_own_hide):
            _read_armor(", ".join(item), self._draft)


def _is_a_detail(phrase: str, item: list[str], section: str) -> bool:
    """After a gun, `60 ft` is its range. After a tool belt, `50 ft rope` is a thing of its own."""
    if section == "gear" and re.match(r"\d+ ?\w+ (?!range|clip|mag)\w", phrase):
        return False
    is_plain_gear = section == "gear" and phrase[0].isdigit() and not _names_a_weapon(item[0])
    if is_plain_gear and not (DICE.match(phrase) or _ARMOR_DETAIL.match(phrase)):
        return False
    return bool(_WEAPON_DETAIL.match(phrase) or _ARMOR_DETAIL.match(phrase))


def looks_like_a_weapon(text: str) -> bool:
    """`bite 2D6` does and `regenerates 2D6 an hour` does not."""
    if re.match(r"\W{0,3}\+ ?\d{0,3}[dD]\d+ (?:to )?(?:[dD]amage|dmg)", text):
        return False  # A bonus, though in dice.
    says_damage = re.search(r"damage|dmg|carries|wields|armed with", text, re.IGNORECASE)
    return bool(
        (DICE.search(text) or _FLAT_DAMAGE.search(text)) and (says_damage or _names_a_weapon(text))
    )


def _is_own_hide(item: list[str]) -> bool:
    return not item[0] or bool(_NATURAL.search(item[0]))


def _last_item_has(items: list[list[str]], wanted: re.Pattern[str]) -> bool:
    return bool(items) and any(map(wanted.search, items[-1][:_MOST_DETAILS]))


# Weapons


_RAPID = (
    r"smg|sub-? ?machine[- ]?gun|machine[- ]?(?:gun|pistol)|assault rifle|uzi|ak-?\d+|m-?16|mp-?5"
)
# The first that fits wins, so that a "machine pistol" is a pistol and a "crossbow pistol" is not.
_WEAPON_KINDS = {
    kind: pattern(rf"(?<![a-z])(?:{words})(?:e?s)?(?![a-z])")
    for kind, words in {
        "ranged": r"\w{0,8}bow|sling\w{0,4}|throw\w{1,3}|shuriken|dart|javelin|boomerang|bola|"
        r"grenade|blowgun|arrow",
        "pistol": r"pistol|revolver|handgun|sidearm|derringer|magnum|glock|beretta|colt|luger",
        "firearm": rf"rifle|shotgun|carbine|musket|\w{{0,6}}gun|{_RAPID}",
        "edged": r"\w{0,8}(?:sword|blade|knife|axe)|knives|ax|dagger|katana|wakizashi|tanto|sai|"
        r"kama|ninja-?to|machete|spear|naginata|halberd|rapier|sab(?:er|re)|cutlass|scimitar|"
        r"hatchet|cleaver|razor|bayonet|claw|talon|bite|teeth|fang|beak|horn|tusk|trident|scythe|"
        r"stiletto|dirk|shiv|kukri|sickle|scalpel|quill",
        "blunt": r"\w{0,7}(?:staff|hammer|stick|butt)|bo|club|bat|baton|mace|maul|nunchaku|flail|"
        r"nunchuck|tonfa|cudgel|pipe|crowbar|wrench|chain|fist|punch|kick|knuckle|tail|blackjack",
    }.items()
}
DICE = pattern(
    r"(?<![\w.])(\d{0,3}d\d{1,3}(?: ?[x*] ?\d{1,4})?"
    r"(?: ?[+-] ?\d{1,4}(?:d\d{1,3})?(?!\d|%| ?(?:to |on )?(?:strike|parry|hit))){0,3})"
)
_FLAT_DAMAGE = pattern(r"\b(?:damage|dmg):? (\d{1,4})\b(?!d)|\b(\d{1,4}) (?:points? of )?damage")
_MEGA = pattern(r" ?(?:m\.? ?d\.?(?:c\.?)?(?![a-z])|mega)")
_STATED_KIND = pattern(r"\b(?:(?:weapon )?(?:kind|type):? )?(blunt|edged|ranged|pistol|firearm)\b")
_STRIKE = pattern(
    r"(?:bonus(?:es)?:? )?([+-] ?\d{1,2}) (?:to )?(?:strike|hit)(?= ?(?:$|[,;.)]))"
    r"|(?:weapon )?strike:? ([+-]?\d{1,2})"
)
_SPARES = r"(?:spare |extra )?(?:clips?|magazines?|mags?|reloads?|speed ?loaders?)\b"
_CLIPS = pattern(
    rf"(?<![\w.])({SheetText.NUMBER}) {_SPARES}"
    rf"|(?:spare |extra )?(?:clips|magazines|mags):? ({SheetText.NUMBER})"
)
_MAGAZINE = pattern(
    rf"\b(?:payload|magazine|mag|clip|capacity|feed|ammo|rounds|shots)(?: size| of)?:? "
    rf"({SheetText.NUMBER})"
    r"(?:[ -]?(?:rounds?|rds?|shots?)\b)?(?: (?:box )?(?:magazine|mag|clip)\b)?"
    rf"|(?<![\w.])({SheetText.NUMBER})[ -]?(?:rounds?|rds?|shots?)\b\.?(?![ -]bursts?)"
    r"(?: (?:per |box )?(?:magazine|mag|clip|drum|cylinder)\b)?"
)
_NOT_AUTOMATIC = pattern(
    r"\b(?:auto(?:matic)?:? (?:no|n|false|0)\b|semi[- ]?auto(?:matic)?(?! or| and|/)|no bursts?"
    r"|(?:not|non)[- ](?:fully? )?auto(?:matic)?|single shots? only"
    r"|(?:rate of fire|rof):? single(?: shots?)?(?= ?(?:$|[;.)]|, \w+:)))"
)
_AUTOMATIC = pattern(r"\b(?:(?:full[y]?[- ])?auto(?:matic)?(?::? (?:yes|y|true|x|1)\b)?|bursts?)\b")
_YARDS_IN = {"f": 1 / 3, "'": 1 / 3, "y": 1, "m": 1.094, "mi": 1760, "k": 1094}
_LENGTH = r"(?<![\w.,])(\d{1,3}(?:,\d{3})|\d{1,5}(?:\.\d{1,2})?) ?"
_UNIT = r"(?:(?:ft|feet|foot|yds?|yards?|m|met(?:er|re)s?|miles?|km)\b|')"
_RANGES = (
    pattern(rf"\b(?:range|reach)(?: of)?:? ?(?:up to )?(?:\d{{1,5}}[/-])?{_LENGTH}({_UNIT})?"),
    pattern(rf"{_LENGTH}({_UNIT})\.? (?:effective )?(?:range|reach)\b"),
)
_BARE_RANGE = pattern(rf"[(,;] ?{_LENGTH}({_UNIT})\.? ?(?=$|[,;)])")
_WEAPON_FILLER = pattern(
    r"\b(?:damage|dmg|does|do|deals|inflicts?|points?(?: of)?|s\.?d\.?c|each|with|and|"
    r"rate of fire|rof|single shots?(?: or)?|per (?:shot|round|hit))\b"
)
_COUNT = pattern(r"(?<![^\s(])x(\d{1,3})\b")
_LAUNCHER = pattern(r"bow|sling|gun|launcher|boomerang")
_LEAD_IN = pattern(r"^(?:(?:and|has|carries|wields|wears|wearing|uses|armed with) )?(?:an? )?")
_WEAPON_NAME_END = pattern(
    r"[(\[:,;]|\s-\s|\t|(?<![\w.])\d{0,3}d\d|\s(?:damage|dmg|does|do|deals|inflicts?|with \d)\b"
    r"|\s[+-]\d"
)
# The start of a phrase that says more about the weapon before it.
_WEAPON_DETAIL = pattern(
    rf"(?:\d{{0,3}}d\d|[+(-]"
    rf"|{SheetText.NUMBER}[ -]?(?:rounds?|rds?|shots?|ft|feet|m|yards|{_SPARES})\b"
    r"|(?:damage|dmg|range|effective range|rate of fire|rof|payload|magazine|mag|clips?|ammo|"
    r"capacity|feed|weight|cost|strike|bursts?|aimed|wild|single|does|with)\b"
    r"|(?:blunt|edged|ranged|firearm|(?:semi|full|fully)?[- ]?auto(?:matic)?)$)"
)


def _names_a_weapon(text: str) -> bool:
    return any(words.search(text) for words in _WEAPON_KINDS.values())


def _read_weapon(text: str, draft: SheetDraft, *, natural: bool) -> None:
    """Adds a weapon to the sheet, or notes why not.

    `Uzi (2D6, payload 32, bursts)` is an automatic firearm with a magazine of 32.
    """
    end = _WEAPON_NAME_END.search(text)
    name, details = trim(text[: end.start()] if end else text), SheetText("")
    if end:
        details = SheetText(" ".join(text[end.start() :].split()))
    damage = details.take(DICE) or details.take(_FLAT_DAMAGE)
    if not damage:
        draft.note(f"{quoted(trim(text))} is only gear, because its damage is not given.")
        draft.carry(text)
        return
    if _MEGA.match(damage.string, damage.end()):
        draft.note(f"{quoted(trim(text))} is only gear, because these rules have no mega-damage.")
        draft.carry(text)
        return
    if not name:  # `1D6 bite`
        name, details = details.rest.partition(",")[0], SheetText(details.rest.partition(",")[2])
        name = trim(re.sub(r"^(?:by|from) ", "", trim(_WEAPON_FILLER.sub("", name))))
    if not name:
        draft.note(f'called the nameless weapon that does {_first_group(damage)} "weapon".')
    name, count = _count_of(_LEAD_IN.sub("", name) or "weapon", details)
    weapon: dict[str, Any] = {"name": name}
    weapon["damage"] = _first_group(damage).lower().replace(" ", "")
    if strike := details.take(_STRIKE):
        weapon["strike"] = SheetText(_first_group(strike)).number
    weapon["kind"] = _weapon_kind(weapon["name"], details, draft)
    if (yards := _stated_range(text, weapon, draft)) is not None:
        weapon["range"] = yards
    if weapon["kind"] in ("pistol", "firearm"):
        weapon |= _gun_details(weapon["name"], details, draft)
    elif (natural or SheetText(weapon["name"]).is_body_part) and not means_fists(weapon["name"]):
        weapon["natural"] = True
    details.drop(_WEAPON_FILLER)
    draft.keep(name, details.rest, under="Weapons")
    if count is not None and "natural" not in weapon:
        gear = draft.carry(name, count)
        if weapon["kind"] == "ranged" and not _LAUNCHER.search(name):
            weapon["spends"] = gear
    draft.add("weapons", weapon)


def _stated_range(text: str, weapon: dict[str, Any], draft: SheetDraft) -> int | None:
    """In yards: `range 600 feet` gives 200. So does a bare `600 ft`, unless it is a blade's."""
    forms = _RANGES if weapon["kind"] in MELEE else (*_RANGES, _BARE_RANGE)
    found = next(filter(None, (form.search(text) for form in forms)), None)
    if found is None:
        return None
    if not found[2]:
        draft.note(f"took the range of {quoted(weapon['name'])} to be in feet.")
    unit = (found[2] or "feet").lower()
    return round(float(found[1].replace(",", "")) * _YARDS_IN.get(unit[:2], _YARDS_IN[unit[0]]))


def _count_of(name: str, details: SheetText) -> tuple[str, int | None]:
    """`3 grenades` and `grenade x3` are counted. The number of a `44 Bulldog` is its name's."""
    bare, count = SheetText(name).split_count()
    if count is not None and (count == 1 or not name[0].isdigit() or bare.endswith(("s", "en"))):
        return bare, count
    among_details = details.take(_COUNT)
    return name, int(among_details[1]) if among_details else None


def _first_group(found: re.Match[str]) -> str:
    return next(group for group in found.groups() if group)


def _weapon_kind(name: str, details: SheetText, draft: SheetDraft) -> str:
    if stated := details.take(_STATED_KIND):
        return stated[1].lower()
    for text in (name, details.text):
        for kind, words in _WEAPON_KINDS.items():
            if words.search(text):
                return kind
    if re.search(r"\d ?mm\b|(?<!\d)\.\d\d\b", name):
        draft.note(f"took {quoted(name)} to be a pistol; change its kind if it is not.")
        return "pistol"
    kind = "firearm" if _MAGAZINE.search(details.text) else "blunt"
    draft.note(f"took the kind of {quoted(name)} to be {kind}; change it if it is not.")
    return kind


def _gun_details(name: str, details: SheetText, draft: SheetDraft) -> dict[str, Any]:
    gun: dict[str, Any] = {}
    if magazine := details.take(_MAGAZINE):
        gun["magazine"] = SheetText(_first_group(magazine)).number
    if clips := details.take(_CLIPS):
        gun["clips"] = SheetText(_first_group(clips)).number
    if details.take(_NOT_AUTOMATIC):
        return gun
    stated = details.take(_AUTOMATIC)
    if not stated and not re.search(_RAPID, name, re.IGNORECASE):
        return gun
    if not stated:
        draft.note(f"took {quoted(name)} to be automatic, from its name.")
    return gun | {"automatic": True}


# Armor


_AR_LABEL = r"(?:a\.? ?r\b\.?|ar(?=\d)|armou?r rating)"
_SDC_LABEL = r"s\.?d\.?c(?![a-z])\.?"
AR = pattern(
    rf"(?<![\w.]){_AR_LABEL}(?: of|\s?[:=-])?\s?({SheetText.NUMBER})"
    rf"|(?<![\w.])({SheetText.NUMBER}) ?{_AR_LABEL}(?!:? ?\d)"
)
SDC = pattern(
    rf"(?<![a-z]){_SDC_LABEL}(?: of|\s?[:=-])?\s?\+?({SheetText.NUMBER})"
    rf"|(?<![\w.])\+?({SheetText.NUMBER}) ?{_SDC_LABEL}"
)
_WORN_DOWN = pattern(rf"({_SDC_LABEL}:? ?)(\d{{1,6}}) ?/ ?(\d{{1,6}})")
_BOTH_NUMBERS_FIRST = pattern(
    rf"(?<![\w.])({SheetText.NUMBER}) ?{_AR_LABEL}(?= {SheetText.NUMBER} ?{_SDC_LABEL}(?!:? ?\d))"
)
# The start of a phrase that says more about the armor before it.
_ARMOR_DETAIL = pattern(
    rf"(?:\+?{SheetText.NUMBER} ?)?(?:{_AR_LABEL}|{_SDC_LABEL})|(?:kind|weight|cost)\b"
)
_NATURAL = pattern(r"\b(?:natural|(?<!leather )hide|shell|scales|fur|carapace|skin|exoskeleton)\b")
# The first that fits wins.
_ARMOR_KINDS = {
    "natural": pattern(r"\bnatural\b"),
    "heavy_kevlar": pattern(r"heavy[ _]kevlar"),
    "light_kevlar": pattern(r"light[ _]kevlar"),
    "leather": pattern(r"leather"),
    "metal": pattern(r"metal|steel|iron|plate|chain|mail\b"),
    "cloth": pattern(r"cloth|padd|quilt|denim|canvas"),
}
_LIKELY_ARMOR_KINDS = {
    "natural": _NATURAL,
    "heavy_kevlar": pattern(r"heavy|riot|flak|frag|hard|tactical|military|class 4"),
    "light_kevlar": pattern(r"kevlar|vest|bullet|ballistic|conceal"),
    "leather": pattern(r"jacket|coat"),
}
_ARMOR_NAME_END = pattern(
    rf"[(\[:,;]|\s-\s|\t|(?<!\w)(?:{_AR_LABEL}|{_SDC_LABEL})"
    rf"|\d{{1,4}} ?(?:{_AR_LABEL}|{_SDC_LABEL})"
)
_ARMOR_FILLER = pattern(
    r"\b(?:and|with|has|kind|armou?r|natural|cloth|leather|metal|\w{5}[ _]kevlar)\b"
)


def _full_first(found: re.Match[str]) -> str:
    """A sheet holds armor's full S.D.C., so `S.D.C. 20/50` gives `S.D.C. 50 (20 left)`."""
    left, full = sorted((int(found[2]), int(found[3])))
    return f"{found[1]}{full}" + f" ({left} left)" * (left < full)


def _read_armor(text: str, draft: SheetDraft) -> None:
    """Adds armor to the sheet, or notes why not.

    `leather jacket (A.R. 10, S.D.C. 40)` gives those two numbers, and the kind `leather`.
    """
    details = SheetText(_WORN_DOWN.sub(_full_first, text))
    ar, sdc = details.take(_BOTH_NUMBERS_FIRST) or details.take(AR), details.take(SDC)
    if not ar:
        draft.note(f"the armor {quoted(trim(text))} is only gear, because its A.R. is not given.")
        draft.carry(text)
        return
    end = _ARMOR_NAME_END.search(text)
    written = text[: end.start()] if end else ""
    name = _LEAD_IN.sub("", trim(written)) or "armor"
    if not sdc:  # Other games give a hide none, but here it wears down like any armor (NR16).
        draft.note(f"{quoted(name)} stops nothing until you give it S.D.C. of its own.")
    rating, points = (
        SheetText(found[found.lastindex or 0]).number if found else 0 for found in (ar, sdc)
    )
    kind = _armor_kind(text, name, draft)
    draft.add("armor", {"name": name, "ar": rating, "sdc": points, "kind": kind})
    details.text = details.text.removeprefix(written)
    details.drop(_ARMOR_FILLER)
    draft.keep(name, details.rest, under="Armor")


def _armor_kind(text: str, name: str, draft: SheetDraft) -> str:
    for words in (text.partition("kind:")[2], text):
        for kind, fits in _ARMOR_KINDS.items():
            if fits.search(words):
                return kind
    otherwise = "natural" if name == "armor" and not SDC.search(text) else "metal"
    kind = next(
        (kind for kind, fits in _LIKELY_ARMOR_KINDS.items() if fits.search(text)), otherwise
    )
    draft.note(f"took the kind of {quoted(name)} to be {kind}, which decides how it is mended.")
    return kind
