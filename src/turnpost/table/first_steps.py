"""What a new campaign's GM should do next. It is worked out from the campaign as it stands."""

from enum import Enum, auto

from turnpost.table.accounts.invitations import open_invitations
from turnpost.table.models import Board, Campaign, Role, Stage
from turnpost.table.play import live_round, load_play


class FirstStep(Enum):
    INVITE = auto()
    ADD_CHARACTERS = auto()
    HAND_OVER = auto()
    SET_THE_SCENE = auto()
    ADD_FOES = auto()
    CHOOSE_SIDES = auto()
    START_FIGHT = auto()
    AWAIT_ORDERS = auto()
    PUBLISH = auto()


def first_step_of(campaign: Campaign) -> FirstStep | None:
    """None once a round has been published. A GM who skips a step is not sent back to it."""
    if campaign.rounds.exclude(result=None).exists():
        return None
    if round := live_round(campaign):
        return FirstStep.AWAIT_ORDERS if round.stage == Stage.OPEN else FirstStep.PUBLISH
    cast = list(campaign.characters.filter(present=True))
    pcs = [character for character in cast if not character.is_npc]
    players = campaign.members.filter(removed_at=None, role=Role.PLAYER)
    if not pcs:
        is_expected = players.exists() or open_invitations().filter(campaign=campaign).exists()
        return FirstStep.ADD_CHARACTERS if is_expected else FirstStep.INVITE
    if any(not pc.member_id for pc in pcs) and players.filter(characters=None).exists():
        return FirstStep.HAND_OVER
    if len(cast) > len(pcs):
        sides = {fighter.sheet.side for fighter in load_play(campaign).fight.fighters.values()}
        return FirstStep.START_FIGHT if len(sides) > 1 else FirstStep.CHOOSE_SIDES
    has_begun = campaign.posts.filter(board=Board.IG).exists()
    return FirstStep.ADD_FOES if has_begun else FirstStep.SET_THE_SCENE
