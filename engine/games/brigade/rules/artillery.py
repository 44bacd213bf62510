"""Artillery and air.

Both fall on a whole square, and each side gets its own report, so that a stand which is hit cannot tell whether
it was seen, and a side that fires blind cannot tell whether it hit.
"""

from engine.core.reports.prose import counted, listed
from engine.core.umpire import Umpire
from engine.games.brigade.model.force import WEAPONS, Barrage, Call, Force, Headquarters, Task
from engine.games.brigade.model.odds import roll_hits
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.grid import middle_of_square, square_of
from engine.games.brigade.rules.command import fires_dice
from engine.games.brigade.rules.damage import effect_on, inflict, roll_attack
from engine.games.brigade.rules.modifiers import defence_value
from engine.games.brigade.rules.mortars import MOST_IN_A_COMPANY, Support
from engine.games.brigade.rules.targeting import MOST_ON_A_SQUARE, best_squares
from engine.geometry.table import Point

_Harm = list[tuple[str, Stand, int]]


def call_fires(state: State, supports: dict[str, Support], umpire: Umpire) -> None:
    """All of it lands together."""
    harm: _Harm = []
    for side, force in state.forces.items():
        for hq in force.hqs.values():
            if not (dice := fires_dice(force, hq)) or hq.call.task is Task.OFF:
                continue
            if hq.call.task not in WEAPONS:
                _guns_as_mortars(side, hq, dice, supports[side], umpire)
            elif square := _aim(state, side, hq.call):
                harm += _strike(state, Barrage(side, square, hq.call.task), hq, dice, umpire)
    for side, stand, levels in harm:
        inflict(state, side, stand, levels)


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


def _strike(state: State, barrage: Barrage, hq: Headquarters, dice: int, umpire: Umpire) -> _Harm:
    side = barrage.side
    if (
        sum(each.side == side and each.square == barrage.square for each in state.forces[side].barrages)
        >= MOST_ON_A_SQUARE
    ):
        umpire.confide(
            (side,), f"{hq.id} does not fire: {square_of(barrage.square)} has had {MOST_ON_A_SQUARE} barrages."
        )
        return []
    strength = roll_hits(umpire, "fires", hq.id, dice, side)
    outcome = f"strength {strength}" if strength else "none is to be had"
    umpire.confide((side,), f"{hq.id} calls for {WEAPONS[barrage.task]} on {square_of(barrage.square)}: {outcome}.")
    if not strength:
        return []
    state.forces[side].barrages.append(barrage)
    harm = [each for victim in state.forces for each in _attack_square(state, victim, barrage, strength, umpire)]
    contacts = state.contacts[side]
    seen = [(contacts[stand.id], levels) for _, stand, levels in harm if stand.id in contacts]
    if results := sorted(f"{each.id} {effect_on(each, levels)}" for each, levels in seen if each.spotted and levels):
        umpire.confide((side,), f"Seen to be hit: {listed(results)}.")
    return harm


def _attack_square(state: State, side: str, barrage: Barrage, strength: int, umpire: Umpire) -> _Harm:
    """Attack one side's stands in the square. Only their owner sees these dice."""
    force, from_air = state.forces[side], barrage.task is Task.AIR
    stands = [stand for stand in force.on_table() if middle_of_square(stand.at) == barrage.square]
    if stands and side != barrage.side:
        force.barrages.append(barrage)
    whose = f"{'Your own' if side == barrage.side else 'Enemy'} {WEAPONS[barrage.task]}"
    driven_off = _air_defence(side, force, stands, umpire) if from_air and side != barrage.side else {}
    harm: _Harm = []
    for stand in stands:
        levels, defence = 0, defence_value(stand, from_air=from_air)
        if (attack := strength - driven_off.get(stand.hq, 0)) > 0:
            levels, working = roll_attack(umpire, state.battle, side, stand.id, attack, defence.total)
            result = f"{working}, {effect_on(stand, levels)}"
            umpire.confide((side,), f"{whose} on {stand.id}: attack {attack}, defence {defence}: {result}.")
        harm.append((side, stand, levels))
    return harm


def _air_defence(side: str, force: Force, stands: list[Stand], umpire: Umpire) -> dict[str, int]:
    """The hits that cover each battalion: from its own HQ or the brigade's, whichever is better."""
    scores = {}
    for unit in dict.fromkeys(stand.hq for stand in stands):
        covering = [hq for hq in force.hqs.values() if (hq.id == unit or hq.is_brigade) and force.is_working(hq)]
        if best := max(covering, key=lambda hq: hq.air_defence, default=None):
            scores[unit] = roll_hits(umpire, "air defence", best.id, best.air_defence, side)
            umpire.confide((side,), f"{best.id} meets enemy aircraft with {counted(scores[unit], 'hit')}.")
    return scores
