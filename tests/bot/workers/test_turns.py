import asyncio

from bot.workers import Share
from bot.workers.turns import Turns


async def order_served(shares, cancelled=()):
    turns, served = Turns(1), []

    async def wait(name, share):
        async with turns.take(share):
            served.append(name)
            await asyncio.sleep(0)

    async with turns.take(Share()):
        tasks = {name: asyncio.create_task(wait(name, share)) for name, share in shares.items()}
        await asyncio.sleep(0)
        for name in cancelled:
            tasks[name].cancel()
    await asyncio.gather(*tasks.values(), return_exceptions=True)
    return served


async def test_people_go_first_and_servers_take_turns():
    crowd = {f"a{game}": Share(game, 1) for game in range(3)}
    others = {"b": Share(7, 2), "dm": Share(8), "person": Share(9, 1, urgent=True)}
    assert await order_served(crowd | others) == ["person", "b", "dm", "a0", "a1", "a2"]


async def test_a_cancelled_waiter_takes_no_place_with_it():
    assert await order_served({name: Share(1, 1) for name in "abc"}, cancelled="ab") == ["c"]


async def test_a_games_reports_follow_one_another_but_only_so_many():
    shares = {f"{game}{report}": Share(ord(game), ord(game)) for game in "ab" for report in range(7)}
    assert "".join(name[0] for name in await order_served(shares)) == "aaaaabbbbbaabb"
