"""The map's marks for ships, as they are now."""

import collections
import math
from collections.abc import Iterator

from engine.core.scene.maps import Counter, Ink, Line, Look, Stroke
from engine.games.full_thrust.display.silhouettes import SHIPS
from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Box, Point

PARADE_SPACING, LONGEST_PARADE = 5, 20
LONGEST_SQUADRON = 10
CAPITAL_SHIPS = ("battleship", "battlecruiser", "carrier")
CROWD = 40
"""Ships and flying groups. Past so many, wrecks have no label, few ships a wake, and squadrons are larger."""
WIDE_SQUADRONS = ("escorts", "cruisers", "capitals")
LOOKS = {Fate.DESTROYED: Look.WRECK, Fate.LOST: Look.WRECK, Fate.ESCAPED: Look.GHOST, None: Look.SOLID}


def is_crowded(view: View) -> bool:
    def count() -> int:
        return sum(not ship.fate or bool(ship.wake) for ship in view.ships.values()) + len(view.airborne())

    return view.battle.is_fleet_book and view.remembered("crowd", count) > CROWD


def ship_marks(view: View, ship: Ship, at: Point, ink: Ink, *, is_alone: bool) -> Iterator[Counter | Line]:
    """One that `is_alone` is never merged into its squadron."""
    look, is_plain = LOOKS[ship.fate], is_crowded(view) and not is_alone
    label = "" if is_plain and look is Look.WRECK else ship.id
    health = None if look is Look.WRECK else ship.hull / ship.design.damage_points
    glyph, heading = SHIPS[ship.design.silhouette], ship.course * DEGREES_PER_POINT
    squadron = "" if is_alone else _squadron(ship.design, is_wide=is_plain)
    yield Counter(label, at, heading, glyph, ink, look, health, ship.hurt, _status(view, ship), squadron)
    if ship.wake and ship.velocity and not (is_plain and ship.design.silhouette not in CAPITAL_SHIPS):
        yield Line(ship.wake, ink, Stroke.TRAIL)


def outline(ship: Ship, at: Point, ink: Ink, label: str = "", status: str = "") -> Counter:
    glyph, heading = SHIPS[ship.design.silhouette], ship.course * DEGREES_PER_POINT
    return Counter(label or ship.id, at, heading, glyph, ink, Look.GHOST, status=status)


def parade(ships: list[Ship], zone: Box, ink: Ink) -> Iterator[Counter]:
    """A fleet whose places are secret, in rows across its zone. A large one shows one ship of each shape."""
    shown, spacing = [(ship, "", "") for ship in ships], PARADE_SPACING
    if len(ships) > LONGEST_PARADE:
        counts = collections.Counter(ship.design.silhouette for ship in ships)
        shapes = {ship.design.silhouette: ship for ship in ships}
        shown, spacing = [(ship, shape, f"×{counts[shape]}") for shape, ship in shapes.items()], 2 * PARADE_SPACING
    rows = math.ceil(len(shown) * spacing / max(zone.width, spacing))
    columns = math.ceil(len(shown) / rows)
    for index, (ship, label, status) in enumerate(shown):
        row, column = divmod(index, columns)
        at = zone.left + zone.width * (column + 0.5) / columns, zone.top - zone.height * (row + 1) / (rows + 1.2)
        yield outline(ship, at, ink, label, status)


def _squadron(design: Design, *, is_wide: bool) -> str:
    """The shortest word that orders accept for all ships of this design. A capital ship stands alone if it can."""
    if is_wide and (wide := next((group for group in design.groups if group in WIDE_SQUADRONS), "")):
        return wide
    word = min((design.name, *design.groups[:1]), key=len)
    return word if len(word) <= LONGEST_SQUADRON and design.silhouette not in CAPITAL_SHIPS else ""


def _status(view: View, ship: Ship) -> str:
    """That it is out of control, or else how many groups it has aboard."""
    if not (ship.is_in_control or ship.fate):
        return "adrift"
    groups = view.groups(ship.side) if ship.design.hangars else ()
    aboard = sum(group.carrier == ship.id and not group.is_flying for group in groups)
    return f"✈{aboard}" if aboard else ""
