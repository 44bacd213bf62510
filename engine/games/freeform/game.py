"""Binds the game to the engine's contract."""

from importlib.resources import files

from engine.core.commands.names import Names
from engine.core.contract import Rules, Units
from engine.games.freeform import secrecy
from engine.games.freeform.computer import player
from engine.games.freeform.display import atlas, prompts, report, sheets, shortlist
from engine.games.freeform.display.map import draw
from engine.games.freeform.gm import lobby, secrets, verbs
from engine.games.freeform.gm.matters import matters, witnesses
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.state import State
from engine.games.freeform.model.view import View
from engine.games.freeform.orders import free_text, reporting, warnings, writer
from engine.games.freeform.orders.verbs import LANGUAGE
from engine.games.freeform.rules import turn, victory
from engine.games.freeform.scenario import armies, setup
from engine.games.freeform.scenario.force_binding import Counters
from engine.games.freeform.scenario.schema import Options
from engine.games.freeform.twin import scramble


class Freeform(Rules[State, View, Plan]):
    state_type = State
    options_type = Options
    manual = (files(__package__) / "manual.md").read_text(encoding="utf-8")
    needs_gm = True
    takes_picture = True
    referee_force = "neutrals"
    forces = Counters()

    check = staticmethod(setup.check)
    prepare = staticmethod(lobby.prepare)
    preparation = lobby.PREPARATION
    public_part = staticmethod(setup.public_part)
    set_up = staticmethod(setup.set_up)
    phase = staticmethod(turn.phase_of)
    resolve = staticmethod(turn.play_turn)
    outcome = staticmethod(victory.result)
    view = staticmethod(secrecy.view_of)
    twin = staticmethod(scramble)
    unveiled = staticmethod(secrecy.unveiled)
    edits = verbs.EDITS
    apply_edits = staticmethod(verbs.apply_edits)
    secrets = staticmethod(secrets.secrets)
    matters = staticmethod(matters)
    witnesses = staticmethod(witnesses)
    scenario_now = staticmethod(armies.scenario_now)
    enrol = staticmethod(armies.enrol)

    language = LANGUAGE
    split_line = staticmethod(free_text.split_line)
    read_text = staticmethod(free_text.read_text)
    write = staticmethod(writer.write_plan)
    warnings = staticmethod(warnings.warnings)
    atlas = staticmethod(atlas.Chart)
    other_orders = shortlist.OTHER_ORDERS
    aimed = staticmethod(shortlist.aimed)
    shortlist = staticmethod(shortlist.shortlist)
    advice = staticmethod(player.advise)
    prompt = staticmethod(prompts.prompt)
    prompt_for = staticmethod(prompts.prompt)
    terms = staticmethod(prompts.terms)
    within_earshot = staticmethod(reporting.within_earshot)
    news = staticmethod(report.news)
    score = staticmethod(victory.score_line)
    units = staticmethod(sheets.roster)
    sheet = staticmethod(sheets.record_sheet)
    scene = staticmethod(draw)

    def empty_plan(self, view: View) -> Plan:
        return Plan()

    def names(self, view: View) -> Names:
        return view.names

    def letters(self, view: View) -> tuple[str, ...]:
        return view.letters

    def situation(self, view: View, units: Units) -> str:
        return prompts.situation(view)

    def is_eventful(self, view: View) -> bool:
        return view.stirred or any(report.changes(view)) or any(not each.public for each in view.strangers)

    def nearest_enemy(self, view: View) -> float | None:
        distance, strangers = view.board.distance, view.strangers
        own = [each for each in view.own if not each.destroyed]
        return min((distance(ours.at, theirs.at) for ours in own for theirs in strangers), default=None)
