"""The round parts of a ship system display: its rose of fire, and the symbol of each weapon."""

import math
from collections.abc import Iterator

from engine.core.scene.diagram import Label, Panel
from engine.core.scene.maps import Ink, Tone
from engine.games.full_thrust.display.silhouettes import SHIPS
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import dice_at
from engine.games.full_thrust.model.units import Ship
from engine.geometry.table import Point

BEARINGS = {"F": 0, "S": 90, "A": 180, "P": 270}
RANGES = (12, 24, 36)
HUB, BAND = 120, 90
RADIUS = HUB + BAND * len(RANGES)
_TINTS = {Tone.SHADE: 0.3, Tone.BODY: 0.6, Tone.LIGHT: 0.8}


def rose(ship: Ship, centre: Point, ink: Ink) -> Iterator[Panel | Label]:
    """The ship, bow up, and round it the dice that its working beams throw into each arc and range band."""
    beams = [weapon for weapon in ship.weapons if weapon.kind is not Kind.PACK]
    for band, inches in enumerate(RANGES):
        inner = HUB + band * BAND
        for arc, bearing in BEARINGS.items():
            dice = sum(dice_at(weapon.kind, inches) for weapon in beams if arc in weapon.arcs)
            yield Panel(
                _sector(centre, bearing, inner + 3, inner + BAND - 3),
                ink if dice else Ink.FAINT,
                0.5 - 0.13 * band if dice else 0.06,
            )
            at = _polar(centre, bearing, inner + BAND / 2)
            yield Label(str(dice or "–"), at, Ink.PLAIN if dice else Ink.FAINT, 50, bool(dice), 0.5)
        yield Label(f"{inches}″", _polar(centre, 212, inner + BAND / 2), Ink.PLAIN, 30, align=0.5)
    for tone, outline in SHIPS[ship.design.silhouette].parts:
        points = tuple((centre[0] + x * (HUB - 14), centre[1] - y * (HUB - 14)) for x, y in outline)
        yield Panel(points, Ink.PLAIN if tone is Tone.LIGHT else ink, _TINTS[tone])


def mount(ship: Ship, alike: list[System], centre: Point, ink: Ink) -> Iterator[Panel | Label]:
    """A ring that is lit in the arcs that the weapon covers."""
    first, working = alike[0], sum(map(ship.has, alike))
    is_spent = first.label in ship.spent and first.label not in ship.lost
    ink = ink if working else Ink.FAINT if is_spent else Ink.DANGER
    for arc, bearing in BEARINGS.items():
        covers = arc in first.arcs
        yield Panel(
            _sector(centre, bearing, 54, 74 if covers else 55), ink if covers else Ink.FAINT, 0.8 if working else 0.14
        )
    text = f"{working}×{first.kind}" if alike[1:] else first.label
    size = 42 if len(text) < 4 else 30
    yield Label(text, centre, Ink.PLAIN if working else Ink.FAINT, size, True, 0.5, struck=not working)


def _polar(centre: Point, bearing: float, radius: float) -> Point:
    return centre[0] + radius * math.sin(math.radians(bearing)), centre[1] - radius * math.cos(math.radians(bearing))


def _sector(centre: Point, bearing: float, inner: float, outer: float) -> tuple[Point, ...]:
    """A quarter of a ring, less a narrow gap at each end."""

    def edge(radius: float) -> list[Point]:
        half = 45 - math.degrees(4 / radius)
        return [_polar(centre, bearing + half * step / 9, radius) for step in range(-9, 10)]

    return (*edge(outer), *reversed(edge(inner)))
