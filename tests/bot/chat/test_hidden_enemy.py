"""One person in a DM, and three in a channel, hunt El Crim to the end."""

import pytest

from bot.referee.lobby import opening
from engine.core.record import read_record, verify
from engine.games.hidden_enemy import RULES
from tests.bot.chat.server import HOUR, Person, markdown_of, text_of


@pytest.fixture(autouse=True)
def _same_secret(monkeypatch):
    monkeypatch.setattr(opening, "new_secret", lambda: "5" * 64)


async def test_one_person_plays_in_a_dm_by_pressing_ready(server):
    alice = server.alice
    await alice.types_in_dm("game new", scenario="where-the-heck")
    assert "Each game gets a new table" in text_of(alice.dms[-1])
    await alice.presses(alice.dms[-1], "Join French")
    await alice.presses(alice.dms[-1], "Start")
    assert "Just press Ready" in text_of(alice.dms[-1])
    assert "chance of contact" in text_of(await alice.types_in_dm("order", text="marines sneak"))
    for turn in range(1, 26):
        assert f"Turn {turn} · Orders" in markdown_of(alice.dms[-1])
        before = len(alice.dms)
        await alice.presses(alice.dms[-1], "Ready")
        assert len(alice.dms) == before + 1
        assert alice.dms[-1].attachments[0].filename == "map.png"
        if "Game over" in markdown_of(alice.dms[-1]):
            break
    assert "his nerve was" in text_of(alice.dms[-1])
    assert server.posts() == []


@pytest.mark.slow
async def test_three_people_take_a_section_each(server):
    people = alice, bob, carol = server.alice, server.bob, server.carol
    await alice.types("game new", scenario="where-the-heck")
    lobby_post = server.posts()[-1]
    for person in people:
        await person.presses(lobby_post, "Join French")
    await alice.types("game start")

    assert "another player's command" in text_of(await bob.types("order", text="marines hold"))
    assert "another player's command" in text_of(await carol.types("order", text="spare guthrie"))
    assert "Saved" in text_of(await alice.types("order", text="spare guthrie"))
    for person, unit in zip(people, ("L1", "L2", "MA"), strict=True):
        answer = text_of(await person.types("order", text="all advance"))
        assert [each for each in ("L1", "L2", "MA") if f"{each} advance" in answer] == [unit]

    for _ in range(25):
        report, posts = server.posts()[-1], len(server.posts())
        if "Game over" in markdown_of(report):
            break
        await server.env.advance_time(HOUR)
        awaited = [person for person in people if f"<@{person.id}>" in markdown_of(report)]
        await awaited[0].presses(await awaited[0].presses(report, "My orders"), "Suggest")
        for person in awaited:
            assert len(server.posts()) == posts
            await person.types("ready")
        assert len(server.posts()) == posts + 1
    assert all("Game over" in markdown_of(person.dms[-1]) for person in people)
    export = await (await carol.types("game export")).attachments[0].read()
    assert verify(read_record(export)) > 20


async def test_in_co_op_the_examples_are_for_ones_own_section_and_a_lost_section_is_not_awaited(server, monkeypatch):
    await server.alice.types("game new", scenario="where-the-heck")
    for person in (server.alice, server.bob):
        await person.types("game join", side="french")
    await server.alice.types("game start")
    assert "`L2 move to" in markdown_of(server.bob.dms[-1])
    resolve = RULES.resolve
    monkeypatch.setattr(RULES, "resolve", lambda state, *more: (resolve(state, *more), state.sections.pop("L2", None)))
    await server.both_ready()
    assert f"<@{server.alice.id}>" in markdown_of(server.posts()[-1])
    assert f"<@{server.bob.id}>" not in markdown_of(server.posts()[-1])


async def test_a_gm_who_has_seen_the_turn_springs_an_ambush_in_it(server):
    alice, gail = server.alice, Person(server, "gail")
    await server.begin("where-the-heck", gm=gail.member)
    await gail.types("gm review", mode="on")
    await gail.types("gm edit", text="contacts off; add enemy mob 20 at 24,18 hidden named Red Turbans")
    await gail.types("gm edit", text="add enemy sniper at H9 hidden named Old Hawk")
    await alice.types("order", text="all hold")
    await alice.types("ready")
    assert "burst from" not in text_of(await gail.types("gm log"))
    amended = await gail.types("gm order", side="enemy", text="red turbans charge L1; old hawk hold")
    assert "Red Turbans" not in " ".join(map(text_of, [*server.posts(), *alice.dms]))
    await gail.presses(amended, "Approve")
    told = " ".join(map(text_of, [*server.posts(), *alice.dms, await alice.types("log")]))
    assert ("20 men burst from" in told, "Red Turbans" in told, "Old Hawk" in told) == (True, True, False)
