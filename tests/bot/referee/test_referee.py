import asyncio
import threading

import msgspec
import pytest

from bot.referee.callers import RefusedError
from bot.referee.lobby import opening
from bot.referee.outbox.delivery import Delivery, Retry
from bot.referee.play import ending, lookups, orders
from bot.referee.play.resolving import attend
from bot.referee.play.staleness import ConfirmError
from bot.referee.votes import requests
from bot.store.notices import Topic
from bot.store.records import TimeLimit
from engine import Match, OrderError, load_scenario
from engine.games.full_thrust import RULES
from tests.desk import ALICE, BOB, CAROL, CHANNEL, HOUR, caller


async def draft_of(desk, user_id):
    return (await lookups.look(desk.referee, caller(user_id))).viewpoint.lines


async def test_players_acting_at_once_never_conflict(desk):
    await desk.begin()
    texts = [(ALICE, "wren +1"), (BOB, "sirocco +1"), (ALICE, "kestrel +2"), (BOB, "zephyr +2")]
    await asyncio.gather(*(orders.add(desk.referee, caller(user), text) for user, text in texts))
    assert await draft_of(desk, ALICE) == ["KE +2", "WR +1"]
    assert await draft_of(desk, BOB) == ["SI +1", "ZY +2"]


async def test_a_phase_resolves_once_when_both_readies_meet_the_deadline(desk):
    game_id = await desk.begin()
    desk.time += 48 * HOUR
    jobs = [orders.ready(desk.referee, caller(user)) for user in (ALICE, BOB)]
    await asyncio.gather(attend(desk.referee, game_id), *jobs, attend(desk.referee, game_id), return_exceptions=True)
    game = await desk.referee.load(game_id)
    assert (game.step, [seat.ready for seat in game.seats]) == (2, [False, False])


