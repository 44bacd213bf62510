"""The things that orders can name: squares, cover, routes, directions, distances and targets."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any

from msgspec import Struct

from engine.core.commands.notation import Slots
from engine.core.commands.order import Order
from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.places import Place
from engine.core.commands.slots.units import Pool, Unit
from engine.core.commands.slots.values import Custom, Keyword, Listed, Number
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.scene.terrain import Cover
from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.ground import SQUARE, Ground
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.tasks import COMPOUND
from engine.games.hidden_enemy.model.units import Kind
from engine.games.hidden_enemy.model.view import View

PlayerOrder = Order[View, Plan]

_SQUARE = re.compile(r"([a-k]) ?(\d+)")
_INCHES = re.compile(r"([\d.]+) , ([\d.]+)")


class SomeCover(Struct, frozen=True):
    """Cover that is named with no square."""

    kind: Cover | None = None
    nearest: bool = False


class SomeEnemy(Struct, frozen=True):
    """The group in a square, or with no square the nearest."""

    kind: Kind | None = None
    square: str = ""
    is_only: bool = False
    """Whether it must be the only one."""


THEM = SomeEnemy(is_only=True)

Goal = str | SomeCover
"""A string is a square, an id or COMPOUND, as it is for a Target."""
Target = str | SomeEnemy


class _Spelled(OneOf[Any]):
    def spell(self, context: Any, value: object) -> str | None:
        return value if isinstance(value, str) else None


class Route(Phrase[tuple[Any, ...]]):
    """Unlike the core's route, it stops at a second verb, since `sneak to C3 then move to C5` changes pace."""

    def __init__(self, place: Slot[Any, Any]) -> None:
        self._places, way = Many(place, "[,] [and] [then] [[on] to]"), Many(place)
        pattern = "{goals} [<via> {way} [([,] [and] then [to]|to) {last:goals}]] | <via> {way} <to> {last:goals}"
        super().__init__("a square", pattern, self._in_order, goals=self._places, way=way)
        self.names = "place"

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        # One last square is by far the commonest route, and every stored order is read again at each change.
        if at + 1 == reader.length and (found := _SQUARE_SLOT.read(reader, at)):
            return ((end, cost, (square,)) for end, cost, square in found)
        return super().readings(reader, at)

    def spell(self, context: Any, value: tuple[Any, ...]) -> str | None:
        return self._places.spell(context, value)

    @staticmethod
    def _in_order(
        goals: tuple[Any, ...] = (), way: tuple[Any, ...] = (), last: tuple[Any, ...] = ()
    ) -> tuple[Any, ...]:
        return (*goals[:-1], *way, *goals[-1:], *last)


def take_square(ground: Ground, words: Words) -> str | None:
    length = 2 if len(words.peek()) == 1 else 1
    if not (found := _SQUARE.fullmatch(" ".join(words.rest[:length]))):
        return None
    del words.rest[:length]
    square = f"{found[1].upper()}{int(found[2])}"
    if not ground.middle_of(square):
        middle = ((ord(found[1]) - ord("a") + 0.5) * SQUARE, (int(found[2]) - 0.5) * SQUARE)
        raise OrderError(f"There is no {square}. {ground.extent}", [ground.square_of(ground.table.nearest(middle))])
    return square


def refuse_point(ground: Ground, words: Words) -> None:
    """Other games name a place by inches across and up, as the GM may in this one."""
    if found := _INCHES.fullmatch(" ".join(words.rest[:3])):
        del words.rest[:3]
        point = float(found[1]), float(found[2])
        if not ground.table.holds(point):
            raise OrderError(f"Orders name a square, not a point. {ground.extent}")
        square = ground.square_of(point)
        raise OrderError(f"Orders name a square, not a point: {found[1]},{found[2]} is in {square}.", [square])


def _units(what: str, wanted: Callable[[View], Collection[str]], names: str = "") -> Unit[PlayerOrder]:
    return Unit(what, lambda order: Pool(order.roster.names, wanted(order.view), order.roster.describe), names)


def accomplice_names(board: Board) -> dict[str, str]:
    """He is known by the scenario's name for him, so that an order says nothing of whether he is there."""
    spec = board.setup.enemy.accomplice
    if not spec:
        return {}
    return dict.fromkeys((spec.id, spec.name, spec.name.removeprefix("the "), "accomplice", "gun runner"), spec.id)


