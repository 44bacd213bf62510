"""Plays a campaign with no people, for play-testing."""

from collections import deque
from collections.abc import Iterator, Sequence
from random import Random

from engine.core.campaign import progress, refit
from engine.core.campaign.plan import Plan, sides_in
from engine.core.campaign.state import Campaign
from engine.core.match import Match
from engine.core.simulation import PLAYERS, Ending, play


def battles(campaign: Campaign, players: Sequence[str], seed: int) -> Iterator[Match]:
    """Each battle once it is over, until the campaign ends or waits for a GM. Every refit is the default.

    The players are in the order of the first battle's sides.
    """
    random, plan = Random(seed), campaign.plan
    progress.muster(campaign, plan.first)
    while campaign.battle and not progress.end_if_spent(campaign):
        scenario = progress.deployed(campaign, campaign.battle.scenario)
        match, sides = Match.start(scenario, random.getrandbits(64)), sides_in(plan, scenario)
        names = {sides.get(side): name for side, name in zip(plan.first.side_names, players, strict=True)}
        deque(play(match, [PLAYERS[names.get(side, "computer")] for side in match.sides]), maxlen=0)
        assert match.outcome
        progress.conclude(campaign, match, match.outcome.text, list(filter(None, [match.outcome.winner])))
        yield match
        for roster in campaign.rosters.values() if campaign.battle else ():
            refit.spend(campaign.forces, roster.berths)


def play_campaign(plan: Plan, players: Sequence[str], seed: int) -> Ending:
    """Its level tells the battles' results. One that waits for a GM has the result of its last."""
    campaign = Campaign.of(plan)
    lengths = [(match.turn, match.waits) for match in battles(campaign, players, seed)]
    ours, verdicts = next(iter(campaign.rosters)), [chapter.verdict for chapter in campaign.chapters]
    theirs = next((side for side in plan.first.side_names if side != ours), None)
    winner = {"win": ours, "loss": theirs}.get(campaign.result or verdicts[-1])
    turns, waits = map(sum, zip(*lengths, strict=True))
    return Ending(winner, " ".join(verdicts), turns, waits, len(lengths))
