"""The English that tells what a story's words are about: who acts, when, and whether at all.

This file holds only data. The words for the actions themselves are in `action_words`.
"""

import re

from turnpost.engine.orders import phrases
from turnpost.engine.reader.english import Sense
from turnpost.text.rolls import NumberRole
from turnpost.text.words import NUMBER_WORDS, ORDINALS, compile_patterns

STORY_WORDS = {
    Sense.BREAK: phrases(
        """as, while, whilst, before, after, because, since, so, but, though, although, yet, who,
        which, where, whereupon, only to, even as, meanwhile, (, ), [, ], —, –, --, |, →, ->"""
    ),
    Sense.NEGATION: phrases(
        """instead of, rather than, think about, think of, consider, tempted to, too far to,
        too late to, unable to, no point, no use, wish, pretend, threaten to, fail to, forget,
        forget about, skip the, quit, finish with, couldn't, hasn't, haven't, wasn't, aren't,
        nobody, resist, would love to, would have, was going to, was about to, ignore, abandon,
        give up on"""
    ),
    Sense.CONDITION: phrases(
        "should he, should she, should they, should it, should anyone, in case"
    ),
    Sense.CHANGE: phrases(
        """scratch that, make that, change that, change of plan, change my action, correction,
        on second thought, ignore my last, ignore that, ignore the above, cancel that, belay that,
        retcon, i meant, i mean, make mine"""
    ),
    Sense.OTHER_TIME: phrases(
        """last round, last turn, last time, previous round, previous turn, next round, next turn,
        next time, earlier, later, a moment ago, had, meant to, last round's, last turn's, tomorrow,
        gotta, yesterday, have to go"""
    ),
    Sense.NOW: phrases("now, this round, this turn, this time"),
    Sense.AGAIN: phrases("another, follow up, follow-up, follow through, for good measure, more"),
    Sense.REST: phrases(
        """all attacks, all of attacks, every attack, remaining attacks, everything else, all in,
        whole turn, entire round, entire turn, the remainder, with both, everything left,
        what is left, all remaining, other two, with everything"""
    ),
    Sense.EVERY_FOE: phrases(
        """all of them, all three of them, all four of them, both of them, them all, them both,
        the lot, lot of them, everyone, everybody, the group, whole group, the bunch, all enemies,
        all the enemies, pair of them, two of them, three of them, each of them, all foes,
        all targets, all hostiles"""
    ),
    Sense.ANY_FOE: phrases(
        """whoever, whichever, whomever, nearest, closest, anyone, anybody, someone, somebody,
        someone else, somebody else, most wounded, most hurt, weakest, biggest, one of the,
        one of them, first one"""
    ),
    Sense.OTHER_FOE: phrases("other one, other guy, buddy, partner, next one"),
    Sense.PERSON: phrases(
        """man, woman, guy, girl, boy, lady, fellow, kid, lad, lass, bastard, brute, thug, goon,
        creep, fool, enemy, foe, opponent, attacker, assailant, same target, same one, thing,
        machine, robot, creature, beast, monster, soldier, officer, gunman, leader, boss, veteran,
        old-timer, goat, youngster, mutant, sucker, poor sod, monk, medic, doc, doctor, hacker,
        scout, thief, archer, ranger, priest, nun, engineer, pilot, marine, hunter, mechanic, giant,
        dwarf, elf, witch, mage, knight, sergeant, gunslinger, nurse, cowboy, sheriff, farmer,
        boxer, brawler, preacher, professor, detective, driver, unit, cop, singer, dancer, clerk,
        cyborg, android, teenager, dog, animal"""
    ),
    Sense.ORDERING: phrases(
        """tell, order, ask, yell, shout, call, signal, urge, beg, want, expect, wait for, see,
        watch, hear, let, notice, dare, motion, wave, gesture, scream, leave, trust, allow"""
    ),
    Sense.TRYING: phrases("try to, try and, attempt to, do best to, set about, have a try at"),
    Sense.READYING: phrases(
        """grab, draw, pull out, unholster, unsheathe, unsling, yank out, get out, take out,
        tug out, snatch up, produce, slide out, drag out, raise, ready, heft, level, point, train,
        shoulder, grip, clutch, brandish, rest, brace, whip out, bring up, reach for, tighten"""
    ),
    Sense.PUTTING_AWAY: phrases(
        """drop, holster, sheathe, sling, stow, put away, put down, set down, discard, toss aside,
        put up"""
    ),
    Sense.REFEREE_ROLL: phrases(
        """damage, dmg, dam, initiative, init, parry, perception, notice check, save vs,
        saving throw, fort, fortitude, reflex, confirm, confirmation, crit confirm, location,
        hit location, roll with punch, roll with impact, roll w/ punch, roll with fall, bludgeoning,
        piercing, slashing, horror factor, morale, luck, jic, ht roll, ht check, fright check"""
    ),
    # Set phrases in which an action's word means something else
    Sense.IDIOM: phrases(
        """take a hit, take the hit, take fire, under fire, on fire, line of fire, incoming fire,
        enemy fire, friendly fire, fire door, fire escape, fire exit, fire alarm, fire extinguisher,
        clear shot, clean shot, long shot, best shot, shoot a look, shoot a glance, shoot a glare,
        shoot a grin, shoot back a, kick in the, run out, run dry, run low, run a hand, run a thumb,
        run a finger, run hands, run fingers, run eyes, bite thumb, bite tongue, run cold, run late,
        run the numbers, let it run, hold breath, hold on, hold still, hold steady, hold tight,
        hold swing, hold blow, stay hand, stay blade,
        no time, no hesitation, without hesitation, without hesitating, without a word,
        without thinking, without looking, without waiting, not to be outdone, not waiting, why not,
        as last round, as last turn, like last round, as last time, like last time, from last round,
        had to, nothing for it but, hold up, aim for, a bit, kick off from, as before, as well,
        as if, as though, even if, if anything, if only, as fast as, as hard as, as best,
        as quickly as, so far, once more, at once, bite lip, bite back, bite down, swing round,
        swing around, swing open, swing shut, burst of speed, burst out, burst from, burst through,
        burst into, burst in, strike a pose, throw a look, throw a glance, roll eyes, roll neck,
        roll shoulders, crack knuckles, crack neck, open mouth, open eyes, close eyes, shut eyes,
        guard up, stand guard, off guard, if it hits, if that hits, if hit, if needed, if necessary,
        if need be, if possible, if i can, if she can, if he can, if they can, if required,
        just in case, if that's ok, if that's okay, if allowed, if attacked"""
    ),
}

