"""The local sandbox: the host's own toolchains, confined by the kernel."""

import glob
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock

from passglot.errors import SetupError
from passglot.languages import Language, words_of
from passglot.paths import cache_folder, digest, digest_files
from passglot.sandbox.capacity import usable_cpus, usable_memory, workers_for
from passglot.sandbox.session import (
    LOADER_ARGUMENTS,
    Sandbox,
    Session,
    SessionLostError,
    Toolchain,
)
from passglot.supervisor.protocol import Settings

SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin")
SYSTEM_FILES = (
    *("/usr", "/bin", "/lib", "/lib64", "/nix/store", "/proc", "/etc/ld.so.cache"),
    *("/etc/localtime", "/sys/devices/system/cpu", "/sys/fs/cgroup"),
)
PYTHON_FILES = tuple(
    f"{prefix}/{part}"
    for prefix in (sys.prefix, sys.base_prefix)
    for part in ("bin", "lib", "lib64", "pyvenv.cfg")
)


class Installation(NamedTuple):
    path: str
    readable: list[str]
    kit: Path


class LocalSandbox(Sandbox):
    def __init__(self, confined: bool = True) -> None:
        if sys.platform != "linux":
            raise SetupError("without Docker, passglot runs programs on Linux only; start Docker")
        if confined and not _kernel_can_confine():
            raise SetupError(
                "this kernel cannot confine programs (Landlock needs Linux 5.13); start Docker, "
                "or pass `--sandbox none` on a machine that you can afford to lose"
            )
        self.name = "local" if confined else "none"
        self._confined = confined
        self._installations: dict[str, Installation] = {}

    def install(self, languages: Sequence[Language]) -> None:
        if complaints := list(filter(None, map(self.missing_tools, languages))):
            raise SetupError("\n".join(complaints))
        for language in languages:
            if language.code not in self._installations:
                self._installations[language.code] = _install(language)

    def missing_tools(self, language: Language) -> str:
        """What the language lacks on this machine and how to get it, or nothing."""
        missing = [need for need in language.host.needs if not _locate(need)]
        if not missing:
            return ""
        return (
            f"{language.name} needs {', '.join(missing)} on this machine. "
            f"Start Docker, or run: {language.host.install}"
        )

    def open(self, language: Language) -> Session:
        path, readable, kit = self._installations[language.code]
        settings = Settings(
            place="host" if self._confined else "unconfined",
            environment=language.environment,
            readable=[*SYSTEM_FILES, *PYTHON_FILES, *readable, str(kit)],
            hidden=_private_folders(),
        )
        return Session(ProcessPipe(path), settings, {"{kit}": str(kit), "{python}": sys.executable})

    def toolchain(self, language: Language) -> Toolchain:
        version = self._ask_version(language)
        # Installing a library changes its folder's time, and can change a verdict.
        libraries = [f"{p}:{os.stat(p).st_mtime}" for p in sys.path if p.endswith("-packages")]
        kit = self._installations[language.code].kit
        return Toolchain(version, digest([self.name, version, kit.name, *libraries]))

    def capacity(self) -> int:
        return workers_for(usable_cpus(), usable_memory())


class ProcessPipe:
    def __init__(self, path: str) -> None:
        theirs, ours = os.pipe()
        self._input = open(ours, "wb")  # noqa: SIM115 (`hang_up` closes it)
        # In a session of its own, it survives Ctrl-C long enough to end its candidate.
        self._process = subprocess.Popen(
            [sys.executable, *LOADER_ARGUMENTS],
            stdin=theirs,
            stdout=subprocess.PIPE,
            env={"PATH": path, "TMPDIR": tempfile.gettempdir()},
            cwd="/",
            start_new_session=True,
        )
        os.close(theirs)

    def send(self, line: bytes) -> None:
        self._input.write(line)
        self._input.flush()

    def receive(self) -> bytes:
        if self._process.stdout and (line := self._process.stdout.readline()).endswith(b"\n"):
            return bytes(line)
        raise SessionLostError("the supervisor stopped")

    def hang_up(self) -> None:
        with suppress(OSError):
            self._input.close()

    def close(self) -> None:
        self.hang_up()
        self._process.communicate()


def _kernel_can_confine() -> bool:
    # Imported here because they load only on Linux.
    from passglot.supervisor.landlock import landlock_version
    from passglot.supervisor.seccomp import ARCHITECTURES

    return landlock_version() > 0 and platform.machine() in ARCHITECTURES


def _locate(need: str) -> str | None:
    return need if os.path.isabs(need) and os.path.exists(need) else shutil.which(need)


def _install(language: Language) -> Installation:
    needs = [Path(found) for need in language.host.needs if (found := _locate(need))]
    programs = [need for need in needs if need.name in language.host.needs]
    if language.host.prefix:
        command = words_of(language.host.prefix)
        said = subprocess.run(command, capture_output=True, text=True).stdout.strip()
        real = [Path(said, "bin", program.name) for program in programs]
        programs = [new if new.exists() else old for new, old in zip(real, programs, strict=True)]
    path = ":".join(dict.fromkeys([*(str(program.parent) for program in programs), *SYSTEM_PATH]))
    files = [str(file.resolve()) for file in (*needs, *programs)]
    prefixes = [str(Path(file).parents[1]) for file in map(Path.resolve, programs)]
    extras = [match for pattern in language.host.reads for match in glob.glob(pattern)]
    tools = [f"{file}:{os.stat(file).st_mtime}" for file in files]
    kit = _build_kit(language, path, digest([digest_files(language.kit()), sys.version, *tools]))
    return Installation(path, [*files, *(p for p in prefixes if p != "/"), *extras], kit)


def _build_kit(language: Language, path: str, identity: str) -> Path:
    """Do on the host what an image's last layer does. These scripts are ours, so run unconfined."""
    kit = cache_folder("kits") / f"{language.code}-{identity}"
    with FileLock(cache_folder("locks") / kit.name):
        if (kit / "built").exists():
            return kit
        shutil.rmtree(kit, ignore_errors=True)
        for name, content in language.kit().items():
            (kit / name).parent.mkdir(parents=True, exist_ok=True)
            (kit / name).write_bytes(content)
        if complaint := _run_script(kit / "prepare.sh", path):
            raise SetupError(f"cannot build {language.name}'s result printer:\n{complaint}")
        _run_script(kit / "prepare-fast.sh", path)  # if it fails, the self-test says so
        (kit / "built").touch()
    return kit


def _run_script(script: Path, path: str) -> str:
    """Returns the script's output if it fails."""
    if not script.exists():
        return ""
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run(
            ["sh", "-eu", script.name],
            cwd=script.parent,
            env={"PATH": path, "HOME": home, "LANG": "C.UTF-8", "PYTHON": sys.executable},
            capture_output=True,
            text=True,
            errors="replace",
        )
    return f"{done.stdout}{done.stderr}exit code {done.returncode}" if done.returncode else ""


def _private_folders() -> list[str]:
    """What stays unreadable even inside a toolchain's folder."""
    folders = [Path.home(), Path.home() / ".local", Path.cwd(), cache_folder()]
    if (spec := importlib.util.find_spec("human_eval")) and spec.origin:
        folders.append(Path(spec.origin).parent)  # it holds the reference solutions
    return [str(folder) for folder in folders if str(folder) not in SYSTEM_FILES]
