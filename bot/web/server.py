"""The table's routes. Each request is authorised afresh by the referee."""

import asyncio
import socket
from functools import cache, partial
from importlib.resources import files
from mimetypes import guess_type

import msgspec
from aiohttp import web
from aiohttp.helpers import content_disposition_header

from bot.referee import passes
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import lookups as campaigns
from bot.referee.forces.views import saved
from bot.referee.play.chronicle import chronicle_for
from bot.referee.play.moments import moment_of, version_of
from bot.referee.rate_limits import RateLimit, RateLimits
from bot.referee.referee import Referee
from bot.review.report import html_report
from bot.store.passes import Pass
from bot.web import acts, campaign, looks
from bot.web.address import Address
from bot.web.asks import Act, Ask, Entry
from bot.web.guards import SEAT, OtherSeatError, add_headers, guard
from bot.web.live import Live
from bot.web.pages import page, parts
from bot.workers import Share, Size, pool, working_for
from engine import EngineError

COOKIE = "maproom"
GAME = r"/game/{game:[0-9]{1,15}}/"
MOST_BYTES = 2**20
TIME_TO_FINISH = 3


class Table:
    def __init__(self, referee: Referee, address: Address, *, is_local: bool = False) -> None:
        self.referee, self.address, self._is_local = referee, address, is_local
        self._limits, self._live = RateLimits(), Live()
        referee.on_change = self._live.changed
        self.app = web.Application(middlewares=[guard(address)], client_max_size=MOST_BYTES)
        self.app.on_response_prepare.append(add_headers)
        self.app.add_routes(
            [
                web.get("/static/{name}", _static),
                web.get(GAME, self._shell),
                web.get(f"{GAME}look/{{name:{'|'.join(looks.LOOKS)}}}", self._look),
                web.get(f"{GAME}live", self._follow),
                web.get(f"{GAME}report", self._report),
                web.get(f"{GAME}survivors", self._survivors),
                web.get(f"{GAME}picture/{{name}}", self._picture),
                web.get(f"{GAME}campaign", self._campaign),
                web.post(f"{GAME}campaign", self._refit),
                web.post(f"{GAME}enter", self._enter),
                web.post(f"{GAME}act", self._act),
                web.post(f"{GAME}revoke", self._revoke),
                *([] if is_local else [web.get("/", _front_door)]),
            ]
        )
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=TIME_TO_FINISH)

    async def start(self, listener: socket.socket | None = None) -> None:
        """Raises OSError if the port is taken."""
        await self._runner.setup()
        host, port = self.address.host, self.address.port
        await (web.SockSite(self._runner, listener) if listener else web.TCPSite(self._runner, host, port)).start()

    async def stop(self) -> None:
        self._live.close()
        await self._runner.cleanup()

    def seated(self, response: web.Response, game_id: int, token: str) -> web.Response:
        """With the session in a cookie that no script can read and no other site can send."""
        response.set_cookie(
            COOKIE,
            token,
            path=f"/game/{game_id}/",
            max_age=passes.SESSION_LASTS if token else 0,
            httponly=True,
            samesite="Strict",
            secure=self.address.is_secure,
        )
        return response

    async def _admit(self, request: web.Request, limit: RateLimit | None) -> tuple[Pass, Caller]:
        session, caller = await passes.admit(self.referee, game_of(request), request.cookies.get(COOKIE, ""))
        if request.headers.get(SEAT) not in (None, str(caller.user_id)):
            raise OtherSeatError
        working_for.set(Share(caller.channel_id, caller.guild_id, urgent=limit is not None))
        if limit:
            self._limits.take(session.user_id, limit, self.referee.now())
        return session, caller

    async def _shell(self, _: web.Request) -> web.Response:
        return html(page("table", is_local=self._is_local))

    async def _enter(self, request: web.Request) -> web.Response:
        token = msgspec.json.decode(await request.read(), type=Entry).token
        if link := self.referee.store.passes.find(token, self.referee.now()):
            self._limits.take(link.user_id, RateLimit.ENTRIES, self.referee.now())
        session = await passes.redeem(self.referee, game_of(request), token)
        return self.seated(web.json_response({}), game_of(request), session)

    async def _revoke(self, request: web.Request) -> web.Response:
        session, caller = await self._admit(request, RateLimit.TAPS)
        await passes.revoke(self.referee, msgspec.structs.replace(caller, user_id=session.user_id))
        return self.seated(web.json_response({}), session.game_id, "")

    async def _look(self, request: web.Request) -> web.Response:
        _, caller = await self._admit(request, RateLimit.LOOKS)
        name, ask = request.match_info["name"], msgspec.json.decode(request.query.get("ask", "{}"), type=Ask)
        look = await moment_of(self.referee, caller, ask.at, ask.side, whole=name in looks.OF_THE_WHOLE_GAME)
        body = await pool.run(looks.answer, looks.LOOKS[name], look, ask)
        return web.Response(body=body, headers={SEAT: str(caller.user_id)})

    async def _act(self, request: web.Request) -> web.Response:
        session, caller = await self._admit(request, RateLimit.TAPS)
        act = msgspec.json.decode(await request.read(), type=Act)
        if act.act == "talk":
            self._limits.take(session.user_id, RateLimit.TALK, self.referee.now())
        # A browser that goes away must not leave an action half done.
        lines = await asyncio.shield(acts.perform(self.referee, caller, act))
        return web.json_response({"parts": parts("done", lines=lines)})

    async def _follow(self, request: web.Request) -> web.StreamResponse:
        async def version() -> str:
            return await version_of(self.referee, (await self._admit(request, None))[1])

        session, _ = await self._admit(request, RateLimit.LOOKS)
        return await self._live.stream(request, session.game_id, session.user_id, version)

    async def _campaign(self, request: web.Request, fault: str = "", typed: str = "") -> web.Response:
        _, caller = await self._admit(request, RateLimit.LOOKS)
        view = await campaigns.look(self.referee, caller)
        return html(await pool.run(campaign.campaign_page, view, fault, typed, self._is_local))

    async def _refit(self, request: web.Request) -> web.Response:
        """Once the next battle has begun, whoever has a part in it is seated there."""
        _, caller = await self._admit(request, RateLimit.TAPS)
        form = {key: value for key, value in (await request.post()).items() if isinstance(value, str)}
        try:
            await asyncio.shield(campaign.perform(self.referee, caller, form))
        except (EngineError, RefusedError) as error:
            return await self._campaign(request, str(error), form.get("edit", ""))
        game = await campaigns.latest(self.referee, caller)
        if game.result or not (game.snapshot and (role := passes.role_in(game, caller.user_id))):
            return go_to(request.path)
        token = await passes.issue(self.referee, game.id, caller.user_id, role, is_link=False)
        return self.seated(go_to(f"/game/{game.id}/"), game.id, token)

    async def _picture(self, request: web.Request) -> web.Response:
        await self._admit(request, RateLimit.LOOKS)
        if not (data := self.referee.store.illustrations.named(name := request.match_info["name"])):
            raise web.HTTPNotFound
        return web.Response(body=data, content_type=guess_type(name)[0])

    async def _report(self, request: web.Request) -> web.Response:
        _, caller = await self._admit(request, RateLimit.RECORDS)
        report = await pool.run_as(Size.SLOW, partial(html_report, await chronicle_for(self.referee, caller)))
        name = f'attachment; filename="maproom-{caller.game_id}.html"'
        return web.Response(body=report, content_type="text/html", headers={"Content-Disposition": name})

    async def _survivors(self, request: web.Request) -> web.Response:
        _, caller = await self._admit(request, RateLimit.RECORDS)
        found = (await pool.run(await saved(self.referee, caller, request.query.get("side")))).files
        if not (file := next((each for each in found if each.name.endswith(request.query.get("type", ""))), None)):
            raise web.HTTPNotFound
        name = content_disposition_header("attachment", filename=file.name)
        return web.Response(body=file.data, headers={"Content-Disposition": name})


def game_of(request: web.Request) -> int:
    return int(request.match_info["game"])


def html(text: str, status: int = 200) -> web.Response:
    return web.Response(text=text, content_type="text/html", status=status)


def go_to(path: str) -> web.Response:
    return web.Response(status=303, headers={"Location": path})


async def _front_door(_: web.Request) -> web.Response:
    return html(page("front"))


async def _static(request: web.Request) -> web.Response:
    if (data := _static_files().get(name := request.match_info["name"])) is None:
        raise web.HTTPNotFound
    return web.Response(body=data, content_type=guess_type(name)[0])


@cache
def _static_files() -> dict[str, bytes]:
    """The finished game's report has the same viewer and look, so those files are its own."""
    folders = (files(package) / "static" for package in ("bot.review", "bot.web"))
    return {file.name: file.read_bytes() for folder in folders for file in folder.iterdir()}
