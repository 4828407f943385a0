"""The English words and patterns that the reader knows in every game. This file holds only data.

A game's own words come from its verbs, and names come from the fight.
"""

import re
from enum import IntEnum, auto

from turnpost.engine.orders import phrases
from turnpost.text.words import NUMBER_WORDS, ORDINALS, compile_patterns


class Sense(IntEnum):
    """What a word or a phrase can mean."""

    # From the game's verbs
    VERB = auto()
    HINT = auto()  # may or may not mean a verb
    READYING = auto()  # "draw", which only names a weapon
    VERB_FILLER = auto()  # adds nothing to its own verb
    REFEREE_ROLL = auto()  # "damage", a roll that is not the player's
    WEAPON_NOUN = auto()  # "my gun"
    MARK = auto()  # "unseen"

    # Names
    FIGHTER = auto()
    OWNER = auto()  # "Wren's"
    WEAPON = auto()
    SKILL = auto()
    PLACE = auto()  # as scenery

    # Known by their pattern
    ROLL = auto()
    MODIFIER = auto()
    COUNT = auto()  # "x2", "twice"
    NUMBER = auto()
    STEP = auto()  # "1)", "second action"
    HEADING = auto()  # "Round 3"
    MOVEMENT = auto()  # "runs to the van"

    # From the language
    FILLER = auto()
    TOWARDS = auto()
    WITH = auto()
    FOR = auto()
    AND = auto()
    COMMA = auto()
    THEN = auto()
    STOP = auto()
    OR = auto()
    IF_DOWN = auto()  # "if he is down"
    AGAIN = auto()
    REST = auto()  # "all my actions"
    ORDINAL = auto()
    SELF = auto()
    SUBJECT = auto()
    PRONOUN = auto()
    NEGATION = auto()
    QUESTION = auto()
    CONDITION = auto()
    CHANGE = auto()
    UNKNOWN = auto()

    # Only in a story
    CUE = auto()  # tells of an action
    BREAK = auto()  # "while", which begins a clause
    OTHER_TIME = auto()  # "last round"
    NOW = auto()
    EVERY_FOE = auto()
    ANY_FOE = auto()  # "whoever"
    OTHER_FOE = auto()
    PERSON = auto()  # "the woman"
    ORDERING = auto()  # "tells", after which someone else acts
    TRYING = auto()
    PUTTING_AWAY = auto()
    IDIOM = auto()


SEPARATORS = (Sense.AND, Sense.COMMA, Sense.THEN, Sense.STOP)
LIST_SEPARATORS = (Sense.OR, Sense.AND, Sense.COMMA)
NAME_SENSES = (Sense.FIGHTER, Sense.WEAPON, Sense.SKILL)
DOUBTS = (Sense.NEGATION, Sense.QUESTION, Sense.CONDITION, Sense.CHANGE)
"""Words that make an order less than a plain statement, and so always get a question."""

WORDS = {
    Sense.FILLER: (
        *phrases(
            """a, an, the, my, his, her, its, their, some, own, that, i, i'll, i'm, im, ill, am, is,
            will, shall, be, going to, gonna, go, goes, go ahead and, want to, wants to, wanna,
            i'd like to, would like to, decide to, decides to, let's, lets, let me, try, tries,
            trying, try and, attempt, attempts, attempting, make, makes, making, take, takes,
            taking, perform, performs, spend, spends, give, gives, apply, applies, keep, keeps,
            continue, continues, prepare, prepares, get ready to, gets ready to, let loose,
            lets loose, let rip, lets rip, unleash, unleashes, launch, launches,
            start, starts, just, simply, also, now, right away, immediately,
            quickly, hard, straight, trusty, please, pls, plz, thanks, thank you, thx, cheers, ok,
            okay, alright, so, well, hi, hello, hey, this round, this turn, this time, for now,
            my turn, my move, action, order, orders, ooc, oog, roll, rolls, rolling, other action,
            last action, final action, remaining action, next action, as action, as usual,
            i think i'll, i guess i'll, save action, saves action, save other action,
            saves other action, save last action, saves last action"""
        ),
        *":()[]{}*`•·◦▪‣-–—→⇒➔=@#|🎲⚔🗡🛡\ufe0f",
        "->",
        "=>",
    ),
    Sense.TOWARDS: phrases("at, on, onto, upon, into, to, against, toward, towards, vs, target"),
    Sense.WITH: phrases("with, w/, using, use, uses, wielding, weapon, from"),
    Sense.FOR: ("for",),
    Sense.AND: phrases("and, &, +, /, plus, as well as"),
    Sense.COMMA: (",",),
    Sense.THEN: phrases("then, next, after that, afterwards, followed by, finally, lastly, ;"),
    Sense.STOP: (".", "!", "…", "..."),
    Sense.OR: phrases("or, or else, else, otherwise, failing that"),
    Sense.AGAIN: phrases("again, once more, same, same again, ditto, repeat, one more time"),
    Sense.REST: phrases(
        """all actions, all of actions, every action, remaining actions, other actions, the rest,
        rest of actions, rest of round, rest of turn, whole round, all round"""
    ),
    Sense.SELF: phrases("me, myself, self, himself, herself, itself, themself, themselves"),
    Sense.SUBJECT: phrases("he, she, they, he'll, she'll, they'll, he's, she's"),
    Sense.PRONOUN: phrases(
        """him, it, them, both, each, all, everyone, everybody, anyone, anybody, someone, somebody,
        whoever, enemy, enemies, foe, foes, opponent, nearest, closest, guy, other, back"""
    ),
    Sense.NEGATION: phrases(
        """not, no, never, neither, nor, without, don't, dont, do not, doesn't, doesnt, does not,
        won't, wont, can't, cant, cannot, shouldn't, wouldn't, didn't, isn't, stop, stops, cancel,
        refuse, refuses, except, anyone but, anybody but, everyone but, everybody but, all but,
        other than, apart from, aside from, give up, gives up, call off, calls off, hold off,
        holds off, cease, ceases"""
    ),
    Sense.QUESTION: phrases(
        """?, can, could, should, may, might, maybe, perhaps, probably, what, which, who, how, why,
        where, do i, do we, shall i, am i, will i"""
    ),
    Sense.CONDITION: phrases(
        """if, unless, when, whenever, until, till, in case, provided, as long as, as soon as,
        assuming, depending, whichever"""
    ),
    Sense.CHANGE: phrases(
        """instead, rather, actually, scratch that, never mind, nevermind, edit, disregard,
        just kidding, jk, wrong target"""
    ),
}

