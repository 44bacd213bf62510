"""The round parts of a ship system display: its rose of fire, and the symbol of each weapon."""

import math
from collections.abc import Iterator

from engine.core.scene.diagram import Label, Panel
from engine.core.scene.maps import Ink, Tone
from engine.games.full_thrust.display.silhouettes import SHIPS
from engine.games.full_thrust.model.arcs import AFT
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import dice_at
from engine.games.full_thrust.model.fittings import BEAMS, SIX_ARCS
from engine.games.full_thrust.model.units import Ship
from engine.geometry.table import Point

BEARINGS = {
    "second": {"F": 0, "S": 90, "A": 180, "P": 270},
    "fleet-book": {arc: 60 * index for index, arc in enumerate(SIX_ARCS)},
}
HUB, RADIUS = 120, 390
_RATINGS = {kind: rating for rating, kind in BEAMS.items()}
_BEAMS = (Kind.A_BATTERY, Kind.B_BATTERY, Kind.C_BATTERY, *_RATINGS)
_TINTS = {Tone.SHADE: 0.3, Tone.BODY: 0.6, Tone.LIGHT: 0.8}


def rose(ship: Ship, centre: Point, ink: Ink) -> Iterator[Panel | Label]:
    """The ship, bow up, and round it the dice that its working beams throw into each arc and range band."""
    beams, bearings = [weapon for weapon in ship.weapons if weapon.kind in _BEAMS], BEARINGS[ship.design.edition]
    ranges = (12, 24, 36, 48) if ship.design.systems[Kind.BEAM_4] else (12, 24, 36)
    width = (RADIUS - HUB) / len(ranges)
    for band, inches in enumerate(ranges):
        inner = HUB + band * width
        for arc, bearing in bearings.items():
            dice = sum(dice_at(weapon.kind, inches) for weapon in beams if arc in weapon.arcs and arc != AFT)
            outline = _sector(centre, bearing, len(bearings), inner + 3, inner + width - 3)
            yield Panel(outline, ink if dice else Ink.FAINT, 0.5 - 0.13 * band if dice else 0.06)
            if arc != AFT:
                at = _polar(centre, bearing, inner + width / 2)
                yield Label(
                    str(dice or "–"), at, Ink.PLAIN if dice else Ink.FAINT, 44 if ranges[3:] else 50, bool(dice), 0.5
                )
        at = _polar(centre, 180 if AFT in bearings else 212, inner + width / 2)
        yield Label(f"{inches}″", at, Ink.PLAIN, 30, align=0.5)
    for arc in SIX_ARCS if ship.design.hull else ():
        yield Label(SIX_ARCS[arc], _polar(centre, bearings[arc], RADIUS + 32), Ink.FAINT, 32, True, 0.5)
    for tone, outline in SHIPS[ship.design.silhouette].parts:
        points = tuple((centre[0] + x * (HUB - 14), centre[1] - y * (HUB - 14)) for x, y in outline)
        yield Panel(points, Ink.PLAIN if tone is Tone.LIGHT else ink, _TINTS[tone])


def mount(ship: Ship, alike: list[System], centre: Point, ink: Ink) -> Iterator[Panel | Label]:
    """A ring that is lit in the arcs that the weapon covers. A Fleet Book beam has its class in the middle."""
    first, working, bearings = alike[0], sum(map(ship.has, alike)), BEARINGS[ship.design.edition]
    is_spent = first.label in ship.spent and first.label not in ship.lost
    ink, pen = (ink, Ink.PLAIN) if working else (Ink.FAINT if is_spent else Ink.DANGER, Ink.FAINT)
    for arc, bearing in bearings.items():
        covers = arc in first.arcs
        outline = _sector(centre, bearing, len(bearings), 54, 74 if covers else 55)
        yield Panel(outline, ink if covers else Ink.FAINT, 0.8 if working else 0.14)
    text, (x, y) = f"{working}×{first.kind}" if alike[1:] else first.label, centre
    if first.kind in _RATINGS:
        yield Label(str(_RATINGS[first.kind]), (x, y - 16), pen, 54, True, 0.5)
        yield Label(text, (x, y + 26), pen, 26, False, 0.5, struck=not working)
    else:
        yield Label(text, centre, pen, 42 if len(text) < 4 else 30, True, 0.5, struck=not working)


def _polar(centre: Point, bearing: float, radius: float) -> Point:
    return centre[0] + radius * math.sin(math.radians(bearing)), centre[1] - radius * math.cos(math.radians(bearing))


def _sector(centre: Point, bearing: float, arcs: int, inner: float, outer: float) -> tuple[Point, ...]:
    """One of so many arcs of a ring, less a narrow gap at each end."""

    def edge(radius: float) -> list[Point]:
        half = 180 / arcs - math.degrees(4 / radius)
        return [_polar(centre, bearing + half * step / 9, radius) for step in range(-9, 10)]

    return (*edge(outer), *reversed(edge(inner)))
