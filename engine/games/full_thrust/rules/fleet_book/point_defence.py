"""PDS, ADFC and class 1 beams. Every die is given its attacker before any is thrown."""

from collections import Counter, defaultdict

from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.fittings import Kind
from engine.games.full_thrust.model.fleet_book.defences import ADFC_RANGE, FULL_ROW, WEAK_ROW, row_against
from engine.games.full_thrust.model.plan import Policy
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import FighterGroup, Ship
from engine.games.full_thrust.rules.dice import throw
from engine.games.full_thrust.rules.fleet_book.runs import Policies, Run, shoot_down
from engine.geometry.table import within


def defend(state: State, runs: list[Run], is_on: Policies, umpire: Umpire) -> None:
    for (unit, kind, run), dice in allocate(state, runs, is_on).items():
        ship, attacker = state.ships[unit], run.attacker
        if kind is Kind.PDS:
            kills = sum(throw(umpire, "PDS", ship, dice, row_against(attacker), 0, FULL_ROW))
        else:
            kills = sum(throw(umpire, "class 1 defence", ship, dice, WEAK_ROW, 0, WEAK_ROW))
            ship.defended = tuple(beam.label for beam in ship.working(kind))
        if isinstance(attacker, FighterGroup):
            shoot_down(state, ship, attacker, kills, umpire)
        else:
            run.kills += kills
            umpire.announce(f"{ship.name} shoots down {counted(kills, 'missile')} of {attacker.id}.")


def allocate(state: State, runs: list[Run], is_on: Policies) -> Counter[tuple[str, Kind, Run]]:
    """The dice of each ship's PDS and class 1 beams on each run. Ships with no ADFC choose first, and beams last."""
    incoming: dict[str, list[Run]] = defaultdict(list)
    for run in sorted(runs, key=_urgency):
        incoming[run.target.id].append(run)
    ships = [ship for ship in state.afloat() if ship.is_in_control] if runs else []
    attacked = [state.ships[unit] for unit in incoming]
    turns = [(ship, Kind.PDS) for ship in sorted(ships, key=lambda ship: bool(ship.working(Kind.ADFC)))]
    turns += [(ship, Kind.BEAM_1) for ship in ships if ship.id in incoming and is_on(ship.id, ship.side, Policy.DEFEND)]
    dice, load = Counter[tuple[str, Kind, Run]](), dict.fromkeys(runs, 0)
    for ship, kind in turns:
        friends = _covered(ship, attacked, incoming) if kind is Kind.PDS else []
        eligible = incoming.get(ship.id, []) + sorted(
            (run for each in friends for run in incoming[each.id]), key=_urgency
        )
        for _ in ship.working(kind) if eligible else ():
            load[run := min(eligible, key=load.__getitem__)] += 1
            dice[ship.id, kind, run] += 1
    return dice


def _covered(ship: Ship, attacked: list[Ship], incoming: dict[str, list[Run]]) -> list[Ship]:
    """Each ADFC takes the friend in reach that has the most attackers, then the heavier."""
    if not (count := len(ship.working(Kind.ADFC))):
        return []
    near = (
        each
        for each in attacked
        if each.side == ship.side and each is not ship and within(ship.at, each.at, ADFC_RANGE)
    )
    return sorted(near, key=lambda each: (-len(incoming[each.id]), -each.design.mass, each.id))[:count]


def _urgency(run: Run) -> tuple[int, int, int]:
    """Salvoes, then torpedo groups, then larger groups, then lower numbers."""
    if isinstance(group := run.attacker, FighterGroup):
        return 1 if group.design.type == "torpedo" else 2, -group.strength, group.number
    return 0, 0, int(run.attacker.id.split()[-1])
