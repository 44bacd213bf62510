"""The kinds of terrain, and the words that people use for them."""

import math
from collections.abc import Callable, Container, Sequence
from heapq import nsmallest

from engine.core.commands.words import singular_key
from engine.core.scene.terrain import Cover, Track
from engine.games.freeform.model.ground.boards import Board, Place
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.ground.painting import as_mosaic, painted_runs
from engine.games.freeform.model.pieces import Feature

COVERS = {
    "open": Cover.GRASS,
    "fields": Cover.FIELDS,
    "sand": Cover.SAND,
    "scrub": Cover.SCRUB,
    "rough": Cover.ROUGH,
    "rocks": Cover.ROCKS,
    "woods": Cover.WOODS,
    "hill": Cover.HILL,
    "town": Cover.TOWN,
    "ruins": Cover.RUINS,
    "water": Cover.OPEN_WATER,
}
TRACKS = {"road": Track.ROAD, "river": Track.STREAM, "wall": Track.WALL}
KINDS = (*COVERS, *TRACKS)
_OTHER_WORDS = {
    "clear": "open",
    "grass": "open",
    "forest": "woods",
    "trees": "woods",
    "village": "town",
    "sea": "water",
    "lake": "water",
    "stream": "river",
}
_BY_WORD = {singular_key(word): _OTHER_WORDS.get(word, word) for word in (*KINDS, *_OTHER_WORDS)}
WORDS_FOR = {kind: [kind, *(word for word, meant in _OTHER_WORDS.items() if meant == kind)] for kind in KINDS}


def find_kind(typed: str) -> str | None:
    return _BY_WORD.get(singular_key(typed))


def nearest_ground(board: Board, features: Sequence[Feature], kinds: Container[str]) -> Callable[[Place], Place | None]:
    """Finds the nearest place that is painted as one of these kinds."""
    areas = [each for each in features if each.kind in COVERS]
    cells, strokes = (board, areas) if isinstance(board, Cells) else as_mosaic(board, areas)
    runs = [run for kind, *run in painted_runs(cells, strokes) if kind in kinds]

    def nearest(start: Place) -> Place | None:
        x, y = here = cells.nearest(board.centre(start))
        places = ((float(column), float(min(max(y, first), last))) for column, first, last in runs)
        close = nsmallest(8, places, key=lambda cell: math.dist(cell, (x, y)))
        found = min(close, key=lambda cell: cells.distance(here, cell), default=None)
        return start if found == here else found and board.nearest(cells.centre(found))

    return nearest
