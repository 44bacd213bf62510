"""The least JSON that discord.py accepts for each thing."""

from pathlib import Path
from typing import NamedTuple

import discord

BOT = 900
SEND = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True, embed_links=True
).value
TEXT, DM, THREAD, PRIVATE_THREAD = 0, 1, 11, 12
_OPTION_TYPES = {str: 3, int: 4, bool: 5, type(Path()): 11}


class Channel(NamedTuple):
    id: int
    guild_id: int | None
    type: int = TEXT


def user(user_id):
    return {"id": user_id, "username": f"user{user_id}", "discriminator": "0", "avatar": None, "bot": user_id == BOT}


def application():
    blanks = dict.fromkeys(("description", "icon", "verify_key", "bot_public", "bot_require_code_grant"))
    return {"id": BOT, "name": "Maproom", "owner": user(1), "flags": 0, **blanks}


def member(user_id, roles=()):
    return {"user": user(user_id), "roles": list(roles), "flags": 0, "permissions": SEND}


def role(role_id, permissions):
    return {"id": role_id, "name": "role", "permissions": permissions}


def channel(place, *, allow=0, locked=False):
    payload = {"id": place.id, "guild_id": place.guild_id, "type": place.type, "name": f"war{place.id}"}
    if place.type in (THREAD, PRIVATE_THREAD):
        times = {"auto_archive_duration": 60, "archive_timestamp": "2027-01-01T00:00:00+00:00"}
        counts = {"parent_id": 1, "owner_id": 1, "message_count": 0, "member_count": 0}
        return payload | counts | {"thread_metadata": {"archived": locked, "locked": locked, **times}}
    return payload | {"position": 0, "permission_overwrites": [{"id": BOT, "type": 1, "allow": allow, "deny": 0}]}


def guild(guild_id, channels):
    return {
        "id": guild_id,
        "name": "club",
        "roles": [role(guild_id, 0)],
        "members": [member(BOT)],
        "channels": [channel(each) for each in channels if each.type == TEXT],
        "threads": [channel(each) for each in channels if each.type == THREAD],
    }


def message(message_id, channel_id, flags=0):
    return {"id": message_id, "channel_id": channel_id, "type": 0, "content": "", "author": user(BOT), "flags": flags}


def command(name, options, focused=None):
    given = [
        {
            "name": key,
            "type": _OPTION_TYPES[type(value)],
            "value": str(value) if isinstance(value, Path) else value,
            "focused": key == focused,
        }
        for key, value in options.items()
    ]
    top, _, sub = name.partition(" ")
    return {"id": 1, "name": top, "type": 1, "options": [{"name": sub, "type": 1, "options": given}] if sub else given}


def interaction(number, kind, user_id, place, data):
    who = {"guild_id": place.guild_id, "member": member(user_id)} if place.guild_id else {"user": user(user_id)}
    return {
        "id": number,
        "token": f"interaction-token-{number}",
        "type": kind,
        "data": data,
        "version": 1,
        "application_id": BOT,
        "attachment_size_limit": 10 * 2**20,
        "app_permissions": SEND,
        "channel": channel(place),
        **who,
    }
