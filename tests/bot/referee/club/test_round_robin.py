from collections import Counter
from itertools import combinations, permutations

import pytest

from bot.referee.club.leagues import MOST_ENTRANTS
from bot.referee.club.round_robin import next_games, schedule, table
from bot.store.leagues import Entrant, League
from bot.store.records import TimeLimit


def league_of(players):
    return League(
        id=1,
        channel_id=1,
        guild_id=1,
        organiser_id=1,
        name="League",
        scenario=None,
        time_limit=TimeLimit(),
        entrants=[Entrant(number, "") for number in range(players)],
        fixtures=schedule(players, both_sides=False),
    )


@pytest.mark.parametrize("players", range(2, MOST_ENTRANTS + 1))
def test_everyone_meets_everyone_once_a_round_at_most_and_has_each_side_about_as_often(players):
    fixtures = schedule(players, both_sides=False)
    assert sorted(tuple(sorted(each.players)) for each in fixtures) == list(combinations(range(players), 2))
    assert set(Counter((each.round, player) for each in fixtures for player in each.players).values()) == {1}
    firsts = Counter(each.players[0] for each in fixtures)
    assert all(abs(2 * firsts[player] - (players - 1)) <= 1 for player in range(players))
    assert sorted(each.players for each in schedule(players, both_sides=True)) == list(permutations(range(players), 2))


def test_two_players_who_are_free_do_not_wait_for_the_rest_of_the_round():
    league = league_of(6)
    slow, *quick = next_games(league)
    for fixture in quick:
        fixture.points = (1, 0)
    assert [each.round for each in next_games(league)] == [1, 2]
    assert next_games(league)[0] is slow


def test_a_tie_goes_to_the_winner_of_the_game_between_them():
    league = league_of(4)
    wins = {(0, 1), (0, 2), (3, 0), (1, 2), (1, 3), (2, 3)}
    for fixture in league.fixtures:
        fixture.points = (1, 0) if fixture.players in wins else (0, 1)
    assert [(row.place, row.user_id, row.points) for row in table(league)] == [
        (1, 0, 2),
        (2, 1, 2),
        (3, 2, 1),
        (4, 3, 1),
    ]
