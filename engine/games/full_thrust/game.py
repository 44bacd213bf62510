"""Binds Full Thrust to the engine's contract."""

from importlib.resources import files

from engine.core.commands.names import Names
from engine.core.contract import Outcome, Phase, Rules
from engine.core.scenario.schema import Scenario
from engine.core.umpire import Umpire
from engine.games.full_thrust import secrecy
from engine.games.full_thrust.computer import green, player
from engine.games.full_thrust.display import atlas, odds, prompts, record_sheet, sheets, shortlist
from engine.games.full_thrust.display.map import draw
from engine.games.full_thrust.gm.secrets import secrets
from engine.games.full_thrust.gm.verbs import EDITS
from engine.games.full_thrust.model.battle import Options
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders import warnings, writer
from engine.games.full_thrust.orders.verbs import LANGUAGE
from engine.games.full_thrust.rules import deployment, phases, turn, victory
from engine.games.full_thrust.scenario import options, setup
from engine.games.full_thrust.scenario.builder import reading
from engine.games.full_thrust.scenario.force_binding import Fleets
from engine.games.full_thrust.veteran import player as veteran


class FullThrust(Rules[State, View, Plan]):
    state_type = State
    options_type = Options
    idle_options = staticmethod(options.idle_options)
    manual = (files(__package__) / "manual.md").read_text(encoding="utf-8")

    resolve = staticmethod(turn.play_step)
    view = staticmethod(secrecy.view_of)
    twin = staticmethod(secrecy.scramble)
    unveiled = staticmethod(secrecy.unveiled)
    edits = EDITS
    secrets = staticmethod(secrets)

    forces = Fleets()
    file_types = (".json",)
    inspect = staticmethod(reading.inspect)

    language = LANGUAGE
    write = staticmethod(writer.write_plan)
    warnings = staticmethod(warnings.warnings)
    atlas = staticmethod(atlas.atlas)
    other_orders = shortlist.OTHER_ORDERS
    aimed = staticmethod(shortlist.aimed)
    delegation = staticmethod(shortlist.delegation)
    shortlist = staticmethod(shortlist.shortlist)
    advice = staticmethod(player.advise)
    green_advice = staticmethod(green.advise)
    veteran_advice = staticmethod(veteran.advise)
    prompt = staticmethod(prompts.prompt)
    situation = staticmethod(prompts.situation)
    units = staticmethod(sheets.roster)
    sheet = staticmethod(sheets.record_sheet)
    diagram = staticmethod(record_sheet.diagram)
    odds = staticmethod(odds.odds)
    scene = staticmethod(draw)
    nearest_enemy = staticmethod(phases.gap_between_fleets)

    def check(self, scenario: Scenario) -> None:
        setup.opening_position(scenario)

    def set_up(self, scenario: Scenario, umpire: Umpire) -> State:
        state = setup.opening_position(scenario)
        if state.step is Step.DEPLOY:
            deployment.offer_formations(state, umpire)
        return state

    def phase(self, state: State, /) -> Phase:
        return phases.phase_of(secrecy.view_of(state, None))

    def outcome(self, state: State) -> Outcome | None:
        return victory.result(state) if state.step is Step.OVER else None

    def empty_plan(self, view: View) -> Plan:
        return Plan()

    def is_eventful(self, view: View) -> bool:
        """Fire, missiles, fighters, a ship gone, or one of the side's own about to be lost over an edge."""
        gone = any(ship.fate and ship.wake for ship in view.ships.values())
        return bool(
            view.has_fired
            or view.missiles
            or view.markers
            or view.airborne()
            or gone
            or warnings.warnings(view, Plan())
        )

    def score(self, view: View, /) -> str:
        return view.remembered("score", lambda: victory.score_line(view))

    def names(self, view: View) -> Names:
        return view.names
