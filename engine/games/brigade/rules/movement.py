"""Both sides move together, a step at a time, and look about after each step."""

from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Force, Mission
from engine.games.brigade.model.formations import shift
from engine.games.brigade.model.intents import end_spent_intents, steer, way_to_cover
from engine.games.brigade.model.odds import DEGRADED
from engine.games.brigade.model.pace import CONTACT_RANGE, STEP, closes, leads_home, pace
from engine.games.brigade.model.pieces import Contact, Stand, Works, gap, nearest
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.grid import kept_inside
from engine.games.brigade.rules.spotting import spot
from engine.games.brigade.rules.transport import carry, dismount, mount, stragglers
from engine.geometry.routes import route_length, split_route
from engine.geometry.table import Point, advance, bearing

SCREEN_DISTANCE = 15
MOST_STEPS = 12
"""The fastest march takes 8. Stands that follow or avoid each other could otherwise take many short ones."""


def move_all(state: State) -> None:
    movers = [_SideMove(state, side) for side in state.forces]
    if state.turn == 1:
        for mover in movers:
            spot(state, mover.side)
    # The first look is taken even if nothing moved, or a halt would betray that something unseen did.
    for number in range(MOST_STEPS):
        if not sum(mover.step() for mover in movers) and number:
            break
        for mover in movers:
            mover.halt_for(spot(state, mover.side))
    for mover in movers:
        mover.finish()


class _SideMove:
    """One side's move. It acts only on what that side has spotted."""

    def __init__(self, state: State, side: str) -> None:
        self.state, self.side, self.battle, self.force = state, side, state.battle, state.forces[side]
        mount(self.force)
        dismount(self.battle, self.force)
        self.walking_back = stragglers(self.force)
        waiting = {rider.carrier for rider in self.walking_back.values()}
        self.time_left = {stand.id: 1.0 for stand in self.force.on_table() if stand.id not in waiting}

    def step(self) -> bool:
        """Returns whether anything moved."""
        enemies, moved = self.state.spotted_by(self.side), False
        steer(self.battle, self.side, self.force, self.state.contacts[self.side].values())
        for unit, time in list(self.time_left.items()):
            spent = self._step(self.force.stands[unit], time, enemies)
            moved |= spent > 0
            self.time_left[unit] -= spent
            if not (spent or self.force.stands[unit].intent) or self.time_left[unit] < 0.01:
                del self.time_left[unit]
        return moved

    def halt_for(self, fresh: list[Contact]) -> None:
        """A company halts as one."""
        movers = [stand for stand in self.force.on_table() if stand.route and not stand.presses_on] if fresh else []
        warned = {stand.company for stand in movers if gap(stand.at, fresh) <= CONTACT_RANGE}
        for stand in movers:
            stand.halted |= stand.company in warned and self.force.mission_of(stand) is not Mission.WITHDRAW

    def finish(self) -> None:
        carry(self.force)
        steer(self.battle, self.side, self.force, self.state.contacts[self.side].values())
        mount(self.force)
        dismount(self.battle, self.force)
        for stand in self.force.on_table():
            if stand.facing is not None and (not stand.route or not stand.trail):
                stand.heading = float(stand.facing)

    def _step(self, stand: Stand, time: float, enemies: list[Contact]) -> float:
        """Returns the share of the turn that it took."""
        forced = self._forced_route(stand, enemies)
        route = forced if forced is not None else () if stand.halted else stand.route
        if not route:
            return 0
        speed = pace(stand, gap(stand.at, enemies))
        covered, ahead = split_route((stand.at, *route), min(STEP, speed * time))
        if forced is None:
            if self.force.mission_of(stand) is not Mission.ATTACK and closes(stand.at, covered[-1], enemies):
                return 0
            stand.route = tuple(ahead) or (stand.intent.beat if stand.intent else ())
        if (length := route_length(covered)) < 0.05:
            return 0
        stand.heading = round(bearing(covered[-2], covered[-1]), 1)
        for point in covered[1:]:
            shift(self.battle, stand, point)
        return length / speed

    def _forced_route(self, stand: Stand, enemies: list[Contact]) -> tuple[Point, ...] | None:
        """Where it goes whatever its route says, or None if it is free to follow that."""
        mission, army = self.force.mission_of(stand), self.battle.armies[self.side]
        if stand.damage >= DEGRADED:
            return _way_to_safety(self.battle, stand, enemies)
        if stand.id in self.walking_back:
            return (self.force.stands[stand.carrier].at,)
        if mission is Mission.WITHDRAW:
            falls_back = stand.halted or not leads_home(self.battle, self.side, stand)
        else:
            falls_back = mission is Mission.SCREEN and not stand.route and gap(stand.at, enemies) <= SCREEN_DISTANCE
        return (kept_inside(self.battle.table, advance(stand.at, army.forward + 180, STEP)),) if falls_back else None


def _way_to_safety(battle: Battle, stand: Stand, enemies: list[Contact]) -> tuple[Point, ...]:
    """A degraded stand may only move away, to the nearest better cover."""
    if stand.works is not Works.NONE:
        return ()
    threat = nearest(stand.at, enemies)

    def leads_away(refuge: Point) -> bool:
        return not threat or 90 <= bearing(stand.at, refuge, bearing(stand.at, threat.at)) <= 270

    return way_to_cover(battle, stand, leads_away)


def review_intents(state: State, side: str) -> list[str]:
    """Bring the side's routes up to date with what it knows. Returns the companies whose intents have ended."""
    force, contacts = state.forces[side], state.contacts[side].values()
    ended = end_spent_intents(force, contacts)
    steer(state.battle, side, force, contacts)
    return ended


def dig_in(force: Force) -> None:
    for stand in force.on_table():
        if not stand.trail and stand.works is Works.NONE and force.mission_of(stand) is Mission.DEFEND:
            stand.works = Works.HASTY
