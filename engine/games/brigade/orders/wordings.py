"""The ways in which players word Brigade's own orders. The first of each is the standard one."""

from engine.core.commands import phrases

_WHERE = "[at|on|in|along|<to>] {route} [{frontage}]"
_ENEMY_COMES = (
    "[they|theyre|it|its|enemy|enemies|target|something|anything] [are|is|come|get] [closer than|within|inside|at|to]"
)
_INFANTRY = "(infantry|troops|men|dismounts|riders|passengers)"
_GUNS = "(artillery|arty|guns|barrage|fire mission|fire support|shell|bombardment)"
_AIR = "(air [strike|support|attack]|airstrike|aircraft|planes|jets|cas)"
_CALL = "[call [in|for|down]|put|drop|request|send [in]|bring down|use|fire|lay|want|need]"
_AIM = "[strike|fire] [at|on|onto|to|against] [{contact}|{place}|will|any]"
_ON_WHOM = "({targets} [first]|[{kind} (at|in)|enemy (at|in)] {place})"


DEPLOY = ("deploy {place}", "(deploy|set up|setup|start|begin) [at|on|to|in] {place}")
MOVE = (
    "move {route} [{frontage}]",
    *(f"({form}) [{{frontage}}]" for form in phrases.GO_TO),
    "((<go>|hide) (at|on|in)|(hold|garrison|guard|scout|recon|recce) [at|in|on]) {route} [{frontage}]",
    "(push <to>|(regroup|rally|assemble|gather|form up) (at|in|on)) {route} [{frontage}]",
)
HEAD = (
    *phrases.GO_DIRECTION,
    "advance [[by] {distance}]|forward|scout ahead",
    "(back up|reverse) [by] {distance} {direction=back}",
    "{direction} {distance}|{distance} {direction}",
    "<back> [by] {distance} {direction=back}",
)
ATTACK = (
    "attack [{route} [{frontage}]]",
    f"(attack|assault|counterattack|counter attack) [{_WHERE}]",
    f"(storm|seize|capture|take|retake|charge|overrun|secure) {_WHERE}",
)
PRESS_ON = (
    "press on [{route} [{frontage}]]",
    f"(press [on]|resume [on]) [{_WHERE}]",
    "(continue|carry on|push on|keep (going|moving)|resume) [with] [advance|march|move|route]",
    "(dont (stop|halt)|without stopping|no stopping) [(on|for) (contact|anything)]|ignore contact|regardless",
)
MISSION = (
    "mission {mission}",
    f"mission [to|is] {{mission}} [{_WHERE}]",
    f"((change|set|switch) [mission|orders] to|new mission [is]|go (over to|on|onto)) {{mission}} [mission] [{_WHERE}]",
)
DEFEND, SCREEN = (f"{word} [{_WHERE}]" for word in ("defend", "screen"))
DIG_IN = "(dig in|entrench|defend (here|in place|position)|[take [up]] defensive position) [(at|in|on) {route}]"
WITHDRAW_TO = ("withdraw to {route}", f"(withdraw|retreat) {_WHERE}")
FACE = (
    *phrases.FACE,
    "(face|turn to face|turn towards|look|watch|observe) [to|at|on|towards] ({place}|{enemy})",
    "facing {direction}",
)
MOUNT = (
    "mount",
    "(stay|remain) (mounted|aboard)",
    f"(get|put) {_INFANTRY} (back in|[back] aboard|back on)",
    f"[{_INFANTRY}] (mount [up]|remount|embark|embus|load [up]|board|saddle up|pick up|get (back in|[back] aboard))"
    f" [{_INFANTRY}|carrier|vehicle]",
)
DISMOUNT = (
    "dismount",
    f"([{_INFANTRY}] (dismount|debus|disembark|unload) [{_INFANTRY}]|(drop [off]|deploy) {_INFANTRY}"
    f"|(get|let|put|drop|kick) {_INFANTRY} (out|off|down))"
    " [(at|in|on) {route}|[right] here {here=yes}|there]",
)

