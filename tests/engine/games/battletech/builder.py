"""Sets up a position, scripts its dice and plays it with typed orders."""

import pytest
from msgspec.structs import replace

from engine import Match, OrderError, load_scenario, seen_by
from engine.core.dice import Dice
from engine.core.umpire import Umpire
from engine.games.battletech.model.board import COMPASS, GRID, Board
from engine.games.battletech.model.designs.equipment_tables import respelled
from engine.games.battletech.model.mech import Status
from engine.games.battletech.model.tables import ARMS, Loc
from engine.games.battletech.model.view import Step
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.games.battletech.rules.river import charted
from engine.games.battletech.scenario.setup import opening_position

LANCE, TROUBLE = load_scenario("lance-battle"), load_scenario("deep-trouble")
TOTALS = {
    "cluster": 7,
    "hit location": 7,
    "missiles": 7,
    "jet damage": 2,
    "critical check": 2,
    "hull breach": 2,
    "jump jets": 2,
}
"""Any other 2D6 is 12, and a single die is 1."""
SINGLE = (
    "ice",
    "fall",
    "critical slot",
    "punch location",
    "kick location",
    "leg weapons",
    "river",
    "AMS",
    "plasma heat",
)
at = GRID.parse


class ScriptedDice(Dice, frozen=True):
    """Keyed by "unit purpose" or purpose. A list gives each roll in turn, and 2D6 are given as their total."""

    script: dict | None = None

    def face(self, turn, phase, purpose, unit, n, sides):
        usual = 1 if purpose in SINGLE else 2 if unit in ("steiner", "defender") else TOTALS.get(purpose, 12)
        rolls = self.script.get(f"{unit} {purpose}", self.script.get(purpose, usual))
        index = n if purpose in SINGLE else n // 2
        roll = rolls if isinstance(rolls, int) else [*rolls, usual][min(index, len(rolls))]
        return roll if purpose in SINGLE else (roll + n % 2) // 2


class Game:
    def __init__(self, scenario, state):
        self.match = Match(scenario, ScriptedDice("", script={}), state)

    def __getitem__(self, unit):
        return self.match.state.mechs[unit]

    @property
    def state(self):
        return self.match.state

    def draft(self, order, side=None):
        self.match = Match(self.match.scenario, self.match.dice, self.state)
        return self.match.viewpoint(side or self._side_of(order)).replaced([order])

    def effect(self, order):
        return " ".join(entry.effect for entry in self.draft(order).entries)

    def refusal(self, order, side=None):
        with pytest.raises(OrderError) as caught:
            self.draft(order, side)
        return str(caught.value)

    def play(self, *orders, **dice):
        """One phase, and no more."""
        script = {purpose.replace("_", " "): rolls for purpose, rolls in dice.items()}
        match = self.match = Match(self.match.scenario, ScriptedDice("", script=script), self.state)
        for side in match.sides:
            if lines := [order for order in orders if self._side_of(order) == side]:
                match.submit(side, lines)
            match._ready.add(side)
        match.resolve(match.sides)
        return self

    def edit(self, text):
        self.match = Match(self.match.scenario, self.match.dice, self.state)
        return self.match.edit([text])

    def refused_edit(self, text):
        with pytest.raises(OrderError) as caught:
            self.edit(text)
        return str(caught.value)

    def context(self, **dice):
        script = {purpose.replace("_", " "): rolls for purpose, rolls in dice.items()}
        return PhaseContext(self.state, Umpire(ScriptedDice("", script=script), self.state.turn, "test"))

    def needs(self, purpose, unit):
        rolls = (roll for event in self.match.events for roll in event.rolls)
        return [roll.needs for roll in rolls if (roll.purpose, roll.unit) == (purpose, unit)]

    def log(self, viewer=None):
        return "\n".join(event.text for event in seen_by(self.match.events, viewer))

    def story(self, viewer=None):
        return str(self.match.viewpoint(viewer).story(seen_by(self.match.events, viewer)))

    def hurt(self, unit):
        """The damage that the map shows for the phase just played."""
        scene = self.match.viewpoint(None).scene(since=seen_by(self.match.events, None))
        return next(counter.hurt for counter in scene.counters if counter.label == unit)

    def depth(self, viewer, place):
        return self.match.viewpoint(viewer).view.board.cells[at(place)].depth

    def _side_of(self, order):
        unit = order.split()[0].upper()
        return self[unit].side if unit in self.state.mechs else self.match.phase.asked[0]


