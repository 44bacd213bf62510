"""Damage control parties."""

from collections.abc import Mapping
from itertools import cycle

from engine.core.reports.facts import Deed
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.systems import repairable, systems_text
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.rules.report import who

REPAIRED_ON = 6


def jobs_for(ship: Ship, plan: Plan) -> dict[str, str]:
    """Each party's job. Spare parties start on the list again."""
    jobs = plan.repairs.get(ship.id) or [system.label for system in repairable(ship)]
    return {party.label: job for party, job in zip(ship.working(Kind.REPAIR_PARTY), cycle(jobs), strict=False)}


def assign_parties(state: State, plans: Mapping[str, Plan]) -> None:
    for ship in state.afloat():
        if jobs := jobs_for(ship, plans[ship.side]):
            state.secrets[ship.side].repairs[ship.id] = jobs


def roll_repairs(state: State, umpire: Umpire) -> None:
    for ship in state.afloat():
        for party, job in state.secrets[ship.side].repairs.get(ship.id, {}).items():
            if party not in ship.lost:
                _roll_repair(ship, party, job, umpire)
    for secrets in state.secrets.values():
        secrets.repairs = {}


def _roll_repair(ship: Ship, party: str, job: str, umpire: Umpire) -> None:
    (face,) = umpire.roll(party, ship.id, needs=str(REPAIRED_ON), favours=ship.side)
    if face == REPAIRED_ON and ship.lost.count(job) > ship.ruined.count(job):
        mend(ship, job, umpire)
    else:
        umpire.announce(f"A party on {ship.name} works on {job}, to no effect.")


def mend(ship: Ship, job: str, umpire: Umpire) -> None:
    mended = "half its drive" if job == Kind.DRIVE else systems_text(ship, [job])
    ship.lost.remove(job)
    umpire.announce(f"{ship.name} repairs {job}.", Deed(who(ship), f"repairs {mended}"))
