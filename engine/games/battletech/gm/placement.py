"""The edits `move` and `turn`."""

from engine.games.battletech.gm import river_course
from engine.games.battletech.gm.consistency import all_mechs, call_off_rams, face, pose, put
from engine.games.battletech.model.mech import Status
from engine.games.battletech.model.state import State
from engine.geometry.hexes import Hex


def move(state: State, unit: str, place: Hex, facing: str = "") -> str:
    mech = all_mechs(state)[unit]
    if facing:
        face(mech, facing)
    if mech is state.ambusher:
        return river_course.move_hideout(state, mech, place)
    call_off_rams(state, mech)
    if mech.status in (Status.HELD, Status.DESTROYED):
        mech.at, mech.trail = place, []
        return f"{mech.name}, still {mech.status}, is now at {pose(mech)}."
    put(state, mech, place)
    return f"{mech.name} is now in {pose(mech)}."


def turn(state: State, unit: str, facing: str) -> str:
    face(mech := all_mechs(state)[unit], facing)
    call_off_rams(state, mech)
    return f"{mech.name} is now in {pose(mech)}."
