"""Who knows what. Secret are standing orders, held 'Mechs, the ambusher's hex, and the river where it is not found."""

from random import Random

from msgspec.structs import replace

from engine.games.battletech.gm.ids import secret_id
from engine.games.battletech.model import river
from engine.games.battletech.model.board import Board
from engine.games.battletech.model.mech import Mode, Status
from engine.games.battletech.model.plan import Ejection, Move, Station, Switch
from engine.games.battletech.model.river import known_board
from engine.games.battletech.model.state import State
from engine.games.battletech.model.view import Standing, View
from engine.games.battletech.rules.river import charted


def view_of(state: State, viewer: str | None) -> View:
    own = state.secrets[viewer] if viewer else Standing()
    view = View(
        battle=state.battle,
        board=_found_board(state, own),
        mechs=state.mechs | {unit: mech for unit, mech in state.held.items() if mech.side == viewer},
        turn=state.turn,
        step=state.step,
        activations=state.activations,
        activation=state.activation,
        auto_fire=state.auto_fire,
        tracers=state.tracers,
        limbs=state.limbs,
        alarm=state.alarm,
        risen_at=state.risen_at,
        awarded=state.awarded,
        former_ids=state.former_ids,
        former_names=state.former_names,
        wear=state.wear,
        side=viewer or "",
        own=own,
    )
    knows_river = own.hideout and not state.battle.river_winds
    view.board = charted(state) if knows_river else known_board(view, own.hideout)
    return view


def unveiled(state: State) -> View:
    """With the whole river, every held 'Mech, and the ambusher even if it never rose."""
    view = view_of(state, state.ambusher.side if state.ambusher else None)
    view.board, view.mechs = charted(state), state.mechs | state.held
    return view


def scramble(state: State, viewer: str | None, random: Random) -> None:
    """Decide again all that another side has decided in secret, and all that the referee has."""
    ambush = state.battle.ambush
    hideout = state.secrets[ambush.side].hideout if ambush else None
    # `remove` adds to these and `hide` does not.
    state.spare_designs = [] if state.spare_designs else [mech.design for mech in state.mechs.values()]
    for side in state.secrets:
        if side != viewer:
            state.secrets[side] = _other_orders(state, side, random)
            _hold_others(state, side, random)
    if ambush and hideout:
        if viewer != ambush.side:
            free = [at for at in state.board.grid if at[0] <= ambush.last_hideout and not state.holder(at)]
            hideout = state.secrets[ambush.side].hideout = random.choice(free)
        if viewer != ambush.side or state.battle.river_winds:
            state.east_bank = river.course(state, hideout, lambda: random.randint(-1, 1))
        if state.battle.river_winds:
            _sound_elsewhere(state, viewer, random)


def _found_board(state: State, own: Standing) -> Board:
    """Of a winding river a side has its own soundings, and sees how deep the water is where a 'Mech stands."""
    if not state.battle.river_winds:
        return state.board
    in_sight = {state.risen_at, *(mech.at for mech in state.active() if not mech.is_airborne)}
    found = (each for each in state.board.soundings if each[0] in in_sight or each in own.soundings)
    return Board(state.board.rows, tuple(found))


def _sound_elsewhere(state: State, viewer: str | None, random: Random) -> None:
    state.board = _found_board(state, state.secrets[viewer] if viewer else Standing())
    known = {*dict(state.board.soundings), *(mech.at for mech in state.active())}
    unknown = [each for each in river.depths(state, state.east_bank).items() if each[0] not in known]
    for side, orders in state.secrets.items():
        if side != viewer:
            orders.soundings = tuple(random.sample(unknown, min(3, len(unknown))))
            state.board = state.board.sounded(dict(orders.soundings))


def _hold_others(state: State, side: str, random: Random) -> None:
    """A side that had 'Mechs held off the table has none, and one that had none has one."""
    kept = {unit: mech for unit, mech in state.held.items() if mech.side != side}
    if len(kept) == len(state.held) and state.mechs:
        model, unit = random.choice(list(state.mechs.values())), secret_id(state, side)
        kept[unit] = replace(model, id=unit, side=side, status=Status.HELD, at=random.choice(list(state.board.grid)))
    state.held = kept


def _other_orders(state: State, side: str, random: Random) -> Standing:
    before = state.secrets[side]
    orders = Standing(arrived=not before.arrived, surprised=not before.surprised, spring_within=random.randint(0, 20))
    places = list(state.board.grid)
    enemies = [mech.id for mech in state.mechs.values() if mech.side != side]
    for mech in state.in_play(side):
        orders.moves[mech.id] = random.choice(
            (
                Move(Mode.WALK, random.choice(places)),
                Move(to=random.choice(places), via=(random.choice(places),), patrol=random.random() < 0.5),
                Move(station=Station(random.choice(enemies or [""]), random.randint(0, 9))),
            )
        )
        orders.ejection[mech.id] = random.choice(list(Ejection))
        orders.heat_limits[mech.id] = random.randint(0, 30)
        orders.targets[mech.id] = random.choice(enemies or [""])
        guns = [gun.index for gun in mech.design.layout.guns]
        orders.settings[mech.id] = {gun: random.choice(("", "cluster", "HE", 1)) for gun in guns}
        orders.turn_settings[mech.id] = {gun: random.choice(("", "slug", "ER", 1)) for gun in guns}
        orders.switches[mech.id] = {switch: not before.is_on(mech.id, switch) for switch in Switch}
        orders.charging[mech.id] = [] if mech.id in before.charging else guns
        orders.unjamming += [] if mech.id in before.unjamming else [mech.id]
        if mech.is_active and mech.id not in before.club_hunts:
            orders.club_hunts.append(mech.id)
    return orders
