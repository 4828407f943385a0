"""Players keep their own gear, counters and money, in a fight too. The table is told each time."""

from turnpost.engine.belongings import AdjustGear, Award, Give
from turnpost.engine.order_checks import recheck_order
from turnpost.engine.orders import OrderError
from turnpost.engine.profile import Privacy
from turnpost.engine.reports import ReportView
from turnpost.engine.validation import Invalid, named, validate
from turnpost.table.errors import Forbidden, Refused
from turnpost.table.locking import write_as
from turnpost.table.models import Character, Member, Stage
from turnpost.table.models.accounts import PLAYING_ROLES
from turnpost.table.permissions import check_plays, viewer_among
from turnpost.table.play import Play, load_play, report_of
from turnpost.table.rounds.resolution import given_orders
from turnpost.table.rounds.steps import take_steps
from turnpost.table.sheets import check_change_rate


def adjust_gear(
    member: Member, character: Character, item: str, by: int, reason: str = ""
) -> ReportView:
    with write_as(member, PLAYING_ROLES, "change gear"):
        play = _load_for(member, character)
        step = {"fighter": character.name, "item": item, "by": by, "reason": reason}
        return _take(play, member, character, validate(AdjustGear, step))


def give_gear(
    member: Member, character: Character, to: str, item: str, count: int, reason: str = ""
) -> ReportView:
    with write_as(member, PLAYING_ROLES, "hand over gear"):
        play = _load_for(member, character)
        taker = named("character", to, others_known_to(play, member, character))
        step = {"fighter": character.name, "to": taker, "item": item, "count": count}
        return _take(play, member, character, validate(Give, step | {"reason": reason}))


def adjust_number(
    member: Member, character: Character, number: str, by: int, reason: str = ""
) -> ReportView:
    """Changes a counter, or a number in the profile."""
    with write_as(member, PLAYING_ROLES, "change a number"):
        play = _load_for(member, character)
        if Privacy.of(number) is Privacy.GM_ONLY and not member.is_gm:
            raise Forbidden("Only the GM can change a part that is marked (GM only).")
        step = {"fighters": [character.name], "number": number, "by": by, "reason": reason}
        return _take(play, member, character, validate(Award, step))


def others_known_to(play: Play, member: Member, character: Character) -> list[str]:
    """Those to whom this character could hand something, PCs first."""
    viewer = viewer_among(play.characters.values(), member)
    around = play.around(character.name).fight.fighters.values()
    known = (f for f in around if f.audience.includes(viewer))
    return [f.name for f in sorted(known, key=lambda f: f.is_npc) if f.name != character.name]


def _load_for(member: Member, character: Character) -> Play:
    check_plays(member, character)
    play = load_play(member.campaign).around(character.name)
    play.fighter_of(character)
    if not member.is_gm:
        check_change_rate(member)
        if play.round and play.round.stage != Stage.OPEN:
            raise Refused(f"{play.round.title} has closed. Do this once its results are out.")
    return play


def _take(
    play: Play, member: Member, character: Character, step: AdjustGear | Give | Award
) -> ReportView:
    was_sound = not member.is_gm and _has_sound_locked_order(play, character)
    entry = take_steps(play, [step], member)
    if was_sound and not _has_sound_locked_order(play, character):
        # It would be a way to take back an order whose dice have been seen.
        raise Refused(
            f"{character.name}'s order is locked, and could not be carried out after that."
        )
    return report_of(entry).view(viewer_among(play.characters.values(), member))


def _has_sound_locked_order(play: Play, character: Character) -> bool:
    given, fighter = given_orders(play).get(character.pk), play.fighter_of(character)
    if given is None or not given.is_locked or not play.rules.is_up(fighter):
        return False
    try:
        recheck_order(given.counted, fighter, play.fight)
    except (OrderError, Invalid):
        return False
    return True
