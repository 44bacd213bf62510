"""Warns of salvoes that will find nothing, and of fighters that will not be able to attack or land."""

from collections import Counter
from collections.abc import Iterator, Mapping

from engine.core.reports.prose import listed
from engine.games.full_thrust.model.fleet_book import fighters
from engine.games.full_thrust.model.fleet_book.salvoes import launches_of, marker_reach, predicted
from engine.games.full_thrust.model.movement import STEADY, move_of, opens_aft
from engine.games.full_thrust.model.plan import Duty, Helm, Plan
from engine.games.full_thrust.model.view import View
from engine.geometry.table import within


def wasted_salvoes(view: View, plan: Plan, helms: Mapping[str, Helm]) -> Iterator[str]:
    for unit, salvos in plan.launches.items():
        ship, places = view.ships[unit], predicted(view)
        launches = launches_of(view, ship, salvos, may_fire_aft=opens_aft(view, helms[unit]))
        if len(launches) < sum(salvo.count for salvo in salvos):
            yield f"{ship.name} cannot launch aft while it uses its main drive. `{unit} steady` lets it."
        reach = {enemy.id: marker_reach(view) + enemy.thrust for enemy in view.enemies(view.side)}
        if not all(any(within(each.at, places[enemy], reach[enemy]) for enemy in reach) for each in launches):
            yield f"A salvo from {ship.name} is unlikely to find a ship. `{unit} launch none` saves it."


def crowded_strikes(view: View, plan: Plan) -> Iterator[str]:
    groups = (group for group in view.groups(view.side) if group.design.type not in fighters.BOMBERS)
    missions = (fighters.mission_of(view, group, plan) for group in groups)
    sent = Counter(mission.target for mission in missions if mission and mission.duty is Duty.ATTACK)
    for ship in view.enemies(view.side):
        if (count := sent[ship.id]) > fighters.WAVE:
            limit = f"Only {fighters.WAVE} standard groups may attack {ship.name} in a turn"
            yield f"{limit}, and {count} are sent. Any more that get through will wait."


def missed_landings(view: View, plan: Plan, helms: Mapping[str, Helm]) -> Iterator[str]:
    waiting: dict[str, list[str]] = {}
    for group in view.airborne(view.side):
        mission = fighters.mission_of(view, group, plan)
        if mission and mission.duty is Duty.LAND and (ship := fighters.home_of(view, group)):
            end = move_of(view, ship, helms[ship.id]).end
            if helms[ship.id] != STEADY and within(group.at, end, fighters.main_move(group) + fighters.REACH):
                waiting.setdefault(ship.id, []).append(group.id)
    for unit, groups in waiting.items():
        yield f"{listed(groups)} cannot land while {view.ships[unit].name} uses thrust. `{unit} steady` lets them."
