"""A narrow window in one of the other browsers. Each step waits until the page is ready for it."""

from contextlib import contextmanager

from tests.other_browsers.drivers import DriverError, eventually

WINDOW = {"width": 500, "height": 900}
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for an element's id
# The page was redrawn or left under the command, so nothing was done.
TRY_AGAIN = ("stale element reference", "element click intercepted", "element not interactable")
FIND = """
    const [selector, words] = arguments;
    if (document.readyState !== "complete") return null;
    const name = (each) => `${each.ariaLabel} ${each.textContent}`.replace(/\\s+/g, " ");
    return [...document.querySelectorAll(selector)].find(
        (each) => each.checkVisibility() && name(each).includes(words)) ?? null;
"""
# Faults are kept where they outlast the page.
WATCH = """
    const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault};`);
    onerror = note;
    onunhandledrejection = (event) => note(event.reason);
    onsecuritypolicyviolation = (event) => note(event.violatedDirective);
"""


class Phone:
    def __init__(self, send):
        self.send = send
        send("SetWindowRect", **WINDOW)

    def open(self, url):
        self.send("Navigate", url=url)

    def run(self, script, *args):
        return self.send("ExecuteScript", script=script, args=args)

    def wait_for(self, script, *args):
        def attempt():
            try:
                return self.run(WATCH + script, *args)
            except DriverError:  # The page was being left. A lasting error shows in `describe`.
                return None

        def describe():
            self.run(script, *args)
            return f"Waited for {args or script} in: {self.run('return document.body.innerText')}"

        return eventually(attempt, describe)

    def sees(self, selector, words=""):
        return self.wait_for(FIND, selector, words)

    def tap(self, selector, words=""):
        self._use("ElementClick", selector, words)

    def type(self, selector, text):
        self._use("ElementSendKeys", selector, "", text=text)

    def _use(self, command, selector, words, **parameters):
        errors = []

        def attempt():
            element = self.sees(selector, words)
            try:
                self.run("arguments[0].scrollIntoView({block: 'center'})", element)
                self.send(command, id=element[ELEMENT], **parameters)
            except DriverError as error:
                if error.args[0] not in TRY_AGAIN:
                    raise
                errors.append(error)
                return False
            return True

        eventually(attempt, lambda: f"{selector} {words}: {errors[-1]}")

    @contextmanager
    def asleep(self):
        """The page is hidden, as it is when a phone's screen is off."""
        self.send("MinimizeWindow")
        self.wait_for("return document.hidden")
        yield
        self.send("SetWindowRect", **WINDOW)
        self.wait_for("return !document.hidden")

    @property
    def faults(self):
        """Script errors and policy violations, since each page was first looked at."""
        return self.run("return sessionStorage.faults ?? ''")

    @property
    def scrolls_sideways(self):
        return self.run(
            "const page = document.documentElement; return page.scrollWidth > page.clientWidth"
        )
