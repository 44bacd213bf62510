"""Every legal destination and target can be reached by taps. What is legal is found by typing orders."""

from itertools import product
from types import SimpleNamespace

import pytest

from bot.chat.panel.layout import panel
from bot.chat.panel.picks import Pick, Screen
from bot.chat.panel.screens import Showing
from bot.referee.play.staleness import token_of
from bot.referee.views import view_of
from bot.store.records import Game, GameClock, Seat, Status, TimeLimit
from engine import Match, OrderError, load_scenario
from tests.discord_limits import check_post

pytestmark = pytest.mark.slow


def hexes(columns, rows):
    return [f"{column:02}{row:02}" for column, row in product(columns, rows)]


def squares(letters, rows):
    return [f"{letter}{row}" for letter, row in product(letters, range(1, rows + 1))]


def position(scenario, turn, phase):
    """The panel's player at this point of a computer game."""
    match = Match.start(load_scenario(scenario), 1)
    while (match.turn, match.phase.id) != (turn, phase):
        for side in match.waiting_on:
            # The computer's own raid may have no bombers.
            is_picking = side == "luftwaffe" and len(match.waiting_on) == 2
            match.submit(side, ["pick 4 Stukas"] if is_picking else match.advice(side))
        match.resolve()
    seat = Seat(side=match.waiting_on[-1], user_id=1, join_id="", asked=True)
    game = Game(
        id=1,
        channel_id=1,
        guild_id=1,
        organiser_id=1,
        gm_id=None,
        scenario=match.scenario,
        secret=match.dice.secret,
        clock=GameClock(time_limit=TimeLimit()),
        status=Status.PLAYING,
        step=1,
        snapshot=match.save(),
        seats=[seat],
    )
    return view_of(game, seat)


def taps_on(view, pick):
    post = panel(view, pick)
    check_post(post)
    buttons = [button.signal.argument for row in (post.answers, *post.rows) for button in row if button.signal.argument]
    return list(map(Pick.parse, (*buttons, *(option.value for menu in post.menus for option in menu.options))))


def explore(view, unit, is_wanted):
    """Follows the panel from a unit's first screen: every order on the way, and every place that can be pointed at."""
    found, queue, seen = SimpleNamespace(lines=set(), places=set()), [Pick(unit)], {Pick(unit)}
    while queue:
        pick = queue.pop()
        lines = {token_of(choice.line): choice.line for choice in Showing(view, pick).choices}
        for tap in (tap for tap in taps_on(view, pick) if tap.who == unit and tap not in seen):
            if tap.order:
                found.lines.add(lines[tap.order])
            elif tap.screen is Screen.PLACE and not is_wanted(tap.place):
                found.places.add(tap.place)
            elif _is_worth_opening(pick, tap):
                seen.add(tap)
                queue.append(tap)
    return found


def _is_worth_opening(pick, tap):
    """A long menu need be turned only on one screen."""
    turned = {Screen.LIKELY: "co", Screen.MORE: "to", Screen.COLUMN: "r", Screen.PLACE: "o"}[pick.screen]
    return not tap.turned or tap.turned[0] in turned


def outcomes(view, lines, of=lambda entry: entry.line):
    """What each legal line leaves in the draft."""
    found = {}
    for line in lines:
        try:
            found[tuple(map(of, view.viewpoint.amended([line]).entries))] = line
        except OrderError:
            continue
    return found


def unreached(view, unit, typed, is_wanted, **more):
    legal = outcomes(view, (f"{unit} {text}" for text in typed), **more)
    found = explore(view, unit, is_wanted)
    tapped = outcomes(view, found.lines, **more)
    assert len(legal) > 2
    return [line for outcome, line in legal.items() if outcome not in tapped]


def test_a_mech_can_be_sent_to_every_hex_and_facing_in_its_reach():
    view = position("lance-battle", 1, "move-2")
    ways = product(("walk", "run", "jump"), hexes(range(3, 14), range(1, 8)), ("N", "NE", "SE", "S", "SW", "NW"))
    effects = outcomes(view, (f"HA {mode} to {at} facing {way}" for mode, at, way in ways), lambda entry: entry)
    # A route that goes on in later turns is no place in its reach, and one that moves it nowhere is a turn.
    typed = [
        line[3:]
        for (entry,), line in effects.items()
        if f"{line.split()[3]}, facing {line.split()[5]}:" in entry.effect
    ]
    typed = [text for text in typed if "0801" not in text]
    assert len(typed) > 200
    assert unreached(view, "HA", typed, {text.split()[2] for text in typed}.__contains__) == []


