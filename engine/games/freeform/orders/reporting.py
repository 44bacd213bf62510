"""Sends a side's sightings to others, and works out whom it can reach and how soon."""

import math

from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.games.freeform.model.pieces import commander_among
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.movement import Given

_ABOVE = ("superior", "mysuperior", "hq", "headquarters")
_BELOW = ("subordinates", "mysubordinates")
_ARMY = ("all", "everyone", "army", "myarmy", "allcommanders")


def by_rank(view: View, key: str) -> list[str] | None:
    """The commanders that a word such as `superior` means, or else None. Another army's name means its chief."""
    if chief := next((chief for chief, army in view.forces.items() if key_of(army) == key), None):
        return by_rank(view, "army") if chief in view.army else [chief]
    if view.side not in view.armies and key in ("all", "everyone"):
        rest = ", ".join(side for side in view.sides if side != view.side)
        raise OrderError(f"For the other sides, begin with `to {rest}:`. For your own, begin with `side:`.")
    if view.side not in view.armies or key not in (*_ABOVE, *_BELOW, *_ARMY):
        return None
    sides = [view.superior] if key in _ABOVE else view.subordinates if key in _BELOW else view.army
    if not (others := [side for side in sides if side and side != view.side]):
        raise OrderError("You have nobody of that kind to write to. Name a commander.")
    return others


def check_can_write(view: View) -> None:
    if view.fate:
        raise OrderError(f"You have been {view.fate}, so you can write only to the GM: `side: TEXT`.")


def enclose(view: View, plan: Plan, sides: tuple[str, ...]) -> None:
    check_can_write(view)
    if view.side in sides:
        raise OrderError("That is your own side.")
    plan.reports.update(sides)


def send_sightings(order: Given, sides: tuple[str, ...] = (), rank: str = "superior") -> None:
    if not (sides := sides or tuple(by_rank(order.view, rank) or ())):
        raise OrderError("Say to whom, as in `send sightings to SIDE`.")
    enclose(order.view, order.plan, sides)


def within_earshot(view: View) -> tuple[str, ...]:
    """The commanders of its army who stand in its commander's place, or next to it."""
    if not (own := view.commander):
        return ()
    board, others = (
        view.board,
        (commander_among(view.counters.values(), side) for side in view.army if side != view.side),
    )
    return tuple(each.side for each in others if each and board.distance(own.at, each.at) <= board.stride)


def turns_to_ride(view: View, distance: float) -> int:
    """Besides this one."""
    return max(0, math.ceil(round(distance / view.courier_speed, 6)) - 1)


def arrival_of_letter(view: View, side: str) -> str:
    """By where the addressee was last known to be."""
    if not (view.courier_speed and view.own):
        due, how = view.turn + view.courier, "due"
    elif side in within_earshot(view):
        return "who is with you, and has it with this turn's report"
    elif view.commander and (other := commander_among(view.known.values(), side)):
        distance = view.board.distance(view.commander.at, other.at)
        due, how = (
            view.turn + turns_to_ride(view, distance),
            f"last known {view.board.length(distance)} away, and so due",
        )
    else:
        return f"by a rider who will seek him at {view.board.length(view.courier_speed)} a turn"
    return (
        "which cannot arrive before the game ends" if due > view.turn_limit else f"{how} with the reports of turn {due}"
    )
