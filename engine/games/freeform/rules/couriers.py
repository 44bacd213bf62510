"""Sends the turn's letters and orders, rides them across the map, and delivers those that arrive."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import NEUTRAL, Counter, Pending, Sighting, as_seen
from engine.games.freeform.model.plan import Plan, given
from engine.games.freeform.model.post import Dispatch
from engine.games.freeform.model.state import State
from engine.games.freeform.model.view import View

MOST_ENCLOSED = 100
"""Of the sightings with a letter. The writer's own counters come first, and then the latest."""
LONGEST_LETTER = 1850
"""In characters, so that a page of the log shows it whole."""
LONGEST_RIDE = 50
"""In turns, after which a rider gives up."""
MOST_LOOKS = 40
"""The points of one turn's ride at which the enemy is looked for."""


def send(state: State, view: View, plan: Plan) -> None:
    """Call it before anything moves."""
    side = view.side or NEUTRAL
    desk = _post_of(view.own) if state.courier_speed else None
    dispatches = [*_letters(view, plan, desk), *_orders(view, plan)]
    for each in dispatches:
        state.dispatches_sent += 1
        state.dispatches[f"M{state.dispatches_sent}"] = replace(each, dated=state.when(state.turn))
    if dispatches and (desk or plan.reports):
        own = sorted(map(as_seen, view.own), key=lambda each: not each.commander)
        seen = [each for each in view.counters.values() if each.side != side and not each.public]
        known = [Sighting(each, state.turn) for each in (*own, *seen)]
        known += sorted(view.ghosts.values(), key=lambda each: -each.turn)
        enclosed = known[: MOST_ENCLOSED if plan.reports else 1]
        state.bags[dispatches[0].bag] = [Sighting(each.counter, each.turn, True, side) for each in enclosed]


def _letters(view: View, plan: Plan, desk: Counter | None) -> Iterator[Dispatch]:
    due, at = view.turn + (0 if desk else view.courier), desk.at if desk else None
    for to in dict.fromkeys([*plan.messages, *sorted(plan.reports)]):
        texts = plan.messages.get(to, [])
        for text in _bundled(texts) if desk or to in plan.reports else texts:
            yield Dispatch(view.side or NEUTRAL, to, text, view.turn, due, at, at, has_sightings=to in plan.reports)


def _bundled(texts: list[str]) -> list[str]:
    """One rider takes all that is for one side, as far as it fits a letter."""
    letters = texts[:1] or [""]
    for text in texts[1:]:
        if len(joined := f"{letters[-1]}” “{text}") <= LONGEST_LETTER:
            letters[-1] = joined
        else:
            letters.append(text)
    return letters


def _orders(view: View, plan: Plan) -> Iterator[Dispatch]:
    for each in view.own:
        if (orders := plan.orders_for(each.id, view.turn)) and view.commander and view.is_detached(each):
            text = f"{each.label}: {', then '.join(_worded(view, order) for order in orders)}"
            at = view.commander.at
            yield Dispatch(each.side, each.side, text, view.turn, view.turn, at, at, each.alias, orders)


def _worded(view: View, order: Pending) -> str:
    """As an enemy who took it would read it."""
    places, intent = " then ".join(map(view.place_name, order.route or ())), order.intent
    target = view.by_alias.get(intent.target) if intent else None
    parts = (
        f"{intent.aim.value} {target.label if target else places}".strip() if intent else "",
        "" if intent or order.route is None else f"march to {places}" if places else "hold",
        order.facing and f"face {order.facing}",
        view.when(order.turn) if order.turn > view.turn else "",
    )
    return " ".join(filter(None, parts))


def _post_of(counters: list[Counter]) -> Counter | None:
    """Where a side's letters leave from and go to: its commander, or failing that a headquarters, or any counter."""
    living = [each for each in counters if not each.destroyed]
    return min(living, key=lambda each: (not each.commander, each.symbol != "hq"), default=None)


def ride(state: State) -> None:
    """Call it once all have marched. The sender is told nothing, since he cannot know whether the rider got through."""
    counters, by_side = state.by_alias(), dict[str, list[Counter]]()
    for counter in counters.values():
        by_side.setdefault(counter.side, []).append(counter)
    posts = {side: _post_of(own) for side, own in by_side.items()}
    riding, state.dispatches, state.delivered = state.dispatches, {}, {}
    for key, sent in riding.items():
        each = replace(sent, passed="", to=sent.to if sent.unit else _heir(state, sent.to))
        goal = counters.get(each.unit) if each.unit else posts.get(each.to)
        if each.due > state.turn:
            state.dispatches[key] = each
        elif each.to == each.sender and not each.unit:
            continue
        elif each.at is None:
            state.delivered[key] = each
        elif goal and goal.side == each.to and not goal.destroyed and state.turn - each.sent < LONGEST_RIDE:
            each = _ridden(state, each, each.at, goal)
            (state.delivered if each.at == goal.at else state.dispatches)[key] = each
    wanted = {each.bag for each in (*state.dispatches.values(), *state.delivered.values())}
    state.bags = {key: bag for key, bag in state.bags.items() if key in wanted}


def _heir(state: State, side: str) -> str:
    """A letter for a fallen commander goes to whoever has his troops."""
    for _ in state.falls:
        side = state.falls[side].heir or side if side in state.falls else side
    return side


def _ridden(state: State, dispatch: Dispatch, start: Place, goal: Counter) -> Dispatch:
    board, was_at = state.board, goal.trail[0] if goal.trail else goal.at
    if dispatch.sent == state.turn and board.distance(start, was_at) <= board.stride:
        return replace(dispatch, at=goal.at, due=state.turn)
    end = board.towards(start, goal.at, state.courier_speed)
    passed = _enemy_beside(state, {*state.allies(dispatch.sender), *state.allies(dispatch.to), NEUTRAL}, start, end)
    return replace(dispatch, at=end, due=state.turn + (end != goal.at), passed=passed)


def _enemy_beside(state: State, friends: set[str], start: Place, end: Place) -> str:
    """The first that stands within a stride of the way."""
    board = state.board
    (left, right), (low, high) = (
        (min(ends) - board.stride, max(ends) + board.stride) for ends in zip(start, end, strict=True)
    )
    near = [
        each
        for each in state.counters.values()
        if left <= each.at[0] <= right and low <= each.at[1] <= high and each.side not in friends and not each.destroyed
    ]
    length = board.distance(start, end)
    looks = min(MOST_LOOKS, math.ceil(length / board.stride)) if near else 0
    places = (board.towards(start, end, length * look / looks) for look in range(1, looks + 1))
    return next((each.alias for at in places for each in near if board.distance(at, each.at) <= board.stride), "")


def with_orders_come(state: State, side: str | None) -> dict[str, Counter]:
    """A side's counters by alias, with any orders that reached them in the last turn."""
    own = {each.alias: each for each in state.counters.values() if each.side == side}
    for each in state.delivered.values():
        if (counter := own.get(each.unit)) and each.reader == side and each.sent >= counter.ordered_on:
            own[each.unit] = replace(given(counter, each.orders, state.turn), ordered_on=each.sent)
    return own
