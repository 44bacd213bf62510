"""The ways in which players word orders to move, face and ride, and missions. The first of each is the standard one."""

from engine.core.commands import phrases

_WHERE = "[at|on|in|along|<to>] {route} [{frontage}]"
_DRIVE = "(push|displace|barrel|trundle|rumble|motor|bound|creep|sneak|crawl|probe|leapfrog|scoot|plough|plow)"
_MEN = "(infantry|inf|troops|men|dismounts|riders|passengers|grunts|squads|riflemen|soldiers|footsloggers|crunchies)"
_VEHICLES = "(carrier|vehicle|track|wagon|apc|ifv|bmp|btr|bradley|transport|ride)"
_FRONT = "(front|frontal armour|front armour|hull|nose)"
_LOOK = "(face|look|point|turn|orient|orientate|reorient|front|wheel|pivot|rotate|watch|observe)"

DEPLOY = (
    "deploy {place}",
    "(deploy|set up|setup|start [off|out|game]|begin|place) [at|on|to|in|into] {place} [instead]",
)
MOVE = (
    "move {route} [{frontage}]",
    *(f"({form}) [{{frontage}}]" for form in phrases.GO_TO),
    "((<go>|hide) (at|on|in)|(hold|garrison|guard|scout [out]|recon|recce|reconnoitre|check out|reinforce) [at|in|on])"
    " {route} [{frontage}]",
    f"({_DRIVE} [back|ahead] [<to>]|(regroup|rally|assemble|gather|mass|form up|park) (at|in|on))"
    " {route} [{frontage}]",
    "(take cover|hide|go to ground|lie low|<go> cover) (at|in|into) {route}",
)
HEAD = (
    *phrases.GO_DIRECTION,
    "advance [[by] {distance}]|forward|(scout|push|press) (ahead|forward)",
    "(back up|reverse|<back>) [by] {distance} {direction=back}",
    f"([<go>] forward|advance|back up|reverse|{_DRIVE}) ({{distance}} [to] {{direction}}|{{direction}} [{{distance}}])",
    "{direction} {distance}|{distance} {direction}",
)
ATTACK = (
    "attack [{route} [{frontage}]]",
    "[launch|mount|make|begin|full|all out] (attack|assault|counterattack|counter attack)"
    f" [{_WHERE}|against {{route}}]",
    "(storm|seize|capture|retake|recapture|charge|overrun|secure|grab|clear|(break|punch|smash|fight) through)"
    f" {_WHERE} [by (assault|storm|force)]",
    "take {route} [{frontage}] [by (assault|storm|force)]",
    "objective [is] {route} [[,] attack]",
)
PRESS_ON = (
    "press on [{route} [{frontage}]]",
    f"(press [on]|resume [on]) [{_WHERE}]",
    "(continue|carry on|push on|keep (going|moving|rolling|pushing|advancing)|resume|get (going|moving) [again])"
    " [with|on] [advance|march|move|route|as (planned|ordered|before)]",
    "(dont (stop|halt)|without (stop|halt)|no (stop|halt)|stop for nothing) [(on|for) (contact|anything|enemy|anyone)]",
    "(ignore|bypass|regardless of|despite) [any|all] (contact|enemy|opposition|resistance)|regardless|no matter what"
    "|at all costs|nonstop|non stop",
)
MISSION = (
    "mission {mission}",
    f"mission [to|is] {{mission}} [{_WHERE}]",
    "((change|set|switch|shift|revert|transition) [mission|orders|posture|over] to|new (mission|orders) [is]"
    f"|go [over to|on|onto|to|into]|adopt|assume) {{mission}} [mission|posture|stance|mode] [{_WHERE}]",
    "{mission} (mission|posture|stance|mode|duty)",
)
DEFEND, SCREEN = (f"({words}) [{_WHERE}]" for words in ("defend", "screen|(form|set up|put out) screen"))
DIG_IN = (
    "(dig in|entrench|hunker down|fortify|defend (here|in place|position)"
    "|[take [up]|prepare|set up] defensive position) [(at|in|on) {route}|here|where you are]"
)
WITHDRAW_TO = ("withdraw to {route}", f"(withdraw|retreat) {_WHERE}")
WITHDRAW = (*phrases.WITHDRAW, "[<back> [,]] (full|general) (retreat|withdrawal)")
FACE = (
    *phrases.FACE,
    f"({_LOOK} [{_FRONT}]|turn to face|keep {_FRONT}|{_FRONT}) [to|at|on|towards|toward]"
    " ({direction}|{place}|{enemy})",
)
MOUNT = (
    "mount",
    "(stay|remain|keep) (mounted|aboard)",
    f"[{_MEN}] (mount [up]|remount|embark|reembark|embus|load [up]|board|saddle up|pick up|collect|all aboard)"
    f" [{_MEN} [up]] [[in|into|on|onto] {_VEHICLES}]",
    f"[{_MEN}] [get|put|climb|hop|jump|pile|load] [{_MEN}]"
    f" (back (in|into|on|onto|inside) [{_VEHICLES}]|[back] (aboard|on board)|(in|into|onto) {_VEHICLES})",
)
DISMOUNT = (
    "dismount",
    f"([{_MEN}] (dismount|debus|debark|disembark|unload|offload|(bail|pile|hop|jump|climb) out) [{_MEN}]"
    f"|(drop [off]|deploy|kick out|let out|put down) {_MEN}"
    f"|[get|let|put|drop|kick] {_MEN} [get] (out|off|down|on foot))"
    f" [(of|from) {_VEHICLES}] [(at|in|on) {{route}}|[right] here {{here=yes}}|there|on arrival|at end"
    "|(when|once) (you|they) (get there|arrive|stop)|(when|once) there]",
)

