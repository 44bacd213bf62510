"""Gathers a turn into a few headlines. It is told only what the French can see."""

from collections.abc import Iterator

from msgspec import Struct

from engine.core.prose import listed

_MOVED = ("pushed on to", "moved to", "worked across to", "made it to")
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

    def add(self, other: "Toll") -> None:
        self.dead += other.dead
        self.wounded += other.wounded
        self.down += other.down
        self.shock += other.shock

    def __str__(self) -> str:
        counts = {"dead": self.dead, "wounded": self.wounded, "down": self.down, "shock": self.shock}
        return ", ".join(f"{number} {word}" for word, number in counts.items() if number)


class _Firing(Struct):
    firers: list[str]
    toll: Toll
    unseen: bool


class Dispatch:
    def __init__(self, turn: int) -> None:
        self._phrases_used = turn
        self.moves: dict[str, str] = {}
        """Where each section that moved ended up."""
        self.waiting: list[str] = []
        """The sections that meant to move, but whose cards did not come up."""
        self._chores: dict[str, list[str]] = {}
        self._story: list[str | tuple[bool, str]] = []
        """In order: news, and the place of all the fire on one target."""
        self._firing: dict[tuple[bool, str], _Firing] = {}

    @property
    def is_eventful(self) -> bool:
        return bool(self._story)

    def vary(self, *phrases: str) -> str:
        self._phrases_used += 1
        return phrases[self._phrases_used % len(phrases)]

    def add_chore(self, section: str, chore: str) -> None:
        if section not in (names := self._chores.setdefault(chore, [])):
            names.append(section)

    def add_news(self, sign: str, text: str) -> None:
        self._story.append(f"{sign} {sentence(text)}")

    def add_volley(self, firer: str, target: str, toll: Toll, *, by_french: bool, unseen: bool) -> None:
        if (key := (by_french, target)) not in self._firing:
            self._story.append(key)
        firing = self._firing.setdefault(key, _Firing([], Toll(), unseen))
        firing.firers += [firer] * (firer not in firing.firers)
        firing.toll.add(toll)

    def headlines(self, *, enemy_about: bool) -> Iterator[str]:
        if marching := self._marching():
            yield f"🥾 {marching}"
        for item in self._story:
            yield item if isinstance(item, str) else self._fire(*item)
        if not self._story:
            yield self.vary(*(_LULL if enemy_about else _QUIET))

    def _marching(self) -> str:
        moves = [
            f"{name} {'to' if index else self.vary(*_MOVED)} {place}"
            for index, (name, place) in enumerate(self.moves.items())
        ]
        sentences = ["; ".join(moves) + "."] * bool(moves)
        sentences += [f"{listed(names)} {chore}." for chore, names in self._chores.items()]
        if self.waiting:
            sentences.append(f"No card came up for {listed(self.waiting, 'or')}.")
        return " ".join(map(sentence, sentences))

    def _fire(self, by_french: bool, target: str) -> str:
        firing = self._firing[by_french, target]
        if by_french:
            effect = "effect unseen" if firing.unseen else str(firing.toll) or "no effect"
            return f"🔹 {sentence(listed(firing.firers))} {self.vary(*_FIRED)} {target}: {effect}."
        effect = str(firing.toll) or self.vary(*_UNHURT)
        return f"🔸 {sentence(target)} {self.vary(*_FIRED_ON)} {listed(firing.firers)}: {effect}."


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
