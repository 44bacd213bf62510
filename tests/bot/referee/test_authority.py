"""Every cell of the table of authority, tried through the handlers that Discord's commands call."""

from copy import deepcopy
from functools import partial

import pytest

from bot.chat.commands import game_handlers as game
from bot.chat.commands import play_handlers as play
from bot.chat.gm import handlers as gm
from bot.referee.authority import Power, Stage, stage_of
from bot.referee.callers import RefusedError
from bot.referee.gm import assistants, invitations, messages, review
from bot.referee.lobby import opening
from bot.referee.play import lookups, talk
from bot.referee.votes import votes
from bot.store.records import ANYONE, Proposal, Seat, Terms, TimeLimit
from engine import load_scenario
from tests.desk import ALICE, BOB, CAROL, HOUR, caller

DAVE, GAIL, OLIVE, NEWCOMER, ASHA = 104, 105, 106, 107, 108
ACTORS = {
    "anyone": caller(200),
    "player": caller(CAROL),
    "organiser": caller(OLIVE),
    "gm": caller(GAIL),
    "assistant": caller(ASHA),
    "moderator": caller(201, moderator=True),
}
STAGES = (Stage.LOBBY, Stage.ORDERS, Stage.REVIEW, Stage.OVER, Stage.CLOSED)
# In each stage, a letter for each of the actors: Y is done at once, a asks others, and a dot is refused.
EXPECTED = """
                LOBBY   ORDERS  REVIEW  OVER    CLOSED
JOIN            YYYY.Y  Y.Y..Y  Y.Y..Y  ......  ......
JOIN_TEAM       aaa..a  a.a..a  a.a..a  ......  ......
SET_UP          ..YYY.  ......  ......  ......  ......
ROLL_FOR_SIDES  ..aYY.  ......  ......  ......  ......
EQUIP           .Y....  ......  ......  ......  ......
ORDER           ......  .Y....  ......  ......  ......
ASK_GM          ......  .Y....  .Y....  ......  ......
TALK            ......  .Y....  .Y....  ......  ......
ASSIGN          ......  .a.YY.  .a.YY.  ......  ......
LEAVE           .Y....  .Y....  .Y....  ......  ......
FILL_SEAT       ......  .aaYY.  .aaYY.  ......  ......
REPLACE         ......  .a.YY.  .a.YY.  ......  ......
HOLD_CLOCK      ......  .a.YY.  .a.YY.  ......  ......
RESUME          ......  .Y.YY.  .Y.YY.  ......  ......
REWIND          ......  .a.YY.  .a.YY.  ......  ......
DRAW            ......  .a.YY.  .a.YY.  ......  ......
RATE            .a....  .a....  .a....  ......  ......
CONCEDE         ......  .a....  .a....  ......  ......
END             ..YYYY  .a.YYY  .a.YYY  ......  ......
APPOINT         .aaa..  .a.a..  .a.a..  ......  ......
DISMISS         .aaY..  .a.Y..  .a.Y..  ......  ......
ENLIST          ...Y..  ...Y..  ...Y..  ......  ......
STEP_DOWN       ....Y.  ....Y.  ....Y.  ......  ......
RELEASE         ......  ......  .a.YY.  ......  ......
SEE_ALL         ...YY.  ...YY.  ...YY.  ...YY.  ...YY.
CHANGE_ALL      ...YY.  ...YY.  ...YY.  ......  ......
READ_RECORD     ......  ......  ......  YYYYYY  ......
"""
CELLS = {Power[name]: cells for name, *cells in map(str.split, EXPECTED.strip().splitlines()[1:])}


async def equip(referee, who):
    assert "built-in fleet again" in (await game.upload(referee, who, [], "union")).text


async def read_record(referee, who):
    if "Ambush" not in str((await lookups.log_of_turn(referee, who, 1))[1].events):
        raise RefusedError


def proposing(*terms):
    return partial(game.propose, terms=Terms(*terms))


