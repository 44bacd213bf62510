"""Edits that raise, replace, capture and kill commanders, and move troops between them."""

from msgspec.structs import replace

from engine.core.commands.names import Found
from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.core.scenario.references import find_side
from engine.games.freeform.gm import forces
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.state import Fall, State
from engine.games.freeform.model.text import as_name
from engine.games.freeform.rules.sight import introduce
from engine.games.freeform.scenario.armies import check_sides, new_id, set_superior

STRIDES_A_TURN = 4
"""A new commander's speed."""


def raise_commander(state: State, name: str, side: str = "", place: Place | None = None, superior: str = "") -> str:
    """`side` is any of the army that a new commander joins. With no place, he starts where his superior is."""
    name = as_name(name, "A commander's name")
    if not (own := find_side(state.sides, name)):
        if (friend := superior or side) not in state.armies:
            army = next(iter(state.armies.values()), None)
            raise OrderError(f"Say which army, as in `commander {name} of {army}`." if army else _NO_ARMIES)
        own = new_id(name, set(state.sides))
        state.sides[own], state.armies[own] = name, state.armies[friend]
        check_sides(state)
    if superior:
        set_superior(state, own, superior)
    _place(state, own, state.sides[own], place)
    above = state.superior_of(own)
    return f"{_where(state, own)}{f', and answers to {state.sides[above]}' if above else ''}."


_NO_ARMIES = "This game has no armies. In the lobby, `army North: Adler, Brandt` makes one."


def replace_commander(state: State, side: str, name: str = "", place: Place | None = None) -> str:
    """The same player goes on with a new counter, and has back the troops that were passed on."""
    if old := state.commander_of(side):
        forces.remove(state, old.id)
    fall = state.falls.pop(side, None)
    _place(state, side, name or state.sides[side], place or (old.at if old else None))
    if fall:
        for each in [each for each in state.counters.values() if each.alias in fall.troops and each.side == fall.heir]:
            _hand(state, each.id, side)
    return f"{_where(state, side)}, in command again."


def fall(state: State, side: str, heir: str = "", *, fate: str) -> str:
    if not (commander := state.commander_of(side)):
        raise OrderError(f"{state.sides[side]} has no commander on the map.")
    able = [each for each in state.allies(side) if each != side and each not in state.falls]
    if heir and heir not in able:
        raise OrderError(f"{state.sides[heir]} is not another commander of that army who can take the troops.")
    heir = heir or next((each for each in (state.superior_of(side), *able) if each in able), "")
    forces.remove(state, commander.id)
    troops = [each for each in state.counters.values() if each.side == side and heir and not each.destroyed]
    for each in troops:
        _hand(state, each.id, heir)
    state.falls[side] = Fall(fate, heir, tuple(each.alias for each in troops))
    passed = f" {state.sides[heir]} takes over {counted(len(troops), 'counter')}." if troops else ""
    return f"{state.sides[side]} is {fate}.{passed} The player is still asked each turn, so that nobody can tell."


def transfer(state: State, units: tuple[Found, ...], side: str) -> str:
    troops = [each for found in units if not (each := state.counters[found.id]).commander and each.side != side]
    if not troops:
        raise OrderError(f"Name troops that {state.sides[side]} does not have. A commander cannot be transferred.")
    if side in state.falls:
        raise OrderError(f"{state.sides[side]} has been {state.falls[side].fate}. Give `replace {side}` first.")
    for each in troops:
        _hand(state, each.id, side)
    return f"{state.sides[side]} now commands {listed(each.title for each in troops)}."


def subordinate(state: State, side: str, superior: str) -> str:
    set_superior(state, side, superior)
    return f"{state.sides[side]} answers to {state.sides[superior]}."


def _hand(state: State, unit: str, side: str) -> None:
    """Within an army it marches on, unless it was following another counter."""
    before = state.counters[unit]
    after = forces.amend(state, before, {"side": side})
    if side in state.allies(before.side) and not before.intent:
        state.counters[after.id] = replace(after, route=before.route)


def _place(state: State, side: str, label: str, place: Place | None) -> None:
    above = state.superior_of(side)
    guide = state.commander_of(above) if above else None
    own = (each.at for each in state.counters.values() if each.side == side and not each.destroyed)
    if not (place := place or next(own, None) or (guide.at if guide else None)):
        raise OrderError(f"Say where {label} is, as in `at {state.board.name(state.board.middle)}`.")
    speed = STRIDES_A_TURN * state.board.stride
    state.falls.pop(side, None)
    details = {"side": side, "label": label, "symbol": "hq", "speed": speed, "commander": True}
    forces.enlist(state, details | {"at": state.board.name(place)})
    if guide and (commander := state.commander_of(side)):
        introduce(state, commander, [above])
        introduce(state, guide, [side])


def _where(state: State, side: str) -> str:
    commander = state.commander_of(side)
    assert commander
    return f"{commander.title} of {state.army_name(side)} is at {state.board.name(commander.at)}"
