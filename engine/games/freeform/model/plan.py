"""One side's orders for a turn."""

from msgspec import Struct
from msgspec.structs import replace

from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import Counter, Intent

WHOLE_SIDE = ""


class Plan(Struct):
    routes: dict[str, tuple[Place, ...]] = {}
    """An empty route with no intent is an order to hold."""
    intents: dict[str, Intent | None] = {}
    facings: dict[str, str] = {}
    texts: dict[str, list[str]] = {}
    """Free text for the GM, by counter or for the whole side."""
    messages: dict[str, list[str]] = {}
    """By the side that they are for."""
    characters: int = 0
    """At least as many as there are in the texts and messages."""

    def move(self, unit: str, route: tuple[Place, ...], intent: Intent | None = None) -> None:
        self.routes[unit], self.intents[unit] = route, intent

    def ordered(self, counter: Counter) -> Counter:
        if counter.id in self.routes:
            counter = replace(counter, route=self.routes[counter.id], intent=self.intents.get(counter.id))
        return replace(counter, facing=self.facings.get(counter.id, counter.facing))
