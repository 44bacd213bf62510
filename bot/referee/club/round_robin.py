"""Who meets whom in a league, and its table."""

from itertools import product

from msgspec import Struct

from bot.store.leagues import Fixture, League


class Row(Struct, frozen=True):
    place: int
    user_id: int
    withdrawn: bool
    points: float
    won: int
    drawn: int
    lost: int


def schedule(players: int, *, both_sides: bool) -> list[Fixture]:
    """By the circle method. Each player has the first side as often as the second, or once more or less."""
    rounds = players if players % 2 else players - 1
    fixtures = []
    for number in range(rounds):
        pairs = [((number + step) % rounds, (number - step) % rounds) for step in range(1, (rounds + 1) // 2)]
        pairs = [pair if step % 2 else (pair[1], pair[0]) for step, pair in enumerate(pairs)]
        if rounds < players:
            pairs.append((number, rounds) if number % 2 else (rounds, number))
        fixtures += [Fixture(number + 1, pair) for pair in pairs]
    returns = [Fixture(each.round + rounds, (each.players[1], each.players[0])) for each in fixtures]
    return fixtures + returns if both_sides else fixtures


def next_games(league: League) -> list[Fixture]:
    """Those that are the next of both their players. Nobody waits for a whole round to end."""
    busy: set[int] = set()
    ready = []
    for fixture in (each for each in league.fixtures if each.points is None):
        if busy.isdisjoint(fixture.players):
            ready.append(fixture)
        busy.update(fixture.players)
    return ready


def table(league: League) -> list[Row]:
    """A tie goes to whoever took more points from the others in it. If that is level too, the place is shared."""
    games: list[list[tuple[int, float, float]]] = [[] for _ in league.entrants]
    for fixture, own in product(league.fixtures, (0, 1)):
        if fixture.points and any(fixture.points):
            games[fixture.players[own]].append((fixture.players[1 - own], fixture.points[own], fixture.points[1 - own]))
    totals = [sum(points for _, points, _ in each) for each in games]
    keys = [
        (not entrant.withdrawn, total, sum(points for other, points, _ in each if totals[other] == total))
        for entrant, total, each in zip(league.entrants, totals, games, strict=True)
    ]
    rows = [
        Row(
            place=1 + sum(other > key for other in keys),
            user_id=entrant.user_id,
            withdrawn=entrant.withdrawn,
            points=key[1],
            won=sum(ours > theirs for _, ours, theirs in each),
            drawn=sum(ours == theirs for _, ours, theirs in each),
            lost=sum(ours < theirs for _, ours, theirs in each),
        )
        for entrant, key, each in zip(league.entrants, keys, games, strict=True)
    ]
    return sorted(rows, key=lambda row: row.place)
