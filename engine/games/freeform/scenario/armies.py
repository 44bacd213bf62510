"""The sides and armies of a game: their limits, their chain of command, and commanders who join it later."""

from msgspec.structs import replace

from engine.core.commands.words import key_of, name_words
from engine.core.errors import OrderError
from engine.core.scenario.schema import MOST_ARMIES, MOST_SIDES, MOST_TURNS, Scenario, Side
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.pieces import NEUTRAL
from engine.games.freeform.model.state import State

NOT_SIDES = frozenset((NEUTRAL, "none", "nobody", "all", "everyone", "gm"))
COURIER_STRIDES, COMMAND_STRIDES = 6, 3
"""The usual speed of a courier, and range of command."""


def check_sides(game: Common) -> None:
    sides = game.sides
    keys = [key for side, name in sides.items() for key in {key_of(side), key_of(name)}]
    armies = [key_of(name) for name in set(game.armies.values())]
    if word := next((key for key in (*keys, *armies) if key in NOT_SIDES), None):
        raise OrderError(f"A side cannot be called “{word}”, since edits use that word.")
    if len({*keys, *armies}) < len(keys) + len(armies) or not all((*keys, *armies)):
        raise OrderError(
            f"Each side{' and army' if armies else ''} needs a name of its own, with a letter or a digit in it."
        )
    if not 2 <= len(game.forces) <= MOST_ARMIES:
        raise OrderError(f"This game has two to eight {'armies' if armies else 'sides'}.")
    if len(sides) > MOST_SIDES:
        raise OrderError(f"A game may have {MOST_SIDES} commanders.")


def new_id(name: str, taken: set[str]) -> str:
    plain = "-".join(word for word in name_words(name) if word.isascii())[:20].strip("-")
    if plain[:1].isalpha() and plain not in taken:
        return plain
    spares = (f"side-{first}{letter}" for first in ("", "a", "b") for letter in "abcdefghijklmnopq")
    return next((each for each in spares if each not in taken), "")


def set_superior(state: State, side: str, superior: str) -> None:
    if superior not in state.allies(side):
        raise OrderError(f"{state.sides[superior]} is not in the same army as {state.sides[side]}.")
    above = superior
    while above and above != side:
        above = state.superior_of(above)
    if above:
        raise OrderError(
            f"{state.sides[side]} cannot answer to {state.sides[superior]}, who is not above or beside him."
        )
    state.superiors[side] = superior


def enrol(state: State, side: Side) -> None:
    state.sides[side.id], state.armies[side.id] = side.name, side.army


def scenario_now(state: State, scenario: Scenario) -> Scenario:
    added = (
        Side(side, name, _aim_in(scenario, state.armies[side]), army=state.armies[side])
        for side, name in state.sides.items()
        if side not in scenario.side_names
    )
    return replace(scenario, sides=(*scenario.sides, *added), turn_limit=min(state.turn_limit, MOST_TURNS))


def _aim_in(scenario: Scenario, army: str) -> str:
    """A new commander has the aim that all who serve the chief share, or else the chief's."""
    chief, *others = (side.aim for side in scenario.sides if side.army == army)
    return (others[0] if len(set(others)) == 1 else "") or chief
