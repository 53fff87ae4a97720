"""Stand-ins for browsers, for tests and benchmarks that speak HTTP to a real server."""

import gzip
import re
import secrets
import socket
import time
from collections.abc import Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

LONGEST_IDLE = 60  # seconds; the server hangs up on an idle connection after 75


class Laptop:
    """It keeps cookies, fills in forms and follows redirects, from the sign-in page on."""

    def __init__(self, url, tls=None):
        self.url = url
        cookies = HTTPCookieProcessor()
        self.cookies = cookies.cookiejar
        self._opener = build_opener(ProxyHandler({}), HTTPSHandler(context=tls), cookies)

    def open(self, path, data=None, headers=None):
        request = Request(urljoin(self.url, path), data, headers or {})
        return self._opener.open(request, timeout=20)

    def read(self, path):
        with self.open(path) as response:
            return response.read().decode()

    def submit(self, path, **fields):
        """Open a page, send its form back, and return the page that follows."""
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.read(path))[1]
        data = urlencode({"csrfmiddlewaretoken": token, **fields}).encode()
        with self.open(path, data, {"Origin": self.url}) as response:
            return response.read().decode()

    @contextmanager
    def stream(self, campaign_id, headers=None, under=""):
        """A campaign's events, as (name, data), from just after the opening ping."""
        with self.open(f"/campaigns/{campaign_id}/events/{under}", headers=headers) as response:
            events = _events(response)
            assert next(events) == ("ping", ".")
            yield events


@dataclass(frozen=True)
class Reply:
    path: str  # that was asked for
    status: int
    headers: HTTPMessage
    body: bytes  # as it was sent
    seconds: float

    @property
    def content(self) -> bytes:
        return gzip.decompress(self.body) if self.headers["Content-Encoding"] else self.body

    @property
    def text(self) -> str:
        return self.content.decode()


class Phone:
    """A signed-in browser on one kept connection. It posts as htmx does, and follows nothing."""

    def __init__(self, url: str, session: str = "", page: str = "/") -> None:
        self.url, self.page = url, page
        self.tab = secrets.token_hex(16)
        csrf = secrets.token_hex(16)
        self._headers = {
            "Accept-Encoding": "gzip",
            "Cookie": f"sessionid={session}; csrftoken={csrf}",
            "X-CSRFToken": csrf,
        }
        self._connection, self._last_used = self._connect(), time.perf_counter()

    def get(self, path: str, headers: dict[str, str] | None = None) -> Reply:
        return self._ask("GET", path, None, headers or {})

    def post(self, path: str, key: str = "", **fields: object) -> Reply:
        body = urlencode(fields, doseq=True).encode()
        return self._send(path, body, "application/x-www-form-urlencoded", key)

    def upload(
        self, path: str, file: Path, fields: Mapping[str, object], name: str = "file"
    ) -> Reply:
        with file.open("rb") as opened:
            body = encode_multipart(BOUNDARY, {**fields, name: opened})
        return self._send(path, body, MULTIPART_CONTENT)

    def _send(self, path: str, body: bytes, content_type: str, key: str = "") -> Reply:
        headers = {
            "Content-Type": content_type,
            "HX-Request": "true",
            "HX-Current-URL": self.url + self.page,
            "Brink-Key": key or secrets.token_hex(16),
            "Brink-Tab": self.tab,
        }
        return self._ask("POST", path, body, headers)

    @contextmanager
    def stream(self, campaign_id):
        with closing(self._connect()) as connection:
            connection.request("GET", f"/campaigns/{campaign_id}/events/", headers=self._headers)
            yield _events(connection.getresponse())

    @contextmanager
    def stalled(self, path):
        """A download that has begun, and of which no more is read until the caller does."""
        with closing(self._connect()) as connection:
            connection.sock = socket.socket()
            connection.sock.settimeout(connection.timeout)
            connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            connection.sock.connect((connection.host, connection.port))
            connection.request("GET", path, headers=self._headers)
            response = connection.getresponse()
            assert response.status == 200
            yield response

    def close(self) -> None:
        self._connection.close()

    def _connect(self) -> HTTPConnection:
        return HTTPConnection(urlsplit(self.url).netloc, timeout=120)

    def _ask(self, method: str, path: str, body: bytes | None, headers: dict[str, str]) -> Reply:
        began = time.perf_counter()
        if began - self._last_used > LONGEST_IDLE:
            self._connection.close()
        self._last_used = began
        self._connection.request(method, path, body, self._headers | headers)
        response = self._connection.getresponse()
        content = response.read()
        return Reply(path, response.status, response.headers, content, time.perf_counter() - began)


def _events(response):
    name = "message"
    for line in response:
        field, _, value = line.decode().strip().partition(": ")
        if field == "event":
            name = value
        elif field == "data":
            yield name, value
            name = "message"
