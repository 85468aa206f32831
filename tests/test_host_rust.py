"""Which of the host's Rust toolchains an image borrows, and the local sandbox accepts."""

import os
import tarfile

import pytest

from passglot.errors import SetupError
from passglot.languages import find_language
from passglot.paths import IMAGES
from passglot.sandbox.build_context import build_context
from passglot.sandbox.local import LocalSandbox

PARTS = ["bin/cargo", "lib/libdriver.so", "lib/rustlib/some-host/libstd.rlib"]
MANIFEST = "lib/rustlib/multirust-channel-manifest.toml"


def borrowed_files():
    with (
        build_context({"from-host.sh": (IMAGES / "rs" / "from-host.sh").read_bytes()}) as context,
        tarfile.open(fileobj=context) as archive,
    ):
        assert archive.getmember("from-host").isdir()
        files = (entry.name.split("/", 1) for entry in archive if entry.isfile())
        return sorted(name[1] for name in files if name[0] == "from-host")


def install_rust(folder, version, parts, monkeypatch):
    for part in [*parts, "bin/rustc"]:
        (folder / part).parent.mkdir(parents=True, exist_ok=True)
        (folder / part).touch()
    (folder / "bin/rustc").write_text(
        f'#!/bin/sh\ncase "$*" in --version) echo "rustc {version} (abc)";;'
        f' *sysroot) echo "{folder}";; *) echo some-host;; esac'
    )
    (folder / "bin/rustc").chmod(0o755)
    monkeypatch.setenv("PATH", f"{folder}/bin:{os.defpath}")


def test_the_hosts_rust_is_borrowed_without_its_other_files(tmp_path, monkeypatch):
    install_rust(tmp_path / "a folder", "1.100.1", [*PARTS, MANIFEST, "share/doc"], monkeypatch)
    assert borrowed_files() == sorted([*PARTS, "bin/rustc"])


@pytest.mark.parametrize("version", ["1.99.1", "1.101.0", "1.100.0-nightly"])
def test_another_release_is_not_borrowed(tmp_path, monkeypatch, version):
    install_rust(tmp_path, version, [*PARTS, MANIFEST], monkeypatch)
    assert borrowed_files() == []


def test_a_distributions_build_is_not_borrowed(tmp_path, monkeypatch):
    install_rust(tmp_path, "1.100.1", PARTS, monkeypatch)
    assert borrowed_files() == []


@pytest.mark.parametrize("version", ["1.85.0", "1.99.1"])
def test_the_local_sandbox_refuses_an_older_release(tmp_path, monkeypatch, version):
    install_rust(tmp_path, version, ["bin/cc"], monkeypatch)
    (tmp_path / "bin/cc").chmod(0o755)
    with pytest.raises(SetupError, match=f"1.100 or later is needed, and this is {version}"):
        LocalSandbox(confined=False).install([find_language("rs")])


def test_a_host_without_rust_lends_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert borrowed_files() == []
