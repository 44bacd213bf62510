"""Edits that move and turn stands."""

from engine.games.brigade.gm.selection import Selection, select
from engine.games.brigade.model.formations import deploy, places_for_group
from engine.games.brigade.model.pieces import Stand, middle
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.places import compass_point, heading_to, place_text
from engine.games.brigade.orders.places import degrees
from engine.geometry.table import Point

Facing = str | Point
"""A point of the compass, or a place to face."""


def heading_of(facing: Facing, at: Point) -> int:
    return degrees(facing) if isinstance(facing, str) else heading_to(at, facing)


def move(state: State, unit: str, place: Point, facing: Facing | None = None) -> str:
    selection = select(state, unit)
    return f"{selection.name} is now at {relocate(state, selection, place, facing)}."


def turn(state: State, unit: str, facing: Facing) -> str:
    selection = select(state, unit)
    stands = selection.on_table()
    _face(stands, heading := heading_of(facing, middle(stands)))
    return f"{selection.name} faces {compass_point(heading)}."


def relocate(state: State, selection: Selection, place: Point, facing: Facing | None) -> str:
    """They form up as for `deploy`, and keep their orders and defences. Infantry moved alone gets down."""
    stands = selection.living()
    ids = {stand.id for stand in stands}
    for stand in stands:
        stand.trail = ()
        if stand.aboard and stand.carrier not in ids:
            stand.aboard = stand.rides = False
    if facing:
        _face(stands, heading_of(facing, place))
    front, companies = stands[0].heading, list(dict.fromkeys(stand.company for stand in stands))
    for company, at in places_for_group(selection.force, companies, place, front).items():
        deploy(state.battle, [stand for stand in stands if stand.company == company], at, front, state.battle.table)
    return place_text(state.battle, place) + (f", facing {compass_point(front)}" if facing else "")


def _face(stands: list[Stand], heading: int) -> None:
    """An old order to face some other way would undo it."""
    for stand in stands:
        stand.heading, stand.facing = float(heading), None
