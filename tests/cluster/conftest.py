import pytest

from cluster.rig import Rig, obstacle


@pytest.fixture(scope="module")
def module_rig(tmp_path_factory):
    yield from _rig(tmp_path_factory)


@pytest.fixture
def rig(tmp_path_factory):
    yield from _rig(tmp_path_factory)


def _rig(tmp_path_factory):
    if obstacle():
        pytest.skip(obstacle())
    with Rig(tmp_path_factory.mktemp("rig")) as rig:
        yield rig
    assert rig.refused() <= rig.ADDRESS_DISCOVERY
