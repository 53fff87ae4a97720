"""A person with cookies but no browser, for tests that speak HTTP to a server."""

import re
from contextlib import contextmanager
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, HTTPSHandler, ProxyHandler, Request, build_opener


class Visitor:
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
    def stream(self, campaign_id, headers=None):
        """A campaign's events, as (name, data), from just after the opening ping."""
        with self.open(f"/campaigns/{campaign_id}/events/", headers=headers) as response:
            events = _events(response)
            assert next(events) == ("ping", ".")
            yield events


def _events(response):
    name = "message"
    for line in response:
        field, _, value = line.decode().strip().partition(": ")
        if field == "event":
            name = value
        elif field == "data":
            yield name, value
            name = "message"
