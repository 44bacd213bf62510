"""The defender's towns and gun sites."""

from collections.abc import Iterable

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.air_war.model import sections
from engine.games.air_war.model.battle import Battle, Scenery
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.designs import Ability, Design, Kind
from engine.games.air_war.model.flight import distance, inland
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.geometry.hexes import Axial

GROUND_STACK = 2


def check_inland(battle: Battle, at: Axial) -> None:
    if at not in inland(grid := battle.grid):
        column, row = grid.from_axial(at)
        inside = min(max(column, 1), grid.columns - 2), min(max(row, 1), grid.rows - 2)
        raise OrderError(
            f"A town must be inside the map's edge, and {battle.label(at)} is not. Try {grid.label(inside)}."
        )


def check_towns(battle: Battle, places: tuple[Axial, ...]) -> None:
    fewest, most = battle.towns.fewest, len(battle.towns.names)
    for at in places:
        check_inland(battle, at)
        if places.count(at) > 1:
            raise OrderError(f"{battle.label(at)} is listed twice, and a hex holds one town.")
    if not fewest <= len(places) <= most:
        raise OrderError(
            f"The map needs {fewest} to {most} towns, and that is {len(places)}. "
            f"List them all, as in `towns {' '.join(battle.towns.hexes)}`."
        )
    sections.check_spread(battle, places)


def check_layout(battle: Battle, layout: sections.Layout) -> None:
    if len(layout) != len(sections.NINTHS):
        raise OrderError(
            f"A map is nine sections, row by row from the north-west, and that is {len(layout)}. "
            f"Try `map {', '.join(sections.first_layout(battle))}`."
        )
    if twice := next((name for name in layout if layout.count(name) > 1), None):
        raise OrderError(f"{twice} is listed twice, and there is only one of each section.")
    places, fewest, most = sections.towns_of(battle, layout), battle.towns.fewest, len(battle.towns.names)
    if not fewest <= len(places) <= most:
        raise OrderError(f"The map needs {fewest} to {most} towns, and those sections would give it {len(places)}.")
    sections.check_spread(battle, places)


def scenery_for(board: Board, plan: Plan) -> Scenery:
    if not plan.layout:
        return board.battle.scenery
    return sections.scenery_of(board.battle, plan.layout, plan.towns, (plan.edge or board.edge).opposite)


def new_town(battle: Battle, at: Axial, name: str) -> Piece:
    design = Design(code="TN", name="Town", kind=Kind.TOWN, defence=battle.towns.defence)
    return Piece(id=battle.label(at), name=name, side=battle.defender, design=design, status=Status.IN_PLAY, at=at)


def laid_out(battle: Battle, places: tuple[Axial, ...], layout: sections.Layout = ()) -> dict[str, Piece]:
    towns = (new_town(battle, at, name) for at, name in zip(places, sections.town_names(battle, layout), strict=False))
    return {town.id: town for town in towns}


def towns_for(board: Board, plan: Plan) -> dict[str, Piece]:
    return laid_out(board.battle, plan.towns, plan.layout) if plan.towns else {town.id: town for town in board.towns()}


def laid_out_by(view: View, plan: Plan) -> View:
    """The view with the plan's own towns, if it lists any."""
    if not plan.towns:
        return view
    units = {unit: piece for unit, piece in view.pieces.items() if not piece.is_town}
    return replace(view, pieces=units | towns_for(view, plan))


def has_room(gun: Piece, others: Iterable[Piece]) -> bool:
    """A hex holds two ground units, and only one of them Large."""
    stack = [gun, *others]
    return len(stack) <= GROUND_STACK and sum(each.has(Ability.LARGE) for each in stack) <= 1


def sited_at(board: Board, sites: dict[str, Axial], at: Axial, besides: Piece) -> list[Piece]:
    return [board.pieces[gun] for gun, site in sites.items() if site == at and gun != besides.id]


def sites_for(board: Board, plan: Plan) -> dict[str, Axial]:
    """Guns with no order stay where a GM put them, or take the most central towns. One with no room is left out."""
    towns = [town.at for town in towns_for(board, plan).values()]
    central = sorted(towns, key=lambda at: sum(distance(at, other) for other in towns))
    sites = dict(plan.sites)
    for gun in sorted(board.guns(), key=lambda gun: gun.status is Status.WAITING):
        placed = [gun.at] if gun.status is Status.IN_PLAY and gun.at in towns else []
        roomy = (at for at in (*placed, *central) if has_room(gun, sited_at(board, sites, at, gun)))
        if gun.id not in sites and (site := next(roomy, None)):
            sites[gun.id] = site
    return sites


def prepared(board: Board, plan: Plan) -> dict[str, Piece]:
    """Every piece, once the ground is laid out by this plan."""
    guns = {gun: replace(board.pieces[gun], at=at, status=Status.IN_PLAY) for gun, at in sites_for(board, plan).items()}
    aircraft = {piece.id: piece for piece in board.pieces.values() if piece.flies}
    return aircraft | {gun.id: guns[gun.id] for gun in board.guns() if gun.id in guns} | towns_for(board, plan)
