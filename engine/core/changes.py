"""Tells each viewer what a GM's edit changed. It compares two views, so it has no secret to give away."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from engine.core.events import Event
from engine.core.scene import Scene
from engine.core.viewpoint import Viewpoint

Viewpoints = Mapping[str | None, Viewpoint]


def tidings(before: Viewpoints, after: Viewpoints) -> list[Event]:
    """What the public can see is told once, and each side is told only of the other things that it can see."""
    phase, public = after[None].phase, _differences(before[None], after[None])
    events = []
    for viewer in after:
        own = public if viewer is None else _differences(before[viewer], after[viewer])
        audience = None if viewer is None else (viewer,)
        lines = [line for subject, line in own.items() if viewer is None or subject not in public]
        events += [Event(phase.turn, phase.id, f"✍️ {line}", audience, headline=True) for line in lines]
    return events


def _differences(before: Viewpoint, after: Viewpoint) -> dict[str, str]:
    """A line for each thing that differs, by what it is about."""
    if before.view == after.view:
        return {}
    old_map, new_map = _bare_scene(before), _bare_scene(after)
    lines = dict(_unit_changes(before, after))
    if old_map.terrain != new_map.terrain:
        lines["terrain"] = "The GM changed the terrain."
    if before.score() != after.score():
        lines["score"] = f"After the GM's change: {after.score()}"
    # The alt text is left out of it, since it repeats the rest.
    if not lines and old_map != structs.replace(new_map, alt_text=old_map.alt_text):
        lines["map"] = "The GM changed the map."
    return lines


def _unit_changes(before: Viewpoint, after: Viewpoint) -> Iterator[tuple[str, str]]:
    old, new = ({unit.id: unit for unit in viewpoint.units()} for viewpoint in (before, after))
    for unit in (old | new).values():
        name = f"{unit.name} (`{unit.id}`)"
        if unit.id not in old:
            yield f"new {unit.id}", f"By the GM's hand, {name} appears: {unit.summary}"
        elif unit.id not in new:
            yield f"gone {unit.id}", f"By the GM's hand, {name} is gone."
        elif unit != old[unit.id] or before.rules.sheet(before.view, unit.id) != after.rules.sheet(after.view, unit.id):
            yield f"changed {unit.id}", f"The GM changed {name}: {unit.summary}"


def _bare_scene(viewpoint: Viewpoint) -> Scene:
    rules = viewpoint.rules
    return rules.scene(viewpoint.view, rules.empty_plan(viewpoint.view), None)
