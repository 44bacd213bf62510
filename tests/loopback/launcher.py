"""Runs `maproom run` against the fake: python -m tests.loopback.launcher PORT [PYTHON TO RUN FIRST]"""

import socket
import sys
from contextlib import contextmanager
from unittest.mock import patch

import aiohttp
import discord
import yarl

HOST = "127.0.0.1"


@contextmanager
def pointed_at(port):
    look_up = socket.getaddrinfo

    def only_loopback(host, *more, **named):
        if host != HOST:
            raise socket.gaierror(f"Only the fake can be reached, not {host}.")
        return look_up(host, *more, **named)

    with (
        patch.object(discord.http.Route, "BASE", f"http://{HOST}:{port}"),
        patch.object(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{HOST}:{port}/gateway")),
        patch("socket.getaddrinfo", only_loopback),
        # With aiodns installed, aiohttp would not ask the socket module.
        patch("aiohttp.connector.DefaultResolver", aiohttp.ThreadedResolver),
    ):
        yield


if __name__ == "__main__":
    from bot.cli.main import main

    with pointed_at(sys.argv[1]):
        exec("\n".join(sys.argv[2:]), {})
        sys.argv[1:] = ["run"]
        main()
