"""A message, ready to be sent by any route."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import Struct, structs

import render
from bot.chat.text import CARD_LIMIT, CONTENT_LIMIT, EMBED_LIMIT, length, shortened
from engine import Scene
from engine.core.scene.diagram import Diagram

ALT_TEXT_LIMIT = 1024
ROW_LIMIT, MOST_UPLOADS = 5, 10


class Action(Enum):
    """The values are in the ids of buttons that outlive the bot's process, so they never change."""

    JOIN = "join"
    COMPUTER = "computer"
    START = "start"
    ORDERS = "orders"
    EDIT = "edit"
    REWRITE = "rewrite"
    OVERWRITE = "overwrite"
    SUGGEST = "suggest"
    CLEAR = "clear"
    READY = "ready"
    UNREADY = "unready"
    CONFIRM = "confirm"
    MAP = "map"
    LOG = "log"
    EXPORT = "export"
    CONCEDE = "concede"
    END = "end"
    AGREE = "agree"
    DECLINE = "decline"
    PICK = "pick"
    TAKE_BACK = "take back"
    DELEGATE = "delegate"
    SINCE = "since"
    REPORT = "report"
    FORGET = "forget"
    REVOKE = "revoke"
    STATUS = "status"
    FORCES = "forces"
    FORCE = "force"
    FORCE_FORM = "force form"
    FORCE_TEXT = "force text"
    SURVIVORS = "survivors"
    REPLAY = "replay"
    DETAILS = "details"
    REMATCH = "rematch"
    WHICH_GAME = "which game"
    HELP = "help"
    COMMANDS = "commands"
    PLAY_NOW = "play now"
    FIRST_ORDER = "first order"
    FRIENDS = "friends"
    BROWSE = "browse"
    SCENARIO = "scenario"
    OPEN_LOBBY = "open lobby"
    PLAY_COMPUTER = "play computer"
    CAMPAIGN = "campaign"
    CAMPAIGNS = "campaigns"
    OPEN_ENDED = "open ended"
    NEXT_BATTLE = "next battle"
    CAMPAIGN_AGAIN = "campaign again"
    STORY = "story"
    CHAPTER = "chapter"
    ROSTER = "roster"
    ENLIST = "enlist"
    REFIT = "refit"
    BUY = "buy"
    GIVE = "give"
    UNDO_REFIT = "undo refit"
    USUAL_REFIT = "usual refit"
    REFITTED = "refitted"
    SERVE = "serve"
    DECLINE_POST = "decline post"
    ASSIST = "assist"
    TALK = "talk"
    TALKED = "talked"
    RATE = "rate"
    FIND = "find"
    ACCEPT = "accept"
    CALL_OFF = "call off"
    LADDER = "ladder"
    LEAGUE = "league"
    LEAGUE_TABLE = "league table"
    DESK = "gm desk"
    SEE_AS = "gm see as"
    RECORD = "gm record"
    APPROVE = "gm approve"
    UNDO = "gm undo"
    MARK_READY = "gm ready"
    SEND_BACK = "gm send back"
    CANCEL = "gm cancel"
    HOW_TO_EDIT = "gm how to edit"
    OPEN_EDITS = "gm open edits"
    EDITS = "gm edits"
    NARRATE = "gm narrate"
    NARRATION = "gm narration"
    OPEN_SCRIPT = "gm open script"
    SCRIPT = "gm script"
    RULE = "gm rule"
    SECTION = "gm section"
    AMEND = "gm amend"
    AMENDMENT = "gm amendment"
    QUESTION = "gm question"
    REPLY = "gm reply"
    ANSWER = "gm answer"


class Signal(Struct, frozen=True):
    """All that a button or a form remembers. It is the component's id."""

    action: Action
    game_id: int
    step: int
    argument: str = ""

    def __str__(self) -> str:
        return f"maproom:{self.action.value}:{self.game_id}:{self.step}:{self.argument}"

    @classmethod
    def parse(cls, custom_id: str) -> "Signal":
        """Raises ValueError for an id that is not one of ours."""
        _, action, game_id, step, argument = custom_id.split(":", 4)
        return cls(Action(action), int(game_id), int(step), argument)


class ButtonStyle(Enum):
    """By discord.py's names. Layouts run in the workers, which are smaller for not importing that."""

    PRIMARY = "primary"
    SECONDARY = "secondary"
    SUCCESS = "success"
    DANGER = "danger"


