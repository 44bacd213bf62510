"""Draws a company or a squadron as one counter where its units crowd."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean, mode

from msgspec import Struct, structs

from engine.core.scene.maps import Counter, Ink, Line, Look, Stroke
from engine.geometry.table import Point
from render.map.frame import Frame

TOUCHING, WIDEST = 1.3, 2.6
"""In counters' widths: how near a unit must be to another to be merged, and to the first of them."""
ROOMY = 14
"""With no more counters than this in the picture, a pair is not merged."""
SAME_END = 70
"""In pixels. Of a group's lines that end this near to each other, one does for all."""


class Grouped(Struct):
    counters: list[Counter]
    moved: dict[Point, Point]
    """From each merged unit's place to that of the counter which stands for it."""
    members: dict[Point, list[str]]
    """The labels of the units that each such counter stands for, by its place."""


def grouped(counters: Sequence[Counter], frame: Frame) -> Grouped:
    groups: dict[tuple[Ink, str], list[Counter]] = defaultdict(list)
    result = Grouped([], {}, {})
    for each in counters:
        is_member = each.group and each.label and each.look is Look.SOLID
        (groups[each.ink, each.group] if is_member else result.counters).append(each)
    least = 3 if frame.cell or sum(bool(each.label) for each in counters) <= ROOMY else 2
    # In hexes and squares a counter must stand where its units do, so only those in one cell are merged.
    width = 0 if frame.cell else frame.counter / frame.scale
    for members in groups.values():
        for cluster in _clusters(members, width):
            if len(cluster) < least:
                result.counters += cluster
            else:
                result.counters.append(merged := _merged(cluster))
                result.moved |= dict.fromkeys((each.at for each in cluster), merged.at)
                result.members.setdefault(merged.at, []).extend(each.label for each in cluster)
    return result


def thinned(lines: Sequence[Line], moved: dict[Point, Point], frame: Frame) -> list[Line]:
    """Lines start and end at merged counters, and those that then say the same are drawn once."""
    kept, others = [], defaultdict[object, list[Point]](list)
    for line in lines:
        if len(points := line.points) < 2:
            continue
        if line.stroke is not Stroke.GUIDE and (points[0] in moved or points[-1] in moved):
            start, end = moved.get(points[0], points[0]), moved.get(points[-1], points[-1])
            near, far = (start, end) if points[0] in moved else (end, start)
            drawn = others[line.ink, line.stroke, near]
            if any(math.dist(far, each) * frame.scale < SAME_END for each in drawn):
                continue
            drawn.append(far)
            line = Line((start, *points[1:-1], end), line.ink, line.stroke)
        kept.append(line)
    return list(dict.fromkeys(kept))


def _clusters(members: list[Counter], width: float) -> Iterator[list[Counter]]:
    while members:
        cluster, first = members[:1], members[0].at
        near = [each for each in members[1:] if math.dist(each.at, first) <= WIDEST * width]
        for each in sorted(near, key=lambda each: math.dist(each.at, first)):
            if any(math.dist(each.at, other.at) <= TOUCHING * width for other in reversed(cluster)):
                cluster.append(each)
        taken = set(map(id, cluster))
        members = [each for each in members if id(each) not in taken]
        yield cluster


def _merged(cluster: list[Counter]) -> Counter:
    middle = fmean(each.at[0] for each in cluster), fmean(each.at[1] for each in cluster)
    lead = min(cluster, key=lambda each: math.dist(each.at, middle))
    return structs.replace(
        lead,
        label=lead.group,
        glyph=mode(each.glyph for each in cluster),
        health=fmean(1 if each.health is None else each.health for each in cluster),
        hurt=sum(each.hurt for each in cluster),
        status=f"×{len(cluster)}",
    )
