"""The fighter missions that the veteran weighs."""

import math
from collections import defaultdict
from collections.abc import Mapping

from msgspec import Struct

from engine.games.full_thrust.computer.fighters import HUNTING_RANGE, screening
from engine.games.full_thrust.computer.forecast import Forecast
from engine.games.full_thrust.computer.ordnance import defence_of, menace
from engine.games.full_thrust.model.fleet_book.fighters import BOMBERS, LAND, is_spent
from engine.games.full_thrust.model.plan import Duty, Mission
from engine.games.full_thrust.model.units import FighterGroup
from engine.games.full_thrust.model.view import View

TARGETS, FOES = 5, 6
FEW_GROUPS = 6
"""With more, the groups of a type take the same mission."""


class Sortie(Struct, frozen=True):
    missions: tuple[tuple[str, Mission | None], ...]
    """A group with none stays aboard."""


def sorties(
    forecast: Forecast, usual: Mapping[str, Mission]
) -> tuple[dict[str, list[Sortie]], list[dict[str, Sortie]]]:
    """The candidates, with the regular player's first, and the openings: all on one ship, or all held back."""
    view, flights = forecast.view, defaultdict[str, list[FighterGroup]](list)
    for group in (view.fighters[unit] for unit, mission in usual.items() if mission != LAND):
        flights[group.id if len(usual) <= FEW_GROUPS else f"{group.design.type} fighters"].append(group)
    candidates, openings = {}, defaultdict[str, dict[str, Sortie]](dict)
    targets = _targets(forecast, next(iter(flights.values()))[0]) if flights else []
    for name, groups in flights.items():
        kind, ways = groups[0].design.type, {}
        for target in targets if kind != "interceptor" else ():
            ways[target] = Sortie(tuple((group.id, Mission(Duty.ATTACK, target)) for group in groups))
        ways["screen"] = Sortie(tuple((group.id, screening(view)) for group in groups))
        ways["wait"] = Sortie(tuple((group.id, screening(view) if group.is_flying else None) for group in groups))
        hunts = _hunts(view, groups) if kind not in BOMBERS else []
        first = Sortie(tuple((group.id, usual[group.id]) for group in groups))
        candidates[name] = list(dict.fromkeys([first, *ways.values(), *hunts]))
        for way, sortie in ways.items():
            openings[way][name] = sortie
            if kind in BOMBERS:
                openings[f"bombers {way}"][name] = sortie
    return candidates, list(openings.values())


def _targets(forecast: Forecast, leader: FighterGroup) -> list[str]:
    view, start = forecast.view, forecast.view.place_of(leader)
    ranked = sorted(
        forecast.contacts,
        key=lambda each: (
            -each.worth * each.per_die / (8 + defence_of(view, each.ship)) / max(30, math.dist(start, each.at))
        ),
    )
    return [each.ship.id for each in ranked[:TARGETS]]


def _hunts(view: View, groups: list[FighterGroup]) -> list[Sortie]:
    """Each group takes the next foe down the list, from a different start."""
    start = view.place_of(groups[0])
    foes = [each for each in view.airborne() if each.side != view.side and not is_spent(each)]
    foes = [each for each in foes if math.dist(start, each.at) <= HUNTING_RANGE]
    foes.sort(key=lambda each: -each.strength * menace(view, each))
    return [
        Sortie(
            tuple((group.id, Mission(Duty.INTERCEPT, foes[n % len(foes)].id)) for n, group in enumerate(groups, first))
        )
        for first in range(min(len(foes), FOES))
    ]