CLOSE_WITH = (
    *phrases.CLOSE_WITH,
    "(close|<go>) to point blank [range] (of|with|on) {enemy}",
    "(follow|trail|tail) {enemy}",
    "(close [in]|approach|<go>) until [you are|youre] [within] {distance} [away] (of|from) {enemy}",
)
AVOID = (
    "keep at least {distance} from {enemy}",
    "(keep|stay|remain) (at least|more than|over) {distance} [away|back|clear] (from|of) {enemy}",
    "(<back> to|dont <go> (within|closer than)) {distance} (from|of|to) {enemy}",
    "avoid contact",
    *phrases.AWAY_FROM,
)
KEEP_RANGE = (*phrases.KEEP_RANGE, "(keep|maintain|leave) {distance} between (you|yourself|yourselves) and {enemy}")
FOLLOW = (
    "follow {friend} [at {distance}]",
    *(f"({form}) [(at|by) [<about>] {{distance}} [behind|back]|{{distance}} (behind|back)]" for form in phrases.FOLLOW),
    "(follow|stay|keep [station]|trail|<go>) [<about>] {distance} behind {friend}",
    "(escort|join|link up with|<go> (next to|up to|beside)) {friend}",
    "(stay|keep|stick|sit) on {friend} (tail|heels)",
    "(keep station|take station|stay|keep) {distance} [to] {direction} of {friend}",
)
PATROL = (
    *(f"({form}) [and back [again|and forth]]" for form in phrases.PATROL),
    "((run|set up|mount|walk|do) patrol [line|route]|patrol (line|route|road|area)|sweep|shuttle|picket)"
    " [back and forth] [between|from|along] {route} [and back]",
)
TAKE_COVER = (
    *phrases.TAKE_COVER,
    "hide|get out of sight|lie low|get hidden",
    "(take cover|hide|go to ground|duck|shelter|<go>) (in|<to>)"
    " (<nearest> ({land}|cover)|whatever cover [is <nearest>|you can [find]]|some {land})",
)
