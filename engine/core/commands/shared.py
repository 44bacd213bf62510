"""The verbs and slots that the core gives to every game's orders."""

from functools import partial
from typing import Any

from engine.core.commands import phrases
from engine.core.commands.notation import Slots
from engine.core.commands.order import Order
from engine.core.commands.slots.units import Pool, Unit, Units
from engine.core.commands.slots.values import Number
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError

AnyOrder = Order[Any, Any]

CANCEL = "(cancel|clear|scrap|scratch|delete|reset|belay|forget) [all] [orders] [for {unit}]"
_DISTANCE = Number("the distance", 0, 9999, unit="hex|inch|in|cm|square", whole=False)
_BY_PRIORITY = "[,] [and|or [else|failing that]|failing that]"


def _run(order: AnyOrder, on: bool) -> None:
    order.draft.running.on = on


def _wake(order: AnyOrder, within: float = 0) -> None:
    order.draft.running.wake_within = round(within, 2)


def _refuse(why: str, order: AnyOrder) -> None:
    raise OrderError(why)


RUNNING = (
    Verb("run on", "run on [until something happens] {on=yes}", _run, kind="run", side=True),
    Verb("run off", "(run off|run on off|stop running [on]) {on=no}", _run, kind="run", side=True),
    Verb(
        "wake",
        (
            "wake [me] [up] [when|if] [any] [enemy] [is|comes|gets] [at] [within] {within}",
            "wake [me] [up] (never|off)|never wake me",
        ),
        _wake,
        slots={"within": _DISTANCE},
        side=True,
    ),
)
UNSUPPORTED = (
    Verb("hold fire", phrases.HOLD_FIRE, partial(_refuse, "This game has no order to hold fire.")),
    Verb("take cover", phrases.TAKE_COVER, partial(_refuse, "This game has no order to take cover.")),
    Verb(
        "fire auto",
        (*phrases.FIRE_AUTO, *phrases.FIRE_ASK),
        partial(_refuse, "This game never stops to ask for fire orders, so there is nothing to set."),
        side=True,
    ),
)
"""Where a game has no use for one of these, it is still understood, and so is never read as something else."""


class RosterSlots:
    """The slots that name units, which every game's orders have."""

    def __init__(self, nouns: frozenset[str]) -> None:
        self._nouns = nouns
        self.subject: Units[AnyOrder] = Units("a unit of yours", self._commanded, "friend")
        self.by_name: Slots = {
            "enemy": Unit("an enemy", self.enemies, "enemy"),
            "enemies": Units("an enemy", self.enemies, "enemy", _BY_PRIORITY),
            "friend": Unit("a unit of yours", self.friends, "friend"),
            "friends": Units("a unit of yours", self.friends, "friend"),
        }

    def enemies(self, order: AnyOrder) -> Pool:
        return Pool(order.roster.names, order.roster.enemies, order.roster.describe, self._nouns)

    def friends(self, order: AnyOrder) -> Pool:
        return Pool(order.roster.names, order.roster.own, order.roster.describe, self._nouns)

    def _commanded(self, order: AnyOrder) -> Pool:
        def refusal(unit: str) -> str:
            if unit in order.roster.own:
                return f"{order.roster.names.name_of(unit)} is under another player's command."
            return order.roster.describe(unit)

        return Pool(order.roster.names, order.commanded, refusal, self._nouns)
