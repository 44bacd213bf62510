"""What a battle leaves of each force, and the result where points decide it."""

from typing import TYPE_CHECKING, Any

from engine.core.contract import Outcome
from engine.core.forces.fielding import force_of, forces_for, keyed, priced
from engine.core.forces.members import Member
from engine.core.reports.prose import listed
from engine.core.scenario.schema import Scenario

if TYPE_CHECKING:
    from engine.core.match import Match


def survivors(match: "Match", side: str) -> list[Member]:
    """Every member of the side as it now is, the lost ones too."""
    return _survivors(match.scenario, match.state, side)


def scored(scenario: Scenario, state: Any, outcome: Outcome | None) -> Outcome | None:
    """The game's rules say when it ends. If the sides agreed to score by points, the one that lost the fewest wins."""
    if outcome is None or not scenario.force_terms.by_points:
        return outcome
    losses = {side.id: _points_lost(scenario, state, side.id) for side in scenario.sides}
    best = [side for side, lost in losses.items() if lost == min(losses.values())]
    points, names = forces_for(scenario.game).points, scenario.side_names
    tally = listed(f"{names[side]} lost {lost:,}" for side, lost in losses.items())
    if best[1:]:
        return Outcome(None, f"A draw on {points}: {tally}.", "draw")
    return Outcome(best[0], f"Victory on {points} for {names[best[0]]}: {tally}.", f"victory on {points}")


def _survivors(scenario: Scenario, state: Any, side: str) -> list[Member]:
    forces = forces_for(scenario.game)
    return keyed([priced(forces, member, scenario) for member in forces.survivors(scenario, state, side)])


def _points_lost(scenario: Scenario, state: Any, side: str) -> int:
    """A lost member counts in full, and a damaged one by any fall in its price."""
    before = {member.key: member.price for member in force_of(scenario, side)}
    after = _survivors(scenario, state, side)
    return sum(max(0, before.get(each.key, each.price) - (0 if each.lost else each.price)) for each in after)