COVER_KINDS = {
    "scrub|bush|brush|shrub|scrubland|thicket|undergrowth": Cover.SCRUB,
    "rocks|rock|boulder|rocky ground|outcrop|stones": Cover.ROCKS,
    "woods|wood|tree|forest": Cover.WOODS,
    "ruins|ruin": Cover.RUINS,
}
_SIDE = "[edge|flank|side]"
_DIRECTIONS = {
    f"north|n|northward|north {_SIDE}": "north",
    f"south|s|southward|down|down (table|map|board)|(south|bottom) {_SIDE}|baseline|start [line]": "south",
    f"east|eastward|(east|right) {_SIDE}": "east",
    f"west|w|westward|(west|left) {_SIDE}": "west",
    **{f"{a}{b}|{a} {b}|{a[0]}{b[0]}": a + b for a in ("north", "south") for b in ("east", "west")},
}
"""There is no `e`, which begins a square."""
_COMPASS = {name: name for name in _DIRECTIONS.values()}
_KINDS = {kind.value: kind for kind in Kind} | {
    "gun": Kind.CANNON,
    "enemy|target|group|one|threat|men|guys|lot|bandit": None,
}

_SQUARE_SLOT = Place[PlayerOrder, str](lambda order, words: take_square(order.view.ground, words), lambda _, name: name)
_SQUARE_SLOT.what = "a square"
_COMPOUND = Phrase(
    "the compound",
    "[{owner}] (compound [wall|gate]|wall|gate|fort|fortress|stronghold|hideout|lair|objective)",
    lambda owner="": COMPOUND,
    owner=OneOf("a square", Listed[PlayerOrder, str]("the chief", lambda order: {order.view.chief.name: ""})),
)
_COVER = Phrase(
    "cover",
    "[<nearest> {nearest=yes}|some {nearest=yes}] [(bit|patch|piece|clump|scrap) of] ({kind}|cover|shelter)",
    SomeCover,
    kind=Keyword("cover", COVER_KINDS),
)
_POINT = Custom[PlayerOrder, str]("a square", lambda order, words: refuse_point(order.view.ground, words))
_PLACE = _Spelled("a square", _SQUARE_SLOT, _COMPOUND, _COVER, _POINT)
_ENEMY = _units("an enemy", lambda view: [*view.groups, *view.fugitives], "enemy")
_SOME_ENEMY = Phrase(
    "an enemy",
    "<nearest> [enemy] [{kind}]|([enemy] {kind}|whoever is|whatever is) (at|in|on) {square}"
    "|(them|em|enemy|bastards|devils|blighters) {is_only=yes}",
    SomeEnemy,
    kind=Keyword("an enemy", _KINDS),
    square=_SQUARE_SLOT,
)
_IN_SQUARE = Phrase("an enemy", "{square}", SomeEnemy, square=_SQUARE_SLOT)
_TARGET = _Spelled("an enemy", _COMPOUND, _ENEMY, _SOME_ENEMY, _IN_SQUARE)
NOT_SQUARES: Slots = {"enemy": _Spelled("an enemy", _COMPOUND, _ENEMY, _SOME_ENEMY)}
"""For `close`, since to go towards a square is a move."""

MEASURES: Slots = {
    "direction": Keyword("a direction", _DIRECTIONS),
    "distance": OneOf(
        "a distance",
        Phrase(
            "a distance",
            "{inches}",
            lambda inches: round(inches, 1),
            inches=Number("a distance", 1, 99, unit="inch|in", whole=False),
        ),
        Phrase("a distance", "[{n}] square", lambda n=1: float(n * SQUARE), n=Number("a distance", 1, 11)),
    ),
}
"""The GM's orders to the enemy use these too."""
SLOTS: Slots = {
    **MEASURES,
    "route": Route(_PLACE),
    "ground": Route(_Spelled("a square", _SQUARE_SLOT, _COVER)),
    "compass": Keyword("a direction", _COMPASS),
    "walls": _COMPOUND,
    "squares": Route(_SQUARE_SLOT),
    "square": _SQUARE_SLOT,
    "shock": Number("the shock", 1, 999),
    "via": Many(_PLACE),
    "enemy": _TARGET,
    "foe": _ENEMY,
    "targets": Many(_TARGET, "[,] [and] then [at]", 3),
    "marker": _units("an enemy", lambda view: [*view.groups, *view.fugitives, *view.wounded]),
    "wounded": _units("wounded who are lying out", lambda view: view.wounded, "place"),
    "fugitive": _units("a wanted man", lambda view: view.fugitives),
    "accomplice": _Spelled(
        "a name", Listed[PlayerOrder, str]("the accomplice", lambda order: accomplice_names(order.view))
    ),
}
