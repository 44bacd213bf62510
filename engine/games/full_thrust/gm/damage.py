"""Edits that damage and repair."""

from collections.abc import Callable

from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.full_thrust.gm.forces import check_size, last_ship_warning
from engine.games.full_thrust.gm.placement import expect_afloat, put
from engine.games.full_thrust.gm.reading import call_sign, is_hidden, take_ship
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.systems import systems_called, threshold
from engine.games.full_thrust.model.units import Fate, Ship


def damage(state: State, text: str) -> str:
    words = Words(text)
    ship = take_ship(state, words, "damaged")
    expect_afloat(ship)
    if not words:
        raise OrderError(f"Give points of hull or a system, as in `damage {ship.id} 3` or `damage {ship.id} drive`.")
    rows = ship.design.rows_filled(ship.damage)
    ship.damage += min(_take_points(words), ship.hull)
    while systems := _take_systems(ship, words, ship.has, "working"):
        ship.lost += [system.label for system in systems]
    if not ship.hull:
        return _destroy(state, ship)
    if not ship.working(Kind.ECM) and ship.id in state.secrets[ship.side].ecm:
        state.secrets[ship.side].ecm.remove(ship.id)
    if (filled := ship.design.rows_filled(ship.damage)) > rows:
        return f"{_condition(ship)} In play, each system would now fail on {threshold(rows, filled)}+; none was rolled."
    return _condition(ship)


def repair(state: State, text: str) -> str:
    words = Words(text)
    ship = take_ship(state, words, "repaired")
    missiles = len(ship.working(Kind.MISSILE))
    if not words:
        ship.lost, ship.ruined = [], []
    whole_hull = not words or words.accept("hull")
    ship.damage, ship.hurt = 0 if whole_hull else max(0, ship.damage - _take_points(words)), 0
    while systems := _take_systems(ship, words, lambda each: each.label in ship.lost + ship.spent, "lost or used"):
        for system in systems:
            for record in (ship.lost, ship.ruined, ship.spent):
                record[:] = [label for label in record if label != system.label]
    if len(ship.working(Kind.MISSILE)) > missiles:
        check_size(state, ship.side)
    if ship.fate is Fate.DESTROYED and ship.hull:
        ship.fate, ship.fate_turn = None, 0
        put(state, ship, ship.at)
    return _condition(ship)


def _destroy(state: State, ship: Ship) -> str:
    if is_hidden(state, ship):
        raise OrderError(
            f"That would destroy {ship.name} unseen. Give `reveal {ship.id}` first, or `remove {ship.id}`."
        )
    ship.fate, ship.fate_turn = Fate.DESTROYED, state.turn
    # The map shows a wreck for as long as it has a wake.
    ship.wake = ship.wake or (ship.at, ship.at)
    state.secrets[ship.side].forget_orders(ship.id)
    for secrets in state.secrets.values():
        secrets.end_goals_about({ship.id})
    return f"{call_sign(ship)} is destroyed.{last_ship_warning(state, ship.side)}"


def _take_points(words: Words) -> int:
    if not is_number(words.peek()):
        return 0
    if (points := words.whole_number("the points of hull")) < 1:
        raise OrderError("Give 1 or more points of hull. `damage` takes them away, and `repair` gives them back.")
    words.accept("hull", "points", "point")
    return points


def _take_systems(ship: Ship, words: Words, fits: Callable[[System], bool], state: str) -> list[System]:
    """`screen` is the first that fits, and `screens` all of them. None when the words have run out."""
    words.take_while((",", "and").__contains__)
    if not (word := words.take()):
        return []
    fitting = [system for systems in ship.design.systems.values() for system in systems if fits(system)]
    if not (found := systems_called(word, fitting)):
        others = f"It has `{' '.join(system.label for system in fitting)}`." if fitting else "It has none at all."
        raise OrderError(f"{ship.name} has no {state} system called “{word}”. {others}")
    return found if word.endswith("s") else found[:1]


def _condition(ship: Ship) -> str:
    lost = f", with {listed(ship.lost)} knocked out" if ship.lost else ""
    return f"{call_sign(ship)} has hull {ship.hull} of {ship.design.damage_points}{lost}."
