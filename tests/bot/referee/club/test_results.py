import asyncio

import pytest
from msgspec import structs

from bot.chat.forces import handlers as forces
from bot.referee import erasure
from bot.referee.callers import RefusedError
from bot.referee.clock.deadlines import DAY
from bot.referee.club import fixtures, ladders, leagues
from bot.referee.gm import editing
from bot.referee.lobby import opening, seating
from bot.referee.outbox import blocked_channels
from bot.referee.outbox.purging import purge
from bot.referee.play import ending, lookups
from bot.referee.votes import requests, votes
from bot.store.leagues import League
from bot.store.records import ANYONE, Barrier, Proposal, Stakes, Terms, TimeLimit
from bot.store.results import Verdict
from engine import ScenarioError, load_scenario
from engine.core.forces.members import ForceTerms
from tests.desk import ALICE, BOB, CAROL, CHANNEL, HOUR, caller

GM = 104


async def agree(desk, proposal, amount=0, channel=CHANNEL):
    desk.time += HOUR
    for user_id in (ALICE, BOB):
        await votes.propose(desk.referee, caller(user_id, channel), Terms(proposal, amount))


async def rated(desk, channel=CHANNEL, **more):
    game_id = await desk.begin(channel_id=channel, **more)
    await agree(desk, Proposal.RATE, channel=channel)
    return game_id


async def ladder(desk):
    places = (await ladders.ladder_for(desk.referee, caller(ALICE), None)).places
    return [(each.user_id, each.won, each.drawn, each.lost) for each in places]


async def record(desk, user_id, asker=None):
    found = await ladders.record_of(desk.referee, caller(asker or user_id), user_id)
    return [(each.verdict, each.rated, each.opponents) for each in found.results]


async def test_a_rated_win_raises_one_rating_and_lowers_the_other(desk):
    await rated(desk)
    await requests.concede(desk.referee, caller(BOB))
    winner, loser = (await ladders.ladder_for(desk.referee, caller(CAROL), "full-thrust")).places
    assert (winner.user_id, winner.place, loser.user_id, loser.place) == (ALICE, 1, BOB, 2)
    assert winner.rating > ladders.FIRST_RATING > loser.rating
    assert await record(desk, BOB, asker=CAROL) == [(Verdict.LOST, True, [ALICE])]
    assert not (await ladders.ladder_for(desk.referee, caller(ALICE, guild_id=2), None)).places


async def test_a_game_that_only_one_side_would_rate_is_on_their_own_records_alone(desk):
    await desk.begin()
    await votes.propose(desk.referee, caller(ALICE), Terms(Proposal.RATE))
    await requests.concede(desk.referee, caller(BOB))
    assert await ladder(desk) == []
    assert await record(desk, ALICE) == [(Verdict.WON, False, [BOB])]
    assert await record(desk, ALICE, asker=CAROL) == []


async def test_an_offer_to_rate_cannot_be_saved_up_until_the_game_is_won(desk):
    game_id = await desk.begin()
    await votes.propose(desk.referee, caller(ALICE), Terms(Proposal.RATE))
    await desk.both_ready()
    assert not await votes.propose(desk.referee, caller(BOB), Terms(Proposal.RATE))
    assert not (await desk.referee.load(game_id)).stakes.rated


async def test_a_gm_cannot_rate_a_game_and_the_computer_cannot_be_rated_against(desk):
    await desk.begin(gm_id=GM)
    with pytest.raises(RefusedError, match="Only a player"):
        await votes.propose(desk.referee, caller(GM), Terms(Proposal.RATE))
    scenario = load_scenario("patrol-clash")
    seats = dict(zip(scenario.side_names, (ALICE, None), strict=True))
    await opening.open_game(desk.referee, caller(ALICE, 8), scenario, TimeLimit(), seats=seats)
    with pytest.raises(RefusedError, match="between people"):
        await votes.propose(desk.referee, caller(ALICE, 8), Terms(Proposal.RATE))


@pytest.mark.parametrize("opponent", [BOB, CAROL])
async def test_what_is_agreed_in_a_lobby_holds_only_for_the_same_opponent(desk, opponent):
    scenario = load_scenario("patrol-clash")
    game_id = await opening.open_game(desk.referee, caller(ALICE), scenario, TimeLimit())
    for user_id, side in zip((ALICE, BOB), scenario.sides, strict=True):
        await opening.join(desk.referee, caller(user_id), side.id)
    await agree(desk, Proposal.RATE)
    await seating.leave(desk.referee, caller(BOB))
    await opening.join(desk.referee, caller(opponent), scenario.sides[1].id)
    await opening.start(desk.referee, caller(ALICE))
    assert (await desk.referee.load(game_id)).stakes.rated == (opponent == BOB)


