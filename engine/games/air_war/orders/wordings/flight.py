"""The patterns of the orders that say where to fly, and with whom."""

from engine.core.commands import phrases
from engine.games.air_war.orders.wordings.slang import FAST, GUARD, HURRY, IT

_FACING = (
    "[[<facing>|[with] nose [pointing|pointed|facing]|pointed|point [nose]|headed|oriented|turn to face|on heading [of]"
    "|course|(arrive|finish|end [up]) (facing|heading|pointing|headed)] [to|towards|due] {facing}]"
)
_CAP = (
    "(cap|combat air patrol|barcap|standing patrol|patrol|orbit|holding pattern|racetrack|circuit|loop|circle|picket)"
)
_ORBIT = (
    "(circle|orbit|loiter|hold [position|station]|stay|wait|hang [out|about|around]|hover|park|sit|camp|stack up"
    f"|[fly|do|set up|establish|mount|start|maintain] {_CAP}|(take [up]|keep|maintain|get on) (station|position)"
    "|station|position|post|stand by|stooge [around|about]|rendezvous|regroup|rally|meet [up]|form up|assemble|gather)"
)
_OVER = "(over|above|overhead|around|round|at|near|on)"
_AGAINST = "[(from|against) {threat}]"
_STRAIGHT = "([straight|dead] (ahead|forward)|straight [ahead|on])"
_TO_AND_FRO = "(back and forth|to and fro|up and down|backwards and forwards)"
_HOME = "(home|base|airfield|france|barn)"
_MAP = "(map|board|table|battle|fight|area|combat|field|sky)"

