"""Sets up a position with the ships of Rheiner's Raid, scripts its dice and plays it with typed orders."""

import math
import re

import pytest

from engine import Match, OrderError, load_scenario, seen_by
from engine.core.dice import Dice
from engine.games.full_thrust.model.arcs import along
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.units import Before, Fate, Missile, Warhead
from engine.games.full_thrust.rules.victory import is_met, victory_points
from engine.games.full_thrust.scenario.setup import opening_position

RAID = load_scenario("rheiners-raid")
TANKERS = ("T1", "T2", "T3", "T4")
SUNK = {"fate": Fate.DESTROYED}
ESCAPED = {"fate": Fate.ESCAPED}


class ScriptedDice(Dice, frozen=True):
    """Keyed by "unit purpose", purpose or unit. A list gives each die in turn, and any other die is a 1."""

    script: dict | None = None

    def face(self, turn, phase, purpose, unit, n, sides):
        faces = next((self.script[key] for key in (f"{unit} {purpose}", purpose, unit) if key in self.script), 1)
        return faces if isinstance(faces, int) else [*faces, 1][min(n, len(faces))]


def ship(x, y, course=12, velocity=0, **condition):
    return {"at": (x, y), "course": course, "velocity": velocity, **condition}


def coasting(x, y, course=12, velocity=0):
    """A ship that was seen to hold its course and speed last turn."""
    wake = along((x, y), course, -velocity), (x, y)
    return ship(x, y, course, velocity, wake=wake, before=Before(course, velocity, None, 0))


def missile(x, y, course=12, *, moves_left=2, warhead="normal", side="gsa"):
    return {"at": (x, y), "course": course, "moves_left": moves_left, "warhead": warhead, "side": side}


def off_bow(bearing, distance, course=12, **condition):
    """A ship at this bearing and range from one at 24, 30 that faces up the table."""
    angle = math.radians(bearing)
    return ship(24 + distance * math.sin(angle), 30 + distance * math.cos(angle), course, **condition)


def plotting(options=None, turn=1, **pieces):
    """Just these pieces, before movement."""
    return Table(_position(Step.PLOT, pieces, options, turn, everyone=False), options)


def firing(options=None, turn=1, **pieces):
    """Just these pieces, after movement."""
    return Table(_position(Step.FIRE, pieces, options, turn, everyone=False), options)


def raid(step=Step.PLOT, options=None, turn=1, **changes):
    """Both whole fleets in the scenario's formation, but for these changes."""
    return Table(_position(step, changes, options, turn, everyone=True), options)


def deploying(scenario=RAID):
    return Table(Match.start(scenario, seed=1).state, scenario=scenario)


def _position(step, pieces, options, turn, everyone):
    state = opening_position(RAID.with_options(options or {}))
    state.step, state.turn = step, turn
    state.ships = {name: each for name, each in state.ships.items() if everyone or name in pieces}
    for name, fields in pieces.items():
        if name.startswith("M"):
            _add_missile(state, name, **fields)
            continue
        for field, value in fields.items():
            setattr(state.ships[name], field, list(value) if isinstance(value, list) else value)
        if state.ships[name].fate is Fate.DESTROYED:
            state.ships[name].damage = state.ships[name].design.damage_points
    return state


def _add_missile(state, name, warhead, side, **fields):
    state.missiles[name] = Missile(id=name, side=side, launcher=state.afloat(side)[0].id, **fields)
    state.secrets[side].warheads[name] = Warhead(warhead)
    state.missiles_launched += 1


class Table:
    def __init__(self, state, options=None, scenario=RAID):
        self.match = Match(scenario.with_options(options or {}), ScriptedDice("", script={}), state)
        self.events = []

    def __getitem__(self, name):
        return self.match.state.ships.get(name) or self.match.state.missiles[name]

    def play(self, gsa=None, geescp=None, dice=None):
        """Resolve one wait. `events` then holds what happened in it."""
        self.match.dice.script.clear()
        self.match.dice.script.update(dice or {})
        for side, orders in (("gsa", gsa), ("geescp", geescp)):
            if orders:
                self.match.submit(side, orders)
        self.events = self.match.resolve()
        return self

    def finish_turn(self, gsa=None, geescp=None, dice=None):
        """Give these orders now, and none for the rest of the turn."""
        turn, events = self.match.turn, self.play(gsa, geescp, dice).events
        while self.match.turn == turn and not self.match.outcome:
            events = events + self.play(dice=dice).events
        self.events = events
        return self

    def draft(self, orders, side="gsa"):
        return self.match.viewpoint(side).replaced(orders)

    def lines(self, orders, side="gsa"):
        return self.draft(orders, side).lines

    def refusal(self, orders, side="gsa"):
        with pytest.raises(OrderError) as refused:
            self.draft(orders, side)
        return str(refused.value)

    def rolls(self, unit=None, purpose=""):
        """Of the last play, those whose purpose matches this pattern from its start."""
        rolls = (roll for event in self.events for roll in event.rolls)
        return [roll for roll in rolls if unit in (None, roll.unit) and re.match(purpose, roll.purpose)]

    def volleys(self, unit):
        """How many dice each of a ship's weapons threw in the last play."""
        return {roll.purpose: len(roll.faces) for roll in self.rolls(unit, r"([ABC]|SUB)\d")}

    def flying(self):
        return [each.id for each in self.match.state.flying()]

    def points(self, side):
        return victory_points(self.match.state, side)

    def objectives(self, side):
        state = self.match.state
        return tuple(is_met(state, side, objective) for objective in state.battle.fleets[side].objectives)

    def heard_by(self, viewer):
        return [str(event) for event in seen_by(self.match.events, viewer)]
