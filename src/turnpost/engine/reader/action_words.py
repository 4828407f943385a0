"""A thesaurus of what fighters do in a story. This file holds only data.

Each topic means whatever its name means in the game: "squeezes off a round" is a `shoot`, which a
game may know as an attack with a gun. Phrases take any ending, and ignore "a", "the" and "her".
In "check ... over", a few other words may come between.
"""

from typing import NamedTuple

from turnpost.engine.orders import phrases


class Topic(NamedTuple):
    """Ways to tell of one kind of action. If the game has nothing for it, it is a stunt."""

    name: str
    strong: str = ""
    """These are an action wherever the fighter does them."""
    weak: str = ""
    """These may be mere colour, and count only if the post has nothing stronger."""
    skills: str = ""
    """A pattern for the names of the skills that can do it, if no verb does."""


MEDICAL_SKILLS = "medic|first aid|physician|surgery|doctor|heal"

ATTACKS = (
    Topic(
        "attack",
        """attack, strike, strike out, lash out, lay into, tear into, rip into, lace into, go for,
        go after, go at, have a go at, have at, come at, set upon, fall upon, assault, lunge, jab,
        retaliate, counterattack, counter-attack, hit back, fight back, finish ... off, take down,
        take ... down, let ... have it, let ... have the, pile on, pile in, gang up on, focus fire,
        focus on, swipe, press the attack, press the assault, go to town on, aim a blow,
        land a blow, deliver a blow, rain blows, finish the job, return the favour,
        return the favor, return the blow, return the compliment, pay ... back, repay,
        take a crack at, pistol-whip, take a poke, take a stab, take a pop, open ... throat,
        have another go, wade back in, whale on, wail on, lay about, rifle-butt, put ... down with,
        bite, claw, gore, maul""",
        """hit, fight, kill, finish, take out, engage, charge, rush, target, blow, wade in, take on,
        wade into, advance on, close on, close with, turn on, round on, bear down on, pounce, nail,
        tag, deal with, answer, press, stay on, keep on, keep at, stick with, drop""",
    ),
    Topic(
        "shoot",
        """shoot, shot, fire, gunshot, potshot, pot shot, snapshot, snap shot, give ... barrel,
        plant ... arrow, loose ... arrow, sink ... arrow, empty a barrel, throw a shot, throw lead,
        sling lead, rattle off, hammer off, headshot, open fire, open up on, open up at,
        open up with, return fire, blast, blaze away, snipe, zap, gun down, gun ... down,
        squeeze off, snap off, crack off, pop off, let off, loose, loose off, let fly, let loose,
        go off, let rip, cut loose, pull the trigger, squeeze the trigger, press the trigger,
        work the trigger, tap the trigger, stroke the trigger, yank the trigger, jerk the trigger,
        squeeze ... trigger, double tap, plink, plug, pepper, riddle, light ... up, pick off,
        pick ... off, fan the hammer, discharge, put ... round, put ... rounds, put ... bullet,
        put ... bullets, put ... bolt, put ... bolts, put ... arrow, put ... slug, put ... slugs,
        put ... beam, put one in, put one into, put one through, put two in, put two into,
        put ... hole, send ... round, send ... rounds, send ... bullet, send ... bullets,
        send ... bolt, send ... arrow, send ... slug, send ... beam, send ... quarrel,
        send ... shaft, put ... shaft, let ... arrow go, sling ... stone, pump ... rounds,
        pump ... round, pump ... slug, pump ... lead, release ... bolt, release ... arrow,
        release the string, single shot, get ... shot off, get ... arrow, put ... ball,
        give ... barrels, nock, pop one off, squeeze one off, snap one off, crack one off,
        put ... burst, send ... burst""",
        "bark, boom, crack, thump, twang, squeeze, drill, bang",
    ),
    Topic(
        "stab",
        """stab, slash, slice, chop, thrust, hack at, hack away, hack into, cut at, cut into,
        cut down, cut ... down, carve, cleave, skewer, impale, gut, shank, backstab,
        run him through, pink, riposte, plunge ... into, bury ... in, sink ... into,
        slide ... between""",
        "cut, hack, stick",
    ),
    Topic(
        "swing",
        """swing, bash, smash, smack, whack, wallop, clobber, pummel, bludgeon, batter, clout, club,
        brain, thwack, belt, cosh, swat, clock, swing for the fences, backswing, backhand, melee,
        bring ... down, bring ... around, bring ... round, bring ... crashing""",
        "slam, crush, pound, beat, drive, ram, whip, sweep",
    ),
    Topic(
        "punch",
        """punch, throw a punch, slug, sock, uppercut, haymaker, headbutt, head-butt, left hook,
        right hook, right cross, sucker punch, drive ... fist, plant ... fist, slam ... fist,
        one-two, put ... fist, throw ... fist, throw ... hook, throw ... jab""",
        "elbow, knee, slap, deck, cuff",
    ),
    Topic("kick", "kick, roundhouse, stomp, aim a kick, drive ... boot, put the boot in"),
    Topic("throw", "", "throw, hurl, lob, toss, fling, chuck, boot, heave, flip, tip, dump"),
    Topic(
        "short burst",
        """short burst, quick burst, controlled burst, tight burst, brief burst, small burst,
        three-round burst, 3-round burst, short ... burst, quick ... burst, sb""",
    ),
    Topic(
        "long burst",
        """long burst, sustained burst, extended burst, big burst, long ... burst, half the mag,
        half the magazine, half the clip, lb""",
        "hold the trigger down, hold down the trigger",
    ),
    Topic(
        "entire magazine",
        """entire mag, entire magazine, entire clip, whole mag, whole magazine, whole clip,
        full mag, full magazine, full clip, mag dump, entire drum, whole drum, full drum,
        entire belt, whole belt, empty ... drum, empty ... mag, empty ... magazine, empty ... clip,
        empty ... into, empty ... at, dump ... mag, dump ... magazine, dump ... clip,
        every last round, every round, all thirty rounds, until it clicks, hold the trigger until,
        nothing left in the gun, everything in the mag, until it runs dry, until the magazine""",
        "empty",
    ),
    Topic("spray", "spray, hose, rake, strafe, sweep ... across"),
)

