"""Who knows what. The map, its terrain and the score are public; counters, orders and messages are not."""

from copy import copy
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.games.freeform.boards import Board, Place
from engine.games.freeform.sight import as_seen, contacts
from engine.games.freeform.state import Common, Counter, Dispatch, Marker, Sighting, State, View
from engine.games.freeform.symbols import SYMBOLS


def view_of(state: State, viewer: str | None) -> View:
    own = {each.id: _as_owned(each) for each in state.counters.values() if each.side == viewer}
    seen, known = contacts(state, viewer), state.sightings.get(viewer or "", {})
    watched = {alias for alias, each in known.items() if each.was_in_sight(state.turn)}
    lost = (alias for alias in sorted(known) if alias not in seen and alias not in own)
    return View(
        **_common(state),
        side=viewer,
        counters=own | seen,
        markers=[Marker(each.name, each.at) for each in state.markers if not each.shown_to or viewer in each.shown_to],
        ghosts={alias: known[alias] for alias in lost if state.turn - known[alias].turn <= state.ghost_turns},
        fresh=tuple(alias for alias, each in seen.items() if alias not in watched and not each.public),
        stirred=viewer in state.stirred,
    )


def unveiled(state: State) -> View:
    return View(**_common(state), side=None, counters=dict(state.counters), markers=state.markers, is_unveiled=True)


def _common(state: State) -> dict[str, Any]:
    return {name: copy(getattr(state, name)) for name in Common.__struct_fields__}


def _as_owned(counter: Counter) -> Counter:
    return replace(
        as_seen(counter),
        id=counter.id,
        sight=counter.sight,
        speed=counter.speed,
        strength=counter.strength,
        damage=counter.damage,
        notes=counter.notes,
        hidden=counter.hidden,
        route=counter.route,
        trail=counter.trail,
    )


def anywhere(board: Board, random: Random) -> Place:
    table = board.table
    return board.nearest((random.uniform(table.left, table.right), random.uniform(table.bottom, table.top)))


def scramble(state: State, viewer: str | None, random: Random) -> None:
    """Change all that is not plain to see, lose some counters, and raise a new one in secret."""
    board, others = state.board, [side for side in state.sides if side != viewer]
    eyes = [each for each in state.counters.values() if each.side == viewer and not each.destroyed]
    counters = []
    for each in state.counters.values():
        in_range = any(board.distance(eye.at, each.at) <= eye.sight for eye in eyes)
        shown = (random.choice(others), *(side for side in each.shown_to if side == viewer))
        changed = replace(each, gm_notes=f"Thought {random.random()}", shown_to=shown)
        if each.side == viewer:
            counters.append(changed)
        elif each.public or viewer in each.shown_to or (in_range and not each.hidden):
            counters.append(_disguised(changed, board, random))
        elif random.random() < 0.8:
            counters.append(_spirited(_disguised(changed, board, random), board, random))
    recruit = Counter(id="ZZ0", alias="ZZ0", side=random.choice(others), label="", symbol="unit", at=board.middle)
    counters.append(_spirited(recruit, board, random))
    state.counters = {each.id: each for each in counters}
    state.sightings |= {
        side: {"ZZ1": Sighting(replace(recruit, id="ZZ1", label="Dust"), state.turn)} for side in others
    }
    state.markers = [each for each in state.markers if not each.shown_to or viewer in each.shown_to]
    state.markers.insert(0, Marker("Rendezvous", anywhere(board, random), (random.choice(others),)))
    state.dispatches_sent += random.randint(1, 9)
    state.dispatches = {"M0": Dispatch(others[0], viewer or others[1], "Beware.", state.turn, state.turn + 1)}
    state.stirred = [side for side in state.sides if (side in state.stirred) == (side == viewer)]


def _disguised(counter: Counter, board: Board, random: Random) -> Counter:
    strength = random.randint(2, 9)
    return replace(
        counter,
        id=counter.alias,
        sight=random.randint(0, 9) * board.stride,
        speed=random.randint(1, 9) * board.stride,
        strength=strength,
        damage=strength if counter.destroyed else random.randrange(strength),
        notes=f"Note {random.random()}",
        route=(anywhere(board, random),),
        trail=(anywhere(board, random), counter.at),
    )


def _spirited(counter: Counter, board: Board, random: Random) -> Counter:
    label, symbol = f"Column {random.randint(1, 999)}", random.choice(list(SYMBOLS))
    return replace(counter, label=label, symbol=symbol, at=anywhere(board, random), hidden=True)
