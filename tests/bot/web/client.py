"""The table on loopback, and a person at it with no browser."""

import asyncio
import html
import json
import re
from contextlib import asynccontextmanager

import aiohttp

from bot.cli.play import listen
from bot.referee.passes import Links
from bot.web.address import Address
from bot.web.local import Lobby
from bot.web.server import Table
from tests.desk import caller


class Served:
    def __init__(self, desk, origin, table):
        self.desk, self.origin, self.table, self.clients = desk, origin, table, []
        self.links = Links(desk.referee, origin)

    def stranger(self, game_id=1):
        self.clients.append(client := Client(f"{self.origin}/game/{game_id}/"))
        return client

    async def token_of(self, user_id, **more):
        return (await self.links.for_caller(caller(user_id, **more))).partition("#")[2]

    async def seat(self, user_id, **more):
        client = self.stranger()
        assert (await client.post("enter", token=await self.token_of(user_id, **more))).status == 200
        return client


@asynccontextmanager
async def serving(desk, *, is_local=False):
    listener = listen(0)
    table = Table(desk.referee, address := Address.local(listener.getsockname()[1]), is_local=is_local)
    if is_local:
        Lobby(table, None)
    await table.start(listener)
    served = Served(desk, address.origins[0], table)
    try:
        yield served
    finally:
        await asyncio.gather(*(client.session.close() for client in served.clients))
        await table.stop()


class Answer:
    def __init__(self, response, data):
        self.status, self.headers, self.data, self.url = response.status, response.headers, data, response.url

    def __getitem__(self, name):
        return json.loads(self.data.partition(b"\n")[0]).get(name)

    @property
    def html(self):
        return self["refusal"] or "\n".join(self["parts"].values())

    @property
    def text(self):
        return html.unescape(re.sub(r"<[^>]*>", "", self.html))

    @property
    def options(self):
        return [html.unescape(line) for line in re.findall(r'data-act="order" data-text="([^"]*)"', self.html)]


class Client:
    def __init__(self, base):
        self.base, self.origin = base, base.partition("/game/")[0]
        self.session = aiohttp.ClientSession(base, cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def send(self, method, path, headers=None, **more):
        headers = {"Origin": self.origin} if headers is None else headers
        async with self.session.request(method, path, headers=headers, **more) as response:
            return Answer(response, await response.read())

    async def post(self, path, **body):
        return await self.send("POST", path, json=body)

    async def look(self, name, **ask):
        return await self.send("GET", f"look/{name}", params={"ask": json.dumps(ask)})

    async def act(self, act, page=None, **more):
        """From a page that is up to date, unless one is given."""
        page = page or await self.look("state")
        return await self.post("act", act=act, step=page["step"], basis=page["basis"], **more)

    @asynccontextmanager
    async def following(self):
        """Gives a function that waits for the next event's data, or for a heartbeat's empty text."""
        async with self.session.get("live") as response:

            async def heard():
                async with asyncio.timeout(20):
                    while not (line := (await response.content.readline()).decode()).startswith(("data:", ":")):
                        assert line
                return line.partition(":")[2].strip()

            yield heard
