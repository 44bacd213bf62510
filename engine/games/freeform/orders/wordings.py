"""The ways in which players word each order, as patterns. The first of each is its standard form."""

from engine.core.commands import phrases

_GO = (
    "(<go>|creep|sneak|slink|crawl|skulk|infiltrate|slog|spur|descend|(force|forced|quick|double) march|double time"
    "|sally|[make] beeline|make (haste|dash|run|break|move)|(ride|march) hard|shuffle|slide|nudge|manhandle|tread)"
)
_TO = "(<go>|<back>) [back] [<to>]"
_INTO = "(<to>|in|at|on|upon|inside|as far as|all way to|in direction of)"
_GATHER = "(rally|rv|muster|concentrate|mass|form|link|join) [up]"
_SETTLE = (
    "(deploy|unlimber|station|post|position|place|put|park|plant|camp|encamp|make camp|set up|stand|be"
    "|(end|finish) [up|turn|move|march])"
)
_HAUL = "(haul|drag|tow|pull|lead|cart)"
_AND_STAY = "[[,] (and|then|and then) (stop|halt|hold|wait|stay|remain) [there|position|put]]"
_SHORT = (
    "((stop|halt) [<about>] {distance} (short|before|away|out|off|from it) [of it]"
    "|(keep|stay|remain|hold|stand off) [<about>] {distance} (off|away|out|back|clear|short|from it) [from it|of it])"
)
_AT_RANGE = "(at [(range|distance) [of]]|[,] [and|but] (stay|keep)) {distance} [behind|back|away]"
_AHEAD = "[straight] (forward|ahead|on|onward)"
_TO_AND_FRO = "(back and forth|to and fro|up and down|backward and forward)"
_BEAT = "(patrol|picket|shuttle|ply|loop|cycle|alternate|do rounds|(walk|ride) (beat|circuit)|(go|ride|be) on patrol)"


def _forms(*patterns: str) -> tuple[str, ...]:
    """With this game's words for going, which serve any period, wherever the shared ones may stand."""
    return tuple(pattern.replace("<go>", _GO) for pattern in patterns)


GO_TO = _forms(
    *phrases.GO_TO,
    "move to {route:sites}|{route:sites}",
    f"(<go>|<back>|{_HAUL}) [back] {_INTO} {{route}} {_AND_STAY}",
    "(return|scout|recon|recce|probe|rally|(turn|circle|loop|double) back|wheel (up|over|forward)|flee|escape|deploy"
    f"|sweep|cut|press|steal|speed|away|awa|onward) <to> {{route}} {_AND_STAY}",
    "[<go>] <to> [hex] {route:pair}",
    f"({_GATHER}|{_SETTLE}|take [up] (post|station)) (at|in|on|inside) {{route:sites}} {_AND_STAY}",
    "(take [and hold]|seize [and hold]|secure|grab|capture|claim|enter|garrison|visit|hold|arrive (at|in)"
    f"|(cross|ford) (river|stream) (at|by)) {{route:sites}} {_AND_STAY}",
    "([new|next] (route|path|course|waypoint|destination|dest|goal)|(new|next) (stop|position|location))"
    " [for {unit}] [is] [to] {route}",
    "(begin|start|resume) (march|advance) (<to>|on) {route}",
    "use {via:route} to (<go> to|reach) {route}",
    "[<go>] from {origin:place} [<go>] to {route}",
    "leave {origin:place} (for|and <go> <to>) {route}",
    "[<go>] <via> {via:route} [,] [and] [then] [<go>] <to> {route}",
    "[<go>] [<to>] {route} [,] ([first] [<go>] <via>|[with] (stop|call) [off] (at|by)) {via:route}"
    " [on way|en route|first]",
    "[<go>] [<to>] {via:route} (first [,] [and] then [<go>] [<to>]|[,] [and] [then] back to"
    "|[,] [and] thence to) {route}",
    "[<go>] [<to>] {route} [,] (and [then]|then) ([<go>] back [again]|return) {back=yes}",
    "[<go>] 2 {route:sites}",
    "{route:sites} is (where [i|we] [want|need] {unit} [<go>|to <go>|should <go>]|{unit} (next stop|destination))",
    "limber [up] {unit} [,] [and|then] [take them|bring them|<go> [them]] <to> {route}",
    f"(put|place|post|station|position|want|need) {{unit}} {_INTO} {{route}}",
)
PLACE_FIRST = "{route:sites} [,|for] {unit}"
STAY_AT = "(stay|remain|hold [position]|wait|stop|halt|keep|stand fast|sit tight|stay put) (at|in|on) {place:site}"
GO_NEAR = _forms(
    "move to within {distance} of {place}",
    f"({_TO}|<to>|approach|close (on|in on)) {{place}} [,] [but|and] [then] ({_SHORT}|(stop|halt) (short|outside))",
    f"({_TO}|<to>|approach|close (on|in on)) {{place}} to [within] {{distance}}",
    "(stop|halt|wait) [<about>] {distance} (short|before|away|outside) [of|from] {place}",
    f"({_TO}|<to>|close [in] to|approach [to]|stop|halt) (within {{distance}} (of|from)"
    "|{distance} (short of|[away] from|outside [of])|short of|[hex|square] (next|adjacent) to|beside|near"
    "|outside [of]|(outskirts|edge) of) {place}",
    f"{_TO} (close|closer|near|nearer) to {{place:site}}",
    "(<go>|approach) no (closer|nearer) than {distance} (to|from|of) {place}",
    "approach {place}",
)
STAND_OFF = _forms(
    "(stay|keep|remain|hold|maintain|stand [off]|sit) [at] [(range|distance) [of]] [<about>] {distance}"
    " [away|back|out|off|clear] (from|of|off) {place:site}",
    "(<back>|<go> away) from {place:site}",
)
GO_DIRECTION = _forms(
    *phrases.GO_DIRECTION,
    "[<go>|<back>] [up|down|over|out|off|on|across|straight] [by] {distance} [further] [to|towards] {direction}",
    "[<go>|<back>] [up|down|over|out|off|on|across|straight|further] [to|towards] {direction} [,] [for|by] {distance}",
    "(<go>|<back>) (up|down|out|off|on|straight|further) {direction}",
    "(<go>|<back>) {direction} (as far as (possible|(you|they) can)|(to|until) [map] edge [of map])",
    f"[<go>] {_AHEAD} [by|for] {{distance}}|[<go>] {{distance}} {_AHEAD}|advance [by] {{distance}}",
)
GO_TOWARDS = _forms(
    "move {distance} towards {place}",
    "[<go>|<back>] {distance} (towards|toward|closer to|nearer [to]|in direction of) {place}",
    "(<go>|<back>) (towards|toward) {place} [,] (by|for) {distance}",
    "[<go>] (halfway|half way) <to> {place}",
)
GO_BESIDE = _forms(f"({_TO}|<to>|{_SETTLE}|take [up] position) [hex|square] [{{distance}}] {{direction}} of {{place}}")
TAKE_COVER = _forms(
    *phrases.TAKE_COVER,
    f"(({_TO}|<go> in|<to>|find|occupy) <nearest>|find [some]) {{kind}}",
    "((take|find|seek|get) (cover|shelter)|hide [out]|shelter|go to ground|lie low|duck|melt|disappear)"
    " (in|into|among) [<nearest>] {kind}",
    "(find|look for) (somewhere|place) to hide|(hide|shelter) in [<nearest>] cover|look for cover",
)