WITH_ENDINGS = (
    *(Sense.ORDERING, Sense.TRYING, Sense.READYING, Sense.PUTTING_AWAY, Sense.IDIOM),
    Sense.NEGATION,
)
OFTEN_MISTYPED = phrases("attack, dodge, reload, stabilize, diagnose, bandage")
NO_HINTS = ("aimed", "roll", "save", "nothing", "help", "aid", "aim")
"""A game's hints that begin with these have another meaning in a story."""

FIXED_WORDS = frozenset(
    phrases(
        """the, she, her, him, his, they, them, not, but, for, and, all, can, one, off, out, who,
        how, why, would, well, even, last, first, second, own, without, that, then"""
    )
)
"""Words that take no endings, or "notes" would be "not" and "shed" would be "she"."""
IRREGULAR_VERBS = {
    root: forms
    for root, *forms in map(
        str.split,
        phrases(
            """swing swung, shoot shot, run ran, throw threw thrown, take took taken, bring brought,
            draw drew drawn, dive dove, strike struck, hold held, keep kept, go went, lay laid,
            send sent, make made, break broke, flee fled, creep crept, sneak snuck, slide slid,
            hide hid, drive drove, fling flung, sling slung, leap leapt, spring sprang, bind bound,
            tear tore, come came, give gave, get got, fight fought, sink sank, sweep swept,
            light lit, stand stood, sit sat, fall fell, see saw seen, tell told, hear heard,
            think thought, slink slunk, stick stuck, spin spun, feed fed, blow blew, do did,
            bite bit, try tried"""
        ),
    )
}

