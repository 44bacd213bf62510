"""The orders that the panel offers a counter: the likeliest, and those that point at something."""

from collections.abc import Iterator

from engine.core.commands.offers import Choice, worded
from engine.core.commands.order import Orders
from engine.core.pointing.atlas import Spot
from engine.core.running import RunOrders
from engine.games.freeform.display.atlas import Chart
from engine.games.freeform.model.ground.boards import COMPASS
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.view import View
from engine.games.freeform.orders import menu
from engine.games.freeform.orders.verbs import LANGUAGE

OTHER_ORDERS = ("take cover",)
MOST_PLACES, MOST_REPORTS, IN_A_MENU = 12, 6, 25


def shortlist(view: View, plan: Plan, unit: str) -> list[Choice]:
    order = LANGUAGE.begin(view, Orders(plan, RunOrders()))
    order.units = [unit]
    if unit not in order.commanded or not view.counters[unit].can_move:
        return []
    places, chases = menu.landmarks(order)[:MOST_PLACES], menu.enemies(order)[:3]
    texts = (*places[:1], *chases[:1], "hold", *places[1:], *chases[1:], *menu.withdrawal(order))
    steps = _within_reach(view, plan, unit) or worded("Move", unit, *menu.moves(order))
    reports = _reports(view, plan) if view.counters[unit].commander else []
    return [
        *worded("Orders", unit, *texts),
        *reports,
        *(each for each in steps if each.line.partition(" ")[2] not in texts),
    ]


def _reports(view: View, plan: Plan) -> list[Choice]:
    sides = [side for side in (view.superior, *view.subordinates) if side and side not in plan.reports]
    return [Choice("Orders", f"send sightings to {side}") for side in sides[:MOST_REPORTS]]


def _within_reach(view: View, plan: Plan, unit: str) -> list[Choice]:
    """A menu of this turn's places on either side of it. If they are too many, the nearest are left out."""
    chart, board, here = Chart(view, plan), view.board, view.counters[unit].at
    places = sorted(map(board.parse, chart.reach(unit)), key=lambda place: -board.distance(here, place))
    sides = {"Move west": [at for at in places if at < here], "Move east": [at for at in places if at > here]}
    return [
        Choice(action, f"{unit} move to {board.name(at)}", note=chart.ground(board.centre(at)) or "open")
        for action, some in sides.items()
        for at in sorted(some[:IN_A_MENU])
    ]


def aimed(view: View, plan: Plan, unit: str, spot: Spot) -> Iterator[Choice]:
    board, name = view.board, spot.name
    if spot.is_unit:
        ways = ("follow", "close with", f"keep {2 * board.stride:g} from", "withdraw from")
        is_own = name in view.known and view.known[name].side in view.army
        yield from worded("Orders", unit, *(f"{way} {name}" for way in (ways[:1] if is_own else ways[1:])))
    if not spot.at or unit not in view.counters:
        return
    place = board.name(board.nearest(spot.at))
    so_far = " then ".join(map(board.name, plan.routes.get(unit, ())))
    onward = [f"move to {so_far} then {place}"] if so_far and not plan.intents.get(unit) else []
    yield from worded("Orders", unit, f"move to {place}", *onward, f"patrol {place}", f"face {place}")
    if view.counters[unit].facing:
        yield from worded("Facing", unit, *(f"move to {place}, face {point}" for point in COMPASS))
