"""Finds a campaign from any of its games."""

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign.views import campaign_view
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, view_of
from bot.store.records import Game, Status


class NoCampaignError(RefusedError):
    def __init__(self) -> None:
        super().__init__("That game is in no campaign. `/campaign` lists those that can be played.")


async def look(referee: Referee, caller: Caller) -> PlayerView:
    """The public view of the campaign's latest game, with the campaign as the caller may know it."""
    return _view(referee, await latest(referee, caller), caller.user_id)


async def latest(referee: Referee, caller: Caller) -> Game:
    game = await referee.find(caller, Status.LOBBY, Status.PLAYING)
    if game.campaign_id is None:
        raise NoCampaignError
    return await referee.load(referee.store.campaigns.games(game.campaign_id)[-1]) if game.result else game


async def after(referee: Referee, game: Game) -> PlayerView:
    """What the channel is shown once this game is over: the one that follows it, if any does."""
    later = (each for each in referee.store.campaigns.games(game.campaign_id or 0) if each > game.id)
    return _view(referee, await referee.load(next(later, game.id)) if game.result else game, None)


async def about_last_battle(referee: Referee, caller: Caller) -> Caller:
    """Between battles, a question about the map, a unit or the record is about the one that has just been fought."""
    game = await referee.find(caller, Status.PLAYING)
    if game.campaign and game.is_refit:
        return structs.replace(caller, game_id=game.campaign.chapters[-1].game_id)
    return caller


def with_campaign(referee: Referee, game: Game, view: PlayerView, user_id: int | None = None) -> PlayerView:
    if not game.campaign_id:
        return view
    campaign = game.campaign or referee.store.campaigns.load(game.campaign_id)
    return structs.replace(view, campaign=campaign_view(game, campaign, user_id))


def _view(referee: Referee, game: Game, user_id: int | None) -> PlayerView:
    return with_campaign(referee, game, view_of(game, None), user_id)
