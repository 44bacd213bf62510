"""The patterns of the orders that name an enemy or a town."""

from engine.core.commands import phrases
from engine.games.air_war.orders.wordings.slang import ANY_ENEMY, HURRY, IT, POUNCE, SHOOT, SHOT_DOWN

_HANDIEST = "[one] [is] (easiest|easier|handiest|handier|best|better|<nearest>|nearer|closer|quicker|convenient)"
_YOUR_CHOICE = f"((whichever|whatever) [town|target|city] ({_HANDIEST}|you (like|can [reach]|want|prefer|fancy)))"
_ANY_TOWN = (
    "(anything|anywhere|something|somewhere|at will|target of opportunity|(town|target) of choice"
    f"|(any|some|<nearest>|best|easiest|handiest) (town|target|city) [you (like|can [reach]|want)]|{_YOUR_CHOICE})"
)
_LOAD = "(bombs|load|payload|eggs|ordnance|bomb load|everything)"
_BOMB = (
    "(bomb|raid|blitz|flatten|level|divebomb|dive bomb|dive (on|at)|dive and bomb|bombard|plaster|pummel|paste|prang"
    "|obliterate|wreck|smash|clobber|raze|nuke|torch|burn|demolish|devastate|wallop|batter|lay waste [to]|carpet bomb"
    "|bomb (hell|crap|daylights) out of|rain (bombs|hell|fire) on|unload on|air (strike|raid) (on|at)|airstrike"
    "|[make|do|start|begin|commence|launch|fly|line up] ([bomb|attack] run|raid|strike|dive|bomb mission)"
    f" (on|at|against|over)|(drop|release|dump|lay|deliver|put|unload) {_LOAD} (on|over|onto|to|at)|drop on"
    "|bombs [away] (on|over|at))"
)
_FLATTENED = f"[flat|hard|to (bits|pieces|rubble|smithereens|ground)|off map|[,] {_YOUR_CHOICE}|[,] your choice]"
_AND_BOMB = f"[,] [and] [then] ({_BOMB} [{IT}|there|place|town]|(attack|hit|strike|destroy) {IT}|drop {_LOAD} [there])"
_MISSION = "[new|next|primary|main] (target|objective|mission) (is|will be)"
_HUNT = (
    "(chase [after|down]|intercept|hunt [down|for]|pursue|give chase to|follow|tail|<go> after|after|track down"
    "|(get|sit|stay|latch) (on|onto) tail of|get behind|head off|cut off|(lock|latch|home [in]) (on|onto|on to)"
    "|(vector|scramble|steer|turn) (onto|on to|on|against|after|into)|harass|harry|hound|dog|stalk|seek out"
    "|(stay|stick|keep) (on|after)|run down|(move|fly|go|turn|scramble|vector|close [in]"
    "|climb) to (intercept|engage|meet))"
)
_THEN_SHOOT = (
    f"([,] [and] [then]|to) (({SHOOT}|get) [<at>] {IT} {SHOT_DOWN}|fire|shoot|open fire|engage|attack|let {IT} have it)"
)
_AND_SHOOT = f"[{_THEN_SHOOT}]"
_AND_HUNT = f"[{_THEN_SHOOT}|[,] and {_HUNT} {IT} [down]]"
_ON_TAIL = "(get|sit|stay|latch|stick|hang) (on|onto|to)"
_CLOSE_AND = "(intercept|chase [down]|hunt [down]|pursue|find|seek [out]|close [in]|(go|move) in|dive|swoop [in]) and"
_AT_WILL = (
    "(fire|shoot|attack|engage|open fire) (at will|freely|as you (like|please|see fit|bear))|(weapons|guns) (free|hot)"
    "|free fire|feuer frei"
)

