"""The standard spelling of orders, and what standing orders mean in words."""

import re
from collections.abc import Iterable
from itertools import groupby

from engine.core.commands.words import key_of
from engine.core.reports.prose import listed
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.flight import COMPASS, Steps
from engine.games.air_war.model.intents import Intent, Task
from engine.games.air_war.model.plan import Act
from engine.geometry.hexes import Axial

_MISTAKEN = re.compile(r"(north|south)?(east|west)(ward|bound)?s?|[ns][ew]|(left|right|port|starboard)s?")
"""A town of such a name would be read as a facing or a step."""


def place_text(board: Board, at: Axial) -> str:
    """The name of the town there, or else the hex."""
    return target_text(board, board.battle.label(at))


def target_text(board: Board, target: str) -> str:
    """A town goes by its name, unless an order would read that as something else."""
    town = board.pieces.get(target)
    return town.name if town and town.is_town and _is_plain(town.name) else target


def _is_plain(name: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d_]{2,}(([ '’-]|\. )[^\W\d_]+)*", name)) and not _MISTAKEN.fullmatch(key_of(name))


def targets_text(board: Board, targets: Iterable[str]) -> str:
    return ", ".join(target_text(board, target) for target in targets)


def intent_text(board: Board, intent: Intent) -> str:
    return " then ".join(_stage_text(board, stage) for stage in intent.stages)


def _stage_text(board: Board, stage: Intent) -> str:
    words = [stage.task.value, targets_text(board, stage.targets)]
    if stage.task is Task.GO:
        words.append(place_text(board, stage.place))
    if stage.facing is not None:
        words.append(f"facing {COMPASS[stage.facing]}")
    if stage.route:
        words.append(", ".join(place_text(board, at) for at in stage.route))
    if stage.hexes:
        words.append(f"at {stage.hexes}")
    return " ".join(filter(None, words))


def act_text(board: Board, unit: str, act: Act) -> str:
    attack = f"attack {targets_text(board, act.targets)}" if act.targets else ""
    if act.steps is None:
        return f"{unit} {attack or 'hold fire'}"
    flight = f"fly {_steps_text(act.steps)}" if act.steps else "stay"
    return f"{unit} {attack} then {flight}" if attack else f"{unit} {flight}"


def _steps_text(steps: Steps) -> str:
    runs = ((step, len(list(run))) for step, run in groupby(steps))
    return ", ".join(f"{step.value} {length}" if length > 1 else step.value for step, length in runs)


def meaning_of(board: Board, intent: Intent) -> str:
    *earlier, last = intent.stages
    return ", then ".join([*(_passing(board, stage) for stage in earlier), _lasting(board, last)])


def _passing(board: Board, stage: Intent) -> str:
    """What a stage means when another follows it."""
    match stage.task:
        case Task.GO:
            return f"flies by {place_text(board, stage.place)}"
        case Task.BOMB:
            return f"bombs {_names(board, stage) or 'the handiest town'} once"
        case Task.CHASE:
            return f"goes for {_names(board, stage)} until that is shot down"
    return _lasting(board, stage)


def _lasting(board: Board, stage: Intent) -> str:
    names, is_single = _names(board, stage), len(stage.targets) == 1 and stage.targets[0] in board.pieces
    meanings = {
        Task.FREE: "picks its own targets",
        Task.GO: f"flies to {place_text(board, stage.place)}, and circles it",
        Task.PATROL: "flies from each of these to the next, round and round",
        Task.CHASE: f"goes for {names}" if is_single else "goes after the nearest enemy that fits",
        Task.BOMB: f"goes for {names}" if is_single else f"raids the handiest {f'of {names}' if names else 'town'}",
        Task.ESCORT: "stays close, and turns on what comes near",
        Task.FOLLOW: f"keeps station on {names}, and turns aside for nothing",
        Task.SHADOW: f"keeps about {stage.hexes} hexes from {names or 'the nearest enemy'}",
        Task.AVOID: f"flies away from {names or 'the nearest enemy'}",
        Task.DISENGAGE: "makes for the nearest edge",
        Task.WAIT: "is held back until its next order",
    }
    return meanings[stage.task]


def _names(board: Board, stage: Intent) -> str:
    return listed((board.pieces[each].name if each in board.pieces else each for each in stage.targets), "or")