OTHER_ACTIONS = (
    Topic(
        "dodge",
        """dodge, dodgeing, evade, evasive, evasion, duck and weave, bob and weave, dive aside,
        dive clear, dive out of the way, roll aside, roll clear, leap aside, leap clear, jump aside,
        jump clear, jump out of the way, twist aside, twist away, get out of the way, ready to duck,
        ready to dive, ready to jump, ready to move, ready to roll, ready to leap,
        throw herself aside, throw himself aside, throw herself clear, throw himself clear,
        throw herself flat, throw himself flat, throw themselves flat, throw myself flat,
        hard to hit, ready to get out, ready to throw, ready to drop, ready to sidestep,
        ready to twist, ready to skip, ready to spring, ready to weave, stay on ... toes,
        keep ... toes, light on ... feet, in reserve, on defence, on defense, for defence,
        for defense, to defend, hard target, not dying, make ... target, avoid being hit,
        avoid getting hit""",
        """sidestep, side-step, duck, dive, weave, jink, juke, zigzag, zig-zag, hit the deck,
        hit the dirt, hit the floor, drop behind, drop flat, drop prone, roll away, spin away,
        dance back, dance away, skip back, leap back, jump back, spring back, hop back,
        throw herself, throw himself, throw myself, throw themselves, fling herself, fling himself,
        keep moving, stay light, avoid, defence, defense, defend, defensive""",
    ),
    Topic(
        "full defense",
        """full defense, full defence, full defensive, fully defensive, total defense,
        total defence, all-out defense, all-out defence, on the defensive, go defensive,
        nothing but dodge, nothing but dodging, only dodge, purely defensive, all dodges,
        all defensive, all defense, all defence, try not to get hit, try not to die, pure defense,
        pure defence, concentrate on dodging, focus on dodging, everything into dodging,
        concentrate ... not, concentrate on staying alive, focus on staying alive, focus on not""",
    ),
    Topic(
        "aim",
        """aim, take aim, draw a bead, line up a shot, line up the sights, line up ... shot,
        sight in, sight down, sight along, sight on, zero in, settle the sights, steady the aim,
        settle ... sights, settle ... crosshairs, keep ... sights, center ... sights,
        centre ... sights""",
        "line up, line ... up, crosshairs",
    ),
    Topic(
        "run",
        """run, dash, race, sprint, flee, leg it, run for it, make a break, break for, make a run,
        make a dash, run out into, run out onto, bolt for, dash for, race for, take to ... heels,
        high-tail, hightail, book it, haul ass, turn tail, out of here, fast as ... legs, beat feet,
        beat a retreat, make ... escape, put ... distance, pelt down, pelt for, tear off,
        tear across, scarper, scram, skedaddle, take off running, get the hell out""",
        """retreat, withdraw, fall back, pull back, back off, hurry, hustle, scramble, scurry, dart,
        jog, pelt, hare, barrel, make for, head for, take off, chase, pursue, move, give chase,
        close the distance, close the gap, escape, get away, reposition""",
    ),
    Topic(
        "reload",
        """reload, re-load, recock, re-cock, speedloader, speed loader, fresh mag, fresh magazine,
        fresh clip, fresh drum, new drum, fresh belt, fresh cell, new cell, thumb ... more,
        fresh one, fresh rounds, fresh round, fresh cartridge, feed in, fresh shells,
        fresh cartridges, fresh bolt, new mag, new magazine, new clip, new one in, new bolt,
        another mag, another magazine, another clip, spare mag, spare magazine, spare clip,
        change mag, change magazine, change clip, swap mag, swap magazine, swap clip, switch mag,
        switch magazine, switch clip, mag change, eject, drop the empty, drop the spent,
        drop the mag, drop the magazine, thumb ... rounds, thumb ... shells, thumb ... cartridges,
        feed ... rounds, feed ... shells, top up, top off, slap in, slam in, slap ... home,
        slam ... home""",
        "load, crank, cock, wind",
    ),
    Topic(
        "swap",
        """swap, switch to, switch weapon, change weapon, switch over to, trade ... for, swap out,
        exchange ... for, change weapons, switch weapons""",
        "switch, change to, equip",
    ),
    Topic(
        "first aid",
        """first aid, first-aid, firstaid, bandage, patch up, patch ... up, stop ... bleeding,
        stem ... bleeding, slow ... bleeding, stop ... blood, staunch, stanch, tourniquet, dressing,
        dress ... wound, dress ... wounds, dress ... own, dig ... bullet, after the bullet,
        bind ... wound, bind ... wounds, bind up, pack ... wound, apply pressure, put pressure,
        keep pressure, gauze, stitch, suture, clean ... wound, close ... wound, seal ... wound,
        plug ... wound, plug ... hole, treat ... wound, treat ... wounds, tend ... wound,
        tend ... wounds, tend to, field dressing, clotting, disinfect, splint, sew ... up,
        tape ... up, compress""",
        """patch, heal, treat, tend, medkit, med kit, aid kit, medical kit, medical bag, tape,
        iodine, morphine, bind, wrap, see to, work on, fix ... up""",
        MEDICAL_SKILLS,
    ),
    Topic(
        "stabilize",
        """stabilize, stabilise, stabilization, resuscitate, cpr, compressions, keep ... alive,
        keep ... breathing, keep ... dying, stop ... dying, get ... stable, save ... life""",
        "revive",
        MEDICAL_SKILLS,
    ),
    Topic(
        "diagnose",
        """diagnose, diagnosis, triage, check ... over, look ... over for, check ... pulse,
        check ... vitals, check ... wound, check ... wounds, check ... injuries, how bad, how badly,
        what's wrong, what is wrong, what's the matter, what's broken, what is broken,
        feel for ... pulse, assess""",
        "examine, check on, look ... over, look over, inspect",
        "diagnos|medic|first aid|physician",
    ),
    Topic(
        "wait",
        """hold fire, hold position, hold action, hold this turn, hold this round, hold for now,
        do nothing, doesn't do anything, does not do anything, take no action, no action, stand by,
        stay put, sit tight, sit this one out, skip turn, skip this, pass turn, pass this,
        bide time, wait and see""",
        """wait, hold, pass, skip, delay, stay where, stand still, stay still, hang back,
        stand ground, stand fast, lie low, stay down, keep head down, freeze""",
    ),
)

