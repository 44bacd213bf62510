"""One turn: counters march, couriers ride and the GM's numbers change.

The GM may yet alter the result, so no event says where a counter went or what it now sees. The map and
`display/report.py` tell that, from the position as it is published.
"""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from engine.core.contract import Phase
from engine.core.reports.facts import Letter
from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.plan import WHOLE_SIDE, Plan
from engine.games.freeform.model.standing import after_moves, obeying
from engine.games.freeform.model.state import State, Text
from engine.games.freeform.model.view import View
from engine.games.freeform.rules import couriers
from engine.games.freeform.rules.columns import Column
from engine.games.freeform.rules.encounters import Marches
from engine.games.freeform.rules.sight import remember
from engine.games.freeform.secrecy import neutral_view, view_of

MOST_LOGGED = 60
_MARCH = ("at", "facing", "route", "trail", "intent", "carried", "pending", "halt")


def phase_of(state: State) -> Phase:
    return Phase(state.turn, "orders", "Orders", () if state.is_over else tuple(state.sides), checkpoint=True)


def play_turn(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    views = {side: view_of(state, side) for side in state.sides}
    in_sight = {side: _note_sightings(state, side, view, umpire) for side, view in views.items()}
    state.counters |= {each.id: each for side in views for each in couriers.with_orders_come(state, side).values()}
    state.damage_before = {each.alias: each.damage for each in state.counters.values() if not each.destroyed}
    columns = list(_columns(state, neutral_view(state), Plan()))
    for side, view in views.items():
        couriers.send(state, view, plans[side])
        columns += _columns(state, view, plans[side])
    Marches(state, columns, in_sight).run()
    state.unhalted = {each.after.alias: each.after for each in columns if each.cause}
    state.counters |= {each.after.id: each.ended() for each in columns}
    couriers.ride(state)
    _count(state)
    letters = [each for each in state.delivered.values() if not each.unit]
    for each in letters:
        umpire.tell(Letter(each.letter(state)), (each.to,))
    state.texts = [text for side, plan in plans.items() for text in _texts(side, plan)]
    state.stirred = [side for side in state.sides if plans[side].texts]
    state.is_over = state.turn >= state.turn_limit
    state.turn += not state.is_over
    umpire.tell(state.turn_played)


def marching_as(counter: Counter, other: Counter) -> Counter:
    """The counter with the other's place and orders."""
    return replace(counter, **{name: getattr(other, name) for name in _MARCH})


def _columns(state: State, view: View, plan: Plan) -> Iterator[Column]:
    board, moved = state.board, after_moves(view, plan)
    for each in view.own:
        counter = state.counters[each.id]
        if plan.orders_for(each.id, state.turn) and not view.is_detached(each):
            counter = replace(counter, ordered_on=state.turn)
        yield Column(board, marching_as(counter, obeying(view, plan, each)), marching_as(counter, moved[each.alias]))


def _note_sightings(state: State, side: str, view: View, umpire: Umpire) -> dict[str, Counter]:
    seen = {alias: each for alias, each in view.counters.items() if each.side != side}
    remember(state, side, seen)
    if seen:
        name = state.board.name
        places = [f"{each.title} at {name(each.at)}" for each in list(seen.values())[:MOST_LOGGED]]
        if len(seen) > MOST_LOGGED:
            places.append(f"{len(seen) - MOST_LOGGED} more")
        umpire.confide((side,), f"In sight as the turn began: {listed(places)}.")
    return seen


def _count(state: State) -> None:
    counted = [each for each in state.counters.values() if each.numbers and not each.destroyed]
    state.alerts = [
        (each.alias, number.name) for each in counted for number in each.numbers if number.is_about_to_alert
    ]
    for each in counted:
        state.counters[each.id] = replace(each, numbers=tuple(number.after_a_turn() for number in each.numbers))


def _texts(side: str, plan: Plan) -> list[Text]:
    """The same words for several counters are one text."""
    units: dict[str, list[str]] = {}
    for unit, texts in plan.texts.items():
        for text in texts:
            units.setdefault(text, []).extend([] if unit == WHOLE_SIDE else [unit])
    return [Text(side, tuple(ids), text) for text, ids in units.items()]
