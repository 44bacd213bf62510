"""The twin-world test of a lobby: whatever one side has brought in secret, the others see and are told the same."""

import msgspec
import pytest

from bot.chat.commands import game_handlers, play_handlers
from bot.chat.forces import choices, forms, handlers
from bot.chat.layout.choices import unit_choices
from bot.chat.layout.notifications import post_for
from bot.chat.posts import Post
from bot.referee.callers import RefusedError
from bot.referee.forces import views
from bot.referee.lobby import opening, seating
from bot.referee.play import lookups
from bot.referee.votes import votes
from bot.store.records import TimeLimit
from engine import EngineError, load_scenario
from tests.desk import ALICE, BOB, CAROL, Desk, caller
from tests.engine.games.battletech.test_megamek import BOARD


async def secret_lobby(desk):
    """Alice organises and plays Steiner, and Bob plays Kurita."""
    await opening.open_game(desk.referee, caller(ALICE), load_scenario("lance-battle"), TimeLimit(), secret="0" * 64)
    await handlers.set_terms(desk.referee, caller(ALICE), {"secret": True, "budget": 9000})
    for user_id, side in ((ALICE, "steiner"), (BOB, "kurita")):
        await opening.join(desk.referee, caller(user_id), side)


async def completions(referee, who):
    lobby = await views.lobby_of(referee, who)
    return [choices.design_choices(lobby.scenario, "a"), unit_choices(await lookups.look(referee, who), "")]


async def members(referee, who, side):
    return choices.member_choices(await views.peek(referee, who, side), "", True)


QUESTIONS = [
    (play_handlers.status,),
    (play_handlers.chart,),
    (play_handlers.export,),
    (play_handlers.unit, "Archer"),
    (completions,),
    *((ask, side) for ask in (members, handlers.show, handlers.save, handlers.draw) for side in ["kurita"]),
    (handlers.remove, "kurita", "3"),
    (handlers.tap, "unit kurita\n3"),
    (forms.make, "pilot kurita 3"),
    (handlers.add, None, ["Archer", "Archer"]),
    (handlers.set_terms, {"budget": 2000}),
    (handlers.set_terms, {"secret": False}),
    (game_handlers.join, "kurita"),
    (game_handlers.upload, [BOARD], None),
]


def seen(answer):
    """A post's pictures are compared as the scenes that they would be drawn from."""
    if isinstance(answer, Post):
        return msgspec.structs.replace(answer, drawings=[(each.draw.args, each.alt_text) for each in answer.drawings])
    return answer


async def all_that_others_get(path, *picks):
    desk, answers = Desk(path), []
    await desk.referee.open()
    await secret_lobby(desk)
    for designs in picks:
        await handlers.add(desk.referee, caller(BOB), None, designs, "Zed", "3/4")
    for user_id in (ALICE, CAROL):
        for ask, *given in QUESTIONS:
            try:
                answers.append(seen(await ask(desk.referee, caller(user_id), *given)))
            except (RefusedError, EngineError) as error:
                answers.append(str(error))
    answers += [seen(post_for(letter)) for letter in await desk.letters()]
    await desk.store.database.close()
    return answers


async def test_nothing_that_others_can_get_depends_on_a_secret_force(tmp_path):
    one = await all_that_others_get(tmp_path / "one.db", ["Stinger"])
    other = await all_that_others_get(tmp_path / "other.db", ["Archer", "Archer"], ["Javelin"], ["Panther"])
    assert one == other
    assert "Has brought a secret lance" in one[0].text


async def test_whoever_has_seen_a_teammates_secret_units_cannot_change_sides(desk):
    await secret_lobby(desk)
    await handlers.add(desk.referee, caller(BOB), None, ["Stinger"], "Zed")
    await opening.join(desk.referee, caller(CAROL), "kurita")
    await votes.answer(desk.referee, caller(BOB), (await desk.referee.load(1)).votes[0].id, agree=True)
    assert "Zed" not in str(await members(desk.referee, caller(CAROL), None))
    assert "Zed" in (await handlers.show(desk.referee, caller(CAROL))).text
    await seating.leave(desk.referee, caller(CAROL))
    with pytest.raises(RefusedError, match="seen one side's secrets"):
        await opening.join(desk.referee, caller(CAROL), "steiner")
