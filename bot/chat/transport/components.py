"""A Post's menus and buttons as Discord's components, and for a card its pictures and text too."""

from collections.abc import Iterator
from typing import Any

import discord
from discord import ui

from bot.chat.posts import Button, Item, Menu, Post, Upload
from bot.chat.text import CARD_LIMIT, length, shortened

OPTION_LIMIT, MOST_COMPONENTS, MOST_ROWS = 100, 40, 5
_PICTURES = (".png", ".jpg", ".gif")


def view_of(post: Post) -> ui.View | ui.LayoutView | None:
    rows: list[list[ui.Item[Any]]] = [[_button(each) for each in post.answers]] if post.answers else []
    rows += [[_select(menu)] for menu in post.menus]
    rows += [[_button(each) for each in row] for row in post.button_rows]
    if post.link:
        _add_link(post, rows)
    view: ui.View | ui.LayoutView
    if post.card:
        view = ui.LayoutView(timeout=None)
        for part in (*_card(post), *(ui.ActionRow(*row) for row in rows)):
            view.add_item(part)
    elif rows:
        view = ui.View(timeout=None)
        for number, row in enumerate(rows):
            for part in row:
                part.row = number
                view.add_item(part)
    else:
        return None
    # A stopped view is not kept in memory. Clicks are routed by their ids alone.
    view.stop()
    return view


def _add_link(post: Post, rows: list[list[ui.Item[Any]]]) -> None:
    """In a row of its own, if the message has room for one."""
    used = 3 + len(post.uploads) + sum(item.components for item in post.items) + sum(1 + len(row) for row in rows)
    if used + 2 <= MOST_COMPONENTS if post.card else len(rows) < MOST_ROWS:
        rows.append([ui.Button(label="Open the table", url=post.link)])


def _card(post: Post) -> Iterator[ui.Item[Any]]:
    """Discord shows only those of a card's files that a component names."""
    pictures = {upload.name: upload for upload in post.uploads if upload.name.endswith(_PICTURES)}
    placed = [item.beside for item in post.items]
    # Pictures that share a gallery are cropped, so each has its own, and all but the first come after the text.
    galleries = [_gallery(picture) for name, picture in pictures.items() if name not in placed]
    yield from galleries[:1]
    yield ui.TextDisplay(post.text)
    if post.detail:
        yield ui.Separator()
        yield ui.TextDisplay(shortened(post.detail, CARD_LIMIT - post.size + length(post.detail)))
    for item in post.items:
        yield _section(item, pictures)
        if item.below:
            yield ui.ActionRow(*map(_button, item.below))
    yield from galleries[1:]
    yield from (ui.File(_link(upload)) for upload in post.uploads if upload.name not in pictures)


def _gallery(picture: Upload) -> ui.Item[Any]:
    return ui.MediaGallery(discord.MediaGalleryItem(_link(picture), description=picture.alt_text))


def _section(item: Item, pictures: dict[str, Upload]) -> ui.Item[Any]:
    if isinstance(item.beside, Button):
        return ui.Section(item.text, accessory=_button(item.beside))
    if picture := pictures.get(item.beside):
        return ui.Section(item.text, accessory=ui.Thumbnail(_link(picture), description=picture.alt_text))
    return ui.TextDisplay(item.text)


def _link(upload: Upload) -> str:
    return f"attachment://{upload.name}"


def _select(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=shortened(" ".join(option.label.split()), OPTION_LIMIT),
            value=option.value,
            description=shortened(option.description.replace("`", ""), OPTION_LIMIT) or None,
            default=option.value in menu.selected.split("\n"),
        )
        for option in menu.options
    ]
    most = min(menu.most, len(options))
    return ui.Select(custom_id=str(menu.signal), placeholder=menu.prompt, options=options, max_values=most)


def _button(button: Button) -> ui.Button[Any]:
    style = discord.ButtonStyle[button.style.value]
    return ui.Button(label=button.label, custom_id=str(button.signal), style=style, disabled=button.disabled)
