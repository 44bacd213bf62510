"""What a counter carries from battle to battle, and where it stands in the next."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import cycle

from msgspec import Struct
from msgspec.structs import asdict, replace

from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.forces.members import Member
from engine.core.scenario.forms import read_form
from engine.core.scenario.references import find_side
from engine.games.freeform.model.ground.boards import Board
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.numbers import Number
from engine.games.freeform.model.state import State
from engine.games.freeform.scenario.forces import is_id
from engine.games.freeform.scenario.schema import CounterForm, Setup
from engine.geometry.table import advance

_EDGES = ("W", "E", "N", "S", "NW", "SE", "NE", "SW")
"""Where each army gathers, if nothing else says."""


class Carried(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A member's `data`, with the keys of a scenario's counter. Its name is its label, and its key its id."""

    symbol: str = ""
    at: str = ""
    sight: float | None = None
    speed: float | None = None
    strength: int | None = None
    damage: int = 0
    notes: str = ""
    gm_notes: str = ""
    hidden: bool = False
    commander: bool = False
    numbers: tuple[Number, ...] = ()


def carried_by(member: Member) -> Carried:
    return read_form(deepcopy(member.data), Carried, ("data",))


def with_brought(setup: Setup, state: State, brought: Mapping[str, Sequence[Member]]) -> Setup:
    """The set-up with each brought force in place of its side's counters, in the order of its members."""
    if not brought:
        return setup
    sides = [find_side(state.sides, form.side) or find_side(state.forces, form.side) for form in setup.counters]
    forms = [form for form, side in zip(setup.counters, sides, strict=True) if side not in brought]
    taken = {key_of(text) for form in forms for text in (form.id, form.alias, form.label)}
    taken |= {key_of(member.name) for members in brought.values() for member in members}
    for side in filter(brought.__contains__, state.sides):
        listed = [form for form, each in zip(setup.counters, sides, strict=True) if each == side]
        for member, form in zip(brought[side], _placed(state, side, brought[side], listed), strict=True):
            forms.append(
                replace(form, id=member.key) if is_id(member.key) and member.key.lower() not in taken else form
            )
            taken.add(member.key.lower())
    return replace(setup, counters=tuple(forms))


def _placed(state: State, side: str, members: Sequence[Member], listed: list[CounterForm]) -> list[CounterForm]:
    """Each stands in for the listed counter with its label, or else takes the listed places in turn."""
    board, free, forms = state.board, list(listed), list[CounterForm]()
    namesakes = [_take(free, member.name) for member in members]
    places = cycle(form.at for form in free or listed)
    for member, namesake in zip(members, namesakes, strict=True):
        form = CounterForm(side, member.name, **asdict(carried_by(member)))
        if any(each.commander or (each.symbol == "hq" and side in state.armies) for each in forms):
            form = replace(form, commander=False)
        if isinstance(board, Cells) and form.sight:
            form = replace(form, sight=round(form.sight))
        if namesake:
            shown = {"public": namesake.public and not form.hidden, "shown_to": namesake.shown_to}
            forms.append(replace(form, at=namesake.at, facing=namesake.facing, **shown))
        else:
            forms.append(replace(form, at=next(places, "") or _if_on(board, form.at) or _edge(state, side)))
    return forms


def _take(forms: list[CounterForm], label: str) -> CounterForm | None:
    return next((forms.pop(at) for at, form in enumerate(forms) if key_of(form.label) == key_of(label)), None)


def _if_on(board: Board, typed: str) -> str:
    with suppress(OrderError):
        return board.name(board.checked(board.parse(typed)))
    return ""


def _edge(state: State, side: str) -> str:
    board, edge = state.board, _EDGES[list(state.forces).index(state.allies(side)[0])]
    (x, y), (east, north) = board.table.centre, advance((0, 0), board.headings[edge], 0.45)
    return board.name(board.nearest((x + east * board.table.width, y + north * board.table.height)))
