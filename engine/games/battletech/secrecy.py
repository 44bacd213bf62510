"""Who knows what. Secret are standing orders, the ambusher's hex, and the river where nobody has found it."""

from random import Random

from engine.games.battletech import river
from engine.games.battletech.board import Board
from engine.games.battletech.mech import Mode
from engine.games.battletech.plan import Move
from engine.games.battletech.state import Standing, State, Table, View
from engine.geometry.hexes import Hex


def view_of(state: State, viewer: str | None) -> View:
    own = state.secrets[viewer] if viewer else Standing()
    return View(
        battle=state.battle,
        board=known_board(state, own.lair),
        mechs=state.mechs,
        turn=state.turn,
        step=state.step,
        activations=state.activations,
        activation=state.activation,
        auto_fire=state.auto_fire,
        tracers=state.tracers,
        limbs=state.limbs,
        alarm=state.alarm,
        risen_at=state.risen_at,
        side=viewer or "",
        own=own,
    )


def known_board(table: Table, lair: Hex | None) -> Board:
    """The map for someone who knows this hex of the east bank. A straight river follows from it."""
    if lair is None:
        return table.board
    if table.battle.options.river == "winding":
        return table.board.sounded({lair: river.BANK})
    return river.charted(table, [lair[0]] * table.board.grid.rows)


def scramble(state: State, viewer: str | None, random: Random) -> None:
    """Decide again all that another side has decided in secret, and all that the referee has."""
    ambush = state.battle.ambush
    lair = state.secrets[ambush.side].lair if ambush else None
    for side in state.secrets:
        if side != viewer:
            state.secrets[side] = _other_orders(state, side, random)
    if ambush and lair:
        if viewer != ambush.side:
            free = [at for at in state.board.grid if at[0] <= ambush.west_area and not state.holder(at)]
            lair = state.secrets[ambush.side].lair = random.choice(free)
        state.east_bank = river.course(state, lair, lambda: random.randint(-1, 1))


def _other_orders(state: State, side: str, random: Random) -> Standing:
    orders = Standing(arrived=not state.secrets[side].arrived, spring_within=random.randint(0, 20))
    places = list(state.board.grid)
    enemies = [mech.id for mech in state.mechs.values() if mech.side != side]
    for mech in state.in_play(side):
        orders.moves[mech.id] = Move(Mode.WALK, random.choice(places))
        orders.heat_limits[mech.id] = random.randint(0, 30)
        orders.targets[mech.id] = random.choice(enemies)
    return orders
