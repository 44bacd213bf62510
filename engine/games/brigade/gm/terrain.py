"""The edit that changes the ground."""

from msgspec.structs import replace

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean, listed
from engine.games.brigade.gm.placement import take_place
from engine.games.brigade.model.formations import put
from engine.games.brigade.model.grid import SQUARE, place_text, square_of
from engine.games.brigade.model.ground import NARROWEST, WIDEST, Feature, Land
from engine.games.brigade.model.state import State
from engine.games.brigade.scenario.schema import MOST_FEATURES
from engine.geometry.table import Point

KINDS: dict[str, Land | None] = {
    **{land.value: land for land in Land},
    "wood": Land.WOODS,
    "forest": Land.WOODS,
    "village": Land.TOWN,
    "field": Land.FIELDS,
    **dict.fromkeys(("clear", "open")),
}


def terrain(state: State, text: str) -> str:
    words = Words(text)
    place = take_place(state, words)
    words.accept("to")
    if (kind := words.take()) not in KINDS:
        example = f"`terrain {place_text(place)} woods`"
        raise OrderError(f"Give woods, town, hill, fields or clear, as in {example}.{did_you_mean(kind, KINDS)}")
    land = KINDS[kind]
    made = [Feature(land, place, _take_size(words))] if land else []
    expect_end(words)
    lost = [each for each in state.battle.features if _gives_way(each, place, land)]
    if not (made or lost):
        raise OrderError(
            f"The ground at {place_text(place)} is already clear. Give a point inside it, such as `25,15`."
        )
    features = (*(each for each in state.battle.features if each not in lost), *made)
    if len(features) > MOST_FEATURES:
        raise OrderError(f"A table may have {MOST_FEATURES} pieces of terrain. Make one `clear` first.")
    state.battle = replace(state.battle, features=features)
    for force in state.forces.values():
        for stand in force.on_table():
            put(state.battle, stand, stand.at)
    replaced = listed(f"the {each.land.value} around {square_of(each.at)}" for each in lost)
    done = f"{place_text(place)} is now {land.value if land else 'clear'}"
    return f"{done}, in place of {replaced}." if lost else f"{done}."


def _gives_way(feature: Feature, place: Point, land: Land | None) -> bool:
    """Woods, towns and fields replace each other, and may stand on a hill."""
    return feature.shape().holds(place) and (land is None or (land is Land.HILL) == (feature.land is Land.HILL))


def _take_size(words: Words) -> tuple[float, float]:
    width = words.number("the width, as in `woods 20 by 10`") if words else SQUARE
    words.accept("cm")
    depth = words.number("the depth, as in `woods 20 by 10`") if words.accept("by") else width
    words.accept("cm")
    if not all(NARROWEST <= each <= WIDEST for each in (width, depth)):
        raise OrderError(f"A piece of terrain is from {NARROWEST} to {WIDEST} cm each way.")
    return width / 2, depth / 2
