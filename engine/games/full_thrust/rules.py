"""Binds Full Thrust to the engine's contract."""

from importlib.resources import files

from engine.core.commands.names import Names
from engine.core.contract import Outcome, Rules
from engine.core.scenario.schema import Scenario
from engine.core.umpire import Umpire
from engine.games.full_thrust import deployment, secrecy, setup, turn, victory
from engine.games.full_thrust.computer import admiral
from engine.games.full_thrust.display import chart, odds, prompts, sheets
from engine.games.full_thrust.gm import desk
from engine.games.full_thrust.orders import cautions, menu, reader, writer
from engine.games.full_thrust.plan import Plan
from engine.games.full_thrust.state import State, Step, View


class FullThrust(Rules[State, View, Plan]):
    state_type = State
    manual = (files(__package__) / "manual.md").read_text(encoding="utf-8")

    phase = staticmethod(turn.phase_of)
    resolve = staticmethod(turn.play_step)
    view = staticmethod(secrecy.view_of)
    twin = staticmethod(secrecy.scramble)
    unveiled = staticmethod(secrecy.unveiled)
    edits = desk.EDITS
    edit_examples = staticmethod(desk.examples)
    secrets = staticmethod(desk.secrets)

    read = staticmethod(reader.read_order)
    write = staticmethod(writer.write_plan)
    warnings = staticmethod(cautions.warnings)
    choices = staticmethod(menu.choices)
    advice = staticmethod(admiral.advise)
    prompt = staticmethod(prompts.prompt)
    score = staticmethod(victory.score_line)
    units = staticmethod(sheets.roster)
    sheet = staticmethod(sheets.record_sheet)
    odds = staticmethod(odds.odds)
    scene = staticmethod(chart.draw)
    nearest_enemy = staticmethod(turn.gap_between_fleets)

    def check(self, scenario: Scenario) -> None:
        setup.opening_position(scenario)

    def set_up(self, scenario: Scenario, umpire: Umpire) -> State:
        state = setup.opening_position(scenario)
        if state.step is Step.DEPLOY:
            deployment.offer_formations(state, umpire)
        return state

    def outcome(self, state: State) -> Outcome | None:
        return victory.result(state) if state.step is Step.OVER else None

    def empty_plan(self, view: View) -> Plan:
        return Plan()

    def is_eventful(self, view: View) -> bool:
        """Fire, missiles, a ship gone, or one of the side's own about to be lost over an edge."""
        gone = any(ship.fate and ship.wake for ship in view.ships.values())
        return bool(view.shots or view.missiles or gone or cautions.warnings(view, Plan()))

    def names(self, view: View) -> Names:
        return view.names
