"""Points for objectives and for stands dispersed. Who holds what comes out only at the end."""

from collections import Counter

from msgspec import Struct

from engine.core.contract import Outcome
from engine.core.reports.prose import listed
from engine.games.brigade.model.battle import Objective, garrison
from engine.games.brigade.model.state import State
from engine.games.brigade.rules.command import strength


class Tally(Struct, frozen=True):
    held: list[Objective]
    kills: int
    head_start: int
    award: int

    @property
    def ground(self) -> int:
        return sum(each.points for each in self.held)

    @property
    def total(self) -> int:
        return self.ground + self.kills + self.head_start + self.award

    def __str__(self) -> str:
        extras = ((self.head_start, "as a head start"), (self.award, "from the GM"))
        parts = [f"{self.ground} for {listed(each.name for each in self.held) or 'objectives'}"]
        parts += [f"{points} {reason}" for points, reason in extras if points]
        return f"{', '.join(parts)}, and {self.kills} for stands dispersed"


def is_beaten(state: State, side: str) -> bool:
    force, routs = state.forces[side], state.battle.victory.routs
    return all((hq.broken and routs) or not strength(force, hq)[0] for hq in force.hqs.values())


def tallies(state: State) -> dict[str, Tally]:
    """As they would be if the game ended now."""
    battle, standing = state.battle, [side for side in state.forces if not is_beaten(state, side)]
    holders = {objective: _holder(state, objective, standing) for objective in battle.objectives}
    return {
        side: Tally(
            held=[objective for objective, holder in holders.items() if holder == side],
            kills=sum(
                each.platoon.points for each in state.forces[battle.enemy_of(side)].stands.values() if each.is_dispersed
            ),
            head_start=army.head_start,
            award=state.common.awards.get(side, 0) + state.corrections.get(side, 0),
        )
        for side, army in battle.armies.items()
    }


def result(state: State) -> Outcome | None:
    battle, beaten = state.battle, [side for side in state.forces if is_beaten(state, side)]
    if not beaten and state.turn < battle.turn_limit:
        return None
    scores = tallies(state)
    lines = [f"No battalion of {battle.armies[side].name} is left in the fight." for side in beaten]
    lines += [f"{battle.armies[side].name}: {tally}." for side, tally in scores.items()]
    best, worst = sorted(scores, key=lambda side: scores[side].total, reverse=True)
    most, fewest, name = scores[best].total, scores[worst].total, battle.armies[best].name
    if most - fewest < battle.victory.winning_margin:
        short = f": {most} to {fewest} for {name}, and a win needed a lead of {battle.victory.winning_margin}"
        return Outcome(
            None, "\n".join([f"A draw{short if most > fewest else f', at {most} points each'}.", *lines]), "draw"
        )
    decisive = battle.victory.decisive_margin or sum(each.points for each in battle.objectives)
    level = "decisive victory" if most - fewest >= decisive else "marginal victory"
    return Outcome(best, "\n".join([f"Victory for {name} by {most} points to {fewest}.", *lines]), level)


def _holder(state: State, objective: Objective, standing: list[str]) -> str:
    if len(standing) == 1:
        return standing[0]
    counts = Counter({side: len(garrison(force.on_table(), objective)) for side, force in state.forces.items()})
    (first, most), (_, fewest) = counts.most_common()
    return first if most > fewest else objective.owner