THINGS = frozenset(
    phrases(
        """door, doors, doorway, window, windows, lock, padlock, hinge, hinges, chain, chains, rope,
        cable, cables, wire, wires, light, lights, lamp, bulb, floodlight, camera, cameras, alarm,
        panel, console, terminal, controls, lever, button, switch, valve, pipe, pipes, tank, barrel,
        barrels, drum, drums, crate, crates, box, boxes, shelf, shelves, shelving, rack, pallet,
        table, chair, desk, wall, floor, ceiling, roof, ground, air, glass, gate, fence, ladder,
        pillar, support, beam, strut, catwalk, tire, tires, tyre, tyres, engine, truck, van, car,
        forklift, generator, fuse, sprinkler, extinguisher, chandelier, bench, stool, pew, bookcase,
        cabinet, locker, trolley, tarp, curtain, lantern, torch, candle, log, branch, boulder,
        bucket, canister, bomb, key, keys, bell, siren, horn, mirror, statue, stairs, bridge,
        scaffold, scaffolding, airlock, bulkhead, hose, wheel, brake, mast, sail, boat, container,
        crane, cart, wagon, hatch, vent, grate, radio, sand, dirt, dust, rock, brick, bottle,
        grenade, flare, smoke, net, antenna, conduit, winch"""
    )
)
"""An attack on one of these, or a throw of one, is a stunt."""

BODY_PARTS = frozenset(
    phrases(
        """head, skull, face, jaw, chin, nose, mouth, teeth, eye, eyes, ear, temple, neck, throat,
        shoulder, collarbone, chest, ribs, heart, back, spine, side, flank, belly, gut, guts,
        stomach, kidneys, groin, hip, arm, forearm, elbow, wrist, hand, leg, legs, thigh, knee,
        knees, shin, calf, ankle, foot, wing, snout, hide, helmet, visor, wound, wounds, cut,
        gash"""
    )
)
DISTANCES = frozenset(phrases("length, width, distance, gauntlet, whole, few, long, short"))
NOTHING = frozenset(phrases("nothing, none, unused, spare, nil"))
LANDING = frozenset(phrases("in, into, at, across, through, on, under, between, against"))
"""Before a part of the body, these tell where a blow lands."""

