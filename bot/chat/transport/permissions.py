"""What the bot needs before it can post in a channel, and how to tell people to give it that."""

import discord

from engine.core.reports.prose import listed

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


def missing_permissions(interaction: discord.Interaction) -> str:
    """Reports are ordinary messages, which need permissions that the answers to commands do not."""
    has = interaction.app_permissions
    needed = {"View Channel": has.view_channel, "Attach Files": has.attach_files, "Embed Links": has.embed_links}
    if isinstance(interaction.channel, discord.Thread):
        needed["Send Messages in Threads"] = has.send_messages_in_threads
    else:
        needed["Send Messages"] = has.send_messages
    return listed(name for name, granted in needed.items() if not granted) if interaction.guild_id else ""


def is_bot_absent(interaction: discord.Interaction) -> bool:
    """A server can install the commands alone."""
    return interaction.guild_id is not None and interaction.client.get_guild(interaction.guild_id) is None


def how_to_let_in(interaction: discord.Interaction) -> str:
    """For a channel that refuses the bot although its permissions look right. Empty if the cause is not known."""
    if is_bot_absent(interaction):
        return (
            "This server has Maproom's commands but not its bot. Someone who manages the server must "
            f"[invite the bot](<{invite_link(interaction.client)}>)."
        )
    if isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private():
        bot = interaction.client.user
        return f"This thread is private, so add Maproom to it: send a message here that mentions {bot and bot.mention}."
    return ""
