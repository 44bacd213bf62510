"""The hidden 'Mech: choosing its hex, deciding to appear, and its free attack."""

from random import Random

from msgspec.structs import replace

from engine.games.battletech import river
from engine.games.battletech.arcs import towards
from engine.games.battletech.board import distance, label
from engine.games.battletech.clash import Clash
from engine.games.battletech.fire import exchange_fire
from engine.games.battletech.fire_control import volley_of
from engine.games.battletech.forecast import intended, moved
from engine.games.battletech.mech import Mech, Mode, Status
from engine.games.battletech.movement import make_move, reveal
from engine.games.battletech.navigation import gait_of
from engine.games.battletech.pathfinding import ANY_FACING, Goal, long_way, reach, way_within
from engine.games.battletech.paths import Path
from engine.games.battletech.plan import STAY, Attack, Move, Plan
from engine.games.battletech.secrecy import view_of
from engine.games.battletech.state import Step, Table, View
from engine.geometry.hexes import Hex


def likely_lair(table: Table, random: Random) -> Hex:
    """Near the corner that the march must turn, but not in the last column, where the bank would shelter it."""
    ambush = table.battle.ambush
    last, top = (ambush.west_area, ambush.corridor[0]) if ambush else (1, 1)
    return max(1, last - random.randint(1, 3)), random.randint(1, top)


def hide(clash: Clash, lurker: Mech) -> None:
    state, umpire = clash.state, clash.umpire
    orders = state.secrets[lurker.side]
    lair = orders.lair = orders.lair or likely_lair(state, umpire.private(lurker.side))
    umpire.confide((lurker.side,), f"{lurker.name} hides in {label(lair)}.", headline=True)
    state.east_bank = river.course(state, lair, lambda: umpire.roll("river", "", sides=3)[0] - 2)
    umpire.confide((), f"Row by row, the river's east bank is in columns {', '.join(map(str, state.east_bank))}.")


def gap_to_lair(view: View) -> int | None:
    lair = view.own.lair
    return min((distance(lair, enemy.at) for enemy in view.enemies(view.side)), default=None) if lair else None


def is_lurking(view: View) -> bool:
    return view.lurker is not None and view.lurker.side == view.side


def springs(view: View, plan: Plan) -> bool:
    """Whether the viewer's hidden 'Mech appears now, by its orders or by its trigger."""
    if view.step is not Step.LURK or not is_lurking(view):
        return False
    if plan.appear is not None:
        return plan.appear
    gap = gap_to_lair(view)
    return gap is not None and gap <= view.own.amended(plan).spring_within


def risen(view: View, plan: Plan, lurker: Mech) -> tuple[View, Mech, Move]:
    """The view with the 'Mech on the map, facing the way that suits its move, and that move."""
    lair = view.own.lair or lurker.at
    mech = replace(lurker, at=lair, status=Status.ACTIVE, facing=facing_the_enemy(view, view.side, lair))
    shown = replace(view, mechs=view.mechs | {mech.id: mech})
    if plan.appear_facing is not None:
        mech.facing = plan.appear_facing
    move = plan.moves.get(mech.id) or _best_lunge(shown, plan, mech)
    if plan.appear_facing is None:
        mech.facing = _facing_for(shown, mech, move)
    return shown, mech, replace(move, mode=Mode.WALK)


def foresee_ambush(view: View, plan: Plan, lurker: Mech) -> tuple[View, dict[str, Path]]:
    shown, mech, move = risen(view, plan, lurker)
    path = intended(shown, mech, move)
    shown.mechs[mech.id] = moved(shown, mech, path)
    return shown, {mech.id: path}


def spring(clash: Clash, view: View, plan: Plan, lurker: Mech) -> None:
    state = clash.state
    shown, mech, move = risen(view, plan, lurker)
    path = intended(shown, mech, move)
    reveal(state, lurker, mech.facing)
    state.secrets[lurker.side].moves = {lurker.id: move} if path.onward else {}
    make_move(clash, lurker, move, path)
    waded = f", wades to {label(lurker.at)}" * (lurker.at != mech.at)
    clash.headline(lurker, f"rises from the river in {label(mech.at)}{waded}")
    if lurker.is_active:
        attack, now = plan.attacks.get(lurker.id, Attack()), view_of(state, lurker.side)
        exchange_fire(Clash(state, clash.umpire), {lurker.id: volley_of(now, lurker, attack, now.own)})


def facing_the_enemy(table: Table, side: str, place: Hex) -> int:
    nearest = min((enemy.at for enemy in table.enemies(side)), key=lambda at: distance(place, at), default=place)
    return towards(place, nearest)


def _facing_for(view: View, mech: Mech, move: Move) -> int:
    if move.to is None:
        return mech.facing if move.facing is None else move.facing
    gait, start, goal = gait_of(view, mech, Mode.WALK), (mech.at, ANY_FACING), Goal(move.to, move.facing)
    way = way_within(gait, start, goal, mech.walk_mp) or long_way(replace(gait, backward=False), start, goal)
    return way.facing if way else mech.facing


def _best_lunge(view: View, plan: Plan, mech: Mech) -> Move:
    """With no move ordered, it steps to where its attack will do most."""
    attack, orders = plan.attacks.get(mech.id, Attack()), view.own.amended(plan)
    start = mech.at, ANY_FACING if plan.appear_facing is None else mech.facing
    best, most = STAY, (0.0, -99, 0.0)
    for (place, facing), mp in reach(gait_of(view, mech, Mode.WALK), start, mech.walk_mp).items():
        aim = (
            towards(place, view.mechs[attack.target].at) if attack.target else facing_the_enemy(view, view.side, place)
        )
        if view.board.cells[place].depth < river.BANK and (off := abs((facing - aim + 3) % 6 - 3)) <= 1:
            there = replace(mech, at=place, facing=facing, now=replace(mech.now, mode=Mode.WALK, heat=1))
            if (worth := (round(volley_of(view, there, attack, orders).expected, 6), -off, -mp)) > most:
                best, most = Move(Mode.WALK, place, facing), worth
    return best
