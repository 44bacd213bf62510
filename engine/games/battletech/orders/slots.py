"""What fills the gaps in orders: hexes, facings, steps and targets."""

import re
from enum import Enum
from typing import Any

from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Slot
from engine.core.commands.shared import RosterSlots
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.places import Compass, Place, Route, take_hex
from engine.core.commands.slots.values import Custom, Keyword, Number
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.battletech.model.board import COMPASS, distance, label
from engine.games.battletech.model.mech import Mode, Twist
from engine.games.battletech.model.movement.boosts import MASC, SUPERCHARGER
from engine.games.battletech.model.movement.forecast import entry_hexes
from engine.games.battletech.model.movement.paths import Act
from engine.games.battletech.model.plan import Ejection, Switch
from engine.games.battletech.orders.mechs import MechOrder
from engine.games.battletech.orders.weapons import LOOSE_SETTING, SETTING, WEAPONS
from engine.geometry.hexes import Hex

MAX_STEPS, MAX_WAYPOINTS, MAX_HEAT_LIMIT, MAX_HEXES = 40, 8, 99, 99
NOUNS = ("mech", "battlemech")
FILLER = ("as fast as possible", "as far as possible", "as far as it can", "as far as you can")
MODES = {
    "walk|stroll|cruise|walking pace": Mode.WALK,
    "run|sprint|dash|rush|race|leg it|hoof it|[at] (flank|full|top) speed [,] [run]": Mode.RUN,
    "jump|hop|leap|jet|fly|[use] (jump jet|jumpjet|jet|jj) [to (get|go|jump)]": Mode.JUMP,
}


class Unnamed(Enum):
    """A target that is described, and so is found for each 'Mech."""

    NEAREST = "the nearest enemy"
    BEST = "the best target"
    SAME = "it"


class Target(OneOf[MechOrder]):
    """An enemy. Menus offer those within `hexes`, the nearest first."""

    def __init__(self, *slots: Slot[MechOrder, Any], hexes: int = MAX_HEXES, most: int = 12) -> None:
        super().__init__("an enemy", *slots)
        self._hexes, self._most = hexes, most

    def spell(self, context: MechOrder, value: str | Unnamed | Hex) -> str:
        if isinstance(value, tuple):
            return label(value)
        return value if isinstance(value, str) else value.value

    def offer(self, context: MechOrder) -> list[str]:
        view = context.view
        mech = view.mechs[context.units[0]]
        at = mech.at if mech.is_active else view.own.hideout or mech.at
        gaps = {enemy.id: distance(at, enemy.at) for enemy in view.enemies(view.side)}
        return [unit for unit in sorted(gaps, key=gaps.__getitem__) if gaps[unit] <= self._hexes][: self._most]


def _hex(order: MechOrder, words: Words) -> Hex | None:
    return take_hex(order.view.board.grid, words)


def _destination(order: MechOrder, words: Words) -> Hex | None:
    """A square such as `C4` is from another game. Steps, weapons and ids look like one."""
    if re.fullmatch(r"[^\Wfblrwx\d]\d{1,2}", words.peek()) and words.peek() not in order.roster.names.index.ids:
        raise OrderError("Give a hex as four digits, the column and then the row, such as 0805.")
    return _hex(order, words)


def _enemy_in_hex(order: MechOrder, words: Words) -> str | None:
    words.accept("hex")
    if (place := _hex(order, words)) is None:
        return None
    if (holder := order.view.holder(place)) is None or holder.side == order.view.side:
        raise OrderError(f"No enemy is in {label(place)}.")
    return holder.id


def _step_letters(_: MechOrder, words: Words) -> str | None:
    if not (found := re.fullmatch(r"([fblr]+)([0-9]*)", words.peek())):
        return None
    words.take()
    if not 1 <= (times := int(found[2] or 1)) <= MAX_STEPS:
        raise OrderError(f"Give from 1 to {MAX_STEPS} steps.")
    return (found[1] + found[1][-1] * (times - 1)).upper()


def _steps(pattern: str) -> Slot[Any, tuple[str, ...]]:
    step = Phrase(
        "steps",
        f"{pattern}|(sidestep|side step|shift|strafe) [to] {{way:sideways}}",
        lambda way, times=1: way * times,
        along=Keyword("steps", {_FORWARD: "F", "back [up]|backward|reverse|backpedal": "B"}),
        aside=Keyword("steps", {"left|counterclockwise|anticlockwise": "L", "right|clockwise": "R"}),
        sideways=Keyword("steps", _SIDEWAYS),
        hexes=Number("steps", 1, MAX_STEPS, unit="hex|step|space"),
        turns=OneOf("steps", Number("steps", 1, MAX_STEPS, unit="hexside|hex side|time|side"), _ANGLE),
    )
    return Many(OneOf("steps", _LETTERS, step), "[,] [and] [then]", MAX_STEPS)


