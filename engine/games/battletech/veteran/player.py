"""The veteran's orders. It searches its moves together, and aims at whoever is nearest to being put out."""

from collections.abc import Mapping
from functools import partial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine.core.computer.advice import Tip
from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio, search
from engine.games.battletech.computer import gunner, player
from engine.games.battletech.computer.aims import lead_of
from engine.games.battletech.computer.habits import REGULAR, Habits
from engine.games.battletech.computer.pilot import Option, Pilot
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.mech import Mech, Mode, TurnRecord
from engine.games.battletech.model.movement.forecast import intended, moved, movers
from engine.games.battletech.model.movement.paths import movement_heat
from engine.games.battletech.model.plan import STAY
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.rules.victory import is_decided
from engine.games.battletech.veteran.exchange import HEAT_COST, Exchange, worth

VETERAN = Habits(caution=0.3, approach=0.6, spring_at=4)
MOST_CANDIDATES, MOST_REPLIES = 100, 32
"""Shared among a side's 'Mechs."""
CLASH = 1000
"""The cost of two friends making for one hex."""
GROUND, FEAR = 0.6, 0.55
"""The weights of ground won and of harm taken, where harm done is 1."""
Position = dict[str, Mech]


class Candidate(Struct, frozen=True, eq=False):
    option: Option
    mech: Mech
    """As the move leaves it."""


def advise(view: View, random: Random) -> list[Tip]:
    if is_decided(view) or view.ambusher or view.step not in (Step.MOVE, Step.COMBAT):
        return player.advise(view, random, VETERAN)
    if view.step is Step.COMBAT:
        return [tip for mech in player.gunners(view) for tip in gunner.attack(view, mech, partial(worth, view))]
    decision = Decision(player.charted(view), random)
    chosen = search(decision, random)
    return player.move_tips(view, {unit: decision.checked(unit, each) for unit, each in chosen.items()})


class Decision(Portfolio[Position, Candidate, float | None]):
    """A style is how much an enemy that has yet to move fears our fire. With None, it stands still."""

    rollouts = 600

    def __init__(self, view: View, random: Random) -> None:
        self.view, self.exchange = view, Exchange(view)
        ours, theirs = movers(view, view.side, {}), view.unmoved(view.battle.enemy_of(view.side))
        self.pilots = {mech.id: Pilot(view, mech, VETERAN, random) for mech in ours}
        most = MOST_CANDIDATES // max(1, len(ours)) // (2 if theirs else 1)
        self.candidates = {unit: self._candidates(pilot, most) for unit, pilot in self.pilots.items()}
        self.replies = [
            self._candidates(Pilot(view, mech, REGULAR, random), MOST_REPLIES // len(theirs)) for mech in theirs
        ]
        self.styles = (0.5, 0.1, 1.0, None) if theirs else (None,)
        self.worlds, self.is_ahead = len(self.styles), lead_of(view, view.side) > 0
        self._gain = 0.0

    def imagine(self, random: Random) -> Position:
        """Once the ambush is sprung, nothing that bears on one turn's fire is secret."""
        return {mech.id: mech for mech in self.view.active()}

    def play(self, state: Position, chosen: Mapping[str, Candidate], style: float | None, umpire: Rehearsal) -> None:
        state |= {unit: each.mech for unit, each in chosen.items()}
        self._gain = sum(GROUND * each.option.gain - HEAT_COST * each.mech.now.heat for each in chosen.values())
        ours = [mech for mech in state.values() if mech.side == self.view.side]
        taken = {mech.at for mech in ours}
        for replies in self.replies if style is not None else ():
            if free := [each for each in replies if each.mech.at not in taken]:
                mech = max(free, key=partial(self._reply_value, ours, style or 0)).mech
                state[mech.id] = mech

    def evaluate(self, state: Position) -> float:
        ours = [mech for mech in state.values() if mech.side == self.view.side]
        theirs = [mech for mech in state.values() if mech.side != self.view.side]
        fear = FEAR * (1.3 if self.is_ahead else 1 - 0.5 * self.view.turn / self.view.battle.turn_limit)
        clashes = len(ours) - len({mech.at for mech in ours})
        dealt, taken = self.exchange.dealt(ours, theirs), self.exchange.dealt(theirs, ours)
        return dealt - fear * taken + self._gain - CLASH * clashes

    def checked(self, unit: str, candidate: Candidate) -> Option:
        """Paths are traced only for the moves that are chosen."""
        pilot = self.pilots[unit]
        return candidate.option if pilot.is_safe(candidate.option) else pilot.choose()

    def _reply_value(self, ours: list[Mech], fear: float, reply: Candidate) -> float:
        harm, mech = self.exchange.harm, reply.mech
        dealt, taken = max([harm(mech, each) for each in ours]), max([harm(each, mech) for each in ours])
        return dealt - fear * taken + reply.option.gain

    def _candidates(self, pilot: Pilot, most: int) -> list[Candidate]:
        options = pilot.options()
        kept = options[:most] + [each for each in options[most:] if each.move == STAY][:1]
        return [Candidate(each, self._after(pilot.mech, each)) for each in kept]

    def _after(self, mech: Mech, option: Option) -> Mech:
        move = option.move
        if move.mode is None or move.to is None or move.facing is None or move.to in self.view.board.structures:
            return moved(self.view, mech, intended(self.view, mech, move))
        hexes = distance(mech.at, move.to)
        now = TurnRecord(True, move.mode, hexes=hexes, heat=movement_heat(move.mode, hexes, mech.design.improved_jets))
        return replace(
            mech,
            at=move.to,
            facing=move.facing,
            aloft=False,
            stuck=None,
            prone=mech.prone and move.mode is Mode.STAND,
            now=now,
        )
