"""When one stage of a standing order is done, and the next begins."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.games.air_war.model.board import Board
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.intents import Intent, Task, in_turn
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.rules.targeting import first_named
from engine.geometry.hexes import Axial

PASSING = 1
"""A waypoint is passed by a flight that comes within this many hexes of it."""


def current(board: Board, intent: Intent) -> Intent:
    """The intent without any first stages whose targets are lost."""
    while intent.then and intent.targets and not first_named(intent.targets, _survivors(board)):
        intent = in_turn(intent.then)
    return intent


def _survivors(board: Board) -> list[Piece]:
    return [piece for piece in board.pieces.values() if piece.status is not Status.DESTROYED and not piece.is_doomed]


def after_action(intent: Intent, aircraft: Piece, target: Piece | None, path: Sequence[Axial]) -> Intent:
    """The intent once the aircraft has attacked this target, if any, and flown this path."""
    match intent.task:
        case Task.PATROL if _passes(path, intent.route[0]):
            return replace(intent, route=(*intent.route[1:], intent.route[0]))
        case Task.GO if intent.then and _passes(path, intent.place):
            return in_turn(intent.then)
        case Task.BOMB if intent.then and target and target.is_town and target.id in (intent.targets or [target.id]):
            return in_turn(intent.then)
        case Task.DISENGAGE if aircraft.status is Status.WAITING:
            return in_turn(intent.then)
    return intent


def _passes(path: Sequence[Axial], place: Axial) -> bool:
    return any(distance(at, place) <= PASSING for at in path)


def route_of(board: Board, intent: Intent) -> list[Axial]:
    """The hexes that an intent leads to, as far as it names single places and units."""
    route: list[Axial] = []
    for stage in intent.stages:
        named = board.pieces.get(stage.targets[0]) if len(stage.targets) == 1 else None
        if stage.task is Task.GO:
            route.append(stage.place)
        elif stage.task is Task.PATROL:
            route += [*stage.route, stage.route[0]]
        elif named and named.status is Status.IN_PLAY and stage.task is not Task.AVOID:
            route.append(named.at)
        else:
            break
    return route