async def test_leaving_a_rated_game_does_not_escape_the_loss_and_a_substitute_is_not_rated(desk):
    game = await desk.referee.load(await rated(desk))
    await seating.leave(desk.referee, caller(BOB))
    await opening.join(desk.referee, caller(CAROL), game.seats[1].side)
    await requests.concede(desk.referee, caller(CAROL))
    assert await ladder(desk) == [(ALICE, 1, 0, 0), (BOB, 0, 0, 1)]
    assert await record(desk, CAROL) == [(Verdict.LOST, False, [ALICE])]


async def test_a_draw_counts_and_a_game_with_no_result_does_not(desk):
    await rated(desk)
    await agree(desk, Proposal.DRAW)
    await rated(desk)
    await ending.end_alone(desk.referee, caller(CAROL, moderator=True))
    assert sorted(await ladder(desk)) == [(ALICE, 0, 1, 0), (BOB, 0, 1, 0)]


async def test_a_result_counts_once_after_a_rewind_later_commits_and_two_readers_at_once(desk):
    game = await desk.referee.load(await rated(desk, gm_id=GM))
    await desk.both_ready()
    await agree(desk, Proposal.REWIND, 1)
    await editing.edit(desk.referee, caller(GM), f"result {game.seats[1].side} wins")
    await asyncio.gather(ladders.catch_up(desk.referee), ladders.catch_up(desk.referee))
    await lookups.mark_log_seen(desk.referee, caller(ALICE))
    assert await ladder(desk) == [(BOB, 1, 0, 0), (ALICE, 0, 0, 1)]


async def test_a_failure_while_results_are_counted_leaves_them_all_to_be_counted_again(desk):
    for _ in range(2):
        await rated(desk)
        await requests.concede(desk.referee, caller(BOB))
    games = iter([ladders.rate])
    with pytest.raises(TypeError):
        await desk.store.results.count(lambda teams: next(games, None)(teams))
    assert desk.store.results.ladders(1) == {}
    assert await ladder(desk) == [(ALICE, 2, 0, 0), (BOB, 0, 0, 2)]


async def test_someone_who_is_forgotten_leaves_the_ladder_and_their_opponent_keeps_the_win(desk):
    await rated(desk)
    await requests.concede(desk.referee, caller(BOB))
    await erasure.forget(desk.referee, BOB)
    await lookups.mark_log_seen(desk.referee, caller(ALICE))
    assert await ladder(desk) == [(ALICE, 1, 0, 0)]
    assert (await record(desk, ALICE), await record(desk, BOB)) == ([(Verdict.WON, True, [])], [])


async def pass_days(desk, days):
    for _ in range(days):
        desk.time += DAY
        await desk.store.uptime.mark(desk.time, 0)
        await desk.referee.outages.load()
        await purge(desk.referee)


async def test_a_ladder_outlives_its_games_channels_and_goes_with_the_server(desk):
    await rated(desk)
    await requests.concede(desk.referee, caller(BOB))
    await desk.begin()
    await requests.concede(desk.referee, caller(BOB))
    await blocked_channels.depart(desk.referee, Barrier.DELETED, CHANNEL)
    await pass_days(desk, 31)
    assert not await desk.store.database.rows("SELECT 1 FROM games")
    assert await record(desk, ALICE) == [(Verdict.WON, True, [BOB])]
    for servers, days, players in (([], 20, 2), ([1], 20, 2), ([], 29, 2), ([], 2, 0)):
        await blocked_channels.reconcile(desk.referee, servers)
        await pass_days(desk, days)
        assert len(await ladder(desk)) == players
    assert await record(desk, ALICE) == []


async def lobby_of_two(desk, name="lance-battle", stakes=None):
    scenario = load_scenario(name)
    seats = {scenario.sides[0].id: ALICE}
    await opening.open_game(desk.referee, caller(ALICE), scenario, TimeLimit(), seats=seats, stakes=stakes)
    await opening.join(desk.referee, caller(BOB), scenario.sides[1].id)


async def is_shown_as_rated(desk):
    return (await lookups.look(desk.referee, caller(CAROL))).is_rated


async def test_a_request_to_rate_lapses_if_the_opponent_or_their_force_changes_before_it_is_answered(desk):
    await lobby_of_two(desk)
    await votes.propose(desk.referee, caller(ALICE), Terms(Proposal.RATE))
    await forces.add(desk.referee, caller(BOB), None, ["Archer"] * 6)
    with pytest.raises(RefusedError, match="lapsed"):
        await votes.answer(desk.referee, caller(BOB), 1, agree=True)
    assert not await votes.propose(desk.referee, caller(BOB), Terms(Proposal.RATE))
    await seating.leave(desk.referee, caller(ALICE))
    await opening.join(desk.referee, caller(CAROL), "steiner")
    assert not await votes.propose(desk.referee, caller(CAROL), Terms(Proposal.RATE))
    assert await votes.propose(desk.referee, caller(BOB), Terms(Proposal.RATE))


