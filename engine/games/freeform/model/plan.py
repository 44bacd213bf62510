"""One side's orders for a turn."""

from msgspec import Struct
from msgspec.structs import replace

from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import Counter, Intent, Pending

WHOLE_SIDE = ""
MOST_PENDING = 4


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
    later: dict[str, Pending] = {}
    """By counter, an order that waits for its turn."""
    reports: set[str] = set()
    """The sides that are sent its sightings."""

    def move(self, unit: str, route: tuple[Place, ...], intent: Intent | None = None) -> None:
        self.routes[unit], self.intents[unit] = route, intent

    def orders_for(self, unit: str, turn: int) -> tuple[Pending, ...]:
        now = Pending(turn, self.routes.get(unit), self.intents.get(unit), self.facings.get(unit, ""))
        later = self.later.get(unit)
        return *([now] if now.route is not None or now.facing else ()), *([later] if later else ())

    def ordered(self, counter: Counter) -> Counter:
        """As it would be if it had this turn's orders at once."""
        if counter.id in self.routes:
            counter = replace(counter, route=self.routes[counter.id], intent=self.intents.get(counter.id))
        return replace(counter, facing=self.facings.get(counter.id, counter.facing))


def given(counter: Counter, orders: tuple[Pending, ...], turn: int) -> Counter:
    """The counter with new orders, or none, once it has taken up all that are due. A move replaces a waiting one."""
    if not (orders or counter.pending):
        return counter
    if any(each.route is not None for each in orders):
        pending = (*(each for each in counter.pending if each.turn <= turn), *orders)
    else:
        pending = (*counter.pending, *orders)[-MOST_PENDING:]
    for each in (each for each in pending if each.turn <= turn):
        if each.route is not None and counter.can_move:
            counter = replace(counter, route=each.route, intent=each.intent)
        counter = replace(counter, facing=each.facing or counter.facing)
    return replace(counter, pending=tuple(each for each in pending if each.turn > turn))
