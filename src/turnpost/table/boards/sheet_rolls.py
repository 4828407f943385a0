"""Rolls from the sheet inside a post: "[[Prowl]]", "[[Hacking -2]]" or "[[Wren: Prowl]]".

Whatever could refuse one is found before any die is rolled.
"""

from typing import NamedTuple

from turnpost.dice import DiceError, parse
from turnpost.engine.common_steps import CheckSkill
from turnpost.engine.secrets import PUBLIC, text_for
from turnpost.engine.steps import take_step
from turnpost.engine.validation import describe_unknown, validate
from turnpost.errors import RulesetError, TurnpostError, quoted
from turnpost.table.accounts.members import playable_characters
from turnpost.table.boards.markdown import InlineRoll
from turnpost.table.dice_record import serial_dice
from turnpost.table.errors import Refused
from turnpost.table.models import Character, Member, Scene
from turnpost.table.play import Play, load_play
from turnpost.text.inline_rolls import AskedRoll, split_modifier


class SheetRoll(NamedTuple):
    character: Character
    skill: str
    modifier: int


class SheetRolls:
    """Reads and makes the rolls from the sheet in one post. The game is loaded only if need be."""

    def __init__(self, member: Member, speaker: Character | None) -> None:
        self._member, self._speaker = member, speaker
        self._characters: list[Character] = []
        self._play: Play | None = None

    def read(self, asked: AskedRoll) -> SheetRoll | None:
        """None for dice. Anything that is neither dice nor a skill is refused."""
        try:
            parse(asked.expression)
        except DiceError as error:
            try:
                return self._find_skill(asked, error)
            except TurnpostError as why:
                raise Refused(
                    f"{quoted(f'[[{asked.source}]]')} cannot be rolled. {why} "
                    "If it is not meant as a roll, put a backslash before it."
                ) from None
        return None

    def roll(
        self, asked: AskedRoll, found: SheetRoll, secret: bool, scene: Scene | None
    ) -> InlineRoll:
        """Needs the campaign's lock. The post keeps the words that all its readers may see."""
        play, member = load_play(self._member.campaign), self._member
        name = play.around(found.character.name).fighter_of(found.character).name
        wanted = {"skill": found.skill, "modifier": found.modifier, "secret": secret}
        check = validate(CheckSkill, wanted | {"fighter": name})
        with serial_dice(play.campaign, play.game, label=check.skill, by=member.name) as dice:
            events = take_step(play.everyone, check, dice).events
        settle_call(found, secret, scene)
        verdict = " ".join(text_for(event.text, PUBLIC) for event in events)
        return {"source": asked.source, "working": "", "total": 0, "check": verdict}

    def _find_skill(self, asked: AskedRoll, not_dice: DiceError) -> SheetRoll:
        name, _ = split_modifier(asked.expression)
        if self._play is None:
            try:
                self._play = load_play(self._member.campaign)
            except RulesetError:  # the boards outlive a ruleset that is missing or broken
                raise not_dice from None
            self._characters = [c for c in playable_characters(self._member) if c.present]
        character, fight = self._whose(asked), self._play.everyone
        if character is None:
            if not (self._characters and name[:2].isalpha()):
                raise not_dice
            example = f"[[{self._characters[0].name}: {name[:40]}]]"
            raise Refused(f"If it is a skill, say whose, as in {example}. As dice: {not_dice}")
        fighter = self._play.around(character.name).fighter_of(character)
        skills = fight.rules.choices("skill", fighter, fight)
        if not (found := asked.skill_among(skills)):
            if skills and name[:2].isalpha():
                raise Refused(describe_unknown("skill", name, skills))
            raise not_dice
        if not fight.rules.is_up(fighter):
            raise Refused(f"{fighter.name} is not up, and can use no skill.")
        return SheetRoll(character, *found)

    def _whose(self, asked: AskedRoll) -> Character | None:
        """The character whom the label names, or the post's speaker, or the writer's only one."""
        for character in self._characters:
            if character.name.casefold() == asked.label.casefold():
                return character
        own = [c for c in self._characters if c.member_id == self._member.pk]
        return self._speaker or (own[0] if len(own) == 1 else None)


def settle_call(made: SheetRoll, secret: bool, scene: Scene | None) -> None:
    """A check answers the GM's call for just that check, if it is as private as was asked."""
    calls = made.character.roll_calls.filter(skill__iexact=made.skill, modifier=made.modifier)
    if scene and scene.is_private:
        calls.filter(scene=scene).delete()
    else:
        calls.filter(is_secret=secret).exclude(scene__is_private=True).delete()
