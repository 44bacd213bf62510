"""Stores a game of every scenario, so that later versions can prove that they still open them.

At each release, from its root: python -m tests.bot.store.make_released tests/bot/store/released/VERSION.db.xz
"""

import asyncio
import lzma
import sys
from io import BytesIO
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from bot.referee.campaign import refitting
from bot.referee.campaign.opening import open_campaign
from bot.referee.clock import settings
from bot.referee.club import ladders, leagues
from bot.referee.gm import editing, invitations, messages, review
from bot.referee.lobby import opening, seating, uploads
from bot.referee.play import lookups, orders, rolling
from bot.referee.play.dice_notation import parse_throw
from bot.referee.play.resolving import attend
from bot.referee.views import match_of
from bot.referee.votes import requests, votes
from bot.store.leagues import League
from bot.store.records import Proposal, Terms, TimeLimit
from engine import load_scenario, scenario_names
from engine.core.campaign.catalogue import campaigns
from engine.core.contract import File
from engine.core.dice import Dice
from engine.core.registry import rules_for
from tests.bot.referee.club.test_results import Threads
from tests.desk import ALICE, BOB, CAROL, HOUR, Desk, caller
from tests.playing import played

GM = 104


async def play_phase(desk, game_id):
    """Everyone who is awaited takes the computer's advice, or else the GM approves."""
    desk.time += HOUR
    game = await desk.referee.load(game_id)
    if game.desk.review:
        await review.approve(desk.referee, caller(GM, game.channel_id), game.desk.review.version)
        return
    for seat in game.awaited:
        player = caller(seat.user_id, game.channel_id, guild_id=game.guild_id, game_id=game_id, step=game.step)
        await orders.suggest(desk.referee, player)
        await orders.ready(desk.referee, player)
    await attend(desk.referee, game_id)


async def open_lobby(desk, name, channel, guild_id=1, gm_id=None):
    alice, scenario = caller(ALICE, channel, guild_id=guild_id), load_scenario(name)
    game_id = await opening.open_game(
        desk.referee, alice, scenario, TimeLimit(480 * HOUR), gm_id, secret=Dice.seeded(channel).secret
    )
    if gm_id:
        await invitations.accept(desk.referee, caller(gm_id, channel))
    await opening.join(desk.referee, alice, scenario.sides[0].id)
    for side in scenario.sides[1:]:
        if guild_id and side is scenario.sides[1]:
            await opening.join(desk.referee, caller(BOB, channel), side.id)
        else:
            await opening.seat_computer(desk.referee, alice, side.id)
    return game_id, alice


async def agree(desk, game, terms):
    for seat in game.seats:
        await votes.propose(desk.referee, caller(seat.user_id, game.channel_id), terms)


async def ready_seat(desk, game):
    await orders.ready(desk.referee, caller(game.awaited[0].user_id, game.channel_id, step=game.step))


async def rewound(desk, game):
    await agree(desk, game, Terms(Proposal.REWIND, 1))
    await play_phase(desk, game.id)


async def paused(desk, game):
    await agree(desk, game, Terms(Proposal.PAUSE))


async def open_vote(desk, game):
    await votes.propose(desk.referee, caller(ALICE, game.channel_id), Terms(Proposal.EXTEND, HOUR))
    await rolling.roll(desk.referee, caller(CAROL, game.channel_id), parse_throw("2d6"))
    await lookups.mark_log_seen(desk.referee, caller(ALICE, game.channel_id))


async def substitute(desk, game):
    await seating.leave(desk.referee, caller(game.seats[-1].user_id, game.channel_id))
    await opening.join(desk.referee, caller(CAROL, game.channel_id), game.seats[-1].side)


