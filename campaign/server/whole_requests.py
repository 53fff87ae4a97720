"""Hand Django a request only once all of it has arrived.

Otherwise a phone that loses its signal halfway through a long note would save the first half, and
ten slow uploads would hold every thread.
"""

from collections.abc import Iterable
from tempfile import SpooledTemporaryFile
from typing import cast
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, HTTPScope

from campaign.server import replies
from campaign.uploads import MEGABYTE

LIMIT = 128 * MEGABYTE
BODY = "brink.body"


async def pass_whole(
    pages: ASGI3Application, scope: HTTPScope, receive: ASGIReceiveCallable, send: ASGISendCallable
) -> None:
    headers = dict(scope["headers"])
    if b"transfer-encoding" in headers:
        # Django would read a body of unstated length as an empty one.
        await replies.refuse(send, 411, "The request has to state its length.")
        return
    length = int(headers.get(b"content-length", 0))
    if length > LIMIT:
        await replies.refuse(send, 413, f"That is too large. The limit is {LIMIT // MEGABYTE} MB.")
        return
    if not length:
        await pages(scope, receive, send)
        return

    with SpooledTemporaryFile(MEGABYTE) as body:
        while body.tell() < length:
            message = await receive()
            if message["type"] != "http.request":
                return
            body.write(message["body"])
        body.seek(0)
        await pages(cast(HTTPScope, {**scope, BODY: body}), receive, send)


def reading_whole(pages: WSGIApplication) -> WSGIApplication:
    """Read the body where `pass_whole` left it, which saves a trip to the event loop and back."""

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["wsgi.input"] = environ["asgi.scope"].get(BODY, environ["wsgi.input"])
        return pages(environ, start_response)

    return application
