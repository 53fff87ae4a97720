"""`python -m tests.installed PATH/brink` checks a Brink that was installed from a wheel."""

import re
import sys
import tempfile

from tests.processes import MANAGE, Brink
from tests.visitor import Visitor


def check_static_files(visitor, page):
    """Every style and script of a page is served compressed, and never needs fetching again."""
    paths = re.findall(r'(?:href|src)="(/static/[^"]+\.(?:css|js))"', page)
    assert {path.rpartition(".")[2] for path in paths} == {"css", "js"}, paths
    for path in paths:
        with visitor.open(path, headers={"Accept-Encoding": "gzip"}) as response:
            assert response.read(), path
            assert response.headers["Content-Encoding"] == "gzip", path
            assert "immutable" in response.headers["Cache-Control"], path


if __name__ == "__main__":
    command = sys.argv[1:] or MANAGE
    with tempfile.TemporaryDirectory() as folder, Brink(folder, command).serve("--demo") as serving:
        storyteller = Visitor(serving.url)
        page = storyteller.read(serving.link_after("Storyteller:"))
        assert "Sign out" in storyteller.read("/account/")
        check_static_files(storyteller, page)
    print("The installed Brink serves its pages, styles and scripts.")
