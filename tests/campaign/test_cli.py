import os
import subprocess

import pytest

from tests.processes import MANAGE, Brink


@pytest.mark.parametrize("rows", [1, 1000])
def test_output_that_nobody_reads_to_its_end_is_no_traceback(tmp_path, rows):
    horrors = tmp_path / "horrors.csv"
    horrors.write_text("Name,Factor\n" + "".join(f"Ghoul {n},0/4\n" for n in range(rows)))
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as closed_pipe:
        done = subprocess.run(
            [*MANAGE, "inspect", horrors],
            env=Brink(tmp_path).variables,
            stdout=closed_pipe,
            stderr=subprocess.PIPE,
        )
    assert (done.returncode, done.stderr) == (1, b"")
