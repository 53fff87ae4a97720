"""A stand-in for a tunnel, on loopback: it ends TLS, adds Cloudflare's headers, and buffers."""

import shutil
import socket
import ssl
import subprocess
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

HOST = "evening.localhost"  # Browsers take any such name for loopback, without looking it up.
VISITOR = "203.0.113.7"
SELF_SIGNED = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
    f"-subj /CN={HOST} -keyout key.pem -out certificate.pem"
)


class Tunnel(ThreadingHTTPServer):
    """`holds` is how much of a stream it keeps back: everything, the body, the rest or nothing."""

    def __init__(self, origin, holds):
        super().__init__(("127.0.0.1", 0), Relay)
        self.origin, self.holds = urlsplit(origin).netloc, holds
        self.url = f"https://{HOST}:{self.server_port}"
        self.is_down = False
        self.streams = []  # their sockets to Brink


class Relay(BaseHTTPRequestHandler):
    def handle(self):
        with suppress(OSError, HTTPException):  # Either end may hang up.
            super().handle()

    def do_GET(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.server.is_down:
            self.send_error(502)
            return
        claimed = self.headers.get_all("X-Forwarded-For", [])
        headers = dict(self.headers) | {
            "X-Forwarded-For": ",".join([*claimed, VISITOR]),
            "X-Forwarded-Proto": "https",
            "Cf-Connecting-Ip": VISITOR,
        }
        with closing(HTTPConnection(self.server.origin)) as brink:
            brink.request(self.command, self.path, body or None, headers)
            line = brink.sock
            with brink.getresponse() as response:
                if response.headers["Content-Type"] == "text/event-stream":
                    self.server.streams.append(line)
                    self.relay_stream(response, self.server.holds)
                else:
                    self.begin(response)
                    self.wfile.write(response.read())

    do_POST = do_GET

    def begin(self, response):
        self.send_response_only(response.status)
        for name, value in response.getheaders():
            if name.lower() != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()

    def relay_stream(self, response, holds):
        if holds != "everything":
            self.begin(response)
        if holds == "the rest":
            self.wfile.write(response.read1())
        while chunk := response.read1():
            if holds == "nothing":
                self.wfile.write(chunk)

    def log_message(self, *_arguments):
        pass


@contextmanager
def tunnel_to(origin, folder, holds="everything"):
    if not shutil.which("openssl"):
        pytest.skip("The stand-in for a tunnel needs openssl.")
    subprocess.run(SELF_SIGNED.split(), cwd=folder, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "certificate.pem", folder / "key.pem")
    with Tunnel(origin, holds) as tunnel:
        tunnel.socket = tls.wrap_socket(
            tunnel.socket, server_side=True, do_handshake_on_connect=False
        )
        threading.Thread(target=tunnel.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield tunnel
        finally:
            tunnel.shutdown()
            for line in tunnel.streams:
                with suppress(OSError):
                    line.shutdown(socket.SHUT_RDWR)
