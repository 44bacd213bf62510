"""The Fleet Book's steps of the turn. Fighters and salvoes strike before anyone is asked for fire orders."""

from collections.abc import Mapping

from engine.core.umpire import Umpire
from engine.games.full_thrust.model.fleet_book.policies import policy_is_on
from engine.games.full_thrust.model.plan import Helm, Plan, Policy
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.rules.damage import Blows, apply_harm
from engine.games.full_thrust.rules.fleet_book import (
    core_systems,
    damage_control,
    flights,
    hangars,
    point_defence,
    salvoes,
    strikes,
)
from engine.games.full_thrust.rules.fleet_book.dogfights import Melee
from engine.games.full_thrust.rules.movement import move_ships
from engine.games.full_thrust.secrecy import view_of


def move(state: State, plans: Mapping[str, Plan], helms: Mapping[str, Helm], umpire: Umpire) -> None:
    def is_on(unit: str, side: str, policy: Policy) -> bool:
        return policy_is_on(views[side], plans[side], unit, policy)

    views = {side: view_of(state, side) for side in plans}
    missions = flights.take_missions(state, plans)
    launched = flights.main_moves(state, missions, helms, umpire)
    salvoes.place_markers(state, plans, helms, umpire)
    move_ships(state, plans, helms, umpire)
    flights.secondary_moves(state, missions, is_on, umpire)
    hangars.land_groups(state, missions, helms, launched, umpire)
    melee, harm = Melee(state, missions, is_on, umpire), Blows()
    runs = salvoes.find_targets(state, umpire) + melee.fight()
    melee.screen_against(runs)
    point_defence.defend(state, runs, is_on, umpire)
    strikes.strike_home(state, runs, harm, umpire)
    flights.regroup(state, melee.fought, umpire)
    apply_harm(state, harm, umpire)


def end_turn(state: State, umpire: Umpire) -> None:
    for ship in state.afloat():
        ship.defended, ship.fires_aft = (), False
        if ship.lost:
            damage_control.roll_repairs(state, ship, umpire)
            dumps = policy_is_on(view_of(state, ship.side), Plan(), ship.id, Policy.DUMP_CORE)
            core_systems.run_down(state, ship, umpire, dumps=dumps)
    hangars.lose_stranded_groups(state, umpire)
