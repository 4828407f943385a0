"""An award in mid-fight. The engine knows only the lineup, so those who sit out get their own."""

from collections.abc import Sequence

from turnpost.engine.belongings import Award
from turnpost.engine.fight import Decision, Step
from turnpost.errors import listed
from turnpost.table.errors import Refused
from turnpost.table.play import Play


def divide_awards(play: Play, steps: Sequence[Step]) -> list[list[Step]]:
    """The steps in one batch, and in a second the parts of awards for those who sit out."""
    main: list[Step] = []
    apart: list[Step] = []
    for step in steps:
        if isinstance(step, Award) and (out := _sitting_out(play, step)):
            shares = step.shares(play.everyone)
            inside = [name for name in shares if name not in out]
            main += _part_of(step, shares, inside)
            apart += _part_of(step, shares, out)
        else:
            main.append(step)
    return [batch for batch in (main, apart) if batch]


def refuse_award_beyond_the_fight(play: Play, decision: Decision) -> None:
    """A draft's steps are a part of its round, so they cannot reach anyone outside it."""
    if isinstance(decision, Award) and (out := _sitting_out(play, decision)):
        raise Refused(
            f"A round's changes cannot reach {listed(out)}, sitting this fight out. Say who in "
            "the fight gets the award, or make it from the desk once the round is published."
        )


def _sitting_out(play: Play, award: Award) -> list[str]:
    if not play.sitting_out:
        return []
    named = {name.casefold() for name in award.fighters}
    if named - {name.casefold() for name in play.everyone.fighters}:
        return []  # An earlier step may bring them in. If not, the award itself refuses.
    return [name for name in award.shares(play.everyone) if play.sits_out(name)]


def _part_of(award: Award, shares: dict[str, int], names: list[str]) -> list[Award]:
    amount = sum(shares[name] for name in names) if award.split else award.by
    part = award.model_copy(update={"fighters": tuple(names), "by": amount})
    return [part] if names and amount else []
