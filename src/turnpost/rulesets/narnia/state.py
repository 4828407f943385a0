"""The part of a fighter that changes in play: wounds, worn armor, ammunition, weapon in hand."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from turnpost.ruleset import Fight, Fighter, Modifier
from turnpost.rulesets.narnia.house_rules import House
from turnpost.rulesets.narnia.sheet import NarniaSheet, means_fists

Life = Literal["up", "dying", "stable", "dead"]


class Injury(NamedTuple):
    symptom: str
    diagnosis: str
    known_to: tuple[str, ...] = ()
    """The paramedics who have diagnosed it."""
    modifiers: tuple[Modifier, ...] = ()
    """Those of the fighter's lasting modifiers that go when it is cleared."""


class SpareHours(NamedTuple):
    """Rest towards the next whole day, and how much of it was under each kind of care."""

    rested: int = 0
    doctor: int = 0
    facility: int = 0


class State(NamedTuple):
    """It is saved by field name: never rename a field, and give a new one a default."""

    status: Life
    hp: int
    sdc: int
    bleeding: bool
    armor: Mapping[str, int]
    """The SDC left in each piece."""
    ammo: Mapping[str, int]
    """Rounds left, in the weapons whose magazines are counted."""
    clips: Mapping[str, int]
    wielding: str | None
    aim: bool = False
    """The gun in hand is aimed."""
    injuries: tuple[Injury, ...] = ()
    spare: SpareHours = SpareHours()
    heading: str = ""
    """The place that they were last running to, until they reach it."""

    @property
    def needs_aid(self) -> bool:
        """Whether they are bleeding or dying, and so will get worse if left alone."""
        return self.bleeding or self.status == "dying"

    @property
    def has_empty_hands(self) -> bool:
        return self.wielding is None or means_fists(self.wielding)

    def with_hp(self, hp: int) -> "State":
        """Up above 0 HP; at 0 or less, dying (NR18). Going down spoils an aim (NR28)."""
        if self.status == "dead" or (hp > 0) == (self.status == "up"):
            return self._replace(hp=hp)
        return self._replace(hp=hp, status="up" if hp > 0 else "dying", aim=False)

    def killed(self) -> "State":
        """The dead do not bleed (NR19)."""
        return self._replace(status="dead", bleeding=False, aim=False)


NarniaFighter: TypeAlias = Fighter[NarniaSheet, State]
NarniaFight: TypeAlias = Fight[NarniaSheet, State, House]
States: TypeAlias = dict[str, State]
"""Everyone's state by name, which each stage of a round brings up to date."""


def fresh_state(sheet: NarniaSheet) -> State:
    """The state in which a fighter joins: whole, unless the sheet says that they start hurt."""
    now = sheet.now
    hp = sheet.hp if now.hp is None else now.hp
    return State(
        status="up" if hp > 0 else "dying",
        hp=hp,
        sdc=sheet.sdc if now.sdc is None else now.sdc,
        bleeding=now.bleeding,
        armor={armor.name: armor.sdc for armor in sheet.armor},
        ammo={w.name: w.magazine for w in sheet.weapons if w.magazine is not None},
        clips={w.name: w.clips for w in sheet.weapons if w.clips is not None},
        wielding=sheet.wielding,
    )


def refit_state(state: State, old: NarniaSheet, new: NarniaSheet) -> State:
    """Carries losses over to a changed sheet. The change never drops or raises anyone."""
    was, full = fresh_state(old), fresh_state(new)
    in_hand = state.wielding if new.wielding == old.wielding else new.wielding
    weapon = next((weapon for weapon in new.all_weapons if weapon.name == in_hand), None)
    return state._replace(
        hp=max(1, state.hp + new.hp - old.hp) if state.status == "up" else min(state.hp, new.hp),
        sdc=max(0, state.sdc + new.sdc - old.sdc),
        armor=_carry_losses(full.armor, was.armor, state.armor),
        ammo=_carry_losses(full.ammo, was.ammo, state.ammo),
        clips={
            name: state.clips[name] if was.clips.get(name) == clips else clips
            for name, clips in full.clips.items()
        },
        wielding=weapon.name if weapon else None,
        aim=state.aim and in_hand == state.wielding and weapon is not None and weapon.is_gun,
    )


def rename_things(fighter: NarniaFighter, key: str, names: Mapping[str, str]) -> NarniaFighter:
    """The fighter with weapons or armor under new names, as worn and as loaded as they were."""
    sheet, state = fighter.sheet, fighter.state
    if key == "fighters":  # A paramedic still knows what they have diagnosed.
        injuries = (
            i._replace(known_to=tuple(names.get(n, n) for n in i.known_to)) for i in state.injuries
        )
        return fighter.with_state(state._replace(injuries=tuple(injuries)))
    if key not in ("weapons", "armor"):
        return fighter

    def follow(name: str | None) -> str | None:
        return name and names.get(name, name)

    def rekey(left: Mapping[str, int]) -> dict[str, int]:
        return {names.get(name, name): left[name] for name in left if is_kept(name)}

    def is_kept(name: str) -> bool:
        """False for a thing whose name has gone to another."""
        return name in names or name not in names.values()

    kept = (thing for thing in getattr(sheet, key) if is_kept(thing.name))
    things = tuple(thing.model_copy(update={"name": follow(thing.name)}) for thing in kept)
    if key == "armor":
        sheet = sheet.model_copy(update={key: things})
        return replace(fighter, sheet=sheet, state=state._replace(armor=rekey(state.armor)))
    sheet = sheet.model_copy(update={key: things, "wielding": follow(sheet.wielding)})
    state = state._replace(
        ammo=rekey(state.ammo), clips=rekey(state.clips), wielding=follow(state.wielding)
    )
    return replace(fighter, sheet=sheet, state=state)


def _carry_losses(
    full: Mapping[str, int], was: Mapping[str, int], left: Mapping[str, int]
) -> dict[str, int]:
    """Each new full value, less what had been lost from the old one."""
    return {
        name: max(0, most - was.get(name, 0) + left.get(name, 0)) for name, most in full.items()
    }
