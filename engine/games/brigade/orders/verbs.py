"""Brigade's orders. Where two read the same words as well, the first wins."""

from copy import copy
from functools import partial

from engine.core.commands import phrases
from engine.core.commands.language import Language
from engine.core.commands.shared import RosterSlots
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError
from engine.games.brigade.model.force import Mission, Task
from engine.games.brigade.orders import fire, fire_wordings, intents, missions, move_wordings, movement
from engine.games.brigade.orders.glossary import GLOSSARY
from engine.games.brigade.orders.slots import SLOTS
from engine.games.brigade.orders.targets import NOUNS, Command
from engine.games.brigade.orders.units import cancel, roster

MOST_PLACES = 320
"""In all of a side's new routes, which are read again whenever its draft changes."""
_LEADER = {"friend": RosterSlots(frozenset(NOUNS)).by_name["friends"]}
_UNOFFERED_ROUTE = copy(SLOTS["route"])
_UNOFFERED_ROUTE.names = ""
"""For a company, `withdraw to` is the same as `move`, so it is not offered for a place on the map."""

VERBS = (
    Verb("deploy", move_wordings.DEPLOY, movement.deploy_at, "starts there, in the first turn", menu="deploy"),
    Verb("attack", move_wordings.ATTACK, missions.attack, "goes there and presses on", menu="move", kind="move"),
    Verb(
        "withdraw to", move_wordings.WITHDRAW_TO, missions.withdraw, slots={"route": _UNOFFERED_ROUTE}, kind="mission"
    ),
    Verb("move", move_wordings.MOVE, movement.move, "goes there, and halts on a new contact", menu="move"),
    Verb("head", move_wordings.HEAD, movement.head, "goes so far that way", kind="move"),
    Verb("withdraw", move_wordings.WITHDRAW, missions.withdraw, "makes for its own edge", kind="mission"),
    Verb(
        "press on", move_wordings.PRESS_ON, movement.press_on, "does not halt on contact", menu="move", after_stop=True
    ),
    Verb("halt", phrases.HOLD, movement.halt, "drops its route", kind="move"),
    Verb("close", move_wordings.CLOSE_WITH, intents.close_with, "closes on a contact", menu="move", kind="move"),
    Verb("avoid", move_wordings.AVOID, intents.avoid, "backs off from a contact", menu="move", kind="move"),
    Verb("keep", move_wordings.KEEP_RANGE, intents.keep_range, "keeps that range", menu="move", kind="move"),
    Verb("follow", move_wordings.FOLLOW, intents.follow, "follows a friend", _LEADER, menu="move", kind="move"),
    Verb("patrol", move_wordings.PATROL, intents.patrol, "goes round and round", menu="move", kind="move"),
    Verb("take cover", move_wordings.TAKE_COVER, intents.take_cover, "makes for the nearest wood or town", kind="move"),
    Verb("face", move_wordings.FACE, movement.face, "faces that way once stopped", menu="face", after_stop=True),
    Verb(
        "mount", move_wordings.MOUNT, partial(movement.ride, rides=True), "takes its infantry aboard", after_stop=True
    ),
    Verb(
        "dismount",
        move_wordings.DISMOUNT,
        partial(movement.ride, rides=False),
        "puts it down",
        kind="mount",
        after_stop=True,
    ),
    Verb(
        "mission",
        move_wordings.MISSION,
        missions.set_mission,
        "changes a battalion's mission",
        menu="mission",
        after_stop=True,
    ),
    Verb("dig in", move_wordings.DIG_IN, missions.dig_in_at, kind="mission"),
    Verb(
        "defend",
        move_wordings.DEFEND,
        partial(missions.set_mission, mission=Mission.DEFEND),
        menu="mission",
        kind="mission",
        after_stop=True,
    ),
    Verb(
        "screen",
        move_wordings.SCREEN,
        partial(missions.set_mission, mission=Mission.SCREEN),
        menu="mission",
        kind="mission",
    ),
    Verb("fire within", fire_wordings.FIRE_WITHIN, fire.open_fire, "lays an ambush", kind="fire"),
    Verb("fire at will", fire_wordings.FIRE_AT_WILL, fire.open_fire, "fires on anything in range", kind="fire"),
    Verb(
        "hold fire",
        fire_wordings.HOLD_FIRE,
        partial(fire.open_fire, reach=0),
        "stays silent",
        kind="fire",
        after_stop=True,
    ),
    Verb("target", fire_wordings.TARGET, fire.target, "prefers those targets", menu="target"),
    Verb("fire", fire_wordings.FIRE_AT, fire.fire_at, "prefers them, and opens fire", menu="fire"),
    Verb("mortars", fire_wordings.MORTARS, fire.mortars, "sets what the mortars do for it"),
    Verb(
        "smoke", fire_wordings.GUNS_FOR, fire.guns_for, "spends an HQ's guns on a company", menu="fires", kind="shell"
    ),
    Verb("priority", fire_wordings.PRIORITY, fire.give_priority, "takes the side's extra Fires die", menu="priority"),
    Verb("shell off", fire_wordings.GUNS_OFF, partial(fire.strike, task=Task.OFF), "calls for no fire", kind="shell"),
    Verb("shell", fire_wordings.SHELL, partial(fire.strike, task=Task.SHELL), "calls for artillery", menu="fires"),
    Verb(
        "air", fire_wordings.AIR, partial(fire.strike, task=Task.AIR), "calls for aircraft", menu="fires", kind="shell"
    ),
)


def _check(order: Command) -> None:
    """An order such as `defend C4` or `dismount at C4` holds a move, which a second would undo."""
    moves = [each for each in order.clauses if each.kind == "move" or "route" in each.values]
    if len(moves) > 1:
        raise OrderError("That gives two moves, and the second would undo the first. Join them into one route.")
    names = {each.verb.name for each in order.clauses}
    if "attack" in names and names & {"defend", "screen", "dig in", "withdraw", "withdraw to"}:
        raise OrderError("That gives two missions, and a battalion has one at a time. Give one of them.")
    if moves and sum(len(move.route) for move in order.plan.moves.values()) > MOST_PLACES:
        raise OrderError(f"One turn's routes may have {MOST_PLACES} places in all.")


LANGUAGE = Language(VERBS, SLOTS, roster=roster, cancel=cancel, check=_check, nouns=NOUNS, glossary=GLOSSARY)
