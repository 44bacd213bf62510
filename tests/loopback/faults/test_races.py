import asyncio

import pytest

from tests.desk import ALICE, BOB, CAROL, HOUR


@pytest.mark.parametrize("head_start", [0, 0.004, 0.02])
async def test_both_ready_at_the_very_moment_of_the_deadline_resolves_one_phase(table, fake, head_start):
    await table.begin(deadline="1h")
    await table.types(ALICE, "order", text="wren +3")
    await table.types(BOB, "order", text="run off")
    await table.wait(HOUR - 1)
    readies = asyncio.gather(*(fake.command(user_id, table.war, "ready") for user_id in (ALICE, BOB)))
    table.time += 1
    await asyncio.sleep(head_start)
    table.bot.scheduler.wake()
    answers = await readies
    await table.settle()
    game = await table.game()
    assert (game.step, [seat.ready for seat in game.seats]) == (2, [False, False])
    assert all("Ready with" in answer.text or "has just resolved" in answer.text for answer in answers)
    assert sum("Full log" in post.buttons for post in table.posts) == 2
    assert "speed 9" in (await table.types(ALICE, "unit", name="wren")).text


async def test_a_double_click_or_a_doubled_command_counts_once(table, fake):
    await table.begin()
    report = fake.dms(BOB)[-1]
    for step, doubled in enumerate(
        (lambda: fake.press(BOB, report, "Ready"), lambda: fake.command(BOB, table.war, "ready")), 2
    ):
        await table.wait(60)
        await table.types(ALICE, "ready")
        answers = await asyncio.gather(doubled(), doubled())
        assert sorted("That resolved the phase" in answer.text for answer in answers) == [False, True]
        game = await table.game()
        assert (game.step, [seat.ready for seat in game.seats]) == (step, [False, False])


async def test_of_several_games_opened_at_once_in_a_channel_one_opens(table, fake):
    answers = await asyncio.gather(
        *(fake.command(user_id, table.war, "game new", scenario="patrol-clash") for user_id in (ALICE, BOB, CAROL))
    )
    await table.settle()
    assert sorted("already has a game" in answer.text for answer in answers) == [False, True, True]
    (lobby,) = table.posts
    join = next(iter(lobby.buttons))
    answers = await asyncio.gather(*(fake.press(user_id, lobby, join) for user_id in (ALICE, BOB)))
    assert sorted("You play" in answer.text for answer in answers) == [False, True]
