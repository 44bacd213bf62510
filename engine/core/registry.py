"""The games, by the name that a scenario's `game` key gives. Each module holds its `RULES`."""

import copyreg
from importlib import import_module

from engine.core.contract import AnyRules
from engine.core.errors import ScenarioError
from engine.core.reports.prose import listed

GAMES = {
    "full-thrust": "engine.games.full_thrust",
    "air-war": "engine.games.air_war",
    "hidden-enemy": "engine.games.hidden_enemy",
    "brigade": "engine.games.brigade",
    "battletech": "engine.games.battletech",
    "freeform": "engine.games.freeform",
}


def rules_for(game: str) -> AnyRules:
    if game not in GAMES:
        raise ScenarioError(f"There is no game called “{game[:40]}”. Try {listed(GAMES, 'or')}.")
    rules: AnyRules = import_module(GAMES[game]).RULES
    copyreg.pickle(type(rules), lambda _: (rules_for, (game,)))  # Another process looks them up by name.
    return rules


def title_of(game: str) -> str:
    """What people call it, which heads its manual."""
    return rules_for(game).manual.partition("\n")[0].lstrip("# ")
