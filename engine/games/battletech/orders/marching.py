"""Reads movement orders."""

from msgspec.structs import replace

from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.games.battletech.model.board import GRID, label
from engine.games.battletech.model.mech import Mode
from engine.games.battletech.model.movement.forecast import entry_hexes
from engine.games.battletech.model.plan import STAY, Move
from engine.games.battletech.model.view import Step
from engine.games.battletech.orders import hiding, shooting
from engine.games.battletech.orders.order import Order
from engine.games.battletech.orders.places import take_direction
from engine.games.battletech.orders.vocabulary import STEP_LETTERS, STEP_WORDS, is_step, verb_of

MAX_STEPS = 40
WESTWARD = (4, 5)
_STILL = ("still", "put", "position", "here", "prone", "down")
_MODES = {mode.value: mode for mode in (Mode.WALK, Mode.RUN, Mode.JUMP)}


def read_move(order: Order) -> None:
    words, unit = order.words, order.mech.id
    verb = words.accept("walk", "run", "jump", "go", "move", "march", "turn")
    move = Move(_MODES.get(verb))
    if _exits(words):
        _keep(order, _leaving(order, move))
        return
    if verb == "turn" and words and not is_step(words.peek()):
        words.accept("to")
        words.accept("face", "facing")
        move = replace(move, facing=take_direction(words))
    elif words.peek() in ("to", "into", "hex") or GRID.parse(words.peek()) or verb == "jump":
        move = replace(move, to=order.hex(), facing=order.facing())
    elif is_step(words.peek()):
        move = replace(move, steps=_steps(words))
    elif verb in ("", "turn") or words.peek() in ("facing", "face"):
        move = replace(move, facing=order.facing())
    move = replace(move, drop=_drops(words))
    if move == Move(move.mode):
        raise OrderError(f"Say where, as in `{unit} walk to 0805 facing N`, or give steps, as in `{unit} walk FFRF`.")
    if move.drop and move.mode is Mode.JUMP:
        raise OrderError("A 'Mech cannot drop prone at the end of a jump.")
    if move.steps and words.peek() in ("facing", "face"):
        raise OrderError("Steps set the facing themselves: add L or R to turn, or name a hex with `to`.")
    _keep(order, move)


def read_stay(order: Order) -> None:
    words, verb = order.words, order.words.take()
    if words.accept("fire") or (order.view.step is Step.COMBAT and verb == "hold"):
        shooting.hold_fire(order)
    elif words.accept("hidden") or (order.is_hidden and not order.plan.appear):
        words.accept(*_STILL)
        hiding.stay_hidden(order)
    elif words.accept(*_STILL) or verb not in ("stand", "get"):
        facing = order.facing()
        _keep(order, STAY if facing is None else Move(facing=facing))
    else:
        if not words.accept("up") and verb == "get":
            raise OrderError(f"Did you mean `{order.mech.id} get up`?")
        facing = order.facing()
        words.take_while((",", "and", "then").__contains__)
        if facing is None and verb_of(words.peek()) in ("move", "ram"):
            (read_move if verb_of(words.peek()) == "move" else read_ram)(order)
            move = order.plan.moves[order.mech.id]
            if order.mech.prone and not (move.is_route or move.ram or move.steps.strip("LR")):
                turned = (order.mech.facing + move.steps.count("R") - move.steps.count("L")) % 6
                _keep(order, Move(facing=turned if move.facing is None else move.facing, rise=True))
        else:
            _keep(order, Move(facing=facing, rise=order.mech.prone))


def read_ram(order: Order) -> None:
    is_dfa, phrase = order.words.take() in ("dfa", "death"), order.phrase()
    cut = next((place for place, word in enumerate(phrase) if is_step(word) or word in ("by", "via")), len(phrase))
    target, rest = order.enemy(phrase[:cut]), Words(" ".join(phrase[cut:]))
    rest.accept("by", "via")
    steps = "" if is_dfa else _steps(rest)
    if rest:
        raise OrderError(
            f"“{rest.peek()}” makes no sense there. A charge may list its steps: `charge {target.id} by FFRFF`."
        )
    _keep(order, Move(Mode.JUMP if is_dfa else None, steps=steps, ram=target.id))


