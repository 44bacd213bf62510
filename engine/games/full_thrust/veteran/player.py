"""The veteran's orders. It searches its movement, and deploys and fires as a regular does.

Its sketches are of two fleets in cinematic movement, so in any other battle it moves as a regular does too.
"""

from collections.abc import Mapping
from copy import copy
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine.core.computer.advice import Tip
from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio, search
from engine.games.full_thrust.computer import player as regular
from engine.games.full_thrust.computer.forecast import Forecast
from engine.games.full_thrust.computer.roles import roles_of
from engine.games.full_thrust.model.board import Secrets, Step
from engine.games.full_thrust.model.movement import STEADY
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.veteran import missiles
from engine.games.full_thrust.veteran.candidates import SCRIPTS, SMALL_FLEET, Manoeuvre, Shortlist
from engine.games.full_thrust.veteran.evaluation import Judge
from engine.games.full_thrust.veteran.scripts import Script, steer
from engine.games.full_thrust.veteran.sketch import Piece, fire, move, piece_of

Fleets = tuple[list[Piece], list[Piece]]
"""The side's own, and the enemy's."""

TURNS = 3
TRUST = 0.5
"""How much of a turn's damage counts, for each turn that it lies ahead."""
LYING_STILL = 2
"""A fleet that is no faster than this is taken to be waiting for us."""
WORK = 24_000
"""How many moves of a ship one decision may imagine."""
MOST_SHIPS = 60
"""In a larger battle, that is too few games to learn anything from."""


class Orders(Struct, frozen=True):
    """How one fleet plays a sketch."""

    helms: Mapping[str, Helm]
    scripts: Mapping[str, Script]


def advise(view: View, random: Random) -> list[Tip]:
    sides = {ship.side for ship in view.afloat()}
    is_duel = view.side in sides and len(sides) == 2
    if view.step is not Step.PLOT or not is_duel or view.battle.is_vector or len(view.afloat()) > MOST_SHIPS:
        return regular.advise(view, random)
    forecast = Forecast(view)
    helms, reasons = regular.choose_helms(view, forecast, random)
    for manoeuvre in search(Decision(view, forecast, helms, random), random).values():
        reasons |= {
            ship: "it does best against the enemy's likely moves"
            for ship, helm in manoeuvre.helms
            if helm != helms[ship]
        }
        helms |= dict(manoeuvre.helms)
    return regular.tips_of(view, regular.plot(view, forecast, helms), reasons)


class Decision(Portfolio[Fleets, Manoeuvre, Orders]):
    margin = 0.01

    def __init__(self, view: View, forecast: Forecast, usual: Mapping[str, Helm], random: Random) -> None:
        # Nothing is known of the enemy's standing orders, so it is supposed to have none.
        theirs = replace(view, side=view.enemies(view.side)[0].side, own=Secrets())
        self._battle, self._turns = view.battle, min(TURNS, view.battle.turn_limit - view.turn + 1)
        own, enemies = ([piece_of(view, ship) for ship in view.afloat(each.side)] for each in (view, theirs))
        self._fleets, self._judge = (own, enemies), Judge(view, self._turns)
        shortlist = Shortlist(view, own, enemies, roles_of(view))
        self.candidates = {name: shortlist.for_group(group, usual) for name, group in shortlist.groups.items()}
        self.openings = [self._all(script) for script in Script]
        their_forecast = Forecast(theirs)
        likely = [
            regular.choose_helms(theirs, their_forecast, random)[0]
            for _ in range(3 if len(enemies) <= SMALL_FLEET else 1)
        ]
        self.styles = _styles(theirs, likely)
        self.worlds, self.rollouts = len(self.styles), WORK // (TURNS * len(view.afloat()))
        self._waves = []
        for side, plan, fleet in (
            (view, regular.plot(view, forecast, usual), own),
            (theirs, regular.plot(theirs, their_forecast, likely[0]), enemies),
        ):
            if view.battle.is_fleet_book:
                plan.launches = {}
            self._waves.append(missiles.waves_of(side, plan))
            for piece in fleet:
                piece.missiles -= sum(salvo.count for salvo in plan.launches.get(piece.fit.ship.id, ()))

    def imagine(self, random: Random) -> Fleets:
        """Only orders are secret, and the styles stand for those."""
        return [copy(piece) for piece in self._fleets[0]], [copy(piece) for piece in self._fleets[1]]

    def play(self, state: Fleets, chosen: Mapping[str, Manoeuvre], style: Orders, umpire: Rehearsal) -> None:
        helms = {ship: helm for each in chosen.values() for ship, helm in each.helms}
        both = Orders(helms, {ship: each.script for each in chosen.values() for ship, _ in each.helms}), style
        fleets, waves = list(state), list(self._waves)
        for turn in range(self._turns):
            self._move(fleets, both, is_first=turn == 0)
            fleets = [[piece for piece in fleet if not piece.has_escaped] for fleet in fleets]
            for own, fleet in enumerate(fleets):
                if turn:
                    missiles.chase(waves[own], fleet, fleets[1 - own])
                waves[own] = [] if turn else missiles.strike(waves[own], fleets[1 - own])
                fire(fleet, fleets[1 - own])
            for piece in fleets[0] + fleets[1]:
                piece.hull, piece.incoming = piece.hull - piece.incoming * TRUST**turn, 0
            fleets = [[piece for piece in fleet if piece.hull > 0] for fleet in fleets]

    def evaluate(self, state: Fleets) -> float:
        return self._judge.standing(state)

    def _move(self, fleets: list[list[Piece]], both: tuple[Orders, Orders], *, is_first: bool) -> None:
        moves = []
        for own, orders in enumerate(both):
            for piece in fleets[own]:
                ship = piece.fit.ship.id
                if is_first and (helm := orders.helms.get(ship)):
                    moves.append((piece, helm.turn, helm.change))
                else:
                    moves.append((piece, *steer(piece, orders.scripts[ship], fleets[1 - own], self._battle.table)))
        for piece, turn, change in moves:
            move(piece, turn, change, self._battle.bounds)

    def _all(self, script: Script) -> dict[str, Manoeuvre]:
        """Every group that can takes this script."""
        return {name: each for name, found in self.candidates.items() for each in found[:0:-1] if each.script is script}


def _styles(theirs: View, likely: list[dict[str, Helm]]) -> list[Orders]:
    """As a regular would play, and as those who rush in, wait, give no order or stand off."""
    usual = {ship: SCRIPTS[role] for ship, role in roles_of(theirs).items()}
    rush, wait, stand_off = (
        Orders({}, {ship: script if each is Script.CLOSE else each for ship, each in usual.items()})
        for script in (Script.RUSH, Script.HOLD, Script.STAND_OFF)
    )
    regulars, drift = [Orders(helms, usual) for helms in likely], Orders(dict.fromkeys(usual, STEADY), wait.scripts)
    if all(ship.velocity <= LYING_STILL for ship in theirs.afloat(theirs.side)):
        return [wait, regulars[0], drift]
    return [style for pair in zip(regulars, (rush, drift, stand_off), strict=False) for style in pair]
