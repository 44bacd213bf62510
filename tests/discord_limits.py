"""Discord's limits, including those that simcord does not enforce."""

import re

from bot.chat.posts import Button


def as_read(markdown):
    """Without Markdown's backslashes, and with a command's mention as code."""
    return re.sub(r"(?<!\\)<(/[\w -]+):\d+>", r"`\1`", markdown).replace("\\", "")


def units(text):
    return len(text.encode("utf-16-le")) // 2


def check_post(post):
    assert 0 < units(post.text) <= (4000 if post.card else 2000)
    assert units(post.detail) <= 4096
    beside = [item.beside for item in post.items if isinstance(item.beside, Button)]
    below = [button for item in post.items for button in item.below]
    buttons = [*beside, *below, *post.answers, *(button for row in post.button_rows for button in row)]
    ids = [str(button.signal) for button in (*buttons, *post.menus)]
    assert len(set(ids)) == len(ids)
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert all(0 < units(button.label) <= 80 for button in buttons)
    assert all(len(row) <= 5 for row in post.button_rows)
    assert len(post.uploads) <= 10
    if post.card:
        assert post.size <= 4000
        placed = [item.beside for item in post.items]
        files = len(post.illustrations[-3:]) + sum(each.name not in placed for each in (*post.drawings, *post.uploads))
        in_rows = 2 * len(post.menus) + sum(1 + len(row) for row in (post.answers, *post.button_rows) if row)
        assert 3 + files + in_rows + sum(item.components for item in post.items) <= 40
    else:
        assert not post.items
        assert len(post.menus) + len(post.button_rows) <= 5
    for menu in post.menus:
        values = [option.value for option in menu.options]
        assert 0 < len(set(values)) == len(values) <= 25
        assert all(0 < len(value) <= 100 for value in values)
    for upload in post.uploads:
        assert len(upload.data) <= 10 * 2**20
        if upload.name.endswith((".png", ".jpg", ".gif")):
            assert 0 < units(upload.alt_text) <= 1024


def check_choices(choices):
    assert len(choices) <= 25
    assert all(0 < units(choice["name"]) <= 100 and units(str(choice["value"])) <= 100 for choice in choices)


def command_size(payload):
    own = len(payload["name"]) + len(payload.get("description", ""))
    return own + sum(command_size(option) for option in payload.get("options", ()))
