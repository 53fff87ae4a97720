"""A stand-in for Discord on loopback, which answers as its developer documentation says.

It speaks HTTPS under Discord's name, with a certificate that only the tests trust. `tests/offline`
leads that name here, so Brink runs just as it does in use.
"""

import json
import re
import ssl
import subprocess
import threading
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

ROUTE = re.compile(r"/api/v10/webhooks/(\d+)/([\w-]+)(?:/messages/(\d+))?")
TOKEN = "SECRET-token_" + "x" * 55
HANG, HANG_UP = "hang", "hang up"

_ids = count(10**18)


def make_certificate(folder):
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    subprocess.run(
        [
            *("openssl", "req", "-x509", "-nodes", "-days", "2", "-subj", "/CN=discord.com"),
            *("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1"),
            *("-addext", "subjectAltName=DNS:discord.com"),
            *("-addext", "keyUsage=digitalSignature,keyCertSign"),
            *("-keyout", key, "-out", certificate),
        ],
        check=True,
        capture_output=True,
    )
    return certificate, key


def error(status, code=0, headers=None, **more):
    return status, {"message": "Refused.", "code": code, **more}, headers or {}


def rate_limit(seconds, *, is_global=False):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
    return 429, body, {"Retry-After": str(int(seconds) + 1)}


@dataclass
class Received:
    method: str
    query: dict
    headers: dict
    payload: dict
    files: dict


@dataclass
class Channel:
    """A channel with one webhook. `script` holds what it does next, in place of the usual."""

    id: str = field(default_factory=lambda: str(next(_ids)))
    is_forum: bool = False
    is_deleted: bool = False
    threads: dict = field(default_factory=dict)  # their names, by id
    messages: dict = field(default_factory=dict)  # by id, each with its thread
    received: list = field(default_factory=list)
    script: deque = field(default_factory=deque)
    headers: dict = field(default_factory=dict)  # of each usual reply
    released: threading.Event = field(default_factory=threading.Event)  # which ends a hang

    @property
    def address(self):
        return f"https://discord.com/api/webhooks/{self.id}/{TOKEN}"

    @property
    def texts(self):
        """As a reader sees them."""
        contents = (message.payload["content"] for _, message in list(self.messages.values()))
        return [re.sub(r"\\(.)|\*\*|\u200b", r"\1", content) for content in contents]

    @property
    def methods(self):
        return [request.method for request in self.received]

    def forget(self):
        self.messages.clear()
        self.received.clear()

    def answer(self, token, message_id, request):
        self.received.append(request)
        if self.script:
            if (scripted := self.script.popleft()) != HANG:
                return scripted
            self.released.wait(120)
        return self._refusal(token, message_id, request) or self._carry_out(message_id, request)

    def _refusal(self, token, message_id, request):
        thread, payload = request.query.get("thread_id"), request.payload
        if not re.fullmatch(r"DiscordBot \(\S+, \S+\)", request.headers["User-Agent"]):
            return error(403, 40333)
        if self.is_deleted:
            return error(404, 10015)
        if token != TOKEN:
            return error(401, 50027)
        if thread and thread not in self.threads:
            return error(400, 10003)
        if message_id and self.messages.get(message_id, [0])[0] != thread:
            return error(404, 10008)
        if request.method == "DELETE":
            return None
        if not (payload.get("content") or request.files):
            return error(400, 50006)
        if len(payload["content"]) > 2000 or len(payload["attachments"]) != len(request.files):
            return error(400, 50035)
        if "thread_name" in payload and (thread or not self.is_forum):
            return error(400, 220002 if thread else 220003)
        if self.is_forum and not (thread or "thread_name" in payload):
            return error(400, 220001)
        return None

    def _carry_out(self, message_id, request):
        if request.method == "DELETE":
            del self.messages[message_id]
            return 204, None, self.headers
        message_id, thread = message_id or str(next(_ids)), request.query.get("thread_id")
        if name := request.payload.get("thread_name"):
            self.threads[thread := str(next(_ids))] = name
        self.messages[message_id] = (thread, request)
        if request.method == "POST" and request.query.get("wait") != "true":
            return 204, None, self.headers
        return 200, {"id": message_id, "channel_id": thread or self.id}, self.headers


class Handler(BaseHTTPRequestHandler):
    def respond(self):
        url = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = Received(self.command, dict(parse_qsl(url.query)), self.headers, *self.read(body))
        self.server.paths.append(url.path)
        route = ROUTE.fullmatch(url.path)
        if not route or route[1] not in self.server.channels:
            answer = error(404, 10015 if route else 0)
        else:
            answer = self.server.channels[route[1]].answer(route[2], route[3], request)
        if answer != HANG_UP:
            with suppress(OSError):  # Brink may have stopped waiting.
                self.write(*answer)

    do_POST = do_PATCH = do_DELETE = do_GET = respond

    def read(self, body):
        content_type = self.headers.get("Content-Type", "")
        if not content_type.startswith("multipart/form-data"):
            return json.loads(body) if content_type == "application/json" else {}, {}
        whole = f"Content-Type: {content_type}\r\n\r\n".encode() + body
        parts = {
            part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
            for part in message_from_bytes(whole, policy=policy.HTTP).iter_parts()
        }
        return json.loads(parts.pop("payload_json")), parts

    def write(self, status, body, headers):
        content = body if isinstance(body, bytes) else json.dumps(body).encode() * bool(body)
        self.send_response(status)
        for name, value in {"Content-Length": len(content), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


class StandIn(ThreadingHTTPServer):
    def __init__(self, certificate, key):
        super().__init__(("127.0.0.1", 0), Handler)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate, key)
        self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.channels, self.paths = {}, []

    def channel(self, **details):
        channel = Channel(**details)
        self.channels[channel.id] = channel
        return channel


@contextmanager
def running_stand_in(certificate, key):
    with StandIn(certificate, key) as stand_in:
        threading.Thread(target=stand_in.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield stand_in
        finally:
            for channel in stand_in.channels.values():
                channel.released.set()
            stand_in.shutdown()
