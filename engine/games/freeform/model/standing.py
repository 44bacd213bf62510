"""Carries out a side's moves and standing orders for one turn, from what that side knows as the turn begins."""

import math
from heapq import nsmallest

from msgspec.structs import replace

from engine.games.freeform.model.ground.boards import Board, Place
from engine.games.freeform.model.ground.going import Ground
from engine.games.freeform.model.movement import full_move, marched
from engine.games.freeform.model.pieces import Aim, Counter, Intent
from engine.games.freeform.model.plan import Plan, given
from engine.games.freeform.model.view import View

_MOST_THREATS = 4
"""A counter that withdraws looks at so many of the nearest enemies."""


def obeying(view: View, plan: Plan, counter: Counter) -> Counter:
    """One of the side's counters with the orders that it will act on in this turn. Those that must ride are not."""
    orders = plan.orders_for(counter.id, view.turn)
    return given(counter, () if orders and view.is_detached(counter) else orders, view.turn)


def after_moves(view: View, plan: Plan) -> dict[str, Counter]:
    """The side's counters as they will end the turn, by alias. A friend moves before those that follow it."""
    waiting, moved = {each.alias: obeying(view, plan, each) for each in view.own}, dict[str, Counter]()
    ground = view.ground
    while waiting:
        chain = [waiting.popitem()[1]]
        while (intent := chain[-1].intent) and intent.target in waiting:
            chain.append(waiting.pop(intent.target))
        for counter in reversed(chain):
            moved[counter.alias] = _moved(view, ground, replace(counter, halt=None), moved)
    return moved


def is_spent(view: View, intent: Intent) -> bool:
    """Whether there is nobody left to follow, or to withdraw from."""
    if intent.aim is Aim.WITHDRAW:
        return not _threats(view, intent)
    target = view.by_alias.get(intent.target)
    return intent.aim is not Aim.PATROL and (not target or target.destroyed)


def _moved(view: View, ground: Ground, counter: Counter, moved: dict[str, Counter]) -> Counter:
    board, intent = ground.board, counter.intent
    if not intent or is_spent(view, intent):
        return marched(replace(counter, intent=None), ground)
    if intent.aim is Aim.PATROL:
        return _patrolled(counter, ground)
    if intent.aim is Aim.WITHDRAW:
        goal = away(board, counter.at, _threats(view, intent), full_move(counter, board))
    else:
        goal = _station(board, counter, intent, (moved.get(intent.target) or view.by_alias[intent.target]).at)
    return replace(marched(replace(counter, route=(goal,)), ground), route=())


def _patrolled(counter: Counter, ground: Ground) -> Counter:
    """Each place that it reaches goes to the back of its route. It makes one round a turn at most."""
    route = counter.route
    if counter.speed is None:
        leg = 2 if route[0] == counter.at else 1
        return replace(marched(replace(counter, route=route[:leg]), ground), route=route[leg:] + route[:leg])
    after = marched(counter, ground)
    return replace(after, route=after.route + route[: len(route) - len(after.route)])


def _station(board: Board, counter: Counter, intent: Intent, target: Place) -> Place:
    gap = board.distance(counter.at, target) - intent.distance
    if gap < 0 and intent.aim is Aim.KEEP:
        return away(board, counter.at, [target], min(-gap, full_move(counter, board) if counter.speed else math.inf))
    return board.towards(counter.at, target, gap) if gap > 0 else counter.at


def _threats(view: View, intent: Intent) -> list[Place]:
    return [each.at for each in view.strangers if intent.target in ("", each.alias)]


def away(board: Board, start: Place, threats: list[Place], distance: float) -> Place:
    """The place within that distance that is furthest from the nearest threat."""
    threats = nsmallest(_MOST_THREATS, threats, key=lambda at: math.dist(start, at))
    ends = [board.step(start, point, distance) for point in board.headings]
    ends.append(board.beyond(threats[0], start, distance))
    places = [start, *(board.towards(start, board.nearest(board.centre(end)), distance) for end in ends)]

    def safety(place: Place) -> tuple[float, float]:
        nearest = min(board.distance(place, at) for at in threats)
        return nearest, math.dist(board.centre(place), board.centre(threats[0]))

    return max(places, key=safety)
