"""What one unit's fire is worth against another: now, and once the target has had a move to get away."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import product

from engine.games.air_war.model.board import Board
from engine.games.air_war.model.designs import Design
from engine.games.air_war.model.flight import arc
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.rules.fire import MEDIUM, SHORT, attack_at, chances
from engine.games.air_war.rules.pilots.courses import landings
from engine.games.air_war.rules.targeting import worth
from engine.geometry.hexes import Axial

ONE_HIT = 0.4
"""As a share of a kill. It disrupts, and a second hit in the same turn destroys."""
AT_MEDIUM_RANGE = 0.45
"""A shot's worth there, as a share of its worth at short range."""
SERVICE = {"defender": 2.0, "raider": 0.5, "gun": 2.0}
"""In points: what a unit would still have done, beyond what its loss gives up. The raider has more reserves."""
TOWN_WEIGHT = 2.3
"""The raider cannot reach its target by kills, so a point from a town counts for more."""


def value_of(board: Board, unit: Piece) -> float:
    """What its loss costs its side, in points."""
    if not unit.flies:
        return SERVICE["gun"]
    service = SERVICE["defender" if unit.side == board.battle.defender else "raider"]
    return board.battle.forces[board.battle.enemy_of(unit.side)].points_per_kill + service


def price(board: Board, attacker: Piece, target: Piece) -> list[float]:
    """The points that one attack should bring, at each range that it reaches."""
    if target.is_doomed:
        return []
    if target.is_town:
        attacks = (attack_at(attacker, target, hexes) for hexes in range(SHORT + 1))
        return [TOWN_WEIGHT * worth(board, attacker, target, attack) for attack in attacks if attack.dice]
    value = value_of(board, target)
    shares = _shares(attacker.design, attacker.disrupted, target.design, target.disrupted, target.hits)
    return [value * share for share in shares]


@lru_cache(maxsize=512)
def _shares(firer: Design, is_shaken: bool, mark: Design, is_mark_shaken: bool, hits: int) -> tuple[float, ...]:
    """Of a kill."""
    attacker = Piece(id="", name="", side="", design=firer, disrupted=is_shaken)
    target = Piece(id="", name="", side="", design=mark, disrupted=is_mark_shaken, hits=hits)
    attacks = [attack for hexes in range(firer.long_range + 1) if (attack := attack_at(attacker, target, hexes)).dice]
    if hits:
        return tuple((1 - chances(attack)[0]) * (1 - ONE_HIT) for attack in attacks)
    return tuple(chances(attack)[1] * ONE_HIT + sum(chances(attack)[2:]) for attack in attacks)


def place_keys(at: Axial) -> tuple[int, ...]:
    """A hex as one number, for each facing that it may be seen with. The keys of offsets are differences of these."""
    q, r = at
    x, y, z = (q * 64 + r) * 6, ((q + r) * 64 - q) * 6, (r * 64 - q - r) * 6
    return x, y, z, -x, -y, -z


@cache
def cover(is_agile: bool, speed: int) -> dict[int, float]:
    """From 0 to 1: how well an aircraft's guns cover the hexes that its quarry can fly to.

    It is keyed by the quarry's offset, plus the turns to the right from the aircraft's facing to the quarry's.
    A quarry makes for the gaps, so a field of fire that has some counts for less.
    """
    field = {
        place_keys((q, r))[0]: 1 if hexes <= SHORT + is_agile else AT_MEDIUM_RANGE
        for q, r, hexes in arc(0, MEDIUM + is_agile)
    }
    worths: dict[int, list[float]] = defaultdict(list)
    for facing, end in product(range(6), ends := landings(speed)):
        flown = place_keys(end)[-facing]
        for place, share in field.items():
            worths[place - flown + facing].append(share)
    return {key: sum(each) * len(each) / len(ends) ** 2 for key, each in worths.items()}