def test_an_aircraft_can_be_flown_to_every_hex_and_facing_in_its_reach():
    view = position("battle-of-britain", 3, "luftwaffe movement")
    steps = ("ahead", "left", "right", "slip left", "slip right")
    typed = [f"fly {', '.join(flight)}" for length in (2, 3, 4) for flight in product(steps, repeat=length)]
    reach = view.viewpoint.atlas.reach("ST2")
    assert unreached(view, "ST2", typed, reach.__contains__, of=lambda entry: entry.effect) == []


def test_a_ship_can_be_given_every_turn_and_change_of_speed():
    view = position("patrol-clash", 2, "plot")
    turns = ("", *(f"{side}{points}" for side in "PS" for points in range(1, 6)))
    typed = [f"{turn}{change:+}" for turn, change in product(turns, range(-9, 10))]
    assert unreached(view, "ZY", typed, lambda _: False) == []


@pytest.mark.parametrize(
    ("scenario", "turn", "phase", "unit", "order", "places"),
    [
        ("lance-battle", 1, "move-2", "TH", "go to {}", hexes(range(25), range(2, 20))),
        ("deep-trouble", 1, "prepare", "S1", "enter {} facing SW", hexes(range(35), range(20))),
        ("battle-of-britain", 3, "raf movement", "SP1", "to {}", hexes(range(26), range(19))),
        ("patrol-clash", 2, "plot", "ZY", "go to {}", [f"{x},{y}" for x, y in product(range(0, 55, 16), range(50))]),
        ("brigade-attack", 4, "orders", "RA", "move {}", squares("ABCDEFGHIJKLM", 11)),
        ("where-the-heck", 4, "turn", "L1", "move to {}", squares("ABCDEFGHI", 10)),
        ("three-banners", 4, "orders", "HI", "move to {}", hexes(range(18), range(14))),
    ],
)
def test_every_place_on_the_map_can_be_picked(scenario, turn, phase, unit, order, places):
    """The pickers are followed to every place. What each then offers is asked without laying it out."""
    view = position(scenario, turn, phase)
    legal = outcomes(view, (f"{unit} {order.format(place)}" for place in places))
    assert len(legal) > 2
    picked = explore(view, unit, lambda _: False).places
    for outcome, line in legal.items():
        place = next(word for word in line.split()[1:] if word in places)
        assert place in picked
        offered = (choice.line for choice in view.viewpoint.orders_at(unit, place))
        assert any(outcome in outcomes(view, [each]) for each in offered), line


@pytest.mark.parametrize(
    ("scenario", "turn", "phase", "unit", "orders"),
    [
        ("lance-battle", 4, "combat", "WH", "fire|fire all at|fire W4 at|kick|punch|push|target|close with|follow"),
        ("lance-battle", 4, "move-2", "ST", "close with|withdraw from|follow|face|charge|dfa|go behind|keep 6 from"),
        ("patrol-clash", 2, "plot", "ME", "chase|follow|face|withdraw from|launch 1 at|lock|target"),
        ("patrol-clash", 2, "fire", "ME", "fire|fire A1 at|target"),
        ("battle-of-britain", 3, "raf assault", "SP1", "attack|chase|shadow|avoid|escort|follow|target"),
        ("battle-of-britain", 3, "luftwaffe movement", "ST2", "bomb|target|avoid|follow"),
        ("brigade-attack", 4, "orders", "RA", "fire|target|close with|back off from|follow"),
        ("brigade-attack", 4, "orders", "HQ1", "air|smoke|support"),
        ("where-the-heck", 5, "turn", "L1", "fire at|assault|close with|follow|tend"),
        ("three-banners", 4, "orders", "HI", "close with|withdraw from|follow"),
    ],
)
def test_every_target_can_be_picked(scenario, turn, phase, unit, orders):
    view = position(scenario, turn, phase)
    ids = {each.id for each in view.viewpoint.units()}
    typed = [f"{order} {other}" for order, other in product(orders.split("|"), ids)]
    assert unreached(view, unit, typed, lambda place: place in ids or place.startswith("@")) == []
