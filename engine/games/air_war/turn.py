"""The turn sequence, and who is asked for orders in each part of it."""

from collections.abc import Mapping

from engine.core.contract import Phase
from engine.core.reports.prose import counted, listed
from engine.core.umpire import Umpire
from engine.games.air_war import forces, ground
from engine.games.air_war.attacks import SHORT, attack_on, make_attack
from engine.games.air_war.casualties import fates_text, turn_counters
from engine.games.air_war.flight import distance
from engine.games.air_war.movement import Sky
from engine.games.air_war.pilots.sortie import Sortie
from engine.games.air_war.plan import Plan
from engine.games.air_war.state import Board, Piece, Stage, State, Status, Task
from engine.games.air_war.victory import result

_TITLES = {Stage.FORCES: "Picking forces", Stage.GROUND: "Towns and guns", Stage.OVER: "Game over"}


def title_of(board: Board) -> str:
    return _TITLES.get(board.stage) or f"{board.battle.names[board.active]} {board.stage.value}"


def phase_of(board: Board) -> Phase:
    asked = tuple(side for side in board.battle.names if _has_a_choice(board, side))
    name = board.stage.value if board.stage in _TITLES else f"{board.active} {board.stage.value}"
    opens_turn = board.stage is Stage.MOVEMENT and board.active == board.first
    return Phase(board.turn, name, title_of(board), asked, checkpoint=opens_turn)


def _has_a_choice(board: Board, side: str) -> bool:
    match board.stage:
        case Stage.GROUND:
            return side == board.battle.defender and (not board.battle.towns.fixed or bool(board.guns()))
        case Stage.MOVEMENT if side == board.active:
            return bool(board.arrivals or board.aircraft(side))
        case Stage.ASSAULT if side == board.active and side not in board.auto_attack:
            enemies = board.enemies(side)
            return any(unit.flies or any(attack_on(unit, enemy) for enemy in enemies) for unit in board.in_play(side))
    return board.stage is Stage.FORCES and not board.battle.forces[side].fixed


def gap_between_sides(board: Board) -> int | None:
    """From an attacking aircraft to anything of the defender's."""
    raiders, defence = board.in_play(board.battle.attacker), board.in_play(board.battle.defender)
    return min((distance(one.at, other.at) for one in raiders for other in defence), default=None)


def skip_fixed_set_up(state: State, umpire: Umpire) -> None:
    """A game opens at its first choice."""
    while state.stage in (Stage.FORCES, Stage.GROUND) and not phase_of(state).asked:
        play_phase(state, {side: Plan() for side in state.battle.names}, umpire)


