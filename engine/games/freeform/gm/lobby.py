"""The GM sets the game up: the scenario is opened as a position, edited, and written back."""

import re
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.core.commands.edits import Edit, apply_edit, split_edits, verb_of
from engine.core.commands.words import MAX_ORDER_LENGTH, name_words
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.core.scenario.references import find_side
from engine.core.scenario.schema import Scenario, Side
from engine.games.freeform.gm import grid, score
from engine.games.freeform.gm.paste.columns import fits_header
from engine.games.freeform.gm.paste.rows import cells_of, has_side_and_number
from engine.games.freeform.gm.phrases import leading_side
from engine.games.freeform.gm.verbs import ANY_TIME, IN_PLAY, rows_or_refusal
from engine.games.freeform.model.state import State
from engine.games.freeform.model.text import as_name, as_text
from engine.games.freeform.scenario.setup import check_sides, opening, setup_of

NO_AIM = "As the GM tells you."


class Lobby(Struct):
    state: State
    briefing: str
    sides: dict[str, Side]


def prepare(scenario: Scenario, lines: Sequence[str]) -> tuple[Scenario, list[str]]:
    lobby = Lobby(opening(scenario), scenario.briefing, {side.id: side for side in scenario.sides})
    text = lines if isinstance(lines, str) else "\n".join(lines)
    state = lobby.state
    done = [_apply(lobby, line) for line in _split(state, text)]
    sides = tuple(_with_seats_kept(side, state) for side in lobby.sides.values())
    told = replace(scenario, title=state.title, briefing=lobby.briefing, turn_limit=state.turn_limit, sides=sides)
    return replace(told, setup=setup_of(state)), done


def _apply(lobby: Lobby, line: str) -> str:
    """Under a header, a row may begin with a label such as Secret Police or Courier."""
    state = lobby.state
    if len(line) <= MAX_ORDER_LENGTH and fits_header(state, cells_of(state, line)):
        return apply_edit([_ROWS], state, line)
    return apply_edit(_EDITS, lobby, line)


def _split(state: State, text: str) -> list[str]:
    """In a text of one line, semicolons part the cells of a row only if no whole row lies between them."""
    lines = split_edits(text)
    if len(text.strip().splitlines()) > 1 or len(text) > MAX_ORDER_LENGTH or verb_of(text)[0] in _VERBS:
        return lines
    is_more = any(has_side_and_number(state, cells_of(state, line)) for line in lines[1:])
    return lines if is_more else [text.strip()]


def _with_seats_kept(side: Side, state: State) -> Side:
    own = {counter.id for counter in state.counters.values() if counter.side == side.id}
    return replace(side, seats=tuple(tuple(unit for unit in seat if unit in own) for seat in side.seats))


def _name_sides(lobby: Lobby, text: str) -> str:
    """A side that is named again keeps all that it has. If as many are named as before, the others are renamed."""
    parts = re.split(r"[,;|\t]", text) if re.search(r"[,;|\t]", text) else re.split(r" and | vs?\.? ", text)
    typed = [part for part in (parts if parts[1:] else text.split()) if part.strip()]
    names = [as_name(re.sub(r"^\s*and ", "", part).rstrip(". "), "A side's name") for part in typed]
    state, before = lobby.state, [find_side(lobby.state.sides, name) for name in names]
    spare = [side for side in state.sides if side not in before] if len(names) == len(state.sides) else []
    sides: dict[str, Side] = {}
    heirs = {}
    for name, old in zip(names, before, strict=True):
        side = old or _new_id(name, {*sides, *filter(None, before)})
        if side in sides or name_words(name) in (name_words(each.name) for each in sides.values()):
            raise OrderError(f"{name} is named twice.")
        if forerunner := old or (spare.pop(0) if spare else None):
            heirs[forerunner] = side
        sides[side] = replace(lobby.sides[forerunner], id=side, name=name) if forerunner else Side(side, name, NO_AIM)
    check_sides({side.id: side.name for side in sides.values()})
    _hand_over(state, heirs)
    lobby.sides, state.sides = sides, {side.id: side.name for side in sides.values()}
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
    lobby.state.title = as_name(text, "A title")
    return f"The title is {lobby.state.title}."


def _set_briefing(lobby: Lobby, text: str) -> str:
    briefing = f"{lobby.briefing} {text[1:].strip()}" if text.startswith("+") else text
    lobby.briefing = as_text(briefing, "The briefing", 700)
    return f"The briefing has {len(lobby.briefing)} characters, and everyone can read it."


def _set_aim(lobby: Lobby, text: str) -> str:
    side, aim = leading_side(lobby.state, text)
    lobby.sides[side] = replace(lobby.sides[side], aim=as_text(aim, "An aim", 200) or NO_AIM)
    return f"The aim of {lobby.sides[side].name}, which everyone can read: {lobby.sides[side].aim}"


def _on_state(apply: Callable[[State, str], str]) -> Callable[[Lobby, str], str]:
    return lambda lobby, text: apply(lobby.state, text)


def _turn(lobby: Lobby, text: str) -> str:
    """`turn limit 12` begins with the verb that turns a counter."""
    if limit := re.fullmatch(r"(?i)limit\W+(\d.*)", text):
        return score.set_turn_limit(lobby.state, limit[1])
    return apply_edit(ANY_TIME, lobby.state, f"turn {text}")


def _too_soon(_: Lobby, text: str) -> str:
    raise OrderError("That edit is for once the game has started.")


_OWN: tuple[Edit[Lobby], ...] = (
    Edit("sides", "`sides Red, Blue, Green` names two to eight sides", _name_sides),
    Edit("title", "`title TEXT` names the game", _set_title),
    Edit("briefing", "`briefing TEXT` is for everyone; `briefing + TEXT` adds to it", _set_briefing),
    Edit("aim", "`aim SIDE: TEXT` is shown in the lobby", _set_aim),
    Edit("turns", "`turns 12` sets the turn limit", _on_state(score.set_turn_limit)),
    Edit("grid", "`grid hex 20x15`, `grid square 12x8` or `grid none`", _on_state(grid.set_grid)),
    Edit("scale", "`scale 2 km per hex` or `scale 40 km wide`", _on_state(grid.set_scale)),
)
_VERBS = [edit.verb for edit in _OWN] + [edit.verb for edit in ANY_TIME]
_ROWS = rows_or_refusal(_VERBS)
_EDITS: tuple[Edit[Lobby], ...] = (
    *_OWN,
    *(Edit(edit.verb, edit.usage, _on_state(edit.apply)) for edit in (*ANY_TIME, _ROWS)),
    *(Edit(verb, "", _too_soon) for verb in (*(edit.verb for edit in IN_PLAY), "result")),
    Edit("turn", "", _turn),
)
PREPARATION = tuple(edit.usage for edit in _EDITS if edit.usage)
