"""The edit `order`: declares the GM's orders to the enemy, in the words that players use for their own."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.core.commands import phrases as shared
from engine.core.commands.language import Language
from engine.core.commands.order import Order, Roster
from engine.core.commands.slots.places import Place, Route
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, listed
from engine.games.hidden_enemy.gm.enemy_orders import checked, commanded, give
from engine.games.hidden_enemy.gm.slots import names_for_gm, spell_place, take_place
from engine.games.hidden_enemy.model.routes import place_at
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.tasks import (
    CLOSE_RANGE,
    FOLLOWING_RANGE,
    MOST_WAYPOINTS,
    SAFE_RANGE,
    Command,
    Intent,
    Offset,
    Range,
)
from engine.games.hidden_enemy.model.units import Marker
from engine.games.hidden_enemy.orders.phrases import marching
from engine.games.hidden_enemy.orders.slots import MEASURES
from engine.geometry.table import Point

Commands = dict[str, Command | None]
"""None hands a unit back to the bot."""
EnemyOrder = Order[State, Commands]


def order(state: State, text: str) -> str:
    commands: Commands = {}
    _LANGUAGE.read(state, commands, text)
    if not commands:
        raise OrderError(f"Name enemy units and then {backticked(_STANDARD, 'or')}, as in `order all hold`.")
    return " ".join(give(state, unit, command) for unit, command in commands.items())


def _verb(name: str, forms: Sequence[str], choose: Callable[..., Command]) -> Verb:
    """`choose` takes the State, where the unit is, and the verb's values."""

    def apply(order: EnemyOrder, **values: Any) -> None:
        def command(unit: str) -> None:
            state = order.view
            marker = (
                state.all_groups.get(unit) or state.marker(unit) or Marker(id=unit, at=state.ground.compound.centre)
            )
            order.plan[unit] = checked(state, unit, choose(state, marker, **values))

        order.each(command)

    return Verb(name, forms, apply, kind="order")


def _plain(intent: Intent, forms: Sequence[str]) -> Verb:
    return _verb(intent.value, forms, lambda _, __, enemy="", distance=0: Command(intent, enemy, reach=distance))


def _keep(name: str, forms: Sequence[str], wanted: Callable[..., Range]) -> Verb:
    return _verb(name, forms, lambda _, __, enemy, **far: Command(Intent.KEEP_RANGE, enemy, range=wanted(**far)))


def _move(state: State, unit: Marker, route: tuple[Point, ...]) -> Command:
    return Command(Intent.MOVE, place=route[-1], via=route[:-1])


def _head(state: State, unit: Marker, direction: str, distance: float | None = None) -> Command:
    if state.ground.compound.holds(unit.at):
        raise OrderError(f"{unit.id} is in the compound, so name a square to go to.")
    return Command(Intent.MOVE, place=place_at(state.ground, unit.at, Offset(direction, distance)))


def _take_cover(state: State, unit: Marker) -> Command:
    if not (piece := state.cover_for(unit)):
        raise OrderError("No cover is free.")
    return Command(Intent.MOVE, place=piece.centre)


def _patrol(state: State, unit: Marker, route: tuple[Point, ...]) -> Command:
    if len(set(beat := route if route[1:] else (*route, unit.at))) < 2:
        raise OrderError("A patrol needs two different places.")
    return Command(Intent.PATROL, via=beat)


def _follow(state: State, unit: Marker, friend: str) -> Command:
    return Command(Intent.FOLLOW, friend, range=Range(most=FOLLOWING_RANGE))


def _hand_back(order: EnemyOrder) -> None:
    order.plan |= dict.fromkeys(order.units)


def _roster(state: State, commands: Commands) -> Roster:
    own = {unit: unit for unit in commanded(state)}

    def describe(unit: str) -> str:
        if unit in own:
            return f"Name a section on the table: {listed(state.sections, 'or') or 'there is none'}."
        return f"{unit} is not an enemy in play. Those who take orders are {listed(own)}."

    return Roster(names_for_gm(state), own, state.sections, describe)


_STANDARD = (*(intent.value for intent in Intent), "auto")
_PLACE = Place[EnemyOrder, Point](
    lambda order, words: take_place(order.view.ground, words),
    lambda order, place: spell_place(order.view.ground, place),
)
_VERBS = (
    _plain(Intent.WAIT, "(lie in (wait|ambush)|wait|ambush) [[until] [within|at|to] {distance}]"),
    _plain(Intent.HOLD, shared.HOLD),
    _plain(Intent.HOLD_FIRE, shared.HOLD_FIRE),
    _plain(Intent.CHARGE, ("charge [{enemy}]", "(charge|assault|attack|rush) [<at>] ({enemy}|will)|assault|attack")),
    _plain(Intent.FIRE, (*shared.FIRE_AT, "(fire|shoot|open fire) [at will]")),
    _plain(Intent.RUN, "(run|flee|escape) [(for|to|over) border]|[make] run for it"),
    _plain(Intent.SURRENDER, "surrender|give up"),
    _plain(Intent.FALL_BACK, marching.FALL_BACK),
    _keep("keep away", marching.KEEP_AWAY, lambda distance=SAFE_RANGE: Range(least=distance)),
    _keep("keep", shared.KEEP_RANGE, lambda distance: Range(distance, distance)),
    _keep("close", marching.CLOSE_WITH, lambda distance=CLOSE_RANGE: Range(most=distance)),
    _verb("take cover", shared.TAKE_COVER, _take_cover),
    _verb("move", shared.GO_TO, _move),
    _verb("move", shared.GO_DIRECTION, _head),
    _verb("patrol", shared.PATROL, _patrol),
    _verb("follow", shared.FOLLOW, _follow),
    Verb("auto", "auto|automatic|back to bot", _hand_back, kind="order"),
)
_LANGUAGE = Language(_VERBS, {**MEASURES, "route": Route(_PLACE, MOST_WAYPOINTS)}, roster=_roster, cancel=_hand_back)
