"""The state of the buildings and bridges in a battle, and a hex in words."""

from engine.games.battletech.model.board import COMPASS, GRID, Board, label
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.terrain.cells import Cell, Feature, Ground
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex


def cf_of(table: Table, place: Hex) -> int:
    """What is left of its construction factor."""
    built = table.board.cells[place].structure
    return max(0, built.cf - table.wear.get(label(place), 0)) if built else 0


def tenth(amount: int) -> int:
    return -(-amount // 10)


def shelter_of(table: Table, mech: Mech) -> int:
    """What the building that it is in takes from each hit."""
    return tenth(cf_of(table, mech.at)) if Stance.of(table.board, mech).is_sheltered else 0


def too_weak_for(table: Table, tons: int) -> frozenset[Hex]:
    """The roofs and bridges that would collapse under this weight."""
    if not table.board.structures:
        return frozenset()
    weak = _built_weaker(table.board, tons)
    more = {at for at in worn(table) if at not in weak and cf_of(table, at) < tons}
    return weak.union(more) if more else weak


def worn(table: Table) -> list[Hex]:
    return [place for place in map(GRID.parse, table.wear) if place]


@cached(lambda places: 60 * len(places))
def _built_weaker(board: Board, tons: int) -> frozenset[Hex]:
    return frozenset(place for place, built in board.structures.items() if built.cf < tons)


def stand_in(table: Table, mech: Mech, site: Hex) -> Mech:
    """A building or a bridge as a target for this 'Mech: one of no side, immobile, and with nothing that works."""
    name, items = f"the {table.board.structures[site].name} in {label(site)}", mech.design.layout.items
    bare = Mech(
        id=label(site),
        name=name,
        side="",
        design=mech.design,
        gunnery=0,
        piloting=0,
        at=site,
        facing=0,
        armor={},
        structure=mech.structure,
        ammo={},
    )
    bare.shut_down, bare.out = True, [item.index for item in items]
    return bare


def whereabouts(table: Table, mech: Mech) -> str:
    """How it stands to the building or the bridge in its hex, if there is one."""
    cell = table.board.cells.get(mech.at)
    if cell and cell.bridge:
        return "on the bridge" if mech.aloft else "under the bridge"
    return "" if not (cell and cell.building) else "on the roof" if mech.aloft else "inside the building"


def ground_text(table: Table, place: Hex) -> str:
    return described(table.board.cells[place], cf_of(table, place))


def described(cell: Cell, cf: int) -> str:
    built, trees = cell.structure, "jungle" if Feature.JUNGLE in cell.features else "woods"
    parts = (
        built and f"{built.name} (height {built.height}, CF {cf}{_sides(built.exits, ', ')})",
        cell.road is not None and f"road{_sides(cell.road, ' ')}",
        cell.woods and f"{('light', 'heavy', 'ultra-heavy')[cell.woods - 1]} {trees}",
        cell.ground is not Ground.CLEAR and cell.ground.name.lower(),
        cell.industry and f"heavy industry (height {cell.industry})",
        *(each.replace("deep-", "deep ") for each in sorted(cell.features - {Feature.JUNGLE})),
        cell.water and f"depth {cell.depth + cell.under_ice} water",
        cell.level and f"level {cell.level}",
    )
    return ", ".join(part for part in parts if part) or "clear"


def _sides(exits: int, before: str) -> str:
    names = [name for way, name in enumerate(COMPASS) if exits >> way & 1]
    return before + "–".join(names) if names else ""
