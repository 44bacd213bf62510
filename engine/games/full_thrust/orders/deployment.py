"""The order that places ships in their zone."""

from engine.core.errors import OrderError
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.orders.roster import FleetOrder, ships_of
from engine.geometry.table import Box, Point

SLACK = 0.051
"""Places are shown to a tenth of an inch, and one that is shown must be accepted."""
MAX_IDS_SHOWN = 20


def deploy_at(order: FleetOrder, place: Point) -> None:
    """One ship goes to the point. Several keep their formation, centred on it."""
    view, ships, (x, y) = order.view, ships_of(order), place
    zone = view.fleet.zone or view.battle.table
    now = {ship.id: order.plan.places.get(ship.id, view.own.formation[ship.id]) for ship in ships}
    extent = Box.around(now.values())
    across, up = extent.width / 2, extent.height / 2
    room = Box(zone.left + across, zone.bottom + up, zone.right - across, zone.top - up)
    if any(abs(typed - legal) > SLACK for typed, legal in zip((x, y), room.nearest((x, y)), strict=True)):
        who = ships[0].name if len(now) == 1 else "The whole formation"
        ids = " ".join(now) + " " if len(now) <= MAX_IDS_SHOWN else ""
        raise OrderError(
            f"{who} must be inside your zone: x {zone.left:g} to {zone.right:g}, y {zone.bottom:g} to {zone.top:g}. "
            f"Try `{ids}at {place_text(room.nearest((x, y)))}`."
        )
    for ship, (old_x, old_y) in now.items():
        moved = (round(old_x + x - extent.centre[0], 2) + 0.0, round(old_y + y - extent.centre[1], 2) + 0.0)
        order.plan.places[ship] = zone.nearest(moved)
