"""The slots that name contacts, and kinds of target."""

from functools import partial

from engine.core.commands.order import Order
from engine.core.commands.patterns import Reading
from engine.core.commands.reader import Reader
from engine.core.commands.shared import RosterSlots
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.values import Custom, Keyword
from engine.core.commands.vocabulary import COLLECTIVES
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.brigade.model.names import is_contact
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.platoons import Arm
from engine.games.brigade.model.view import View
from engine.geometry.table import Point

Command = Order[View, Plan]

NEAREST = ""
"""In place of a contact's id."""
NOUNS = ("company", "companies", "coy", "battalion", "bn", "platoon", "stand", "contact")


class _Target(OneOf[Command]):
    """`the tank` is that contact if only one is in sight, and `tanks` is the kind."""

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        found = []
        for end, cost, value in super().readings(reader, at):
            alike = [each.id for each in reader.context.view.spotted if each.platoon.arm.value == value]
            last = reader.words[end - 1]
            is_one = not {"the", "that"}.isdisjoint(reader.words[at - 1 : at + 1]) and not last.endswith("s")
            if is_one and alike[1:] and last not in COLLECTIVES:
                reader.refuse(at, end, OrderError(f"That could be {listed(alike[:8], 'or')}. Say which.", alike[:3]))
            else:
                found.append((end, cost, alike[0] if is_one and len(alike) == 1 else value))
        return found


def _spell_target(target: str) -> str:
    return target or "the nearest enemy"


_one_target = partial(OneOf[Command], spell=_spell_target)


def _take_contact(order: Command, words: Words) -> str | None:
    known = [contact.id for contact in order.view.spotted[:8]]
    if (is_numbered := words.accept("contact")) and not (words.peek().isdigit() or is_contact(words.peek())):
        if len(known) != 1:
            raise OrderError(f"Say which contact. In sight: {listed(known) or 'none'}.", known[:3])
        return known[0]
    if not (is_contact(words.peek()) or is_numbered):
        return None
    if (unit := "X" + words.take().removeprefix("x")) not in order.view.contacts:
        raise OrderError(f"You have no contact {unit}. In sight: {listed(known) or 'none'}.", known[:3])
    return unit


def take_contacts_place(order: Command, words: Words) -> Point | None:
    return order.view.contacts[unit].at if (unit := _take_contact(order, words)) else None


_ROSTER = RosterSlots(frozenset(NOUNS)).by_name
CONTACT = _one_target("a contact", _ROSTER["enemy"], Custom("a contact", _take_contact))
ENEMY = _one_target(
    "a contact",
    Keyword("a contact", {"enemy|enemies|them|<nearest> [enemy|contact|target|one]": NEAREST}),
    CONTACT,
)
_KINDS = {
    "tank|tanks|armour|armor": Arm.ARMOUR,
    "carrier|carriers|apc|bmp|bradley|ifv|transport": Arm.CARRIER,
    "infantry|inf|foot|grunt": Arm.INFANTRY,
    "recon|scout|scouts|recce": Arm.RECON,
    "antitank|anti tank": Arm.ANTI_TANK,
    "hq|hqs|headquarters": Arm.HQ,
}
KIND = Phrase(
    "a kind of target",
    "[enemy|any] {kind} [target|unit|stand|vehicle|platoon]",
    lambda kind: kind.value,
    kind=Keyword("a kind", _KINDS),
)

_DESCRIBED = Phrase(
    "a contact", "(tank|carrier|vehicle|bmp|bradley|scout|target) {contact}", lambda contact: contact, contact=CONTACT
)

TARGETS = Many(
    _Target("a contact or a kind", KIND, ENEMY, _DESCRIBED, spell=_spell_target), "[first] [,] [and|or] [then|else]"
)
