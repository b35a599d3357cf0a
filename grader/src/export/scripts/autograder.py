#!/usr/bin/env python3
"""Classroom 50 runs this in the student's checkout. It grades with the funfair.tgz beside it.

It exits with 0 whenever grading ran. After a fault of the grader's own it leaves no result.json
and exits with 1, which Classroom 50 reports as an infrastructure error and not as a score.
"""

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

OUTPUTS = ("result.json", "release-body.md")


def remove(path: Path) -> None:
    """Removes a file, a link or a folder, and never what a link leads to."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def main() -> int:
    # The student may have committed files with these names.
    for name in OUTPUTS:
        remove(Path(name))
    node = shutil.which("node")
    if node is None:
        print("Node was not found. Ask for node 20 or later in the runtime block.", file=sys.stderr)
        return 1
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(Path(__file__).resolve().with_name("funfair.tgz")) as kit:
            kit.extraction_filter = getattr(tarfile, "data_filter", None)
            kit.extractall(folder)
        grader = Path(folder, "package", "bin", "funfair.js")
        command = [node, str(grader), "autograde", "classroom50", ".", "."]
        graded = subprocess.run(command, env={**os.environ, "NO_COLOR": "1"}, check=False)
    return 0 if graded.returncode == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
