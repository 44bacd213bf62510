"""The patterns of each order, the standard one first."""

from engine.core.commands import phrases

_FACING = "[[<facing>] {facing}]"
_ANY_ENEMY = (
    "(([<nearest>|any] (enemy|enemies|bandit|bogey|bogie|hostile|target) [aircraft|plane])|<nearest> (aircraft|plane)"
    "|any|anything|anyone|them|whatever is <nearest>)"
)
_ANY_TOWN = (
    "(anything|anywhere|at will|(any|some|<nearest>|best|easiest|handiest) (town|target|city)"
    "|(whichever|whatever) [town|target|city] (is (easiest|handiest|best|<nearest>)|you (like|can|want)))"
)
_BOMB = (
    "(bomb|raid|blitz|flatten|level|divebomb|dive bomb|dive on"
    "|[make|do|start|begin] (bomb|attack) run (on|at|against|over)"
    "|(drop|release|unload) [bombs|load] (on|over))"
)
_HUNT = (
    "(chase [after|down]|intercept|hunt [down]|pursue|follow|tail|dogfight [with]|bounce|jump|get|take [on]|deal with"
    "|<go> (for|after)|dive (on|at)|get on tail of|get behind|tangle with|mix it with|head off|cut off|fight)"
)
_SHOOT = (
    "(<shoot>|shoot down|kill|destroy|strafe|strike|splash|down|finish [off]|bring down|have go at|gang up on|guns on)"
)
_GUARD = (
    "(escort|cover|protect|guard|defend|screen|shield|look after|watch over|babysit"
    "|(fly|give|provide) [top|close] (cover|escort) (for|to|over))"
)
_ORBIT = "(circle|orbit|loiter|cap|fly cap|hold [position]|stay|wait|hang)"

PICK = (
    "pick {counts}",
    "(pick|buy|take|choose|select|field|have|get|give me|go with|go for) {counts}",
    "{counts:numbered}",
)
TOWNS = ("towns {places}", "[put|place|set|lay out] town [at|in|on] {places}")
EDGE = (
    "edge {edge}",
    "(edge [is]|(enter|come in|come on|start|arrive) (from|on|in|at)) {edge} [edge|side]",
    "[take|choose|pick|use] {edge} edge",
)
REINFORCE = (
    "reinforce {counts}",
    "(reinforce [with]|reinforcement|reserve|scramble|(bring|send|call) (on|in|up)) {counts} [from reserve|as reserve]",
    "(reinforce|reinforcement|reserve) none|no (reinforcement|reserve)|dont reinforce",
)
INITIATIVE = (
    "initiative (first {first=yes}|second {first=no})",
    "[(if|when|whenever) (we|i) (win|get|have) [initiative] [,] [then] [we|i|well|ill] [will|want to]|initiative [,]]"
    " (go|move|play) ((first|1st) {first=yes}|(second|2nd|last) {first=no}) [(if|when) (we|i) (win|get) [initiative]]",
)
ATTACKS_AUTO = ("attacks auto", "attack (auto|automatic|automatically)|(auto|automatic) attack", *phrases.FIRE_AUTO)
ATTACKS_ASK = ("attacks ask", "attack (ask|manual|manually)|manual attack", *phrases.FIRE_ASK)

SITE = (
    "at {places}",
    "[put|place|site|deploy|station|set up] (at|in|on) {places}",
)
ENTER = (
    "enter {place} [facing {facing}]",
    f"(enter|come (in|on)|arrive|start|deploy) [at|on|in|from] {{place}} {_FACING}",
)
FLY = (
    "fly {steps}",
    "[fly|move|go|turn|head|continue|carry on|keep going] {steps}",
    "(fly|move|go|advance) {ahead:distance} [[,] [and] then {steps}]",
    "[fly|move|go] {ahead:distance} (ahead|forward|straight [ahead|on]) [[,] [and] [then] {steps}]",
    "[fly|go] ((full|top|max) (speed|throttle) [straight] [ahead|forward]|flat out"
    "|(ahead|forward|straight [ahead|on]) [at] (full|top|max) speed) {flat_out=yes}",
    "(turn (around|round|about|back)|come about|reverse course|[do|make] u turn) {about=yes}",
)
FLY_STRAIGHT = "[fly|go|continue|carry on] straight [on|ahead] {straight_on=yes}"
STAY = ("stay", *phrases.HOLD, "do nothing|pass|skip [turn]|hover")

