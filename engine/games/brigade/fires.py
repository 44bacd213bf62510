"""Artillery and air.

Both fall on a whole square, and each side gets its own report, so that a stand which is hit cannot tell whether
it was seen, and a side that fires blind cannot tell whether it hit.
"""

from collections import Counter
from collections.abc import Container, Iterable

from engine.core.reports.prose import counted, listed
from engine.core.umpire import Umpire
from engine.games.brigade.damage import effect_on, inflict, roll_attack, roll_hits
from engine.games.brigade.grid import middle_of_square, square_of
from engine.games.brigade.modifiers import defence_value
from engine.games.brigade.state import Barrage, Call, Contact, Force, Headquarters, Stand, State, Task
from engine.games.brigade.support import MOST_IN_A_COMPANY, Support
from engine.geometry.table import Point

WEAPONS = {Task.SHELL: "artillery", Task.AIR: "air strike"}

_Harm = list[tuple[str, Stand, int]]


def fires_dice(force: Force, hq: Headquarters) -> int:
    return hq.fires + hq.has_priority if hq.fires and force.is_working(hq) else 0


def best_squares(force: Force, spotted: Iterable[Contact], taken: Container[Point] = ()) -> list[Point]:
    """Those with contacts in sight and no friends, the fullest first, and those already `taken` last."""
    friendly = {middle_of_square(stand.at) for stand in force.on_table()}
    worth: Counter[Point] = Counter()
    for contact in spotted:
        worth[middle_of_square(contact.at)] += 6 - min(defence_value(contact).total, 5)
    return sorted(worth.keys() - friendly, key=lambda square: (square in taken, -worth[square], square))


def call_fires(state: State, supports: dict[str, Support], umpire: Umpire) -> None:
    """All of it lands together."""
    harm: _Harm = []
    for side, force in state.forces.items():
        for hq in force.hqs.values():
            if not (dice := fires_dice(force, hq)) or hq.call.task is Task.OFF:
                continue
            if hq.call.task not in WEAPONS:
                _lend_guns(side, hq, dice, supports[side], umpire)
            elif square := _aim(state, side, hq.call):
                harm += _strike(state, Barrage(side, square, hq.call.task), hq, dice, umpire)
    for side, stand, levels in harm:
        inflict(state, side, stand, levels)


def _lend_guns(side: str, hq: Headquarters, dice: int, support: Support, umpire: Umpire) -> None:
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
    side, strength = barrage.side, roll_hits(umpire, "fires", hq.id, dice, barrage.side)
    outcome = f"strength {strength}" if strength else "none is to be had"
    umpire.confide((side,), f"{hq.id} calls for {WEAPONS[barrage.task]} on {square_of(barrage.square)}: {outcome}.")
    if not strength:
        return []
    state.forces[side].barrages.append(barrage)
    harm = [each for victim in state.forces for each in _beat(state, victim, barrage, strength, umpire)]
    contacts = state.contacts[side]
    seen = [(contacts[stand.id], levels) for _, stand, levels in harm if stand.id in contacts]
    if results := sorted(f"{each.id} {effect_on(each, levels)}" for each, levels in seen if each.spotted and levels):
        umpire.confide((side,), f"Seen to be hit: {listed(results)}.")
    return harm


def _beat(state: State, side: str, barrage: Barrage, strength: int, umpire: Umpire) -> _Harm:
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
