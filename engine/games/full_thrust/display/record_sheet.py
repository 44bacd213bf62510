"""The ship system display: the dice in each arc and range band, every weapon and system, and the hull's rows."""

from engine.core.reports.prose import counted
from engine.core.scene.diagram import Diagram, Label, Panel, Pips
from engine.core.scene.maps import SIDE_INKS, Ink
from engine.games.full_thrust.display import arc_diagrams
from engine.games.full_thrust.display.sheets import SYSTEM_NAMES, effects, whereabouts
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import BANDS
from engine.games.full_thrust.model.movement import turn_limit
from engine.games.full_thrust.model.systems import THRESHOLDS, systems_text
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Point

EDGE, RIGHT, COLUMN = 40, 1560, 900
ROSE = (430, 660)
MOUNT, MOUNTS_ACROSS, MOST_MOUNTS = 165, 4, 20
"""With more weapons than the most, those that are alike share a symbol."""
BOX, LINE = 76, 54


def diagram(view: View, unit: str) -> Diagram | None:
    if not (ship := view.ship(unit)):
        return None
    design, ink = ship.design, SIDE_INKS[list(view.battle.fleets).index(ship.side)]
    state = f"It {ship.fate.value}" if ship.fate else whereabouts(view, ship)
    sheet = _Sheet(ship, ink)
    sheet.marks += [
        Label(f"{ship.id}  {ship.name}"[:30], (EDGE, 56), ink, 56, bold=True),
        Label(f"{design.name[:24]} · mass {design.mass} · {state}", (EDGE, 122), size=34),
        Label(
            f"Thrust {ship.thrust}", (RIGHT, 56), Ink.DANGER if ship.thrust < design.thrust else Ink.PLAIN, 48, True, 1
        ),
        Label(f"turns up to {turn_limit(ship.thrust, ship.design.edition)}", (RIGHT, 122), Ink.FAINT, 34, align=1),
        Label("Beam dice by arc and range", (EDGE, 205), Ink.FAINT, 34, bold=True),
        *arc_diagrams.rose(ship, ROSE, ink),
    ]
    left, right = sheet.add_dice(ROSE[1] + arc_diagrams.RADIUS + 50), sheet.add_systems(sheet.add_weapons(205))
    top = sheet.add_hull(max(left, right))
    for line in effects(view, ship):
        sheet.marks.append(Label(line.replace("`", "")[:80], (EDGE, top := top + LINE), Ink.GOAL, 34))
    lost = f" It has lost {systems_text(ship, ship.lost)}." if ship.lost else ""
    return Diagram(
        height=round(top + 50),
        alt_text=f"The system display of {ship.name}: hull {ship.hull} of {design.damage_points}.{lost}",
        panels=tuple(mark for mark in sheet.marks if isinstance(mark, Panel)),
        pips=tuple(mark for mark in sheet.marks if isinstance(mark, Pips)),
        labels=tuple(mark for mark in sheet.marks if isinstance(mark, Label)),
    )


class _Sheet:
    """Each method takes the height at which to begin, and returns that at which it ended."""

    def __init__(self, ship: Ship, ink: Ink) -> None:
        self.ship, self.ink = ship, ink
        self.marks: list[Panel | Pips | Label] = []

    def add_weapons(self, top: float) -> float:
        weapons = self.ship.design.weapons
        self.marks.append(Label("Weapons" if weapons else "No weapons", (COLUMN, top), Ink.FAINT, 34, bold=True))
        mounts: dict[object, list[System]] = {}
        for weapon in weapons:
            key = (weapon.kind, frozenset(weapon.arcs)) if len(weapons) > MOST_MOUNTS else weapon
            mounts.setdefault(key, []).append(weapon)
        y = top - 50
        for index, alike in enumerate(mounts.values()):
            row, column = divmod(index, MOUNTS_ACROSS)
            y = top + 115 + row * MOUNT
            self.marks += arc_diagrams.mount(self.ship, alike, (COLUMN + (column + 0.5) * MOUNT, y), self.ink)
        return y + 130

    def add_dice(self, top: float) -> float:
        for kind in dict.fromkeys(weapon.kind for weapon in self.ship.design.weapons):
            band, dice = BANDS[kind]
            bands = ", ".join(f"{counted(dice - step, 'die', 'dice')} to {band * (step + 1)}″" for step in range(dice))
            self.marks += [Label(kind, (EDGE, top), bold=True), Label(bands, (EDGE + 100, top), Ink.FAINT)]
            top += LINE - 8
        return top + 30

    def add_systems(self, top: float) -> float:
        ship = self.ship
        self.marks.append(Label("Systems", (COLUMN, top), Ink.FAINT, 34, bold=True))
        rows = {"Drive": (2, ship.lost.count(Kind.DRIVE))}
        for kind, name in SYSTEM_NAMES.items():
            if fitted := len(ship.design.systems[kind]):
                rows[name] = fitted, fitted - len(ship.working(kind))
        for name, (fitted, gone) in rows.items():
            top, left, is_dead = top + LINE, COLUMN + 340, gone == fitted
            self.marks += [
                Label(name, (COLUMN, top), Ink.FAINT if is_dead else Ink.PLAIN, 34, struck=is_dead),
                Pips((left, top - 22, min(RIGHT, left + 34 * fitted), top + 22), fitted, gone, self.ink),
            ]
        return top + 70

    def add_hull(self, top: float) -> float:
        ship, rows = self.ship, self.ship.design.rows
        self.marks.append(Label(f"Hull {ship.hull} of {ship.design.damage_points}", (EDGE, top), size=44, bold=True))
        damage, top = ship.damage, top + 44
        for index, boxes in enumerate(rows):
            for box in range(boxes):
                middle, is_hit = (EDGE + (box + 0.5) * BOX, top + BOX / 2), box < damage
                ink, tint = (Ink.DANGER, 0.14) if is_hit else (self.ink, 0.7)
                self.marks.append(Panel(_square(middle, BOX - 12), ink, tint))
                self.marks += [Label("✕", middle, ink, 56, align=0.5)] if is_hit else []
            ending = f"systems fail on {THRESHOLDS[index]}+" if index < len(rows) - 1 else "destroyed"
            ink = Ink.DANGER if damage >= boxes else Ink.FAINT
            self.marks.append(Label(f"◂ {ending}", (EDGE + boxes * BOX + 14, top + BOX / 2), ink, 34))
            damage, top = damage - boxes, top + BOX
        return top


def _square(middle: Point, side: float) -> tuple[Point, ...]:
    return tuple((middle[0] + x * side / 2, middle[1] + y * side / 2) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)))
