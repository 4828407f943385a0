"""The English for going somewhere. This file holds only data, which `movement` reads by.

The verbs take any ending, and ignore "a", "the" and "her".
"""

import re
from enum import Enum, auto

from turnpost.engine.orders import phrases
from turnpost.engine.reader import story_words


class Gait(Enum):
    """What a verb of movement says by itself, before its destination is known."""

    TRAVELS = auto()
    """It covers ground, so a destination that is no known place is asked about."""
    STEPS = auto()
    """It may be a few paces of colour, and counts only if it leads somewhere else."""
    REACHES = auto()
    """Like STEPS, but with no word before its destination: "enters the shed"."""
    CHASES = auto()
    CHARGES = auto()
    """To charge somebody is to close with them and strike."""
    FLEES = auto()
    """With no destination, it is the nearest exit."""


GAITS = {
    Gait.TRAVELS: phrases(
        """run, sprint, dash, race, rush, bolt, hurry, hasten, hustle, jog, walk, go, head, move,
        make for, make way, make a run, make a dash, make a break, make a beeline,
        break for, leg it, book it, hoof it, hightail it, high-tail it, haul ass, take off, set off,
        tear off, pelt, hare, retreat, withdraw, fall back, pull back, advance, proceed, return,
        relocate, reposition, double back, double move, circle round, circle around, circle back"""
    ),
    Gait.STEPS: phrases(
        """step, stride, march, stroll, stalk, trot, lope, lumber, barrel, dart, scramble, scurry,
        scuttle, limp, hobble, stagger, stumble, crawl, creep, sneak, slink, slip, slide, edge,
        ease, back away, back off, back up, backpedal, duck, dive, leap, jump, vault, roll, drop,
        tumble, hide, shelter, take cover, take shelter, take up position, hunker, get, come, cross,
        climb, clamber, swim, wade, fly, ride, gallop, plunge, burst, press on, push on, carry on,
        continue, keep going, work way, pick way, throw herself, throw himself,
        throw myself, fling herself, fling himself, close, zigzag, weave, circle, tear, pound,
        leave"""
    ),
    Gait.REACHES: phrases(
        """enter, reach, approach, join, rejoin, board, cross, climb, close on, close with,
        close the distance with, close the gap with, close the gap on, catch up with"""
    ),
    Gait.CHASES: phrases("chase, chase down, pursue, follow, give chase, hunt down, run down"),
    Gait.CHARGES: phrases(
        """charge, rush, storm, go after, bear down on, advance on, close in on, wade into"""
    ),
    Gait.FLEES: phrases(
        """flee, escape, run away, run off, run for it, run for life, run for lives, get away,
        get out of here, get out of there, get the hell out, make a run for it, make a break for it,
        make escape, make a getaway, take to heels, turn tail, beat a retreat, leave the fight,
        bug out, scarper, scram, skedaddle, leg it, hightail it, high-tail it"""
    ),
}
FIXED_WORDS = story_words.FIXED_WORDS | {"fight"}
"""They take no endings: "leaves the fighting to the others" is no flight."""
ENDS_IN_ITS_LINK = ("for", "on", "with", "into", "after")
"""The destination comes straight after a verb that ends in one of these, as "make for" does."""