def play_phase(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    _note_standing_orders(state, plans, umpire)
    if state.stage is Stage.FORCES:
        _reveal_forces(state, plans, umpire)
    elif state.stage is Stage.GROUND:
        _lay_out_ground(state, plans[state.battle.defender], umpire)
        _begin_turn(state, umpire)
    else:
        _fly_phase(state, plans[state.active], umpire)
        _move_on(state, umpire)


def _note_standing_orders(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    for side, plan in plans.items():
        state.secrets[side] = plan.standing(state.secrets[side])
        if plan.auto_attack not in (None, side in state.auto_attack):
            state.auto_attack = sorted({side}.symmetric_difference(state.auto_attack))
            news = "leaves its assault phases to its crews" if plan.auto_attack else "will order its own attacks again"
            umpire.announce(f"{state.battle.names[side]} {news}.")


def _reveal_forces(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    for side, force in state.battle.forces.items():
        counts = forces.completed(state.battle, side, plans[side].picks)
        state.pieces |= forces.mustered(state, side, counts)
        umpire.announce(f"{state.battle.names[side]} fields {forces.force_text(force, counts)}.", headline=True)
    state.stage = Stage.GROUND


def _lay_out_ground(state: State, plan: Plan, umpire: Umpire) -> None:
    battle = state.battle
    state.pieces, state.edge = ground.prepared(state, plan), plan.edge or state.edge
    edges = listed(f"{name} from the {state.edge_of(side).value}" for side, name in battle.names.items())
    guns = f" Guns stand at {listed(battle.label(gun.at) for gun in state.guns())}." if state.guns() else ""
    umpire.announce(f"There are {counted(len(state.towns()), 'town')}. Aircraft enter: {edges}.{guns}", headline=True)


def _begin_turn(state: State, umpire: Umpire) -> None:
    names, totals = state.battle.names, {"": 0}
    while len(set(totals.values())) == 1:
        totals = {
            side: sum(umpire.roll("initiative", side, 2, needs="the higher total", favours=side)) for side in names
        }
    winner = max(totals, key=totals.__getitem__)
    state.first = winner if state.secrets[winner].goes_first else state.battle.enemy_of(winner)
    order = "first" if state.first == winner else "second"
    umpire.announce(
        f"The initiative for turn {state.turn} goes to {names[winner]}, who will go {order}.", headline=True
    )
    _begin_movement(state, state.first, umpire)


def _begin_movement(state: State, side: str, umpire: Umpire) -> None:
    state.stage, state.active = Stage.MOVEMENT, side
    state.arrivals = forces.roll_for_reserves(state, side, umpire)


def _move_on(state: State, umpire: Umpire) -> None:
    second, state.arrivals = state.battle.enemy_of(state.first), 0
    if state.stage is Stage.MOVEMENT and state.active == state.first:
        _begin_movement(state, second, umpire)
    elif state.stage is Stage.MOVEMENT:
        state.stage, state.active = Stage.ASSAULT, state.first
    elif state.active == state.first:
        state.active = second
    else:
        turn_counters(state, umpire)
        if result(state):
            state.stage = Stage.OVER
        else:
            state.turn += 1
            _begin_turn(state, umpire)


def _fly_phase(state: State, plan: Plan, umpire: Umpire) -> None:
    side, battle = state.active, state.battle
    if state.stage is Stage.MOVEMENT:
        _clear_last_turn(state)
        state.pieces |= forces.reinforcements(state, side, plan)
    sky, secrets = Sky(state, umpire), state.secrets[side]
    sortie, hits_before = Sortie(sky, plan, secrets), {piece.id: piece.hits for piece in state.pieces.values()}
    entered, left, attacks = [], [], 0
    for aircraft, pose in sortie.entries():
        umpire.announce(f"{aircraft.id} enters at {battle.pose_text(pose)}.")
        sky.place(aircraft, pose)
        entered.append(aircraft.id)
    for unit, target, steps in sortie.actions():
        if target:
            make_attack(state, unit, target, umpire)
            attacks += 1
        if steps:
            sky.fly(unit, steps)
            gone = unit.status is Status.WAITING
            umpire.announce(f"{unit.id} {'disengages' if gone else f'flies to {battle.pose_text(unit.pose)}'}.")
            left += [unit.id] * gone
    secrets.intents = {
        unit: intent
        for unit, intent in secrets.intents.items()
        if unit not in left or intent.task is not Task.DISENGAGE
    }
    news = [_summary(state, attacks, hits_before, entered)]
    news += [f"Defensive fire disrupts {listed(sky.hit_in_passing)}."] * bool(sky.hit_in_passing)
    news += [f"Off the map: {listed(left)}."] * bool(left)
    umpire.announce(" ".join(news), headline=bool(state.in_play(side) or left))


def _clear_last_turn(state: State) -> None:
    if state.active == state.first:
        state.shots = []
    for piece in state.pieces.values():
        if piece.side == state.active:
            piece.trail = ()


def _closed_on(state: State) -> list[str]:
    """The towns and aircraft that the moving side has at short range in its sights."""
    flying = state.flying(state.active)
    return [
        enemy.short_name
        for enemy in state.enemies(state.active)
        if (enemy.flies or enemy.is_town)
        and any(distance(own.at, enemy.at) <= SHORT and _can_hurt(own, enemy) for own in flying)
    ]


def _can_hurt(attacker: Piece, target: Piece) -> bool:
    return (attack := attack_on(attacker, target)) is not None and attack.dice >= attack.defence


def _summary(state: State, attacks: int, hits_before: dict[str, int], entered: list[str]) -> str:
    name = state.battle.names[state.active]
    if state.stage is Stage.MOVEMENT:
        arrivals = listed(entered) if len(entered) <= 4 else f"{len(entered)} aircraft"
        moves = f"{name} moves, and brings on {arrivals}." if entered else f"{name} moves."
        return f"{moves} It closes on {listed(close)}." if (close := _closed_on(state)) else moves
    if not attacks:
        return f"{name} makes no attack."
    hit = [piece for piece in state.pieces.values() if piece.hits > hits_before[piece.id]]
    made = f"{name} makes {counted(attacks, 'attack')}"
    if not hit:
        return f"{made}, and hits nothing."
    # The casualties of the second player's attacks are reported straight after them.
    if state.active != state.first or not fates_text(hit):
        return f"{made}, and hits {listed(piece.short_name for piece in hit)}."
    return f"{made}: {fates_text(hit, 'will be ')}."