async def begin(desk, name, channel, guild_id=1):
    game_id, alice = await open_lobby(desk, name, channel, guild_id)
    await opening.start(desk.referee, alice)
    for _ in range(played(load_scenario(name), channel).waits // 3):
        await play_phase(desk, game_id)
    return await desk.referee.load(game_id)


async def under_review(desk, name, channel):
    """An edited game, with a phase held and amended, a question, and a message for later."""
    referee, gm = desk.referee, caller(GM, channel)
    game_id, alice = await open_lobby(desk, name, channel, gm_id=GM)
    if name == "freeform":
        Image.linear_gradient("L").resize((64, 48)).save(picture := BytesIO(), "PNG")
        await uploads.upload(referee, gm, [File("map.png", picture.getvalue())], None)
        await editing.edit(referee, gm, "Blue, Foot, B2, 3, 2\nRed, Horse, K9, 3, 2")
    await opening.start(referee, gm)
    await review.switch(referee, gm, on=True)
    for _ in range(2):
        await play_phase(desk, game_id)
    for seed in range(6):
        desk.time += HOUR
        examples = match_of(await referee.load(game_id)).overview().edit_examples(seed)
        await editing.edit(referee, gm, Random(seed).choice(examples))
    last_turn = (await referee.load(game_id)).scenario.turn_limit
    await messages.say(referee, gm, "For later", messages.Address(user_id=ALICE), min(5, last_turn))
    await messages.ask(referee, alice, "A question")
    await play_phase(desk, game_id)
    await messages.say(referee, gm, "Narration", messages.Address())


async def campaign(desk, name, channel, *, is_between_battles):
    """With one battle lost."""
    alice, referee = caller(ALICE, channel), desk.referee
    await open_campaign(referee, alice, campaigns()[name], TimeLimit(480 * HOUR), None)
    await opening.join(referee, alice, (await referee.find(alice)).scenario.sides[0].id)
    await opening.start(referee, alice)
    await play_phase(desk, (await referee.find(alice)).id)
    await requests.concede(referee, alice)
    if not is_between_battles:
        await refitting.usual(referee, alice)
        await attend(referee, (await referee.find(alice)).id)


async def league(desk, channel):
    """A rated one, with a game finished and the next begun."""
    terms = {"name": "Winter", "time_limit": TimeLimit(480 * HOUR), "rated": True, "both_sides": True}
    places = {"id": channel, "channel_id": channel, "guild_id": 1, "organiser_id": ALICE}
    await leagues.open_league(desk.referee, League(scenario=load_scenario("patrol-clash"), **terms, **places))
    async with leagues.changing(desk.referee, channel) as opened:
        for user_id in (ALICE, BOB):
            leagues.enter(opened, caller(user_id))
        leagues.start(opened, caller(ALICE))
    await (threads := Threads()).attend(desk)
    await requests.concede(desk.referee, caller(BOB, threads.ids[0]))
    await threads.attend(desk)
    await ladders.catch_up(desk.referee)


async def fill(desk):
    await settings.change(desk.referee, BOB, "Europe/Berlin", "22:00-08:00", None, None)
    names = [name for name in scenario_names() if not rules_for(load_scenario(name).game).needs_gm]
    games = [await begin(desk, name, channel) for channel, name in enumerate(names, 10)]
    await requests.concede(desk.referee, caller(BOB, (await begin(desk, "patrol-clash", 1)).channel_id))
    await begin(desk, "patrol-clash", 2, guild_id=None)
    await campaign(desk, "mercenary-contract", 4, is_between_battles=False)
    await campaign(desk, "border-column", 5, is_between_battles=True)
    await league(desk, 6)
    await desk.letters()
    # What follows is left unsent.
    await open_lobby(desk, "rheiners-raid", 3, gm_id=CAROL)
    for game, state in zip(games, cycle((ready_seat, rewound, paused, open_vote, substitute))):
        await play_phase(desk, game.id)
        await state(desk, await desk.referee.load(game.id))
        for seat in (await desk.referee.load(game.id)).awaited:
            await orders.suggest(desk.referee, caller(seat.user_id, game.channel_id))
    for channel, name in enumerate(scenario_names(), 50):
        await under_review(desk, name, channel)
    await desk.referee.outages.beat(desk.time)


async def make():
    with TemporaryDirectory() as folder:
        desk = Desk(Path(folder) / "maproom.db")
        await desk.referee.open()
        try:
            await fill(desk)
            await desk.store.database.rows("VACUUM")
        finally:
            await desk.store.database.close()
        return lzma.compress(desk.path.read_bytes())


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(asyncio.run(make()))
