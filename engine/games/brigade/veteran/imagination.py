"""A plausible whole position, made from one side's view alone."""

import math
from collections import Counter
from copy import copy
from functools import partial
from random import Random

from engine.games.brigade.computer.estimates import nearest_objective
from engine.games.brigade.model.battle import HOLDING_RANGE
from engine.games.brigade.model.force import Common, Company, Force, Headquarters, Mission, Task
from engine.games.brigade.model.formations import STAND_SPACING, put
from engine.games.brigade.model.odds import DEGRADED
from engine.games.brigade.model.pace import MARCH_FACTOR
from engine.games.brigade.model.pieces import Contact, Piece, Stand, Works, nearest
from engine.games.brigade.model.plan import copy_of
from engine.games.brigade.model.platoons import Arm
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.grid import kept_inside
from engine.games.brigade.model.table.sight import OPEN_SIGHT, Lookouts
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.spotting import spot
from engine.geometry.table import Point, advance, bearing, within

ODDS = 1.6
"""How many platoons an attacker is supposed to have for each of the defender's."""
COMPANY_SIZE, COMPANY_WIDTH = 3, 12
APPROACH = 45
"""In degrees, either side of straight ahead."""
TRIES = 20
SCATTER = 1
"""How much further from the best guess each try at a hiding place may be."""


def imagine(view: View, random: Random) -> State:
    """Contacts are where they were seen, or hidden near there. Stands never seen are wherever they could still be."""
    battle, enemy, guess = view.battle, view.battle.enemy_of(view.side), _Guess(view, random)
    for contact in view.contacts.values():
        guess.add_contact(contact)
    for _ in range(never_seen(view)):
        guess.add_unseen()
    forces = {side: copy_of(view.force) if side == view.side else guess.force for side in battle.armies}
    state = State(battle, forces, {view.side: guess.contacts, enemy: {}}, Common(awards=view.common.awards), view.turn)
    if not state.is_deploying:
        spot(state, enemy)
    return state


def never_seen(view: View) -> int:
    """How many more platoons the enemy is likely to have."""
    own, found = (
        sum(each.platoon.arm is not Arm.HQ for each in pieces.values()) for pieces in (view.force.stands, view.contacts)
    )
    return max(round(own / ODDS if _enemy_defends(view) else own * ODDS) - found, 0)


def enemy_left(view: View) -> int:
    return never_seen(view) + sum(not each.is_dispersed for each in view.contacts.values())


def _enemy_defends(view: View) -> bool:
    return any(each.owner not in ("", view.side) for each in view.battle.objectives)


