"""The edit `terrain`."""

from engine.core.errors import OrderError
from engine.core.scene.terrain import Cover
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.rules.enemy.concealment import conceal
from engine.geometry.table import Point


def terrain(state: State, place: Point, cover: Cover | None) -> str:
    square = state.ground.square_of(place)
    if not (ground := state.ground.with_cover(square, cover)):
        raise OrderError(f"Cover at {square} would touch the compound. Name a square further from it.")
    state.ground = ground
    for group in state.secrets.ambushes.values():
        conceal(state, group)
    return f"{square} is now {cover.value if cover else 'open'}."
