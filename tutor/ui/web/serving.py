"""What every server of these pages needs: their files from memory, and strict headers."""

import gzip
import secrets
from functools import cache
from pathlib import PurePath

from aiohttp import web

from tutor.ui.web.assets import CONTENT_TYPES, assets
from tutor.view.notes import ImageFile


def is_secret(given: str, secret: str) -> bool:
    """It takes no longer for a near miss, and any text may be given."""
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def html_response(page: str, status: int = 200) -> web.Response:
    return web.Response(
        text=page, status=status, content_type="text/html", headers={"Cache-Control": "no-store"}
    )


def printout_response(page: str) -> web.Response:
    """A page for paper carries its own styles and pictures, and may load or run nothing."""
    response = html_response(page)
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
        "frame-ancestors 'none'; form-action 'none'; base-uri 'none'"
    )
    return response


def picture_response(file: ImageFile | None) -> web.Response:
    """A picture's address is its digest, so a browser fetches it once."""
    if file is None:
        raise web.HTTPNotFound(text="", headers={"Cache-Control": "no-store"})
    headers = {"Cache-Control": "private, max-age=86400, immutable"}
    return web.Response(body=file.data, content_type=file.media_type, headers=headers)


def asset_route(folder: str = "/") -> web.RouteDef:
    """The files of the pages whose address is in `folder`."""
    return web.get(folder + "static/{version}/{name}", _asset)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    """For `Application.on_response_prepare`."""
    response.headers.setdefault(
        "Content-Security-Policy",
        "default-src 'self'; object-src 'none'; "
        "frame-ancestors 'none'; form-action 'self'; base-uri 'none'",
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"


async def _asset(request: web.Request) -> web.Response:
    name = request.match_info["name"]
    if name not in assets():
        raise web.HTTPNotFound(text="")
    headers = {"Cache-Control": "max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    body = assets()[name]
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = _compressed(name), "gzip"
    kind = CONTENT_TYPES[PurePath(name).suffix]
    return web.Response(body=body, content_type=kind, charset="utf-8", headers=headers)


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(assets()[name])
