"""The map with nothing hidden, for the GM and for after the game."""

from msgspec.structs import replace

from engine.core.reports.prose import counted, listed
from engine.core.scene.maps import Scene, key_for
from engine.games.brigade.display.layers import Layers, beaten_zones
from engine.games.brigade.display.map import KEY, draw
from engine.games.brigade.model.force import Common
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.state import State
from engine.games.brigade.secrecy import view_of


def true_map(state: State) -> Scene:
    """Both sides' own maps in one, with no contacts and no fog."""
    maps = [Layers(replace(view_of(state, side), contacts={}, common=Common()), Plan()) for side in state.forces]
    public = Layers(view_of(state, None), Plan())
    barrages = {each.square for force in state.forces.values() for each in force.barrages}
    scene = draw(public.view, Plan(), None)
    caption = scene.caption.replace("public map", "all revealed")
    strengths = (
        f"{army.name} has {counted(len(state.forces[side].living()), 'stand')}"
        for side, army in state.battle.armies.items()
    )
    lines = tuple(line for layers in (*maps, public) for line in layers.lines)
    return replace(
        scene,
        caption=caption,
        alt_text=f"{scene.title}, {caption}. {listed(strengths)}.",
        focus=scene.table,
        shades=(*scene.shades, *beaten_zones(sorted(barrages))),
        key=key_for(KEY, lines),
        lines=lines,
        counters=tuple(counter for layers in maps for counter in layers.counters),
    )
