"""The map."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.core.reports.prose import listed
from engine.core.scene import maps
from engine.core.scene.maps import Ink, Line, Look, Note, Scene, Shade, Stroke, key_for
from engine.games.freeform.display.silhouettes import GLYPHS
from engine.games.freeform.display.terrain import paint_over_picture, terrain_of
from engine.games.freeform.model.common import NO_LIMIT
from engine.games.freeform.model.ground.boards import Board, Circle, Place
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.ground.maps import scale_line
from engine.games.freeform.model.movement import full_move, steps_ahead, within_a_move
from engine.games.freeform.model.pieces import NEUTRAL, Counter
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.standing import after_moves
from engine.games.freeform.model.symbols import FIXED
from engine.games.freeform.model.view import View
from engine.geometry.table import Box, Point

MOST_LABELLED = 16
"""With more counters than this in the picture, each shows only its id."""
LONGEST_TAG = 18
MOST_NUMBERED = 300
MARGIN = 0.1
"""Round the action, as a share of the map's width."""
_KEY = {Stroke.TRAIL: "moved", Stroke.PLAN: "ordered", Stroke.FORECAST: "marching"}


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    board, lines, known = view.board, tuple(_lines(view, plan)), view.known
    focus = Box.around([board.centre(known[zoom].at)], board.table.width / 5) if zoom in known else _action(view, lines)
    is_roomy = sum(focus.holds(board.centre(each.at)) for each in known.values()) <= MOST_LABELLED
    washes, tracks = paint_over_picture(board, view.terrain) if view.picture and view.is_unveiled else ([], [])
    places = {unit: each for unit, each in known.items() if (is_roomy or view.armies) and _is_place(each)}
    forces = [plan.ordered(each) for unit, each in known.items() if unit not in places]
    taken = {each.at for each in forces}
    signs = (
        replace(_counter(view, each, labelled=False), label="") for each in places.values() if each.at not in taken
    )
    clearance = math.dist(board.centre((1, 1)), board.centre((1, 1 + board.stride))) * 0.4
    movers = [each for each in view.own if each.can_move and each.speed and zoom in (None, each.id)]
    is_numbered = bool(zoom or (view.turn == 1 and not view.armies)) and len(movers) <= MOST_LABELLED
    reach = [circle for each in movers for circle in _reach(view, each)] if zoom or is_numbered else []
    has_neutrals = any(each.side == NEUTRAL for each in known.values())
    neutrals = [(_ink(view, NEUTRAL), NEUTRAL)] if has_neutrals else []
    scale = scale_line(view.map, board) if view.map.grid == "hex" else ""
    return Scene(
        title=view.title,
        caption=" · ".join(filter(None, (_time(view) or scale, _turn(view)))),
        alt_text=_alt_text(view),
        table=board.table,
        focus=focus,
        ruler=board.ruler,
        terrain=terrain_of(board, () if view.picture else view.terrain),
        backdrop=view.picture.digest if view.picture else "",
        seen=_seen(view),
        sides=(*((_ink(view, side), name) for side, name in view.forces.items()), *neutrals),
        key=key_for(_KEY, lines),
        lines=(*tracks, *lines),
        shades=(Shade(board.areas(reach), Ink.NEAR_REACH, "one move"),) if zoom and reach else tuple(washes),
        counters=(*signs, *(_counter(view, each, labelled=is_roomy) for each in forces)),
        notes=(
            *(Note(_short(each.label), board.centre(each.at), _place_ink(each), clearance) for each in places.values()),
            *(Note(f"◆ {each.name}", board.centre(each.at), Ink.PLAIN) for each in view.markers),
        ),
        numbered=_cells_in(board, reach) if is_numbered else (),
    )


def _turn(view: View) -> str:
    limit = "" if view.turn_limit == NO_LIMIT else f" of {view.turn_limit}"
    return "The end" if view.is_over else f"Turn {view.turn}{limit}"


def _time(view: View) -> str:
    if not view.clock or view.is_over:
        return ""
    return view.clock.told(view.turn) + (", night" if view.clock.is_night(view.turn) else "")


def _reach(view: View, counter: Counter) -> list[Circle]:
    return [(place, 0) for place in within_a_move(view, counter)] or [(counter.at, full_move(counter, view.board))]


