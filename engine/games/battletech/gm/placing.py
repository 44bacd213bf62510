"""Moving and turning a 'Mech, and taking it off the table or bringing it back."""

from engine.core.commands.edit_words import read_alone
from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.battletech import movement
from engine.games.battletech.ambush import facing_the_enemy
from engine.games.battletech.gm import riverbed
from engine.games.battletech.gm.standing_room import lair_of, pose, put, require_lair, take_mech
from engine.games.battletech.gm.upkeep import call_off_rams
from engine.games.battletech.going import Going
from engine.games.battletech.mech import Doings, Mech, Status
from engine.games.battletech.naming import free_id, free_name, public_names
from engine.games.battletech.orders.places import take_direction, take_facing, take_hex
from engine.games.battletech.plan import LEAVE
from engine.games.battletech.state import State
from engine.games.battletech.stock import stock_designs
from engine.geometry.hexes import Hex


def move(state: State, text: str) -> str:
    mech = take_mech(state, words := Words(text))
    place, facing = take_hex(words, state.board.grid), take_facing(words)
    expect_end(words)
    if facing is not None:
        _face(mech, facing)
    if mech is state.lurker:
        return riverbed.move_lair(state, mech, place)
    call_off_rams(state, mech)
    if mech.status in (Status.HELD, Status.DESTROYED):
        mech.at, mech.trail = place, []
        return f"{mech.name}, still {mech.status}, is now at {pose(mech)}."
    put(state, mech, place)
    return f"{mech.name} is now in {pose(mech)}."


def turn(state: State, text: str) -> str:
    mech = take_mech(state, words := Words(text))
    words.take_while(("to", "face", "facing").__contains__)
    _face(mech, take_direction(words))
    expect_end(words)
    call_off_rams(state, mech)
    return f"{mech.name} is now in {pose(mech)}."


def remove(state: State, text: str) -> str:
    mech = read_alone(take_mech, state, text)
    if mech is state.lurker:
        require_lair(state)
    if not state.held.pop(mech.id, None):
        _lift(state, mech)
    if mech.design not in (*stock_designs(), *state.spare_designs):
        state.spare_designs.append(mech.design)
    return f"{mech.name} is out of the game."


def hide(state: State, text: str) -> str:
    mech = read_alone(take_mech, state, text)
    if not mech.is_active:
        raise OrderError(f"{mech.name} is {mech.status}. Only a 'Mech in play on the map can be hidden.")
    _lift(state, mech)
    hold(state, mech)
    return f"{mech.name} is held off the table until `reveal {mech.id}`. To the enemy it is as good as removed."


def reveal(state: State, text: str) -> str:
    mech = take_mech(state, words := Words(text))
    facing = take_facing(words)
    place = take_hex(words, state.board.grid) if words and facing is None else None
    facing = take_facing(words) if place else facing
    expect_end(words)
    if mech is state.lurker:
        surface(state, mech)
        put(state, mech, place or mech.at)
    elif state.held.pop(mech.id, None):
        bring_on(state, mech, place or mech.at)
    else:
        raise OrderError(f"{mech.name} is not hidden. `hide {mech.id}` would hold it off the table.")
    if facing is not None:
        _face(mech, facing)
    return f"{mech.name} (`{mech.id}`) appears in {pose(mech)}."


def hold(state: State, mech: Mech) -> None:
    mech.status, mech.trail, mech.hurt = Status.HELD, [], 0
    state.held[mech.id] = mech


def bring_on(state: State, mech: Mech, place: Hex) -> None:
    """It keeps its id only if the enemy has known it by that."""
    taken = public_names(state)
    mech.id = mech.id if mech.id in state.former_ids else free_id(mech.name, taken)
    mech.name, mech.now = free_name(mech.name, (each for each in taken if each != mech.id)), Doings()
    put(state, mech, place)
    state.mechs[mech.id] = mech
    if Going.of(state, mech.side).exits:
        state.secrets[mech.side].moves[mech.id] = LEAVE


def surface(state: State, lurker: Mech) -> None:
    """The ambusher shows itself in its hex, with no free attack."""
    require_lair(state)
    lair = lair_of(state) or lurker.at
    movement.reveal(state, lurker, facing_the_enemy(state, lurker.side, lair))


def _lift(state: State, mech: Mech) -> None:
    del state.mechs[mech.id]
    state.former_ids = sorted({*state.former_ids, mech.id})


def _face(mech: Mech, facing: int) -> None:
    if mech.status is Status.HIDDEN:
        raise OrderError(f"{mech.name} has no facing until it rises. `reveal {mech.id} facing N` would give it one.")
    mech.facing = facing
