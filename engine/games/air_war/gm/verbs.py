"""The GM's edits: what may be typed, and the function that carries each out."""

from engine.core.commands.gm_language import EditLanguage, score_verb
from engine.core.commands.slots.values import Keyword
from engine.core.commands.verbs import Verb
from engine.games.air_war.gm import damage, forces, placement, terrain
from engine.games.air_war.gm.slots import SLOTS
from engine.games.air_war.model.state import State
from engine.games.air_war.rules.victory import earned_points, points_of, score_line

_WHERE = "[[to|at|in|over] {place}]"
_FACING = "[[<facing>] {facing}]"


def _set_points(state: State, side: str, points: int) -> str:
    state.gm_points[side] = points - earned_points(state, side)
    return score_line(state)


def _reveals(state: State) -> list[str]:
    hidden = (unit for own in state.secrets.values() for unit in own.hidden)
    return [f"reveal {unit}{place}" for unit in hidden for place in ("", f" at {state.towns()[0].id}")]


def _turns(state: State) -> list[str]:
    flying = (piece for side in state.battle.names for piece in state.flying(side))
    return [f"turn {piece.id} to {facing}" for piece in flying for facing in ("NE", "W")]


def _hides(state: State) -> list[str]:
    return [f"hide {piece.id}" for piece in state.pieces.values() if not piece.is_town]


def _additions(state: State) -> list[str]:
    types = (f"{side} {design.name}" for side, force in state.battle.forces.items() for design in force.designs)
    endings = ("", " hidden", *(f" at {town.id}{hidden}" for town in state.towns()[:3] for hidden in ("", " hidden")))
    return [f"add {each}{ending}" for each in types for ending in endings]


VERBS = (
    Verb(
        "move",
        ("move {unit} to {place} [facing {facing}]", f"(move|put|place) {{unit}} [to|at|in|over] {{place}} {_FACING}"),
        placement.move,
        "places an aircraft, a gun or a town",
    ),
    Verb(
        "turn",
        ("turn {unit} to {facing}", "(turn|face) {unit} [to] [<facing>] {facing}"),
        placement.turn,
        "sets an aircraft's facing",
        offer=_turns,
    ),
    Verb(
        "damage",
        ("damage {unit} {hits}", "damage {unit} ([by|for] {hits}|{harm})"),
        damage.damage,
        "gives it hits; so do `disrupted`, and for a town `damaged`",
    ),
    Verb(
        "repair",
        ("repair {unit} [{hits}]", "repair {unit} {harm}"),
        damage.repair,
        "takes back hits, or else mends all, even a wreck",
    ),
    Verb(
        "add",
        (
            "add {side} {design:type} [at {place}] [facing {facing}] [hidden {hidden=yes}] [named {name}]",
            f"add [{{side}}] {{design:type}} {_WHERE} {_FACING} [hidden {{hidden=yes}}] [(named|called) {{name}}]",
        ),
        forces.add,
        "brings on an aircraft or a gun",
        offer=_additions,
    ),
    Verb("remove", "(remove|delete) {unit}", forces.remove, "takes it out as if it had never been there"),
    Verb("hide", "hide {unit}", forces.hide, "holds it out of the game, known only to its side", offer=_hides),
    Verb(
        "reveal",
        ("reveal {unit} [at {place}]", f"reveal {{unit}} {_WHERE} {_FACING}"),
        forces.reveal,
        "brings a hidden unit on",
        offer=_reveals,
    ),
    Verb(
        "terrain",
        (
            "terrain {place} {ground} [named {name}]",
            "terrain [to|at|in|over] {place} [to] {ground} [(named|called) {name}]",
            "terrain {place} [to] {scenery}",
        ),
        terrain.terrain,
        "builds, wrecks or clears a town, with `town`, `ruins` or `open`",
        {"scenery": Keyword("the ground", {"wood|forest|field|road|hill|river|water|sea|cloud|marsh": "scenery"})},
    ),
    score_verb(lambda state: state.battle.names, points_of, _set_points),
)
EDITS = EditLanguage[State](VERBS, SLOTS)
