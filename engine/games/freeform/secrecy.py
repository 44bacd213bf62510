"""Who knows what. The map, its terrain and the score are public; counters, orders and messages are not."""

from copy import copy
from typing import Any

from msgspec.structs import replace

from engine.games.freeform.model.common import Common
from engine.games.freeform.model.numbers import read_by
from engine.games.freeform.model.pieces import NEUTRAL, Counter, Marker, Sighting, as_seen
from engine.games.freeform.model.state import State
from engine.games.freeform.model.view import View
from engine.games.freeform.rules.couriers import with_orders_come
from engine.games.freeform.rules.sight import contacts, is_remembered, memory


def view_of(state: State, viewer: str | None) -> View:
    own = {each.id: _as_owned(each) for each in with_orders_come(state, viewer).values()}
    seen, known, turn = contacts(state, viewer), state.sightings.get(viewer or "", {}), state.last_turn + 1
    watched = {alias: each.counter for alias, each in known.items() if each.was_in_sight(turn)}
    before = {unit: state.damage_before[each.alias] for unit, each in own.items() if each.alias in state.damage_before}
    whole = {*before, *(alias for alias, each in watched.items() if not each.destroyed)}
    letters = tuple(
        each.letter(state)
        for each in state.delivered.values()
        if each.reader == viewer and (each.taken_by or not each.unit)
    )
    return View(
        **_common(state),
        side=viewer,
        counters=own | seen,
        markers=[Marker(each.name, each.at) for each in state.markers if not each.shown_to or viewer in each.shown_to],
        ghosts=_ghosts(state, viewer, {*seen, *own, *(each.alias for each in own.values())}) if viewer else {},
        fresh=tuple(alias for alias, each in seen.items() if alias not in watched and not each.public),
        came_from={alias: watched[alias].at for alias, each in seen.items() if watched.get(alias, each).at != each.at},
        hurt={unit: own[unit].damage - was for unit, was in before.items() if own[unit].damage > was},
        fallen=tuple(unit for unit, each in (own | seen).items() if each.destroyed and unit in whole),
        stirred=viewer in state.stirred or bool(letters),
        removed=tuple(each for each in state.removed if each.side == viewer),
        superior=state.superior_of(viewer) if viewer else "",
        subordinates=tuple(side for side in state.allies(viewer)[1:] if state.superior_of(side) == viewer),
        fate=state.falls[viewer].fate if viewer in state.falls else "",
        letters=letters,
    )


def unveiled(state: State) -> View:
    return View(**_common(state), side=None, counters=dict(state.counters), markers=state.markers, is_unveiled=True)


def neutral_view(state: State) -> View:
    """The GM orders the neutrals, and sees everything."""
    return replace(unveiled(state), side=NEUTRAL)


def _ghosts(state: State, side: str, present: set[str]) -> dict[str, Sighting]:
    lost = sorted((alias, each) for alias, each in memory(state, side).items() if alias not in present)
    return {alias: each for alias, each in lost if is_remembered(state, side, each, state.turn - each.turn)}


def _common(state: State) -> dict[str, Any]:
    values = {name: getattr(state, name) for name in Common.__struct_fields__}
    return {name: copy(value) if isinstance(value, dict) else value for name, value in values.items()}


def _as_owned(counter: Counter) -> Counter:
    return replace(
        as_seen(counter),
        id=counter.id,
        numbers=read_by(counter.numbers, is_owner=True),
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
        pending=counter.pending,
        halt=counter.halt,
    )
