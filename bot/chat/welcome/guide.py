"""The lessons of a guided game: an order, the panel, Ready and the report, one at a time.

Each is worked out from the position, so that nothing is remembered and any order of taps makes sense.
"""

from bot.chat.layout.teaching import first_orders
from bot.chat.posts import Post, drawing_of
from bot.chat.text import plain
from bot.chat.welcome.help import BROWSE, FRIENDS
from bot.referee.views import PlayerView

NEXT_STEPS = [BROWSE, FRIENDS]
FAREWELL = (
    "That is all there is to it. **Rematch** swaps the sides. In a game with friends, each of you orders in your "
    "own time, and your report comes by DM."
)
_REPORT_LESSONS = [
    "🎓 **4 of 4 · Read the report.** The map shows who moved and fired, and the lines under it say what came of it. "
    "**Replay** plays the turn, and **Forces** shows the damage. Then press **My orders** for the next turn.",
    "💡 Standing orders last from turn to turn. If you like how it is going, just press **Ready**.",
    "💡 You can also type orders in your own words, with `/order`.",
]


def is_guided(view: PlayerView) -> bool:
    """A private game is, for a side to which its scenario gives first orders."""
    return view.is_private and view.side is not None and bool(view.scenario.side(view.side).first_orders)


def is_opening(view: PlayerView) -> bool:
    return is_guided(view) and bool(first_orders(view))


def opening(view: PlayerView) -> Post:
    side = view.scenario.side(view.side or "")
    return Post(
        f"**{plain(view.scenario.title)}** · you are {plain(side.name)}\n{plain(view.scenario.briefing)}",
        "🎓 **1 of 4 · Give an order.** The enemy gives theirs in secret at the same time. Tap one:",
        [drawing_of(view.viewpoint.scene(), view.picture)],
        first_orders(view),
        card=True,
    )


def panel_lesson(view: PlayerView) -> str:
    """Empty after the first turn, and in any other game."""
    if not is_opening(view):
        return ""
    ordered = {entry.unit for entry in view.viewpoint.entries()}
    if idle := [unit for unit in view.viewpoint.own_units() if unit.id not in ordered]:
        return (
            "🎓 **2 of 4 · Use the panel.** It draws your orders on the map, for your eyes only. Now give "
            f"**{plain(idle[0].name)}** one: press **Order 1**, or pick from the menus."
        )
    return "🎓 **3 of 4 · Press Ready.** Until then you can change anything. When all are ready, the turn is played."


def report_lesson(view: PlayerView) -> list[str]:
    return _REPORT_LESSONS[view.step - 2 : view.step - 1]
