"""Binds the game to the engine's contract."""

from importlib.resources import files

from engine.core.contract import Rules
from engine.core.scenario.schema import Scenario
from engine.games.hidden_enemy import checks, computer, secrecy, setup, turn, victory
from engine.games.hidden_enemy.display import chart, prompts, sheets
from engine.games.hidden_enemy.gm import examples, overlook, verbs
from engine.games.hidden_enemy.orders import menu, naming, reader, writer
from engine.games.hidden_enemy.plan import Plan
from engine.games.hidden_enemy.state import ENEMY_SIDE, State, View
from engine.games.hidden_enemy.units import gap


class HiddenEnemy(Rules[State, View, Plan]):
    state_type = State
    manual = (files(__package__) / "manual.md").read_text(encoding="utf-8")

    set_up = staticmethod(setup.set_up)
    public_part = staticmethod(setup.public_part)
    phase = staticmethod(turn.phase_of)
    resolve = staticmethod(turn.play_turn)
    outcome = staticmethod(victory.result)
    view = staticmethod(secrecy.view_of)
    twin = staticmethod(secrecy.scramble)
    unveiled = staticmethod(secrecy.unmasked)

    referee_force = ENEMY_SIDE
    edits = verbs.EDITS
    edit_examples = staticmethod(examples.examples)
    secrets = staticmethod(overlook.secrets)
    true_scene = staticmethod(overlook.true_scene)

    read = staticmethod(reader.read_order)
    write = staticmethod(writer.write_plan)
    warnings = staticmethod(menu.warnings)
    choices = staticmethod(menu.choices)
    advice = staticmethod(computer.advise)
    prompt = staticmethod(prompts.prompt)
    prompt_for = staticmethod(prompts.prompt)
    score = staticmethod(victory.score_line)
    names = staticmethod(naming.names_of)
    units = staticmethod(sheets.roster)
    sheet = staticmethod(sheets.record_sheet)
    scene = staticmethod(chart.draw)

    def check(self, scenario: Scenario) -> None:
        checks.checked(scenario)

    def empty_plan(self, view: View) -> Plan:
        return Plan()

    def is_eventful(self, view: View) -> bool:
        return view.eventful

    def nearest_enemy(self, view: View) -> float | None:
        return min(
            (gap(ours, theirs) for ours in view.sections.values() for theirs in view.groups.values()), default=None
        )
