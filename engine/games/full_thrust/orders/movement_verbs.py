"""What may be typed to move a ship or a missile."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.core.commands import phrases
from engine.core.commands.slots.mixtures import Phrase
from engine.core.commands.slots.values import Number
from engine.core.commands.verbs import Verb
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.orders import menu, movement
from engine.games.full_thrust.orders.slots import COMPASS_COURSE, HARD, WRITTEN_TURN

TURN_WORDS = "turn|come|steer|veer|swing|bear|rotate|pivot|wheel|bank|helm|(change|alter) course"
_SPEED = "(speed|velocity|vel|spd)"
_FASTER = f"accelerate|accel|speed up|(increase|raise|boost|up) {_SPEED}|increase|go faster|throttle up"
_SLOWER = (
    f"slow [down]|decelerate|decel|brake|(reduce|decrease|drop|cut|lower) [{_SPEED}]|go slower|throttle (down|back)"
)
_EACH = "both|all|each|will|should"
_ROUND = "[about|round|around]"
_COURSE = "(course|heading|bearing)"
_KEEP = "(hold|keep|maintain|continue [on]|stay [on]|same) [same|current|present]"


def movement_verb(
    name: str, forms: str | Sequence[str], apply: Callable[..., None], does: str = "", **more: Any
) -> Verb:
    return Verb(name, forms, apply, does, kind="move", repeats=True, phases={Step.PLOT}, after_stop=True, **more)


HELM = (
    movement_verb(
        "turn",
        ("{turn}", f"({TURN_WORDS}|go|move|make|do|plot|{_EACH}) {_ROUND} [to] {{turn}}"),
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
            "(thrust|burn) {n}",
            f"({_FASTER}) [by] {{n}} [point] | [go] {{n}} faster | faster [by] {{n}} | (add|gain) {{n}} [to] {_SPEED}",
            f"(({_SLOWER}) [by] {{n}} [point] | [go] {{n}} slower | slower [by] {{n}}) {{change=-1}}",
            f"(lose|shed|drop) {{n}} {_SPEED} {{change=-1}}",
            f"({_SLOWER}) [by] {{change:less}}",
            "speed {unit} up [by] {n} | slow {unit} down [by] {n} {change=-1}",
            f"(full|max|maximum) (thrust|burn|acceleration|accel) [ahead] {{n={HARD}}} | accelerate hard {{n={HARD}}}",
            f"(({_FASTER}) {{n={HARD}}}|({_SLOWER}) {{n=-{HARD}}}) as (much|hard) as (possible|(you|she|it) can)",
            f"(brake hard|(full|max|maximum) (brake|deceleration)) {{n=-{HARD}}}",
        ),
        movement.change_speed,
        "changes speed, as in `+2` or `-3`",
        slots={"less": Number("the change of speed", -9999, -1, signed=True)},
    ),
    movement_verb(
        "speed",
        (
            "speed {speed}",
            "{speed:written_speed}",
            f"[set|change|make|keep|maintain|hold|at|with|(<go>|cruise) [at|to]] {_SPEED} [to|of|at] {{speed}}",
            f"(({_FASTER}) [up] to [{_SPEED}] | [<go>] up to {_SPEED}) {{speed}} {{sense=1}}",
            f"(({_SLOWER}) [down] to [{_SPEED}] | [<go>] down to {_SPEED}) {{speed}} {{sense=-1}}",
            f"(bring|take|get) ({_SPEED} [up|down] to|[her|it] [up|down] to {_SPEED}) {{speed}}",
            "slow {unit} down to [speed] {speed} {sense=-1} | speed {unit} up to [speed] {speed} {sense=1}",
            f"(set|change) {_SPEED} [to] {{speed}} for {{unit}} | to {_SPEED} {{speed}}",
        ),
        movement.set_speed,
        "comes to that speed, over as many turns as it needs",
    ),
    movement_verb(
        "full speed",
        (
            "full speed | full ahead | ahead (full|flank)",
            "[at|<go> [at|to]|accelerate to] (full|flank|top|max|maximum|best) speed [ahead]",
        ),
        movement.full_speed,
    ),
    movement_verb(
        "steady",
        (
            "steady {what=heading}",
            "(steady [as (she|you) (goes|go)|on]|straight [ahead|on]|[<go>] (straight [ahead|on]|dead ahead)|dont turn"
            f"|no turn|{_KEEP} {_COURSE}|no change (in|of) {_COURSE}|no course change) {{what=heading}}",
            f"({_KEEP} {_SPEED}|no change (in|of|to) {_SPEED}|no speed change|dont change {_SPEED}) {{what=speed}}",
            f"drift|coast|hold [steady]|no (change|thrust)|keep going|carry on|continue|as before|do nothing|cut engine"
            f"|{_KEEP} ({_COURSE} and {_SPEED}|{_SPEED} and {_COURSE})|stop (chase|follow|patrol|turn)",
        ),
        movement.keep_on,
    ),
    movement_verb(
        "stop",
        ("stop", *phrases.HOLD, "[(come|slow [down]|brake) to] [dead|full|complete] (stop|halt|standstill)"),
        movement.stop,
    ),
    movement_verb(
        "how much",
        (
            "turn {way}",
            f"[{TURN_WORDS}] [to] {{way}} | turn [{{way:unsaid}}]",
            f"({_FASTER}|faster) [bit|little] {{change=1}} | ({_SLOWER}|slower) [bit|little] {{change=-1}}",
        ),
        movement.ask_how_much,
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
        ),
        movement.turn_to,
        "comes to that hour of the clock, over as many turns as it needs",
        slots={"compass": COMPASS_COURSE},
    ),
    movement_verb(
        "reverse course",
        "reverse course|turn (around|round|about|180 [degree])|come about|about (turn|face)|[do|make] (u turn|180)",
        movement.turn_about,
    ),
    movement_verb(
        "fly",
        "fly {distance} | [turn] {turn:written} {distance}",
        movement.fly,
        "is how far a missile goes",
        slots={"written": WRITTEN_TURN},
    ),
)