async def test_two_games_opened_at_once_in_a_channel_give_one(desk):
    attempts = [
        opening.open_game(desk.referee, caller(user), load_scenario("patrol-clash"), TimeLimit())
        for user in (ALICE, BOB)
    ]
    results = await asyncio.gather(*attempts, return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == ["ChannelTakenError", "int"]


async def test_after_a_missed_deadline_ready_asks_even_if_an_order_already_did(desk):
    game_id = await desk.begin("rheiners-raid")
    desk.time += 48 * HOUR
    await attend(desk.referee, game_id)
    with pytest.raises(ConfirmError):
        await orders.add(desk.referee, caller(ALICE), "tankers at 24,62")
    with pytest.raises(ConfirmError):
        await orders.ready(desk.referee, caller(ALICE))
    assert (await orders.ready(desk.referee, caller(ALICE))).view.ready
    desk.time += HOUR
    assert (await orders.ready(desk.referee, caller(BOB))).resolved


async def test_the_dice_depend_on_the_joins_and_each_game_has_its_own_secret(desk, monkeypatch):
    monkeypatch.undo()
    games = [await desk.referee.load(await desk.begin(channel_id=channel)) for channel in (1, 2)]
    assert Match.load(games[0].snapshot).dice.join_ids == (str(ALICE), str(BOB))
    assert games[0].secret != games[1].secret


async def test_the_computer_thinks_and_resolves_off_the_event_loop(desk, monkeypatch):
    threads = []
    for method in ("advice", "resolve"):
        working = getattr(RULES, method)
        spy = lambda *given, working=working: (threads.append(threading.current_thread()), working(*given))[1]  # noqa: E731
        monkeypatch.setattr(RULES, method, spy)
    await opening.open_game(desk.referee, caller(ALICE), load_scenario("patrol-clash"), TimeLimit())
    await opening.join(desk.referee, caller(ALICE), "union")
    await opening.seat_computer(desk.referee, caller(ALICE), "league")
    await opening.start(desk.referee, caller(ALICE))
    await orders.suggest(desk.referee, caller(ALICE))
    await orders.ready(desk.referee, caller(ALICE))
    assert len(threads) >= 3
    assert threading.current_thread() not in threads


async def test_seats_on_one_side_order_only_their_own_units(desk):
    scenario = load_scenario("patrol-clash")
    union = msgspec.structs.replace(scenario.sides[0], seats=(("RE",), ("KE",), ("WR",)))
    referee = desk.referee
    await opening.open_game(
        referee, caller(ALICE), msgspec.structs.replace(scenario, sides=(union, scenario.sides[1])), TimeLimit()
    )
    for user, side in ((ALICE, "union"), (CAROL, "union"), (BOB, "league")):
        await opening.join(referee, caller(user), side)
    await opening.start(referee, caller(ALICE))
    await orders.add(referee, caller(ALICE), "all +1")
    with pytest.raises(OrderError, match="another player's command"):
        await orders.add(referee, caller(CAROL), "wren +2")
    await orders.rewrite(referee, caller(CAROL), "all -1")
    assert await draft_of(desk, CAROL) == ["RE +1", "KE -1", "WR +1"]
    assert (await orders.editable_text(referee, caller(CAROL)))[0] == "KE -1"
    assert [(await orders.ready(referee, caller(user))).resolved for user in (ALICE, BOB, CAROL)] == [
        False,
        False,
        True,
    ]


async def test_a_lobby_seat_shows_nothing_of_that_side(desk):
    await opening.open_game(desk.referee, caller(ALICE), load_scenario("rheiners-raid"), TimeLimit())
    await opening.join(desk.referee, caller(BOB), "geescp")
    assert (await lookups.look(desk.referee, caller(BOB))).viewpoint.side is None
    view, _ = await opening.join(desk.referee, caller(BOB), "gsa")
    assert [(place.side, place.user_id) for place in view.seats] == [("gsa", BOB)]


async def test_a_moderator_who_plays_must_insist_and_only_in_that_channel(desk):
    game_id = await desk.begin()
    assert not await ending.end_alone(desk.referee, caller(BOB, moderator=True))
    with pytest.raises(RefusedError, match="Only a moderator"):
        await ending.end_alone(desk.referee, caller(BOB, CHANNEL + 1, moderator=True, game_id=game_id), insist=True)
    assert await ending.end_alone(desk.referee, caller(BOB, moderator=True), insist=True)


async def test_the_gm_can_end_a_game(desk):
    game_id = await desk.begin(gm_id=CAROL)
    assert await ending.end_alone(desk.referee, caller(CAROL))
    assert (await desk.referee.load(game_id)).result == "The GM ended the game, with no result."


async def test_a_backlog_goes_out_in_order_and_each_report_shows_its_own_moment(desk):
    await desk.begin()
    await desk.letters(lambda letter: Retry() if letter.notice.destination == CHANNEL else Delivery.DONE)
    await desk.both_ready()
    await requests.concede(desk.referee, caller(BOB))
    lobby, *backlog = (letter for letter in await desk.letters() if letter.notice.destination == CHANNEL)
    reports = [letter.view for letter in backlog]
    assert lobby.notice.topic is Topic.LOBBY
    assert [(view.step, view.secret is None) for view in reports] == [(1, True), (2, True), (3, False)]
    assert all(view.viewpoint.side is None for view in reports)


async def test_a_queued_secret_goes_only_to_someone_who_still_holds_the_seat(desk):
    game = await desk.referee.load(await desk.begin())
    game.seats[0].user_id = CAROL
    await desk.referee.commit(game)
    letters = await desk.letters()
    assert {letter.notice.destination for letter in letters if letter.notice.topic is Topic.REPORT} == {CHANNEL, BOB}


async def test_a_command_that_the_resolution_overtook_asks_first(desk):
    await desk.begin("rheiners-raid")
    sent = desk.time + HOUR - 0.1
    await desk.both_ready()
    with pytest.raises(ConfirmError):
        await orders.add(desk.referee, caller(ALICE, arrived=sent), "tankers +2")
