"""The record sheet as a picture: armor diagram, weapons and ammo, heat scale and critical slots."""

from textwrap import wrap

from engine.core.scene.diagram import Diagram, Label, Panel, Pips, Rect
from engine.core.scene.maps import SIDE_INKS, Ink
from engine.games.battletech.display.sheets import conditions, speeds, whereabouts
from engine.games.battletech.display.weapon_table import ammo_rows, shortened, weapon_rows
from engine.games.battletech.model.battle_value import battle_value
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.designs.descriptions import construction
from engine.games.battletech.model.designs.slot_numbers import numbered
from engine.games.battletech.model.heat import heat_effects
from engine.games.battletech.model.mech import FATAL_PILOT_HITS, Mech
from engine.games.battletech.model.tables import CT, HD, LA, LL, LT, RA, REAR, RL, RT, Loc
from engine.games.battletech.model.view import View
from engine.geometry.table import Point

EDGE, RIGHT, COLUMN = 40, 1560, 850
FIGURE: dict[Loc, Rect] = {
    HD: (340, 170, 500, 320),
    LA: (40, 290, 172, 680),
    LT: (180, 270, 332, 650),
    CT: (340, 328, 500, 720),
    RT: (508, 270, 660, 650),
    RA: (668, 290, 800, 680),
    LL: (170, 658, 332, 1040),
    RL: (508, 658, 670, 1040),
}
"""Seen from behind, as on a printed sheet, so that its left is on the left."""
QUAD_FIGURE: dict[Loc, Rect] = {
    HD: (340, 170, 500, 320),
    LT: (130, 290, 332, 600),
    CT: (340, 328, 500, 720),
    RT: (508, 290, 710, 600),
    LA: (30, 608, 178, 990),
    LL: (186, 658, 334, 1040),
    RL: (506, 658, 654, 1040),
    RA: (662, 608, 810, 990),
}
BACK: dict[Loc, Rect] = {LT: (150, 1060, 326, 1190), CT: (334, 1060, 506, 1190), RT: (514, 1060, 690, 1190)}
SLOT_ROWS = ((LA, LT, RT, RA), (LL, HD, CT, RL))
LINE = 42
HEAT_SCALE = 30
CELLS = ((COLUMN, 0, 284), (1140, 0, 64), (1240, 1, 40), (1342, 1, 96), (1412, 1, 44), (RIGHT, 1, 140))
"""Where each column of the weapon table is, how it is aligned, and how wide."""


def diagram(view: View, unit: str) -> Diagram:
    mech = view.mech(unit)
    sheet = _Sheet(mech, SIDE_INKS[list(view.battle.sides).index(mech.side)])
    state = ", ".join([whereabouts(view, mech), *conditions(view, mech)])
    value = battle_value(mech, view.active(mech.side))
    sheet.labels += [
        Label(f"{mech.id}  {mech.name}"[:34], (EDGE, 56), sheet.ink, 56, bold=True),
        Label(f"{mech.design.name[:40]} · {mech.design.tons} t · BV {value:,} · {state}"[:84], (EDGE, 118)),
        Label(f"MP {speeds(mech)}", (RIGHT, 56), size=44, bold=True, align=1),
    ]
    sheet.add_armor()
    top = max(1230, sheet.add_construction(sheet.add_heat(sheet.add_weapons(sheet.add_pilot(190)))) + 20)
    for row in SLOT_ROWS:
        top = max(sheet.add_slots(loc, EDGE + 384 * column, top) for column, loc in enumerate(row)) + 24
    return Diagram(
        height=round(top),
        alt_text=(
            f"The record sheet of {mech.name}: {state}, {mech.health:.0%} of its armor and structure "
            f"left, heat {mech.heat}."
        ),
        panels=tuple(sheet.panels),
        pips=tuple(sheet.pips),
        labels=tuple(sheet.labels),
    )


