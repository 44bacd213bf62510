"""Sets up a position in Battle of Britain, scripts its dice and plays it one phase at a time with typed orders."""

from pathlib import Path

import pytest

from engine import Match, OrderError, load_scenario, seen_by
from engine.core.dice import Dice
from engine.core.umpire import Umpire
from engine.games.air_war import RULES
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import COMPASS
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.rules.victory import points_of
from engine.games.air_war.scenario.setup import opening_position

BRITAIN = load_scenario("battle-of-britain")
AS_FIRST_RELEASED = load_scenario(Path(__file__).parents[3] / "phrases/scenarios/battle-of-britain.toml")
LW, RAF = "luftwaffe", "raf"
TOWNS = BRITAIN.setup["towns"]["hexes"]
OFF, LOST = "off", "lost"


class ScriptedDice(Dice, frozen=True):
    """Keyed by "unit purpose", purpose or unit. A list gives each die in turn, and any other die is a 1.

    Unless the script says otherwise, the RAF wins the initiative.
    """

    script: dict | None = None

    def face(self, turn, phase, purpose, unit, n, sides):
        script = {"raf initiative": 2} | self.script
        faces = next((script[key] for key in (f"{unit} {purpose}", purpose, unit) if key in script), 1)
        return faces if isinstance(faces, int) else [*faces, 1][min(n, len(faces))]


def sixes(number):
    return [6] * number


def picking(scenario=BRITAIN, **options):
    return Table(opening_position(scenario.with_options(options)))


def preparing(luftwaffe=(), raf=()):
    return picking().play(luftwaffe, raf=raf)


def moving(side, **pieces):
    """Just these units and the usual towns. Each is "0508 E", "1208" for a gun, OFF or LOST, and may end in "D"."""
    return _position(Stage.MOVEMENT, side, pieces)


def assaulting(side, **pieces):
    """The side goes second, so the casualty phase follows."""
    table = _position(Stage.ASSAULT, side, pieces)
    table.state.first = table.state.battle.enemy_of(side)
    return table


def _position(stage, side, pieces):
    state = opening_position(BRITAIN)
    state.stage, state.first, state.active, grid = stage, side, side, state.battle.grid
    for unit, text in pieces.items():
        owner = RAF if unit[:2] in ("SP", "HU", "AA") else LW
        piece = Piece(id=unit, name=unit, side=owner, design=state.battle.forces[owner].design(unit[:2]))
        place, *rest = text.split()
        piece.status = {OFF: Status.WAITING, LOST: Status.DESTROYED}.get(place, Status.IN_PLAY)
        piece.disrupted = "D" in rest
        if piece.status is Status.IN_PLAY:
            piece.at, piece.facing = grid.axial(grid.parse(place)), COMPASS.index(rest[0]) if piece.flies else 0
        state.pieces[unit] = piece
    return Table(state)


def lost(code, number, start=1):
    return {f"{code}{each}": LOST for each in range(start, start + number)}


class Table:
    def __init__(self, state):
        self.state, self.events = state, []

    def __getitem__(self, unit):
        return self.state.pieces[unit]

    @property
    def match(self):
        return Match(BRITAIN, Dice.seeded(0), self.state)

    def viewpoint(self, side=None):
        return self.match.viewpoint(side or self.match.phase.asked[0])

    def play(self, orders=(), dice=None, raf=()):
        """Resolve exactly one phase. The orders are those of the first side that is asked."""
        match = self.match
        for side, lines in ((next(iter(match.phase.asked), None), orders), (RAF, raf)):
            if lines:
                match.submit(side, lines)
        umpire = Umpire(ScriptedDice("", script=dice or {}), match.turn, match.phase.id)
        RULES.resolve(self.state, {side: match.viewpoint(side).plan for side in match.sides}, umpire)
        self.events = umpire.close()
        return self

    def edit(self, *lines):
        (match := self.match).edit(lines)
        self.state = match.state
        return self

    def again(self, stage, side):
        """Go straight to the second player's phase."""
        self.state.stage, self.state.active, self.state.first = stage, side, self.state.battle.enemy_of(side)
        return self

    def draft(self, orders, side=None):
        return self.viewpoint(side).replaced(orders)

    def lines(self, orders, side=None):
        return self.draft(orders, side).lines

    def refusal(self, orders, side=None):
        with pytest.raises(OrderError) as refused:
            self.draft(orders, side)
        return str(refused.value)

    def story(self, viewer=None):
        """The report of the last phase."""
        return self.match.viewpoint(viewer).story(seen_by(self.events, viewer)).lines

    def where(self, unit):
        piece = self[unit]
        if piece.status is not Status.IN_PLAY:
            return OFF if piece.status is Status.WAITING else LOST
        label = self.state.battle.label(piece.at)
        return f"{label} {COMPASS[piece.facing]}" if piece.flies else label

    def path(self, unit):
        return [self.state.battle.label(at) for at in self[unit].trail]

    def rolls(self, purpose, unit=None):
        rolls = (roll for event in self.events for roll in event.rolls)
        return [roll for roll in rolls if roll.purpose == purpose and unit in (None, roll.unit)]

    def dice(self, unit, purpose="attack"):
        """The number of dice and the modifier of each of a unit's rolls in the last phase."""
        return [(len(roll.faces), roll.modifier) for roll in self.rolls(purpose, unit)]

    def points(self, side):
        return points_of(self.state, side)

    def count(self, code):
        return sum(piece.design.code == code for piece in self.state.pieces.values())

    def towns_are(self, **states):
        """Give the first towns these states, as in `destroyed=3, damaged=1`."""
        towns = iter(self.state.towns())
        for state, number in states.items():
            for town in (next(towns) for _ in range(number)):
                town.disrupted, town.damaged = True, state == "damaged"
                town.status = Status.DESTROYED if state == "destroyed" else Status.IN_PLAY
        return self

    @property
    def outcome(self):
        return RULES.outcome(self.state)
