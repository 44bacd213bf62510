"""The turn sequence."""

from collections.abc import Mapping

from engine.core.reports.facts import Deed, News, Weight
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.missiles import strike_for
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Fate
from engine.games.full_thrust.rules import electronics, point_defence, repairs
from engine.games.full_thrust.rules.damage import Blows, apply_harm
from engine.games.full_thrust.rules.deployment import deploy
from engine.games.full_thrust.rules.fire import Gunnery
from engine.games.full_thrust.rules.fire_policy import direct_fire
from engine.games.full_thrust.rules.fleet_book import turn as fleet_book
from engine.games.full_thrust.rules.fleet_book.damage_control import note_priorities
from engine.games.full_thrust.rules.missiles import launch_and_fly
from engine.games.full_thrust.rules.movement import end_lapsed_goals, move_ships, plot_every_helm
from engine.games.full_thrust.rules.phases import gap_between_fleets, is_decided
from engine.games.full_thrust.rules.report import who, why_silent
from engine.games.full_thrust.rules.warheads import strike_home
from engine.games.full_thrust.secrecy import view_of


def play_step(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    _note_standing_orders(state, plans, umpire)
    if state.step is Step.DEPLOY:
        deploy(state, plans, umpire)
        state.step = Step.PLOT
    elif state.step is Step.PLOT:
        _move(state, plans, umpire)
        state.step = Step.FIRE
    else:
        _fight(state, plans, umpire)
        _end_turn(state, umpire)


def _note_standing_orders(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    electronics.note_ecm(state, plans)
    if state.battle.is_fleet_book:
        note_priorities(state, plans)
    for side, plan in plans.items():
        secrets, name = state.secrets[side], state.battle.fleets[side].name
        secrets.targets = {unit: ships for unit, ships in (secrets.targets | plan.targets).items() if ships}
        for unit, policies in plan.policies.items():
            secrets.policies[unit] = secrets.policies.get(unit, {}) | policies
        if plan.auto_fire and side not in state.auto_fire:
            state.auto_fire.append(side)
            umpire.announce(f"{name} leaves its fire to the gunners, and will not be asked for fire orders.")
        elif plan.auto_fire is False and side in state.auto_fire:
            state.auto_fire.remove(side)
            umpire.announce(f"{name} will give its own fire orders again.")


def _move(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    state.shots, state.has_fired, gap_before = [], False, gap_between_fleets(state)
    for ship in state.ships.values():
        ship.wake, ship.launched, ship.lock, ship.hurt = (), False, None, 0
    helms = plot_every_helm(state, plans)
    if state.battle.is_fleet_book:
        fleet_book.move(state, plans, helms, umpire)
    else:
        repairs.assign_parties(state, plans)
        electronics.roll_locks(state, plans, umpire)
        launch_and_fly(state, plans, umpire)
        move_ships(state, plans, helms, umpire)
    if gap_before is not None and (gap := gap_between_fleets(state)) is not None:
        change = round(gap) - round(gap_before)
        how = "close to" if change < 0 else "draw apart to" if change else "stay at"
        umpire.tell(News(f"The fleets {how} {gap:.0f}″.", topic="gap"))


def _fight(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    views = {side: view_of(state, side) for side in plans}
    volleys = {side: direct_fire(views[side], plan) for side, plan in plans.items()}
    strikes = {each.id: strike_for(views[each.side], each, plans[each.side]) for each in state.flying()}
    attacks = {missile: state.ships[strike.target] for missile, strike in strikes.items() if strike.target}
    defence = point_defence.allocate(state, attacks, plans) if strikes else {}
    defending = {(ship.id, mount) for mounts in defence.values() for ship, mount in mounts}
    harm = Blows()
    point_defence.shoot_down(state, defence, umpire)
    strike_home(state, strikes, harm, umpire)
    silent, gunnery = {ship.id: ship for ship in state.afloat()}, Gunnery(state, harm, umpire)
    for ship in state.afloat():
        for target, weapons in volleys[ship.side].get(ship.id, {}).items():
            if firing := [weapon for weapon in weapons if (ship.id, weapon) not in defending]:
                gunnery.open_fire(ship, state.ships[target], firing, plans[ship.side])
                silent.pop(ship.id, None)
    for ship in silent.values():
        if idle := why_silent(state, ship, plans[ship.side]):
            umpire.tell(idle, (ship.side,))
    apply_harm(state, harm, umpire)


def _end_turn(state: State, umpire: Umpire) -> None:
    (fleet_book.end_turn if state.battle.is_fleet_book else repairs.roll_repairs)(state, umpire)
    electronics.switch_off_ecm(state, umpire)
    for missile in state.flying():
        if missile.moves_left == 0:
            missile.spent = True
            umpire.announce(f"{missile.id} runs out of fuel.")
    for missile in state.missiles.values():
        if missile.spent:
            state.secrets[missile.side].forget_orders(missile.id)
    if is_decided(state):
        _let_survivors_escape(state, umpire)
        state.step = Step.OVER
    elif state.turn == state.battle.turn_limit:
        umpire.tell(News("That was the last turn.", Weight.MINOR))
        state.step = Step.OVER
    else:
        end_lapsed_goals(state, umpire)
        state.turn += 1
        state.step = Step.PLOT


def _let_survivors_escape(state: State, umpire: Umpire) -> None:
    """With the enemy gone, nothing can stop a fleet that has an exit edge."""
    for side, fleet in state.battle.fleets.items():
        if fleet.exit_edge and state.afloat(side):
            escapes = (Deed(who(ship), "escapes", Weight.MAJOR, leaves=True) for ship in state.afloat(side))
            umpire.announce(f"Nothing is left to stop {fleet.name}: its ships count as escaped.", *escapes)
            for ship in state.afloat(side):
                ship.fate, ship.fate_turn = Fate.ESCAPED, state.turn
