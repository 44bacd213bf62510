"""How a side stands at the end of a sketch: the ratio of the points that each can expect by the end of the game."""

import math

from msgspec.structs import replace

from engine.games.full_thrust.model.battle import is_about_own_ships
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import forfeit, points_for, victory_points
from engine.games.full_thrust.veteran.sketch import Piece

TURNS_TO_FINISH = 6
"""With so many left, a fight is likely to be fought out."""
STILL_TO_COME = 0.6
"""Of what is afloat then, the share that the two sides will destroy between them."""
PROGRESS = 0.1
"""The share of an escape's points that hangs on having crossed the table."""
DOUBT = 2
"""Points added to each side, so that a small lead in a bloodless game is not trusted too far."""


class Stakes:
    """The points that hang on one ship, with a kill spread over its hull, since mean damage is no promise."""

    def __init__(self, view: View, ship: Ship) -> None:
        self._view, size = view, ship.design.damage_points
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
        theirs = self.now[1] + (self.wreck - self.now[1]) * lost * (0.6 + 0.4 * lost)
        intact = max(0, min(1, (hull - self._size / 2) / spare * 0.7 + 0.3)) if spare > 0 else 0
        return self.now[0] * (1 - lost**2), theirs, self._escape * intact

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
        sides = (view.side, view.enemies(view.side)[0].side)
        self._banked: list[float] = [victory_points(view, side) for side in sides]
        for ship in view.afloat():
            own, (its, theirs) = sides.index(ship.side), self._stakes[ship.id].now
            self._banked[own] -= its
            self._banked[1 - own] -= theirs
        turns_left = view.battle.turn_limit - view.turn + 1 - turns_played
        self._to_come = STILL_TO_COME * min(1, turns_left / TURNS_TO_FINISH)

    def standing(self, fleets: tuple[list[Piece], list[Piece]]) -> float:
        """The first fleet is the side's own."""
        points, strengths = list(self._banked), [_strength(fleet) + 1 for fleet in fleets]
        for own, fleet in enumerate(fleets):
            danger = self._to_come * strengths[1 - own] / sum(strengths)
            for piece in fleet:
                stakes = self._stakes[piece.fit.ship.id]
                its, theirs, escape = stakes.at(max(0, piece.hull))
                if not piece.has_escaped:
                    theirs += danger * (stakes.wreck - theirs)
                    escape *= (1 - danger) * (1 - PROGRESS * self._to_go(piece))
                points[own] += its + escape
                points[1 - own] += theirs
        return math.log((max(0, points[0]) + DOUBT) / (max(0, points[1]) + DOUBT))

    def _to_go(self, piece: Piece) -> float:
        table, edge = self._table, piece.fit.exit_edge
        return table.clearance(piece.at, edge) / max(table.width, table.height) if edge else 0


def _strength(fleet: list[Piece]) -> float:
    """By the square law."""
    fighting = [piece for piece in fleet if piece.hull > 0 and not piece.has_escaped]
    dice = sum(
        (piece.fit.guns["F"][1] + piece.fit.guns["1"][1]) * piece.vigour + 2 * piece.missiles for piece in fighting
    )
    return dice * sum(piece.hull / piece.fit.per_die for piece in fighting if not piece.fit.runs)
