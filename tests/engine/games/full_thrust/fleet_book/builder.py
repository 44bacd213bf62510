"""Sets up a Fleet Book position on a table 60″ by 72″. Ships whose ids begin with U are ours, and the rest theirs."""

from engine import Match, load_scenario, seen_by
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.fleet_book.fighters import embark
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.scenario.setup import opening_position
from tests.engine.games.full_thrust.builder import ScriptedDice, Table
from tests.engine.games.full_thrust.designs import fleet_book

STRIKE = load_scenario("carrier-strike")
US, THEM = (side.id for side in STRIKE.sides)
NAMES = {"U1": "Foch", "U2": "Suffren", "U3": "Ibiza", "T1": "Volga", "T2": "Gorshkov", "T3": "Lenov"}


def ship(x, y, course=12, velocity=0, state=None, **design):
    return {"at": (x, y), "course": course, "velocity": velocity, "design": fleet_book(**design), **(state or {})}


def carrier(x, y, *types, **design):
    """Each type is a name, or the keys of a group."""
    groups = [{"type": each} if isinstance(each, str) else each for each in types]
    return ship(x, y, **{"hangars": len(groups), "fighters": groups} | design)


def flying(x, y, **condition):
    return {"at": (x, y), "is_flying": True, **condition}


def plotting(options=None, turn=1, **pieces):
    """Groups are numbered W1, W2 and so on, in the order of their carriers."""
    return Battle(Step.PLOT, options or {}, turn, pieces)


def firing(options=None, turn=1, **pieces):
    return Battle(Step.FIRE, options or {}, turn, pieces)


class Battle(Table):
    def __init__(self, step, options, turn, pieces):
        scenario = STRIKE.with_options(options)
        state = opening_position(scenario)
        state.step, state.turn, state.ships, state.fighters = step, turn, {}, {}
        for unit, fields in pieces.items():
            if unit in NAMES:
                state.ships[unit] = Ship(id=unit, name=NAMES[unit], side=US if unit[0] == "U" else THEM, **fields)
                embark(state, state.ships[unit])
            else:
                for name, value in fields.items():
                    setattr(state.fighters[unit], name, value)
        self.match, self.events = Match(scenario, ScriptedDice("", script={}), state), []

    def __getitem__(self, unit):
        return self.match.state.ships.get(unit) or self.match.state.fighters[unit]

    def play(self, us=None, them=None, dice=None):
        for side, orders in ((US, us), (THEM, them)):
            if orders:
                self.match.submit(side, orders)
        return super().play(dice=dice)

    def finish_turn(self, us=None, them=None, dice=None):
        return super().finish_turn(us, them, dice)

    def draft(self, orders, side=US):
        return super().draft(orders, side)

    def lines(self, orders, side=US):
        return super().lines(orders, side)

    def refusal(self, orders, side=US):
        return super().refusal(orders, side)

    def dice(self, unit, purpose):
        """How many it threw in the last play, re-rolls aside."""
        return sum(len(roll.faces) for roll in self.rolls(unit, f"{purpose}$"))

    def story(self, side=US):
        return str(self.match.viewpoint(side).story(seen_by(self.events, side)))