CLOSE_WITH = (*phrases.CLOSE_WITH, "close to point blank [range] (of|with|on) {enemy}", "(follow|trail|tail) {enemy}")
AVOID = (
    "keep at least {distance} from {enemy}",
    "(keep|stay|remain) (at least|more than|over) {distance} [away|back|clear] (from|of) {enemy}",
    "<back> to {distance} from {enemy}",
    *phrases.AWAY_FROM,
)
FOLLOW = (
    "follow {friend} [at {distance}]",
    *(f"({form}) [(at|by) [<about>] {{distance}} [behind|back]|{{distance}} (behind|back)]" for form in phrases.FOLLOW),
    "(follow|stay|keep [station]|trail|<go>) [<about>] {distance} behind {friend}",
    "(escort|join|<go> (next to|up to|beside)) {friend}",
    "(keep station|take station|stay|keep) {distance} [to] {direction} of {friend}",
)
TAKE_COVER = (*phrases.TAKE_COVER, "hide|get out of sight")

FIRE_WITHIN = (
    "fire within {reach}",
    "[only] (fire|shoot|engage|open fire|ambush) [only] [at|on] [anything|target|enemy]"
    " [within|inside|under|range|closer than] {reach} [or less|only]",
    "(hold fire|cease fire|dont (fire|shoot|engage|open fire)|stay (hidden|quiet|silent))"
    f" (until|till|til|unless) {_ENEMY_COMES} {{reach}}",
    f"[only] (fire|shoot|engage|open fire) [only] (when|once|if) {_ENEMY_COMES} {{reach}}",
)
FIRE_AT_WILL = (
    "fire at will",
    "(fire|open fire|shoot|engage) [at|on] [will]",
    "(fire|shoot|engage) [at|on] (anything|everything|sight|enemy) [you see|in range|in sight]"
    "|weapons free|free fire|return fire",
    *phrases.FIRE_AUTO,
)
HOLD_FIRE = (*phrases.HOLD_FIRE, "(stay|keep) (hidden|quiet|silent)")
TARGET = (
    "target {targets}",
    f"(target|engage|prioritise|prioritize|prefer|aim [at|for]|(focus|concentrate) on) {_ON_WHOM}",
    "(target|engage) (none|off|any)|clear target|no target",
)
FIRE_AT = ("fire {targets}", f"(<shoot>|kill|destroy) [<at>] {_ON_WHOM}", "(fire|open fire) [at|on] (none|off|any)")
MORTARS = (
    "mortars (smoke {task=smoke}|support {task=support}|off {task=off})",
    "[use|set|switch|put] (mortar|mortars) [to|for|in|on|fire|lay]"
    " (smoke {task=smoke}|support {task=support}|<none> {task=off})",
    "[pop|fire|lay|use|make|drop|deploy|throw] smoke [screen] {task=smoke}",
    "support {task=support}|no (mortar|smoke) {task=off}",
)
GUNS_FOR = (
    "(smoke {task=smoke}|support {task=support}) {friend}",
    "([lay|drop|give|put] smoke {task=smoke}|[give] support {task=support}) [for|on|to] {friend}",
    "cover {friend} with smoke {task=smoke}",
)
GUNS_OFF = (
    "shell off",
    f"({_GUNS}|bombard|{_AIR}) [strike] [at|on] [,] (off|none|(hold|cease|check|stop) fire|stop)",
    f"(stop|cease|end|lift|call off|cancel|no [more]|hold) ({_GUNS}|{_AIR})",
)
SHELL = (
    "shell ({contact}|{place}|at will)",
    f"({_CALL} {_GUNS}|bombard) {_AIM}",
    f"(hit|pound|hammer|strike|attack|fire (at|on)) ({{contact}}|{{place}}) with [{{unit}}] {_GUNS}",
)
AIR = (
    "air ({contact}|{place}|at will)",
    f"({_CALL} {_AIR}|bomb|strafe) {_AIM}",
    f"(hit|pound|hammer|strike|attack) ({{contact}}|{{place}}) with [{{unit}}] {_AIR}",
)
