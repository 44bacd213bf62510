"""Binds BattleTech to the engine's contract."""

from importlib.resources import files

from engine.core.commands.names import Names
from engine.core.contract import Outcome, Rules
from engine.core.scenario.schema import Scenario
from engine.core.umpire import Umpire
from engine.games.battletech import secrecy
from engine.games.battletech.computer import player
from engine.games.battletech.display import atlas, prompts, record_sheet, sheets, shortlist
from engine.games.battletech.display.map import draw
from engine.games.battletech.display.odds import odds
from engine.games.battletech.gm import secrets, verbs
from engine.games.battletech.model.battle import Options
from engine.games.battletech.model.plan import Plan
from engine.games.battletech.model.state import State
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders import writer
from engine.games.battletech.orders.echo.warnings import warnings
from engine.games.battletech.orders.verbs import LANGUAGE
from engine.games.battletech.rules import running, turn, victory
from engine.games.battletech.scenario import boards, setup, uploads
from engine.games.battletech.scenario.force.binding import MechForces
from engine.games.battletech.veteran import player as veteran


class BattleTech(Rules[State, View, Plan]):
    state_type = State
    options_type = Options
    manual = (files(__package__) / "manual.md").read_text(encoding="utf-8")

    phase = staticmethod(turn.phase_of)
    resolve = staticmethod(turn.play_step)
    view = staticmethod(secrecy.view_of)
    twin = staticmethod(secrecy.scramble)
    unveiled = staticmethod(secrecy.unveiled)

    edits = verbs.EDITS
    secrets = staticmethod(secrets.secrets)

    language = LANGUAGE
    write = staticmethod(writer.write_plan)
    warnings = staticmethod(warnings)
    odds = staticmethod(odds)
    atlas = staticmethod(atlas.Battlefield)
    other_orders = shortlist.OTHER_ORDERS
    setting_actions = ("equipment", "heat")
    aimed = staticmethod(shortlist.aimed)
    delegation = staticmethod(shortlist.delegation)
    shortlist = staticmethod(shortlist.shortlist)
    advice = staticmethod(player.advise)
    green_advice = staticmethod(player.advise_green)
    veteran_advice = staticmethod(veteran.advise)
    prompt = staticmethod(prompts.prompt)
    situation = staticmethod(prompts.situation)
    prompt_for = staticmethod(prompts.prompt)
    score = staticmethod(victory.score_line)
    units = staticmethod(sheets.roster)
    sheet = staticmethod(sheets.record_sheet)
    diagram = staticmethod(record_sheet.diagram)
    scene = staticmethod(draw)
    is_eventful = staticmethod(running.is_eventful)
    nearest_enemy = staticmethod(running.nearest_enemy)

    forces = MechForces()
    file_types = uploads.FILE_TYPES
    inspect = staticmethod(uploads.inspect)
    with_files = staticmethod(uploads.with_files)
    is_table_file = staticmethod(boards.is_board)

    def check(self, scenario: Scenario) -> None:
        setup.opening_position(scenario)

    def set_up(self, scenario: Scenario, umpire: Umpire) -> State:
        state = setup.opening_position(scenario)
        if state.step is Step.MOVE:
            turn.roll_initiative(state, umpire)
        return state

    def outcome(self, state: State) -> Outcome | None:
        return victory.result(state) if state.step is Step.OVER else None

    def empty_plan(self, view: View) -> Plan:
        return Plan()

    def names(self, view: View) -> Names:
        return view.names
