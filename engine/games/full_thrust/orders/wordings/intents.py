"""What may be typed to give a ship's helmsman a goal."""

from engine.core.commands import phrases
from engine.core.commands.slots.values import Keyword
from engine.games.full_thrust.orders import intents
from engine.games.full_thrust.orders.wordings.movement import TURN_WORDS, movement_verb

_AT = "[(at [range [of]|distance [of]]|within) [<about>] {distance}]"
INTENTS = (
    movement_verb(
        "escape",
        ("escape", "(<go> <to>|escape (by|through|via)) exit [edge]|exit|leave table"),
        intents.escape,
        "runs for your exit edge",
    ),
    movement_verb(
        "follow",
        (
            "follow {friend} [at {distance}]",
            *(f"({form}) {_AT}" for form in phrases.FOLLOW),
            f"(escort|guard|protect|screen|cover|join|rejoin) {{friend}} {_AT}",
            "(tuck|slot|drop|fall|pull) (in|up) (behind|beside|alongside|with|next to) {friend}"
            " | fly (wing|formation) (on|with) {friend}",
            "match (course and speed|speed and course) with {friend}",
        ),
        intents.follow,
        "keeps station on a friend",
    ),
    movement_verb(
        "chase",
        (
            "chase {enemy}",
            *phrases.CLOSE_WITH,
            "(close|<go>) [in] to [within] [<about>] {distance} [range] (of|from) {enemy} [and (stay|hold) [there]]",
            "(<go> <to>|charge [at]|follow|tail|home [in] on|close range (with|to|on)) {enemy}",
            "send {unit} after {enemy}",
        ),
        intents.close_with,
        "closes with an enemy",
    ),
    movement_verb("keep", phrases.KEEP_RANGE, intents.close_with, "holds that range"),
    # These words might name a group of either side. The enemy's is meant, so they come after the two verbs above.
    movement_verb(
        "follow",
        ("<go> <to> {friend}", "(keep|stay|remain) [within] [<about>] {distance} (of|from) {friend}"),
        intents.follow,
    ),
    movement_verb(
        "face",
        (
            "face {enemy}",
            f"({TURN_WORDS}) (towards|toward|to [face]|at|into) {{enemy}}",
            "(aim|bring|put|get|swing) (bow|nose) [round|around] (at|on|to|onto|towards) {enemy}",
            "(point [bow|nose] (at|to|towards|toward)|keep (bow|nose) (on|to)) {enemy}",
        ),
        intents.face,
        "keeps its bow toward an enemy",
    ),
    movement_verb(
        "withdraw",
        (
            "withdraw [from {enemy}]",
            *phrases.WITHDRAW,
            *phrases.AWAY_FROM,
            "(get|pull|stay|keep) [her|it] out of (fight|range|trouble|danger|battle|harms way)",
            f"({TURN_WORDS}|break) away [from {{enemy}}]|keep (away|clear|distance)|run|evade|open [up] range",
        ),
        intents.withdraw,
        "keeps away from the enemy",
    ),
    movement_verb("take cover", phrases.TAKE_COVER, intents.take_cover),
    movement_verb("patrol", phrases.PATROL, intents.patrol, "goes round those places until told otherwise"),
    movement_verb(
        "head",
        (
            *phrases.GO_DIRECTION,
            "<go> <to> {direction}",
            "(<go> (ahead|straight [ahead|on])|[<go>] forward) [by|for] {distance}",
            "<go> {distance} ahead | [<go>] {distance} forward",
            "{distance} {direction:cardinal}",
        ),
        intents.go_toward,
        "goes so far, and stops",
        slots={"cardinal": Keyword("a direction", {"north": "N", "east": "E", "south": "S", "west": "W"})},
    ),
    movement_verb(
        "go",
        ("go to {route}", *phrases.GO_TO),
        intents.go_to,
        "steers there, by any places joined with `then`, and stops",
    ),
)
