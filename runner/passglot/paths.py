"""Where passglot's own files and its cache are."""

import hashlib
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

from passglot.errors import SetupError

PACKAGE = Path(__file__).parent
# A wheel carries the three data folders inside the package; a checkout has them at its top.
_DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parents[1]
LANGUAGES = _DATA / "languages"
TRANSLATORS = _DATA / "translators"
IMAGES = _DATA / "images"


def cache_folder(*parts: str) -> Path:
    root = os.environ.get("PASSGLOT_CACHE") or platformdirs.user_cache_dir("passglot")
    folder = Path(root, *parts).absolute()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise SetupError(f"cannot write to the cache, {folder}; set PASSGLOT_CACHE to another")
    return folder


def read_folder(folder: Path, suffix: str = "") -> dict[str, bytes]:
    """Every source file below a folder, by its relative path."""
    # Each run reads some hundreds of files, and `Path`'s methods would take most of that time.
    files = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__"]
        paths = (f"{parent}/{name}" for name in names if name.endswith(suffix))
        for path in filter(os.path.isfile, paths):
            with open(path, "rb", buffering=0) as file:
                files[path.removeprefix(f"{folder}/")] = file.read()
    return dict(sorted(files.items()))


def digest(parts: Iterable[str | bytes]) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = part.encode(errors="surrogatepass") if isinstance(part, str) else part
        hasher.update(b"%d:" % len(data) + data)
    return hasher.hexdigest()[:32]


def digest_files(files: dict[str, bytes]) -> str:
    return digest(part for name in sorted(files) for part in (name, files[name]))


@cache
def own_source() -> str:
    """Any change to passglot itself may change a verdict, or a problem's neutral form."""
    # Leaving out a wheel's data folders here gives it the same hash as its checkout.
    modules = read_folder(PACKAGE, ".py")
    runner = [source for name, source in modules.items() if not name.startswith("data/")]
    return digest([*runner, *(digest_files(read_folder(f)) for f in (LANGUAGES, TRANSLATORS))])
