"""The GM changes a campaign between its battles. Where there is none, the organiser names them."""

from collections.abc import Callable
from functools import partial

from bot.catalogue import hosted
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import advancing, marching, shares
from bot.referee.campaign.refitting import between_battles
from bot.referee.clock import clocks
from bot.referee.referee import Referee
from bot.store.desk import signature
from bot.store.notices import Note, Notice, Topic
from bot.store.records import Game
from bot.workers import pool
from engine import File, read_scenario
from engine.core.campaign import edits
from engine.core.campaign.plan import unplanned
from engine.core.campaign.state import Campaign, Ruling
from engine.core.forces.force_files import is_force_file

Change = Callable[[Campaign], list[Ruling]]


async def edit(referee: Referee, game: Game, text: str) -> list[str]:
    """Call it for an umpire, with the game's lock held. Returns what was done."""
    return await _change(referee, game, partial(edits.edit, text=text, catalogues=hosted))


async def name_battle(referee: Referee, caller: Caller, name: str) -> list[str]:
    async with between_battles(referee, caller) as (game, campaign):
        _admit(game, campaign, caller)
        return await _change(referee, game, partial(edits.name_battle, named=name))


async def upload(referee: Referee, caller: Caller, file: File) -> list[str]:
    """A force file takes the place of a roster, and a scenario is the next battle."""
    async with between_battles(referee, caller) as (game, campaign):
        if not is_force_file(file):
            _admit(game, campaign, caller)
            return await _change(referee, game, partial(_battle_from, file))
        if caller.user_id not in game.umpires:
            raise RefusedError("Only a GM can rewrite a roster.")
        return await _change(referee, game, partial(edits.replace_roster, file=file))


def _admit(game: Game, campaign: Campaign, caller: Caller) -> None:
    is_open = not (game.gm_id or (campaign.battle and campaign.battle.id))
    if caller.user_id not in game.umpires and not (is_open and caller.user_id == game.organiser_id):
        raise RefusedError(f"Only {'the organiser' if is_open else 'a GM'} can name the next battle.")


def _battle_from(file: File, campaign: Campaign) -> list[Ruling]:
    return edits.name_battle(campaign, unplanned(read_scenario(file, catalogues=hosted)))


def _changed(campaign: Campaign, change: Change) -> tuple[Campaign, list[Ruling]]:
    return campaign, change(campaign)


async def _change(referee: Referee, game: Game, change: Change) -> list[str]:
    before = game.campaign
    assert before
    campaign, rulings = await pool.run(_changed, before, change)
    game.campaign, acts = campaign, marching.on_record(game, rulings)
    if campaign.result:
        await marching.close(referee, game, "The GM ended the campaign.", acts)
    else:
        _follow(game, campaign, rulings, is_new=campaign.battle != before.battle, now=referee.now())
        await referee.commit(game, _notices(game, campaign, rulings), acts)
    return [f"You {ruling.text}." for ruling in rulings]


def _follow(game: Game, campaign: Campaign, rulings: list[Ruling], *, is_new: bool, now: float) -> None:
    """Players whose roster or battle has changed get to look again before it begins."""
    if is_new and campaign.battle:
        advancing.set_scene(game, campaign, campaign.battle.scenario)
        clocks.restart(game, now)
    shares.ask_owners(game, campaign)
    changed = {campaign.sides(game.scenario).get(ruling.force) for ruling in rulings}
    for seat in game.seats:
        if seat.side in changed or (is_new and seat.user_id != game.actor_id):
            seat.ready = seat.reminded = False
            clocks.allow_reordering(game.clock, now)


def _notices(game: Game, campaign: Campaign, rulings: list[Ruling]) -> list[Notice]:
    """What was done to a roster is told only to its own side, in `/campaign`."""
    if any(not ruling.force for ruling in rulings):
        return [Notice(topic=Topic.CAMPAIGN, destination=game.channel_id)]
    text = f"{signature(game.umpire.number)} has changed a roster. Its players can see how in `/campaign`."
    awaited = tuple(seat.user_id for seat in game.awaited if seat.user_id)
    return [Notice.of(game, Note(text, pings=awaited, shows_clock=True))]
