"""Which tests run where, and which start first.

`slow` marks the tests that a plain `./scripts/test` leaves to CI, nearly all of them in a browser.
`database` marks the tests that CI runs again on PostgreSQL.
"""

from functools import cache
from pathlib import Path

TESTS = Path(__file__).parent


def paths(names):
    """Files or folders under tests/. A name that is not there is an error."""
    return [(TESTS / name).resolve(strict=True) for name in names.split()]


SLOW = paths("browser other_browsers benchmarks/test_running.py")
QUICK_BROWSERS = paths("""
    browser/test_accounts.py browser/test_first_evening.py browser/test_prompts.py
    browser/test_undo.py
""")
# They need a database only to have something to draw.
LAYOUT = paths("""
    browser/test_every_page.py browser/test_fit.py browser/test_languages.py other_browsers
""")
# Its servers are its own, but of the same kind of database as the suite's.
FOLLOWS_THE_SUITE = paths("campaign/server/test_nothing_is_lost.py")
# Workers take a file at a time. With these out of the way first, they end together.
LONGEST = paths("""
    browser/test_every_page.py
    campaign/test_secrets.py
    campaign/server/test_nothing_is_lost.py
    campaign/test_bad_values.py
    campaign/server/test_serve.py
    campaign/server/test_backups.py
    campaign/words/test_pages.py
    campaign/server/test_stopping.py
    campaign/stateful
    campaign/exchange/test_bad_files.py
    benchmarks/test_walking.py
    released
    campaign/server
    campaign/discord/test_courier.py
""")


@cache
def _holders(file):
    return {file.resolve(), *file.resolve().parents}


def is_in(test, places):
    return not _holders(test.path).isdisjoint(places)


def mark(test):
    if is_in(test, SLOW) and not is_in(test, QUICK_BROWSERS):
        test.add_marker("slow")
    uses_it = "django_db_setup" in test.fixturenames or test.get_closest_marker("django_db")
    if (uses_it and not is_in(test, LAYOUT)) or is_in(test, FOLLOWS_THE_SUITE):
        test.add_marker("database")


def turn(test):
    """A sort key. Tests that are not among the longest keep their order."""
    return next((n for n, place in enumerate(LONGEST) if is_in(test, [place])), len(LONGEST))
