"""The ways to say each order. The first of each is the standard one."""

from engine.core.commands import phrases

_GO = "({mode}|<go>)"
_THEN_FACING = "[[[land|final|finally] <facing>] {compass}]"
_ENEMIES = "([any|every|all] (enemy|enemies)|{enemy})"
"""One of them, or whichever is nearest at the time."""


def _in_any_mode(*forms: str) -> tuple[str, ...]:
    """The shared forms, with `walk`, `run` and `jump` told apart: for their verb, before it, or after."""
    plain = "|".join(form.replace("<go>", "(go|move|get|head|advance)") for form in forms)
    return *(form.replace("<go>", _GO) for form in forms), f"{{mode}} [and] ({plain})|({plain}) [,] [at|by] {{mode}}"


def next_turn(forms: tuple[str, ...]) -> tuple[str, ...]:
    every = "|".join(forms)
    return (f"({every}) [,] [from|on] next (turn|move)|next turn [,] ({every})",)


STEPS = (
    "{mode} {steps}",
    f"[{_GO}] {{steps}}",
    "[go|move] {steps} [,] [at|by] {mode}",
    f"{_GO} {{distance}}",
    "(<back>|backpedal) {distance} {backward=yes}",
)
TURN_ROUND = ("[{mode}] (turn (around|round|about)|about (face|turn)|spin around|[turn|do] 180 [degrees])",)
GO_TO = (
    "{mode} to {route} [facing {compass}]",
    *(f"({form}) {_THEN_FACING}" for form in _in_any_mode(*phrases.GO_TO)),
    f"{{mode}} (in|on|at) {{route}} {_THEN_FACING}",
    f"[<go>] at {{mode}} <to> {{route}} {_THEN_FACING}",
    f"{{route}} for {{unit}} [[,] [at] {{mode}}] {_THEN_FACING}",
)
HEAD = _in_any_mode(*phrases.GO_DIRECTION)
FACE = (
    "face {compass}",
    "face {towards}",
    "[{mode}|go|move] (<facing>|look|point|turn|wheel|rotate|pivot) [[and|to] face] [to|towards|toward] {compass}",
    "[{mode}] (<facing>|(turn|rotate|pivot) ([and|to] face|to|towards|toward)|look at) {towards}",
)
DROP = ("[{mode}] (drop [prone|down|to ground]|(go|fall|get|lie) (prone|down)|lay down|prone|hit (dirt|deck))",)
GET_UP = ("get up [facing {compass}]", f"(get [back] up|stand [back] [up]|get (on|to) feet) {_THEN_FACING}")
STAY = (
    "stay put",
    f"({'|'.join(phrases.HOLD)}) [{{compass}}]",
    "(stay|remain|hold|stand|keep) (prone|down|stationary)|stand (put|position|here)",
    "(leave|keep) {unit} (where (it|he|she|they) (is|are)|in place|still|put|there)",
    "sit still|do nothing|pass|stationary",
)
EXIT = (
    "exit",
    f"[{_GO}] ([<to>] exit|leave|off|escape) [map|board|table|battle|field] [[to|by|via] ({{direction}}|home) [edge]]",
    "(flee|retreat|withdraw) [from|off] (map|board|table|battle|field)",
)
EJECT = ("eject", "(punch|bail) out|abandon [mech]|eject pilot")
AUTO_EJECT = ("auto eject {policy}", "([set] (auto eject|autoeject|ejection [policy]) [to|is]|eject) {policy}")
BOOST = ("with {boosts}", "[using|use|engage|activate|switch on] {boosts} [on]")
LAYER = ("{layer}",)
CHARGE = (
    "charge {target}",
    "[full (tilt|speed)|running] (charge|ram|smash into|barge|bodycheck|tackle|slam|crash|plow|plough) [at|on|into]"
    " {target} [[by|via] {steps}]",
)
DFA = (
    "dfa {target} {jumps=yes}",
    "((dfa|death [from above]) [at|on|onto]|(jump|land|leap|drop) (on [top of]|onto)) {target} [head] {jumps=yes}",
)
ENTER = ("enter {entry}", f"(enter|deploy|start|come (on|in)) [at|in|into|to|on|from] {{entry}} {_THEN_FACING}")
BEHIND = (
    "go behind {enemy}",
    f"{_GO} [to|in|around] behind {{enemy}}",
)
CLOSE_WITH = _in_any_mode(
    phrases.CLOSE_WITH[0],
    *(form.replace("{enemy}", _ENEMIES) for form in phrases.CLOSE_WITH),
    f"(keep|stay|remain) within {{distance}} (of|from) {_ENEMIES}",
    f"(<go> (<to>|adjacent to|beside|into melee [range] with)|follow|rush) {_ENEMIES}",
    "close [in] to [range] {distance} (of|from|on|with) {enemy}",
    f"(push|press|drive|bear down) [on|up] (towards|toward) {_ENEMIES}",
    "get [right] [up] (in {enemy} face|on top of {enemy})",
    "advance|close in|close (range|distance)",
)
FOLLOW = _in_any_mode(
    *phrases.FOLLOW,
    "(escort|join|guard|support|<go> (to|towards|toward|next to|near)) {friend}",
    "(keep|stay|remain|<go>) within {distance} (of|from) {friend}",
    "follow {friend} (at|within) {distance}",
)
KEEP_RANGE = _in_any_mode(
    *(
        form.replace("at least", "at least {or_more=yes}").replace("|least|", "|least {or_more=yes}|")
        for form in phrases.KEEP_RANGE
    ),
    "(keep|stay|remain|<go>) [at least {or_more=yes}] {distance} [or more [hex] {or_more=yes}] [away]"
    f" from {_ENEMIES}",
    "(keep|hold|maintain) (range|distance) (to|from|with) {enemy} at [<about>] {distance}",
    f"(keep|stay|remain|<go>) (more than|over|beyond) {{distance}} [away] from {_ENEMIES} {{beyond=yes}}",
)
WITHDRAW = _in_any_mode(
    *phrases.WITHDRAW,
    phrases.AWAY_FROM[0],
    f"(<back>|<go> away|run|flee|(keep|stay) away) from {_ENEMIES}",
    *phrases.AWAY_FROM[1:],
    "(<go>|keep|stay) out of range [of {enemy}]",
)
TAKE_COVER = _in_any_mode(
    *phrases.TAKE_COVER,
    "(<go> [<to>|in]|hide in|take cover in|find) [some|<nearest>] [heavy {density=2}] (woods|wood|trees|forest)",
)
PATROL = _in_any_mode(*phrases.PATROL)

