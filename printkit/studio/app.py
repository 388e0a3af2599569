"""The addresses that the page asks, and the function that answers each."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Mount, Route

from printkit.editing.incoming import Incoming
from printkit.editing.naming import portable
from printkit.files.publish import explained
from printkit.findings import BuildError, error
from printkit.messages import Message
from printkit.pipeline.look import FONTS, font_file, style_sheet
from printkit.studio.drawings import blank_jpeg
from printkit.studio.game import games
from printkit.studio.given import Given, Json
from printkit.studio.notes import notes
from printkit.studio.opened import OpenDesign
from printkit.studio.outputs import archive, output_file, stamp_of
from printkit.studio.page_words import page_words
from printkit.studio.places import (
    calibrating,
    colour_profile,
    doubts,
    edits,
    face,
    finished,
    home,
    layout,
    photos,
    printing,
    shops,
)
from printkit.studio.places.view import view
from printkit.studio.workspace import Workspace

LARGEST_UPLOAD = 200 * 2**20
_LARGEST_JSON = 2**20
_POLL = 0.05
_SETTLE = 0.015
"""Seconds for which a folder must stay the same before its change is announced, since a save takes several steps."""
_PAGE = Path(__file__).with_name("page")
# Windows keeps its own list of types, in which a program may have entered JavaScript as plain text.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_FOR_EVER = {"Cache-Control": "private, max-age=31536000, immutable"}

Endpoint = Callable[[Request], Awaitable[Response] | Response]


def app_for(workspace: Workspace, prefix: str) -> Starlette:
    site, design = _Site(workspace), "/designs/{shelf}/{name}"
    to_look = {
        "/": site.page,
        "/page/{path:path}": site.page,
        "/look.css": site.look,
        "/fonts/{name}.ttf": site.font,
        "/drawings/{name}.svg": site.drawing,
        "/studio": site.general(_about),
        "/home": site.general(home.home),
        "/events": site.events,
        "/visit": lambda request: Response(status_code=204),  # `Visits` has read the query
        f"{design}/events": site.events,
        f"{design}/view": site.of_design(view),
        f"{design}/sheets": site.of_design(printing.sheets),
    }
    to_work = {
        f"{design}/original": site.photo(photos.original),
        f"{design}/framed": site.photo(photos.framed),
        f"{design}/looks": site.of_design(doubts.looks),
        f"{design}/look": site.photo(doubts.shown),
        f"{design}/set": site.of_design(face.set_face),
        f"{design}/printing": site.of_design(printing.printing),
        f"{design}/shops": site.of_design(shops.shops),
        f"{design}/colour-profile": site.of_design(colour_profile.profile),
        "/dropped/picture": lambda request: _jpeg(finished.picture(workspace, Given(request.query_params))),
        "/trial/{paper}.pdf": site.trial,
        "/output/{path:path}": lambda request: output_file(workspace.request.out, request.path_params["path"]),
        "/archives/{name:path}.zip": lambda request: archive(
            workspace.request.out, request.path_params["name"], request.query_params.get("title")
        ),
    }
    to_post = {
        "/designs": site.general(home.start_new),
        "/designs/from-table": site.with_file(partial(home.start_from_table, workspace)),
        "/dropped": site.general(finished.correct),
        "/dropped/file": site.with_file(partial(finished.take_file, workspace)),
        "/dropped/start": site.general(finished.start),
        "/dropped/discard": site.general(finished.discard),
        "/restore": site.general(home.restore),
        "/calibration/sheet": site.general(calibrating.sheet),
        "/calibration/readings": site.general(calibrating.readings),
        "/colour-profile": site.with_file(colour_profile.take),
        "/colour-profile/forget": site.general(colour_profile.forget),
        "/written": site.general(_written),
        "/quit": site.general(_quit),
        f"{design}/copy": site.of_design(lambda opened, given: home.copy(workspace, opened)),
        f"{design}/edits/{{action}}": site.edit,
        f"{design}/remove": site.of_design(lambda opened, given: home.remove(workspace, opened)),
        f"{design}/ahead": site.of_design(layout.ahead),
        f"{design}/build": site.of_design(printing.build),
        f"{design}/printed": site.of_design(printing.mark),
        f"{design}/export": site.of_design(shops.export_for_shop),
    }
    of_games = {f"{design}/{name}": site.of_design(answer) for game in games() for name, answer in game.answers.items()}
    routes = [Route(path, endpoint) for path, endpoint in to_look.items()]
    if not workspace.read_only:
        routes += [Route(path, endpoint) for path, endpoint in to_work.items()]
        routes += [Route(path, endpoint, methods=["POST"]) for path, endpoint in to_post.items()]
        routes += [Route(path, endpoint, methods=["GET", "POST"]) for path, endpoint in of_games.items()]
    return Starlette(routes=[Mount(prefix, routes=routes)])


def _about(workspace: Workspace, given: Given) -> Json:
    return {
        "language": workspace.words.language,
        "words": page_words(workspace.words),
        "readOnly": workspace.read_only,
        "start": workspace.start,
        "folder": str(workspace.folder),
        "largestUpload": LARGEST_UPLOAD,
    }


def _written(workspace: Workspace, given: Given) -> Json:
    return {"stamp": stamp_of(workspace.request.out, given.text_list("names"))}


def _quit(workspace: Workspace, given: Given) -> Json:
    workspace.ended.set()
    return {}


class _Site:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._files = {path.relative_to(_PAGE).as_posix(): path for path in _PAGE.rglob("*") if path.suffix in _TYPES}

    def page(self, request: Request) -> Response:
        if (path := self._files.get(request.path_params.get("path", "index.html"))) is None:
            raise HTTPException(404)
        # The last page shows the icon when the server has gone.
        kept = _FOR_EVER if path.suffix == ".svg" else None
        return Response(path.read_bytes(), media_type=_TYPES[path.suffix], headers=kept)

    def look(self, request: Request) -> Response:
        return Response(style_sheet(lambda name: f"fonts/{name}.ttf"), media_type="text/css")

    def font(self, request: Request) -> Response:
        if (weight := request.path_params["name"]) not in FONTS:
            raise HTTPException(404)
        return Response(font_file(weight), media_type="font/ttf", headers=_FOR_EVER)

    def drawing(self, request: Request) -> Response:
        if svg := self._workspace.drawings.svg(request.path_params["name"]):
            return Response(svg, media_type="image/svg+xml", headers=_FOR_EVER)
        # A page that has outlived a restart asks for the old drawings until it has the new view.
        return Response(blank_jpeg(), media_type="image/jpeg")

    def trial(self, request: Request) -> Response:
        return Response(calibrating.trial(self._workspace, Given(request.path_params)), media_type="application/pdf")

    def photo(self, made: Callable[[OpenDesign, Given], bytes | None]) -> Endpoint:
        return lambda request: _jpeg(made(self._design(request), Given(request.query_params)))

    def general(self, answer: Callable[[Workspace, Given], Json]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            return await self._answered(partial(answer, self._workspace, await _given(request)))

        return endpoint

    def of_design(self, answer: Callable[[OpenDesign, Given], Json]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            return await self._answered(partial(answer, self._design(request), await _given(request)))

        return endpoint

    def with_file(self, answer: Callable[[Given, bytes], Json]) -> Endpoint:
        async def endpoint(request: Request) -> Response:
            data = b"".join([chunk async for chunk in _limited(request, LARGEST_UPLOAD)])
            return await self._answered(partial(answer, Given(request.query_params), data))

        return endpoint

    async def edit(self, request: Request) -> Response:
        """With `values` in the query, the body is a picture file."""
        edit = partial(edits.edit, self._design(request), request.path_params["action"])
        if "values" not in request.query_params:
            return await self._answered(partial(edit, await _given(request)))
        given = Given.from_json(request.query_params["values"])
        try:
            with explained(self._workspace.folder), self._workspace.upload_folder() as scratch:
                brought = Incoming(Path(scratch, portable(given.text("name"))), given.text("name"))
                with brought.path.open("wb") as file:
                    async for chunk in _limited(request, LARGEST_UPLOAD):
                        file.write(chunk)
                return await self._answered(partial(edit, given, brought))
        except BuildError as refusal:
            return _json({"refused": notes(refusal.findings, self._workspace.words)})

    def events(self, request: Request) -> Response:
        workspace = self._workspace
        stamp = self._design(request).stamp if request.path_params else partial(home.home_stamp, workspace)

        async def stamps() -> AsyncIterator[str]:
            sent = before = await run_in_threadpool(stamp)
            yield f"data: {sent}\n\n"
            while not (workspace.ended.is_set() or await request.is_disconnected()):
                await asyncio.sleep(_SETTLE if before != sent else _POLL if request.path_params else 20 * _POLL)
                now = await run_in_threadpool(stamp)
                if now == before != sent:
                    yield f"data: {(sent := now)}\n\n"
                before = now

        return StreamingResponse(stamps(), media_type="text/event-stream")

    def _design(self, request: Request) -> OpenDesign:
        return self._workspace.design(request.path_params["shelf"], request.path_params["name"])

    async def _answered(self, answer: Callable[[], Json]) -> Response:
        """A refusal is an answer like any other. As an HTTP error, it would be logged in the browser's console."""
        try:
            with explained(self._workspace.folder):
                return _json(await run_in_threadpool(answer))
        except BuildError as refusal:
            findings = refusal.findings
        except HTTPException:
            raise
        except Exception as fault:
            logging.getLogger(__name__).exception("a request failed")
            message = Message("studio_hints.unexpected", what=type(fault).__name__)
            findings = (error("unexpected", message, Message("studio_hints.unexpected-hint")),)
        return _json({"refused": notes(findings, self._workspace.words)})


def _jpeg(jpeg: bytes | None) -> Response:
    return Response(jpeg or blank_jpeg(), media_type="image/jpeg", headers=_FOR_EVER if jpeg else None)


def _json(answer: Json) -> Response:
    # With escapes, since a file's name may hold bytes that are no UTF-8.
    return Response(json.dumps(answer), media_type="application/json")


async def _given(request: Request) -> Given:
    if request.method != "POST":
        return Given(request.query_params)
    return Given.from_json(b"".join([chunk async for chunk in _limited(request, _LARGEST_JSON)]))


async def _limited(request: Request, most: int) -> AsyncIterator[bytes]:
    if int(request.headers.get("content-length", 0)) > most:
        raise HTTPException(413)
    try:
        async for chunk in request.stream():
            if (most := most - len(chunk)) < 0:
                raise HTTPException(413)
            yield chunk
    except ClientDisconnect:
        raise HTTPException(400) from None
