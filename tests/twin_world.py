"""The twin-world test: two games that differ only in secrets must look the same from outside them.

Both are stored, and then asked for everything through the handlers that Discord's commands call.
"""

from itertools import count
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import msgspec

import render
from bot.chat.commands import play_handlers, report_handlers
from bot.chat.composing import composed
from bot.chat.layout import reports
from bot.chat.layout.choices import order_choices, unit_choices
from bot.chat.layout.refusals import refusal
from bot.chat.panel.picks import EVERYONE, Pick, Screen
from bot.chat.welcome import guide
from bot.referee.callers import RefusedError
from bot.referee.play import lookups, orders
from bot.store.records import Game, GameClock, Seat, Status, TimeLimit
from engine import EngineError, Event, seen_by
from engine.core.computer.advice import GREEN, LEVELS, REGULAR
from engine.core.reports.facts import Attack, Loss, Who
from tests.desk import caller
from tests.discord_limits import check_post

SPECTATOR = 999
_UNDRAWN = SimpleNamespace(png=msgspec.msgpack.encode, animation=lambda *given: msgspec.msgpack.encode(given))
"""The scenes are compared in place of their pictures, which is quicker and also catches what a picture crops."""


async def differences(desk, match, viewer, random: Random, *, draw=False):
    """The names of the answers that betray something to this viewer. `draw` also tries the renderer's own caches."""
    twin = match.twin(viewer, random)
    twin.events = [*seen_by(match.events, viewer), rumour(match, viewer)]
    probes = _probes((match, twin), random)
    with patch("bot.chat.posts.render", _UNDRAWN), patch("bot.chat.layout.behind_reports.render", _UNDRAWN):
        real, other = [await _everything(desk, world, viewer, *probes) for world in (match, twin)]
    if draw:
        real["drawn map"], other["drawn map"] = (render.png(world.scene(viewer)) for world in (match, twin))
    return sorted(name for name in real.keys() | other.keys() if real.get(name) != other.get(name))


def levels_that_differ(match, side, random: Random):
    """The levels whose orders or reasons betray something. A veteran is too slow to ask at every position."""
    real, other = (world.viewpoint(side) for world in (match, match.twin(side, random)))
    return [level for level in LEVELS if real.tips(level) != other.tips(level)]


def rumour(match, viewer):
    """Something that only the others know, which would show in a story, a roster and a map."""
    table = match.scene(viewer).table
    one, other = Who("Q1", "Ghost", match.sides[0], table.centre), Who("Q2", "Wraith", match.sides[-1], (0, 0))
    facts, audience = (Attack(one, other, 7), Loss(other)), tuple(set(match.sides) - {viewer})
    return Event(match.turn, match.phase.id, "In this world only.", audience, headline=True, facts=facts)


def _probes(worlds, random):
    """Names, orders and the places of units, from every side of both worlds, hidden ones included."""
    viewpoints = [world.viewpoint(side) for world in worlds for side in world.sides]
    names = sorted({unit.id for viewpoint in viewpoints for unit in viewpoint.units()})
    lines = sorted({line for viewpoint in viewpoints for line in viewpoint.random_orders(random)})
    grid = viewpoints[0].atlas.grid
    places = sorted({grid.name_at(counter.at) for world in worlds for counter in world.overview().scene().counters})
    places = random.choices(places or [grid.name((0, 0))], k=2)
    return names, [*random.sample(lines, min(len(lines), 8)), "nonsense", "nobody fire nothing"], places


