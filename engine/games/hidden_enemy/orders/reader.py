"""Reads one order: the sections that it names, then one or more things for them to do."""

from engine.core.commands.orders import give_each
from engine.core.commands.words import Words, name_words
from engine.core.contract import Units
from engine.core.errors import OrderError
from engine.core.reports.prose import first_hint
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.units import Reaction, Section
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders import tasks
from engine.games.hidden_enemy.orders.names import names_of

_TASKS: dict[tasks.Reader, tuple[str, ...]] = {
    tasks.move: ("advance", "move", "go", "march", "forward", "pursue", "chase"),
    tasks.sneak: ("sneak", "creep", "crawl"),
    tasks.fall_back: ("fall back", "retreat", "withdraw"),
    tasks.hold: ("hold", "halt", "stop", "stay", "wait"),
    tasks.fire: ("fire", "shoot", "open fire"),
    tasks.assault: ("assault", "charge", "storm", "attack"),
    tasks.rally: ("rally",),
    tasks.tend: ("tend", "fetch", "rescue", "pick up"),
    tasks.summon: ("summon", "call for surrender", "demand surrender", "call on", "call"),
}
_READERS = {phrase: reader for reader, phrases in _TASKS.items() for phrase in phrases}
_REACTIONS = {reaction.value: reaction for reaction in Reaction}
_CARRYING = {"carry": True, "leave": False}
_COMMANDANTS = ("bugle", "join")
PHRASES = (*_READERS, *_REACTIONS, *_CARRYING, *_COMMANDANTS, "cancel")
_SPARING = {"spare": True, "shoot": False, "kill": False}
_FILLERS = ("to", "at", "the", "towards", "toward", "into", "in", "for", "square", "up")
_JOINERS = (",", "and")
ORDER_WORDS = {*PHRASES, *_FILLERS, *_JOINERS, *_SPARING, "all", "but", "on", "off", "run"}

Clause = tuple[str, list[str]]


def read_order(view: View, plan: Plan, words: Words, units: Units) -> set[str]:
    if (spare := _sparing(view, words.rest)) is not None:
        plan.spare = spare
        return _commandant(view, units)
    subject, clauses = _split(words.rest)
    if not clauses:
        hint = first_hint(subject[:8], PHRASES)
        raise OrderError(f"That holds no order.{hint} Name a section and what it does: `{_example(view)} advance`.")
    _refuse_contradictions(clauses)
    mine = [unit for unit in (*view.sections, view.setup.commandant.id) if units is None or unit in units]
    named = _subjects(view, subject, mine)
    if list(named) == [view.setup.commandant.id] or (not subject and clauses[0][0] in _COMMANDANTS):
        for clause in clauses:
            _order_commandant(view, plan, clause)
        return _commandant(view, units)
    if view.setup.commandant.id in named:
        raise OrderError("Give the commandant his orders on a line of their own.")
    return {unit for clause in clauses for unit in _order_sections(view, plan, named, clause)}


def _order_sections(view: View, plan: Plan, named: dict[str, bool], clause: Clause) -> list[str]:
    by_group = [unit for unit in named if named[unit]]
    return give_each(named, by_group, lambda unit: _order_section(view, plan, view.sections[unit], clause))


def _example(view: View) -> str:
    return next(iter(view.sections), view.setup.sections[0].id)


def _sparing(view: View, words: list[str]) -> bool | None:
    """It is read by the scenario's name for him, so that it says nothing of whether he is there."""
    villain, commandant = view.setup.enemy.accomplice, view.setup.commandant
    if words[0] in (commandant.id.lower(), *name_words(str(commandant.leader))):
        words = words[1:]
    if villain and words and tuple(words[1:]) in (name_words(villain.name), name_words(villain.id)):
        return _SPARING.get(words[0])
    return None


