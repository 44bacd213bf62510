"""Who knows what. A side knows its own force and its contacts; everyone knows the ground and open exchanges of fire."""

from itertools import count
from random import Random

from msgspec.structs import replace

from engine.games.brigade.model.force import Barrage, Call, Force, Mission, Task
from engine.games.brigade.model.formations import put
from engine.games.brigade.model.odds import DISPERSED
from engine.games.brigade.model.pieces import Aim, Intent, Stand, Works
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.grid import kept_inside, middle_of_square
from engine.games.brigade.model.table.sight import Lookouts, is_hidden
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.spotting import spot
from engine.games.brigade.rules.transport import carry
from engine.geometry.table import Point

TRIES = 20


def view_of(state: State, viewer: str | None) -> View:
    return View(
        battle=state.battle,
        turn=state.turn,
        is_over=state.outcome is not None,
        common=state.common,
        side=viewer or "",
        force=state.forces[viewer] if viewer else Force(),
        contacts={contact.id: contact for contact in state.contacts[viewer].values()} if viewer else {},
    )


def unveiled(state: State) -> View:
    """Both forces as one, which their ids allow."""
    view = view_of(state, None)
    for side, force in state.forces.items():
        view.force.hqs |= force.hqs
        view.force.companies |= force.companies
        view.force.stands |= force.stands
        view.owners |= dict.fromkeys(force.stands, side)
    return view


def scramble(state: State, viewer: str | None, random: Random) -> None:
    """Change all orders and enemy knowledge, and which stands there are out of sight, where, and in what state."""
    others = [side for side in state.forces if side != viewer]
    lookouts = Lookouts(state.battle, state.forces[viewer].on_table() if viewer else ())
    in_sight = _known(state, viewer, state.battle.enemy_of(viewer)) if viewer else set()
    for side in others:
        force, known = state.forces[side], _known(state, viewer, side)
        _change_roster(force, known, random)
        for stand in force.stands.values():
            _change_orders(state, stand, random)
            if stand.id not in known:
                _hide_elsewhere(state, stand, lookouts, random)
        for rider in force.stands.values():
            if rider.carrier and rider.id not in known:
                rider.aboard = not force.stands[rider.carrier].is_dispersed and random.random() < 0.5
        carry(force)
        _change_hqs(state, side, random)
        force.stands = dict(random.sample(list(force.stands.items()), len(force.stands)))
    state.corrections = {side: random.randint(-9, 9) for side in state.forces}
    state.ruled_seen = {unit: True for unit, seen in state.ruled_seen.items() if seen and unit in in_sight}
    for side in others:
        state.contacts[side], state.forces[side].contacts_erased = {}, random.randrange(3)
        enemies = state.forces[state.battle.enemy_of(side)].on_table()
        spot(state, side, random.sample(enemies, len(enemies) // 2))


def _known(state: State, viewer: str | None, side: str) -> set[str]:
    """The side's stands that the viewer has in sight, or saw dispersed."""
    if viewer:
        return {unit for unit, contact in state.contacts[viewer].items() if contact.spotted or contact.is_dispersed}
    wrecks = {(wreck.side, wreck.at) for wreck in state.common.wrecks}
    return {each.id for each in state.forces[side].stands.values() if each.is_dispersed and (side, each.at) in wrecks}


def _change_roster(force: Force, known: set[str], random: Random) -> None:
    """A GM may have added a stand unseen, and removed another. The new one keeps the company from being empty."""
    carriers = {stand.carrier for stand in force.stands.values()}
    if spare := [unit for unit in force.stands if unit not in {*known, *carriers, *force.hqs}]:
        gone = force.stands.pop(random.choice(spare))
        force.removed.append(gone.id)
        unit = next(
            unit for number in count(1) if (unit := f"{gone.company}{number}") not in {*force.ids, *force.removed}
        )
        force.stands[unit] = replace(gone, id=unit)


def anywhere(state: State, random: Random) -> Point:
    table = state.battle.table
    return kept_inside(table, (random.uniform(0, table.right), random.uniform(0, table.top)))


def _hide_elsewhere(state: State, stand: Stand, lookouts: Lookouts, random: Random) -> None:
    stand.heading, stand.works = random.uniform(0, 360), random.choice(list(Works))
    stand.damage, stand.hurt = random.randint(0, DISPERSED), random.randrange(2)
    stand.fired_on_turn, stand.gone_to_ground = random.choice((None, state.turn - 1)), random.random() < 0.2
    for _ in range(TRIES):
        put(state.battle, stand, anywhere(state, random))
        if not lookouts.see(stand.at, hidden=is_hidden(stand, state.turn)):
            return
    stand.damage = DISPERSED


def _change_orders(state: State, stand: Stand, random: Random) -> None:
    stand.route, stand.trail = (anywhere(state, random),), (anywhere(state, random), stand.at)
    stand.intent = random.choice((None, Intent(Aim.KEEP, distance=20), Intent(Aim.PATROL, beat=stand.trail)))
    stand.presses_on, stand.halted = random.random() < 0.5, random.random() < 0.5
    stand.opens_at, stand.facing, stand.targets = random.randrange(41), random.randrange(360), ()
    stand.rides = bool(stand.carrier) and not stand.rides
    stand.observation_hits = random.randint(0, stand.platoon.observation)


def _change_hqs(state: State, side: str, random: Random) -> None:
    force, square = state.forces[side], middle_of_square(anywhere(state, random))
    force.has_news, force.shots, force.barrages = not force.has_news, [], [Barrage(side, square, Task.SHELL)]
    for hq in force.hqs.values():
        hq.mission, hq.next_mission = random.sample(list(Mission), 2)
        hq.broken = random.random() < 0.5
        hq.call = Call(random.choice((Task.SHELL, Task.AIR)), square=square)
    for company in force.companies.values():
        company.mortars = random.choice((Task.SMOKE, Task.SUPPORT, Task.OFF))
