"""The hexes that an order may name now, which the map shades and numbers."""

from engine.games.battletech.model.ambush import is_hiding
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.forecast import entry_hexes, rested
from engine.games.battletech.model.movement.reach import PILOT_MP, landings
from engine.games.battletech.model.plan import Plan
from engine.games.battletech.model.view import Step, View
from engine.geometry.hexes import Hex


def reach_of(view: View, mech: Mech, most_mp: int = 99) -> dict[Hex, Mode]:
    """The free hexes in which it could end a move, each with the first of walk, run and jump that gets there."""
    modes: dict[Hex, Mode] = {}
    taken = {each.at for each in view.active()}
    for landing in () if mech.is_immobile else landings(view, rested(mech), most_mp):
        if landing.at not in taken:
            modes.setdefault(landing.at, landing.mode)
    return modes


def nameable(view: View, plan: Plan) -> list[Hex]:
    """Where the side may hide or enter, or where those of its 'Mechs that still await an order can go."""
    if view.step is Step.PREPARE and view.side and (ambush := view.battle.ambush):
        return [at for at in view.board.grid if at[0] <= ambush.last_hideout] if is_hiding(view) else entry_hexes(view)
    is_to_move = view.step is Step.LURK or (
        view.step is Step.MOVE and view.activations[view.activation][0] == view.side
    )
    waiting = [mech for mech in view.unmoved(view.side) if mech.id not in plan.moves] if is_to_move else []
    return sorted({place for mech in waiting for place in reach_of(view, mech, PILOT_MP)})
