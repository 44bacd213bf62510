"""What must always hold in a campaign: a result counts once, secrets last, and people can be forgotten."""

import sqlite3
from random import Random

import msgspec
import pytest

from bot.chat.campaign import handlers
from bot.chat.commands import play_handlers, report_handlers
from bot.chat.layout.notifications import post_for
from bot.chat.layout.refusals import refusal
from bot.referee import erasure
from bot.referee.callers import RefusedError
from bot.referee.campaign import opening, refitting, umpiring
from bot.referee.clock.deadlines import DAY
from bot.referee.club import challenges
from bot.referee.forces.views import saved
from bot.referee.gm import acts, editing
from bot.referee.lobby.opening import join, start
from bot.referee.outbox import blocked_channels, purging
from bot.referee.play import lookups, moments, orders
from bot.referee.play.resolving import attend
from bot.referee.votes import requests, votes
from bot.store import games
from bot.store.records import Barrier, Proposal, Terms, TimeLimit
from engine import EngineError, Event, File, Match, load_scenario
from engine.core.campaign.catalogue import campaigns, load_campaign
from engine.core.campaign.reading import read_campaign
from engine.core.forces.members import Pilot
from engine.core.record import verify
from tests.desk import ALICE, BOB, CAROL, CHANNEL, HOUR, Desk, caller
from tests.engine.core.campaign.test_files import EXAMPLE, TEXT
from tests.twin_world import _UNDRAWN as UNDRAWN

GAIL = 105


async def begin(desk, plan=None, sides=("french", "french"), gm_id=None):
    host = caller(gm_id or ALICE)
    await opening.open_campaign(desk.referee, host, plan or campaigns()["border-column"], TimeLimit(48 * HOUR), gm_id)
    for user_id, side in zip((ALICE, BOB), sides, strict=False):
        await join(desk.referee, caller(user_id), side)
    await start(desk.referee, host)


def chapters(desk):
    return [chapter.verdict for chapter in desk.store.campaigns.load(1).chapters]


async def test_a_result_whose_commit_fails_half_way_leaves_nothing_and_then_counts_once(desk, monkeypatch):
    await begin(desk, sides=["french"])
    with monkeypatch.context() as patched:
        patched.setattr(games, "_opening", lambda *_: {"INSERT INTO nowhere VALUES {rows}": [(1,)]})
        with pytest.raises(sqlite3.OperationalError):
            await requests.concede(desk.referee, caller(ALICE))
    assert ((await desk.referee.load(1)).result, chapters(desk), desk.store.campaigns.games(1)) == (None, [], [1])
    await requests.concede(desk.referee, caller(ALICE))
    with pytest.raises(RefusedError):
        await requests.concede(desk.referee, caller(ALICE, game_id=1))
    await lookups.mark_log_seen(desk.referee, caller(ALICE, game_id=1))
    await attend(desk.referee, 1)
    assert (chapters(desk), desk.store.campaigns.games(1)) == (["loss"], [1, 2])


async def test_a_rewind_undoes_losses_within_a_battle_and_cannot_reach_the_one_before(desk):
    await begin(desk, gm_id=GAIL)
    gail = caller(GAIL)
    await editing.edit(desk.referee, gail, "damage L1 5")
    await acts.rewind(desk.referee, gail, 0)
    await editing.edit(desk.referee, gail, "result french wins")
    await start(desk.referee, gail)
    for game_id in (1, 2):
        with pytest.raises(RefusedError):
            await acts.rewind(desk.referee, caller(GAIL, game_id=game_id), 1)
    assert (chapters(desk), desk.store.campaigns.load(1).rosters["french"].berths[0].spent) == (["win"], 0)


async def test_an_agreed_draw_takes_the_draws_branch(desk):
    await begin(desk, load_campaign(EXAMPLE), ("union", "league"))
    for user_id in (ALICE, BOB):
        await votes.propose(desk.referee, caller(user_id, step=1), Terms(Proposal.DRAW))
    assert chapters(desk) == ["draw"]
    await desk.referee.commit(await desk.referee.load(2))
    with pytest.raises(RefusedError, match="secrets"):
        await join(desk.referee, caller(ALICE), "league")


async def test_the_gm_keeps_the_oppositions_seat_and_units_given_in_a_battle_stay_given(desk):
    await begin(desk, campaigns()["mercenary-contract"], ("lance", "lance"), GAIL)
    await join(desk.referee, gail := caller(GAIL), "opposition")
    await requests.assign(desk.referee, gail, BOB, "Phoenix Hawk")
    await editing.edit(desk.referee, gail, "result lance wins")
    assert [seat.user_id for seat in (await desk.referee.load(2)).awaited] == [ALICE, BOB]
    await start(desk.referee, gail)
    game = await desk.referee.load(2)
    assert (game.gm_seat.side, game.seat_of(BOB).units) == ("opposition", {"WO", "PH", "CE"})


