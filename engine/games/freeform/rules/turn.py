"""One turn: counters march and couriers ride.

The GM may yet alter the result, so no event says where a counter went or what it now sees. The map and
`display/report.py` tell that, from the position as it is published.
"""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.core.contract import Phase
from engine.core.reports.facts import Letter
from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.freeform.model.pieces import Dispatch
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.standing import after_moves
from engine.games.freeform.model.state import State
from engine.games.freeform.rules.sight import remember
from engine.games.freeform.secrecy import view_of

MOST_LOGGED = 60


def phase_of(state: State) -> Phase:
    return Phase(state.turn, "orders", "Orders", () if state.is_over else tuple(state.sides), checkpoint=True)


def play_turn(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    for side in state.sides:
        _log_sightings(state, side, umpire)
    state.damage_before = {each.alias: each.damage for each in state.counters.values() if not each.destroyed}
    moved = [each for side in state.sides for each in after_moves(view_of(state, side), plans[side]).values()]
    for each in moved:
        changes = {name: getattr(each, name) for name in ("at", "facing", "route", "trail", "intent", "carried")}
        state.counters[each.id] = replace(state.counters[each.id], **changes)
    _send(state, plans)
    reached = _deliver(state, umpire)
    state.stirred = [side for side in state.sides if side in reached or plans[side].texts]
    state.is_over = state.turn >= state.turn_limit
    state.turn += not state.is_over
    umpire.tell(state.turn_played)


def _log_sightings(state: State, side: str, umpire: Umpire) -> None:
    if seen := list(remember(state, side).values()):
        places = [f"{each.title} at {state.board.name(each.at)}" for each in seen[:MOST_LOGGED]]
        if len(seen) > MOST_LOGGED:
            places.append(f"{len(seen) - MOST_LOGGED} more")
        umpire.confide((side,), f"In sight as the turn began: {listed(places)}.")


def _send(state: State, plans: Mapping[str, Plan]) -> None:
    for sender, plan in plans.items():
        for to, texts in plan.messages.items():
            for text in texts:
                state.dispatches_sent += 1
                dispatch = Dispatch(sender, to, text, state.turn, state.turn + state.courier)
                state.dispatches[f"M{state.dispatches_sent}"] = dispatch


def _deliver(state: State, umpire: Umpire) -> set[str]:
    """The sender is not told, since it cannot know whether the courier got through."""
    due = [state.dispatches.pop(key) for key, each in list(state.dispatches.items()) if each.due <= state.turn]
    for each in due:
        text = f"✉️ From {state.sides[each.sender]}, sent on turn {each.sent}: “{each.text}”"
        umpire.tell(Letter(text), (each.to,))
    return {each.to for each in due}
