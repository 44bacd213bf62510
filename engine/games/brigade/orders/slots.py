"""What Brigade's orders can name: routes, directions, distances, targets and missions."""

from typing import Any, NamedTuple

from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Reading
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import OneOf, Phrase
from engine.core.commands.slots.places import Route
from engine.core.commands.slots.values import Custom, Keyword, Number
from engine.games.brigade.model.force import Mission
from engine.games.brigade.model.table.places import place_text
from engine.games.brigade.model.table.terrain import Land
from engine.games.brigade.orders.places import CENTIMETRES, COMPASS_POINT, LENGTH, NearPlace
from engine.games.brigade.orders.targets import CONTACT, ENEMY, KIND, TARGETS, Command, take_contacts_place
from engine.geometry.table import Point

MOST_WAYPOINTS = 8
WIDEST_FRONTAGE = 40


class Stretch(NamedTuple):
    """A leg of a route as it was typed, since which way is forward depends on the side."""

    direction: str
    distance: int | None


class _Step(OneOf[Command]):
    """A place or a leg. The start of `3 east of C4` is never a leg."""

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        return PLACE.read(reader, at) or super().readings(reader, at)

    def spell(self, context: Command, value: Point | Stretch) -> str | None:
        return None if isinstance(value, Stretch) else place_text(context.view.battle, value)


DIRECTION = OneOf[Any](
    "a direction",
    COMPASS_POINT,
    Keyword("a direction", {"forward|ahead|straight (on|ahead)": "forward", "back|backward": "back"}),
)
_LEG = Phrase(
    "a distance and a direction",
    "[<about>] {distance} [to] {direction} | {direction} [for|by] {distance}",
    lambda distance, direction: Stretch(direction, distance),
    distance=LENGTH,
    direction=DIRECTION,
)
PLACE = NearPlace(lambda order: order.view.battle, Custom("a contact", take_contacts_place))
SLOTS: Slots = {
    "place": PLACE,
    "route": Route(_Step("a place", _LEG, PLACE), MOST_WAYPOINTS),
    "direction": DIRECTION,
    "distance": LENGTH,
    "reach": Number("the range", 1, 9999, unit=CENTIMETRES),
    "frontage": Phrase(
        "a frontage",
        "[with|on] (frontage [of] {width} | {width} (frontage|front|wide)) | spread [out] [over|across] {width}",
        lambda width: width,
        width=Number("the frontage", 1, WIDEST_FRONTAGE, unit=CENTIMETRES),
    ),
    "enemy": ENEMY,
    "contact": CONTACT,
    "kind": KIND,
    "land": Keyword("woods or a town", {"wood|forest|tree|treeline": Land.WOODS, "town|village|building": Land.TOWN}),
    "targets": TARGETS,
    "mission": Keyword(
        "a mission",
        {
            "attack|offence|offense|offensive": Mission.ATTACK,
            "defend|defence|defense|defensive": Mission.DEFEND,
            "screen": Mission.SCREEN,
            "withdraw|withdrawal|retreat": Mission.WITHDRAW,
        },
    ),
}
