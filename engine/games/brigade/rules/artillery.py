"""Artillery and air.

Both fall on a whole square, and each side gets its own report, so that a stand which is hit cannot tell whether
it was seen, and a side that fires blind cannot tell whether it hit.
"""

from msgspec import Struct

from engine.core.reports.facts import Attack, Idle, Who
from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.brigade.model.force import WEAPONS, Barrage, Call, Force, Headquarters, Task
from engine.games.brigade.model.odds import chances, roll_hits
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.grid import middle_of_square, square_of
from engine.games.brigade.rules.command import fires_dice
from engine.games.brigade.rules.damage import effect_on, inflict, roll_attack
from engine.games.brigade.rules.modifiers import defence_value
from engine.games.brigade.rules.mortars import MOST_IN_A_COMPANY, Support
from engine.games.brigade.rules.report import Blow, Report, company_who
from engine.games.brigade.rules.targeting import MOST_ON_A_SQUARE, best_squares
from engine.geometry.table import Point


class _Hit(Struct, frozen=True):
    """What one barrage does to one stand, which may be nothing."""

    barrage: Barrage
    side: str
    stand: Stand
    levels: int
    chance: float


def call_fires(state: State, supports: dict[str, Support], report: Report) -> None:
    """All of it lands together."""
    hits: list[_Hit] = []
    for side, force in state.forces.items():
        for hq in force.hqs.values():
            if not (dice := fires_dice(force, hq)) or hq.call.task is Task.OFF:
                continue
            if hq.call.task not in WEAPONS:
                _guns_as_mortars(side, hq, dice, supports[side], report.umpire)
            elif square := _aim(state, side, hq.call):
                hits += _strike(state, Barrage(side, square, hq.call.task), hq, dice, report)
    for hit in hits:
        if report.umpire.keeps_log:
            _record(state, hit, report)
        inflict(state, hit.side, hit.stand, hit.levels)
    if report.umpire.keeps_log:
        report.tell("Artillery and air")


def _guns(barrage: Barrage, viewer: str) -> Who:
    return Who("", f"{'your' if barrage.side == viewer else 'enemy'} {WEAPONS[barrage.task]}", barrage.side)


def _record(state: State, hit: _Hit, report: Report) -> None:
    """Only the owner knows the odds. Of the enemy's fire on its own stands, a side sees only the damage."""
    report.strikes_own(hit.side, hit.stand, Blow([_guns(hit.barrage, hit.side)], hit.levels, chance=hit.chance))
    watcher = state.battle.enemy_of(hit.side)
    if (contact := state.contacts[watcher].get(hit.stand.id)) and contact.spotted:
        if hit.barrage.side == watcher:
            report.strikes(watcher, hit.side, contact, Blow([_guns(hit.barrage, watcher)], hit.levels))
        elif hit.levels:
            report.strikes(watcher, hit.side, contact, Blow([Who("", "the enemy's own fire", hit.side)], hit.levels))


def _guns_as_mortars(side: str, hq: Headquarters, dice: int, support: Support, umpire: Umpire) -> None:
    stands = min(roll_hits(umpire, "fires", hq.id, dice, side), MOST_IN_A_COMPANY)
    support.add_guns(hq.call.unit, hq.call.task, stands)
    umpire.confide((side,), f"{hq.id} has {hq.call.task.value} ready for {counted(stands, 'stand')} of {hq.call.unit}.")


def _aim(state: State, side: str, call: Call) -> Point | None:
    if call.square:
        return call.square
    force, spotted = state.forces[side], state.spotted_by(side)
    squares = best_squares(force, spotted, {each.square for each in force.barrages if each.side == side})
    wanted = [middle_of_square(contact.at) for contact in spotted if contact.id == call.unit]
    return next((square for square in (*wanted, *squares) if square in squares), None)


def _strike(state: State, barrage: Barrage, hq: Headquarters, dice: int, report: Report) -> list[_Hit]:
    side, umpire, square = barrage.side, report.umpire, square_of(barrage.square)
    force, caller = state.forces[side], company_who(state.forces[side], side, hq.id)
    if sum(each.side == side and each.square == barrage.square for each in force.barrages) >= MOST_ON_A_SQUARE:
        why = f"{square} has had {MOST_ON_A_SQUARE} barrages"
        umpire.confide((side,), f"{hq.id} does not fire: {why}.", Idle(caller, why))
        return []
    strength, call = roll_hits(umpire, "fires", hq.id, dice, side), f"{hq.id} calls for {WEAPONS[barrage.task]}"
    if not strength:
        idle = Idle(caller, "its Fires dice failed", f"got no {WEAPONS[barrage.task]}")
        umpire.confide((side,), f"{call} on {square}: none is to be had.", idle)
        return []
    umpire.confide((side,), f"{call} on {square}: strength {strength}.")
    force.barrages.append(barrage)
    if not any(middle_of_square(contact.at) == barrage.square for contact in state.spotted_by(side)):
        report.add(side, Attack(_guns(barrage, side), Who("", square), damage=None))
    return [each for victim in state.forces for each in _attack_square(state, victim, barrage, strength, umpire)]


def _attack_square(state: State, side: str, barrage: Barrage, strength: int, umpire: Umpire) -> list[_Hit]:
    """Attack one side's stands in the square. Only their owner sees these dice."""
    force, from_air = state.forces[side], barrage.task is Task.AIR
    stands = [stand for stand in force.on_table() if middle_of_square(stand.at) == barrage.square]
    if stands and side != barrage.side:
        force.barrages.append(barrage)
    whose = f"{'Your own' if side == barrage.side else 'Enemy'} {WEAPONS[barrage.task]}"
    driven_off = _air_defence(side, force, stands, umpire) if from_air and side != barrage.side else {}
    hits = []
    for stand in stands:
        levels, defence = 0, defence_value(stand, from_air=from_air)
        if (attack := strength - driven_off.get(stand.hq, 0)) > 0:
            levels, working = roll_attack(umpire, state.battle, side, stand.id, attack, defence.total)
            result = f"{working}, {effect_on(stand, levels)}"
            umpire.confide((side,), f"{whose} on {stand.id}: attack {attack}, defence {defence}: {result}.")
        chance = 1 - chances(state.battle.options.dice, attack, defence.total)[0] if attack > 0 else 0.0
        hits.append(_Hit(barrage, side, stand, levels, chance))
    # By place, since the order of the roster is the owner's secret.
    return sorted(hits, key=lambda hit: (hit.stand.at, hit.stand.platoon.name, hit.levels))


def _air_defence(side: str, force: Force, stands: list[Stand], umpire: Umpire) -> dict[str, int]:
    """The hits that cover each battalion: from its own HQ or the brigade's, whichever is better."""
    scores = {}
    for unit in dict.fromkeys(stand.hq for stand in stands):
        covering = [hq for hq in force.hqs.values() if (hq.id == unit or hq.is_brigade) and force.is_working(hq)]
        if best := max(covering, key=lambda hq: hq.air_defence, default=None):
            scores[unit] = roll_hits(umpire, "air defence", best.id, best.air_defence, side)
            umpire.confide((side,), f"{best.id} meets enemy aircraft with {counted(scores[unit], 'hit')}.")
    return scores
