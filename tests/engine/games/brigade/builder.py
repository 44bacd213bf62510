"""Sets up a position with the platoons of Brigade Attack, scripts its dice and plays it with typed orders."""

import pytest
from msgspec.structs import replace

from engine import Match, OrderError, load_scenario, seen_by
from engine.core.dice import Dice
from engine.games.brigade.rules.spotting import spot

ATTACK = load_scenario("brigade-attack")
NOTHING, ONE_HIT, TWO_HITS, FAILURE = 2, 4, 6, 1


class ScriptedDice(Dice, frozen=True):
    """A list of faces for each purpose, used up in order. Any other die is a 1."""

    script: dict | None = None

    def face(self, turn, phase, purpose, unit, n, sides):
        faces = self.script.get(purpose.replace(" ", "_"))
        return faces.pop(0) if faces else 1


def company(kind, x, y, count=1, **more):
    return {"stands": [kind] * count, "posts": [[x, y]], "mortars": "off", **more}


def land(kind, x, y, radius=5):
    return {"land": kind, "at": [x, y], "size": [radius, radius]}


def field(*terrain, options=None, blue=None, red=None, brigade=None, **companies):
    """US companies are in Blue (HQ `TF`) and face north. Soviet ones are in Red (`HQ`) and face south."""
    armies = {}
    for side, edge, hq, name, changes in (("us", "bottom", "TF", "Blue", blue), ("soviet", "top", "HQ", "Red", red)):
        own = [
            {"id": unit, "name": unit, **form}
            for unit, form in companies.items()
            if form["stands"][0].startswith(("M", "US")) == (side == "us")
        ]
        battalion = {"id": hq, "name": name, "mission": "attack", "cohesion": 2, "companies": own, **(changes or {})}
        armies[side] = {"edge": edge, "battalions": [battalion]}
    if brigade:
        armies["us"]["brigade"] = {"id": "BDE", "name": "Brigade", "command": 3, **brigade}
    setup = ATTACK.setup | {"terrain": list(terrain), "armies": armies, "victory": {}}
    return Table(replace(ATTACK, setup=setup, options=options or {}))


def far_off(kind="T-64"):
    return company(kind, 115, 95)


class Table:
    def __init__(self, scenario, seed=1):
        self.match = Match.start(scenario, seed)

    def __getitem__(self, unit):
        return next(force.stands[unit] for force in self.match.state.forces.values() if unit in force.stands)

    def hq(self, unit):
        return next(force.hqs[unit] for force in self.match.state.forces.values() if unit in force.hqs)

    def set(self, unit, **fields):
        for name, value in fields.items():
            setattr(self[unit], name, value)
        for side in self.match.sides:
            spot(self.match.state, side)
        self.match = Match(self.match.scenario, self.match.dice, self.match.state)
        return self

    def play(self, us="", soviet="", **script):
        self.match.dice = ScriptedDice("", script=script)
        self.match.submit("us", [us])
        self.match.submit("soviet", [soviet])
        self.events = self.match.resolve()
        return self

    def edit(self, text):
        self.events = self.match.edit([text]).events
        return self

    def view(self, side):
        return self.match.viewpoint(side).view

    def spotted(self, side):
        return [contact.id for contact in self.view(side).spotted]

    def log(self, viewer):
        return "\n".join(map(str, seen_by(self.events, viewer)))

    def story(self, viewer):
        return str(self.match.viewpoint(viewer).story(seen_by(self.events, viewer)))

    def rolls(self, purpose):
        return [roll for event in self.events for roll in event.rolls if roll.purpose == purpose]

    def dice(self, purpose):
        return [len(roll.faces) for roll in self.rolls(purpose)]

    def lines(self, text, side="soviet", units=None):
        return self.match.viewpoint(side).replaced([text], units and frozenset(units)).lines

    def refusal(self, text, side="soviet", units=None):
        with pytest.raises(OrderError) as caught:
            self.lines(text, side, units)
        return str(caught.value)


def regiment():
    """The first turn of Brigade Attack, with the three US tanks on the ridge known to the Soviets as X1 to X3."""
    table = Table(ATTACK)
    for number in (1, 2, 3):
        table.set(f"AL{number}", at=(56.0 + 4 * number, 62.0))
    return table
