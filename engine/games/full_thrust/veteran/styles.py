"""Turns each guess at the enemy's moves into its whole orders for a sketch, with missiles, salvoes and fighters."""

from collections import Counter

from engine.games.full_thrust.computer import player as regular
from engine.games.full_thrust.computer.fighters import held_steady, missions_for
from engine.games.full_thrust.computer.forecast import Forecast, Guess
from engine.games.full_thrust.computer.roles import roles_of
from engine.games.full_thrust.model.fleet_book.salvoes import launches_of, predicted
from engine.games.full_thrust.model.movement import move_of
from engine.games.full_thrust.model.plan import Mission, Plan
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.veteran.candidates import SCRIPTS
from engine.games.full_thrust.veteran.habits import Habit, Outlook, as_side, forecast_of
from engine.games.full_thrust.veteran.missiles import Wave, waves_of
from engine.games.full_thrust.veteran.rollout import Orders
from engine.games.full_thrust.veteran.scripts import Script
from engine.games.full_thrust.veteran.sketch import pose_of, spot

AFTERWARDS = {
    Habit.CHASE: Script.RUSH,
    Habit.HUNT: Script.RUSH,
    Habit.ERRATIC: Script.RUSH,
    Habit.STAND_OFF: Script.STAND_OFF,
    Habit.WAIT: Script.HOLD,
    Habit.DRIFT: Script.HOLD,
}
"""How a warship of each habit flies on. Any other keeps to its role."""

Ordnance = tuple[list[Wave], list[tuple[str, complex]], Counter[str]]


def ordnance_of(view: View, plan: Plan) -> Ordnance:
    launched = Counter({unit: sum(each.count for each in salvos) for unit, salvos in plan.launches.items()})
    if not view.battle.is_fleet_book:
        return waves_of(view, plan), [], launched
    fired = (launches_of(view, view.ships[unit], salvos, may_fire_aft=False) for unit, salvos in plan.launches.items())
    return [], [(view.side, spot(each.at)) for launches in fired for each in launches], launched


def styles_for(view: View, outlooks: list[Outlook]) -> list[tuple[float, Orders]]:
    """Each with its chance. Fighters are supposed to be flown as a regular's are."""
    sides = [as_side(view, side) for side in dict.fromkeys(ship.side for ship in view.enemies(view.side))]
    roles = {unit: SCRIPTS[role] for side in sides for unit, role in roles_of(side).items()}
    missions: dict[str, Mission] = {}
    coasting = []
    for side in sides:
        missions |= (its := missions_for(side, forecast_of(side)))
        coasting += held_steady(side, its)
    styles = []
    for outlook in outlooks:
        moves = outlook.moves | {unit: move_of(view, view.ships[unit]) for unit in coasting}
        scripts = {
            unit: roles[unit]
            if roles[unit] is Script.RUN and habit is not Habit.WAIT
            else AFTERWARDS.get(habit, roles[unit])
            for unit, habit in outlook.habits.items()
        }
        waves, markers, launched = list[Wave](), list[tuple[str, complex]](), Counter[str]()
        for side in sides:
            leads = outlook.habits[side.afloat(side.side)[0].id] is Habit.REGULAR
            more = _ordnance(side, leads=leads)
            waves, markers, launched = waves + more[0], markers + more[1], launched + more[2]
        poses = {unit: pose_of(move) for unit, move in moves.items()}
        styles.append((outlook.chance, Orders(poses, scripts, missions, waves, markers, launched)))
    return styles


def _ordnance(view: View, *, leads: bool) -> Ordnance:
    """A regular allows for a swerve. Anyone else is supposed to aim at where a ship would drift to."""

    def work_out() -> Ordnance:
        forecast = forecast_of(view) if leads else Forecast(view)
        if not leads:
            forecast.guesses = [Guess(1, predicted(view))]
        return ordnance_of(view, regular.launches(forecast))

    return view.remembered(("ordnance", leads), work_out)
