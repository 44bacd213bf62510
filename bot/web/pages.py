"""Fills in the templates. Every value is escaped, so a person's words stay words."""

import re
from datetime import UTC, datetime
from functools import cache
from typing import Any

import jinja2
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from bot.store.desk import signature


def page(name: str, /, **values: Any) -> str:
    return _templates().get_template(f"{name}.html").render(values)


def parts(name: str, /, **values: Any) -> dict[str, str]:
    """Each block of a template, by the id of the element that it goes in."""
    template = _templates().get_template(f"{name}.html")
    return {block: "".join(fill(template.new_context(values))).strip() for block, fill in template.blocks.items()}


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("bot.web"),
        autoescape=True,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(
        coded=_coded, manual=_manual, moment=lambda at: datetime.fromtimestamp(at, UTC).isoformat()
    )
    templates.filters.update(get=lambda key, values: values[key])
    templates.globals.update(signature=signature)
    return templates


def _coded(text: object) -> Markup:
    """The engine puts orders and ids between backticks."""
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


def _manual(text: str) -> Markup:
    """Only for the games' own manuals."""
    return Markup(MarkdownIt("js-default").render(text))
