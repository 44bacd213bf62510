"""What may be typed to move a ship or a missile."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.core.commands import phrases
from engine.core.commands.slots.mixtures import Phrase
from engine.core.commands.slots.places import Compass
from engine.core.commands.slots.values import Keyword, Number
from engine.core.commands.verbs import Verb
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.orders import intents, menu, movement
from engine.games.full_thrust.orders.slots import HARD, course_toward

_TURN = "turn|come|steer|veer|swing|bear|rotate|pivot|wheel|bank|helm|(change|alter) course"
_SPEED = "(speed|velocity|vel|spd)"
_FASTER = f"accelerate|accel|speed up|(increase|raise|boost|up) {_SPEED}|increase|go faster|throttle up"
_SLOWER = (
    f"slow [down]|decelerate|decel|brake|(reduce|decrease|drop|cut|lower) [{_SPEED}]|go slower|throttle (down|back)"
)
_COURSE = "(course|heading|bearing)"
_KEEP = "(hold|keep|maintain|continue [on]|stay on|same) [same|current|present]"


def _verb(name: str, forms: str | Sequence[str], apply: Callable[..., None], does: str = "", **more: Any) -> Verb:
    return Verb(name, forms, apply, does, kind="move", repeats=True, phases={Step.PLOT}, after_stop=True, **more)


HELM = (
    _verb(
        "turn",
        ("{turn}", f"({_TURN}|go|move|make|do|plot|both|all|each|will|should) [about|round|around] [to] {{turn}}"),
        movement.turn_by,
        "turns, as in `P1` or `S2`",
        menu="Move",
        offer=menu.offering(menu.moves, menu.flights),
    ),
    _verb(
        "accelerate",
        (
            f"[{_SPEED}|thrust|accelerate|accel|move|go|both|all|each|change {_SPEED} [by]] {{change}} [{_SPEED}|thrust]",
            f"({_FASTER}) [by] {{n}} [point] | [go] {{n}} faster | faster [by] {{n}} | (add|gain) {{n}} [to] {_SPEED}",
            f"(({_SLOWER}) [by] {{n}} [point] | [go] {{n}} slower | slower [by] {{n}} | (lose|shed|drop) {{n}} {_SPEED})"
            " {change=-1}",
            f"({_SLOWER}) [by] {{change:less}}",
            "speed {unit} up [by] {n} | slow {unit} down [by] {n} {change=-1}",
            f"(full|max|maximum) (thrust|burn|acceleration|accel) [ahead] {{n={HARD}}} | accelerate hard {{n={HARD}}}",
            f"(brake hard|(full|max|maximum) (brake|deceleration)) {{n=-{HARD}}}",
        ),
        movement.change_speed,
        "changes speed, as in `+2` or `-3`",
        slots={"less": Number("the change of speed", -9999, -1, signed=True)},
    ),
    _verb(
        "speed",
        (
            "speed {speed}",
            f"[set|change|make|keep|maintain|hold|at|with|(<go>|cruise) [at|to]] {_SPEED} [to|of|at] {{speed}}",
            f"(({_FASTER}) [up] to [{_SPEED}] | [<go>] up to {_SPEED}) {{speed}} {{sense=1}}",
            f"(({_SLOWER}) [down] to [{_SPEED}] | [<go>] down to {_SPEED}) {{speed}} {{sense=-1}}",
            "slow {unit} down to [speed] {speed} {sense=-1} | speed {unit} up to [speed] {speed} {sense=1}",
            f"(set|change) {_SPEED} [to] {{speed}} for {{unit}} | to {_SPEED} {{speed}}",
        ),
        movement.set_speed,
        "comes to that speed, over as many turns as it needs",
    ),
    _verb(
        "full speed",
        "[at|<go> [at|to]|accelerate to] ((full|flank|top|max|maximum|best) speed [ahead]|full ahead|ahead (full|flank))",
        movement.full_speed,
    ),
    _verb(
        "steady",
        (
            "(steady [as (she|you) (goes|go)|on]|straight [ahead|on]|[<go>] (straight [ahead|on]|dead ahead)|dont turn"
            f"|no turn|{_KEEP} {_COURSE}|no change (in|of) {_COURSE}|no course change) {{what=heading}}",
            f"({_KEEP} {_SPEED}|no change (in|of|to) {_SPEED}|no speed change|dont change {_SPEED}) {{what=speed}}",
            f"drift|coast|hold [steady]|no (change|thrust)|keep going|carry on|continue|as before|do nothing"
            f"|{_KEEP} ({_COURSE} and {_SPEED}|{_SPEED} and {_COURSE})|stop (chase|follow|patrol|turn)",
        ),
        movement.keep_on,
    ),
    _verb(
        "stop",
        ("stop", *phrases.HOLD, "[come to|slow to|brake to] [dead|full|complete] (stop|halt|standstill)"),
        movement.stop,
    ),
    _verb(
        "how much",
        (
            f"[{_TURN}] [to] {{way}} | turn [{{way:unsaid}}]",
            f"({_FASTER}|faster) {{change=1}} | ({_SLOWER}|slower) {{change=-1}}",
        ),
        movement.ask_how_much,
        slots={"unsaid": Phrase("points", "{n} [point]", lambda n: 0, n=Number("the points"))},
    ),
    _verb(
        "course",
        (
            "course {course}",
            f"[set|change|alter|steer|take|new|on|[<go>|{_TURN}] [about|round|around] [to|onto|on]] {_COURSE} [to|of] {{course}}",
            f"(({_TURN}) [about|round|around] (to [face]|onto|towards)|steer|face|point|head) {{course}}",
            "(turn|point|head|steer) {course:compass}",
        ),
        movement.turn_to,
        "comes to that hour of the clock, over as many turns as it needs",
        slots={"compass": Phrase("a course", "{direction}", course_toward, direction=Compass())},
    ),
    _verb(
        "reverse course",
        "reverse course|turn (around|round|about|180 [degree])|come about|about (turn|face)|[do|make] (u turn|180)",
        movement.turn_about,
    ),
    _verb("fly", "fly {distance} | {turn} {distance}", movement.fly, "is how far a missile goes"),
)
_AT = "[(at [range [of]|distance [of]]|within) [<about>] {distance}]"
INTENTS = (
    _verb(
        "escape",
        ("escape", "(<go> <to>|escape (by|through|via)) exit [edge]|exit|leave table"),
        intents.escape,
        "runs for your exit edge",
    ),
    _verb(
        "chase",
        (
            "chase {enemy}",
            *phrases.CLOSE_WITH,
            "(<go> <to>|charge [at]|follow|tail|home [in] on|close range (with|to|on)) {enemy}",
        ),
        intents.close_with,
        "closes with an enemy",
    ),
    _verb("keep", phrases.KEEP_RANGE, intents.close_with, "holds that range"),
    _verb(
        "follow",
        (
            "follow {friend} [at {distance}]",
            *(f"({form}) {_AT}" for form in phrases.FOLLOW),
            f"(escort|guard|protect|screen|cover|join|rejoin|<go> <to>|match (course and speed|speed and course) with) {{friend}} {_AT}",
            "(keep|stay|remain) [within] [<about>] {distance} (of|from) {friend}",
        ),
        intents.follow,
        "keeps station on a friend",
    ),
    _verb(
        "face",
        (
            "face {enemy}",
            f"(({_TURN}) (towards|toward|to [face]|at|into)|point [bow|nose] (at|to|towards|toward)|keep (bow|nose) (on|to)) {{enemy}}",
        ),
        intents.face,
        "keeps its bow toward an enemy",
    ),
    _verb(
        "withdraw",
        (
            "withdraw [from {enemy}]",
            *phrases.WITHDRAW,
            *phrases.AWAY_FROM,
            f"({_TURN}|break) away [from {{enemy}}]|run|evade|open [up] range",
        ),
        intents.withdraw,
        "keeps away from the enemy",
    ),
    _verb("take cover", phrases.TAKE_COVER, intents.take_cover),
    _verb("patrol", phrases.PATROL, intents.patrol, "goes round those places until told otherwise"),
    _verb(
        "head",
        (
            *phrases.GO_DIRECTION,
            "<go> ((forward|forwards|ahead|straight [ahead|on]) [by|for] {distance}|{distance} (forward|forwards|ahead))",
            "{distance} {direction:cardinal}",
        ),
        intents.go_toward,
        "goes so far, and stops",
        slots={"cardinal": Keyword("a direction", {"north": "N", "east": "E", "south": "S", "west": "W"})},
    ),
    _verb(
        "go",
        ("go to {route}", *phrases.GO_TO),
        intents.go_to,
        "steers there, by any places joined with `then`, and stops",
    ),
)
