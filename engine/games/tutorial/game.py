"""Binds The Hill to the engine's contract."""

from engine.core.commands.names import Names
from engine.core.contract import Rules, Unit
from engine.core.scenario.schema import Scenario
from engine.core.umpire import Umpire
from engine.games.tutorial import secrecy
from engine.games.tutorial.computer import player
from engine.games.tutorial.display.map import draw
from engine.games.tutorial.gm.verbs import EDITS
from engine.games.tutorial.model.state import State
from engine.games.tutorial.model.view import GRID, Plan, View
from engine.games.tutorial.orders import verbs
from engine.games.tutorial.rules import turn
from engine.games.tutorial.scenario.setup import opening_state


class TheHill(Rules[State, View, Plan]):
    state_type = State
    manual = "\n- ".join(["## Orders\nSquads march 2 hexes, see 4 and fire 3.", *verbs.LANGUAGE.usage()])
    language = verbs.LANGUAGE
    edits = EDITS

    phase = staticmethod(turn.phase_of)
    resolve = staticmethod(turn.play_phase)
    outcome = staticmethod(turn.result)
    view = staticmethod(secrecy.view_of)
    twin = staticmethod(secrecy.scramble)
    unveiled = staticmethod(secrecy.unveiled)
    write = staticmethod(verbs.write)
    advice = staticmethod(player.advise)
    scene = staticmethod(draw)

    def check(self, scenario: Scenario) -> None:
        opening_state(scenario)

    def set_up(self, scenario: Scenario, umpire: Umpire) -> State:
        return opening_state(scenario)

    def empty_plan(self, view: View) -> Plan:
        return Plan()

    def warnings(self, view: View, plan: Plan) -> list[str]:
        return []

    def prompt(self, view: View) -> str:
        return "Pick targets, or let each squad fire at the nearest." if view.is_firing else "Try `all move to Hill`."

    def score(self, view: View) -> str:
        return ", ".join(f"{name} {view.points[side]}" for side, name in view.sides.items())

    def names(self, view: View) -> Names:
        return view.names

    def units(self, view: View) -> list[Unit]:
        return [Unit(unit, squad.name, squad.side, self.sheet(view, unit)[1]) for unit, squad in view.squads.items()]

    def sheet(self, view: View, unit: str) -> list[str]:
        squad = view.squads[unit]
        return [squad.name, f"At {GRID.label(squad.at)}, with strength {squad.strength}"]

    def is_eventful(self, view: View) -> bool:
        return bool(view.of(own=False))

    def nearest_enemy(self, view: View) -> float | None:
        ours, theirs = view.of(own=True).values(), view.of(own=False).values()
        return min((GRID.distance(one.at, other.at) for one in ours for other in theirs), default=None)
