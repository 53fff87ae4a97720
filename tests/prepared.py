"""Folders that are slow to make, made once a run and shared by its workers."""

import os
import shutil

from filelock import FileLock


def prepared_once(tmp_path_factory, name, fill):
    """The folder that `fill(folder)` filled. Tests copy it, and never change it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / f"prepared-{name}"
    is_ready = folder.with_suffix(".ready")
    with FileLock(folder.with_suffix(".lock")):
        if not is_ready.exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            fill(folder)
            is_ready.touch()
    return folder
