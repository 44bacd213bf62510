"""Repairs by the crew, in the turn of the damage and by a standing list."""

from collections.abc import Mapping

from engine.core.umpire import Umpire
from engine.games.full_thrust.model.fittings import Kind
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.points import system_mass
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.systems import repairable
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.rules.repairs import mend

MOST_ON_A_JOB = 3


def note_priorities(state: State, plans: Mapping[str, Plan]) -> None:
    for side, plan in plans.items():
        secrets = state.secrets[side]
        secrets.priorities = {unit: jobs for unit, jobs in (secrets.priorities | plan.repairs).items() if jobs}


def roll_repairs(state: State, ship: Ship, umpire: Umpire) -> None:
    """The parties on a job throw one die between them, and need a 6, a 5 or a 4."""
    lost, first = _usual_jobs(state, ship), state.secrets[ship.side].priorities.get(ship.id, ())
    jobs = dict.fromkeys([*(job for job in first if job in lost), *lost])
    for job, free in zip(jobs, range(ship.design.parties_left(ship.damage), 0, -MOST_ON_A_JOB), strict=False):
        needs = 7 - min(free, MOST_ON_A_JOB)
        if umpire.roll(f"repair {job}", ship.id, needs=f"{needs}+", favours=ship.side)[0] >= needs:
            mend(ship, job, umpire)
        else:
            umpire.announce(f"The crew of {ship.name} work on {job}, to no effect.")


def _usual_jobs(state: State, ship: Ship) -> list[str]:
    """Weapons go by mass. A bridge that comes back by itself this turn takes no party."""
    is_back = 0 < ship.bridge_turn <= state.turn
    lost = [system for system in repairable(ship) if not (is_back and system.kind is Kind.BRIDGE)]
    weapons = iter(sorted((system for system in lost if system.arcs), key=system_mass, reverse=True))
    return [(next(weapons) if system.arcs else system).label for system in lost]
