"""The kinds of enemy group that a GM or a scenario can place."""

from msgspec import Struct

from engine.games.hidden_enemy.model.units import Group, Kind
from engine.games.hidden_enemy.scenario.schema import MOST_IN_A_GROUP
from engine.geometry.table import Point

MOST_SHOOTERS = 10


class Design(Struct, frozen=True):
    """A group that a GM or a scenario places."""

    usual: int
    most: int
    range_dice: int
    leader: bool = False


DESIGNS = {
    Kind.SNIPER: Design(1, 1, 4),
    Kind.SMOKE: Design(5, MOST_SHOOTERS, 4),
    Kind.BAND: Design(8, MOST_IN_A_GROUP, 4, leader=True),
    Kind.CHARGE: Design(14, MOST_IN_A_GROUP, 3, leader=True),
    Kind.CANNON: Design(5, MOST_SHOOTERS, 6),
}


def new_group(kind: Kind, men: int, at: Point, name: str) -> Group:
    """It gets its id when it is stationed."""
    return Group(id="", kind=kind, at=at, men=men, rating=int(DESIGNS[kind].leader), title=name)