class Button(Struct, frozen=True):
    label: str
    signal: Signal
    style: ButtonStyle = ButtonStyle.SECONDARY
    disabled: bool = False


class Option(Struct, frozen=True):
    label: str
    value: str
    description: str = ""


class Menu(Struct, frozen=True):
    prompt: str
    signal: Signal
    options: list[Option]
    selected: str = ""
    """The value that is shown as chosen, or several, one to a line."""
    most: int = 1
    """How many of its options may be chosen at once."""


class Upload(Struct, frozen=True):
    name: str
    data: bytes
    alt_text: str | None = None


class Drawing(Struct, frozen=True):
    """A picture that is still to be drawn, so that a message can go without it if that costs too much."""

    name: str
    draw: Callable[[], bytes]
    alt_text: str


class Item(Struct, frozen=True):
    """A paragraph of a card, with a button beside it, or one of the card's pictures by its name."""

    text: str
    beside: Button | str = ""
    below: list[Button] = []

    @property
    def components(self) -> int:
        return (3 if self.beside else 1) + (1 + len(self.below) if self.below else 0)


class Post(Struct, frozen=True):
    """A card shows, from the top: pictures, text, detail, items, menus, rows, buttons."""

    text: str
    detail: str = ""
    """Longer text, in an embed unless this is a card."""
    drawings: list[Drawing] = []
    buttons: list[Button] = []
    pings: list[int] = []
    menus: list[Menu] = []
    uploads: list[Upload] = []
    rows: list[list[Button]] = []
    """Buttons that belong together, up to five in a row."""
    card: bool = False
    """Laid out with Components V2. Its push notification has no words, so a note or reminder should not be one."""
    items: list[Item] = []
    """Only a card has them, after its detail."""
    illustrations: list[str] = []
    """The names of pictures from the GM, which are attached as it is sent."""
    link: str = ""
    """Its reader's own way in to the table."""
    answers: list[Button] = []
    """One row of a card's buttons that comes straight after its words, before the menus."""

    @property
    def size(self) -> int:
        """Of all its text."""
        return sum(map(length, (self.text, self.detail, *(item.text for item in self.items))))

    @property
    def fits(self) -> bool:
        if self.card:
            return self.size <= CARD_LIMIT
        return length(self.text) <= CONTENT_LIMIT and length(self.detail) <= EMBED_LIMIT

    @property
    def button_rows(self) -> list[list[Button]]:
        wrapped = (self.buttons[at : at + ROW_LIMIT] for at in range(0, len(self.buttons), ROW_LIMIT))
        return [*filter(None, self.rows), *wrapped]


class Form(Struct, frozen=True):
    title: str
    label: str
    text: str = ""
    hint: str = ""
    limit: int = 4000
    basis: str = ""
    """A token of what its text will replace, to tell whether that has changed meanwhile."""
    second: "Form | None" = None
    """Another box, below the first."""
    takes_files: bool = False
    """In place of text."""


def drawing_of(scene: Scene | Diagram, picture: bytes | None = None) -> Drawing:
    alt_text = shortened(scene.alt_text, ALT_TEXT_LIMIT)
    if isinstance(scene, Diagram):
        return Drawing("sheet.png", partial(render.png, scene), alt_text)
    if picture:
        return Drawing("map.jpg", partial(render.jpeg, scene, picture), alt_text)
    return Drawing("map.png", partial(render.png, scene), alt_text)


def zipped(name: str, uploads: list[Upload]) -> Upload:
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for upload in uploads:
            archive.writestr(upload.name, upload.data)
    return Upload(name, packed.getvalue())


def reworded(post: Post, change: Callable[[str], str]) -> Post:
    items = [structs.replace(item, text=change(item.text)) for item in post.items]
    return structs.replace(post, text=change(post.text), detail=change(post.detail), items=items)


def with_warning(post: Post, warning: str) -> Post:
    limit = CARD_LIMIT - post.size + length(post.text) if post.card else CONTENT_LIMIT
    return structs.replace(post, text=shortened(f"{warning}\n{post.text}", limit))


def lightened(post: Post) -> Post:
    """Without its largest file."""
    largest = max(post.uploads, key=lambda upload: len(upload.data))
    post = with_warning(post, f"-# `{largest.name}` is larger than Discord allows here.")
    return structs.replace(post, uploads=[upload for upload in post.uploads if upload is not largest])
