"""The phrasings of the IG post. Those that open an attack are with its record in `manoeuvres`.

{a} acts and {t} is acted on; {w} is a weapon and {armor} a piece of armor, each with its article.
A weapon or armor is never a subject, since its name may be plural.
"""

STRIKES_AGAIN = (
    "{a:they} {a:attacks|attack} again",
    "{a:they} {a:presses|press} the attack",
    "{a:they} {a:follows|follow} up at once",
    "{a:they} {a:has|have} another go",
)
FIRES_AGAIN = (
    "{a:they} {a:fires|fire} again",
    "{a:they} {a:takes|take} another shot",
    "{a:they} {a:squeezes|squeeze} the trigger again",
)
GUARDING = ("{t} steps in front of {friend}. ",)
FALLING = ("Even while falling, ", "In that same instant, ", "With a last effort, ")

MISSED = (
    ", but the {blow} goes wide.",
    ", and hits nothing but air.",
    ", but misjudges it badly.",
    ", and misses.",
    ", but is off by a hand's breadth.",
    ", but rushes it, and the {blow} comes to nothing.",
)
PARRIED = (
    ", but {t:they} {t:turns|turn} the blow aside.",
    ", but {t} is ready and blocks it.",
    ", only for {t:them} to knock it away.",
    ", but {t} meets it halfway and holds.",
    ", but cannot get through {t:their} defence.",
)
DODGED = (
    ", but {t:they} {t:is|are} no longer there.",
    ", but {t:they} {t:twists|twist} out of the way.",
    ", but {t:they} {t:ducks|duck} just in time.",
)
COVERED = (
    ", but hits only what {t:they} {t:is|are} sheltering behind.",
    ", but {t:they} {t:keeps|keep} well down.",
)
SPRAY_COVERED = ("{t} is safe behind cover.", "{t} keeps well down.")
CRITICAL = (
    ", and could not have placed it better.",
    ", and the {blow} lands with terrible force.",
    ", and finds the perfect opening.",
)
ROLLED_WITH = (
    ", and connects, though {t:they} {t:rolls|roll} with it.",
    ", and lands it, but {t} gives way and spoils its force.",
)
TOO_SLOW = (
    ", and there is no getting clear of it.",
    ", too fast to be dodged.",
    ", and the dodge comes a moment late.",
)
PAST_THE_PARRY = (
    ", and gets past the parry.",
    ", too quick to be blocked.",
    ", and the block comes too late.",
)
UNAWARES = (", and there is no warning.", ", taking {t} wholly by surprise.")
LANDED = (
    ", and hits.",
    ", and finds the mark.",
    ", and does not miss.",
    ", and the {blow} goes home.",
    ", and the {blow} is true.",
)
TOO_LATE = (", but {t} is already dead.", ", though {t} is past feeling it.")

# Several like attacks in a row, all stopped in the same way.
ALL_STOPPED = {
    "miss": (" {n:times}, and misses every time.", " {n:times}, and hits nothing but air."),
    "parried": (" {n:times}, but cannot get through.", " {n:times}, and is blocked each time."),
    "dodged": (" {n:times}, but {t:they} {t:is|are} never there.",),
    "covered": (" {n:times}, but {t:they} {t:keeps|keep} well down.",),
}
KEEPS_STRIKING = ("{a} goes for {t}", "{a} lashes out at {t}", "{a} attacks {t}")
KEEPS_FIRING = ("{a} fires at {t}", "{a} shoots at {t}")