SKILLS = (
    Topic(
        "sneak",
        """sneak, creep, prowl, slink, skulk, tiptoe, stealthily, melt into, fade into, unnoticed,
        without being seen, without a sound""",
        """hide, slip, steal, crawl, ghost, quietly, silently, shadows, out of sight, keep low,
        stay hidden""",
        "prowl|stealth|sneak|hid(e|ing)|shadow|silent|camouflage",
    ),
    Topic(
        "hack",
        """jack in, jack into, password, service port, override, decrypt, backdoor, firewall, spoof,
        brute-force""",
        """hack, terminal, console, keyboard, type, log in, plug in, plug into, splice, upload,
        break into, bypass, network, code, datapad, access""",
        "hack|comput|electronic|crypt|netrun|program",
    ),
    Topic(
        "pick the lock",
        "pick ... lock, pick ... padlock, lockpick, lock pick, jimmy, tumbler, tension wrench",
        "unlock, work on the lock, work the lock, padlock, picks",
        "lock|burgl|thieve",
    ),
    Topic(
        "demolish",
        """set ... charge, set ... charges, plant ... charge, plant ... charges, place ... charge,
        pack ... charge, slap ... charge, stick ... charge, fix ... charge, lay ... charge,
        prime ... charge, set ... timer, blasting cap, rig ... charge, rig ... blow, arm ... charge,
        wire ... charge, defuse, breaching charge, shaped charge, disarm the bomb, detonate,
        detonator, plastique, det cord""",
        "explosive, rig, blow up, blow ... open, fuse, breach",
        "demoli|explos|sapp",
    ),
    Topic("climb", "", "climb, scale, clamber, shin up, shinny, scramble up", "climb|athlet"),
    Topic("swim", "", "swim", "swim|athlet"),
    Topic("vault", "", "vault, leap, jump, somersault, backflip, flip", "acrobat|gymnast|jump"),
    Topic("pilot", "hotwire, hot-wire", "pilot, steer, floor it, take the wheel", "pilot|driv"),
    Topic("repair", "repair, rewire, jury-rig, unjam", "fix, tinker", "repair|mechani|engineer"),
    Topic(
        "search",
        "",
        "search, scan, scanner, sensor, look for, look around, listen, scout, rummage, spot",
        "percep|search|observ|notice|detect|spot|sensor|track",
    ),
    Topic(
        "persuade",
        "persuade, negotiate, parley, bluff, bribe, talk ... down, reason with, convince",
        "plead, bargain, lie to, surrender, talk to, offer",
        "persua|diploma|fast.?talk|negotiat|bluff|decept|charm",
    ),
    Topic(
        "cast a spell",
        "spell, cast, conjure, incantation",
        "summon, chant, call up, weave ... magic, hex, enchant, ward",
        "magic|spell|sorcer|psi|arcan|thaum|ritual",
    ),
    Topic("intimidate", "intimidate, stare ... down", "threaten, scare, taunt, menace", "intimid"),
)

