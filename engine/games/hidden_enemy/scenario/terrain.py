"""Lays out a scenario's cover."""

import math
from random import Random

from msgspec.structs import asdict

from engine.core.scene.terrain import Cover
from engine.games.hidden_enemy.model.ground import COVERS, SQUARE, Ground, Piece
from engine.games.hidden_enemy.scenario.schema import Setup
from engine.geometry.table import Box


def bare_ground(setup: Setup) -> Ground:
    return Ground(Box(0, 0, setup.width, setup.length), setup.compound, ())


def generate(setup: Setup, number: int) -> Ground:
    """The scenario's own cover, and then pieces by chance, which leave the first row and the compound clear.

    There is at most one piece to a square, so that the square names it.
    """
    random, fixed = Random(number), bare_ground(setup)
    kinds = {square: kind for kind, squares in asdict(setup.cover).items() for square in squares}
    for square, kind in kinds.items():
        fixed = fixed.with_cover(square, COVERS.get(kind)) or fixed
    middles = [(x + 3, y + 3) for x in range(0, setup.width, SQUARE) for y in range(SQUARE, setup.length, SQUARE)]
    middles = [middle for middle in middles if fixed.square_of(middle) not in kinds]
    covers = [Cover.SCRUB] * setup.scrub + [Cover.ROCKS] * setup.rocks
    # Alternate squares first, so that no part of the table is left bare.
    middles.sort(key=lambda middle: sum(middle) // SQUARE % 2 + random.uniform(0, 2))
    random.shuffle(covers)
    pieces: list[Piece] = []
    for x, y in middles:
        if len(pieces) == len(covers):
            break
        centre = round(x + random.uniform(-1, 1), 1), round(y + random.uniform(-1, 1), 1)
        piece = Piece.blob(covers[len(pieces)], centre, random.uniform(1.9, 2.8), random.uniform(1.5, 2.1), random)
        others = (*fixed.pieces, *pieces)
        is_apart = all(math.dist(centre, other.centre) > 0.9 * (piece.reach + other.reach) for other in others)
        fits = fixed.from_compound(centre) > piece.reach + 1 and all(map(fixed.table.holds, piece.shape.outline))
        if is_apart and fits:
            pieces.append(piece)
    return Ground(fixed.table, setup.compound, (*fixed.pieces, *pieces))