# Only how it ended, for an attack that its player has described.
OUTCOME = {
    "hit": (
        "{a}'s {blow} catches {t}.",
        "{a}'s {blow} finds {t}.",
        "{a}'s {blow} hits {t}.",
    ),
    "critical": ("{a}'s {blow} hits {t} with terrible force.",),
    "too late": ("{a}'s {blow} finds {t} already dead.",),
    "miss": ("{a}'s {blow} goes wide of {t}.", "{a}'s {blow} misses {t}."),
    "parried": ("{t} turns {a}'s {blow} aside.", "{t} blocks {a}'s {blow}."),
    "dodged": ("{t} twists clear of {a}'s {blow}.", "{t} ducks {a}'s {blow}."),
    "covered": ("Cover keeps {a}'s {blow} from {t}.",),
}
NEXT_OUTCOME = {
    "hit": ("The next {blow} lands.", "The next goes home.", "The next one finds the mark."),
    "critical": ("The next {blow} lands with terrible force.",),
    "too late": ("There is no need for the next.",),
    "miss": ("The next {blow} goes wide.", "The next one misses."),
    "parried": ("{t:they} {t:turns|turn} the next aside.", "The next {blow} is blocked."),
    "dodged": ("{t:they} {t:twists|twist} clear of the next.", "The next {blow} is dodged."),
    "covered": ("Cover stops the next.",),
}
OUTCOME_OF_ALL = {
    "miss": ("{a} misses {t} {n:times}.",),
    "parried": ("{t} blocks {a} {n:times}.",),
    "dodged": ("{t} dodges {a} {n:times}.",),
    "covered": ("Cover saves {t} from {a} {n:times}.",),
}
SPRAY_MISSED = ("{a}'s {blow} hits nothing.",)

SPRAY_DODGED = ("{t} dives clear.", "{t} drops flat, and it passes overhead.")
BLAST = {
    "hit": ("{t} is caught in it.", "It reaches {t}."),
    "dodged": ("{t} dives clear.", "{t} gets out of its way."),
    "parried": ("{t} turns it aside.",),
    "covered": ("{t}'s cover takes it.",),
}
"""For each target of a move on many."""
SPRAY_HIT = ("The hail of fire finds {t}.", "One sweep catches {t}.", "The burst walks across {t}.")
FROM_NOWHERE = (
    "Out of nowhere, something hits {t}.",
    "Something strikes {t}, and nobody sees from where.",
    "With no warning at all, {t} is hit.",
)

ABSORBED = (
    "It spends itself on {armor}.",
    "It gets no further than {armor}.",
    "Thanks to {armor}, {t} barely feels it.",
)
WRECKED = ("It wrecks {armor}, but {t} is spared.", "It is the end of {armor}, though not of {t}.")
TORN_THROUGH = ("It tears through {armor}.", "It leaves {armor} in ruins.")
# By the damage dealt, which everyone sees, and never by what the target has left.
SLIGHT_DAMAGE, HEAVY_DAMAGE = 4, 12
HARM = {
    "scratched": (
        "{t:they} hardly {t:notices|notice}.",
        "It is barely a scratch.",
        "It does no more than annoy {t:them}.",
    ),
    "battered": (
        "It all but knocks {t:them} flat, yet nothing vital is hurt.",
        "{t:they} {t:is|are} thrown back, winded but whole.",
        "It spins {t:them} half round, and does no lasting harm.",
        "{t:they} {t:doubles|double} over, and {t:comes|come} up gasping.",
        "It is a brutal hit, and {t:they} {t:is|are} lucky to be only bruised.",
    ),
    "nicked": (
        "It is a small wound, but it bleeds.",
        "It only nicks {t:them}, but it draws blood.",
        "{t:they} {t:comes|come} away bleeding, though not by much.",
    ),
    "worse": (
        "It is one more wound, and {t:they} {t:is|are} slowing.",
        "{t:they} {t:takes|take} that one too, and {t:stays|stay} up.",
        "More of {t:their} blood spatters the ground.",
        "{t:they} {t:lurches|lurch}, with a fresh wound to show for it.",
        "The hurts are adding up for {t:them}.",
        "It costs {t:them} dearly.",
        "{t:they} {t:gasps|gasp}, and {t:fights|fight} on.",
    ),
    "grazed": (
        "{t:they} {t:is|are} rattled, but no worse.",
        "{t} grunts and shakes it off.",
        "It stings, but {t:they} {t:keeps|keep} going.",
        "{t:they} {t:flinches|flinch}, more bruised than hurt.",
        "{t:they} will feel that tomorrow.",
        "It knocks {t:them} back a step, and no more.",
        "{t:they} {t:takes|take} it through gritted teeth.",
    ),
    "wounded": (
        "{t:they} {t:staggers|stagger}, bleeding.",
        "It bites deep, and {t:they} {t:is|are} bleeding.",
        "{t:they} {t:reels|reel} back, bloodied.",
        "That one draws blood, and {t:they} {t:cries|cry} out.",
    ),
    "badly wounded": (
        "{t} nearly goes down, bleeding heavily.",
        "{t} is badly hurt, and barely stays upright.",
        "Blood runs freely, and {t:they} {t:sways|sway}.",
    ),
    "dropped": (
        "{t:they} {t:crumples|crumple} to the ground.",
        "{t} goes down, and does not get up.",
        "It is too much, and {t:they} {t:collapses|collapse}.",
    ),
    "dying": ("{t:they} {t:is|are} already falling.", "{t:they} {t:is|are} past resisting it."),
    "dead": (
        "It finishes {t:them}.",
        "That is the end of {t}.",
        "{t} does not move again.",
    ),
}

