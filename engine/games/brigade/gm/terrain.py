"""The edit that changes the ground."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.brigade.model.formations import put
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.grid import SQUARE, square_of
from engine.games.brigade.model.table.places import place_text
from engine.games.brigade.model.table.terrain import MOST_FEATURES, Feature, Land, too_much_terrain
from engine.geometry.table import Point


def terrain(state: State, place: Point, land: Land | None = None, width: float = SQUARE, depth: float = 0) -> str:
    made, where = (
        [Feature(land, place, (width / 2, (depth or width) / 2))] if land else [],
        place_text(state.battle, place),
    )
    lost = [each for each in state.battle.features if _gives_way(each, place, land)]
    if not (made or lost):
        raise OrderError(f"The ground at {where} is already clear. Give a point inside it, such as `3 east of C4`.")
    features = (*(each for each in state.battle.features if each not in lost), *made)
    if len(features) > MOST_FEATURES:
        raise OrderError(f"A table may have {MOST_FEATURES} pieces of terrain. Make one `clear` first.")
    if made and (excess := too_much_terrain(features)):
        raise OrderError(excess)
    state.battle = replace(state.battle, features=features)
    for force in state.forces.values():
        for stand in force.on_table():
            put(state.battle, stand, stand.at)
    replaced = listed(f"the {each.land.value} around {square_of(each.at)}" for each in lost)
    done = f"{where} is now {land.value if land else 'clear'}"
    return f"{done}, in place of {replaced}." if lost else f"{done}."


def _gives_way(feature: Feature, place: Point, land: Land | None) -> bool:
    """Woods, towns and fields replace each other, and may stand on a hill."""
    return feature.shape().holds(place) and (land is None or (land is Land.HILL) == (feature.land is Land.HILL))
