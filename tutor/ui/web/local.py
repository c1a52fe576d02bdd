"""The whole app for this computer's browser, under an address that holds a secret key."""

import secrets
from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler

from tutor.ui.web.channel import Channel, turn_away
from tutor.ui.web.drawing import app_page, notice_page
from tutor.ui.web.face import WebFace
from tutor.ui.web.serving import (
    add_headers,
    asset_route,
    html_response,
    is_secret,
    picture_response,
    printout_response,
)
from tutor.wording.language import _, reading_as

LOOPBACK = "127.0.0.1"


class LocalSite:
    def __init__(self, face: WebFace, port: int, page: Callable[[], str] = app_page) -> None:
        self._html = page
        self.channel = Channel(face, local=True)
        self._key = secrets.token_urlsafe(16)
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}
        self.address = f"http://{LOOPBACK}:{port}/{self._key}/"

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard])
        app.add_routes(
            [
                asset_route(),
                asset_route("/{key}/"),
                web.get("/", self._page),
                web.get("/{key}", self._page),
                web.get("/{key}/", self._page),
                web.post("/{key}/messages", self._messages),
                web.get("/{key}/pictures/{digest}", self._picture),
                web.get("/{key}/{address:page/.*}", self._printout),
            ]
        )
        app.on_response_prepare.append(add_headers)
        app.on_shutdown.append(lambda app: self.say_goodbye())
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Another site may not reach the app, not even under a name that leads here."""
        own = f"http://{request.host}"
        if request.host not in self._hosts or request.headers.get("Origin", own) != own:
            raise web.HTTPForbidden(text="")
        with reading_as(self.channel.face.navigator.session.reader):
            return await handler(request)

    def _has_key(self, request: web.Request) -> bool:
        return is_secret(request.match_info.get("key", ""), self._key)

    async def _page(self, request: web.Request) -> web.Response:
        if not self._has_key(request):
            return html_response(notice_page(_wrong_address()), 403)
        if not request.path.endswith("/"):
            raise web.HTTPSeeOther(f"/{self._key}/")
        return html_response(self._html())

    async def _printout(self, request: web.Request) -> web.Response:
        device = self.channel.face.navigator.session.device
        if not self._has_key(request):
            return html_response(notice_page(_wrong_address()), 403)
        if device and (page := device.pages.get(request.match_info["address"])):
            return printout_response(page)
        text = _("This page is no longer kept. Open it again from Oczko.")
        return html_response(notice_page(text), 404)

    async def _picture(self, request: web.Request) -> web.Response:
        if not self._has_key(request):
            raise web.HTTPForbidden(text="")
        return picture_response(self.channel.face.picture(request.match_info["digest"]))

    async def _messages(self, request: web.Request) -> web.Response:
        if "Origin" not in request.headers:
            raise web.HTTPForbidden(text="")
        if not self._has_key(request):
            return turn_away(_wrong_address())
        return await self.channel.serve(request)

    async def say_goodbye(self) -> None:
        with reading_as(self.channel.face.navigator.session.reader):
            await self.channel.end(_("Oczko has been closed. You can close this tab."))


def _wrong_address() -> str:
    return _("This address is not the current one. Use the one that Oczko gives when it starts.")
