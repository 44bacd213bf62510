"""Counters in words."""

from engine.core.contract import Unit
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.view import View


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
