"""A bad network between one page and the test's server. It troubles only posts, unless offline."""

from playwright.sync_api import expect


class Network:
    """Trouble lasts from `start(trouble)` until `mend()`, so no test depends on the clock."""

    TROUBLES = ("delayed", "dropped", "502", "offline")

    def __init__(self, page):
        self.page = page
        self.trouble = None
        self._held = []
        page.route(lambda url: "/campaigns/" in url and "/events/" not in url, self._route)

    def start(self, trouble):
        self.trouble = trouble
        if trouble == "offline":
            self.page.context.set_offline(True)

    def expect_noticed(self):
        """The page must say that the change is not saved yet."""
        state = "sending" if self.trouble == "delayed" else "waiting"
        expect(self.page.locator(f"[data-state={state}]").first).to_be_attached()
        if state == "waiting":
            expect(self.page.locator("#waiting")).to_contain_text("No connection")

    def mend(self):
        trouble, self.trouble = self.trouble, None
        if trouble == "offline":
            self.page.context.set_offline(False)
        while self._held:
            route, response = self._held.pop(0)
            route.fulfill(response=response)

    def _route(self, route):
        if route.request.method != "POST" or self.trouble in (None, "offline"):
            route.fallback()
        elif self.trouble == "502":
            route.fulfill(status=502, content_type="text/html", body="Bad Gateway")
        else:
            is_dropped = self.trouble == "dropped"
            response = route.fetch()  # The server has now made the change.
            if is_dropped:
                route.abort()
            elif self.trouble:
                self._held.append((route, response))
            else:
                route.fulfill(response=response)


def settle(page):
    """Wait until the server has answered every change."""
    expect(page.locator("[data-state=sending], [data-state=waiting]")).to_have_count(0)