SITE = ("at {places}", "[put|place|site|deploy|station|set up|position|emplace|dig in] (at|in|on) {places}")
ENTER = (
    "enter {place} [facing {facing}]",
    f"(enter [map|board]|come (in|on)|arrive|start|deploy) [at|on|in|from] {{place}} {_FACING}",
)
FLY = (
    "fly {steps}",
    f"([fly|go] ({FAST} [{_STRAIGHT}]|{_STRAIGHT} [,] [at] {FAST})|(maintain|hold|keep"
    "|stay on|continue on) [same|present"
    "|current] (course|heading)|steady as she goes|keep (going|flying) [straight [on|ahead]]|floor it|firewall it)"
    " {flat_out=yes}",
    "[fly|move|go|turn|head|continue|carry on|keep going] {steps}",
    "(fly|move|go|advance) {ahead:count} [[,] [and] then {steps}]",
    f"[fly|move|go] {{ahead:count}} {_STRAIGHT} [[,] [and] [then] {{steps}}]",
    "[fly|move|go|turn] {steps:counted}",
    "(turn (around|round|about|back)|come about|reverse course|[do|make|pull] (u turn|180)) {about=yes}",
)
FLY_STRAIGHT = "[fly|go|continue|carry on|keep going] straight [on|ahead] {straight_on=yes}"
STAY = (
    "stay",
    *phrases.HOLD,
    "do nothing [at all]|pass|skip [turn]|hover|idle|[take] no action|sit (1|it|turn|phase) out|sit out|sit still",
    "dont (move or (shoot|fire|attack)|(shoot|fire|attack) or move)|neither (move nor"
    " (shoot|fire)|(shoot|fire) nor move)",
)
HOLD_FIRE = (
    *phrases.HOLD_FIRE,
    "guns (cold|safe|tight|quiet)|safeties on|finger off trigger|hold off [fire|shoot]|(no|dont take|pass up|skip) shot"
    "|(conserve|dont waste) (ammo|ammunition|bullets)|(move|fly) only|only move|skip attack",
)
ESCORT = (
    "escort {friend}",
    f"{GUARD} [at|on] {{friend}} {_AGAINST}",
    "(watch|cover|guard|protect) {friend} (back|6|tail)|keep {friend} (safe|covered|alive)",
    "(give|provide) {friend} [top|close] (cover|escort|protection)|(be|fly as"
    "|act as) {friend} (escort|wingman|bodyguard)",
    "[fly [as]|be|act as|play] (wingman|bodyguard) [to|for|on] {friend}",
    f"((stay|stick|keep|fly|go) [close] (with|to|near|beside|alongside)|follow) {{friend}} [,] (and|to|as)"
    f" ({GUARD} [{IT}]|keep {IT} safe)",
    "(assign|detail|attach|use|put) {unit} ((as|on) [close] (escort|cover) [duty] (to|for|on)|to (escort|cover|guard))"
    " {friend}",
    "as (escort|cover) (to|for|on) {friend}",
    "keep {threat} (off|away from) {friend} [back|tail]",
)
FOLLOW = (
    *phrases.FOLLOW,
    "(fly|stay|get|form up|form|sit|stick|tuck in) (on|onto|to) {friend} wing|follow {friend} (lead|around)",
    "(join [up] [with|on]|(rendezvous|regroup|link up|meet [up]|team up|pair up|buddy up) with|rejoin|formate on"
    "|(fly|stay|keep|get) [in|into] [close|tight] formation (with|on)|(tuck|slot) in (behind|beside|with|next to)"
    "|fly wing (on|for|to)|stick [close] to) {friend}",
)
DISENGAGE = (
    "disengage",
    *phrases.WITHDRAW,
    f"(abort [mission|raid|run]|[head|fly|return|run|get|turn|come|go|limp|make] [back] [for|to] {_HOME}"
    "|(leave|exit|quit|(fly|get|run|go|head) (off|out of)|(withdraw|retreat|disengage)"
    f" (from|off)) ({_MAP}|[<nearest>] edge)"
    "|[head|fly|go|get] back (across|over) channel|leave|exit|land|pancake|scram|scarper|skedaddle|leg it|beat it"
    "|clear off|call it day|get out of (here|dodge)|get hell out [of (there|here|dodge)]"
    "|run for it|break away|bingo fuel"
    "|(head|make|run) for <nearest> edge|disengage|withdraw|retreat)"
    f" [(by|via|off|at|through|over) [<nearest>] [map] edge] {HURRY}",
)
WAIT = (
    "wait",
    "(stay|wait|remain) (home|at base|on ground|grounded)",
    "(wait|stay|remain|keep|hold) (off [map|board|table]|in reserve)|hold back|dont (enter|come on|take off)",
)
FREE = (
    "free",
    "resume|attack|engage|free (hunt|roam|rein|chase|to (engage|hunt|roam))|freie jagd|freelance|roam [free|freely]"
    "|[at|use|on] (pilots|own|best) (discretion|choice|call|judgement|judgment"
    "|initiative)|(at|use) (discretion|judgement"
    "|judgment)|do own thing|[do|fly|go|act] (what|as|whatever|wherever|where|however)"
    " (you|he|they) (like|want|wish|please"
    "|see fit|think [is] best)|(act|fly|hunt|operate) (freely|independently)|as you were|[on] autopilot"
    "|[youre|are] (on own|off leash)|up to you|(decide|think) for (yourself|yourselves|himself|themselves)"
    "|pilot (decide|choose)|let pilot (decide|choose)",
)
HOLD = (
    "hold",
    "(hold|stay|wait|remain|keep|maintain) (position|put|here|there|station|in place|in position|where (you|they) are)",
)
CIRCLE = (
    "(circle|orbit|loiter|patrol|fly [in] circle|hang (around|about)|mill about|holding pattern) [around|over|overhead]"
    " [here|there|it|in place|on spot|where you are|(current|present) position]"
)
HEAD = (
    "head {direction} [{distance}]",
    *(f"{form} {HURRY}" for form in (*phrases.GO_DIRECTION, *phrases.FACE)),
    "{distance:count} [to] [due] {direction}|{direction} {distance}|<go> <to> {direction} edge",
    "(<go>|sweep|vector|bear|swing|bank|(break|veer|peel) [away|off]|push|press on|turn|come"
    " (round|around)|new (course|heading))"
    f" [on|to|towards] [course|heading|bearing] [of] [due|straight|{FAST}] ({{direction}}"
    f"|{{direction:bearing}}) [[for] {{distance}}] {HURRY}",
)
PATROL = (
    "patrol {route}",
    "(patrol [area|sky|skies|airspace|line|route|corridor]|[fly|do|run|set up|establish"
    f"|mount|start|maintain] {_CAP} [line])"
    f" [{_TO_AND_FRO}] [to|between|from|along|around|at|over|above|near] {{route}} [[,] [and] (back [again]|repeat"
    f"|{_TO_AND_FRO}|in loop|on repeat)] {_FACING}",
    f"[<go>|sweep|shuttle|cruise|bounce] {_TO_AND_FRO} (between|from|over|along) {{route}}",
    "(shuttle|sweep|alternate|cruise|cycle|bounce|(guard|cover|watch|defend) [line|gap"
    "|area|sky|airspace]) between {route}",
    f"(<go> (between|from)|shuttle [from]) {{route}} [,] [and] ({_TO_AND_FRO}|back [again] and repeat|repeatedly)",
)
GO = (
    "to {route} [facing {facing}]",
    *(
        f"{form} {HURRY} {_FACING}"
        for form in (
            *phrases.GO_TO,
            f"((<go>|to) (over|above|overhead|past)|turn (to|towards)|(vector|divert|scramble|cruise|zoom|swing) [<to>]"
            f"|(set|plot|lay in) course <to>|[new] (destination|position) [is]|[<go>|be] {FAST} <to>"
            "|[fly|follow|take|set|new] (route|waypoint|course|flight plan|flight path) [is|to|through]) {route}",
        )
    ),
    f"{_ORBIT} [yourself|yourselves] [{_OVER}] {{route:spot}} {_FACING}",
    f"[<go> (to|and)] {GUARD} [(sky|skies|airspace|air) {_OVER}] {{route:spot}} {_AGAINST}",
    f"[<go>] <to> {{route}} [,] (and|to) {GUARD} (it|there|town|area)",
    f"{{route:bare}} {_FACING}",
)
