"""When a hidden 'Mech appears, and where it then stands and faces."""

from random import Random

from msgspec.structs import replace

from engine.games.battletech.model import river
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.combat.pilot_choices import volley_of
from engine.games.battletech.model.mech import Mech, Mode, Status
from engine.games.battletech.model.movement.forecast import intended, moved
from engine.games.battletech.model.movement.gaits import ANY_FACING
from engine.games.battletech.model.movement.navigation import gait_of
from engine.games.battletech.model.movement.pathfinding import Goal, long_way, reach, way_within
from engine.games.battletech.model.movement.paths import Path
from engine.games.battletech.model.plan import STAY, Attack, Move, Plan
from engine.games.battletech.model.view import Step, Table, View
from engine.geometry.hexes import Hex

STEP_MP, MOST_WEIGHED = 4, 4
"""An ambusher with no move ordered weighs steps of up to this many MP, against this many enemies."""


def likely_hideout(table: Table, random: Random) -> Hex:
    """Near the corner that the march must turn, but not in the last column, where the bank would shelter it."""
    ambush = table.battle.ambush
    last, top = (ambush.last_hideout, ambush.corridor[0]) if ambush else (1, 1)
    return max(1, last - random.randint(1, 3)), random.randint(1, top)


def gap_to_hideout(view: View) -> int | None:
    hideout = view.own.hideout
    return min((distance(hideout, enemy.at) for enemy in view.enemies(view.side)), default=None) if hideout else None


def is_hiding(view: View) -> bool:
    return view.ambusher is not None and view.ambusher.side == view.side


def springs(view: View, plan: Plan) -> bool:
    """Whether the viewer's hidden 'Mech appears now, by its orders or by its trigger."""
    if view.step is not Step.LURK or not is_hiding(view):
        return False
    if plan.appear is not None:
        return plan.appear
    gap = gap_to_hideout(view)
    return gap is not None and gap <= view.own.amended(plan).spring_within


def risen(view: View, plan: Plan, ambusher: Mech) -> tuple[View, Mech, Move]:
    """The view with the 'Mech on the map, facing the way that suits its move, and that move."""
    hideout = view.own.hideout or ambusher.at
    mech = replace(ambusher, at=hideout, status=Status.ACTIVE, facing=facing_the_enemy(view, view.side, hideout))
    shown = replace(view, mechs=view.mechs | {mech.id: mech})
    if plan.appear_facing is not None:
        mech.facing = plan.appear_facing
    move = plan.moves.get(mech.id) or _best_step(shown, plan, mech)
    if plan.appear_facing is None:
        mech.facing = _facing_for(shown, mech, move)
    return shown, mech, replace(move, mode=Mode.WALK)


def foresee_ambush(view: View, plan: Plan, ambusher: Mech) -> tuple[View, dict[str, Path]]:
    shown, mech, move = risen(view, plan, ambusher)
    path = intended(shown, mech, move)
    shown.mechs[mech.id] = moved(shown, mech, path)
    return shown, {mech.id: path}


def facing_the_enemy(table: Table, side: str, place: Hex) -> int:
    nearest = min((enemy.at for enemy in table.enemies(side)), key=lambda at: distance(place, at), default=place)
    return towards(place, nearest)


def _facing_for(view: View, mech: Mech, move: Move) -> int:
    if move.to is None:
        return mech.facing if move.facing is None else move.facing
    gait, start = gait_of(view, mech, Mode.WALK), (mech.at, ANY_FACING, mech.aloft)
    goal = Goal(move.via[0]) if move.via else Goal(move.to, move.facing)
    way = way_within(gait, start, goal, mech.walk_mp) or long_way(replace(gait, backward=False), start, goal)
    return way.facing if way else mech.facing


def _best_step(view: View, plan: Plan, mech: Mech) -> Move:
    """With no move ordered, it steps to where its attack will do most."""
    attack, orders = plan.attacks.get(mech.id, Attack()), view.own.amended(plan)
    start = mech.at, ANY_FACING if plan.appear_facing is None else mech.facing, mech.aloft
    nearest = sorted(view.enemies(view.side), key=lambda enemy: distance(mech.at, enemy.at))[:MOST_WEIGHED]
    weighed = {attack.target, *attack.named.values(), orders.targets.get(mech.id), *(enemy.id for enemy in nearest)}
    near = replace(view, mechs={unit: each for unit, each in view.mechs.items() if unit in weighed})
    best, most = STAY, (0.0, -99, 0.0)
    for place, facing, _, mp in reach(gait_of(view, mech, Mode.WALK), start, min(STEP_MP, mech.walk_mp)):
        aim = (
            towards(place, view.mechs[attack.target].at) if attack.target else facing_the_enemy(view, view.side, place)
        )
        if view.board.cells[place].depth < river.BANK and (off := abs((facing - aim + 3) % 6 - 3)) <= 1:
            there = replace(mech, at=place, facing=facing, now=replace(mech.now, mode=Mode.WALK, heat=1))
            if (worth := (round(volley_of(near, there, attack, orders).expected, 6), -off, -mp)) > most:
                best, most = Move(Mode.WALK, place, facing), worth
    return best
