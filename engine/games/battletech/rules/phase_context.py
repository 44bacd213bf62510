"""What the rules share while one phase is resolved: the dice, the rolls still due, and the report."""

from collections import Counter, defaultdict
from enum import Enum, auto

from msgspec import Struct

from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.state import State


class RollDue(Struct, frozen=True):
    """Something that calls for a piloting roll."""

    reason: str
    modifier: int = 0
    certain: bool = False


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
        self._news: defaultdict[str, list[str]] = defaultdict(list)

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

    def log(self, mech: Mech, text: str) -> None:
        self.umpire.announce(f"{mech.name} {text}.")

    def report(self, mech: Mech, text: str) -> None:
        """Log it, and keep it for the 'Mech's line in the turn's report."""
        self.log(mech, text)
        self.note(mech, text)

    def note(self, mech: Mech, text: str) -> None:
        if text not in self._news[mech.id]:
            self._news[mech.id].append(text)

    def destroy(self, mech: Mech, cause: str) -> None:
        if mech.is_active:
            mech.status, mech.now.ramming, self.state.alarm = Status.DESTROYED, "", True
            self.log(mech, f"is destroyed: {cause}")
            self.note_wreck(mech, cause)

    def note_wreck(self, mech: Mech, cause: str) -> None:
        """All that the turn's report need say of a wreck."""
        self._news[mech.id] = [f"is destroyed: {cause}"]

    def headline(self, mech: Mech, opening: str = "") -> None:
        """Publish what has been kept for this 'Mech, if anything."""
        if news := [*filter(None, [opening]), *self._news.pop(mech.id, [])]:
            mark = "💥 " if mech.status is Status.DESTROYED else ""
            self.umpire.announce(f"{mark}{mech.name} {listed(news)}.", headline=True)

    def headlines(self) -> None:
        for mech in self.state.mechs.values():
            self.headline(mech)
