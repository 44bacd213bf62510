"""The veteran's fire and blows, aimed where a hit is worth most."""

from collections.abc import Collection, Mapping
from functools import partial
from math import tanh
from statistics import geometric_mean

from engine.core.computer.advice import Tip
from engine.games.battletech.computer import gunner, player
from engine.games.battletech.model.combat.arcs import hit_column
from engine.games.battletech.model.combat.melee import RISK_A_FALL, Swing, possible_swings
from engine.games.battletech.model.combat.sight import Stance, sight
from engine.games.battletech.model.combat.volley import Volley
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import BlowKind
from engine.games.battletech.model.tables import Arc, Loc, chance
from engine.games.battletech.model.view import View
from engine.games.battletech.veteran.poses import KNOCKDOWN
from engine.games.battletech.veteran.stakes import Stakes


def attacks(view: View) -> list[Tip]:
    """One 'Mech after another, each minding what those before it are likely to have finished."""
    stakes = {each.id: Stakes(view, each) for each in view.enemies(view.side)}
    dealt, tips, usual = dict.fromkeys(stakes, 0.0), [], _usual(stakes)
    for mech in player.gunners(view):
        worths = {unit: _worth(view, mech, each) for unit, each in stakes.items()}
        left = {unit: 1 - tanh(dealt[unit] / each.whole) ** 2 for unit, each in stakes.items()}
        volley = gunner.best_volley(view, mech, {unit: worths[unit] * left[unit] / usual for unit in stakes})
        tips += gunner.attack(view, mech, volley, partial(_blows, stakes, worths))
        for shot in volley.shots:
            dealt[shot.target] += shot.expected * worths[shot.target]
    return tips


def frontal_worths(view: View) -> dict[str, float]:
    """For an ambusher's free attack."""
    stakes = {each.id: Stakes(view, each) for each in view.enemies(view.side)}
    return {unit: each.worth(Arc.FRONT) / _usual(stakes) for unit, each in stakes.items()}


def _usual(stakes: Mapping[str, Stakes]) -> float:
    return geometric_mean([each.worth(Arc.FRONT) for each in stakes.values()])


def _worth(view: View, mech: Mech, stakes: Stakes) -> float:
    seen = sight(view.board, Stance.of(view.board, mech), Stance.of(view.board, stakes.mech))
    return stakes.worth(hit_column(stakes.mech, mech.at), bool(seen and seen.cover))


def _blows(
    stakes: Mapping[str, Stakes], worths: Mapping[str, float], view: View, mech: Mech, volley: Volley
) -> list[Swing]:
    """The blow that is worth most, after the shots that its limbs must give up."""

    def limbs(blow: list[Swing]) -> Collection[Loc]:
        return {limb for swing in blow for limb in swing.limbs}

    def gain(blow: list[Swing]) -> float:
        lost = sum(shot.worth * worths[shot.target] for shot in volley.shots if shot.gun.loc in limbs(blow))
        return sum(_swing_worth(mech, swing, stakes) for swing in blow) - lost

    options = (each for busy in (volley.fired_from, ()) for each in possible_swings(view, mech, volley.twist, busy))
    best = max([list[Swing](), *options], key=gain)
    volley.shots = [shot for shot in volley.shots if shot.gun.loc not in limbs(best)]
    return best


def _swing_worth(mech: Mech, swing: Swing, stakes: Mapping[str, Stakes]) -> float:
    """A kick may fell its target, and a miss the kicker."""
    target, odds = stakes[swing.target], chance(swing.number)
    value = swing.expected and swing.expected * target.worth(swing.side, False, swing.table, swing.damage)
    if swing.kind is BlowKind.KICK and not target.mech.prone:
        value += odds * KNOCKDOWN * (1 - chance(target.mech.piloting_number)) * target.worth(Arc.FRONT)
    if swing.kind in RISK_A_FALL:
        value -= (1 - odds) * KNOCKDOWN * (1 - chance(mech.piloting_number)) * _usual(stakes)
    return value
