"""The edits `add` and `remove`."""

from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.battletech.gm.consistency import all_mechs, pose, require_hideout
from engine.games.battletech.gm.ids import secret_id
from engine.games.battletech.gm.visibility import bring_on, hold, lift
from engine.games.battletech.model.ambush import facing_the_enemy
from engine.games.battletech.model.board import COMPASS
from engine.games.battletech.model.designs import Design
from engine.games.battletech.model.state import State
from engine.games.battletech.scenario.forces import new_mech
from engine.games.battletech.scenario.schema import MAX_MECHS, MechEntry
from engine.games.battletech.scenario.stock import designs_called, spellings_of, stock_designs
from engine.geometry.hexes import Hex


def add(
    state: State,
    side: str,
    design: str,
    place: Hex,
    *,
    facing: str = "",
    gunnery: int = 4,
    piloting: int = 5,
    hidden: bool = False,
    name: str = "",
) -> str:
    if key_of(name) in (key_of(each) for mech in all_mechs(state).values() for each in (mech.id, mech.name) if name):
        raise OrderError(f"A 'Mech is called {name} already. Choose another name.")
    if room_for(state, side) < 1:
        raise OrderError(f"A side may have {MAX_MECHS} 'Mechs, counting wrecks and hidden ones. `remove` one first.")
    built = _design_called(state, design)
    mech = new_mech(MechEntry(secret_id(state, side), name or built.short_name, "", gunnery, piloting), side, built)
    mech.at, mech.facing = place, COMPASS.index(facing) if facing else facing_the_enemy(state, side, place)
    if hidden:
        hold(state, mech)
        return f"{mech.name} (`{mech.id}`) is held off the table at {pose(mech)}, until `reveal {mech.id}`."
    bring_on(state, mech, place)
    return f"{mech.name} (`{mech.id}`, {built.name}) joins {state.battle.sides[side]} in {pose(mech)}."


def room_for(state: State, side: str) -> int:
    return MAX_MECHS - sum(mech.side == side for mech in all_mechs(state).values())


def own_designs(state: State) -> list[Design]:
    return [*state.spare_designs, *(mech.design for mech in all_mechs(state).values())]


def design_names(state: State) -> list[str]:
    return sorted({design.name for design in (*own_designs(state), *stock_designs())})


def design_spellings(state: State) -> dict[str, str]:
    designs = (*own_designs(state), *stock_designs())
    return {text: text for design in designs for text in spellings_of(design)}


def _design_called(state: State, typed: str) -> Design:
    found = designs_called(typed, own_designs(state))
    if len(found) > 1:
        raise OrderError(f"That could be {listed((f'`{design.name}`' for design in found), 'or')}. Say which.")
    return found[0]


def remove(state: State, unit: str) -> str:
    mech = all_mechs(state)[unit]
    if mech is state.ambusher:
        require_hideout(state)
    if not state.held.pop(mech.id, None):
        lift(state, mech)
    if mech.design not in (*stock_designs(), *state.spare_designs):
        state.spare_designs.append(mech.design)
    return f"{mech.name} is out of the game."
