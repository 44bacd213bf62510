"""Every edit: how it is written, and what it does."""

from engine.core.commands.gm_language import EditLanguage, score_verb
from engine.core.commands.verbs import Verb
from engine.core.reports.prose import listed
from engine.games.battletech.gm import damage, forces, placement, repair, river_course, terrain, visibility
from engine.games.battletech.gm.consistency import restore_consistency
from engine.games.battletech.gm.score import set_score
from engine.games.battletech.gm.slots import SLOTS, river_examples
from engine.games.battletech.model.state import State
from engine.games.battletech.rules.victory import score

_AT = "[to|at|in|into|on] {place}"
_FACING = "[[<facing>] {facing}]"
_DETAILS = "[gunnery {gunnery:skill}] [piloting {piloting:skill}] [hidden {hidden=yes}] [(named|called) {name}]"
_BUILT = "[[on|at] level {level}] [height {height}] [cf {cf}]"

VERBS = (
    Verb(
        "move",
        ("move {unit} to {place} [facing {facing}]", f"(move|put|place) {{unit}} {_AT} {_FACING}"),
        placement.move,
        "puts it there",
    ),
    Verb(
        "turn",
        ("turn {unit} to {facing}", "(turn|face|rotate) {unit} [to] [face] {facing}"),
        placement.turn,
        "faces it N, NE, SE, S, SW or NW",
    ),
    Verb(
        "damage",
        ("damage {unit} {what}", "(deal|do) {points} [point of] [damage] to {unit} [{what}]"),
        damage.damage,
        "takes points and a location, `pilot` or `heat`; or equipment, for a critical hit",
    ),
    Verb(
        "repair",
        ("repair {unit} [{what}]", "(fix|mend) {unit} [{what}]"),
        repair.repair,
        "mends points, a location, equipment, `pilot` or `heat`; alone, everything",
    ),
    Verb(
        "add",
        (
            "add {side} {design} at {place} [facing {facing}] [gunnery {gunnery:skill}] [piloting {piloting:skill}]"
            " [hidden {hidden=yes}] [named {name}]",
            f"add ({{side}} {{design}}|{{design}} (to|for) {{side}}) {_AT} {_FACING} {_DETAILS}",
        ),
        forces.add,
        "brings on a 'Mech",
    ),
    Verb("remove", "(remove|delete) {unit}", forces.remove, "takes it out as if it had never been there"),
    Verb("hide", "hide {unit}", visibility.hide, "holds it off the table, known only to its side"),
    Verb(
        "reveal",
        ("reveal {unit} [at {place}] [facing {facing}]", f"(reveal|unhide) {{unit}} [{_AT}] {_FACING}"),
        visibility.reveal,
        "brings a hidden one on",
        offer=visibility.examples,
    ),
    Verb(
        "terrain",
        (
            "terrain {hexes} {kind} [level {level}]",
            f"terrain [at|in] {{hexes}} [to|is|,] ({{kind}}|[water] (water|depth) {{depth}}) {_BUILT}",
            "terrain [at|in] {hexes} [to|is|,] (height {height} [cf {cf}]|cf {cf} [height {height}])",
            "terrain [at|in] {hexes} [to|is|,] [on|at] level {level} [{kind}|[water] (water|depth) {depth}]",
        ),
        terrain.terrain,
        "changes the ground, as in `swamp`, `water 2` or `building height 3 cf 40`",
    ),
    score_verb(lambda state: state.battle.sides, score, set_score, "its tons, or in a breakthrough its 'Mechs"),
    Verb(
        "river",
        ("river {hexes}", "river (through {hexes}|straight)"),
        river_course.draw,
        "redraws an ambush's river with these on its east bank",
        offer=river_examples,
    ),
)


def _tidy(state: State, done: str) -> str:
    restore_consistency(state)
    if beaten := [name for side, name in state.battle.sides.items() if not state.in_play(side)]:
        return f"{done} With nothing in play for {listed(beaten)}, the game will end when this phase resolves."
    return done


EDITS = EditLanguage[State](VERBS, SLOTS, tidy=_tidy)