ATTACK_LATER = (
    "attack {targets}",
    f"{_SHOOT} [<at>] {{targets}} [down]",
    "(on|onto|vs) {targets}|give {targets} [short|long] burst",
    f"(fire|shoot|attack|engage) at will|weapons free|(fire|shoot) [<at>] {_ANY_ENEMY}",
)
ATTACK = (*ATTACK_LATER, f"{_SHOOT} [<at>] {_ANY_ENEMY}", "fire|attack|shoot|engage|open fire")
ATTACK_TOWNS = (f"({_SHOOT}|go for) [<at>] {{towns}}",)
TARGET = (
    "target {targets}",
    "(target|prioritise|prioritize|priority [is|on]|prefer|aim (at|for)) [at|on] {targets} [first]",
    f"(focus|concentrate) on {{targets}} [first]|{_SHOOT} [<at>] {{targets}} first",
    f"target (none|{_ANY_ENEMY})|no priority",
)

BOMB = (
    "bomb [{towns}]",
    f"{_BOMB} [at|on|over] {{towns}}",
    f"({_BOMB} {_ANY_TOWN}|raid|bombs away|drop bombs)",
    "<go> (<to>|over) {towns} [,] and [then] (bomb|raid|flatten|attack|hit) [it|them]",
)
CHASE = (
    "chase [{enemy}]",
    f"{_HUNT} [at|on] {{enemy}} [and (shoot|attack|kill) (it|him|them) [down]]",
    f"(intercept|hunt|dogfight|sweep|seek and destroy|{_HUNT} {_ANY_ENEMY}|close (with|on) {_ANY_ENEMY})",
    "(get|sit|stay|latch) (on|onto) {enemy} (tail|6)",
    f"(attack|engage) {_ANY_ENEMY}",
    *phrases.CLOSE_WITH,
)
SHADOW = ("shadow [{enemy}] [at {distance}]", *phrases.KEEP_RANGE)
AVOID = (
    "avoid [{enemy}]",
    "(evade|take evasive action|evasive (action|manoeuvres|maneuvers)|(avoid|evade|dodge) (combat|" + _ANY_ENEMY + "))",
    f"(keep|stay|get|run) (away|clear) (from|of) {_ANY_ENEMY}",
    "(dodge|shake [off]|(stay|keep|get) out of range of) {enemy}",
    *phrases.AWAY_FROM,
)
ESCORT = ("escort {friend}", f"{_GUARD} [at|on] {{friend}}")
FOLLOW = (
    *phrases.FOLLOW,
    "(fly|stay|get|form up) on {friend} wing",
    "[fly [as]|be] (wingman [to|for|on] {friend}|{friend} wingman)",
    "(join [up] [with]|(rendezvous|regroup|link up|meet [up]|team up) with) {friend}",
)
DISENGAGE = (
    "disengage",
    *phrases.WITHDRAW,
    "(abort [mission]|(head|fly|return|run|get|turn) [back] [for] home|(head|fly|go|get) [back] to base"
    "|(leave|exit|fly off|get off) (map|board|table|battle)"
    "|land|(break off|disengage) [,] and (return to base|go home|head home|rtb))",
)
WAIT = (
    "wait",
    "(stay|wait) (home|at base)",
    "(wait|stay|remain|keep|hold) (off [map|board|table]|in reserve)|hold back|dont (enter|come on)",
)
FREE = (
    "free",
    "(resume|attack|engage|free hunt|[at|use] (pilots|own) (discretion|choice|judgement|judgment|initiative)"
    "|do own thing|do (what|as|whatever) you (like|want|wish)|act (freely|independently)|as you were|autopilot)",
)
HOLD = (
    "hold",
    "(hold|stay|wait|remain|keep|maintain) (position|put|here|there|station|in place|in position|where (you|they) are)",
)
CIRCLE = "(circle|orbit|loiter|patrol) [here|there|it|in place|where you are]"
HEAD = (
    "head {direction} [{distance}]",
    *phrases.GO_DIRECTION,
    *phrases.FACE,
    "{distance} {direction}|{direction} {distance}|<go> <to> {direction} edge|sweep {direction}",
)
PATROL = (
    "patrol {route}",
    f"patrol [area|sky|skies|airspace] [to|between|from|along|around|at|over|above|near] {{route}} {_FACING}",
    "[<go>|shuttle|patrol] (back and forth|to and fro) between {route}",
)
GO = (
    "to {route} [facing {facing}]",
    *(
        f"{form} {_FACING}"
        for form in (
            *phrases.GO_TO,
            "(<go>|to) over {route}",
            "turn (to|towards) {route}",
            "(vector|divert|scramble) <to> {route}",
        )
    ),
    f"({_ORBIT} [over|above|around|round|at|near]|{_GUARD}) {{route:spot}}",
    "{route:bare}",
)
