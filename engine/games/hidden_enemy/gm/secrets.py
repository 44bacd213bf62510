"""What only the GM is shown: the enemy's secrets, and its orders drawn on the true map."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.reports.prose import counted, listed
from engine.core.scene.maps import Line, Scene, Stroke
from engine.games.hidden_enemy.display.map import ENEMY, draw
from engine.games.hidden_enemy.display.sheets import strength
from engine.games.hidden_enemy.gm.enemy_orders import commanded, described
from engine.games.hidden_enemy.gm.settings import next_contact
from engine.games.hidden_enemy.model.enemy_deck import RANKS
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.tasks import Command
from engine.games.hidden_enemy.rules.enemy.concealment import lying_in_wait
from engine.games.hidden_enemy.rules.enemy.gm_orders import command_for, route_for
from engine.games.hidden_enemy.secrecy import unveiled
from engine.geometry.table import Box


def secrets(state: State) -> list[str]:
    kept, villain, ground = state.secrets, state.setup.enemy.accomplice, state.ground
    lines = [f"{unit} will {described(state, command)}." for unit, command in _standing_orders(state).items()]
    lines.append("The bot plays every other enemy." if lines else "The bot plays every enemy: `order` takes one over.")
    lines += [
        f"In ambush: {each.name} (`{each.id}`), {strength(each)}, in {ground.describe(each.at)}."
        for each in kept.ambushes.values()
    ]
    lines += [f"{each.alias} has been seen, and is now {each.id}." for each in state.groups.values() if each.alias]
    lines += [f"Off the table: {each.name} (`{each.id}`), {strength(each)}." for each in state.reserves.values()]
    lines += [
        f"Random contacts are {'on' if kept.deals_contacts else 'off'}. {next_contact(state)}".strip(),
        f"Hearts left: {listed(RANKS[card] for card in kept.hearts) or 'none'}.",
        f"The pool: {counted(state.pool, 'man', 'men')} yet to appear.",
        f"{state.chief.name} has a nerve of {kept.nerve} of 3, and began with a bodyguard of {kept.guard}.",
    ]
    if villain:
        nerve = kept.accomplice_nerve
        lines.append(f"{villain.name} has a nerve of {nerve} of 3." if nerve else f"{villain.name} is not there.")
    return lines


def _standing_orders(state: State) -> dict[str, Command]:
    orders = {}
    for unit, group in commanded(state).items():
        command = command_for(state, group) if group else state.secrets.commands.get(unit)
        if group and not command and unit in state.secrets.ambushes:
            command = lying_in_wait(group)
        if command:
            orders[unit] = command
    return orders


def true_scene(state: State) -> Scene:
    scene = draw(unveiled(state), Plan(), None)
    if state.is_over or not (lines := tuple(_order_lines(state))):
        return scene
    box = scene.focus
    focus = Box.around([(box.left, box.bottom), (box.right, box.top), *(at for line in lines for at in line.points)])
    return replace(scene, focus=focus, lines=(*scene.lines, *lines), key=(*scene.key, (Stroke.PLAN, "ordered")))


def _order_lines(state: State) -> Iterator[Line]:
    for unit, command in _standing_orders(state).items():
        marker, target = state.all_groups.get(unit) or state.fugitives.get(unit), state.sections.get(command.target)
        if marker and len(route := route_for(state, marker, command)) > 1:
            yield Line(tuple(route), ENEMY, Stroke.PLAN)
        elif marker and target:
            yield Line((marker.at, target.at), ENEMY, Stroke.PLAN)
