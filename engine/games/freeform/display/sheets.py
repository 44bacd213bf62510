"""Counters in words."""

from engine.core.contract import Unit
from engine.core.errors import OrderError
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.writer import standing_order


def roster(view: View) -> list[Unit]:
    return [Unit(each.id, each.label, each.side, _summary(view, each)) for each in view.known.values()]


def record_sheet(view: View, unit: str) -> list[str]:
    if unit not in view.known:
        raise OrderError(view.describe(unit))
    counter, board = view.known[unit], view.board
    lines = [f"{counter.title} · {view.side_name(counter.side)}", _summary(view, counter)]
    if counter.side == view.side or view.is_unveiled:
        speed = "no set speed" if counter.speed is None else f"moves {board.length(counter.speed)} a turn"
        lines.append(f"Sees {board.length(counter.sight)}, {'does not move' if counter.speed == 0 else speed}.")
        if counter.side == view.side and view.is_detached(counter):
            lines.append(f"It is over {board.length(view.command_range)} from you, so its orders go by rider.")
        if counter.commander and view.subordinates:
            lines.append(f"Answering to you: {view.side_names(view.subordinates)}.")
        if len(counter.route) > 1 and not counter.intent:
            lines.append(f"Marching by {' then '.join(map(view.place_name, counter.route))}.")
        if counter.alias != counter.id:
            lines.append(f"Other sides know it as `{counter.alias}`.")
        if counter.notes:
            lines.append(f"Notes: {counter.notes}")
    return lines


def _summary(view: View, counter: Counter) -> str:
    board, ghost = view.board, view.ghosts.get(counter.id)
    what, where = (
        f"{view.side_name(counter.side)} {'commander' if counter.commander else counter.symbol}",
        board.name(counter.at),
    )
    if ghost:
        is_heard = ghost.reported and ghost.source != view.side
        by = f" by {view.side_name(ghost.source)}" if is_heard and ghost.source not in ("", counter.side) else ""
        return f"{what}, {f'reported{by}' if is_heard else 'last seen'} at {where} {view.when(ghost.turn)}"
    strength = counter.strength and not counter.destroyed and counter.strength - counter.damage
    parts = (
        f"{what} at {where}",
        counter.facing and f"facing {counter.facing}",
        "destroyed" if counter.destroyed else "",
        f"strength {strength} of {counter.strength}" if strength else "",
        standing_order(view, counter) or (f"bound for {view.place_name(counter.route[-1])}" if counter.route else ""),
        *map(str, counter.numbers),
        *(f"has orders to act on {view.when(each.turn)}" for each in counter.pending),
        "hidden" if counter.hidden else "seen by all" if counter.public else "",
    )
    return ", ".join(filter(None, parts))