async def _everything(desk, match, viewer, names, lines, places):
    referee = desk.referee
    who = await store(desk, match, viewer)
    view = await lookups.look(referee, who)
    answers = {
        "report": await composed(reports.report, view, teach=True),
        "private report": await composed(reports.report, private := msgspec.structs.replace(view, channel_id=-1)),
        "forces": await report_handlers.forces(referee, who),
        "replay": await report_handlers.replay(referee, who),
        "details": await report_handlers.details(referee, who),
        "status": await _ask(play_handlers.status, referee, who),
        "panel": await _ask(play_handlers.panel, referee, who),
        "map": await _ask(play_handlers.chart, referee, who),
        "zoom": await _ask(play_handlers.chart, referee, who, names[-1]),
        "rules": await _ask(play_handlers.rules, referee, who),
        "export": await _ask(play_handlers.export, referee, who),
        **{f"log {turn}": await _ask(play_handlers.log, referee, who, turn) for turn in (None, 1, match.turn)},
        **{f"unit {name}": await _ask(play_handlers.unit, referee, who, name) for name in names},
    }
    extras = {
        "story": view.viewpoint.story(known := seen_by(match.events, viewer)),
        "roster": view.viewpoint.roster(known),
        "fire on the map": view.viewpoint.scene(since=known),
        "situation": view.viewpoint.situation(),
        "lesson": guide.panel_lesson(private),
        "advice": [view.viewpoint.tips(level) for level in (GREEN, REGULAR)],
        "menus": [view.viewpoint.choices(unit.id) for unit in view.viewpoint.own_units()],
        "autocomplete": unit_choices(view, ""),
        "order autocomplete": [order_choices(view, typed) for typed in ("", *names[:3])],
        "editor": await orders.editable_text(referee, who) if view.may_order else "",
    }
    answers |= await _pointing(referee, who, view, names, places)
    answers |= {f"odds {line}": await _ask(play_handlers.odds, referee, who, line) for line in lines[::2]}
    answers |= {f"order {line}": await _ask(play_handlers.order, referee, who, line) for line in lines}
    answers["suggest"] = await _ask(play_handlers.suggest, referee, who)
    for post in answers.values():
        check_post(post)
    await desk.store.database.rows("DELETE FROM games")
    return {name: msgspec.msgpack.encode(answer) for name, answer in (answers | extras).items()}


async def _pointing(referee, who, view, names, places):
    """The panel's screens and the what-if questions, aimed at units and places that may hold a secret."""
    unit = next((unit.id for unit in view.viewpoint.own_units()[::-1]), "")
    questions = (f"range {places[0]} to {places[1]}", *(f"{unit} fire {name} from {places[0]}" for name in names[:2]))
    picks = (Pick(EVERYONE), Pick(unit, Screen.MORE), Pick(unit, Screen.PLACE, places[0]))
    answers = {
        "zoom on a place": await _ask(play_handlers.chart, referee, who, places[1]),
        **{f"odds {text}": await _ask(play_handlers.odds, referee, who, text) for text in questions},
        **{f"tap {pick}": await _ask(play_handlers.pick, referee, who, str(pick)) for pick in picks},
        "aim": await _ask(play_handlers.pick, referee, who, str(Pick(unit, Screen.PLACE, names[-1]))),
    }
    for button in answers[f"tap {picks[2]}"].answers[:1]:
        answers["tapped order"] = await _ask(play_handlers.pick, referee, who, button.signal.argument)
    return answers


async def store(desk, match, viewer):
    users = dict(zip(match.sides, count(1), strict=False))
    game = Game(
        id=1,
        channel_id=1,
        guild_id=1,
        organiser_id=SPECTATOR,
        gm_id=None,
        scenario=match.scenario,
        secret=match.dice.secret,
        clock=GameClock(time_limit=TimeLimit()),
        status=Status.PLAYING,
        step=1,
        snapshot=match.save(),
        seats=[
            Seat(side=side, user_id=user, join_id="", asked=side in match.phase.asked) for side, user in users.items()
        ],
    )
    await desk.store.games.commit(game, new_step=True)
    game.step, game.lineage = 2, [[1], [2]]
    await desk.store.games.commit(game, events=match.events, new_step=True)
    return caller(users.get(viewer, SPECTATOR), 1)


async def _ask(handler, *arguments):
    try:
        return await handler(*arguments)
    except (RefusedError, EngineError) as error:
        return refusal(error)
