"""Launching and flying missiles."""

from collections.abc import Mapping

from engine.core.reports.facts import News, Weight
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.arcs import turned
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.missiles import LIFE, flight_for, flight_path, salvo_flight
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.plan import Flight, Plan, Salvo
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Missile, Ship
from engine.games.full_thrust.rules.report import launch_text
from engine.games.full_thrust.secrecy import view_of


def launch_and_fly(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    state.missiles = {missile.id: missile for missile in state.flying()}
    flights: dict[str, Flight] = {}
    for side in state.battle.fleets:
        view, plan, before = view_of(state, side), plans[side], len(state.missiles)
        flights |= {missile.id: flight_for(view, missile, plan) for missile in state.flying(side)}
        for ship in state.afloat(side):
            for salvo in plan.launches.get(ship.id, ()):
                flights |= dict.fromkeys(_launch(state, ship, salvo, umpire), salvo_flight(view, ship, salvo))
        if launched := list(state.missiles.values())[before:]:
            umpire.tell(News(launch_text(state, side, [each.launcher for each in launched], "missile"), Weight.LEAD))
    for missile in state.flying():
        _fly(state, missile, flights[missile.id], umpire)


def _launch(state: State, ship: Ship, salvo: Salvo, umpire: Umpire) -> list[str]:
    secrets, ids = state.secrets[ship.side], []
    for rack in ship.working(Kind.MISSILE)[: salvo.count]:
        state.missiles_launched += 1
        ids.append(name := f"M{state.missiles_launched}")
        state.missiles[name] = Missile(
            id=name, side=ship.side, launcher=ship.id, at=ship.at, course=ship.course, moves_left=LIFE
        )
        ship.spent.append(rack.label)
        secrets.warheads[name] = salvo.warhead
        if salvo.quarry:
            secrets.targets[name] = (salvo.quarry,)
    ship.launched = True
    umpire.announce(f"{ship.name} launches {', '.join(ids)}.")
    return ids


def _fly(state: State, missile: Missile, flight: Flight, umpire: Umpire) -> None:
    missile.wake = flight_path(missile.at, missile.course, flight)
    missile.at, missile.course = missile.wake[-1], turned(missile.course, flight.turn)
    missile.moves_left -= 1
    if all(map(state.battle.bounds.holds, missile.wake)):
        umpire.announce(f"{missile.id} flies to {place_text(missile.at)} on course {missile.course}.")
    else:
        del state.missiles[missile.id]
        umpire.announce(f"{missile.id} leaves the table.")
