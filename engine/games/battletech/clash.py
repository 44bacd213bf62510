"""One phase being resolved: the dice, and what is owed at its end."""

from collections import Counter, defaultdict
from enum import Enum, auto

from msgspec import Struct

from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.battletech.mech import Mech, Status
from engine.games.battletech.sight import Stance
from engine.games.battletech.state import State


class Jolt(Struct, frozen=True):
    """Something that calls for a piloting roll."""

    reason: str
    modifier: int = 0
    certain: bool = False


class Wish(Enum):
    """What a 'Mech's side wants of a roll, for the count of luck."""

    HIGH = auto()
    LOW = auto()


class Clash:
    def __init__(self, state: State, umpire: Umpire) -> None:
        self.state, self.umpire = state, umpire
        self.jolts: defaultdict[str, list[Jolt]] = defaultdict(list)
        self.wounds: defaultdict[str, list[int]] = defaultdict(list)
        """The pilot hits, by their number, that have yet to be rolled for."""
        self.battering: Counter[str] = Counter()
        """Damage that counts towards the roll for taking 20."""
        self.struck_before = {mech.id: set(mech.struck) for mech in state.mechs.values()}
        self._news: defaultdict[str, list[str]] = defaultdict(list)

    def stance(self, mech: Mech) -> Stance:
        return Stance.of(self.state.board, mech)

    def roll(self, purpose: str, mech: Mech, dice: int = 2, needs: str = "", wish: Wish | None = None) -> int:
        favours, hurts = mech.side * (wish is Wish.HIGH), mech.side * (wish is Wish.LOW)
        return sum(self.umpire.roll(purpose, mech.id, dice, needs=needs, favours=favours, hurts=hurts))

    def passes(self, purpose: str, mech: Mech, number: int, wish: Wish = Wish.HIGH) -> bool:
        """Dice are thrown only when they matter."""
        if not 2 < number <= 12:
            return number <= 2
        return self.roll(purpose, mech, needs=f"{number}+", wish=wish) >= number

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
            self.epitaph(mech, cause)

    def epitaph(self, mech: Mech, cause: str) -> None:
        """All that the turn's report need say of a wreck."""
        self._news[mech.id] = [f"is destroyed: {cause}"]

    def headline(self, mech: Mech, opening: str = "") -> None:
        """Publish what has been kept for this 'Mech, if anything."""
        if news := [*filter(None, [opening]), *self._news.pop(mech.id, [])]:
            mark = "💥 " * (mech.status is Status.DESTROYED)
            self.umpire.announce(f"{mark}{mech.name} {listed(news)}.", headline=True)

    def headlines(self) -> None:
        for mech in self.state.mechs.values():
            self.headline(mech)
