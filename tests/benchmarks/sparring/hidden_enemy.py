"""Simple plans for the hidden enemy game: one order on turn 1, and then nothing."""

from tests.benchmarks.sparring.plans import do_nothing


def once(*lines):
    return lambda seen: list(lines) if seen.view.turn == 1 else []


PLANS = {
    "where-the-heck": {
        "french": {
            "do nothing": do_nothing,
            "rush": once("all assault compound"),
            "rush and press on": once("all assault compound", "all press on"),
            "press on": once("all press on"),
            "call, then storm": once("all summon then assault compound"),
            "press on, call, then storm": once("all summon then assault compound", "all press on"),
        }
    }
}