class _Guess:
    def __init__(self, view: View, random: Random) -> None:
        self.view, self.battle, self.random = view, view.battle, random
        self.force, self.contacts = Force(), dict[str, Contact]()
        self.lookouts, self.defends = Lookouts(self.battle, view.force.on_table()), _enemy_defends(view)
        own = [each.platoon for each in view.force.stands.values()]
        seen = [each.platoon for each in view.contacts.values() if each.platoon.arm is not Arm.HQ]
        self.kinds = seen or [each for each in self.battle.platoons if each not in own] or own

    def add_contact(self, contact: Contact) -> None:
        stand = self._enlist(contact)
        self.contacts[stand.id] = copy(contact)
        if not (contact.spotted or contact.is_dispersed):
            put(self.battle, stand, self._hiding_place(self._moved_on(contact)) or contact.at)
        elif not self.lookouts.see(stand.at, hidden=True):  # In cover, only its firing can have given it away.
            stand.fired_on_turn = self.view.turn - 1

    def _moved_on(self, ghost: Contact) -> Point:
        """An attacker has kept pace with its company, or gone towards its objective as far as it may have marched."""
        goal = nearest_objective(self.battle.objectives, ghost.at).at
        most = min(ghost.platoon.speed * MARCH_FACTOR * (self.view.turn - ghost.turn - 0.5), math.dist(ghost.at, goal))
        if self.defends and ghost.works is Works.NONE and not ghost.in_cover and within(ghost.at, goal, HOLDING_RANGE):
            return self._post_at(goal)
        if self.defends or ghost.platoon.arm is Arm.HQ or ghost.damage >= DEGRADED:
            return ghost.at
        fellow = nearest(ghost.at, (each for each in self.view.spotted if each.platoon == ghost.platoon))
        if fellow and within(fellow.at, ghost.at, COMPANY_WIDTH):
            ahead = advance(ghost.at, bearing(ghost.at, goal), max(most, 0) / MARCH_FACTOR)
            return fellow.at if self._is_in_sight(ahead) else ahead
        return advance(ghost.at, bearing(ghost.at, goal), self.random.uniform(0, max(most, 0)))

    def add_unseen(self) -> None:
        """It fills a company up. Or else a defender is on an objective, and an attacker on its way to one."""
        forward = self.battle.armies[self.battle.enemy_of(self.view.side)].forward
        goal, works = self.random.choice(self.battle.objectives).at, Works.HASTY if self.defends else Works.NONE
        if self.defends:
            goal = self._post_at(goal)
        else:
            goal = advance(goal, forward + self.random.uniform(-APPROACH, APPROACH), -OPEN_SIGHT)
        kind, sizes = self.random.choice(self.kinds), Counter(each.company for each in self.force.stands.values())
        if fellow := next((each for each in self.force.living() if sizes[each.company] < COMPANY_SIZE), None):
            beside = (advance(fellow.at, forward + turn, STAND_SPACING) for turn in (-90, 90))
            kind, goal = fellow.platoon, min(beside, key=partial(math.dist, goal))
        if at := self._hiding_place(goal):
            self._enlist(Piece(platoon=kind, at=at, heading=forward, works=works))

    def _post_at(self, goal: Point) -> Point:
        """A defender starts near the middle of its objective, and is likely to move to the far side."""
        depth = self.random.triangular(3, HOLDING_RANGE, 8) if self.view.turn > 1 else self.random.uniform(-3, 1)
        forward, aside = self.view.army.forward, self.random.choice((-90, 90))
        return advance(advance(goal, forward, depth), forward + aside, STAND_SPACING / 2)

    def _hiding_place(self, guess: Point) -> Point | None:
        """An attacker that is out of sight is behind the guess, or beside it, since it would be seen by coming on."""
        away = bearing(nearest_objective(self.battle.objectives, guess).at, guess)
        arc = 180 if self.defends else 90
        for tried in range(1, TRIES + 1):
            place = advance(guess, away + self.random.uniform(-arc, arc), tried * SCATTER)
            place = kept_inside(self.battle.table, place)
            if not self._is_in_sight(place):
                return place
        return None

    def _is_in_sight(self, place: Point) -> bool:
        return self.lookouts.see(place, hidden=self.battle.ground.is_cover(place))

    def _enlist(self, piece: Piece) -> Stand:
        """Stands of one kind that are close together are taken for a company."""
        unit, stands = f"?{len(self.force.stands)}", self.force.stands.values()
        alike = (each for each in stands if each.platoon == piece.platoon and within(each.at, piece.at, COMPANY_WIDTH))
        name = next((each.company for each in alike), f"{unit} company")
        if name not in self.force.companies:
            self.force.companies[name] = Company(name, name, self._hq_at(piece.at), Task.SMOKE)
        stand = Stand(
            id=unit,
            company=name,
            hq=self.force.companies[name].hq,
            platoon=piece.platoon,
            at=piece.at,
            heading=piece.heading,
            damage=piece.damage,
            works=piece.works,
        )
        put(self.battle, stand, piece.at)
        self.force.stands[unit] = stand
        return stand

    def _hq_at(self, at: Point) -> str:
        """A defence is taken for one battalion, and an attack for one at each objective, with guns like our own."""
        unit = "?HQ" if self.defends else f"?{nearest_objective(self.battle.objectives, at).name}"
        fires = max(hq.fires for hq in self.view.force.hqs.values())
        mission = Mission.DEFEND if self.defends else Mission.ATTACK
        hq = Headquarters(
            id=unit,
            name=unit,
            is_brigade=False,
            command=0,
            cohesion=2,
            air_defence=2,
            fires=fires,
            mortars=int(self.defends),
            has_priority=False,
            mission=mission,
        )
        return self.force.hqs.setdefault(unit, hq).id
