"""Opens a campaign, which is to open the lobby of its first battle."""

from collections.abc import Mapping

from bot.catalogue import hosted
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import lookups
from bot.referee.lobby import opening
from bot.referee.referee import Referee
from bot.store.records import Status, TimeLimit
from engine import File, load_scenario, read_scenario
from engine.core.campaign.catalogue import built_in_campaign
from engine.core.campaign.plan import Plan, open_ended
from engine.core.campaign.reading import is_campaign, read_campaign
from engine.core.campaign.state import Campaign
from engine.core.campaign.validation import check_battle


def plan_asked_for(name: str | None, options: Mapping[str, str], file: File | None) -> Plan | None:
    """None if it is not a campaign that is asked for."""
    own, built_in = file if file and is_campaign(file) else None, built_in_campaign(name) if name else None
    if (own and name) or (built_in and file):
        raise RefusedError("Give a built-in `scenario` or a `file`, not both.")
    return read_campaign(source, options, hosted) if (source := own or built_in) else None


def open_plan(name: str | None, file: File | None) -> Plan:
    """A campaign itself, or else an open-ended one that begins with this scenario."""
    if plan := plan_asked_for(name, {}, file):
        return plan
    plan = open_ended(read_scenario(file, catalogues=hosted) if file else load_scenario(name or ""))
    check_battle(plan, plan.first, (plan.first.sides[0].id,))
    return plan


async def open_campaign(
    referee: Referee,
    caller: Caller,
    plan: Plan,
    time_limit: TimeLimit,
    gm_id: int | None = None,
    seats: Mapping[str, int | None] | None = None,
    levels: Mapping[str, str] | None = None,
) -> int:
    """Unless `seats` say otherwise, the computer plays each side whose force does not last."""
    opposition = (side.id for side in plan.first.sides if plan.forces and not (side.id in plan.forces or side.optional))
    seats = dict.fromkeys(opposition) if seats is None else seats
    return await opening.open_game(
        referee, caller, plan.first, time_limit, gm_id, seats=seats, levels=levels, campaign=Campaign.of(plan)
    )


async def again(referee: Referee, caller: Caller) -> Plan:
    """Open the lobby of a finished campaign once more, from its beginning."""
    old = await lookups.latest(referee, caller)
    if old.status is not Status.OVER:
        raise RefusedError("That campaign is still going on. `/campaign` shows where it stands.")
    if old.channel_id != caller.channel_id:
        raise RefusedError("Press that in the campaign's own channel, or give `/game new` in another.")
    plan = referee.store.campaigns.load(old.campaign_id or 0).plan
    await open_campaign(referee, caller, plan, old.clock.time_limit, old.gm_id)
    return plan
