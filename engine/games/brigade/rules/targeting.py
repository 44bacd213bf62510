"""Whom each stand shoots at. It is decided from the side's own contacts alone."""

import math
from collections import Counter
from collections.abc import Container, Iterable

from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.grid import middle_of_square
from engine.games.brigade.model.odds import DISPERSED, System, mean_damage
from engine.games.brigade.model.pieces import Contact, Stand
from engine.games.brigade.model.platoons import Arm
from engine.games.brigade.rules.modifiers import attack_value, bar_to_fire, defence_value, is_on_flank
from engine.geometry.table import TOLERANCE, Point

HARMLESS = 0.7
"""How much damage to an HQ is worth, beside damage to something that shoots back."""
MOST_DICE = 60


def targets_of(battle: Battle, stand: Stand, spotted: list[Contact], *, moved: bool) -> list[Contact]:
    reach, at = min(stand.opens_at, max(stand.platoon.range)), stand.at
    return [
        contact
        for contact in (spotted if reach else ())
        if math.dist(at, contact.at) <= reach + TOLERANCE
        and not bar_to_fire(stand, contact, moved=moved)
        and battle.ground.is_clear(at, contact.at)
    ]


def allot(battle: Battle, firers: list[Stand], spotted: list[Contact]) -> dict[str, list[Stand]]:
    """The firers for each contact. Each takes its first priority, or else the shot that adds most damage."""
    gunnery = _Gunnery(battle.options.dice)
    volleys: dict[str, list[Stand]] = {}
    for stand in sorted(firers, key=lambda stand: (not stand.targets, stand.at)):
        if options := _preferred(stand, targets_of(battle, stand, spotted, moved=bool(stand.trail))):
            volleys.setdefault(gunnery.choose(stand, options).id, []).append(stand)
    return volleys


def _preferred(stand: Stand, options: list[Contact]) -> list[Contact]:
    for wanted in stand.targets:
        if matches := [contact for contact in options if wanted in (contact.id, contact.platoon.arm.value)]:
            return matches
    return options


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
