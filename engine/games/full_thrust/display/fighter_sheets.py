"""Fighter groups in words, for the roster and the record sheets."""

from engine.core.contract import Unit
from engine.core.reports.prose import counted, sentence
from engine.games.full_thrust.model.fittings import Fighters
from engine.games.full_thrust.model.fleet_book.fighters import full_endurance, main_move
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.units import FighterGroup
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.spelling import standing_orders

NAMES = {
    "standard": "fighters",
    "interceptor": "interceptors",
    "attack": "attack fighters",
    "torpedo": "torpedo fighters",
}
ROLES = {
    "standard": "Each throws a beam die at a ship, or a die in a dogfight.",
    "interceptor": "They cannot attack ships, and add 1 to each die in a dogfight.",
    "attack": "They add 1 to each die against ships, and kill only on a 6 in a dogfight.",
    "torpedo": "Once a sortie each throws a die at a ship, and 4+ does that much. They kill only on a 6 in a dogfight.",
}


def type_name(design: Fighters) -> str:
    extras = {"heavy": design.heavy, "fast": design.fast, "long-range": design.long_range}
    return " ".join([*(word for word, has in extras.items() if has), NAMES[design.type]])


def group_unit(view: View, group: FighterGroup) -> Unit:
    parts = [f"{group.strength} strong", *_status(view, group), *standing_orders(view, group.id)[:1]]
    return Unit(group.id, sentence(type_name(group.design)), group.side, " · ".join(parts))


def group_sheet(view: View, group: FighterGroup) -> list[str]:
    design, carrier = group.design, view.ships.get(group.carrier)
    title = f"{sentence(type_name(design))} ({group.id}) · {view.battle.fleets[group.side].name}"
    if group not in view.groups():
        return [title, "It is out of the battle."]
    lost, move = max(0, design.strength - group.strength), main_move(group)
    return [
        f"{title}, from {carrier.name}" if carrier else title,
        f"{'🔹' * group.strength}{'🟥' * lost} {counted(group.strength, 'fighter')}",
        sentence(" · ".join(_status(view, group))),
        f"Moves {move:g}″{'' if group.is_flying else ' as it launches'}. {ROLES[design.type]}",
        *(f"Standing order: `{order}`" for order in standing_orders(view, group.id)),
    ]


def _status(view: View, group: FighterGroup) -> list[str]:
    if group.is_flying:
        torpedoes = ["torpedoes spent"] * (group.design.type == "torpedo" and not group.has_torpedoes)
        return [f"at {place_text(group.at)}", f"endurance {group.endurance}/{full_endurance(group.design)}", *torpedoes]
    if group.ready_turn is None:
        return [f"aboard {group.carrier} for good"]
    return [f"aboard {group.carrier}, ready" + f" on turn {group.ready_turn}" * (group.ready_turn > view.turn)]
