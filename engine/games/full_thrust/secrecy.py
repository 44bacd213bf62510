"""Who knows what. Positions, courses, velocities and damage are public; unresolved orders are not."""

from random import Random

from msgspec.structs import replace

from engine.games.full_thrust.model.board import Secrets, Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.plan import Duty, Goal, Mission, Policy, Steer, Task
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.systems import can_jam, repairable
from engine.games.full_thrust.model.units import Ship, Warhead
from engine.games.full_thrust.model.view import View


def view_of(state: State, viewer: str | None) -> View:
    return View(
        battle=state.battle,
        turn=state.turn,
        step=state.step,
        ships=state.ships,
        missiles=state.missiles,
        fighters=state.fighters,
        markers=state.markers,
        shots=state.shots,
        has_fired=state.has_fired,
        auto_fire=state.auto_fire,
        gm_points=state.gm_points,
        taken_off=state.taken_off,
        side=viewer or "",
        own=state.secrets[viewer] if viewer else Secrets(),
    )


def unveiled(state: State) -> View:
    """Every ship's true place, and nobody's orders."""
    everyone = Secrets()
    for secrets in state.secrets.values():
        everyone.formation |= secrets.formation
        everyone.hidden |= secrets.hidden
    return replace(view_of(state, None), own=everyone)


def scramble(state: State, viewer: str | None, random: Random) -> None:
    """Decide again everything that another side has decided and not yet shown."""
    for side in state.secrets:
        if side != viewer:
            state.secrets[side] = _other_secrets(state, side, random)


def _other_secrets(state: State, side: str, random: Random) -> Secrets:
    secrets, zone = Secrets(), state.battle.fleets[side].zone
    enemies = [ship.id for ship in state.ships.values() if ship.side != side]
    for ship in state.afloat(side):
        secrets.steering[ship.id] = _any_steering(state, ship, random)
        secrets.targets[ship.id] = tuple(random.sample(enemies, bool(enemies)))
        if state.step is Step.DEPLOY:
            secrets.formation[ship.id] = (
                (random.uniform(zone.left, zone.right), random.uniform(zone.bottom, zone.top)) if zone else ship.at
            )
        if state.step is Step.FIRE and can_jam(ship) and ship.id not in state.secrets[side].ecm:
            secrets.ecm.append(ship.id)
        if state.step is Step.FIRE and (jobs := repairable(ship)):
            parties = ship.working(Kind.REPAIR_PARTY)
            secrets.repairs[ship.id] = {party.label: random.choice(jobs).label for party in parties}
    for missile in state.flying(side):
        secrets.targets[missile.id] = tuple(random.sample(enemies, bool(enemies)))
        secrets.warheads[missile.id] = random.choice(list(Warhead))
    if state.battle.is_fleet_book:
        _add_standing_orders(state, side, secrets, random)
    if not state.secrets[side].hidden:
        lurkers = (replace(ship, id="Z99", name="Lurker", wake=()) for ship in state.afloat(side)[:1])
        secrets.hidden = {ship.id: ship for ship in lurkers if ship.id not in state.ships}
    return secrets


def _any_steering(state: State, ship: Ship, random: Random) -> Steer:
    table, speed = state.battle.table, random.randint(0, state.speed_limit(ship))
    places = tuple((random.uniform(table.left, table.right), random.uniform(table.bottom, table.top)) for _ in range(2))
    goals = [Goal(Task.GO, places), Goal(Task.PATROL, places), Goal(Task.WITHDRAW)]
    if others := [other for other in state.afloat() if other is not ship]:
        other = random.choice(others)
        task = Task.FOLLOW if other.side == ship.side else Task.KEEP_RANGE
        goals.append(Goal(task, ship=other.id, distance=random.randint(1, 30)))
    return random.choice([Steer(random.randint(1, 12), speed), Steer(None, speed, random.choice(goals))])


def _add_standing_orders(state: State, side: str, secrets: Secrets, random: Random) -> None:
    for ship in state.afloat(side):
        secrets.priorities[ship.id] = (random.choice(ship.design.all_systems).label,)
    for unit in (*(ship.id for ship in state.afloat(side)), *(group.id for group in state.groups(side))):
        secrets.policies[unit] = {policy.name: random.random() < 0.5 for policy in Policy}
    for group in state.airborne(side):
        missions = [Mission(Duty.LAND), Mission(Duty.INTERCEPT), Mission(Duty.GO, point=state.battle.table.centre)]
        missions += [Mission(Duty.SCREEN if ship.side == side else Duty.ATTACK, ship.id) for ship in state.afloat()]
        secrets.missions[group.id] = random.choice(missions)
