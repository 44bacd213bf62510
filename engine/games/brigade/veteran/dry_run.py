"""An imagined duel with no dice for fire. Both sides move and spot by the rules, and the volleys are only noted."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from engine.core.umpire import Umpire
from engine.games.brigade.model.battle import garrison
from engine.games.brigade.model.force import Force, Task
from engine.games.brigade.model.odds import DISPERSED
from engine.games.brigade.model.pieces import Contact, Stand
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.platoons import Arm
from engine.games.brigade.model.state import State
from engine.games.brigade.rules.modifiers import attack_value, defence_value, is_flanked
from engine.games.brigade.rules.movement import dig_in, move_all
from engine.games.brigade.rules.spotting import spot
from engine.games.brigade.rules.targeting import targets_of
from engine.games.brigade.rules.turn import take_orders
from engine.games.brigade.rules.victory import tallies
from engine.games.brigade.veteran.forecast import Duel, Levels, Volley, after
from engine.geometry.routes import route_length
from engine.geometry.table import bearing

SURPRISE, STOLEN_MARCH = 0.07, 0.3
"""The chance that the enemy ends with some or all of its stands on the objective, wherever it was imagined to be.
It is the second if the enemy is let march, since it might have kept out of sight for longer."""
_Rings = tuple[tuple[int, int], ...]
"""How many stands each side has on each objective."""


class DryRun:
    def __init__(self, state: State, side: str) -> None:
        self.state, self.sides = state, (side, state.battle.enemy_of(side))
        self._surprise = SURPRISE
        self.turns: list[tuple[Volley, ...]] = []
        own, theirs = self.forces = [state.forces[each] for each in self.sides]
        self.duel = Duel(
            state.battle.options.dice,
            state.battle.victory.routs,
            stands=(len(_platoons(own)), len(_platoons(theirs))),
            cohesion=(_cohesion(own), _cohesion(theirs)),
            levels=(_levels(own), _levels(theirs)),
        )

    def play_turn(self, plans: Mapping[str, Plan], umpire: Umpire) -> None:
        state = self.state
        take_orders(state, plans, umpire)
        move_all(state)
        for side, enemy in zip(self.sides, reversed(self.forces), strict=True):
            for unit, contact in state.contacts[side].items():
                if contact.spotted:  # It may have turned since the last look, and this is quicker than another.
                    contact.heading = enemy.stands[unit].heading
        if state.turn > 1 and any(
            route_length(each.trail) > each.platoon.speed + 1 for each in self.forces[1].on_table()
        ):
            self._surprise = STOLEN_MARCH
        for piece in (*self.forces[0].living(), *self.forces[1].living(), *self._contacts()):
            piece.damage = 0  # From here on the forecast keeps the account.
        self.turns.append(tuple(self._volleys()))
        for force in self.forces:
            dig_in(force)
        state.turn += 1

    def chance_of_winning(self) -> float:
        spread, won = after(self.duel, tuple(self.turns))
        totals = tallies(self.state)
        start = [totals[side].total - totals[side].ground for side in self.sides]
        worth = [max((each.platoon.points for each in _platoons(force)), default=0) for force in self.forces]
        needed, endings = self.state.battle.victory.winning_margin, self._endings()
        for levels, chance in spread.items():
            lost = [self.duel.lost(side, levels) * worth[side] for side in (0, 1)]
            for counts, odds in endings.items():
                lead = start[0] - start[1] + lost[1] - lost[0] + self._ground(counts, levels)
                won += chance * odds * (1 if lead >= needed else 0.5 if lead > -needed else 0)
        return won

    def _endings(self) -> dict[_Rings, float]:
        goals, most = self.state.battle.objectives, self.duel.left(1, self.duel.levels)
        rings = [[len(garrison(force.on_table(), goal)) for force in self.forces] for goal in goals]
        endings = defaultdict[_Rings, float](float)
        for least in range(most + 1):
            odds = self._surprise / most if least else 1 - self._surprise
            endings[tuple((own, max(theirs, least)) for own, theirs in rings)] += odds
        return endings

    def _ground(self, rings: _Rings, levels: Levels) -> int:
        """The side's lead in points for objectives. Those that are lost would have been the first there."""
        lead = 0
        for goal, (own, theirs) in zip(self.state.battle.objectives, rings, strict=True):
            more = max(own - self.duel.lost(0, levels), 0) - max(theirs - self.duel.lost(1, levels), 0)
            holder = self.sides[more < 0] if more else goal.owner
            lead += goal.points * ((holder == self.sides[0]) - (holder == self.sides[1]))
        return lead

    def _contacts(self) -> Iterator[Contact]:
        return (each for side in self.sides for each in self.state.spotted_by(side))

    def _volleys(self) -> Iterator[Volley]:
        """Each side fires as one, at the Initiative of its quickest stand."""
        turns_to_face = []
        for firer in sorted((0, 1), key=lambda side: -_initiative(self.forces[side])):
            spotted, stands = self.state.spotted_by(self.sides[firer]), self.forces[firer].on_table()
            bearing_on = [
                (each, list(targets_of(self.state.battle, each, spotted, moved=bool(each.trail)))) for each in stands
            ]
            if not (shots := [(stand, targets[0]) for stand, targets in bearing_on if targets]):
                continue
            dice = [(stand.at, attack_value(stand, mark, moved=bool(stand.trail)).total) for stand, mark in shots]
            target = shots[len(shots) // 2][1]
            defence = defence_value(target, flanked=is_flanked(target, dice), smoke=_has_smoke(self.forces[1 - firer]))
            marks = len({mark.id for _, targets in bearing_on for mark in targets})
            yield Volley(firer, tuple(count for _, count in dice), defence.total, marks)
            turns_to_face += shots
            for stand, _ in shots:
                stand.fired_on_turn = self.state.turn
            if covered := [stand for stand, _ in shots if stand.in_cover]:
                spot(self.state, self.sides[1 - firer], covered)
        for stand, mark in turns_to_face:
            stand.heading = bearing(stand.at, mark.at) if stand.facing is None else stand.heading


def _platoons(force: Force) -> list[Stand]:
    return [each for each in force.stands.values() if each.platoon.arm is not Arm.HQ]


def _levels(force: Force) -> int:
    damage = [each.damage for each in _platoons(force)]
    return DISPERSED * damage.count(DISPERSED) + max((each % DISPERSED for each in damage), default=0)


def _cohesion(force: Force) -> int:
    return max((hq.cohesion for hq in force.hqs.values()), default=0)


def _initiative(force: Force) -> int:
    return max((each.platoon.initiative for each in force.on_table()), default=0)


def _has_smoke(force: Force) -> bool:
    return any(each.mortars is Task.SMOKE and force.hqs[each.hq].mortars for each in force.companies.values())
