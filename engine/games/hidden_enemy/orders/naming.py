"""The names that orders may use."""

from engine.core.names import Named, Names
from engine.games.hidden_enemy.state import Kind, View


def names_of(view: View) -> Names:
    named = []
    for section in view.sections.values():
        leaders = (text for leader in section.muster.leaders for text in (leader.name, str(leader)))
        groups = ("all", "everyone", "sections", *section.muster.groups, *leaders)
        named.append(Named(section.id, section.name, groups))
    commandant, chief = view.setup.commandant, view.chief
    named.append(Named(commandant.id, str(commandant.leader)))
    for group in view.groups.values():
        # Once smoke has been seen through, players go on calling it smoke.
        old_name = (f"smoke {group.id}",) * (group.kind is Kind.BAND)
        named.append(Named(group.id, group.name.removeprefix("the "), old_name))
    named += [Named(each.id, each.name) for each in view.wounded.values()]
    named += [Named(each.id, each.name, ("compound",) * (each is chief)) for each in view.quarries.values()]
    return Names(named)