_SHOOT = (
    "(<shoot>|launch|lob|dump|unleash|use|let loose|throw|put|rain|send|loose|empty|pump|salvo|ripple"
    "|split fire) [(volley|salvo) of]"
)
_AT = "(<at>|to)"
_ALL = (
    "(all [weapon|gun]|everything [it has|(ive|weve|hes|its) got|(i|we) have]|every [last|single]"
    " (weapon|gun)|whole lot|works)"
)
_REST = "(rest [of weapon]|everything else|(remaining|other) weapon|others)"
_ANY_HEAT = "[,] [and] ((ignore|regardless of|[i] dont care about|screw|damn|forget|no matter) heat|heat be damned)"


def _firing(weapons: str, ending: str = "") -> tuple[str, ...]:
    return (
        f"{_SHOOT} [with] [only] {weapons} [only] [{_AT}] {{target}} {ending}",
        f"{weapons} [from {{unit}}] [{_AT}] {{target}} {ending}",
        f"<shoot> [{_AT}] {{target}} [,] ((with|using) [only] {weapons} [only]|only {weapons}|{weapons} only) {ending}",
    )


FIRE = ("fire {target}", "<shoot> [weapon] [<at>] {target}")
_LOADED = "[,] (with|using|at|on) {setting}"
FIRE_LOADED = (
    "fire [all {alpha=yes}] at {target} with {setting}",
    f"<shoot> [{_ALL} {{alpha=yes}}] [<at>] {{target}} {_LOADED}",
    f"alpha [strike] [<at>] {{target}} {_LOADED} {{alpha=yes}}",
)
FIRE_AMMO = ("fire {setting} at {target}", f"{_SHOOT} {{setting}} {_AT} {{target}}", "double tap {target} {setting=2}")
FIRE_UNAIMED = ("fire|shoot|open fire",)
FIRE_ALL = (
    "fire all at {target} {alpha=yes}",
    *_firing(f"({_ALL}|[full] alpha [strike]|full (salvo|volley|broadside))", f"[{_ANY_HEAT}] {{alpha=yes}}"),
    f"(go all out (on|at) {{target}}|give {{target}} {_ALL}) [{_ANY_HEAT}] {{alpha=yes}}",
    f"<shoot> [<at>] {{target}} {_ANY_HEAT} {{alpha=yes}}",
)
FIRE_REST = ("fire [all {alpha=yes}] rest at {target}", *_firing(f"[all {{alpha=yes}}] {_REST}"))
FIRE_WEAPONS = (
    "fire [all but {all_but=yes}] {weapons} at {target}",
    *_firing(f"[{_ALL} (but|except [for]) {{all_but=yes}}] {{weapons}}", f"[{_ANY_HEAT}]"),
    "<shoot> [<at>] {target} [,] ([but] (no|not|not with)|without|except) {weapons} {all_but=yes}",
)
HOLD_FIRE = ("hold fire", *phrases.HOLD_FIRE, "hold|pass|do nothing|cool (down|off)|fire nothing|skip (fire|shoot)")
TWIST = (
    "twist {twist}",
    "([torso] twist [torso]|(rotate|turn|swing|swivel|pivot) [{unit}] torso|swivel|torso) [to] {twist}",
    "(no|dont) [torso] twist {straight=yes}",
)
FLIP = ("flip [arms]",)


