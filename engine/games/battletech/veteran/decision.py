"""One move of the veteran's, for the core to search: its 'Mechs' candidates against the enemy's best replies."""

from collections.abc import Mapping
from itertools import accumulate, pairwise
from math import inf
from random import Random

from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio
from engine.games.battletech.computer.course import Course, standstill
from engine.games.battletech.model.view import View
from engine.games.battletech.veteran.candidates import Candidate, Shortlist
from engine.games.battletech.veteran.exchange import trade
from engine.games.battletech.veteran.poses import Fighter, Pose, fighters
from engine.games.battletech.veteran.replies import STYLES, Style, replies
from engine.games.battletech.veteran.temper import Temper

MOST_CANDIDATES, MOST_REPLIES = 360, 480
"""Shared among a side's 'Mechs. There are half as many candidates when the enemy has yet to move."""
EACH = 40
"""The most candidates, or replies, of one 'Mech."""
CLASH = 1000
"""The cost of two 'Mechs making for one hex, or charging one target."""
SHREWDNESS = 0.4
"""At 0 the enemy is expected to fire where it does most damage, and at 1 where that damage matters most."""
FOCUS = 2
"""The higher it is, the surer the enemy is to pick the most tempting target."""
STRAY = 0.06
"""The chance, added to that, that it fires on any one 'Mech."""


class Position:
    """Our candidates, and the index of each enemy's reply."""

    ours: list[Candidate]
    theirs: list[int]


class Decision(Portfolio[Position, Candidate, Style]):
    rollouts = 2000

    def __init__(self, view: View, courses: Mapping[str, Course], temper: Temper) -> None:
        self.fighters, enemies = fighters(view, temper), view.enemies(view.side)
        fear = self.fear = temper.caution * (temper.wariness if view.unmoved(view.battle.enemy_of(view.side)) else 1)
        found = [replies(self.fighters[each.id], min(EACH, MOST_REPLIES // len(enemies))) for each in enemies]
        self.replies = [each for some in found for each in some]
        self.spans = [range(*ends) for ends in pairwise(accumulate(map(len, found), initial=0))]
        self.styles = STYLES if len(self.replies) > len(enemies) else STYLES[:1]
        self.worlds = len(self.styles)
        self._tastes = {
            style: [(style.fear * _as_seen(each.pose), each.appeal(style)) for each in self.replies]
            for style in self.styles
        }
        standing = {mech.id: self._standing(self.fighters[mech.id]) for mech in view.active(view.side)}
        self._fixed = [each for unit, each in standing.items() if unit not in courses]
        foes = self._likely(list(standing.values()))
        most = min(EACH, MOST_CANDIDATES // max(1, len(courses))) // (2 if self.worlds > 1 else 1)
        self.candidates = {
            unit: [self._tabled(each) for each in Shortlist(course, self.fighters[unit], foes, fear).best(most)]
            for unit, course in courses.items()
        }

    def imagine(self, random: Random) -> Position:
        """Once the ambush is sprung, nothing that bears on one turn's fire is secret."""
        return Position()

    def play(self, state: Position, chosen: Mapping[str, Candidate], style: Style, umpire: Rehearsal) -> None:
        state.ours = [*chosen.values(), *self._fixed]
        state.theirs = self.answers(state.ours, style)

    def evaluate(self, state: Position) -> float:
        ours, theirs = state.ours, state.theirs
        friends, foes = [each.pose.fighter for each in ours], [self.replies[pick].pose.fighter for pick in theirs]
        dealt, taken = [0.0] * len(foes), [0.0] * len(friends)
        for candidate in ours:
            harms = [candidate.dealt[pick] for pick in theirs]
            dealt[harms.index(max(harms))] += max(harms)
        for pick in theirs:
            odds = [each.temptation[pick] ** FOCUS for each in ours]
            whole = sum(odds) or 1
            taken = [
                so_far + (share / whole + STRAY) * each.taken[pick]
                for so_far, share, each in zip(taken, odds, ours, strict=True)
            ]
        claims = [each.pose.stance.at for each in ours] + [each.charge.target.at for each in ours if each.charge]
        gain = sum([each.gain for each in ours]) - CLASH * (len(claims) - len(set(claims)))
        return _loss(dealt, foes) - self.fear * _loss(taken, friends) + gain

    def answers(self, ours: list[Candidate], style: Style) -> list[int]:
        """Each enemy in turn takes the free place that suits this style best."""
        if self.worlds == 1:
            return [span[0] for span in self.spans]
        done = map(max, ours[0].temptation, *[each.temptation for each in ours])
        risked = map(max, ours[0].dealt, *[each.dealt for each in ours])
        picks, held = [], {each.pose.stance.at for each in ours}
        values = [a - b * fear + appeal for a, b, (fear, appeal) in zip(done, risked, self._tastes[style], strict=True)]
        for span in self.spans:
            for _ in span:
                pick = max(span, key=values.__getitem__)
                if (place := self.replies[pick].pose.stance.at) not in held:
                    break
                values[pick] = -inf
            picks.append(pick)
            held.add(place)
        return picks

    def _likely(self, ours: list[Candidate]) -> list[list[Pose]]:
        """A few poses for each enemy: its answers to our 'Mechs as they stand."""
        answers = zip(*(self.answers(ours, style) for style in self.styles), strict=True)
        return [[self.replies[pick].pose for pick in dict.fromkeys(picks)] for picks in answers]

    def _standing(self, fighter: Fighter) -> Candidate:
        return self._tabled(Candidate(standstill(fighter.mech), fighter.as_it_stands(), 0))

    def _tabled(self, candidate: Candidate) -> Candidate:
        trades = [trade(candidate.pose, each.pose) for each in self.replies]
        candidate.dealt, candidate.taken = [each[0] for each in trades], [each[1] for each in trades]
        seen = _as_seen(candidate.pose)
        candidate.temptation = [seen * each for each in candidate.taken]
        if charge := candidate.charge:
            victim, swing = self.fighters[charge.target.id], charge.swing
            pick = next(span[0] for span in self.spans if self.replies[span[0]].pose.fighter is victim)
            candidate.dealt[pick] += charge.damage * victim.scale * victim.stakes.worth(swing.side, table=swing.table)
        return candidate


def _as_seen(target: Pose) -> float:
    """Turns harm to this 'Mech into what the enemy is expected to make of it."""
    return float(target.fighter.worth ** (SHREWDNESS - 1))


def _loss(harms: list[float], targets: list[Fighter]) -> float:
    return sum([target.loss(harm) for harm, target in zip(harms, targets, strict=True) if harm])
