"""The verbs that most games have, with the words that players use for them."""

from dataclasses import replace

from turnpost.engine.orders import GO, PlayerTalk, Takes, Verb, phrases

_ATTACK = Verb(
    "attack",
    Takes.FOE,
    armed=True,
    marks=("unseen",),
    synonyms=phrases(
        "atk, att, hit, strike, fight, kill, finish, go for, go after, take out, take down"
    ),
    talk=PlayerTalk(
        hints=phrases("charge, rush, engage"),
        fillers=phrases("to hit, back, off"),
        readying=phrases("draw, pull out, pull, unholster, raise, grab, ready"),
        referee_rolls=phrases("damage, dmg, initiative, init"),
    ),
)
_SKILL = Verb(
    "skill",
    Takes.SKILL,
    synonyms=phrases("skill check, skill roll"),
    talk=PlayerTalk(fillers=phrases("check, test, skill")),
)
_DO = Verb("do", Takes.TEXT)
_PASS = Verb("pass", synonyms=phrases("skip, skip turn, pass turn, no action"))

_VERBS = {verb.name: verb for verb in (_ATTACK, _SKILL, _DO, GO, _PASS)}


def common_verb(name: str, synonyms: tuple[str, ...] = (), talk: PlayerTalk | None = None) -> Verb:
    """The verb "attack", "skill", "do", "go" or "pass", with a game's own words added."""
    verb, own = _VERBS[name], talk or PlayerTalk()
    both = replace(
        own,
        hints=verb.talk.hints + own.hints,
        fillers=verb.talk.fillers + own.fillers,
        readying=verb.talk.readying + own.readying,
        referee_rolls=verb.talk.referee_rolls + own.referee_rolls,
    )
    return replace(verb, synonyms=verb.synonyms + synonyms, talk=both)
