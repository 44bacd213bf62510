"""`/help`, and the answer to a plain DM."""

from bot.chat.posts import Action, Button, ButtonStyle, Post, Signal


def button(label: str, action: Action, argument: str = "", style: ButtonStyle = ButtonStyle.SECONDARY) -> Button:
    """One that is about no game."""
    return Button(label, Signal(action, 0, 0, argument), style)


PLAY_NOW = button("Play now", Action.PLAY_NOW, style=ButtonStyle.SUCCESS)
FRIENDS = button("Start a game with friends", Action.FRIENDS, style=ButtonStyle.PRIMARY)
BROWSE = button("Browse the games", Action.BROWSE, "1")
CAMPAIGNS = button("Campaigns", Action.CAMPAIGNS)
BACK = button("Back", Action.HELP)

HELP = Post(
    "## Maproom\n"
    "Wargames with secret orders, played when it suits you. Maproom checks the orders, rolls the dice and draws "
    "the map.\n**Play now** is a five-minute battle against the computer, which shows you how. Only you see it.",
    "Games: `/game new` `/games`\nYour own units: `/force list`\nOrders: `/orders` `/order` `/ready`\n"
    "Look up: `/map` `/unit` `/rules`",
    rows=[
        [PLAY_NOW, FRIENDS],
        [BROWSE, CAMPAIGNS],
        [button("Find an opponent", Action.FIND, "0"), button("All commands", Action.COMMANDS)],
    ],
    card=True,
)

POINTER = Post(
    "Maproom does not read messages, so nothing was saved. In a game, give orders with `/order` or open `/orders`. "
    "`/games` lists your games, and `/help` has the rest.",
    buttons=[PLAY_NOW, BROWSE],
)

COMMANDS = Post(
    """\
**Begin** `/game new` `/game computer` `/campaign`
**Your own units** `/force list` `/force upload` `/force save`
**Each phase** `/orders` by taps, or `/order` in words, and then `/ready`
**Look up** `/map` `/unit` `/odds` `/log` `/rules` `/game status` `/table`
**Talk** `/team` `/ask` `/roll`
**Opponents** `/game find` `/challenge` `/league new` `/game rate` `/ladder` `/record`
**Your time** `/games` `/settings` `/game pause` `/game extend` `/game leave`
**Game master** `/game appoint` `/gm view`
**Finish** `/game concede` `/game draw` `/game end` `/game export`
-# They work in a DM with the bot too. `/forget-me` deletes what Maproom keeps about you.""",
    buttons=[BACK],
)
