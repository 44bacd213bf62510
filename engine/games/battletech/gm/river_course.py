"""The referee's job in Deep Trouble: drawing a winding river through the ambusher's hex.

The east bank moves at most one column from row to row, as it does when the dice draw it.
"""

from collections import defaultdict
from itertools import pairwise

from engine.core.errors import OrderError
from engine.games.battletech.gm.consistency import require_hideout
from engine.games.battletech.model import river
from engine.games.battletech.model.battle import Ambush
from engine.games.battletech.model.board import ahead, distance, label
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.state import State
from engine.geometry.hexes import Hex

Course = tuple[int, ...]
Fact = tuple[Hex, int]
"""A hex, and the depth that it must have."""


def draw(state: State, hexes: tuple[Hex, ...] = ()) -> str:
    """With no hexes it runs straight."""
    ambush, hideout = _ambush_of(state)
    straight = ((hideout[0], row) for row in range(1, state.board.grid.rows + 1))
    marks = sorted({hideout, *(hexes or straight)}, key=lambda place: place[::-1])
    _check_marks(state, marks, hideout)
    _lay(state, ambush, hideout, marks, _joined(marks, state.board.grid.rows))
    if state.battle.river_winds:
        return f"{bank_line(state)} No player is told."
    return (
        f"{bank_line(state)} Without the option river=winding, {state.battle.sides[ambush.side]} knows the whole river "
        "and so sees the new one. The enemy is told nothing."
    )


def move_hideout(state: State, ambusher: Mech, place: Hex) -> str:
    """The river goes with it, keeping its shape as far as it can."""
    ambush, hideout = _ambush_of(state)
    if place[0] > ambush.last_hideout or state.holder(place) or state.board.unsounded.cells[place] != river.FLOOD:
        raise OrderError(
            f"{ambusher.name} hides in a free hex of open water, in columns 01 to {ambush.last_hideout:02}."
        )
    shift = place[0] - state.east_bank[place[1] - 1]
    _lay(state, ambush, place, [place], tuple(column + shift for column in state.east_bank))
    state.secrets[ambusher.side].hideout = place
    return f"{ambusher.name} now hides in {label(place)}, not {label(hideout)}. {bank_line(state)}"


def bank_line(state: State) -> str:
    hexes = " ".join(label((column, row)) for row, column in enumerate(state.east_bank, 1))
    return f"The river's east bank runs {hexes}."


def _ambush_of(state: State) -> tuple[Ambush, Hex]:
    require_hideout(state)
    if not (ambush := state.battle.ambush) or not (hideout := state.secrets[ambush.side].hideout):
        raise OrderError("Only a scenario with an ambush has a hidden river. Here, give `terrain 0805 0806 water 2`.")
    return ambush, hideout


def _check_marks(state: State, marks: list[Hex], hideout: Hex) -> None:
    if any(column > (last := state.board.grid.columns - 2) for column, _ in marks):
        raise OrderError(f"The east bank must keep to columns 01 to {last:02}.")
    for north, south in pairwise(marks):
        if abs(south[0] - north[0]) > south[1] - north[1]:
            raise OrderError(
                f"The east bank has one hex in each row and moves at most one column a row, so it cannot join "
                f"{label(north)} to {label(south)}. It must also pass the ambusher's hex, {label(hideout)}."
            )


def _joined(marks: list[Hex], rows: int) -> Course:
    """Straight lines between the marks, and due north and south beyond them."""
    columns = [marks[0][0]] * marks[0][1]
    for (start, top), (end, bottom) in pairwise(marks):
        columns += [start + round((end - start) * step / (bottom - top)) for step in range(1, bottom - top + 1)]
    return (*columns, *[columns[-1]] * (rows - len(columns)))


def _facts(state: State, hideout: Hex) -> list[Fact]:
    """All that anyone has found, and what the ambusher sees from this hex."""
    true, plain = river.depths(state, state.east_bank), state.board.unsounded.cells
    trodden = (place for mech in state.active() for place in (mech.at, *mech.trail))
    facts = [(at, true.get(at, river.SHALLOWS)) for at in (*dict(state.board.soundings), *state.waded, *trodden)]
    if state.battle.river_winds:
        near = river.around(state, hideout)
        facts += [(at, near.get(at, river.SHALLOWS)) for at in (ahead(hideout, way) for way in range(6))]
    return [fact for fact in dict.fromkeys(facts) if plain.get(fact[0]) == river.FLOOD]


def _lay(state: State, ambush: Ambush, hideout: Hex, marks: list[Hex], wanted: Course) -> None:
    facts, width = _facts(state, hideout), ambush.river_width
    course = _nearest_course(wanted, marks, facts, width, state.board.grid.columns - 2)
    if course is None:
        misfits = (fact for fact in facts if river.depth_in(wanted, width, fact[0]) != fact[1])
        nearest = sorted(misfits, key=lambda fact: min(distance(fact[0], mark) for mark in marks))
        example = "".join(f", such as depth {depth} in {label(place)}" for place, depth in nearest[:1])
        raise OrderError(f"No such river agrees with what the players have found or can see{example}. Try other hexes.")
    state.east_bank = list(course)


def _nearest_course(wanted: Course, marks: list[Hex], facts: list[Fact], width: int, last: int) -> Course | None:
    """Through the marks, and true to the facts. A row's depths hang only on its own bank and the two beside it."""
    by_row: defaultdict[int, list[Fact]] = defaultdict(list)
    for fact in facts:
        by_row[fact[0][1]].append(fact)

    def fits(course: Course, row: int) -> bool:
        return all(river.depth_in(course, width, place) == depth for place, depth in by_row[row])

    best: list[tuple[int, Course]] = [(0, ())]
    for row, aim in enumerate(wanted, 1):
        columns = [each for each in range(1, last + 1) if all(abs(each - x) <= abs(row - y) for x, y in marks)]
        grown = (
            (cost + abs(column - aim), (*course, column))
            for cost, course in best
            for column in columns
            if not course or abs(column - course[-1]) <= 1
        )
        sound = sorted((each for each in grown if fits(each[1], row - 1)), reverse=True)
        best = list({course[-2:]: (cost, course) for cost, course in sound}.values())
    return next((course for _, course in sorted(best) if fits(course, len(wanted))), None)