def _blow(name: str, verbs: str, tool: str = "", *, is_one_sided: bool = True) -> tuple[str, ...]:
    limb = "[[with] ({limb}|(both|left and right) [arm|fist|hand|leg])]" if is_one_sided else ""
    forms = [f"{name} {{victim}}", f"({verbs}) {limb} [at|on] {{victim}}", f"({verbs}) [at|on] {{victim}} {limb}"]
    forms += [f"give {{victim}} ({verbs})", f"({verbs}) [at|on] {{victim}} with {name}"]
    if is_one_sided:
        forms.append(f"[throw|land|deliver] {{limb}} ({verbs}) [at|on|to] {{victim}}")
        forms.append(f"give {{victim}} {{limb}} ({verbs})")
    with_tool = (
        f"(hit|attack|strike|chop|smash|whack|bash) {{victim}} with ({tool})",
        f"(swing|use) ({tool}) (at|on) {{victim}}",
    )
    return (*forms, *with_tool) if tool else tuple(forms)


BLOWS = {
    "punch": (
        *_blow("punch", "[double] punch|slug|sock|deck|jab|hook|uppercut|haymaker|(throw|land) punch", "fist"),
        "punch {victim} twice",
    ),
    "kick": (*_blow("kick", "kick|stomp|boot|punt|stamp"), "(kick|boot) {victim} in (leg|shin|knee|ankle)"),
    "push": (*_blow("push", "push|shove", is_one_sided=False), "(push|shove) {victim} (back|away|over)"),
    "club": _blow("club", "club", "club|tree", is_one_sided=False),
    "hatchet": _blow("hatchet", "hatchet|axe|chop|hack|cleave", "hatchet|axe|ax"),
    "sword": _blow("sword", "sword|slash|slice", "sword|katana"),
    "blade": _blow("blade", "[retractable] blade|stab", "[retractable] blade"),
    "mace": _blow("mace", "mace|bludgeon", "mace"),
}
NO_MELEE = ("no melee", "(no|dont|skip) (melee|physical|punch|kick) [attack]")
FIND_CLUB = ("find club", "(find|grab|get|pick up|look for|uproot) club|(grab|pick up|uproot) tree")
HEAT = (
    "heat limit {limit}",
    "[set|with|within|keep|limit|cap] [max|maximum] heat [limit|max|cap] [to|of|at|up to] {limit}"
    " [max|or (under|less|below|lower)]",
    "[set] [max|maximum] heat [limit|max|cap] (for|of|on) {unit} [is|to|at] {limit}",
    "(run|go|allow|heat) up to {limit} heat [from now on]|(run|go) (hot|as hot) (as|to|up to) {limit}",
    "(keep heat|stay|keep) (under|below) {limit} [heat] {below=yes}",
    "(dont (go (over|above|past)|exceed)|no more than|max|up to) {limit} heat",
)
TARGET = ("target {target}", "(target|prioritise|prioritize|prefer) [at|on] {target}", "target (none|any|off)")

