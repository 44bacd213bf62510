"""The verbs and slots that the core gives to every game's orders."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from engine.core.commands import phrases
from engine.core.commands.names import Found
from engine.core.commands.notation import Slots, compile_pattern, words_in
from engine.core.commands.order import Order
from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.slots.units import Pool, Unit, Units
from engine.core.commands.slots.values import Number, Text
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError

AnyOrder = Order[Any, Any]

CANCEL = "(cancel|clear|scrap|scratch|delete|reset|belay|forget) [all] [orders] [for {unit}]"
_DISTANCE = Number("the distance", 0, 9999, unit="hex|inch|in|cm|square", whole=False)
_NEVER_ASKS = "This game never stops to ask for fire orders, so there is nothing to set."
_READY = "That is not an order. `/ready` commits your draft, even an empty one."
_HELP = "That is not an order. `/orders` shows what you can give now, and `/rules` explains it."
_BY_PRIORITY = "[,] [and|or [else|failing that]|failing that]"


def _run(order: AnyOrder, on: bool) -> None:
    order.draft.running.on = on


def _wake(order: AnyOrder, within: float = 0) -> None:
    order.draft.running.wake_within = round(within, 2)


def _refuse(why: str, order: AnyOrder) -> None:
    raise OrderError(why)


def _refuse_run(order: AnyOrder, **_: object) -> None:
    raise OrderError("Give `run on` by itself. To stop as the enemy nears, add `wake me within 6`, or `wake me never`.")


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
    Verb(
        "wake when",
        "run on {number}|wake [me] [{text}]",
        _refuse_run,
        slots={"number": _DISTANCE, "text": Text()},
        side=True,
    ),
    Verb("hold fire", phrases.HOLD_FIRE, partial(_refuse, "This game has no order to hold fire.")),
    Verb("take cover", phrases.TAKE_COVER, partial(_refuse, "This game has no order to take cover.")),
    Verb("fire auto", phrases.FIRE_AUTO, partial(_refuse, _NEVER_ASKS), side=True),
    Verb("fire ask", phrases.FIRE_ASK, partial(_refuse, _NEVER_ASKS), side=True),
    Verb(
        "ready", "ready|done|finished|pass|skip [turn]|end turn|no orders|commit", partial(_refuse, _READY), side=True
    ),
    Verb("help", "help|what can i do|how do i play|rules", partial(_refuse, _HELP), side=True),
)
"""Where a game has no use for one of these, it is still understood, and so is never read as something else."""


class Nearest(Struct, frozen=True):
    """Stands in a clause for whichever of these is nearest to each unit."""

    ids: tuple[str, ...]
    is_list: bool

    def to(self, order: AnyOrder, unit: str) -> str | tuple[Found]:
        distance = order.roster.distance
        assert distance
        enemy = min(self.ids, key=lambda enemy: distance(unit, enemy))
        return (Found(enemy, False),) if self.is_list else enemy


class _OrNearest(Slot[AnyOrder, Any]):
    """An enemy or a list of them, or else `the nearest cruiser`."""

    what, names, skips_filler = "an enemy", "enemy", False
    _nearest = compile_pattern("<nearest>", {})
    words = words_in([_nearest])

    def __init__(self, slot: Unit[AnyOrder] | Units[AnyOrder]) -> None:
        self._slot = slot

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        yield from self._slot.read(reader, at)
        for start, cost, _ in self._nearest.match(reader, at) if reader.context.roster.distance else ():
            pool = self._slot.pool(reader.context)
            kinds = [(pick.end, pick.ids) for pick in self._slot.picks(reader, pool, start) if pick.group and pick.ids]
            any_enemy = [start, start + 1] if reader.words[start] in ("target", "1", "threat") else [start]
            for end, ids in [*kinds, *((end, pool.wanted) for end in any_enemy if pool.wanted)]:
                yield end, cost + 1, Nearest(tuple(ids), isinstance(self._slot, Units))

    def spell(self, context: AnyOrder, value: Any) -> str | None:
        return None if isinstance(value, Nearest) else self._slot.spell(context, value)

    def offer(self, context: AnyOrder) -> Iterable[str]:
        return self._slot.offer(context)

    def vocabulary(self, context: AnyOrder) -> Iterable[str]:
        return self._slot.vocabulary(context)


class RosterSlots:
    """The slots that name units, which every game's orders have."""

    def __init__(self, nouns: frozenset[str]) -> None:
        self._nouns = nouns
        self.subject: Units[AnyOrder] = Units("a unit of yours", self._commanded, "friend")
        enemy = Unit("an enemy", self.enemies, "enemy")
        enemies = Units("an enemy", self.enemies, "enemy", _BY_PRIORITY)
        self.with_nearest: Slots = {"enemy": _OrNearest(enemy), "enemies": _OrNearest(enemies)}
        """Only for a verb's own patterns, since the language must find each unit's nearest before the verb sees it."""
        self.by_name: Slots = {
            "enemy": enemy,
            "enemies": enemies,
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
