"""Forced withdrawal: when a 'Mech is crippled, and what it may then do."""

from engine.core.errors import OrderError
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.pathfinding import costs_to
from engine.games.battletech.model.movement.paths import Path
from engine.games.battletech.model.movement.reach import landings
from engine.games.battletech.model.plan import LEAVE
from engine.games.battletech.model.tables import ARMS, LEGS, LT, RT, TORSOS
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex


def why_crippled(mech: Mech) -> str:
    """Or nothing, if it is not."""
    holed = {loc for loc, points in mech.structure.items() if points < mech.design.structure[loc]}
    engine, weapons = mech.hits(Part.ENGINE), [gun.weapon for gun in mech.guns() if mech.is_loaded(gun)]
    is_toothless = sum(each.rack or each.damage for each in weapons) < 5 and all(
        each.ranges[-1] < 6 for each in weapons
    )
    causes = {
        "a side torso is destroyed": not (mech.structure[LT] and mech.structure[RT]),
        "three limbs have structure damage": len(holed & {*ARMS, *LEGS}) >= 3,
        "two torsos are laid open": sum(loc in holed and not mech.armor[loc.value] for loc in TORSOS) >= 2,
        "its engine is hit twice": engine >= 2,
        "its engine and its gyro are hit": engine and mech.hits(Part.GYRO),
        "its sensors are destroyed": mech.hits(Part.SENSORS) >= 2,
        "its pilot has four hits": mech.pilot_hits >= 4,
        "it cannot get up again": mech.gyro_damage >= 2 or (mech.prone and not mech.cool_walk_mp),
        "it has almost no weapons left": is_toothless,
    }
    return next((cause for cause, holds in causes.items() if holds), "")


def check_retreat(table: Table, mech: Mech, path: Path) -> None:
    """Raises OrderError unless the move ends nearer to the home edge, or none could."""
    ground = MoveCosts.for_move(table, mech, LEAVE)
    left, gap = costs_to(ground, None, False), ground.gap_to_exit(mech.at)

    def is_nearer(place: Hex) -> bool:
        """As the crow flies, or along the way there."""
        return ground.gap_to_exit(place) < gap or left.get(place, 0) < left.get(mech.at, 0) * (place in left)

    if not path.ram and path.strides and is_nearer(path.strides[-1].at):
        return
    ends = (each.at for each in landings(table, mech) if not table.holder(each.at))
    can_leave = gap == 1 and mech.walk_mp and mech.can_stand and not mech.stuck
    if path.ram or can_leave or any(map(is_nearer, ends)):
        rule = "may not charge or make a death from above" if path.ram else f"must end nearer the {ground.edge} edge"
        raise OrderError(f"{mech.name} is under forced withdrawal, and {rule}. Try `{mech.id} exit`.")
