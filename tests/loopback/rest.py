"""The REST routes that the bot uses."""

import time
from collections import Counter, defaultdict

import msgspec
from aiohttp import web

from tests.discord_limits import as_read
from tests.loopback import payloads
from tests.loopback.payloads import DM, Channel
from tests.loopback.refusals import RateLimits, error, reply

TOKEN = "loopback.token.of-the-bot"
DEFERRALS = (5, 6)


class Message(msgspec.Struct):
    id: int
    channel: Channel
    body: dict
    """As the bot sent it, without the files' bytes."""
    at: float = msgspec.field(default_factory=time.perf_counter)

    @property
    def text(self):
        parts = [self.body.get("content") or "", *(embed["description"] for embed in self.body.get("embeds") or ())]
        parts += [each["content"] for each in _within(self.body) if "content" in each]
        return as_read("\n".join(filter(None, parts)))

    @property
    def buttons(self):
        return {each["label"]: each.get("custom_id") or each["url"] for each in _within(self.body) if "label" in each}


def _within(part):
    """Its components at every depth."""
    for each in [*(part.get("components") or ()), *filter(None, [part.get("accessory")])]:
        yield each
        yield from _within(each)


class Rest:
    def __init__(self, new_id, rate_limits):
        self._new_id = new_id
        self._limits = RateLimits() if rate_limits else None
        self._nonces = {}
        self.channels, self.guilds, self.direct, self.commands = {}, {}, {}, []
        self.messages = defaultdict(list)
        """By channel id."""
        self.asked = {}
        """The channel and the future answer of each interaction that has had none."""
        self.faults = []
        self.requests = Counter()
        """By method, path and the answer's status. Answers to interactions that succeed are not counted."""
        self.bodies = None
        """If it is a list, the method, path and body of each request."""
        self.shards, self.files = 1, {}
        self.repeats = 0
        """Messages dropped for their nonce."""

    def routes(self):
        return [
            web.get("/users/@me", self._me),
            web.get("/gateway/bot", self._gateway),
            web.get("/files/{name}", self._file),
            web.get("/oauth2/applications/@me", self._application),
            web.route("*", "/applications/{app}/commands", self._commands),
            web.post("/users/@me/channels", self._open_dm),
            web.post("/channels/{id}/messages", self._send),
            web.post("/interactions/{id}/interaction-token-{token}/callback", self._acknowledge),
            web.post("/webhooks/{app}/interaction-token-{token}", self._follow_up),
            web.patch("/webhooks/{app}/interaction-token-{token}/messages/@original", self._follow_up),
        ]

    @web.middleware
    async def with_faults(self, request, handler):
        if await request.read() and self.bodies is not None:
            self.bodies.append((request.method, request.path, await _body(request)))
        fault = next((each for each in self.faults if each.times and each.path in request.path), None)
        if fault:
            fault.times -= 1
        response = await handler(request) if not fault or fault.after else None
        response = error(fault.status, fault.code, fault.retry_after) if fault else response
        if fault and fault.headers:
            response.headers.pop("Via")
            response.headers.update(fault.headers)
        if fault or "token" not in request.match_info:
            self.requests[request.method, request.path, response.status] += 1
        return response

    def dm_of(self, user_id):
        if user_id not in self.direct:
            self.direct[user_id] = channel = Channel(self._new_id(), None, DM)
            self.channels[channel.id] = channel
        return self.direct[user_id]

    async def _me(self, request):
        return reply(payloads.user(payloads.BOT)) if request.headers["Authorization"] == f"Bot {TOKEN}" else error(401)

    async def _gateway(self, request):
        return reply({"url": f"ws://{request.host}/gateway", "shards": self.shards, "session_start_limit": {}})

    async def _file(self, request):
        return web.Response(body=self.files[request.match_info["name"]])

    async def _application(self, request):
        return reply(payloads.application())

    async def _commands(self, request):
        if request.method == "PUT":
            self.commands = [each | {"id": 1, "application_id": payloads.BOT} for each in await _body(request)]
        return reply(self.commands)

    async def _open_dm(self, request):
        user_id = int((await _body(request))["recipient_id"])
        return reply({"id": self.dm_of(user_id).id, "type": DM, "recipients": [payloads.user(user_id)]})

    async def _send(self, request):
        channel, body = self.channels.get(int(request.match_info["id"])), await _body(request)
        if channel is None:
            return error(404, 10003)
        if channel.guild_id and channel.guild_id not in self.guilds:
            return error(403, 50001)
        if len(body["nonce"]) > 25 or len(body.get("content") or "") > 2000:
            return error(400, 50035)
        if self._limits and (refusal := self._limits.refusal(channel.id)) is not None:
            return refusal
        if body.get("enforce_nonce") and body["nonce"] in self._nonces:
            self.repeats += 1
        else:
            self.messages[channel.id].append(message := Message(self._new_id(), channel, body))
            self._nonces[body["nonce"]] = message.id
        headers = self._limits and self._limits.headers(channel.id)
        return reply(payloads.message(self._nonces[body["nonce"]], channel.id), headers=headers)

    async def _acknowledge(self, request):
        body = await _body(request)
        if body["type"] not in DEFERRALS:
            self._answer(request, body["data"])
        return reply({"interaction": {"id": request.match_info["id"]}})

    async def _follow_up(self, request):
        self._answer(request, await _body(request))
        return reply(payloads.message(self._new_id(), 1))

    def _answer(self, request, body):
        channel, answer = self.asked.pop(int(request.match_info["token"]), (None, None))
        if answer and not answer.done():
            answer.set_result(Message(self._new_id(), channel, body))


async def _body(request):
    data = await request.read()
    if request.content_type.startswith("multipart/"):
        # The JSON is the first part, and the files after it are not needed.
        start = data.index(b"\r\n\r\n") + 4
        data = data[start : data.index(b"\r\n--", start)]
    return msgspec.json.decode(data)
