"""Puts a move into a plan, if the 'Mech may move now."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.core.commands.verbs import Clause
from engine.core.errors import OrderError
from engine.games.battletech.model.mech import Mech, Mode, Status
from engine.games.battletech.model.movement.forecast import at_the_start, intended
from engine.games.battletech.model.plan import STAY, Move
from engine.games.battletech.model.view import Step
from engine.games.battletech.orders import hiding
from engine.games.battletech.orders.mechs import MechOrder, follows
from engine.games.battletech.orders.slots import MAX_STEPS

_KINDS = ("move", "face", "drop", "get up")
"""Of the verbs that make up one move."""


def one_mode(first: Mode | None, second: Mode | None) -> Mode | None:
    if first and second and first is not second:
        raise OrderError(f"A 'Mech cannot both {first} and {second} in one order. Choose one.")
    return first or second


def why_still(order: MechOrder, mech: Mech) -> str:
    """Why it can be given no move now, or nothing."""
    view, others = order.view, [unit for unit in order.plan.moves if unit != mech.id]
    if view.step is not Step.MOVE:
        return ""
    if mech.now.moved or mech.is_immobile:
        return f"{mech.name} {'has moved already' if mech.now.moved else 'cannot move'} this turn."
    if len(others) >= (due := view.activations[view.activation][1]):
        return f"You move only {due} now, and have chosen {', '.join(others)}. Give `{others[0]} cancel` first."
    return ""


def keep_whole(order: MechOrder, mech: Mech, move: Move) -> None:
    """For a move that finds its own path, and so can follow only getting up."""
    if move_so_far(order, mech) not in (STAY, Move(rise=True)):
        raise OrderError("That move finds its own way, so give it first. A facing may come after a hex.")
    keep(order, mech, move)


def keep(order: MechOrder, mech: Mech, move: Move) -> None:
    move = _varied(order, move)
    if mech.status is Status.HIDDEN:
        hiding.rise(order, mech)
        if move.mode in (Mode.RUN, Mode.JUMP) or move.ram:
            raise OrderError(f"{mech.name} may only walk as it appears.")
    elif reason := why_still(order, mech):
        raise OrderError(reason)
    if order.view.step is Step.COMBAT and not move.lasts:
        raise OrderError(f"Movement is over for this turn, and that would leave {mech.name} no order for the next.")
    if len(move.steps) > MAX_STEPS:
        raise OrderError(f"Give from 1 to {MAX_STEPS} steps.")
    if move.mode is Mode.JUMP and not (move.to or move.exit or move.ram or move.station):
        raise OrderError(f"Say where {mech.name} is to land, as in `jump to 0805 facing N`.")
    order.plan.moves.pop(mech.id, None)
    order.plan.moves[mech.id] = move


def fellows(order: MechOrder) -> Sequence[Clause]:
    """The clauses of the line that are for the same 'Mechs as this one, which is among them."""
    named = [number for number, clause in enumerate(order.clauses) if clause.subject is not None]
    first = max((number for number in named if number <= order.position), default=0)
    return order.clauses[first : min((number for number in named if number > order.position), default=None)]


def _varied(order: MechOrder, move: Move) -> Move:
    """With what the line says of MASC and roofs, before or after, since a move may not be legal without it."""
    for clause in fellows(order):
        if clause.kind == "layer":
            move = replace(move, aloft=clause.values["layer"])
        elif clause.kind == "boost":
            if move.station or move.patrol or move.eject or move.mode in (Mode.WALK, Mode.JUMP):
                raise OrderError("MASC and superchargers are for one turn's run, as in `run to 0805 with MASC`.")
            boosts = tuple(sorted({*move.boosts, *clause.values["boosts"]}))
            move = replace(move, mode=None if move.ram else Mode.RUN, boosts=boosts)
    if move.mode is Mode.JUMP and move.aloft is False:
        raise OrderError("A jump always comes down on the roof or the bridge. Walk, to go inside or beneath.")
    return move


def settle_modes(order: MechOrder) -> None:
    """Steps that were given with no mode become a walk, if a walk is enough for them."""
    for unit, move in order.plan.moves.items():
        if move.steps and not (move.mode or move.ram) and order.view.mechs[unit].is_active:
            start = at_the_start(order.view, order.plan)
            if intended(start, start.mechs[unit], move).mode is Mode.WALK:
                order.plan.moves[unit] = replace(move, mode=Mode.WALK)


def move_so_far(order: MechOrder, mech: Mech) -> Move:
    return order.plan.moves.get(mech.id, STAY) if follows(order, *_KINDS) else STAY
