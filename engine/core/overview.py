"""The GM's window on a match, with nothing hidden."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct

from engine.core.commands.names import Named, Names
from engine.core.contract import AnyRules, Unit
from engine.core.errors import OrderError
from engine.core.events import Event, facts_in, seen_by
from engine.core.matters import Matter
from engine.core.pointing.atlas import Atlas
from engine.core.reports.overlay import with_facts
from engine.core.scene.colours import SideColour, recoloured
from engine.core.scene.diagram import Diagram
from engine.core.scene.maps import Scene


class Overview(Struct, frozen=True):
    rules: AnyRules
    state: Any
    sides: tuple[str, ...]
    colours: tuple[SideColour | None, ...]

    def scene(self, since: Sequence[Event] = ()) -> Scene:
        """The true map, with the fire, damage and losses that any side knows of from the events in `since`."""
        scene = recoloured(self.rules.true_scene(self.state), self.colours)
        for side in self.sides if since else ():
            scene = with_facts(scene, facts_in(seen_by(since, side), side), self.sides)
        return scene

    def atlas(self) -> Atlas:
        unveiled = self.rules.unveiled(self.state)
        atlas = self.rules.atlas(unveiled, self.rules.empty_plan(unveiled))
        atlas.units = {
            counter.label: counter.at for counter in self.rules.true_scene(self.state).counters
        } | atlas.units
        return atlas

    def close_up(self, zoom: str) -> Scene:
        """The true map round a place, or any unit on it."""
        scene, atlas = self.scene(), self.atlas()
        named = {unit: Named(unit, unit) for unit in atlas.units if unit}
        named |= {unit.id: Named(unit.id, unit.name) for unit in self.units()}
        if not (spot := atlas.find(zoom, Names(named.values()))).at:
            raise OrderError(f"{spot.name} is not on the map.")
        return atlas.zoomed(scene, spot.at)

    def secrets(self) -> list[str]:
        return self.rules.secrets(self.state)

    def matters(self) -> list[Matter]:
        return self.rules.matters(self.state)

    def witnesses(self, place: str) -> tuple[str, ...]:
        """The sides that have a place, as it would be typed, or a unit in sight."""
        sides = self.rules.witnesses(self.state, place)
        return self.sides if sides is None else sides

    def edit_examples(self, seed: int = 0) -> list[str]:
        return self.rules.edit_examples(self.state, Random(seed))

    def units(self) -> list[Unit]:
        """Side by side, with the referee's own last."""
        order = {side: at for at, side in enumerate(self.sides)}
        return sorted((unit for unit, _ in self._known().values()), key=lambda unit: order.get(unit.side, len(order)))

    def sheet(self, name: str) -> tuple[list[str], Diagram | None]:
        known, typed = self._known(), name.partition("·")[0]
        unveiled = self.rules.unveiled(self.state)
        named = {each.id: each for each in self.rules.names(unveiled).units}
        named |= {unit.id: Named(unit.id, unit.name) for unit, _ in known.values()}
        # A wreck is not in play, but its whole name must not pass for the start of another's.
        unit = Names(named.values()).one(typed, known)
        view = known[unit][1] if unit in known else unveiled
        diagram = self.rules.diagram(view, unit)
        return self.rules.sheet(view, unit), diagram and recoloured(diagram, self.colours)

    def _known(self) -> dict[str, tuple[Unit, Any]]:
        """Each unit, with the view that knows it best: its own side's, or failing that the unveiled one."""
        views = {side: self.rules.view(self.state, side) for side in self.sides}
        known = {
            unit.id: (unit, view)
            for side, view in views.items()
            for unit in self.rules.units(view)
            if unit.side == side
        }
        unveiled = self.rules.unveiled(self.state)
        return known | {unit.id: (unit, unveiled) for unit in self.rules.units(unveiled) if unit.id not in known}
