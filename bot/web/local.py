"""The pages of `maproom play`: choosing a game, saved games, and the curtain between two players at one screen."""

import base64
import binascii
import math
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from aiohttp import web
from msgspec import structs

import render
from bot.referee import passes
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import review
from bot.referee.lobby import opening, uploads
from bot.referee.referee import NoSuchGameError
from bot.referee.views import PlayerView, view_of
from bot.review.showcase import catalogue, facts_of, sample_scene
from bot.store.desk import GM
from bot.store.records import TimeLimit
from bot.web.pages import page
from bot.web.server import GAME, MOST_BYTES, Table, game_of, go_to, html
from bot.web.set_up import Files, Words, offers_for, read_source, scenario_from
from bot.workers import OverBudgetError, Size, pool
from engine import EngineError, File, Scenario
from engine.core.campaign import wording
from engine.core.campaign.catalogue import built_in_campaign, campaigns, titles
from engine.core.campaign.plan import Plan
from engine.core.campaign.state import Campaign
from engine.core.computer.advice import LEVELS, REGULAR
from engine.core.registry import rules_for
from engine.core.scenario.catalogue import built_in
from engine.geometry.table import Box

GM_ID = 100
"""The players are numbered from 1, in the order of their sides."""
MOST_LISTED = 60
POSTER = (1200, 750)


class Lobby:
    def __init__(self, table: Table, first: File | None) -> None:
        """With `first`, the front page sets that scenario up."""
        self._table, self._referee, self._first = table, table.referee, first
        self._posters: dict[str, bytes] = {}
        table.app.add_routes(
            [
                web.get("/", self._front),
                web.get("/games", self._home),
                web.get("/new/{name}", self._built_in),
                web.get("/poster/{name}", self._poster),
                web.post("/open", self._open),
                web.post("/start", self._start),
                web.get(f"{GAME}curtain", self._curtain),
                web.post(f"{GAME}sit", self._sit),
                web.post(f"{GAME}delete", self._delete),
            ]
        )

    async def _front(self, request: web.Request) -> web.Response:
        return await self._set_up(self._first) if self._first else await self._home(request)

    async def _home(self, _: web.Request | None, fault: str = "") -> web.Response:
        games = [await self._referee.load(each) for each in self._referee.store.games.latest(MOST_LISTED)]
        # A campaign is listed by its latest battle.
        latest = {game.campaign_id or game.id: game for game in games[::-1] if game.snapshot}
        saved = [view_of(game, None) for game in sorted(latest.values(), key=lambda game: -game.id)]
        load = self._referee.store.campaigns.load
        within = {view.game_id: load(view.campaign_id).plan.title for view in saved if view.campaign_id}
        offered = [(name, each.title, each.pitch, facts_of(each)) for name, each in catalogue().items()]
        plans = [(name, each.title, each.pitch, wording.facts_of(each)) for name, each in campaigns().items()]
        refits = {game.campaign_id for game in games if game.is_refit}
        return html(page("home", offered=offered, plans=plans, refits=refits, saved=saved, within=within, fault=fault))

    async def _built_in(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) not in (*catalogue(), *titles()):
            raise web.HTTPNotFound
        return await self._set_up(built_in_campaign(name) or built_in(name))

    async def _poster(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) not in (*catalogue(), *titles()):
            raise web.HTTPNotFound
        if name not in self._posters:
            self._posters[name] = await pool.run(_draw_poster, name)
        return web.Response(body=self._posters[name], content_type="image/png")

    async def _open(self, request: web.Request) -> web.Response:
        try:
            file = next(iter((await _form_of(request))[1].get("file", ())), None)
        except (EngineError, RefusedError) as error:
            return await self._home(request, str(error))
        if file and uploads.is_picture(file.name):
            return await self._home(request, "That is a picture. Choose a game that takes one, and give it there.")
        return await self._set_up(file) if file else await self._home(request, "Choose a scenario file first.")

    async def _set_up(self, file: File, words: Words | None = None, fault: str = "") -> web.Response:
        """The form carries the file, so that nothing is kept until the game starts. A refusal keeps its `words`."""
        try:
            scenario, plan = await pool.run(read_source, file, {})
            offers = await pool.run(offers_for, scenario)
        except (EngineError, OverBudgetError) as error:
            return await self._home(None, str(error))
        name = next(
            (name for name, each in (campaigns() if plan else catalogue()).items() if each == (plan or scenario)), ""
        )
        values: dict[str, object] = {
            "source": base64.urlsafe_b64encode(file.data).decode(),
            "rules": rules_for(scenario.game),
        }
        values |= {"offers": offers, "words": words or {}, "fault": fault, "plan": plan}
        facts = wording.facts_of(plan) if plan else facts_of(scenario)
        return html(page("set-up", scenario=scenario, name=name, facts=facts, levels=LEVELS, **values))

    async def _start(self, request: web.Request) -> web.Response:
        try:
            form, files = await _form_of(request)
            file = File("The scenario", base64.urlsafe_b64decode(form.get("source", "")))
        except (EngineError, RefusedError, binascii.Error) as error:
            return await self._home(request, str(error))
        try:
            (scenario, notes), picture = await pool.run(scenario_from, file, form, files, secrets.randbits(64)), None
            for upload in files.get("picture", ()):
                scenario, picture = await pool.run_as(Size.SLOW, partial(uploads.with_picture, scenario, upload))
            all_people, level = form.get("opponent") == "people", form.get("level", REGULAR)
            _, plan = await pool.run(read_source, file, form)
            game_id, user_id = await self._begin(scenario, plan, picture, form.get("side", ""), all_people, level)
        except (EngineError, RefusedError, OverBudgetError) as error:
            return await self._set_up(file, form, f"{error}\nChoose your files again." if files else str(error))
        return await self._seat(game_id, user_id, notes)

    async def _begin(
        self, scenario: Scenario, plan: Plan | None, picture: bytes | None, side: str, all_people: bool, level: str
    ) -> tuple[int, int]:
        """Returns the game's number, and that of whoever sits down first."""
        numbers = {each.id: at for at, each in enumerate(scenario.sides, 1)}
        user_id = GM_ID if side == GM else numbers[scenario.side(side).id]
        has_gm = side == GM or rules_for(scenario.game).needs_gm
        seats = {each: number if all_people or number == user_id else None for each, number in numbers.items()}
        place = secrets.randbits(48)
        host = Caller(user_id=GM_ID if has_gm else user_id, channel_id=place, guild_id=place, request_id=place)
        game_id = await opening.open_game(
            self._referee,
            host,
            scenario,
            TimeLimit(),
            GM_ID if has_gm else None,
            seats=seats,
            levels=dict.fromkeys(seats, level),
            picture=picture,
            campaign=Campaign.of(plan) if plan else None,
        )
        if has_gm:
            await review.switch(self._referee, host, on=True)
            await opening.start(self._referee, structs.replace(host, game_id=game_id))
        return game_id, user_id

    async def _curtain(self, request: web.Request) -> web.Response:
        """Whoever was at the table is signed out, so that going back shows nothing."""
        try:
            view = view_of(await self._referee.load(game_of(request)), None)
        except NoSuchGameError:
            return go_to("/games")
        if len(people := _people(view)) == 1:
            return await self._seat(view.game_id, people[0][0])
        return self._table.seated(html(page("curtain", view=view, people=people)), view.game_id, "")

    async def _sit(self, request: web.Request) -> web.Response:
        user = str((await request.post()).get("user"))
        return await self._seat(game_of(request), int(user) if user.isdecimal() and len(user) < 9 else 0)

    async def _seat(self, game_id: int, user_id: int, notes: Sequence[str] = ()) -> web.Response:
        role = passes.role_in(await self._referee.load(game_id), user_id)
        token = await passes.issue(self._referee, game_id, user_id, role, is_link=False)
        response = html(page("notes", notes=notes, game_id=game_id)) if notes else go_to(f"/game/{game_id}/")
        return self._table.seated(response, game_id, token)

    async def _delete(self, request: web.Request) -> web.Response:
        with suppress(NoSuchGameError):
            async with self._referee.holding_game(game_of(request)) as game:
                store = self._referee.store
                for game_id in store.campaigns.games(game.campaign_id) if game.campaign_id else [game.id]:
                    await store.erasure.delete_game(game_id)
        return go_to("/games")


