"""What every built-in scenario must do. A new scenario is tested here by being in `engine/scenarios`."""

from random import Random

import pytest

from bot.chat.layout import lookups
from bot.chat.layout.notifications import post_for
from bot.referee.lobby import opening
from bot.referee.play import lookups as records
from bot.referee.play.computer_sides import fill_with_advice
from bot.referee.play.resolving import attend
from bot.store.notices import Topic
from bot.store.records import Status, TimeLimit
from engine import Match, OrderError, load_scenario, scenario_names
from engine.core.dice import commitment
from engine.core.manual import topics
from engine.core.record import Record, verify
from engine.core.running import LONGEST_RUN, RunOrders
from engine.core.scenario.catalogue import parse_options
from engine.core.simulation import PLAYERS, play
from engine.core.viewpoint import Viewpoint
from tests import hunt
from tests.desk import ALICE, caller
from tests.discord_limits import check_post
from tests.playing import played, positions
from tests.twin_world import differences, levels_that_differ

SET_UP_WAITS = 3
"""The most that a game asks for before its first turn."""
MOST_SIDES = 3
"""That the costliest tests look through. A chain of command has many that are alike."""
KINDS_OF_PLAYER = ("computer", "random")
# Options that change enough of a game to be tested as scenarios of their own.
VARIANTS = (
    "hill-defence dice=d10",
    "brigade-attack dice=d10",
    "deep-trouble river=winding",
    "lance-battle alternation=units",
    "patrol-clash floating_map=true",
    "patrol-clash movement=vector",
    "carrier-strike movement=vector",
)


@pytest.fixture(params=[*scenario_names(), *VARIANTS, "tutorial"])
def scenario(request):
    if request.param == "tutorial":
        return request.getfixturevalue("tutorial")
    name, _, options = request.param.partition(" ")
    return load_scenario(name, parse_options(options))


@pytest.fixture
def manned(scenario):
    """A blank scenario is given counters as its GM would give them, for the tests that need some."""
    match = Match.start(scenario, 0)
    if not match.rules.needs_gm or match.overview().units():
        return scenario
    rows = [
        f"{side}, Foot, {place}, 3, 2" for side, place in zip(match.sides * 2, ("B2", "K9", "C2", "L9"), strict=True)
    ]
    return match.rules.prepare(scenario, rows)[0]


@pytest.mark.parametrize("player", KINDS_OF_PLAYER)
@pytest.mark.slow
def test_games_end_within_the_turn_limit(scenario, player):
    for seed in range(4):
        match = played(scenario, seed, player)
        assert match.outcome.text
        assert match.outcome.winner in (None, *match.sides)
        assert match.turn <= scenario.turn_limit
        assert match.waiting_on == ()


def test_ready_with_no_orders_always_works(scenario):
    for player in KINDS_OF_PLAYER:
        for idle in positions(scenario, 1, player, most=6):
            list(play(idle, [lambda viewpoint: []] * len(idle.sides)))
            assert idle.outcome


@pytest.mark.parametrize("player", KINDS_OF_PLAYER)
def test_the_same_seed_gives_the_same_game(manned, player):
    first, again, other = (played(manned, seed, player) for seed in (5, 5, 6))
    assert (first.events, first.save()) == (again.events, again.save())
    assert first.events != other.events


@pytest.mark.parametrize("player", KINDS_OF_PLAYER)
def test_saving_and_loading_at_every_step_changes_nothing(scenario, player):
    match = Match.start(scenario, 2)
    events = list(match.events)
    while not match.outcome:
        for side in match.waiting_on:
            match.submit(side, PLAYERS[player](match.viewpoint(side)))
            match = Match.load(match.save())
        events += match.resolve()
        match = Match.load(match.save())
    straight = played(scenario, 2, player)
    assert (events, match.save(), match.outcome) == (straight.events, straight.save(), straight.outcome)


@pytest.mark.parametrize("player", KINDS_OF_PLAYER)
@pytest.mark.slow
def test_every_offered_choice_is_accepted(manned, player):
    offered = 0
    for match in positions(manned, 3, player, most=7):
        for side in match.waiting_on[:MOST_SIDES]:
            viewpoint = match.viewpoint(side)
            for unit in viewpoint.own_units():
                for choice in viewpoint.choices(unit.id):
                    assert viewpoint.amended([choice.line]).entries, choice
                    offered += 1
    assert offered


@pytest.mark.parametrize("player", KINDS_OF_PLAYER)
def test_a_draft_reads_back_as_it_was_written(scenario, player):
    for match in positions(scenario, 4, player):
        for side in match.waiting_on:
            draft = match.viewpoint(side).replaced(PLAYERS[player](match.viewpoint(side)))
            assert match.viewpoint(side).replaced(draft.lines).entries == draft.entries


def test_every_die_is_logged_once_and_can_be_recomputed(scenario):
    match = played(scenario, 8)
    secret = match.dice.secret
    record = Record(
        viewer=None,
        result=match.outcome.text,
        commitment=commitment(secret),
        secret=secret,
        join_ids=(),
        rewinds=0,
        draft=[],
        events=match.events,
        scenario=scenario,
    )
    # A game that its GM judges throws no dice.
    assert (verify(record) == 0) == match.rules.needs_gm


