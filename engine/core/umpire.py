"""The dice and the log that a game's rules use while one phase resolves."""

from collections import Counter
from random import Random

from engine.core.dice import Dice
from engine.core.events import Event, Roll
from engine.core.reports.facts import Fact
from engine.core.reports.remarks import log_line


class Umpire:
    keeps_log = True
    """False in an imagined game, where the rules may skip whatever they work out only to report it."""

    def __init__(self, dice: Dice, turn: int, phase: str) -> None:
        self._dice = dice
        self._turn = turn
        self._phase = phase
        self._thrown: Counter[tuple[str, str]] = Counter()
        self._unreported: list[Roll] = []
        self._events: list[Event] = []

    def roll(
        self,
        purpose: str,
        unit: str,
        dice: int = 1,
        *,
        needs: str = "",
        modifier: int = 0,
        sides: int = 6,
        favours: str = "",
        hurts: str = "",
    ) -> tuple[int, ...]:
        """Throw dice and return their unmodified faces. They are logged with the next event."""
        first = self._thrown[purpose, unit]
        self._thrown[purpose, unit] += dice
        faces = tuple(
            self._dice.face(self._turn, self._phase, purpose, unit, n, sides) for n in range(first, first + dice)
        )
        self._unreported.append(Roll(purpose, unit, faces, needs, modifier, sides, first, favours, hurts))
        return faces

    def announce(self, text: str, *facts: Fact, headline: bool = False) -> None:
        """Log something that everyone knows, with any facts for the report. A headline is reported word for word."""
        self._log(text, None, facts, headline=headline)

    def confide(self, sides: tuple[str, ...], text: str, *facts: Fact, headline: bool = False) -> None:
        """As `announce`, for something that only these sides know."""
        self._log(text, sides, facts, headline=headline)

    def tell(self, fact: Fact, to: tuple[str, ...] | None = None) -> None:
        """Record a fact for these sides, or for everyone. The writer words its line of the log."""
        self._log(log_line(fact), to, (fact,))

    def tell_onlookers(self, text: str, *facts: Fact) -> None:
        """As `announce`, but the sides' reports leave the facts out, because each is told them in its own terms."""
        self._log(text, None, facts, for_onlookers=True)

    def private(self, side: str) -> Random:
        return self._dice.private(side, self._turn, self._phase)

    def close(self) -> list[Event]:
        if self._unreported:
            raise RuntimeError(f"The rules rolled {self._unreported[0].purpose!r} and never reported it.")
        return self._events

    def _log(self, text: str, audience: tuple[str, ...] | None, facts: tuple[Fact, ...], **flags: bool) -> None:
        rolls, rewinds = tuple(self._unreported), self._dice.rewinds
        self._events.append(
            Event(
                self._turn, self._phase, text, audience, rolls=rolls, rewinds=rewinds, facts=facts, picture="", **flags
            )
        )
        self._unreported.clear()