ATTACK_LATER = (
    "attack {targets}",
    f"{SHOOT} [<at>] {{targets}} {SHOT_DOWN} {_AND_SHOOT}",
    f"(on|onto|vs) {{targets}} {_AND_SHOOT}",
    "let {targets} have it",
    "give {targets} ([short|long|quick|good] (burst|squirt)|hell|both barrels|works|what for|everything [youve got])",
    "(bring|knock|blow|light|gun|hose) {targets} (down|out|up|away|out of sky)",
    f"((line up|aim|get bead) (on|at)|target) {{targets}} {_THEN_SHOOT}",
    f"{_AT_WILL}|(fire|shoot) [<at>] {ANY_ENEMY}",
)
ATTACK = (
    *ATTACK_LATER,
    f"{POUNCE} {{targets}} {SHOT_DOWN} {_AND_SHOOT}",
    f"(({_HUNT}|close [in] (on|with)) {{targets}}|{_ON_TAIL} {{targets}} (tail|6)) {_THEN_SHOOT}",
    f"{_CLOSE_AND} {SHOOT} [<at>] {{targets}}|to {{targets:aircraft}}",
    "([primary|first] (target|choice) (is|will be)|(first|1st) choice|primary [target]) {targets}",
    f"{{targets:yours}} [[,] {{unit}}] {_AND_SHOOT}",
    f"({SHOOT}|{POUNCE}) [<at>] {ANY_ENEMY}",
    "fire [away]|attack|shoot|engage|open (fire|up)|take (shot|best shot)|let (em|them) have it",
)
ENGAGE = (
    "engage {targets}",
    f"({POUNCE}|engage|kill|destroy|(shoot|bring|take|knock) down|take out|splash|down|nail|finish off|gang up on"
    "|on|onto|hit|strike|blast|waste|smoke|bag|flame|eliminate|wipe out|knock out)"
    f" [at|on] {{targets}} {SHOT_DOWN} {_AND_SHOOT}",
    "(shoot|bring|knock) {targets} down",
    "{targets:yours} [, {unit}]",
)
TARGET = (
    "target {targets}",
    "(target|prioritise|prioritize|prio|prefer|favour|favor|aim (at|for)|train on|watch for|save (fire|ammo|shells) for"
    "|[top|first|main] priority [target] [is|are|on|to|goes to]|(give|set) priority (to|on)|(target|fire) priority [is]"
    "|(first|1st) choice [is]|primary [target] [is]|[main|preferred] target (is|are)) [at|on] {targets} [first]",
    f"(focus|concentrate) [fire] on {{targets}} [first]|({SHOOT}|go for|aim (at|for)) [<at>] {{targets}} first",
    "(make|treat|give) {targets} [as] [top|first|main] priority [target] [for {unit}]",
    "(prioritise|prioritize|prefer|favour|favor) {targets:preferred}",
    f"target (none|{ANY_ENEMY})|no [target] (priority|preference)|(clear|drop|reset|cancel|forget) [target] priority",
)
OWN_TARGETS = "(pick|choose|select|find) own (target|fight)|(pick|choose) target (yourself|yourselves|themselves)"

BOMB = (
    "bomb [{towns}]",
    f"{_BOMB} [at|on|over] {{towns}} {_FLATTENED} {HURRY}",
    f"{_BOMB} [at|on|over] {_ANY_TOWN}|raid|bombs away|drop {_LOAD}|[start|begin|commence|make] bomb run",
    f"(<go> (<to>|over)|<to>|target|{_MISSION}) {{towns}} {_AND_BOMB}",
    "<go> <to> {towns} to (bomb|attack|raid) [it]",
)
ATTACK_TOWNS = (
    f"({SHOOT}|{POUNCE}|go after|on|vs|{_MISSION}|objective|mission) [<at>] {{towns}} {_FLATTENED}",
    f"(hit|attack|strike|go for) {_ANY_TOWN}|give {{towns}} (hell|pasting|pounding)",
    "{towns:your_towns} [(for|of|,) {unit}]|(target|objective|mission) (for|of) {unit} [is] {towns}",
)
CHASE = (
    "chase [{enemy}]",
    f"({_HUNT}|{POUNCE}|[<go>|vector] <to>) [at|on] {{enemy}} [down] {_AND_HUNT} {HURRY}",
    f"intercept|hunt|dogfight|[fly|do] [fighter] sweep|(seek|search) and destroy|(attack|engage) {ANY_ENEMY}",
    f"({_HUNT}|{POUNCE}|close (with|on)) {ANY_ENEMY} {_AND_SHOOT}",
    f"{_ON_TAIL} {{enemy}} (tail|6) {_AND_SHOOT}",
    "(sic|set|put|vector|unleash|loose|throw|turn) {unit} [loose] (on|onto|on to|at|after|against) {enemy}",
    f"(cut|head) {{enemy}} off|{_CLOSE_AND} {SHOOT} [<at>] {{enemy}}",
    *(f"({form}) {_AND_SHOOT}" for form in phrases.CLOSE_WITH),
)
SHADOW = (
    "shadow [{enemy}] [at {distance}]",
    "(shadow|stalk|track|watch|observe|keep (eye|tabs) on) {enemy} (at|from) [range [of]|distance of] [<about>]"
    " {distance} [away|off|out|back|behind|range]",
    "(keep (eye|tabs) on|observe) {enemy}|(shadow|follow|trail|tail) {enemy} (at|from) [safe] distance",
    "(hang|hold|lurk|loiter|orbit|circle|hover|trail|sit|stay) [back|off] [at least|<about>] {distance}"
    " [away|back|out] (from|behind|off) {enemy}",
    "(dont (get|go|fly|come) [any]|(get|go|fly|come|stay) no) (closer|nearer) than {distance} (to|from) {enemy}",
    "(avoid|(steer|keep|stay) (clear|away) (of|from)) {enemy} by [at least|<about>] {distance}",
    *phrases.KEEP_RANGE,
)
AVOID = (
    "avoid [{enemy}]",
    "evade|[take] evasive (action|manoeuvres|maneuvers)|go (evasive|defensive)|(avoid"
    f"|evade|dodge) (combat|{ANY_ENEMY})",
    f"(keep|stay|get|run|steer) [well] (away|clear) (from|of) {ANY_ENEMY}|(stay|keep) out of (trouble|fight)",
    "(dodge|shake [off]|lose|outrun|(stay|keep|get) out of (range|reach|way) of|(break|peel|turn|veer) (away|off) from"
    "|(stay|keep|steer) well (away|clear) (from|of)) {enemy}",
    "give {enemy} (wide berth|slip)|shake {enemy} off|get {enemy} off (tail|6)",
    *phrases.AWAY_FROM,
)
