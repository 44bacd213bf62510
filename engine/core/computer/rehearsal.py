"""The umpire of an imagined game. It keeps no log, and its dice have nothing to do with the real game's."""

from random import Random
from zlib import crc32

from engine.core.reports.facts import Fact
from engine.core.umpire import Umpire

_BITS = 2**64 - 1


class Rehearsal(Umpire):
    """As with real dice, each follows from its label. So two plans that are tried on one seed have the same luck."""

    keeps_log = False

    def __init__(self, seed: int) -> None:
        self._seed, self._step = seed, 0
        self._streams: dict[tuple[str, str], int] = {}

    def next_phase(self) -> None:
        """Start afresh, so that a die more or less in one phase does not shift those of the next."""
        self._step += 1
        self._streams.clear()

    def roll(self, purpose: str, unit: str, dice: int = 1, *, sides: int = 6, **for_the_log: object) -> tuple[int, ...]:
        stream, faces = self._streams.get((purpose, unit)) or self._start(f"{purpose} {unit}"), []
        for _ in range(dice):
            # Knuth's 64-bit linear congruential generator. Only its high bits are used.
            stream = (stream * 6364136223846793005 + 1442695040888963407) & _BITS
            faces.append((stream * sides >> 64) + 1)
        self._streams[purpose, unit] = stream
        return tuple(faces)

    def private(self, side: str) -> Random:
        return Random(self._start(side))

    def tell(self, fact: Fact, to: tuple[str, ...] | None = None) -> None:
        pass

    def _log(self, text: str, audience: tuple[str, ...] | None, facts: tuple[Fact, ...], **flags: bool) -> None:
        pass

    def _start(self, label: str) -> int:
        mixed = (self._seed + (self._step << 32 | crc32(label.encode()))) * 0x9E3779B97F4A7C15 & _BITS
        return (mixed ^ mixed >> 31) * 0xBF58476D1CE4E5B9 & _BITS
