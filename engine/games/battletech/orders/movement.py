"""What the movement orders do to a plan. Later clauses of a line add to the move that an earlier one began."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.model.battle import Edge
from engine.games.battletech.model.board import COMPASS, ahead, label
from engine.games.battletech.model.mech import Mech, Mode, Status
from engine.games.battletech.model.movement.forecast import entry_hexes
from engine.games.battletech.model.movement.navigation import turns_to
from engine.games.battletech.model.movement.paths import BEARINGS, Act
from engine.games.battletech.model.plan import Ejection, Move
from engine.games.battletech.model.view import Step
from engine.games.battletech.orders import hiding
from engine.games.battletech.orders.mechs import MechOrder, follows, for_each_mech
from engine.games.battletech.orders.moves import fellows, keep, keep_whole, move_so_far, one_mode
from engine.games.battletech.orders.targets import Aim, Facing, aimed_at, facing_from, standing, start_hex
from engine.geometry.hexes import Hex

WESTWARD = (4, 5)


@for_each_mech
def take_steps(
    order: MechOrder,
    mech: Mech,
    steps: tuple[str, ...] = ("F",),
    mode: Mode | None = None,
    distance: int = 1,
    backward: bool = False,
) -> None:
    letters, before = ("B" if backward else "".join(steps)) * distance, move_so_far(order, mech)
    if before.to or before.station or before.ram or before.exit or before.drop:
        raise OrderError("Steps cannot follow that. Give all of the move as steps, or all of it as hexes.")
    if mode is Mode.JUMP:
        keep(order, mech, _jump_ahead(standing(order, mech), letters))
    elif before.rise and not letters.strip("LR"):
        keep(
            order,
            mech,
            replace(before, facing=_turned(mech.facing if before.facing is None else before.facing, letters)),
        )
    else:
        first = before.steps if before.facing is None else turns_to(standing(order, mech).facing, before.facing)
        keep(order, mech, Move(one_mode(before.mode, mode), steps=first + letters))


@for_each_mech
def face(
    order: MechOrder, mech: Mech, compass: str = "", towards: Facing | None = None, mode: Mode | None = None
) -> None:
    before, place, facing = move_so_far(order, mech), start_hex(order, mech), standing(order, mech).facing
    if before.station or before.ram or before.exit or before.patrol:
        raise OrderError(f"That order sets the facing itself. To choose it, give {mech.name} a hex to go to.")
    for step in before.steps:
        place, facing = ahead(place, facing + BEARINGS[Act(step)]) if step in BEARINGS else place, _turned(facing, step)
    wanted = facing_from(order, mech, before.to or place, compass, towards) or 0
    move = (
        replace(before, steps=before.steps + turns_to(facing, wanted))
        if before.steps
        else replace(before, facing=wanted)
    )
    keep(order, mech, replace(move, mode=one_mode(before.mode, mode)))


@for_each_mech
def drop(order: MechOrder, mech: Mech, mode: Mode | None = None) -> None:
    before = move_so_far(order, mech)
    if before.mode is Mode.JUMP or before.station or before.ram or before.exit or before.patrol or before.rise:
        raise OrderError("A 'Mech can drop prone only where it stands, or after walking or running to a hex.")
    keep(order, mech, replace(before, mode=one_mode(before.mode, mode), drop=True))


@for_each_mech
def get_up(order: MechOrder, mech: Mech, compass: str = "") -> None:
    if mech.status is Status.HIDDEN and not order.plan.appear:
        raise OrderError(f"{mech.name} is hidden. Give `{mech.id} appear` or `{mech.id} stay hidden`.")
    if follows(order, "move", "drop"):
        raise OrderError(f"Getting up comes first, as in `{mech.id} get up and walk F`.")
    keep(
        order,
        mech,
        Move(facing=COMPASS.index(compass) if compass else move_so_far(order, mech).facing, rise=mech.prone),
    )


@for_each_mech
def stay(order: MechOrder, mech: Mech, compass: str = "") -> None:
    if mech.status is Status.HIDDEN and not order.plan.appear:
        hiding.lie_low(order, mech)
    elif (before := move_so_far(order, mech)).steps or before.lasts or before.to or before.ram:
        raise OrderError(f"{mech.name} stops at the end of its move in any case. Give only the move, or only `stay`.")
    else:
        keep(order, mech, replace(before, facing=COMPASS.index(compass)) if compass else before)


@for_each_mech
def leave(order: MechOrder, mech: Mech, mode: Mode | None = None, direction: str = "") -> None:
    way_out = order.view.battle.breakthrough
    edge = Edge.NORTH if way_out and way_out.side == mech.side else order.view.battle.home_edges.get(mech.side)
    if not edge:
        raise OrderError(
            f"{mech.name} may not leave the map in this battle. `{mech.id} withdraw` keeps it out of range."
        )
    if direction not in ("", edge[0].upper()):
        raise OrderError(f"{mech.name} may leave only by the {edge} edge. Try `{mech.id} exit`.")
    keep_whole(order, mech, Move(mode, exit=True))


@for_each_mech
def eject(order: MechOrder, mech: Mech) -> None:
    if not mech.is_active or order.view.step is not Step.MOVE:
        raise OrderError(f"{mech.name}'s pilot can eject only in a Movement phase, in place of its move.")
    if any(clause.kind in ("face", "drop", "get up") for clause in fellows(order)):
        raise OrderError(f"Ejecting is the whole of a move. Give only `{mech.id} eject`.")
    keep_whole(order, mech, Move(eject=True))


@for_each_mech
def auto_eject(order: MechOrder, mech: Mech, policy: Ejection) -> None:
    order.plan.ejection[mech.id] = policy


@for_each_mech
def vary(order: MechOrder, mech: Mech, boosts: tuple[str, ...] = (), layer: bool | None = None) -> None:
    """A move in the same line has taken this up already. Without one, it changes the move in the draft."""
    if any(clause.kind == "move" for clause in fellows(order)):
        return
    if not (move := order.plan.moves.get(mech.id)) or not (move.to or move.steps or move.exit or move.ram):
        example = f"run to 0805 with {' and '.join(boosts)}" if boosts else "walk to 0805 on roof"
        raise OrderError(f"Give that with a move, as in `{mech.id} {example}`.")
    keep(order, mech, move)


@for_each_mech
def ram(order: MechOrder, mech: Mech, target: Aim, steps: tuple[str, ...] = (), jumps: bool = False) -> None:
    victim = aimed_at(order, mech, target)
    if any(other.ram == victim.id for unit, other in order.plan.moves.items() if unit != mech.id):
        raise OrderError(f"{victim.name} can be the target of only one charge or death from above a turn.")
    keep_whole(order, mech, Move(Mode.JUMP if jumps else None, steps="".join(steps), ram=victim.id))


@for_each_mech
def enter(order: MechOrder, mech: Mech, entry: Hex, compass: str = "") -> None:
    places, facing = entry_hexes(order.view), COMPASS.index(compass) if compass else None
    if not mech.entering:
        raise OrderError(f"{mech.name} does not come on from the edge now.")
    if entry not in places or facing not in (None, *WESTWARD):
        raise OrderError(
            f"{mech.name} enters from {label(places[0])} to {label(places[-1])}, facing NW or SW. "
            f"Try `{mech.id} enter {label(min(places, key=lambda each: abs(each[1] - entry[1])))}`."
        )
    if other := next((unit for unit, (at, _) in order.plan.entries.items() if at == entry and unit != mech.id), None):
        raise OrderError(f"{order.view.mechs[other].name} enters at {label(entry)}. Give each 'Mech its own hex.")
    usual = mech.facing if mech.facing in WESTWARD else WESTWARD[-1]
    order.plan.entries[mech.id] = entry, usual if facing is None else facing


def _turned(facing: int, steps: str) -> int:
    return (facing + steps.count("R") - steps.count("L")) % 6


def _jump_ahead(mech: Mech, steps: str) -> Move:
    if set(steps) not in ({"F"}, {"B"}):
        raise OrderError("A jump has no turns on the way. Name the hex, as in `jump to 0805 facing N`.")
    place = mech.at
    for step in steps:
        place = ahead(place, mech.facing + 3 * "FB".index(step))
    if min(place) < 1:
        raise OrderError(f"That would take {mech.name} off the map.")
    return Move(Mode.JUMP, place, mech.facing)
