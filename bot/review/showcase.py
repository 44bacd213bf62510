"""The built-in scenarios as a newcomer is shown them: the easiest first, each with a line and a picture."""

from functools import cache

from msgspec import structs

from engine import Match, Scenario, Scene, load_scenario, scenario_names, seen_by
from engine.core.campaign.catalogue import campaigns, titles
from engine.core.events import facts_in
from engine.core.forces.fielding import open_sides
from engine.core.registry import rules_for
from engine.core.reports.facts import Attack
from engine.core.reports.prose import counted

Catalogue = dict[str, Scenario]

MOST_PHASES = 16
"""How far a game is played in search of a fight for its picture."""
DIFFICULTIES = {1: "First game", 2: "Easy", 3: "Medium", 4: "Demanding", 5: "For old hands"}


@cache
def catalogue() -> Catalogue:
    scenarios = {name: load_scenario(name) for name in scenario_names()}
    return dict(sorted(scenarios.items(), key=lambda pair: (pair[1].difficulty, pair[1].turn_limit)))


def battles_for(game: str | None) -> Catalogue:
    """Those of one game, or of any, that a campaign's force can be taken into."""
    return {name: each for name, each in catalogue().items() if game in (None, each.game) and open_sides(each)}


def facts_of(scenario: Scenario) -> str:
    players = counted(most := most_players(scenario), "player")
    if rules_for(scenario.game).needs_gm:
        players += " and a GM"
    elif most > 1:
        players = f"1 to {players}"
    return f"{DIFFICULTIES[scenario.difficulty]} · {players} · up to {counted(scenario.turn_limit, 'turn')}"


def most_players(scenario: Scenario) -> int:
    return sum(max(1, len(side.seats)) for side in scenario.sides)


def sample_scene(name: str) -> Scene:
    """The first fight of a sample game, as its first side sees it."""
    match = Match.start(campaigns()[name].first if name in titles() else load_scenario(name), seed=0)
    side, events = match.sides[0], []
    for _ in range(0 if match.rules.needs_gm else MOST_PHASES):
        events = seen_by(match.resolve(match.sides), side)
        if match.outcome or any(isinstance(fact, Attack) for fact in facts_in(events, side)):
            break
    return structs.replace(match.viewpoint(side).scene(since=events), caption="")
