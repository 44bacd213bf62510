"""Names units for one reader, and makes verbs agree with them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from msgspec import Struct

from engine.core.reports.facts import Who
from engine.core.reports.prose import listed, plural_of, sentence

EVERY = 1000
"""As a limit on names: no limit."""
UNSEEN = Who("", "an unseen enemy")
_PLURALS = {"is": "are", "has": "have", "was": "were"}


class Subject(Struct, frozen=True):
    text: str
    plural: bool

    def does(self, what: str) -> str:
        return f"{self.text} {self.verb(what)}"

    def verb(self, what: str) -> str:
        return in_plural(what) if self.plural else what

    @property
    def it(self) -> "Subject":
        return Subject("they" if self.plural else "it", self.plural)


class Reader(Struct, frozen=True):
    side: str | None
    sides: Mapping[str, str]
    """Their names, by id."""
    lost: frozenset[tuple[object, ...]] = frozenset()
    """The keys of the units whose loss this report tells."""

    def named(self, units: Iterable[Who], most: int = EVERY) -> Subject:
        """With more than `most`, units of one group are counted. If that is not enough, all are."""
        distinct = list({unit.key: unit for unit in units}.values())
        is_crowd = len(distinct) > most
        kinds: dict[str, list[Who]] = {}
        for unit in distinct:
            kinds.setdefault(unit.group if is_crowd and unit.group else unit.kind, []).append(unit)
        parts = [part for alike in kinds.values() for part in _counted(alike, is_crowd)]
        if len(parts) > most + 1:
            parts = [f"{len(distinct)} units"]
        return Subject(listed(parts), len(distinct) > 1 or distinct[0].plural)

    def owned(self, units: Sequence[Who], most: int = EVERY) -> Subject:
        """As `named`, and says whose they are unless they are the reader's only enemy's."""
        subject, side = self.named(units, most), units[0].side
        is_place = units[0].is_place and subject.text.startswith(units[0].name)
        if is_place or not _takes_possessive(subject.text) or side not in self.sides:
            return subject
        if side == self.side:
            of = r"\1 of your " if re.match(r"\d+ (?!×)", subject.text) else r"your \g<0>"
            return Subject(re.sub(r"^(?:(\d+) (?!×))?", of, subject.text, count=1), subject.plural)
        if len(self.sides) > (2 if self.side else 1):
            return Subject(f"{subject.text} ({self.sides[side]})", subject.plural)
        return subject

    def attackers(self, units: Sequence[Who], most: int) -> Subject:
        """The report tells losses first, so a unit that strikes a blow afterwards is called doomed."""
        subject = self.named(units, most)
        if (
            all(unit.key in self.lost for unit in units)
            and subject.text[:1].isalpha()
            and _takes_possessive(subject.text)
        ):
            return Subject(f"the doomed {subject.text}", subject.plural)
        return subject

    def mark(self, victim: str) -> str:
        """Orange is fire on the reader's side, or for the public on the first side."""
        return "🔸" if victim == (self.side or next(iter(self.sides))) else "🔹"

    def loses(self, side: str) -> str:
        return "You lose" if side == self.side else f"Lost by {self.sides.get(side, 'the enemy')}:"


def _counted(alike: list[Who], is_crowd: bool) -> list[str]:
    """The items of a list. "Spitfire SP1" and "Spitfire SP2" become "Spitfires SP1" and "SP2"."""
    first, *rest = sorted(alike, key=lambda unit: (len(unit.id), unit.id))
    if not rest:
        return [first.name]
    if first.group and (is_crowd or not first.id):
        return [f"{len(alike)} {first.group}"]
    if first.kind != first.name:
        return [f"{plural_of(first.kind)} {first.id}", *(unit.id for unit in rest)]
    return [listed(f"{unit.name} {unit.id}" for unit in alike) if first.id else f"{len(alike)} × {first.name}"]


def _takes_possessive(name: str) -> bool:
    return name.split(" ")[0].lower() not in ("a", "an", "the", "your", "some")


def in_plural(what: str) -> str:
    """ "loses its arm" becomes "lose their arm". A verb in the past, or one such as "cannot", stays as it is."""
    verb, rest = re.match(r"(\w*)(.*)", what, re.DOTALL).groups()  # type: ignore[union-attr]
    for ending, plain in ((r"(?<=\w\w)ies$", "y"), (r"(ss|sh|ch|x|zz|o)es$", r"\1"), (r"(?<!s)s$", "")):
        if verb not in _PLURALS and re.search(ending, verb):
            verb = re.sub(ending, plain, verb)
            break
    return _PLURALS.get(verb, verb) + re.sub(r"\bits\b", "their", rest)


def run_together(subject: Subject, whats: Iterable[str]) -> str:
    """One sentence. "loses its arm" and "loses its leg" become "loses its arm and leg"."""
    by_verb: dict[str, list[list[str]]] = {}
    for what in Counter(whats):
        words = subject.verb(what).split(" ")
        by_verb.setdefault(words[0], []).append(words)
    clauses = []
    for alike in by_verb.values():
        columns = zip(*(words[:-1] for words in alike), strict=False)
        shared = len([*takewhile(lambda column: len(set(column)) == 1, columns)])
        clauses.append(" ".join([*alike[0][:shared], listed(" ".join(words[shared:]) for words in alike)]))
    last = ", and " if any(" and " in clause for clause in clauses) else " and "
    return sentence(f"{subject.text} {last.join(filter(None, [', '.join(clauses[:-1]), clauses[-1]]))}.")
