"""What each game's true state says of its units' health, and which viewers may know it. It reads no fact."""

from msgspec import Struct


class Body(Struct, frozen=True):
    id: str
    """As the viewer knows it."""
    side: str
    wounds: tuple[float, ...]
    """Measures that rise when it is hit."""
    is_lost: bool
    is_watched: bool = True
    """False if a change may be old news, found out only now."""


def bodies(match, state, viewer):
    """By true id, the units of which this viewer may know how they stand."""
    return _READERS[match.scenario.game](state, viewer, match.rules)


def _full_thrust(state, viewer, rules):
    ships = {
        unit: Body(unit, ship.side, (ship.damage, ship.armour_lost), bool(ship.fate) and ship.fate.name != "ESCAPED")
        for unit, ship in state.ships.items()
    }
    # A group that is lost in its hangar was hit by nobody.
    return ships | {
        unit: Body(unit, group.side, (-group.strength,) if group.strength else (), not group.strength)
        for unit, group in state.fighters.items()
    }


def _battletech(state, viewer, rules):
    return {
        unit: Body(unit, mech.side, (-mech.health,), mech.status == "destroyed")
        for unit, mech in state.mechs.items()
        if mech.side == viewer or mech.status != "hidden"
    }


def _air_war(state, viewer, rules):
    return {
        unit: Body(
            unit, piece.side, (piece.hits, piece.damaged and not piece.is_town), piece.status.name == "DESTROYED"
        )
        for unit, piece in state.pieces.items()
    }


def _brigade(state, viewer, rules):
    if viewer is None:
        return {}
    enemy = state.battle.enemy_of(viewer)
    known = ((viewer, state.forces[viewer].stands), (enemy, state.contacts[viewer]))
    return {
        unit: Body(piece.id, side, (piece.damage,), piece.is_dispersed, side == viewer or bool(piece.hurt))
        for side, pieces in known
        for unit, piece in pieces.items()
    }


def _hidden_enemy(state, viewer, rules):
    seen = {unit: group for unit, group in rules.view(state, viewer).groups.items() if group.kind.name != "SMOKE"}
    return {
        **{unit: Body(unit, state.side, (each.dead,), False) for unit, each in state.sections.items()},
        **{unit: Body(unit, state.side, (each.dead,), True) for unit, each in state.broken.items()},
        **{unit: Body(unit, "enemy", (-each.men,), False) for unit, each in seen.items()},
        **{unit: Body(unit, "enemy", (), True) for unit in state.scattered if unit in state.departed},
    }


def _tutorial(state, viewer, rules):
    gone = {"GR", "RI", "SC", "ZO", "JA", "PI"} - state.squads.keys()
    standing = {unit: Body(unit, squad.side, (-squad.strength,), False) for unit, squad in state.squads.items()}
    return standing | {unit: Body(unit, "", (), True) for unit in gone} if viewer else {}


_READERS = {
    "full-thrust": _full_thrust,
    "battletech": _battletech,
    "air-war": _air_war,
    "brigade": _brigade,
    "hidden-enemy": _hidden_enemy,
    "freeform": lambda state, viewer, rules: {},
    "tutorial": _tutorial,
}