_HOW_LONG = "[,] [[for] (this|1) turn [only] {once=yes}|from now on|always|until further notice]"
SET = (
    "set {weapons} to {setting:loose} [this turn {once=yes}]",
    f"(set|switch|change|load|put|reload) {{weapons}} [ammo] (to|with|on|at) {{setting:loose}} {_HOW_LONG}",
    f"{{weapons}} ([set|switch] to|load|ammo) {{setting:loose}} {_HOW_LONG}",
    f"[set] {{weapons}} [use|fire] {{setting}} {_HOW_LONG}",
    f"(load|(switch|change|set) [ammo] to|ammo) {{setting:loose}} [(in|into|for|on) {{weapons}}] {_HOW_LONG}",
    f"[use|prefer|select|set] {{setting}} [(in|for|on|with|from) {{weapons}}] {_HOW_LONG}",
)
SWITCH = (
    "{gear} (off {on=no}|on {on=yes})",
    "[turn|switch|set|put|keep|leave|shut] {gear} [back] [to] (off {on=no}|on {on=yes})",
    "((turn|switch|shut|power) (off|down)|disable|deactivate|disengage|drop|cut|no|dont use) {gear} {on=no}",
    "((turn|switch|power) [back] (on|up)|enable|activate|engage|use) {gear} {on=yes}",
)
UNJAM = (
    "unjam",
    "(unjam|un jam|(clear|fix|free) jammed) [{weapons}|gun|weapon]",
    "(clear|fix|free) ([{weapons}] (jam|stoppage)|(jam|stoppage) (in|on) {weapons})|clear {weapons}",
)
CHARGE_CAPACITOR = (
    "charge {weapons}",
    "(charge|recharge|prime) [up] ({weapons} [capacitor|cap]|(capacitor|cap) [(of|on|for) {weapons}])",
)

HIDE = ("hide {hideout}", "(hide|wait|lurk|set up|lie in wait|submerge) (at|in|into|to) {hideout}")
_SPRING = "(spring [ambush|trap]|appear|ambush|surface|emerge|rise [up]|come (out|up)|pop up|reveal [yourself])"
APPEAR = ("appear", f"{_SPRING} {_THEN_FACING}")
SPRING = (
    "spring within {trigger}",
    f"{_SPRING} [when|if|once] [any] [enemy|they|anyone] [is|are|come|get] (within|at [range]) {{trigger}}",
    "(attack|fire|open fire|strike) (when|if|once) [any] (enemy|they|anyone) (is|are|come|get) within {trigger}",
    f"{_SPRING} (never|off)",
)
STAY_HIDDEN = (
    "stay hidden",
    "(stay|remain|keep|hold|wait) (hidden|hiding|submerged|underwater|under)",
    "hide|lie low|not yet|dont (appear|spring|surface)",
)
