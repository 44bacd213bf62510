"""Binds the game to the engine's contract."""

from importlib.resources import files

from engine.core.contract import Rules
from engine.core.scenario.schema import Scenario
from engine.games.hidden_enemy import secrecy
from engine.games.hidden_enemy.computer import player
from engine.games.hidden_enemy.display import atlas, odds, prompts, sheets, shortlist
from engine.games.hidden_enemy.display.map import draw
from engine.games.hidden_enemy.gm import verbs
from engine.games.hidden_enemy.gm.secrets import secrets, true_scene
from engine.games.hidden_enemy.model.board import ENEMY_SIDE
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import gap
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders import names, warnings, writer
from engine.games.hidden_enemy.orders.verbs import LANGUAGE
from engine.games.hidden_enemy.rules import turn, victory
from engine.games.hidden_enemy.scenario import setup, validation
from engine.games.hidden_enemy.scenario.force_binding import Sections
from engine.games.hidden_enemy.scenario.schema import Options
from engine.games.hidden_enemy.veteran import player as veteran


class HiddenEnemy(Rules[State, View, Plan]):
    state_type = State
    options_type = Options
    manual = (files(__package__) / "manual.md").read_text(encoding="utf-8")

    set_up = staticmethod(setup.set_up)
    public_part = staticmethod(setup.public_part)
    phase = staticmethod(turn.phase_of)
    resolve = staticmethod(turn.play_turn)
    outcome = staticmethod(victory.result)
    view = staticmethod(secrecy.view_of)
    twin = staticmethod(secrecy.twin)
    unveiled = staticmethod(secrecy.unveiled)

    forces = Sections()
    referee_force = ENEMY_SIDE
    edits = verbs.EDITS
    secrets = staticmethod(secrets)
    true_scene = staticmethod(true_scene)

    language = LANGUAGE
    write = staticmethod(writer.write_plan)
    warnings = staticmethod(warnings.warnings)
    atlas = staticmethod(atlas.Table)
    other_orders = shortlist.OTHER_ORDERS
    aimed = staticmethod(shortlist.aimed)
    shortlist = staticmethod(shortlist.shortlist)
    odds = staticmethod(odds.odds)
    advice = staticmethod(player.advise)
    green_advice = staticmethod(player.advise_green)
    veteran_advice = staticmethod(veteran.advise)
    prompt = staticmethod(prompts.prompt)
    situation = staticmethod(prompts.situation)
    prompt_for = staticmethod(prompts.prompt)
    score = staticmethod(sheets.score_line)
    names = staticmethod(names.names_of)
    units = staticmethod(sheets.roster)
    sheet = staticmethod(sheets.record_sheet)
    scene = staticmethod(draw)

    def check(self, scenario: Scenario) -> None:
        validation.checked(scenario)

    def empty_plan(self, view: View) -> Plan:
        return Plan()

    def is_eventful(self, view: View) -> bool:
        return view.eventful

    def nearest_enemy(self, view: View) -> float | None:
        return min(
            (gap(ours, theirs) for ours in view.sections.values() for theirs in view.groups.values()), default=None
        )
