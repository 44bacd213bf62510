"""Places salvo markers before ships move, and finds their targets afterwards."""

import math
from collections import Counter
from collections.abc import Mapping

from engine.core.reports.facts import Deed, Idle, News, Weight
from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.fleet_book.salvoes import Launch, launches_of, marker_reach, salvos_for
from engine.games.full_thrust.model.movement import opens_aft, place_text
from engine.games.full_thrust.model.plan import Helm, Plan
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Marker, Ship
from engine.games.full_thrust.rules.fleet_book.runs import Run
from engine.games.full_thrust.rules.report import launch_text, who
from engine.games.full_thrust.secrecy import view_of
from engine.geometry.table import within


def place_markers(state: State, plans: Mapping[str, Plan], helms: Mapping[str, Helm], umpire: Umpire) -> None:
    state.markers = []
    for side, plan in plans.items():
        view = view_of(state, side)
        for ship in state.afloat(side):
            salvos = salvos_for(view, ship, plan)
            launches = launches_of(view, ship, salvos, may_fire_aft=opens_aft(state, helms[ship.id])) if salvos else []
            for launch in launches:
                _launch(state, ship, launch, umpire)
            if len(launches) < sum(salvo.count for salvo in salvos):
                umpire.tell(Idle(who(ship), "the main drive was in use", "could not launch aft"), (side,))
        if launchers := [marker.launcher for marker in state.markers if marker.side == side]:
            umpire.tell(News(launch_text(state, side, launchers, "salvo", "salvoes"), Weight.LEAD))


def _launch(state: State, ship: Ship, launch: Launch, umpire: Umpire) -> None:
    if magazine := launch.mount.magazine:
        ship.salvoes_used[magazine] = ship.salvoes_used.get(magazine, 0) + 1
    else:
        ship.spent.append(launch.mount.label)
    name, at = f"salvo {len(state.markers) + 1}", state.battle.bounds.nearest(launch.at)
    state.markers.append(Marker(id=name, side=ship.side, launcher=ship.id, start=ship.at, at=at))
    umpire.announce(f"{ship.name} fires {name} from {launch.mount.label} at {place_text(at)}.")


def find_targets(state: State, umpire: Umpire) -> list[Run]:
    """The nearest enemy ship, whatever its owner wanted. Of two as near, the heavier, and then the lower id."""
    runs, wasted, reach = [], Counter[str](), marker_reach(state)
    enemies = {side: state.enemies(side) for side in state.battle.fleets}
    for marker in state.markers:
        if near := [ship for ship in enemies[marker.side] if within(marker.at, ship.at, reach)]:
            target = min(near, key=lambda ship: (round(math.dist(marker.at, ship.at), 6), -ship.design.mass, ship.id))
            marker.target = target.id
            runs.append(Run(marker, target))
        else:
            wasted[marker.launcher] += 1
    for unit, count in wasted.items():
        umpire.tell(Deed(who(state.ships[unit]), f"wastes {counted(count, 'salvo', 'salvoes')} on empty space"))
    return runs