HANDLING = {
    "aim": (
        "{a} steadies {w} and takes careful aim.",
        "{a} breathes out and sights along {w}.",
        "{a} lines up a shot with {w}.",
    ),
    "run": ("{a} breaks into a run.", "{a} sprints across the ground.", "{a} makes a dash for it."),
    "long run": (
        "{a} runs flat out.",
        "{a} breaks into a run, and keeps going.",
        "{a} covers ground at a dead sprint.",
        "{a} does nothing but run.",
        "{a} takes off, and does not slow down.",
    ),
    "reload": (
        "{a} reloads {w}.",
        "{a} hurries to reload {w}.",
        "{a} snatches a moment to reload.",
    ),
    "swap": ("{a} switches to {w}.", "{a} changes weapons and readies {w}."),
    "put away": ("{a} frees both hands.", "{a} puts the weapon away."),
}
ON_GUARD = (
    "{a} stays low and keeps moving.",
    "{a} gives no thought to anything but staying alive.",
    "{a} hangs back, ready to jump either way.",
    "{a} watches for the next attack.",
)

SKILL = {
    True: ("{a} calls on a knack for {skill}, and it pays off.", "{a}'s {skill} is up to the job."),
    False: ("{a} tries {skill}, to no avail.", "This time, {a} gets nowhere with {skill}."),
}
# Skills are told at the end of the round, far from the description, so these name the skill.
SKILL_OUTCOME = {
    True: ("{a}'s {skill} is up to the job.",),
    False: ("{a} gets nowhere with {skill}.",),
}
AID_OUTCOME = {
    ("first aid", True): ("{t} stops bleeding.",),
    ("first aid", False): ("{t} is still bleeding.",),
    ("stabilize", True): ("{t}'s breathing steadies.",),
    ("stabilize", False): ("{t} is still slipping away.",),
    ("diagnose", True): ("{a} comes to a conclusion.",),
    ("diagnose", False): ("{a} is none the wiser.",),
}
AFTER_FAILING = ("{story} It has taken more than one try.",)
FAILS_AGAIN = ("{story} Trying again does no better.",)
AID = {
    ("first aid", True): (
        "{a} binds {whose} wounds, and the bleeding stops.",
        "{a} presses down on {whose} wounds until the blood stops coming.",
    ),
    ("first aid", False): (
        "{a} works on {whose} wounds, but the blood keeps coming.",
        "{a} fumbles with a dressing, and it will not hold.",
    ),
    ("stabilize", True): (
        "{a} drags {t} back from the brink.",
        "Under {a}'s hands, {whose} breathing steadies.",
    ),
    ("stabilize", False): (
        "{a} fights for {whose} life, but {t} is still slipping away.",
        "Nothing that {a} tries will steady {t}.",
    ),
    ("diagnose", True): (
        "{a} goes over {whose} hurts with care, and comes to a conclusion.",
        "{a} examines {whose} hurts, and knows what there is to know.",
    ),
    ("diagnose", False): (
        "{a} goes over {whose} hurts, but cannot be sure of anything.",
        "{a} examines {whose} hurts, and is none the wiser.",
    ),
}

