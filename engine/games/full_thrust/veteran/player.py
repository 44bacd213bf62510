"""The veteran's orders. It searches its moves and fighter missions, weighs its fire, and deploys as a regular."""

from collections.abc import Mapping
from copy import copy
from random import Random

from engine.core.computer.advice import Tip
from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio, search
from engine.games.full_thrust.computer import player as regular
from engine.games.full_thrust.computer.fighters import held_steady, is_in_reserve, missions_for
from engine.games.full_thrust.computer.forecast import Forecast, Guess
from engine.games.full_thrust.computer.roles import Role, roles_of
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.fleet_book.fighters import is_spent
from engine.games.full_thrust.model.fleet_book.salvoes import marker_reach
from engine.games.full_thrust.model.movement import STEADY
from engine.games.full_thrust.model.plan import Helm, Mission, Plan
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.veteran import missiles
from engine.games.full_thrust.veteran.air import wing_of
from engine.games.full_thrust.veteran.candidates import Manoeuvre, Shortlist
from engine.games.full_thrust.veteran.evaluation import Judge
from engine.games.full_thrust.veteran.gunnery import plan_fire
from engine.games.full_thrust.veteran.habits import Outlook, outlooks
from engine.games.full_thrust.veteran.rollout import Orders, Sketch
from engine.games.full_thrust.veteran.sketch import piece_of
from engine.games.full_thrust.veteran.sorties import Sortie, sorties
from engine.games.full_thrust.veteran.styles import ordnance_of, styles_for

TURNS = 3
WORK = 32_000
"""How many moves of a ship or a group one decision may imagine."""
MOST_PIECES = 140
"""In a larger battle, that is too few games to learn anything from."""
STATION, PER_INCH_ASTRAY = 10, 0.025
"""A sketch is too short to show what it costs to be met alone, so a sound warship pays for straying from the flag."""
SEARCHED = "it does best against the enemy's likely moves"

Candidate = Manoeuvre | Sortie
Style = tuple[float, Orders]


def advise(view: View, random: Random) -> list[Tip]:
    if len(view.afloat()) + len(view.groups()) + len(view.flying()) > MOST_PIECES:
        return regular.advise(view, random)
    if view.step is Step.FIRE:
        return regular.tips_of(view, plan_fire(view), {})
    forecast = Forecast(view)
    if view.step is not Step.PLOT or not (view.afloat(view.side) and forecast.contacts):
        return regular.advise(view, random)
    usual, reasons = regular.choose_helms(view, forecast, random)
    likely = outlooks(view, random)
    forecast.guesses = [Guess(each.chance, {unit: move.end for unit, move in each.moves.items()}) for each in likely]
    launches = _launches(forecast)
    helms, missions = _orders(search(Decision(forecast, usual, launches, likely), random))
    reasons |= {ship: SEARCHED for ship, helm in helms.items() if helm != usual[ship]}
    plan = regular.plot(view, forecast, helms, launches, _landings(view, forecast) | missions)
    return regular.tips_of(view, plan, reasons | regular.held_back(plan, helms))


def _launches(forecast: Forecast) -> Plan:
    """Missiles and salvoes start from where their ships are now, so they are aimed before the search."""
    plan = regular.launches(forecast)
    if not forecast.view.battle.is_fleet_book:
        missiles.guide(forecast, plan)
    return plan


def _landings(view: View, forecast: Forecast) -> dict[str, Mission]:
    return {unit: mission for unit, mission in missions_for(view, forecast).items() if is_spent(view.fighters[unit])}


def _orders(chosen: Mapping[str, Candidate]) -> tuple[dict[str, Helm], dict[str, Mission]]:
    helms = {unit: helm for each in chosen.values() if isinstance(each, Manoeuvre) for unit, helm in each.helms}
    sent = (pair for each in chosen.values() if isinstance(each, Sortie) for pair in each.missions)
    return helms, {unit: mission for unit, mission in sent if mission}


def _line_of_battle(view: View) -> list[str]:
    """The warships that have over half their hull and a fight to stay in, with the strongest first."""
    ships = (view.ships[unit] for unit, role in roles_of(view).items() if role not in (Role.RUN, Role.BREAK_OFF))
    return [ship.id for ship in sorted(ships, key=lambda ship: -ship.hull) if ship.hull > ship.damage]


class Decision(Portfolio[Sketch, Candidate, Style]):
    margin = 0.004

    def __init__(self, forecast: Forecast, usual: Mapping[str, Helm], launches: Plan, likely: list[Outlook]) -> None:
        view = self._view = forecast.view
        self._turns = min(TURNS, view.battle.turn_limit - view.turn + 1)
        self._pieces = [piece_of(view, ship) for ship in view.afloat()]
        able = (group for group in view.groups() if group.ready_turn and not is_spent(group))
        self._wings = [wing_of(view, group) for group in able if not is_in_reserve(view, group)]
        self._judge, self._ordnance = Judge(view, self._turns), ordnance_of(view, launches)
        self._landing = held_steady(view, _landings(view, forecast))
        self.styles = styles = styles_for(view, likely)
        self._shortlist = Shortlist(view, self._pieces, usual, styles)
        missions, strikes = sorties(forecast, missions_for(view, forecast))
        self.candidates = {**missions, **self._shortlist.candidates}
        self.openings = [*self._shortlist.openings.values(), *strikes]
        self._line = _line_of_battle(view)
        self.worlds = len(styles)
        self.rollouts = WORK // (TURNS * (len(self._pieces) + len(self._wings)))

    def imagine(self, random: Random) -> Sketch:
        """Only orders are secret, and the styles stand for those."""
        return Sketch(self._view.battle, self._view.side, list(map(copy, self._pieces)), list(map(copy, self._wings)))

    def play(self, state: Sketch, chosen: Mapping[str, Candidate], style: Style, umpire: Rehearsal) -> None:
        helms, missions = _orders(chosen)
        groups = (self._view.fighters[unit] for unit in missions)
        helms |= dict.fromkeys([*self._landing, *(each.carrier for each in groups if not each.is_flying)], STEADY)
        poses = {unit: self._shortlist.poses[unit][helm] for unit, helm in helms.items()}
        scripts = {
            unit: each.script for each in chosen.values() if isinstance(each, Manoeuvre) for unit, _ in each.helms
        }
        state.chance, theirs = style
        gaps = (abs(poses[unit].at - poses[self._line[0]].at) for unit in self._line)
        state.scatter = sum(max(0, gap - STATION) for gap in gaps) / max(1, len(self._line))
        state.play((Orders(poses, scripts, missions, *self._ordnance), theirs), self._turns, marker_reach(self._view))

    def evaluate(self, state: Sketch) -> float:
        standing = self._judge.standing(state.pieces, state.wings) - PER_INCH_ASTRAY * state.scatter
        return standing * state.chance * self.worlds
