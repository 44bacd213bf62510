"""The GM plays a side against the players."""

from bot.referee.views import match_of
from tests.bot.chat.server import HOUR, labels_of, text_of


async def against_the_gm(server, *, from_the_start=True):
    gm, alice = server.carol, server.alice
    await gm.types("game new", scenario="patrol-clash", gm=gm.member)
    lobby = server.posts()[-1]
    await alice.presses(lobby, "Join Union")
    assert "no player" in text_of(await gm.presses(lobby, "Join Union"))
    await (gm.presses(lobby, "Join League") if from_the_start else gm.types("game computer", side="league"))
    await gm.types("game start")
    await server.env.advance_time(HOUR)
    return gm, alice


async def stored(server):
    return await server.env.bot.referee.load(1)


async def test_the_gm_orders_some_units_as_a_player_does_and_the_computer_orders_the_rest(server):
    gm, alice = await against_the_gm(server)
    assert "who plays League and sees every side's secrets" in text_of(
        await alice.presses(server.posts()[0], "Details")
    )
    assert "played by the GM" in text_of(await server.bob.types("game join", side="league"))
    assert "Ready" in labels_of(await gm.types("orders"))
    match = match_of(await stored(server))
    own, *others = (unit.id for unit in match.viewpoint("league").own_units())
    await gm.types("order", text=f"{own} S1")
    await alice.types("ready")
    assert (await stored(server)).step == 1
    await gm.types("ready")
    log = text_of(await gm.types("gm log", turn=1))
    assert f"{own} S1" in log
    assert all(f"`{other} " in log for other in others)


async def test_the_gm_takes_a_side_from_the_computer_and_hands_it_back_without_holding_the_game_up(server):
    gm, alice = await against_the_gm(server, from_the_start=False)
    await gm.types("game join", side="league")
    assert "now plays League" in text_of(server.posts()[-1])
    await alice.types("ready")
    assert (await stored(server)).step == 1
    await gm.types("game leave")
    assert (await stored(server)).step == 2
    assert "not the GM" in text_of(await alice.types("game rate"))


async def test_a_draw_needs_the_gm_but_going_on_without_them_does_not(server):
    gm, alice = await against_the_gm(server)
    await alice.types("game draw")
    assert "So must the GM" in text_of(server.posts()[-1])
    await alice.types("game dismiss")
    assert [seat.user_id for seat in (await stored(server)).seats] == [alice.id, None]
    assert "has been this game's GM" in text_of(await gm.types("game join", side="league"))


async def test_a_gm_who_concedes_loses_and_a_rematch_keeps_the_sides(server):
    gm, alice = await against_the_gm(server)
    await gm.presses(await gm.types("game concede"), "Concede")
    assert (await stored(server)).winners == ["union"]
    assert "You play **Union**" in text_of(await alice.presses(server.posts()[-1], "Rematch"))