def _split(words: list[str]) -> tuple[list[str], list[Clause]]:
    """The words before the first verb, and each verb with its own."""
    subject: list[str] = []
    clauses: list[Clause] = []
    while words:
        phrase = next((text for length in (3, 2, 1) if (text := " ".join(words[:length])) in PHRASES), "")
        reader = _READERS.get(clauses[-1][0]) if clauses and not clauses[-1][1] else None
        is_padding = (reader and words[0] == "on") or (reader in (tasks.move, tasks.sneak) and phrase == "forward")
        if phrase and not is_padding:
            clauses.append((phrase, []))
        elif not clauses:
            subject.append(words[0])
        elif words[0] not in _FILLERS and not is_padding:
            clauses[-1][1].append(words[0])
        words = words[len(phrase.split()) or 1 :]
    for _, rest in clauses:
        while rest and rest[-1] in _JOINERS:
            rest.pop()
    return subject, clauses


def _refuse_contradictions(clauses: list[Clause]) -> None:
    phrases = [phrase for phrase, _ in clauses]
    if phrases[:2] == ["hold", "fire"]:
        raise OrderError("A halted section always fires if it can. One told to `sneak` or `press on` moves instead.")
    if "cancel" in phrases and clauses != [("cancel", [])]:
        raise OrderError("`cancel` stands alone, and takes back all of a unit's orders for this turn.")
    for kind in (_READERS, _REACTIONS, _CARRYING):
        if len(both := [phrase for phrase in phrases if phrase in kind]) > 1:
            raise OrderError(
                f"`{both[1]}` would undo `{both[0]}`, so give one. A marching section fires as it goes. "
                "Part the orders of different sections with `;`."
            )


def _subjects(view: View, words: list[str], mine: list[str]) -> dict[str, bool]:
    """Each, and whether it came as one of a group. An order that names nobody is for all the player's sections."""
    if not words:
        if not mine:
            raise OrderError("You have no section left in the field.")
        return dict.fromkeys([unit for unit in mine if unit in view.sections] or mine, True)
    found = names_of(view).select(words, mine)
    for each in found:
        if each.id not in mine:
            marker = view.marker(each.id)
            if marker and not isinstance(marker, Section):
                raise OrderError(f"Orders are for sections, not {marker.name}. Try `{_example(view)} advance`.")
            name = marker.name if marker else view.setup.commandant.leader
            raise OrderError(f"{name}: that is under another player's command.")
    return {each.id: each.by_group for each in found}


def _commandant(view: View, units: Units) -> set[str]:
    if units is not None and view.setup.commandant.id not in units:
        raise OrderError("That is for the commandant to say, and he is under another player's command.")
    return {view.setup.commandant.id}


def _order_section(view: View, plan: Plan, section: Section, clause: Clause) -> None:
    phrase, words = clause
    if phrase in _READERS:
        plan.tasks[section.id] = _READERS[phrase](view, section, words)
    elif phrase in _COMMANDANTS:
        raise OrderError(f"`{phrase}` is an order for the commandant, `{view.setup.commandant.id}`.")
    elif words != ["wounded"] * (phrase in _CARRYING):
        raise OrderError(f"Give just `{section.id} {phrase}{' wounded' * (phrase in _CARRYING)}`.")
    elif phrase in _CARRYING:
        plan.carrying[section.id] = _CARRYING[phrase]
    elif phrase in _REACTIONS:
        plan.reactions[section.id] = _REACTIONS[phrase]
    else:
        for orders in (plan.tasks, plan.reactions, plan.carrying):
            orders.pop(section.id, None)


def _order_commandant(view: View, plan: Plan, clause: Clause) -> None:
    (phrase, words), commandant = clause, view.setup.commandant
    if phrase == "cancel":
        plan.bugle, plan.joining, plan.spare = None, "", None
    elif not view.escort:
        raise OrderError(f"{commandant.leader} is out of the fight.")
    elif phrase == "bugle" and words in ([], ["on"], ["off"]):
        plan.bugle = words != ["off"]
    elif phrase == "join" and words and (unit := names_of(view).one(" ".join(words))) in view.sections:
        plan.joining = unit
    else:
        raise OrderError(
            f"{commandant.leader} goes where {view.escort.name} goes. His own orders are `{commandant.id} bugle on`, "
            f"`{commandant.id} bugle off` and `{commandant.id} join {_example(view)}`."
        )
