"""A chronicle cut into turns."""

from msgspec import Struct, structs

import render
from bot.referee.play.chronicle import Chronicle
from engine import Event, Match, Scene

MOST_FRAMES = 20


class Turn(Struct):
    match: Match
    events: list[Event]
    """What led to this position."""


def turns_of(chronicle: Chronicle, most: int) -> list[Turn]:
    """The opening, the start of each later turn, and the end; evenly thinned if there are too many."""
    turns: list[Turn] = []
    events: list[Event] = []
    for chapter in chronicle.chapters:
        match, events = Match.load(chapter.snapshot), [*events, *chapter.events]
        if not turns or match.turn > turns[-1].match.turn or chapter is chronicle.chapters[-1]:
            turns.append(Turn(match, events))
            events = []
    if len(turns) <= most:
        return turns
    kept = [round(index * (len(turns) - 1) / (most - 1)) for index in range(most)]
    spans = zip([-1, *kept], kept, strict=False)
    return [
        Turn(turns[last].match, [e for turn in turns[first + 1 : last + 1] for e in turn.events])
        for first, last in spans
    ]


def whole(scene: Scene) -> Scene:
    """The same frame every time, so that the map holds still."""
    return structs.replace(scene, focus=scene.table)


def replay(chronicle: Chronicle) -> bytes:
    return render.gif([whole(turn.match.true_scene()) for turn in turns_of(chronicle, MOST_FRAMES)], chronicle.picture)
