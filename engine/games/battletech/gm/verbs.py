"""Every edit, by its verb."""

from collections.abc import Callable

from engine.core.commands.edits import Edit
from engine.core.reports.prose import listed
from engine.games.battletech.gm import harm, landscape, placing, reinforcements, repairs, riverbed, scoring
from engine.games.battletech.gm.upkeep import tidy
from engine.games.battletech.state import State


def _edit(verb: str, apply: Callable[[State, str], str], usage: str) -> Edit[State]:
    def apply_and_tidy(state: State, text: str) -> str:
        done = apply(state, text)
        tidy(state)
        beaten = [name for side, name in state.battle.sides.items() if not state.in_play(side)]
        warning = f" With nothing in play for {listed(beaten)}, the game will end when this phase resolves."
        return done + warning * bool(beaten)

    return Edit(verb, usage, apply_and_tidy)


EDITS = (
    _edit("move", placing.move, "`move UNIT to HEX [facing F]` puts it there"),
    _edit("turn", placing.turn, "`turn UNIT to FACING` faces it N, NE, SE, S, SW or NW"),
    _edit(
        "damage",
        harm.damage,
        "`damage UNIT N [LOCATION | pilot | heat]`, or `damage UNIT EQUIPMENT` for a critical hit",
    ),
    _edit("repair", repairs.repair, "`repair UNIT [N] [LOCATION | EQUIPMENT | pilot | heat]`; alone, everything"),
    _edit(
        "add", reinforcements.add, "`add SIDE DESIGN at HEX [facing F] [gunnery N] [piloting N] [hidden] [named NAME]`"
    ),
    _edit("remove", placing.remove, "`remove UNIT` takes it out as if it had never been there"),
    _edit("hide", placing.hide, "`hide UNIT` holds it off the table, known only to its side"),
    _edit("reveal", placing.reveal, "`reveal UNIT [at HEX] [facing F]` brings a hidden one on"),
    _edit("terrain", landscape.terrain, "`terrain HEX [HEX ...] KIND [level N]`, such as `heavy woods` or `water 2`"),
    _edit("score", scoring.set_score, "`score SIDE N`, `+N` or `-N`: tons, or in a breakthrough 'Mechs"),
    _edit("river", riverbed.draw, "`river HEX [HEX ...]` redraws an ambush's river with these on its east bank"),
)
