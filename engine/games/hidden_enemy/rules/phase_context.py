"""Holds what the rules need during one turn: the position, the dice, and who has done what so far."""

from collections import Counter

from engine.core.reports.facts import Deed, Fact, News, Weight, Who
from engine.core.reports.naming import Subject
from engine.core.reports.prose import sentence
from engine.core.umpire import Umpire
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Group, Kind, Section
from engine.games.hidden_enemy.rules.report import who


class PhaseContext:
    def __init__(self, state: State, umpire: Umpire) -> None:
        self.state = state
        self.ground = state.ground
        self.umpire = umpire
        self.roll = umpire.roll
        self.activated: set[str] = set()
        self.acted: set[str] = set()
        self.fired: set[str] = set()
        self.passed_over: set[str] = set()
        """The sections whose chance to act has gone by."""
        self.bugled = ""
        self.summoned = False
        self.is_eventful = False
        """Whether anything has happened that should stop the players running on."""
        self._phrases_used: Counter[tuple[str, ...]] = Counter()

    @property
    def is_decided(self) -> bool:
        return not self.state.sections or not self.state.chief.is_at_large

    def has(self, body: Section | Group) -> bool:
        """Whether it is still on the table, and the game still open."""
        return not self.is_decided and self.state.marker(body.id) is body

    def roll_for(self, purpose: str, body: Section | Group, dice: int, needs: str) -> tuple[int, ...]:
        """High faces are good luck for the players when a section throws them, and bad when the enemy does."""
        favours, hurts = (self.state.side, "") if isinstance(body, Section) else ("", self.state.side)
        return self.roll(purpose, body.id, dice, needs=needs, favours=favours, hurts=hurts)

    def who(self, body: Section | Group) -> Who:
        return who(self.state, body)

    def says(self, section: Section, what: str) -> str:
        """A sentence whose first verb agrees with the section's name."""
        return Subject(section.name, self.who(section).plural).does(what)

    def vary(self, *phrases: str) -> str:
        """Each in turn, from a different one each turn."""
        self._phrases_used[phrases] += 1
        return phrases[(self.state.turn + self._phrases_used[phrases]) % len(phrases)]

    def log(self, text: str, *facts: Fact) -> None:
        self.umpire.announce(sentence(text), *facts)

    def log_secret(self, text: str) -> None:
        """For the record that opens when the game is over."""
        self.umpire.confide((), sentence(text))

    def log_about(self, body: Section | Group, text: str) -> None:
        """A line, with its dice, that would betray the size of a group under smoke, or a group in ambush."""
        (self.log_secret if is_smoke(body) or body.id in self.state.secrets.ambushes else self.log)(text)

    def announce(self, text: str, sign: str, weight: Weight = Weight.MAJOR, topic: str = "") -> None:
        """For the log, and word for word for the report."""
        self.is_eventful = True
        self.log(text, News(f"{sign} {sentence(text)}", weight, topic))

    def tell(self, *facts: Fact) -> None:
        """Something that is not routine. The writer words it for the log."""
        self.is_eventful = True
        for fact in facts:
            self.umpire.tell(fact)

    def mention(self, section: Section, what: str) -> None:
        """Something routine that a section does."""
        self.umpire.tell(Deed(self.who(section), what, Weight.MINOR))


def is_smoke(body: Section | Group) -> bool:
    return isinstance(body, Group) and body.kind is Kind.SMOKE
