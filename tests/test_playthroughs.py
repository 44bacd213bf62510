"""A recorded game of every scenario, so that no change to orders, reports or results goes unnoticed.

After a change that is meant, `python -m tests.test_playthroughs [SCENARIO ...]` records them again. Read the diff.
"""

import sys
from pathlib import Path

import pytest

from engine import Match, load_scenario, scenario_names, seen_by

FOLDER = Path(__file__).with_name("playthroughs")
SEED = 14


def playthrough(name):
    match = Match.start(load_scenario(name), SEED)
    lines = [f"# {match.scenario.title}: the computer on every side, seed {SEED}"]
    while match.outcome is None:
        lines += ["", f"## Turn {match.turn}, {match.phase.title}"]
        for side in match.waiting_on:
            draft = match.submit(side, match.advice(side))
            lines += [f"{side}> {entry.line}  ({entry.effect})" for entry in draft.entries]
        lines += _reports(match, match.resolve())
    return "\n".join([*lines, "", "## Result", match.outcome.text, ""])


def _reports(match, events):
    """Each viewer's report. Those who are told the same share one."""
    readers = {}
    for viewer in (None, *match.sides):
        story = match.viewpoint(viewer).story(seen_by(events, viewer))
        readers.setdefault((*story.letters, *story.lines), []).append(viewer or "public")
    return [f"[{' '.join(viewers)}] {line}" for lines, viewers in readers.items() for line in lines]


@pytest.mark.parametrize("name", scenario_names())
def test_the_computer_plays_the_recorded_game(name):
    assert playthrough(name).splitlines() == (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    for name in sys.argv[1:] or scenario_names():
        (FOLDER / f"{name}.txt").write_text(playthrough(name), encoding="utf-8")
