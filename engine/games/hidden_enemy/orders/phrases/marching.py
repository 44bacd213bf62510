"""The ways to tell a section to go somewhere, or to stay where it is."""

from engine.core.commands import phrases as shared

VIA = "[<via> {via}]"
_QUIET = (
    "(quietly|quiet|careful|carefully|cautiously|stealthily|stealthy|silently|slow|slowly|sneakily|sneaky|sneaking"
    "|softly|warily|covertly|discreetly|unseen|unnoticed|undetected|on (tiptoe|quiet|sly|bellies)|with (caution|care)"
    "|(in|by|using|with) (stealth [mode]|silence)|(keep|stay) (low|quiet|hidden|out of sight|heads down)|heads down"
    "|low and slow"
    "|without (being (seen|heard|spotted|noticed)|[making] [any] (noise|sound))|no noise|dont (be|get) (seen|spotted))"
)
_QUIETLY = f"([nice and|very|real|really] {_QUIET} [[,] [and] {_QUIET}])"
_SNEAK = (
    "((sneak|creep|crawl) (way|along)|pussyfoot|ghost|stealth mode|sneak|"
    "creep|[belly|low] crawl|stalk|stealth [move]|infiltrate|tiptoe|tip toe|slink|steal|skulk|slither|prowl"
    f"|sneaky [sneaky]|{_QUIETLY} [,] [and] (<go>|approach|sneak|creep)|"
    f"(<go>|approach|inch|edge|ease) [forward|up|away|off|over|along|on|round|around] {_QUIETLY})"
)
_MARCH = (
    "((quick|forward|route|forced) march|double [time|march]|hotfoot it|yomp|trudge|plod|slog|dive|duck|deploy"
    "|bolt|dart|charge|press|edge|inch|shuffle|scamper|skedaddle|flank|loop|circle|hook|veer|cut|work"
    "|make (dash|run|break|beeline)|break|haul ass|get (moving|going|cracking)|move out|step off|en avant|scout|probe)"
)
_AHEAD = "(forward|ahead|up|onward|straight ahead|straight on)"
_ROUND = "(round|around)"
_STAY = "(hold [position|ground]|wait|stay|remain|halt|stop|hide|dig in|set up|hunker down|hole up|lie low|sit tight)"


def _or_quietly(*forms: str) -> tuple[str, ...]:
    return tuple(f"({form}) [[,] [but] {_QUIETLY} {{quietly=yes}}]" for form in forms)


ADVANCE = (
    f"advance {VIA}",
    *_or_quietly(
        "((move|go|march|walk|proceed|continue|advance) [on]|carry on|(move|head"
        "|roll) (out|off|in)|(set|step) (off|out)"
        f"|keep (going|moving)|pursue|[give] chase|[<go>|push|press] {_AHEAD}|(forward|quick) [,] march"
        "|(resume|continue) [with] [advance|march]|resume|(general|full) advance|lead (way|on|off)|take (point|lead)"
        "|get (going|moving|move on|cracking)"
        f"|en avant [marche]|marchez|avancez|vorwarts|(chase|pursue|after|go after) him) {VIA}"
    ),
)
MOVE = _or_quietly(
    *shared.GO_TO,
    "{route:squares}",
    "<go> in direction of {route}|(get|take|lead|bring|move|march) (men|section|troops) <to> {route}",
    f"<go> ([{_AHEAD}] (on|at|in|to|up) {{route}}|(closer|nearer|close|next) to {{route:ground}}"
    f"|to (middle|centre|center) of {{route}}"
    f"|[up|along|{_ROUND}] {{direction}} [,] (to|towards|into) {{route}}|from {{origin:square}} to {{route}}"
    f"|(behind|among|inside|{_ROUND} [to]) {{route}})",
    f"({_MARCH} [{_ROUND}|{_AHEAD}] [,]|forward|onward|goto|objective|close (in on|on|up to)) [<to>|on]"
    f" {{route:ground}}",
    f"({_MARCH}|forward) [{_ROUND}] {{direction}} (to|towards|into) {{route}}",
    f"{_SNEAK} {{direction}} to {{route}} {{quietly=yes}}",
    "<go> [round|around] <via> {via} [,] [and] (to reach|to get to|on way to|[then] on to) {route}",
    "first [<go>] [<to>] {via:squares} [,] [and] (then|afterwards|after that|next) [<go>] [<to>] {route}",
    "(occupy|take|secure|seize|grab|claim|defend|guard|hold|reach|approach|enter|scout [out]|search|check [out]"
    "|explore|investigate|recon|recce|reconnoitre|reconnoiter|probe) {route}",
    f"({_STAY}|deploy|form up|take [up] position|shelter|(take|find|seek|get in|get into) (cover|shelter)|go to ground)"
    " (at|in|on|behind|among) {route}|<back> [<to>|in|on] {route}",
)
LEAD = _or_quietly("(take|lead|bring|march|get|move) {friend} <to> {route}")
MOVE_TO_UNIT = _or_quietly(
    "move to {marker}",
    "(<go>|<back>) <to> {marker}",
    "(capture|arrest|catch|grab|nab|seize|apprehend|find|bag|[go] get) {marker:fugitive} [alive]"
    "|take {marker:fugitive} (alive|prisoner)",
)
MOVE_TO_COVER = (
    *shared.TAKE_COVER[1:],
    "take cover (now|right now|immediately|at once)|(dive|duck|dash|scatter) (for|into|to|behind) [<nearest>] cover"
    "|hide|get out of (open|sight)",
)
SNEAK = (
    "sneak to {route}",
    f"{_SNEAK} ([{_AHEAD}|in|on|closer] {VIA}|[{_AHEAD}|back|{_ROUND}] [<to>|on|at|in|up on] {{route}}) [{_QUIETLY}]",
    f"{_QUIETLY} [,] <to> {{route}}",
)
SNEAK_BACK = f"{_SNEAK} (back|away)|<back> {_QUIETLY}|{_QUIETLY} <back>"
SNEAK_TO_UNIT = f"{_SNEAK} [{_AHEAD}|closer] (<to>|on|at) {{marker}}"


