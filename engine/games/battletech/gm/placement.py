"""The edits `move` and `turn`."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.games.battletech.gm import river_course
from engine.games.battletech.gm.consistency import call_off_rams
from engine.games.battletech.gm.positions import face, pose, put, take_mech
from engine.games.battletech.model.mech import Status
from engine.games.battletech.model.state import State
from engine.games.battletech.orders.places import take_direction, take_facing, take_hex


def move(state: State, text: str) -> str:
    mech = take_mech(state, words := Words(text))
    place, facing = take_hex(words, state.board.grid), take_facing(words)
    expect_end(words)
    if facing is not None:
        face(mech, facing)
    if mech is state.ambusher:
        return river_course.move_hideout(state, mech, place)
    call_off_rams(state, mech)
    if mech.status in (Status.HELD, Status.DESTROYED):
        mech.at, mech.trail = place, []
        return f"{mech.name}, still {mech.status}, is now at {pose(mech)}."
    put(state, mech, place)
    return f"{mech.name} is now in {pose(mech)}."


def turn(state: State, text: str) -> str:
    mech = take_mech(state, words := Words(text))
    words.take_while(("to", "face", "facing").__contains__)
    face(mech, take_direction(words))
    expect_end(words)
    call_off_rams(state, mech)
    return f"{mech.name} is now in {pose(mech)}."
