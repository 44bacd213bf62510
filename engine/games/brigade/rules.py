"""Binds Brigade to the engine's contract."""

from importlib.resources import files
from random import Random

from engine.core.commands.names import Names
from engine.core.contract import Outcome, Rules
from engine.core.scenario.schema import Scenario
from engine.core.umpire import Umpire
from engine.games.brigade import secrecy, setup, turn, victory
from engine.games.brigade.computer import commander
from engine.games.brigade.display import chart, prompts, sheets
from engine.games.brigade.gm import briefing, edits, examples
from engine.games.brigade.orders import cautions, menu, queries, reader, writer
from engine.games.brigade.plan import Plan
from engine.games.brigade.state import State, View, gap


class Brigade(Rules[State, View, Plan]):
    state_type = State
    manual = (files(__package__) / "manual.md").read_text(encoding="utf-8")

    phase = staticmethod(turn.phase_of)
    resolve = staticmethod(turn.play_turn)
    view = staticmethod(secrecy.view_of)
    twin = staticmethod(secrecy.scramble)
    unveiled = staticmethod(secrecy.unveiled)
    true_scene = staticmethod(chart.draw_unveiled)
    edits = edits.EDITS
    edit_examples = staticmethod(examples.edit_examples)
    secrets = staticmethod(briefing.secrets)

    odds = staticmethod(queries.odds)
    odds_table = staticmethod(queries.odds_table)
    advice = staticmethod(commander.advise)
    read = staticmethod(reader.read_order)
    write = staticmethod(writer.write_plan)
    choices = staticmethod(menu.choices)
    warnings = staticmethod(cautions.warnings)
    units = staticmethod(sheets.roster)
    sheet = staticmethod(sheets.record_sheet)
    scene = staticmethod(chart.draw)
    prompt = staticmethod(prompts.prompt)
    prompt_for = staticmethod(prompts.prompt)
    score = staticmethod(victory.score_line)

    def check(self, scenario: Scenario) -> None:
        setup.opening_position(scenario, Random)

    def set_up(self, scenario: Scenario, umpire: Umpire) -> State:
        return setup.opening_position(scenario, umpire.private)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def empty_plan(self, view: View) -> Plan:
        return Plan()

    def names(self, view: View) -> Names:
        return view.names

    def is_eventful(self, view: View) -> bool:
        """Fire given or taken, a new contact, a halt or an arrival. Never that of being seen."""
        return view.force.has_news

    def nearest_enemy(self, view: View) -> float | None:
        gaps = [gap(stand.at, view.spotted) for stand in view.force.on_table()] if view.spotted else []
        return min(gaps, default=None)
