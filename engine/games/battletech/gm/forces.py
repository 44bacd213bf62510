"""The edits `add` and `remove`."""

import re

from engine.core.commands.edit_words import read_alone, split_name, take_amount
from engine.core.commands.edits import expect_end, take_side
from engine.core.commands.words import Words, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean, listed
from engine.games.battletech.gm.ids import secret_id
from engine.games.battletech.gm.positions import all_mechs, pose, require_hideout, take_mech
from engine.games.battletech.gm.visibility import bring_on, hold, lift
from engine.games.battletech.model.ambush import facing_the_enemy
from engine.games.battletech.model.board import GRID
from engine.games.battletech.model.designs import Design
from engine.games.battletech.model.state import State
from engine.games.battletech.orders.places import take_facing, take_hex
from engine.games.battletech.scenario.forces import new_mech
from engine.games.battletech.scenario.schema import MAX_MECHS, WORST_SKILL, MechEntry
from engine.games.battletech.scenario.stock import designs_called, stock_designs


def add(state: State, text: str) -> str:
    order, name = split_name(text)
    if key_of(name) in (key_of(each) for mech in all_mechs(state).values() for each in (mech.id, mech.name) if name):
        raise OrderError(f"A 'Mech is called {name} already. Choose another name.")
    side = take_side(state.battle.sides, words := Words(order))
    if room_for(state, side) < 1:
        raise OrderError(f"A side may have {MAX_MECHS} 'Mechs, counting wrecks and hidden ones. `remove` one first.")
    design, place = _take_design(state, words), take_hex(words, state.board.grid)
    entry = MechEntry(secret_id(state, side), name or design.chassis, "")
    mech, is_hidden = new_mech(entry, side, design), False
    mech.at, mech.facing = place, facing_the_enemy(state, side, place)
    while words:
        words.accept(",")
        if (facing := take_facing(words)) is not None:
            mech.facing = facing
        elif words.accept("gunnery"):
            mech.gunnery = take_amount(words, "gunnery", 0, WORST_SKILL)
        elif words.accept("piloting"):
            mech.piloting = take_amount(words, "piloting", 0, WORST_SKILL)
        elif words.accept("hidden"):
            is_hidden = True
        else:
            expect_end(words)
    if is_hidden:
        hold(state, mech)
        return f"{mech.name} (`{mech.id}`) is held off the table at {pose(mech)}, until `reveal {mech.id}`."
    bring_on(state, mech, place)
    return f"{mech.name} (`{mech.id}`, {design.name}) joins {state.battle.sides[side]} in {pose(mech)}."


def room_for(state: State, side: str) -> int:
    return MAX_MECHS - sum(mech.side == side for mech in all_mechs(state).values())


def own_designs(state: State) -> list[Design]:
    return [*state.spare_designs, *(mech.design for mech in all_mechs(state).values())]


def design_names(state: State) -> list[str]:
    return sorted({design.name for design in (*own_designs(state), *stock_designs())})


def _take_design(state: State, words: Words) -> Design:
    """It runs up to the last four digits, since a model may have four of its own."""
    cut = max((n for n, word in enumerate(words.rest) if GRID.parse(word)), default=len(words.rest))
    typed = re.sub(r"^an? | (at|in|to)$", "", " ".join(words.take() for _ in range(cut)))
    found = designs_called(typed, own_designs(state))
    if len(found) > 1:
        raise OrderError(f"That could be {listed((f'`{design.name}`' for design in found), 'or')}. Say which.")
    if not found:
        known = design_names(state)
        hint = did_you_mean(typed, [*known, *(word for name in known for word in name.split())])
        raise OrderError(
            f"Name a design and then a hex, as in `Stinger at 0805`.{hint} There are {listed(known[:30])}."
        )
    return found[0]


def remove(state: State, text: str) -> str:
    mech = read_alone(take_mech, state, text)
    if mech is state.ambusher:
        require_hideout(state)
    if not state.held.pop(mech.id, None):
        lift(state, mech)
    if mech.design not in (*stock_designs(), *state.spare_designs):
        state.spare_designs.append(mech.design)
    return f"{mech.name} is out of the game."
