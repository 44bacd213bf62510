"""Tells each viewer what a GM's edit changed. It compares the viewer's own views, so it has no secret to give away."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct, structs

from engine.core.contract import Unit
from engine.core.errors import OrderError
from engine.core.events import Event
from engine.core.scene.maps import Scene
from engine.core.viewpoint import Viewpoint

Viewpoints = Mapping[str | None, Viewpoint]
MOST_HEADLINES = 6
"""Of one kind, for one audience. The log has the rest."""


class Ruling(Struct, frozen=True):
    """What some edits came to."""

    done: list[str]
    """What each did, for the GM alone."""
    events: list[Event]
    """What others are told."""
    spoiled: set[str]
    """The sides that lost orders from their drafts."""
    withdrawn: set[tuple[str, str]] = set()
    """The letters that have not come after all, each after its reader."""

    def without_withdrawn(self, events: Iterable[Event]) -> list[Event]:
        return [each for each in events if not (each.audience and (each.audience[0], each.text) in self.withdrawn)]


def ruling_on(done: list[str], before: Viewpoints, after: Viewpoints, shown: Viewpoints | None = None) -> Ruling:
    """What the public can see is told once, and each side is told only of the other things that it can see.

    If nobody has seen `before`, `shown` is what they saw last.
    """
    news = {viewer: _differences(before[viewer], after[viewer], shown) for viewer in after}
    events, spoiled, withdrawn = [], set(), set()
    for viewer, viewpoint in after.items():
        lines = [line for subject, line in news[viewer].items() if viewer is None or subject not in news[None]]
        events += _events(viewpoint, "✍️", lines, "of the GM's changes")
        had, has = (each.rules.letters(each.view) for each in (before[viewer], viewpoint))
        events += [event for text in has if text not in had for event in _events(viewpoint, "", [text], "")]
        withdrawn |= {(viewer or "", text) for text in had if text not in has}
        if viewer and viewpoint.orders.spoiled:
            spoiled.add(viewer)
            events += _events(viewpoint, "↩️", viewpoint.orders.spoiled, "dropped orders")
    if withdrawn and not shown:
        raise OrderError("That message has already been read.")
    return Ruling(done, events, spoiled, withdrawn)


def _events(viewpoint: Viewpoint, mark: str, lines: list[str], what: str) -> list[Event]:
    phase, audience = viewpoint.phase, (viewpoint.side,) if viewpoint.side else None
    count = len(lines) if len(lines) <= MOST_HEADLINES else MOST_HEADLINES - 1
    rest = [f"The log has {len(lines) - count} more {what}."] if count < len(lines) else []
    texts = [*lines[:count], *rest, *lines[count:]]
    return [
        Event(phase.turn, phase.id, f"{mark} {text}".lstrip(), audience, at < MOST_HEADLINES)
        for at, text in enumerate(texts)
    ]


def _differences(before: Viewpoint, after: Viewpoint, shown: Viewpoints | None) -> dict[str, str]:
    """A line for each thing that differs, by what it is about."""
    if before.view == after.view:
        return {}
    old_map, new_map = _bare_scene(before), _bare_scene(after)
    changes = list(_unit_changes(before, after))
    withheld = _no_news([unit for unit, _, _ in changes], after, shown) if shown else set()
    lines = {f"{how} {unit.id}": line for unit, how, line in changes if unit.id not in withheld}
    if old_map.terrain != new_map.terrain:
        lines["terrain"] = "The GM changed the terrain."
    if before.score() != after.score():
        lines["score"] = f"After the GM's change: {after.score()}"
    old_terms = before.rules.terms(before.view)
    lines |= {line: line for line in after.rules.terms(after.view) if line not in old_terms}
    # The alt text is left out of it, since it repeats the rest.
    if not (lines or changes) and old_map != structs.replace(new_map, alt_text=old_map.alt_text):
        lines["map"] = "The GM changed the map."
    return lines


def _unit_changes(before: Viewpoint, after: Viewpoint) -> Iterator[tuple[Unit, str, str]]:
    old, new = _by_id(before), _by_id(after)
    for unit in (old | new).values():
        name = f"{unit.name} (`{unit.id}`)"
        if unit.id not in old:
            yield unit, "there", f"By the GM's hand, {name} appears: {unit.summary}"
        elif unit.id not in new:
            yield unit, "gone", f"By the GM's hand, {name} is gone."
        elif unit != old[unit.id]:
            damage = f". {unit.damage}" if unit.damage and unit.damage != old[unit.id].damage else ""
            yield unit, "there", f"The GM changed {name}: {unit.summary}{damage}"
    # A sheet may differ only because it tells of another unit, so these come last and claim less.
    for unit in (unit for unit in new.values() if unit == old.get(unit.id)):
        was, now = (each.rules.sheet(each.view, unit.id) for each in (before, after))
        if was != now:
            lines = "; ".join(line for line in now if line not in was) or "less than before"
            yield unit, "there", f"After the GM's change, the sheet of {unit.name} (`{unit.id}`) says: {lines}"


def _no_news(units: list[Unit], after: Viewpoint, shown: Viewpoints) -> set[str]:
    """Others' units of which the viewer knows what it knew. To name one would betray a sighting that the GM undid."""
    known, now, public = _by_id(shown.get(after.side, shown[None])), _by_id(after), _by_id(shown[None])
    strangers = {unit.id for unit in units if unit.side != after.side} - public.keys()
    return {unit for unit in strangers if known.get(unit) == now.get(unit)}


def _by_id(viewpoint: Viewpoint) -> dict[str, Unit]:
    return {unit.id: unit for unit in viewpoint.units()}


def _bare_scene(viewpoint: Viewpoint) -> Scene:
    rules = viewpoint.rules
    return rules.scene(viewpoint.view, rules.empty_plan(viewpoint.view), None)