STUNTS = Topic(
    "stunt",
    """disarm, grapple, tackle, trip, wrestle, body flip, body slam, body block, bull rush, suplex,
    bear hug, headlock, chokehold, choke, strangle, throttle, restrain, subdue, handcuff, zip-tie,
    tie up, tie ... up, hogtie, wrest, feint, distract, barricade, sabotage, entangle, lasso,
    topple, overturn, upend, tip over, tip ... over, knock over, knock ... over, knock ... out,
    knock ... down, knock ... off, knock ... prone, sweep ... legs, leg sweep, pull the punch,
    warning shot, covering fire, cover fire, suppressing fire, suppressive fire, shoot out,
    shoot ... out of, kick ... out of, kick ... away, kick ... over, kick over, kick open, kick in,
    kick down, smack ... out of, at gunpoint, take hostage, human shield, step in front of,
    plant ... between, step between, stand between, place ... between, get between,
    put herself between, put himself between, interpose, take the hit for, take ... meant for,
    drag ... safety, drag ... cover, drag ... clear, carry ... safety, lure, decoy, bait,
    jam ... shut, wedge ... shut, bar the door, cut ... loose, cut ... free, bowl ... over,
    knock ... flat, shove ... off, push ... off, shove ... into, grab ... by, snatch ... from,
    rip ... from, twist ... arm, play dead, set fire, set ... fire, set ... alight, draw ... fire,
    pin ... down, pin ... against, pin ... arms, shoulder-charge, shoulder charge, stunt""",
    """shove, push, pull, drag, haul, heave, lift, carry, grab, seize, snatch, yank, tug, wrench,
    pry, prise, force, jam, wedge, block, bar, barge, pin, open, close, shut, lock, break, shatter,
    rip, tear, pick up, scoop, roll ... into, roll ... down, roll ... at, unhook, unchain, unscrew,
    tie, loop, scatter, splash, smear, kill the lights, cut the power, honk, ring, whistle, dangle,
    play, roll ... toward, saw, knock, hook, slide, swing from, swing across, take cover, cover,
    get behind, crouch behind, hunker, shield, protect, guard, ignite, light, douse, pour, spill,
    activate, trigger, flick, radio, signal, call for, fly, attach, untie, free, help, drink,
    inject, give, hand, blind""",
)

TOPICS = (*ATTACKS, *OTHER_ACTIONS, *SKILLS, STUNTS)

WEAPON_NOUNS = {
    "pistol": phrases("pistol, revolver, handgun, sidearm, sixgun, six-gun, six-shooter, magnum"),
    "gun": phrases("gun, firearm, rifle, carbine, smg, shotgun, blaster, laser, barrel of, muzzle"),
    "shoot": phrases("bow, longbow, arrow, quarrel, crossbow"),
    "stab": phrases("blade, knife, sword, dagger, axe, hatchet, sabre, saber, spear, steel"),
    "swing": phrases("hammer, mace, cudgel, bat, staff, baton, crowbar"),
    "punch": phrases(
        """fist, knuckles, bare hands, bare handed, bare-handed, barehanded, unarmed,
        hand to hand"""
    ),
}
"""What people call a weapon, under a word that the game knows to suit it."""

GUN_TOPICS = ("short burst", "long burst", "entire magazine", "spray")
"""In a game without them, these are plain shots."""
BARE_ATTACKS = ("throw", "kick", "punch")
"""With no weapon to suit them, these are stunts."""
