"""`python -m tests.installed PATH/brink` checks a Brink that was installed from a wheel."""

import re
import sys
import tempfile

from tests.devices import Laptop
from tests.processes import Brink


def check_static_files(visitor, page):
    """Every style and script of a page is served compressed, and never needs fetching again."""
    paths = re.findall(r'(?:href|src)="(/static/[^"]+\.(?:css|js))"', page)
    assert {path.rpartition(".")[2] for path in paths} == {"css", "js"}, paths
    for path in paths:
        with visitor.open(path, headers={"Accept-Encoding": "gzip"}) as response:
            assert response.read(), path
            assert response.headers["Content-Encoding"] == "gzip", path
            assert "immutable" in response.headers["Cache-Control"], path


def check_demo(brink):
    with brink.serve("--demo") as serving:
        check_translations(Laptop(serving.url))
        for role in ("Storyteller:", "Player:"):
            visitor = Laptop(serving.url)
            home = visitor.submit(serving.link_after(role))
            table = visitor.read(re.search(r'href="(/campaigns/\d+/)', home)[1])
            check_static_files(visitor, table)
            # Between them these need every kind of file that the wheel has to carry.
            for path in set(re.findall(r'<a [^>]*href="(/[^"?#]*)"', table)):
                visitor.open(path).close()


def check_translations(visitor):
    with visitor.open("/sign-in/", headers={"Accept-Language": "de"}) as response:
        page = response.read().decode()
    assert '<html lang="de">' in page
    assert "Skip to the page" not in page


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check_demo(Brink(folder, sys.argv[1:]))
    print("The installed Brink serves its pages, styles, scripts and translations.")
