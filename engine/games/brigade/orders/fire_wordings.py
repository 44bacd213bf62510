"""The ways in which players word orders about fire of all kinds. The first of each is the standard one."""

from engine.core.commands import phrases

_THEY = "[they|theyre|them|it|its|enemy|enemies|target|something|anything|anyone|range]"
_COME = "[are|is|come|get|close|drops] [closer than|within|inside|under|at|to]"
_SHOOT = "(fire|shoot|engage|open fire|open up)"
_SILENT = f"(hold fire|cease fire|dont {_SHOOT}|no (fire|shoot)|(stay|keep) (hidden|quiet|silent)|weapons (tight|hold))"
_GUNS = "(artillery|arty|guns|barrage|fire mission|fire support|shell|bombardment|battery|howitzer|stonk|indirect fire)"
_SHELL = "(shell|bombard|stonk|plaster|pound|hammer|flatten|blast|hit|target|strike|fire|open up)"
_AIR = "(air [strike|support|attack|raid]|airstrike|aircraft|planes|jets|cas|bombers|fast movers|close air support)"
_CALL = (
    "[call [in|for|down|up]|put|drop|rain|request|send [in]|bring [down|in]|use|fire|lay [down]|want|need|get|shift]"
)
_AIM = "[at|on|onto|to|against|into|over] [{contact}|{place}|will|any]"
_AT = "({contact}|{place})"
_ON_WHOM = "({targets} [first]|[{kind} (at|in)|enemy (at|in)] {place})"
_SMOKE = "(smoke [screen|cover]|smokescreen)"

FIRE_WITHIN = (
    "fire within {reach}",
    f"[only] ({_SHOOT}|[set|lay|set up] ambush) [only] [at|on] [anything|target|enemy]"
    " [within|inside|under|range [of]|closer than] {reach} [range] [or (less|closer)|only]",
    f"({_SILENT} (until|till|til|unless)|[only] {_SHOOT} [only] (when|once|if)) {_THEY} {_COME} {{reach}} [away|range]",
    f"({_SILENT}) [at] [anything] (beyond|past|over|outside) {{reach}}",
    f"(let|wait (until|till|for)) {_THEY} [to] {_COME} {{reach}} [,] (before [you]|then|and [then]) {_SHOOT}",
    "[set] (engagement|ambush|firing|max) range [to|is] {reach}",
)
FIRE_AT_WILL = (
    "fire at will",
    "(fire|open fire|shoot|engage) [at|on] [will]",
    f"[[you] may|(free|clear|cleared|permission) to] {_SHOOT} [freely|away|as you (like|please|see fit|bear)]",
    f"{_SHOOT} [at|on] (anything|everything|whatever|sight|enemy|targets of opportunity)"
    " [you [can] see|in range|in sight|[that] moves]",
    "(weapons|guns) (free|hot)|free fire|return fire|go loud",
    *phrases.FIRE_AUTO,
)
_QUIET = "((stay|keep|remain) (hidden|quiet|silent|concealed)|(eyes|observe|watch) only)"
HOLD_FIRE = (
    *(form.replace("|attack", "") for form in phrases.HOLD_FIRE),  # Here an attack is a mission.
    f"{_QUIET} [[,] [and] {_SILENT}]",
    f"{_SILENT} [,] [and] {_QUIET}",
)
TARGET = (
    "target {targets}",
    f"(target|engage|prioritise|prioritize|prefer|aim [at|for]|(focus|concentrate) on|go for|pick off) {_ON_WHOM}",
    "(fire|shoot) [<at>] {targets} first",
    "((priority|primary|main) [target]|target priority|target) [is|are|to|on] {targets}",
    "{targets} ([first] as target|(is|are) [top] priority|(has|have) priority)",
    "make {targets} [top|first] priority [target]|give {targets} priority",
    "(target|engage) (none|off|any)|clear target|no target [priority]",
)
FIRE_AT = (
    "fire {targets}",
    f"(<shoot>|brew up) [<at>] {_ON_WHOM}",
    "(take|bring|put|keep) {targets} under fire",
    "(fire|open fire) [at|on] (none|off|any)",
)
MORTARS = (
    "mortars (smoke {task=smoke}|support {task=support}|off {task=off})",
    "[use|set|switch|put|turn] (mortar|mortars) [[to] (give|provide)|to|for|in|on|fire|lay]"
    f" ({_SMOKE} {{task=smoke}}|(support [fire]|fire support|he) {{task=support}}|<none> {{task=off}}) [for {{unit}}]",
    f"[pop|fire|lay [down]|use|make|drop|deploy|throw|put (up|down)|request|need] [some] [mortar] {_SMOKE}"
    " {task=smoke} [for {unit}]",
    "support {task=support}|(request|need|call for) mortar support {task=support}",
    "(no [more]|stop|cease|dont use|(turn|switch) off) (mortar|smoke) [for you|for {unit}] {task=off}",
)
GUNS_FOR = (
    "(smoke {task=smoke}|support {task=support}) {friend}",
    f"([lay [down]|drop|give|put|fire] {_SMOKE} {{task=smoke}}|[give] support {{task=support}})"
    " [for|on|to|over|to cover] {friend}",
    "(cover|screen) {friend} with smoke {task=smoke}|give {friend} (smoke {task=smoke}|support {task=support})",
)
GUNS_OFF = (
    "shell off",
    f"({_GUNS}|bombard|{_AIR}) [strike] [at|on] [,] (off|none|(hold|cease|check|stop) fire|stop|stand down)",
    f"(stop|cease|end|lift|call off|cancel|no [more]|hold|silence) ({_GUNS}|{_AIR})",
)
SHELL = (
    "shell ({contact}|{place}|at will)",
    f"({_CALL} [some] {_GUNS} [[,] {_SHELL}]|bombard [strike|fire]|plaster) {_AIM}",
    f"{_CALL} {_GUNS} from {{unit}} (at|on|onto) {_AT}",
    f"({_SHELL}|attack) [at|on] {_AT} with [{{unit}}] {_GUNS}",
)
AIR = (
    "air ({contact}|{place}|at will)",
    f"({_CALL} [some] {_AIR} [strike|fire|hit|bomb]|bomb|strafe) {_AIM}",
    f"{_CALL} {_AIR} from {{unit}} (at|on|onto) {_AT}",
    f"(hit|pound|hammer|strike|attack|bomb) {_AT} (with [{{unit}}] {_AIR}|from air)",
)
_PRIORITY = "(priority (of|for|on) (fires|fire|shell|artillery|guns)|(fires|fire|shell|artillery) priority)"
PRIORITY = (
    "priority of fires",
    f"[has|have|get|take] {_PRIORITY}",
    f"[give|move|shift|switch|pass|transfer|assign] {_PRIORITY} [goes|is] (to|for|with) {{unit}}",
    f"give {{unit}} {_PRIORITY}",
)