USES = {
    Power.JOIN: partial(game.join, side="league"),
    Power.JOIN_TEAM: partial(game.join, side="league"),
    Power.SET_UP: game.start,
    Power.ROLL_FOR_SIDES: partial(game.start, roll_for_sides=True),
    Power.EQUIP: equip,
    Power.ORDER: partial(play.order, text="run on"),
    Power.ASK_GM: partial(gm.ask, text="May I?"),
    Power.TALK: partial(talk.say, text="Left flank?"),
    Power.ASSIGN: partial(game.assign, user_id=CAROL, units="wren"),
    Power.LEAVE: game.leave,
    Power.FILL_SEAT: partial(game.replace, leaver=DAVE, newcomer=NEWCOMER, side=None),
    Power.REPLACE: partial(game.replace, leaver=BOB, newcomer=NEWCOMER, side=None),
    Power.HOLD_CLOCK: proposing(Proposal.PAUSE),
    Power.RESUME: game.resume,
    Power.REWIND: proposing(Proposal.REWIND, 1),
    Power.RATE: proposing(Proposal.RATE),
    Power.DRAW: proposing(Proposal.DRAW),
    Power.CONCEDE: game.concede,
    Power.END: game.end,
    Power.APPOINT: partial(game.appoint, user_id=NEWCOMER, is_bot=False),
    Power.DISMISS: proposing(Proposal.DISMISS),
    Power.ENLIST: partial(gm.enlist, user_id=NEWCOMER, is_bot=False),
    Power.STEP_DOWN: assistants.step_down,
    Power.RELEASE: proposing(Proposal.RELEASE),
    Power.SEE_ALL: gm.log,
    Power.CHANGE_ALL: partial(gm.switch_review, on=True),
    Power.READ_RECORD: read_record,
}


def prepared(stored, power):
    """The game, with whatever this power needs to act on."""
    stored = deepcopy(stored)
    if power is Power.JOIN and stored.step:
        stored.seat_of(BOB).offered_to = ANYONE
    elif power is Power.JOIN:
        stored.seats.remove(stored.seat_of(BOB))
    elif power is Power.ROLL_FOR_SIDES:
        stored.seats.remove(stored.seat_of(ALICE))
    elif power is Power.FILL_SEAT:
        stored.seats.append(Seat(side="league", user_id=DAVE, join_id="", autopilot=True))
    stored.clock.paused = power is Power.RESUME
    return stored


async def reach(desk, stage):
    referee, gail = desk.referee, ACTORS["gm"]
    await opening.open_game(referee, caller(OLIVE), load_scenario("patrol-clash"), TimeLimit(48 * HOUR), GAIL)
    await invitations.accept(referee, gail)
    await assistants.enlist(referee, gail, ASHA)
    await assistants.answer(referee, caller(ASHA), accept=True)
    await messages.say(referee, gail, "Ambush", messages.Address("league"), 9)
    await messages.cancel(referee, gail, 1)
    for user_id, side in ((ALICE, "union"), (BOB, "league"), (CAROL, "union")):
        await opening.join(referee, caller(user_id), side)
    await votes.answer(referee, caller(ALICE), 1, agree=True)
    if stage not in (Stage.LOBBY, Stage.CLOSED):
        await opening.start(referee, gail)
        for is_reviewed in (False, True) if stage is Stage.REVIEW else (False,):
            desk.time += HOUR
            await review.switch(referee, gail, on=is_reviewed)
            await review.call_time(referee, gail)
    if stage in (Stage.OVER, Stage.CLOSED):
        await game.end(referee, gail)
    desk.time += HOUR
    return await referee.load(1)


async def tried(desk, stored, power, who):
    await desk.store.database.rows("DELETE FROM snapshots WHERE step > ?", stored.step)
    await desk.store.games.commit(before := prepared(stored, power))
    try:
        await USES[power](desk.referee, who)
    except RefusedError:
        assert await desk.store.games.load(1) == before
        return "."
    return "a" if (await desk.referee.load(1)).votes else "Y"


def test_every_power_has_a_row_and_a_use():
    assert set(CELLS) == set(USES) == set(Power)


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
async def test_each_role_can_do_what_the_table_says_and_no_more(desk, stage):
    stored = await reach(desk, stage)
    assert stage_of(stored) is stage
    found = {power: "".join([await tried(desk, stored, power, who) for who in ACTORS.values()]) for power in USES}
    assert found == {power: cells[STAGES.index(stage)] for power, cells in CELLS.items()}


async def test_someone_who_has_not_accepted_has_no_power_of_an_assistant(desk):
    stored = await reach(desk, Stage.REVIEW)
    stored.desk.assistant(ASHA).accepted = False
    found = {power: await tried(desk, stored, power, ACTORS["assistant"]) for power in USES}
    assert found == {power: cells[STAGES.index(Stage.REVIEW)][0] for power, cells in CELLS.items()}
