"""Sets up a position on a bare table, stacks the cards, scripts the dice and plays a turn with typed orders."""

import pytest
from msgspec.structs import replace

from engine import Match, OrderError, load_scenario, seen_by
from engine.core.dice import Dice
from engine.core.reports.facts import Attack
from engine.core.scene.terrain import Cover
from engine.games.hidden_enemy.model.activation_deck import deck
from engine.games.hidden_enemy.model.ground import Ground, Piece
from engine.games.hidden_enemy.model.state import Secrets
from engine.games.hidden_enemy.model.tasks import Activity, Task
from engine.games.hidden_enemy.model.units import GUARD, Group, Kind, Wounded
from engine.games.hidden_enemy.rules.movement import show_accomplice
from engine.geometry.shapes import Shape

HECK = load_scenario("where-the-heck")
SQUARE_TABLE = {"length": 48, "compound": {"left": 19, "bottom": 38, "right": 29, "top": 45}}
"""Positions in the tests are given on this, so that the scenario's own table can be tuned."""
OPENING = Match.start(replace(HECK, setup={**HECK.setup, **SQUARE_TABLE}), 1).save()
HOLD = Task(Activity.HOLD)


class ScriptedDice(Dice, frozen=True):
    """Keyed by "unit purpose" or purpose. A list gives each die in turn. Any other die is a 1, but hits no leader."""

    script: dict | None = None

    def face(self, turn, phase, purpose, unit, n, sides):
        usual = 6 if purpose == "leader hit" else 1
        faces = next((self.script[key] for key in (f"{unit} {purpose}", purpose) if key in self.script), usual)
        return faces if isinstance(faces, int) else [*faces, usual][min(n, len(faces))]


def section(x, y, **condition):
    """It holds unless it is given a march."""
    return {"at": (x, y), "march": HOLD, **condition}


def group(x, y, men=5, kind=Kind.BAND, **condition):
    return {"at": (x, y), "men": men, "kind": kind, **condition}


def smoke(x, y, men=3, **condition):
    return group(x, y, men, Kind.SMOKE, card=men, **condition)


def mob(x, y, men=12, **condition):
    return group(x, y, men, Kind.CHARGE, **{"rating": 1, **condition})


class Table:
    """Cover is round scrub, 4 inches across. Hearts are drawn in the order given."""

    def __init__(self, cover=(), hearts=(), guard=5, nerve=3, guthrie=None, wounded=(), **units):
        state = Match.load(OPENING).state
        pieces = tuple(Piece(Cover.SCRUB, at, 2, Shape.circle(at, 2)) for at in cover)
        state.ground = Ground(state.ground.table, state.ground.compound, pieces)
        state.secrets = Secrets(list(hearts), guard, nerve, guthrie, guard)
        state.sections = {unit: each for unit, each in state.sections.items() if unit in units}
        for unit, fields in units.items():
            if unit in state.sections:
                for name, value in fields.items():
                    setattr(state.sections[unit], name, value)
            else:
                state.groups[unit] = Group(id=unit, **fields)
        state.groups_met, state.garrison_seen = len(state.groups), GUARD in units
        if guthrie and state.garrison_seen:
            show_accomplice(state)
        state.wounded = {f"W{n}": Wounded(id=f"W{n}", at=at, men=1) for n, at in enumerate(wounded, 1)}
        state.wounded_left = len(wounded)
        self.match = Match(HECK, ScriptedDice("", script={}), state)
        self.events = []

    @property
    def state(self):
        return self.match.state

    @property
    def viewpoint(self):
        return self.match.viewpoint("french")

    def __getitem__(self, unit):
        return self.state.marker(unit)

    def but(self, **changes):
        for name, value in changes.items():
            setattr(self.state if hasattr(self.state, name) else self.state.secrets, name, value)
        self.match = Match(HECK, self.match.dice, self.state)
        return self

    def play(self, orders=(), cards=None, **dice):
        """`cards` names the leaders and groups drawn before the end card: by default, the first section's senior."""
        script = {purpose.replace("_", " "): faces for purpose, faces in dice.items()}
        self.match.dice.script.clear()
        self.match.dice.script.update(script, card=self._stacked(cards))
        self.match.submit("french", orders)
        self.events = self.match.resolve()
        return self

    def edit(self, *lines):
        self.events = self.match.edit(lines).events
        return self

    def edit_refusal(self, line):
        with pytest.raises(OrderError) as refused:
            self.edit(line)
        return str(refused.value)

    def _stacked(self, cards):
        cards = cards.split() if isinstance(cards, str) else cards
        names = [card.id if isinstance(card, Group) else card.name for card in deck(self.state)]
        faces = []
        for name in [*(cards or names[:1]), "end"]:
            faces.append(names.index(name) + 1)
            names.remove(name)
            names += ["end"] * ("end" not in names)
        return faces

    def rolls(self, purpose, unit=None):
        rolls = (roll for event in self.events for roll in event.rolls)
        return [roll for roll in rolls if roll.purpose == purpose and unit in (None, roll.unit)]

    def dice(self, purpose, unit=None):
        return sum(len(roll.faces) for roll in self.rolls(purpose, unit))

    def modifier(self, unit="L1", purpose="contact"):
        (roll,) = self.rolls(purpose, unit)
        return roll.modifier

    def heard(self):
        return [str(event) for event in seen_by(self.events, "french")]

    def story(self, viewer="french"):
        return self.match.viewpoint(viewer).story(seen_by(self.events, viewer)).lines

    def attacks(self):
        return [fact for event in self.events for fact in event.facts if isinstance(fact, Attack)]

    def draft(self, orders, units=None):
        return self.viewpoint.replaced(orders, units and frozenset(units))

    def refusal(self, orders, units=None):
        with pytest.raises(OrderError) as refused:
            self.draft(orders, units)
        return str(refused.value)


def ambush(*hearts, cover=((24, 20),), **dice):
    """1st Legion, pressing on so that it does not shoot back, steps up to 24, 6 and draws these hearts."""
    return Table(cover, hearts, L1=section(24, 4)).play("L1 advance, press on", **{"contact": 6, "range": 4, **dice})


def at_the_walls(guard=5, **more):
    """1st Legion is an inch from the wall, unless others are given."""
    units = {} if {"L2", "MA"} & more.keys() else {"L1": section(24, 37)}
    return Table(guard=guard, **{**units, GUARD: group(21, 39, guard, Kind.GUARD), **more})


def busy():
    """A position in which every kind of order can be given."""
    return Table(
        cover=[(15, 15), (33, 15)],
        wounded=[(20, 4)],
        L1=section(24, 8, shock=2),
        L2=section(16, 8),
        MA=section(32, 8),
        A=smoke(24, 24),
        B=group(36, 24),
    )
