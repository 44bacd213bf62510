"""A message, ready to be sent by any route."""

from enum import Enum
from io import BytesIO
from typing import Any

import discord
from msgspec import Struct, structs

import render
from bot.chat.text import CONTENT_LIMIT, shortened
from engine import Scene
from engine.core.scene.diagram import Diagram

ALT_TEXT_LIMIT = 1024
OPTION_LIMIT = 100
EMBED_COLOUR = 0x2E3A5A


class Action(Enum):
    """The values are in the ids of buttons that outlive the bot's process, so they never change."""

    JOIN = "join"
    COMPUTER = "computer"
    START = "start"
    ORDERS = "orders"
    EDIT = "edit"
    REWRITE = "rewrite"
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
    SINCE = "since"
    REPORT = "report"
    FORGET = "forget"
    SERVE = "serve"
    DESK = "gm desk"
    SEE_AS = "gm see as"
    RECORD = "gm record"
    APPROVE = "gm approve"
    UNDO = "gm undo"
    SEND_BACK = "gm send back"
    CANCEL = "gm cancel"
    HOW_TO_EDIT = "gm how to edit"
    OPEN_EDITS = "gm open edits"
    EDITS = "gm edits"
    NARRATE = "gm narrate"
    NARRATION = "gm narration"
    AMEND = "gm amend"
    AMENDMENT = "gm amendment"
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


class Button(Struct, frozen=True):
    label: str
    signal: Signal
    style: discord.ButtonStyle = discord.ButtonStyle.secondary


class Option(Struct, frozen=True):
    label: str
    value: str
    description: str = ""


class Menu(Struct, frozen=True):
    prompt: str
    signal: Signal
    options: list[Option]
    selected: str = ""


class Upload(Struct, frozen=True):
    name: str
    data: bytes
    alt_text: str | None = None


class Post(Struct, frozen=True):
    text: str
    detail: str = ""
    """Longer text, in an embed."""
    uploads: list[Upload] = []
    buttons: list[Button] = []
    pings: list[int] = []
    menus: list[Menu] = []


class Form(Struct, frozen=True):
    title: str
    label: str
    text: str = ""
    hint: str = ""
    limit: int = 4000


def map_upload(scene: Scene | Diagram, picture: bytes | None = None) -> Upload:
    alt_text = shortened(scene.alt_text, ALT_TEXT_LIMIT)
    if isinstance(scene, Diagram):
        return Upload("sheet.png", render.png(scene), alt_text)
    if picture:
        return Upload("map.jpg", render.jpeg(scene, picture), alt_text)
    return Upload("map.png", render.png(scene), alt_text)


def lightened(post: Post) -> Post:
    """Without its largest file."""
    largest = max(post.uploads, key=lambda upload: len(upload.data))
    text = shortened(f"-# `{largest.name}` is larger than Discord allows here.\n{post.text}", CONTENT_LIMIT)
    return structs.replace(post, text=text, uploads=[upload for upload in post.uploads if upload is not largest])


def send_arguments(post: Post, *, editing: bool = False) -> dict[str, Any]:
    """For an edit, what the post lacks is named too, so that it is taken off the old message."""
    files = [discord.File(BytesIO(upload.data), upload.name, description=upload.alt_text) for upload in post.uploads]
    arguments = {
        "content": post.text,
        "embeds": [discord.Embed(description=post.detail, colour=EMBED_COLOUR)] if post.detail else [],
        "attachments" if editing else "files": files,
        "view": _view(post) if post.buttons else None,
    }
    pinged = [discord.Object(user_id) for user_id in post.pings]
    mentions = discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=pinged)
    return {name: value for name, value in arguments.items() if value or editing} | {"allowed_mentions": mentions}


def _view(post: Post) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for menu in post.menus:
        options = [
            discord.SelectOption(
                label=shortened(" ".join(option.label.split()), OPTION_LIMIT),
                value=option.value,
                description=shortened(option.description.replace("`", ""), OPTION_LIMIT) or None,
                default=option.value == menu.selected,
            )
            for option in menu.options
        ]
        view.add_item(discord.ui.Select(custom_id=str(menu.signal), placeholder=menu.prompt, options=options))
    for button in post.buttons:
        view.add_item(discord.ui.Button(label=button.label, custom_id=str(button.signal), style=button.style))
    # A stopped view is not kept in memory. Clicks are routed by their ids alone.
    view.stop()
    return view
