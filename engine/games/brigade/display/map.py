"""The map: what the viewer has found, the last turn's moves, and the viewer's own plan."""

from collections import Counter

from engine.core.reports.prose import counted, listed
from engine.core.scene.maps import Ink, Note, Ruler, Scene, Stroke, key_for
from engine.games.brigade.display import layers
from engine.games.brigade.display.counters import FEW, contact_counters, ink_of, own_counters, public_counters, sized
from engine.games.brigade.display.terrain import fields_of_view, terrain_of
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.pace import CONTACT_RANGE
from engine.games.brigade.model.pieces import Piece, Stand, gap, middle
from engine.games.brigade.model.plan import Plan, as_ordered
from engine.games.brigade.model.table.grid import SQUARE, square_of
from engine.games.brigade.model.view import View
from engine.geometry.table import Box

RULER = Ruler(SQUARE, " cm", lettered=True)
KEY = {Stroke.TRAIL: "moved", Stroke.PLAN: "route", Stroke.HIT: "hit", Stroke.MISS: "miss"}
ZOOM_RADIUS = 28
MARGIN = 6
LEAST_VIEW = 20
"""So far each way from the middle of the action is always shown."""


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    battle, force = view.battle, as_ordered(view, plan)
    own = _stands_of(force, zoom) if zoom else []
    pieces: list[Piece] = [view.contacts[zoom]] if zoom and zoom in view.contacts else [*own]
    if zoom:
        focus = Box.around([middle(pieces) if pieces else battle.table.centre], ZOOM_RADIUS)
    else:
        focus = _action(view, force, plan)
    movers = [each for each in own if not (each.aboard or each.is_dispersed)]
    arcs = layers.front_arcs(movers if own else (each for each in pieces if not each.is_dispersed))
    lines = (*arcs, *(layers.moves(view, force) if view.side else ()))
    counters = (
        (*own_counters(view, force, view.side, zoom), *contact_counters(view, is_zoomed=bool(zoom)))
        if view.side
        else ()
    )
    shades = (*layers.shades(view, force, is_zoomed=bool(zoom)), layers.one_move(view, movers))
    has_room = zoom or view.turn == 1 or len(counters) <= FEW
    caption = "Game over" if view.is_over else f"Turn {view.turn} of {battle.turn_limit}"
    caption += " · night" if battle.options.night else ""
    caption += "" if view.side else " · public map"
    return Scene(
        title=battle.title,
        caption=caption,
        alt_text=f"{battle.title}, {caption}. {_description(view)}",
        table=battle.table,
        focus=focus,
        ruler=RULER,
        terrain=terrain_of(battle),
        seen=fields_of_view(battle, force.on_table()) if view.side else None,
        shades=tuple(each for each in shades if each.outlines),
        sides=tuple((ink_of(battle, side), army.name) for side, army in battle.armies.items()),
        key=key_for(KEY, lines),
        zones=tuple(layers.zones(view)),
        lines=lines,
        counters=sized(counters or tuple(public_counters(view))),
        notes=(
            *(Note(f"{each.name} ({each.points})", each.at, Ink.PLAIN) for each in battle.objectives),
            *(Note(each.name, each.at, Ink.PLAIN) for each in battle.features if each.name),
        ),
        numbered=layers.squares_of(battle.table) if view.side and has_room else (),
    )


def _stands_of(force: Force, unit: str) -> list[Stand]:
    """Those of a stand or a company, or of the battalion of an HQ that is off the table."""
    own = [stand for stand in force.stands.values() if unit in (stand.id, stand.company)]
    return own or [stand for stand in force.on_table() if stand.hq == unit]


def _action(view: View, force: Force, plan: Plan) -> Box:
    """What is in sight, the stands that face it, what was hit, and new orders. With no enemy in sight, everything."""
    ordered = [stand for unit in (*plan.moves, *plan.places) for stand in force.members(unit)]
    fighters = [each for each in force.on_table() if each.id not in force.hqs]
    pieces: list[Piece] = [*view.spotted, *(each for each in fighters if gap(each.at, view.spotted) <= CONTACT_RANGE)]
    pieces += [each for each in view.contacts.values() if each.hurt] if view.side else view.common.pieces
    if not pieces:
        return view.battle.table
    pieces += [*ordered, *(each for each in force.stands.values() if each.hurt)]
    points = [*(each.at for each in pieces), *(place for stand in ordered for place in stand.route)]
    middle_part = Box.around([Box.around(points).centre], LEAST_VIEW - MARGIN)
    return Box.around([*points, (middle_part.left, middle_part.bottom), (middle_part.right, middle_part.top)], MARGIN)


def _description(view: View) -> str:
    if not view.side:
        fights = listed(dict.fromkeys(square_of(shot.end) for shot in view.common.shots[:20]))
        return f"Fire fell on {fights}." if fights else "The ground, with no stands shown: each side has its own map."
    squares = Counter(square_of(contact.at) for contact in view.spotted).most_common(8)
    enemy = listed(f"{count} in {square}" for square, count in squares) or "none"
    return f"You have {counted(len(view.force.living()), 'stand')}. Contacts in sight: {enemy}."
