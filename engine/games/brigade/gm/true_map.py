"""The map with nothing hidden, for the GM and for after the game."""

from msgspec.structs import replace

from engine.core.reports.prose import counted, listed
from engine.core.scene.maps import Line, Scene, Stroke, key_for
from engine.games.brigade.display.counters import ink_of, own_counters
from engine.games.brigade.display.layers import beaten_zones, moves
from engine.games.brigade.display.map import KEY, draw
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.state import State
from engine.games.brigade.secrecy import view_of


def true_map(state: State) -> Scene:
    """Both sides' own maps in one, with no contacts and no fog. No report has all the fire, so it is drawn here."""
    battle, forces = state.battle, state.forces.values()
    views = [replace(view_of(state, side), contacts={}) for side in state.forces]
    scene = draw(view_of(state, None), Plan(), None)
    caption = scene.caption.replace("public map", "all revealed")
    strengths = (f"{view.army.name} has {counted(len(view.force.living()), 'stand')}" for view in views)
    shots = (*state.common.shots, *(shot for force in forces for shot in force.shots))
    lines = (
        *(line for view in views for line in moves(view, view.force)),
        *(
            Line((each.start, each.end), ink_of(battle, each.side), Stroke.HIT if each.hit else Stroke.MISS)
            for each in shots
        ),
    )
    shelled = beaten_zones(sorted(each.square for force in forces for each in force.barrages))
    return replace(
        scene,
        caption=caption,
        alt_text=f"{scene.title}, {caption}. {listed(strengths)}.",
        focus=scene.table,
        shades=(*scene.shades, shelled) if shelled.outlines else scene.shades,
        key=key_for(KEY, lines),
        lines=lines,
        counters=tuple(each for view in views for each in own_counters(view, view.force, friend=views[0].side)),
    )
