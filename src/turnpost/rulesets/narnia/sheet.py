"""A fighter's sheet, with the weapons and armor that it lists."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from turnpost.ruleset import (
    Amount,
    DiceText,
    Model,
    Name,
    NonBlankLine,
    Number,
    OneLine,
    Positive,
    Sheet,
    describe_unknown,
    fold_name,
    marked,
    picks,
)

ACTION_LIMIT = 50
"""As many as one order can hold."""
EQUIPMENT_LIMIT = 50
SKILL_LIMIT = 200
SCAR_LIMIT = 200

WeaponKind = Literal["blunt", "edged", "ranged", "pistol", "firearm"]
ArmorKind = Literal["cloth", "leather", "light_kevlar", "heavy_kevlar", "metal", "natural"]

MELEE = ("blunt", "edged")


class Weapon(Model):
    name: Name
    damage: DiceText
    """Dice, such as 2d6, without the fighter's damage bonus."""
    kind: WeaponKind
    """A bow or a thrown weapon is ranged, and a revolver is a pistol."""
    strike: Number = Field(0, title="Strike bonus")
    range: Amount | None = Field(None, title="Range in yards")
    """In a fight with places. With none, a blow must touch, and a shot carries any distance."""
    magazine: Positive | None = None
    """The rounds that it holds. Leave it out and ammunition is not counted."""
    automatic: bool = False
    """It can fire bursts."""
    clips: Amount | None = Field(None, title="Spare clips")
    """Leave it out and clips are not counted."""
    spends: Annotated[NonBlankLine | None, picks("gear")] = Field(None, title="Uses up")
    """Gear of which each attack takes one, such as a grenade or an arrow."""
    natural: bool = Field(False, title="Part of the body")
    """Such as claws or a kick. It needs no drawing, and cannot be knocked away."""

    @property
    def is_melee(self) -> bool:
        return self.kind in MELEE

    @property
    def reach(self) -> int | None:
        """In yards: 0 for touch, and None for any distance (NR48)."""
        return 0 if self.range is None and self.is_melee else self.range

    @property
    def is_gun(self) -> bool:
        return self.kind in ("pistol", "firearm")

    @property
    def is_fists(self) -> bool:
        return means_fists(self.name)

    @property
    def is_natural(self) -> bool:
        return self.natural or self.is_fists

    @field_validator("automatic")
    @classmethod
    def _melee_is_not_automatic(cls, automatic: bool, info: ValidationInfo) -> bool:
        if automatic and info.data.get("kind") in MELEE:
            raise ValueError("a blunt or edged weapon fires no bursts. Make its kind firearm")
        return automatic

    @model_validator(mode="after")
    def _fists_are_bare(self) -> Self:
        if self.is_fists and (self.magazine or self.spends or not self.is_melee):
            raise ValueError("fists are blunt or edged, and have no magazine and use nothing up")
        if self.natural and (self.magazine or self.is_gun):
            raise ValueError("a part of the body is no gun, and has no magazine")
        return self


class Armor(Model):
    name: Name
    ar: Amount = Field(title="AR")
    """Armor Rating: a strike above it passes through."""
    sdc: Amount = Field(title="SDC")
    """The damage that it takes before it breaks."""
    kind: ArmorKind
    """Decides which skill mends it. Natural armor heals by itself."""


def means_fists(name: str) -> bool:
    return name.casefold() in ("fists", "fist")


FISTS = Weapon.model_construct(name="fists", damage="1d4", kind="blunt")


def _without_percent_sign(value: Any) -> Any:
    return value.removesuffix("%") if isinstance(value, str) else value


Percentage = Annotated[Amount, BeforeValidator(_without_percent_sign)]


class Bonuses(Model):
    initiative: Number = 0
    strike: Number = 0
    parry: Number = 0
    dodge: Number = 0
    roll: Number = Field(0, title="Roll with the punch")
    damage: Number = 0
    """Added to blunt and edged weapons."""
    death_save: Number = 0
    """In percentage points."""


