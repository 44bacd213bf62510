"""The GM sets the game up: the scenario is opened as a position, edited, and written back."""

import re
from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict, replace

from engine.core.commands.gm_language import EditLanguage
from engine.core.commands.slots.values import Number
from engine.core.commands.verbs import Verb
from engine.core.commands.words import name_words
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.core.scenario.references import find_side
from engine.core.scenario.schema import Scenario, Side
from engine.games.freeform.gm import grid, score
from engine.games.freeform.gm.slots import SLOTS
from engine.games.freeform.gm.verbs import ANY_TIME, IN_PLAY, apply_edits, refusing
from engine.games.freeform.model.state import State
from engine.games.freeform.model.text import as_name, as_text
from engine.games.freeform.scenario.setup import check_sides, opening, setup_of

LONGEST_EDIT = 750
"""In characters, so that a whole briefing fits."""
NO_AIM = "As the GM tells you."


class Lobby(State, kw_only=True):
    briefing: str
    entries: dict[str, Side]
    """The scenario's own, by side."""


def prepare(scenario: Scenario, lines: Sequence[str]) -> tuple[Scenario, list[str]]:
    entries = {side.id: side for side in scenario.sides}
    lobby = Lobby(**asdict(opening(scenario)), briefing=scenario.briefing, entries=entries)
    done = apply_edits(lobby, [lines if isinstance(lines, str) else "\n".join(lines)], partial(_apply, lobby))
    sides = tuple(_with_seats_kept(side, lobby) for side in lobby.entries.values())
    told = replace(scenario, title=lobby.title, briefing=lobby.briefing, turn_limit=lobby.turn_limit, sides=sides)
    return replace(told, setup=setup_of(lobby)), done


def _apply(lobby: Lobby, line: str) -> str:
    try:
        if len(line) > LONGEST_EDIT:
            raise OrderError(f"An edit may have {LONGEST_EDIT} characters; this one has {len(line)}.")
        return _EDITS.apply(lobby, line)
    except OrderError as error:
        raise OrderError(str(error)).about(line) from None


def _with_seats_kept(side: Side, state: State) -> Side:
    own = {counter.id for counter in state.counters.values() if counter.side == side.id}
    return replace(side, seats=tuple(tuple(unit for unit in seat if unit in own) for seat in side.seats))


def _name_sides(lobby: Lobby, text: str) -> str:
    """A side that is named again keeps all that it has. If as many are named as before, the others are renamed."""
    parts = re.split(r"[,;|\t]", text) if re.search(r"[,;|\t]", text) else re.split(r" and | vs?\.? ", text)
    typed = [part for part in (parts if parts[1:] else text.split()) if part.strip()]
    names = [as_name(re.sub(r"^\s*and ", "", part).rstrip(". "), "A side's name") for part in typed]
    before = [find_side(lobby.sides, name) for name in names]
    spare = [side for side in lobby.sides if side not in before] if len(names) == len(lobby.sides) else []
    sides: dict[str, Side] = {}
    heirs = {}
    for name, old in zip(names, before, strict=True):
        side = old or _new_id(name, {*sides, *filter(None, before)})
        if side in sides or name_words(name) in (name_words(each.name) for each in sides.values()):
            raise OrderError(f"{name} is named twice.")
        if forerunner := old or (spare.pop(0) if spare else None):
            heirs[forerunner] = side
        sides[side] = replace(lobby.entries[forerunner], id=side, name=name) if forerunner else Side(side, name, NO_AIM)
    check_sides({side.id: side.name for side in sides.values()})
    _hand_over(lobby, heirs)
    lobby.entries, lobby.sides = sides, {side.id: side.name for side in sides.values()}
    return f"The sides are {listed(names)}."


def _new_id(name: str, taken: set[str]) -> str:
    plain = "-".join(word for word in name_words(name) if word.isascii())[:20].strip("-")
    spares = (f"side-{letter}" for letter in "abcdefghijklmnopq")
    return (
        plain
        if plain[:1].isalpha() and plain not in taken
        else next((each for each in spares if each not in taken), "")
    )


def _hand_over(state: State, heirs: dict[str, str]) -> None:
    def passed_on(sides: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(heirs[side] for side in sides if side in heirs)

    for each in state.counters.values():
        if each.side in state.sides and each.side not in heirs:
            raise OrderError(
                f"{state.sides[each.side]} still has {each.title}. Remove it, or `set {each.id} side SIDE`."
            )
        state.counters[each.id] = replace(each, side=heirs.get(each.side, each.side), shown_to=passed_on(each.shown_to))
    kept = [each for each in state.markers if not each.shown_to or passed_on(each.shown_to)]
    state.markers = [replace(each, shown_to=passed_on(each.shown_to)) for each in kept]
    state.scores = {heirs[side]: points for side, points in state.scores.items() if side in heirs}


def _set_title(lobby: Lobby, text: str) -> str:
    lobby.title = as_name(text, "A title")
    return f"The title is {lobby.title}."


def _set_briefing(lobby: Lobby, text: str = "") -> str:
    briefing = f"{lobby.briefing} {text[1:].strip()}" if text.startswith("+") else text
    lobby.briefing = as_text(briefing, "The briefing", 700)
    return f"The briefing has {len(lobby.briefing)} characters, and everyone can read it."


def _set_aim(lobby: Lobby, side: str, text: str = "") -> str:
    entry = lobby.entries[side] = replace(lobby.entries[side], aim=as_text(text, "An aim", 200) or NO_AIM)
    return f"The aim of {entry.name}, which everyone can read: {entry.aim}"


_TURNS = {"turns": Number("the last turn", 1, 200, unit="turn")}
_OWN = (
    Verb("sides", "sides {text}", _name_sides, "names two to eight, as in `sides Red, Blue, Green`"),
    Verb("title", "title {text}", _set_title, "names the game"),
    Verb("briefing", "briefing [{text}]", _set_briefing, "is for everyone; `briefing + TEXT` adds to it"),
    Verb("aim", "aim {side} [{text:words}]", _set_aim, "is shown in the lobby"),
    Verb("turns", ("turns {turns}", "turn limit {turns}"), score.set_turn_limit, "sets the turn limit", _TURNS),
    Verb("grid", "grid {text}", grid.set_grid, "is `grid hex 20x15`, `grid square 12x8` or `grid none`"),
    Verb("scale", "scale {text}", grid.set_scale, "is `scale 2 km per hex` or `scale 40 km wide`"),
)
_TOO_SOON = refusing([*(verb.name for verb in IN_PLAY), "result"], "That edit is for once the game has started.")
_EDITS = EditLanguage[Lobby]((*_OWN, *ANY_TIME, *_TOO_SOON), SLOTS)
PREPARATION = tuple(each.usage for each in _EDITS)
