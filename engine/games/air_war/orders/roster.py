"""Whom a side's orders may name, as its plan leaves them: with its reinforcements, and its towns."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.core.commands.order import Order, Roster
from engine.games.air_war.model.forces import reinforcements
from engine.games.air_war.model.ground import laid_out_by
from engine.games.air_war.model.names import Directory, directory_of
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View

AirOrder = Order[View, Plan]


class AirRoster(Roster, frozen=True, kw_only=True):
    board: View
    directory: Directory


def roster(view: View, plan: Plan) -> AirRoster:
    board, arrivals = laid_out_by(view, plan), reinforcements(view, view.side, plan)
    if arrivals:
        board = replace(board, pieces=board.pieces | arrivals)
    living = [piece for piece in board.pieces.values() if piece.status is not Status.DESTROYED]
    directory = directory_of(board)
    return AirRoster(
        directory.names,
        own={piece.id: piece.id for piece in living if piece.side == view.side and not piece.is_town},
        enemies={piece.id: piece for piece in living if piece.side != view.side},
        describe=partial(_describe, board),
        unowned=arrivals,
        board=board,
        directory=directory,
    )


def _describe(view: View, unit: str) -> str:
    if unit in view.own.hidden:
        return f"{unit} is hidden, and takes no orders until the GM reveals it."
    if not (piece := view.pieces.get(unit)):
        return view.absence_of(unit)
    if piece.status is Status.DESTROYED:
        return f"{piece.call_sign} has been destroyed."
    if piece.is_town:
        return f"{piece.name} is a town, and only {view.battle.names[view.battle.attacker]} attacks towns."
    return f"{unit} is your own." if piece.side == view.side else f"{unit} belongs to {view.battle.names[piece.side]}."


def roster_of(order: AirOrder) -> AirRoster:
    assert isinstance(order.roster, AirRoster)
    return order.roster


def board_of(order: AirOrder) -> View:
    return roster_of(order).board


def those(order: AirOrder, can: Callable[[Piece], bool], reason: str) -> list[Piece]:
    """The order's units that can obey. Later clauses of the line are for them alone."""
    pieces = board_of(order).pieces
    order.units = order.able(lambda unit: "" if can(pieces[unit]) else f"{unit} {reason}")
    return [pieces[unit] for unit in order.units]


def aircraft(order: AirOrder) -> list[Piece]:
    return those(order, lambda unit: unit.flies, "is a gun, and never moves.")


def on_the_map(order: AirOrder) -> list[Piece]:
    return those(order, lambda unit: unit.status is Status.IN_PLAY, "is off the map.")
