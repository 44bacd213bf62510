"""PDAF and ADAF. Every mount is given its missile before any die is thrown."""

import math
from collections import defaultdict
from collections.abc import Mapping

from engine.core.umpire import Umpire
from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Missile, Ship
from engine.geometry.table import within

ADAF_RANGE = 6
KILLS_ON = 6

Mount = tuple[Ship, System]


def allocate(board: Board, attacks: Mapping[str, Ship], plans: Mapping[str, Plan]) -> dict[str, list[Mount]]:
    """The mounts that shoot at each missile. `attacks` gives the target of each missile that attacks."""
    shots: dict[str, list[Mount]] = defaultdict(list)
    missiles = board.flying()

    def urgency(missile: Missile) -> tuple[int, int, int]:
        target = attacks.get(missile.id)
        return len(shots.get(missile.id, ())), -target.design.mass if target else 0, int(missile.id[1:])

    def assign(ship: Ship, mounts: list[System], eligible: list[Missile]) -> None:
        for mount in mounts if eligible else ():
            shots[min(eligible, key=urgency).id].append((ship, mount))

    for ship in board.afloat():
        if incoming := [missile for missile in missiles if attacks.get(missile.id) is ship]:
            assign(ship, ship.working(Kind.PDAF) + _idle_c_batteries(board, ship, plans[ship.side]), incoming)
    for ship in board.afloat():
        if mounts := ship.working(Kind.ADAF):
            covered = [missile for missile in missiles if _is_covered(ship, missile, attacks.get(missile.id))]
            assign(ship, mounts, [missile for missile in covered if missile.id in attacks] or covered)
    return dict(shots)


def shoot_down(state: State, shots: Mapping[str, list[Mount]], umpire: Umpire) -> None:
    for missile in state.flying():
        if mounts := shots.get(missile.id):
            faces = [
                umpire.roll(mount.label, ship.id, needs=str(KILLS_ON), favours=ship.side)[0] for ship, mount in mounts
            ]
            missile.spent = KILLS_ON in faces
            defenders = ", ".join(dict.fromkeys(ship.name for ship, _ in mounts))
            umpire.announce(f"Point defence from {defenders} {'kills' if missile.spent else 'misses'} {missile.id}.")


def _is_covered(ship: Ship, missile: Missile, target: Ship | None) -> bool:
    nearest = min([missile.at, *([target.at] if target else [])], key=lambda at: math.dist(ship.at, at))
    return missile.side != ship.side and within(ship.at, nearest, ADAF_RANGE)


def _idle_c_batteries(board: Board, ship: Ship, plan: Plan) -> list[System]:
    """Under the optional rule, C batteries that were not ordered at a ship give up their shot to defend."""
    if not (board.battle.options.c_battery_defence and ship.working(Kind.FIRE_CONTROL)):
        return []
    return [battery for battery in ship.working(Kind.C_BATTERY) if not plan.fire.get(ship.id, {}).get(battery.label)]
