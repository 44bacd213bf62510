"""The kinds of terrain, and the words that people use for them."""

from engine.core.commands.words import singular_key
from engine.core.scene.terrain import Cover, Track

COVERS = {
    "open": Cover.GRASS,
    "fields": Cover.FIELDS,
    "sand": Cover.SAND,
    "scrub": Cover.SCRUB,
    "rough": Cover.ROUGH,
    "rocks": Cover.ROCKS,
    "woods": Cover.WOODS,
    "hill": Cover.HILL,
    "town": Cover.TOWN,
    "ruins": Cover.RUINS,
    "water": Cover.OPEN_WATER,
}
TRACKS = {"road": Track.ROAD, "river": Track.STREAM, "wall": Track.WALL}
KINDS = (*COVERS, *TRACKS)
_OTHER_WORDS = {"clear": "open", "grass": "open", "forest": "woods", "sea": "water", "lake": "water", "stream": "river"}
_BY_WORD = {singular_key(word): _OTHER_WORDS.get(word, word) for word in (*KINDS, *_OTHER_WORDS)}


def find_kind(typed: str) -> str | None:
    return _BY_WORD.get(singular_key(typed))
