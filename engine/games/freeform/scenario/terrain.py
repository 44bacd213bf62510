"""Painted terrain and named markers. They are for the eye: what they mean is for the GM to say."""

from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.boards import Board
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.ground.terrain import COVERS, KINDS, TRACKS, find_kind
from engine.games.freeform.model.pieces import Feature, Marker
from engine.games.freeform.model.text import as_name, side_named
from engine.games.freeform.scenario.forces import checked_distance
from engine.games.freeform.scenario.schema import FeatureForm, MarkerForm

MOST_PLACES = 60
WIDEST_RADIUS = 10
"""In cells."""


def feature_of(form: FeatureForm, board: Board) -> Feature:
    if not (kind := find_kind(form.kind)):
        hint = did_you_mean(form.kind, KINDS) or f" The kinds are {', '.join(KINDS)}."
        raise OrderError(f"There is no terrain called “{form.kind[:40]}”.{hint}")
    words, places = Words(form.at), []
    is_block = kind in COVERS and "to" in words.rest
    while words:
        if (place := board.take(words)) is None:
            raise OrderError(f"“{words.peek()}” is not a place. Places run {board.extent}.")
        places.append(board.checked(place))
        words.take_while((",", "to", "and").__contains__)
    if not 1 + (kind in TRACKS) <= len(places) <= MOST_PLACES:
        raise OrderError(f"Give {1 + (kind in TRACKS)} to {MOST_PLACES} places for {kind}.")
    if is_block and len(places) != 2:
        raise OrderError("A block of terrain has two corners, with `to` between them.")
    if form.radius is not None:
        _check_radius(form.radius, board, fits=kind in COVERS and not is_block)
    return Feature(kind, tuple(places), form.radius, is_block)


def feature_form(feature: Feature, board: Board) -> FeatureForm:
    joint = " to " if feature.is_block or feature.kind in TRACKS else " "
    return FeatureForm(feature.kind, joint.join(map(board.name, feature.places)), feature.radius)


def marker_of(form: MarkerForm, game: Common) -> Marker:
    sides = tuple(dict.fromkeys(side_named(game, side) for side in form.shown_to))
    return Marker(as_name(form.name, "A marker's name"), game.board.parse(form.at), sides)


def widest_radius(board: Board) -> float:
    return WIDEST_RADIUS if isinstance(board, Cells) else board.table.width


def _check_radius(radius: float, board: Board, *, fits: bool) -> None:
    if not fits:
        raise OrderError("A block, road, river or wall has no radius.")
    if checked_distance(board, radius, "A radius") > widest_radius(board):
        raise OrderError(f"A radius may be {board.length(widest_radius(board))} at most.")
