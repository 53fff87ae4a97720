import os
from pathlib import Path

from tests.offline import sitecustomize  # noqa: F401  It takes effect as it is imported.

FOLDER = str(Path(__file__).parent)


def python_path(variables):
    """A `PYTHONPATH` under which another process cannot reach Discord either."""
    others = variables.get("PYTHONPATH", "").split(os.pathsep)
    return os.pathsep.join([FOLDER, *(each for each in others if each and each != FOLDER)])
