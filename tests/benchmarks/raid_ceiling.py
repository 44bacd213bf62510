"""How well the convoy can do in Rheiner's Raid: `python -m tests.benchmarks.raid_ceiling [GAMES]`.

Its veteran is shown the raiders' moves before it plots its own, which no real player is.
"""

import sys
from unittest.mock import patch

from engine import Match, load_scenario
from engine.core.computer.advice import VETERAN
from engine.games.full_thrust.model.movement import move_of
from engine.games.full_thrust.rules.helmsman import plot_helms
from engine.games.full_thrust.veteran import player
from engine.games.full_thrust.veteran.habits import Habit, Outlook
from tests.benchmarks.figures import show
from tests.benchmarks.sparring.__main__ import HELD_OUT
from tests.benchmarks.sparring.bouts import Score
from tests.benchmarks.sparring.full_thrust import FLEET


def true_outlook(raiders):
    view = raiders.view
    moves = {unit: move_of(view, view.ships[unit], helm) for unit, helm in plot_helms(view, raiders.plan).items()}
    return [Outlook(1, dict.fromkeys(moves, Habit.HUNT), moves)]


def convoy_score(plan, seed):
    match = Match.start(load_scenario("rheiners-raid"), seed)
    while match.outcome is None:
        asked = match.waiting_on
        if "gsa" in asked:
            match.submit("gsa", plan(match.viewpoint("gsa")))
        if "geescp" in asked:
            with patch.object(player, "outlooks", return_value=true_outlook(match.viewpoint("gsa"))):
                match.submit("geescp", match.advice("geescp", VETERAN))
        match.resolve()
    return {"geescp": 1, None: 0.5, "gsa": 0}[match.outcome.winner]


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 20
    score = Score([convoy_score(FLEET["focus fire"], HELD_OUT + game) for game in range(games)])
    show("a convoy that sees the orders, against focus fire", score.mean, f"{score} ")
