"""The defender's orders for its map: the sections, the towns and the edge."""

from engine.core.errors import OrderError
from engine.games.air_war.model import sections
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import Edge
from engine.games.air_war.model.ground import check_layout, check_towns, towns_for
from engine.games.air_war.model.sections import NINTHS, Layout
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.roster import AirOrder
from engine.geometry.hexes import Axial


def lay_out(order: AirOrder, layout: Layout = ()) -> None:
    """With no sections named, it takes the scenario's first nine."""
    view = order.view
    _check_ground(view)
    if not view.battle.map.sections:
        raise OrderError("This scenario has no map sections. You can still lay out the `towns`.")
    layout = layout or sections.first_layout(view.battle)
    check_layout(view.battle, layout)
    order.plan.layout = layout
    _put_towns(order, sections.towns_of(view.battle, layout))


def section(order: AirOrder, section: str, direction: str = "centre") -> None:
    layout = order.plan.layout or sections.first_layout(order.view.battle)
    lay_out(order, sections.with_section(layout, NINTHS.index(direction), section))


def usual_map(order: AirOrder) -> None:
    _check_ground(order.view)
    order.plan.layout = ()
    _put_towns(order, ())


def towns(order: AirOrder, places: tuple[Axial, ...]) -> None:
    _check_ground(order.view)
    check_towns(order.view.battle, places)
    _put_towns(order, places)


def move_town(order: AirOrder, place: Axial, goal: Axial) -> None:
    """It keeps its name, and any gun that was sited in it."""
    places, sites = [town.at for town in towns_for(order.view, order.plan).values()], order.plan.sites
    if place not in places:
        raise OrderError(f"There is no town at {order.view.battle.label(place)}.")
    towns(order, tuple(goal if at == place else at for at in places))
    order.plan.sites |= {gun: goal for gun, at in sites.items() if at == place}


def edge(order: AirOrder, edge: Edge) -> None:
    _check_ground(order.view)
    order.plan.edge = edge


def _put_towns(order: AirOrder, places: tuple[Axial, ...]) -> None:
    order.plan.towns = places
    kept = {town.at for town in towns_for(order.view, order.plan).values()}
    order.plan.sites = {gun: at for gun, at in order.plan.sites.items() if at in kept}


def _check_ground(view: View) -> None:
    if view.battle.towns.fixed:
        raise OrderError("This scenario fixes the towns and the edge.")
    if view.stage is not Stage.GROUND:
        defender = view.battle.names[view.battle.defender]
        raise OrderError(f"{defender} chooses the towns and the edge once, after the forces are picked.")
