"""Which stands share one counter or one arrow on a crowded map."""

import math
from collections import defaultdict
from collections.abc import Iterator

from engine.games.brigade.model.pieces import Stand, middle, nearest
from engine.geometry.table import within

SAME_PLACE = 6
SAME_ROUTE = 9


def stacked(stands: list[Stand], loaded: set[str]) -> Iterator[list[Stand]]:
    """A company's unharmed stands of one arm that are together, the middle one first. Any other stand is alone."""
    alike: dict[object, list[Stand]] = defaultdict(list)
    for stand in stands:
        kind = stand.id if stand.damage or stand.hurt else (stand.company, stand.platoon.arm, stand.id in loaded)
        alike[kind].append(stand)
    for group in alike.values():
        centre = nearest(middle(group), group) or group[0]
        yield [centre, *(each for each in group if each is not centre and within(each.at, centre.at, SAME_PLACE))]
        yield from ([each] for each in group if not within(each.at, centre.at, SAME_PLACE))


def route_leaders(movers: list[Stand]) -> list[Stand]:
    """One arrow does for all the stands of a company that go the same way, and it starts from their middle."""
    chosen: list[Stand] = []
    for stand in sorted(movers, key=lambda each: math.dist(each.at, middle(movers))):
        paths = ((other.at, *other.route) for other in chosen if len(other.route) == len(stand.route))
        if not any(max(map(math.dist, path, (stand.at, *stand.route))) <= SAME_ROUTE for path in paths):
            chosen.append(stand)
    return chosen
