"""The orders that set a policy and no task: what a section does under fire, and the commandant's own orders."""

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.hidden_enemy.model.tasks import Activity, Reaction
from engine.games.hidden_enemy.model.units import Section
from engine.games.hidden_enemy.orders import intents
from engine.games.hidden_enemy.orders.sequences import each_section, tasking
from engine.games.hidden_enemy.orders.slots import PlayerOrder


def react(reaction: Reaction, order: PlayerOrder) -> None:
    def give(section: Section) -> None:
        order.plan.reactions[section.id] = reaction
        if reaction is Reaction.RETURN_FIRE and order.plan.ordered(section).holds_fire:
            order.plan.holding_fire[section.id] = False

    each_section(order, give)


def other_reaction(order: PlayerOrder) -> None:
    options = (f"`{order.units[0]} {reaction.value}`" for reaction in Reaction)
    raise OrderError(
        f"There are only three things that a section can be told to do under fire: {listed(options, 'or')}."
    )


def hold_fire(order: PlayerOrder, *, holds: bool) -> None:
    """To hold fire also stops a volley that was ordered."""

    def give(section: Section) -> None:
        order.plan.holding_fire[section.id] = holds
        if holds and section.id not in order.memo and order.plan.ordered(section).task.verb is Activity.FIRE:
            order.plan.tasks.pop(section.id, None)

    each_section(order, give)


def carry(order: PlayerOrder, wounded: str = "", *, carries: bool) -> None:
    """It goes for all the wounded that a section comes upon, whichever are named."""
    each_section(order, lambda section: order.plan.carrying.update({section.id: carries}))


def bugle(order: PlayerOrder, *, on: bool = True) -> None:
    if _names_sections(order) and not order.position:
        raise OrderError(
            f"The bugle is the commandant's: `{order.view.setup.commandant.id} bugle {'on' if on else 'off'}`."
        )
    _address_commandant(order, must_stand=True)
    order.plan.bugle = on


def spare(order: PlayerOrder, accomplice: str, *, spares: bool) -> None:
    """A section that is told to shoot him may be meant to fire at him, so that is never taken for this."""
    if _names_sections(order) and not (spares and order.position):
        raise OrderError(
            f"What becomes of a prisoner is the commandant's order: `spare {accomplice}` or `shoot {accomplice}`."
        )
    _address_commandant(order, must_stand=False)
    order.plan.spare = spares


def _names_sections(order: PlayerOrder) -> bool:
    return bool(order.clauses[0].subject) and order.units != [order.view.setup.commandant.id]


def join(order: PlayerOrder, friend: str) -> None:
    """With no name, it is the commandant's order."""
    if order.clauses[0].subject is None:
        order.units = [order.view.setup.commandant.id]
    follow(order, friend)


def follow(order: PlayerOrder, friend: str, distance: float | None = None, direction: str = "") -> None:
    """The commandant does not follow a section, but joins it."""
    if order.units != [order.view.setup.commandant.id] or distance or direction:
        tasking(intents.follow)(order, friend=friend, distance=distance, direction=direction)
    elif friend not in order.view.sections:
        raise OrderError("Name the section that he is to join.")
    else:
        _address_commandant(order, must_stand=True)
        order.plan.joining = friend


def cancel(order: PlayerOrder) -> None:
    plan = order.plan
    for unit in order.units:
        for orders in (plan.tasks, plan.reactions, plan.carrying, plan.holding_fire):
            orders.pop(unit, None)
    if order.view.setup.commandant.id in order.units:
        plan.bugle, plan.joining, plan.spare = None, "", None


def _address_commandant(order: PlayerOrder, *, must_stand: bool) -> None:
    commandant = order.view.setup.commandant
    if commandant.id not in order.commanded:
        raise OrderError("That is for the commandant to say, and he is under another player's command.")
    if must_stand and not order.view.escort:
        raise OrderError(f"{commandant.leader} is out of the fight.")
    order.touched |= {commandant.id, *(order.units if len(order.clauses) > 1 else ())}
