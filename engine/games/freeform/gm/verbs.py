"""The GM's edits: what may be typed, and the function that each calls."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from engine.core.commands.gm_language import EditLanguage, no_such_edit, score_verb
from engine.core.commands.slots.values import Number
from engine.core.commands.verbs import Verb
from engine.core.scenario.schema import MOST_TURNS
from engine.games.freeform.gm import damage, forces, messages, placement, score, terrain, visibility
from engine.games.freeform.gm.campaign import verbs as campaign
from engine.games.freeform.gm.paste.reader import Reader
from engine.games.freeform.gm.slots import SLOTS
from engine.games.freeform.model.state import State
from engine.games.freeform.scenario.schema import LONGEST_DELAY

_DETAILS = (
    "[sight [range] ({sight:length}|none {sight=0})] [speed ({speed:length}|none {speed=none})] "
    "[strength ({strength}|none {strength=none})] [facing ({facing}|none {facing=none})] "
    "[symbol {symbol:word}] [id {id:word}] [hidden {hidden=yes}] [public {public=yes}] [(named|label|called) {name}]"
)
_ADD = f"add {{side:owner}} [,] [{{label}}] at {{place}} [,] [with] {_DETAILS} [{{notes}}]"
_SET = f"(set|change) {{unit}} [,] {_DETAILS} [side {{side:owner}}] [{{notes}}]"
_AUDIENCE = "[to ({sides}|all|everyone)] [at {place}]"
_TURNS = {"turns": Number("the turns that a message takes", 0, LONGEST_DELAY, unit="turn", offer=(0, 1, 2))}
_LIMIT = {"turns": Number("the last turn", 1, MOST_TURNS, unit="turn")}

ANY_TIME = (
    Verb(
        "add",
        ("add {side:owner} {label} at {place}", _ADD),
        forces.add,
        "places a counter; then any of `symbol cavalry`, `id HU`, `sight 3`, `speed 2`, `strength 4`, `facing N`, "
        "`hidden`, `public`, `notes: TEXT`, `gm notes: TEXT`. A pasted list or spreadsheet adds many",
    ),
    Verb("set", ("set {unit} sight {sight:length}", _SET), forces.change, "or any detail of `add`, `label` or `side`"),
    Verb("set", "set {unit} (strength {strength}|side {side:owner})", forces.change),
    Verb("rename", "rename {unit} (to|as) {name}", forces.change, offer=lambda _: ()),
    Verb("notes", "notes {unit} [{text:words}]", partial(forces.write_notes, key="notes"), "is for its owner"),
    Verb("secret", "secret {unit} [{text:words}]", partial(forces.write_notes, key="gm_notes"), "is for the GM alone"),
    Verb(
        "move",
        (
            "move {unit} to {place} [facing {facing}]",
            "(move|put|place) {unit} [to|at|in|on] {place} [[facing] {facing}]",
        ),
        placement.move,
        "puts it there",
    ),
    Verb("turn", ("turn {unit} to {facing}", "(turn|face) {unit} [to] [face] {facing}"), placement.turn, "turns it"),
    Verb("damage", ("damage {unit} {n}", "damage {unit} by {n}"), damage.damage, "takes from its strength"),
    Verb("repair", ("repair {unit} [{n}]", "repair {unit} by {n}"), damage.repair, "gives strength back"),
    Verb("remove", ("remove {unit}", "delete {unit}"), forces.remove, "takes it off the map"),
    Verb(
        "reveal",
        ("reveal {unit} [to {sides}] [at {place}]", f"(reveal|show) {{unit}} {_AUDIENCE}", "reveal {unit} {sides}"),
        visibility.reveal,
        "shows it to everyone, or to those sides",
    ),
    Verb("hide", "hide {unit}", visibility.hide, "keeps it from all other sides at any range"),
    Verb("fog", "fog {unit}", visibility.fog, "undoes `hide` and `reveal`"),
    Verb(
        "terrain",
        "terrain {text}",
        terrain.paint,
        "paints a blank map, as in `terrain PLACES woods radius 1`; or `terrain undo`",
        offer=terrain.examples,
    ),
    Verb("marker", "marker {name:marker} at {place} [(for|to) {sides}]", terrain.mark, "names a place"),
    Verb("unmark", "unmark {text}", terrain.unmark, "takes away the marker of that name", offer=terrain.unmarkings),
    Verb("courier", "courier {turns}", messages.set_courier, "sets how long messages take", _TURNS),
    Verb("courier", "courier speed {length}", messages.set_courier_speed, "has them ride so far a turn instead"),
    Verb("command", "command range {length}", messages.set_command_range, "is how far orders go without a rider"),
    Verb(
        "turns",
        ("turns ({turns}|none)", "turn limit ({turns}|none)"),
        score.set_turn_limit,
        "sets the turn limit; `turns none` lifts it",
        _LIMIT,
        lambda state: [f"turns {min(state.turn_limit, MOST_TURNS)}"],
    ),
    *campaign.ANY_TIME,
    score_verb(lambda state: state.forces, lambda state, side: state.scores.get(side, 0), score.set_score),
)
IN_PLAY = (
    Verb("halt", "halt {unit}", placement.halt, "ends its march or standing order"),
    Verb("report", "report {unit} [to {sides}] [at {place}]", visibility.report, "gives them a ghost, true or false"),
    Verb("delay", "delay [message] {message} [[by] {turns:change} [turn]]", messages.delay, "holds a message up"),
    Verb("stop", "(stop|lose) [message] {message}", messages.stop, "stops a message for good"),
    Verb("hand", "hand [over] [message] {message} [over] to {side}", messages.hand_over, "gives it to another to read"),
    Verb("resume", "resume {units}", placement.resume, "lets those that an enemy halted finish their march"),
    Verb("repel", "repel {units}", placement.repel, "has them fall back from the enemy, and halt"),
    *campaign.IN_PLAY,
)
_LOBBY_ONLY = ("sides", "title", "briefing", "aim", "army", "grid", "scale")


def refusing(verbs: Sequence[str], why: str) -> list[Verb]:
    return [replace(no_such_edit(verb, why), help="") for verb in verbs]


_TOO_LATE = refusing(_LOBBY_ONLY, "That can be changed only in the lobby, before the game starts.")
EDITS = EditLanguage[State]((*ANY_TIME, *IN_PLAY, *_TOO_LATE), SLOTS)
FIRST_WORDS = {verb.name for verb in EDITS.grammar.verbs} | {"result", "put", "show", "delete", "change", "lose"}


def apply_edits(state: State, texts: Sequence[str], apply: Callable[[str], str]) -> list[str]:
    return Reader(state, apply, FIRST_WORDS).read(texts)
