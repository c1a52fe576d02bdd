"""What the class server answers, and to whom."""

import hmac
import re
import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass, replace

from aiohttp import web
from aiohttp.typedefs import Handler

from tutor.classroom.admission import LONGEST_NICKNAME, admit
from tutor.classroom.class_file import ClassFile
from tutor.classroom.records import ClassLearner
from tutor.classroom.throttle import Throttle
from tutor.groups.register import Register
from tutor.messages import OczkoError
from tutor.ui.web.channel import LARGEST_MESSAGE, turn_away
from tutor.ui.web.classroom.hall import Hall, turned_out_text
from tutor.ui.web.drawing import app_page, notice_page, render
from tutor.ui.web.serving import (
    add_headers,
    asset_route,
    html_response,
    is_secret,
    picture_response,
)
from tutor.wording.language import (
    _,
    current_language,
    error_text,
    language_name,
    languages,
    speaking,
)

_COOKIE_SECONDS = 24 * 3600
_DEVICE_COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow. Each meeting renews it."""
_TOKEN_BYTES = 32


@dataclass(frozen=True)
class _Form:
    key: str = ""
    """From the QR link, and valid. With it, the code is not asked for."""
    code: str = ""
    nickname: str = ""
    error: str = ""


class Site:
    def __init__(self, file: ClassFile, hall: Hall, throttle: Throttle) -> None:
        self._file, self._hall, self._throttle = file, hall, throttle
        self._setup = file.setup()
        # Browsers share cookies between the ports of a host, and so between classes.
        self._cookie = f"oczko{int(self._setup.started_at)}"

    def application(self) -> web.Application:
        app = web.Application(middlewares=[_same_origin], client_max_size=LARGEST_MESSAGE)
        app.add_routes(
            [
                web.get("/", self._index),
                web.post("/join", self._join),
                web.get("/join", _to_the_index),
                web.post("/messages", self._messages),
                web.get("/pictures/{digest}", self._picture),
                asset_route(),
            ]
        )
        app.on_response_prepare.append(add_headers)
        return app

    def _held(self, request: web.Request) -> str:
        return request.cookies.get(self._cookie, "")

    def _learner(self, request: web.Request) -> ClassLearner | None:
        return self._file.learner_with(self._held(request))

    async def _index(self, request: web.Request) -> web.Response:
        learner = self._learner(request)
        if learner and not learner.removed:
            if request.query:
                raise web.HTTPSeeOther("/")
            with speaking(learner.language):
                if self._file.state().closed:
                    return html_response(notice_page(self._hall.parting_words(learner)))
                return html_response(app_page())
        form = _Form(key=self._valid_key(request.query.get("key", "")))
        with speaking(
            learner.language if learner else _language(request, request.query.get("lang"))
        ):
            if learner:
                form = replace(form, error=_("The instructor has removed you from the class."))
            if self._hall.register and form.key:
                response = self._names(self._hall.register, request, form)
            else:
                response = self._door(form)
        if not self._held(request):
            _give(response, self._cookie, secrets.token_urlsafe(_TOKEN_BYTES))
        return response

    async def _join(self, request: web.Request) -> web.Response:
        fields = await _fields(request)
        if (learner := self._learner(request)) and not learner.removed:
            raise web.HTTPSeeOther("/")
        form = _Form(
            key=self._valid_key(fields.get("key", "")),
            code="".join(fields.get("code", "").split()),
            nickname=fields.get("nickname", ""),
        )
        with speaking(_language(request, fields.get("switch") or fields.get("lang"))):
            if "switch" in fields and "names" not in fields:
                return self._door(form)
            # A response is a mapping, and older aiohttp takes an empty one for false.
            if (refusal := await self._check_code(form, request.remote or "")) is not None:
                return refusal
            if register := self._hall.register:
                return self._tap(register, request, form, fields.get("member", ""))
            token = self._token_after(self._held(request))
            try:
                admit(self._file, form.nickname, current_language(), token, self._held(request))
            except OczkoError as error:
                return self._door(replace(form, error=error_text(error)), 409)
        return self._welcome(token)

    def _welcome(self, token: str) -> web.Response:
        response = web.Response(status=303, headers={"Location": "/"})
        _give(response, self._cookie, token)
        return response

    def _tap(
        self, register: Register, request: web.Request, form: _Form, member: str
    ) -> web.Response:
        """After the right code. A name is given only to a device that has shown its cookie."""
        device = _device(register, request)
        if not (device and re.fullmatch("[0-9]{1,9}", member)):
            return self._names(register, request, form)
        token = self._token_after(device)
        try:
            register.admit(int(member), device, token, current_language())
        except OczkoError as error:
            return self._names(register, request, replace(form, error=error_text(error)), 409)
        return self._welcome(token)

    def _names(
        self, register: Register, request: web.Request, form: _Form, status: int = 200
    ) -> web.Response:
        """Only for someone who has given the code. A device that has a name is offered no other."""
        if self._file.state().closed:
            return self._door(form, status)
        device = _device(register, request) or secrets.token_urlsafe(_TOKEN_BYTES)
        try:
            own = register.group.member_with(device)
            members = [own] if own else register.on_offer()
        except OczkoError:
            # The cause names this computer's files, and is for the instructor.
            text = _("The roster cannot be read. Tell your instructor.")
            return html_response(notice_page(text), 503)
        words = {
            "choose": _("Tap your name"),
            "taken": _("taken"),
            "advice": _("Is this not you? Ask your instructor to release the name.")
            if own
            else _("Is your name missing, or taken? Ask your instructor."),
            "again": _("Refresh"),
        }
        page = self._page("classroom/names.html", form, words=words, members=members, own=own)
        response = html_response(page, status)
        _give(response, _device_cookie(register), device, _DEVICE_COOKIE_SECONDS)
        return response

    async def _check_code(self, form: _Form, address: str) -> web.Response | None:
        """The refusal, if there is one."""
        if form.key:
            return None
        if not await self._throttle.wait_turn(address):
            error = _("Too many tries. Wait a moment, or scan the QR code.")
            return self._door(replace(form, error=error), 429)
        if is_secret(form.code, self._setup.code):
            return None
        status = 429 if self._throttle.slowed(address) else 403
        self._throttle.failed(address)
        error = _("This is not the class’s code. Check it on the instructor’s screen.")
        return self._door(replace(form, error=error), status)

    def _token_after(self, held: str) -> str:
        """Follows from the random cookie that came with the form, so a second tap on Join is
        known for the same browser, though the reply to the first never arrived."""
        if len(held) < _TOKEN_BYTES:
            return secrets.token_urlsafe(_TOKEN_BYTES)
        digest = hmac.digest(self._setup.link_key.encode(), held.encode(errors="replace"), "sha256")
        return urlsafe_b64encode(digest).decode().rstrip("=")

    def _door(self, form: _Form, status: int = 200) -> web.Response:
        state = self._file.state()
        if state.closed:
            return html_response(notice_page(_("The class has ended. Thank you!")), status)
        has_a_roster = self._hall.register is not None
        page = self._page(
            "classroom/join.html",
            form,
            asks_for_a_name=not has_a_roster,
            # A name that has been released gets in even while joining is closed.
            may_join=state.joining
            or has_a_roster
            or any(one.released for one in self._file.learners()),
            longest=LONGEST_NICKNAME,
            words={
                "code": _("Join code"),
                "name": _("Your name"),
                "join": _("Join the class"),
                "again": _("Try again"),
            },
        )
        return html_response(page, status)

    def _page(self, template: str, form: _Form, **content: object) -> str:
        is_open = self._file.state().joining
        closed = "" if is_open else _("Joining is closed. Ask your instructor to open it.")
        return render(
            template,
            title=self._setup.title,
            form=form,
            alerts=[text for text in dict.fromkeys([form.error, closed]) if text],
            others={one: language_name(one) for one in languages() if one != current_language()},
            **content,
        )

    async def _messages(self, request: web.Request) -> web.Response:
        if learner := self._learner(request):
            return await self._hall.serve(request, learner)
        if not request.cookies:
            raise web.HTTPForbidden(text="")
        with speaking(_language(request, None)):
            return turn_away(turned_out_text())

    async def _picture(self, request: web.Request) -> web.Response:
        learner = self._learner(request)
        if not learner or learner.removed:
            raise web.HTTPForbidden(text="")
        return picture_response(self._hall.picture(learner, request.match_info["digest"]))

    def _valid_key(self, key: str) -> str:
        return key if is_secret(key, self._setup.link_key) else ""


def _give(response: web.Response, cookie: str, token: str, seconds: int = _COOKIE_SECONDS) -> None:
    response.set_cookie(cookie, token, max_age=seconds, httponly=True, samesite="Lax")


def _device_cookie(register: Register) -> str:
    return f"oczko-group-{register.group.uid}"


def _device(register: Register, request: web.Request) -> str:
    """The token by which a group knows this browser from meeting to meeting, if it has one."""
    token = request.cookies.get(_device_cookie(register), "")
    return token if re.fullmatch(r"[\w-]{32,64}", token, re.ASCII) else ""


async def _to_the_index(request: web.Request) -> web.Response:
    raise web.HTTPSeeOther("/")


async def _fields(request: web.Request) -> dict[str, str]:
    try:
        posted = await request.post()
    except (ValueError, LookupError):
        raise web.HTTPBadRequest(text="") from None
    return {name: value for name, value in posted.items() if isinstance(value, str)}


def _language(request: web.Request, chosen: str | None) -> str:
    accepted = (
        part.strip()[:2].lower() for part in request.headers.get("Accept-Language", "").split(",")
    )
    return (
        next((code for code in (chosen, *accepted) if code in languages()), None)
        or current_language()
    )


@web.middleware
async def _same_origin(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Another site's page may not join or connect in a learner's name."""
    changes_something = request.method not in ("GET", "HEAD")
    if changes_something and request.headers.get("Origin") != f"{request.scheme}://{request.host}":
        raise web.HTTPForbidden(text="")
    return await handler(request)