async def _form_of(request: web.Request) -> tuple[Words, Files]:
    """Its words, and any files that were chosen."""
    most = render.MAX_PICTURE_BYTES
    try:
        form = await request.clone(client_max_size=most + MOST_BYTES).post()
    except web.HTTPRequestEntityTooLarge:
        raise RefusedError(f"That file is too large. Even a picture may have only {most >> 20} MB.") from None
    files: dict[str, list[File]] = {}
    for upload in (each for each in form.values() if isinstance(each, web.FileField)):
        with upload.file:
            files.setdefault(upload.name, []).append(File(upload.filename, upload.file.read()))
    for file in (file for chosen in files.values() for file in chosen):
        uploads.check_upload(file.name, len(file.data))
    return {key: value for key, value in form.items() if isinstance(value, str)}, files


def _people(view: PlayerView) -> list[tuple[int, str, bool]]:
    """Each one's number and name, and whether the game waits for them. Those come first."""
    names = view.scenario.side_names
    people = [
        (seat.user_id, names[seat.side], seat.awaited) for seat in view.seats if seat.user_id not in (None, GM_ID)
    ]
    people += [(GM_ID, "the GM", view.held)] if view.gm_id else []
    return sorted(((user or 0, name, is_up) for user, name, is_up in people), key=lambda person: not person[2])


def _draw_poster(name: str) -> bytes:
    """The thick of a sample game's first fight."""
    scene, (width, height) = structs.replace(sample_scene(name), numbered=()), POSTER
    table, points = scene.table, [each.at for each in scene.counters if each.label] or [scene.table.centre]
    across = min(table.width, table.height * width / height, max(scene.focus.width, table.width * 0.6)) / 2
    up = across * height / width
    crowd = max(([at for at in points if math.dist(at, each) < 1.6 * up] for each in points), key=len)
    centres = Box(table.left + across, table.bottom + up, table.right - across, table.top - up)
    x, y = centres.nearest(Box.around(crowd).centre)
    return render.window(scene, Box(x - across, y - up, x + across, y + up), width).picture
