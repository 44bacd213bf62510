"""Takes a campaign's forces into each battle, and the campaign on from its result."""

from collections.abc import Collection

from msgspec.structs import replace

from engine.core.campaign import refit
from engine.core.campaign.plan import END, MOST_FOUGHT, Battle, Branch, Verdict
from engine.core.campaign.state import Berth, Campaign, Chapter, Roster
from engine.core.forces.fielding import force_of, is_fit, price_of, room_in, with_force
from engine.core.forces.members import MOST_MEMBERS, ForceTerms
from engine.core.forces.results import survivors
from engine.core.match import Match
from engine.core.scenario.schema import Scenario

USUAL_PAY = 4
"""Where a plan names no pay, a force gets its first worth divided by this."""


def muster(campaign: Campaign, scenario: Scenario, played: Collection[str] = ()) -> None:
    """Draw up the rosters from the first battle as it begins, with any units that were brought to it."""
    if not campaign.plan.forces:
        campaign.plan = replace(campaign.plan, sides=tuple(scenario.side_names))
    lasting = campaign.plan.forces or [
        side for side in scenario.side_names if side in played and room_in(scenario, side)
    ]
    for side in (side for side in lasting or [scenario.sides[0].id] if side in scenario.side_names):
        berths = [Berth(replace(member, owner="")) for member in force_of(scenario, side)]
        worth = price_of(campaign.forces, [each.member for each in berths])
        campaign.rosters[side] = Roster(scenario.side(side).name, berths, worth)


def setting(campaign: Campaign, scenario: Scenario) -> Scenario:
    """A later battle's scenario under the forces' own names, but without their members. No budget limits them."""
    names = {side: campaign.rosters[force].name for force, side in campaign.sides(scenario).items()}
    sides = tuple(
        replace(side, name=names[side.id], seats=(), first_orders=(), optional=False) if side.id in names else side
        for side in scenario.sides
    )
    forces = {side: members for side, members in scenario.forces.items() if side not in names}
    terms = ForceTerms(by_points=scenario.force_terms.by_points)
    return replace(scenario, sides=sides, forces=forces, force_terms=terms, favours=None)


def deployed(campaign: Campaign, scenario: Scenario) -> Scenario:
    """The `setting` with each force's fit members in it, as many as there is room for. Raises ScenarioError."""
    scenario = setting(campaign, scenario)
    for force, side in campaign.sides(scenario).items():
        fit = list(filter(is_fit, campaign.rosters[force].members))
        scenario = with_force(scenario, side, campaign.forces.that_fit(scenario, side, fit))
    return scenario


def end_if_spent(campaign: Campaign) -> bool:
    """A force that cannot field one member after its refit has lost the campaign."""
    if spent := [force for force, roster in campaign.rosters.items() if not any(map(is_fit, roster.members))]:
        is_ours = next(iter(campaign.rosters)) in spent
        verdict: Verdict = "draw" if len(spent) == len(campaign.rosters) > 1 else "loss" if is_ours else "win"
        end(campaign, verdict, f"{campaign.rosters[spent[0]].name} has nothing left to fight with.")
    return bool(spent)


def end(campaign: Campaign, result: Verdict, story: str = "") -> None:
    campaign.result, campaign.battle = result, None
    campaign.chapters[-1].story = f"{campaign.chapters[-1].story}\n{story}".strip()


def conclude(campaign: Campaign, match: Match, text: str, winners: Collection[str], game_id: int = 0) -> None:
    """Count the survivors, pay them and follow the branch. Against the referee's enemy, not to win is to lose."""
    assert campaign.battle
    sides = campaign.sides(match.scenario)
    ours = next(iter(sides.values()))
    verdict: Verdict = "win" if ours in winners else "loss" if winners or len(match.sides) == 1 else "draw"
    branch = campaign.battle.branches[verdict]
    chapter = Chapter(match.scenario.title, verdict, text, branch.story, game_id=game_id)
    campaign.chapters.append(chapter)
    goes_on = branch.next != END and len(campaign.chapters) < MOST_FOUGHT
    for force, side in sides.items():
        _call_the_roll(campaign, campaign.rosters[force], match, side)
        if goes_on:
            _pay(campaign, chapter, branch, force)
    campaign.battle = campaign.plan.battle(branch.next or "")
    if not goes_on:
        end(campaign, branch.result or verdict)


def abandon(campaign: Campaign, scenario: Scenario, text: str, game_id: int = 0) -> None:
    """A battle that ends with no result changes no force, and is still to be fought."""
    assert campaign.battle
    campaign.battle = Battle(campaign.battle.id, setting(campaign, scenario), campaign.battle.branches)
    campaign.chapters.append(Chapter(scenario.title, "abandoned", text, game_id=game_id))
    for roster in campaign.rosters.values():
        for berth in roster.berths:
            berth.settle()
    if len(campaign.chapters) >= MOST_FOUGHT:
        end(campaign, "draw")


def _call_the_roll(campaign: Campaign, roster: Roster, match: Match, side: str) -> None:
    """Those who were left behind are as they were. A side that brought nothing has just what it fought with."""
    after, known = {each.key: each for each in survivors(match, side)}, {each.key for each in roster.members}
    if after and side not in match.scenario.forces:
        roster.berths = [berth for berth in roster.berths if berth.member.key in after]
    joined = [Berth(member) for key, member in after.items() if key not in known and is_fit(member)]
    roster.berths += joined[: max(0, MOST_MEMBERS - len(roster.berths))]
    for berth in roster.berths:
        berth.settle()
        if member := after.get(berth.member.key):
            berth.member = member
            berth.purse += refit.cost_to_field(campaign.forces, member) * campaign.plan.compensation // 100
    roster.last_seen = [unit.name for unit in match.viewpoint(None).units() if unit.side == side]


def _pay(campaign: Campaign, chapter: Chapter, branch: Branch, force: str) -> None:
    """The usual pay would tell a rival what the force is worth, so then the chapter leaves it out."""
    amounts = (pay.get(force) if isinstance(pay, dict) else pay for pay in (branch.pay, campaign.plan.pay))
    stated, roster = next((each for each in amounts if each is not None), None), campaign.rosters[force]
    refit.pay(roster.berths, amount := roster.worth // USUAL_PAY if stated is None else stated)
    if stated is not None or len(campaign.rosters) == 1:
        chapter.pay[force] = amount
