"""The orders to pick from."""

from collections.abc import Iterator

from engine.core.contract import Choice
from engine.games.freeform.model.boards import COMPASS, Place
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.routes import MOST_WAYPOINTS
from engine.geometry.table import advance

MOST_LANDMARKS = 20
_STRIDES_WITH_NO_SPEED = 4


def choices(view: View, plan: Plan, unit: str) -> list[Choice]:
    counter = view.counters.get(unit)
    if not counter or counter.side != view.side or counter.destroyed:
        return []
    moves = _moves(view, counter, plan.routes.get(unit, ())) if counter.can_move else ()
    facings = (Choice("Face", f"{unit} face {point}") for point in COMPASS if counter.facing)
    return [*moves, Choice("Hold", f"{unit} hold"), *facings]


def steps_from(view: View, counter: Counter, start: Place) -> list[Place]:
    """A full move, half a move and a short step, towards each point of the compass."""
    board = view.board
    full = counter.speed or _STRIDES_WITH_NO_SPEED * board.stride
    lengths = dict.fromkeys((full, max(board.stride, full / 2 // board.stride * board.stride), board.stride))
    per_unit = board.table.width / (board.corners[1][0] or 1)
    places = []
    for length in (each for each in lengths if each <= full):
        for heading in board.headings.values():
            far = board.nearest(advance(board.centre(start), heading, 1.5 * length * per_unit))
            places.append(board.rounded(board.towards(start, far, length)))
    return [place for place in dict.fromkeys(places) if place != board.rounded(start)]


def _moves(view: View, counter: Counter, route: tuple[Place, ...]) -> Iterator[Choice]:
    board, order = view.board, f"{counter.id} move to"
    yield from (Choice("Move", f"{order} {board.name(place)}") for place in steps_from(view, counter, counter.at))
    landmarks = {board.rounded(each.at) for each in view.known.values() if each.side != view.side}
    landmarks |= {each.at for each in view.markers}
    nearest = sorted(filter(board.holds, landmarks - {counter.at}), key=lambda at: (board.distance(counter.at, at), at))
    for place in nearest[:MOST_LANDMARKS]:
        yield Choice("Make for a contact or marker", f"{order} {board.name(place)}")
    if 0 < len(route) < MOST_WAYPOINTS:
        so_far = " then ".join(map(board.name, route))
        for place in steps_from(view, counter, route[-1]):
            yield Choice("Add a waypoint", f"{order} {so_far} then {board.name(place)}")
