"""Salvo missiles: which mounts can fire, and where their markers go."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct

from engine.games.full_thrust.model.arcs import AFT, arcs_of
from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.fittings import Kind, System
from engine.games.full_thrust.model.fleet_book.policies import policy_is_on
from engine.games.full_thrust.model.movement import move_of
from engine.games.full_thrust.model.plan import Plan, Policy, Salvo
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Point, toward, within

RANGE, EXTENDED_RANGE = 24, 36
MISSILES = 6
"""In a salvo."""


class Launch(Struct, frozen=True):
    mount: System
    at: Point
    """Where its marker goes."""
    falls_short: bool


def marker_reach(board: Board) -> int:
    return 3 if board.battle.is_vector else 6


def range_of(mount: System) -> int:
    return EXTENDED_RANGE if mount.extended else RANGE


def salvoes_left(ship: Ship) -> int:
    return sum(map(ship.salvoes_in, ship.working(Kind.MAGAZINE))) + len(ship.working(Kind.RACK))


def loaded_mounts(ship: Ship, used: Iterable[System] = ()) -> list[System]:
    """The launchers and then the racks that could fire, after those that have this turn."""
    drawn = Counter(mount.magazine for mount in used)
    stock = {each.label: ship.salvoes_in(each) - drawn[each.label] for each in ship.design.systems[Kind.MAGAZINE]}
    mounts = [each for each in ship.working(Kind.LAUNCHER) if stock[each.magazine] > 0] + ship.working(Kind.RACK)
    return [mount for mount in mounts if mount not in used]


def aim_point(view: View, salvo: Salvo) -> Point:
    """A quarry is supposed to hold its course and speed."""
    return salvo.point or predicted(view)[salvo.quarry or ""]


def predicted(view: View) -> dict[str, Point]:
    return view.remembered("predicted", lambda: {ship.id: move_of(view, ship).end for ship in view.afloat()})


def launches_of(view: View, ship: Ship, salvos: Iterable[Salvo], *, may_fire_aft: bool) -> list[Launch]:
    """As many of these salvoes as its mounts can fire. One that reaches is used first, and a launcher before a rack."""
    launches: list[Launch] = []
    for salvo in salvos if ship.fire_controls else ():
        aim = aim_point(view, salvo)
        for _ in range(salvo.count):
            if not (options := list(_options(ship, aim, launches, may_fire_aft))):
                break
            launches.append(min(options, key=_preference))
    return launches


def salvos_for(view: View, ship: Ship, plan: Plan) -> tuple[Salvo, ...]:
    """Its order, or else what `launch auto` fires."""
    if ship.id in plan.launches or not policy_is_on(view, plan, ship.id, Policy.LAUNCH_AUTO):
        return plan.launches.get(ship.id, ())
    preferred, places = plan.targets.get(ship.id, view.own.targets.get(ship.id, ())), predicted(view)
    enemies = view.enemies_within(ship.side, ship.at, float("inf"))
    salvos, launches = [], list[Launch]()
    for enemy in sorted(enemies, key=lambda each: each.id not in preferred):
        before = len(launches)
        while within(ship.at, places[enemy.id], EXTENDED_RANGE) and (
            launch := _automatic(ship, places[enemy.id], launches)
        ):
            launches.append(launch)
        if launches[before:]:
            salvos.append(Salvo(len(launches) - before, quarry=enemy.id))
    return tuple(salvos)


def _automatic(ship: Ship, aim: Point, earlier: list[Launch]) -> Launch | None:
    options = (each for each in _options(ship, aim, earlier, False) if each.mount.magazine and not each.falls_short)
    return min(options, key=_preference, default=None)


def _options(ship: Ship, aim: Point, earlier: list[Launch], may_fire_aft: bool) -> Iterator[Launch]:
    arcs = set(arcs_of(ship, aim)) - (set() if may_fire_aft else {AFT})
    for mount in loaded_mounts(ship, [each.mount for each in earlier]):
        if not arcs.isdisjoint(mount.arcs):
            yield Launch(mount, toward(ship.at, aim, range_of(mount)), not within(ship.at, aim, range_of(mount)))


def _preference(launch: Launch) -> tuple[bool, bool, bool, int]:
    mount = launch.mount
    return launch.falls_short, mount.kind is Kind.RACK, mount.extended != launch.falls_short, len(mount.arcs)