def read_entry(order: Order) -> None:
    mech, places = order.mech, entry_hexes(order.view)
    order.words.take()
    if not mech.entering or order.view.step is not Step.PREPARE:
        raise OrderError(f"{mech.name} does not come on from the edge now.")
    place, facing = order.hex(), order.facing()
    if place not in places or facing not in (None, *WESTWARD):
        raise OrderError(
            f"{mech.name} enters from {label(places[0])} to {label(places[-1])}, facing NW or SW. "
            f"Try `{mech.id} enter {label(min(places, key=lambda each: abs(each[1] - place[1])))}`."
        )
    if other := next((unit for unit, (at, _) in order.plan.entries.items() if at == place and unit != mech.id), None):
        raise OrderError(f"{order.view.mechs[other].name} enters at {label(place)}. Give each 'Mech its own hex.")
    usual = mech.facing if mech.facing in WESTWARD else WESTWARD[-1]
    order.plan.entries[mech.id] = place, usual if facing is None else facing


def _exits(words: Words) -> bool:
    if words.rest[:2] == ["to", "the"]:
        del words.rest[1]
    if words.rest[:2] == ["to", "exit"]:
        words.take()
    if is_leaving := bool(words.accept("exit", "leave", "off")):
        words.take_while(("the", "map", "north").__contains__)
    return is_leaving


def _leaving(order: Order, move: Move) -> Move:
    way_out = order.view.battle.breakthrough
    if not way_out or way_out.side != order.mech.side:
        raise OrderError(f"{order.mech.name} may not leave the map in this battle.")
    return replace(move, exit=True)


def _steps(words: Words) -> str:
    steps = ""
    while is_step(words.peek()):
        word = words.take()
        if found := STEP_LETTERS.fullmatch(word):
            letters, times = found[1].upper(), int(found[2] or 1)
        else:
            letters, times = STEP_WORDS[word], words.whole_number("the steps") if is_number(words.peek()) else 1
            words.accept("hex", "hexes")
        if times < 1 or len(steps) + len(letters) + times - 1 > MAX_STEPS:
            raise OrderError(f"Give from 1 to {MAX_STEPS} steps.")
        steps += letters + letters[-1] * (times - 1)
        joined = next((n for n, each in enumerate(words.rest) if each not in (",", "and", "then", "turn")), 0)
        if is_step(words.rest[joined] if words else ""):
            del words.rest[:joined]
    if is_number(words.peek()):
        raise OrderError("Join a number to the step that it repeats: `F3 R F2`.")
    return steps


def _drops(words: Words) -> bool:
    if words.rest[1:2] == ["drop"]:
        words.accept(",", "and", "then")
    dropping = bool(words.accept("drop"))
    return bool(words.accept("prone")) or dropping


def _keep(order: Order, move: Move) -> None:
    view, mech, moves = order.view, order.mech, order.plan.moves
    if view.step is Step.COMBAT:
        raise OrderError(f"Movement is over for this turn. Now {mech.name} can `fire`, `twist`, `punch` or `kick`.")
    if order.is_hidden:
        hiding.appear(order)
        if move.mode in (Mode.RUN, Mode.JUMP) or move.ram:
            raise OrderError(f"{mech.name} may only walk as it appears.")
    elif view.step is Step.MOVE:
        due = view.activations[view.activation][1]
        if mech.now.moved or mech.is_immobile:
            raise OrderError(f"{mech.name} {'has moved already' if mech.now.moved else 'cannot move'} this turn.")
        if len(others := [unit for unit in moves if unit != mech.id]) >= due:
            raise OrderError(
                f"You move only {due} now, and have chosen {', '.join(others)}. Give `{others[0]} cancel` first."
            )
    if move.ram and any(other.ram == move.ram for unit, other in moves.items() if unit != mech.id):
        raise OrderError(
            f"{view.mechs[move.ram].name} can be the target of only one charge or death from above a turn."
        )
    moves.pop(mech.id, None)
    moves[mech.id] = move
