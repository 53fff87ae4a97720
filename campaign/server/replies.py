"""The ASGI messages that make up a response."""

from asgiref.typing import ASGIReceiveCallable, ASGISendCallable


async def start(send: ASGISendCallable, status: int, headers: list[tuple[bytes, bytes]]) -> None:
    await send(
        {"type": "http.response.start", "status": status, "headers": headers, "trailers": False}
    )


async def write(send: ASGISendCallable, body: bytes, *, more: bool = True) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": more})


async def hang_up(receive: ASGIReceiveCallable) -> None:
    """Wait until the browser has gone."""
    while (await receive())["type"] != "http.disconnect":
        pass


async def refuse(send: ASGISendCallable, status: int, reason: str) -> None:
    await start(send, status, [(b"content-type", b"text/plain; charset=utf-8")])
    await write(send, reason.encode(), more=False)
