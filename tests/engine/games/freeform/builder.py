"""Sets a game up in a few lines, as its GM would."""

from engine import Match, load_scenario, seen_by
from engine.games.freeform import RULES

BLANK = load_scenario("freeform")


def prepared(*lines, scenario=BLANK):
    scenario = RULES.prepare(scenario, lines)[0]
    RULES.check(scenario)
    return scenario


def game(*lines):
    return Match.start(prepared(*lines), 1)


def counter(match, label):
    return next(each for each in match.state.counters.values() if label in (each.label, each.id))


def place(match, label):
    return match.state.board.name(counter(match, label).at)


def turn(match, **orders):
    for side, text in orders.items():
        match.submit(side, [text])
    return match.resolve()


def seen(match, viewer):
    """The summary of each counter that the viewer knows of, by label."""
    return {unit.name: unit.summary for unit in match.viewpoint(viewer).units()}


def story(match, events, viewer):
    return str(match.viewpoint(viewer).story(seen_by(events, viewer)))


def told(events, viewer):
    return " ".join(event.text for event in seen_by(events, viewer))
