"""The patterns of the orders for the whole side."""

from engine.core.commands import phrases

_FORCE = (
    "(list|force|army|pick|roster|lineup|line up|squadron|selection|choice|order of battle|oob|loadout|air force|wing"
    "|fleet|build|team|mix|composition)"
)
_TAKE = (
    "(pick|buy|take|choose|select|field|have|get|give (me|us)|gimme|go (with|for)|want|need|like|bring|run|use|fly"
    "|grab|draft|purchase|recruit|requisition|request|(put|sign) (me|us) (down|up) for|(start|roll|stick) with|try"
    "|make (it|that|mine)|opt for|settle (for|on)|load up (on|with)|send|deploy|do|lock in|spend [all] pick on"
    "|(how|what) about|picked|chose)"
)
_WINNING = (
    "((if|when|whenever|should|any time|every time) (we|i) (win|get|have|won)|(on|after) (win|a win))"
    " [initiative [roll]|init|roll|toss|it]"
)
_WISH = "[we|i|well|ill|wed|id|lets] [will|would] [always] [(want|like|prefer|choose|elect|opt) [to]|rather]"
_TURN = "((first|1st) {first=yes}|(second|2nd|last|after (them|enemy)) {first=no})"
_ATTACKS = "(attack|shoot|assault [phase]|attack phase|combat|gunnery)"
_AUTO = "(auto|automatic|automatically|autopilot)"

PICK = (
    "pick {counts}",
    f"[for {_FORCE} [,] [i|we|ill|well]] {_TAKE} [(for|as) {_FORCE}|{_FORCE} of|following] [,] {{counts}}"
    f" [(for|as) {_FORCE}]",
    f"{_FORCE} [is|are|will be|of|(will consist|consist) of] [,] {{counts}}",
    f"{{side}} [{_FORCE}] [,] [will] [{_TAKE}|is] {{counts}}",
    "{counts:numbered}",
)
MAP = (
    "map {layout}",
    "((lay out|build|make|set up|use) [new|own] map [from|of|with|as]|map is|section are) {layout}",
    "[lay out|build|make|set up|use|start] (new|own|custom) map|(lay out|build) map",
)
SECTION = (
    "section {direction} {section}",
    "section (centre|center|middle) [is] {section}",
    "[section] {direction} [section] is {section}",
    "[put|place|lay|use] [section] {section} [section] (in|at|on) ({direction}|centre|center|middle) [corner|section]",
)
USUAL_MAP = ("usual map", "[use|keep|back to] (usual|default|standard|original) map|map (usual|default)|reset map")
MOVE_TOWN = ("move town {place} to {goal:place}", "(move|shift|relocate) [town [at|in|from]] {place} to {goal:place}")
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
    f"[{_WINNING} [,] [then]|[for|on|with] (initiative|init) [,]] {_WISH} (go|move|play|act|fly|be|take) {_TURN}"
    f" [move|turn] [[,] {_WINNING}|(on|with|for) initiative|(each|every) (turn|time)|from now on]",
    f"[set|make] (initiative|init) [choice|preference] [,] [is|to] {_TURN}",
    f"[{_WINNING} [,] [then]] {_WISH} (let|make|have) (them|enemy|opponent|other side) (go|move|play)"
    f" (first {{first=no}}|(second|last) {{first=yes}}) [[,] {_WINNING}]",
)
ATTACKS_AUTO = (
    "attacks auto",
    f"([set|put|switch|make|leave|resolve|do|run|handle] [all] {_ATTACKS} [on|to] {_AUTO}|automate [all] {_ATTACKS}"
    f"|[turn on|switch on|switch to|enable|use] (auto|automatic) [resolve] [all] {_ATTACKS} [on]|autoattack"
    f"|skip assault [phase]|(dont ask|stop ask) [me] (about|for|in|before) {_ATTACKS}"
    f"|[let] (pilots|bot|computer) (handle|do|run|sort out) [own] {_ATTACKS}|leave {_ATTACKS} to (pilots|bot))"
    " [from now on]",
    *phrases.FIRE_AUTO,
)
ATTACKS_ASK = (
    "attacks ask",
    f"([set|put|switch|do|handle] {_ATTACKS} [back] [on|to] (ask|manual|manually|myself|by hand)|manual {_ATTACKS}"
    f"|(turn off|switch off|disable|no more) (auto|automatic) {_ATTACKS}|[turn] (auto|automatic) {_ATTACKS} off"
    f"|ask [me] (about|for|in|before) [each|every] {_ATTACKS}) [again|from now on]",
    *phrases.FIRE_ASK,
)
