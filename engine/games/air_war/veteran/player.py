"""Chooses among each aircraft's best few flights, by playing out the rest of the turn with each."""

from collections.abc import Mapping
from random import Random

from engine.core.computer.advice import Tip
from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio, search
from engine.games.air_war.computer import player
from engine.games.air_war.computer.dogfight import Flight
from engine.games.air_war.computer.habits import GREEN, REGULAR, VETERAN, Habits
from engine.games.air_war.computer.tasks import jobs
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.intents import Intent
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.veteran.imagination import World, imagine, phases_left, rehearse

CANDIDATES = 3
REACH = 7
"""In hexes. An aircraft further than this from any enemy aircraft is left out of the search."""
JUDGEMENT = 0.7
"""How much a flight's own score counts, beside what follows from it. It knows of later turns, which are not played."""


def advise(view: View, random: Random) -> list[Tip]:
    """The shots of an assault phase are known exactly, so only movement is searched."""
    choose = (lambda *options: search(Decision(view, *options), random)) if view.stage is Stage.MOVEMENT else None
    return player.advise(view, random, VETERAN, choose)


class Decision(Portfolio[World, Flight, Habits]):
    styles = (REGULAR, GREEN)
    worlds, rollouts, margin = 2, 40, 0.05

    def __init__(self, view: View, intents: dict[str, Intent], flights: Mapping[str, list[Flight]]) -> None:
        self._view, self._intents, self._enemy = view, intents, view.battle.enemy_of(view.side)
        self._styles = {
            style: {unit: job.intent for unit, job in jobs(view, self._enemy, style).items()} for style in self.styles
        }
        gaps = {
            unit: min((distance(view.pieces[unit].at, each.at) for each in view.flying(self._enemy)), default=REACH + 1)
            for unit in flights
        }
        ends = {options[0].end[:2] for options in flights.values()}
        self.candidates = {unit: flights[unit][:1] for unit in sorted(flights, key=gaps.__getitem__)}
        for unit, chosen in self.candidates.items():
            for flight in flights[unit] if gaps[unit] <= REACH else ():
                if len(chosen) < CANDIDATES and flight.end[:2] not in ends:
                    ends.add(flight.end[:2])
                    chosen.append(flight)

    def imagine(self, random: Random) -> World:
        return imagine(self._view, random)

    def play(self, state: World, chosen: Mapping[str, Flight], style: Habits, umpire: Rehearsal) -> None:
        acts = {unit: flight.act for unit, flight in chosen.items()}
        state.gains[self._view.side] += JUDGEMENT * sum(flight.score for flight in chosen.values())
        for state.stage, state.active in phases_left(self._view):
            intents = self._intents if state.active == self._view.side else self._styles[style]
            rehearse(state, Plan(intents=intents, acts=acts), umpire)
            acts = {}
            umpire.next_phase()

    def evaluate(self, state: World) -> float:
        return state.gains[self._view.side] - state.gains[self._enemy]
