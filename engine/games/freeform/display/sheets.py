"""Counters in words, and what only the GM knows."""

from collections.abc import Iterator

from engine.core.contract import Unit
from engine.core.prose import listed
from engine.games.freeform.state import Common, Counter, State, View


def roster(view: View) -> list[Unit]:
    return [Unit(each.id, each.label, each.side, _summary(view, each)) for each in view.known.values()]


def record_sheet(view: View, unit: str) -> list[str]:
    counter, board = view.known[unit], view.board
    lines = [f"{counter.title} · {view.side_name(counter.side)}", _summary(view, counter)]
    if counter.side == view.side or view.is_unveiled:
        speed = "no set speed" if counter.speed is None else f"moves {board.length(counter.speed)} a turn"
        lines.append(f"Sees {board.length(counter.sight)}, {'does not move' if counter.speed == 0 else speed}.")
        lines += [f"Marching by {' then '.join(map(board.name, counter.route))}."] * (len(counter.route) > 1)
        lines += [f"Other sides know it as `{counter.alias}`."] * (counter.alias != counter.id)
        lines += [f"Notes: {counter.notes}"] * bool(counter.notes)
    return lines


def secrets(state: State) -> list[str]:
    board = state.board
    lines = [
        f"✉️ `{key}` from {state.sides[each.sender]} to {state.sides[each.to]}, sent on turn {each.sent}, "
        f"due with the reports of turn {each.due}: “{each.text}”"
        for key, each in state.dispatches.items()
    ]
    lines += [
        f"{each.title}: {'; '.join(facts)}" for each in state.counters.values() if (facts := [*_facts(state, each)])
    ]
    return lines + [
        f"The marker {each.name} at {board.name(each.at)} is shown only to {sides_listed(state, each.shown_to)}."
        for each in state.markers
        if each.shown_to
    ]


def sides_listed(game: Common, sides: tuple[str, ...]) -> str:
    return listed(game.sides[side] for side in sides)


def _facts(state: State, counter: Counter) -> Iterator[str]:
    if counter.alias != counter.id:
        yield f"`{counter.alias}` to other sides"
    if counter.shown_to:
        yield f"revealed to {sides_listed(state, counter.shown_to)}"
    if counter.gm_notes:
        yield counter.gm_notes


def _summary(view: View, counter: Counter) -> str:
    board, ghost = view.board, view.ghosts.get(counter.id)
    what, where = f"{view.side_name(counter.side)} {counter.symbol}", board.name(counter.at)
    if ghost:
        return f"{what}, {'reported' if ghost.reported else 'last seen'} at {where} on turn {ghost.turn}"
    parts = [f"{what} at {where}", f"facing {counter.facing}" * bool(counter.facing), "destroyed" * counter.destroyed]
    if counter.strength and not counter.destroyed:
        parts.append(f"strength {counter.strength - counter.damage} of {counter.strength}")
    if counter.route:
        parts.append(f"bound for {board.name(counter.route[-1])}")
    return ", ".join(filter(None, (*parts, "hidden" * counter.hidden, "seen by all" * counter.public)))
