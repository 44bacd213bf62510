"""`/help`, and the answer to a plain DM."""

from bot.chat.posts import Action, Button, ButtonStyle, Post, Signal


def button(label: str, action: Action, argument: str = "", style: ButtonStyle = ButtonStyle.SECONDARY) -> Button:
    """One that is about no game."""
    return Button(label, Signal(action, 0, 0, argument), style)


PLAY_NOW = button("Play now", Action.PLAY_NOW, style=ButtonStyle.SUCCESS)
FRIENDS = button("Start a game with friends", Action.FRIENDS, style=ButtonStyle.PRIMARY)
BROWSE = button("Browse the games", Action.BROWSE, "1")
BACK = button("Back", Action.HELP)

HELP = Post(
    "## Maproom\n"
    "Wargames with secret orders, played when it suits you. Maproom checks the orders, rolls the dice and draws "
    "the map.\n**Play now** is a five-minute battle against the computer, which shows you how. Only you see it.",
    "Games: `/game new` `/game find` `/games` `/campaign`\nOrders: `/orders` `/order` `/ready`\n"
    "Look up: `/map` `/unit` `/rules`",
    rows=[[PLAY_NOW, FRIENDS], [BROWSE, button("All commands", Action.COMMANDS)]],
    card=True,
)

POINTER = Post(
    "Maproom does not read messages, so nothing was saved. In a game, give orders with `/order` or open `/orders`. "
    "`/games` lists your games, and `/help` has the rest.",
    buttons=[PLAY_NOW, BROWSE],
)

COMMANDS = Post(
    """\
**To begin**
`/game new` opens a game in this channel. Press a Join button, or give a side to the computer with \
`/game computer`. The organiser then presses Start. `/force list` is where you bring units of your own.
`/campaign` is for battles in a row, with a force that lasts.

**Each phase**
`/order` adds orders, several at once if you separate them with `;`. Only you see the answer.
`/orders` shows your draft on a map. There you can tap orders in, take suggestions, or edit them all as text.
`/ready` commits them. It works even with no orders. The phase resolves when everyone is ready, or at the deadline.
The order `run on` skips quiet turns, if every side gives it. `/team` writes to your teammates.

**To look things up**
`/map` · `/unit` · `/odds` · `/log` · `/rules` · `/game status` · `/table` (in a browser)

**To fit it round your life**
`/games` lists your games. `/settings` has reminders, quiet hours and days away.
`/game pause`, `extend` and `rewind` need the others' consent. `/game leave` and `replace` change who plays.

**To find an opponent**
`/game find` · `/challenge` · `/league new` · `/game rate` · `/ladder` · `/record`

**With a game master**
`/ask` sends the GM a private question. `/gm view` opens the GM's desk. `/game appoint` names a GM, and \
`/gm assistant` adds another.

**To finish**
`/game concede` · `/game draw` · `/game end` · `/game export` (the record, with every die)

Commands work in a DM with the bot too. `/forget-me` deletes what Maproom keeps about you.""",
    buttons=[BACK],
)
