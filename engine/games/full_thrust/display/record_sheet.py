"""The ship system display: the dice in each arc and range band, every weapon and system, and the hull's rows."""

from engine.core.reports.prose import counted
from engine.core.scene.diagram import Diagram, Label, Panel, Pips
from engine.core.scene.maps import SIDE_INKS, Ink
from engine.games.full_thrust.display import arc_diagrams, hull_diagram
from engine.games.full_thrust.display.sheets import SYSTEM_NAMES, effects, handling, whereabouts
from engine.games.full_thrust.model.designs import Design, Kind, System
from engine.games.full_thrust.model.fire import BANDS
from engine.games.full_thrust.model.systems import systems_text
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View

EDGE, RIGHT, COLUMN = 40, 1560, 900
ROSE = (430, 660)
MOUNT, MOUNTS_ACROSS, MOST_MOUNTS = 165, 4, 20
"""With more weapons than the most, those that are alike share a symbol."""
LINE = 54
RANGE_NOTES = {
    Kind.TORPEDO: "hits on 2+ to 6″, 1 worse each 6″ to 30″",
    Kind.NEEDLE: "to 12″: 5 hits, 6 also wrecks a system",
    Kind.LAUNCHER: "a salvo a turn to 24″, or 36″ if ER",
    Kind.RACK: "one salvo to 24″, or 36″ if ER",
}


def diagram(view: View, unit: str) -> Diagram | None:
    if not (ship := view.ship(unit)):
        return None
    design, ink = ship.design, SIDE_INKS[list(view.battle.fleets).index(ship.side)]
    state = f"It {ship.fate.value}" if ship.fate else whereabouts(view, ship)
    sheet, subtitle = _Sheet(ship, ink), f"{design.name[:24]} · mass {design.mass} · {state}"
    sheet.marks += [
        Label(f"{ship.id}  {ship.name}"[:30], (EDGE, 56), ink, 56, bold=True),
        Label(subtitle, (EDGE, 122), size=min(34, 2350 // len(subtitle))),
        Label(
            f"Thrust {ship.thrust}", (RIGHT, 56), Ink.DANGER if ship.thrust < design.thrust else Ink.PLAIN, 48, True, 1
        ),
        Label(handling(view, ship), (RIGHT, 122), Ink.FAINT, 34, align=1),
        Label("Beam dice by arc and range", (EDGE, 205), Ink.FAINT, 34, bold=True),
        *arc_diagrams.rose(ship, (ROSE[0], ROSE[1] + (25 if design.hull else 0)), ink),
    ]
    left = sheet.add_dice(ROSE[1] + arc_diagrams.RADIUS + (110 if design.hull else 50))
    right = sheet.add_stores(view, sheet.add_systems(sheet.add_weapons(205)))
    track, top = hull_diagram.damage_track(ship, max(left, right), ink)
    sheet.marks += track
    if design.hull and view.battle.options.core_systems:
        sheet.marks += hull_diagram.core_systems(ship, top + 24, ink)
        top += 24 + hull_diagram.CORE_HEIGHT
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
        weapons = _mounts(self.ship.design)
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
        for kind in dict.fromkeys(weapon.kind for weapon in _mounts(self.ship.design)):
            self.marks += [Label(kind, (EDGE, top), bold=True), Label(_ranges(kind), (EDGE + 100, top), Ink.FAINT)]
            top += LINE - 8
        return top + 30

    def add_systems(self, top: float) -> float:
        ship = self.ship
        self.marks.append(Label("Systems", (COLUMN, top), Ink.FAINT, 34, bold=True))
        top = self._add_pips("Drive", 2, 2 - ship.lost.count(Kind.DRIVE), top)
        for kind, name in SYSTEM_NAMES.items():
            if fitted := len(ship.design.systems[kind]):
                top = self._add_pips(name, fitted, len(ship.working(kind)), top)
        return top

    def add_stores(self, view: View, top: float) -> float:
        """Each magazine's salvoes, and the fighters of each hangar."""
        ship = self.ship
        for magazine in ship.design.systems[Kind.MAGAZINE]:
            name = f"{magazine.label} {'ER ' * magazine.extended}salvoes"
            top = self._add_pips(name, magazine.salvoes, ship.salvoes_in(magazine), top)
        for group in view.groups(ship.side):
            if group.carrier == ship.id:
                name = f"{group.id} {group.design.type}{' ✈' * group.is_flying}"
                top = self._add_pips(name, max(group.strength, group.design.strength), group.strength, top)
        return top + 70

    def _add_pips(self, name: str, fitted: int, left: int, top: float) -> float:
        top, start = top + LINE, COLUMN + 340
        self.marks += [
            Label(name, (COLUMN, top), Ink.PLAIN if left else Ink.FAINT, 34, struck=not left),
            Pips((start, top - 22, min(RIGHT, start + 34 * fitted), top + 22), fitted, fitted - left, self.ink),
        ]
        return top


def _ranges(kind: Kind) -> str:
    if kind in RANGE_NOTES:
        return RANGE_NOTES[kind]
    band, dice = BANDS[kind]
    further = (f", {dice - step} to {band * (step + 1)}″" for step in range(1, dice))
    return f"{counted(dice, 'die', 'dice')} to {band}″{''.join(further)}"


def _mounts(design: Design) -> list[System]:
    return [system for system in design.all_systems if system.arcs]