def _hiding_places(order: MechOrder) -> list[str]:
    last = order.view.battle.ambush.last_hideout if order.view.battle.ambush else 0
    rows = range(1, order.view.board.grid.rows + 1, 4)
    return [label((max(1, column - 1), row)) for column in range(last, max(0, last - 6), -2) for row in rows]


_FORWARD = "[straight] (forward|fwd|ahead)|straight [on]"
_SIDEWAYS = {
    "[forward|front] left": Act.FRONT_LEFT,
    "[forward|front] right": Act.FRONT_RIGHT,
    "(back|backward|rear) left": Act.BACK_LEFT,
    "(back|backward|rear) right": Act.BACK_RIGHT,
}
_BOOSTS = {
    "masc": (MASC,),
    "supercharger|super charger": (SUPERCHARGER,),
    "masc [and|plus] supercharger|supercharger [and|plus] masc": (MASC, SUPERCHARGER),
}
_LAYERS = {
    "on roof|[onto|to|over] (roof|rooftop)|(on|onto) bridge": True,
    "at ground level|(below|beneath|underneath) [bridge]|under bridge|inside [building]": False,
}
_EJECTION = {
    "fatal|[only] (if|when) fatal": Ejection.FATAL,
    "always|on": Ejection.ALWAYS,
    "never|off": Ejection.NEVER,
}
_TURN = "[turn|rotate|pivot|wheel|swing]"
_ANGLE = Keyword("steps", {"once|60 [degrees]": 1, "twice|120 [degrees]": 2, "180 [degrees]": 3})
_LETTERS = Custom("steps", _step_letters)
_UNITS = RosterSlots(frozenset(NOUNS)).by_name
_UNNAMED = Keyword(
    "an enemy", {"<nearest> [enemy] (enemy|mech|target|1)|<nearest>": Unnamed.NEAREST, "it|him|them": Unnamed.SAME}
)
_BEST = Keyword("an enemy", {"will|(best|any) target": Unnamed.BEST})
_IN_HEX = Custom("an enemy", _enemy_in_hex)
_PLACE = Place(_destination, lambda _, place: label(place))
_FACING = Compass(COMPASS)

RAMMING: Slots = {"target": Target(_UNITS["enemy"], _IN_HEX, _UNNAMED, hexes=8, most=2)}
SLOTS: Slots = {
    "mode": Keyword("`walk`, `run` or `jump`", MODES),
    "route": Route(_PLACE, MAX_WAYPOINTS),
    "entry": Place(_hex, _PLACE.spell, offer=lambda order: map(label, entry_hexes(order.view))),
    "hideout": Place(_hex, _PLACE.spell, offer=_hiding_places),
    "direction": Compass(),
    "compass": _FACING,
    "towards": Target(_UNITS["enemy"], _UNITS["friend"], _UNNAMED, _PLACE),
    "distance": Number("the distance", 1, MAX_HEXES, unit="hex|space"),
    "trigger": Number("the distance", 1, MAX_HEXES, unit="hex", offer=(3, 6, 9, 14)),
    "limit": Number("the heat limit", 0, MAX_HEAT_LIMIT),
    # Counts come all after their steps or all before, so that `forward 2 left` has one meaning.
    "steps": OneOf[MechOrder](
        "steps",
        _steps(
            f"[go|move|[take] step] {{way:along}} [[by|for] {{times:hexes}}]"
            f"|{_TURN} [to] {{way:aside}} [[by] {{times:turns}}]"
        ),
        _steps(f"[go|move|take] {{times:hexes}} {{way:along}}|{_TURN} [{{times:turns}}] [to] {{way:aside}}"),
    ),
    "enemy": Target(_UNITS["enemy"], _UNNAMED, most=1),
    "target": Target(_UNITS["enemy"], _IN_HEX, _UNNAMED, _BEST),
    "victim": Target(_UNITS["enemy"], _IN_HEX, _UNNAMED, hexes=1),
    "boosts": Keyword("`MASC` or `supercharger`", _BOOSTS),
    "layer": Keyword("`on roof` or `at ground level`", _LAYERS),
    "policy": Keyword("`fatal`, `always` or `never`", _EJECTION),
    "weapons": WEAPONS,
    "setting": SETTING,
    "loose": LOOSE_SETTING,
    "gear": Keyword(
        "`AMS` or `stealth`",
        {"[laser] (ams|anti missile|antimissile) [system]|lams": Switch.AMS, "stealth [armor|armour]": Switch.STEALTH},
    ),
    "twist": Keyword("`left` or `right`", {"left|l": Twist.LEFT, "right|r": Twist.RIGHT, "none": Twist.NONE}),
    "limb": Keyword("`left` or `right`", {"left [arm|leg|fist|foot|hand]": 0, "right [arm|leg|fist|foot|hand]": 1}),
}