async def test_someone_forgotten_is_in_no_battle_and_their_units_wait_for_a_successor(desk):
    await begin(desk, gm_id=GAIL)
    await editing.edit(desk.referee, caller(GAIL), "result french wins")
    await erasure.forget(desk.referee, BOB)
    for game in await desk.referee.load_all([1, 2]):
        assert (game.seat_of(BOB), BOB in game.has_seen_secrets) == (None, False)
    assert [(seat.user_id, seat.members) for seat in (await desk.referee.load(2)).seats][1] == (None, {"L2"})


async def test_a_campaign_whose_channel_is_deleted_is_purged_with_its_games(desk):
    await begin(desk, sides=["french"])
    await blocked_channels.depart(desk.referee, Barrier.DELETED, CHANNEL)
    await requests.concede(desk.referee, caller(ALICE))
    assert (await desk.referee.load(2)).wake_at is None
    for _ in range(5):
        desk.time += 8 * DAY
        desk.referee.outages._alive_at, desk.referee.outages.is_down = desk.time, False
        await purging.purge(desk.referee)
    assert await desk.store.database.rows("SELECT id FROM campaigns UNION SELECT id FROM games") == []


async def test_someone_forgotten_cannot_come_back_on_the_other_side_in_a_later_battle(desk):
    await begin(desk, load_campaign(EXAMPLE), ("union", "league"), GAIL)
    await erasure.forget(desk.referee, BOB)
    await editing.edit(desk.referee, caller(GAIL), "result draw")
    with pytest.raises(RefusedError, match="seen one side's secrets"):
        await join(desk.referee, caller(BOB), "union")
    await editing.edit(desk.referee, caller(GAIL), "result draw")
    assert [set(game.has_seen_secrets) for game in await desk.referee.load_all([1, 2])] == [{ALICE}, {ALICE}]


async def test_a_battle_that_is_rated_during_its_refit_starts_rated(desk):
    await begin(desk, load_campaign(EXAMPLE), ("union", "league"))
    await requests.concede(desk.referee, caller(BOB))
    for user_id in (ALICE, BOB):
        await votes.propose(desk.referee, caller(user_id), Terms(Proposal.RATE))
    for user_id in (ALICE, BOB):
        await refitting.usual(desk.referee, caller(user_id))
    game = await desk.referee.load(2)
    assert (game.step, game.stakes.players) == (1, {ALICE: "union", BOB: "league"})


@pytest.mark.parametrize("how", ["given away", "struck off"])
async def test_a_refit_does_not_wait_for_a_player_whose_last_unit_is_gone(desk, how):
    await begin(desk, gm_id=GAIL)
    await editing.edit(desk.referee, caller(GAIL), "result french wins")
    if how == "given away":
        await refitting.assign(desk.referee, caller(BOB), ALICE, "L2")
    else:
        await editing.edit(desk.referee, caller(GAIL), "remove L2")
    assert [seat.user_id for seat in (await desk.referee.load(2)).awaited] == [ALICE]


async def test_a_battle_that_is_called_off_waits_even_if_no_player_has_a_refit_to_make(desk):
    plan, seats = load_campaign(EXAMPLE), {"union": None}
    plan = msgspec.structs.replace(plan, forces=("union",))
    await opening.open_campaign(desk.referee, caller(ALICE), plan, TimeLimit(), seats=seats)
    await join(desk.referee, caller(ALICE), "league")
    await start(desk.referee, caller(ALICE))
    await votes.propose(desk.referee, caller(ALICE, step=1), Terms(Proposal.END))
    await attend(desk.referee, 2)
    assert (await desk.referee.load(2)).is_refit


async def test_an_open_ended_campaign_tells_nobody_a_rivals_worth_and_takes_no_third_side(desk):
    await begin(desk, opening.open_plan("fleet-action", None), list(load_scenario("fleet-action").side_names))
    await requests.concede(desk.referee, caller(BOB))
    await umpiring.name_battle(desk.referee, caller(ALICE), "fleet-action")
    game = await desk.referee.load(2)
    assert game.campaign.chapters[0].pay == {}
    assert all(roster.berths[0].purse for roster in game.campaign.rosters.values())
    assert await challenges.open_seats(desk.referee, caller(CAROL)) == []
    with pytest.raises(RefusedError, match="no part in this campaign"):
        await join(desk.referee, caller(CAROL), game.scenario.sides[2].id)


async def test_the_result_file_that_tells_of_the_enemy_waits_for_the_end_of_the_campaign(desk):
    await begin(desk, campaigns()["mercenary-contract"], ["lance"], GAIL)
    for names in (["lance-force.toml"], ["lance-force.toml", "lance-result.mul"]):
        await editing.edit(desk.referee, caller(GAIL), "result draw")
        assert [file.name for file in (await saved(desk.referee, caller(ALICE, game_id=1), None))().files] == names


