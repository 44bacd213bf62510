"""A chain of command's lobby and seats."""

import pytest

from bot.chat.layout.notifications import post_for
from bot.referee.gm import assistants, editing, review
from bot.referee.lobby import latecomers, opening
from bot.referee.play import ending
from bot.store.records import TimeLimit
from engine import load_scenario
from tests.bot.chat.server import text_of
from tests.desk import ALICE, caller
from tests.discord_limits import check_post

FIRST_USER = 10**18


async def test_a_command_is_taken_from_a_menu_and_the_rest_stay_open(server):
    assert "each army has a player" in text_of(await server.carol.types("game new", scenario="two-armies"))
    lobby = server.posts()[-1]
    await server.alice.picks(lobby, "Varga (North)")
    assert "Nobody plays South" in text_of(await server.carol.types("game start"))
    await server.carol.types("game computer", side="Moreau")
    await server.carol.types("game start")
    assert "You play **Lenz**" in text_of(await server.bob.types("game join", side="Lenz"))
    assert "You answer to Varga" in text_of(server.bob.dms[-1])


async def test_a_late_joiner_is_seated_in_one_step_and_outlasts_a_rewind(desk):
    referee, gm = desk.referee, caller(ALICE)
    game_id = await opening.open_game(referee, gm, load_scenario("two-armies"), TimeLimit(), ALICE)
    await opening.join(referee, caller(201), "Varga")
    await opening.join(referee, caller(202), "Moreau")
    await opening.start(referee, gm)
    await review.call_time(referee, gm)
    await review.approve(referee, gm, (await referee.load(game_id)).desk.review.version)
    await latecomers.seat(referee, gm, 203, "Foy", "under Holt")
    await opening.join(referee, caller(203), "Foy")
    async with referee.holding_game(game_id) as game:
        assert [seat.side for seat in game.awaited] == ["varga", "moreau", "foy"]
        await ending.rewind(referee, game, 1)
    texts = [post_for(letter).text for letter in await desk.letters()]
    assert any("Turn 1 · Orders** · you are Foy" in text for text in texts)


async def test_an_assistant_is_given_a_whole_army_by_its_name(desk):
    game_id = await opening.open_game(desk.referee, caller(ALICE), load_scenario("two-armies"), TimeLimit(), ALICE)
    await assistants.enlist(desk.referee, caller(ALICE), 201, "south, Lenz")
    sides = (await desk.referee.load(game_id)).desk.assistant(201).sides
    assert sides == ["moreau", "duval", "serra", "castel", "riva", "lenz"]


@pytest.mark.slow
async def test_forty_commanders_with_long_names_fit_discord(desk):
    referee, gm = desk.referee, caller(ALICE)
    names = [f"General of the Imperial Cavalry No {n}" for n in range(40)]
    await opening.open_game(referee, gm, load_scenario("freeform"), TimeLimit(), ALICE)
    await editing.edit(referee, gm, "\n".join(f"army Host {n}: {', '.join(names[n::8])}" for n in range(8)))
    posts = [post_for(letter) for letter in await desk.letters()]
    assert [len(menu.options) for menu in posts[-1].menus] == [25, 15]
    for number, name in enumerate(names):
        await opening.join(referee, caller(FIRST_USER + number), name)
        posts += map(post_for, await desk.letters())
    await opening.start(referee, gm)
    public = next(each for each in await desk.letters() if each.notice.topic.value == "report" and not each.notice.side)
    for post in (*posts, report := post_for(public)):
        check_post(post)
    assert f"<@{FIRST_USER + 39}>" in report.detail
