"""The GM sets the game up: the scenario is opened as a position, edited, and written back.

Any counters that were brought are a part of the set-up from then on.
"""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict, replace

from engine.core.commands.gm_language import EditLanguage
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError
from engine.core.scenario.schema import Scenario, Side
from engine.games.freeform.gm import grid
from engine.games.freeform.gm.campaign.sides import NO_AIM, Lobby, name_army, name_sides
from engine.games.freeform.gm.slots import SLOTS
from engine.games.freeform.gm.verbs import ANY_TIME, IN_PLAY, apply_edits, refusing
from engine.games.freeform.model.state import State
from engine.games.freeform.model.text import as_name, as_text
from engine.games.freeform.scenario.armies import scenario_now
from engine.games.freeform.scenario.setup import opening, setup_of

LONGEST_EDIT = 750
"""In characters, so that a whole briefing fits."""


def prepare(scenario: Scenario, lines: Sequence[str]) -> tuple[Scenario, list[str]]:
    entries = {side.id: side for side in scenario.sides}
    lobby = Lobby(**asdict(opening(scenario)), briefing=scenario.briefing, entries=entries)
    done = apply_edits(lobby, [lines if isinstance(lines, str) else "\n".join(lines)], partial(_apply, lobby))
    sides = tuple(_with_seats_kept(side, lobby) for side in lobby.entries.values())
    told = replace(scenario, title=lobby.title, briefing=lobby.briefing, sides=sides)
    return replace(scenario_now(lobby, told), setup=setup_of(lobby), forces={}), done


def _apply(lobby: Lobby, line: str) -> str:
    try:
        if len(line) > LONGEST_EDIT:
            raise OrderError(f"An edit may have {LONGEST_EDIT} characters; this one has {len(line)}.")
        done = _EDITS.apply(lobby, line)
        for side in [side for side in lobby.sides if side not in lobby.entries]:
            aim = lobby.entries[lobby.allies(side)[0]].aim
            lobby.entries[side] = Side(side, lobby.sides[side], aim, army=lobby.armies[side])
        return done
    except OrderError as error:
        raise OrderError(str(error)).about(line) from None


def _with_seats_kept(side: Side, state: State) -> Side:
    own = {counter.id for counter in state.counters.values() if counter.side == side.id}
    return replace(side, seats=tuple(tuple(unit for unit in seat if unit in own) for seat in side.seats))


def _set_title(lobby: Lobby, text: str) -> str:
    lobby.title = as_name(text, "A title")
    return f"The title is {lobby.title}."


def _set_briefing(lobby: Lobby, text: str = "") -> str:
    briefing = f"{lobby.briefing} {text[1:].strip()}" if text.startswith("+") else text
    lobby.briefing = as_text(briefing, "The briefing", 700)
    return f"The briefing has {len(lobby.briefing)} characters, and everyone can read it."


def _set_aim(lobby: Lobby, side: str, text: str = "") -> str:
    """A chief's aim goes to all of his army who shared the last one."""
    aim, old, army = as_text(text, "An aim", 200) or NO_AIM, lobby.entries[side].aim, lobby.allies(side)
    for each in army if side == army[0] else [side]:
        if lobby.entries[each].aim == old:
            lobby.entries[each] = replace(lobby.entries[each], aim=aim)
    return f"The aim of {lobby.sides[side]}, which everyone can read: {aim}"


_OWN = (
    Verb("sides", "sides {text}", name_sides, "names two to eight, as in `sides Red, Blue, Green`"),
    Verb("title", "title {text}", _set_title, "names the game"),
    Verb("briefing", "briefing [{text}]", _set_briefing, "is for everyone; `briefing + TEXT` adds to it"),
    Verb("aim", "aim {side} [{text:words}]", _set_aim, "is shown in the lobby"),
    Verb("army", "army {text}", name_army, "makes a chain of command, as in `army North: Adler, Brandt, Claus`"),
    Verb("grid", "grid {text}", grid.set_grid, "is `grid hex 20x15`, `grid square 12x8` or `grid none`"),
    Verb("scale", "scale {text}", grid.set_scale, "is `scale 2 km per hex` or `scale 40 km wide`"),
)
_TOO_SOON = refusing([*(verb.name for verb in IN_PLAY), "result"], "That edit is for once the game has started.")
_EDITS = EditLanguage[Lobby]((*_OWN, *ANY_TIME, *_TOO_SOON), SLOTS)
PREPARATION = tuple(each.usage for each in _EDITS)
