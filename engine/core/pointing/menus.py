"""The orders that one player can give by pointing, to one unit or to several at once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from engine.core.commands.offers import Choice, accepted, pointing, side_orders
from engine.core.contract import Unit, Units
from engine.core.errors import OrderError
from engine.core.pointing.atlas import Spot
from engine.core.pointing.grids import Hexes

if TYPE_CHECKING:
    from engine.core.viewpoint import Viewpoint

LARGEST_GROUP = 50
"""Its ids must fit in one order."""
MOST_CHECKS = 1500
"""Orders times units, so that a large group is offered only those that most of it share."""
PACE = ("run on", "run off", *(f"wake me within {distance}" for distance in (3, 6, 12, 24, 40)), "wake me never")


class Menus:
    """Every order that it gives is accepted on top of the side's draft."""

    def __init__(self, viewpoint: "Viewpoint", seat: Units = None) -> None:
        self._viewpoint, self._seat, self._rules, self._view = viewpoint, seat, viewpoint.rules, viewpoint.view
        self._shortlists: dict[str, list[Choice]] = {}

    @cached_property
    def units(self) -> list[Unit]:
        """Those that the player commands."""
        own = self._viewpoint.own_units() if self._viewpoint.is_asked else []
        return [unit for unit in own if self._seat is None or unit.id in self._seat]

    @cached_property
    def groups(self) -> dict[str, list[str]]:
        """Each distinct part of the player's force that has a name, by the first of its names."""
        ids, members = {unit.id for unit in self.units}, defaultdict(list)
        for unit in (each for each in self._rules.names(self._view).units if each.id in ids):
            for group in dict.fromkeys(unit.groups):
                members[group].append(unit.id)
        names = {tuple(units): name for name, units in reversed(members.items())}
        largest = min(LARGEST_GROUP, len(ids) - 1)
        return {name: units for name, units in members.items() if names[*units] == name and 1 < len(units) <= largest}

    @cached_property
    def ordered(self) -> set[str]:
        """The units that the draft has orders for. A missile's are listed under its ship, so the line counts first."""
        ids = {unit.id for unit in self.units}
        return {named if (named := each.line.split()[0]) in ids else each.unit for each in self._viewpoint.entries()}

    def next_unit(self, present: Sequence[str], *, again: bool = True) -> list[str]:
        """The next with no order and something to decide. `again` goes right round, to the present one if need be."""
        ids = [unit.id for unit in self.units]
        after = ids.index(present[0]) + 1 if len(present) == 1 else 0
        others = (unit for unit in ids[after:] + ids[:after] if again or unit not in present)
        return next(([unit] for unit in others if unit not in self.ordered and self.likeliest([unit])), [])

    def likeliest(self, units: Sequence[str]) -> list[Choice]:
        """The orders that are most often wanted, the likeliest first. A unit with nothing to decide has none."""
        return self._for_all(units, self._shortlist)

    def others(self, units: Sequence[str]) -> list[Choice]:
        """The rest of the orders that need no pointing."""
        ordered = {line.partition(" ")[0] for line in self._viewpoint.lines}

        def of(unit: str) -> list[Choice]:
            spare = (Choice("Other", f"{unit} {text}") for text in self._rules.other_orders)
            undoing = [Choice("Other", f"{unit} cancel")] if unit in ordered else []
            listed = {choice.line for choice in self._shortlist(unit)}
            every = {each.line: each for each in (*self._viewpoint.choices(unit), *self._accepted([*spare, *undoing]))}
            return self._marked(unit, (choice for line, choice in every.items() if line not in listed))

        return self._for_all(units, of)

    def at(self, units: Sequence[str], place: str) -> list[Choice]:
        """The orders that point these units at a place or at another unit, the likeliest first."""
        return self._for_all(units, lambda unit: self._at(unit, place[:100].replace(";", " ")))

    def for_the_side(self) -> list[Choice]:
        lines = (*side_orders(self._rules.language, self._view), *PACE)
        return self._accepted(Choice("For the whole side", line) for line in lines)

    def _shortlist(self, unit: str) -> list[Choice]:
        if unit not in self._shortlists:
            self._shortlists[unit] = self._marked(unit, self._rules.shortlist(self._view, self._viewpoint.plan, unit))
        return self._shortlists[unit]

    def _at(self, unit: str, place: str) -> list[Choice]:
        rules, view, plan = self._rules, self._view, self._viewpoint.plan
        try:
            spots = self._with_enemies(self._viewpoint.atlas.find(place, rules.names(view)))
        except OrderError:
            spots = []  # The grammar may still read it, as it does `3 east of C4`.
        if not (spots and rules.aimed):
            order = rules.language.begin(view, self._viewpoint.orders)
            names = [spot.name for spot in spots] or [place]
            return [Choice(*found) for name in names for found in pointing(rules.language, order, unit, name)]
        return self._accepted(
            replace(choice, at=choice.at or spot.at) for spot in spots for choice in rules.aimed(view, plan, unit, spot)
        )

    def _with_enemies(self, spot: Spot) -> list[Spot]:
        """To point at a hex is also to point at an enemy in it. A unit that never moves may have its hex for its id."""
        atlas, side = self._viewpoint.atlas, self._viewpoint.side
        if (spot.is_unit and not spot.name.isdigit()) or not isinstance(atlas.grid, Hexes):
            return [spot]
        there = {unit for unit, at in atlas.units.items() if at == spot.at and unit != spot.name}
        enemies = (
            [unit.id for unit in self._viewpoint.units() if unit.id in there and unit.side != side] if there else []
        )
        return [*(Spot(unit, spot.at, is_unit=True) for unit in enemies), spot]

    def _marked(self, unit: str, choices: Iterable[Choice]) -> list[Choice]:
        mentioned = self._viewpoint.atlas.mentioned
        return [each if each.at else replace(each, at=mentioned(each.line.removeprefix(unit))) for each in choices]

    def _accepted(self, choices: Iterable[Choice]) -> list[Choice]:
        return accepted(self._rules.language, self._view, self._viewpoint.plan, choices)

    def _for_all(self, units: Sequence[str], choices_of: Callable[[str], list[Choice]]) -> list[Choice]:
        """An order that two or more are offered is for all of them if it can be, and otherwise for those."""
        commanded = {unit.id for unit in self.units}
        if len(units := [unit for unit in units if unit in commanded][:LARGEST_GROUP]) < 2:
            return choices_of(units[0]) if units else []
        offers: dict[str, dict[str, Choice]] = defaultdict(dict)
        for unit in units:
            for choice in choices_of(unit):
                if choice.line.startswith(f"{unit} "):
                    offers[choice.line.removeprefix(f"{unit} ")][unit] = choice
        found = []
        for text, offered in sorted(offers.items(), key=lambda each: -len(each[1]))[: MOST_CHECKS // len(units)]:
            first, places = next(iter(offered.values())), {choice.at for choice in offered.values()}
            # Two units cannot both end in exactly the same place.
            if len(offered) > 1 and (first.heading is None or len(places) > 1):
                at = first.at if len(places) == 1 else None
                subjects = dict.fromkeys((", ".join(units), ", ".join(offered)))
                tries = (Choice(first.action, f"{ids} {text}", at) for ids in subjects)
                found += next(filter(None, (self._accepted([choice]) for choice in tries)), [])
        return found
