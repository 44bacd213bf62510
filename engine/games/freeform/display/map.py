"""The map."""

from collections.abc import Iterator

from engine.core.reports.prose import listed
from engine.core.scene import maps
from engine.core.scene.maps import Ink, Line, Look, Note, Scene, Stroke, key_for
from engine.games.freeform.display.inks import inks_of
from engine.games.freeform.display.silhouettes import GLYPHS
from engine.games.freeform.display.terrain import terrain_of
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.ground.maps import scale_line
from engine.games.freeform.model.pieces import NEUTRAL, Counter, eyes_of
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.standing import after_moves
from engine.games.freeform.model.view import View
from engine.geometry.table import Box, Point

MOST_LABELLED = 16
"""With more counters than this in the picture, each shows only its id."""
LONGEST_TAG = 18
_KEY = {Stroke.TRAIL: "moved", Stroke.PLAN: "ordered", Stroke.FORECAST: "marching"}


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    board, lines, known = view.board, tuple(_lines(view, plan)), view.known
    focus = Box.around([board.centre(known[zoom].at)], board.table.width / 5) if zoom in known else board.table
    is_roomy = sum(focus.holds(board.centre(each.at)) for each in known.values()) <= MOST_LABELLED
    has_neutrals = any(each.side == NEUTRAL for each in known.values())
    neutrals = [(_ink(view, NEUTRAL), NEUTRAL)] if has_neutrals else []
    scale = scale_line(view.map, board) if view.map.grid == "hex" else ""
    turn = "The end" if view.is_over else f"Turn {view.turn} of {view.turn_limit}"
    return Scene(
        title=view.title,
        caption=" · ".join(filter(None, (scale, turn))),
        alt_text=_alt_text(view),
        table=board.table,
        focus=focus,
        ruler=board.ruler,
        terrain=terrain_of(board, view.terrain),
        backdrop=view.picture.digest if view.picture else "",
        seen=_seen(view),
        sides=(*((_ink(view, side), name) for side, name in view.sides.items()), *neutrals),
        key=key_for(_KEY, lines),
        lines=lines,
        counters=tuple(_counter(view, plan.ordered(each), labelled=is_roomy) for each in known.values()),
        notes=tuple(Note(f"◆ {each.name}", board.centre(each.at), Ink.PLAIN) for each in view.markers),
    )


def _ink(view: View, side: str) -> Ink:
    return inks_of(tuple(view.sides.items())).get(side, Ink.PLAIN)


def _seen(view: View) -> tuple[tuple[Point, ...], ...] | None:
    """The channel and the GM have no eyes on the map, so theirs has no fog."""
    return view.board.areas(eyes_of(view.own)) if view.side else None


def _lines(view: View, plan: Plan) -> Iterator[Line]:
    def line(counter: Counter, places: tuple[Place, ...], stroke: Stroke) -> Line:
        return Line(tuple(map(view.board.centre, places)), _ink(view, counter.side), stroke)

    after = after_moves(view, plan) if any(plan.ordered(each).intent for each in view.own) else {}
    for counter in map(plan.ordered, view.counters.values()):
        if counter.trail:
            yield line(counter, counter.trail, Stroke.TRAIL)
        ahead = counter.route
        if counter.intent and counter.alias in after:
            ahead = (*ahead, ahead[0]) if ahead else (after[counter.alias].at,)
        if set(ahead) - {counter.at}:
            yield line(counter, (counter.at, *ahead), Stroke.PLAN if counter.id in plan.routes else Stroke.FORECAST)


def _counter(view: View, counter: Counter, *, labelled: bool) -> maps.Counter:
    ghost, label = view.ghosts.get(counter.id), counter.label
    label = label if len(label) <= LONGEST_TAG else f"{label[: LONGEST_TAG - 1].rstrip()}…"
    status = (
        label if labelled and label != counter.id else "",
        f"T{ghost.turn}" if ghost else "",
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
        status=" · ".join(filter(None, status)),
    )


def _alt_text(view: View) -> str:
    board, seen = view.board, view.counters.values()
    groups = {view.side_name(side): [each for each in seen if each.side == side] for side in (*view.sides, NEUTRAL)}
    groups["Last known"] = [each.counter for each in view.ghosts.values()]
    parts = [f"{'The GM’s own map' if view.picture else 'A map'}, {board.extent.replace('`', '')}."]
    parts += [
        f"{name}: {listed(f'{each.label} at {board.name(each.at)}' for each in counters)}."
        for name, counters in groups.items()
        if counters
    ]
    parts += [f"{each.name} is at {board.name(each.at)}." for each in view.markers]
    return " ".join(parts)[:1000]
