"""Binds the air war to the engine's contract."""

from importlib.resources import files

from engine.core.commands.names import Names
from engine.core.contract import Outcome, Rules
from engine.core.scenario.schema import Scenario
from engine.core.umpire import Umpire
from engine.games.air_war import secrecy
from engine.games.air_war.computer import player
from engine.games.air_war.display import atlas, odds, prompts, sheets, shortlist
from engine.games.air_war.display.map import draw
from engine.games.air_war.gm import secrets
from engine.games.air_war.gm.verbs import EDITS
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.names import names_in
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.state import State
from engine.games.air_war.model.view import View
from engine.games.air_war.orders import menu, warnings, writer
from engine.games.air_war.orders.verbs import LANGUAGE
from engine.games.air_war.rules import phases, turn, victory
from engine.games.air_war.scenario import setup
from engine.games.air_war.scenario.force_binding import Squadrons
from engine.games.air_war.scenario.schema import Options
from engine.games.air_war.veteran import player as veteran


class AirWar(Rules[State, View, Plan]):
    state_type = State
    options_type = Options
    manual = (files(__package__) / "manual.md").read_text(encoding="utf-8")
    forces = Squadrons()

    phase = staticmethod(phases.phase_of)
    resolve = staticmethod(turn.play_phase)
    view = staticmethod(secrecy.view_of)
    twin = staticmethod(secrecy.scramble)
    unveiled = staticmethod(secrecy.unveiled)
    edits = EDITS
    secrets = staticmethod(secrets.secrets)

    language = LANGUAGE
    write = staticmethod(writer.write_plan)
    warnings = staticmethod(warnings.warnings)
    choices = staticmethod(menu.choices)
    atlas = staticmethod(atlas.Airspace)
    other_orders = shortlist.OTHER_ORDERS
    aimed = staticmethod(shortlist.aimed)
    delegation = staticmethod(shortlist.delegation)
    shortlist = staticmethod(shortlist.shortlist)
    advice = staticmethod(player.advise)
    green_advice = staticmethod(player.advise_green)
    veteran_advice = staticmethod(veteran.advise)
    prompt = staticmethod(prompts.prompt)
    score = staticmethod(victory.score_line)
    units = staticmethod(sheets.roster)
    sheet = staticmethod(sheets.record_sheet)
    scene = staticmethod(draw)
    nearest_enemy = staticmethod(phases.gap_between_sides)
    odds_table = staticmethod(odds.odds_table)
    odds = staticmethod(odds.odds)

    def check(self, scenario: Scenario) -> None:
        setup.opening_position(scenario)

    def set_up(self, scenario: Scenario, umpire: Umpire) -> State:
        state = setup.opening_position(scenario)
        turn.skip_fixed_set_up(state, umpire)
        return state

    def outcome(self, state: State) -> Outcome | None:
        return victory.result(state) if state.stage is Stage.OVER else None

    def empty_plan(self, view: View) -> Plan:
        return Plan()

    def is_eventful(self, view: View) -> bool:
        """A hit in the last turn, or reserves to choose."""
        return view.eventful or bool(view.arrivals)

    def names(self, view: View) -> Names:
        return names_in(view)