def _placed(state, places):
    for unit, place in places.items():
        mech, (where, facing, *flags) = state.mechs[unit], place.split()
        mech.at, mech.facing, mech.status, mech.entering = at(where), COMPASS.index(facing), Status.ACTIVE, False
        mech.prone, mech.now.moved = "prone" in flags, "moved" in flags


def _staged(scenario, state, step, places):
    _placed(state, places)
    first = state.mechs[next(iter(places))].side
    state.step, state.activations = step, [(first, 4), (state.battle.enemy_of(first), 4)]
    return Game(scenario, state)


def field(step=Step.MOVE, terrain=None, **places):
    """Lance Battle's 'Mechs on open ground. The first one's side is to move, and only those named are there."""
    state, codes = opening_position(LANCE), terrain or {}
    state.board = Board(tuple(" ".join(codes.get(f"{x:02}{y:02}", ".") for x in range(1, 21)) for y in range(1, 21)))
    state.mechs = {unit: mech for unit, mech in state.mechs.items() if unit in places}
    return _staged(LANCE, state, step, places)


def fight(terrain=None, **places):
    return field(Step.COMBAT, terrain, **places)


def opening(**options):
    scenario = TROUBLE.with_options(options)
    return Game(scenario, opening_position(scenario))


def trouble(step=Step.LURK, hideout="1505", river="straight", **places):
    """Deep Trouble under way. The Crusader is hidden unless it is placed, and those not placed stay far off."""
    state = opening_position(scenario := TROUBLE.with_options({"river": river}))
    far = {unit: f"32{row} NW" for row, unit in enumerate(("PA", "S1", "S2", "S3"), 10) if unit not in places}
    state.secrets["attacker"].hideout, state.secrets["defender"].moves = at(hideout), {}
    state.east_bank = [at(hideout)[0]] * 17
    game = _staged(scenario, state, step, places | far)
    if "CR" in places and river == "straight":
        state.board = charted(state)
    return game


def marched(*orders, hideout="1505", dice=None, **places):
    return trouble(Step.LURK, hideout, **places).play(*orders).play(**dice or {})


def equip(mech, tons=None, **changes):
    """Rebuilds a 'Mech with only this equipment: `equip(game["WH"], RT="Gauss Rifle, Gauss Rifle ammo", quad=True)`.

    Other keywords are fields of Design. A biped's arms have lower arms and hands, unless `hands=False`.
    """
    hands = changes.pop("hands", True) and not changes.get("quad")
    lists = {loc: [name for name in changes.pop(loc, "").split(", ") if name] for loc in Loc}
    lists |= {arm: ["Lower Arm", "Hand", *lists[arm]] for arm in ARMS if hands}
    fittings = tuple(tuple(respelled(name, changes.get("clan", False)) for name in lists[loc]) for loc in Loc)
    design = mech.design = replace(mech.design, tons=tons or mech.design.tons, fittings=fittings, **changes)
    mech.armor, mech.structure, mech.struck, mech.out = design.plates, design.structure, [], []
    mech.ammo = {item.index: item.shots for item in design.layout.items if item.shots}
    return mech


def slot_of(mech, name, loc):
    """The face of the die that picks this slot, while its location is undamaged."""
    return [item.name for where, item in mech.design.layout.slots if where == loc].index(name) + 1


def break_item(mech, name, loc):
    slots = enumerate(mech.design.layout.slots)
    slot, item = next((n, i) for n, (where, i) in slots if (where, i.name) == (loc, name) and n not in mech.struck)
    mech.struck.append(slot)
    mech.out = sorted({*mech.out, item.index})


def with_setup(scenario, **changes):
    return replace(scenario, setup=scenario.setup | changes)
