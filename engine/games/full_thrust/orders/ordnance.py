"""Orders that launch and fly missiles."""

import math
import re

from engine.core.errors import OrderError
from engine.core.prose import counted
from engine.core.words import Words, is_number
from engine.games.full_thrust.designs import Kind
from engine.games.full_thrust.missiles import MAX_TURN, MOVE, STRAIGHT
from engine.games.full_thrust.orders.order import Order, take_names, verb_of
from engine.games.full_thrust.plan import Flight, Salvo
from engine.games.full_thrust.state import Ship, Step, Warhead

_SIGNS = {"p": -1, "port": -1, "left": -1, "s": 1, "starboard": 1, "right": 1}
_WARHEADS = [warhead.value for warhead in Warhead]

_Wish = tuple[int | None, Warhead, Flight | None, list[Ship]]
"""A salvo as typed: no count means all that are left, and the nearest of the ships is the quarry."""


def read_turn(words: Words) -> int | None:
    if written := re.fullmatch(r"([ps])(\d+)", words.peek()):
        words.take()
        return _SIGNS[written[1]] * int(written[2])
    if side := words.accept(*_SIGNS):
        if words.peek()[:1] in ("+", "-"):
            raise OrderError("Say how many points to turn, as in `P1+2`.")
        return _SIGNS[side] * words.whole_number("the points to turn")
    return None


def read_flight(words: Words) -> Flight | None:
    if words.accept("steady", "drift"):
        return STRAIGHT
    turn = read_turn(words)
    if words.peek()[:1] in ("+", "-"):
        raise OrderError(f"A missile has no speed to change. It flies up to {MOVE}″, as in `P1 fly 12`.")
    distance = words.number("the distance") if words.accept("fly") or is_number(words.peek()) else None
    if turn is None and distance is None:
        return None
    flight = Flight(turn or 0, MOVE if distance is None else round(distance, 2) + 0.0)
    legal = Flight(max(-MAX_TURN, min(MAX_TURN, flight.turn)), max(0, min(MOVE, flight.distance)))
    if legal != flight:
        raise OrderError(f"A missile flies up to {MOVE}″ and turns up to {MAX_TURN} points. Try `{legal}`.")
    return flight


def read_launch(order: Order) -> None:
    order.only_in(Step.PLOT)
    order.only_for_ships("launch missiles")
    if order.words.accept("none", "0"):
        for ship in order.ships:
            order.plan.launches.pop(ship.id, None)
        return
    wishes = [_read_salvo(order)]
    while order.words.peek() in (",", "and") and len(order.words.rest) > 1 and not verb_of(order.words.rest[1]):
        order.words.take()
        wishes.append(_read_salvo(order))
    order.each(order.ships, lambda ship: _launch(order, ship, wishes))


def _read_salvo(order: Order) -> _Wish:
    words = order.words
    count = words.whole_number("how many") if words.peek()[:1].isdigit() else None if words.accept("all") else 1
    warhead = Warhead(words.accept(*_WARHEADS) or "normal")
    if warhead is not Warhead.NORMAL and not order.view.battle.options.special_warheads:
        raise OrderError("All warheads are normal in this game. The option `special_warheads` allows others.")
    words.accept("missile", "missiles")
    flight = read_flight(words)
    named = words.accept("at", "on")
    name = take_names(order.view, words)
    # A comma begins the next salvo, so hand back whatever follows one.
    cut = next((index for index, word in enumerate(name) if word in (",", "and")), len(name))
    words.rest[:0] = name[cut:]
    return count, warhead, flight, order.enemies(name[:cut]) if named or name[:cut] else []


def _launch(order: Order, ship: Ship, wishes: list[_Wish]) -> None:
    if ship.id in order.plan.ecm:
        raise OrderError(f"{ship.name} cannot launch with its ECM on. Give `{ship.id} ecm off` first.")
    left = aboard = len(ship.working(Kind.MISSILE))
    salvos = []
    for wanted, warhead, flight, quarries in wishes:
        count = left if wanted is None else wanted
        if not 0 < count <= left:
            raise OrderError(f"{ship.name} has {counted(aboard, 'missile')} to launch.")
        left -= count
        quarry = min(quarries, key=lambda enemy: math.dist(ship.at, enemy.at)).id if quarries else None
        salvos.append(Salvo(count, warhead, flight, quarry))
    order.plan.launches[ship.id] = tuple(salvos)
