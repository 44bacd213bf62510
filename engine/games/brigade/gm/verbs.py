"""The GM's verbs. After each, both sides look about again."""

from collections.abc import Callable

from engine.core.commands.edits import Edit
from engine.games.brigade.gm import damage, forces, placement, score, terrain, visibility
from engine.games.brigade.gm.visibility import look_again
from engine.games.brigade.model.state import State


def _edit(verb: str, usage: str, change: Callable[[State, str], str]) -> Edit[State]:
    def apply(state: State, text: str) -> str:
        done = change(state, text)
        look_again(state)
        return done

    return Edit(verb, usage, apply)


EDITS = (
    _edit("move", "`move UNIT to PLACE [facing F]` puts a stand, company or battalion there", placement.move),
    _edit("turn", "`turn UNIT to FACING` faces it north, southeast and so on, or towards a place", placement.turn),
    _edit(
        "damage",
        "`damage UNIT N` gives each stand N levels; or say disrupted, degraded or dispersed",
        damage.damage,
    ),
    _edit("repair", "`repair UNIT [N]` takes N levels off each stand, or all, even if it is dispersed", damage.repair),
    _edit(
        "add",
        "`add SIDE PLATOON at PLACE [facing F] [in COMPANY or BATTALION] [hidden] [named NAME]` brings on a stand",
        forces.add,
    ),
    _edit("remove", "`remove UNIT` takes it out of the game, and nobody scores for it", forces.remove),
    _edit("hide", "`hide UNIT` takes it off the enemy's map, and it goes to ground", visibility.hide),
    _edit("reveal", "`reveal UNIT [at PLACE]` gives the enemy a contact, wherever it is", visibility.reveal),
    _edit(
        "terrain", "`terrain PLACE KIND [WIDTH [by DEPTH]]` makes woods, town, hill, fields or clear", terrain.terrain
    ),
    _edit(
        "score",
        "`score SIDE N`, `+N` or `-N` sets the points that you give it, on top of those it earns",
        score.score,
    ),
)