class Now(Model):
    """How a fighter who starts hurt is."""

    hp: Number | None = Field(None, title="HP")
    """At 0 or less they start dying."""
    sdc: Amount | None = Field(None, title="SDC")
    bleeding: bool = False


class NarniaSheet(Sheet):
    hp: Positive = Field(title="HP")
    """Full hit points."""
    sdc: Amount = Field(0, title="SDC")
    """The damage that they shrug off before losing hit points."""
    speed: Amount = 10
    """They run ten times this many yards in a round."""
    actions: Annotated[Positive, Field(le=ACTION_LIMIT)] = 2
    """Actions a round."""
    bonuses: Bonuses = Field(default_factory=Bonuses)
    parries: bool = True
    """They get a free parry against blunt and edged attacks."""
    skills: dict[Name, Percentage] = Field(default_factory=dict, max_length=SKILL_LIMIT)
    """Each skill's name and percentage."""
    armor: tuple[Armor, ...] = Field((), max_length=EQUIPMENT_LIMIT)
    """Outermost first."""
    weapons: tuple[Weapon, ...] = Field((), max_length=EQUIPMENT_LIMIT)
    """The first is drawn when an order names none. Everyone also has fists."""
    wielding: Annotated[Name | None, picks("weapon")] = Field(None, title="First in hand")
    """The weapon in hand at the start. Leave it out for empty hands."""
    now: Annotated[Now, marked("only_at_start")] = Field(default_factory=Now, title="Starts hurt")
    scars: tuple[OneLine, ...] = Field((), max_length=SCAR_LIMIT)

    @property
    def all_weapons(self) -> tuple[Weapon, ...]:
        """The sheet's weapons, and fists unless it lists its own (NR5)."""
        return self.weapons if any(w.is_fists for w in self.weapons) else (*self.weapons, FISTS)

    def weapon(self, name: str | None) -> Weapon:
        """The weapon of exactly this name, or else their fists."""
        for weapon in self.weapons:
            if weapon.name == name:
                return weapon
        return next((weapon for weapon in self.weapons if weapon.is_fists), FISTS)

    def best_skill(self, *names: str) -> str | None:
        """The best of these skills that the sheet has, as the sheet spells it."""
        wanted = [fold_name(name) for name in names]
        known = [skill for skill in self.skills if fold_name(skill) in wanted]
        return max(known, key=self.skills.__getitem__) if known else None

    @field_validator("armor", "weapons")
    @classmethod
    def _gear_names_differ(cls, gear: tuple[Any, ...], info: ValidationInfo) -> tuple[Any, ...]:
        things = "weapons" if info.field_name == "weapons" else "pieces of armor"
        cls.refuse_duplicate_names(things, (item.name for item in gear))
        return gear

    @field_validator("skills")
    @classmethod
    def _skill_names_differ(cls, skills: dict[str, int]) -> dict[str, int]:
        cls.refuse_duplicate_names("skills", skills)
        return skills

    @field_validator("wielding")
    @classmethod
    def _wielded_weapon_is_listed(cls, name: str | None, info: ValidationInfo) -> str | None:
        if name is None or "weapons" not in info.data:
            return None
        weapons = {weapon.name.casefold(): weapon.name for weapon in info.data["weapons"]}
        if name.casefold() not in weapons and not means_fists(name):
            raise ValueError(describe_unknown("weapon", name, [*weapons.values(), FISTS.name]))
        return str(weapons.get(name.casefold(), FISTS.name))

    @field_validator("now")
    @classmethod
    def _starts_no_better_than_full(cls, now: Now, info: ValidationInfo) -> Now:
        for pool, value in (("hp", now.hp), ("sdc", now.sdc)):
            if value is not None and value > info.data.get(pool, value):
                raise ValueError(f"should have {pool} of at most the full {info.data[pool]}")
        return now