@pytest.mark.slow
@pytest.mark.parametrize("player", KINDS_OF_PLAYER)
async def test_twin_worlds_look_the_same(scenario, player, desk):
    random = Random(0)
    matches = list(positions(scenario, 9, player, most=6))
    # A game that its GM judges has but one kind of phase, so a late one, with contacts made and lost, stands for all.
    for match in matches[-1:] if matches[0].rules.needs_gm else matches:
        for side in match.waiting_on:
            match.replace(side, PLAYERS[player](match.viewpoint(side)))
        for viewer in (None, *match.sides[:MOST_SIDES]):
            assert await differences(desk, match, viewer, random, draw=match is matches[-1]) == []


def test_a_twin_is_really_different(scenario):
    matches = list(positions(scenario, 9, "computer", most=8))
    for viewer in (None, *matches[0].sides):
        assert any(match.twin(viewer, Random(0)).state != match.state for match in matches)


@pytest.mark.slow
def test_no_level_of_the_computer_knows_a_secret(manned):
    for number, match in enumerate(positions(manned, 11, "computer", most=5)):
        for side in match.waiting_on[number % 2 :][:1] or match.waiting_on:
            assert levels_that_differ(match, side, Random(number)) == []


@pytest.mark.usefixtures("hunt_game")
def test_the_check_of_levels_catches_advice_that_leaks():
    match = Match.start(hunt.scenario("advice"), 1)
    assert {"regular", "veteran"} <= set(levels_that_differ(match, "fox", Random(0)))


def check_running_on(scenario, monkeypatch):
    """With nothing to stop a run but its greatest length, a game takes one wait for each run."""
    monkeypatch.setattr("engine.core.match.STOP_CHANCE", 0)
    monkeypatch.setattr(Viewpoint, "is_woken", lambda self: False)
    running, asked = (played(scenario, 10, lambda viewpoint, orders=orders: orders) for orders in (["run on"], []))
    assert running.state == asked.state
    assert running.waits <= 1 + running.turn // LONGEST_RUN + SET_UP_WAITS
    assert running.waits < asked.waits


def test_running_on_plays_quiet_turns_without_asking(scenario, monkeypatch):
    check_running_on(scenario, monkeypatch)


@pytest.mark.slow
def test_the_check_of_running_on_fails_if_the_order_does_nothing(scenario, monkeypatch):
    monkeypatch.setattr(RunOrders, "applied_to", lambda self, run: run)
    with pytest.raises(AssertionError):
        check_running_on(scenario, monkeypatch)


@pytest.mark.usefixtures("hunt_game")
async def test_the_twin_world_test_passes_an_honest_game_with_hidden_units(desk):
    for match in positions(hunt.scenario(), 1, "random"):
        for viewer in (None, *match.sides):
            assert await differences(desk, match, viewer, Random(0)) == []


@pytest.mark.usefixtures("hunt_game")
@pytest.mark.parametrize(
    ("leak", "shows_in"),
    list(
        zip(hunt.LEAKS, ("panel", "map", "map", "order nonsense", "unit ME", "menus", "advice", "status"), strict=True)
    ),
)
async def test_the_twin_world_test_catches_a_leaky_game(desk, leak, shows_in):
    assert shows_in in await differences(desk, Match.start(hunt.scenario(leak), 1), "fox", Random(0))


@pytest.mark.slow
async def test_every_message_fits_discord(scenario, desk):
    """The twin-world test checks players' own messages. This checks the lobby, whole games and the manual."""
    referee, host = desk.referee, caller(ALICE)
    game_id = await opening.open_game(referee, host, scenario, TimeLimit())
    letters = await desk.letters()
    for side in scenario.sides:
        await opening.seat_computer(referee, host, side.id)
        letters += await desk.letters()
    await opening.start(referee, host)
    while (await referee.load(game_id)).status is not Status.OVER:
        await attend(referee, game_id)
    letters += await desk.letters()
    assert {letter.notice.topic for letter in letters} == {Topic.LOBBY, Topic.SEATS, Topic.REPORT}
    for letter in letters:
        check_post(post_for(letter))
    for turn in range(1, letters[-1].view.viewpoint.phase.turn + 1):
        _, view = await records.log_of_turn(referee, host, turn)
        for page in range(1, 6):
            check_post(lookups.log(view, turn, page))
    check_post(lookups.report(letters[-1].chronicle))
    check_post(lookups.export(*await records.export(referee, host)))
    for topic, text in topics(letters[0].view.viewpoint.rules.manual).items():
        check_post(post := lookups.rules(scenario, topic))
        assert post.text.endswith(text)


def test_a_team_can_divide_its_units(manned):
    """Each half takes the computer's orders for its own units, and is refused those for the other's."""
    refused = 0
    for match in positions(manned, 11, "computer", most=8):
        for side in match.waiting_on:
            ids = [unit.id for unit in match.viewpoint(side).own_units()]
            mine, theirs = frozenset(ids[::2]), frozenset(ids[1::2])
            for entry in fill_with_advice(match, side, theirs).entries:
                assert entry.unit in theirs
                with pytest.raises(OrderError):
                    match.viewpoint(side).amended([entry.line], mine)
                refused += 1
            kept = match.viewpoint(side).lines
            fill_with_advice(match, side, mine)
            assert match.replace(side, [], mine).lines == kept
    assert refused
