"""The real ASGI stack, on a thread of the test's own process."""

import threading
import time
from contextlib import contextmanager

import uvicorn
from django.core.handlers.wsgi import WSGIHandler

from campaign.server import network
from campaign.server.application import Application


@contextmanager
def running_server():
    """Serve the test database on a free loopback port, and yield the address."""
    application = Application(WSGIHandler())
    config = uvicorn.Config(
        application, lifespan="on", ws="none", log_config=None, access_log=False,
        timeout_graceful_shutdown=3,
    )  # fmt: skip
    server = uvicorn.Server(config)
    listener = network.listen("127.0.0.1", 0)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    while not server.started:
        assert thread.is_alive(), "The server did not start."
        time.sleep(0.005)
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        server.should_exit = True
        thread.join()
