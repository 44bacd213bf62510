"""One side's orders for a turn."""

from msgspec import Struct
from msgspec.structs import replace

from engine.games.freeform.model.boards import Place
from engine.games.freeform.model.pieces import Counter

WHOLE_SIDE = ""


class Plan(Struct):
    routes: dict[str, tuple[Place, ...]] = {}
    """An empty route is an order to hold."""
    facings: dict[str, str] = {}
    texts: dict[str, list[str]] = {}
    """Free text for the GM, by counter or for the whole side."""
    messages: dict[str, list[str]] = {}
    """By the side that they are for."""

    def ordered(self, counter: Counter) -> Counter:
        route, facing = self.routes.get(counter.id, counter.route), self.facings.get(counter.id, counter.facing)
        return replace(counter, route=route, facing=facing)
