"""Launching and flying missiles."""

from collections.abc import Mapping

from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.arcs import turned
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.missiles import LIFE, flight_for, flight_path, salvo_flight
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.plan import Flight, Plan, Salvo
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Missile, Ship


def launch_and_fly(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    state.missiles = {missile.id: missile for missile in state.flying()}
    flights = {
        missile.id: flight_for(state, missile, plans[missile.side], state.secrets[missile.side])
        for missile in state.flying()
    }
    for side, fleet in state.battle.fleets.items():
        launchers = [ship for ship in state.afloat(side) if ship.id in plans[side].launches]
        before = len(flights)
        for ship in launchers:
            for salvo in plans[side].launches[ship.id]:
                flights |= dict.fromkeys(_launch(state, ship, salvo, umpire), salvo_flight(state, ship, salvo))
        if launchers:
            umpire.announce(f"🚀 {fleet.name} launches {counted(len(flights) - before, 'missile')}.", headline=True)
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
    if all(map(state.battle.table.holds, missile.wake)):
        umpire.announce(f"{missile.id} flies to {place_text(missile.at)} on course {missile.course}.")
    else:
        del state.missiles[missile.id]
        umpire.announce(f"{missile.id} leaves the table.")
