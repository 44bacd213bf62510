"""Who knows what. The map, its terrain and the score are public; counters, orders and messages are not."""

from copy import copy
from random import Random
from typing import Any

from msgspec.structs import replace

from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.boards import COMPASS, Board
from engine.games.freeform.model.pieces import (
    NEUTRAL,
    Aim,
    Counter,
    Dispatch,
    Intent,
    Marker,
    Removed,
    Sighting,
    as_seen,
)
from engine.games.freeform.model.state import State
from engine.games.freeform.model.symbols import SYMBOLS
from engine.games.freeform.model.view import View
from engine.games.freeform.rules.sight import contacts


def view_of(state: State, viewer: str | None) -> View:
    own = {each.id: _as_owned(each) for each in state.counters.values() if each.side == viewer}
    seen, known = contacts(state, viewer), state.sightings.get(viewer or "", {})
    watched = {alias: each.counter for alias, each in known.items() if each.was_in_sight(state.last_turn + 1)}
    before = {unit: state.damage_before[each.alias] for unit, each in own.items() if each.alias in state.damage_before}
    whole = {*before, *(alias for alias, each in watched.items() if not each.destroyed)}
    lost = (alias for alias in sorted(known) if alias not in seen and alias not in own)
    return View(
        **_common(state),
        side=viewer,
        counters=own | seen,
        markers=[Marker(each.name, each.at) for each in state.markers if not each.shown_to or viewer in each.shown_to],
        ghosts={alias: known[alias] for alias in lost if state.turn - known[alias].turn <= state.ghost_turns},
        fresh=tuple(alias for alias, each in seen.items() if alias not in watched and not each.public),
        came_from={alias: watched[alias].at for alias, each in seen.items() if watched.get(alias, each).at != each.at},
        hurt={unit: own[unit].damage - was for unit, was in before.items() if own[unit].damage > was},
        fallen=tuple(unit for unit, each in (own | seen).items() if each.destroyed and unit in whole),
        stirred=viewer in state.stirred,
        removed=tuple(each for each in state.removed if each.side == viewer),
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
        intent=counter.intent,
        carried=counter.carried,
    )


def scramble(state: State, viewer: str | None, random: Random) -> None:
    board, others = state.board, [side for side in state.sides if side != viewer]
    _change_counters(state, viewer, others, random)
    rumour = Counter(id="ZZ1", alias="ZZ1", side=NEUTRAL, label="Dust", symbol="unit", at=board.middle)
    state.sightings |= {side: {rumour.id: Sighting(rumour, state.turn)} for side in others}
    state.markers = [each for each in state.markers if not each.shown_to or viewer in each.shown_to]
    state.markers.insert(0, Marker("Rendezvous", board.anywhere(random), (random.choice(others),)))
    state.removed = (Removed("ZZ2", "Rearguard", others[0]), *(each for each in state.removed if each.side == viewer))
    ours = {each.alias for each in state.counters.values() if each.side == viewer}
    state.damage_before = {alias: was if alias in ours else was + 1 for alias, was in state.damage_before.items()}
    state.dispatches_sent += random.randint(1, 9)
    state.dispatches = {"M0": Dispatch(others[0], viewer or others[1], "Beware.", state.turn, state.turn + 1)}
    state.stirred = [side for side in state.sides if (side in state.stirred) == (side == viewer)]


def _change_counters(state: State, viewer: str | None, others: list[str], random: Random) -> None:
    """Change all that is not plain to see, lose some, and raise a new one in secret."""
    board = state.board
    eyes = [each for each in state.counters.values() if each.side == viewer and not each.destroyed]
    counters = []

    def is_in_range(counter: Counter) -> bool:
        return any(board.distance(eye.at, counter.at) <= eye.sight for eye in eyes)

    def spirited(counter: Counter, number: int) -> Counter:
        """Unseen, it could be anything and anywhere."""
        other = _spirited(_disguised(counter, board, random), f"{number}Z", others, board, random)
        return replace(other, hidden=other.hidden or is_in_range(other))

    for number, each in enumerate(state.counters.values(), 1):
        shown = (random.choice(others), *(side for side in each.shown_to if side == viewer))
        changed = replace(each, gm_notes=f"Thought {random.random()}", shown_to=shown)
        if each.side == viewer:
            counters.append(changed)
        elif viewer in each.shown_to and not each.public:
            counters.append(replace(_disguised(changed, board, random), hidden=not each.hidden))
        elif each.public or (is_in_range(each) and not each.hidden):
            counters.append(_disguised(changed, board, random))
        elif random.random() < 0.8:
            counters.append(spirited(changed, number))
    recruit = Counter(id="ZZ0", alias="ZZ0", side=random.choice(others), label="", symbol="unit", at=board.middle)
    counters.append(spirited(recruit, 0))
    # Only a side's own are in an order that it knows.
    counters.sort(key=lambda each: 0.5 if each.side == viewer else random.random())
    state.counters, state.salt = {each.id: each for each in counters}, state.salt + 1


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
        route=(board.anywhere(random),),
        trail=(board.anywhere(random), counter.at),
        intent=random.choice((None, Intent(Aim.PATROL), Intent(Aim.WITHDRAW))),
        carried=random.random(),
    )


def _spirited(counter: Counter, unit: str, sides: list[str], board: Board, random: Random) -> Counter:
    return replace(
        counter,
        id=unit,
        alias=unit,
        side=random.choice(sides),
        label=f"Column {random.randint(1, 999)}",
        symbol=random.choice(list(SYMBOLS)),
        at=board.anywhere(random),
        facing=random.choice(COMPASS),
        destroyed=False,
        damage=0,
        hidden=random.random() < 0.5,
    )
