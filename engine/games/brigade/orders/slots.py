"""What Brigade's orders can name: routes, directions, distances, targets and missions."""

from functools import partial
from typing import Any, NamedTuple

from engine.core.commands.notation import Slots
from engine.core.commands.order import Order
from engine.core.commands.patterns import Reading
from engine.core.commands.reader import Reader
from engine.core.commands.shared import RosterSlots
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.places import Route
from engine.core.commands.slots.values import Custom, Keyword, Number
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.brigade.model.force import Mission
from engine.games.brigade.model.names import is_contact
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.platoons import Arm
from engine.games.brigade.model.table.places import place_text
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.places import CENTIMETRES, COMPASS_POINT, LENGTH, NearPlace
from engine.geometry.table import Point

Command = Order[View, Plan]

MOST_WAYPOINTS = 8
WIDEST_FRONTAGE = 40
NEAREST = ""
"""In place of a contact's id."""
NOUNS = ("company", "coy", "battalion", "bn", "platoon", "stand", "contact")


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


def _spell_target(target: str) -> str:
    return target or "the nearest enemy"


_one_target = partial(OneOf[Command], spell=_spell_target)


def _take_contact(order: Command, words: Words) -> str | None:
    words.accept("contact")
    if not is_contact(words.peek()):
        return None
    if (unit := words.take().upper()) not in order.view.contacts:
        known = [contact.id for contact in order.view.spotted[:8]]
        raise OrderError(f"You have no contact {unit}. In sight: {listed(known) or 'none'}.", known[:3])
    return unit


def _take_contacts_place(order: Command, words: Words) -> Point | None:
    return order.view.contacts[unit].at if (unit := _take_contact(order, words)) else None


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
PLACE = NearPlace(lambda order: order.view.battle, Custom("a contact", _take_contacts_place))
_ROSTER = RosterSlots(frozenset(NOUNS)).by_name
CONTACT = _one_target("a contact", _ROSTER["enemy"], Custom("a contact", _take_contact))
ENEMY = _one_target(
    "a contact",
    Keyword("a contact", {"enemy|enemies|them|contact|<nearest> [enemy|contact|target|one]": NEAREST}),
    CONTACT,
)
_KINDS = {
    "tank|tanks|armour|armor": Arm.ARMOUR,
    "carrier|carriers|apc|ifv|transport": Arm.CARRIER,
    "infantry|inf|foot|grunt": Arm.INFANTRY,
    "recon|scout|scouts|recce": Arm.RECON,
    "antitank|anti tank": Arm.ANTI_TANK,
    "hq|hqs|headquarters": Arm.HQ,
}
_KIND = Phrase(
    "a kind of target",
    "[enemy|any] {kind} [target|unit|stand]",
    lambda kind: kind.value,
    kind=Keyword("a kind", _KINDS),
)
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
    "kind": _KIND,
    "targets": Many(_one_target("a contact or a kind", _KIND, ENEMY), "[first] [,] [and|or] [then|else]"),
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
