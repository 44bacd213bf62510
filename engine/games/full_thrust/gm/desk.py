"""The list of edits, examples of them, and what only the GM is told."""

from collections.abc import Iterator
from random import Random

from engine.core.commands.edit_words import read_score
from engine.core.commands.edits import Edit
from engine.core.reports.prose import backticked
from engine.games.full_thrust.designs import Kind
from engine.games.full_thrust.form import MAX_SHIPS
from engine.games.full_thrust.gm import fleets, harm, placing
from engine.games.full_thrust.gm.reading import call_sign, is_hidden
from engine.games.full_thrust.orders.writer import steer_text
from engine.games.full_thrust.state import Fate, Secrets, Ship, State, Step
from engine.games.full_thrust.victory import earned_points, score_line, victory_points


def _score(state: State, text: str) -> str:
    side, total = read_score(state.battle.side_names, text, lambda side: victory_points(state, side))
    state.gm_points[side] = total - earned_points(state, side)
    return f"{score_line(state)}."


EDITS = (
    Edit("move", "`move SHIP to X,Y`, with any `facing 3` and `speed 8`, places a ship or a missile", placing.move),
    Edit("turn", "`turn SHIP to 3` sets its course", placing.turn),
    Edit("damage", "`damage SHIP 5` takes hull, and `damage SHIP A1 drive` knocks systems out", harm.damage),
    Edit("repair", "`repair SHIP` mends all; `repair SHIP 5` or `repair SHIP A1` mends that much", harm.repair),
    Edit("add", "`add SIDE DESIGN at X,Y`, then any of `facing 3`, `speed 8`, `hidden`, `named NAME`", fleets.add),
    Edit("remove", "`remove SHIP` takes it out as if it had never been there", fleets.remove),
    Edit("hide", "`hide SHIP` holds it off the table, known only to its side", fleets.hide),
    Edit("reveal", "`reveal SHIP`, or `reveal SHIP at X,Y`, brings a hidden ship on", fleets.reveal),
    Edit("terrain", "`terrain` has no meaning in deep space", placing.terrain),
    Edit("score", "`score SIDE 40`, `+10` or `-10` sets or changes its victory points", _score),
)


def examples(state: State, random: Random) -> list[str]:
    side, ships = random.choice(list(state.battle.fleets)), state.every_ship()
    lines = [f"score {side} {random.choice(('', '+'))}{random.randint(1, 50)}"]
    hidden, gone = [ship for ship in ships if is_hidden(state, ship)], [ship for ship in ships if ship.fate]
    for group in (state.afloat(), hidden, gone):
        for ship in random.sample(group, min(1, len(group))):
            lines += _ship_examples(state, ship, random)
    for missile in random.sample(state.flying(), min(1, len(state.flying()))):
        lines += [f"move {missile.id} to {_place(state, side, random)}", f"remove {missile.id}"]
    if sum(ship.side == side for ship in ships) < MAX_SHIPS:
        design = fleets.typable(random.choice(fleets.designs_of(state)))
        line = f"add {side} {design} at {_place(state, side, random)} facing {random.randint(1, 12)}"
        lines += [line, f"{line} hidden"]
    return lines


def _ship_examples(state: State, ship: Ship, random: Random) -> Iterator[str]:
    place, hidden = _place(state, ship.side, random), is_hidden(state, ship)
    yield from (f"remove {ship.id}", f"repair {ship.id}")
    if ship.fate is not Fate.DESTROYED:
        yield f"move {ship.id} to {place} facing {random.randint(1, 12)}"
    if ship.fate:
        return
    yield f"turn {ship.id} to {random.randint(1, 12)}"
    yield f"reveal {ship.id} at {place}" if hidden else f"hide {ship.id}"
    if ship.hull > hidden:
        yield f"damage {ship.id} {random.randint(1, ship.hull - hidden)}"
    if working := [system.label for kind in Kind for system in ship.working(kind)]:
        yield f"damage {ship.id} {random.choice(working)}"
    if ship.lost or ship.spent:
        yield f"repair {ship.id} {random.choice(ship.lost + ship.spent)}"


def _place(state: State, side: str, random: Random) -> str:
    area = (state.step is Step.DEPLOY and state.battle.fleets[side].zone) or state.battle.table
    x, y = area.nearest((round(random.uniform(area.left, area.right)), round(random.uniform(area.bottom, area.top))))
    return f"{x:.9g},{y:.9g}"


def secrets(state: State) -> list[str]:
    names = state.battle.side_names
    lines = [f"{names[side]}: {line}" for side, own in state.secrets.items() for line in _secrets(state, side, own)]
    return lines + [
        f"{names[side]} has {points:+} points from you." for side, points in state.gm_points.items() if points
    ]


def _secrets(state: State, side: str, own: Secrets) -> Iterator[str]:
    for ship in own.hidden.values():
        yield f"{call_sign(ship)} is hidden {placing.stance_text(state, ship)}."
    for ship in state.afloat(side):
        orders = [steer_text(own.steering[ship.id])] if ship.id in own.steering else []
        orders += [f"target {', '.join(own.targets[ship.id][:8])}"] if ship.id in own.targets else []
        orders += ["ecm"] * (ship.id in own.ecm)
        if orders:
            yield f"{call_sign(ship)} is under {backticked(orders)}."
    for missile in state.flying(side):
        quarry = "".join(f", and homes on {target}" for target in own.targets.get(missile.id, ()))
        yield f"the warhead of {missile.id} is {own.warheads[missile.id].value}{quarry}."
