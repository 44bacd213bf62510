"""Edits to offer the GM, each of which has been tried on a copy of the position."""

from collections.abc import Iterator
from random import Random

import msgspec

from engine.core.commands.edits import apply_edit
from engine.core.errors import OrderError
from engine.games.battletech.gm.forces import design_names
from engine.games.battletech.gm.positions import all_mechs, hideout_of, objection
from engine.games.battletech.gm.terrain import KINDS
from engine.games.battletech.gm.verbs import EDITS
from engine.games.battletech.model.board import COMPASS, distance, label
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.state import State
from engine.games.battletech.model.tables import LOC_NAMES, Loc
from engine.geometry.hexes import Hex

NEARBY = 4


def examples(state: State, random: Random) -> list[str]:
    packed = msgspec.msgpack.encode(state)

    def is_accepted(line: str) -> bool:
        try:
            return bool(apply_edit(EDITS, msgspec.msgpack.decode(packed, type=State), line))
        except OrderError:
            return False

    return list(filter(is_accepted, [*_for_mechs(state, random), *_for_table(state, random)]))


def _for_mechs(state: State, random: Random) -> Iterator[str]:
    if not (mechs := list(all_mechs(state).values())):
        return
    mover, victim, other = (random.choice(mechs) for _ in range(3))
    patient = random.choice([mech for mech in mechs if mech.health < 1 or mech.out] or mechs)
    loc = LOC_NAMES[random.choice(list(Loc))]
    yield f"move {mover.id} to {label(_spot(state, mover.side, random, mover))}"
    yield f"turn {other.id} to {random.choice(COMPASS)}"
    yield f"damage {victim.id} {random.choice((2, 5, 10, 20))} {loc}"
    yield f"damage {other.id} {random.choice(('1 pilot', '5 heat', 'engine', _equipment(other, random)))}"
    yield f"repair {patient.id}"
    yield f"repair {patient.id} {random.choice(('5', loc, 'pilot', 'heat', _equipment(patient, random)))}"
    yield f"remove {victim.id}"
    yield f"hide {random.choice(mechs).id}"
    if hidden := [mech for mech in mechs if mech.status in (Status.HELD, Status.HIDDEN)]:
        mech = random.choice(hidden)
        yield f"reveal {mech.id}" + random.choice(("", f" at {label(_spot(state, mech.side, random, mech))}"))


def _for_table(state: State, random: Random) -> Iterator[str]:
    for side in state.battle.sides:
        design, place = random.choice(design_names(state)), label(_spot(state, side, random))
        yield f"add {side} {design} at {place} facing {random.choice(COMPASS)}" + random.choice(("", "", " hidden"))
    side = random.choice(list(state.battle.sides))
    yield f"terrain {label(_spot(state, side, random))} {random.choice([*KINDS, 'water 2', 'level 2'])}"
    yield f"score {side} {random.choice(('+1', '-1')) if state.battle.breakthrough else '+20'}"
    yield f"score {side} {random.randint(0, 3) if state.battle.breakthrough else random.randint(100, 200)}"
    if (ambush := state.battle.ambush) and (hideout := state.secrets[ambush.side].hideout):
        ends = ((row, abs(row - hideout[1]) // 2) for row in (1, state.board.grid.rows))
        yield "river " + " ".join(label((max(1, hideout[0] + random.randint(-sway, sway)), row)) for row, sway in ends)


def _equipment(mech: Mech, random: Random) -> str:
    item = random.choice(mech.design.layout.items)
    return f"{item.name} {item.loc}"


def _spot(state: State, side: str, random: Random, mech: Mech | None = None) -> Hex:
    """A hex near this 'Mech or near any, and if possible one in which the side may stand."""
    places = list(state.board.grid)
    centre = mech.at if mech else random.choice([each.at for each in state.active()] or places)
    centre = centre if centre in state.board.cells else hideout_of(state) or places[0]
    near = [place for place in places if distance(place, centre) <= NEARBY]
    return random.choice([place for place in near if not objection(state, side, place)] or near)
