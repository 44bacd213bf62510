"""What the GM should know that is on no map or record sheet."""

from engine.core.reports.prose import listed
from engine.games.battletech.battle import Ambush
from engine.games.battletech.board import label
from engine.games.battletech.gm.reinforcements import design_names
from engine.games.battletech.gm.riverbed import bank_line
from engine.games.battletech.gm.standing_room import pose
from engine.games.battletech.state import State


def secrets(state: State) -> list[str]:
    lines = _ambush(state, state.battle.ambush) if state.battle.ambush else []
    lines += [
        f"{state.battle.sides[mech.side]} has {mech.name} (`{mech.id}`) held off the table at {pose(mech)}."
        for mech in state.held.values()
    ]
    return [*lines, f"Designs for `add`: {listed(design_names(state))}."]


def _ambush(state: State, ambush: Ambush) -> list[str]:
    orders, name = state.secrets[ambush.side], state.battle.sides[ambush.side]
    if not orders.lair:
        return [f"{name} is choosing its hex. Once the set-up is over, `river` lets you draw the river through it."]
    if lurker := state.lurker:
        trigger = f"springs within {orders.spring_within}" if orders.spring_within else "has set no trigger"
        lair = f"{lurker.name} hides in {label(orders.lair)}, and {trigger}."
    else:
        lair = f"{name} lay in ambush in {label(orders.lair)}."
    who = "No player is told." if state.battle.river_winds else f"{name} sees the whole river, so it will see yours."
    return [
        lair,
        bank_line(state),
        "To redraw it, give `river` and a few hexes of the east bank, at most one column aside for each row apart. "
        f"They are joined up through {label(orders.lair)}, around all that has been sounded or waded. {who}",
    ]
