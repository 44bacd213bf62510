"""Edits that fit the position, to show a GM."""

from collections.abc import Iterator
from random import Random

from engine.games.full_thrust.gm.forces import designs_of, typable
from engine.games.full_thrust.gm.reading import is_hidden
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.scenario.schema import MAX_SHIPS


def examples(state: State, random: Random) -> list[str]:
    side, ships = random.choice(list(state.battle.fleets)), state.every_ship()
    lines = [f"score {side} {random.choice(('', '+'))}{random.randint(1, 50)}"]
    hidden, gone = [ship for ship in ships if is_hidden(state, ship)], [ship for ship in ships if ship.fate]
    for group in (state.afloat(), hidden, gone):
        for ship in random.sample(group, min(1, len(group))):
            lines += _ship_examples(state, ship, random)
    for missile in random.sample(state.flying(), min(1, len(state.flying()))):
        lines += [f"move {missile.id} to {_place(state, side, random)}", f"remove {missile.id}"]
    if sum(ship.side == side for ship in ships) < MAX_SHIPS:
        design = typable(random.choice(designs_of(state)))
        line = f"add {side} {design} at {_place(state, side, random)} facing {random.randint(1, 12)}"
        lines += [line, f"{line} hidden"]
    return lines


def _ship_examples(state: State, ship: Ship, random: Random) -> Iterator[str]:
    place, hidden = _place(state, ship.side, random), is_hidden(state, ship)
    yield from (f"remove {ship.id}", f"repair {ship.id}")
    if ship.fate is not Fate.DESTROYED:
        yield f"move {ship.id} to {place} facing {random.randint(1, 12)}"
    if ship.fate:
        return
    yield f"turn {ship.id} to {random.randint(1, 12)}"
    yield f"reveal {ship.id} at {place}" if hidden else f"hide {ship.id}"
    if ship.hull > hidden:
        yield f"damage {ship.id} {random.randint(1, ship.hull - hidden)}"
    if working := [system.label for kind in Kind for system in ship.working(kind)]:
        yield f"damage {ship.id} {random.choice(working)}"
    if ship.lost or ship.spent:
        yield f"repair {ship.id} {random.choice(ship.lost + ship.spent)}"


def _place(state: State, side: str, random: Random) -> str:
    area = (state.step is Step.DEPLOY and state.battle.fleets[side].zone) or state.battle.table
    x, y = area.nearest((round(random.uniform(area.left, area.right)), round(random.uniform(area.bottom, area.top))))
    return f"{x:.9g},{y:.9g}"
