"""The map: what the viewer has found, the last turn's moves and fire, and the viewer's own plan."""

from engine.core.scene.maps import Ink, Note, Ruler, Scene, Stroke, key_for
from engine.games.brigade.display.layers import Layers
from engine.games.brigade.display.terrain import fields_of_view, terrain_of
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.table.grid import SQUARE
from engine.games.brigade.model.view import View
from engine.geometry.table import Box

RULER = Ruler(SQUARE, " cm", lettered=True)
KEY = {Stroke.TRAIL: "moved", Stroke.PLAN: "route", Stroke.HIT: "hit", Stroke.MISS: "miss"}
ZOOM_RADIUS = 28


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    layers, battle = Layers(view, plan, stacks=not zoom), view.battle
    focus = Box.around([layers.show_reach(zoom)], ZOOM_RADIUS) if zoom else layers.focus()
    caption = "Game over" if view.is_over else f"Turn {view.turn} of {battle.turn_limit}"
    if battle.options.night:
        caption += " · night"
    if not view.side:
        caption += " · public map"
    return Scene(
        title=battle.title,
        caption=caption,
        alt_text=f"{battle.title}, {caption}. {layers.description()}",
        table=battle.table,
        focus=focus,
        ruler=RULER,
        terrain=terrain_of(battle),
        seen=fields_of_view(battle, layers.force.on_table()) if view.side else None,
        shades=tuple(shade for shade in layers.shades() if shade.outlines),
        sides=tuple((layers.inks[side], army.name) for side, army in battle.armies.items()),
        key=key_for(KEY, layers.lines),
        zones=tuple(layers.zones()),
        lines=tuple(layers.lines),
        counters=tuple(layers.counters),
        notes=(
            *(Note(f"{each.name} ({each.points})", each.at, Ink.GOAL) for each in battle.objectives),
            *(Note(each.name, each.at, Ink.PLAIN) for each in battle.features if each.name),
        ),
    )