def _action(view: View, lines: Sequence[Line]) -> Box:
    """The forces in sight, and their moves. Until a side has met another, it may want to go anywhere."""
    board = view.board
    if not (view.side and view.strangers):
        return board.table
    points = [board.centre(each.at) for each in view.counters.values() if not (_is_place(each) or each.destroyed)]
    points += [point for line in lines if line.stroke is not Stroke.FORECAST for point in line.points]
    return Box.around(points, board.table.width * MARGIN)


def _is_place(counter: Counter) -> bool:
    """A town and its like, which the map names as it would a place."""
    return counter.side == NEUTRAL and counter.symbol in FIXED and counter.public and not counter.destroyed


def _place_ink(counter: Counter) -> Ink:
    return Ink.GOAL if counter.symbol == "objective" else Ink.PLAIN


def _cells_in(board: Board, reach: list[Circle]) -> tuple[Point, ...]:
    if not (isinstance(board, Cells) and reach):
        return ()
    cells = list(filter(board.coverage(reach), board.block(*board.corners)))
    return tuple(map(board.centre, cells)) if len(cells) <= MOST_NUMBERED else ()


def _short(label: str) -> str:
    return label if len(label) <= LONGEST_TAG else f"{label[: LONGEST_TAG - 1].rstrip()}…"


def _ink(view: View, side: str) -> Ink:
    return view.inks.get(side, Ink.PLAIN)


def _seen(view: View) -> tuple[tuple[Point, ...], ...] | None:
    """The channel and the GM have no eyes on the map, so theirs has no fog."""
    return view.board.areas(view.eyes_of(view.own)) if view.side else None


def _lines(view: View, plan: Plan) -> Iterator[Line]:
    def line(counter: Counter, places: tuple[Place, ...], stroke: Stroke) -> Line:
        return Line(tuple(map(view.board.centre, places)), _ink(view, counter.side), stroke)

    after = after_moves(view, plan) if any(plan.ordered(each).intent for each in view.own) else {}
    for counter in map(plan.ordered, view.counters.values()):
        if counter.trail or counter.id in view.came_from:
            yield line(counter, counter.trail or (view.came_from[counter.id], counter.at), Stroke.TRAIL)
        ahead = counter.route
        if counter.intent and counter.alias in after:
            ahead = (*ahead, ahead[0]) if ahead else (after[counter.alias].at,)
        if set(ahead) - {counter.at}:
            way = (place for place, _ in steps_ahead(counter.at, ahead, view.ground))
            yield line(counter, (counter.at, *way), Stroke.PLAN if counter.id in plan.routes else Stroke.FORECAST)


def _counter(view: View, counter: Counter, *, labelled: bool) -> maps.Counter:
    ghost, label = view.ghosts.get(counter.id), _short(counter.label)
    is_allied = counter.side != view.side and counter.side in view.army and not counter.commander
    status = (
        label if (labelled or counter.commander) and label != counter.id and not is_allied else "",
        _short(view.sides[counter.side]) + "’s" if is_allied and labelled else "",
        _age(view, ghost.turn) if ghost else "",
        "hidden" if counter.hidden else "",
    )
    return maps.Counter(
        label=counter.id,
        at=view.board.centre(counter.at),
        heading=view.board.headings.get(counter.facing),
        glyph=GLYPHS[counter.symbol],
        ink=_ink(view, counter.side),
        look=Look.GHOST if ghost else Look.WRECK if counter.destroyed else Look.SOLID,
        health=1 - counter.damage / counter.strength if counter.strength and not counter.destroyed else None,
        hurt=view.hurt.get(counter.id, 0),
        status=" · ".join(filter(None, status)),
    )


def _age(view: View, turn: int) -> str:
    return view.clock.told(turn, view.turn) if view.clock and turn >= view.clock.first_turn else f"T{turn}"


def _alt_text(view: View) -> str:
    board, seen = view.board, view.counters.values()
    groups: dict[str, list[Counter]] = {view.army_name(side): [] for side in (*view.sides, NEUTRAL)}
    for each in seen:
        groups[view.army_name(each.side)].append(each)
    groups["Last known"] = [each.counter for each in view.ghosts.values()]
    parts = [f"{'The GM’s own map' if view.picture else 'A map'}, {board.extent.replace('`', '')}."]
    parts += [
        f"{name}: {listed(f'{each.label} at {board.name(each.at)}' for each in counters)}."
        for name, counters in groups.items()
        if counters
    ]
    parts += [f"{each.name} is at {board.name(each.at)}." for each in view.markers]
    return " ".join(parts)[:1000]