TOWARDS = frozenset(phrases("to, toward, towards, into, onto, for, after"))
INTO = TOWARDS - {"for", "after"}
"""These lead somewhere even after a verb that is unknown, or after none."""
BESIDE = frozenset(phrases("at, behind, inside, in, on, under, beside, near, among, alongside"))
"""These lead to a place or a fighter, but to nothing unknown: "runs at full speed"."""
ALONG = frozenset(phrases("across, through, along, down, up, over, round, around"))
"""These tell the way, whose place is the destination only if no other is given."""
OUT_BY = frozenset(phrases("through, out, by, via, down, up, along, across, over"))
"""Before an exit, these name the one to leave by: "flees out the front door"."""
ONWARD = INTO | ALONG
MANNER = frozenset(
    phrases(
        """back, out, off, away, forward, forwards, ahead, straight, right, low, hard, fast, flat,
        closer, next, full, headlong, sideways, backward, backwards, again, twice, like, hell,
        north, south, east, west, left, around, round, up, down, over, in, on, across, through"""
    )
)
GROUND = frozenset(
    phrases("length, width, distance, gauntlet, rest, last, few, way, scene, fight, battle, field")
)
"""After a verb and "the", these are not something that is moved: "runs the length of the pier"."""
ENDS_THE_PHRASE = frozenset(
    phrases(
        """and, then, but, or, while, whilst, before, until, so, when, if, unless, because, who,
        which, that, where, not, instead, rather"""
    )
)
PAUSES = frozenset([",", "and", "then"])
LABELS = frozenset(phrases("move, movement"))
SUBJECTS = frozenset(phrases("i, i'll, he, she"))
STAYING = re.compile(
    r"(?:point|look|glanc|glar|star|gaz|peer|peek|squint|nod|gestur|motion|wav|signal|beckon|turn|"
    r"swivel|pivot|spin|spun|whirl|fac|lean|listen|call|shout|yell|scream|bellow|holler|roar|howl|"
    r"whisper|mutter|whistl|speak|talk|pray|radio|spit|spat|grin|smil|sneer|think|thought|cling|"
    r"clung|keep|kept|stick|stuck|stay|belong|see|saw|reach)(?:\w?(?:e?s|e|ed|ing))?|is|was|am"
)
"""What one does toward a place without going there. Any other verb is taken to lead to it."""
BEFORE_ANOTHERS_VERB = frozenset(
    phrases("whoever, whichever, who, that, which, anyone, anybody, someone, somebody, two, of")
)
POINTING = frozenset(phrases("the, a, an, that, this, those, these, my, his, her, its, their, our"))
PURPOSES = frozenset(phrases("help, join, meet, reach, intercept, assist"))
"""Between "to" and a name, these leave it the destination: "runs to help Moss"."""
PRONOUNS = frozenset(phrases("him, her, them"))
ANYBODY = frozenset(phrases("whoever, whomever, whichever, anyone, anybody, any"))
EXITS = frozenset(phrases("exit, exits, way out"))
COVER = frozenset(phrases("cover, shelter"))
NO_DESTINATIONS = frozenset(
    phrases(
        """ground, floor, side, left, right, front, rear, middle, rescue, aid, attack, kill, fray,
        fight, melee, action, work, sleep, town, plan, moment, second, while, round, turn, it, life,
        all, safety, cover, shelter, exit, position, range, reach, help, defensive, offensive,
        open"""
    )
)
"""One may go to or for these without going anywhere: "rushes to his aid"."""

HAVING_TO = re.compile(r"\b(?:(?:have|got|need) to|gotta) $", re.IGNORECASE)
"""Before a place that is unknown, this is a player's errand: "have to run to the store"."""
AFTER_A_NAME = re.compile(r"x\d+|\d+x|twice|thrice|\w{3,}ly")
_FLEES = (
    r"(?:tries to |starts to |is )?"
    r"(?:flee|run|runn|bolt|break|escap|leav|retreat|get)(?:e?s|e|ing)?\b(?: away| off| for it)?"
)
WHOEVER_FLEES = re.compile(
    r"(?:whoever|whomever|whichever(?: one)?(?: of them)?|any(?:one|body| of them)?(?: who| that)?)"
    rf" (?:else )?{_FLEES}",
    re.IGNORECASE,
)
IF_ANYONE_FLEES = re.compile(
    r"\b(?:if|when|should) (?:(?:any|some)(?:one|body)|(?:any|one|either) of them) "
    rf"{_FLEES},[^.!?\n]*$",
    re.IGNORECASE,
)
