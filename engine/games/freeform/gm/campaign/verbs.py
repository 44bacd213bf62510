"""The edits for commanders and bookkeeping: what may be typed, and the function that each calls."""

from functools import partial

from engine.core.commands.notation import Slots
from engine.core.commands.slots.values import Name, Number
from engine.core.commands.verbs import Verb
from engine.games.freeform.gm.campaign import books, commanders
from engine.games.freeform.model.clock import USAGE
from engine.games.freeform.model.numbers import LARGEST
from engine.games.freeform.model.pieces import NEUTRAL
from engine.games.freeform.model.state import State

_NAME: Slots = {"name": Name(until=("of", "at", "under", "in"))}
_FACTORS: Slots = {"factor": Number("what it is multiplied by", 0, 10, whole=False)}
_AMOUNTS: Slots = {
    "amount": Number("the number", 0, LARGEST, whole=False),
    "signed": Number("the change", -LARGEST, LARGEST, whole=False, signed=True),
}
_NUMBER = (
    "number {units} {name:word} [{value:amount}|{more:signed}|none {gone=yes}] [,] "
    "[change ({change:signed}|{change:amount})] [,] [alert [at] {alert:amount}] [,] "
    "[(for|seen by) (gm {readers=gm}|owner {readers=owner}|(all|everyone) {readers=all})]"
)


def _commanders(state: State, line: str) -> list[str]:
    return [line.format(side) for side in state.armies if state.commander_of(side)]


def _numbers(state: State) -> list[str]:
    return [f"number {unit} supply 3 change -1 alert 1" for unit in list(state.counters)[:8]]


def _neutral_marches(state: State) -> list[str]:
    movers = (each for each in state.counters.values() if each.side == NEUTRAL and each.can_move)
    return [f"order {each.id} move to {state.board.name(state.board.middle)}" for each in movers]


ANY_TIME = (
    Verb(
        "commander",
        "commander {name} [(of|in) {side}] [at {place}] [under {superior:side}]",
        commanders.raise_commander,
        "puts a commander on the map. A new name is a new seat in that army",
        _NAME,
        partial(_commanders, line="commander Foy under {}"),
    ),
    Verb("superior", "superior {side} [is] {superior:side}", commanders.subordinate, "says whom he answers to"),
    Verb("transfer", "transfer {units} to {side}", commanders.transfer, "moves troops to another command"),
    Verb(
        "clock", "clock {text}", books.set_clock, f"is as in {USAGE}", offer=lambda _: ["clock 18:00, 2 hours a turn"]
    ),
    Verb(
        "ground",
        "ground {kind:word} [speed {speed:factor}] [,] [sight {sight:factor}] [,] [cover {cover:length}]",
        books.set_ground,
        "multiplies speed and sight in a terrain or at `night`; `cover` is how near a counter there is seen from",
        _FACTORS,
        lambda _: ["ground woods speed 0.5 cover 1", "ground road speed 2", "ground water speed 0"],
    ),
    Verb(
        "halts",
        "halts [on|at] (sight {when=sight}|meeting {when=meeting}|never {when=never})",
        books.set_halts,
        "or `meeting` or `never`: when an enemy stops a march",
        offer=lambda _: ["halts on sight", "halts on meeting"],
    ),
    Verb(
        "number",
        _NUMBER,
        books.set_number,
        "keeps one of your own, as in `number Hussars supply 6 change -1 alert 2 for owner`",
        _AMOUNTS,
        _numbers,
    ),
)
IN_PLAY = (
    *(
        Verb(
            verb,
            f"{verb} {{side}} [,] [[troops] to {{heir:side}}]",
            partial(commanders.fall, fate=fate),
            "takes a commander out; his troops go to his superior, or to another",
            offer=partial(_commanders, line=f"{verb} {{}}"),
        )
        for verb, fate in (("kill", "killed"), ("capture", "captured"))
    ),
    Verb(
        "replace",
        "replace {side} [(with|by) {name}] [at {place}]",
        commanders.replace_commander,
        "gives that player a new commander",
        _NAME,
        partial(_commanders, line="replace {} with Girard"),
    ),
    Verb(
        "order",
        "order {text}",
        books.order_neutrals,
        "gives a neutral counter a player's order",
        offer=_neutral_marches,
    ),
)
