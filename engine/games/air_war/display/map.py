"""The map: the last flights and attacks, and the viewer's own plan for this phase."""

from engine.core.reports.prose import counted, listed
from engine.core.scene.maps import Ruler, Scene, Stroke, key_for
from engine.games.air_war.display.layers import Layers
from engine.games.air_war.display.terrain import terrain_of
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.rules.fire import MEDIUM
from engine.games.air_war.rules.phases import title_of
from engine.games.air_war.rules.victory import points_of, tally

KEY = {
    Stroke.TRAIL: "flight",
    Stroke.PLAN: "your plan",
    Stroke.FORECAST: "your attack",
    Stroke.GUIDE: "standing order",
    Stroke.HIT: "hit",
    Stroke.MISS: "miss",
}


def draw(view: View, plan: Plan, zoom: str | None) -> Scene:
    layers, battle = Layers(view, plan), view.battle
    focus = layers.zoomed_on(zoom) if zoom else layers.focus()
    caption = f"Turn {view.turn} · {title_of(view)}"
    ruins = frozenset(town.at for town in layers.towns if town.status is Status.DESTROYED)
    return Scene(
        title=battle.title,
        caption=caption,
        alt_text=f"{battle.title}, {caption}. {_description(view, layers.towns)}",
        table=battle.grid.bounds,
        focus=focus,
        ruler=Ruler(MEDIUM, "hexes"),
        terrain=terrain_of(battle.grid, tuple(town.at for town in layers.towns), ruins),
        shades=tuple(shade for shade in layers.shades if shade.outlines),
        sides=tuple(
            (layers.inks[side], f"{name} {points_of(view, side)}/{battle.target}")
            for side, name in battle.names.items()
        ),
        key=key_for(KEY, layers.lines),
        lines=tuple(layers.lines),
        counters=tuple(layers.counters),
        notes=tuple(layers.notes),
    )


def _description(view: View, towns: list[Piece]) -> str:
    parts = [f"Points: {tally(view)}."]
    for side, name in view.battle.names.items():
        if flying := view.flying(side):
            middle = min(flying, key=lambda one: sum(distance(one.at, other.at) for other in flying))
            parts.append(f"{name} has {len(flying)} aircraft around {view.battle.label(middle.at)}.")
    bombed = [town.name for town in towns if town.disrupted or town.damaged]
    return " ".join([*parts, f"{counted(len(towns), 'town')}; bombed: {listed(bombed) or 'none'}."])