NOUN_MARKERS = frozenset(phrases("the, that, this, incoming, any, every, each, no, of, first"))
"""After one of these, "swing" or "shot" is a thing that is talked about."""
POSSESSIVES = frozenset(phrases("my, his, her, their, its"))
DETERMINERS = POSSESSIVES | {"the", "a", "an"}
PASSIVE_MARKERS = frozenset(
    phrases(
        """is, was, were, been, being, be, get, gets, got, getting, had, who's, he's, she's, it's,
        are, already"""
    )
)
FIRST_PERSON = frozenset(phrases("i, i'll, i'm, i'd, im, ill, we, we'll"))
PRONOUNS = {
    form: pronoun
    for pronoun, *forms in map(
        str.split,
        (
            "he he hes he'll he's he'd him his himself",
            "she she shes she'll she's she'd her herself",
            "they they they'll they're them their themselves themself",
            "it it its itself",
        ),
    )
    for form in forms
}
SUBJECT_FORMS = frozenset(phrases("he'd, she'd, they're, hes, shes"))
OBJECT_PRONOUNS = frozenset(phrases("him, her, them, it"))
OTHER_SUBJECTS = DETERMINERS | frozenset(phrases("it, it's, that, that's, there, this"))
"""A clause that opens with one of these may be about something other than the fighter."""
QUESTION_OPENINGS = frozenset(
    phrases("can, could, should, does, is, are, would, what, how, which, who, where, do i, did")
)
LATER_ONES = frozenset(phrases("second, third, last, rest, remaining, next, other"))
SHOT_NOUNS = frozenset(phrases("rounds, bullets, bolts, arrows, slugs, blows, attacks, swings"))
COMMON_NOUNS = (
    "attack",
    "shoot",
    "stab",
    "swing",
    "punch",
    "kick",
    "throw",
    "run",
    "stunt",
    "wait",
)
"""The topics whose words are often nouns for what others do."""
BEFORE_A_LANDMARK = frozenset(phrases("from, behind, past, around, round, over, near, beside"))
"""After one of these, a fighter or a thing is a landmark and not a target."""
SUBORDINATING = frozenset(
    phrases("as, while, until, whilst, because, since, though, although, even as")
)
CORRECTING = re.compile(
    r"^\*|\b(?:sorry|oops|whoops|meant|same (?:thing )?but|make (?:it|mine))\b", re.IGNORECASE
)
"""Beside a name and nothing else, these change an order's target."""
STRANGERS = frozenset(
    phrases(
        """someone else, somebody else, someone, somebody, anyone, anybody, everyone, everybody,
        you"""
    )
)
TIMING = frozenset(phrases("when, until, till, as soon as, whichever"))
"""These tell when something is done, more often than whether."""
ADVERBS = frozenset(phrases("just, also, still, even, well, ok, okay, alright, right, yeah, again"))
LEAD_INS = frozenset(
    phrases("in, time, still, no, yes, out, up, down, over, off, by, gonna, stay, save, use, put")
)
"""A sentence that opens with one of these has not yet named its subject."""
SHORTENED = frozenset(phrases("v, vs, lt, sgt, dr, mr, mrs, capt, cpt, col, approx"))
TAKING_BACK = frozenset(
    (
        *STORY_WORDS[Sense.CHANGE],
        *phrases("edit, disregard, never mind, wrong target, actually, just kidding, forget"),
    )
) - {"i mean", "make mine"}
IDLE_VERBS = frozenset(phrases("remember, think, ignore, keep, stay, look, sound, smile, post, be"))
IDLE = re.compile(
    r"(?:look|glanc|glar|star|ey|peer|peek|gaz|stud|regard|say|said|mutter|whisper|growl|snarl|"
    r"grin|smil|nod|sigh|spit|curs|swear|laugh|think|thought|wonder|kn[eo]w|hat|lik|lov|feel|felt|"
    r"lean|stand|stood|sit|turn|fac|stay|remain|has|hav|had|was|were|are|flinch|winc|grunt|hop|"
    r"watch|wait|listen|hear|see|saw|tak|took|bit|breath|swallow|stagger|stumbl|reel|gasp|groan|"
    r"cough|bleed|wip|rub|scratch|shak|shook|tell|told|ask|repl|yell|shout|lower|exhal|check|"
    r"remember|recogni[sz]|blink|frown|wink|shrug|nice|good|great|poor|wow|lol|sorry|damn|ouch)"
    r"(?:\w?ed|\w?ing|e?s|e)?"
)
"""Verbs for looking, talking and feeling, and exclamations. They are no stunt."""
APPROACH = re.compile(
    r"(?:charg|rush|wad|advanc|clos|turn|round|bear|target|stay|keep|stick|press)"
)
NOT_PAST = ("aimed", "controlled", "sustained", "extended", "speed", "feed", "shaped", "unnoticed")
EXCEPT = re.compile(r"\b(?:but|except|than|from)$")
"""The end of "anyone but" and the like, after which the one who is named is no target."""
LEFT = re.compile(r"\b(?:other|rest|remain\w*|left|else)\b", re.IGNORECASE)
HAVING = re.compile(r"\b(?:ha(?:ve|s|d)|got|down to)\b[^,;]{0,40}$", re.IGNORECASE)
A_PAIR = re.compile(r"\b(?:both|pair|two)\b")
TWO_SHOTS = re.compile(r"\b(?:two|double)\b")
ALIKE = tuple(
    frozenset(group.split())
    for group in phrases(
        """lieutenant lt, sergeant sgt sarge, captain capt cpt, corporal cpl, colonel col,
        major maj, doctor dr doc, professor prof, commander cmdr, private pvt, brother monk friar,
        sister nun, father priest padre,
        dog hound mastiff mutt wolf pooch cur doberman rottweiler animal beast,
        robot tin bot drone droid android machine mech automaton turret sentry,
        sniper marksman shooter,
        beast creature monster animal bear boar lion tiger spider rat serpent snake ghoul troll,
        boss leader chief captain lieutenant commander overseer foreman officer warlord,
        guard sentry watchman, soldier trooper grunt, raider bandit brigand outlaw,
        wizard mage witch sorcerer sorceress necromancer warlock shaman caster, king crown,
        zombie corpse undead ghoul skeleton, ogre giant brute troll, cop officer policeman"""
    )
)
"""Words that may stand for each other in a name: "the dog" is the Mastiff."""

