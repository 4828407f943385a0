"""Skills used in a round, above all first aid, stabilizing and diagnosis, and who gives aid."""

from collections.abc import Iterable
from dataclasses import dataclass

from turnpost.ruleset import Action, Dice, Order
from turnpost.rulesets.narnia.actions import PlannedAction
from turnpost.rulesets.narnia.rolls import (
    Chance,
    PercentRoll,
    order_modifier,
    roll_percent,
    skill_chance,
)
from turnpost.rulesets.narnia.state import NarniaFighter, State, States

AID_SKILLS = {
    "first aid": ("First Aid", "Paramedic"),
    "stabilize": ("Paramedic",),
    "diagnose": ("Paramedic",),
}
"""What each kind of aid may be rolled on. The better is used (N22, NR22)."""
SKILL_VERBS = frozenset((*AID_SKILLS, "skill"))


@dataclass(slots=True)
class SkillUse:
    fighter: NarniaFighter
    action: Action
    roll: PercentRoll
    patient: State | None = None
    """How the patient was by then, if there is one."""


def action_chance(fighter: NarniaFighter, action: Action) -> Chance:
    """The chance of a skill or aid action from a checked order."""
    skill = fighter.sheet.best_skill(*AID_SKILLS.get(action.verb, ())) or action.text
    return skill_chance(fighter, skill, order_modifier(action))


def use_skill(
    fighter: NarniaFighter, planned: PlannedAction, states: States, dice: Dice
) -> SkillUse:
    """Rolls a skill or aid action, and applies any aid that succeeds to `states`."""
    # The die is rolled even for aid that turns out needless: its owner may have been shown it.
    action = planned.action
    roll = roll_percent(action_chance(fighter, action), fighter, f"{planned.number}/skill", dice)
    if action.verb == "skill":
        return SkillUse(fighter, action, roll)
    patient = states[action.targets[0]]
    if roll.succeeds and is_needed(action.verb, patient):
        states[action.targets[0]] = _apply_aid(action.verb, patient, fighter.name)
    return SkillUse(fighter, action, roll, patient)


def is_needed(verb: str, patient: State) -> bool:
    """Aid does nothing if by then it is not needed (NR22)."""
    if verb == "first aid":
        return patient.bleeding
    if verb == "stabilize":
        return patient.status == "dying"
    return patient.status != "dead"


def _apply_aid(verb: str, patient: State, medic: str) -> State:
    """What success does (N20, N22, N23, NR22). None of it restores HP."""
    if verb == "first aid":
        return patient._replace(bleeding=False)
    if verb == "stabilize":
        return patient._replace(bleeding=False, status="stable")
    injuries = (i._replace(known_to=tuple(sorted({*i.known_to, medic}))) for i in patient.injuries)
    return patient._replace(injuries=tuple(injuries))


# Aid that nobody ordered: by NPCs left to themselves, and in the aftermath (NR32)


def needing_aid(fighters: Iterable[NarniaFighter]) -> list[NarniaFighter]:
    return [fighter for fighter in fighters if fighter.state.needs_aid]


def is_medic(fighter: NarniaFighter) -> bool:
    sheet = fighter.sheet
    return bool(sheet.skills and sheet.best_skill(*AID_SKILLS["first aid"]))


def possible_aid(medic: NarniaFighter, patients: Iterable[NarniaFighter]) -> list[Action]:
    """The aid that this medic has the skill to give these patients, the most pressing first."""

    def urgency(patient: NarniaFighter) -> tuple[bool, int]:
        # A medic who is about to bleed to 0 HP can help nobody after this round.
        is_last_chance = patient.name == medic.name and patient.state.hp == 1
        return not is_last_chance, patient.state.hp

    aid = []
    for patient in sorted(patients, key=urgency):
        verb = "stabilize" if patient.state.status == "dying" else "first aid"
        if medic.sheet.best_skill(*AID_SKILLS[verb]):
            aid.append(Action(verb, (patient.name,)))
    return aid


def aid_order(medic: NarniaFighter, patients: Iterable[NarniaFighter]) -> Order:
    """Spends every action on aid, going round the patients. Empty if there is none to give."""
    aid = possible_aid(medic, patients)
    return Order(tuple(aid * medic.sheet.actions)[: medic.sheet.actions])
