"""Attack dice against defence, cover, and the exact chances of both."""

from functools import lru_cache
from math import comb

from msgspec import Struct

from engine.games.air_war.model.board import Board
from engine.games.air_war.model.designs import Ability, Design, Kind
from engine.games.air_war.model.flight import distance, in_front_arc
from engine.games.air_war.model.pieces import Piece

SUCCESS = 4
SHORT, MEDIUM = 1, 4
"""The far end of each range band. Agility adds one to both."""
COVER, COVER_IN_SAME_HEX = 4, 5

Chances = tuple[float, ...]
"""Of no hit, and of one, two and three."""


class Attack(Struct, frozen=True):
    dice: int
    modifier: int
    defence: int
    sirens: bool = False
    """One more success, which can only disrupt."""
    cover: int = 0
    """The roll that the target needs, if it has cover."""
    fresh: bool = True
    """Whether the target has no face-down counter yet."""

    def hits(self, successes: int) -> int:
        if successes < self.defence:
            return int(self.sirens and self.fresh and successes + 1 == self.defence)
        return 1 if successes == self.defence else 2 if successes < 2 * self.defence else 3

    def in_cover(self, hits: int) -> int:
        return min(hits, int(self.fresh))


def dice_at(design: Design, target: Kind, hexes: int) -> int:
    if target is Kind.TOWN:
        if design.dive_dice:
            return design.dive_dice if hexes == 0 else 0
        return design.anti_vehicle[0] if hexes <= SHORT else 0
    aloft = target is Kind.AIRCRAFT
    bands = design.anti_vehicle if aloft and Ability.HIGH_ALTITUDE in design.abilities else design.anti_soldier
    agile = aloft and Ability.AGILITY in design.abilities
    if hexes <= MEDIUM + agile:
        return bands[0] if hexes <= SHORT + agile else bands[1]
    return bands[2] if hexes <= design.long_range else 0


def reach_of(design: Design) -> int:
    """Its longest range against aircraft."""
    return next((hexes for hexes in range(design.long_range, 0, -1) if dice_at(design, Kind.AIRCRAFT, hexes)), 0)


def attack_at(attacker: Piece, target: Piece, hexes: int) -> Attack:
    dice, modifier = dice_at(attacker.design, target.design.kind, hexes), -attacker.is_shaken
    if target.flies:
        modifier += (attacker.flies and target.has(Ability.SLOW)) - (not attacker.has(Ability.ANTIAIR))
    if target.design.kind is not Kind.GUN:
        return Attack(dice, modifier, target.defence)
    cover = COVER if hexes else COVER_IN_SAME_HEX
    return Attack(dice, modifier, target.defence, attacker.has(Ability.SIRENS), cover, not target.hits)


def attack_on(attacker: Piece, target: Piece) -> Attack | None:
    """The attack that one unit can make on an enemy from where both are, if any."""
    hexes = distance(attacker.at, target.at)
    if not dice_at(attacker.design, target.design.kind, hexes):
        return None
    if attacker.flies and hexes and not in_front_arc(attacker.pose, target.at):
        return None
    return attack_at(attacker, target, hexes)


def why_not(attacker: Piece, target: Piece) -> str:
    """The rule that forbids an attack."""
    hexes = distance(attacker.at, target.at)
    if dice_at(attacker.design, target.design.kind, hexes):
        return f"{target.call_sign} is outside the front arc of {attacker.id}."
    if not target.is_town:
        return f"{target.id} is {hexes} hexes from {attacker.id}, and out of range."
    if attacker.design.dive_dice:
        return f"{attacker.id} is a Dive Bomber, and can attack only the town that it is over."
    return f"A town can be attacked only at range 0 or 1, and {target.call_sign} is {hexes} hexes from {attacker.id}."


def also_bombed(board: Board, attacker: Piece, target: Piece) -> list[Piece]:
    """A Bomber's attack on a town falls on the guns in it too."""
    if target.is_town and attacker.has(Ability.BOMBER):
        return [gun for gun in board.guns() if gun.at == target.at]
    return []


@lru_cache(maxsize=1024)
def chances(attack: Attack) -> Chances:
    each = min(max((7 - SUCCESS + attack.modifier) / 6, 0), 1)
    saved = (7 - attack.cover) / 6 if attack.cover else 0
    shares = [0.0] * 4
    for successes in range(attack.dice + 1):
        share = comb(attack.dice, successes) * each**successes * (1 - each) ** (attack.dice - successes)
        hits = attack.hits(successes)
        shares[hits] += share * (1 - saved)
        shares[attack.in_cover(hits)] += share * saved
    return tuple(shares)