async def test_a_lobby_stops_calling_itself_rated_when_what_was_agreed_has_changed(desk):
    await lobby_of_two(desk, stakes=Stakes(rated=True, challenged=BOB))
    assert await is_shown_as_rated(desk)
    await forces.add(desk.referee, caller(ALICE), None, ["Archer"])
    assert not await is_shown_as_rated(desk)
    await agree(desk, Proposal.RATE)
    assert await is_shown_as_rated(desk)


async def test_whoever_accepts_a_rated_challenge_is_not_rated_against_a_stand_in(desk):
    await lobby_of_two(desk, "patrol-clash", Stakes(rated=True, challenged=BOB))
    await seating.leave(desk.referee, caller(ALICE))
    await opening.join(desk.referee, caller(CAROL), "union")
    await opening.start(desk.referee, caller(ALICE))
    assert not await is_shown_as_rated(desk)


async def test_a_rated_challenger_cannot_choose_the_force_of_whoever_accepts(desk):
    scenario, stakes = load_scenario("clan-trial"), Stakes(rated=True, challenged=ANYONE)
    own, other = scenario.side_names
    await opening.open_game(desk.referee, caller(ALICE), scenario, TimeLimit(), seats={own: ALICE}, stakes=stakes)
    await forces.add(desk.referee, caller(ALICE), other, ["Stinger"])
    await opening.join(desk.referee, caller(BOB), other)
    assert ((await desk.referee.load(1)).scenario.forces, await is_shown_as_rated(desk)) == ({}, True)


async def test_a_moderator_cannot_end_a_game_in_which_their_own_rating_is_at_stake(desk):
    await rated(desk)
    with pytest.raises(RefusedError, match="own rating"):
        await ending.end_alone(desk.referee, caller(BOB, moderator=True), insist=True)
    await seating.leave(desk.referee, caller(BOB))
    with pytest.raises(RefusedError, match="own rating"):
        await ending.end_alone(desk.referee, caller(BOB, moderator=True))


async def test_a_game_says_that_it_is_unrated_once_one_of_its_two_players_is_forgotten(desk):
    await rated(desk)
    await erasure.forget(desk.referee, BOB)
    assert not await is_shown_as_rated(desk)
    assert any("no longer rated" in each.notice.note.text for each in await desk.letters() if each.notice.note)


class Threads:
    def __init__(self):
        self.ids = []

    async def open_thread(self, channel_id, name):
        self.ids.append(500 + len(self.ids))
        return self.ids[-1]

    async def announce(self, league):
        pass

    async def attend(self, desk):
        for channel_id, _, changes in desk.store.leagues.due(desk.time):
            await fixtures.attend(desk.referee, self, channel_id, changes)


def league_of(scenario):
    terms = {"name": "Winter", "scenario": scenario, "time_limit": TimeLimit(), "both_sides": True}
    return League(id=9, channel_id=CHANNEL, guild_id=1, organiser_id=ALICE, **terms)


async def test_a_league_goes_on_in_a_new_thread_once_a_game_whose_thread_was_deleted_is_purged(desk):
    await leagues.open_league(desk.referee, league_of(load_scenario("fleet-action")))
    async with leagues.changing(desk.referee, CHANNEL) as league:
        for user_id in (ALICE, BOB):
            leagues.enter(league, caller(user_id))
        leagues.start(league, caller(ALICE))
    await (threads := Threads()).attend(desk)
    await blocked_channels.depart(desk.referee, Barrier.DELETED, threads.ids[0])
    await pass_days(desk, 31)
    await threads.attend(desk)
    assert [each.points for each in desk.store.leagues.in_channel(CHANNEL).fixtures] == [(0, 0), None]
    assert await desk.store.games.open_in(threads.ids[1])


async def test_a_league_is_refused_if_its_games_could_not_start(desk):
    scenario = structs.replace(load_scenario("lance-battle"), force_terms=ForceTerms(budget=100))
    with pytest.raises(ScenarioError, match="over the budget"):
        await leagues.open_league(desk.referee, league_of(scenario))


async def test_the_gm_cannot_take_over_a_side_in_a_rated_game(desk):
    await rated(desk, gm_id=GM)
    await seating.leave(desk.referee, caller(BOB))
    with pytest.raises(RefusedError, match="is rated"):
        await opening.join(desk.referee, caller(GM), "league")