SYMPTOM = (
    "Something is badly wrong with {t}: {symptom}",
    "This is more than a flesh wound for {t}: {symptom}",
)
SYMPTOM_WAITING = (
    "Should {t} come round, more trouble is waiting: {symptom}",
    "If {t} wakes, it will be to this: {symptom}",
)
ANOTHER_SYMPTOM = ("Nor is that all: {symptom}", "And there is more: {symptom}")
BLEEDING = (
    "{t} {t:is|are} still losing blood.",
    "{t} {t:bleeds|bleed} on.",
    "{t} {t:grows|grow} paler.",
    "The bleeding is wearing {t} down.",
)
BLED_OUT = ("{t} has lost too much blood, and sinks down.", "{t} sways, drained, and falls.")
DEATH_SAVE = {
    True: ("{t} clings to life.", "{t} is still breathing, barely.", "Somehow, {t} holds on."),
    False: ("{t} stops breathing.", "{t} slips away.", "The last of the life goes out of {t}."),
}

# In a fight with places. Each OUTCOME is for a run that its player has described.
RUNS_TO = {
    "arrives": (
        "{a} runs to {place}.",
        "{a} makes a dash for {place}, and gets there.",
        "{a} sprints the whole way to {place}.",
    ),
    "cover": ("{a} runs for the shelter of {place}.", "{a} dashes to {place} and gets down."),
    "on the way": (
        "{a} runs hard for {place}, but is not there yet.",
        "{a} makes for {place} at a run, with some way still to go.",
        "{a} sprints toward {place}.",
    ),
    "unseen": ("{a} runs off toward {place}.",),
}
RUN_OUTCOME = {
    "arrives": ("{a} reaches {place}.",),
    "cover": ("{a} reaches the shelter of {place}.",),
    "on the way": ("{a} is still short of {place}.",),
    "unseen": ("",),
}
RUNS_AFTER = {
    "reaches": ("{a} runs up to {t}.", "{a} crosses the ground to {t} at a run."),
    "meets": ("{a} runs to meet {t}.", "{a} races toward {t}, and the gap is gone."),
    "catches": ("{a} gives chase, and catches {t} up.", "{a} is hard on {t}'s heels."),
    "closes": (
        "{a} runs toward {t}, with ground still to cover.",
        "{a} makes for {t} at a run, but is not there yet.",
    ),
    "falls behind": (
        "{a} gives chase, but {t} stays ahead.",
        "{a} runs after {t}, and cannot close the gap.",
    ),
    "too late": ("{a} runs after {t}, too late.", "{a} gives chase, but {t} has too good a start."),
    "unseen": ("{a} runs toward {t}.",),
}
CHASE_OUTCOME = {
    "reaches": ("{a} reaches {t}.",),
    "meets": ("{a} and {t} meet.",),
    "catches": ("{a} catches {t} up.",),
    "closes": ("{a} is still short of {t}.",),
    "falls behind": ("{t} stays ahead of {a}.",),
    "too late": ("{t} is too far ahead of {a}.",),
    "unseen": ("",),
}
PARTING = ("While there is still time, ", "Before the chance is gone, ")
OUT_OF_REACH = {
    "blow": (
        "{a} is ready to strike, but {t} is out of reach by then.",
        "{a} finds only empty air where {t} was.",
    ),
    "shot": ("{a} has no shot at {t} by then, and does not waste one.",),
    "aid": ("{a} means to tend {t}, who is no longer there.",),
    "move": ("{t} is beyond {a}'s reach by then.",),
    "passed over": ("{t} has moved out of {a}'s way.",),
}
LEAVES = ("{a} is clean away, and out of the fight.", "{a} has got away.")
FALLS_AT_THE_EXIT = ("{a} gets as far as {place}, and no farther.",)