def _headings(go: str) -> str:
    """Forward and back need a distance, since without one they mean `advance` and `fall back`."""
    far = "[for|by] [<about>|another] {distance}"
    return (
        f"{go} ({far} [further|due|straight] [to|towards] {{direction}}"
        f"|[due|straight|further|over|off|out|up|along|{_ROUND}] [to|towards|on] {{direction}} [{far}]"
        f"|({far} ({_AHEAD} [table|map|board]|further)|{_AHEAD} [table|map|board] {far}) {{direction=north}}"
        f"|({far} (back|backward)|(back|backward|back up) {far}) {{direction=south}})"
    )


HEAD = _or_quietly(
    "move [{distance}] {direction}",
    _headings(f"(<go>|{_MARCH}|sidestep|slide|bear)"),
    "{distance} ([to] {direction}|(forward|ahead|up) {direction=north}|(back|backward) {direction=south})",
    "[due] {direction:compass}|{direction} [for|by] {distance}",
    "(advance|forward|up) [by] [<about>] {distance} {direction=north}",
    "(<back>|back [up]) [by] [<about>] {distance} {direction=south}",
    "<back> ([{distance}] [to|towards] {direction}|{direction} {distance})",
)
"""A bare `right` is no order, since it may only begin a sentence."""
SNEAK_HEAD = ("sneak [{distance}] {direction}", _headings(_SNEAK))
_BACK = (
    "(<back>|back [up]|give (ground|way)|(step|march|advance|walk) back|(move|go) backward|backtrack|backpedal"
    "|beat retreat|get out of (here|there))"
)
FALL_BACK = ("fall back", *shared.WITHDRAW, f"{_BACK} [[little] bit|little|step|pace]")
ONE_SQUARE_BACK = f"{_BACK} [,] [by] [1] square [back]|[<go>] 1 square back"
HOLD = (
    *shared.HOLD,
    "keep {unit} where (they|you) are",
    "(dig in|hunker down|lie low|rest|defend|guard|camp|stand [guard|to|ready|easy|down]|keep watch|overwatch)"
    " [position|here|there|where (you|they) are]",
    "dont move (muscle|inch)|take 5|(stay|wait|remain) (at|on) (start [line]|baseline)",
    "hold (horses|line|on|steady|firm|tight|spot|square)|(hang|stay|hold) (back|behind)"
    "|(stay|wait|remain) in (reserve|cover)",
)

KEEP_AWAY = (
    "keep at least {distance} from {enemy}",
    "(keep|stay|remain|<go>|<back>) (at least|more than|over|beyond|no (closer|nearer) than) {distance}"
    " [away|back|clear] (from|of|to) {enemy}",
    "(keep|hold) {enemy} (at least {distance} [away|off]|at (arms length|distance|bay))",
    "(shadow|follow|trail|tail) {enemy} [,] [but|and] (stay|keep|from) at least {distance} [away|off|back|behind]",
    *shared.AWAY_FROM,
    "(<back>|edge|shy|(keep|stay) well) (away|clear|back) (from|of) {enemy}|give {enemy} wide berth",
)
CLOSE_WITH = (*shared.CLOSE_WITH, "(keep|stay) within {distance} of {enemy}")
FOLLOW = (
    "follow {friend} [at {distance} [{direction}]]",
    *shared.FOLLOW,
    "(follow|trail|tail) {friend} [,] [at|by] [distance of] [<about>] {distance} [behind|back]",
    "(keep|stay|follow|march) [<about>] {distance} behind {friend}|(keep|stay) within {distance} of {friend}",
    "(keep|stay|march|move|keep station) [{distance}] [on|to] {direction} of {friend}",
    "(<go>|follow) in (wake|footsteps|tracks) of {friend}",
    "(move|send) {unit} <to> {friend}|to {friend}",
    "(<go> (<to>|beside|next to)|support|reinforce|escort|back up|help [out]|assist|rejoin|catch up (with|to)"
    "|close up (on|with|to|behind)|(link|meet|join|team|pair) up with|regroup (with|on)) {friend}",
)
