"""Every edit, by its verb."""

from collections.abc import Callable

from engine.core.commands.edits import Edit
from engine.core.reports.prose import listed
from engine.games.battletech.gm import damage, forces, placement, repair, river_course, score, terrain, visibility
from engine.games.battletech.gm.consistency import restore_consistency
from engine.games.battletech.model.state import State


def _edit(verb: str, apply: Callable[[State, str], str], usage: str) -> Edit[State]:
    def apply_and_tidy(state: State, text: str) -> str:
        done = apply(state, text)
        restore_consistency(state)
        beaten = [name for side, name in state.battle.sides.items() if not state.in_play(side)]
        warning = f" With nothing in play for {listed(beaten)}, the game will end when this phase resolves."
        return done + warning if beaten else done

    return Edit(verb, usage, apply_and_tidy)


EDITS = (
    _edit("move", placement.move, "`move UNIT to HEX [facing F]` puts it there"),
    _edit("turn", placement.turn, "`turn UNIT to FACING` faces it N, NE, SE, S, SW or NW"),
    _edit(
        "damage",
        damage.damage,
        "`damage UNIT N [LOCATION | pilot | heat]`, or `damage UNIT EQUIPMENT` for a critical hit",
    ),
    _edit("repair", repair.repair, "`repair UNIT [N] [LOCATION | EQUIPMENT | pilot | heat]`; alone, everything"),
    _edit("add", forces.add, "`add SIDE DESIGN at HEX [facing F] [gunnery N] [piloting N] [hidden] [named NAME]`"),
    _edit("remove", forces.remove, "`remove UNIT` takes it out as if it had never been there"),
    _edit("hide", visibility.hide, "`hide UNIT` holds it off the table, known only to its side"),
    _edit("reveal", visibility.reveal, "`reveal UNIT [at HEX] [facing F]` brings a hidden one on"),
    _edit("terrain", terrain.terrain, "`terrain HEX [HEX ...] KIND [level N]`, such as `heavy woods` or `water 2`"),
    _edit("score", score.set_score, "`score SIDE N`, `+N` or `-N`: tons, or in a breakthrough 'Mechs"),
    _edit("river", river_course.draw, "`river HEX [HEX ...]` redraws an ambush's river with these on its east bank"),
)
