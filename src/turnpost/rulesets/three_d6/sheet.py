"""A fighter's sheet: HT, Dodge, DR, skills and weapons."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, field_validator

from turnpost.ruleset import Amount, DiceText, Model, Name, NonBlankLine, Positive, Sheet, picks

SKILL_LIMIT = 500
WEAPON_LIMIT = 100
NAME_LIMIT = 60
LEVEL_LIMIT = 1_000_000


def _read_weapon_skill(skill: Any) -> Any:
    """Reads "12" as the number 12, and " First  Aid" as the name "First Aid".

    Left to choose between the two, pydantic would give one error message for each.
    """
    if isinstance(skill, str) and re.fullmatch(r"[+-]?[0-9]{1,9}", skill.strip()):
        skill = int(skill)
    if type(skill) is int and 0 <= skill <= LEVEL_LIMIT:
        return skill
    if isinstance(skill, str):
        name = " ".join(skill.split())
        if 0 < len(name) <= NAME_LIMIT and not re.search(r"[\x00-\x1f\x7f-\x9f]", name):
            return name
    raise ValueError("should be a skill's name, or a whole number such as 12")


def _read_dodge(dodge: Any) -> Any:
    """Reads "none" as None, and leaves anything else to be checked as a number."""
    return None if isinstance(dodge, str) and dodge.strip().lower() == "none" else dodge


class Weapon(Model):
    name: Name
    skill: Annotated[int | str, BeforeValidator(_read_weapon_skill), picks("skill")]
    """The name of one of the sheet's skills, or the number to roll at or under."""
    damage: DiceText = "3d6"
    """Dice, such as 2d6+1, or a fixed number."""
    range: Amount | None = Field(None, title="Range in yards")
    """For a fight with places. At 0, only its user's own place. Leave it out, and a blade, a club
    or a part of the body has 0, while anything else reaches any distance."""
    spends: Annotated[NonBlankLine | None, picks("gear")] = Field(None, title="Uses up")
    """Gear of which each attack takes one, such as a grenade or an arrow."""
    natural: bool = Field(False, title="Part of the body")
    """Such as claws or a kick. It cannot be knocked away."""


class ThreeD6Sheet(Sheet):
    ht: Positive = Field(title="HT")
    """Overall health. Each body area has this many points too."""
    dodge: Annotated[Amount | None, BeforeValidator(_read_dodge)] = None
    """The number to roll at or under to dodge. With none, the fighter never dodges."""
    dr: Amount = Field(0, title="DR")
    """Damage resistance, taken off every hit."""
    skills: dict[Name, Amount] = Field(default_factory=dict, max_length=SKILL_LIMIT)
    """Each skill, with the number to roll at or under."""
    weapons: tuple[Weapon, ...] = Field((), max_length=WEAPON_LIMIT)
    """An order that names no weapon uses the first."""

    @field_validator("skills")
    @classmethod
    def _check_skill_names(cls, skills: dict[str, int]) -> dict[str, int]:
        cls.refuse_duplicate_names("skills", skills)
        return skills

    @field_validator("weapons")
    @classmethod
    def _check_weapon_names(cls, weapons: tuple[Weapon, ...]) -> tuple[Weapon, ...]:
        cls.refuse_duplicate_names("weapons", (weapon.name for weapon in weapons))
        return weapons

    def weapon(self, name: str | None) -> Weapon | None:
        """The weapon of this name, or with no name the first."""
        for weapon in self.weapons:
            if name is None or weapon.name.casefold() == name.casefold():
                return weapon
        return None

    def level(self, skill: str | int) -> int | None:
        """The number for a skill, or None if the sheet lacks it. A number stands for itself."""
        if isinstance(skill, int):
            return skill
        if skill in self.skills:
            return self.skills[skill]
        wanted = skill.casefold()
        return next((n for name, n in self.skills.items() if name.casefold() == wanted), None)
