"""Registers the slash commands, if those that Discord has are not the same."""

from typing import Any

import discord

_OF_COMMAND = ("name", "type", "description")
"""Not its contexts or installs, of which discord.py 2.7 reads back the wrong ones."""
_OF_OPTION = ("required", "autocomplete", "choices", "value", "channel_types")
_BOUNDS = ("min_value", "max_value", "min_length", "max_length")
_COMPARED = (*_OF_COMMAND, "options", *_OF_OPTION, *_BOUNDS)


async def sync_if_changed(tree: discord.app_commands.CommandTree[discord.Client]) -> dict[str, int]:
    """Returns the id by which each command is mentioned. A subcommand has its group's."""
    registered = await tree.fetch_commands()
    ours = {command.name: _essence(command.to_dict(tree)) for command in tree.get_commands()}
    if {command.name: _essence(command.to_dict()) for command in registered} != ours:
        registered = await tree.sync()
    ids = {command.name: command.id for command in registered}
    usable = (each for each in tree.walk_commands() if isinstance(each, discord.app_commands.Command))
    return {each.qualified_name: ids[(each.root_parent or each).name] for each in usable}


def _essence(part: Any) -> Any:
    """Discord adds fields of its own, leaves out empty ones, and gives some numbers as text."""
    if isinstance(part, dict):
        kept = {key: _essence(part.get(key)) for key in _COMPARED}
        return {key: value for key, value in kept.items() if value}
    if isinstance(part, list):
        return [_essence(each) for each in part]
    return None if part is None or part is False else str(part)
