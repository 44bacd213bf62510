"""The verbs, and the names, hexes and facings that follow them."""

import re
from functools import lru_cache

from engine.core.commands.names import Named, Names
from engine.core.commands.words import Words, singular_key
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.air_war.model.battle import Battle
from engine.games.air_war.model.flight import COMPASS, Step, airspace
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.model.view import View
from engine.geometry.hexes import Axial

STEP_WORDS = {
    **dict.fromkeys(("ahead", "a", "f", "forward", "forwards", "straight"), Step.AHEAD),
    **dict.fromkeys(("left", "l"), Step.LEFT),
    **dict.fromkeys(("right", "r"), Step.RIGHT),
    "sl": Step.SLIP_LEFT,
    "sr": Step.SLIP_RIGHT,
}
SLIP_WORDS = ("slip", "sideslip")
COUNTED_STEP = re.compile(r"([aflr])(\d)")

VERBS = {
    "to": ("to", "patrol"),
    "chase": ("chase", "intercept", "hunt"),
    "bomb": ("bomb",),
    "escort": ("escort", "cover"),
    "free": ("free", "resume"),
    "disengage": ("disengage", "withdraw"),
    "wait": ("wait",),
    "enter": ("enter",),
    "fly": ("fly", "move", "go", "turn"),
    "stay": ("stay",),
    "attack": ("attack", "fire", "shoot"),
    "target": ("target", "targets"),
    "hold": ("hold",),
    "at": ("at", "in"),
    "cancel": ("cancel", "clear"),
}
_VERB_OF = {word: verb for verb, words in VERBS.items() for word in words}
_VERB_OF |= dict.fromkeys((*STEP_WORDS, *SLIP_WORDS), "fly")
JOINERS = (",", "and", "then", "or")
LONGEST_NAME = 5
"""Of a design, in words."""

_FACINGS = {name.casefold(): facing for facing, name in enumerate(COMPASS)}
_FACINGS |= {
    name: facing for facing, name in enumerate(("east", "southeast", "southwest", "west", "northwest", "northeast"))
}


def verb_of(word: str) -> str | None:
    return _VERB_OF.get(word) or ("fly" if COUNTED_STEP.fullmatch(word) else None)


def can_be_typed(name: str) -> bool:
    """Whether a design's name would survive in a written order."""
    if not re.fullmatch(r"[^\W_]+( [^\W_]+)*", name) or re.search(r"\d{5}|^\d{4}s?$", name):
        return False
    words = Words(name).rest
    return len(words) <= LONGEST_NAME and not any(verb_of(word) or word in (*JOINERS, "the", "x") for word in words)


def names_in(view: View, pieces: dict[str, Piece] | None = None) -> Names:
    heads = [force.headquarters for force in view.battle.forces.values()]
    units = [(piece.id, piece.name, _groups(piece)) for piece in (pieces or view.pieces).values()]
    units += [(piece.id, piece.name, ()) for piece in view.own.hidden.values()]
    return _names((*units, *((head.id, head.name, ()) for head in heads)))


@lru_cache(maxsize=32)
def _names(units: tuple[tuple[str, str, tuple[str, ...]], ...]) -> Names:
    return Names(Named(*unit) for unit in units)


def _groups(piece: Piece) -> tuple[str, ...]:
    if piece.is_town:
        return ("towns",)
    return "all", piece.design.role, *piece.design.spellings, *("aircraft", "planes") * piece.flies


def read_hex(battle: Battle, word: str) -> Axial:
    grid = battle.grid
    if not (place := grid.parse(word)):
        raise OrderError("Give a hex as four digits, its column and then its row, as in `0508`.")
    if grid.axial(place) not in airspace(grid):
        nearest = min(place[0], grid.columns - 1), min(place[1], grid.rows - 1)
        raise OrderError(f"{word} is off the map. The nearest hex is {grid.label(nearest)}.")
    return grid.axial(place)


def read_facing(words: Words) -> int | None:
    """`facing NE`, `north-east` or nothing."""
    if words.peek() == "," and words.rest[1:2] in (["facing"], ["face"], ["heading"]):
        words.take()
    is_announced = words.accept("facing", "face", "heading")
    typed = "".join(words.take_while(lambda word: word in _FACINGS or word in ("north", "south", "n", "s")))
    if typed in _FACINGS:
        return _FACINGS[typed]
    if typed or is_announced:
        raise OrderError(f"An aircraft faces a side of its hex: {listed(COMPASS, 'or')}.")
    return None


def group_names(battle: Battle, side: str) -> dict[str, str]:
    """A side's groups as orders are written back, by the keys of all their spellings."""
    groups = {"town": "towns"} if side == battle.defender else {}
    for design in battle.forces[side].designs:
        groups |= {singular_key(text): design.plural for text in design.spellings}
        groups[singular_key(design.role)] = design.role
    return groups