class _Sheet:
    """Each method that takes a height returns the height at which it ended."""

    def __init__(self, mech: Mech, ink: Ink) -> None:
        self.mech, self.ink = mech, ink
        self.panels: list[Panel] = []
        self.pips: list[Pips] = []
        self.labels: list[Label] = []

    def add_armor(self) -> None:
        mech, plates, frame = self.mech, self.mech.design.plates, self.mech.design.structure
        for loc, (left, top, right, bottom) in (QUAD_FIGURE if mech.design.quad else FIGURE).items():
            self._add_plate(loc, loc.value, (left, top, right, bottom))
            split = bottom - max(40, (bottom - top - 50) * 0.36)
            self._add_pips((left + 10, top + 50, right - 10, split - 4), plates[loc], mech.armor[loc], self.ink)
            self._add_pips((left + 22, split, right - 22, bottom - 12), frame[loc], mech.structure[loc], Ink.PLAIN)
        for loc, (left, top, right, bottom) in BACK.items():
            self._add_plate(loc, REAR[loc], BACK[loc])
            self._add_pips(
                (left + 12, top + 50, right - 12, bottom - 12), plates[REAR[loc]], mech.armor[REAR[loc]], self.ink
            )
        self.labels += [
            Label("● armor", (EDGE, 190), self.ink, 30),
            Label("● structure", (EDGE, 230), Ink.PLAIN, 30),
            Label("Rear", (EDGE, 1125), Ink.FAINT, bold=True),
        ]

    def add_pilot(self, top: float) -> float:
        mech = self.mech
        self.labels += [
            Label(f"Gunnery {mech.gunnery} · Piloting {mech.piloting}", (COLUMN, top), bold=True),
            Label("Pilot", (1450, top - 40), Ink.FAINT, 28, align=0.5),
        ]
        self._add_pips(
            (1340, top - 20, RIGHT, top + 20), FATAL_PILOT_HITS, FATAL_PILOT_HITS - mech.pilot_hits, Ink.PLAIN
        )
        return top + 70

    def add_weapons(self, top: float) -> float:
        self._add_row(top, ("Weapons", "", "Ht", "Dmg", "Min", "Range"), Ink.FAINT)
        for cells, struck in weapon_rows(self.mech):
            self._add_row(top := top + LINE, cells, Ink.PLAIN, struck=struck)
        if bins := list(ammo_rows(self.mech)):
            self.labels.append(Label("Ammo", (COLUMN, top := top + LINE + 24), Ink.FAINT, 30))
        for cells, struck in bins:
            self._add_row(top := top + LINE, cells, Ink.PLAIN, struck=struck)
        return top + 70

    def add_heat(self, top: float) -> float:
        mech = self.mech
        lost = len(mech.design.layout.by_part[Part.HEAT_SINK]) - len(mech.working(Part.HEAT_SINK))
        self.labels += [
            Label(
                f"Heat {mech.heat}", (COLUMN, top), Ink.DANGER if heat_effects(mech.heat) else Ink.PLAIN, 40, bold=True
            ),
            Label(
                f"{mech.design.heat_sinks - lost}{' double' * mech.design.double_sinks} heat sinks",
                (RIGHT, top),
                align=1,
            ),
        ]
        width = (RIGHT - COLUMN) / HEAT_SCALE
        for step in range(1, HEAT_SCALE + 1):
            right = COLUMN + step * width
            is_hot, is_marked = step <= mech.heat, step % 5 == 0
            self.panels.append(
                Panel(
                    _bevelled((right - width + 3, top + 36, right - 3, top + 76), 0),
                    Ink.DANGER if is_hot else Ink.FAINT,
                )
            )
            if is_hot:
                self.labels.append(Label("█", (right - width / 2, top + 56), Ink.DANGER, 26, align=0.5))
            if is_marked:
                self.labels.append(Label(str(step), (right, top + 100), Ink.FAINT, 28, align=1))
        top += 104
        for effect in heat_effects(mech.heat):
            self.labels.append(Label(effect, (COLUMN, top := top + LINE), Ink.DANGER))
        return top + LINE

    def add_construction(self, top: float) -> float:
        for line in wrap(", ".join(construction(self.mech.design)), 42):
            self.labels.append(Label(line, (COLUMN, top + 10), Ink.FAINT, 30))
            top += LINE
        return top

    def add_slots(self, loc: Loc, left: float, top: float) -> float:
        mech, design, y = self.mech, self.mech.design, top + 34
        self.labels.append(Label(design.loc_name(loc).capitalize(), (left + 16, y), self.ink, bold=True))
        for number, slot in sorted(
            (number, slot) for slot, (where, number) in enumerate(numbered(design)) if where is loc
        ):
            item, y = design.layout.slots[slot][1], y + 37
            ink = Ink.FAINT if item.index in mech.out else Ink.GOAL if item.part is Part.AMMO else Ink.PLAIN
            name, is_dead = shortened(item.name), slot in mech.struck or mech.is_dead(loc)
            self.labels.append(Label(str(number), (left + 40, y), Ink.FAINT, 24, align=1))
            self.labels.append(Label(name, (left + 50, y), ink, _size(name, 310), struck=is_dead))
        if case := design.case_in(loc):
            self.labels.append(Label(case.value, (left + 50, y := y + 37), Ink.FAINT, 30))
        self.panels.append(Panel(_bevelled((left, top, left + 368, y + 32), 10), Ink.FAINT))
        return y + 32

    def _add_plate(self, loc: Loc, plate: str, box: Rect) -> None:
        mech = self.mech
        is_dead = not mech.structure[loc] or loc in mech.flooded
        self.panels.append(Panel(_bevelled(box, 24), Ink.DANGER if is_dead else self.ink))
        ink = Ink.DANGER if is_dead or not mech.armor[plate] else Ink.PLAIN
        self.labels.append(
            Label(
                f"{mech.design.loc_code(loc)} {mech.armor[plate]}",
                ((box[0] + box[2]) / 2, box[1] + 28),
                ink,
                30,
                True,
                0.5,
            )
        )

    def _add_pips(self, box: Rect, total: int, left: int, ink: Ink) -> None:
        if total:
            self.pips.append(Pips(box, total, total - left, ink))

    def _add_row(self, y: float, cells: tuple[str, ...], ink: Ink, *, struck: bool = False) -> None:
        for text, (x, align, width) in zip(cells, CELLS, strict=True):
            if text:
                size = _size(text, width) if ink is Ink.PLAIN else 30
                self.labels.append(Label(text, (x, y), Ink.FAINT if struck else ink, size, align=align, struck=struck))


def _size(text: str, width: int) -> int:
    """The largest type in which it fits, near enough."""
    return min(30, int(width / (0.57 * len(text))))


def _bevelled(box: Rect, cut: float) -> tuple[Point, ...]:
    left, top, right, bottom = box
    east = ((right - cut, top), (right, top + cut), (right, bottom - cut), (right - cut, bottom))
    return (*east, (left + cut, bottom), (left, bottom - cut), (left, top + cut), (left + cut, top))
