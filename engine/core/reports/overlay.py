"""Draws on a map the fire, damage and losses that a report tells of."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from engine.core.reports.facts import Attack, Fact, Harm, Loss, Who
from engine.core.scene import maps
from engine.core.scene.maps import Glyph, Ink, Line, Look, Scene, Stroke, Tone, symmetrical
from engine.geometry.table import Box, Point

_KEY = {Stroke.HIT: "hit", Stroke.MISS: "miss"}
_CROSS = Glyph(
    (symmetrical(Tone.BODY, (0, 0.25), (0.55, 0.8), (0.8, 0.55), (0.25, 0), (0.8, -0.55), (0.55, -0.8), (0, -0.25)),),
    upright=True,
)


def with_facts(scene: Scene, facts: Sequence[Fact], sides: Sequence[str]) -> Scene:
    """Fire is drawn between the places where the units then stood. Damage is shown on their counters."""

    def ink(unit: Who) -> Ink:
        inks = [ink for ink, _ in scene.sides]
        place = sides.index(unit.side) if unit.side in sides else len(sides)
        return inks[place] if place < len(inks) else Ink.PLAIN

    shots: dict[tuple[Point, Point, Ink], bool] = {}
    damage: Counter[int] = Counter()
    weights: Counter[tuple[Point, Point, Ink]] = Counter()
    counters = list(scene.counters)
    for fact in facts:
        if (
            isinstance(fact, Loss)
            and fact.unit.at
            and not fact.unit.is_place
            and _counter_of(fact.unit, counters) is None
        ):
            counters.append(maps.Counter(fact.unit.id, fact.unit.at, None, _CROSS, ink(fact.unit), Look.WRECK))
    places = [fact.unit.at for fact in facts if isinstance(fact, Loss) and fact.unit.at]
    for fact in facts:
        if isinstance(fact, Attack | Harm) and fact.damage:
            at = _counter_of(fact.target if isinstance(fact, Attack) else fact.unit, counters)
            # Where a game tells states and not points, a wreck's state says it all.
            if at is not None and not (counters[at].look is Look.WRECK and isinstance(fact, Attack) and fact.result):
                damage[at] += fact.damage
        if isinstance(fact, Attack) and fact.by and fact.by.at and fact.target.at and fact.by.at != fact.target.at:
            shot = fact.by.at, fact.target.at, ink(fact.by)
            shots[shot] = shots.get(shot, False) or fact.is_hit
            weights[shot] += fact.damage or 0
            places += shot[:2]
    if scene.is_busy:
        heaviest = {shot[1]: shot for shot, weight in reversed(weights.most_common()) if weight}
        shots = dict.fromkeys(heaviest.values(), True)
    fire = [Line((start, end), by, Stroke.HIT if hit else Stroke.MISS) for (start, end, by), hit in shots.items()]
    fire.sort(key=lambda line: line.stroke is Stroke.HIT)
    strokes, focus = {line.stroke for line in fire} - {stroke for stroke, _ in scene.key}, scene.focus
    return replace(
        scene,
        lines=tuple(dict.fromkeys((*scene.lines, *fire))),
        counters=tuple(replace(each, hurt=max(each.hurt, damage[at])) for at, each in enumerate(counters)),
        key=(*scene.key, *((stroke, meaning) for stroke, meaning in _KEY.items() if stroke in strokes)),
        focus=Box.around([(focus.left, focus.bottom), (focus.right, focus.top), *places]),
    )


def _counter_of(unit: Who, counters: Sequence[maps.Counter]) -> int | None:
    """By its label, or for a unit with no id, or a wreck with no label, by its place."""
    labelled = (at for at, each in enumerate(counters) if unit.id and each.label == unit.id)
    placed = (at for at, each in enumerate(counters) if each.at == unit.at and (not unit.id or each.look is Look.WRECK))
    return next(labelled, next(placed, None))
