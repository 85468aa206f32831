import shlex
import shutil
import subprocess

import pytest

from passglot.languages import Recipe, WarmServer, find_language
from passglot.paths import LANGUAGES
from passglot.supervisor.server import RECYCLE_MEMORY
from passglot.worker import Program, Worker

REQUESTS = 70  # the rewinding server releases its pages twice in these

# Each request exits with a bit for each kind of memory that an earlier one has left changed.
SCRIBBLER = r"""
#include "rewinds.h"

enum { SIZE = 20 << 20, PAGE = 4096 };

static char *map_file(const char *name) {
    return mmap(NULL, SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE, open(name, O_RDONLY), 0);
}

int main(void) {
    char *fresh = mmap(NULL, SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *kinds[] = {fresh, map_file("kept"), map_file("deleted")};
    unlink("deleted");
    for (int kind = 0; kind < 3; kind++) kinds[kind][SIZE / 2] = -1;
    serve_rewinds();
    srand(getpid());
    int changed = 0;
    for (int kind = 0; kind < 3; kind++)
        for (int at = 0; at < SIZE; at += PAGE) {
            char expected = at == SIZE / 2 ? -1 : kind ? at / PAGE % 100 : 0;
            if (kinds[kind][at] != expected) changed |= 1 << kind;
            if (rand() % 4 == 0) kinds[kind][at] = 101;
        }
    _exit(changed);
}
"""

# A compile server that says which process it is, and keeps as many bytes as it is told to.
HOARDER = """
import os
hoard = []
os.write(5, b"ready\\n")
for token in open(4):
    hoard.append(b"x" * int(open("bytes").read()))
    with open("server", "w") as file:
        file.write(str(os.getpid()))
    os.write(5, f"{token.strip()} 0\\n".encode())
"""


@pytest.mark.skipif(not shutil.which("cc"), reason="needs a C compiler")
def test_a_rewind_undoes_every_write(tmp_path):
    (tmp_path / "server.c").write_text(SCRIBBLER)
    pages = b"".join(bytes([number % 100]) * 4096 for number in range(5120))
    for name in ("kept", "deleted"):
        (tmp_path / name).write_bytes(pages)
    subprocess.run(["cc", "-I", LANGUAGES / "c_servers", "server.c"], cwd=tmp_path, check=True)
    with subprocess.Popen(
        ["sh", "-c", "exec ./a.out 4<&0 5>&1"],
        cwd=tmp_path,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
    ) as server:
        assert server.stdout.readline() == b"ready\n"
        for number in range(REQUESTS):
            server.stdin.write(b"%d\n" % number)
            assert server.stdout.readline() == b"%d 0\n" % number


def test_a_compile_server_is_replaced_once_it_has_grown(any_sandbox):
    python = find_language("py")
    any_sandbox.install([python])
    server = WarmServer(server=shlex.join(["{python}", "-c", HOARDER]))
    recipe = Recipe(compile=(server,), run="cat server")
    with Worker(any_sandbox, python) as worker:
        first, second, third = (
            int(worker.run(Program({"bytes": str(size)}, 5, recipe=recipe))["stdout"])
            for size in (1, int(RECYCLE_MEMORY), 1)
        )
    assert first == second != third
