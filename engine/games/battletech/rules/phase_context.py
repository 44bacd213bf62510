"""What the rules share while one phase is resolved: the dice, the rolls still due, and the facts for the report."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto

from msgspec import Struct

from engine.core.reports.facts import Deed, Fact, Harm, Idle, Loss, Weight
from engine.core.umpire import Umpire
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.state import State
from engine.games.battletech.rules.report import who


class RollDue(Struct, frozen=True):
    """Something that calls for a piloting roll."""

    reason: str
    modifier: int = 0
    certain: bool = False
    how: str = ""
    """To follow "falls" in the report, if the cause is not a hit that has just been told."""
    own_modifier: int = 0
    """For this roll alone. `modifier` is added to all those of the phase."""


class Wanted(Enum):
    """What a 'Mech's side wants of a roll, for the count of luck."""

    HIGH = auto()
    LOW = auto()


class PhaseContext:
    def __init__(self, state: State, umpire: Umpire) -> None:
        self.state, self.umpire = state, umpire
        self.rolls_due: defaultdict[str, list[RollDue]] = defaultdict(list)
        self.wounds: defaultdict[str, list[int]] = defaultdict(list)
        """The pilot hits, by their number, that have yet to be rolled for."""
        self.damage_taken: Counter[str] = Counter()
        """Damage that counts towards the roll for taking 20."""
        self.struck_before = {mech.id: set(mech.struck) for mech in state.mechs.values()}
        self.attackers: dict[str, str] = {}
        """For each 'Mech, the last enemy to hit it in this phase."""
        self.wear_before = state.wear
        self._held: list[Fact] | None = None
        self._circumstance = ""

    def stance(self, mech: Mech) -> Stance:
        return Stance.of(self.state.board, mech)

    def roll(self, purpose: str, mech: Mech, dice: int = 2, needs: str = "", wanted: Wanted | None = None) -> int:
        favours, hurts = (mech.side if wanted is each else "" for each in (Wanted.HIGH, Wanted.LOW))
        return sum(self.umpire.roll(purpose, mech.id, dice, needs=needs, favours=favours, hurts=hurts))

    def passes(self, purpose: str, mech: Mech, number: int, wanted: Wanted = Wanted.HIGH) -> bool:
        """Dice are thrown only when they matter."""
        if not 2 < number <= 12:
            return number <= 2
        return self.roll(purpose, mech, needs=f"{number}+", wanted=wanted) >= number

    def log(self, mech: Mech, text: str, *facts: Fact) -> None:
        if self._held is not None:
            self._held += facts
            facts = ()
        self.umpire.announce(f"{mech.name} {text}.", *facts)

    def harm(self, mech: Mech, what: str, weight: Weight = Weight.NOTABLE, damage: int = 0) -> None:
        self.log(mech, what, Harm(who(mech), what, damage, weight))

    def deed(self, mech: Mech, what: str, weight: Weight = Weight.NOTABLE, topic: str = "") -> None:
        self.log(mech, what, Deed(who(mech), what, weight, topic))

    def confide(self, *facts: Deed | Idle) -> None:
        """Tell only the 'Mech's own side."""
        for fact in facts:
            self.umpire.tell(fact, to=(fact.unit.side,))

    def destroy(self, mech: Mech, cause: str) -> None:
        if mech.is_active:
            mech.status, mech.now.ramming, self.state.alarm = Status.DESTROYED, "", True
            mech.killed_by = self.attackers.get(mech.id, "")
            self.log(mech, f"is destroyed: {cause}", self.loss(mech, cause))

    def loss(self, mech: Mech, cause: str) -> Loss:
        return Loss(who(mech), cause=f"{cause} {self._circumstance}".strip())

    @contextmanager
    def during(self, circumstance: str) -> Iterator[None]:
        """A loss meanwhile is said to happen in this way, such as "after a fall"."""
        outer, self._circumstance = self._circumstance, circumstance
        yield
        self._circumstance = outer

    @contextmanager
    def holding(self) -> Iterator[list[Fact]]:
        """Keeps back the effects of a hit, so that they can be recorded after it, once its damage is known."""
        outer, self._held = self._held, []
        yield self._held
        self._held = outer
