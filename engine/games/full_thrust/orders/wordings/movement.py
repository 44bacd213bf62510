"""What may be typed to move a ship or a missile."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.core.commands import phrases
from engine.core.commands.slots.mixtures import Phrase
from engine.core.commands.slots.values import Keyword, Number
from engine.core.commands.verbs import Verb
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.orders import menu, movement
from engine.games.full_thrust.orders.slots import COMPASS_COURSE, HARD, WRITTEN_TURN, joined
from engine.games.full_thrust.orders.stages import PLOT, stages

TURN_WORDS = (
    "turn|come|steer|veer|swing|bear|rotate|pivot|wheel|bank|rudder|break|yaw|angle|swerve|peel [off]|sheer [off]"
    "|jink|hook|curve|spin|nudge|ease|bring [her|it]|take (her|it)|(change|alter|adjust|shift) (course|heading)"
)
_SPEED = "(speed|velocity|vel|spd|pace)"
_FASTER = (
    f"accelerate|accel|acc|speed up|(increase|raise|boost|bump [up]|up|build [up]|pick up|crank up|push) {_SPEED} [up]"
    f"|increase|boost|[go|ahead] faster|(throttle|ramp|rev|step it|crank it|pick it) up|{_SPEED} up|punch it|gun it"
)
_SLOWER = (
    "slow [[right] down|up|it down|her down]|decelerate|decel|brake|[go] slower|(throttle|ease) (down|back"
    f"|off|up)|{_SPEED} down"
    f"|(reduce|decrease|drop|cut|lower|slacken|shed|bleed [off]|lose) [back] [{_SPEED}]|(hit|tap"
    "|apply) brake|retro [burn]"
)
_UNIT = "[point|pt|pts|inch|mu|notch]"
_OF_SPEED = f"{_UNIT} [more] [of|to|on|from|off [of]] {_SPEED}"
_THRUST = f"[use|spend|apply|burn|put] {{n}} {_UNIT} [of] thrust"
_EACH = "both|all|each|will|should"
_ROUND = "[about|round|around]"
_COURSE = "(course|heading|bearing|hdg|facing)"
_KEEP = "(hold|keep|maintain|continue [on]|stay [on]|same) [same|current|present]"


def movement_verb(
    name: str, forms: str | Sequence[str], apply: Callable[..., None], does: str = "", **more: Any
) -> Verb:
    return Verb(name, forms, apply, does, kind="move", repeats=True, after_stop=True, **{"phases": PLOT, **more})


HELM = (
    movement_verb(
        "turn",
        (
            "{turn}",
            f"({TURN_WORDS}|go|move|make|do|plot|give [me|her|it]|hang|take|execute|{_EACH}) {_ROUND} [to] {{turn}}",
        ),
        movement.turn_by,
        "turns, as in `P1` or `S2`",
        menu="Move",
        offer=menu.offering(menu.moves, menu.flights),
    ),
    movement_verb(
        "accelerate",
        (
            "{change}",
            f"[{_SPEED}|thrust|accelerate|accel|move|go|{_EACH}|change {_SPEED} [by]] {{change}} [{_SPEED}|thrust]",
            f"(thrust|burn) [forward|ahead] [by|for] {{n}}"
            f" | {_THRUST} [forward|ahead|(to|into|on|for) ({_FASTER}|{_SPEED})]",
            f"({_FASTER}) [by] ({{n}}|{{change:more}}) {_UNIT} [more] | [go] {{n}} {_UNIT} (faster|quicker)",
            f"(add|gain|put on|pile on|give [her|it|me]) {{n}} {_OF_SPEED} | add {{n}} | {{n}} more {_SPEED}",
            f"(({_SLOWER}) [by] {{n}} {_UNIT} | [go] {{n}} {_UNIT} slower"
            f" | {_THRUST} (to|on|for) ({_SLOWER})) {{change=-1}}",
            "(lose|shed|drop|cut|scrub [off]|bleed [off]|knock [off]|take off|shave [off]|dump)"
            f" {{n}} {_OF_SPEED} {{change=-1}}",
            f"((take|knock|shave) {{n}} {_UNIT} off [{_SPEED}]|(knock|take|shave) off {{n}}|{{n}}"
            f" less {_SPEED}) {{change=-1}}",
            f"{{n}} {_UNIT} [of] (acceleration|accel|(deceleration|decel|brake) {{change=-1}})",
            f"({_SLOWER}) [by] {{change:less}}",
            "speed {unit} up [by] {n} | slow {unit} down [by] {n} {change=-1}",
            f"(full|max|maximum) (thrust|burn|throttle|power|acceleration|accel) [ahead] {{n={HARD}}}"
            f" | accelerate hard {{n={HARD}}}",
            f"(({_FASTER}) {{n={HARD}}}|({_SLOWER}) {{n=-{HARD}}}) as (much|hard) as (possible|(you|she|it) can)",
            f"(brake hard|(full|max|maximum) (brake|deceleration)) {{n=-{HARD}}}",
        ),
        movement.change_speed,
        "changes speed, as in `+2` or `-3`",
        slots={
            "more": Number("the change of speed", 1, signed=True),
            "less": Number("the change of speed", -9999, -1, signed=True),
        },
    ),
    movement_verb(
        "speed",
        (
            "speed {speed}",
            f"{{speed:written_speed}} | {{speed}} {_SPEED}",
            f"({_FASTER}|{_SLOWER}|[change] {_SPEED}|go) [from] {{was:speed}} [up|down] to {{speed}}",
            "[set|change|adjust|make|keep|maintain|hold|match|reach|new|at|with|[all] ahead [at]"
            "|(<go>|cruise) [ahead] [at|to]]"
            f" {_SPEED} [is|to|of|at|(should|will|to) be] {{speed}} {_UNIT}",
            f"(({_FASTER}) [up] to [{_SPEED} [of]] | [<go>] up to {_SPEED}) {{speed}} {_UNIT} {{sense=1}}",
            f"(({_SLOWER}) [down|back] to [{_SPEED} [of]] | [<go>] down to {_SPEED}) {{speed}} {_UNIT} {{sense=-1}}",
            f"(bring|take|get) ({_SPEED} [up|down] to|[her|it] [up|down] to {_SPEED}) {{speed}} | cruise at {{speed}}",
            f"[<go>] [at] {{speed}} {_UNIT} (per|a) turn",
            "(get|have|keep) {unit} (going|moving) at [speed] {speed}",
            "slow {unit} down to [speed] {speed} {sense=-1} | speed {unit} up to [speed] {speed} {sense=1}",
            f"(set|change) {_SPEED} [to] {{speed}} for {{unit}} | to {_SPEED} {{speed}}",
        ),
        movement.set_speed,
        "comes to that speed, over as many turns as it needs",
    ),
    movement_verb(
        "full speed",
        (
            "full speed | [all] full [steam] ahead | [all] ahead (full|flank) [speed] | floor it | flat out",
            "[at|<go> [at|to]|accelerate to] (full|flank|top|max|maximum|best) speed [ahead]",
        ),
        movement.full_speed,
    ),
    movement_verb(
        "steady",
        (
            "steady {what=heading}",
            "(steady [as (she|you) (goes|go)|on]|straight [ahead|on]|[<go>] (straight [ahead|on]|dead ahead)|dont turn"
            f"|no turn|{_KEEP} {_COURSE}|no change (in|of|to) {_COURSE}|no course change) {{what=heading}}",
            f"([rudder] (amidships|midships)|(hold|keep) [her|it] (steady|straight)|dont change {_COURSE}"
            f"|{_COURSE} unchanged|without turn) {{what=heading}}",
            f"({_KEEP} {_SPEED}|no change (in|of|to) {_SPEED}|no speed change|dont change {_SPEED}) {{what=speed}}",
            f"((at|with) (same|current|present) {_SPEED}|{_SPEED} (unchanged|stays same)|constant"
            f" {_SPEED}) {{what=speed}}",
            "(drift|coast|cruise) [along|on] | (keep|carry on|continue|stay) as (is|you (are|were)|she is|before)"
            "| no (orders|manoeuvre|maneuver) | keep on going | (kill|idle) engine | engine (off|idle)",
            f"drift|coast|hold [steady]|no (change|thrust)|keep going|carry on|continue|as before|do nothing|cut engine"
            f"|{_KEEP} ({_COURSE} and {_SPEED}|{_SPEED} and {_COURSE})|stop (chase|follow|patrol|turn)",
        ),
        movement.keep_on,
    ),
    movement_verb(
        "stop",
        (
            "stop",
            *phrases.HOLD,
            f"[(come|bring [her|it]|{_SLOWER}) to] [dead|full|complete|emergency] (stop|halt|standstill|rest)",
            f"heave to|stop dead|(kill|lose|dump) [all] ({_SPEED}|momentum)",
        ),
        movement.stop,
    ),
    movement_verb(
        "how much",
        (
            "turn {way}",
            f"[{TURN_WORDS}] [to] {{way}} | turn [{{way:unsaid}}]",
            f"({_FASTER}|faster) [bit|little] {{change=1}} | ({_SLOWER}|slower) [bit|little] {{change=-1}}",
        ),
        movement.note_sense,
        slots={"unsaid": Phrase("points", "{n} [point]", lambda n: 0, n=Number("the points"))},
    ),
    movement_verb(
        "course",
        (
            "course {course}",
            f"(set|change|alter|steer|take|new) {_COURSE} [to|of] {{course}}",
            f"[<go>|{TURN_WORDS}] {_ROUND} [to|onto|on] {_COURSE} [to|of] {{course}}",
            f"(({TURN_WORDS}) {_ROUND} (to [face]|onto|towards)|steer|face|point|head) {{course}}",
            "(turn|point|head|steer) {course:compass}",
            f"({TURN_WORDS}) {_ROUND} [to] {{way}} (to|onto) [{_COURSE}] {{course}}",
            f"[new] {_COURSE} (is|(should|will|to) be) {{course}} | (point|aim) [bow|nose] (at|to|towards) {{course}}",
            f"(make|lay in|plot|put [her|it] on) {_COURSE} [of] {{course}} | (bow|nose) to {{course}}",
            f"[<go> [<to>]|at|({TURN_WORDS}) [{{way}}]] {{course:oclock}}",
        ),
        movement.turn_to,
        "comes to that hour of the clock, over as many turns as it needs",
        slots={
            "compass": COMPASS_COURSE,
            "oclock": Phrase("a course", "{n} (oclock|o clock)", lambda n: n, n=Number("the hour", 1, 12)),
        },
    ),
    movement_verb(
        "reverse course",
        "reverse course|turn (around|round|about|180 [degree])|come about|about (turn|face)|[do|make] (u turn|180)",
        movement.turn_about,
    ),
    movement_verb(
        "fly",
        "fly {distance} | (go|move) {distance} | [turn] {turn:written} {distance}",
        movement.fly,
        "is how far a missile goes",
        slots={"written": WRITTEN_TURN},
    ),
)

_VECTOR = stages(Step.PLOT, vector_only=True)
_PUSH = "(push|thruster|side thrust|strafe|slide|sidestep|shove)"
VECTOR_HELM = (
    movement_verb(
        "main drive",
        ("{n:drive}", f"[fire|use|burn] (md|main (drive|engine|burn|thrust)) [for|by|at] {{n}} {_UNIT}"),
        movement.change_speed,
        "in vector movement, burns along its facing, as in `MD4`",
        slots={"drive": joined({"md": 1})},
        phases=_VECTOR,
    ),
    movement_verb(
        "rotate",
        (
            "{turn:rotation} | ((tp|rp) {way=-1}|(ts|rs) {way=1}) {turn:n}",
            "(flip [over|end for end]|turn over|(rotate|spin|pivot|flip) 180 [degree]) {turn=6}",
        ),
        lambda order, turn, way=1: movement.turn_by(order, turn * way),
        "rotates it, as in `TP3` or `TS1`",
        slots={"rotation": joined({"tp": -1, "ts": 1, "rp": -1, "rs": 1})},
        phases=_VECTOR,
    ),
    movement_verb(
        "push",
        (
            "{n:port} {way=P} | {n:starboard} {way=S} | {n:astern} {way=R} | (pp {way=P}|ps {way=S}|pr {way=R}) {n}",
            f"{_PUSH} ([to] {{way:side}} [by] {{n}} {_UNIT}|[by] {{n}} {_UNIT} [to] {{way:side}})",
        ),
        movement.push,
        "pushes it to port, starboard or astern, as in `PP1`, `PS2` or `PR1`",
        slots={
            "port": joined({"pp": 1}),
            "starboard": joined({"ps": 1}),
            "astern": joined({"pr": 1}),
            "side": Keyword(
                "a way to push", {"port|left": "P", "starboard|right": "S", "astern|aft|back|backwards|reverse": "R"}
            ),
        },
        phases=_VECTOR,
    ),
    movement_verb(
        "facing",
        (
            "facing {course}",
            "(face|point [bow|nose] [to|at]|(rotate|pivot|spin) to [face|facing]|turn to face) {course}",
        ),
        movement.rotate_to,
        phases=_VECTOR,
    ),
)
