"""The words of orders."""

from engine.core.commands.names import LIST_WORDS

MOVE = ("move", "moves", "go", "goes", "march", "marches", "advance", "ride", "sail", "fly", "to")
HOLD = ("hold", "holds", "halt", "stop", "stay")
FACE = ("face", "faces", "facing", "turn")
CANCEL = ("cancel",)
VERBS = MOVE + HOLD + FACE + CANCEL

THEN = (",", "then", "and", "to")
SIDE_WORDS = ("side", "all", "everyone", "gm", "orders", "order")
MESSAGE_WORDS = ("to", "message", "messages", "tell", "send")
RUNNING_WORDS = ("run", "wake")
"""They begin orders that every game shares."""

ORDER_WORDS = frozenset((*VERBS, *THEN, *SIDE_WORDS, *MESSAGE_WORDS, *RUNNING_WORDS, *LIST_WORDS, "via"))
