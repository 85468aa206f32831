"""Real problems and model output, which the project may not hold itself."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
DATA = ROOT.parent / "shared" / "data"


def shared(name):
    if not (DATA / name).exists():
        pytest.skip(f"../shared/data/{name} is absent")
    return DATA / name
