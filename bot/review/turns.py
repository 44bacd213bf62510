"""A chronicle cut into turns."""

from itertools import pairwise

from msgspec import Struct, structs

import render
from bot.referee.play.chronicle import Chronicle
from bot.store.history import Packed
from engine import Event, Match, Scene

MOST_FRAMES = 20


class Turn(Struct):
    chapters: list[Packed]
    """Those that led to its position, which is the last one's. It is opened when it is wanted, to spare memory."""

    @property
    def match(self) -> Match:
        return Match.load(self.chapters[-1].snapshot)

    @property
    def events(self) -> list[Event]:
        return [event for chapter in self.chapters for event in chapter.events]


def turns_of(chronicle: Chronicle, most: int) -> list[Turn]:
    """The opening, the start of each later turn, and the end; evenly thinned if there are too many."""
    chapters = chronicle.chapters
    numbers = [Match.load(chapter.snapshot).turn for chapter in chapters]
    kept = [at for at, number in enumerate(numbers) if at in (0, len(numbers) - 1) or number > numbers[at - 1]]
    if len(kept) > most:
        kept = [kept[round(index * (len(kept) - 1) / (most - 1))] for index in range(most)]
    return [Turn(chapters[first + 1 : last + 1]) for first, last in pairwise([-1, *kept])]


def whole(scene: Scene) -> Scene:
    """The same frame every time, so that the map holds still."""
    return structs.replace(scene, focus=scene.table)


def replay(chronicle: Chronicle) -> bytes:
    scenes = [whole(turn.match.overview().scene(turn.events)) for turn in turns_of(chronicle, MOST_FRAMES)]
    return render.gif(scenes, chronicle.picture)
