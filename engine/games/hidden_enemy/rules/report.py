"""Gathers a turn into a few headlines. It is told only what the French can see."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from engine.core.reports.prose import listed

MOST_FIRE_LINES = 3
"""With more, fire that hit nobody is summed up in one line."""
MOST_NAMES = 3

_MOVED = ("marched", "moved", "worked across", "made it")
_FIRED = ("fired on", "put a volley into", "opened up on", "blazed away at")
_FIRED_ON = ("came under fire from", "drew fire from", "took fire from")
_UNHURT = ("nobody hit", "all wide", "only dust kicked up")
_QUIET = ("Not a shot. Where the heck are they?", "Nothing stirs but the flies.", "The scrub keeps its secrets.")
_LULL = ("The firing died away for a moment.", "A lull. Both sides kept their heads down.")


class Toll(Struct):
    """What some hits did. Of the enemy's casualties nobody knows more than that they fell."""

    dead: int = 0
    wounded: int = 0
    down: int = 0
    shock: int = 0
    leaders: list[str] = []
    """The French leaders among them."""

    def add(self, other: "Toll") -> None:
        self.dead += other.dead
        self.wounded += other.wounded
        self.down += other.down
        self.shock += other.shock
        self.leaders += other.leaders

    @property
    def casualties(self) -> int:
        return self.dead + self.wounded + self.down

    def __str__(self) -> str:
        counts = {"dead": self.dead, "wounded": self.wounded, "down": self.down, "shock": self.shock}
        text = ", ".join(f"{number} {word}" for word, number in counts.items() if number)
        return f"{text}. The column has lost {listed(self.leaders)}" if self.leaders else text


class _Firing(Struct):
    """All of a turn's fire on one target."""

    target: str
    by_french: bool
    unseen: bool
    firers: list[str]
    toll: Toll


class TurnReport:
    def __init__(self, turn: int) -> None:
        self._turn = turn
        self._used: Counter[tuple[str, ...]] = Counter()
        self.moves: dict[str, str] = {}
        """For each section that moved, the words that say where."""
        self.waiting: list[str] = []
        """The sections that meant to move, but whose cards did not come up."""
        self._activities: dict[str, list[str]] = {}
        self._story: list[str | _Firing] = []

    @property
    def is_eventful(self) -> bool:
        return bool(self._story)

    def vary(self, *phrases: str) -> str:
        """Each in turn, from a different one each turn."""
        self._used[phrases] += 1
        return phrases[(self._turn + self._used[phrases]) % len(phrases)]

    def add_activity(self, section: str, activity: str) -> None:
        if section not in (names := self._activities.setdefault(activity, [])):
            names.append(section)

    def add_news(self, sign: str, text: str) -> None:
        self._story.append(f"{sign} {sentence(text)}")

    def add_volley(self, firer: str, target: str, toll: Toll, *, by_french: bool, unseen: bool) -> None:
        """It is told at the last volley on that target, so that no firer is named before it has appeared."""
        if firing := next((each for each in self._firings() if each.target == target), None):
            self._story.remove(firing)
        firing = firing or _Firing(target, by_french, unseen, [], Toll())
        if firer not in firing.firers:
            firing.firers.append(firer)
        firing.toll.add(toll)
        self._story.append(firing)

    def headlines(self, *, enemy_about: bool) -> Iterator[str]:
        if marching := self._marching():
            yield f"🥾 {marching}"
        harmless = [each for each in self._firings() if not each.toll.casualties]
        if len(harmless) < 2 or len(self._firings()) <= MOST_FIRE_LINES:
            harmless = []
        for item in self._story:
            if item not in harmless:
                yield item if isinstance(item, str) else self._fire(item)
        if harmless:
            foes = [name for each in harmless for name in ([each.target] if each.by_french else each.firers)]
            yield f"▫️ Shots were traded with {_named(foes)}, and nobody was seen to fall."
        if not self._story:
            yield self.vary(*(_LULL if enemy_about else _QUIET))

    def _firings(self) -> list[_Firing]:
        return [item for item in self._story if isinstance(item, _Firing)]

    def _marching(self) -> str:
        moves: dict[str, list[str]] = {}
        for name, where in self.moves.items():
            moves.setdefault(where, []).append(name)
        clauses = [
            f"{listed(names)} {self.vary(*_MOVED) if where.startswith('to ') else 'moved'} {where}"
            for where, names in moves.items()
        ]
        sentences = ["; ".join(clauses) + "."] if moves else []
        sentences += [f"{listed(names)} {activity}." for activity, names in self._activities.items()]
        if self.waiting:
            sentences.append(f"No card came up for {listed(self.waiting, 'or')}.")
        return " ".join(map(sentence, sentences))

    def _fire(self, firing: _Firing) -> str:
        if firing.by_french:
            effect = "effect unseen" if firing.unseen else str(firing.toll) or "no effect"
            return f"🔹 {sentence(_named(firing.firers))} {self.vary(*_FIRED)} {firing.target}: {effect}."
        effect = str(firing.toll) or self.vary(*_UNHURT)
        return f"🔸 {sentence(firing.target)} {self.vary(*_FIRED_ON)} {_named(firing.firers)}: {effect}."


def _named(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    return listed(names if len(names) <= MOST_NAMES else [*names[:2], f"{len(names) - 2} more"])


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
