"""Send files from the event loop, so that a download that stalls holds no thread."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import Executor
from typing import IO, cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from asgiref.typing import (
    ASGI3Application,
    ASGIReceiveCallable,
    ASGISendCallable,
    ASGISendEvent,
    Scope,
)

from campaign.server import replies

FILES = "brink.files"
BLOCK = 128 * 1024


def leaving_files(pages: WSGIApplication) -> WSGIApplication:
    """Django hands a `FileResponse`'s file to `wsgi.file_wrapper`, which only sets it aside."""

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def set_aside(file: IO[bytes], block_size: int) -> Iterable[bytes]:
            environ["asgi.scope"][FILES].append(file)
            return ()

        environ["wsgi.file_wrapper"] = set_aside
        return pages(environ, start_response)

    return application


async def serve_page(
    pages: ASGI3Application,
    threads: Executor,
    scope: Scope,
    receive: ASGIReceiveCallable,
    send: ASGISendCallable,
) -> None:
    """Send Django's reply, and then the file that it set aside, if it did."""
    files: list[IO[bytes]] = []

    async def send_unless_file_follows(message: ASGISendEvent) -> None:
        if not (files and message["type"] == "http.response.body"):
            await send(message)

    await pages(cast(Scope, {**scope, FILES: files}), receive, send_unless_file_follows)
    for file in files:
        try:
            if scope.get("method") != "HEAD":
                await _send_file(file, receive, send)
            await replies.write(send, b"", more=False)
        finally:
            threads.submit(file.close)  # It ends Django's request too, which may use the database.


async def _send_file(file: IO[bytes], receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
    hang_up = asyncio.create_task(replies.hang_up(receive))
    try:
        while not hang_up.done() and (block := await asyncio.to_thread(file.read, BLOCK)):
            await replies.write(send, block)
    finally:
        hang_up.cancel()
