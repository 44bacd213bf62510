"""The chances of a salvo, of a fighter group's run on a ship, and of a dogfight."""

from engine.core.reports.prose import counted, listed
from engine.games.full_thrust.model import chances
from engine.games.full_thrust.model.chances import Chances
from engine.games.full_thrust.model.fittings import Kind
from engine.games.full_thrust.model.fleet_book.defences import ADFC_RANGE, FULL_ROW, SIXES_ROW, WEAK_ROW, row_against
from engine.games.full_thrust.model.fleet_book.fighters import BOMBERS
from engine.games.full_thrust.model.fleet_book.salvoes import MISSILES
from engine.games.full_thrust.model.units import FighterGroup, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import within

Kills = list[tuple[int, float]]
"""Each number, with its chance."""


def salvo(view: View, target: Ship) -> str:
    defence, kills = _defence(view, target, FULL_ROW)
    lefts = range(1, MISSILES + 1)
    through = {left: sum(chance / 6 for dead, chance in kills if left + dead <= MISSILES) for left in lefts}
    damage, some = 3.5 * sum(left * chance for left, chance in through.items()), sum(through.values())
    return f"One salvo that finds it, against {defence}: average damage {damage:.1f}, some damage {some:.0%}."


def attack_run(view: View, group: FighterGroup, target: Ship) -> tuple[str, Chances]:
    """What it costs the group, and the damage."""
    defence, kills = _defence(view, target, row_against(group))
    guns = chances.beam_die(group.design.type == "attack", target.screen, 0)
    die = chances.die_from(4) if group.has_torpedoes else guns
    by_strength = [chances.times(strength, die) for strength in range(group.strength + 1)]
    results = chances.mixed((chance, by_strength[max(0, group.strength - dead)]) for dead, chance in kills)
    text = f"{group.id} on {target.name}, alone against {defence}: it loses {_losses(group, kills)} on average."
    return text, chances.halved(results) if group.has_torpedoes else results


def dogfight(group: FighterGroup, foe: FighterGroup) -> list[str]:
    lines = []
    for by, at in ((group, foe), (foe, group)):
        is_weak = by.design.type in BOMBERS or not by.endurance
        terms = (0, SIXES_ROW, None) if is_weak else (int(by.design.type == "interceptor"), row_against(at), FULL_ROW)
        kills = _totals(chances.times(by.strength, chances.beam_die(*terms)))
        all_lost = sum(chance for dead, chance in kills if dead >= at.strength)
        lines.append(f"{by.id} on {at.id}: it shoots down {_losses(at, kills)} on average, and all {all_lost:.0%}.")
    return lines


def _defence(view: View, target: Ship, row: int) -> tuple[str, Kills]:
    """The point defence of a ship and of the escorts that now cover it, if all of it fires at one attacker."""
    friends = (ship for ship in view.afloat(target.side) if ship is not target and ship.is_in_control)
    escorts = [ship for ship in friends if ship.working(Kind.ADFC) and within(ship.at, target.at, ADFC_RANGE)]
    pds, beams = (len(target.working(kind)) * target.is_in_control for kind in (Kind.PDS, Kind.BEAM_1))
    lent = sum(len(ship.working(Kind.PDS)) for ship in escorts)
    kills = chances.added(
        chances.times(pds + lent, chances.beam_die(0, row, FULL_ROW)),
        chances.times(beams, chances.beam_die(0, WEAK_ROW, WEAK_ROW)),
    )
    parts = [f"{pds} PDS", counted(beams, "class 1 beam"), *[f"{lent} PDS of its escorts"] * bool(lent)]
    return listed(parts), _totals(kills)


def _totals(results: Chances) -> Kills:
    return [(sum(each), chance) for each, chance in results.items()]


def _losses(group: FighterGroup, kills: Kills) -> str:
    return f"{sum(min(dead, group.strength) * chance for dead, chance in kills):.1f} of {group.strength}"
