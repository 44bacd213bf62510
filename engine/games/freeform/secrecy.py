"""Who knows what. The map, its terrain and the score are public; counters, orders and messages are not."""

from copy import copy
from typing import Any

from msgspec.structs import replace

from engine.games.freeform.sight import as_seen, contacts
from engine.games.freeform.state import Common, Counter, Marker, State, View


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