# Sentences and lines

SPEECH = re.compile(
    r'"[^"\n]{1,1000}(?:"|$)|«[^»\n]{1,1000}»'
    r"|(?<![\w.,!?])'(?=[A-Z])(?:[^'\n]|'(?=\w)){1,1000}(?<=[.,!?])'",
    re.MULTILINE,
)
WRAPPED_LINE = re.compile(r"(?<=[^\n]{54}[a-z,])\n(?=[a-z]|[A-Z][a-z]+[ ,.][^:\n]*$)", re.MULTILINE)
"""A line break that a mail program put in the middle of a sentence."""
NAME_TAG = re.compile(
    r"^\[(?:/[A-Z][\w .'-]{0,40}\]|([A-Z][\w .'-]{0,40})\](?=[^⟦]{0,5000}\[/\1\]))$", re.MULTILINE
)
APOLOGY = re.compile(
    r"(?:sorry|apologies),? (?:to be|for being|for the|about the|i['’]m) (?:so )?"
    r"(?:late|slow|delay|wait)[.!]*",
    re.IGNORECASE,
)
STAT_LINE = re.compile(
    r"\b(?:hp|sdc|s\.d\.c\.|mdc|ac|ppe|isp|fp|apm|ammo|hit points|number of (?:attacks|actions)|"
    r"attacks per \w+|rounds left|clips?|mags?)\b[ :=]{1,3}\d+(?![\dd])|^(?:status|conditions?):"
    r"|\b\d+/\d+ (?:hp|sdc|rounds|left)\b",
    re.IGNORECASE,
)
RIDER_LABEL = re.compile(r"(?:contingenc(?:y|ies)|reactions?|notes?)\b ?:", re.IGNORECASE)
BARE_QUESTION = re.compile(r"(?:do|can|should) (?:i|we)\b|(?:does|is) the\b", re.IGNORECASE)
NO_STUNT = re.compile(r"do (?:i|we|not|you|nothing|an?|some|first|my)\b", re.IGNORECASE)
ADDING = re.compile(r".{0,20}\b(?:forgot|also|add(?:ed|ing)?|typo|and)\b", re.IGNORECASE)
"""After "Edit:", these show that nothing is taken back."""
KEEPING = re.compile(r"\b(?:keep(?:s|ing)?|still|rest (?:stands|stays))\b", re.IGNORECASE)
"""In a correction, these leave the rest of the order as it was."""
SAME_ONE = re.compile(r"\bsame\b", re.IGNORECASE)
FORGOT = re.compile(r"\bforg(?:et to|ot (?:to|my|the|about|that|i|s?he))\b", re.IGNORECASE)
RULING = re.compile(
    r"\b(?:no|not an?|any|is there an?) rules?\b|\bnot in the rules|\b(?:your|gm['’]?s?) call\b"
    r"|\bwhat (?:do i|should i|would i|to|i (?:need to|should)) roll|\b(?:is|if) (?:that|this) "
    r"(?:is )?(?:allowed|legal|possible)|\bhow (?:you|do you) want to (?:handle|rule|run)"
    r"|\bnot (?:trying|meant|looking) to (?:hurt|damage|kill|hit)"
    r"|\brather than (?:do |deal )?(?:damage|hurt)|\bnot an attack|\bno damage",
    re.IGNORECASE,
)
"""What players say when they try something that the rules do not cover."""
SAME_AGAIN = re.compile(r"\bsame (?:as|again|thing)\b|\bditto\b|\brepeat\b", re.IGNORECASE)
IF_SO = re.compile(r"\bif (?:so|yes|i can|s?he can|they can|it is|that's)\b", re.IGNORECASE)

# Parts of a post that are known by their pattern

