"""Who sees whom. Nothing here touches what the side that is seen can learn."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from engine.core.umpire import Umpire
from engine.games.brigade.battle import Battle
from engine.games.brigade.damage import roll_hits
from engine.games.brigade.platoons import Trait
from engine.games.brigade.state import Contact, Stand, State
from engine.geometry.table import TOLERANCE, Point

OPEN_SIGHT = 40
COVER_SIGHT = 10
SIGHT_PER_HIT = 5
GOGGLE_SIGHT = 15
CELL = 20

_Cell = tuple[int, int]


def sight_range(battle: Battle, spotter: Stand, *, hidden: bool) -> float:
    reach = min(COVER_SIGHT + SIGHT_PER_HIT * spotter.keenness, OPEN_SIGHT) if hidden else OPEN_SIGHT
    if not battle.options.night or Trait.THERMAL in spotter.platoon.traits:
        return reach
    return max(reach / 2, min(reach, GOGGLE_SIGHT) if Trait.GOGGLES in spotter.platoon.traits else 0)


def is_hidden(stand: Stand, turn: int) -> bool:
    """Firing gives a stand away for the rest of that turn and all of the next."""
    concealed = stand.in_cover or stand.gone_to_ground
    return concealed and (stand.fired_on_turn is None or stand.fired_on_turn < turn - 1)


class Lookouts:
    """One side's eyes, filed by area so that a search tries the nearest first and never the far ones."""

    def __init__(self, battle: Battle, spotters: Iterable[Stand]) -> None:
        self._ground = battle.ground
        self._cells: dict[bool, dict[_Cell, list[tuple[Point, float]]]] = {
            True: defaultdict(list),
            False: defaultdict(list),
        }
        self._furthest = {True: 0.0, False: 0.0}
        for spotter in spotters:
            cell = _cell(spotter.at)
            for hidden, cells in self._cells.items():
                reach = sight_range(battle, spotter, hidden=hidden) + TOLERANCE
                cells[cell].append((spotter.at, reach))
                self._furthest[hidden] = max(self._furthest[hidden], reach)

    def see(self, point: Point, *, hidden: bool) -> bool:
        (column, row), cells, is_clear = _cell(point), self._cells[hidden], self._ground.is_clear
        for across, up in _neighbours(self._furthest[hidden]):
            for eye, reach in cells.get((column + across, row + up), ()):
                if math.dist(eye, point) <= reach and is_clear(eye, point):
                    return True
        return False


def roll_observation(state: State, umpire: Umpire) -> None:
    """Rolled whether or not anything is there to be found, so that the dice give nothing away."""
    for side, force in state.forces.items():
        scouts = [stand for stand in force.on_table() if stand.platoon.observation]
        for scout in scouts:
            scout.keenness = roll_hits(umpire, "observation", scout.id, scout.platoon.observation, side)
        if scouts:
            reaches = (f"{scout.id} {sight_range(state.battle, scout, hidden=True):g} cm" for scout in scouts)
            umpire.confide((side,), f"Your scouts see into cover: {', '.join(reaches)}.")


def spot(state: State, side: str, among: Iterable[Stand] | None = None) -> list[Contact]:
    """Look for all the enemy's stands, or just these. Returns the contacts that were not in sight before."""
    lookouts = Lookouts(state.battle, state.forces[side].on_table())
    seen = [
        stand
        for stand in (state.forces[state.battle.enemy_of(side)].on_table() if among is None else among)
        if lookouts.see(stand.at, hidden=is_hidden(stand, state.turn))
    ]
    return note_contacts(state, side, seen, state.turn, lose_others=among is None)


def note_contacts(state: State, side: str, seen: list[Stand], turn: int, *, lose_others: bool) -> list[Contact]:
    contacts = state.contacts[side]
    # Numbers go by place, since the order of the enemy's roster is its secret.
    seen.sort(key=lambda stand: (stand.at, stand.platoon.name, stand.damage))
    fresh = {stand.id for stand in seen if stand.id not in contacts or not contacts[stand.id].spotted}
    for contact in contacts.values() if lose_others else ():
        contact.spotted = False
    for stand in seen:
        _note(contacts, stand, turn, state.forces[side].contacts_erased)
    return [contacts[stand.id] for stand in seen if stand.id in fresh]


def _note(contacts: dict[str, Contact], stand: Stand, turn: int, erased: int) -> None:
    old = contacts.get(stand.id)
    contacts[stand.id] = Contact(
        id=old.id if old else f"X{len(contacts) + erased + 1}",
        turn=turn,
        platoon=stand.platoon,
        at=stand.at,
        heading=stand.heading,
        damage=stand.damage,
        works=stand.works,
        in_cover=stand.in_cover,
        hurt=old.hurt if old else 0,
    )


def _cell(point: Point) -> _Cell:
    return int(point[0] // CELL), int(point[1] // CELL)


@lru_cache(maxsize=64)
def _neighbours(reach: float) -> list[_Cell]:
    span = range(-math.ceil(reach / CELL), math.ceil(reach / CELL) + 1)
    cells = [
        (x, y)
        for x in span
        for y in span
        if math.hypot(max(abs(x) - 1, 0), max(abs(y) - 1, 0)) * CELL < reach - TOLERANCE
    ]
    return sorted(cells, key=lambda cell: math.hypot(*cell))
