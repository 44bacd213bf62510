"""Orders that launch and fly missiles."""

import re

from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.missiles import MAX_SALVOS, MAX_TURN, MOVE, STRAIGHT
from engine.games.full_thrust.model.plan import Flight, Salvo
from engine.games.full_thrust.model.units import Ship, Warhead
from engine.games.full_thrust.orders.order import SIDES, Enemies, Order, take_names, verb_of

_WARHEADS = [warhead.value for warhead in Warhead]

_Wish = tuple[int | None, Warhead, Flight | None, Enemies | None]
"""A salvo as typed: no count means all that are left, and the nearest of the ships is the quarry."""


def read_turn(words: Words) -> int | None:
    announced = words.accept("turn")
    if written := re.fullmatch(r"([ps])(\d+)", words.peek()):
        words.take()
        return SIDES[written[1]] * int(written[2])
    side = words.accept(*SIDES)
    if side and not words.is_signed():
        return SIDES[side] * words.whole_number("the points to turn")
    if side or announced:
        raise OrderError("Say which way to turn and by how many points, as in `P1` or `S2`.")
    return None


def read_flight(words: Words, missile: str = "") -> Flight | None:
    """For a missile in flight, or with none named for a salvo."""
    if words.accept("steady", "drift"):
        return STRAIGHT
    turn = read_turn(words)
    flies = words.accept("fly") or (turn is not None and is_number(words.peek()))
    if words.is_signed():
        raise OrderError(f"A missile has no speed to change. It flies up to {MOVE}″, as in `P1 fly 12`.")
    distance = words.number("the distance") if flies else None
    if turn is None:
        turn = read_turn(words)
    if turn is None and distance is None:
        return None
    flight = Flight(turn or 0, MOVE if distance is None else round(distance, 2) + 0.0)
    legal = Flight(max(-MAX_TURN, min(MAX_TURN, flight.turn)), max(0, min(MOVE, flight.distance)))
    if legal != flight:
        hint = f"Try `{missile} {legal}`." if missile else f"The nearest legal flight is `{legal}`."
        raise OrderError(f"A missile flies up to {MOVE}″ and turns up to {MAX_TURN} points. {hint}")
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
        if not order.words.peek().isdigit() and order.words.peek() not in ("all", *_WARHEADS):
            raise OrderError("Begin each salvo with its number of missiles, and give it one target.")
        wishes.append(_read_salvo(order))
    if len(wishes) > MAX_SALVOS:
        raise OrderError(f"A ship may launch {MAX_SALVOS} separate salvos in a turn.")
    order.each(order.ships, lambda ship: _launch(order, ship, wishes))


def _read_salvo(order: Order) -> _Wish:
    words = order.words
    numbered = words.peek()[:1].isdigit()
    count = words.whole_number("how many") if numbered else None if words.accept("all") else 1
    warhead = Warhead(words.accept(*_WARHEADS) or "normal")
    if warhead is not Warhead.NORMAL and not order.view.battle.options.special_warheads:
        raise OrderError("All warheads are normal in this game. The option `special_warheads` allows others.")
    if words.accept("missile", "missiles") == "missiles" and count and not numbered:
        raise OrderError("Say how many first, as in `launch 2` or `launch all`.")
    flight = read_flight(words)
    named = words.accept("at", "on")
    name = take_names(order.view, words)
    # A comma begins the next salvo, so hand back whatever follows one.
    cut = next((index for index, word in enumerate(name) if word in (",", "and")), len(name))
    words.rest[:0] = name[cut:]
    return count, warhead, flight, order.enemies(name[:cut]).just_one("A salvo") if named or name[:cut] else None


def _launch(order: Order, ship: Ship, wishes: list[_Wish]) -> None:
    if ship.id in order.plan.ecm:
        raise OrderError(f"{ship.name} cannot launch with its ECM on. Give `{ship.id} ecm off` first.")
    left = aboard = len(ship.working(Kind.MISSILE))
    salvos = []
    for wanted, warhead, flight, quarries in wishes:
        count = left if wanted is None else wanted
        quarry = quarries.ranked(ship.at)[0].id if quarries else None
        if not 0 < count <= left:
            hint = f" Try `{ship.id} launch {aboard}{f' at {quarry}' if quarry else ''}`." if aboard else ""
            raise OrderError(f"{ship.name} has {counted(aboard, 'missile')} to launch.{hint}")
        left -= count
        salvos.append(Salvo(count, warhead, flight, quarry))
    order.plan.launches[ship.id] = tuple(salvos)