SMALL_WORDS = frozenset(
    {"of", "in", "by", "from", "first", "second", "third"}
    | {word for sense in WORDS for word in WORDS[sense] if " " not in word}
)
"""Words that neither begin nor end part of a name."""

TARGET_PRONOUNS = ("he", "she", "it", "they", "that one", "the first")
GIVING = ("give", "gives")
BEFORE_NUMBERING = frozenset("*•·-–—:")

# Parts of an order that are known by their pattern

_N = rf"(?:\d{{1,9}}|{'|'.join(NUMBER_WORDS)})"
_SIGNED = r"(?P<amount>[+−–-] ?\d{1,3})(?![\w.])"
_REASON = r"(?P<reason>(?:[^()\[\]\n]|\([^()\n]{0,100}\)){0,300}?)"
COUNT_WORDS = NUMBER_WORDS | {"once": 1, "twice": 2, "thrice": 3, "both": 2}
COUNTS = compile_patterns(
    r"[x×] ?(\d{1,9})\b",
    r"(\d{1,9})[x×](?!\w)",
    rf"({_N}) (?:times?|actions?)\b",
    rf"(?:sav|reserv)(?:es?|ing) ({_N}) actions?\b",
    r"(once|twice|thrice)\b",
    r"(both) (?:of )?(?:(?:my|his|her|their) )?actions\b",
    r"with (both) (?:(?:my|his|her|their) )?attacks\b",
    r"(both)(?= (?:(?:my|his|her|their) )?attacks\b)",
)
MODIFIERS = compile_patterns(
    rf"[(\[] ?{_SIGNED}[ ,:]{{0,3}}{_REASON}[)\]]",
    rf"\((?!incl|with|plus|total|bonus)"
    rf"(?P<reason>[^\W\d][^()\d\n]{{0,100}}?)[ ,:]{{1,3}}{_SIGNED} ?\)",
)
NAMED_STEPS = compile_patterns(
    rf"(?:actions?|act|step) ?#?({_N})"
    r"(?: ?(?:and|&|-|\+|,|/) ?(\d))?\b(?![.,]?\d| ?d\d)[.)]?",
    rf"({'|'.join(ORDINALS)}) action\b",
    r"a([1-9])[:.)]",
)
LIST_STEPS = compile_patterns(
    r"[(#]?(\d{1,2})(?:[.):]|(?= [-–—] ))(?!\d)", r"#(\d)", r"\(?([a-f])\)"
)
HEADINGS = compile_patterns(
    r"(?:re: ?)?(?:mission|round|turn) ?#?\d{1,4}\b",
    r"(?:actions|orders|turn|move)(?= ?[:\n]| for\b)",
)
ROLLER_TIMESTAMPS = compile_patterns(r"\d\d:\d\d, (?:today|yesterday|\w{3} \d\d \w{3} \d{4}):")
IF_DOWN = re.compile(
    r"if (?P<who>[^\n]{1,62}?)(?:(?:'s|'re| is| are)(?: already)? "
    r"(?:down|dead|out|gone|unconscious|dropped|killed)"
    r"| (?:falls|drops|dies|goes down)(?! (?:back|off|on|to|his|her|their|the)\b))\b"
    r"(?: already| by then)?",
    re.IGNORECASE,
)

PATTERNS = (*COUNTS, *MODIFIERS, *NAMED_STEPS, *LIST_STEPS, *HEADINGS, *ROLLER_TIMESTAMPS, IF_DOWN)

# Posts and threads

COURTESIES = phrases(
    """hi, hello, hey, dear, all, everyone, folks, gm, dm, thanks, thank, you, thx, cheers, regards,
    best, here, are, is, my, orders, for, this, round, turn"""
)
GM_NAME = re.compile(r"(?:the )?(?:[gd]m|referee|game ?master|narrator|turnpost)\b", re.IGNORECASE)
LIST_MARK = re.compile(r"^(?:[-*•] ?|\d{1,2}[.)] )?@?")
AFTER_A_LABEL = re.compile(
    r"(?:'s)?(?: (?:orders?|actions?|turn))?(?: ?\([^()]{1,60}\))?(?: ?:| [-–—] )", re.IGNORECASE
)