HALT = (
    "hold",
    "(hold|halt|stop|stay|wait|remain|stand (fast|firm|by)|sit tight) [put|position|ground|there|fast|in position]",
)
"""These may follow a march."""
STAY = (
    *phrases.HOLD,
    "(dont|no) (march|marching|leave|move (at all|muscle|inch))|(stop|halt|cease|end) (march|advance)",
    "(hold|halt|stop|stay|wait|remain|stand|sit|keep|rest|pause) ([right] where (you|they|he|she|it|we) (are|is|stand)"
    "|(current|present) (position|location|hex|square)|in (current|present) (position|location|hex|square)|steady)",
    "hold (line|up)|stand [still|to|down]|(stay|keep) as (you|they) are|as you were|take no action|hang tight",
    "sit still|(leave|keep) (where (they|it|he) (are|is)|in place)|(stay|remain) in (hex|square)|(arent|isnt|not) move",
)
FACE = (
    *phrases.FACE,
    "(face|[present] front|aim|swing|swivel|(change|set) (facing|front)) [to] [face] {direction}",
    "(face [to|towards|toward]|(look|point) (at|to|towards|toward)|(turn|wheel|pivot) ([to|and] face|towards|toward)"
    "|turn to) ({place}|{enemy})",
    "(turn|face|wheel) (around|about|round)|about (face|turn)|(face|turn) (other|opposite) way|turn 180 [degrees]",
)

FOLLOW = _forms(
    "follow {friend} [at range {distance}]",
    *phrases.FOLLOW,
    "(escort|support|join|rejoin|guard|protect|cover|screen|(catch|meet) up [with|to]|<go> after|attach to"
    "|bodyguard|act as (escort|guard) (for|to)|(stay|keep) glued to) {friend}",
    "(follow|(stay|keep|stick|<go>) with) {friend} (wherever (they|it|he) go|everywhere|around)",
    "(<go>|follow|stay|keep) (in|on) (wake|heels|tracks|footsteps) of {friend}",
    f"(follow|trail|escort|shadow|tail) {{friend}} ({_AT_RANGE}|[,] {{distance}} (behind|back)|by {{distance}})",
    "(follow|trail|stay|keep|remain|<go>) [at] ({distance} behind|within {distance} of) {friend}",
)
CLOSE_WITH = _forms(
    "close with {enemy} [at range {distance}]", *phrases.CLOSE_WITH, "(follow|trail|tail|harry|harass) {enemy}"
)
KEEP_RANGE = _forms(*phrases.KEEP_RANGE, "(shadow|keep (eye|eyes|tabs) on) {enemy}|keep {enemy} in (sight|view)")
WITHDRAW = _forms(*phrases.WITHDRAW, *phrases.AWAY_FROM)
CIRCLE = "(circle [around|round]|orbit|patrol (around|round)) {place} [at [radius|range] {distance}]"
PATROL = _forms(
    *phrases.PATROL,
    f"{_BEAT} [road|area|line|ground|route] [,] [{_TO_AND_FRO}] [between|from|along|around|round|to|out to] {{route}}"
    f" [[,] ([and] (back [again]|repeat)|{_TO_AND_FRO})]",
    f"[<go>] {_TO_AND_FRO} [between|from] {{route}}|keep <go> between {{route}}",
)
REPEAT = _forms(
    f"[<go>] [between|from|to] {{route}} [,] ({_TO_AND_FRO}|[and back [again]] [,] (and repeat|repeatedly)|on loop)"
)

FILLER = (
    *(f"at {the} {pace}" for the in ("the", "a") for pace in ("trot", "canter", "gallop", "walk", "run")),
    *(f"{drill} and" for drill in ("mount up", "saddle up", "limber up", "pack up", "break camp", "strike camp")),
    *("with all speed", "post haste", "at full speed", "at full gallop", "at best speed"),
    *("forthwith", "double quick", "quietly", "his majestys", "her majestys", "until further orders"),
)
"""A counter has one pace, and needs no making ready."""
