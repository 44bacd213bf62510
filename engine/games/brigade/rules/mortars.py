"""Mortars, and artillery used like them: +1 against infantry, or smoke for +1 defence."""

from collections import Counter

from engine.games.brigade.model.force import Force, Task
from engine.games.brigade.model.pieces import Stand

MOST_IN_A_COMPANY = 3


class Support:
    """One side's for one turn. It goes to the first stands that can use it, and lasts them the turn."""

    def __init__(self, force: Force) -> None:
        self._force = force
        self._mortars = {hq.id: hq.mortars if force.is_working(hq) else 0 for hq in force.hqs.values()}
        self._guns: Counter[tuple[str, Task]] = Counter()
        self._helped: set[tuple[str, Task]] = set()
        self._given: Counter[tuple[str, Task]] = Counter()

    def add_guns(self, company: str, task: Task, stands: int) -> None:
        self._guns[company, task] += stands

    def claim(self, stand: Stand, task: Task) -> bool:
        if (stand.id, task) in self._helped:
            return True
        company, key = self._force.companies.get(stand.company), (stand.company, task)
        if company is None or self._given[key] >= MOST_IN_A_COMPANY:
            return False
        if self._guns[key]:
            self._guns[key] -= 1
        elif company.mortars is task and self._mortars[company.hq]:
            self._mortars[company.hq] -= 1
        else:
            return False
        self._given[key] += 1
        self._helped.add((stand.id, task))
        return True
