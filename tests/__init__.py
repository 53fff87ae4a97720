import os

from tests import offline

os.environ["PYTHONPATH"] = offline.python_path(os.environ)
