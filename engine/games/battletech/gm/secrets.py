"""What the GM should know that is on no map or record sheet."""

from engine.core.reports.prose import listed
from engine.games.battletech.gm.consistency import pose
from engine.games.battletech.gm.forces import design_names
from engine.games.battletech.gm.river_course import bank_line
from engine.games.battletech.model.battle import Ambush
from engine.games.battletech.model.board import label
from engine.games.battletech.model.state import State


def secrets(state: State) -> list[str]:
    lines = _ambush(state, state.battle.ambush) if state.battle.ambush else []
    lines += [
        f"{state.battle.sides[mech.side]} has {mech.name} (`{mech.id}`) held off the table at {pose(mech)}."
        for mech in state.held.values()
    ]
    return [*lines, f"Designs for `add`: {listed(design_names(state))}."]


def _ambush(state: State, ambush: Ambush) -> list[str]:
    orders, name = state.secrets[ambush.side], state.battle.sides[ambush.side]
    if not orders.hideout:
        return [f"{name} is choosing its hex. Once the set-up is over, `river` lets you draw the river through it."]
    if ambusher := state.ambusher:
        trigger = f"springs within {orders.spring_within}" if orders.spring_within else "has set no trigger"
        hideout = f"{ambusher.name} hides in {label(orders.hideout)}, and {trigger}."
    else:
        hideout = f"{name} lay in ambush in {label(orders.hideout)}."
    who = "No player is told." if state.battle.river_winds else f"{name} sees the whole river, so it will see yours."
    return [
        hideout,
        bank_line(state),
        "To redraw it, give `river` and a few hexes of the east bank, at most one column aside for each row apart. "
        f"They are joined up through {label(orders.hideout)}, around all that has been sounded or waded. {who}",
    ]
