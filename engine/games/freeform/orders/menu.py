"""The orders that a counter's menu offers, less its id."""

from engine.games.freeform.model.ground.boards import COMPASS, Place
from engine.games.freeform.model.movement import full_move
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.movement import Given
from engine.games.freeform.orders.slots import MOST_WAYPOINTS

MOST_NAMED = 20


def steps_from(view: View, counter: Counter, start: Place) -> list[Place]:
    """A full move, half a move and a short step, towards each point of the compass."""
    board, full = view.board, full_move(counter, view.board)
    lengths = dict.fromkeys((full, max(board.stride, full / 2 // board.stride * board.stride), board.stride))
    ends = (board.step(start, point, length) for length in lengths if length <= full for point in COMPASS)
    places = dict.fromkeys(end if board.holds(end) else board.nearest(board.centre(end)) for end in ends)
    return [place for place in places if place != board.rounded(start)]


def moves(order: Given) -> list[str]:
    view = order.view
    return [f"move to {view.board.name(at)}" for each in _movers(order) for at in steps_from(view, each, each.at)]


def landmarks(order: Given) -> list[str]:
    board, view = order.view.board, order.view
    places = {board.rounded(each.at) for each in view.known.values() if each.side != view.side}
    places = set(filter(board.holds, places | {each.at for each in view.markers}))
    return [
        f"move to {board.name(place)}"
        for each in _movers(order)
        for place in sorted(places - {each.at}, key=lambda at: (board.distance(each.at, at), at))[:MOST_NAMED]
    ]


def waypoints(order: Given) -> list[str]:
    view, route = order.view, order.plan.routes.get(order.units[0], ())
    if not 0 < len(route) < MOST_WAYPOINTS or order.plan.intents[order.units[0]]:
        return []
    so_far, places = " then ".join(map(view.board.name, route)), steps_from(view, _movers(order)[0], route[-1])
    return [f"move to {so_far} then {view.board.name(place)}" for place in places]


def facings(order: Given) -> list[str]:
    return [f"face {point}" for point in COMPASS if order.view.counters[order.units[0]].facing]


def friends(order: Given) -> list[str]:
    return [f"follow {unit}" for unit in _nearest(order, [each for each in order.view.own if each.can_move])]


def enemies(order: Given) -> list[str]:
    return [f"close with {unit}" for unit in _nearest(order, order.view.strangers)]


def withdrawal(order: Given) -> list[str]:
    return ["withdraw"] if _movers(order) and order.view.strangers else []


def _movers(order: Given) -> list[Counter]:
    return [counter for unit in order.units if (counter := order.view.counters[unit]).can_move]


def _nearest(order: Given, others: list[Counter]) -> list[str]:
    distance = order.view.board.distance
    pairs = ((distance(one.at, each.at), each.id) for one in _movers(order) for each in others if each.id != one.id)
    return [unit for _, unit in sorted(pairs)[:MOST_NAMED]]
