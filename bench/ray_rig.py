"""Ray contacts outside addresses by default, so its benchmarks run in the tests' rig."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))

from cluster.driver import Driver
from cluster.rig import Machine, Rig, obstacle

__all__ = ["Driver", "Machine", "isolated_machine"]


@contextmanager
def isolated_machine() -> Iterator[Machine]:
    if obstacle():
        sys.exit(obstacle())
    with tempfile.TemporaryDirectory() as folder, Rig(Path(folder)) as rig:
        yield rig.add()
