"""A campaign's page at the table, which the last report of each of its battles leads to."""

from collections.abc import Awaitable, Callable, Mapping

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import lookups, refitting, umpiring
from bot.referee.campaign.views import token_for
from bot.referee.gm import editing
from bot.referee.referee import Referee
from bot.referee.views import PlayerView
from bot.review.showcase import battles_for
from bot.web.pages import page
from engine.core.campaign import refit, wording
from engine.core.campaign.edits import USAGES
from engine.core.forces.fielding import forces_for
from engine.core.forces.wording import amount, title_of

_ACTS: dict[str, Callable[[Referee, Caller, str], Awaitable[object]]] = {
    "buy": refitting.buy,
    "give": refitting.give_rest,
    "undo": lambda referee, caller, _: refitting.take_back(referee, caller),
    "usual": lambda referee, caller, _: refitting.usual(referee, caller),
    "ready": lambda referee, caller, answer: refitting.set_ready(referee, caller, ready=answer == "yes"),
    "battle": umpiring.name_battle,
    "edit": editing.edit,
}


async def perform(referee: Referee, caller: Caller, form: Mapping[str, str]) -> None:
    """The button that was pressed names the act. The form names its refit, so that a stale one changes nothing."""
    game = await lookups.latest(referee, caller)
    for act in _ACTS.keys() & form.keys():
        if form.get("game") != str(game.id):
            raise RefusedError("That page was for an earlier refit, so nothing was changed.")
        await _ACTS[act](referee, structs.replace(caller, game_id=game.id), form[act])


def campaign_page(view: PlayerView, fault: str, typed: str, is_local: bool) -> str:
    assert view.campaign
    may_name = view.is_refit and not view.campaign.is_named and view.campaign.is_leader
    words = {"refit": refit, "wording": wording, "title_of": title_of, "token_for": token_for, "usages": USAGES}
    return page(
        "campaign",
        view=view,
        campaign=view.campaign,
        forces=forces_for(view.scenario.game),
        battles=battles_for(view.scenario.game) if may_name else {},
        amount=amount,
        fault=fault,
        typed=typed,
        is_local=is_local,
        **words,
    )
