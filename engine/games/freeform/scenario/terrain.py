"""Painted terrain and named markers. What the terrain does, if anything, is for the GM to say."""

from msgspec.structs import replace

from engine.core.commands.words import Words, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.boards import Board
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.ground.going import NIGHT, Effect
from engine.games.freeform.model.ground.terrain import COVERS, KINDS, TRACKS, find_kind
from engine.games.freeform.model.pieces import Feature, Marker
from engine.games.freeform.model.text import as_name, side_named
from engine.games.freeform.scenario.forces import checked_distance
from engine.games.freeform.scenario.schema import FeatureForm, MarkerForm

MOST_PLACES = 60
WIDEST_RADIUS = 10
"""In cells."""
LEAST_FACTOR, GREATEST_FACTOR = 0.05, 10


def feature_of(form: FeatureForm, board: Board) -> Feature:
    kind, words, places = _kind_named(form.kind), Words(form.at), []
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


def effect_of(form: Effect, board: Board) -> Effect:
    kind = NIGHT if key_of(form.kind) == NIGHT else _kind_named(form.kind)
    if not all(factor == 0 or LEAST_FACTOR <= factor <= GREATEST_FACTOR for factor in (form.speed, form.sight)):
        raise OrderError(f"Speed and sight are multiplied by 0, or by {LEAST_FACTOR} to {GREATEST_FACTOR}.")
    if kind in TRACKS and (form.sight != 1 or form.cover is not None):
        raise OrderError("A road, river or wall changes only speed.")
    if kind == "road" and not form.speed:
        raise OrderError("A road cannot be impassable.")
    return replace(form, kind=kind, cover=None if form.cover is None else checked_distance(board, form.cover, "Cover"))


def _kind_named(typed: str) -> str:
    if not (kind := find_kind(typed)):
        hint = did_you_mean(typed, KINDS) or f" The kinds are {', '.join(KINDS)}."
        raise OrderError(f"There is no terrain called “{typed[:40]}”.{hint}")
    return kind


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
