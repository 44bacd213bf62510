"""The map: the last flights, and the viewer's own plan for this phase, cropped to the fighting."""

from msgspec.structs import replace

from engine.core.reports.prose import counted, listed
from engine.core.scene.maps import Look, Ruler, Scene, Stroke, key_for
from engine.games.air_war.display import plans
from engine.games.air_war.display.layers import Layers
from engine.games.air_war.display.terrain import place_names, terrain_of
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.ground import scenery_for
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.rules.fire import MEDIUM
from engine.games.air_war.rules.phases import title_of
from engine.games.air_war.rules.victory import points_of, tally
from engine.geometry.table import Box

KEY = {
    Stroke.TRAIL: "flight",
    Stroke.PLAN: "your plan",
    Stroke.FORECAST: "your attack",
    Stroke.GUIDE: "standing order",
}
MARGIN, ZOOM_RADIUS = 2, 8.5
IN_THE_FIGHT = 6
"""In hexes from an enemy aircraft."""


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    layers, battle = Layers(view, plan), view.battle
    plans.add_edges(layers, plan)
    plans.add_sections(layers, plan)
    scenery = scenery_for(view, plan)
    if view.is_active:
        plans.add_plan(layers, plan)
    plans.add_intents(layers, plan)
    focus = _zoomed_on(layers, zoom) if zoom else _fighting(layers, plan)
    caption = f"Turn {view.turn} · {title_of(view)}"
    ruins = frozenset(town.at for town in layers.towns if town.status is Status.DESTROYED)
    return Scene(
        title=battle.title,
        caption=caption,
        alt_text=f"{battle.title}, {caption}. {_description(view, layers.towns)}",
        table=battle.grid.bounds,
        focus=focus,
        ruler=Ruler(MEDIUM, "hexes"),
        terrain=terrain_of(battle.grid, scenery, tuple(town.at for town in layers.towns), ruins),
        shades=tuple(layers.shades),
        sides=tuple(
            (layers.inks[side], f"{name} {points_of(view, side)}/{battle.target}")
            for side, name in battle.names.items()
        ),
        key=key_for(KEY | ({Stroke.GUIDE: "join of sections"} if plan.layout else {}), layers.lines),
        lines=tuple(layers.lines),
        counters=tuple(replace(each, group="") if zoom else each for each in layers.counters),
        notes=(*layers.notes, *place_names(battle.grid, scenery)),
        numbered=tuple(map(battle.centre, sorted(layers.numbered))),
    )


def _zoomed_on(layers: Layers, unit: str) -> Box:
    piece = layers.pieces.get(unit) or layers.view.own.hidden.get(unit)
    if piece is None or piece.status is Status.WAITING:
        return layers.grid.bounds
    if piece.status is Status.IN_PLAY and not piece.is_town:
        plans.add_reach(layers, piece)
    return Box.around([layers.centre(piece.at)], ZOOM_RADIUS)


def _fighting(layers: Layers, plan: Plan) -> Box:
    """The whole map until the sides meet. Then stragglers are left out, unless they have new orders."""
    fighting = [each for each in layers.flying if layers.nearest_enemy(each) <= IN_THE_FIGHT]
    if not fighting or plan.entries:
        return layers.grid.bounds
    raided = [town.at for town in layers.towns if town.status is Status.IN_PLAY]
    fighting += [
        each
        for each in layers.flying
        if each.id in plan.acts
        or each.id in plan.intents
        or (each.design.role == "bombers" and any(distance(each.at, at) <= 1 for at in raided))
    ]
    hidden = (counter.at for counter in layers.counters if counter.look is Look.GHOST and counter.status)
    return Box.around([*(layers.centre(each.at) for each in fighting), *hidden], MARGIN)


def _description(view: View, towns: list[Piece]) -> str:
    parts = [f"Points: {tally(view)}."]
    for side, name in view.battle.names.items():
        if flying := view.flying(side):
            middle = min(flying, key=lambda one: sum(distance(one.at, other.at) for other in flying))
            parts.append(f"{name} has {len(flying)} aircraft around {view.battle.label(middle.at)}.")
    bombed = [town.name for town in towns if town.disrupted or town.damaged]
    return " ".join([*parts, f"{counted(len(towns), 'town')}; bombed: {listed(bombed) or 'none'}."])
