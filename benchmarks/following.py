"""Following a request as a browser does, through a job's progress page to its end."""

import re
import time
from http import HTTPStatus

from benchmarks.bench import expect
from tests.devices import Phone, Reply

POLL_SECONDS = 0.5


def followed(phone: Phone, reply: Reply) -> Reply:
    """The page or the file that a reply leads to. A job's refusal is raised."""
    path = ""
    while location := reply.headers["HX-Redirect"] or reply.headers["Location"]:
        path = location
        while path.startswith("/jobs/") and expect(phone.get(f"{path}?progress")).text != "ended":
            time.sleep(POLL_SECONDS)
        reply = phone.get(path)
    if path.startswith("/jobs/"):
        download = phone.get(f"{path}download/")
        if download.status != HTTPStatus.OK:
            raise RuntimeError(f"A job failed: {re.findall('role=.alert.>([^<]*)', reply.text)}")
        return download
    return expect(reply)


def with_odds(phone: Phone, path: str) -> Reply:
    """A page, asked for again until its odds are all there."""
    while 'id="pending-' in (reply := expect(phone.get(path))).text:
        time.sleep(2 * POLL_SECONDS)
    return reply
