"""The map's marks for missiles, fighter groups and salvoes, as they are now."""

import collections
from collections.abc import Iterator

from engine.core.scene.maps import Counter, Ink, Line, Look, Stroke
from engine.games.full_thrust.display.ship_marks import is_crowded
from engine.games.full_thrust.display.silhouettes import FIGHTERS, MISSILE, SALVO
from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT
from engine.games.full_thrust.model.fittings import FULL_GROUP
from engine.games.full_thrust.model.fleet_book.fighters import BOMBERS
from engine.games.full_thrust.model.units import FighterGroup, Missile
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Point, advance, bearing

Mark = Line | Counter
MOST_NAMED_SALVOES, MOST_WAKES = 4, 12
"""With more on the map, labels and lines would hide the ships."""


def ordnance_marks(view: View, inks: dict[str, Ink], zoom: str | None) -> Iterator[Mark]:
    together: dict[tuple[str, tuple[Point, ...], int], list[Missile]] = collections.defaultdict(list)
    for missile in view.missiles.values():
        together[missile.side, missile.wake, missile.course].append(missile)
    for missiles in together.values():
        yield from _missiles(missiles, inks[missiles[0].side])
    yield from _salvoes(view, inks)
    flown = [group for group in view.fighters.values() if group.wake or (group.is_flying and group.strength)]
    most_wakes = 0 if is_crowded(view) else MOST_WAKES
    for group in flown:
        if group.wake and (len(flown) <= most_wakes or group.id == zoom):
            yield Line(group.wake, inks[group.side], Stroke.GUIDE)
        if group.is_flying:
            yield _group(view, group, inks[group.side], is_alone=group.id == zoom)


def ring(centre: Point, radius: float, ink: Ink) -> Line:
    return Line(tuple(advance(centre, angle, radius) for angle in range(0, 361, 4)), ink, Stroke.GUIDE)


def _missiles(missiles: list[Missile], ink: Ink) -> Iterator[Mark]:
    """Those that fly together share a counter."""
    first = missiles[0]
    yield Line(first.wake, ink, Stroke.GUIDE)
    numbers = [int(missile.id[1:]) for missile in missiles if not missile.spent]
    unbroken = len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1
    label = f"M{numbers[0]}–{numbers[-1]}" if unbroken else " ".join(f"M{number}" for number in numbers)
    yield Counter(label, first.at, first.course * DEGREES_PER_POINT, MISSILE, ink, Look.BARE if numbers else Look.GHOST)


def _salvoes(view: View, inks: dict[str, Ink]) -> Iterator[Mark]:
    """Those aimed at one place share a counter. One that found no ship is drawn hollow."""
    alike: dict[tuple[str, Point, bool], list[Point]] = collections.defaultdict(list)
    for marker in view.markers:
        x, y = marker.at
        alike[marker.side, (round(x, 2), round(y, 2)), bool(marker.target)].append(marker.start)
    for (side, at, has_struck), starts in alike.items():
        count, look = len(starts), Look.BARE if has_struck else Look.GHOST
        label = "" if len(alike) > MOST_NAMED_SALVOES else "salvo" if count == 1 else f"{count} salvoes"
        yield Counter(label, at, bearing(starts[0], at), SALVO, inks[side], look)
        if len(alike) <= MOST_WAKES and not is_crowded(view):
            yield from (Line((start, at), inks[side], Stroke.GUIDE) for start in starts)


def _group(view: View, group: FighterGroup, ink: Ink, *, is_alone: bool) -> Counter:
    """A group has no facing, so it is drawn the way that it last flew."""
    has_moved = group.wake and group.wake[0] != group.at
    heading = bearing(group.wake[0], group.at) if has_moved else _launched_on(view, group)
    glyph = FIGHTERS[group.design.type]
    if not group.strength:
        return Counter("", group.at, heading, glyph, ink, Look.WRECK)
    flight = (
        "" if is_alone else "wings" if is_crowded(view) else "bombers" if group.design.type in BOMBERS else "fighters"
    )
    return Counter(group.id, group.at, heading, glyph, ink, Look.SOLID, group.strength / FULL_GROUP, group=flight)


def _launched_on(view: View, group: FighterGroup) -> float:
    return view.ships[group.carrier].course * DEGREES_PER_POINT if group.carrier in view.ships else 0
