"""How a side stands at the end of a sketch: the ratio of the points that each can expect by the end of the game."""

import math

from msgspec.structs import replace

from engine.games.full_thrust.computer.ordnance import RUNS
from engine.games.full_thrust.model.battle import is_about_own_ships
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import forfeit, points_for, victory_points
from engine.games.full_thrust.veteran.air import Wing
from engine.games.full_thrust.veteran.sketch import Piece

TURNS_TO_FINISH = 6
"""With so many left, a fight is likely to be fought out."""
STILL_TO_COME = 0.4
"""Of what is afloat then, the share that the two sides will destroy between them."""
PROGRESS = 0.1
"""The share of an escape's points that hangs on having crossed the table."""
AIR = 0.25
"""Of the damage that the fighters which are left might do, the share that is counted."""
DOUBT = 0.02
"""Of all the points at stake. It is added to each side, so that a lead in a bloodless game is not trusted far."""


class Stakes:
    """The points that hang on one ship, with a kill spread over its hull, since mean damage is no promise."""

    def __init__(self, view: View, ship: Ship) -> None:
        self._view, self._ship, size = view, ship, ship.design.damage_points
        self._awards = [
            (side == ship.side, award)
            for side, fleet in view.battle.fleets.items()
            for award in fleet.awards
            if (side == ship.side) == is_about_own_ships(award) and ship.is_among(award.selection)
        ]
        self.now = self._points(ship)
        self.wreck = self._points(replace(ship, damage=size, fate=Fate.DESTROYED))[1]
        self._escape = self._points(replace(ship, fate=Fate.ESCAPED))[0] - self.now[0]
        self._size, self._hull = size, ship.hull + ship.armour

    def at(self, hull: float) -> tuple[float, float, float]:
        """With so much hull left: its own side's points, its enemy's, and what an escape would add."""
        lost, spare = 1 - hull / self._hull, self._hull - self._size / 2
        theirs = self.now[1] + (self.wreck - self.now[1]) * lost * (0.9 + 0.1 * lost)
        intact = max(0, min(1, (hull - self._size / 2) / spare * 0.7 + 0.3)) if spare > 0 else 0
        return self.now[0] * (1 - lost**2), theirs, self._escape * intact

    def swing(self, damage: int) -> int:
        """After exactly so much more damage: its enemy's points, less its own side's if it then escapes."""
        hull = max(0, self._ship.hull - max(0, damage - self._ship.armour))
        fate = Fate.ESCAPED if hull else Fate.DESTROYED
        own, theirs = self._points(replace(self._ship, damage=self._size - hull, fate=fate))
        return theirs - own

    def _points(self, ship: Ship) -> tuple[int, int]:
        if self._view.battle.by_points:
            return 0, forfeit(self._view, ship)
        own, theirs = (
            sum(points_for(award, ship) for is_own, award in self._awards if is_own == whose) for whose in (True, False)
        )
        return own, theirs


class Judge:
    def __init__(self, view: View, turns_played: int) -> None:
        self._table, self._stakes = view.battle.table, {ship.id: Stakes(view, ship) for ship in view.afloat()}
        self._side, self._rivals = view.side, len({ship.side for ship in view.enemies(view.side)})
        best = max(victory_points(view, side) for side in view.battle.fleets if side != view.side)
        self._banked = victory_points(view, view.side), best
        self._doubt = DOUBT * max(1, sum(each.wreck for each in self._stakes.values()))
        turns_left = view.battle.turn_limit - view.turn + 1 - turns_played
        self._to_come = STILL_TO_COME * min(1, turns_left / TURNS_TO_FINISH)
        self._air = AIR * min(1, turns_left / 2) * sum(each.wreck for each in self._stakes.values())
        self._air /= sum(ship.hull + ship.armour for ship in view.afloat())

    def standing(self, pieces: list[Piece], wings: list[Wing]) -> float:
        """Against several sides, the leading rival is supposed to get an even share of what they all score."""
        fleets = [[each for each in pieces if (each.side == self._side) == is_own] for is_own in (True, False)]
        strengths = _strength(fleets[0]) + 1, _strength(fleets[1]) / self._rivals**2 + 1
        gains = [0.0, 0.0]
        for own, fleet in enumerate(fleets):
            danger = self._to_come * strengths[1 - own] / (strengths[0] + strengths[1])
            for piece in fleet:
                stakes = self._stakes[piece.fit.ship.id]
                its, theirs, escape = stakes.at(max(0, piece.hull))
                later = 0.0 if piece.has_escaped else danger * (stakes.wreck - theirs)
                if escape and not piece.has_escaped:
                    escape *= (1 - danger) * (1 - PROGRESS * self._to_go(piece))
                taken = theirs - stakes.now[1]
                others = piece.from_others
                stolen = others and taken * others / max(others, piece.fit.boxes - piece.hull)
                gains[own] += its - stakes.now[0] + escape + stolen
                gains[1 - own] += taken - stolen + later / (self._rivals if own else 1)
        for wing in (each for each in wings if each.endurance > 0):
            gains[wing.side != self._side] += self._air * wing.strength * wing.menace * min(1, wing.endurance / RUNS)
        ours, best = self._banked[0] + gains[0], self._banked[1] + gains[1] / self._rivals
        return math.log((max(0, ours) + self._doubt) / (max(0, best) + self._doubt))

    def _to_go(self, piece: Piece) -> float:
        table, edge, at = self._table, piece.fit.exit_edge, (piece.at.imag, piece.at.real)
        return table.clearance(at, edge) / max(table.width, table.height) if edge else 0


def _strength(fleet: list[Piece]) -> float:
    """By the square law, with the dice that bear ahead at close range."""
    dice = boxes = 0.0
    for piece in fleet:
        if piece.hull > 0 and not piece.has_escaped:
            dice += piece.fit.guns[1][12] * piece.vigour + 2 * piece.missiles
            boxes += 0 if piece.fit.runs else piece.hull / piece.fit.per_die
    return dice * boxes
