"""What the map adds to help with orders: the edges, the viewer's own plan, and one unit's reach."""

from itertools import groupby

from msgspec.structs import replace

from engine.core.scene.maps import Ink, Line, Look, Note, Stroke
from engine.games.air_war.display.layers import Layers
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import LEAST_MOVE, airspace, arc, distance, gates
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.sections import NINTHS, section_size
from engine.games.air_war.rules.fire import MEDIUM, reach_of
from engine.games.air_war.rules.forecast import forecast
from engine.games.air_war.rules.intents import route_of
from engine.games.air_war.rules.pilots.courses import courses
from engine.geometry.hexes import Axial


def add_edges(layers: Layers, plan: Plan) -> None:
    """Where each side comes on. The viewer's own edge is numbered while it has aircraft to place."""
    view, battle, edge = layers.view, layers.view.battle, plan.edge or layers.view.edge
    is_opening = layers.is_laying_out or (view.turn == 1 and view.stage is Stage.MOVEMENT)
    for side, own in ((battle.defender, edge), (battle.attacker, edge.opposite)):
        is_waiting = view.arrivals or any(each.status is Status.WAITING for each in view.aircraft(side))
        if side == view.side and view.is_active and view.stage is Stage.MOVEMENT and is_waiting:
            layers.shade(gates(layers.grid, own), Ink.NEAR_REACH, "your edge")
            layers.numbered |= gates(layers.grid, own).keys()
        elif is_opening and not view.flying(side):
            layers.shade(gates(layers.grid, own), layers.inks[side], f"{battle.names[side]} edge")


def add_sections(layers: Layers, plan: Plan) -> None:
    """The joins and names of the sections, while the defender builds its own map."""
    grid, (width, height) = layers.grid, section_size(layers.grid)
    for ninth, name in enumerate(plan.layout):
        place = min(ninth % 3 * width + width // 2, grid.columns - 1), min(ninth // 3 * height, grid.rows - 1)
        layers.notes.append(Note(f"{NINTHS[ninth]}: {name}", grid.centre(place), Ink.FAINT))
    for join in (1, 2) if plan.layout else ():
        (left, above), (right, below) = (grid.centre((join * width + n, join * height + n)) for n in (-1, 0))
        x, y, box = (left + right) / 2, (above + below) / 2, grid.bounds
        for ends in (((x, box.bottom), (x, box.top)), ((box.left, y), (box.right, y))):
            layers.lines.append(Line(ends, Ink.PLAIN, Stroke.GUIDE))


def add_plan(layers: Layers, plan: Plan) -> None:
    """Each aircraft's path and attack in this phase. One that is placed or flown by hand is shown where it ends."""
    view, ahead = layers.view, forecast(layers.view, plan)
    for piece in ahead.pieces.values():
        if piece.side == view.side and len(piece.trail) > 1:
            layers.add_path(piece, Stroke.PLAN)
            if piece.status is Status.IN_PLAY and (piece.id in ahead.entries or piece.id in plan.acts):
                label = piece.id if piece.id in ahead.entries else ""
                layers.counters.append(replace(layers.counter(piece, Look.GHOST), label=label))
    for unit, target in ahead.targets.items():
        if view.pieces[unit].at != target.at:
            ends = layers.centre(view.pieces[unit].at), layers.centre(target.at)
            layers.lines.append(Line(ends, Ink.DANGER, Stroke.FORECAST))


def add_intents(layers: Layers, plan: Plan) -> None:
    for unit, intent in plan.standing(layers.view.own).intents.items():
        piece = layers.pieces.get(unit)
        if piece and piece.status is Status.IN_PLAY and (route := route_of(layers.view, intent)):
            points = tuple(layers.centre(at) for at, _ in groupby([piece.at, *route]))
            if len(points) > 1:
                layers.lines.append(Line(points, layers.inks[piece.side], Stroke.GUIDE))


def add_reach(layers: Layers, piece: Piece) -> None:
    """Where it can fly if it is the viewer's to fly now, and unless it is moving, where it can shoot."""
    view, ink = layers.view, layers.inks[piece.side]
    is_up = piece.flies and view.is_active and piece.side == view.side and piece.id in view.pieces
    if not piece.flies:
        # A gun's whole range would cover the picture.
        near = (at for at in airspace(layers.grid) if distance(at, piece.at) <= MEDIUM)
        layers.shade(near, ink, f"medium range of {piece.id}")
    elif not (is_up and view.stage is Stage.MOVEMENT):
        offsets = arc(piece.facing, reach_of(piece.design))
        layers.shade(((piece.at[0] + q, piece.at[1] + r) for q, r, _ in offsets), ink, f"front arc of {piece.id}")
    if is_up:
        layers.numbered = _ends_of(layers, piece)
        if view.stage is Stage.MOVEMENT:
            layers.shades = [shade for shade in layers.shades if shade.ink is not Ink.NEAR_REACH]
            layers.shade(layers.numbered, Ink.NEAR_REACH, f"{piece.id} can fly here")


def _ends_of(layers: Layers, piece: Piece) -> set[Axial]:
    """The hexes in which a flight can end, but for those that an enemy holds."""
    (q, r), hexes = piece.at, airspace(layers.grid)
    least = LEAST_MOVE if layers.view.stage is Stage.MOVEMENT else 1
    paths = (
        [(q + dq, r + dr) for dq, dr, _ in course.paths[piece.facing]]
        for course in courses(least, piece.speed).values()
    )
    held = {other.at for other in layers.flying if other.side != piece.side}
    return {path[-1] for path in paths if hexes.issuperset(path)} - held
