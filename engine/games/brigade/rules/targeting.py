"""Whom each stand shoots at. It is decided from the side's own contacts alone."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.odds import DISPERSED, System, mean_damage
from engine.games.brigade.model.pieces import Contact, Stand
from engine.games.brigade.model.platoons import Arm
from engine.games.brigade.model.table.grid import middle_of_square
from engine.games.brigade.rules.modifiers import attack_value, defence_value, is_on_flank, reach_of
from engine.geometry.table import TOLERANCE, Point

HARMLESS = 0.7
"""How much damage to an HQ is worth, beside damage to something that shoots back."""
MOST_DICE = 60
MOST_ON_A_SQUARE = 3
"""How many of one side's barrages can land on one square in a turn."""
MOST_OPTIONS = 30
"""How many of the nearest targets a stand chooses among."""


def targets_of(battle: Battle, stand: Stand, spotted: list[Contact], *, moved: bool) -> Iterator[Contact]:
    """Those that it may fire on, the nearest first."""
    reaches = {on_foot: min(stand.opens_at, reach_of(stand, on_foot=on_foot, moved=moved)) for on_foot in (False, True)}
    places: dict[Point, list[Contact]] = defaultdict(list)
    for contact in spotted if any(reaches.values()) else ():
        if (reach := reaches[contact.platoon.on_foot]) and math.dist(stand.at, contact.at) <= reach + TOLERANCE:
            places[contact.at].append(contact)
    for place in battle.ground.visible(stand.at, sorted(places, key=partial(math.dist, stand.at))):
        yield from places[place]


def allot(battle: Battle, firers: list[Stand], spotted: list[Contact]) -> dict[str, list[Stand]]:
    """The firers for each contact. Each takes its first priority, or else the shot that adds most damage."""
    gunnery = _Gunnery(battle.options.dice)
    volleys: dict[str, list[Stand]] = {}
    for stand in sorted(firers, key=lambda stand: (not stand.targets, stand.at)):
        if options := _options(battle, stand, spotted):
            volleys.setdefault(gunnery.choose(stand, options).id, []).append(stand)
    return volleys


def _options(battle: Battle, stand: Stand, spotted: list[Contact]) -> list[Contact]:
    """The targets of its first priority that has any."""
    wanted = ([each for each in spotted if name in (each.id, each.platoon.arm.value)] for name in stand.targets)
    for contacts in chain(wanted, [spotted]):
        if options := list(islice(targets_of(battle, stand, contacts, moved=bool(stand.trail)), MOST_OPTIONS)):
            return options
    return []


class _Gunnery:
    def __init__(self, system: System) -> None:
        self._system = system
        self._dice: dict[str, int] = {}
        self._expected: dict[str, float] = {}

    def choose(self, stand: Stand, options: list[Contact]) -> Contact:
        forecasts = [(self._forecast(stand, contact), contact) for contact in options]
        (_, _, dice, expected), contact = max(forecasts, key=lambda forecast: forecast[0])
        self._dice[contact.id], self._expected[contact.id] = dice, expected
        return contact

    def _forecast(self, stand: Stand, contact: Contact) -> tuple[float, float, int, float]:
        """The gain and the nearness, to choose by; then the dice and the damage on that contact in all."""
        attack = attack_value(stand, contact, moved=bool(stand.trail)).total
        defence = defence_value(contact, flanked=is_on_flank(contact, stand.at)).total
        before, left = self._expected.get(contact.id, 0), DISPERSED - contact.damage
        dice = min(self._dice.get(contact.id, 0) + attack, MOST_DICE)
        if self._system.pools:
            after = mean_damage(self._system, dice, defence, left)
        else:
            after = before + mean_damage(self._system, attack, defence, left) * (1 - before / left)
        # Damage short of dispersal may be rallied off, so the share of what is left counts too.
        worth = (1 + 1 / left) * (HARMLESS if contact.platoon.arm is Arm.HQ else 1)
        return (after - before) * worth, -math.dist(stand.at, contact.at), dice, after


def best_squares(force: Force, spotted: Iterable[Contact], taken: Container[Point] = ()) -> list[Point]:
    """Those with contacts in sight and no friends, the fullest first, and those already `taken` last."""
    friendly = {middle_of_square(stand.at) for stand in force.on_table()}
    worth: Counter[Point] = Counter()
    for contact in spotted:
        worth[middle_of_square(contact.at)] += 6 - min(defence_value(contact).total, 5)
    return sorted(worth.keys() - friendly, key=lambda square: (square in taken, -worth[square], square))