async def test_a_substitute_comes_to_organise_a_campaign_whose_organiser_was_forgotten(desk):
    await begin(desk, sides=["french"])
    await erasure.forget(desk.referee, ALICE)
    await join(desk.referee, caller(BOB), "french")
    await requests.concede(desk.referee, caller(BOB))
    assert (await desk.referee.load(2)).organiser_id == BOB


async def test_after_a_battle_a_unit_goes_to_someone_whom_the_team_let_in_and_to_nobody_else(desk):
    await begin(desk, campaigns()["mercenary-contract"], ("lance", "lance"), GAIL)
    await editing.edit(desk.referee, gail := caller(GAIL), "result draw")
    await refitting.assign(desk.referee, caller(BOB), ALICE, "WO, CE")
    await start(desk.referee, gail)
    await join(desk.referee, caller(CAROL), "lance")
    await votes.answer(desk.referee, gail, (await desk.referee.load(2)).votes[0].id, agree=True)
    await editing.edit(desk.referee, gail, "result lance wins")
    game = await desk.referee.load(3)
    assert [len(game.seat_of(user_id).members) for user_id in (ALICE, BOB, CAROL)] == [3, 0, 1]


async def world(path, is_twin):
    """The League's secrets, the GM's plans and the battles to come differ. Returns all that the others can get."""
    desk, answers = Desk(path), []
    await desk.referee.open()
    third = f'\n[[battles]]\nid = "last"\nscenario = "patrol-clash"\nwin.story = "Plan {is_twin}"\n'
    await begin(desk, read_campaign(File("war.toml", (TEXT + third).encode())), ("union", "league"), GAIL)
    referee, gail, bob = desk.referee, caller(GAIL), caller(BOB)
    await orders.add(referee, bob, "Sirocco +2" if is_twin else "Sirocco -1")
    await editing.edit(referee, gail, "damage Sirocco 3")
    async with referee.holding_game(1) as game:
        twin = Match.load(game.snapshot).twin("union", Random(is_twin))
        game.snapshot = twin.save()
        await referee.commit(game, events=[Event(1, "x", f"Reserve {is_twin} is coming.", ("league",))])
    await editing.edit(referee, gail, "result union wins")
    answers += await everything(desk)
    await editing.edit(referee, gail, f"pay {5 + is_twin} to league")
    await (refitting.usual(referee, bob) if is_twin else refitting.set_ready(referee, bob, ready=True))
    answers += await everything(desk)
    await editing.edit(referee, gail, "repair league")
    async with referee.holding_game(2) as game:
        berth = game.campaign.rosters["league"].berths[0]
        berth.member = msgspec.structs.replace(berth.member, pilot=Pilot(experience=is_twin))
        await referee.commit(game)
    await start(referee, gail)
    answers += await everything(desk)
    await editing.edit(referee, gail, "result draw")
    answers += await everything(desk)
    await editing.edit(referee, gail, "result loss")
    _, record = await lookups.export(referee, caller(CAROL, game_id=1))
    await desk.store.database.close()
    return answers, record()


async def everything(desk):
    referee, answers = desk.referee, []
    letters = [each for each in await desk.letters() if each.notice.destination in (ALICE, CHANNEL)]
    answers += [await handlers.composed(post_for, each) for each in letters]
    looks = (
        play_handlers.export,
        play_handlers.report,
        play_handlers.log,
        play_handlers.status,
        report_handlers.forces,
    )
    pages = ((handlers.page, ""), (handlers.refit, ""), (handlers.story, "1"), (handlers.roster, ""))
    for who in (caller(user_id, game_id=game_id) for user_id in (ALICE, CAROL) for game_id in (1, 2)):
        for handler, *given in (*((each,) for each in (*looks, report_handlers.replay)), *pages):
            try:
                answers.append(await handler(referee, who, *given))
            except (RefusedError, EngineError) as error:
                answers.append(refusal(error))
        with pytest.raises(RefusedError, match="only your own view"):
            await moments.moment_of(referee, who, seen_as=moments.TRUTH)
    return [msgspec.msgpack.encode(answer) for answer in answers]


@pytest.mark.slow
async def test_twin_campaigns_look_the_same_until_they_end_and_then_every_record_opens(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.referee.lobby.opening.new_secret", lambda: "3" * 64)
    monkeypatch.setattr("bot.referee.campaign.advancing.new_secret", lambda: "8" * 64)
    for module in ("posts", "layout.behind_reports"):
        monkeypatch.setattr(f"bot.chat.{module}.render", UNDRAWN)
    (real, opened), (other, _) = [await world(tmp_path / f"{is_twin}.db", is_twin) for is_twin in (0, 1)]
    assert [number for number, pair in enumerate(zip(real, other, strict=True)) if pair[0] != pair[1]] == []
    assert not any(opened.secret.encode() in answer or b"is coming" in answer for answer in real)
    assert "Reserve 0 is coming." in [event.text for event in opened.events]
    verify(opened)
