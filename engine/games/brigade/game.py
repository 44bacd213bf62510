"""Binds Brigade to the engine's contract."""

from importlib.resources import files
from random import Random

from engine.core.commands.names import Names
from engine.core.contract import Outcome, Rules
from engine.core.scenario.schema import Scenario
from engine.core.umpire import Umpire
from engine.games.brigade import secrecy
from engine.games.brigade.computer import player
from engine.games.brigade.display import atlas, odds, prompts, sheets, shortlist
from engine.games.brigade.display.map import draw
from engine.games.brigade.gm import secrets, verbs
from engine.games.brigade.gm.true_map import true_map
from engine.games.brigade.model.battle import Options
from engine.games.brigade.model.pieces import gap
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.state import State
from engine.games.brigade.model.view import View
from engine.games.brigade.orders import menu, warnings, writer
from engine.games.brigade.orders.verbs import LANGUAGE
from engine.games.brigade.rules import turn
from engine.games.brigade.scenario import setup
from engine.games.brigade.scenario.force_binding import Companies
from engine.games.brigade.veteran import player as veteran

MOST_STANDS_TO_RUN_ON = 60
"""A larger force is asked every turn, since a run of its turns would take too long to play at once."""


class Brigade(Rules[State, View, Plan]):
    state_type = State
    forces = Companies()
    options_type = Options
    manual = (files(__package__) / "manual.md").read_text(encoding="utf-8")

    phase = staticmethod(turn.phase_of)
    resolve = staticmethod(turn.play_turn)
    view = staticmethod(secrecy.view_of)
    twin = staticmethod(secrecy.scramble)
    unveiled = staticmethod(secrecy.unveiled)
    true_scene = staticmethod(true_map)
    edits = verbs.EDITS
    secrets = staticmethod(secrets.secrets)

    odds_table = staticmethod(odds.odds_table)
    odds = staticmethod(odds.odds)
    atlas = staticmethod(atlas.Table)
    other_orders = shortlist.OTHER_ORDERS
    aimed = staticmethod(shortlist.aimed)
    shortlist = staticmethod(shortlist.shortlist)
    advice = staticmethod(player.advise)
    green_advice = staticmethod(player.advise_green)
    veteran_advice = staticmethod(veteran.advise)
    language = LANGUAGE
    write = staticmethod(writer.write_plan)
    choices = staticmethod(menu.choices)
    warnings = staticmethod(warnings.warnings)
    units = staticmethod(sheets.roster)
    sheet = staticmethod(sheets.record_sheet)
    scene = staticmethod(draw)
    prompt = staticmethod(prompts.prompt)
    prompt_for = staticmethod(prompts.prompt)
    score = staticmethod(prompts.score_line)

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
        return view.force.has_news or len(view.force.on_table()) > MOST_STANDS_TO_RUN_ON

    def nearest_enemy(self, view: View) -> float | None:
        gaps = [gap(stand.at, view.spotted) for stand in view.force.on_table()] if view.spotted else []
        return min(gaps, default=None)
