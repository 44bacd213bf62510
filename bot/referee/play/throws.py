"""A roll that someone asks for, and how it is thrown with dice that can be checked."""

from itertools import product

from msgspec import Struct

from engine.core.umpire import Umpire

MOST_EXTRA_DICE = 100
"""How many dice explosions may add to one roll."""
KINDS = {
    "F": [-1, 0, 1],
    "%": list(range(1, 101)),
    **{"6" * count: [int("".join(digits)) for digits in product("123456", repeat=count)] for count in (2, 3)},
}
"""The faces of the dice that are not named by their number of sides."""


class Term(Struct):
    """Dice of one kind, and what is done with them."""

    sign: int
    count: int
    kind: str
    explodes_on: frozenset[int] = frozenset()
    keep: str = ""
    """kh, kl, dh or dl: keep or drop the highest or lowest."""
    keep_count: int = 0
    compare: str = ""
    """With >=, <= or =, the dice are counted and not added."""
    target: int = 0

    @property
    def faces(self) -> list[int]:
        return KINDS.get(self.kind) or list(range(1, int(self.kind) + 1))

    def succeeds(self, face: int) -> bool:
        return {">=": face >= self.target, "<=": face <= self.target, "=": face == self.target}[self.compare]

    def __str__(self) -> str:
        keep = f"{self.keep}{self.keep_count}" if self.keep else ""
        target = f"{self.compare}{self.target}" if self.compare else ""
        is_usual = self.explodes_on == {self.faces[-1]}
        explode = "!" if is_usual else "".join(f"!{face}" for face in sorted(self.explodes_on))
        return f"{self.count}d{self.kind}" + (f"{keep}{target}{explode}" if target else f"{explode}{keep}")


class Throw(Struct, frozen=True):
    terms: tuple[Term, ...]
    modifier: int
    repeats: int
    label: str

    def __str__(self) -> str:
        dice = "".join(f"{'-' if term.sign < 0 else '+'}{term}" for term in self.terms).removeprefix("+")
        return (f"{self.repeats}x" if self.repeats > 1 else "") + dice + (f"{self.modifier:+}" if self.modifier else "")


class Result(Struct, frozen=True):
    throw: Throw
    workings: list[str]
    """The dice of each repeat. One that exploded has a `!`, and one that was dropped is in brackets."""
    totals: list[int]
    was_cut_short: bool

    @property
    def outcomes(self) -> list[str]:
        if not self.throw.terms[0].compare:
            return list(map(str, self.totals))
        return [f"{total} {'success' if total == 1 else 'successes'}" for total in self.totals]

    @property
    def remark(self) -> str:
        return f"The explosions were stopped at {MOST_EXTRA_DICE} extra dice." if self.was_cut_short else ""

    def sentence(self, who: str, how: str = "") -> str:
        """For the log. The label comes last and in quotes, so that it cannot pass for part of the result."""
        label = f"Label: “{self.throw.label}”" if self.throw.label else ""
        said = f"{who} rolls {self.throw}{how} for {', '.join(self.outcomes)}."
        return " ".join(filter(None, (said, self.remark, label)))


class Thrower:
    """Throws one roll. Every die goes through the umpire, and so into the log."""

    def __init__(self, umpire: Umpire, number: int) -> None:
        self._umpire, self._number = umpire, str(number)
        self._spare, self._was_cut_short = MOST_EXTRA_DICE, False

    def throw(self, throw: Throw) -> Result:
        workings, totals = [], []
        for _ in range(throw.repeats):
            parts = [(term.sign, *self._term(term)) for term in throw.terms]
            parts += [(throw.modifier, str(abs(throw.modifier)), 0)] if throw.modifier else []
            workings.append(
                " ".join(f"{'−' if sign < 0 else '+'} {text}" for sign, text, _ in parts).removeprefix("+ ")
            )
            totals.append(sum(sign * value for sign, _, value in parts) + throw.modifier)
        return Result(throw, workings, totals, self._was_cut_short)

    def _term(self, term: Term) -> tuple[str, int]:
        faces = fresh = self._dice(term, term.count)
        while more := sum(face in term.explodes_on for face in fresh):
            self._was_cut_short |= more > self._spare
            fresh = self._dice(term, min(more, self._spare)) if self._spare else []
            faces, self._spare = faces + fresh, self._spare - len(fresh)
        kept = _kept(term, faces)
        shown = (f"{face}!" if face in term.explodes_on else str(face) for face in faces)
        text = " ".join(each if at in kept else f"({each})" for at, each in enumerate(shown))
        return text, sum(term.succeeds(faces[at]) if term.compare else faces[at] for at in kept)

    def _dice(self, term: Term, count: int) -> list[int]:
        purpose, faces = str(term), term.faces
        if term.kind in ("66", "666"):
            digits, each = self._umpire.roll(purpose, self._number, count * len(term.kind)), len(term.kind)
            return [int("".join(map(str, digits[at : at + each]))) for at in range(0, len(digits), each)]
        return [faces[face - 1] for face in self._umpire.roll(purpose, self._number, count, sides=len(faces))]


def _kept(term: Term, faces: list[int]) -> set[int]:
    """The positions of the dice that count."""
    ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=term.keep.endswith("h"))
    return set(ranked[: term.keep_count] if term.keep.startswith("k") else ranked[term.keep_count :])
