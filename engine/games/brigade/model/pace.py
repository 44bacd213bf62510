"""How fast a stand moves, and which moves a mission allows."""

from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.pieces import Contact, Stand, gap
from engine.geometry.table import TOLERANCE, Point

STEP = 5
CONTACT_RANGE = 40
MARCH_FACTOR = 3


def pace(stand: Stand, enemy_gap: float) -> float:
    """In centimetres a turn."""
    speed = stand.platoon.speed * (MARCH_FACTOR if enemy_gap > CONTACT_RANGE else 1)
    return speed / 2 if stand.in_cover and not stand.platoon.on_foot else speed


def closes(start: Point, end: Point, enemies: list[Contact]) -> bool:
    """Whether this brings a stand nearer to the enemy, once it is within reach of them."""
    after = gap(end, enemies)
    return after <= CONTACT_RANGE and after < gap(start, enemies) - TOLERANCE


def leads_home(battle: Battle, side: str, stand: Stand) -> bool:
    edge, depth = battle.armies[side].edge, battle.table.clearance
    return bool(stand.route) and depth(stand.route[0], edge) < depth(stand.at, edge)
