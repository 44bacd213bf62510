"""What every request passes through: checks of where it comes from, headers, and the wording of failures."""

import logging
from http import HTTPStatus

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from bot.referee.callers import RefusedError
from bot.referee.passes import NoPassError
from bot.referee.play.staleness import UnreadError
from bot.referee.rate_limits import TooOftenError
from bot.store.errors import StoreError
from bot.web.address import Address
from bot.web.pages import parts
from bot.workers import OverBudgetError, StoppingError
from engine import EngineError

log = logging.getLogger(__name__)

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Server": "Maproom",
}


SEAT = "Maproom-Seat"
"""Tabs share a cookie, so each says in this header whose table it was first shown."""


class OtherSeatError(RefusedError):
    def __init__(self) -> None:
        super().__init__("Another tab has changed seats, so nothing was done here. Reload to take that seat.")


def guard(address: Address) -> Middleware:
    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        # A page elsewhere can point its own name at this machine, so the name counts as well as the origin.
        if request.host.lower() not in address.hosts:
            raise web.HTTPMisdirectedRequest(text=f"The table is at {address.origins[0]}")
        is_read = request.method in ("GET", "HEAD")
        if request.headers.get("Origin", address.origins[0] if is_read else "") not in address.origins:
            raise web.HTTPForbidden(text="That request came from another site.")
        try:
            return await handler(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:  # noqa: BLE001 - it is logged
            return _refusal(error)

    return guarded


async def add_headers(request: web.BaseRequest, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    response.headers["Cache-Control"] = "no-cache" if request.path.startswith("/static/") else "no-store"


def _refusal(error: Exception) -> web.Response:
    """One that the rules or the referee give is an ordinary answer, which a browser should not log as a failure."""
    status, text = HTTPStatus.OK, str(error)
    match error:
        case NoPassError():
            status = HTTPStatus.UNAUTHORIZED
        case OtherSeatError():
            status = HTTPStatus.CONFLICT
        case TooOftenError():
            status = HTTPStatus.TOO_MANY_REQUESTS
        case msgspec.MsgspecError() | UnicodeError():
            status, text = HTTPStatus.BAD_REQUEST, "That request could not be read. Reload the page."
        case OverBudgetError():
            text = f"That {error}, which is more than one game may, so it was stopped."
        case StoreError() | StoppingError():
            status, text = HTTPStatus.SERVICE_UNAVAILABLE, "Maproom cannot save just now, so nothing was changed."
        case RefusedError() | EngineError():
            pass
        case _:
            log.error("A request to the table failed", exc_info=error)
            status, text = HTTPStatus.INTERNAL_SERVER_ERROR, "Something went wrong inside Maproom. Reload the page."
    meant = dict(zip(error.tokens, error.suggestions, strict=True)) if isinstance(error, UnreadError) else {}
    return web.json_response({"refusal": parts("refusal", text=text, meant=meant)["notice"]}, status=status)