_N = rf"(?:\d|{'|'.join(NUMBER_WORDS)})"
_ATTACK = r"(?:attack|strike|shot|swing)"
_NO_ROLL = r"(?![ \[(]{0,3}(?:\d|d\d|nat|roll))"
ATTACK_STEPS = compile_patterns(
    rf"\b{_ATTACK} ?#?(\d) ?[:)-]{_NO_ROLL}",
    rf"\b({'|'.join(ORDINALS)})(?: {_ATTACK})?:{_NO_ROLL}",
    r"^(\d) ?[-&] ?(\d):",
)
COUNTS = compile_patterns(
    rf"\b(?:with )?all ({_N})(?: of)?(?: (?:my|his|her|their))?(?: (?:actions|attacks))?\b"
    r"(?! of them| rounds)",
    r"\b(both)(?: (?:my|his|her|their))? (?:attacks|swings|shots)\b",
    rf"\b({_N}) more times?\b",
)
PAIRS = re.compile(r"\b(?:a )?(?:pair|couple|brace)(?: of)?\b", re.IGNORECASE)
MODIFIER = re.compile(
    r"(?:(?<=[a-z,.] )|^)(?P<amount>[+−-]\d{1,2}) (?:(?:for|from|due to|because of) (?:the )?)?"
    r"(?!(?:to|vs|on|at|against|this|with|and|each|if|is|so|rolled|total|then|in|as|or|but)\b)"
    r"(?P<reason>[a-z][a-z' -]{1,40}?)(?= ?(?:[^a-z' -]|$| and | then ))",
    re.IGNORECASE | re.MULTILINE,
)
_TOTALS = compile_patterns(
    r"(?<![\d+=] )(?<![\w+=])(\d\d?) \(\d\d? ?\+ ?\d\)",
    r"\b(?:rolled (?:an? )?)?(\d\d?) (?:to (?:hit|strike)|with (?:my )?bonus(?:es)?)\b"
    r"(?<![+−-]\d to hit)(?<![+−-]\d to strike)",
    r"\b(?:rolled (?:an? )?)?(?:dirty|non-natural|unnatural) (\d\d?)\b",
    r"\b(?:rolled (?:an? )?)?(\d\d?) \(not natural\)",
)
_DICE = compile_patterns(
    r"(?<![\w+=-])(?<![=⇒] )(\d\d?),? need(?:ed|ing|s)? (?:an? )?\d\d\b",
    r"(?:(?<=[a-z] \d\d: )|(?<=\d%: )|(?<=\d%\): ))(\d{1,3})(?=[.!]?(?:\n|\Z))",
    r"\b(?:die|dice|roll|server|roller|\d?d\d+) (?:came (?:up|back)(?: with)?|"
    r"shows?|showed|says?|said|"
    r"was|gave me|gives me):? (?:an? )?(\d(?:(?:,|,? and) \d\b){1,5}|\d{1,3})\b(?! ?[+d])",
    r"(?<=[a-z]: )[(\[]?\d(?:, ?\d){1,5}[)\]]? ?= ?(\d\d?)\b",
    r"(?<![\w+=-])(?<![=⇒] )(?<!\d: )(\d{1,3}) (?:vs\.?|versus|against|under) (?:an? |my )?"
    r"(?:[a-z]{3,20} ){0,2}\d{2,3}\b(?![:d])",
)
RESULTS: list[tuple[NumberRole, re.Pattern[str]]] = [
    *(("die", pattern) for pattern in _DICE),
    *(("total", pattern) for pattern in _TOTALS),
]
"""Results of dice that are told in words, by what their number is."""
NO_RESULTS = re.compile(
    r"\b(?:need(?:s|ed|ing)?|target(?: number)?(?: is)?|skill(?: is| of)?|dc|"
    r"tn):? (?:an? )?\d{1,3}\b%?"
    r"|\b\d+ (?:spare|more) (?:mags?|magazines?|clips?)\b|\bonly \w+ \w+ left\b"
    r"|(?<=[a-z])-\d\d\b|\b(?:got|gets) \d+(?= (?!vs|versus|against|to|on|for|and|so|under)[a-z])",
    re.IGNORECASE,
)
"""Numbers that are no roll: "needs 13", "Rifle-14", "got 3 rounds left"."""
SIGN = re.compile(r"(?:\+ ?|[−-])\d+\D{0,2}$|\d ?\+$")
"""At the end of some text, a number that is added or taken away."""
ARE_TOTALS = re.compile(
    r"\btotals\b|\b(?:bonus(?:es)?|mod(?:ifier)?s?|\+\d) (?:already )?included\b"
    r"|\b(?:with|including|includes?|after) (?:all |my |the )*(?:bonus|mod|\+\d)",
    re.IGNORECASE,
)
"""What says that a post's bare numbers have their bonuses in them."""
OWN_WOUND = re.compile(rf"\bown (?:{'|'.join(sorted(BODY_PARTS))})\b")
AFTER_A_RESULT = re.compile(r"%?(?: ?(?:[^\w\s'%-]|$|vs\b|against\b|and \d))", re.IGNORECASE)
"""What follows a bare number that is a roll or a skill's level, and not "30 yards"."""
NAMED_BONUS = re.compile(r"\d ?[+−-] ?\d+ ?([+−-]) ?(\d+) ?[(\[]?(?:the )?([a-z][a-z' -]{2,40})")
"""A bonus of the player's own inside a roll, as in "1d20 + 3 + 2 flanking"."""
THE_REST = re.compile(r"(?:^|(?<=[.,;:] ))rest\b(?! (?:his|her|my|the|of)\b)", re.I | re.MULTILINE)
BREAKDOWN = re.compile(
    r"\((?:\+?\d+ [a-z ]{3,20}?[,/]? ?){2,5}\)"
    r"|\b(?:made(?: it)?|miss(?:ed|es)?|fail(?:ed|s)?|success|under|over) by \d\d?\b"
    r"|\((?:both |all )?(?:includ|incl\b)[^()\n]{0,40}\)",
    re.IGNORECASE,
)
"""Remarks on a roll's arithmetic: "(3 strike, 1 burst)", "made by 2"."""
LABELLED_NUMBERS = re.compile(
    r"(?<!of )\b(?:strikes?|attacks?|to hit|dodges?)(?: rolls?)?: ?(\d\d?(?:(?:,|"
    r" and|, and) \d\d?)*)"
    r"(?=[\])\n,.!]| damage|$)",
    re.IGNORECASE,
)
"""Results with nothing but a label, as in "[Strikes: 7 and 13]"."""
TARGET_DOWN = re.compile(
    r"\b(?:if|should|once|when|assuming|in case)\b[^.,;\n]{1,50}?\b(?:dead|drops?|dropped|"
    r"(?<!steps )(?<!comes )(?<!leans )(?<!looks )(?<!runs )(?:down|out)(?! of\b| the\b| from\b)|"
    r"falls?(?! back)|fallen|dies|gone|unconscious|killed|kills|destroyed|toast|already|flattened|"
    r"beats? \w+ to (?:him|her|it)|"
    r"(?:got|gets) (?:him|her|it)|finish(?:es|ed))\b(?: (?:him|her|it|off|first|already))*"
    r"|\b(?:as )?(?:an? |the |my )?(?:back-?up|fallback|second(?:ary)?(?= target| choice))"
    r"(?: target| choice|(?= ?[:.)]))",
    re.IGNORECASE,
)
SHEET_BONUS = re.compile(
    r"\b(?:strike|hit|damage|dmg|burst|aim|aimed|aiming|dodge|parry|bonus|sheet)\b|^\W*x\d",
    re.IGNORECASE,
)
"""A modifier's reason that names something which the rules already count."""

QUOTED_RESULT = re.compile(r"^> *\d[\d ]*$", re.MULTILINE)
"""A dice server's answer, which may have been quoted as the order's roll."""
DOUBTFUL = compile_patterns(
    r"\(\d+ ?- ?\d+ ?= ?\d+\)",
    r"\bparry\b[^\n]{0,40}\nroll:",
    r"\broll w(?:ith|/) (?:the )?(?:punch|impact|fall)\b[^\n]{0,20}\d",
    r"\b(?:burst|magazine|mag|clip)\b[^\n;]{0,60}\(x\d+\)",
)
"""Easily misread: a lowered skill or a roll with the punch as a die, damage "(x2)" as a count."""
NOT_AN_ATTEMPT = re.compile(
    r"^(?:nothing|the same|it|that|so|like|as|what|whatever|\w+ (?:usual|thing))\b|\bdamage roll\b",
    re.IGNORECASE,
)
"""After "do", these are no stunt."""
